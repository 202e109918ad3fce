#include "plumb-cell-feed.h"

#include "plumb-list-keys.h"
#include "plumb-row-count.h"
#include "plumb-ui.h"

#define LEAST_CHARS 5

typedef struct
{
  PlumbColumn look;
  GtkColumnViewColumn *column;
} Column;

struct _PlumbCellFeed
{
  GObject parent_instance;

  GtkColumnView *view;
  PlumbFillFunc fill;
  gpointer owner;
  GtkSingleSelection *selection;
  PlumbRowCount *positions;
  /* Of Column. */
  GArray *columns;
  /* The column of each GtkListItem that has a row. */
  GHashTable *cells;
  /* The view catches up with these. */
  guint n_rows;
  guint selected;
  guint scroll_to;
  gboolean updating;
  guint tick;
};

static guint selected_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbCellFeed, plumb_cell_feed, G_TYPE_OBJECT)

/* A view that is being destroyed goes on to change its sorter and its selection. */
static gboolean
is_going (PlumbCellFeed *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self->view)) == NULL;
}

static void
fill_cell (gpointer item, gpointer index, gpointer feed)
{
  PlumbCellFeed *self = feed;
  const PlumbColumn *look = &g_array_index (self->columns, Column, GPOINTER_TO_UINT (index)).look;
  GtkInscription *cell = GTK_INSCRIPTION (gtk_list_item_get_child (item));

  if (gtk_list_item_get_position (item) >= self->n_rows || is_going (self))
    {
      gtk_inscription_set_text (cell, NULL);
      return;
    }
  gtk_inscription_set_xalign (cell, look->to_the_right ? 1 : 0);
  gtk_inscription_set_text_overflow (cell, look->is_file ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE
                                                         : GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  self->fill (self->owner, cell, gtk_list_item_get_position (item), GPOINTER_TO_UINT (index));
  if (look->width == 0)
    gtk_inscription_set_min_chars (
        cell, MAX ((guint) strlen (gtk_inscription_get_text (cell)) + 1, LEAST_CHARS));
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, gtk_inscription_new (NULL));
}

static void
on_bind (PlumbCellFeed *self, GtkListItem *item, GObject *factory)
{
  gpointer index = g_object_get_data (factory, "index");

  g_hash_table_insert (self->cells, item, index);
  fill_cell (item, index, self);
}

static void
on_unbind (PlumbCellFeed *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, item);
}

/* Says whether the view now has every row. */
static gboolean
catch_up (PlumbCellFeed *self)
{
  self->updating = TRUE;

  gboolean done = plumb_row_count_approach (self->positions, self->n_rows);
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->positions));

  gtk_single_selection_set_selected (
      self->selection, self->selected < shown ? self->selected : GTK_INVALID_LIST_POSITION);
  if (self->scroll_to < shown)
    {
      gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->view)),
                                  "list.scroll-to-item", "u", self->scroll_to);
      self->scroll_to = GTK_INVALID_LIST_POSITION;
    }
  self->updating = FALSE;
  return done;
}

static gboolean
on_tick (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  PlumbCellFeed *self = data;

  if (!catch_up (self))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
on_selected (PlumbCellFeed *self)
{
  guint row = gtk_single_selection_get_selected (self->selection);

  if (self->updating || is_going (self))
    return;
  self->selected = row < self->n_rows ? row : GTK_INVALID_LIST_POSITION;
  self->scroll_to = GTK_INVALID_LIST_POSITION;
  g_signal_emit (self, selected_signal, 0);
}

static void
on_activate (PlumbCellFeed *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  if (self->selected != GTK_INVALID_LIST_POSITION)
    g_signal_emit (self, activated_signal, 0);
}

/* The list would otherwise follow the row that was at its top. */
static void
on_sorted (PlumbCellFeed *self)
{
  self->scroll_to = 0;
  if (!is_going (self))
    catch_up (self);
}

static void
plumb_cell_feed_finalize (GObject *object)
{
  PlumbCellFeed *self = PLUMB_CELL_FEED (object);

  g_object_unref (self->selection);
  g_array_unref (self->columns);
  g_hash_table_unref (self->cells);
  G_OBJECT_CLASS (plumb_cell_feed_parent_class)->finalize (object);
}

static void
plumb_cell_feed_class_init (PlumbCellFeedClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_cell_feed_finalize;
  selected_signal = plumb_signal_new (klass, "selected", G_TYPE_NONE);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_NONE);
}

static void
plumb_cell_feed_init (PlumbCellFeed *self)
{
  self->positions = g_object_new (PLUMB_TYPE_ROW_COUNT, NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->positions));
  self->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  self->cells = g_hash_table_new (NULL, NULL);
  self->selected = self->scroll_to = GTK_INVALID_LIST_POSITION;
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  plumb_connect (self->selection, "notify::selected", on_selected, self);
}

PlumbCellFeed *
plumb_cell_feed_new (GtkColumnView *view, PlumbFillFunc fill, gpointer owner)
{
  PlumbCellFeed *self = g_object_new (PLUMB_TYPE_CELL_FEED, NULL);

  self->view = view;
  self->fill = fill;
  self->owner = owner;
  g_object_set_data_full (G_OBJECT (view), "cell-feed", self, g_object_unref);
  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (self->selection));
  gtk_column_view_set_reorderable (view, FALSE);
  plumb_list_sort_on_digits (view);
  plumb_list_leave_on_tab (view);
  plumb_connect (gtk_column_view_get_sorter (view), "changed", on_sorted, self);
  plumb_connect (view, "activate", on_activate, self);
  return self;
}

static void
append_column (PlumbCellFeed *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (NULL, factory);
  Column added = { .column = column };

  g_object_set_data (G_OBJECT (factory), "index", GUINT_TO_POINTER (self->columns->len));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  plumb_connect (factory, "bind", on_bind, self);
  plumb_connect (factory, "unbind", on_unbind, self);
  g_array_append_val (self->columns, added);
  gtk_column_view_append_column (self->view, column);
}

GtkColumnViewColumn *
plumb_cell_feed_set_column (PlumbCellFeed *self, guint index, const PlumbColumn *column)
{
  g_autoptr (GtkSorter) sorter
      = column->compare != NULL
            ? GTK_SORTER (gtk_custom_sorter_new (column->compare, column->data, NULL))
            : NULL;

  if (index == self->columns->len)
    append_column (self);

  Column *own = &g_array_index (self->columns, Column, index);

  own->look = *column;
  g_object_set (own->column, "title", column->title, "sorter", sorter, "fixed-width",
                column->width > 0 ? column->width : -1, "resizable", column->width > 0, "expand",
                column->expands, NULL);
  return own->column;
}

void
plumb_cell_feed_keep_columns (PlumbCellFeed *self, guint count)
{
  for (guint last = self->columns->len; last-- > count;)
    {
      gtk_column_view_remove_column (self->view,
                                     g_array_index (self->columns, Column, last).column);
      g_array_set_size (self->columns, last);
    }
}

void
plumb_cell_feed_show (PlumbCellFeed *self, guint n_rows, guint selected)
{
  self->n_rows = n_rows;
  self->selected = selected;
  if (is_going (self))
    return;
  g_hash_table_foreach (self->cells, fill_cell, self);

  /* A table is mostly emptied to be filled again, so its rows wait for the frame. */
  if ((n_rows == 0 || !catch_up (self)) && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->view), on_tick, self, NULL);
}

void
plumb_cell_feed_select (PlumbCellFeed *self, guint row)
{
  self->selected = self->scroll_to = row < self->n_rows ? row : GTK_INVALID_LIST_POSITION;
  catch_up (self);
  g_signal_emit (self, selected_signal, 0);
}

guint
plumb_cell_feed_get_selected (PlumbCellFeed *self)
{
  return self->selected;
}
