/* Exporting from the window: the parts, pictures, and repeating. */
#include "driver.h"

#include "plumb-file.h"
#include "plumb-picture-dialog.h"
#include "support.h"

static void
activate (Driver *driver, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (driver->window), action, NULL);
}

static gboolean
can_repeat (Driver *driver)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), "export-again");
}

static gboolean
holds (const char *path, const char *part)
{
  g_autoptr (GString) text = plumb_file_read (path, NULL);

  return text != NULL && strstr (text->str, part) != NULL;
}

static char *
export_baked (Driver *driver)
{
  driver_send ("key ctrl+e");

  char *path = driver_choose_file (driver, "baked.json");

  driver_wait_for (can_repeat (driver));
  return path;
}

static void
save_as (Driver *driver, const char *name)
{
  activate (driver, "save-as");
  g_free (driver_choose_file (driver, name));
  driver_wait_for (!driver->window->saving && driver->window->transfer == NULL);
}

static void
test_again (Driver *driver, gconstpointer unused)
{
  g_assert_false (can_repeat (driver));
  activate (driver, "export-route");

  g_autofree char *path = export_baked (driver);

  activate (driver, "export-route");
  g_assert_true (holds (path, "\"route\": [0, "));
  g_assert_false (holds (path, "\"edges\""));

  driver_set (driver, "max_fall=333", NULL);
  driver_send ("key F7");
  driver_wait_for (holds (path, "\"max_fall\": 333"));
  g_assert_true (holds (path, "\"route\": [0, "));

  /* It was this level's export, and no other level may write over it. */
  driver_wait_for (can_repeat (driver));
  driver_load (driver, "tower", "classic");
  g_assert_false (can_repeat (driver));
}

static void
test_changed_file_is_asked_about (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = export_baked (driver);

  g_assert_true (g_file_set_contents (path, "edited elsewhere", -1, NULL));
  activate (driver, "export-again");
  driver_answer ("Keep It");
  support_assert_file (path, "edited elsewhere");
  activate (driver, "export-again");
  driver_answer ("Overwrite");
  driver_wait_for (holds (path, "plumbline-level"));
}

static void
test_on_save (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = export_baked (driver);
  g_autofree char *level = g_build_filename (driver->folder, "level.json", NULL);

  activate (driver, "export-on-save");
  driver_set (driver, "max_fall=301", NULL);
  save_as (driver, "level.json");
  g_assert_true (holds (path, "\"max_fall\": 301"));

  /* A copy under another name is another level. */
  driver_set (driver, "max_fall=302", NULL);
  save_as (driver, "copy.json");
  g_assert_false (can_repeat (driver));
  g_assert_true (holds (path, "\"max_fall\": 301"));

  plumb_window_open (driver->window, level);
  driver_wait_for (can_repeat (driver));
  driver_set (driver, "max_fall=303", NULL);
  activate (driver, "save");
  driver_wait_for (holds (path, "\"max_fall\": 303"));
  driver_wait_for (can_repeat (driver));
}

static void
test_picture (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "gap_min=60", "gap_max=60", "width=480", NULL);
  driver_settle (driver);
  activate (driver, "export-picture");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_PICTURE_DIALOG);

  gtk_spin_button_set_value (driver_find (dialog, "first_spin"), 10);
  gtk_spin_button_set_value (driver_find (dialog, "last_spin"), 20);
  driver_wait_for (driver_shows_text (dialog, "582 × 720 pixels"));
  driver_review (dialog, "picture");
  driver_click (driver_find (dialog, "export_button"));

  g_autofree char *path = driver_choose_file (driver, "floors.png");

  driver_wait_for (can_repeat (driver));

  g_autoptr (GdkTexture) picture = gdk_texture_new_from_filename (path, NULL);

  g_assert_cmpint (gdk_texture_get_height (picture), ==, 720);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/export/one-key-repeats-it", test_again);
  driver_add_test ("/export/a-changed-file-is-asked-about", test_changed_file_is_asked_about);
  driver_add_test ("/export/on-every-save-of-its-own-level", test_on_save);
  driver_add_test ("/export/a-picture-of-a-range", test_picture);
  return g_test_run ();
}
