/* The mapping dialog, and the Lab's table of a folder. */
#include "driver.h"

#include "foreign.h"
#include "plumb-mapping-dialog.h"
#include "plumb-ranking-table.h"
#include "support.h"

static void
open_text (Driver *driver, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);

  foreign_write (driver->folder, name, text);
  plumb_window_open (driver->window, path);
}

static void
test_plain_csv (Driver *driver, gconstpointer unused)
{
  open_text (driver, "steps.csv", "x,y,width,coins\n200,0,80,1\n290,64,70,3\n");
  driver_wait_for (g_str_equal (driver_recipe (driver)->name, "steps"));
  g_assert_cmpuint (driver_recipe (driver)->placed->objects.len, ==, 2);
  g_assert_null (plumb_document_get_path (driver->window->document));
}

static void
test_dialog (Driver *driver, gconstpointer unused)
{
  g_autofree char *text = foreign_make_level (3, 5, FALSE);

  open_text (driver, "theirs.json", text);
  driver_answer ("Map Its Fields…");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_MAPPING_DIALOG);

  driver_wait_for (driver_shows_text (dialog, "5 objects"));
  driver_type_into (driver_find (dialog, "scale"), "100");
  driver_wait_for (driver_shows_text (dialog, "Broken"));
  driver_type_into (driver_find (dialog, "scale"), "32");
  driver_wait_for (driver_shows_text (dialog, "Complete: 15 coins"));
  gtk_drop_down_set_selected (driver_find (dialog, "x"), 0);
  driver_wait_for (driver_shows_text (dialog, "Name the field that holds “x”"));
  g_assert_false (gtk_widget_get_sensitive (driver_find (dialog, "import_button")));
  driver_review (dialog, "mapping-1-unreadable");
  gtk_drop_down_set_selected (driver_find (dialog, "x"), 3);
  driver_wait_for (driver_shows_text (dialog, "Complete: 15 coins"));

  driver_click (driver_find (dialog, "save_button"));

  g_autofree char *saved = driver_choose_file (driver, "m.json");

  driver_wait_for (g_file_test (saved, G_FILE_TEST_EXISTS));

  g_autoptr (PlumbMapping) mapping = plumb_mapping_load (saved, NULL);

  g_assert_cmpint (mapping->values[PLUMB_MAPPING_SCALE], ==, 32000000);
  g_assert_cmpint (mapping->values[PLUMB_MAPPING_Y_AXIS], ==, PLUMB_Y_UP);
  driver_click (driver_find (dialog, "import_button"));
  driver_wait_for (driver_recipe (driver)->origin != NULL);

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.export", "s", "mapped");

  g_autofree char *back = driver_choose_file (driver, "back.json");

  driver_wait_for (g_file_test (back, G_FILE_TEST_EXISTS) && driver->window->transfer == NULL);
  support_assert_file (back, text);
}

static void
test_folder (Driver *driver, gconstpointer unused)
{
  g_autoptr (PlumbMapping) mapping = foreign_parse_mapping (foreign_mapping);
  g_autofree char *path = g_build_filename (driver->folder, "m.json", NULL);
  g_autofree char *levels = g_build_filename (driver->folder, "levels", NULL);

  g_assert_cmpint (g_mkdir_with_parents (levels, 0700), ==, 0);
  foreign_write_levels (levels, 10, 5);
  g_assert_true (plumb_mapping_save (mapping, path, NULL));
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.open-folder", NULL);
  g_free (driver_choose_file (driver, "levels"));
  driver_wait_for (driver_shows_text (driver->window, "10 files: 0 complete, 10 unreadable"));
  g_assert_nonnull (driver_look_for (driver->window, "map_button"));
  driver_click (driver_find (driver->window, "mapping_button"));
  g_free (driver_choose_file (driver, "m.json"));

  /* The open level survives a longer fall than one without settings does. */
  driver_wait_for (driver_shows_text (driver->window, "10 files: 10 complete"));
  g_assert_null (driver_look_for (driver->window, "map_button"));
  driver_click (driver_find (driver->window, "physics_check"));
  driver_click (driver_find (driver->window, "rank_button"));
  driver_wait_for (driver_shows_text (driver->window, "10 files: 9 complete, 1 broken"));
  driver_settle (driver);

  /* The third column is the verdict, and puts the broken level first. */
  GtkWidget *table = driver_find (driver->window, "PlumbRankingTable");

  driver_point_at (table, (PlumbPoint){ 100, 40 });
  driver_send ("click 1");
  driver_wait_for (plumb_ranking_table_get_chosen (PLUMB_RANKING_TABLE (table)) != NULL);
  g_assert_cmpuint (plumb_ranking_table_get_chosen (PLUMB_RANKING_TABLE (table))->rank, ==, 1);
  driver_send ("key 3");
  driver_settle (driver);
  driver_point_at (table, (PlumbPoint){ 200, 40 });
  driver_send ("click 1");
  driver_wait_for (driver_shows_text (driver->window, "The drop to platform 102 is 80 px"));
  driver_send ("key Return");
  driver_wait_for (g_str_equal (driver_recipe (driver)->name, "level-0009"));
  g_assert_true (plumb_window_shows_page (driver->window, driver->window->design_page));
}

static void
test_folder_is_mapped (Driver *driver, gconstpointer unused)
{
  foreign_write_levels (driver->folder, 10, 5);
  foreign_write (driver->folder, "a-note.json", "{");
  plumb_window_show_page (driver->window, driver->window->lab_page);
  plumb_lab_page_show_tab (driver->window->lab_page, "levels");
  driver_review (driver_find (driver->window, "start_button"), "levels-1-empty");
  plumb_window_open (driver->window, driver->folder);
  driver_review (driver_find (driver->window, "map_button"), "levels-2-unmapped");
  driver_send ("key alt+m");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_MAPPING_DIALOG);

  driver_wait_for (driver_shows_text (dialog, "5 objects"));
  driver_type_into (driver_find (dialog, "scale"), "32");
  driver_wait_for (driver_shows_text (dialog, "Complete")
                   && gtk_widget_get_sensitive (driver_find (dialog, "import_button")));
  driver_review (dialog, "levels-3-mapping");
  driver_send ("key alt+u");
  driver_wait_for (driver_shows_text (driver->window, "11 files: 10 complete, 1 unreadable"));
  g_assert_null (driver_look_for (driver->window, "map_button"));
  g_assert_null (driver_recipe (driver)->origin);

  PlumbRankingTable *table = driver_find (driver->window, "PlumbRankingTable");

  driver_wait_for_dialog (PLUMB_TYPE_WINDOW);
  gtk_widget_grab_focus (driver_find (driver->window, "problems_check"));
  driver_send ("key space");
  driver_wait_for (plumb_ranking_table_get_chosen (table) != NULL);
  g_assert_cmpstr (plumb_ranking_table_get_chosen (table)->name, ==, "a-note.json");
  g_assert_false (driver_shows_text (driver->window, driver->folder));
  driver_review (table, "levels-4-unreadable");
}

static void
test_long_folder (Driver *driver, gconstpointer unused)
{
  for (int i = 1; i <= 300; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d.csv", i);

      foreign_write (driver->folder, name, "x,y,width\n200,0,80\n290,64,70\n");
    }
  plumb_window_open (driver->window, driver->folder);

  PlumbRankingTable *table = driver_find (driver->window, "PlumbRankingTable");
  GListModel *rows = G_LIST_MODEL (gtk_column_view_get_model (driver_find (table, "view")));

  driver_wait_for (g_list_model_get_n_items (rows) == 300);
  plumb_ranking_table_choose_first (table);
  driver_send ("key 2");
  driver_settle (driver);
  driver_send ("key End");
  driver_wait_for (g_str_equal (plumb_ranking_table_get_chosen (table)->name, "300.csv"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/mapping-window/a-plain-csv-opens", test_plain_csv);
  driver_add_test ("/mapping-window/a-foreign-file-is-mapped-and-comes-back", test_dialog);
  driver_add_test ("/mapping-window/a-ranked-row-opens-its-level", test_folder);
  driver_add_test ("/mapping-window/a-folder-asks-for-its-mapping", test_folder_is_mapped);
  driver_add_test ("/mapping-window/a-long-folder-is-all-listed-and-sorts-by-number",
                   test_long_folder);
  return g_test_run ();
}
