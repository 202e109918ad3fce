/* Short names for a game's tables and looks. No header that leaves a game's folder includes this.
 */
#pragma once

#include "plumb-table.h"

#define PX(pixels) PLUMB_PX (pixels)
#define MAX_MOTION PLUMB_MOTION_PX (300000000000)

/* Members of a PlumbParam. */
#define LENGTH .unit = N_ ("px"), .decimals = PLUMB_GEOMETRY_DECIMALS, .step = PX (1)
#define SPEED .unit = N_ ("px/frame"), .decimals = PLUMB_MOTION_DECIMALS, .step = 50000
#define ACCELERATION .unit = N_ ("px/frame²"), .decimals = PLUMB_MOTION_DECIMALS, .step = 10000
#define POSITION \
  .unit = N_ ("px"), .decimals = PLUMB_MOTION_DECIMALS, .valid = { -MAX_MOTION, MAX_MOTION }
#define FRAMES .unit = N_ ("frames")
#define PERCENT .unit = N_ ("%"), .step = 1
#define CHANCE PERCENT, .valid = { 0, 100 }, .slider = { 0, 100 }
