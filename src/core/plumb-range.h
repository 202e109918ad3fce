/* Ranges of whole numbers, both ends included. One whose min is above its max is empty. */
#pragma once

#include "plumb-base.h"

typedef struct
{
  int64_t min;
  int64_t max;
} PlumbRange;

static inline bool
plumb_range_holds (PlumbRange range, int64_t value)
{
  return value >= range.min && value <= range.max;
}

static inline PlumbRange
plumb_range_meet (PlumbRange a, PlumbRange b)
{
  return (PlumbRange){ plumb_max (a.min, b.min), plumb_min (a.max, b.max) };
}

/* The least range that has both in it. */
static inline PlumbRange
plumb_range_hull (PlumbRange a, PlumbRange b)
{
  return (PlumbRange){ plumb_min (a.min, b.min), plumb_max (a.max, b.max) };
}
