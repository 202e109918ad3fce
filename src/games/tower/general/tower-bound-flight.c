/* The bound in the air. Heights do not depend on steering, so a whole set falls as one. */
#include "tower-bound-private.h"

#include <stdlib.h>

/* Past so many, a platform that would split a set is taken to let it through. */
#define MAX_SPLITS 4

/* After so many frames that pass a platform, a fall that is not half over turns to rain. */
#define ROWS_BEFORE_RAIN 10

static int64_t
place_at_or_after (const TowerBounder *self, int64_t x)
{
  int64_t nearest = INT64_MAX;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (self->origins); i++)
    nearest = plumb_min (nearest,
                         self->origins[i]
                             + plumb_ceil_div (x - self->origins[i], self->grain) * self->grain);
  return nearest;
}

static int64_t
place_at_or_before (const TowerBounder *self, int64_t x)
{
  int64_t nearest = INT64_MIN;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (self->origins); i++)
    nearest = plumb_max (nearest,
                         self->origins[i]
                             + plumb_floor_div (x - self->origins[i], self->grain) * self->grain);
  return nearest;
}

static PlumbRange
foothold_widened (const TowerRules *rules, TowerPlatform platform, int64_t by)
{
  platform.left -= by;
  platform.right += by;
  return tower_foothold (rules, &platform);
}

TowerLedge
tower_bounder_ledge (const TowerBounder *self, PlumbIndex index)
{
  const TowerRules *rules = self->quest->rules;
  const PlumbObject *object = plumb_reader_at (self->quest->reader, index);
  TowerPlatform platform = tower_platform (object);
  int64_t motion = tower_motion_of (rules, object) * rules->move_speed;
  int64_t travel = object->kind == TOWER_MOVING ? plumb_abs (motion) : 0;
  PlumbRange span = foothold_widened (rules, platform, travel);
  PlumbRange core = foothold_widened (rules, platform, -travel);
  TowerLedge ledge = {
    .index = index,
    .kind = object->kind,
    .top = platform.top,
    .ceiling_speed = platform.ceiling_speed,
    .span = { place_at_or_after (self, span.min), place_at_or_before (self, span.max) },
    .core = { 1, 0 },
    .carry = { plumb_min (motion, 0), plumb_max (motion, 0) },
  };

  if (travel > 0)
    ledge.carry = (PlumbRange){ -rules->move_speed, rules->move_speed };
  if (object->kind != TOWER_FRAGILE && core.min <= core.max)
    ledge.core = (PlumbRange){ place_at_or_before (self, core.min - 1) + 1,
                               place_at_or_after (self, core.max + 1) - 1 };
  return ledge;
}

bool
tower_luck_tick (const TowerBounder *self, TowerLuck *luck, int64_t speed, int64_t y)
{
  const TowerRules *rules = self->quest->rules;

  if (self->plan->without_ceiling)
    return true;
  luck->ceiling
      = plumb_max (luck->ceiling + (luck->clock > 0 ? 0 : speed), y - rules->ceiling_lead);
  luck->clock -= luck->clock > 0;
  return luck->ceiling < y - rules->player_height;
}

bool
tower_flock_touch_down (const TowerBounder *self,
                        const TowerFlock *flock,
                        const TowerLedge *ledge,
                        TowerLuck *luck)
{
  const TowerLife *life = &self->quest->rules->life;
  bool may_be_new = ledge->top > flock->from_top;

  *luck = flock->crowd.luck;
  if (ledge->kind == TOWER_CLOCK && may_be_new)
    luck->clock = plumb_max (luck->clock, life->clock_frames + TOWER_PERIOD - 1);
  if (ledge->kind != TOWER_SPIKED)
    luck->health = plumb_max (luck->health, plumb_min (luck->health + may_be_new, life->health));
  /* To walk round the world on one platform is no landing. */
  else if (!self->plan->without_spikes && ledge->index != flock->from)
    {
      luck->health -= life->spike_damage;
      if (luck->health <= 0)
        return false;
    }
  return tower_luck_tick (self, luck, ledge->ceiling_speed, ledge->top);
}

static PlumbRange
shifted (PlumbRange range, int64_t shift)
{
  return (PlumbRange){ range.min + shift, range.max + shift };
}

/* Which repeats of a range a set meets, where the walls wrap. */
static PlumbRange
laps_of (const TowerBounder *self, const TowerBoxes *set, PlumbRange range)
{
  int64_t wrap = self->quest->rules->physics.wrap;

  if (wrap == 0 || tower_boxes_is_empty (set))
    return (PlumbRange){ 0, 0 };

  PlumbRange extent = tower_boxes_extent (set);

  return (PlumbRange){ plumb_ceil_div (extent.min - range.max, wrap),
                       plumb_floor_div (extent.max - range.min, wrap) };
}

static void
note_miss (TowerBounder *self, const TowerBoxes *set, const TowerLedge *ledge)
{
  int64_t wrap = self->quest->rules->physics.wrap;
  PlumbRange extent = tower_boxes_extent (set);
  PlumbRange laps = laps_of (self, set, ledge->span);

  for (int64_t lap = laps.min - 1; lap <= laps.max + 1; lap++)
    {
      PlumbRange span = shifted (ledge->span, lap * wrap);

      self->result.miss = plumb_clamp (plumb_max (span.min - extent.max, extent.min - span.max), 0,
                                       self->result.miss);
    }
}

static void
land (TowerBounder *self, const TowerFlock *flock, const TowerLedge *ledge)
{
  const TowerBoxes *set = flock->crowd.set;
  int64_t wrap = self->quest->rules->physics.wrap;
  PlumbRange laps = laps_of (self, set, ledge->span);
  TowerCrowd landed;

  if (self->plan->has_target && ledge->index == self->plan->target)
    note_miss (self, set, ledge);
  if (!tower_flock_touch_down (self, flock, ledge, &landed.luck))
    return;

  landed.set = tower_boxes_new (set->rows);
  for (int64_t lap = laps.min; lap <= laps.max; lap++)
    tower_boxes_merge (landed.set, set, tower_box_over (shifted (ledge->span, lap * wrap)),
                       -lap * wrap);
  self->result.work += (laps.max - laps.min + 2) * (set->end - set->first);
  tower_bounder_arrive (self, flock->from, ledge->index, landed);
}

static void fall (TowerBounder *self, TowerFlock flock, PlumbIndex next, int64_t down_to);

/* Takes out of the flock what a ledge surely stops. What passes on its left may fall on alone. */
static void
block (TowerBounder *self, TowerFlock *flock, const TowerLedge *ledge, int64_t down_to)
{
  TowerBoxes *set = flock->crowd.set;
  PlumbRange laps = laps_of (self, set, ledge->core);

  for (int64_t lap = laps.min; lap <= laps.max && !tower_boxes_is_empty (set); lap++)
    {
      PlumbRange core = shifted (ledge->core, lap * self->quest->rules->physics.wrap);
      PlumbRange extent = tower_boxes_extent (set);

      if (extent.min < core.min && extent.max > core.max && flock->splits < MAX_SPLITS)
        {
          flock->splits++;

          TowerFlock left = *flock;

          left.crowd.set = tower_boxes_copy (set);
          tower_boxes_trim (left.crowd.set, (PlumbRange){ core.min, INT64_MAX });
          fall (self, left, ledge->index + 1, down_to);
          core.min = INT64_MIN;
        }
      tower_boxes_trim (set, core);
    }
}

void
tower_flock_cross (TowerBounder *self, TowerFlock *flock)
{
  const TowerPhysics *physics = &self->quest->rules->physics;
  PlumbReader *reader = self->quest->reader;
  const PlumbObject *object;

  for (PlumbIndex index = tower_first_below (reader, flock->y - 1);
       (object = plumb_reader_at (reader, index)) != NULL && plumb_to_motion (object->y) == flock->y
       && !tower_boxes_is_empty (flock->crowd.set);
       index++)
    if (index == flock->from ? physics->wrap > 0 : physics->walks_across)
      {
        TowerLedge ledge = tower_bounder_ledge (self, index);
        PlumbRange laps = laps_of (self, flock->crowd.set, ledge.core);

        land (self, flock, &ledge);
        for (int64_t lap = laps.min; lap <= laps.max; lap++)
          tower_boxes_trim (flock->crowd.set, shifted (ledge.core, lap * physics->wrap));
      }
}

/* Meets the platforms from `next` on, and ends the frame. False if no run goes on. */
static bool
pass (TowerBounder *self, TowerFlock *flock, PlumbIndex *next, int64_t down_to)
{
  int64_t lowest = flock->from_top + self->quest->rules->max_fall;
  const PlumbObject *object = NULL;
  PlumbIndex first = *next;

  for (; *next != PLUMB_NO_INDEX && !tower_boxes_is_empty (flock->crowd.set)
         && (object = plumb_reader_at (self->quest->reader, *next)) != NULL
         && plumb_to_motion (object->y) <= plumb_min (down_to, lowest);
       ++*next)
    {
      TowerLedge ledge = tower_bounder_ledge (self, *next);

      land (self, flock, &ledge);
      if (ledge.core.min <= ledge.core.max)
        block (self, flock, &ledge, down_to);
    }
  flock->y = down_to;
  flock->rows_passed += *next != first;
  if (tower_boxes_is_empty (flock->crowd.set) || down_to > lowest
      || (*next != PLUMB_NO_INDEX && flock->coyote == 0
          && (object == NULL || plumb_to_motion (object->y) > lowest)))
    return false;
  return tower_luck_tick (self, &flock->crowd.luck, flock->ceiling_speed, down_to);
}

/* Moves x, and lets those who still can jump. Swaps the flock's set with the spare one. */
static void
steer (TowerBounder *self, TowerFlock *flock, TowerBoxes **spare)
{
  const TowerRules *rules = self->quest->rules;
  TowerBoxes *set = *spare;

  tower_boxes_steer (flock->crowd.set, rules, &rules->physics.air, (PlumbRange){ 0, 0 }, set);
  *spare = flock->crowd.set;
  flock->crowd.set = set;
  self->result.work += set->end - set->first;

  PlumbRange extent = rules->physics.wrap > 0 ? tower_boxes_extent (set) : (PlumbRange){ 0, 0 };

  if (extent.max - extent.min > 4 * rules->physics.wrap)
    {
      tower_boxes_empty (set);
      tower_boxes_add (set, (TowerBox){ rules->walls, { -self->top_speed, self->top_speed } });
    }
  if (flock->coyote > 0)
    {
      TowerFlock jumpers = *flock;

      flock->coyote--;
      jumpers.crowd.set = tower_boxes_copy (set);
      jumpers.vy = -rules->jump_speed;
      jumpers.coyote = 0;
      tower_flock_fly (self, jumpers);
    }
}

/* Returns where the frame leads down to. `next` is PLUMB_NO_INDEX until the flock goes down. */
static int64_t
pull (TowerBounder *self, TowerFlock *flock, PlumbIndex *next)
{
  const TowerRules *rules = self->quest->rules;
  int64_t down_to = flock->y + tower_pull (rules, &flock->vy);

  if (*next == PLUMB_NO_INDEX && down_to > flock->y)
    *next = tower_first_below (self->quest->reader,
                               tower_lands_below (rules, flock->y, flock->from_top));
  return down_to;
}

static void
fall (TowerBounder *self, TowerFlock flock, PlumbIndex next, int64_t down_to)
{
  TowerBoxes *spare = tower_boxes_new (flock.crowd.set->rows);

  while (self->result.work <= self->allowance && pass (self, &flock, &next, down_to))
    {
      if (flock.rows_passed >= ROWS_BEFORE_RAIN && flock.coyote == 0
          && flock.y - flock.from_top < self->quest->rules->max_fall / 2)
        {
          tower_rain_begin (self, &flock, next);
          break;
        }
      steer (self, &flock, &spare);
      down_to = pull (self, &flock, &next);
    }
  free (flock.crowd.set);
  free (spare);
}

void
tower_flock_fly (TowerBounder *self, TowerFlock flock)
{
  PlumbIndex next = PLUMB_NO_INDEX;
  int64_t down_to = pull (self, &flock, &next);

  fall (self, flock, next, down_to);
}

void
tower_flock_drift (TowerBounder *self, TowerFlock flock)
{
  TowerBoxes *spare = tower_boxes_new (flock.crowd.set->rows);

  steer (self, &flock, &spare);
  free (spare);
  tower_flock_fly (self, flock);
}
