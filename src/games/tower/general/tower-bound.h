/* Bounds where play can get to, by following sets of runs that are given the benefit of every
 * doubt. What these cannot do, no input does. */
#pragma once

#include "tower-quest.h"

typedef enum
{
  /* Any speed goes with any place, and all runs are as early as the first. */
  TOWER_BOUND_ROUGH,
  /* Speeds are kept apart, and so are the first frames in which a platform can be left. */
  TOWER_BOUND_FINE,
  /* Every frame is. */
  TOWER_BOUND_FINEST,
} TowerPrecision;

typedef struct
{
  /* It is rough above the top `careful_from`, and again once the ceiling is as far behind as it
   * gets below `careful_to`. */
  TowerPrecision precision;
  int64_t careful_from;
  int64_t careful_to;
  int64_t budget;

  /* These serve to find out what stops play. With a `target`, it ends as soon as any platform at
   * least as deep is reached. */
  bool without_ceiling;
  bool without_spikes;
  bool has_target;
  PlumbIndex target;
} TowerBoundPlan;

typedef struct
{
  /* Otherwise it ran out of work, and the chart shows nothing. */
  bool holds;
  TowerChart chart;
  int64_t work;
  /* By how little the target is missed; INT64_MAX if nothing comes down to it. */
  int64_t miss;
} TowerBound;

TowerBound tower_bound (const TowerQuest *quest, const TowerBoundPlan *plan);
