/* How an adaptive level has eased or hardened its floors for one run. */
#pragma once

#include "plumb-base.h"

/* Floors are graded this many at a time, from −PLUMB_MAX_GRADE, the easiest, up to it. */
#define PLUMB_SECTION_FLOORS 10
#define PLUMB_MAX_GRADE 4

typedef struct
{
  /* It holds from the floor `from` on. */
  int64_t latest;
  int64_t from;
  /* A decimal digit for each section above that, the nearest last. 9 stands for −1, and so on. */
  int64_t earlier;
} PlumbGrades;

static inline bool
plumb_grades_are_plain (const PlumbGrades *grades)
{
  return grades->latest == 0 && grades->earlier == 0;
}
