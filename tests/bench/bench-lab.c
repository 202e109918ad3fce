/* Sweeps, plots, and the first curve in the real window. */
#include "bench.h"

#include "driver.h"
#include "plumb-curve-strip.h"
#include "plumb-picture.h"
#include "plumb-plot.h"
#include "plumb-sweep.h"
#include "support.h"

#define SEEDS 10000
#define EDITS 15
#define REDRAWS 20

static double
time_sweep (int jobs, GString *csv)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "");
  PlumbSweep sweep = { .recipe = recipe, .first_seed = 1, .n_seeds = SEEDS, .jobs = jobs };
  PlumbSweepCursor cursor = { 0 };
  gint64 start = g_get_monotonic_time ();

  for (GArray *rows; (rows = plumb_sweep_next (&sweep, &cursor, NULL)) != NULL;
       g_array_unref (rows))
    for (guint i = 0; i < rows->len; i++)
      plumb_sweep_append_row (csv, &sweep, &g_array_index (rows, PlumbSweepRow, i));
  return bench_milliseconds_since (start);
}

static void
bench_sweep (void)
{
  g_autoptr (GString) alone = g_string_new (NULL);
  g_autoptr (GString) together = g_string_new (NULL);
  double one = time_sweep (1, alone);
  double two = time_sweep (2, together);

  g_assert_true (g_string_equal (alone, together));
  bench_heading ("A sweep of 10,000 seeds of the default tower, to the same CSV");
  bench_row ("One thread", "%9.1f ms", one);
  bench_row ("Two threads", "%9.1f ms %6.2f times as fast", two, one / two);
}

static void
bench_plot (size_t count)
{
  g_autofree PlumbDatum *data = g_new (PlumbDatum, count);
  g_autofree char *label = g_strdup_printf ("%u points", (guint) count);
  g_autoptr (PlumbPlot) plot = plumb_plot_new ("Noise", "x", "y");
  PangoContext *fonts = plumb_picture_new_fonts ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 990, 400);
  cairo_t *cr = cairo_create (surface);

  for (size_t i = 0; i < count; i++)
    {
      double y = g_random_double ();

      data[i] = (PlumbDatum){ (double) i, y, y - 0.1, y + 0.1 };
    }
  plumb_plot_add (plot, PLUMB_SERIES_BANDED_LINE, "Line", 1, data, count);

  gint64 start = g_get_monotonic_time ();

  for (int i = 0; i < REDRAWS; i++)
    plumb_plot_draw (plot, cr, fonts, plumb_palette_get (FALSE), (PlumbPoint){ 990, 400 });
  bench_row (label, "%9.1f ms", bench_milliseconds_since (start) / REDRAWS);
  g_object_unref (fonts);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
note_paint (gboolean *painted)
{
  gdk_display_sync (gdk_display_get_default ());
  *painted = TRUE;
}

static void
bench_first_curve (Driver *driver, const char *game)
{
  PlumbGauge *gauge = plumb_curve_strip_get_gauge (driver_find (driver->window, "PlumbCurveStrip"));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (driver->window));
  gboolean painted;
  double sum = 0;
  double most = 0;

  driver_load (driver, game, NULL);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (note_paint), &painted, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (int edit = 0; edit < EDITS; edit++)
    {
      PlumbRecipe *recipe = plumb_recipe_copy (driver_recipe (driver));
      gint64 start = g_get_monotonic_time ();

      recipe->seed++;
      plumb_document_commit (driver->window->document, recipe);
      while (!plumb_prover_is_measured (driver->window->prover) || !plumb_gauge_is_current (gauge))
        g_main_context_iteration (NULL, TRUE);
      painted = FALSE;
      while (!g_atomic_int_get (&painted))
        g_main_context_iteration (NULL, TRUE);
      sum += bench_milliseconds_since (start);
      most = MAX (most, bench_milliseconds_since (start));
      driver_pump (100);
    }
  g_signal_handlers_disconnect_by_data (clock, &painted);
  bench_row (game, "%9.1f ms %6.1f ms at most", sum / EDITS, most);
}

int
main (int argc, char **argv)
{
  static const char *const games[] = { "tower", "floors", "runner", "flappy" };
  Driver driver = { 0 };

  driver_init ();
  bench_sweep ();
  bench_heading ("Drawing a noisy line with its band, 990×400");
  for (size_t count = 100; count <= 1000000; count *= 100)
    bench_plot (count);

  bench_heading ("From an edit until its first curve is on screen, on each default");
  driver_set_up (&driver, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++)
    bench_first_curve (&driver, games[i]);
  driver_tear_down (&driver, NULL);
  return 0;
}
