/* Decimal fixed point: a value is a whole number of tenths, hundredths and so on. */
#pragma once

#include "plumb-base.h"

/* Geometry counts hundredths of a pixel, and motion millionths. */
#define PLUMB_GEOMETRY_DECIMALS 2
#define PLUMB_MOTION_DECIMALS 6
#define PLUMB_PX(pixels) (INT64_C (100) * (pixels))
#define PLUMB_MOTION_PX(pixels) (INT64_C (1000000) * (pixels))
#define PLUMB_MOTION_PER_GEOMETRY INT64_C (10000)

#define PLUMB_FIXED_TEXT_SIZE 32

int64_t plumb_fixed_scale (int decimals);

/* Reads a decimal number with an optional exponent, rounding half away from zero. A number
 * too large to hold saturates, so that range checks refuse it. */
bool plumb_fixed_parse (const char *text, int decimals, int64_t *value);

/* Writes the shortest exact text, whatever the locale, and returns its length. */
size_t plumb_fixed_format (char text[PLUMB_FIXED_TEXT_SIZE], int64_t value, int decimals);

static inline int64_t
plumb_to_motion (int64_t geometry)
{
  return geometry * PLUMB_MOTION_PER_GEOMETRY;
}

static inline int64_t
plumb_to_geometry (int64_t motion)
{
  return plumb_floor_div (motion, PLUMB_MOTION_PER_GEOMETRY);
}
