/* Turns the exact solver's hops into the keys that play them. */
#pragma once

#include "tower-fall.h"
#include "tower-trail.h"

/* Appends the inputs that go from `start` through the hops and land on `end`. False if they
 * would be longer than a run may be. */
bool tower_route_inputs (PlumbReader *reader,
                         const PlumbState *start,
                         const TowerHops *hops,
                         PlumbIndex end,
                         const PlumbJob *job,
                         PlumbInputs *inputs);
