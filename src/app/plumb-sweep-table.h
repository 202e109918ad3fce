/* A sweep's rows, sorted by any column. It emits "selected" and "activated" with a pointer to a
 * PlumbSweepRow. */
#pragma once

#include "plumb-sweep.h"

#include <adwaita.h>

#define PLUMB_TYPE_SWEEP_TABLE (plumb_sweep_table_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSweepTable, plumb_sweep_table, PLUMB, SWEEP_TABLE, AdwBin)

/* Empties it, and gives it a sweep's columns. */
void plumb_sweep_table_reset (PlumbSweepTable *self, const PlumbSweep *sweep);

/* Keeps both arrays. `order` holds the indices of the rows to list. It stands until a column is
 * chosen, and then breaks its ties. */
void plumb_sweep_table_set_rows (PlumbSweepTable *self, GArray *rows, GArray *order);
