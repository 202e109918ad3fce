/* Tuning turns one dial for each band, which moves all of the band's free levers together. */
#pragma once

#include "plumb-curve-private.h"
#include "plumb-seek.h"
#include "plumb-tune.h"

typedef struct
{
  PlumbRange floors;
  /* A bit for each band parameter that it moves. */
  uint32_t levers;
  /* 0 is the band as it was, and each unit makes it about twice as deadly. */
  double setting;
  /* The settings past which levels broke. The levers that break levels stop at `risky_most`. */
  double least;
  double most;
  double risky_most;
  gboolean broke_levels;
  PlumbSeek seek;
} PlumbDial;

/* Both take a dial for each of the recipe's bands. */
PlumbRecipe *plumb_dials_apply (const PlumbDial *dials, const PlumbRecipe *original);

/* Turns dials back until the recipe's own seed and `n_seeds` others are complete, where they were
 * so before. False if cancelled. */
gboolean plumb_dials_keep_complete (PlumbDial *dials,
                                    const PlumbRecipe *original,
                                    int64_t n_seeds,
                                    const PlumbJob *job);
