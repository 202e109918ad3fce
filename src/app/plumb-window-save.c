/* Saving levels and runs from the window. */
#include "plumb-window-private.h"

#include <glib/gstdio.h>

/* By this, a desktop tells a level from other JSON. */
#define LEVEL_SUFFIX ".level.json"

/* One or more files on their way to disk. */
typedef struct
{
  PlumbWindow *window;
  PlumbWindowFunc then;
  /* Set while every unsaved run is being written there. */
  char *folder;
} Saving;

static Saving *
begin_saving (PlumbWindow *self, PlumbWindowFunc then)
{
  Saving saving = { g_object_ref (self), then, NULL };

  self->saving = TRUE;
  plumb_window_update_actions (self);
  g_application_hold (g_application_get_default ());
  return g_memdup2 (&saving, sizeof saving);
}

static void ask_to_overwrite (PlumbWindow *self, PlumbWindowFunc then);

static void
end_saving (Saving *saving, const char *success, const GError *error)
{
  PlumbWindow *self = saving->window;

  if (self->document != NULL)
    {
      self->saving = FALSE;
      plumb_window_update_actions (self);
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        ask_to_overwrite (self, saving->then);
      else if (error != NULL)
        plumb_alert (self, _ ("Cannot Save"), error->message);
      else if (saving->then != NULL)
        saving->then (self);
      else
        plumb_window_toast (self, "%s", success);
    }
  g_application_release (g_application_get_default ());
  g_object_unref (self);
  g_free (saving->folder);
  g_free (saving);
}

char *
plumb_window_suggest_name (PlumbWindow *self, const char *suffix)
{
  g_autofree char *title = plumb_document_dup_title (self->document);
  const char *ending = g_str_has_suffix (title, LEVEL_SUFFIX) ? LEVEL_SUFFIX : ".json";

  if (g_str_has_suffix (title, ending))
    title[strlen (title) - strlen (ending)] = '\0';
  return g_strconcat (g_strdelimit (title, "/", '-'), suffix, NULL);
}

gboolean
plumb_window_refuse_own_file (PlumbWindow *self, const char *path)
{
  const char *own_path = plumb_document_get_path (self->document);
  GStatBuf own;
  GStatBuf other;

  if (own_path == NULL || g_stat (own_path, &own) != 0 || g_stat (path, &other) != 0
      || own.st_dev != other.st_dev || own.st_ino != other.st_ino)
    return FALSE;

  plumb_alert (self, _ ("Choose Another Name"),
               _ ("That file holds the open level, which would be lost."));
  return TRUE;
}

static void
on_level_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  PlumbDocument *document = PLUMB_DOCUMENT (source);
  g_autoptr (GError) error = NULL;

  if (plumb_document_save_finish (document, result, &error) && saving->window->document != NULL
      && plumb_document_get_path (document) != NULL)
    plumb_window_add_recent (saving->window, plumb_document_get_path (document));
  if (error == NULL && saving->window->document != NULL
      && plumb_window_export_on_save (saving->window, saving->then))
    saving->then = NULL;
  end_saving (saving, _ ("Level saved"), error);
}

static void
on_overwrite_answered (PlumbWindow *self, const char *answer, gpointer then)
{
  if (g_str_equal (answer, "elsewhere")
      || (g_str_equal (answer, "overwrite") && plumb_document_get_path (self->document) == NULL))
    plumb_window_save (self, TRUE, (PlumbWindowFunc) then);
  else if (g_str_equal (answer, "overwrite"))
    plumb_document_overwrite_async (self->document, on_level_saved,
                                    begin_saving (self, (PlumbWindowFunc) then));
}

static void
ask_to_overwrite (PlumbWindow *self, PlumbWindowFunc then)
{
  static const PlumbAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "elsewhere", N_ ("Save _As…"), ADW_RESPONSE_DEFAULT },
    { "overwrite", N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  g_autofree char *title = plumb_document_dup_title (self->document);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” changed on disk after it was opened. Overwriting it loses those changes."), title);

  plumb_window_ask (self, _ ("Overwrite the Changed File?"), body, answers, on_overwrite_answered,
                    (gpointer) then);
}

static void
save_level_to (GtkWindow *window, const char *path, gconstpointer then)
{
  PlumbWindow *self = PLUMB_WINDOW (window);

  plumb_document_save_async (self->document, path, on_level_saved,
                             begin_saving (self, (PlumbWindowFunc) then));
}

void
plumb_window_save (PlumbWindow *self, gboolean choose_file, PlumbWindowFunc then)
{
  const char *path = plumb_document_get_path (self->document);
  g_autofree char *name = plumb_window_suggest_name (self, LEVEL_SUFFIX);

  if (path != NULL && !choose_file)
    save_level_to (GTK_WINDOW (self), path, (gconstpointer) then);
  else
    plumb_choose_file (GTK_WINDOW (self), _ ("Save the Level"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                       path, save_level_to, (gconstpointer) then);
}

static GPtrArray *
list_unsaved_runs (PlumbWindow *self)
{
  GListModel *recordings = plumb_replay_page_get_recordings (self->replay_page);
  GPtrArray *unsaved = g_ptr_array_new ();

  for (guint i = g_list_model_get_n_items (recordings); i-- > 0;)
    {
      g_autoptr (PlumbRecording) recording = g_list_model_get_item (recordings, i);

      if (plumb_recording_is_unsaved (recording))
        g_ptr_array_add (unsaved, recording);
    }
  return unsaved;
}

guint
plumb_window_count_unsaved_runs (PlumbWindow *self)
{
  g_autoptr (GPtrArray) unsaved = list_unsaved_runs (self);

  return unsaved->len;
}

static char *
unused_replay_path (PlumbWindow *self, const char *folder)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *suffix = g_strdup_printf ("-%u.replay.json", number);
      g_autofree char *name = plumb_window_suggest_name (self, suffix);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

static void save_next_run (Saving *saving);

static void
on_run_saved (GObject *recording, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  g_autoptr (GError) error = NULL;

  if (plumb_recording_save_finish (PLUMB_RECORDING (recording), result, &error)
      && saving->folder != NULL && saving->window->document != NULL)
    save_next_run (saving);
  else
    end_saving (saving, _ ("Replay saved"), error);
}

static void
save_next_run (Saving *saving)
{
  g_autoptr (GPtrArray) unsaved = list_unsaved_runs (saving->window);
  g_autofree char *path = unused_replay_path (saving->window, saving->folder);

  if (unsaved->len > 0)
    plumb_recording_save_async (unsaved->pdata[0], path, on_run_saved, saving);
  else
    end_saving (saving, _ ("Replay saved"), NULL);
}

static void
save_runs_to (GtkWindow *window, const char *folder, gconstpointer then)
{
  Saving *saving = begin_saving (PLUMB_WINDOW (window), (PlumbWindowFunc) then);

  saving->folder = g_strdup (folder);
  save_next_run (saving);
}

void
plumb_window_save_unsaved_runs (PlumbWindow *self, PlumbWindowFunc then)
{
  plumb_choose_file (GTK_WINDOW (self), _ ("Choose a Folder for the Runs"),
                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL,
                     plumb_document_get_path (self->document), save_runs_to, (gconstpointer) then);
}

static void
save_replay_to (GtkWindow *window, const char *path, gconstpointer unused)
{
  PlumbWindow *self = PLUMB_WINDOW (window);
  PlumbRecording *recording = plumb_replay_page_get_chosen (self->replay_page);

  if (recording != NULL && plumb_recording_get_script (recording) != NULL
      && !plumb_window_refuse_own_file (self, path))
    plumb_recording_save_async (recording, path, on_run_saved, begin_saving (self, NULL));
}

void
plumb_window_save_replay (PlumbWindow *self)
{
  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_stop (self->replay_page);

  PlumbRecording *recording = plumb_replay_page_get_chosen (self->replay_page);
  const char *path = recording != NULL ? plumb_recording_get_path (recording) : NULL;
  g_autofree char *name = path != NULL ? g_filename_display_basename (path)
                                       : plumb_window_suggest_name (self, ".replay.json");

  if (recording == NULL)
    plumb_window_toast (self, _ ("There is no run to save yet"));
  else if (plumb_recording_get_script (recording) == NULL)
    plumb_window_toast (self, _ ("A trace is no replay: our rules did not play it"));
  else
    plumb_choose_file (GTK_WINDOW (self), _ ("Save the Replay"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                       path != NULL ? path : plumb_document_get_path (self->document),
                       save_replay_to, NULL);
}
