/* The replays of a batch, one a row, sorted by any column. It emits "chosen" when the selection
 * moves, and "activated". */
#pragma once

#include "plumb-batch.h"

#include <adwaita.h>

#define PLUMB_TYPE_BATCH_TABLE (plumb_batch_table_get_type ())
G_DECLARE_FINAL_TYPE (PlumbBatchTable, plumb_batch_table, PLUMB, BATCH_TABLE, AdwBin)

/* `batch` may be NULL. Files are named from `folder` down. They sort by name as
 * the batch lists them. The selection stays on its file. */
void plumb_batch_table_show (PlumbBatchTable *self, PlumbBatch *batch, const char *folder);

/* NULL if no row is selected. */
const PlumbBatchEntry *plumb_batch_table_get_chosen (PlumbBatchTable *self);
