#include "plumb-sweep-table.h"

#include "plumb-cell-feed.h"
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

  PlumbCellFeed *feed;
  /* Its recipe is not followed. */
  PlumbSweep sweep;
  Column columns[PLUMB_N_MEASURES + PLUMB_SWEEP_MAX_VARIED];
  GArray *rows;
  /* Indices of rows: as given, and as listed. */
  GArray *order;
  GArray *sorted;
  const Column *sorted_by;
  gboolean descending;
};

static guint selected_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbSweepTable, plumb_sweep_table, ADW_TYPE_BIN)

static const PlumbSweepRow *
get_row (PlumbSweepTable *self, guint position)
{
  return &g_array_index (self->rows, PlumbSweepRow, g_array_index (self->sorted, guint, position));
}

static void
fill_cell (gpointer table, GtkInscription *cell, guint position, guint column)
{
  PlumbSweepTable *self = table;
  size_t index = self->columns[column].index;
  const PlumbSweepRow *row = get_row (self, position);
  g_autoptr (GString) text = g_string_new (NULL);

  if (index == PLUMB_MEASURE_VERDICT)
    g_string_append (text, _ (plumb_verdicts[row->values[index]].label));
  else if (index >= PLUMB_MEASURE_DIFFICULTY && index < plumb_sweep_count_measures (&self->sweep)
           && row->values[index] != PLUMB_NO_MEASURE)
    g_string_printf (text, index == PLUMB_MEASURE_DIFFICULTY ? "%.2f%%" : "%.0f%%",
                     100 * plumb_sweep_row_value (row, (PlumbMeasure) index));
  else
    plumb_sweep_append_cell (text, &self->sweep, row, index);
  gtk_inscription_set_text (cell, text->str);
  plumb_set_css_class (cell, "error",
                       index == PLUMB_MEASURE_VERDICT && row->values[index] == PLUMB_BROKEN);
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

static void
refill (PlumbSweepTable *self)
{
  self->sorted_by = NULL;
  self->descending = gtk_sorter_compare (gtk_column_view_get_sorter (self->view), self, self->feed)
                     == GTK_ORDERING_LARGER;
  g_array_append_vals (g_array_set_size (self->sorted, 0), self->order->data, self->order->len);
  if (self->sorted_by != NULL)
    plumb_rows_sort (self->rows, self->sorted, sort_key, self);
  plumb_cell_feed_show (self->feed, self->sorted->len, GTK_INVALID_LIST_POSITION);
}

static void
set_column (PlumbSweepTable *self, guint column, size_t index, const char *title)
{
  self->columns[column] = (Column){ self, index };
  plumb_cell_feed_set_column (self->feed, column,
                              &(PlumbColumn){ title, .expands = TRUE, .compare = note_column,
                                              .data = &self->columns[column] });
}

static void
on_selected (PlumbSweepTable *self)
{
  guint position = plumb_cell_feed_get_selected (self->feed);

  if (position != GTK_INVALID_LIST_POSITION)
    g_signal_emit (self, selected_signal, 0, get_row (self, position));
}

static void
on_activated (PlumbSweepTable *self)
{
  g_signal_emit (self, activated_signal, 0,
                 get_row (self, plumb_cell_feed_get_selected (self->feed)));
}

static void
plumb_sweep_table_dispose (GObject *object)
{
  PlumbSweepTable *self = PLUMB_SWEEP_TABLE (object);

  /* A view that is being destroyed changes its sorter. */
  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (gtk_column_view_get_sorter (self->view), self);
  G_OBJECT_CLASS (plumb_sweep_table_parent_class)->dispose (object);
}

static void
plumb_sweep_table_finalize (GObject *object)
{
  PlumbSweepTable *self = PLUMB_SWEEP_TABLE (object);

  g_clear_pointer (&self->rows, g_array_unref);
  g_array_unref (self->order);
  g_array_unref (self->sorted);
  G_OBJECT_CLASS (plumb_sweep_table_parent_class)->finalize (object);
}

static void
plumb_sweep_table_class_init (PlumbSweepTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_sweep_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_sweep_table_finalize;
  plumb_set_template (klass, "plumb-sweep-table");
  plumb_bind_child (klass, PlumbSweepTable, view);
  selected_signal = plumb_signal_new (klass, "selected", G_TYPE_POINTER);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_POINTER);
}

static void
plumb_sweep_table_init (PlumbSweepTable *self)
{
  self->order = g_array_new (FALSE, FALSE, sizeof (guint));
  self->sorted = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->feed = plumb_cell_feed_new (self->view, fill_cell, self);
  plumb_connect (self->feed, "selected", on_selected, self);
  plumb_connect (self->feed, "activated", on_activated, self);
  plumb_connect (gtk_column_view_get_sorter (self->view), "changed", refill, self);
}

void
plumb_sweep_table_reset (PlumbSweepTable *self, const PlumbSweep *sweep)
{
  static const PlumbMeasure order[]
      = { PLUMB_MEASURE_VERDICT,    PLUMB_MEASURE_DIFFICULTY, PLUMB_MEASURE_COINS,
          PLUMB_MEASURE_TIME,       PLUMB_MEASURE_SLACK,      PLUMB_MEASURE_BRANCHING,
          PLUMB_MEASURE_FINISH_RATE };
  guint count = 0;
  size_t n_measures = plumb_sweep_count_measures (sweep);

  g_array_set_size (self->order, 0);
  refill (self);
  gtk_column_view_sort_by_column (self->view, NULL, GTK_SORT_ASCENDING);

  self->sweep = *sweep;
  set_column (self, count++, PLUMB_MEASURE_SEED, _ ("Seed"));
  for (size_t i = 0; i < sweep->n_varied; i++)
    set_column (self, count++, n_measures + i, _ (sweep->varied[i].param->label));
  for (size_t i = 0; i < G_N_ELEMENTS (order); i++)
    if (order[i] < n_measures)
      set_column (self, count++, order[i], plumb_measure_name (sweep->recipe->game, order[i]));
  plumb_cell_feed_keep_columns (self->feed, count);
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
