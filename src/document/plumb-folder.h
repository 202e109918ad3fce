/* A folder of replays, played and mapped on worker threads. It emits "played" with each new batch,
 * "loaded" with the recording of the chosen replay and, if that was played on another level, its
 * recording on its own; and "changed" for anything else. */
#pragma once

#include "plumb-heat.h"
#include "plumb-recording.h"
#include "plumb-threads.h"

#define PLUMB_TYPE_FOLDER (plumb_folder_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFolder, plumb_folder, PLUMB, FOLDER, GObject)

/* Reads the folder afresh. `level` is what to play on, or NULL for each replay's own. */
void plumb_folder_play (PlumbFolder *self, const char *path, PlumbLevel *level);
void plumb_folder_cancel (PlumbFolder *self);

/* Loads one of the batch's replays, and maps its level if that is not the one mapped. */
void plumb_folder_choose (PlumbFolder *self, const PlumbBatchEntry *entry);

/* Each may be NULL. A batch and a heat map stand until the next is ready. */
PlumbBatch *plumb_folder_get_batch (PlumbFolder *self);
const PlumbHeat *plumb_folder_get_heat (PlumbFolder *self);
const GError *plumb_folder_get_error (PlumbFolder *self);

gboolean plumb_folder_is_batch_current (PlumbFolder *self);
gboolean plumb_folder_is_heat_current (PlumbFolder *self);
gboolean plumb_folder_is_busy (PlumbFolder *self);

/* The one that plays, or else the one that maps. Both count to PLUMB_LAB_PROGRESS. */
PlumbLane *plumb_folder_get_lane (PlumbFolder *self);

/* A guess from a few of its files, which it reads. */
gboolean plumb_folder_holds_only_levels (const char *path);
