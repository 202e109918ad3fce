#include "plumb-curve-margin.h"

#include "plumb-curve-plots.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 10.0
#define HEADING_HEIGHT 32.0
#define INSET 6.0
#define LEAST_FULL_SCALE 0.01

struct PlumbCurveMargin
{
  PlumbCurve *curve;
  /* Its x is a position along the axis. */
  PlumbSeries *series;
  double full_scale;
};

PlumbCurveMargin *
plumb_curve_margin_new (PlumbCurve *curve)
{
  PlumbCurveMargin *margin = g_new (PlumbCurveMargin, 1);
  g_autofree PlumbDatum *data = g_new (PlumbDatum, curve->n_points);
  double most = LEAST_FULL_SCALE;
  size_t count = 0;

  for (const PlumbCurvePoint *point = curve->points; point < curve->points + curve->n_points;
       point++)
    if (point->arrivals > 0)
      {
        data[count++]
            = (PlumbDatum){ (double) point->position, point->difficulty, point->low, point->high };
        most = fmax (most, point->difficulty);
      }
  margin->curve = plumb_curve_ref (curve);
  margin->series = plumb_series_new (PLUMB_SERIES_BANDED_LINE, NULL,
                                     plumb_pilot_look (curve->options.pilot), data, count);
  margin->full_scale = plumb_plot_round_step (most);
  return margin;
}

void
plumb_curve_margin_free (PlumbCurveMargin *margin)
{
  plumb_curve_unref (margin->curve);
  plumb_series_free (margin->series);
  g_free (margin);
}

static void
draw_labels (const PlumbCurveMargin *margin, const PlumbPlotFrame *frame, PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;

  g_autofree char *most = plumb_plot_axis_format (&(PlumbPlotAxis){ .percent = TRUE },
                                                  margin->full_scale, margin->full_scale);
  const char *heading = _ ("Difficulty");
  PlumbPoint size = plumb_view_size (&painter->view);

  if (frame->axis == PLUMB_AXIS_RIGHT)
    {
      plumb_painter_text (painter, (PlumbPoint){ INSET, 9 }, 0, TEXT_SIZE, heading,
                          palette->faint_text, palette->field);
      plumb_painter_text (painter, (PlumbPoint){ size.x - INSET, 9 }, 1, TEXT_SIZE, most,
                          palette->faint_text, palette->field);
      return;
    }
  plumb_painter_fill_strip (painter, palette->field, 1, size.x, 0, HEADING_HEIGHT);
  plumb_painter_text (painter, (PlumbPoint){ size.x / 2, 9 }, 0.5, TEXT_SIZE, heading,
                      palette->faint_text, 0);
  plumb_painter_text (painter, (PlumbPoint){ INSET - 2, 23 }, 0, TEXT_SIZE, "0",
                      palette->faint_text, 0);
  plumb_painter_text (painter, (PlumbPoint){ size.x - 3, 23 }, 1, TEXT_SIZE, most,
                      palette->faint_text, 0);
}

void
plumb_curve_margin_draw (const PlumbCurveMargin *margin, gboolean stale, PlumbPainter *painter)
{
  const PlumbView *view = &painter->view;
  const PlumbPalette *palette = painter->palette;
  gboolean down = view->axis == PLUMB_AXIS_DOWN;
  double breadth = view->across.size;
  double length = view->along.size;

  plumb_painter_fill_strip (painter, palette->field, 0, breadth, 0, length);
  plumb_painter_fill_strip (painter, palette->wall, 0, 1, 0, length);
  if (margin == NULL)
    return;

  PlumbPlotFrame frame = {
    { plumb_side_to_level (&view->along, 0), plumb_side_to_level (&view->along, length), 0,
      length },
    { 0, margin->full_scale, down ? INSET : breadth - INSET, down ? breadth - INSET : INSET + 3 },
    view->axis,
  };

  for (int line = 0; line <= 2; line++)
    {
      double at = round (plumb_scale_to_pixel (&frame.y, margin->full_scale * line / 2));

      plumb_painter_fill_strip (painter, plumb_colour_mix (palette->field, palette->wall, 0.3), at,
                                at + 1, 0, length);
    }
  painter->opacity = stale ? 0.35 : 1;
  plumb_series_draw (margin->series, &frame, painter);
  for (size_t i = 0; i < margin->curve->flags.len; i++)
    {
      const PlumbCurvePoint *point = &margin->curve->points[margin->curve->flags.data[i].point];

      plumb_painter_badge (
          painter,
          plumb_plot_frame_to_picture (&frame, (double) point->position, point->difficulty),
          PLUMB_BADGE_ALERT, palette->warning);
    }
  painter->opacity = 1;
  draw_labels (margin, &frame, painter);
}
