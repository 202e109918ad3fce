/* Plots, checked on an image surface. */
#include "plumb-picture.h"
#include "plumb-plot.h"

#include <math.h>

#define WIDTH 400
#define HEIGHT 240

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static PlumbPlotFrame
paint (const PlumbPlot *plot, gboolean dark, cairo_surface_t **surface)
{
  *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);

  cairo_t *cr = cairo_create (*surface);
  PangoContext *fonts = plumb_picture_new_fonts ();
  PlumbPlotFrame frame
      = plumb_plot_draw (plot, cr, fonts, plumb_palette_get (dark), (PlumbPoint){ WIDTH, HEIGHT });

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_object_unref (fonts);
  cairo_destroy (cr);
  cairo_surface_flush (*surface);
  return frame;
}

/* Whether a pixel at or beside a datum has the colour. */
static gboolean
shows (cairo_surface_t *surface,
       const PlumbPlotFrame *frame,
       double x,
       double y,
       PlumbColour colour)
{
  PlumbPoint at = plumb_plot_frame_to_picture (frame, x, y);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  for (int column = (int) at.x - 1; column <= (int) at.x + 1; column++)
    if ((pixels[(int) at.y * WIDTH + column] << 8 | 0xff) == colour)
      return TRUE;
  return FALSE;
}

static void
test_lone_spike (void)
{
  enum
  {
    COUNT = 300000,
    SPIKE = 123457
  };
  g_autofree PlumbDatum *data = g_new0 (PlumbDatum, COUNT);
  g_autoptr (PlumbPlot) plot = plumb_plot_new ("<Title> & more", "x", "y");

  for (int i = 0; i < COUNT; i++)
    data[i] = (PlumbDatum){ .x = i, .y = i == SPIKE ? 10 : 1 };
  plumb_plot_add (plot, PLUMB_SERIES_LINE, "Line", 1, data, COUNT);
  for (int dark = 0; dark < 2; dark++)
    {
      g_autoptr (cairo_surface_t) surface = NULL;
      PlumbPlotFrame frame = paint (plot, dark, &surface);
      PlumbColour colour = plumb_look_colour (plumb_palette_get (dark), 1);

      g_assert_true (shows (surface, &frame, SPIKE, 9, colour));
      g_assert_false (shows (surface, &frame, SPIKE + 9000, 9, colour));
    }
}

static void
test_bins (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 2000; round++)
    {
      gboolean whole = round % 2;
      double size = pow (10, g_rand_int_range (random, whole ? 0 : -6, 9));
      double min = floor (g_rand_double_range (random, -99, 99)) * size;
      double max = min + floor (g_rand_double_range (random, 0, 400)) * size;
      PlumbBins bins = plumb_bins_cover (min, max, 40, whole);

      g_assert_cmpuint (bins.count, <=, 40);
      g_assert_cmpfloat (bins.start, <=, min + bins.width / 1e6);
      g_assert_cmpfloat (bins.start + bins.width * (double) bins.count, >=, max - bins.width / 1e6);
    }
}

static void
test_histogram (void)
{
  const double values[] = { 3, 5, NAN, 5, 5, 4, 3 };
  g_autoptr (PlumbPlot) plot = plumb_plot_new (NULL, "Coins", "Levels");
  g_autoptr (cairo_surface_t) surface = NULL;
  size_t series = 0;
  PlumbPoint data;

  plot->x.whole = TRUE;
  plumb_plot_add_histogram (plot, NULL, 0, values, G_N_ELEMENTS (values));

  PlumbPlotFrame frame = paint (plot, FALSE, &surface);

  g_assert_true (shows (surface, &frame, 5, 2.5, plumb_palette_get (FALSE)->route));
  g_assert_false (shows (surface, &frame, 3, 2.5, plumb_palette_get (FALSE)->route));
  g_assert_true (plumb_plot_pick (plot, &frame, plumb_plot_frame_to_picture (&frame, 4.2, 0.3),
                                  &series, &data));
  g_assert_true (plumb_plot_step (plot, 1, 0, &series, &data));

  g_autofree char *text = plumb_plot_read_out (plot, series, data);

  g_assert_cmpstr (text, ==, "Coins 5  ·  Levels 3");
}

static void
test_density (void)
{
  const double xs[] = { 1, 2, 2, 9, NAN };
  const double ys[] = { 1, 7, 7, 7, 7 };
  g_autoptr (PlumbPlot) plot = plumb_plot_new (NULL, NULL, NULL);
  g_autoptr (cairo_surface_t) surface = NULL;
  size_t series = 0;
  PlumbPoint data;

  plot->x.whole = plot->y.whole = TRUE;
  plumb_plot_set_density (plot, "Levels", xs, ys, G_N_ELEMENTS (xs));

  PlumbPlotFrame frame = paint (plot, FALSE, &surface);

  g_assert_true (shows (surface, &frame, 5, 3.7, plumb_palette_get (FALSE)->field));
  g_assert_false (shows (surface, &frame, 9, 6.7, plumb_palette_get (FALSE)->field));
  g_assert_true (plumb_plot_pick (plot, &frame, plumb_plot_frame_to_picture (&frame, 2.3, 6.8),
                                  &series, &data));

  g_autofree char *text = plumb_plot_read_out (plot, series, data);

  g_assert_cmpstr (text, ==, "2  ·  7  ·  Levels 2");
}

static void
test_nothing_to_show (void)
{
  g_autoptr (PlumbPlot) plot = plumb_plot_new (NULL, NULL, NULL);
  g_autoptr (cairo_surface_t) surface = NULL;
  size_t series = 0;
  PlumbPoint data = { 0, 0 };

  plumb_plot_add (plot, PLUMB_SERIES_BANDED_LINE, "Empty", 0, NULL, 0);

  PlumbPlotFrame frame = paint (plot, TRUE, &surface);

  g_assert_cmpfloat (frame.y.max, >, frame.y.min);
  g_assert_false (plumb_plot_pick (plot, &frame, (PlumbPoint){ 99, 99 }, &series, &data));
  g_assert_false (plumb_plot_step (plot, 1, 1, &series, &data));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plot/one-spike-shows-among-many-points", test_lone_spike);
  g_test_add_func ("/plot/bins-cover-any-range", test_bins);
  g_test_add_func ("/plot/a-histogram-counts-and-is-picked", test_histogram);
  g_test_add_func ("/plot/a-density-counts-and-is-picked", test_density);
  g_test_add_func ("/plot/no-data-draws-and-picks-nothing", test_nothing_to_show);
  return g_test_run ();
}
