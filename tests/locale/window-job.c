/* For same-files: has the window write its files, with numbers typed as the locale writes them. */
#include "driver.h"

#include "plumb-file.h"
#include "plumb-memory.h"
#include "plumb-picture-dialog.h"
#include "support.h"

#include <glib/gi18n.h>

static void
choose (Driver *driver, const char *name)
{
  g_autofree char *path = driver_choose_file (driver, name);

  driver_wait_for (g_file_test (path, G_FILE_TEST_EXISTS));
  driver_settle (driver);
}

static void
write_by_action (Driver *driver, const char *action, const char *format, const char *name)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver->window), action,
                                             format != NULL ? "s" : NULL, format));
  choose (driver, name);
}

static void
type_numbers (Driver *driver)
{
  gpointer entry = driver_find (driver_find (driver->window, "ceiling_speed"), "PlumbEntry");
  g_autofree char *local = g_strdup_printf ("%.2f", 1.25);

  driver_type_into (entry, "1.5");
  driver_wait_for (driver_band_value (driver, 0, "ceiling_speed") == 1500000);
  driver_type_into (entry, local);
  driver_wait_for (driver_band_value (driver, 0, "ceiling_speed") == 1250000);
  driver_settle (driver);
}

static gboolean
copy_draft (void)
{
  g_autofree char *root = plumb_memory_path ("drafts");
  g_auto (GStrv) names = plumb_folder_list (root);
  g_autofree char *path = g_build_filename (root, names[0], "level.draft", NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, "1.25") != NULL
         && g_file_set_contents ("level.draft", text, -1, NULL);
}

static void
export_picture (Driver *driver)
{
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.export-picture", NULL);

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_PICTURE_DIALOG);

  /* Half size, to be remembered as a fraction. */
  gtk_drop_down_set_selected (driver_find (dialog, "scale_picker"), 2);
  driver_click (driver_find (dialog, "export_button"));
  choose (driver, "for-people/picture.png");
}

static void
export_sweep (Driver *driver)
{
  g_autofree char *done = g_strdup_printf (_ ("%s of %s complete (%s%%)"), "3", "3", "100");

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.page", "s", "lab");
  gtk_stack_set_visible_child_name (driver_find (driver->window->lab_page, "tabs"), "sweep");
  driver_type_into (driver_find (driver->window, "seeds"), "1..3");
  driver_wait_for (driver_shows_text (driver->window, done));
  write_by_action (driver, "win.export-results", "csv", "sweep.csv");
}

/* An etag is the time of writing. */
static void
copy_memory (void)
{
  g_autoptr (GKeyFile) keys = plumb_memory_load ();
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (size_t i = 0; groups[i] != NULL; i++)
    g_key_file_remove_key (keys, groups[i], "etag", NULL);
  g_assert_true (g_key_file_save_to_file (keys, "memory.ini", NULL));
}

static void
reopen (Driver *driver, const char *name, const char *copy)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);

  plumb_window_open (driver->window, path);
  driver_settle (driver);

  g_autoptr (GString) text = plumb_recipe_serialise (driver_recipe (driver));

  g_assert_nonnull (strstr (text->str, "0.45"));
  g_assert_true (plumb_file_write (copy, text, NULL));
}

static void
write_files (Driver *driver, gconstpointer unused)
{
  g_autofree char *here = g_get_current_dir ();
  Driver job = { driver->window, here };

  driver_set (&job, "count=12", "gravity=0.45", NULL);
  type_numbers (&job);
  driver_wait_for (copy_draft ());

  write_by_action (&job, "profile.save", NULL, "game.profile.json");
  write_by_action (&job, "win.save-as", NULL, "level.json");
  write_by_action (&job, "win.export", "json", "baked.json");
  write_by_action (&job, "win.export", "tmx", "level.tmx");
  export_picture (&job);
  gtk_widget_activate_action (GTK_WIDGET (job.window), "win.watch", NULL);
  write_by_action (&job, "win.save-replay", NULL, "best.replay.json");
  export_sweep (&job);
  copy_memory ();

  driver_load (&job, "tower", "classic");
  reopen (&job, "baked.json", "from-baked.json");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  plumb_i18n_init ();
  driver_init ();
  driver_add_test ("/locale/the-window-writes-its-files", write_files);
  return g_test_run ();
}
