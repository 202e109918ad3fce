/* Target curves drawn by hand. Each is an array of PlumbTargetPoint, by rising `at`. */
#pragma once

#include "plumb-tune.h"

/* Evenly spaced points over `count` floors or levels, which follow another target. */
GArray *plumb_target_resample (const GArray *target, int64_t count);

/* The curve's mean in each of its level's bands, joined by straight lines. It has points. */
GArray *plumb_target_from_curve (const PlumbCurve *curve);

/* Moves the points nearest to a line's ends, and those between, on to it. */
void plumb_target_draw (GArray *target, double from_at, double from, double to_at, double to);
