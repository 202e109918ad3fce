/* What measuring, observing, tuning and fitting share. */
#pragma once

#include "plumb-curve.h"
#include "plumb-job-part.h"
#include "plumb-proof.h"

struct PlumbTally
{
  int64_t arrivals;
  int64_t deaths;
  int64_t coins;
  /* The troops that got there, and the sum of the squares of their deaths. */
  int64_t troops;
  int64_t squares;
  /* The first troop that lost a run there. */
  int64_t witness;
};

/* With its points in place, and nothing counted. NULL if cancelled. */
PlumbCurve *
plumb_curve_lay_out (PlumbLevel *level, const PlumbCurveOptions *options, const PlumbJob *job);

/* Works out the rest from the tallies. */
void plumb_curve_conclude (PlumbCurve *curve);
void plumb_curve_add_flags (PlumbCurve *curve);

/* Sets `slack` and `best_coins`. */
void plumb_curve_add_route (PlumbCurve *curve, const PlumbJob *job);

/* The points from one floor or level to another, taken as one. */
typedef struct
{
  double mean;
  /* Of that mean. */
  double variance;
  double low;
  double high;
  int64_t arrivals;
  int64_t deaths;
} PlumbPool;

PlumbPool plumb_curve_pool (const PlumbCurve *curve, PlumbRange at);

/* The recipe's level with another seed, and in a campaign, with another index unless that is −1. */
PlumbLevel *plumb_level_vary (const PlumbRecipe *recipe, uint64_t seed, int64_t index);
