#include "plumb-transfer.h"

#include "plumb-gobject.h"

typedef struct
{
  const PlumbExporter *exporter;
  PlumbLevel *level;
  char *path;
} Export;

static bool
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autofree char *etag = NULL;
  g_autoptr (PlumbLoaded) loaded
      = plumb_load_with_etag (path, PLUMB_ACCEPT_LEVEL | PLUMB_ACCEPT_REPLAY, &etag, &error);
  g_autofree char *title = g_filename_display_basename (path);
  PlumbRecording *recording = NULL;

  if (loaded != NULL && loaded->replay != NULL)
    recording = plumb_recording_new_from_replay (
        title, g_steal_pointer (&loaded->replay),
        &(PlumbJob){ .cancelled = is_cancelled, .data = cancellable }, &error);
  if (loaded == NULL || error != NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  PlumbOpened *opened = g_new (PlumbOpened, 1);

  *opened = (PlumbOpened){ loaded->imported ? NULL : g_strdup (path),
                           g_steal_pointer (&loaded->recipe),
                           recording,
                           g_ptr_array_ref (loaded->warnings),
                           g_strdup (path),
                           g_steal_pointer (&etag) };
  g_task_return_pointer (task, opened, (GDestroyNotify) plumb_opened_free);
}

void
plumb_open_async (const char *path,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, open_in_thread);
}

PlumbOpened *
plumb_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
plumb_opened_free (PlumbOpened *opened)
{
  g_free (opened->path);
  g_free (opened->source);
  g_free (opened->etag);
  plumb_recipe_free (opened->recipe);
  g_clear_object (&opened->recording);
  g_ptr_array_unref (opened->warnings);
  g_free (opened);
}

static void
free_export (gpointer data)
{
  Export *export = data;

  plumb_level_unref (export->level);
  g_free (export->path);
  g_free (export);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  GError *error = NULL;

  plumb_export (export->exporter, export->level, export->path,
                &(PlumbJob){ .cancelled = is_cancelled, .data = cancellable }, &error);
  plumb_task_return_outcome (task, error);
}

void
plumb_export_async (const PlumbExporter *exporter,
                    const PlumbRecipe *recipe,
                    const char *path,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Export *export = g_new (Export, 1);

  *export = (Export){ exporter, plumb_level_new (plumb_recipe_copy (recipe)), g_strdup (path) };
  g_task_set_task_data (task, export, free_export);
  /* Once the file is written, it is too late to call the export cancelled. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, export_in_thread);
}

gboolean
plumb_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
