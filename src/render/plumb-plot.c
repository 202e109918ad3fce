#include "plumb-plot.h"

#include "plumb-picture.h"

#include <math.h>

#define MAX_BARS 40
#define MAX_CELLS 32
#define SHEET_WIDTH 1080
#define SHEET_ROW_HEIGHT 340

typedef struct
{
  PlumbPlot *const *plots;
  size_t count;
  size_t columns;
} Sheet;

PlumbPlot *
plumb_plot_new (const char *title, const char *x_label, const char *y_label)
{
  PlumbPlot *plot = g_new0 (PlumbPlot, 1);

  plot->title = g_strdup (title);
  plot->x.label = g_strdup (x_label);
  plot->y.label = g_strdup (y_label);
  plot->series = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_series_free);
  plot->stretches = g_array_new (FALSE, FALSE, sizeof (PlumbPlotStretch));
  plot->alerts = g_array_new (FALSE, FALSE, sizeof (PlumbPoint));
  return plot;
}

void
plumb_plot_free (PlumbPlot *plot)
{
  g_free (plot->title);
  g_free (plot->note);
  g_free (plot->x.label);
  g_free (plot->y.label);
  g_free (plot->grid.key.label);
  g_free (plot->grid.values);
  g_ptr_array_unref (plot->series);
  g_array_unref (plot->stretches);
  g_array_unref (plot->alerts);
  g_free (plot);
}

void
plumb_plot_add (PlumbPlot *plot,
                PlumbSeriesType type,
                const char *label,
                guint look,
                const PlumbDatum *data,
                size_t count)
{
  g_ptr_array_add (plot->series, plumb_series_new (type, label, look, data, count));
}

double
plumb_plot_round_step (double rough)
{
  double power = pow (10, floor (log10 (rough)));
  double digit = rough / power - 1e-9;

  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

char *
plumb_plot_axis_format (const PlumbPlotAxis *axis, double value, double step)
{
  double factor = axis->percent ? 100 : 1;
  int decimals = (int) CLAMP (ceil (-log10 (step * factor) - 1e-9), 0, 9);
  char format[8];
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd (text, sizeof text, format, fabs (value) < step / 2 ? 0 : value * factor);
  return g_strconcat (text, axis->percent ? "%" : "", NULL);
}

PlumbBins
plumb_bins_cover (double min, double max, size_t most, gboolean whole)
{
  double span = max > min ? max - min : whole || min == 0 ? 1 : fabs (min);
  double width = plumb_plot_round_step (span / (double) (most - 2));

  if (whole)
    width = fmax (width, 1);

  double start = floor (min / width) * width - (whole ? 0.5 : 0);

  return (PlumbBins){ start, width, (size_t) fmax (floor ((max - start) / width), 0) + 1 };
}

size_t
plumb_bins_find (const PlumbBins *bins, double value)
{
  /* The nudge puts 0.3 into the bin that starts at 3 × 0.1. */
  double bin = floor ((value - bins->start) / bins->width + 1e-9);

  return (size_t) CLAMP (bin, 0, (double) bins->count - 1);
}

/* Those of the values whose partners are numbers too. */
static PlumbBins
cover_values (const double *values,
              const double *partners,
              size_t count,
              size_t most,
              gboolean whole)
{
  double min = INFINITY;
  double max = -INFINITY;

  for (size_t i = 0; i < count; i++)
    if (!isnan (partners[i]))
      {
        min = fmin (min, values[i]);
        max = fmax (max, values[i]);
      }
  return min <= max ? plumb_bins_cover (min, max, most, whole) : (PlumbBins){ 0, 1, 1 };
}

PlumbBins
plumb_plot_add_histogram (PlumbPlot *plot,
                          const char *label,
                          guint look,
                          const double *values,
                          size_t count)
{
  PlumbBins bins = cover_values (values, values, count, MAX_BARS, plot->x.whole);
  /* An empty bar at each end leaves a margin, and gives a lone bar its width. */
  PlumbDatum bars[MAX_BARS + 2];

  for (size_t i = 0; i < bins.count + 2; i++)
    bars[i] = (PlumbDatum){ .x = bins.start + ((double) i - 0.5) * bins.width };
  for (size_t i = 0; i < count; i++)
    if (!isnan (values[i]))
      bars[plumb_bins_find (&bins, values[i]) + 1].y++;
  plot->y.from_zero = plot->y.whole = TRUE;
  plumb_plot_add (plot, PLUMB_SERIES_BARS, label, look, bars, bins.count + 2);
  return bins;
}

double *
plumb_plot_set_grid (PlumbPlot *plot, PlumbBins x, PlumbBins y, const char *key)
{
  size_t count = x.count * y.count;
  double *values = g_new (double, count);

  for (size_t i = 0; i < count; i++)
    values[i] = NAN;
  g_free (plot->grid.values);
  g_free (plot->grid.key.label);
  plot->grid = (PlumbPlotGrid){ x, y, values, { .label = g_strdup (key) } };
  return values;
}

void
plumb_plot_set_density (PlumbPlot *plot,
                        const char *key,
                        const double *xs,
                        const double *ys,
                        size_t count)
{
  PlumbBins x = cover_values (xs, ys, count, MAX_CELLS, plot->x.whole);
  PlumbBins y = cover_values (ys, xs, count, MAX_CELLS, plot->y.whole);
  double *values = plumb_plot_set_grid (plot, x, y, key);

  plot->grid.key.whole = plot->grid.key.from_zero = TRUE;
  for (size_t i = 0; i < count; i++)
    if (!isnan (xs[i]) && !isnan (ys[i]))
      {
        double *cell = &values[plumb_bins_find (&y, ys[i]) * x.count + plumb_bins_find (&x, xs[i])];

        *cell = isnan (*cell) ? 1 : *cell + 1;
      }
}

static void
draw_sheet (cairo_t *cr, PangoContext *fonts, int width, int height, gpointer data)
{
  const Sheet *sheet = data;
  PlumbPoint size = { floor ((double) width / (double) sheet->columns), SHEET_ROW_HEIGHT };

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (size_t i = 0; i < sheet->count; i++)
    {
      size_t row = i / sheet->columns;

      cairo_save (cr);
      cairo_translate (cr, size.x * (double) (i % sheet->columns), size.y * (double) row);
      plumb_plot_draw (sheet->plots[i], cr, fonts, plumb_palette_get (FALSE), size);
      cairo_restore (cr);
    }
}

gboolean
plumb_plots_save (PlumbPlot *const *plots,
                  size_t count,
                  size_t columns,
                  const char *path,
                  GError **error)
{
  Sheet sheet = { plots, count, MIN (columns, count) };
  int rows = (int) ((count + columns - 1) / columns);

  return plumb_picture_save (
      &(PlumbPicture){ SHEET_WIDTH, rows * SHEET_ROW_HEIGHT, draw_sheet, &sheet }, path, error);
}
