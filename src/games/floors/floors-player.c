/* The simulated players of floors plan as the tower's do, and so never jump. */
#include "floors.h"

#include "tower/players/tower-player.h"

static const PlumbLever levers[] = {
  { FLOORS_BAND_GAP_MIN, -PLUMB_PX (1), false },
  { FLOORS_BAND_GAP_MAX, -PLUMB_PX (1), false },
  { FLOORS_BAND_STAGGER, PLUMB_PX (2), false },
  { FLOORS_BAND_CEILING_SPEED, 140000, true },
};

const PlumbPlanner floors_planner = TOWER_PLANNER (FLOORS_HUMANS, levers);
