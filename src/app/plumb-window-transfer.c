/* Opening files, and what any open or export shows while it runs. */
#include "plumb-window-private.h"

#include "plumb-entry.h"
#include "plumb-map-dialog.h"

/* Anything quicker than this is over before it needs announcing. */
#define QUIET_MILLISECONDS 300

static gboolean
offer_to_cancel (gpointer data)
{
  PlumbWindow *self = data;

  g_object_set (plumb_window_toast (self, "%s", self->transfer_label), "timeout", 0, "button-label",
                _ ("_Cancel"), "action-name", "win.cancel", NULL);
  self->transfer_timer = 0;
  return G_SOURCE_REMOVE;
}

void
plumb_window_begin_transfer (PlumbWindow *self, const char *label)
{
  self->transfer = g_cancellable_new ();
  self->transfer_label = label;
  self->transfer_timer = g_timeout_add (QUIET_MILLISECONDS, offer_to_cancel, self);
  plumb_window_update_actions (self);
}

gboolean
plumb_window_end_transfer (PlumbWindow *self, const char *failure_heading, const GError *error)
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

  if (!plumb_window_end_transfer (self, _ ("Cannot Open the File"), error))
    return;

  if (opened->foreign_text != NULL && !self->opens_beside)
    {
      plumb_window_offer_mapping (self, g_steal_pointer (&opened));
      return;
    }

  plumb_window_add_recent (self, opened->source);
  if (opened->recording != NULL && belongs_beside (self, opened->recording))
    plumb_replay_page_compare (self->replay_page, opened->recording);
  else if (self->opens_beside)
    plumb_alert (self, _ ("Cannot Compare"), _ ("That file is no replay or trace of this game."));
  else if (opened->recording != NULL)
    plumb_window_show_replay (self, opened->recording);
  else if (opened->has_choices)
    {
      plumb_map_dialog_present (self, opened->source);
      return;
    }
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

  /* It told of the level that is about to give way. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  self->opens_beside = beside;
  plumb_window_begin_transfer (self, _ ("Opening…"));
  plumb_open_async (path,
                    inspected != NULL ? plumb_level_get_recipe (inspected->level)
                                      : plumb_document_get_recipe (self->document),
                    self->transfer, on_opened, g_object_ref (self));
}

void
plumb_window_open_for_mapping (PlumbWindow *self, const char *path)
{
  self->opens_beside = FALSE;
  plumb_window_begin_transfer (self, _ ("Opening…"));
  plumb_open_for_mapping_async (path, self->transfer, on_opened, g_object_ref (self));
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

static void
open_when_made (PlumbWindow *other, gpointer data)
{
  g_autoptr (GFile) file = data;

  plumb_window_open_file (other, file);
}

void
plumb_window_open_in_another (PlumbWindow *self, GFile *file)
{
  plumb_window_order (gtk_window_get_application (GTK_WINDOW (self)), open_when_made,
                      g_object_ref (file));
}

/* The first file opens here, and each of the others in a window of its own. */
static gboolean
on_drop (PlumbWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  plumb_entry_commit_focused (GTK_WINDOW (self));
  for (GSList *link = files; link != NULL; link = link->next)
    if (self->transfer != NULL || plumb_window_is_asking (self))
      plumb_window_open_in_another (self, link->data);
    else
      plumb_window_open_file (self, link->data);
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
