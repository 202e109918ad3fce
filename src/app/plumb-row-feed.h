/* Gives a column view a list of objects as its rows, sorted by its headers. The chosen row stays
 * so wherever it moves. It emits "chosen" and "activated". */
#pragma once

#include "plumb-cell-feed.h"

#define PLUMB_TYPE_ROW_FEED (plumb_row_feed_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRowFeed, plumb_row_feed, PLUMB, ROW_FEED, GObject)

typedef void (*PlumbCellFunc) (GtkInscription *cell, gpointer row, gpointer column_data);

/* The view owns the result. */
PlumbRowFeed *plumb_row_feed_new (GtkColumnView *view, PlumbCellFunc show);

GtkColumnViewColumn *plumb_row_feed_add_column (PlumbRowFeed *self, const PlumbColumn *column);

/* `chosen` is one of the rows, or NULL. The rows may change afterwards. */
void plumb_row_feed_set_rows (PlumbRowFeed *self, GListModel *rows, gpointer chosen);

/* NULL if no row is. */
gpointer plumb_row_feed_get_chosen (PlumbRowFeed *self);

/* It takes the focus too. */
void plumb_row_feed_choose_first (PlumbRowFeed *self);
