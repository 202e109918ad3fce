#include "plumb-row-feed.h"

#include "plumb-row-count.h"
#include "plumb-ui.h"

/* A column's cells that have widgets. The feed and the factory share it, since either may go first.
 */
typedef struct
{
  GListModel *rows;
  PlumbCellFunc show;
  GCompareDataFunc compare;
  gpointer data;
  GHashTable *items;
} Cells;

struct _PlumbRowFeed
{
  GObject parent_instance;

  GtkColumnView *view;
  GtkSingleSelection *selection;
  PlumbRowCount *positions;
  GtkSortListModel *sorted;
  /* Of Cells. */
  GPtrArray *columns;
  GObject *chosen;
  gboolean updating;
  guint tick;
};

static guint chosen_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbRowFeed, plumb_row_feed, G_TYPE_OBJECT)

static void
show_cell (gpointer item, gpointer same, gpointer data)
{
  const Cells *cells = data;
  g_autoptr (GObject) row = g_list_model_get_item (cells->rows, gtk_list_item_get_position (item));
  GtkInscription *cell = GTK_INSCRIPTION (gtk_list_item_get_child (item));

  if (row != NULL)
    cells->show (cell, row, cells->data);
  else
    gtk_inscription_set_text (cell, NULL);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, gpointer cells)
{
  g_hash_table_add (((Cells *) cells)->items, item);
  show_cell (item, item, cells);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item, Cells *cells)
{
  g_hash_table_remove (cells->items, item);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  const Cells *cells = data;

  return cells->compare (a, b, cells->data);
}

static void
clear_cells (gpointer cells)
{
  g_hash_table_unref (((Cells *) cells)->items);
  g_object_unref (((Cells *) cells)->rows);
}

static void
release_cells (gpointer cells)
{
  g_rc_box_release_full (cells, clear_cells);
}

static guint
find_chosen (PlumbRowFeed *self)
{
  guint count = self->chosen != NULL ? g_list_model_get_n_items (G_LIST_MODEL (self->sorted)) : 0;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GObject) row = g_list_model_get_item (G_LIST_MODEL (self->sorted), i);

      if (row == self->chosen)
        return i;
    }
  return GTK_INVALID_LIST_POSITION;
}

/* Says whether the number of positions is now right. */
static gboolean
resize (PlumbRowFeed *self)
{
  guint chosen = find_chosen (self);

  self->updating = TRUE;

  gboolean done = plumb_row_count_approach (self->positions,
                                            g_list_model_get_n_items (G_LIST_MODEL (self->sorted)));
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->positions));

  gtk_single_selection_set_selected (self->selection,
                                     chosen < shown ? chosen : GTK_INVALID_LIST_POSITION);
  self->updating = FALSE;
  return done;
}

static gboolean
on_tick (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  PlumbRowFeed *self = data;

  if (!resize (self))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
choose (PlumbRowFeed *self, gpointer row)
{
  if (g_set_object (&self->chosen, row))
    g_signal_emit (self, chosen_signal, 0);
}

static void
on_rows_changed (PlumbRowFeed *self)
{
  /* A view that is being destroyed gives up its sorter last. */
  if (gtk_widget_get_parent (GTK_WIDGET (self->view)) == NULL)
    return;
  for (guint i = 0; i < self->columns->len; i++)
    g_hash_table_foreach (((Cells *) self->columns->pdata[i])->items, show_cell,
                          self->columns->pdata[i]);
  if (find_chosen (self) == GTK_INVALID_LIST_POSITION)
    choose (self, NULL);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->view), on_tick, self, NULL);
  resize (self);
}

static void
on_selected (PlumbRowFeed *self)
{
  g_autoptr (GObject) row = g_list_model_get_item (
      G_LIST_MODEL (self->sorted), gtk_single_selection_get_selected (self->selection));

  if (!self->updating)
    choose (self, row);
}

static void
on_activate (PlumbRowFeed *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  if (self->chosen != NULL)
    g_signal_emit (self, activated_signal, 0);
}

static void
plumb_row_feed_finalize (GObject *object)
{
  PlumbRowFeed *self = PLUMB_ROW_FEED (object);

  g_object_unref (self->selection);
  g_object_unref (self->sorted);
  g_ptr_array_unref (self->columns);
  g_clear_object (&self->chosen);
  G_OBJECT_CLASS (plumb_row_feed_parent_class)->finalize (object);
}

static void
plumb_row_feed_class_init (PlumbRowFeedClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_row_feed_finalize;
  chosen_signal = plumb_signal_new (klass, "chosen", G_TYPE_NONE);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_NONE);
}

static void
plumb_row_feed_init (PlumbRowFeed *self)
{
  self->positions = g_object_new (PLUMB_TYPE_ROW_COUNT, NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->positions));
  self->sorted = gtk_sort_list_model_new (NULL, NULL);
  self->columns = g_ptr_array_new_with_free_func (release_cells);
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  plumb_connect (self->selection, "notify::selected", on_selected, self);
  plumb_connect (self->sorted, "items-changed", on_rows_changed, self);
}

PlumbRowFeed *
plumb_row_feed_new (GtkColumnView *view)
{
  PlumbRowFeed *self = g_object_new (PLUMB_TYPE_ROW_FEED, NULL);

  self->view = view;
  g_object_set_data_full (G_OBJECT (view), "row-feed", self, g_object_unref);
  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (self->selection));
  plumb_columns_sort (view, self->sorted);
  plumb_connect (gtk_column_view_get_sorter (view), "changed", plumb_columns_return_to_top, view);
  plumb_connect (view, "activate", on_activate, self);
  return self;
}

GtkColumnViewColumn *
plumb_row_feed_add_column (PlumbRowFeed *self, const PlumbColumn *column, PlumbCellFunc show)
{
  Cells *cells = g_rc_box_new (Cells);
  PlumbColumn fed = *column;

  *cells = (Cells){ g_object_ref (G_LIST_MODEL (self->sorted)), show, column->compare, column->data,
                    g_hash_table_new (NULL, NULL) };
  fed.bind = on_bind;
  fed.compare = compare_rows;
  fed.data = cells;

  GtkColumnViewColumn *added = plumb_columns_add (self->view, &fed);
  GObject *factory = G_OBJECT (gtk_column_view_column_get_factory (added));

  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), cells);
  g_object_set_data_full (factory, "cells", g_rc_box_acquire (cells), release_cells);
  g_ptr_array_add (self->columns, cells);
  return added;
}

void
plumb_row_feed_set_rows (PlumbRowFeed *self, GListModel *rows, gpointer chosen)
{
  gboolean differs = g_set_object (&self->chosen, chosen);

  gtk_sort_list_model_set_model (self->sorted, rows);
  if (differs)
    g_signal_emit (self, chosen_signal, 0);
}

gpointer
plumb_row_feed_get_chosen (PlumbRowFeed *self)
{
  return self->chosen;
}

void
plumb_row_feed_choose_first (PlumbRowFeed *self)
{
  gtk_single_selection_set_selected (self->selection, 0);
  plumb_columns_return_to_top (self->view);
  gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
}
