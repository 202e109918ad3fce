/* From pixels and keys to a plot's data. */
#include "plumb-plot.h"

#include <math.h>

#define READOUT_DIGITS 3

static double
middle_of (const PlumbBins *bins, double value, int shift)
{
  double bin = (double) plumb_bins_find (bins, value) + shift;

  return bins->start + (CLAMP (bin, 0, (double) bins->count - 1) + 0.5) * bins->width;
}

gboolean
plumb_plot_pick (const PlumbPlot *plot,
                 const PlumbPlotFrame *frame,
                 PlumbPoint pixel,
                 size_t *series,
                 PlumbPoint *data)
{
  PlumbPoint wanted = plumb_plot_frame_to_data (frame, pixel);
  double nearest = INFINITY;

  if (plot->grid.values != NULL)
    {
      *data = wanted;
      return plumb_plot_step (plot, 0, 0, series, data) && plumb_plot_frame_contains (frame, pixel);
    }
  for (size_t i = 0; i < plot->series->len; i++)
    {
      const PlumbDatum *datum = plumb_series_nearest (plot->series->pdata[i], wanted.x);

      if (datum == NULL)
        continue;

      PlumbPoint at = plumb_plot_frame_to_picture (frame, datum->x, datum->y);
      double distance = hypot (at.x - pixel.x, at.y - pixel.y);

      if (distance < nearest)
        {
          nearest = distance;
          *series = i;
          *data = (PlumbPoint){ datum->x, datum->y };
        }
    }
  return nearest < INFINITY;
}

gboolean
plumb_plot_step (const PlumbPlot *plot, int across, int up, size_t *series, PlumbPoint *data)
{
  size_t n_series = plot->series->len;

  if (plot->grid.values != NULL)
    {
      *data = (PlumbPoint){ middle_of (&plot->grid.x, data->x, across),
                            middle_of (&plot->grid.y, data->y, up) };
      return TRUE;
    }
  for (size_t tries = 0; tries < n_series; tries++)
    {
      size_t count;

      *series = (*series + (up < 0 ? n_series - 1 : up > 0 || tries > 0)) % n_series;

      const PlumbDatum *all = plumb_series_get_data (plot->series->pdata[*series], &count);

      if (count == 0)
        continue;

      int64_t index = plumb_series_nearest (plot->series->pdata[*series], data->x) - all + across;

      index = plumb_clamp (index, 0, (int64_t) count - 1);
      *data = (PlumbPoint){ all[index].x, all[index].y };
      return TRUE;
    }
  return FALSE;
}

static void
append_value (GString *text, const char *label, const PlumbPlotAxis *axis, double value)
{
  double step = value != 0 ? pow (10, floor (log10 (fabs (value))) + 1 - READOUT_DIGITS) : 1;
  g_autofree char *number
      = plumb_plot_axis_format (axis, value, axis->whole && value == round (value) ? 1 : step);

  g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? "  ·  " : "",
                          label != NULL ? label : "", label != NULL ? " " : "", number);
}

char *
plumb_plot_read_out (const PlumbPlot *plot, size_t series, PlumbPoint data)
{
  const PlumbPlotGrid *grid = &plot->grid;
  GString *text = g_string_new (NULL);

  if (grid->values == NULL)
    {
      const char *label = plumb_series_get_label (plot->series->pdata[series]);

      append_value (text, plot->x.label, &plot->x, data.x);
      append_value (text, label != NULL ? label : plot->y.label, &plot->y, data.y);
      return g_string_free (text, FALSE);
    }

  double value = grid->values[plumb_bins_find (&grid->y, data.y) * grid->x.count
                              + plumb_bins_find (&grid->x, data.x)];

  append_value (text, NULL, &plot->x, data.x);
  append_value (text, NULL, &plot->y, data.y);
  if (!isnan (value))
    append_value (text, grid->key.label, &grid->key, value);
  return g_string_free (text, FALSE);
}
