#include "plumb-row-feed.h"

#include "plumb-ui.h"

struct _PlumbRowFeed
{
  GObject parent_instance;

  GtkColumnView *view;
  PlumbCellFeed *cells;
  PlumbCellFunc show;
  GtkSortListModel *sorted;
  GPtrArray *column_data;
  GObject *chosen;
};

static guint chosen_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbRowFeed, plumb_row_feed, G_TYPE_OBJECT)

static void
fill_cell (gpointer feed, GtkInscription *cell, guint position, guint column)
{
  PlumbRowFeed *self = feed;
  g_autoptr (GObject) row = g_list_model_get_item (G_LIST_MODEL (self->sorted), position);

  self->show (cell, row, self->column_data->pdata[column]);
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

static void
choose (PlumbRowFeed *self, gpointer row)
{
  if (g_set_object (&self->chosen, row))
    g_signal_emit (self, chosen_signal, 0);
}

static void
on_rows_changed (PlumbRowFeed *self)
{
  guint chosen = find_chosen (self);

  plumb_cell_feed_show (self->cells, g_list_model_get_n_items (G_LIST_MODEL (self->sorted)),
                        chosen);
  if (chosen == GTK_INVALID_LIST_POSITION)
    choose (self, NULL);
}

static void
on_selected (PlumbRowFeed *self)
{
  g_autoptr (GObject) row = g_list_model_get_item (G_LIST_MODEL (self->sorted),
                                                   plumb_cell_feed_get_selected (self->cells));

  choose (self, row);
}

static void
on_activated (PlumbRowFeed *self)
{
  g_signal_emit (self, activated_signal, 0);
}

static void
plumb_row_feed_finalize (GObject *object)
{
  PlumbRowFeed *self = PLUMB_ROW_FEED (object);

  g_object_unref (self->sorted);
  g_ptr_array_unref (self->column_data);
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
  self->column_data = g_ptr_array_new ();
}

PlumbRowFeed *
plumb_row_feed_new (GtkColumnView *view, PlumbCellFunc show)
{
  PlumbRowFeed *self = g_object_new (PLUMB_TYPE_ROW_FEED, NULL);

  self->view = view;
  self->show = show;
  self->cells = plumb_cell_feed_new (view, fill_cell, self);
  self->sorted = gtk_sort_list_model_new (NULL, g_object_ref (gtk_column_view_get_sorter (view)));
  g_object_set_data_full (G_OBJECT (view), "row-feed", self, g_object_unref);
  plumb_connect (self->sorted, "items-changed", on_rows_changed, self);
  plumb_connect (self->cells, "selected", on_selected, self);
  plumb_connect (self->cells, "activated", on_activated, self);
  return self;
}

GtkColumnViewColumn *
plumb_row_feed_add_column (PlumbRowFeed *self, const PlumbColumn *column)
{
  g_ptr_array_add (self->column_data, column->data);
  return plumb_cell_feed_set_column (self->cells, self->column_data->len - 1, column);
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
  plumb_cell_feed_select (self->cells, 0);
  gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
}
