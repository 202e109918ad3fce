/* Plots on any cairo surface, light and dark: axes, a legend, series and a grid of cells.
 * Build one when its data change, and draw it as often as needed. */
#pragma once

#include "plumb-series.h"

typedef struct
{
  char *label;
  /* Unless `max` is above `min`, the range follows the data. */
  double min;
  double max;
  /* A range that follows the data includes 0. */
  gboolean from_zero;
  /* Values are shares, and 1 is written as 100%. */
  gboolean percent;
  /* Ticks fall on whole numbers. */
  gboolean whole;
} PlumbPlotAxis;

/* Equal intervals: number n starts at `start` + n × `width`. */
typedef struct
{
  double start;
  double width;
  size_t count;
} PlumbBins;

/* Cells shaded by their values, row by row from the least y. NAN leaves a cell blank. */
typedef struct
{
  PlumbBins x;
  PlumbBins y;
  double *values;
  /* Describes the values, for the key. */
  PlumbPlotAxis key;
} PlumbPlotGrid;

/* A stretch of x with a tint, such as one of a level's bands. */
typedef struct
{
  double from;
  double to;
  size_t band;
} PlumbPlotStretch;

/* Callers may set the axes' ranges and flags, and append stretches and alerts. */
typedef struct
{
  char *title;
  /* Small print under the plot, or NULL. The plot frees it. */
  char *note;
  PlumbPlotAxis x;
  PlumbPlotAxis y;
  /* Of PlumbSeries, drawn in order. */
  GPtrArray *series;
  /* So many of the first series are left out of the legend, since another plot names them. */
  size_t n_unlisted;
  PlumbPlotGrid grid;
  /* Of PlumbPlotStretch. */
  GArray *stretches;
  /* Of PlumbPoint: data that get a warning badge. */
  GArray *alerts;
} PlumbPlot;

/* All three are plain text, and may be NULL. */
PlumbPlot *plumb_plot_new (const char *title, const char *x_label, const char *y_label);
void plumb_plot_free (PlumbPlot *plot);

/* As for plumb_series_new (). A series with a label is in the legend. */
void plumb_plot_add (PlumbPlot *plot,
                     PlumbSeriesType type,
                     const char *label,
                     guint look,
                     const PlumbDatum *data,
                     size_t count);

/* At most `most` bins with round edges that cover a range. If the values are whole, each bin
 * holds equally many of them. */
PlumbBins plumb_bins_cover (double min, double max, size_t most, gboolean whole);

/* The bin of a value, clamped. */
size_t plumb_bins_find (const PlumbBins *bins, double value);

/* Counts values into bars, leaving out NAN, and returns the bins. Set the x axis's flags first. */
PlumbBins plumb_plot_add_histogram (PlumbPlot *plot,
                                    const char *label,
                                    guint look,
                                    const double *values,
                                    size_t count);

/* Gives the plot a blank grid, and returns its values. */
double *plumb_plot_set_grid (PlumbPlot *plot, PlumbBins x, PlumbBins y, const char *key);

/* Counts pairs into the grid, leaving out those with a NAN. Set the axes' flags first. */
void plumb_plot_set_density (PlumbPlot *plot,
                             const char *key,
                             const double *xs,
                             const double *ys,
                             size_t count);

/* Fills a picture of that size. The frame maps its pixels back to data. */
PlumbPlotFrame plumb_plot_draw (const PlumbPlot *plot,
                                cairo_t *cr,
                                PangoContext *fonts,
                                const PlumbPalette *palette,
                                PlumbPoint size);

/* Writes plots as one PNG or SVG sheet, in the light colours and in rows of `columns`. */
gboolean plumb_plots_save (PlumbPlot *const *plots,
                           size_t count,
                           size_t columns,
                           const char *path,
                           GError **error);

/* The datum that is drawn nearest to a pixel, and its series' number; on a grid, the middle of the
 * cell. False if there is none. */
gboolean plumb_plot_pick (const PlumbPlot *plot,
                          const PlumbPlotFrame *frame,
                          PlumbPoint pixel,
                          size_t *series,
                          PlumbPoint *data);

/* Moves a pick along its series and from one series to the next, or from cell to cell. */
gboolean
plumb_plot_step (const PlumbPlot *plot, int across, int up, size_t *series, PlumbPoint *data);

/* A pick in words, such as "Floor 42  ·  Novice 3.15%". */
char *plumb_plot_read_out (const PlumbPlot *plot, size_t series, PlumbPoint data);

/* The least of 1, 2 or 5 times a power of ten that is at least `rough`. */
double plumb_plot_round_step (double rough);

/* A value as an axis writes it, to the precision of a step, whatever the locale. */
char *plumb_plot_axis_format (const PlumbPlotAxis *axis, double value, double step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbPlot, plumb_plot_free)
