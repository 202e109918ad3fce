#include "plumb-batch-table.h"

#include "plumb-row-feed.h"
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

struct _PlumbBatchTable
{
  AdwBin parent_instance;

  GtkColumnView *view;
  PlumbRowFeed *feed;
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
compare_rows (gconstpointer a, gconstpointer b, gpointer column)
{
  return plumb_compare (value_of (a, GPOINTER_TO_UINT (column)),
                        value_of (b, GPOINTER_TO_UINT (column)));
}

static void
show_cell (GtkInscription *cell, gpointer row, gpointer column)
{
  g_autofree char *text = text_of (row, GPOINTER_TO_UINT (column));

  gtk_inscription_set_text (cell, text);
  if (GPOINTER_TO_UINT (column) == COLUMN_CHECK)
    gtk_widget_set_css_classes (GTK_WIDGET (cell),
                                (const char *[]){ checks[check_of (row)].style, NULL });
}

static GtkColumnViewColumn *
add_column (PlumbBatchTable *self, Column column)
{
  return plumb_row_feed_add_column (
      self->feed, &(PlumbColumn){ .title = _ (columns[column].title),
                                  .width = columns[column].width,
                                  .expands = column == COLUMN_FILE || column == COLUMN_ENDING,
                                  .is_file = column == COLUMN_FILE,
                                  .to_the_right = column >= COLUMN_FAILING_FRAME,
                                  .compare = compare_rows,
                                  .data = GUINT_TO_POINTER (column) });
}

static void
on_chosen (PlumbBatchTable *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_activated (PlumbBatchTable *self)
{
  g_signal_emit (self, activated_signal, 0);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  GtkWidget *view = GTK_WIDGET (PLUMB_BATCH_TABLE (widget)->view);

  return plumb_holds_focus (view) || gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
plumb_batch_table_class_init (PlumbBatchTableClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  plumb_set_template (klass, "plumb-batch-table");
  plumb_bind_child (klass, PlumbBatchTable, view);
  chosen_signal = plumb_signal_new (klass, "chosen", G_TYPE_NONE);
  activated_signal = plumb_signal_new (klass, "activated", G_TYPE_NONE);
}

static void
plumb_batch_table_init (PlumbBatchTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->feed = plumb_row_feed_new (self->view, show_cell);
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      GtkColumnViewColumn *added = add_column (self, column);

      if (column == COLUMN_CHECK)
        gtk_column_view_sort_by_column (self->view, added, GTK_SORT_ASCENDING);
    }
  plumb_connect (self->feed, "chosen", on_chosen, self);
  plumb_connect (self->feed, "activated", on_activated, self);
}

void
plumb_batch_table_show (PlumbBatchTable *self, PlumbBatch *batch, const char *folder)
{
  const PlumbBatchRow *before = plumb_row_feed_get_chosen (self->feed);
  PlumbBatchRow *chosen = NULL;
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
        chosen = row;
    }
  g_list_store_splice (store, 0, 0, rows->pdata, rows->len);
  plumb_row_feed_set_rows (self->feed, G_LIST_MODEL (store), chosen);
}

const PlumbBatchEntry *
plumb_batch_table_get_chosen (PlumbBatchTable *self)
{
  const PlumbBatchRow *row = plumb_row_feed_get_chosen (self->feed);

  return row != NULL ? row->entry : NULL;
}
