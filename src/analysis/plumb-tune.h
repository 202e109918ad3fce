/* Fitting a recipe's bands to a target curve. */
#pragma once

#include "plumb-curve.h"

/* `at` counts as bands do: floors, or a campaign's levels. */
typedef struct
{
  int64_t at;
  double difficulty;
} PlumbTargetPoint;

/* Reads the columns `at` and `difficulty` of a CSV file, into PlumbTargetPoint by rising `at`. */
GArray *plumb_target_parse (const char *name, const char *text, GError **error);
GArray *plumb_target_load (const char *path, GError **error);

/* Straight between the points, and level beyond them. */
double plumb_target_at (const GArray *target, int64_t at);

typedef struct
{
  /* NULL for the average player. */
  const PlumbPilot *pilot;
  /* Of PlumbTargetPoint, by rising `at`; at least one. Bands that lie wholly before its first
   * point or after its last stay as they are. */
  const GArray *target;
  /* Bit n keeps band parameter n as it is, in every band. */
  uint32_t locked;
  /* If set, more such bits for each band. */
  const uint32_t *band_locks;
  /* How much to play, in percent of the usual; 0 for 100. */
  int effort;
} PlumbTuneOptions;

typedef enum
{
  PLUMB_BAND_REACHED,
  PLUMB_BAND_NOT_TARGETED,
  /* The rest are out of reach. */
  PLUMB_BAND_LOCKED,
  PLUMB_BAND_AT_LIMIT,
  PLUMB_BAND_WOULD_BREAK,
} PlumbBandFit;

typedef struct
{
  /* Means over the band. */
  double target;
  double before;
  double after;
  PlumbBandFit fit;
} PlumbTunedBand;

typedef struct
{
  PlumbRecipe *recipe;
  /* Across seeds, on which it did not tune. */
  PlumbCurve *before;
  PlumbCurve *after;
  /* One for each of the recipe's. */
  PlumbTunedBand *bands;
  /* The mean distance of the bands' difficulty from the target's, over the target's mean. */
  double error_before;
  double error_after;
  /* The error that chance alone would give. */
  double noise;
  /* In the same measure, how far the target varies within bands, which no band can follow. */
  double detail;
  /* No band is out of reach. */
  gboolean reached;
  /* Of the tuned level. It is complete if the level was before. */
  PlumbVerdict verdict;
} PlumbTuning;

/* Bit n is set if tuning may move band parameter n. The others have no steady effect on the
 * curve, and always stay. */
uint32_t plumb_tune_movable (const PlumbGame *game);

/* The recipe must have bands, and its game players. NULL if cancelled. */
PlumbTuning *
plumb_tune (const PlumbRecipe *recipe, const PlumbTuneOptions *options, const PlumbJob *job);
void plumb_tuning_free (PlumbTuning *tuning);

/* A few lines for people: the errors, and each band that is out of reach, with the reason. */
char *plumb_tuning_describe (const PlumbTuning *tuning);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbTuning, plumb_tuning_free)
