/* An inspection's frames as a table, whose key columns are a piano roll. */
#pragma once

#include "plumb-inspection.h"
#include "plumb-view.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_FRAME_TABLE (plumb_frame_table_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFrameTable, plumb_frame_table, PLUMB, FRAME_TABLE, GtkGrid)

void plumb_frame_table_bind (PlumbFrameTable *self, PlumbInspection *inspection);

/* The frame in the top row. */
int64_t plumb_frame_table_get_first (PlumbFrameTable *self);

/* Scrolls the fields sideways by a share of the view. */
void plumb_frame_table_pan (PlumbFrameTable *self, double share);
