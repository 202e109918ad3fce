/* Proves seeded towers with the engine's constants, and plays their routes in the engine. */
#pragma once

#include "engine-trial.h"

typedef struct
{
  int complete;
  int won;
  int tight;
} EngineTally;

/* A tower with the settings that `calibrate` finds in a minute of the engine's play. */
PlumbRecipe *engine_margin_calibrate (const EngineTuning *tuning);

/* Adds to a tally the seeds from 1 to `n_seeds`. */
void engine_margin_tally (const EngineTuning *tuning,
                          const PlumbRecipe *recipe,
                          int n_seeds,
                          EngineTally *tally);
