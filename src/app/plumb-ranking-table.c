#include "plumb-ranking-table.h"

#include "plumb-columns.h"
#include "plumb-ui.h"

#define PLUMB_TYPE_RANKED_ROW (plumb_ranked_row_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRankedRow, plumb_ranked_row, PLUMB, RANKED_ROW, GObject)

/* GTK makes widgets for some 200 rows, in view or not, which is too much for one frame. */
#define FIRST_ROWS 40
#define ROWS_A_FRAME 20
#define ROWS_WITH_WIDGETS 220

/* The columns that are no measures. */
#define COLUMN_RANK PLUMB_N_RANKED_MEASURES
#define COLUMN_FILE (COLUMN_RANK + 1)
#define COLUMN_REASON (COLUMN_RANK + 2)

struct _PlumbRankedRow
{
  GObject parent_instance;

  PlumbRanking *ranking;
  const PlumbRanked *level;
  /* Puts level-2 before level-10. NULL until the files are sorted. */
  char *name_key;
};

struct _PlumbRankingTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkFilterListModel *filtered;
  GtkSortListModel *sorted;
  GtkSliceListModel *shown;
  GtkSingleSelection *selection;
  guint feeding;
};

static const struct
{
  size_t index;
  int width;
} columns[] = {
  { COLUMN_RANK, 56 },
  { COLUMN_FILE, 150 },
  { PLUMB_MEASURE_VERDICT, 96 },
  { PLUMB_MEASURE_DIFFICULTY, 84 },
  { PLUMB_MEASURE_FINISH_RATE, 92 },
  { PLUMB_RANKED_HARDEST, 88 },
  { PLUMB_MEASURE_COINS, 64 },
  { PLUMB_MEASURE_TIME, 72 },
  { PLUMB_MEASURE_SLACK, 60 },
  { PLUMB_RANKED_TIGHT, 60 },
  { PLUMB_RANKED_BREAKS, 68 },
  { COLUMN_REASON, 600 },
};

static guint chosen_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbRankedRow, plumb_ranked_row, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (PlumbRankingTable, plumb_ranking_table, ADW_TYPE_BIN)

static void
plumb_ranked_row_finalize (GObject *object)
{
  plumb_ranking_unref (PLUMB_RANKED_ROW (object)->ranking);
  g_free (PLUMB_RANKED_ROW (object)->name_key);
  G_OBJECT_CLASS (plumb_ranked_row_parent_class)->finalize (object);
}

static void
plumb_ranked_row_class_init (PlumbRankedRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_ranked_row_finalize;
}

static void
plumb_ranked_row_init (PlumbRankedRow *self)
{
}

static const char *
get_name_key (PlumbRankedRow *row)
{
  if (row->name_key == NULL)
    row->name_key = g_utf8_collate_key_for_filename (row->level->name, -1);
  return row->name_key;
}

static gboolean
has_problem (gpointer row, gpointer unused)
{
  const PlumbRanked *level = PLUMB_RANKED_ROW (row)->level;

  return level->error != NULL || level->values[PLUMB_MEASURE_VERDICT] != PLUMB_COMPLETE;
}

static int
compare_rows (gconstpointer first, gconstpointer second, gpointer data)
{
  const PlumbRanked *a = ((const PlumbRankedRow *) first)->level;
  const PlumbRanked *b = ((const PlumbRankedRow *) second)->level;
  size_t column = GPOINTER_TO_SIZE (data);

  if (column == COLUMN_FILE)
    return plumb_compare (
        strcmp (get_name_key ((gpointer) first), get_name_key ((gpointer) second)), 0);
  /* The worst verdict comes first, so that one click finds what is wrong. */
  if (column >= COLUMN_RANK || column == PLUMB_MEASURE_VERDICT)
    return plumb_compare (column == COLUMN_RANK ? a - b : b - a, 0);
  return plumb_compare (a->error != NULL ? PLUMB_NO_MEASURE : a->values[column],
                        b->error != NULL ? PLUMB_NO_MEASURE : b->values[column]);
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
  const PlumbRanked *level = PLUMB_RANKED_ROW (gtk_list_item_get_item (item))->level;
  GtkWidget *label = gtk_list_item_get_child (item);
  size_t column = GPOINTER_TO_SIZE (data);
  g_autofree char *text = column == COLUMN_FILE     ? g_strdup (level->name)
                          : column == COLUMN_REASON ? plumb_ranked_describe_trouble (level)
                          : column < COLUMN_RANK    ? plumb_ranked_describe (level, column)
                          : level->error == NULL    ? g_strdup_printf ("%u", level->rank)
                                                    : NULL;

  gtk_inscription_set_text (GTK_INSCRIPTION (label), text);
  if (column != PLUMB_MEASURE_VERDICT)
    return;
  plumb_set_css_class (label, "error",
                       level->error != NULL || level->values[column] == PLUMB_BROKEN);
  plumb_set_css_class (label, "warning",
                       level->error == NULL && level->values[column] == PLUMB_UNKNOWN);
}

static void
on_chosen (PlumbRankingTable *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_activated (PlumbRankingTable *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, activated_signal, 0);
}

static void
plumb_ranking_table_class_init (PlumbRankingTableClass *klass)
{
  plumb_set_template (klass, "plumb-ranking-table");
  plumb_bind_child (klass, PlumbRankingTable, view);
  plumb_bind_child (klass, PlumbRankingTable, filtered);
  plumb_bind_child (klass, PlumbRankingTable, sorted);
  plumb_bind_child (klass, PlumbRankingTable, shown);
  plumb_bind_child (klass, PlumbRankingTable, selection);
  plumb_bind_callback (klass, on_chosen);
  plumb_bind_callback (klass, on_activated);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_NONE);
  chosen_signal = plumb_signal_new (klass, "chosen", G_TYPE_NONE);
}

static const char *
get_title (size_t column)
{
  static const char *const titles[] = { N_ ("Rank"), N_ ("File"), N_ ("Where and why") };

  return _ (column >= COLUMN_RANK ? titles[column - COLUMN_RANK]
                                  : plumb_ranked_measure (column)->label);
}

/* A level that cannot be finished has few measures, so its reason takes their room. */
static void
show_columns (PlumbRankingTable *self, gboolean only_problems)
{
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) column
          = g_list_model_get_item (gtk_column_view_get_columns (self->view), i);
      size_t index = columns[i].index;

      if (index != COLUMN_RANK && index != COLUMN_FILE && index != PLUMB_MEASURE_VERDICT)
        gtk_column_view_column_set_visible (column, only_problems == (index == COLUMN_REASON));
    }
}

static void
plumb_ranking_table_init (PlumbRankingTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (size_t i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      size_t index = columns[i].index;
      gboolean is_file = index == COLUMN_FILE;

      plumb_columns_add (self->view, &(PlumbColumn){ .title = get_title (index),
                                                     .width = columns[i].width,
                                                     .expands = is_file || index == COLUMN_REASON,
                                                     .is_file = is_file,
                                                     .bind = bind_cell,
                                                     .compare = compare_rows,
                                                     .data = GSIZE_TO_POINTER (index) });
    }
  show_columns (self, FALSE);
  plumb_columns_sort (self->view, self->sorted);
  plumb_connect (gtk_column_view_get_sorter (self->view), "changed", plumb_columns_return_to_top,
                 self->view);
}

static gboolean
feed_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PlumbRankingTable *self = PLUMB_RANKING_TABLE (widget);
  guint size = gtk_slice_list_model_get_size (self->shown);
  gboolean is_done
      = size >= MIN (g_list_model_get_n_items (G_LIST_MODEL (self->sorted)), ROWS_WITH_WIDGETS);

  gtk_slice_list_model_set_size (self->shown, is_done ? G_MAXINT : size + ROWS_A_FRAME);
  if (is_done)
    self->feeding = 0;
  return !is_done;
}

/* For just before the rows change. */
static void
start_feeding (PlumbRankingTable *self)
{
  gtk_slice_list_model_set_size (self->shown, FIRST_ROWS);
  if (self->feeding == 0)
    self->feeding = gtk_widget_add_tick_callback (GTK_WIDGET (self), feed_rows, NULL, NULL);
}

void
plumb_ranking_table_show (PlumbRankingTable *self, PlumbRanking *ranking)
{
  g_autoptr (GListStore) store = g_list_store_new (PLUMB_TYPE_RANKED_ROW);

  for (size_t i = 0; i < ranking->levels.len; i++)
    {
      g_autoptr (PlumbRankedRow) row = g_object_new (PLUMB_TYPE_RANKED_ROW, NULL);

      row->ranking = plumb_ranking_ref (ranking);
      row->level = &ranking->levels.data[i];
      g_list_store_append (store, row);
    }
  start_feeding (self);
  gtk_filter_list_model_set_model (self->filtered, G_LIST_MODEL (store));
}

void
plumb_ranking_table_set_only_problems (PlumbRankingTable *self, gboolean only_problems)
{
  g_autoptr (GtkFilter) filter
      = only_problems ? GTK_FILTER (gtk_custom_filter_new (has_problem, NULL, NULL)) : NULL;

  if (only_problems == (gtk_filter_list_model_get_filter (self->filtered) != NULL))
    return;
  start_feeding (self);
  gtk_filter_list_model_set_filter (self->filtered, filter);
  show_columns (self, only_problems);
}

void
plumb_ranking_table_choose_first (PlumbRankingTable *self)
{
  gtk_single_selection_set_selected (self->selection, 0);
  plumb_columns_return_to_top (self->view);
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

const PlumbRanked *
plumb_ranking_table_get_chosen (PlumbRankingTable *self)
{
  PlumbRankedRow *row = gtk_single_selection_get_selected_item (self->selection);

  return row != NULL ? row->level : NULL;
}
