#include "plumb-profile-actions.h"

#include "plumb-calibrate-dialog.h"
#include "plumb-entry.h"
#include "plumb-followers-dialog.h"
#include "plumb-window-private.h"

#define WATCH "profile-watch"

typedef gboolean (*TakeFunc) (const PlumbProfile *profile, PlumbRecipe *recipe, GError **error);

static const PlumbRecipe *
get_recipe (PlumbWindow *window)
{
  plumb_entry_commit_focused (GTK_WINDOW (window));
  return plumb_document_get_recipe (window->document);
}

static void
on_apply_answered (PlumbWindow *window, const char *answer, gpointer recipe)
{
  if (g_str_equal (answer, "apply"))
    plumb_document_commit (window->document, plumb_recipe_copy (recipe));
}

/* Lists what would change, and asks. */
static void
offer (PlumbWindow *window, const PlumbProfile *profile, TakeFunc take, const char *heading)
{
  static const PlumbAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "apply", N_ ("_Apply"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (get_recipe (window));
  g_autoptr (GError) error = NULL;

  if (!take (profile, recipe, &error))
    {
      plumb_window_toast (window, _ ("Not changed: %s"), error->message);
      return;
    }

  g_autofree char *changes = plumb_profile_describe_changes (get_recipe (window), recipe, "\n");

  if (*changes == '\0')
    {
      on_apply_answered (window, "apply", recipe);
      return;
    }
  plumb_window_ask (window, heading, changes, answers, on_apply_answered, recipe);
  g_object_set_data_full (G_OBJECT (window->question), "recipe", g_steal_pointer (&recipe),
                          (GDestroyNotify) plumb_recipe_free);
}

static void
on_apply_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbProfile) profile = plumb_profile_load_regular (path, &error);

  if (profile != NULL)
    offer (PLUMB_WINDOW (window), profile, plumb_profile_apply, _ ("Apply the Profile?"));
  else
    plumb_alert (window, _ ("Cannot Open the Profile"), error->message);
}

static const char *
get_nearby_file (PlumbWindow *window)
{
  const char *profile = get_recipe (window)->profile.path;

  return profile != NULL ? profile : plumb_document_get_path (window->document);
}

static void
activate_apply (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_choose_file (window, _ ("Apply a Profile"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                     get_nearby_file (window), on_apply_chosen, NULL);
}

static gboolean
save (PlumbWindow *window, const PlumbProfile *profile)
{
  g_autoptr (GError) error = NULL;

  if (!plumb_profile_save (profile, profile->recipe->profile.path, &error))
    {
      plumb_alert (window, _ ("Cannot Save the Profile"), error->message);
      return FALSE;
    }

  PlumbRecipe *recipe = plumb_recipe_copy (get_recipe (window));

  plumb_recipe_set_profile (recipe, &profile->recipe->profile);
  plumb_profile_watch_reload (g_object_get_data (G_OBJECT (window), WATCH));
  plumb_document_commit (window->document, recipe);
  return TRUE;
}

static void
on_save_chosen (GtkWindow *parent, const char *path, gconstpointer unused)
{
  PlumbWindow *window = PLUMB_WINDOW (parent);
  g_autoptr (PlumbProfile) profile = plumb_profile_of_level (get_recipe (window), path);

  if (!plumb_window_refuse_own_file (window, path) && save (window, profile))
    plumb_window_toast (window, _ ("Profile saved; this level now follows it"));
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = g_strconcat (_ ("game"), PLUMB_PROFILE_SUFFIX, NULL);

  plumb_choose_file (window, _ ("Save as a Profile"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                     get_nearby_file (window), on_save_chosen, NULL);
}

/* As its file is now, so that nobody's change is written over. */
static PlumbProfile *
load_followed (PlumbWindow *window)
{
  const char *path = get_recipe (window)->profile.path;
  g_autoptr (GError) error = NULL;
  PlumbProfile *profile = path != NULL ? plumb_profile_load_regular (path, &error) : NULL;

  if (error != NULL)
    plumb_alert (window, _ ("Cannot Open the Profile"), error->message);
  return profile;
}

static void
activate_take (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (PlumbProfile) profile = load_followed (window);

  if (profile != NULL)
    offer (window, profile, plumb_profile_update, _ ("Take the Profile’s Changes?"));
}

static void
activate_revert (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (PlumbProfile) profile = load_followed (window);

  if (profile != NULL)
    offer (window, profile, plumb_profile_apply, _ ("Go Back to the Profile’s Values?"));
}

static void
activate_revise (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (PlumbProfile) profile = load_followed (window);

  if (profile == NULL)
    return;
  if (plumb_profile_has_news (profile, get_recipe (window)))
    {
      offer (window, profile, plumb_profile_update, _ ("Take the Profile’s Changes First?"));
      return;
    }

  g_autoptr (PlumbProfile) revised = plumb_profile_revise (profile, get_recipe (window));

  if (!save (window, revised))
    return;

  AdwToast *toast = plumb_window_toast (window, _ ("Profile updated"));

  adw_toast_set_button_label (toast, _ ("_Update Other Levels…"));
  adw_toast_set_action_name (toast, "profile.spread");
}

static void
on_folder_chosen (GtkWindow *parent, const char *folder, gconstpointer unused)
{
  PlumbWindow *window = PLUMB_WINDOW (parent);

  plumb_followers_dialog_present (parent, folder, get_recipe (window)->profile.path,
                                  plumb_document_get_path (window->document));
}

static void
activate_spread (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  plumb_choose_file (window, _ ("Update the Levels in a Folder"),
                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, get_nearby_file (window),
                     on_folder_chosen, NULL);
}

static void
activate_leave (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbRecipe *recipe = plumb_recipe_copy (get_recipe (window));

  plumb_recipe_set_profile (recipe, NULL);
  plumb_document_commit (PLUMB_WINDOW (window)->document, recipe);
}

static void
activate_calibrate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (get_recipe (window)->game->motion != NULL)
    plumb_calibrate_dialog_present (window, PLUMB_WINDOW (window)->document);
}

static void
enable_if_following (GSimpleAction *action, PlumbDocument *document)
{
  g_simple_action_set_enabled (action, plumb_document_get_recipe (document)->profile.path != NULL);
}

void
plumb_profile_actions_add (PlumbWindow *window, PlumbProfileWatch *watch)
{
  static const GActionEntry entries[] = {
    { .name = "apply", .activate = activate_apply },
    { .name = "save", .activate = activate_save },
    { .name = "take", .activate = activate_take },
    { .name = "revert", .activate = activate_revert },
    { .name = "revise", .activate = activate_revise },
    { .name = "spread", .activate = activate_spread },
    { .name = "leave", .activate = activate_leave },
    { .name = "calibrate", .activate = activate_calibrate },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), window);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "profile", G_ACTION_GROUP (group));
  g_object_set_data (G_OBJECT (window), WATCH, watch);

  GSimpleAction *leave
      = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (group), "leave"));

  plumb_connect (window->document, "changed", enable_if_following, leave);
  enable_if_following (leave, window->document);
}
