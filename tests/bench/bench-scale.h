/* Times features at a usual size and at ten times that, with their peak memory. */
#pragma once

#include "bench.h"

/* `times` is 1 or 10. */
typedef void (*Stage) (gpointer data, int times);

typedef struct
{
  /* What it does, and to how much at the usual size. */
  const char *label;
  /* Not timed, and may be NULL. */
  Stage prepare;
  /* Returns once the result is there. */
  Stage run;
} Feature;

/* Prints a row for each, or for those whose label holds $PLUMBLINE_BENCH_ONLY. Where a feature runs
 * the main loop, the row also gives the loop's longest stall, by the clock and in processor time.
 */
void bench_features (const char *title, const Feature *features, size_t count, gpointer data);
