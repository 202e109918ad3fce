/* Short ways to measure, tune and fit, for tests and benchmarks. */
#pragma once

#include "plumb-fit.h"
#include "plumb-tune.h"
#include "support.h"

/* Runs on every core. */
extern const PlumbJob players_job;

/* A game's default preset, with overrides as for support_set (). */
PlumbLevel *players_level (const char *game, const char *overrides);

/* A campaign is taken whole. */
PlumbCurve *players_curve (PlumbLevel *level, int who, int64_t runs);

/* The level's curve across the seeds from `seed` on. */
PlumbCurve *players_curve_across (const PlumbRecipe *recipe, uint64_t seed, int64_t runs);

/* Of PlumbTargetPoint. */
GArray *players_target_from (const PlumbCurve *curve);

/* The mean distance between two curves' bands, over the second's mean. */
double players_band_error (const PlumbCurve *curve, const PlumbCurve *target);

/* Writes a run for each pilot seed below `count`, and returns how many died. */
int players_write_replays (PlumbLevel *level, int who, int count, const char *folder);
