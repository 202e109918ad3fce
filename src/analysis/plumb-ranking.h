/* A folder of levels in any readable format, proved, measured and ranked on every core. A ranking
 * is immutable, threads may share it, and it does not depend on how many made it. */
#pragma once

#include "plumb-curve.h"
#include "plumb-formats.h"
#include "plumb-profile.h"
#include "plumb-sweep.h"
#include "plumb-values.h"

/* Enough for each level's curve, where there are many levels. */
#define PLUMB_RANKING_CURVE_RUNS 256

/* A level has a sweep's measures but the seed, and then these. */
enum
{
  PLUMB_RANKED_HARDEST = PLUMB_N_MEASURES,
  PLUMB_RANKED_BREAKS,
  PLUMB_RANKED_TIGHT,
  PLUMB_RANKED_OBJECTS,
  PLUMB_RANKED_SKIPPED,
  PLUMB_N_RANKED_MEASURES
};

const PlumbParam *plumb_ranked_measure (size_t measure);

typedef struct
{
  char *path;
  /* For people: its path below the folder. */
  char *name;
  GPtrArray *warnings;
  /* If set, it could not be read or started, and nothing below holds. */
  GError *error;
  const PlumbGame *game;
  int frame_rate;
  /* Counted from 1. */
  guint rank;
  int64_t values[PLUMB_N_RANKED_MEASURES];
  gboolean optimal;
  /* Its first break, in each PlumbLanguage, or NULL. */
  char *reasons[2];
  /* Only if asked for, and its game has simulated players. */
  PlumbCurve *curve;
} PlumbRanked;

typedef struct
{
  const char *folder;
  /* How each file is read; its `accept` and `path` are ignored. */
  PlumbReadOptions reading;
  /* Either may be NULL. */
  const PlumbProfile *profile;
  const char *const *overrides;
  /* With 0 runs, no simulated player plays. A NULL name picks the average one. */
  const char *pilot;
  uint64_t pilot_seed;
  int64_t runs;
  gboolean keeps_curves;
  /* Among levels of one verdict, the least of this measure comes first, unless `descending`. */
  size_t measure;
  gboolean descending;
  /* 0 for every core. */
  int jobs;
} PlumbRankingRequest;

typedef struct
{
  /* Complete levels, then unknown and broken ones, and last the files that could not be read. */
  PLUMB_VECTOR (PlumbRanked) levels;
  guint verdicts[PLUMB_UNKNOWN + 1];
  guint n_unreadable;
} PlumbRanking;

/* Replays, mappings and profiles in the folder are left out. NULL if there is no level file, or if
 * cancelled, which sets no error. Progress counts to PLUMB_LAB_PROGRESS, from any thread. */
PlumbRanking *
plumb_ranking_new (const PlumbRankingRequest *request, const PlumbJob *job, GError **error);
PlumbRanking *plumb_ranking_ref (PlumbRanking *ranking);
void plumb_ranking_unref (PlumbRanking *ranking);

/* Empty for a measure that the level does not have. */
PlumbNumber plumb_ranked_text (const PlumbRanked *level, size_t measure);

/* The same for people, with shares in per cent. */
char *plumb_ranked_describe (const PlumbRanked *level, size_t measure);

/* Why it cannot be read or finished, for people. NULL if nothing is known against it. */
char *plumb_ranked_describe_trouble (const PlumbRanked *level);

/* Such as "1000 files: 990 complete, 9 broken, 1 unreadable". */
char *plumb_ranking_describe (const PlumbRanking *ranking);

void plumb_ranking_append_csv (GString *out, const PlumbRanking *ranking);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbRanking, plumb_ranking_unref)
