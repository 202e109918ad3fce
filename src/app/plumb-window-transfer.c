/* Opening and exporting from the window. */
#include "plumb-window-private.h"

#include "plumb-clip-dialog.h"
#include "plumb-entry.h"
#include "plumb-values.h"

/* Anything quicker than this is over before it needs announcing. */
#define QUIET_MILLISECONDS 300
/* With no frames selected, a clip reaches this far to each side of the playhead. */
#define CLIP_SECONDS INT64_C (3)

static gboolean
offer_to_cancel (gpointer data)
{
  PlumbWindow *self = data;

  g_object_set (plumb_window_toast (self, "%s", self->transfer_label), "timeout", 0, "button-label",
                _ ("_Cancel"), "action-name", "win.cancel", NULL);
  self->transfer_timer = 0;
  return G_SOURCE_REMOVE;
}

static void
begin_transfer (PlumbWindow *self, const char *label)
{
  self->transfer = g_cancellable_new ();
  self->transfer_label = label;
  self->transfer_timer = g_timeout_add (QUIET_MILLISECONDS, offer_to_cancel, self);
  plumb_window_update_actions (self);
}

/* Reports a failure, and says whether there is a result to use. */
static gboolean
end_transfer (PlumbWindow *self, const char *failure_heading, const GError *error)
{
  if (self->document == NULL)
    return FALSE;

  if (self->transfer_timer == 0 && self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_handle_id (&self->transfer_timer, g_source_remove);
  g_clear_object (&self->transfer);
  plumb_window_update_actions (self);

  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    plumb_alert (self, failure_heading, error->message);
  return error == NULL;
}

void
plumb_window_cancel_transfer (PlumbWindow *self)
{
  g_cancellable_cancel (self->transfer);
}

void
plumb_window_show_replay (PlumbWindow *self, PlumbRecording *recording)
{
  /* A window with nothing of its own in it takes the replay's level to design too. */
  if (plumb_window_is_blank (self))
    plumb_document_reset (
        self->document,
        plumb_recipe_copy (plumb_level_get_recipe (plumb_recording_get_run (recording)->level)),
        NULL);

  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_watch (self->replay_page, recording, FALSE);
}

/* The run that a file would be compared with, or NULL. */
static const PlumbRun *
get_inspected (PlumbWindow *self)
{
  return plumb_window_shows_page (self, self->replay_page)
             ? plumb_inspection_get_run (plumb_replay_page_get_inspection (self->replay_page))
             : NULL;
}

/* A trace goes beside the replay in view unasked, but not beside a pilot's run. */
static gboolean
belongs_beside (PlumbWindow *self, PlumbRecording *recording)
{
  const PlumbRun *run = plumb_recording_get_run (recording);
  const PlumbRun *inspected = get_inspected (self);
  PlumbRecording *chosen = plumb_replay_page_get_chosen (self->replay_page);

  return inspected != NULL
         && plumb_level_get_game (run->level) == plumb_level_get_game (inspected->level)
         && (self->opens_beside
             || (plumb_run_is_logged (run) && chosen != NULL && !plumb_recording_is_flown (chosen)
                 && !plumb_run_is_logged (inspected)));
}

static void
show_warnings (PlumbWindow *self, PlumbOpened *opened)
{
  if (opened->warnings->len > 0)
    {
      g_ptr_array_add (opened->warnings, NULL);

      g_autofree char *body = g_strjoinv ("\n", (GStrv) opened->warnings->pdata);

      plumb_alert (self, _ ("Parts of the File Have No Effect"), body);
    }
}

static void
on_copy_chosen (PlumbWindow *self, const char *answer, gpointer data)
{
  PlumbOpened *opened = data;

  plumb_window_replace_level (
      self, plumb_recipe_copy (g_str_equal (answer, "other") ? opened->other_copy : opened->recipe),
      NULL, NULL);
  show_warnings (self, opened);
}

/* Takes what was opened. */
static void
offer_other_copy (PlumbWindow *self, PlumbOpened *opened)
{
  static const PlumbAnswer answers[] = {
    { "usual", N_ ("_Open That One"), ADW_RESPONSE_SUGGESTED },
    { "other", N_ ("Open the Other _Copy"), ADW_RESPONSE_DEFAULT },
    { 0 },
  };
  g_autofree char *body = g_strconcat (opened->conflict, ".", NULL);

  plumb_window_ask (self, _ ("The File Holds Two Maps"), body, answers, on_copy_chosen, opened);
  g_object_set_data_full (G_OBJECT (self->question), "opened", opened,
                          (GDestroyNotify) plumb_opened_free);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PlumbWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbOpened) opened = plumb_open_finish (result, &error);

  if (!end_transfer (self, _ ("Cannot Open the File"), error))
    return;

  plumb_window_add_recent (self, opened->source);
  if (opened->recording != NULL && belongs_beside (self, opened->recording))
    plumb_replay_page_compare (self->replay_page, opened->recording);
  else if (self->opens_beside)
    plumb_alert (self, _ ("Cannot Compare"), _ ("That file is no replay or trace of this game."));
  else if (opened->recording != NULL)
    plumb_window_show_replay (self, opened->recording);
  else if (opened->conflict != NULL)
    {
      offer_other_copy (self, g_steal_pointer (&opened));
      return;
    }
  else
    plumb_window_replace_level (self, g_steal_pointer (&opened->recipe), opened->path,
                                opened->etag);

  show_warnings (self, opened);
}

static void
open_path (PlumbWindow *self, const char *path, gboolean beside)
{
  const PlumbRun *inspected = get_inspected (self);

  self->opens_beside = beside;
  begin_transfer (self, _ ("Opening…"));
  plumb_open_async (path,
                    inspected != NULL ? plumb_level_get_recipe (inspected->level)
                                      : plumb_document_get_recipe (self->document),
                    self->transfer, on_opened, g_object_ref (self));
}

void
plumb_window_open (PlumbWindow *self, const char *path)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    plumb_window_open_folder (self, path);
  else
    open_path (self, path, FALSE);
}

void
plumb_window_open_file (PlumbWindow *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  plumb_window_open (self, g_file_peek_path (file) != NULL ? g_file_peek_path (file) : uri);
}

/* The first file opens here, and each of the others in a window of its own. */
static gboolean
on_drop (PlumbWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  plumb_entry_commit_focused (GTK_WINDOW (self));
  for (GSList *link = files; link != NULL; link = link->next)
    {
      gboolean busy = self->transfer != NULL || plumb_window_is_asking (self);

      plumb_window_open_file (busy ? plumb_window_present_another (self) : self, link->data);
    }
  return files != NULL;
}

void
plumb_window_accept_drops (PlumbWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  plumb_connect (plumb_add_controller (self, target), "drop", on_drop, self);
}

static void
on_open_chosen (GtkWindow *window, const char *path, gconstpointer beside)
{
  open_path (PLUMB_WINDOW (window), path, GPOINTER_TO_INT (beside));
}

void
plumb_window_choose_open (PlumbWindow *self, gboolean beside)
{
  plumb_choose_file (GTK_WINDOW (self),
                     beside ? _ ("Compare With a Replay or Trace")
                            : _ ("Open a Level, Replay or Trace"),
                     GTK_FILE_CHOOSER_ACTION_OPEN, NULL, plumb_document_get_path (self->document),
                     on_open_chosen, GINT_TO_POINTER (beside));
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PlumbWindow) self = data;
  g_autoptr (GError) error = NULL;

  plumb_export_finish (result, &error);
  if (end_transfer (self, _ ("Cannot Export the Level"), error))
    plumb_window_toast (self, _ ("Level exported"));
  g_application_release (g_application_get_default ());
}

static void
on_export_chosen (GtkWindow *window, const char *path, gconstpointer exporter)
{
  PlumbWindow *self = PLUMB_WINDOW (window);

  if (plumb_window_refuse_own_file (self, path))
    return;

  begin_transfer (self, _ ("Exporting…"));
  g_application_hold (g_application_get_default ());
  plumb_export_async (exporter, plumb_document_get_recipe (self->document), self->export_floors,
                      path, self->transfer, on_exported, g_object_ref (self));
}

static void
choose_export_file (PlumbWindow *self, const PlumbExporter *exporter)
{
  g_autofree char *name = plumb_window_suggest_name (self, exporter->suffix);

  plumb_choose_file (GTK_WINDOW (self), _ ("Export the Level"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                     plumb_document_get_path (self->document), on_export_chosen, exporter);
}

static void
on_floors_given (PlumbWindow *self, const char *answer, gpointer entry)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (answer, "export"))
    return;
  if (plumb_floors_parse (gtk_editable_get_text (entry), &self->export_floors, &error))
    choose_export_file (self, g_object_get_data (entry, "exporter"));
  else
    plumb_alert (self, _ ("Cannot Export the Level"), error->message);
}

void
plumb_window_choose_export (PlumbWindow *self, const PlumbExporter *exporter)
{
  static const PlumbAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "export", N_ ("_Export…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  if (!plumb_recipe_is_endless (plumb_document_get_recipe (self->document)))
    {
      choose_export_file (self, exporter);
      return;
    }

  const PlumbExtent *shown = &plumb_prover_get_measured (self->prover)->extent;
  g_autofree char *floors
      = g_strdup_printf ("%d..%d", (int) shown->first_floor, (int) shown->n_floors - 1);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "name", "export_floors", "text", floors,
                                   "activates-default", TRUE, NULL);

  plumb_set_accessible_label (entry, _ ("First and last floor"));
  g_object_set_data (G_OBJECT (entry), "exporter", (gpointer) exporter);
  plumb_window_ask (self, _ ("Export Which Floors?"),
                    _ ("An endless level is exported by range. Give the first and the last floor."),
                    answers, on_floors_given, entry);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (self->question), entry);
  gtk_widget_grab_focus (entry);
}

void
plumb_window_export_frames (PlumbWindow *self)
{
  plumb_replay_page_stop (self->replay_page);
  plumb_window_show_page (self, self->replay_page);

  PlumbInspection *inspection = plumb_replay_page_get_inspection (self->replay_page);
  PlumbRecording *recording = plumb_inspection_get_recording (inspection);
  const PlumbTake *take = plumb_inspection_get_take (inspection);

  if (take == NULL || plumb_recording_is_playing_edit (recording))
    {
      plumb_window_toast (self, take == NULL ? _ ("Choose a run that has inputs first")
                                             : _ ("The last edit is still being played"));
      return;
    }

  PlumbClip clip
      = { plumb_recording_get_run (recording), &take->markers,
          plumb_recording_get_pilot (recording), plumb_inspection_get_target (inspection), FALSE };
  int64_t reach = CLIP_SECONDS * plumb_level_get_game (clip.run->level)->frame_rate;

  if (clip.frames.min == clip.frames.max)
    clip.frames = (PlumbRange){ clip.frames.min - reach, clip.frames.max + reach };
  plumb_clip_dialog_present (self, &clip, plumb_recording_get_title (recording));
}
