/* The Folder page, which a window gains when it first opens a folder of replays. */
#include "plumb-window-private.h"

#include "plumb-folder-page.h"
#include "plumb-lab-tab.h"

#define PAGE_NAME "folder"

static void
on_open_replay (PlumbWindow *self,
                PlumbRecording *recording,
                PlumbRecording *original,
                gint64 frame)
{
  PlumbInspection *inspection = plumb_replay_page_get_inspection (self->replay_page);

  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_watch (self->replay_page, recording, FALSE);
  plumb_inspection_compare (inspection, original);
  plumb_inspection_seek (inspection, frame);
}

/* A window with nothing of its own in it takes the folder's commonest level to design too. */
static void
adopt_level (PlumbWindow *self, PlumbFolder *folder)
{
  if (plumb_folder_is_busy (folder))
    return;

  const PlumbHeat *heat = plumb_folder_get_heat (folder);

  g_signal_handlers_disconnect_by_func (folder, adopt_level, self);
  if (heat != NULL && plumb_folder_is_heat_current (folder) && plumb_window_is_blank (self)
      && plumb_folder_get_batch (folder)->level == NULL)
    plumb_document_reset (self->document, plumb_recipe_copy (plumb_level_get_recipe (heat->level)),
                          NULL);
}

static void
show_replays (PlumbWindow *self, const char *path)
{
  gpointer page = adw_view_stack_get_child_by_name (self->pages, PAGE_NAME);

  if (page == NULL)
    {
      page = plumb_folder_page_new (self->prover);
      adw_view_stack_add_titled_with_icon (self->pages, page, PAGE_NAME, _ ("Folder"),
                                           "folder-symbolic");
      plumb_connect (page, "open-replay", on_open_replay, self);
    }
  plumb_folder_page_open (page, path);
  plumb_connect (plumb_folder_page_get_folder (page), "changed", adopt_level, self);
  plumb_window_show_page (self, page);
}

static void
sniff (GTask *task, gpointer unused, gpointer path, GCancellable *cancellable)
{
  g_task_return_boolean (task, plumb_folder_holds_only_levels (path));
}

static void
on_sniffed (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (PlumbWindow) self = data;
  g_autoptr (GError) error = NULL;
  const char *path = g_task_get_task_data (G_TASK (result));
  gboolean only_levels = g_task_propagate_boolean (G_TASK (result), &error);

  if (!plumb_window_end_transfer (self, _ ("Cannot Open the File"), error))
    return;
  if (only_levels)
    plumb_levels_tab_open (plumb_window_show_levels_tab (self), path);
  else
    show_replays (self, path);
  plumb_window_add_recent (self, path);
}

void
plumb_window_open_folder (PlumbWindow *self, const char *path)
{
  /* A window opens or exports one thing at a time. */
  if (self->transfer != NULL)
    {
      g_autoptr (GFile) folder = g_file_new_for_path (path);

      plumb_window_open_in_another (self, folder);
      return;
    }
  plumb_window_begin_transfer (self, _ ("Opening…"));

  g_autoptr (GTask) task = g_task_new (NULL, self->transfer, on_sniffed, g_object_ref (self));

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, sniff);
}

static void
on_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  plumb_window_open_folder (PLUMB_WINDOW (window), path);
}

void
plumb_window_choose_folder (PlumbWindow *self)
{
  plumb_choose_file (GTK_WINDOW (self), _ ("Open a Folder of Replays or Levels"),
                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL,
                     plumb_document_get_path (self->document), on_chosen, NULL);
}
