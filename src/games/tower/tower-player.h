/* What the tower's rules give the simulated players, in every game that runs on them. */
#pragma once

#include "tower-hop.h"

void
tower_plan (PlumbReader *reader, const PlumbState *state, const PlumbSight *sight, PlumbMove *move);
int64_t tower_floor_faced (PlumbReader *reader, const PlumbState *state);
int64_t tower_slack (PlumbReader *reader, const PlumbState *state, PlumbInput input);

extern const PlumbPlanner tower_planner;
extern const PlumbPilot tower_humanlike_pilot;
