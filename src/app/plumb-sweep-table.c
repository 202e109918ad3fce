#include "plumb-sweep-table.h"

#include "plumb-columns.h"
#include "plumb-row-count.h"
#include "plumb-survey-plots.h"
#include "plumb-ui.h"

typedef struct
{
  PlumbSweepTable *table;
  size_t index;
} Column;

struct _PlumbSweepTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkSingleSelection *selection;
  PlumbRowCount *positions;

  /* Its recipe is not followed. */
  PlumbSweep sweep;
  Column columns[PLUMB_N_MEASURES + PLUMB_SWEEP_MAX_VARIED];
  GArray *rows;
  /* Indices of rows: as given, and as listed. */
  GArray *order;
  GArray *sorted;
  /* The column of each GtkListItem that shows a row. */
  GHashTable *cells;
  const Column *sorted_by;
  gboolean descending;
  guint growing;
};

static guint selected_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbSweepTable, plumb_sweep_table, ADW_TYPE_BIN)

/* NULL for a position that is on its way out. */
static const PlumbSweepRow *
get_row (PlumbSweepTable *self, guint position)
{
  if (position >= self->sorted->len)
    return NULL;
  return &g_array_index (self->rows, PlumbSweepRow, g_array_index (self->sorted, guint, position));
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *cell)
{
  gtk_list_item_set_child (cell,
                           g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.0, "min-chars", 5,
                                         "css-classes", (const char *[]){ "numeric", NULL }, NULL));
}

static void
fill_cell (gpointer cell, gpointer own_column, gpointer table)
{
  PlumbSweepTable *self = table;
  const Column *column = own_column;
  const PlumbSweepRow *row = get_row (self, gtk_list_item_get_position (cell));
  GtkWidget *label = gtk_list_item_get_child (cell);
  g_autoptr (GString) text = g_string_new (NULL);

  if (row == NULL)
    {
      gtk_inscription_set_text (GTK_INSCRIPTION (label), NULL);
      return;
    }
  if (column->index == PLUMB_MEASURE_VERDICT)
    {
      g_string_append (text, _ (plumb_verdicts[row->values[column->index]].label));
      plumb_set_css_class (label, "error", row->values[column->index] == PLUMB_BROKEN);
    }
  else if (column->index >= PLUMB_MEASURE_DIFFICULTY
           && column->index < plumb_sweep_count_measures (&self->sweep)
           && row->values[column->index] != PLUMB_NO_MEASURE)
    g_string_printf (text, column->index == PLUMB_MEASURE_DIFFICULTY ? "%.2f%%" : "%.0f%%",
                     100 * plumb_sweep_row_value (row, (PlumbMeasure) column->index));
  else
    plumb_sweep_append_cell (text, &self->sweep, row, column->index);
  gtk_inscription_set_text (GTK_INSCRIPTION (label), text->str);
  if (column->index <= PLUMB_MEASURE_VERDICT)
    gtk_inscription_set_min_chars (GTK_INSCRIPTION (label), MAX ((guint) text->len + 1, 5));
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *cell, Column *column)
{
  g_hash_table_insert (column->table->cells, cell, column);
  fill_cell (cell, column, column->table);
}

static void
unbind_cell (PlumbSweepTable *self, GtkListItem *cell)
{
  g_hash_table_remove (self->cells, cell);
}

static int64_t
sort_key (const PlumbSweepRow *row, gconstpointer table)
{
  const PlumbSweepTable *self = table;
  size_t n_measures = plumb_sweep_count_measures (&self->sweep);
  size_t index = self->sorted_by->index;
  int64_t key;

  if (index == PLUMB_MEASURE_SEED)
    key = (int64_t) ((uint64_t) row->values[PLUMB_MEASURE_SEED] - self->sweep.first_seed);
  else if (index < n_measures)
    key = row->values[index];
  else
    key = plumb_sweep_varied_value (&self->sweep, index - n_measures, row->cell);
  return self->descending ? -key : key;
}

/* GTK 4.8 does not tell which column the view is sorted by, so a comparison finds out. */
static int
note_column (gconstpointer a, gconstpointer b, gpointer column)
{
  ((Column *) column)->table->sorted_by = column;
  return GTK_ORDERING_SMALLER;
}

static gboolean
grow (gpointer data)
{
  PlumbSweepTable *self = data;

  self->growing
      = plumb_row_count_approach (self->positions, self->sorted->len) ? 0 : g_idle_add (grow, self);
  return G_SOURCE_REMOVE;
}

/* The cells stay, and take other text. */
static void
refill (PlumbSweepTable *self)
{
  self->sorted_by = NULL;
  self->descending
      = gtk_sorter_compare (gtk_column_view_get_sorter (self->view), self, self->positions)
        == GTK_ORDERING_LARGER;
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
  g_array_append_vals (g_array_set_size (self->sorted, 0), self->order->data, self->order->len);
  if (self->sorted_by != NULL)
    plumb_rows_sort (self->rows, self->sorted, sort_key, self);
  g_clear_handle_id (&self->growing, g_source_remove);
  grow (self);
  g_hash_table_foreach (self->cells, fill_cell, self);
}

static void
on_sorted (PlumbSweepTable *self)
{
  refill (self);
  plumb_columns_return_to_top (self->view);
}

static void
add_column (PlumbSweepTable *self, size_t index, const char *title)
{
  Column *own = &self->columns[index];
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (note_column, own, NULL));

  *own = (Column){ self, index };
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), own);
  plumb_connect (factory, "unbind", unbind_cell, self);

  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);

  g_object_set (column, "sorter", sorter, "expand", TRUE, NULL);
  gtk_column_view_append_column (self->view, column);
}

static void
on_selected (PlumbSweepTable *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (get_row (self, position) != NULL)
    g_signal_emit (self, selected_signal, 0, get_row (self, position));
}

static void
on_activated (PlumbSweepTable *self, guint position)
{
  if (get_row (self, position) != NULL)
    g_signal_emit (self, activated_signal, 0, get_row (self, position));
}

static void
plumb_sweep_table_dispose (GObject *object)
{
  PlumbSweepTable *self = PLUMB_SWEEP_TABLE (object);

  /* A view that is being destroyed changes its sorter. */
  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (gtk_column_view_get_sorter (self->view), self);
  g_clear_handle_id (&self->growing, g_source_remove);
  G_OBJECT_CLASS (plumb_sweep_table_parent_class)->dispose (object);
}

static void
plumb_sweep_table_finalize (GObject *object)
{
  PlumbSweepTable *self = PLUMB_SWEEP_TABLE (object);

  g_clear_pointer (&self->rows, g_array_unref);
  g_array_unref (self->order);
  g_array_unref (self->sorted);
  g_hash_table_unref (self->cells);
  G_OBJECT_CLASS (plumb_sweep_table_parent_class)->finalize (object);
}

static void
plumb_sweep_table_class_init (PlumbSweepTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_sweep_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_sweep_table_finalize;
  g_type_ensure (PLUMB_TYPE_ROW_COUNT);
  plumb_set_template (klass, "plumb-sweep-table");
  plumb_bind_child (klass, PlumbSweepTable, view);
  plumb_bind_child (klass, PlumbSweepTable, selection);
  plumb_bind_child (klass, PlumbSweepTable, positions);
  plumb_bind_callback (klass, on_selected);
  plumb_bind_callback (klass, on_activated);
  selected_signal = plumb_signal_new (klass, "selected", G_TYPE_POINTER);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_POINTER);
}

static void
plumb_sweep_table_init (PlumbSweepTable *self)
{
  self->order = g_array_new (FALSE, FALSE, sizeof (guint));
  self->sorted = g_array_new (FALSE, FALSE, sizeof (guint));
  self->cells = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_columns_take_keys (self->view);
  plumb_connect (gtk_column_view_get_sorter (self->view), "changed", on_sorted, self);
}

void
plumb_sweep_table_reset (PlumbSweepTable *self, const PlumbSweep *sweep)
{
  static const PlumbMeasure order[]
      = { PLUMB_MEASURE_VERDICT,    PLUMB_MEASURE_DIFFICULTY, PLUMB_MEASURE_COINS,
          PLUMB_MEASURE_TIME,       PLUMB_MEASURE_SLACK,      PLUMB_MEASURE_BRANCHING,
          PLUMB_MEASURE_FINISH_RATE };
  GListModel *columns = gtk_column_view_get_columns (self->view);
  size_t n_measures = plumb_sweep_count_measures (sweep);

  g_array_set_size (self->order, 0);
  refill (self);
  gtk_column_view_sort_by_column (self->view, NULL, GTK_SORT_ASCENDING);
  while (g_list_model_get_n_items (columns) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

      gtk_column_view_remove_column (self->view, column);
    }

  self->sweep = *sweep;
  add_column (self, PLUMB_MEASURE_SEED, _ ("Seed"));
  for (size_t i = 0; i < sweep->n_varied; i++)
    add_column (self, n_measures + i, _ (sweep->varied[i].param->label));
  for (size_t i = 0; i < G_N_ELEMENTS (order); i++)
    if (order[i] < n_measures)
      add_column (self, order[i], plumb_measure_name (sweep->recipe->game, order[i]));
}

void
plumb_sweep_table_set_rows (PlumbSweepTable *self, GArray *rows, GArray *order)
{
  g_clear_pointer (&self->rows, g_array_unref);
  g_array_unref (self->order);
  self->rows = g_array_ref (rows);
  self->order = g_array_ref (order);
  refill (self);
}
