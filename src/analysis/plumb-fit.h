/* Real players: where the runs in a folder of replays died, and a simulated player to match. */
#pragma once

#include "plumb-curve.h"

typedef struct
{
  /* Its points are those of any curve of the level with the same options. */
  PlumbCurve *curve;
  /* For each point, the path of a replay that died there, or NULL. */
  char **deaths;
  size_t n_replays;
  /* Of those, how many were played on another seed. */
  size_t n_other_seeds;
  /* Files that cannot be played, or are of another game or another level of a campaign. */
  size_t n_skipped;
} PlumbObserved;

/* Of the options, only `whole_campaign`, `first` and `count` matter. It is an error if no replay
 * is of use. NULL with no error if cancelled. */
PlumbObserved *plumb_observed_load (PlumbLevel *level,
                                    const PlumbCurveOptions *options,
                                    const char *folder,
                                    const PlumbJob *job,
                                    GError **error);

/* It is immutable, and threads may share it. */
PlumbObserved *plumb_observed_ref (PlumbObserved *observed);
void plumb_observed_unref (PlumbObserved *observed);

typedef struct
{
  /* The observed level's, with the player's settings changed. */
  PlumbRecipe *recipe;
  const PlumbPilot *pilot;
  /* The fitted player's. */
  PlumbCurve *curve;
  /* The deaths in the replays, and those that the player would have with the same arrivals. */
  int64_t deaths;
  double deaths_before;
  double deaths_after;
  /* False if no timing noise gives about that many. */
  gboolean matched;
} PlumbFit;

/* The pilot is one of plumb_human_pilots, or NULL for the average player. NULL if cancelled. */
PlumbFit *plumb_fit (const PlumbObserved *observed, const PlumbPilot *pilot, const PlumbJob *job);
void plumb_fit_free (PlumbFit *fit);

/* A few lines for people: the parameters, and how well they match. */
char *plumb_fit_describe (const PlumbFit *fit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbObserved, plumb_observed_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbFit, plumb_fit_free)
