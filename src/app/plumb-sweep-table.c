#include "plumb-sweep-table.h"

#include "plumb-columns.h"
#include "plumb-survey-plots.h"
#include "plumb-ui.h"

#define PLUMB_TYPE_SWEEP_ITEM (plumb_sweep_item_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSweepItem, plumb_sweep_item, PLUMB, SWEEP_ITEM, GObject)

struct _PlumbSweepItem
{
  GObject parent_instance;

  PlumbSweepRow row;
};

typedef struct
{
  const PlumbSweep *sweep;
  size_t index;
} Column;

struct _PlumbSweepTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkSingleSelection *selection;
  GtkSortListModel *sorted;

  /* Its recipe is not followed. */
  PlumbSweep sweep;
  Column columns[PLUMB_N_MEASURES + PLUMB_SWEEP_MAX_VARIED];
};

static guint selected_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbSweepItem, plumb_sweep_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (PlumbSweepTable, plumb_sweep_table, ADW_TYPE_BIN)

static void
plumb_sweep_item_class_init (PlumbSweepItemClass *klass)
{
}

static void
plumb_sweep_item_init (PlumbSweepItem *self)
{
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *cell)
{
  gtk_list_item_set_child (cell,
                           g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.0, "min-chars", 5,
                                         "css-classes", (const char *[]){ "numeric", NULL }, NULL));
}

static void
fill_cell (GtkListItemFactory *factory, GtkListItem *cell, const Column *column)
{
  const PlumbSweepRow *row = &PLUMB_SWEEP_ITEM (gtk_list_item_get_item (cell))->row;
  GtkWidget *label = gtk_list_item_get_child (cell);
  g_autoptr (GString) text = g_string_new (NULL);

  if (column->index == PLUMB_MEASURE_VERDICT)
    {
      g_string_append (text, _ (plumb_verdicts[row->values[column->index]].label));
      plumb_set_css_class (label, "error", row->values[column->index] == PLUMB_BROKEN);
    }
  else if (column->index >= PLUMB_MEASURE_DIFFICULTY
           && column->index < plumb_sweep_count_measures (column->sweep)
           && row->values[column->index] != PLUMB_NO_MEASURE)
    g_string_printf (text, column->index == PLUMB_MEASURE_DIFFICULTY ? "%.2f%%" : "%.0f%%",
                     100 * plumb_sweep_row_value (row, (PlumbMeasure) column->index));
  else
    plumb_sweep_append_cell (text, column->sweep, row, column->index);
  gtk_inscription_set_text (GTK_INSCRIPTION (label), text->str);
  if (column->index <= PLUMB_MEASURE_VERDICT)
    gtk_inscription_set_min_chars (GTK_INSCRIPTION (label), MAX ((guint) text->len + 1, 5));
}

static int64_t
sort_key (const Column *column, gconstpointer item)
{
  const PlumbSweepRow *row = &((const PlumbSweepItem *) item)->row;
  size_t n_measures = plumb_sweep_count_measures (column->sweep);

  if (column->index == PLUMB_MEASURE_SEED)
    return (int64_t) ((uint64_t) row->values[PLUMB_MEASURE_SEED] - column->sweep->first_seed);
  if (column->index < n_measures)
    return row->values[column->index];
  return plumb_sweep_varied_value (column->sweep, column->index - n_measures, row->cell);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer column)
{
  return plumb_compare (sort_key (column, a), sort_key (column, b));
}

static void
add_column (PlumbSweepTable *self, size_t index, const char *title)
{
  Column *own = &self->columns[index];
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (compare_items, own, NULL));

  *own = (Column){ &self->sweep, index };
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (fill_cell), own);

  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);

  g_object_set (column, "sorter", sorter, "expand", TRUE, NULL);
  gtk_column_view_append_column (self->view, column);
}

static void
on_selected (PlumbSweepTable *self)
{
  PlumbSweepItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (item != NULL)
    g_signal_emit (self, selected_signal, 0, &item->row);
}

static void
on_activated (PlumbSweepTable *self, guint position)
{
  g_autoptr (PlumbSweepItem) item = g_list_model_get_item (G_LIST_MODEL (self->sorted), position);

  g_signal_emit (self, activated_signal, 0, &item->row);
}

static void
plumb_sweep_table_class_init (PlumbSweepTableClass *klass)
{
  plumb_set_template (klass, "plumb-sweep-table");
  plumb_bind_child (klass, PlumbSweepTable, view);
  plumb_bind_child (klass, PlumbSweepTable, selection);
  plumb_bind_child (klass, PlumbSweepTable, sorted);
  plumb_bind_callback (klass, on_selected);
  plumb_bind_callback (klass, on_activated);
  selected_signal = plumb_signal_new (klass, "selected", G_TYPE_POINTER);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_POINTER);
}

static void
plumb_sweep_table_init (PlumbSweepTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_sort_list_model_set_sorter (self->sorted, gtk_column_view_get_sorter (self->view));
  plumb_connect (gtk_column_view_get_sorter (self->view), "changed", plumb_columns_return_to_top,
                 self->view);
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

  gtk_sort_list_model_set_model (self->sorted, NULL);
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
plumb_sweep_table_set_rows (PlumbSweepTable *self, const GArray *rows)
{
  g_autoptr (GListStore) store = g_list_store_new (PLUMB_TYPE_SWEEP_ITEM);
  g_autoptr (GPtrArray) items = g_ptr_array_new_full (rows->len, g_object_unref);

  for (guint i = 0; i < rows->len; i++)
    {
      PlumbSweepItem *item = g_object_new (PLUMB_TYPE_SWEEP_ITEM, NULL);

      item->row = g_array_index (rows, PlumbSweepRow, i);
      g_ptr_array_add (items, item);
    }
  g_list_store_splice (store, 0, 0, items->pdata, items->len);
  gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (store));
}
