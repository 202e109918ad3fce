#include "plumb-calibration-picture.h"

#include "plumb-picture.h"
#include "plumb-scene.h"
#include "plumb-skins.h"

#include <glib/gi18n.h>
#include <math.h>

#define PICTURE_WIDTH 720
#define PICTURE_HEIGHT 900
#define MARGIN 12
#define TEXT_SIZE 12

static PlumbPoint
locate (const PlumbView *view, const double *at)
{
  return plumb_view_to_picture (view, llround (at[0] * PLUMB_PX (1)),
                                llround (at[1] * PLUMB_PX (1)));
}

PlumbView
plumb_calibration_view (const PlumbCalibration *calibration,
                        size_t point,
                        double zoom,
                        PlumbPoint size)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (calibration->level);
  const double *at = calibration->points.data[point].logged;
  PlumbView view = { .axis = PLUMB_AXIS_DOWN, .across.size = size.x, .along.size = size.y };

  plumb_side_fit (&view.across, recipe->game->breadth (recipe), MARGIN);
  view.along.scale = view.across.scale *= zoom;
  if (zoom > 1)
    plumb_side_place (&view.across, at[0] * PLUMB_PX (1), size.x / 2);
  plumb_side_place (&view.along, at[1] * PLUMB_PX (1), size.y / 2);
  return view;
}

static PlumbStroke
stroke_of (const PlumbPainter *painter, gboolean ours)
{
  return ours ? (PlumbStroke){ plumb_colour_fade (painter->palette->route, 0.55), 6,
                               PLUMB_LINE_SOLID }
              : (PlumbStroke){ painter->palette->paints[PLUMB_PAINT_TEXT], 1.5, PLUMB_LINE_SOLID };
}

static gboolean
share_a_life (const PlumbPathPoint *a, const PlumbPathPoint *b)
{
  return a->log == b->log && a->life == b->life;
}

static gboolean
is_near_view (const PlumbView *view, PlumbPoint at)
{
  return fabs (at.x - view->across.size / 2) < 4 * view->across.size
         && fabs (at.y - view->along.size / 2) < view->along.size;
}

static void
draw_path (const PlumbCalibration *calibration, size_t point, gboolean ours, PlumbPainter *painter)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (calibration->level);
  PlumbRange breadth = recipe->game->breadth (recipe);
  const PlumbPathPoint *points = calibration->points.data;
  const double *last = NULL;
  size_t first = point;

  while (first > 0 && share_a_life (&points[first - 1], &points[point]))
    first--;
  plumb_painter_set_stroke (painter, stroke_of (painter, ours));
  for (size_t i = first; i < calibration->points.len && share_a_life (&points[i], &points[point]);
       i++)
    {
      const double *at = ours ? points[i].ours : points[i].logged;
      PlumbPoint place = locate (&painter->view, at);
      gboolean shows = is_near_view (&painter->view, place);
      gboolean joins
          = last != NULL && !(ours && points[i].is_fresh && points[i - 1].error > 1)
            && 2 * fabs (at[0] - last[0]) * PLUMB_PX (1) < (double) (breadth.max - breadth.min);

      if (shows)
        (joins ? cairo_line_to : cairo_move_to) (painter->cr, place.x, place.y);
      last = shows ? at : NULL;
    }
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (painter->cr);
}

static void
draw_legend (PlumbPainter *painter)
{
  const char *labels[] = { _ ("Logged"), _ ("Ours") };

  for (int ours = 0; ours < 2; ours++)
    {
      double y = MARGIN + 6 + 22 * ours;

      plumb_painter_set_stroke (painter, stroke_of (painter, ours));
      plumb_painter_line (painter, (PlumbPoint){ 2 * MARGIN, y },
                          (PlumbPoint){ 2 * MARGIN + 22, y });
      plumb_painter_text (painter, (PlumbPoint){ 2 * MARGIN + 28, y }, 0, TEXT_SIZE, labels[ours],
                          painter->palette->paints[PLUMB_PAINT_TEXT], painter->palette->field);
    }
}

void
plumb_calibration_draw (const PlumbCalibration *calibration, size_t point, PlumbPainter *painter)
{
  const PlumbPathPoint *points = calibration->points.data;
  PlumbScene scene
      = { .level = calibration->level, .extent = calibration->extent, .selected = PLUMB_NO_INDEX };
  const PlumbPalette *theme = painter->palette;

  plumb_scene_draw (&scene, painter);
  painter->palette = plumb_skins_find_palette (plumb_level_get_recipe (scene.level), painter);
  draw_path (calibration, point, TRUE, painter);
  draw_path (calibration, point, FALSE, painter);
  for (size_t i = 0; i < calibration->misfits.len; i++)
    {
      const PlumbPathPoint *at = &points[calibration->misfits.data[i].point];
      PlumbPoint place = locate (&painter->view, at->logged);

      if (share_a_life (at, &points[point]) && is_near_view (&painter->view, place))
        plumb_painter_badge (painter, place, PLUMB_BADGE_CROSS, painter->palette->problem);
    }
  plumb_painter_badge (painter, locate (&painter->view, points[point].logged), PLUMB_BADGE_RING,
                       painter->palette->selection);
  draw_legend (painter);
  painter->palette = theme;
}

PlumbPlot *
plumb_calibration_plot (const PlumbCalibration *calibration)
{
  PlumbPlot *plot = plumb_plot_new (NULL, _ ("Logged frames"), _ ("Error, px"));
  g_autofree PlumbDatum *data = g_new0 (PlumbDatum, calibration->points.len);

  for (size_t i = 0; i < calibration->points.len; i++)
    data[i] = (PlumbDatum){ .x = (double) i, .y = calibration->points.data[i].error };
  plot->x.whole = TRUE;
  plot->y.max = MAX (1, 1.05 * calibration->points.data[calibration->worst].error);
  plumb_plot_add (plot, PLUMB_SERIES_LINE, NULL, 0, data, calibration->points.len);
  return plot;
}

static void
draw_picture (cairo_t *cr, PangoContext *fonts, int width, int height, gpointer data)
{
  const PlumbCalibration *calibration = data;
  PlumbView view
      = plumb_calibration_view (calibration, calibration->worst, 1, (PlumbPoint){ width, height });
  g_auto (PlumbPainter) painter;

  plumb_painter_init (&painter, cr, fonts, &view, plumb_palette_get (FALSE), 1);
  plumb_calibration_draw (calibration, calibration->worst, &painter);
}

gboolean
plumb_calibration_save_picture (const PlumbCalibration *calibration,
                                const char *path,
                                GError **error)
{
  return plumb_picture_save (
      &(PlumbPicture){ PICTURE_WIDTH, PICTURE_HEIGHT, draw_picture, (gpointer) calibration }, path,
      error);
}
