/* The Lab page, and the curve on the Design page. */
#include "lab-driver.h"

#include "plumb-curve-strip.h"
#include "plumb-thumbnail.h"
#include "plumb-tune-card.h"

static gboolean
shows_page (Driver *driver, gpointer page)
{
  return adw_view_stack_get_visible_child (driver->window->pages) == page;
}

static void
test_strip (Driver *driver, gconstpointer unused)
{
  PlumbCurveStrip *strip = driver_find (driver->window, "PlumbCurveStrip");
  PlumbGauge *gauge = plumb_curve_strip_get_gauge (strip);
  GtkWidget *canvas = driver_find (driver->window, "PlumbCanvas");

  lab_load_short_tower (driver);

  const PlumbCurve *curve = lab_wait_for_curve (gauge);
  g_autoptr (PlumbCurve) direct = plumb_curve_new (curve->level, &(PlumbCurveOptions){ 0 }, NULL);

  g_assert_true (
      plumb_recipe_equal (plumb_level_get_recipe (curve->level), driver_recipe (driver)));
  g_assert_cmpfloat (curve->finish_rate, ==, direct->finish_rate);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (strip)), ==, gtk_widget_get_height (canvas));

  driver_set (driver, "count=10000", NULL);
  plumb_stage_show_floor (driver_stage (driver), 7000);
  driver_wait_for (plumb_gauge_is_current (gauge)
                   && plumb_gauge_get_curve (gauge)->points[0].at > 6000);
  curve = plumb_gauge_get_curve (gauge);
  g_assert_cmpint (curve->points[plumb_curve_find (curve, 7000)].at, ==, 7000);

  driver_load (driver, "runner", NULL);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (strip)), ==, gtk_widget_get_width (canvas));
  g_assert_false (lab_wait_for_curve (gauge)->options.whole_campaign);
}

static void
test_spike_is_a_problem (Driver *driver, gconstpointer unused)
{
  PlumbGauge *gauge = plumb_curve_strip_get_gauge (driver_find (driver->window, "PlumbCurveStrip"));
  GtkWidget *row = driver_find (driver_find (driver->window, "PlumbProblemList"), "PlumbFlagRow");
  int height = gtk_widget_get_height (row);

  driver_set (driver, "count=40", "side_chance=0", "ceiling_speed=1", "drift=40", "bands.1.from=30",
              "bands.2.from=31", "bands.1.half_width_min=3", "bands.1.half_width_max=3", NULL);

  const PlumbCurve *curve = lab_wait_for_curve (gauge);

  driver_settle (driver);
  g_assert_cmpint (gtk_widget_get_height (row), ==, height);
  g_assert_cmpuint (curve->flags.len, >, 0);
  g_assert_true (driver_shows_text (row, curve->flags.data[0].problem.kind->title));
  driver_click (row);
  driver_wait_for (plumb_view_visible (plumb_stage_get_view (driver_stage (driver)), 0).max
                   > curve->points[30].position);
}

static void
test_break_is_no_spike (Driver *driver, gconstpointer unused)
{
  PlumbGauge *gauge = plumb_curve_strip_get_gauge (driver_find (driver->window, "PlumbCurveStrip"));

  driver_set (driver, "count=40", "side_chance=0", "bands.1.from=10", "bands.2.from=11",
              "bands.1.gap_max=400", "bands.1.gap_min=400", NULL);
  g_assert_cmpuint (lab_wait_for_curve (gauge)->flags.len, >, 0);
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver_find (driver->window, "PlumbVerdictCard"), "Broken"));
  g_assert_null (driver_look_for (driver->window, "PlumbFlagRow"));

  driver_set (driver, "coins_min=0", "coins_max=0", NULL);
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver->window, "No route wins"));
}

/* A click may come before the plot is drawn again, on a scale that no longer fits. */
static void
test_far_point (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);
  lab_open_tab (driver, 0);

  PlumbPlotView *view = lab_find_plot (driver, "difficulty_plot", PLUMB_N_HUMANS);

  g_signal_emit_by_name (view, "picked", &(PlumbPlotPick){ .pixel = { 1e5, -1e5 } });
  g_assert_nonnull (driver_find (view, "death_button"));
}

static void
test_points_lead_back (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);
  lab_open_tab (driver, 0);

  PlumbPlotView *view = lab_find_plot (driver, "difficulty_plot", PLUMB_N_HUMANS);

  driver_wait_for (!driver_shows_text (driver->window, "refining"));
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver->window, "These players are models"));

  PlumbDatum deadliest = lab_find_highest (view);

  lab_click_datum (view, deadliest.x, deadliest.y);
  driver_click (driver_find (view, "death_button"));
  driver_wait_for (shows_page (driver, driver->window->replay_page));

  PlumbRun *run
      = plumb_recording_get_run (plumb_replay_page_get_chosen (driver->window->replay_page));
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);

  g_assert_cmpint (run->end.outcome, ==, PLUMB_DEAD);
  g_assert_cmpint (reader->game->planner->floor_faced (reader, &run->end), ==,
                   (int64_t) deadliest.x);

  lab_open_tab (driver, 0);
  driver_point_at (view, plumb_plot_frame_to_picture (plumb_plot_view_get_frame (view), 9, 0));
  gtk_widget_grab_focus (GTK_WIDGET (view));
  driver_send ("key Home Home Right Right");

  /* The pointer rests on the plot, and a new layout repeats its last motion. */
  gtk_widget_queue_resize (GTK_WIDGET (view));
  driver_settle (driver);
  driver_send ("key Right Return");
  driver_click (driver_find (view, "place_button"));
  driver_wait_for (shows_page (driver, driver->window->design_page));
  g_assert_cmpint (plumb_reader_at (reader, plumb_prover_get_selected (driver->window->prover))->id,
                   ==, 3);
}

static void
test_players (Driver *driver, gconstpointer unused)
{
  PlumbGauge *gauge = plumb_curve_strip_get_gauge (driver_find (driver->window, "PlumbCurveStrip"));

  lab_load_short_tower (driver);

  GtkWidget *tab = lab_open_tab (driver, 0);

  gtk_drop_down_set_selected (driver_find (driver->window, "player"), PLUMB_NOVICE);
  driver_type_into (driver_find (driver_find (tab, "novice_timing"), "entry"), "99");
  driver_settle (driver);
  driver_send ("key alt+1");

  const PlumbCurve *curve = lab_wait_for_curve (gauge);
  const PlumbRecipe *recipe = plumb_level_get_recipe (curve->level);

  g_assert_true (curve->options.pilot == &plumb_human_pilots[PLUMB_NOVICE]);
  g_assert_cmpint (recipe->settings[plumb_table_find (&recipe->game->settings, "novice_timing")],
                   ==, 99);
}

static const PlumbRecipe *
get_first_thumbnail (gpointer tab)
{
  return plumb_thumbnail_get_recipe (driver_find (tab, "PlumbThumbnail"));
}

static void
test_sweep (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "classic");
  driver_set (driver, "count=44", "max_fall=74", "seed=0", NULL);

  GtkWidget *tab = lab_open_tab (driver, 1);

  driver_click (driver_find (tab, "with_difficulty"));
  driver_type_into (driver_find (tab, "seeds"), "9..1");
  driver_wait_for (driver_shows_text (tab, "The last seed is below the first"));
  driver_type_into (driver_find (tab, "seeds"), "1..40");
  driver_wait_for (driver_shows_text (tab, "40 levels"));
  driver_wait_for (driver_shows_text (tab, "Broken\nseed "));

  driver_type_into (driver_find (tab, "filter_entry"), "seed = 7 or seed = 8");
  driver_wait_for (driver_shows_text (tab, "the filter leaves 2"));
  driver_type_into (driver_find (tab, "filter_entry"), "verdict = complete");
  driver_wait_for (!driver_shows_text (tab, "2 levels"));

  PlumbPlotView *histogram = lab_find_plot (driver, "first_plot", 1);
  PlumbDatum bar = lab_find_highest (histogram);
  g_autofree char *picked = g_strdup_printf ("%.0f level", bar.y);

  lab_click_datum (histogram, bar.x, bar.y / 2);
  driver_wait_for (driver_shows_text (tab, "picked on a plot"));
  g_assert_true (g_str_has_prefix (gtk_label_get_text (driver_find (tab, "heading")), picked));

  uint64_t seed = get_first_thumbnail (tab)->seed;

  driver_click (driver_find (tab, "PlumbThumbnail"));
  driver_wait_for (shows_page (driver, driver->window->design_page));
  driver_settle (driver);
  g_assert_cmpuint (driver_recipe (driver)->seed, ==, seed);
  g_assert_cmpint (plumb_prover_get_proof (driver->window->prover)->solutions[0]->coins, ==,
                   (int64_t) bar.x);
  driver_send ("key ctrl+z");
  driver_wait_for (driver_recipe (driver)->seed == 0);
}

static void
sort_by_seed (GtkWidget *table, const char *first)
{
  /* Two clicks in quick succession would be one double click. */
  driver_pump (450);
  driver_click (driver_find (table, "GtkColumnViewTitle"));
  driver_wait_for (
      g_strcmp0 (gtk_inscription_get_text (driver_find (table, "GtkInscription")), first) == 0);
}

static void
test_parameter_sweep (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);

  GtkWidget *tab = lab_open_tab (driver, 1);
  const PlumbTable *params = &driver_recipe (driver)->game->band_params;

  driver_type_into (driver_find (tab, "seeds"), "1..100000");
  driver_click (driver_find (tab, "stop_button"));
  driver_find (tab, "sweep_button");
  g_assert_false (driver_shows_text (tab, "of 100000"));

  gtk_editable_set_text (driver_find (tab, "seeds"), "1..3");
  gtk_drop_down_set_selected (driver_find (tab, "first_param"),
                              1 + (guint) plumb_table_find (params, "ceiling_speed"));
  driver_type_into (driver_find (tab, "first_range"), "1..19:2");
  driver_wait_for (driver_shows_text (tab, "3 of 6 complete (50%), 3 broken"));
  lab_click_datum (lab_find_plot (driver, "first_plot", 1), 1, 1);
  driver_wait_for (driver_shows_text (tab, "3 levels picked"));

  /* Sorted by seed, downwards, the first row is the last seed's. */
  GtkWidget *table = driver_find (tab, "GtkColumnView");

  sort_by_seed (table, "1");
  sort_by_seed (table, "3");
  driver_click (driver_find (table, "GtkInscription"));
  driver_wait_for (driver_shows_text (tab, "Selected\nseed 3"));
  driver_send ("key Return");
  driver_wait_for (driver_recipe (driver)->seed == 3);
  g_assert_cmpint (driver_band_value (driver, 0, "ceiling_speed"), ==, PLUMB_MOTION_PX (1));
}

static void
draw_flat_target (Driver *driver, double share_of_height)
{
  PlumbPlotView *view = lab_find_plot (driver, "target_plot", 2);
  const PlumbPlotFrame *frame = plumb_plot_view_get_frame (view);
  double y = frame->y.from + (frame->y.to - frame->y.from) * share_of_height;

  driver_drag (view, (PlumbPoint){ frame->x.from + 1, y }, (PlumbPoint){ frame->x.to - 1, y });
}

static void
test_tune (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);

  g_autoptr (PlumbRecipe) before = plumb_recipe_copy (driver_recipe (driver));
  GtkWidget *tab = lab_open_tab (driver, 2);
  PlumbTuneCard *card = driver_find (tab, "PlumbTuneCard");
  int64_t locked = driver_band_value (driver, 0, "half_width_min");

  draw_flat_target (driver, 0.1);
  driver_click (driver_find (card, "quick"));
  driver_click (driver_find (card, "half_width_min"));
  driver_click (driver_find (card, "tune_button"));
  driver_wait_for (plumb_tune_card_get_tuning (card) != NULL);
  g_assert_cmpfloat (plumb_tune_card_get_tuning (card)->error_after, <,
                     plumb_tune_card_get_tuning (card)->error_before);
  g_assert_true (driver_shows_text (driver_find (tab, "changes"), "→"));
  g_assert_true (plumb_recipe_equal (driver_recipe (driver), before));

  driver_click (driver_find (card, "apply_button"));
  driver_wait_for (!plumb_recipe_equal (driver_recipe (driver), before));
  g_assert_cmpint (driver_band_value (driver, 0, "half_width_min"), ==, locked);
  driver_send ("key ctrl+z");
  driver_wait_for (plumb_recipe_equal (driver_recipe (driver), before));

  for (GtkWidget *lock = gtk_widget_get_first_child (driver_find (card, "lock_list")); lock != NULL;
       lock = gtk_widget_get_next_sibling (lock))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (lock), TRUE);
  driver_click (driver_find (card, "tune_button"));
  driver_wait_for (driver_shows_text (card, "Out of Reach"));
}

static void
test_stop_tuning (Driver *driver, gconstpointer unused)
{
  PlumbTuneCard *card = driver_find (lab_open_tab (driver, 2), "PlumbTuneCard");

  draw_flat_target (driver, 0.9);
  driver_click (driver_find (card, "tune_button"));
  driver_click (driver_find (card, "stop_button"));
  driver_find (card, "tune_button");
  g_assert_null (plumb_tune_card_get_tuning (card));
  g_assert_false (plumb_document_is_modified (driver->window->document));
}

static void
test_empty_states (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "empty");
  lab_open_tab (driver, 1);
  g_assert_true (driver_shows_text (driver->window, "This Level Is Not Generated"));
  lab_open_tab (driver, 0);
  driver_find (driver->window, "difficulty_plot");

  driver_load (driver, "runner", NULL);
  lab_open_tab (driver, 2);
  driver_load (driver, "kid", NULL);
  g_assert_true (driver_shows_text (driver->window, "This Game Has No Simulated Players"));
  lab_click_text (driver_find (driver->window->lab_page, "switcher"), "Levels");
  driver_find (driver->window, "PlumbLevelsTab");
  driver_send ("key alt+1");
  driver_find (driver->window, "PlumbCanvas");
  g_assert_null (driver_look_for (driver->window, "PlumbCurveStrip"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/lab/the-curve-follows-the-canvas", test_strip);
  driver_add_test ("/lab/a-spike-is-a-problem-that-leads-to-its-floor", test_spike_is_a_problem);
  driver_add_test ("/lab/a-break-is-no-spike", test_break_is_no_spike);
  driver_add_test ("/lab/a-point-leads-to-a-death-and-a-place", test_points_lead_back);
  driver_add_test ("/lab/a-point-off-the-screen-opens-in-the-window", test_far_point);
  driver_add_test ("/lab/players-are-chosen-and-edited", test_players);
  driver_add_test ("/lab/a-sweep-is-filtered-and-leads-to-a-seed", test_sweep);
  driver_add_test ("/lab/a-sweep-stops-varies-and-sorts", test_parameter_sweep);
  driver_add_test ("/lab/tuning-previews-keeps-locks-and-is-one-undo-step", test_tune);
  driver_add_test ("/lab/tuning-can-be-stopped", test_stop_tuning);
  driver_add_test ("/lab/says-what-it-cannot-measure", test_empty_states);
  return g_test_run ();
}
