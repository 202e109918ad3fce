/* A search of every input through `step`, for a platform that the scout has missed. */
#pragma once

#include "tower-scout.h"

typedef struct
{
  /* Complete if `inputs` lead on, and broken if it is certain that none do. */
  PlumbVerdict verdict;
  PlumbInputs inputs;
  int64_t steps;
} TowerCombing;

/* To lead on is to finish, or to stand deeper than anywhere on the chart. Unless it is
 * `exhaustive`, it takes states that are nearly alike as one, and never says broken. */
TowerCombing tower_comb (const TowerQuest *quest,
                         const TowerChart *chart,
                         const PlumbState *from,
                         bool exhaustive,
                         int64_t budget);
