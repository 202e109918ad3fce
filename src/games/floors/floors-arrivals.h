/* The arrivals of a sweep, and which of them make others needless. */
#pragma once

#include "floors-sweep.h"

/* The arrival after some frames on its platform; its span is left as it is. */
static inline FloorsArrival
floors_arrival_after (FloorsArrival arrival, int64_t frames, int64_t ceiling_speed)
{
  frames = plumb_min (frames, PLUMB_MAX_FRAMES + 1);
  arrival.frames += (int32_t) frames;
  arrival.slack = plumb_max (arrival.slack - frames * ceiling_speed, 0);
  return arrival;
}

/* Makes an arrival the sweep's best if it is, and returns whether it is at the finish. */
bool floors_arrivals_consider (FloorsSweep *sweep, const FloorsArrival *arrival, int64_t top);

/* Keeps an arrival unless one on its platform is as good, and drops those that it makes needless.
 */
void floors_arrivals_add (FloorsSweep *sweep, FloorsArrival arrival, const TowerPlatform *platform);

/* How many steps outwards from one end of an arrival stay worth taking, up to `most`: beyond
 * them, another arrival does better or has done as well. −1 if even the end is not. */
int64_t floors_arrivals_reach (FloorsSweep *sweep,
                               uint32_t id,
                               const TowerPlatform *platform,
                               bool leftwards,
                               int64_t most);
