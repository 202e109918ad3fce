/* The simulated players of floors plan as the tower's do, and so never jump. */
#include "floors.h"

#include "tower/tower-player.h"

static const PlumbLever levers[] = {
  { FLOORS_BAND_GAP_MIN, -PLUMB_PX (1), false },
  { FLOORS_BAND_GAP_MAX, -PLUMB_PX (1), false },
  { FLOORS_BAND_STAGGER, PLUMB_PX (2), false },
  { FLOORS_BAND_CEILING_SPEED, 140000, true },
};

const PlumbPlanner floors_planner = {
  .first_setting = FLOORS_HUMANS,
  .notes_size = sizeof (TowerNotes),
  .plan = tower_plan,
  .floor_faced = tower_floor_faced,
  .slack = tower_slack,
  .limits_view = tower_limits_view,
  .levers = levers,
  .n_levers = PLUMB_N_ELEMENTS (levers),
};
