/* Fills a column view with text, by position, without stalling. GTK makes widgets for some 200
 * rows, in view or not, so they come a few each frame, and stay for whatever rows come next.
 * It emits "selected" when the user selects a row, and "activated" after that. */
#pragma once

#include <gtk/gtk.h>

#define PLUMB_TYPE_CELL_FEED (plumb_cell_feed_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCellFeed, plumb_cell_feed, PLUMB, CELL_FEED, GObject)

typedef void (*PlumbFillFunc) (gpointer owner, GtkInscription *cell, guint row, guint column);

typedef struct
{
  const char *title;
  /* With 0, it is as wide as its text. */
  int width;
  gboolean expands;
  /* Its text is cut short in the middle. */
  gboolean is_file;
  gboolean to_the_right;
  /* Without one, its header does not sort. */
  GCompareDataFunc compare;
  gpointer data;
} PlumbColumn;

/* The view owns the result. */
PlumbCellFeed *plumb_cell_feed_new (GtkColumnView *view, PlumbFillFunc fill, gpointer owner);

/* Changes a column, or adds it if `index` is the number of them. The view owns the result. */
GtkColumnViewColumn *
plumb_cell_feed_set_column (PlumbCellFeed *self, guint index, const PlumbColumn *column);
void plumb_cell_feed_keep_columns (PlumbCellFeed *self, guint count);

/* Fills every cell again. `selected` may be GTK_INVALID_LIST_POSITION. */
void plumb_cell_feed_show (PlumbCellFeed *self, guint n_rows, guint selected);

/* As the user would, and scrolls to it. */
void plumb_cell_feed_select (PlumbCellFeed *self, guint row);
guint plumb_cell_feed_get_selected (PlumbCellFeed *self);
