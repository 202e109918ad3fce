#include "plumb-series.h"

#include <math.h>

#define MARKER_RADIUS 3.2
/* No point is handed to cairo further than this from its picture, since coordinates wrap. */
#define FAR_AWAY 1e5

/* The extremes of several data. */
typedef struct
{
  float least;
  float most;
  float low;
  float high;
} Envelope;

struct PlumbSeries
{
  PlumbSeriesType type;
  char *label;
  guint look;
  PlumbDatum *data;
  size_t count;
  /* A binary tree: node n joins 2n and 2n + 1, and the data are the nodes from `count` on. */
  Envelope *tree;
};

/* The data that share a pixel along x. */
typedef struct
{
  double x;
  Envelope envelope;
} Column;

static const Envelope empty = { INFINITY, -INFINITY, INFINITY, -INFINITY };

PlumbPoint
plumb_plot_frame_to_picture (const PlumbPlotFrame *frame, double x, double y)
{
  double along = plumb_scale_to_pixel (&frame->x, x);
  double across = plumb_scale_to_pixel (&frame->y, y);

  return plumb_axis_orient (frame->axis, CLAMP (across, -FAR_AWAY, FAR_AWAY),
                            CLAMP (along, -FAR_AWAY, FAR_AWAY));
}

PlumbPoint
plumb_plot_frame_to_data (const PlumbPlotFrame *frame, PlumbPoint pixel)
{
  PlumbPoint oriented = plumb_axis_orient (frame->axis, pixel.x, pixel.y);

  return (PlumbPoint){ plumb_scale_to_value (&frame->x, oriented.y),
                       plumb_scale_to_value (&frame->y, oriented.x) };
}

gboolean
plumb_plot_frame_contains (const PlumbPlotFrame *frame, PlumbPoint pixel)
{
  PlumbPoint at = plumb_plot_frame_to_data (frame, pixel);

  return at.x >= frame->x.min && at.x <= frame->x.max && at.y >= frame->y.min
         && at.y <= frame->y.max;
}

PlumbColour
plumb_look_colour (const PlumbPalette *palette, guint look)
{
  const PlumbColour colours[PLUMB_N_LOOKS] = {
    palette->route,
    palette->warning,
    palette->paints[PLUMB_PAINT_GOAL],
    palette->paints[PLUMB_PAINT_GUIDE],
    palette->problem,
    palette->faint_text,
  };

  return colours[look % PLUMB_N_LOOKS];
}

static Envelope
join (Envelope a, Envelope b)
{
  return (Envelope){ MIN (a.least, b.least), MAX (a.most, b.most), MIN (a.low, b.low),
                     MAX (a.high, b.high) };
}

static Envelope
envelope_between (const PlumbSeries *series, size_t first, size_t end)
{
  Envelope envelope = empty;

  for (first += series->count, end += series->count; first < end; first /= 2, end /= 2)
    {
      if (first % 2 == 1)
        envelope = join (envelope, series->tree[first++]);
      if (end % 2 == 1)
        envelope = join (envelope, series->tree[--end]);
    }
  return envelope;
}

PlumbSeries *
plumb_series_new (PlumbSeriesType type,
                  const char *label,
                  guint look,
                  const PlumbDatum *data,
                  size_t count)
{
  PlumbSeries *series = g_new (PlumbSeries, 1);
  gboolean banded = type == PLUMB_SERIES_BANDED_LINE;
  Envelope *tree = g_new0 (Envelope, 2 * count + 1);

  for (size_t i = 0; i < count; i++)
    tree[count + i] = (Envelope){ (float) data[i].y, (float) data[i].y,
                                  (float) (banded ? data[i].low : data[i].y),
                                  (float) (banded ? data[i].high : data[i].y) };
  for (size_t node = count; node-- > 1;)
    tree[node] = join (tree[2 * node], tree[2 * node + 1]);
  *series
      = (PlumbSeries){ type, g_strdup (label), look, g_memdup2 (data, count * sizeof *data), count,
                       tree };
  return series;
}

void
plumb_series_free (PlumbSeries *series)
{
  g_free (series->label);
  g_free (series->data);
  g_free (series->tree);
  g_free (series);
}

const char *
plumb_series_get_label (const PlumbSeries *series)
{
  return series->label;
}

const PlumbDatum *
plumb_series_get_data (const PlumbSeries *series, size_t *count)
{
  *count = series->count;
  return series->data;
}

static double
bar_width (const PlumbSeries *series)
{
  return series->count > 1 ? series->data[1].x - series->data[0].x : 1;
}

void
plumb_series_extend (const PlumbSeries *series, PlumbPoint *low, PlumbPoint *high)
{
  if (series->count == 0)
    return;

  Envelope all = envelope_between (series, 0, series->count);
  double reach = series->type == PLUMB_SERIES_BARS ? bar_width (series) / 2 : 0;

  *low = (PlumbPoint){ fmin (low->x, series->data[0].x - reach), fmin (low->y, all.low) };
  *high = (PlumbPoint){ fmax (high->x, series->data[series->count - 1].x + reach),
                        fmax (high->y, all.high) };
}

static size_t
first_from (const PlumbSeries *series, double x)
{
  size_t low = 0;

  for (size_t high = series->count; low < high;)
    {
      size_t middle = low + (high - low) / 2;

      if (series->data[middle].x < x)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

const PlumbDatum *
plumb_series_nearest (const PlumbSeries *series, double x)
{
  if (series->count == 0)
    return NULL;

  const PlumbDatum *after = &series->data[MIN (first_from (series, x), series->count - 1)];

  return after > series->data && x - after[-1].x < after->x - x ? after - 1 : after;
}

/* What is in view, and one datum past each end so that a line runs to the edge. */
static GArray *
list_columns (const PlumbSeries *series, const PlumbScale *scale)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (Column));
  double pitch = (scale->max - scale->min) / fabs (scale->to - scale->from);
  size_t first = first_from (series, scale->min);

  for (first -= first > 0; first < series->count;)
    {
      double x = series->data[first].x;
      size_t end = x > scale->max ? first + 1 : MAX (first_from (series, x + pitch), first + 1);
      Column column = { x, envelope_between (series, first, end) };

      g_array_append_val (columns, column);
      first = x > scale->max ? series->count : end;
    }
  return columns;
}

static void
line_to (cairo_t *cr, const PlumbPlotFrame *frame, double x, double y)
{
  PlumbPoint point = plumb_plot_frame_to_picture (frame, x, y);

  cairo_line_to (cr, point.x, point.y);
}

static void
set_pen (const PlumbSeries *series, PlumbPainter *painter, gboolean dashed)
{
  static const double dashes[PLUMB_N_LOOKS][4]
      = { { 0 }, { 7, 3, 7, 3 }, { 2, 3, 2, 3 }, { 9, 3, 2, 3 }, { 4, 4, 4, 4 }, { 12, 4, 12, 4 } };
  guint look = series->look % PLUMB_N_LOOKS;

  plumb_painter_set_colour (painter, plumb_look_colour (painter->palette, look));
  cairo_set_line_width (painter->cr, dashed ? 1.8 : 1);
  cairo_set_dash (painter->cr, dashes[look], dashed && look > 0 ? 4 : 0, 0);
}

static void
draw_marker (const PlumbSeries *series, PlumbPoint at, PlumbPainter *painter)
{
  static const int corners[] = { 12, 4, 3 };
  int count = corners[series->look % G_N_ELEMENTS (corners)];
  double radius = MARKER_RADIUS * (count < 12 ? 1.3 : 1);

  for (int i = 0; i < count; i++)
    cairo_line_to (painter->cr, at.x + radius * sin (2 * G_PI * i / count),
                   at.y - radius * cos (2 * G_PI * i / count));
  cairo_fill (painter->cr);
}

/* Boxes on whole pixels, which cairo fills many times as fast as a line that zigzags. */
static void
fill_span (const PlumbPlotFrame *frame,
           PlumbPoint from,
           PlumbPoint to,
           double gap,
           PlumbPainter *painter)
{
  PlumbPoint a = plumb_plot_frame_to_picture (frame, from.x, from.y);
  PlumbPoint b = plumb_plot_frame_to_picture (frame, to.x, to.y);
  PlumbPoint inset = plumb_axis_orient (frame->axis, 0, gap);

  plumb_painter_box (painter, (PlumbPoint){ fmin (a.x, b.x), fmin (a.y, b.y) },
                     (PlumbPoint){ fmax (a.x, b.x) - inset.x, fmax (a.y, b.y) - inset.y }, 0);
  cairo_fill (painter->cr);
}

static void
draw_band (const Column *columns, size_t count, const PlumbPlotFrame *frame, cairo_t *cr)
{
  for (size_t i = 0; i < count; i++)
    line_to (cr, frame, columns[i].x, columns[i].envelope.high);
  for (size_t i = count; i-- > 0;)
    line_to (cr, frame, columns[i].x, columns[i].envelope.low);
  cairo_fill (cr);
}

static void
draw_line (const PlumbSeries *series,
           const Column *columns,
           size_t count,
           const PlumbPlotFrame *frame,
           PlumbPainter *painter)
{
  PlumbColour colour = plumb_look_colour (painter->palette, series->look);
  gboolean crowded = (double) count > fabs (frame->x.to - frame->x.from) / 2;

  if (series->type == PLUMB_SERIES_BANDED_LINE)
    {
      plumb_painter_set_colour (painter, plumb_colour_fade (colour, 0.18));
      draw_band (columns, count, frame, painter->cr);
    }

  set_pen (series, painter, TRUE);
  for (size_t i = 0; i < count; i++)
    {
      const Envelope *here = &columns[i].envelope;
      const Column *next = &columns[MIN (i + 1, count - 1)];

      if (crowded || here->least < here->most)
        fill_span (frame, (PlumbPoint){ columns[i].x, MIN (here->least, next->envelope.most) },
                   (PlumbPoint){ crowded ? next->x : columns[i].x,
                                 MAX (here->most, next->envelope.least) },
                   0, painter);
    }
  for (size_t i = 0; i < count && !crowded; i++)
    line_to (painter->cr, frame, columns[i].x, columns[i].envelope.most);
  cairo_stroke (painter->cr);
}

void
plumb_series_draw (const PlumbSeries *series, const PlumbPlotFrame *frame, PlumbPainter *painter)
{
  g_autoptr (GArray) array = list_columns (series, &frame->x);
  const Column *columns = (const Column *) array->data;
  double reach = bar_width (series) / 2;
  gboolean roomy
      = fabs (plumb_scale_to_pixel (&frame->x, frame->x.min + reach) - frame->x.from) > 2;

  if (series->type <= PLUMB_SERIES_BANDED_LINE && series->count > 1)
    {
      draw_line (series, columns, array->len, frame, painter);
      return;
    }

  set_pen (series, painter, FALSE);
  for (size_t i = 0; i < array->len; i++)
    {
      const Envelope *here = &columns[i].envelope;
      double x = columns[i].x;

      if (series->type != PLUMB_SERIES_BARS)
        draw_marker (series, plumb_plot_frame_to_picture (frame, x, here->most), painter);
      else if (here->most != 0)
        fill_span (frame, (PlumbPoint){ x - reach, 0 }, (PlumbPoint){ x + reach, here->most },
                   roomy, painter);
      if (series->type != PLUMB_SERIES_BARS && here->least < here->most)
        draw_marker (series, plumb_plot_frame_to_picture (frame, x, here->least), painter);
    }
}

void
plumb_series_draw_sample (const PlumbSeries *series, PlumbPoint centre, PlumbPainter *painter)
{
  set_pen (series, painter, TRUE);
  if (series->type == PLUMB_SERIES_POINTS)
    draw_marker (series, centre, painter);
  else if (series->type == PLUMB_SERIES_BARS)
    {
      cairo_rectangle (painter->cr, round (centre.x) - 5, round (centre.y) - 5, 10, 10);
      cairo_fill (painter->cr);
    }
  else
    plumb_painter_line (painter, (PlumbPoint){ centre.x - 10, centre.y },
                        (PlumbPoint){ centre.x + 10, centre.y });
}
