/* Finds where a rising chance meets a goal, from noisy measurements of it. */
#pragma once

#include "plumb-glib.h"

#define PLUMB_SEEK_MOST 16

typedef struct
{
  double x;
  /* The base 2 logarithm of the odds, and its variance. */
  double level;
  double variance;
} PlumbSeekSample;

typedef struct
{
  double goal;
  /* By how many doublings of the odds one unit of x is expected to count. */
  double slope;
  PlumbSeekSample samples[PLUMB_SEEK_MOST];
  size_t count;
} PlumbSeek;

PlumbSeek plumb_seek_begin (double chance, double slope);

/* `variance` is that of the chance. */
void plumb_seek_add (PlumbSeek *seek, double x, double chance, double variance, int64_t trials);

/* The best x so far, which is also the one to measure next. There must be a sample. */
double plumb_seek_guess (const PlumbSeek *seek);
