/* One run of data on a plot. Drawing it costs the pixels that it covers, not its points. */
#pragma once

#include "plumb-painter.h"

/* Maps values to pixels along one side of a plot. */
typedef struct
{
  double min;
  double max;
  /* The pixels of `min` and `max`. */
  double from;
  double to;
} PlumbScale;

typedef struct
{
  PlumbScale x;
  PlumbScale y;
  /* The way that x runs in the picture. */
  PlumbAxis axis;
} PlumbPlotFrame;

typedef struct
{
  double x;
  double y;
  /* For a banded line, the ends of its confidence band. */
  double low;
  double high;
} PlumbDatum;

typedef enum
{
  PLUMB_SERIES_LINE,
  PLUMB_SERIES_BANDED_LINE,
  PLUMB_SERIES_POINTS,
  PLUMB_SERIES_BARS,
} PlumbSeriesType;

/* A look is a number that picks a colour, a line style and a marker. They repeat after these. */
#define PLUMB_N_LOOKS 6

typedef struct PlumbSeries PlumbSeries;

static inline double
plumb_scale_to_pixel (const PlumbScale *scale, double value)
{
  return scale->from + (value - scale->min) / (scale->max - scale->min) * (scale->to - scale->from);
}

static inline double
plumb_scale_to_value (const PlumbScale *scale, double pixel)
{
  return scale->min + (pixel - scale->from) / (scale->to - scale->from) * (scale->max - scale->min);
}

PlumbPoint plumb_plot_frame_to_picture (const PlumbPlotFrame *frame, double x, double y);
PlumbPoint plumb_plot_frame_to_data (const PlumbPlotFrame *frame, PlumbPoint pixel);
gboolean plumb_plot_frame_contains (const PlumbPlotFrame *frame, PlumbPoint pixel);

PlumbColour plumb_look_colour (const PlumbPalette *palette, guint look);

/* Copies the data, whose x must not descend. The label may be NULL. Bars stand on 0, and are as
 * wide as the first two lie apart. */
PlumbSeries *plumb_series_new (PlumbSeriesType type,
                               const char *label,
                               guint look,
                               const PlumbDatum *data,
                               size_t count);
void plumb_series_free (PlumbSeries *series);

const char *plumb_series_get_label (const PlumbSeries *series);
const PlumbDatum *plumb_series_get_data (const PlumbSeries *series, size_t *count);

/* Widens a box, in data, to hold it. */
void plumb_series_extend (const PlumbSeries *series, PlumbPoint *low, PlumbPoint *high);

/* The datum whose x is nearest, or NULL if there is none. */
const PlumbDatum *plumb_series_nearest (const PlumbSeries *series, double x);

void
plumb_series_draw (const PlumbSeries *series, const PlumbPlotFrame *frame, PlumbPainter *painter);

/* What a legend shows of it, some 20 pixels wide. */
void plumb_series_draw_sample (const PlumbSeries *series, PlumbPoint centre, PlumbPainter *painter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbSeries, plumb_series_free)
