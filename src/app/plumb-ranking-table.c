#include "plumb-ranking-table.h"

#include "plumb-row-feed.h"
#include "plumb-ui.h"

#define PLUMB_TYPE_RANKED_ROW (plumb_ranked_row_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRankedRow, plumb_ranked_row, PLUMB, RANKED_ROW, GObject)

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

typedef enum
{
  LIST_ALL,
  LIST_PROBLEMS,
  N_LISTS
} List;

/* Each list has a view, since hiding a long view's columns takes too long. */
struct _PlumbRankingTable
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkColumnView *views[N_LISTS];
  PlumbRowFeed *feeds[N_LISTS];
  List shown;
};

typedef struct
{
  size_t index;
  /* 0 after the last. */
  int width;
} Column;

/* A level that cannot be finished has few measures, so its reason takes their room. */
static const Column *const columns[N_LISTS] = {
  [LIST_ALL] = (const Column[]){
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
    { 0 },
  },
  [LIST_PROBLEMS] = (const Column[]){ { COLUMN_RANK, 56 }, { COLUMN_FILE, 200 }, { PLUMB_MEASURE_VERDICT, 96 }, { COLUMN_REASON, 600 }, { 0 } },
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
show_cell (GtkInscription *label, gpointer row, gpointer data)
{
  const PlumbRanked *level = PLUMB_RANKED_ROW (row)->level;
  size_t column = GPOINTER_TO_SIZE (data);
  g_autofree char *text = column == COLUMN_FILE     ? g_strdup (level->name)
                          : column == COLUMN_REASON ? plumb_ranked_describe_trouble (level)
                          : column < COLUMN_RANK    ? plumb_ranked_describe (level, column)
                          : level->error == NULL    ? g_strdup_printf ("%u", level->rank)
                                                    : NULL;

  gtk_inscription_set_text (label, text);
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
on_activated (PlumbRankingTable *self)
{
  g_signal_emit (self, activated_signal, 0);
}

static void
plumb_ranking_table_class_init (PlumbRankingTableClass *klass)
{
  static const char *const views[N_LISTS] = { "view", "problems_view" };

  plumb_set_template (klass, "plumb-ranking-table");
  plumb_bind_child (klass, PlumbRankingTable, stack);
  plumb_bind_children (klass, PlumbRankingTable, views, views);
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

static void
plumb_ranking_table_init (PlumbRankingTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (List list = 0; list < N_LISTS; list++)
    {
      PlumbRowFeed *feed = self->feeds[list] = plumb_row_feed_new (self->views[list], show_cell);

      plumb_connect (feed, "chosen", on_chosen, self);
      plumb_connect (feed, "activated", on_activated, self);
      for (const Column *column = columns[list]; column->width > 0; column++)
        plumb_row_feed_add_column (
            feed, &(PlumbColumn){ .title = get_title (column->index),
                                  .width = column->width,
                                  .expands = column->index
                                             == (list == LIST_ALL ? COLUMN_FILE : COLUMN_REASON),
                                  .is_file = column->index == COLUMN_FILE,
                                  .compare = compare_rows,
                                  .data = GSIZE_TO_POINTER (column->index) });
    }
}

void
plumb_ranking_table_show (PlumbRankingTable *self, PlumbRanking *ranking)
{
  g_autoptr (GListStore) all = g_list_store_new (PLUMB_TYPE_RANKED_ROW);
  g_autoptr (GListStore) problems = g_list_store_new (PLUMB_TYPE_RANKED_ROW);

  for (size_t i = 0; i < ranking->levels.len; i++)
    {
      g_autoptr (PlumbRankedRow) row = g_object_new (PLUMB_TYPE_RANKED_ROW, NULL);

      row->ranking = plumb_ranking_ref (ranking);
      row->level = &ranking->levels.data[i];
      g_list_store_append (all, row);
      if (i >= ranking->verdicts[PLUMB_COMPLETE])
        g_list_store_append (problems, row);
    }
  plumb_row_feed_set_rows (self->feeds[LIST_ALL], G_LIST_MODEL (all), NULL);
  plumb_row_feed_set_rows (self->feeds[LIST_PROBLEMS], G_LIST_MODEL (problems), NULL);
}

void
plumb_ranking_table_set_only_problems (PlumbRankingTable *self, gboolean only_problems)
{
  self->shown = only_problems ? LIST_PROBLEMS : LIST_ALL;
  gtk_stack_set_visible_child (self->stack,
                               gtk_widget_get_parent (GTK_WIDGET (self->views[self->shown])));
  on_chosen (self);
}

void
plumb_ranking_table_choose_first (PlumbRankingTable *self)
{
  plumb_row_feed_choose_first (self->feeds[self->shown]);
}

const PlumbRanked *
plumb_ranking_table_get_chosen (PlumbRankingTable *self)
{
  PlumbRankedRow *row = plumb_row_feed_get_chosen (self->feeds[self->shown]);

  return row != NULL ? row->level : NULL;
}
