/* The Design page's sidebars and strips, the Lab and a game's tools, through the window. */

#include "bench-scale.h"
#include "lab-driver.h"
#include "plumb-curve-strip.h"
#include "plumb-replays-card.h"
#include "plumb-tune-card.h"
#include "support.h"

#define GESTURE_STEPS 10

static gpointer
find (Driver *driver, const char *name)
{
  return driver_find (driver->window, name);
}

static void
press (Driver *driver, const char *name)
{
  g_signal_emit_by_name (find (driver, name), "clicked");
}

static void
set_number (Driver *driver, const char *key, int value)
{
  g_autofree char *override = g_strdup_printf ("%s=%d", key, value);

  driver_set (driver, override, NULL);
}

static void
load (Driver *driver, const char *game, const char *preset, int count)
{
  plumb_window_show_page (driver->window, driver->window->design_page);
  driver_load (driver, game, preset);
  set_number (driver, "seed", g_random_int_range (2, 1000000));
  set_number (driver, "count", count);
}

static void
split_evenly (Driver *driver, int n_bands)
{
  PlumbRecipe *recipe = plumb_recipe_copy (driver_recipe (driver));
  PlumbBand first = recipe->bands.data[0];

  recipe->bands.len = 0;
  for (int i = 0; i < n_bands; i++)
    {
      first.from = plumb_recipe_count (recipe) * i / n_bands;
      *plumb_push (&recipe->bands) = first;
    }
  plumb_document_commit (driver->window->document, recipe);
  driver_settle (driver);
}

static void
load_tower (gpointer driver, int times)
{
  load (driver, "tower", NULL, 100 * times);
}

static void
load_banded (gpointer driver, int times)
{
  load (driver, "tower", NULL, 400 * times);
  split_evenly (driver, 40 * times);
}

static void
load_broken (gpointer driver, int times)
{
  load (driver, "tower", "classic", 10000 * times);
  set_number (driver, "max_fall", 60);
}

static void
load_campaign (gpointer driver, int times)
{
  load (driver, "runner", NULL, 40 * times);
}

static void
move_slider (gpointer driver, int times)
{
  GtkRange *slider = driver_find (find (driver, "drift"), "slider");

  for (int step = 0; step < GESTURE_STEPS; step++)
    {
      gtk_range_set_value (slider, 61 + step);
      driver_settle (driver);
    }
}

static void
move_band (gpointer data, int times)
{
  Driver *driver = data;

  for (int step = 0; step < GESTURE_STEPS; step++)
    {
      plumb_document_move_band (driver->window->document, 1, 2 + step);
      driver_settle (driver);
    }
  plumb_document_end_gesture (driver->window->document);
}

static void
edit_bands (gpointer driver, int times)
{
  static const char *const buttons[] = { "split_button", "remove_button", "add_button" };

  gtk_drop_down_set_selected (find (driver, "picker"), 20 * (guint) times);
  for (size_t i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      driver_settle (driver);
      press (driver, buttons[i]);
    }
  driver_settle (driver);
}

static void
change_game (gpointer driver, int times)
{
  for (int i = 0; i < times; i++)
    {
      driver_load (driver, "flappy", NULL);
      driver_load (driver, "tower", NULL);
    }
}

static void
switch_overlays (gpointer driver, int times)
{
  const PlumbGame *game = driver_recipe (driver)->game;

  for (size_t i = 0; i < 2 * game->n_overlays; i++)
    {
      gtk_widget_activate (find (driver, game->overlays[i % game->n_overlays].name));
      driver_settle (driver);
    }
}

static void
page_problems (gpointer driver, int times)
{
  plumb_stage_fit_all (driver_stage (driver));
  for (int step = 0; step < GESTURE_STEPS; step++)
    {
      g_signal_emit_by_name (driver_find (find (driver, "problem_list"), "next_button"), "clicked");
      driver_settle (driver);
    }
}

static void
show_first_curve (gpointer driver, int times)
{
  press (driver, "next_seed_button");
  driver_settle (driver);
  driver_wait_for (
      plumb_gauge_is_current (plumb_curve_strip_get_gauge (find (driver, "PlumbCurveStrip"))));
  driver_settle (driver);
}

static void
prove_campaign (gpointer driver, int times)
{
  press (driver, "next_seed_button");
  driver_wait_for (driver_shows_text (find (driver, "campaign_strip"), "with problems"));
  driver_settle (driver);
}

static gpointer
show_tab (Driver *driver, const char *name)
{
  gpointer tab = plumb_lab_page_show_tab (driver->window->lab_page, name);

  plumb_window_show_page (driver->window, driver->window->lab_page);
  driver_settle (driver);
  return tab;
}

static void
show_curves (gpointer driver, int times)
{
  show_tab (driver, "curve");
  lab_find_plot (driver, "difficulty_plot", PLUMB_N_HUMANS);
}

static void
record_players (gpointer data, int times)
{
  Driver *driver = data;

  load (driver, "tower", NULL, 12);
  lab_record_clumsy_players (driver, 40 * (guint) times);
  show_curves (driver, times);
}

static void
fit_player (gpointer data, int times)
{
  Driver *driver = data;
  PlumbReplaysCard *card = find (driver, "PlumbReplaysCard");

  plumb_replays_card_load (card, driver->folder);
  press (driver, "fit_button");
  driver_wait_for (plumb_replays_card_get_fit (card) != NULL);
  driver_settle (driver);
}

static void
sweep (Driver *driver, int count, gboolean with_difficulty)
{
  int first = g_random_int_range (1, 1000000);
  g_autofree char *seeds = g_strdup_printf ("%d..%d", first, first + count - 1);

  gtk_check_button_set_active (find (driver, "with_difficulty"), with_difficulty);
  gtk_editable_set_text (find (driver, "seeds"), seeds);
  press (driver, "sweep_button");
  find (driver, "sweep_button");
  driver_settle (driver);
}

static void
plan_living_sweep (gpointer driver, int times)
{
  load (driver, "tower", "arcade", 100);
  show_tab (driver, "sweep");
}

static void
sweep_living (gpointer driver, int times)
{
  sweep (driver, 10 * times, TRUE);
}

static void
plan_wide_sweep (gpointer driver, int times)
{
  load (driver, "tower", "classic", 4);
  show_tab (driver, "sweep");
}

static void
sweep_widely (gpointer driver, int times)
{
  sweep (driver, 10000 * times, FALSE);
}

static void
fill_table (gpointer driver, int times)
{
  plan_wide_sweep (driver, times);
  sweep_widely (driver, times);
}

static void
filter_rows (Driver *driver, const char *condition)
{
  gtk_editable_set_text (find (driver, "filter_entry"), condition);
  g_signal_emit_by_name (find (driver, "filter_entry"), "search-changed");
  driver_settle (driver);
}

static void
study_table (gpointer driver, int times)
{
  GtkColumnView *view = find (driver, "GtkColumnView");
  g_autoptr (GtkColumnViewColumn) coins
      = g_list_model_get_item (gtk_column_view_get_columns (view), 2);

  gtk_column_view_sort_by_column (view, coins, GTK_SORT_DESCENDING);
  driver_settle (driver);
  gtk_drop_down_set_selected (find (driver, "x_measure"), 2);
  driver_settle (driver);
  filter_rows (driver, "coins > 3");
  filter_rows (driver, "");
}

static void
plan_tuning (gpointer driver, int times)
{
  load (driver, "tower", NULL, 40 * times);
  split_evenly (driver, 4 * times);
  show_tab (driver, "tune");
  lab_find_plot (driver, "target_plot", 2);
}

static void
tune (gpointer driver, int times)
{
  PlumbTuneCard *card = find (driver, "PlumbTuneCard");

  for (int step = 0; step < GESTURE_STEPS; step++)
    {
      PlumbPlotStroke stroke = { { 4 * times * step, 0.02 }, { 4 * times * (step + 1), 0.02 } };

      g_signal_emit_by_name (find (driver, "target_plot"), "drawn", &stroke);
      driver_settle (driver);
    }
  gtk_check_button_set_active (find (driver, "quick"), TRUE);
  press (driver, "tune_button");
  driver_wait_for (plumb_tune_card_get_tuning (card) != NULL);
  driver_settle (driver);
}

static void
open_tools (gpointer data, int times)
{
  Driver *driver = data;

  driver_load (driver, "kid", NULL);
  plumb_window_show_page (driver->window, driver->window->tools_page);
}

static void
ask_tool (gpointer driver, int times)
{
  GtkWidget *page = find (driver, "PlumbToolsPage");

  for (int i = 0; i < times; i++)
    {
      g_signal_emit_by_name (driver_find (page, "floor"), "changed",
                             (gint64) g_random_int_range (1100, 2000));
      driver_wait_for (driver_look_for (page, "lane_bar") == NULL);
      driver_settle (driver);
    }
}

int
main (void)
{
  static const Feature features[] = {
    { "10 slider steps, 100 floors", load_tower, move_slider },
    { "10 steps of a band's start, 40 bands", load_banded, move_band },
    { "Split, remove and add, 40 bands", load_banded, edit_bands },
    { "Another game and back, once", load_tower, change_game },
    { "Each overlay on and off, 100 floors", load_tower, switch_overlays },
    { "10 pages of problems, 10,000 floors", load_broken, page_problems },
    { "The first curve of a seed, 100 floors", load_tower, show_first_curve },
    { "A campaign proved, 40 levels", load_campaign, prove_campaign },
    { "The Lab's first curves, 100 floors", load_tower, show_curves },
    { "A player fitted, 40 replays", record_players, fit_player },
    { "A sweep with difficulty, 10 arcade seeds", plan_living_sweep, sweep_living },
    { "A sweep of short towers, 10,000 seeds", plan_wide_sweep, sweep_widely },
    { "Sort, plot and filter, 10,000 rows", fill_table, study_table },
    { "A target drawn and tuned quickly, 4 bands", plan_tuning, tune },
    { "V-aligns of another floor, once", open_tools, ask_tool },
  };
  Driver driver = { 0 };

  driver_init ();
  driver_set_up (&driver, NULL);
  bench_features ("The Design page and the Lab", features, G_N_ELEMENTS (features), &driver);
  driver_tear_down (&driver, NULL);
  return EXIT_SUCCESS;
}
