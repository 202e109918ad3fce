/* The quick test that spares a repair most of its solves. */
#include "tower-repair.h"
#include "tower/tower-arc.h"
#include "tower/tower-problems.h"

/* It gives up on an excerpt of more platforms than this. */
#define MOST_TESTED 256

static bool
may_drop (const TowerRules *rules, const PlumbObject *from, const PlumbObject *to)
{
  TowerPlatform upper = tower_platform (from);
  TowerPlatform lower = tower_platform (to);
  int64_t off_left = plumb_abs (upper.left - plumb_clamp (upper.left, lower.left, lower.right));
  int64_t off_right = plumb_abs (upper.right - plumb_clamp (upper.right, lower.left, lower.right));
  int64_t distance = plumb_min (off_left, off_right);

  if (lower.top == upper.top || tower_has_no_exit (rules, from))
    return false;
  if (distance == 0)
    return true;

  TowerArc arc = tower_arc (rules, 0);

  return plumb_ceil_div (distance, rules->move_speed)
         <= tower_arc_frames (&arc, lower.top - upper.top, 1);
}

/* At full speed all the way, and with the latest jump. */
static bool
may_leap (const TowerRules *rules, const PlumbObject *from, const PlumbObject *to)
{
  const TowerPhysics *physics = &rules->physics;
  TowerPlatform upper = tower_platform (from);
  TowerPlatform lower = tower_platform (to);
  int64_t drop = lower.top - upper.top;
  TowerArc arc = tower_arc (rules, -rules->jump_speed - rules->gravity);
  int64_t rise = tower_arc_slow_frames (&arc, 1);
  int64_t gap = plumb_max (lower.left - upper.right, upper.left - lower.right);

  if (drop > rules->max_fall || drop < tower_arc_depth (&arc, rise))
    return false;
  if (physics->wrap > 0)
    gap = plumb_min (gap, physics->wrap
                              - plumb_max (lower.right - upper.left, upper.right - lower.left));
  return plumb_ceil_div (gap - 2 * physics->half_feet, rules->move_speed)
         <= tower_arc_frames (&arc, drop, rise + 1) + physics->coyote_frames;
}

/* For a studio's own physics, where the way may lead along a row or back up. */
static bool
may_flood (const TowerRules *rules, const PlumbObjectVector *objects, int64_t first, int64_t until)
{
  const PlumbObject *platforms = objects->data;
  int64_t finish
      = rules->physics.n_goals > 0 ? until : plumb_min (until, platforms[objects->len - 1].y);
  bool reached[MOST_TESTED];
  size_t queue[MOST_TESTED];
  size_t count = 0;

  for (size_t i = 0; i < objects->len; i++)
    if ((reached[i] = platforms[i].y == first))
      queue[count++] = i;
  for (size_t done = 0; done < count; done++)
    {
      const PlumbObject *from = &platforms[queue[done]];

      if (from->y >= finish || tower_is_named_goal (&rules->physics, from->id))
        return true;
      for (size_t i = 0; i < objects->len; i++)
        if (!reached[i] && (reached[i] = may_leap (rules, from, &platforms[i])))
          queue[count++] = i;
    }
  return false;
}

/* It leaves out the ceiling and platforms in the way, and judges only plain platforms. */
bool
tower_may_pass (const void *data,
                const PlumbObjectVector *objects,
                const PlumbState *start,
                int64_t until)
{
  const TowerRules *rules = data;
  const PlumbObject *platforms = objects->data;
  int64_t fall = plumb_to_geometry (rules->max_fall);
  int64_t first = plumb_to_geometry (start->fields[TOWER_Y]);
  int64_t deepest = first;
  bool reached[MOST_TESTED];

  if (objects->len > MOST_TESTED || start->fields[TOWER_MOVEMENT] != TOWER_STANDING)
    return true;

  if (rules->life.kinds != 0)
    return true;
  if (rules->physics.is_own)
    return may_flood (rules, objects, first, until);

  for (size_t i = 0; i < objects->len && platforms[i].y - deepest <= fall; i++)
    {
      reached[i] = platforms[i].y == first;
      for (size_t j = i; !reached[i] && j-- > 0 && platforms[i].y - platforms[j].y <= fall;)
        reached[i] = reached[j] && may_drop (rules, &platforms[j], &platforms[i]);
      if (reached[i])
        deepest = platforms[i].y;
    }
  return deepest >= plumb_min (until, platforms[objects->len - 1].y);
}
