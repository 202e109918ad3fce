/* A list of blank items, whose positions stand for rows. It starts empty. */
#pragma once

#include <gio/gio.h>

#define PLUMB_TYPE_ROW_COUNT (plumb_row_count_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRowCount, plumb_row_count, PLUMB, ROW_COUNT, GObject)

/* Rows come and go at the end, so that a view keeps the widgets of the others. */
void plumb_row_count_set (PlumbRowCount *self, guint count);

/* Adds or drops as many rows as one frame can take, and says whether there are now `wanted`. */
gboolean plumb_row_count_approach (PlumbRowCount *self, guint wanted);
