#include "tower-boxes.h"

static const TowerBox nothing = { { INT64_MAX, INT64_MIN }, { INT64_MAX, INT64_MIN } };

static inline bool
is_range (PlumbRange range)
{
  return range.min <= range.max;
}

static inline bool
covers (PlumbRange outer, PlumbRange inner)
{
  return outer.min <= inner.min && outer.max >= inner.max;
}

TowerRows
tower_rows_for (const TowerRules *rules, int64_t top_speed, int most_half)
{
  const TowerPhysics *physics = &rules->physics;
  int64_t rate
      = physics->air.acceleration > 0 ? physics->air.acceleration : physics->ground.acceleration;

  if (!physics->has_momentum || most_half == 0)
    return (TowerRows){ 0 };

  /* With rows as high as a frame's change of speed, a key takes one row to just one other. */
  int64_t height = plumb_max (rate, plumb_ceil_div (top_speed, most_half));

  return (TowerRows){ height, (int) plumb_ceil_div (top_speed, height) };
}

/* No speed is above 2^30, so a narrow division does. */
static inline int
row_of (TowerRows rows, int64_t vx)
{
  return rows.half == 0 ? 0
                        : (int) ((uint32_t) (vx + rows.half * rows.height + rows.height / 2)
                                 / (uint32_t) rows.height);
}

static inline PlumbRange
speeds_of (TowerRows rows, int row)
{
  int64_t least = (row - rows.half) * rows.height - rows.height / 2;

  return rows.half == 0 ? TOWER_EVERYWHERE : (PlumbRange){ least, least + rows.height - 1 };
}

TowerBoxes *
tower_boxes_new (TowerRows rows)
{
  TowerBoxes *set
      = plumb_realloc (NULL, 1, sizeof *set + (2 * (size_t) rows.half + 1) * sizeof (TowerBox));

  set->rows = rows;
  tower_boxes_empty (set);
  return set;
}

TowerBoxes *
tower_boxes_copy (const TowerBoxes *set)
{
  TowerBoxes *copy = tower_boxes_new (set->rows);

  *copy = *set;
  for (int row = set->first; row < set->end; row++)
    copy->boxes[row] = set->boxes[row];
  return copy;
}

static inline void
add (TowerBoxes *set, TowerBox box)
{
  int first = row_of (set->rows, box.vx.min);
  int last = box.vx.max == box.vx.min ? first : row_of (set->rows, box.vx.max);

  if (tower_boxes_is_empty (set))
    set->first = set->end = first;
  while (set->first > first)
    set->boxes[--set->first] = nothing;
  while (set->end <= last)
    set->boxes[set->end++] = nothing;

  for (int row = first; row <= last; row++)
    {
      TowerBox *kept = &set->boxes[row];

      kept->x = plumb_range_hull (kept->x, box.x);
      kept->vx = plumb_range_hull (
          kept->vx, first == last ? box.vx : plumb_range_meet (box.vx, speeds_of (set->rows, row)));
    }
}

void
tower_boxes_add (TowerBoxes *set, TowerBox box)
{
  if (is_range (box.x))
    add (set, box);
}

void
tower_boxes_merge (TowerBoxes *set, const TowerBoxes *other, TowerBox within, int64_t shift)
{
  for (int row = other->first; row < other->end; row++)
    {
      PlumbRange x = plumb_range_meet (other->boxes[row].x, within.x);
      PlumbRange vx = plumb_range_meet (other->boxes[row].vx, within.vx);

      if (is_range (x) && is_range (vx))
        add (set, (TowerBox){ { x.min + shift, x.max + shift }, vx });
    }
}

static bool
contains_box (const TowerBoxes *set, TowerBox box)
{
  int last = row_of (set->rows, box.vx.max);

  for (int row = row_of (set->rows, box.vx.min); row <= last; row++)
    if (row < set->first || row >= set->end || !covers (set->boxes[row].x, box.x)
        || !covers (set->boxes[row].vx, plumb_range_meet (box.vx, speeds_of (set->rows, row))))
      return false;
  return true;
}

bool
tower_boxes_contain (const TowerBoxes *set, const TowerBoxes *other)
{
  for (int row = other->first; row < other->end; row++)
    if (is_range (other->boxes[row].x) && !contains_box (set, other->boxes[row]))
      return false;
  return true;
}

PlumbRange
tower_boxes_extent (const TowerBoxes *set)
{
  PlumbRange extent = nothing.x;

  for (int row = set->first; row < set->end; row++)
    extent = plumb_range_hull (extent, set->boxes[row].x);
  return extent;
}

void
tower_boxes_trim (TowerBoxes *set, PlumbRange x)
{
  for (int row = set->first; row < set->end && is_range (x); row++)
    {
      PlumbRange *own = &set->boxes[row].x;

      if (!is_range (plumb_range_meet (*own, x)))
        continue;
      if (covers (x, *own))
        set->boxes[row] = nothing;
      else if (own->min >= x.min)
        own->min = x.max + 1;
      else if (own->max <= x.max)
        own->max = x.min - 1;
    }
  while (set->first < set->end && !is_range (set->boxes[set->first].x))
    set->first++;
  while (set->first < set->end && !is_range (set->boxes[set->end - 1].x))
    set->end--;
}

static inline void
add_between_walls (TowerBoxes *set, const TowerRules *rules, TowerBox box)
{
  PlumbRange walls = rules->walls;

  if (rules->physics.wrap == 0 && !covers (walls, box.x))
    {
      if (box.x.min < walls.min)
        add (set, (TowerBox){ { walls.min, walls.min }, { 0, 0 } });
      if (box.x.max > walls.max)
        add (set, (TowerBox){ { walls.max, walls.max }, { 0, 0 } });
      box.x = plumb_range_meet (box.x, walls);
    }
  if (is_range (box.x))
    add (set, box);
}

void
tower_boxes_steer (const TowerBoxes *set,
                   const TowerRules *rules,
                   const TowerGrip *grip,
                   PlumbRange carry,
                   TowerBoxes *next)
{
  tower_boxes_empty (next);
  for (int row = set->first; row < set->end; row++)
    for (int direction = -1; direction <= 1 && is_range (set->boxes[row].x); direction++)
      {
        TowerBox box = set->boxes[row];

        /* A greater speed never leads to a smaller one, so the ends stand for the rest. */
        box.x.min += carry.min + tower_steer (&rules->physics, grip, direction, &box.vx.min);
        box.x.max += carry.max + tower_steer (&rules->physics, grip, direction, &box.vx.max);
        add_between_walls (next, rules, box);
      }
}
