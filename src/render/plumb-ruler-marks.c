#include "plumb-ruler-marks.h"

#include "plumb-plot.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define STRIP_WIDTH 5.0
#define TEXT_SIZE 11.0
#define LABEL_GAP 17.0

typedef struct
{
  size_t selected;
  PlumbPainter *painter;
} Drawing;

typedef struct
{
  double at;
  double distance;
  size_t band;
  gboolean found;
} Grab;

static void
draw_band (size_t band, double from, double to, gpointer data)
{
  Drawing *drawing = data;
  PlumbPainter *painter = drawing->painter;
  PlumbColour colour = plumb_palette_band (painter->palette, band);

  if (band == drawing->selected)
    plumb_painter_fill_strip (painter, plumb_colour_mix (painter->palette->field, colour, 0.22), 0,
                              painter->view.across.size, from, to);
  plumb_painter_fill_strip (painter, colour, 0, STRIP_WIDTH, from, to);
}

static gboolean
is_upright (const PlumbPainter *painter)
{
  return painter->view.axis == PLUMB_AXIS_DOWN;
}

/* The room that a label needs along the ruler. */
static double
label_length (const PlumbPainter *painter)
{
  return is_upright (painter) ? TEXT_SIZE + 2 : PLUMB_RULER_LABEL_LENGTH;
}

/* The name of a band sits on its boundary, and is the handle that moves it. */
static void
draw_band_handle (size_t band, double from, double to, gpointer data)
{
  PlumbPainter *painter = ((Drawing *) data)->painter;
  PlumbColour colour = plumb_palette_band (painter->palette, band);
  g_autofree char *name = g_strdup_printf (_ ("Band %u"), (guint) band);
  PlumbPoint at = is_upright (painter) ? (PlumbPoint){ STRIP_WIDTH + 3, from }
                                       : (PlumbPoint){ from, painter->view.across.size * 0.6 };

  plumb_painter_fill_strip (painter, colour, 0, painter->view.across.size, from - 1, from + 1);
  if (to - from >= label_length (painter) + 4)
    plumb_painter_text (painter, at, is_upright (painter) ? 0 : 0.5, TEXT_SIZE - 1, name,
                        0x16161aff, plumb_colour_mix (colour, 0xffffffff, 0.35));
}

static void
consider_boundary (size_t band, double from, double to, gpointer data)
{
  Grab *grab = data;

  if (fabs (from - grab->at) < grab->distance)
    *grab = (Grab){ grab->at, fabs (from - grab->at), band, TRUE };
}

static Grab
find_boundary (const PlumbScene *scene,
               PlumbReader *reader,
               const PlumbView *view,
               double at,
               double distance)
{
  Grab grab = { .at = at, .distance = distance };

  plumb_scene_foreach_band (scene, reader, view, consider_boundary, &grab);
  return grab;
}

static void
draw_floor (PlumbPainter *painter, int64_t floor, double at)
{
  double size = painter->view.across.size;

  plumb_painter_text (painter,
                      is_upright (painter) ? (PlumbPoint){ size - 8, at }
                                           : (PlumbPoint){ at, size * 0.65 },
                      is_upright (painter) ? 1 : 0.5, TEXT_SIZE, plumb_number (floor, 0).text,
                      painter->palette->faint_text, 0);
}

static void
draw_floors (const PlumbScene *scene, PlumbReader *reader, PlumbPainter *painter)
{
  const PlumbView *view = &painter->view;
  int64_t first = plumb_reader_floor_at (reader, painter->pen.visible.min);
  int64_t last
      = MIN (plumb_reader_floor_at (reader, painter->pen.visible.max), scene->extent.n_floors - 1);
  double span = plumb_side_to_picture (&view->along, plumb_reader_floor_position (reader, last))
                - plumb_side_to_picture (&view->along, plumb_reader_floor_position (reader, first));
  int64_t step = llround (plumb_plot_round_step (
      fmax ((double) (last - first) * (label_length (painter) + LABEL_GAP) / fmax (span, 1), 1)));
  double labelled = -G_MAXDOUBLE;

  for (int64_t floor = first / step * step; floor <= last; floor += step)
    {
      double at = plumb_side_to_picture (&view->along, plumb_reader_floor_position (reader, floor));
      double tick = is_upright (painter) ? view->across.size - 5 : STRIP_WIDTH;

      plumb_painter_fill_strip (painter, painter->palette->wall, tick, tick + 5, at, at + 1);
      if (at - labelled < label_length (painter)
          || find_boundary (scene, reader, view, at, label_length (painter)).found)
        continue;
      labelled = at;
      draw_floor (painter, floor, at);
    }
}

void
plumb_ruler_marks_draw (const PlumbScene *scene,
                        PlumbReader *reader,
                        size_t selected_band,
                        PlumbPainter *painter)
{
  Drawing drawing = { selected_band, painter };

  plumb_painter_set_colour (painter, painter->palette->field);
  cairo_paint (painter->cr);
  if (reader == NULL)
    return;

  plumb_scene_foreach_band (scene, reader, &painter->view, draw_band, &drawing);
  draw_floors (scene, reader, painter);
  plumb_scene_foreach_band (scene, reader, &painter->view, draw_band_handle, &drawing);
}

size_t
plumb_ruler_marks_find_band (const PlumbScene *scene,
                             PlumbReader *reader,
                             const PlumbView *view,
                             double at,
                             double distance)
{
  return find_boundary (scene, reader, view, at, distance).band;
}
