/* The start page, and the windows that tell of the program. */
#include "driver.h"

#include "plumb-example.h"
#include "plumb-games.h"

static void
go_to_start (Driver *driver)
{
  driver_send ("key alt+Home");
  driver_wait_for (driver_look_for (driver->window, "PlumbStartPage") != NULL);
  driver_pump (100);
}

static void
test_presets (Driver *driver, gconstpointer unused)
{
  go_to_start (driver);
  driver_review (driver->window, "start");
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      g_autofree char *name = g_strconcat ((*game)->name, "-default", NULL);

      g_assert_nonnull (driver_look_for (driver->window, name));
    }
  driver_click (driver_find (driver->window, "runner-classic"));
  driver_wait_for (plumb_window_shows_page (driver->window, driver->window->design_page));
  g_assert_cmpstr (driver_recipe (driver)->name, ==, "Classic runner");
}

static void
test_examples_open_and_become_recent (Driver *driver, gconstpointer unused)
{
  for (const PlumbExample *example = plumb_examples; example->file != NULL; example++)
    {
      g_autofree char *name = g_path_get_basename (example->file);
      gpointer page = g_str_has_suffix (name, ".replay.json")
                          ? (gpointer) driver->window->replay_page
                          : driver->window->design_page;

      go_to_start (driver);
      gtk_widget_activate (driver_find (driver->window, example->label));
      driver_wait_for (plumb_window_shows_page (driver->window, page));
      driver_settle (driver);
      g_assert_false (plumb_window_is_asking (driver->window));
      go_to_start (driver);
      g_assert_true (driver_shows_text (driver_find (driver->window, "recent_list"), name));
    }
}

static void
test_folders_become_recent (Driver *driver, gconstpointer unused)
{
  g_autofree char *name = g_path_get_basename (driver->folder);

  plumb_window_open_folder (driver->window, driver->folder);
  driver_settle (driver);
  go_to_start (driver);
  g_assert_true (driver_shows_text (driver_find (driver->window, "recent_list"), name));
}

static void
test_shortcuts_and_about (Driver *driver, gconstpointer unused)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "shortcuts", NULL);

  GtkWindow *dialog = driver_wait_for_dialog (GTK_TYPE_SHORTCUTS_WINDOW);

  g_assert_true (driver_shows_text (dialog, "Export again"));
  gtk_window_destroy (dialog);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "about", NULL);
  dialog = driver_wait_for_dialog (ADW_TYPE_ABOUT_WINDOW);
  g_assert_true (driver_shows_text (dialog, PLUMB_VERSION));
  gtk_window_destroy (dialog);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/start/a-thumbnail-opens-its-preset", test_presets);
  driver_add_test ("/start/examples-open-and-become-recent", test_examples_open_and_become_recent);
  driver_add_test ("/start/folders-become-recent", test_folders_become_recent);
  driver_add_test ("/start/shortcuts-and-about", test_shortcuts_and_about);
  return g_test_run ();
}
