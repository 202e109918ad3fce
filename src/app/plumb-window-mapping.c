/* The ways into a studio's own files: through a mapping, and a folder at a time. */
#include "plumb-window-private.h"

#include "plumb-mapping-dialog.h"

static void
on_offer_answered (PlumbWindow *self, const char *answer, gpointer data)
{
  const PlumbOpened *opened = data;

  if (g_str_equal (answer, "map"))
    plumb_mapping_dialog_present (self, opened->source, opened->foreign_text);
}

void
plumb_window_offer_mapping (PlumbWindow *self, PlumbOpened *opened)
{
  static const PlumbAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "map", N_ ("_Map Its Fields…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  if (opened->refusal == NULL)
    {
      on_offer_answered (self, "map", opened);
      plumb_opened_free (opened);
      return;
    }

  g_autofree char *body = g_strdup_printf (
      _ ("Plumbline cannot read this file as it is, but it seems to list objects. A mapping says "
         "which of its fields are their positions, sizes and kinds.\n\n%s"),
      opened->refusal);

  plumb_window_ask (self, _ ("Import Through a Mapping?"), body, answers, on_offer_answered,
                    opened);
  g_object_set_data_full (G_OBJECT (self->question), "opened", opened,
                          (GDestroyNotify) plumb_opened_free);
}

static void
on_file_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  plumb_window_open_for_mapping (PLUMB_WINDOW (window), path);
}

static void
activate_import (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = plumb_window_settle (window);

  if (self->transfer == NULL)
    plumb_choose_file (window, _ ("Import JSON or CSV"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                       plumb_document_get_path (self->document), on_file_chosen, NULL);
}

static void
activate_rank (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_levels_tab_choose_folder (plumb_window_show_levels_tab (plumb_window_settle (window)));
}

void
plumb_window_add_mapping_actions (PlumbWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "import-mapped", .activate = activate_import },
    { .name = "rank-folder", .activate = activate_rank },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
