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

static gboolean
is_chosen (Driver *driver, const char *name)
{
  const PlumbBatchEntry *entry
      = plumb_batch_table_get_chosen (driver_find (driver->window, "table"));

  return entry != NULL && g_str_equal (strrchr (entry->path, '/') + 1, name);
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
  driver_wait_for (driver_shows_text (driver->window, "4 replays, 3 won · 1 differs"));
  driver_wait_for (driver_shows_text (driver->window, "3 runs on"));

  choose_first_row (driver);
  driver_wait_for (is_chosen (driver, "desync.json"));
  driver_wait_for (driver_shows_text (driver->window, "Frame 7 is the first"));
  driver_send ("key Down");
  driver_wait_for (is_chosen (driver, "run9.json"));

  driver_send ("key ctrl+1 Home");
  driver_wait_for (is_chosen (driver, "z-other.json"));
  driver_wait_for (driver_shows_text (driver->window, "1 run on"));

  driver_send ("key 5 Home Return");
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->replay_page)));
  g_assert_cmpstr (
      plumb_recording_get_title (plumb_replay_page_get_chosen (driver->window->replay_page)), ==,
      "desync.json");
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->state.frame == 7);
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
  driver_find (driver->window, "other_folder_button");
  driver_review (driver->window, "folder-empty");
  g_assert_true (g_file_set_contents (path, "{\"inputs\": [[1, ", -1, NULL));
  driver_click (driver_find (driver->window, "reload_button"));
  driver_wait_for (driver_shows_text (driver->window, "<b>.json:1:17: the file ends too early"));
}

static gboolean
shows_cell (GtkWidget *widget, const char *text)
{
  gboolean found = GTK_IS_INSCRIPTION (widget)
                   && g_strcmp0 (gtk_inscription_get_text (GTK_INSCRIPTION (widget)), text) == 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !found;
       child = gtk_widget_get_next_sibling (child))
    found = shows_cell (child, text);
  return found;
}

static void
test_long_table (Driver *driver, gconstpointer unused)
{
  for (int i = 1; i <= 300; i++)
    {
      g_autofree char *name = g_strdup_printf ("run%d.json", i);

      record (driver, name, "", "12R 99");
    }
  plumb_window_open (driver->window, driver->folder);
  wait_for_heat (driver);

  GtkWidget *table = driver_find (driver->window, "table");
  GtkSelectionModel *rows = gtk_column_view_get_model (driver_find (table, "view"));

  driver_wait_for (g_list_model_get_n_items (G_LIST_MODEL (rows)) == 300);
  driver_send ("key End");
  driver_wait_for (is_chosen (driver, "run300.json"));

  /* The choice stays on its file through a new order and new results. */
  driver_send ("key ctrl+1");
  driver_wait_for (gtk_selection_model_is_selected (rows, 0));
  driver_send ("key alt+l");
  driver_wait_for (shows_cell (table, "Still wins"));
  g_assert_false (shows_cell (table, "As recorded"));
  g_assert_true (is_chosen (driver, "run300.json") && gtk_selection_model_is_selected (rows, 0));
}

static void
test_heat_by_keys (Driver *driver, gconstpointer unused)
{
  open_folder (driver);

  GtkWidget *canvas = driver_find (driver_find (driver->window, "heat_view"), "canvas");
  const PlumbView *view = plumb_stage_get_view (driver_stage (driver));
  double scale = view->along.scale;

  g_assert_cmpint (driver_tab_to (canvas), <=, 3);
  driver_send ("key plus alt+d");
  driver_wait_for (view->along.scale > scale);
  driver_wait_for (!gtk_check_button_get_active (driver_find (driver->window, "deaths_check")));
}

static void
test_drop (Driver *driver, gconstpointer unused)
{
  g_autoptr (GFile) folder = g_file_new_for_path (driver->folder);
  g_autofree char *uri = g_file_get_uri (folder);
  g_autofree char *line = g_strconcat (uri, "\r\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (line, strlen (line));
  g_autoptr (GdkContentProvider) content
      = gdk_content_provider_new_for_bytes ("text/uri-list", bytes);
  GtkWidget *files = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 100,
                                   "default-height", 100, NULL);

  record (driver, "run.json", "", "12R 99");
  gtk_widget_add_controller (files, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (files));
  driver_wait_for (gtk_widget_get_mapped (files));
  driver_point_at (files, (PlumbPoint){ 20, 20 });
  driver_send ("mousedown 1");
  /* GTK starts no drag within 100 ms of the press. */
  driver_pump (200);
  for (int step = 1; step <= 8; step++)
    driver_point_at (files, (PlumbPoint){ 20 + 10.0 * step * step, 20 + 5.0 * step * step });
  driver_wait_for (gtk_widget_get_state_flags (GTK_WIDGET (driver->window))
                   & GTK_STATE_FLAG_DROP_ACTIVE);
  driver_point_at (files, (PlumbPoint){ 600, 300 });
  driver_send ("mouseup 1");
  driver_wait_for (driver_shows_text (driver->window, "1 replay, 1 won"));
  gtk_window_destroy (GTK_WINDOW (files));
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
  driver_wait_for (driver_shows_text (dialog, "3 frames"));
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

static void
test_stops_an_export (Driver *driver, gconstpointer unused)
{
  g_autofree char *replay = pinned_path ("tower");

  plumb_window_open (driver->window, replay);
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->replay_page)));
  plumb_inspection_select (plumb_replay_page_get_inspection (driver->window->replay_page), 0, 1500);
  driver_send ("key ctrl+alt+e");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_CLIP_DIALOG);

  gtk_drop_down_set_selected (driver_find (dialog, "format_picker"), PLUMB_CLIP_GIF);
  driver_click (driver_find (dialog, "export_button"));

  g_autofree char *path = driver_choose_file (driver, "stopped.gif");

  g_signal_emit_by_name (driver_find (dialog, "stop_button"), "clicked");
  g_assert_true (gtk_widget_is_sensitive (driver_find (dialog, "export_button")));
  g_assert_null (driver_look_for (dialog, "stop_button"));
  gtk_window_destroy (dialog);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/folder/sorts-and-opens-at-the-failing-frame", test_sorts_and_opens);
  driver_add_test ("/folder/plays-on-the-level-being-designed", test_follows_the_design);
  driver_add_test ("/folder/says-what-is-wrong", test_says_what_is_wrong);
  driver_add_test ("/folder/a-long-table-keeps-its-choice", test_long_table);
  driver_add_test ("/folder/keys-reach-the-heat-map", test_heat_by_keys);
  driver_add_test ("/folder/opens-when-dropped-on-the-window", test_drop);
  driver_add_test ("/clip/exports-the-chosen-frames", test_exports_frames);
  driver_add_test ("/clip/stops-an-export", test_stops_an_export);
  return g_test_run ();
}
