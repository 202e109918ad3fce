/* Gives a column view its rows, sorted by its headers, without stalling. GTK makes widgets for some
 * 200 rows, in view or not, so the view holds only positions: they come a few each frame, and
 * other rows reuse their widgets. It emits "chosen" and "activated". */
#pragma once

#include "plumb-columns.h"

#define PLUMB_TYPE_ROW_FEED (plumb_row_feed_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRowFeed, plumb_row_feed, PLUMB, ROW_FEED, GObject)

typedef void (*PlumbCellFunc) (GtkInscription *cell, gpointer row, gpointer column_data);

/* The view owns the result. */
PlumbRowFeed *plumb_row_feed_new (GtkColumnView *view);

/* `show` stands in for the column's `bind`. */
GtkColumnViewColumn *
plumb_row_feed_add_column (PlumbRowFeed *self, const PlumbColumn *column, PlumbCellFunc show);

/* `chosen` is one of the rows, or NULL. The rows may change afterwards. */
void plumb_row_feed_set_rows (PlumbRowFeed *self, GListModel *rows, gpointer chosen);

/* NULL if no row is. */
gpointer plumb_row_feed_get_chosen (PlumbRowFeed *self);

/* It takes the focus too. */
void plumb_row_feed_choose_first (PlumbRowFeed *self);
