#include "plumb-window-private.h"

#include "plumb-entry.h"
#include "plumb-example.h"
#include "plumb-studio-dialog.h"
#include "plumb-values.h"
#include "plumb-words.h"

PlumbWindow *
plumb_window_settle (gpointer window)
{
  plumb_entry_commit_focused (window);
  return window;
}

/* Undo, redo and save are the run's while one that has been edited is in view. */
static PlumbRecording *
get_edited_run (PlumbWindow *self)
{
  PlumbRecording *recording
      = plumb_inspection_get_recording (plumb_replay_page_get_inspection (self->replay_page));

  return recording != NULL && plumb_window_shows_page (self, self->replay_page)
                 && (plumb_recording_can_undo (recording) || plumb_recording_can_redo (recording))
             ? recording
             : NULL;
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *game_name;
  const char *preset;

  g_variant_get (parameter, "(&s&s)", &game_name, &preset);

  g_autoptr (GError) error = NULL;
  const PlumbGame *game = plumb_game_parse (game_name, &error);
  PlumbRecipe *recipe = game != NULL ? plumb_preset_load (game, preset, &error) : NULL;

  if (recipe != NULL)
    plumb_window_replace_level (plumb_window_settle (window), recipe, NULL, NULL);
  else
    plumb_alert (window, _ ("Cannot Open the Preset"), error->message);
}

static void
activate_new_default (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = plumb_window_settle (window);

  plumb_window_replace_level (
      self, plumb_preset_load (plumb_document_get_recipe (self->document)->game, NULL, NULL), NULL,
      NULL);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_choose_open (plumb_window_settle (window), FALSE);
}

static void
activate_open_beside (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_choose_open (plumb_window_settle (window), TRUE);
}

static void
activate_open_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_choose_folder (plumb_window_settle (window));
}

static void
activate_open_recent (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_open (plumb_window_settle (window), g_variant_get_bytestring (parameter));
}

static void
activate_save_preset (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_save_preset (plumb_window_settle (window));
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (get_edited_run (plumb_window_settle (window)) != NULL)
    plumb_window_save_replay (window);
  else
    plumb_window_save (window, FALSE, NULL);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_save (plumb_window_settle (window), TRUE, NULL);
}

static void
activate_save_replay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_save_replay (plumb_window_settle (window));
}

static void
activate_cancel (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_cancel_transfer (window);
}

/* A take-over is ended first, since it goes on from the frames as they are. */
static PlumbRecording *
settle_run (PlumbWindow *self)
{
  if (get_edited_run (plumb_window_settle (self)) != NULL)
    plumb_replay_page_stop (self->replay_page);
  return get_edited_run (self);
}

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbRecording *run = settle_run (window);

  if (run == NULL)
    plumb_document_undo (PLUMB_WINDOW (window)->document);
  else if (plumb_recording_can_undo (run))
    plumb_recording_undo (run);
}

static void
activate_redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbRecording *run = settle_run (window);

  if (run == NULL)
    plumb_document_redo (PLUMB_WINDOW (window)->document);
  else if (plumb_recording_can_redo (run))
    plumb_recording_redo (run);
}

static void
play_from (PlumbWindow *self, PlumbIndex index)
{
  const PlumbMeasured *measured = plumb_prover_get_measured (self->prover);

  if (measured->level == NULL)
    return;

  g_autoptr (PlumbReader) reader = plumb_reader_new (
      index != PLUMB_NO_INDEX ? measured->level : plumb_level_get_whole (measured->level));
  PlumbProblem no_start;
  PlumbState start;

  if (!plumb_start (reader, index, &start, &no_start))
    {
      g_autofree char *message = plumb_words_problem (reader, &no_start, PLUMB_WORDS_TRANSLATED);

      plumb_window_toast (self, _ ("Cannot play: %s"), message);
      return;
    }
  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_play (self->replay_page, measured, &start);
}

static void
activate_play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  play_from (plumb_window_settle (window), PLUMB_NO_INDEX);
}

static void
activate_play_from_selection (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = plumb_window_settle (window);

  play_from (self, plumb_prover_get_selected (self->prover));
}

static void
activate_watch (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = plumb_window_settle (window);

  plumb_window_show_page (self, self->replay_page);
  plumb_replay_page_watch (self->replay_page, NULL, TRUE);
}

static void
activate_page (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdwViewStack *pages = PLUMB_WINDOW (window)->pages;
  GtkWidget *page
      = adw_view_stack_get_child_by_name (pages, g_variant_get_string (parameter, NULL));

  /* A game without tools hides their page. */
  if (page != NULL && adw_view_stack_page_get_visible (adw_view_stack_get_page (pages, page)))
    plumb_window_show_page (window, page);
}

static void
activate_open_example (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = plumb_example_unpack (g_variant_get_string (parameter, NULL), &error);

  if (path != NULL)
    plumb_window_open (plumb_window_settle (window), path);
  else
    plumb_alert (window, _ ("Cannot Open the Example"), error->message);
}

static void
activate_studio (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_studio_dialog_present (
      window, plumb_design_page_get_editor (plumb_window_settle (window)->design_page));
}

static void
activate_toast (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_window_toast (window, "%s", g_variant_get_string (parameter, NULL));
}

void
plumb_window_add_actions (PlumbWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "new", .activate = activate_new, .parameter_type = "(ss)" },
    { .name = "new-default", .activate = activate_new_default },
    { .name = "open", .activate = activate_open },
    { .name = "open-beside", .activate = activate_open_beside },
    { .name = "open-example", .activate = activate_open_example, .parameter_type = "s" },
    { .name = "open-folder", .activate = activate_open_folder },
    { .name = "open-recent", .activate = activate_open_recent, .parameter_type = "ay" },
    { .name = "save-preset", .activate = activate_save_preset },
    { .name = "save", .activate = activate_save },
    { .name = "save-as", .activate = activate_save_as },
    { .name = "save-replay", .activate = activate_save_replay },
    { .name = "cancel", .activate = activate_cancel },
    { .name = "undo", .activate = activate_undo },
    { .name = "redo", .activate = activate_redo },
    { .name = "play", .activate = activate_play },
    { .name = "play-from-selection", .activate = activate_play_from_selection },
    { .name = "watch", .activate = activate_watch },
    { .name = "page", .activate = activate_page, .parameter_type = "s" },
    { .name = "studio", .activate = activate_studio },
    { .name = "toast", .activate = activate_toast, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

GSimpleAction *
plumb_window_get_action (PlumbWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
enable (PlumbWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (plumb_window_get_action (self, name), enabled);
}

void
plumb_window_update_actions (PlumbWindow *self)
{
  if (self->document == NULL)
    return;

  PlumbRecording *run = get_edited_run (self);

  enable (self, "undo",
          run != NULL ? plumb_recording_can_undo (run) : plumb_document_can_undo (self->document));
  enable (self, "redo",
          run != NULL ? plumb_recording_can_redo (run) : plumb_document_can_redo (self->document));

  /* One at a time, so that an older file never lands on top of a newer one. */
  enable (self, "save", !self->saving);
  enable (self, "save-as", !self->saving);
  enable (self, "open", self->transfer == NULL);
  enable (self, "open-beside", self->transfer == NULL);
  enable (self, "open-example", self->transfer == NULL);
  enable (self, "open-recent", self->transfer == NULL);
  plumb_window_update_export_actions (self);
}
