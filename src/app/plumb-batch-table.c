#include "plumb-batch-table.h"

#include "plumb-columns.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

#define PLUMB_TYPE_BATCH_ROW (plumb_batch_row_get_type ())
G_DECLARE_FINAL_TYPE (PlumbBatchRow, plumb_batch_row, PLUMB, BATCH_ROW, GObject)

/* A list model holds only objects. */
struct _PlumbBatchRow
{
  GObject parent_instance;

  PlumbBatch *batch;
  const PlumbBatchEntry *entry;
  /* The end of the entry's path, and once sorted by, its key. */
  const char *file;
  char *file_key;
};

struct _PlumbBatchTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkSortListModel *sorted;
  GtkSingleSelection *selection;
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

static guint chosen_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (PlumbBatchRow, plumb_batch_row, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (PlumbBatchTable, plumb_batch_table, ADW_TYPE_BIN)

static void
plumb_batch_row_finalize (GObject *object)
{
  plumb_batch_unref (PLUMB_BATCH_ROW (object)->batch);
  g_free (PLUMB_BATCH_ROW (object)->file_key);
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

static const char *
file_key_of (PlumbBatchRow *row)
{
  if (row->file_key == NULL)
    {
      g_autofree char *name = text_of (row, COLUMN_FILE);

      row->file_key = g_utf8_collate_key_for_filename (name, -1);
    }
  return row->file_key;
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  Column column = GPOINTER_TO_UINT (data);

  if (column == COLUMN_FILE)
    return strcmp (file_key_of ((PlumbBatchRow *) a), file_key_of ((PlumbBatchRow *) b));
  return plumb_compare (value_of (a, column), value_of (b, column));
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
  Column column = GPOINTER_TO_UINT (data);
  const PlumbBatchRow *row = gtk_list_item_get_item (item);
  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *text = text_of (row, column);

  gtk_inscription_set_text (GTK_INSCRIPTION (label), text);
  if (column == COLUMN_CHECK)
    gtk_widget_set_css_classes (label, (const char *[]){ checks[check_of (row)].style, NULL });
}

static GtkColumnViewColumn *
add_column (PlumbBatchTable *self, Column column)
{
  return plumb_columns_add (
      self->view, &(PlumbColumn){ .title = _ (columns[column].title),
                                  .width = columns[column].width,
                                  .expands = column == COLUMN_FILE || column == COLUMN_ENDING,
                                  .is_file = column == COLUMN_FILE,
                                  .to_the_right = column >= COLUMN_FAILING_FRAME,
                                  .bind = bind_cell,
                                  .compare = compare_rows,
                                  .data = GUINT_TO_POINTER (column) });
}

static void
on_selected (PlumbBatchTable *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_activate (PlumbBatchTable *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, activated_signal, 0);
}

static void
plumb_batch_table_class_init (PlumbBatchTableClass *klass)
{
  plumb_set_template (klass, "plumb-batch-table");
  plumb_bind_child (klass, PlumbBatchTable, view);
  plumb_bind_child (klass, PlumbBatchTable, sorted);
  plumb_bind_child (klass, PlumbBatchTable, selection);
  plumb_bind_callback (klass, on_activate);
  chosen_signal = plumb_signal_new (klass, "chosen", G_TYPE_NONE);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_NONE);
}

static void
plumb_batch_table_init (PlumbBatchTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      GtkColumnViewColumn *added = add_column (self, column);

      if (column == COLUMN_CHECK)
        gtk_column_view_sort_by_column (self->view, added, GTK_SORT_ASCENDING);
    }
  plumb_columns_sort (self->view, self->sorted);
  plumb_connect (self->selection, "notify::selected-item", on_selected, self);
}

static void
select_file (PlumbBatchTable *self, const char *path)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->sorted)); i++)
    {
      g_autoptr (PlumbBatchRow) row = g_list_model_get_item (G_LIST_MODEL (self->sorted), i);

      if (g_str_equal (row->entry->path, path))
        gtk_single_selection_set_selected (self->selection, i);
    }
}

void
plumb_batch_table_show (PlumbBatchTable *self, PlumbBatch *batch, const char *folder)
{
  const PlumbBatchEntry *chosen = plumb_batch_table_get_chosen (self);
  g_autofree char *chosen_path = chosen != NULL ? g_strdup (chosen->path) : NULL;
  g_autoptr (GListStore) store = g_list_store_new (PLUMB_TYPE_BATCH_ROW);

  for (size_t i = 0; batch != NULL && i < batch->entries.len; i++)
    {
      g_autoptr (PlumbBatchRow) row = g_object_new (PLUMB_TYPE_BATCH_ROW, NULL);
      const char *path = batch->entries.data[i].path;
      const char *below = g_str_has_prefix (path, folder) ? path + strlen (folder) : path;

      row->batch = plumb_batch_ref (batch);
      row->entry = &batch->entries.data[i];
      row->file = below + strspn (below, G_DIR_SEPARATOR_S);
      g_list_store_append (store, row);
    }
  g_list_store_sort (store, compare_rows, GUINT_TO_POINTER (COLUMN_FILE));
  gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (store));
  if (chosen_path != NULL)
    select_file (self, chosen_path);
}

const PlumbBatchEntry *
plumb_batch_table_get_chosen (PlumbBatchTable *self)
{
  PlumbBatchRow *row = gtk_single_selection_get_selected_item (self->selection);

  return row != NULL ? row->entry : NULL;
}
