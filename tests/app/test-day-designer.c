/* docs/guide-designer.md, step by step. With -m slow it sweeps all 10,000 seeds. */

#include "lab-driver.h"
#include "plumb-curve-strip.h"
#include "plumb-formats.h"
#include "plumb-proof.h"
#include "support.h"

#define SPIKY_BAND 5

static PlumbGauge *
get_gauge (Driver *driver)
{
  return plumb_curve_strip_get_gauge (driver_find (driver->window, "PlumbCurveStrip"));
}

static gboolean
is_inside (GtkWidget *widget, GtkWidget *frame)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, frame, &bounds) && bounds.origin.y >= 0
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (frame);
}

static void
scroll_down_to (GtkWidget *widget)
{
  GtkWidget *frame = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  driver_point_at (frame, (PlumbPoint){ 5, 40 });
  for (int turns = 0; !is_inside (widget, frame); turns++)
    {
      g_assert_cmpint (turns, <, 60);
      driver_send ("click 5");
      driver_wait_for_frame (frame);
    }
}

static void
open_arcade (Driver *driver)
{
  driver_click (driver->window->new_button);
  lab_click_text (driver->window->new_button, "Tower (arcade)");
  driver_wait_for (g_str_equal (driver_recipe (driver)->name, "Arcade"));
  driver_settle (driver);
}

/* Returns the chance of dying at the worst floor. */
static double
find_the_spike (Driver *driver)
{
  const PlumbCurve *curve = lab_wait_for_curve (get_gauge (driver));

  g_assert_cmpuint (curve->flags.len, >, 0);
  lab_click_text (driver_find (driver->window, "problem_list"), "Difficulty spike at 58");
  driver_wait_for (plumb_stage_get_band (driver_stage (driver)) == SPIKY_BAND);
  g_assert_true (driver_shows_text (driver->window, "Band 5: 48–61"));
  driver_review (driver->window, "designer-1-spike");
  return plumb_curve_find_hardest (curve)->difficulty;
}

static void
watch_a_death (Driver *driver)
{
  driver_send ("key alt+3");

  PlumbPlotView *view = lab_find_plot (driver, "difficulty_plot", PLUMB_N_HUMANS);

  driver_wait_for (driver_shows_text (driver->window, "runs a point")
                   && !driver_shows_text (driver->window, "64 runs"));
  driver_review (driver->window, "designer-2-curve");

  PlumbDatum peak = *plumb_series_nearest (plumb_plot_view_get_plot (view)->series->pdata[0], 59);

  lab_click_datum (view, peak.x, peak.y);
  driver_review (driver_find (view, "death_button"), "designer-3-point");
  lab_click_text (view, "Watch a Death");
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->replay_page)));
  g_assert_cmpint (
      plumb_recording_get_run (plumb_replay_page_get_chosen (driver->window->replay_page))
          ->end.outcome,
      ==, PLUMB_DEAD);
  driver_review (driver->window, "designer-4-death");
}

static void
flatten (Driver *driver, double spike)
{
  driver_send ("key alt+1");

  GtkWidget *row = driver_find (driver->window, "spring_share");

  scroll_down_to (row);
  driver_type_into (driver_find (row, "entry"), "6");
  driver_wait_for (driver_band_value (driver, SPIKY_BAND, "spring_share") == 6);
  driver_settle (driver);

  const PlumbCurve *curve = lab_wait_for_curve (get_gauge (driver));

  g_assert_cmpfloat (curve->points[59].difficulty, <, spike / 2);
  g_assert_true (driver_shows_text (driver->window, "No spikes or dips"));
  g_assert_true (driver_shows_text (driver_find (driver->window, "verdict_card"), "Complete"));
  driver_review (driver->window, "designer-5-flat");
}

/* Seed 4557 is the first of the eight that are broken. */
static void
await_sweep (Driver *driver, gboolean mended)
{
  int count = g_test_slow () ? 10000 : 50;
  int broken = g_test_slow () ? 8 : 1;
  g_autofree char *result
      = g_strdup_printf ("%d of %d complete", count - (mended ? 0 : broken), count);
  GtkWidget *page = GTK_WIDGET (driver->window->lab_page);

  if (g_test_slow ())
    {
      driver_wait_for (gtk_progress_bar_get_show_text (driver_find (page, "GtkProgressBar")));
      driver_review (page, "designer-7-sweeping");
      while (driver_look_for (page, "stop_button") != NULL)
        driver_pump (100);
    }
  driver_wait_for (driver_shows_text (page, result));
}

static void
check_seeds (Driver *driver)
{
  GtkWidget *page = GTK_WIDGET (driver->window->lab_page);

  driver_send ("key alt+3");
  lab_click_text (driver_find (page, "switcher"), "Sweep");

  GtkCheckButton *with_difficulty = driver_find (page, "with_difficulty");

  driver_review (page, "designer-6-no-sweep");
  driver_click (with_difficulty);
  driver_wait_for (!gtk_check_button_get_active (with_difficulty));
  driver_type_into (driver_find (page, "seeds"), g_test_slow () ? "1..10000" : "4531..4580");
  await_sweep (driver, FALSE);
  driver_review (page, "designer-8-swept");
}

static void
mend_seeds (Driver *driver)
{
  lab_click_text (driver->window->lab_page, "Broken\nseed 4557");
  driver_wait_for (
      driver_shows_text (driver_find (driver->window, "problem_list"), "Spikes take 3 health"));
  driver_review (driver->window, "designer-9-broken");
  lab_click_text (driver_find (driver->window, "recipe_panel"), "Settings");
  driver_find (driver->window, "name_entry");

  GtkWidget *row = driver_find (driver->window, "spike_damage");

  scroll_down_to (row);
  driver_type_into (driver_find (row, "entry"), "2");
  driver_wait_for (plumb_prover_is_current (driver->window->prover)
                   && plumb_prover_get_proof (driver->window->prover)->solutions[0]->verdict
                          == PLUMB_COMPLETE);
  driver_review (driver->window, "designer-10-mended");
  driver_type_into (driver_find (driver->window, "seed_entry"), "1");
  driver_wait_for (driver_recipe (driver)->seed == 1);
  driver_send ("key alt+3");
  driver_click (driver_find (driver->window, "sweep_button"));
  await_sweep (driver, TRUE);
}

static void
save_and_export (Driver *driver)
{
  driver_send ("key ctrl+s");
  g_free (driver_choose_file (driver, "flat.level.json"));
  driver_wait_for (!plumb_document_is_modified (driver->window->document));
  driver_send ("key ctrl+e");

  g_autofree char *path = driver_choose_file (driver, "baked.json");

  driver_wait_for (g_file_test (path, G_FILE_TEST_EXISTS));
  driver_settle (driver);

  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbLevel) baked = plumb_level_new (plumb_recipe_copy (loaded->recipe));
  g_autoptr (PlumbSolution) solution = plumb_level_solve (baked, (PlumbRequest){ 0 }, NULL);

  g_assert_cmpuint (plumb_level_get_recipe (baked)->bands.len, ==, 0);
  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->coins, ==,
                   plumb_prover_get_proof (driver->window->prover)->solutions[0]->coins);
}

static void
test_day (Driver *driver, gconstpointer unused)
{
  open_arcade (driver);

  double spike = find_the_spike (driver);

  watch_a_death (driver);
  flatten (driver, spike);
  check_seeds (driver);
  mend_seeds (driver);
  save_and_export (driver);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/day/a-designer-flattens-a-spike-checks-seeds-and-exports", test_day);
  return g_test_run ();
}
