/* The time and memory of a whole process of plumbline-cli. */
#pragma once

#include "bench.h"

typedef struct
{
  double milliseconds;
  double megabytes;
} Cost;

/* A peer to time in the place of $PLUMBLINE_CLI, or NULL. */
extern const char *cli;

/* The least of some runs. */
Cost time_cli (int runs, const char *format, ...) G_GNUC_PRINTF (2, 3);

void report (const char *label, Cost cost);
