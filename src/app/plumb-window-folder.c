/* The Folder page, which a window gains when it first opens a folder of replays. */
#include "plumb-window-private.h"

#include "plumb-file.h"
#include "plumb-folder-page.h"
#include "plumb-lab-tab.h"
#include "plumb-writers.h"

#define PAGE_NAME "folder"
/* So much of a folder is looked at, to tell one of levels from one of replays. */
#define SAMPLED_FILES 16
#define SAMPLED_MIB 1

static void
on_open_replay (PlumbWindow *self, PlumbRecording *recording, gint64 frame)
{
  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_watch (self->replay_page, recording, FALSE);
  plumb_inspection_seek (plumb_replay_page_get_inspection (self->replay_page), frame);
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

/* Whatever is too large to look at may be a replay, and a folder may hold some. */
static gboolean
holds_no_replay (const char *folder)
{
  g_auto (GStrv) names = plumb_folder_list (folder);
  guint count = g_strv_length (names);

  for (guint i = 0; i < count; i += count / SAMPLED_FILES + 1)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autoptr (GString) text = plumb_file_read_regular (path, SAMPLED_MIB, NULL);

      if (text == NULL || plumb_text_is_wide (text->str)
          || strstr (text->str, PLUMB_REPLAY_FORMAT) != NULL)
        return FALSE;
    }
  return count > 0;
}

void
plumb_window_open_folder (PlumbWindow *self, const char *path)
{
  if (holds_no_replay (path))
    {
      plumb_window_show_page (self, self->lab_page);
      plumb_levels_tab_open (PLUMB_LEVELS_TAB (plumb_lab_page_show_tab (self->lab_page, "levels")),
                             path);
      plumb_window_add_recent (self, path);
      return;
    }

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
  plumb_window_add_recent (self, path);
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
