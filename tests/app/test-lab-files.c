/* The Lab's files: replays and targets in, plots and data out. */
#include "lab-driver.h"

#include "plumb-replays-card.h"

#define N_REPLAYS 40

static char *export(Driver *driver, const char *suffix)
{
  g_autofree char *name = g_strconcat ("results.", suffix, NULL);
  char *contents = NULL;

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.export-results", "s", suffix);

  g_autofree char *path = driver_choose_file (driver, name);

  driver_wait_for (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

static void
test_exports (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);
  lab_open_tab (driver, 0);
  lab_find_plot (driver, "difficulty_plot", 1);

  g_autofree char *csv = export(driver, "csv");
  g_autofree char *png = export(driver, "png");

  g_assert_true (g_pattern_match_simple ("at,difficulty,low,high,*\n0,*\n11,*", csv));
  g_assert_true (g_str_has_prefix (png, "\x89PNG"));

  GtkWidget *tab = lab_open_tab (driver, 1);

  driver_type_into (driver_find (tab, "seeds"), "1..3");
  driver_wait_for (driver_shows_text (tab, "3 levels"));

  g_autofree char *svg = export(driver, "svg");

  g_assert_nonnull (strstr (svg, "<svg"));
}

static void
test_target_file (Driver *driver, gconstpointer unused)
{
  static const char target[] = "at,difficulty\n0,0.01\n11,0.25\n";
  g_autofree char *path = g_build_filename (driver->folder, "target.csv", NULL);

  g_assert_true (g_file_set_contents (path, target, -1, NULL));
  lab_load_short_tower (driver);
  driver_click (driver_find (lab_open_tab (driver, 2), "load_button"));
  g_free (driver_choose_file (driver, "target.csv"));

  g_autofree char *csv = export(driver, "csv");

  g_assert_cmpstr (csv, ==, target);
}

static void
test_real_players (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);

  int64_t deaths = lab_record_clumsy_players (driver, N_REPLAYS);
  PlumbReplaysCard *card = driver_find (lab_open_tab (driver, 0), "PlumbReplaysCard");
  int timing = plumb_table_find (&driver_recipe (driver)->game->settings, "average_timing");
  int64_t usual = driver_recipe (driver)->settings[timing];

  plumb_replays_card_load (card, driver->folder);
  driver_wait_for (driver_shows_text (card, "40 replays"));
  gtk_widget_activate (driver_find (card, "fit_button"));
  driver_wait_for (plumb_replays_card_get_fit (card) != NULL);
  g_assert_cmpint (plumb_replays_card_get_fit (card)->deaths, ==, deaths);
  gtk_widget_activate (driver_find (card, "apply_fit_button"));
  driver_wait_for (driver_recipe (driver)->settings[timing] > usual);
  driver_settle (driver);
  driver_wait_for (driver_shows_text (driver->window, "runs a point")
                   && !driver_shows_text (driver->window, "refining"));

  PlumbPlotView *view = lab_find_plot (driver, "difficulty_plot", PLUMB_N_HUMANS + 1);
  const PlumbDatum *real
      = plumb_series_nearest (plumb_plot_view_get_plot (view)->series->pdata[PLUMB_N_HUMANS], 5);

  lab_click_datum (view, real->x, real->y);
  driver_wait_for (driver_shows_text (driver_find (view, "PlumbPointPopover"), "Real players"));
  driver_click (driver_find (view, "death_button"));
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->replay_page)));
  g_assert_true (g_str_has_suffix (
      plumb_recording_get_title (plumb_replay_page_get_chosen (driver->window->replay_page)),
      ".json"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/lab-files/plots-and-data-are-exported", test_exports);
  driver_add_test ("/lab-files/a-target-is-loaded-and-written", test_target_file);
  driver_add_test ("/lab-files/real-players-are-laid-over-and-fitted", test_real_players);
  return g_test_run ();
}
