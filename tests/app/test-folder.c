/* The Folder page and the dialog that exports frames. */
#include "driver.h"

#include "pinned.h"
#include "plumb-batch-table.h"
#include "plumb-clip-dialog.h"
#include "plumb-file.h"
#include "plumb-folder-page.h"

#define PLATFORMS "200 0 80 1 1.5; 290 64 70 3 1.5"

static void
record (Driver *driver, const char *name, const char *overrides, const char *keys)
{
  g_autoptr (PlumbLevel) level = support_tower (overrides, PLATFORMS);
  g_autoptr (PlumbReplay) replay = support_record (level, keys);
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);

  if (g_str_has_prefix (name, "desync"))
    replay->hashes.values.data[7]++;
  g_assert_true (plumb_replay_save (replay, path, NULL));
}

static PlumbFolder *
folder_of (Driver *driver)
{
  return plumb_folder_page_get_folder (driver_find (driver->window, "PlumbFolderPage"));
}

static void
wait_for_heat (Driver *driver)
{
  driver_wait_for (driver_look_for (driver->window, "PlumbFolderPage") != NULL);
  driver_wait_for (plumb_folder_is_heat_current (folder_of (driver)));
  driver_settle (driver);
}

static void
open_folder (Driver *driver)
{
  record (driver, "run10.json", "", "12R 99");
  record (driver, "run9.json", "", "12L 99");
  record (driver, "desync.json", "", "12R 99");
  record (driver, "z-other.json", "gravity=0.5", "12R 99");
  plumb_window_open (driver->window, driver->folder);
  wait_for_heat (driver);
}

static void
assert_chosen (Driver *driver, const char *name)
{
  const PlumbBatchEntry *entry
      = plumb_batch_table_get_chosen (driver_find (driver->window, "table"));

  g_assert_nonnull (entry);
  g_assert_cmpstr (strrchr (entry->path, '/') + 1, ==, name);
}

static void
choose_first_row (Driver *driver)
{
  driver_point_at (driver_find (driver->window, "table"), (PlumbPoint){ 60, 40 });
  driver_send ("click 1");
}

static void
test_sorts_and_opens (Driver *driver, gconstpointer unused)
{
  open_folder (driver);
  g_assert_true (driver_shows_text (driver->window, "4 replays, 3 won · 1 differs"));
  g_assert_true (driver_shows_text (driver->window, "3 runs on"));

  choose_first_row (driver);
  assert_chosen (driver, "desync.json");
  g_assert_true (driver_shows_text (driver->window, "Frame 7 is the first"));
  driver_send ("key Down");
  assert_chosen (driver, "run9.json");

  driver_send ("key ctrl+1 Home");
  assert_chosen (driver, "z-other.json");
  driver_wait_for (driver_shows_text (driver->window, "1 run on"));

  driver_send ("key 5 Home Return");
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->replay_page)));
  g_assert_cmpstr (
      plumb_recording_get_title (plumb_replay_page_get_chosen (driver->window->replay_page)), ==,
      "desync.json");
  g_assert_cmpint (plumb_stage_get_scene (driver_stage (driver))->state.frame, ==, 7);
}

static void
test_follows_the_design (Driver *driver, gconstpointer unused)
{
  open_folder (driver);
  g_assert_cmpuint (driver_recipe (driver)->placed->objects.len, ==, 2);
  driver_click (driver_find (driver->window, "design_switch"));
  driver_wait_for (driver_shows_text (driver->window, "Wins that still win: 2 of 3"));

  driver_send ("key alt+1");
  driver_set (driver, "max_fall=63", NULL);
  driver_send ("key alt+4");
  driver_wait_for (driver_shows_text (driver->window, "Wins that still win: 0 of 3"));
  wait_for_heat (driver);
  g_assert_cmpuint (plumb_folder_get_heat (folder_of (driver))->deaths.len, ==, 3);
}

static void
test_says_what_is_wrong (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (driver->folder, "<b>.json", NULL);

  plumb_window_open (driver->window, driver->folder);
  driver_wait_for (driver_shows_text (driver->window, "the folder holds no .json files"));
  g_assert_true (g_file_set_contents (path, "{\"inputs\": [[1, ", -1, NULL));
  driver_click (driver_find (driver->window, "reload_button"));
  driver_wait_for (driver_shows_text (driver->window, "<b>.json:1:17: the file ends too early"));
}

static void
test_exports_frames (Driver *driver, gconstpointer unused)
{
  g_autofree char *replay = pinned_path ("tower");

  plumb_window_open (driver->window, replay);
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->replay_page)));
  plumb_inspection_select (plumb_replay_page_get_inspection (driver->window->replay_page), 40, 90);
  driver_send ("key ctrl+alt+e");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_CLIP_DIALOG);

  driver_wait_for (driver_shows_text (dialog, "51 frames"));
  driver_type_into (driver_find (dialog, "last_spin"), "42");
  g_assert_true (driver_shows_text (dialog, "3 frames"));
  driver_wait_for (gtk_picture_get_paintable (driver_find (dialog, "preview")) != NULL);
  gtk_drop_down_set_selected (driver_find (dialog, "format_picker"), PLUMB_CLIP_CSV);
  driver_click (driver_find (dialog, "export_button"));

  g_autofree char *path = driver_choose_file (driver, "frames");

  driver_wait_for (driver_shows_text (driver->window, "Frames exported"));

  g_autoptr (GString) text = plumb_file_read (path, NULL);
  g_auto (GStrv) lines = g_strsplit (text->str, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 5);
  g_assert_true (g_str_has_prefix (lines[1], "40,") && g_str_has_prefix (lines[3], "42,"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/folder/sorts-and-opens-at-the-failing-frame", test_sorts_and_opens);
  driver_add_test ("/folder/plays-on-the-level-being-designed", test_follows_the_design);
  driver_add_test ("/folder/says-what-is-wrong", test_says_what_is_wrong);
  driver_add_test ("/clip/exports-the-chosen-frames", test_exports_frames);
  return g_test_run ();
}
