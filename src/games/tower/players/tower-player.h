/* What the tower's rules give the simulated players, in every game that runs on them. */
#pragma once

#include "tower-hop.h"

void
tower_plan (PlumbReader *reader, const PlumbState *state, const PlumbSight *sight, PlumbMove *move);
int64_t tower_floor_faced (PlumbReader *reader, const PlumbState *state);
int64_t tower_slack (PlumbReader *reader, const PlumbState *state, PlumbInput input);

#define TOWER_PLANNER(humans, lever_list)                                                     \
  {                                                                                           \
    .first_setting = (humans), .notes_size = sizeof (TowerNotes), .plan = tower_plan,         \
    .floor_faced = tower_floor_faced, .slack = tower_slack, .limits_view = tower_limits_view, \
    .levers = (lever_list), .n_levers = PLUMB_N_ELEMENTS (lever_list)                         \
  }

extern const PlumbPlanner tower_planner;
extern const PlumbPilot tower_humanlike_pilot;
