#include "plumb-drafter.h"

#include "plumb-gobject.h"

struct _PlumbDrafter
{
  GObject parent_instance;

  PlumbDocument *document;
  GListModel *recordings;
  guint milliseconds;
  guint timer;
  GSList *superseded;

  gboolean level_changed;
  gboolean was_modified;
  gboolean writing;
  /* The timer ran out during a write. */
  gboolean overdue;
  gboolean failing;

  /* The worker holds the mutex while it uses the draft, which is NULL once closed. */
  GMutex mutex;
  PlumbDraft *draft;
};

typedef struct
{
  gboolean level_changed;
  PlumbDraftLevel level;
  GHashTable *runs;
  guint n_superseded;
} Write;

static guint failed_signal;
static guint live_run_signal;

G_DEFINE_FINAL_TYPE (PlumbDrafter, plumb_drafter, G_TYPE_OBJECT)

static void begin_write (PlumbDrafter *self);

static void
free_write (gpointer data)
{
  Write *write = data;

  plumb_draft_level_clear (&write->level);
  g_hash_table_unref (write->runs);
  g_free (write);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  PlumbDrafter *self = source;
  Write *write = data;
  GError *error = NULL;

  g_mutex_lock (&self->mutex);
  if (self->draft != NULL && write->level_changed)
    plumb_draft_write_level (self->draft, &write->level, &error);
  if (self->draft != NULL)
    plumb_draft_write_runs (self->draft, write->runs, error == NULL ? &error : NULL);
  g_mutex_unlock (&self->mutex);
  plumb_task_return_outcome (task, error);
}

static void
drop_draft (gpointer draft)
{
  plumb_draft_remove (draft);
  plumb_draft_free (draft);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer unused)
{
  PlumbDrafter *self = PLUMB_DRAFTER (source);
  const Write *write = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  self->writing = FALSE;
  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  if (self->draft == NULL)
    return;

  if (self->failing)
    {
      self->level_changed |= write->level_changed;
      plumb_drafter_schedule (self);
    }
  else if (write->n_superseded == g_slist_length (self->superseded))
    g_clear_slist (&self->superseded, drop_draft);

  if (self->overdue)
    begin_write (self);
  if (self->failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
add_script (GHashTable *runs, PlumbScript *script)
{
  g_hash_table_insert (runs, GINT_TO_POINTER (script->serial), script);
}

static GHashTable *
list_runs (PlumbDrafter *self)
{
  GHashTable *runs = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) plumb_script_unref);
  g_autoptr (PlumbRun) live = NULL;

  for (guint i = g_list_model_get_n_items (self->recordings); i-- > 0;)
    {
      g_autoptr (PlumbRecording) recording = g_list_model_get_item (self->recordings, i);

      if (plumb_recording_is_unsaved (recording))
        add_script (runs, plumb_script_ref (plumb_recording_get_script (recording)));
    }

  g_signal_emit (self, live_run_signal, 0, &live);
  if (live != NULL)
    add_script (runs, plumb_script_new (live, NULL));
  return runs;
}

static void
begin_write (PlumbDrafter *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->overdue = self->writing;
  if (self->writing || self->draft == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  Write *write = g_new (Write, 1);

  *write = (Write){ .level_changed = self->level_changed,
                    .runs = list_runs (self),
                    .n_superseded = g_slist_length (self->superseded) };
  if (self->level_changed && plumb_document_is_modified (self->document))
    write->level
        = (PlumbDraftLevel){ plumb_recipe_copy (plumb_document_get_recipe (self->document)),
                             g_strdup (plumb_document_get_path (self->document)),
                             g_strdup (plumb_document_get_etag (self->document)) };
  self->level_changed = FALSE;
  self->writing = TRUE;
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_task_set_task_data (task, write, free_write);
  g_task_run_in_thread (task, write_in_thread);
}

static gboolean
on_timer (gpointer data)
{
  PlumbDrafter *self = data;

  self->timer = 0;
  begin_write (self);
  return G_SOURCE_REMOVE;
}

/* Further changes do not put the timer back, and a flood of pointer events cannot starve it. */
void
plumb_drafter_schedule (PlumbDrafter *self)
{
  if (self->timer == 0 && self->draft != NULL)
    self->timer = g_timeout_add_full (G_PRIORITY_HIGH, self->milliseconds, on_timer, self, NULL);
}

static void
on_document_changed (PlumbDrafter *self)
{
  gboolean was_modified = self->was_modified;

  self->was_modified = plumb_document_is_modified (self->document);
  self->level_changed = TRUE;
  if (self->was_modified)
    plumb_drafter_schedule (self);
  else if (was_modified)
    begin_write (self);
}

static void
on_recording_changed (PlumbDrafter *self, PlumbRecording *recording)
{
  if (plumb_recording_is_unsaved (recording))
    plumb_drafter_schedule (self);
  else
    begin_write (self);
}

static void
on_recordings_changed (PlumbDrafter *self, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (PlumbRecording) recording = g_list_model_get_item (self->recordings, i);

      plumb_connect (recording, "changed", on_recording_changed, self);
    }
  plumb_drafter_schedule (self);
}

void
plumb_drafter_supersede (PlumbDrafter *self, PlumbDraft *draft)
{
  self->superseded = g_slist_prepend (self->superseded, draft);
  begin_write (self);
}

void
plumb_drafter_close (PlumbDrafter *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_slist (&self->superseded, drop_draft);
  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->draft, drop_draft);
  g_mutex_unlock (&self->mutex);
}

static void
plumb_drafter_finalize (GObject *object)
{
  PlumbDrafter *self = PLUMB_DRAFTER (object);

  plumb_drafter_close (self);
  g_mutex_clear (&self->mutex);
  g_object_unref (self->document);
  g_object_unref (self->recordings);
  G_OBJECT_CLASS (plumb_drafter_parent_class)->finalize (object);
}

static void
plumb_drafter_class_init (PlumbDrafterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_drafter_finalize;
  failed_signal = plumb_signal_new (klass, "failed", G_TYPE_STRING);
  live_run_signal = g_signal_new ("dup-live-run", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                  g_signal_accumulator_first_wins, NULL, NULL, G_TYPE_POINTER, 0);
}

static void
plumb_drafter_init (PlumbDrafter *self)
{
  g_mutex_init (&self->mutex);
}

PlumbDrafter *
plumb_drafter_new (PlumbDocument *document,
                   GListModel *recordings,
                   const char *root,
                   guint milliseconds)
{
  PlumbDrafter *self = g_object_new (PLUMB_TYPE_DRAFTER, NULL);

  self->document = g_object_ref (document);
  self->recordings = g_object_ref (recordings);
  self->milliseconds = milliseconds;
  self->draft = plumb_draft_new (root);
  plumb_connect (document, "status-changed", on_document_changed, self);
  plumb_connect (recordings, "items-changed", on_recordings_changed, self);
  on_document_changed (self);
  return self;
}
