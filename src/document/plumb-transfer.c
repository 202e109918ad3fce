#include "plumb-transfer.h"

#include "plumb-file.h"
#include "plumb-gobject.h"
#include "plumb-mapping-trial.h"
#include "plumb-tiled.h"

typedef struct
{
  PlumbLevel *level;
  char *path;
} Transfer;

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  plumb_level_unref (transfer->level);
  g_free (transfer->path);
  g_free (transfer);
}

static GTask *
new_task (const PlumbRecipe *recipe,
          const char *path,
          GCancellable *cancellable,
          GAsyncReadyCallback callback,
          gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  Transfer transfer = { plumb_level_new (plumb_recipe_copy (recipe)), g_strdup (path) };

  g_task_set_task_data (task, g_memdup2 (&transfer, sizeof transfer), free_transfer);
  return task;
}

/* Whatever is no level or replay may still be a trace, whose own errors then say more. */
static void
open_trace (PlumbOpened *opened,
            GString *text,
            PlumbLevel *level,
            const PlumbJob *job,
            GError **error)
{
  g_autofree char *name = plumb_file_display_name (opened->source);
  g_autofree char *title = g_filename_display_basename (opened->source);

  if (!plumb_text_decode (name, text, NULL) || !plumb_trace_recognise (text->str))
    return;

  g_clear_error (error);

  g_autoptr (PlumbTrace) trace = plumb_trace_parse (
      name, text->str, &plumb_level_get_game (level)->fields, opened->warnings, error);

  if (trace != NULL)
    opened->recording = plumb_recording_new_from_trace (title, trace, level, job, error);
}

static void
take_loaded (PlumbOpened *opened, PlumbLoaded *loaded, const PlumbJob *job, GError **error)
{
  g_autofree char *title = g_filename_display_basename (opened->source);

  g_ptr_array_extend (opened->warnings, loaded->warnings, (GCopyFunc) (GCallback) g_strdup, NULL);
  opened->path = loaded->imported ? NULL : g_strdup (opened->source);
  opened->recipe = g_steal_pointer (&loaded->recipe);
  opened->has_choices = loaded->tiled != NULL && !plumb_tiled_report_is_plain (loaded->tiled)
                        && g_file_test (opened->source, G_FILE_TEST_IS_REGULAR);
  opened->conflict = g_steal_pointer (&loaded->conflict);
  if (opened->conflict != NULL)
    opened->other_copy = plumb_recipe_copy (loaded->imports.data[1].recipe);
  if (loaded->replay != NULL)
    opened->recording
        = plumb_recording_new_from_replay (title, g_steal_pointer (&loaded->replay), job, error);
  if (opened->recording != NULL)
    plumb_recording_set_path (opened->recording, opened->source);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *transfer = data;
  const PlumbJob job = plumb_job_for_cancellable (cancellable);
  const PlumbRecipe *open = plumb_level_get_recipe (transfer->level);
  /* A file without settings is taken to be for the same game as a level that has a profile. */
  g_autoptr (PlumbRecipe) base
      = open->profile.path != NULL ? plumb_recipe_dup_physics (open, open->game) : NULL;
  const PlumbReadOptions options = { .accept = PLUMB_ACCEPT_LEVEL | PLUMB_ACCEPT_REPLAY,
                                     .path = transfer->path,
                                     .base = base };
  GError *error = NULL;
  g_autofree char *name = plumb_file_display_name (transfer->path);
  g_autoptr (GString) text = plumb_file_read (transfer->path, &error);
  g_autoptr (PlumbOpened) opened = g_new0 (PlumbOpened, 1);
  g_autoptr (PlumbLoaded) loaded
      = text != NULL ? plumb_parse_with (name, text->str, text->len, &options, &error) : NULL;

  opened->source = g_strdup (transfer->path);
  opened->warnings = g_ptr_array_new_with_free_func (g_free);
  if (loaded != NULL)
    take_loaded (opened, loaded, &job, &error);
  else if (text != NULL && (opened->foreign_text = plumb_mapping_find_text (text)) != NULL)
    {
      opened->refusal = g_strdup (error->message);
      g_clear_error (&error);
    }
  else if (text != NULL && !plumb_tiled_recognise_xml (text->str, text->len))
    open_trace (opened, text, transfer->level, &job, &error);
  if (opened->recipe != NULL)
    opened->etag = plumb_text_etag (text);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&opened), (GDestroyNotify) plumb_opened_free);
}

void
plumb_open_async (const char *path,
                  const PlumbRecipe *under_traces,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer data)
{
  g_autoptr (GTask) task = new_task (under_traces, path, cancellable, callback, data);

  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, open_in_thread);
}

static void
read_foreign_text (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autofree char *name = plumb_file_display_name (path);
  g_autoptr (GString) text = plumb_file_read (path, &error);
  PlumbOpened opened = { .foreign_text = text != NULL ? plumb_mapping_find_text (text) : NULL };

  if (text != NULL && opened.foreign_text == NULL)
    plumb_mapping_explain_refusal (name, text, &error);
  if (error != NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  opened.source = g_strdup (path);
  opened.warnings = g_ptr_array_new ();
  g_task_return_pointer (task, g_memdup2 (&opened, sizeof opened),
                         (GDestroyNotify) plumb_opened_free);
}

void
plumb_open_for_mapping_async (const char *path,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, read_foreign_text);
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
  g_free (opened->conflict);
  g_free (opened->refusal);
  g_clear_pointer (&opened->foreign_text, g_bytes_unref);
  plumb_recipe_free (opened->other_copy);
  plumb_recipe_free (opened->recipe);
  g_clear_object (&opened->recording);
  g_ptr_array_unref (opened->warnings);
  g_free (opened);
}
