#include "plumb-batch-table.h"

#include "plumb-columns.h"
#include "plumb-row-count.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

/* GTK makes widgets for some 200 rows, in view or not, which takes too long for one frame. */
#define ROWS_PER_FRAME 24
#define COSTLY_ROWS 216

#define PLUMB_TYPE_BATCH_ROW (plumb_batch_row_get_type ())
G_DECLARE_FINAL_TYPE (PlumbBatchRow, plumb_batch_row, PLUMB, BATCH_ROW, GObject)

/* A list model holds only objects. */
struct _PlumbBatchRow
{
  GObject parent_instance;

  PlumbBatch *batch;
  const PlumbBatchEntry *entry;
  /* The end of the entry's path. */
  const char *file;
};

typedef enum
{
  COLUMN_FILE,
  COLUMN_CHECK,
  COLUMN_ENDING,
  COLUMN_PLACE,
  COLUMN_FAILING_FRAME,
  COLUMN_TIME,
  COLUMN_SCORE,
  N_COLUMNS
} Column;

/* The worst comes first. */
typedef enum
{
  CHECK_UNPLAYABLE,
  CHECK_NO_LONGER_WINS,
  CHECK_DIFFERS,
  CHECK_STILL_WINS,
  CHECK_AS_RECORDED,
} Check;

static const struct
{
  const char *label;
  const char *style;
} checks[] = {
  [CHECK_UNPLAYABLE] = { N_ ("Cannot play"), "error" },
  [CHECK_NO_LONGER_WINS] = { N_ ("No longer wins"), "error" },
  [CHECK_DIFFERS] = { N_ ("Differs"), "warning" },
  [CHECK_STILL_WINS] = { N_ ("Still wins"), "success" },
  [CHECK_AS_RECORDED] = { N_ ("As recorded"), "dim-label" },
};

static const struct
{
  const char *title;
  int width;
} columns[N_COLUMNS] = {
  [COLUMN_FILE] = { N_ ("File"), 130 },
  [COLUMN_CHECK] = { N_ ("Check"), 116 },
  [COLUMN_ENDING] = { N_ ("Ending"), 160 },
  [COLUMN_PLACE] = { N_ ("Near"), 100 },
  [COLUMN_FAILING_FRAME] = { N_ ("Fails at"), 72 },
  [COLUMN_TIME] = { N_ ("Time"), 68 },
  [COLUMN_SCORE] = { N_ ("Score"), 64 },
};

/* The cells of a column that have widgets. */
typedef struct
{
  PlumbBatchTable *table;
  Column column;
  GHashTable *items;
} Cells;

/* The view holds only positions in `sorted`, so that new results reuse its widgets. */
struct _PlumbBatchTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkSingleSelection *selection;
  PlumbRowCount *positions;

  GtkSortListModel *sorted;
  Cells cells[N_COLUMNS];
  PlumbBatchRow *chosen;
  gboolean updating;
  guint tick;
};

static guint chosen_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbBatchRow, plumb_batch_row, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (PlumbBatchTable, plumb_batch_table, ADW_TYPE_BIN)

static void
plumb_batch_row_finalize (GObject *object)
{
  plumb_batch_unref (PLUMB_BATCH_ROW (object)->batch);
  G_OBJECT_CLASS (plumb_batch_row_parent_class)->finalize (object);
}

static void
plumb_batch_row_class_init (PlumbBatchRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_batch_row_finalize;
}

static void
plumb_batch_row_init (PlumbBatchRow *self)
{
}

static Check
check_of (const PlumbBatchRow *row)
{
  const PlumbBatchEntry *entry = row->entry;

  if (entry->error != NULL)
    return CHECK_UNPLAYABLE;
  if (row->batch->level != NULL && entry->recorded == PLUMB_WON)
    return entry->verification.end.outcome == PLUMB_WON ? CHECK_STILL_WINS : CHECK_NO_LONGER_WINS;
  return entry->mismatch != NULL ? CHECK_DIFFERS : CHECK_AS_RECORDED;
}

/* What a column is sorted by; INT64_MAX for an empty cell. */
static int64_t
value_of (const PlumbBatchRow *row, Column column)
{
  const PlumbBatchEntry *entry = row->entry;
  const PlumbState *end = &entry->verification.end;

  if (column == COLUMN_FILE)
    return entry - row->batch->entries.data;
  if (column == COLUMN_CHECK)
    return check_of (row);
  if (entry->error != NULL)
    return INT64_MAX;

  int64_t failing_frame = plumb_batch_failing_frame (row->batch, entry);

  switch (column)
    {
    case COLUMN_ENDING:
      return end->outcome == PLUMB_DEAD ? end->cause : (int64_t) UINT32_MAX + 1 + end->outcome;
    case COLUMN_PLACE:
      return end->outcome == PLUMB_WON || entry->place == NULL
                 ? INT64_MAX
                 : plumb_state_position (entry->game, end);
    case COLUMN_FAILING_FRAME:
      return failing_frame >= 0 ? failing_frame : INT64_MAX;
    case COLUMN_TIME:
      return end->frame;
    default:
      return end->fields[entry->game->coins_field];
    }
}

static char *
text_of (const PlumbBatchRow *row, Column column)
{
  const PlumbBatchEntry *entry = row->entry;
  int64_t value = value_of (row, column);

  if (column == COLUMN_FILE)
    return g_filename_display_name (row->file);
  if (value == INT64_MAX)
    return g_strdup ("");

  switch (column)
    {
    case COLUMN_CHECK:
      return g_strdup (_ (checks[value].label));
    case COLUMN_ENDING:
      return g_strdup (plumb_words_ending (entry->game, &entry->verification.end));
    case COLUMN_PLACE:
      return g_strdup (entry->place);
    case COLUMN_TIME:
      return plumb_words_duration (entry->frame_rate, value);
    default:
      return g_strdup (plumb_number (value, 0).text);
    }
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  const Cells *cells = data;

  return plumb_compare (value_of (a, cells->column), value_of (b, cells->column));
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
  const Cells *cells = data;
  g_autoptr (PlumbBatchRow) row = g_list_model_get_item (G_LIST_MODEL (cells->table->sorted),
                                                         gtk_list_item_get_position (item));

  if (row == NULL)
    return;

  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *text = text_of (row, cells->column);

  gtk_inscription_set_text (GTK_INSCRIPTION (label), text);
  if (cells->column == COLUMN_CHECK)
    gtk_widget_set_css_classes (label, (const char *[]){ checks[check_of (row)].style, NULL });
}

static void
bind_again (gpointer item, gpointer same, gpointer cells)
{
  bind_cell (NULL, item, cells);
}

static void
on_bound (GtkListItemFactory *factory, GtkListItem *item, GHashTable *items)
{
  g_hash_table_add (items, item);
}

static void
on_unbound (GtkListItemFactory *factory, GtkListItem *item, GHashTable *items)
{
  g_hash_table_remove (items, item);
}

/* The view may unbind its cells after the table has gone. */
static void
release_items (gpointer items, GClosure *closure)
{
  g_hash_table_unref (items);
}

static GtkColumnViewColumn *
add_column (PlumbBatchTable *self, Column column)
{
  Cells *cells = &self->cells[column];

  *cells = (Cells){ self, column, g_hash_table_new (NULL, NULL) };

  GtkColumnViewColumn *added = plumb_columns_add (
      self->view, &(PlumbColumn){ .title = _ (columns[column].title),
                                  .width = columns[column].width,
                                  .expands = column == COLUMN_FILE || column == COLUMN_ENDING,
                                  .is_file = column == COLUMN_FILE,
                                  .to_the_right = column >= COLUMN_FAILING_FRAME,
                                  .bind = bind_cell,
                                  .compare = compare_rows,
                                  .data = cells });
  GtkListItemFactory *factory = gtk_column_view_column_get_factory (added);

  g_signal_connect (factory, "bind", G_CALLBACK (on_bound), cells->items);
  g_signal_connect_data (factory, "unbind", G_CALLBACK (on_unbound),
                         g_hash_table_ref (cells->items), release_items, 0);
  return added;
}

static guint
find_chosen (PlumbBatchTable *self)
{
  guint count
      = self->chosen != NULL ? g_list_model_get_n_items (G_LIST_MODEL (self->positions)) : 0;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (PlumbBatchRow) row = g_list_model_get_item (G_LIST_MODEL (self->sorted), i);

      if (row == self->chosen)
        return i;
    }
  return GTK_INVALID_LIST_POSITION;
}

/* Gives the view as many more rows as one frame can take, and says whether it has them all. */
static gboolean
resize (PlumbBatchTable *self)
{
  guint wanted = g_list_model_get_n_items (G_LIST_MODEL (self->sorted));
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->positions));

  shown = shown < COSTLY_ROWS ? MIN (shown + ROWS_PER_FRAME, wanted) : wanted;
  self->updating = TRUE;
  plumb_row_count_set (self->positions, shown);
  gtk_single_selection_set_selected (self->selection, find_chosen (self));
  self->updating = FALSE;
  return shown == wanted;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PlumbBatchTable *self = PLUMB_BATCH_TABLE (widget);

  if (!resize (self))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
on_rows_changed (PlumbBatchTable *self)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    g_hash_table_foreach (self->cells[column].items, bind_again, &self->cells[column]);
  if (!resize (self) && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_selected (PlumbBatchTable *self)
{
  if (self->updating)
    return;

  g_clear_object (&self->chosen);
  self->chosen = g_list_model_get_item (G_LIST_MODEL (self->sorted),
                                        gtk_single_selection_get_selected (self->selection));
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_activate (PlumbBatchTable *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, activated_signal, 0);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  GtkWidget *view = GTK_WIDGET (PLUMB_BATCH_TABLE (widget)->view);

  return (gtk_widget_get_state_flags (view) & GTK_STATE_FLAG_FOCUS_WITHIN)
         || gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
plumb_batch_table_finalize (GObject *object)
{
  PlumbBatchTable *self = PLUMB_BATCH_TABLE (object);

  g_object_unref (self->sorted);
  g_clear_object (&self->chosen);
  for (Column column = 0; column < N_COLUMNS; column++)
    g_hash_table_unref (self->cells[column].items);
  G_OBJECT_CLASS (plumb_batch_table_parent_class)->finalize (object);
}

static void
plumb_batch_table_class_init (PlumbBatchTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_batch_table_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  g_type_ensure (PLUMB_TYPE_ROW_COUNT);
  plumb_set_template (klass, "plumb-batch-table");
  plumb_bind_child (klass, PlumbBatchTable, view);
  plumb_bind_child (klass, PlumbBatchTable, selection);
  plumb_bind_child (klass, PlumbBatchTable, positions);
  plumb_bind_callback (klass, on_activate);
  chosen_signal = plumb_signal_new (klass, "chosen", G_TYPE_NONE);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_NONE);
}

static void
plumb_batch_table_init (PlumbBatchTable *self)
{
  self->sorted = gtk_sort_list_model_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      GtkColumnViewColumn *added = add_column (self, column);

      if (column == COLUMN_CHECK)
        gtk_column_view_sort_by_column (self->view, added, GTK_SORT_ASCENDING);
    }
  plumb_columns_sort (self->view, self->sorted);
  plumb_connect (gtk_column_view_get_sorter (self->view), "changed", plumb_columns_return_to_top,
                 self->view);
  plumb_connect (self->sorted, "items-changed", on_rows_changed, self);
  plumb_connect (self->selection, "notify::selected", on_selected, self);
}

void
plumb_batch_table_show (PlumbBatchTable *self, PlumbBatch *batch, const char *folder)
{
  g_autoptr (PlumbBatchRow) before = g_steal_pointer (&self->chosen);
  g_autoptr (GListStore) store = g_list_store_new (PLUMB_TYPE_BATCH_ROW);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);

  for (size_t i = 0; batch != NULL && i < batch->entries.len; i++)
    {
      PlumbBatchRow *row = g_object_new (PLUMB_TYPE_BATCH_ROW, NULL);
      const char *path = batch->entries.data[i].path;
      const char *below = g_str_has_prefix (path, folder) ? path + strlen (folder) : path;

      row->batch = plumb_batch_ref (batch);
      row->entry = &batch->entries.data[i];
      row->file = below + strspn (below, G_DIR_SEPARATOR_S);
      g_ptr_array_add (rows, row);
      if (before != NULL && g_str_equal (before->entry->path, path))
        g_set_object (&self->chosen, row);
    }
  g_list_store_splice (store, 0, 0, rows->pdata, rows->len);
  gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (store));
  if (before != NULL)
    g_signal_emit (self, chosen_signal, 0);
}

const PlumbBatchEntry *
plumb_batch_table_get_chosen (PlumbBatchTable *self)
{
  return self->chosen != NULL ? self->chosen->entry : NULL;
}
