/* Where the replays of a batch went on one level, and where they died. */
#pragma once

#include "plumb-batch.h"

#define PLUMB_HEAT_MAX_CELLS (1 << 22)

/* Lengths are in hundredths of a pixel. */
typedef struct
{
  PlumbLevel *level;
  PlumbLevelKey key;
  PlumbExtent extent;
  size_t n_runs;

  /* How often a run entered each square cell, in rows across the axis. The cells are as small as
   * PLUMB_HEAT_MAX_CELLS allows, and the first has its corner at the two origins. */
  atomic_uint *paths;
  guint hottest;
  int64_t cell;
  int64_t along_origin;
  int64_t across_origin;
  int64_t n_rows;
  int64_t n_columns;

  PLUMB_VECTOR (PlumbPlace) deaths;
} PlumbHeat;

/* The entry whose level most of the batch was played on, or NULL if none could be played. */
const PlumbBatchEntry *plumb_heat_pick (const PlumbBatch *batch);

/* Whether an entry was played on the level that `example` was. */
gboolean plumb_heat_includes (const PlumbBatch *batch,
                              const PlumbLevelKey *example,
                              const PlumbBatchEntry *entry);

/* Reads and plays again all that were played on the same level as one entry. Progress counts the
 * batch's entries. NULL if cancelled, or if that entry can no longer be read. */
PlumbHeat *
plumb_heat_new (const PlumbBatch *batch, const PlumbBatchEntry *example, const PlumbJob *job);
void plumb_heat_free (PlumbHeat *heat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbHeat, plumb_heat_free)
