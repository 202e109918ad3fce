#include "tower-break.h"

#include "tower/tower-problems.h"

/* How far the target lies from the nearest position off the platform. */
static int64_t
sideways_distance (const TowerGrid *grid,
                   const TowerPlatform *from,
                   unsigned exits,
                   const TowerPlatform *to)
{
  int64_t nearest = INT64_MAX;

  for (int exit = 0; exit < TOWER_N_EXITS; exit++)
    if (exits & (1U << exit))
      {
        int64_t x = tower_exit_x (grid, from, exit);

        nearest = plumb_min (nearest, plumb_abs (x - plumb_clamp (x, to->left, to->right)));
      }
  return nearest;
}

static bool
lands_but_for_ceiling (TowerFall *fall, const TowerPlatform *from, unsigned exits)
{
  TowerLanding landing;

  for (int exit = 0; exit < TOWER_N_EXITS; exit++)
    if (exits & (1U << exit))
      {
        TowerLeap leap = tower_leap_off (fall->reader->rules, fall->grid, from, exit);

        /* The target is the first platform that any of these falls meets. */
        tower_fall_begin (fall, &leap, INT64_MAX);
        if (tower_fall_step (fall, &landing) == TOWER_FALL_LANDED)
          return true;
      }
  return false;
}

PlumbProblem
tower_explain_break (TowerFall *fall, PlumbIndex from, unsigned exits, PlumbIndex to)
{
  const TowerRules *rules = fall->reader->rules;
  TowerPlatform upper = tower_platform (plumb_reader_at (fall->reader, from));
  TowerPlatform lower = tower_platform (plumb_reader_at (fall->reader, to));
  TowerArc arc = tower_arc (rules, 0);
  int64_t drop = lower.top - upper.top;

  if (drop > rules->max_fall)
    return (PlumbProblem){ &tower_break_max_fall, from, to, { drop, rules->max_fall } };
  if (exits == 0)
    return (PlumbProblem){ &tower_break_no_exit, from, to, { 0 } };
  if (lower.right < rules->walls.min || lower.left > rules->walls.max)
    return (PlumbProblem){ &tower_break_in_wall, from, to, { 0 } };
  if (lands_but_for_ceiling (fall, &upper, exits))
    return (PlumbProblem){
      &tower_break_ceiling, from, to, { plumb_max (upper.ceiling_speed, lower.ceiling_speed) }
    };

  int64_t distance = sideways_distance (fall->grid, &upper, exits, &lower);
  int64_t carry = (tower_arc_frames (&arc, drop, 1) - 1) * rules->move_speed;

  if (distance > carry)
    return (PlumbProblem){ &tower_break_too_far, from, to, { distance, carry } };
  return (PlumbProblem){
    &tower_break_between_steps, from, to, { lower.right - lower.left, rules->move_speed }
  };
}
