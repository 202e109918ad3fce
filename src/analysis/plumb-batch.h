/* Many replays, loaded and played on every core. Only what became of each is kept. */
#pragma once

#include "plumb-profile.h"

/* Equal for levels that differ in no more than their names. */
typedef struct
{
  guint8 bytes[20];
} PlumbLevelKey;

typedef struct
{
  char *path;
  GPtrArray *warnings;
  /* If set, it could not be read or started, and nothing below holds. */
  GError *error;
  const PlumbGame *game;
  /* Of its own level. */
  PlumbLevelKey key;
  gboolean is_generated;
  uint64_t seed;
  /* Its place in its campaign, or 0. */
  int64_t index;
  /* How it ended when it was recorded. */
  PlumbOutcome recorded;
  /* The rest is of the level that it was played on. */
  PlumbVerification verification;
  int frame_rate;
  /* What its hashes and claims say against that, or NULL. */
  char *mismatch;
  /* Where it ended, in hundredths of a pixel, and the floor there. */
  int64_t x;
  int64_t y;
  int64_t floor;
  /* In a game with a difficulty curve, its first and last floor as that counts them. */
  PlumbRange faced;
  /* The name of the last main object that it reached, such as "floor 42", or NULL. */
  char *place;
} PlumbBatchEntry;

/* Immutable, and threads may share it. */
typedef struct
{
  /* What all were played on, or NULL for each its own. */
  PlumbLevel *level;
  PlumbProfile *profile;
  GStrv overrides;
  PLUMB_VECTOR (PlumbBatchEntry) entries;
} PlumbBatch;

/* Appends the paths in and below a folder that have one of the lower-case endings, by name. */
gboolean plumb_batch_list_folder (const char *folder,
                                  const char *const *endings,
                                  GPtrArray *files,
                                  GError **error);

/* Each path that is no folder, and in order of name, the .json files in and below each that is.
 * NULL if a folder cannot be read or holds none. */
GStrv plumb_batch_list (const char *const *paths, GError **error);

typedef struct
{
  const char *const *files;
  /* If set, they are played on it. Otherwise the profile and the overrides, which may be NULL,
   * change their own. */
  PlumbLevel *level;
  PlumbProfile *profile;
  const char *const *overrides;
  /* Files that hold a level are left out, and not reported as bad replays. */
  gboolean skip_levels;
} PlumbBatchRequest;

/* Progress counts files, and comes from any thread. NULL if cancelled. */
PlumbBatch *plumb_batch_play (const PlumbBatchRequest *request, const PlumbJob *job);
PlumbBatch *plumb_batch_ref (PlumbBatch *batch);
void plumb_batch_unref (PlumbBatch *batch);

typedef struct
{
  guint unplayable;
  /* Their hashes or claims do not hold. */
  guint failed;
  guint won;
  guint recorded_wins;
  guint still_win;
} PlumbBatchTally;

PlumbBatchTally plumb_batch_tally (const PlumbBatch *batch);

/* Reads an entry's replay again, and puts it on the level that it was played on. */
PlumbReplay *
plumb_batch_load (const PlumbBatch *batch, const PlumbBatchEntry *entry, GError **error);

/* The frame to look at: on its own level, the first that does not play as recorded; otherwise the
 * end of a run that does not win, or that breaks a claim. −1 if nothing went wrong. */
int64_t plumb_batch_failing_frame (const PlumbBatch *batch, const PlumbBatchEntry *entry);

PlumbLevelKey plumb_level_key (const PlumbLevel *level);
gboolean plumb_level_key_equal (const PlumbLevelKey *a, const PlumbLevelKey *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbBatch, plumb_batch_unref)
