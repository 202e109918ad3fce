#include "tower-fall.h"

TowerLeap
tower_leap_off (const TowerRules *rules,
                const TowerGrid *grid,
                const TowerPlatform *platform,
                int exit)
{
  return (TowerLeap){
    .x = tower_exit_x (grid, platform, exit),
    .y = platform->top,
    .lowest = platform->top + rules->max_fall,
    .ceiling_speed = platform->ceiling_speed,
    .unsteered_frames = 1,
  };
}

TowerLeap
tower_leap_onward (const TowerRules *rules, const PlumbState *state)
{
  const int64_t *fields = state->fields;

  return (TowerLeap){
    .x = plumb_clamp (fields[TOWER_X], rules->walls.min, rules->walls.max),
    .y = fields[TOWER_Y],
    .vy = fields[TOWER_MOVEMENT] == TOWER_STANDING ? 0 : fields[TOWER_VY],
    .lowest = fields[TOWER_PLATFORM_Y] + rules->max_fall,
    .ceiling_speed = fields[TOWER_CEILING_SPEED],
  };
}

void
tower_fall_begin (TowerFall *fall, const TowerLeap *leap, int64_t most_slack)
{
  fall->leap = *leap;
  fall->arc = tower_arc (fall->reader->rules, leap->vy);
  fall->slow_frames = tower_arc_slow_frames (&fall->arc, leap->ceiling_speed);
  fall->most_slack = most_slack;
  fall->next = tower_first_below (fall->reader, leap->y);
  fall->frame = leap->unsteered_frames;
  fall->endless = false;
  tower_reach_reset (&fall->reach, fall->grid, (PlumbRange){ leap->x, leap->x + leap->breadth });
}

void
tower_fall_clear (TowerFall *fall)
{
  tower_reach_clear (&fall->reach);
}

TowerFallStep
tower_fall_step (TowerFall *fall, TowerLanding *landing)
{
  const PlumbObject *object = plumb_reader_at (fall->reader, fall->next);

  if (object == NULL || plumb_to_motion (object->y) > fall->leap.lowest)
    return TOWER_FALL_OVER;

  TowerPlatform platform = tower_platform (object);
  int64_t drop = platform.top - fall->leap.y;
  int64_t frames = tower_arc_frames (&fall->arc, drop, plumb_max (fall->frame, 1));

  /* The ceiling gains only while the fall is slower than it. */
  int64_t closest = plumb_min (frames - 1, fall->slow_frames);
  int64_t dip = fall->leap.ceiling_speed * closest - tower_arc_depth (&fall->arc, closest);

  if (dip >= fall->most_slack)
    return TOWER_FALL_OVER;
  fall->endless = frames > PLUMB_MAX_FRAMES;
  if (fall->endless)
    return TOWER_FALL_OVER;

  tower_reach_spread (&fall->reach, fall->grid, frames - fall->frame);
  fall->frame = frames;
  landing->index = fall->next++;
  if (!tower_reach_catch (&fall->reach, fall->grid, &platform, &landing->foothold))
    return TOWER_FALL_MISSED;

  /* On the landing frame the ceiling already moves at the new platform's speed. */
  int64_t last_gain = drop - tower_arc_depth (&fall->arc, frames - 1) - platform.ceiling_speed;
  int64_t gain = drop - fall->leap.ceiling_speed * (frames - 1) - platform.ceiling_speed;
  int64_t cap = tower_full_slack (fall->reader->rules) + plumb_min (last_gain, 0);

  landing->platform = platform;
  landing->frames = frames;
  landing->toll = (TowerToll){ cap > 0 ? plumb_max (dip, -gain) : INT64_MAX, gain, cap };
  return TOWER_FALL_LANDED;
}
