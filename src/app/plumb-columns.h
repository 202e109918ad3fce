/* Columns of plain text, for tables of files. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title;
  int width;
  gboolean expands;
  /* Its text is cut short in the middle. */
  gboolean is_file;
  gboolean to_the_right;
  /* The item's child is a GtkInscription. */
  void (*bind) (GtkListItemFactory *factory, GtkListItem *item, gpointer data);
  GCompareDataFunc compare;
  gpointer data;
} PlumbColumn;

/* The view owns the result. */
GtkColumnViewColumn *plumb_columns_add (GtkColumnView *view, const PlumbColumn *column);

/* Lets the view's headers sort the model. They take no focus, so a digit sorts by that column too,
 * and with Ctrl, the other way round. */
void plumb_columns_sort (GtkColumnView *view, GtkSortListModel *model);

/* The keys alone, for a table that sorts its rows itself. */
void plumb_columns_take_keys (GtkColumnView *view);

/* For after a sort, when the list would otherwise follow the row that was at its top. */
void plumb_columns_return_to_top (GtkColumnView *view);

/* For a list or column view, in which GTK would have Tab visit every row. Sorted tables have it. */
void plumb_list_leave_on_tab (gpointer list);
