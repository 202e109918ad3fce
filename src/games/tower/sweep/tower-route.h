/* Turns the exact solver's hops into the keys that play them. */
#pragma once

#include "tower-trail.h"
#include "tower/falls/tower-fall.h"

typedef struct
{
  TowerHops hops;
  /* After every few hops, the frames so far. */
  PLUMB_VECTOR (int64_t) milestones;
} TowerRoute;

/* Gives a route, and its empty `inputs`, the start of an earlier one's inputs: as far as both
 * take the same hops before the platform `first_change`. */
void tower_route_inherit (TowerRoute *route,
                          PlumbInputs *inputs,
                          const TowerRoute *earlier,
                          const PlumbInputs *earlier_inputs,
                          PlumbIndex first_change);

/* Completes the inputs that go from `start` through the hops and land on `end`. False, leaving
 * none, if they would be longer than a run may be. */
bool tower_route_inputs (PlumbReader *reader,
                         const PlumbState *start,
                         TowerRoute *route,
                         PlumbIndex end,
                         const PlumbJob *job,
                         PlumbInputs *inputs);

void tower_route_clear (TowerRoute *route);
