#include "plumb-painter.h"

#include "plumb-values.h"

#include <math.h>

/* Shapes are cut off this far outside the picture, where no corner or cap shows. */
#define OVERDRAW 64.0
#define ARROW_LENGTH 6.0
#define BADGE_RADIUS 6.0

void
plumb_painter_set_colour (PlumbPainter *painter, PlumbColour colour)
{
  cairo_set_source_rgba (painter->cr, (colour >> 24) / 255.0, ((colour >> 16) & 0xff) / 255.0,
                         ((colour >> 8) & 0xff) / 255.0,
                         (colour & 0xff) / 255.0 * painter->opacity);
}

void
plumb_painter_set_stroke (PlumbPainter *painter, PlumbStroke stroke)
{
  static const double dashes[][2]
      = { [PLUMB_LINE_DASHED] = { 6, 4 }, [PLUMB_LINE_DOTTED] = { 2, 3 } };

  plumb_painter_set_colour (painter, stroke.colour);
  cairo_set_line_width (painter->cr, stroke.width);
  cairo_set_dash (painter->cr, dashes[stroke.style], stroke.style == PLUMB_LINE_SOLID ? 0 : 2, 0);
}

static gboolean
is_in_view (const PlumbPainter *painter, PlumbPoint low, PlumbPoint high)
{
  PlumbPoint size = plumb_view_size (&painter->view);

  return high.x > -OVERDRAW && high.y > -OVERDRAW && low.x < size.x + OVERDRAW
         && low.y < size.y + OVERDRAW;
}

static PlumbPoint
clip_and_snap (const PlumbPainter *painter, PlumbPoint point)
{
  PlumbPoint size = plumb_view_size (&painter->view);
  double scale = painter->device_scale;

  return (PlumbPoint){ round (CLAMP (point.x, -OVERDRAW, size.x + OVERDRAW) * scale) / scale,
                       round (CLAMP (point.y, -OVERDRAW, size.y + OVERDRAW) * scale) / scale };
}

gboolean
plumb_painter_box (PlumbPainter *painter, PlumbPoint low, PlumbPoint high, double radius)
{
  cairo_t *cr = painter->cr;

  if (!is_in_view (painter, low, high))
    return FALSE;

  low = clip_and_snap (painter, low);
  high = clip_and_snap (painter, high);
  high = (PlumbPoint){ MAX (high.x, low.x + 1 / painter->device_scale),
                       MAX (high.y, low.y + 1 / painter->device_scale) };
  radius = fmin (fmin (radius, OVERDRAW), fmin (high.x - low.x, high.y - low.y) / 2);

  if (radius < 1)
    {
      cairo_rectangle (cr, low.x, low.y, high.x - low.x, high.y - low.y);
      return TRUE;
    }
  cairo_new_sub_path (cr);
  cairo_arc (cr, high.x - radius, low.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, high.x - radius, high.y - radius, radius, 0, G_PI_2);
  cairo_arc (cr, low.x + radius, high.y - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, low.x + radius, low.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
  return TRUE;
}

gboolean
plumb_painter_object_box (PlumbPainter *painter, const PlumbObject *object, double margin)
{
  PlumbPoint low = plumb_view_to_picture (&painter->view, object->x, object->y);
  PlumbPoint high = plumb_view_to_picture (&painter->view, object->x + object->width,
                                           object->y + object->height);

  return plumb_painter_box (painter, (PlumbPoint){ low.x - margin, low.y - margin },
                            (PlumbPoint){ high.x + margin, high.y + margin },
                            painter->pen.detailed ? 2 + margin : 0);
}

void
plumb_painter_outline (PlumbPainter *painter,
                       const PlumbObject *object,
                       PlumbStroke stroke,
                       double margin)
{
  plumb_painter_set_stroke (painter, stroke);
  plumb_painter_object_box (painter, object, margin);
  cairo_stroke (painter->cr);
}

void
plumb_painter_fill_strip (PlumbPainter *painter,
                          PlumbColour colour,
                          double across_from,
                          double across_to,
                          double along_from,
                          double along_to)
{
  PlumbAxis axis = painter->view.axis;

  plumb_painter_set_colour (painter, colour);
  plumb_painter_box (painter, plumb_axis_orient (axis, across_from, along_from),
                     plumb_axis_orient (axis, across_to, along_to), 0);
  cairo_fill (painter->cr);
}

/* Narrows the part of a line, from 0 to 1, to where one coordinate is in view. */
static void
clip_coordinate (double from, double to, double size, double *enter, double *leave)
{
  double span = to != from ? to - from : 1e-9;
  double first = (-OVERDRAW - from) / span;
  double second = (size + OVERDRAW - from) / span;

  *enter = fmax (*enter, fmin (first, second));
  *leave = fmin (*leave, fmax (first, second));
}

void
plumb_painter_line (PlumbPainter *painter, PlumbPoint from, PlumbPoint to)
{
  PlumbPoint size = plumb_view_size (&painter->view);
  double enter = 0;
  double leave = 1;

  clip_coordinate (from.x, to.x, size.x, &enter, &leave);
  clip_coordinate (from.y, to.y, size.y, &enter, &leave);
  if (enter >= leave)
    return;

  cairo_move_to (painter->cr, from.x + (to.x - from.x) * enter, from.y + (to.y - from.y) * enter);
  cairo_line_to (painter->cr, from.x + (to.x - from.x) * leave, from.y + (to.y - from.y) * leave);
  cairo_stroke (painter->cr);
}

void
plumb_painter_arrow (PlumbPainter *painter, PlumbPoint from, PlumbPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y);

  if (!painter->pen.detailed || length < 2 * ARROW_LENGTH || !is_in_view (painter, to, to))
    {
      plumb_painter_line (painter, from, to);
      return;
    }

  PlumbPoint head
      = { (to.x - from.x) * ARROW_LENGTH / length, (to.y - from.y) * ARROW_LENGTH / length };
  PlumbPoint neck = { to.x - head.x, to.y - head.y };

  plumb_painter_line (painter, from, neck);
  cairo_move_to (painter->cr, to.x, to.y);
  cairo_line_to (painter->cr, neck.x - head.y * 0.4, neck.y + head.x * 0.4);
  cairo_line_to (painter->cr, neck.x + head.y * 0.4, neck.y - head.x * 0.4);
  cairo_fill (painter->cr);
}

static void
add_segment (cairo_t *cr, PlumbPoint centre, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, centre.x + x1, centre.y + y1);
  cairo_line_to (cr, centre.x + x2, centre.y + y2);
}

void
plumb_painter_badge (PlumbPainter *painter, PlumbPoint centre, PlumbBadge badge, PlumbColour colour)
{
  cairo_t *cr = painter->cr;
  gboolean is_disc = badge >= PLUMB_BADGE_NO_ENTRY;

  if (!is_in_view (painter, centre, centre))
    return;

  cairo_save (cr);
  plumb_painter_set_stroke (painter, (PlumbStroke){ colour, 1.8, PLUMB_LINE_SOLID });
  if (is_disc)
    {
      cairo_arc (cr, centre.x, centre.y,
                 BADGE_RADIUS + (badge == PLUMB_BADGE_ALERT || badge == PLUMB_BADGE_NARROWS), 0,
                 2 * G_PI);
      cairo_fill (cr);
      plumb_painter_set_colour (painter, painter->palette->field);
    }

  switch (badge)
    {
    case PLUMB_BADGE_TICK:
      add_segment (cr, centre, -4, 0, -1, 3);
      cairo_line_to (cr, centre.x + 4, centre.y - 3.5);
      break;
    case PLUMB_BADGE_CROSS:
      add_segment (cr, centre, -3.5, -3.5, 3.5, 3.5);
      add_segment (cr, centre, -3.5, 3.5, 3.5, -3.5);
      break;
    case PLUMB_BADGE_RING:
      cairo_arc (cr, centre.x, centre.y, 3.5, 0, 2 * G_PI);
      break;
    case PLUMB_BADGE_NO_ENTRY:
      add_segment (cr, centre, -3.5, 0, 3.5, 0);
      break;
    case PLUMB_BADGE_PENCIL:
      add_segment (cr, centre, 3, -3, -1.2, 1.2);
      add_segment (cr, centre, -2, 2, -3, 3);
      break;
    case PLUMB_BADGE_NARROWS:
      for (int side = -1; side <= 1; side += 2)
        {
          add_segment (cr, centre, 5 * side, -2.5, 2.5 * side, 0);
          cairo_line_to (cr, centre.x + 5 * side, centre.y + 2.5);
        }
      break;
    case PLUMB_BADGE_ALERT:
      add_segment (cr, centre, 0, -4.5, 0, 1);
      add_segment (cr, centre, 0, 2.5, 0, 4.5);
      break;
    }
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
plumb_painter_text (PlumbPainter *painter,
                    PlumbPoint at,
                    double align,
                    double size,
                    const char *text,
                    PlumbColour colour,
                    PlumbColour backing)
{
  int width;
  int height;

  if (!is_in_view (painter, at, at))
    return;

  /* Whole sizes, so that zooming reuses the glyphs already made. */
  if (round (size) != painter->text_size)
    {
      PangoFontDescription *font = pango_font_description_new ();

      painter->text_size = round (size);
      pango_font_description_set_absolute_size (font, painter->text_size * PANGO_SCALE);
      pango_font_description_set_weight (font, painter->light_text ? PANGO_WEIGHT_NORMAL
                                                                   : PANGO_WEIGHT_BOLD);
      pango_layout_set_font_description (painter->layout, font);
      pango_font_description_free (font);
    }
  pango_layout_set_text (painter->layout, text, -1);
  pango_layout_get_pixel_size (painter->layout, &width, &height);

  PlumbPoint corner = { round (at.x - width * align), round (at.y - height / 2.0) };

  if (backing != 0
      && plumb_painter_box (painter, (PlumbPoint){ corner.x - 4, corner.y },
                            (PlumbPoint){ corner.x + width + 4, corner.y + height }, 4))
    {
      plumb_painter_set_colour (painter, backing);
      cairo_fill (painter->cr);
    }
  plumb_painter_set_colour (painter, colour);
  cairo_move_to (painter->cr, corner.x, corner.y);
  pango_cairo_show_layout (painter->cr, painter->layout);
  cairo_new_path (painter->cr);
}

static void
add_ellipse (cairo_t *cr, PlumbPoint low, PlumbPoint high)
{
  if (high.x - low.x < 0.5 || high.y - low.y < 0.5)
    return;

  cairo_save (cr);
  cairo_translate (cr, (low.x + high.x) / 2, (low.y + high.y) / 2);
  cairo_scale (cr, (high.x - low.x) / 2, (high.y - low.y) / 2);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

static void
add_points (cairo_t *cr, PlumbPoint low, PlumbPoint high, int count, double notch, int64_t degrees)
{
  for (int corner = 0; corner < 2 * count; corner++)
    {
      double angle = G_PI * ((double) degrees / 180 + (double) corner / count);
      double reach = corner % 2 == 0 ? 0.5 : notch / 2;

      cairo_line_to (cr, low.x + (high.x - low.x) * (0.5 + reach * sin (angle)),
                     low.y + (high.y - low.y) * (0.5 - reach * cos (angle)));
    }
}

/* The tips are at the height of `high`. */
static void
add_teeth (PlumbPainter *painter, const PlumbShape *shape, PlumbPoint low, PlumbPoint high)
{
  int64_t count = MAX (shape->width / shape->size, 1);
  double pitch = (high.x - low.x) / (double) count;

  if (pitch < 3)
    {
      plumb_painter_box (painter, (PlumbPoint){ low.x, fmin (low.y, high.y) },
                         (PlumbPoint){ high.x, fmax (low.y, high.y) }, 0);
      return;
    }

  int64_t end = MIN (count, (int64_t) ((plumb_view_size (&painter->view).x - low.x) / pitch) + 1);

  for (int64_t tooth = MAX ((int64_t) (-low.x / pitch), 0); tooth < end; tooth++)
    {
      double left = low.x + (double) tooth * pitch;

      cairo_move_to (painter->cr, left, low.y);
      cairo_line_to (painter->cr, left + pitch / 2, high.y);
      cairo_line_to (painter->cr, left + pitch, low.y);
    }
}

static void
add_triangle (cairo_t *cr, PlumbPoint low, PlumbPoint high, PlumbHeading heading)
{
  static const PlumbPoint corners[][3] = {
    [PLUMB_HEADING_UP] = { { 0, 1 }, { 0.5, 0 }, { 1, 1 } },
    [PLUMB_HEADING_RIGHT] = { { 0, 0 }, { 1, 0.5 }, { 0, 1 } },
    [PLUMB_HEADING_LEFT] = { { 1, 0 }, { 0, 0.5 }, { 1, 1 } },
    [PLUMB_HEADING_DOWN] = { { 0, 0 }, { 0.5, 1 }, { 1, 0 } },
  };

  for (int i = 0; i < 3; i++)
    cairo_line_to (cr, low.x + (high.x - low.x) * corners[heading][i].x,
                   low.y + (high.y - low.y) * corners[heading][i].y);
}

static void
draw_shape (PlumbPen *pen, const PlumbShape *shape)
{
  PlumbPainter *painter = (PlumbPainter *) pen;
  PlumbPoint low = plumb_view_to_picture (&painter->view, shape->x, shape->y);
  PlumbPoint high
      = plumb_view_to_picture (&painter->view, shape->x + shape->width, shape->y + shape->height);
  PlumbColour colour = painter->palette->paints[shape->paint];

  if (!is_in_view (painter, (PlumbPoint){ fmin (low.x, high.x), fmin (low.y, high.y) },
                   (PlumbPoint){ fmax (low.x, high.x), fmax (low.y, high.y) }))
    return;

  switch (shape->type)
    {
    case PLUMB_SHAPE_BOX:
      plumb_painter_box (painter, low, high,
                         (double) shape->size * painter->view.along.scale / PLUMB_PX (1));
      break;
    case PLUMB_SHAPE_ELLIPSE:
      add_ellipse (painter->cr, low, high);
      break;
    case PLUMB_SHAPE_TEETH_DOWN:
      add_teeth (painter, shape, low, high);
      break;
    case PLUMB_SHAPE_TEETH_UP:
      add_teeth (painter, shape, (PlumbPoint){ low.x, high.y }, (PlumbPoint){ high.x, low.y });
      break;
    case PLUMB_SHAPE_TRIANGLE:
      add_triangle (painter->cr, low, high, (PlumbHeading) shape->size);
      break;
    case PLUMB_SHAPE_STAR:
      add_points (painter->cr, low, high, 5, 0.45, shape->size);
      break;
    case PLUMB_SHAPE_SAW:
      add_points (painter->cr, low, high, 12, 0.74, shape->size);
      break;
    case PLUMB_SHAPE_LINE:
    case PLUMB_SHAPE_BOLD_LINE:
      plumb_painter_set_stroke (painter,
                                (PlumbStroke){ colour, shape->type == PLUMB_SHAPE_LINE ? 1.2 : 2.5,
                                               (PlumbLineStyle) shape->size });
      plumb_painter_line (painter, low, high);
      return;
    case PLUMB_SHAPE_NUMBER:
      plumb_painter_text (painter, (PlumbPoint){ low.x, (low.y + high.y) / 2 }, 0,
                          MAX ((high.y - low.y) * 1.2, 8), plumb_number (shape->size, 0).text,
                          colour, 0);
      return;
    }
  plumb_painter_set_colour (painter, colour);
  cairo_fill (painter->cr);
}

void
plumb_painter_init (PlumbPainter *painter,
                    cairo_t *cr,
                    PangoContext *fonts,
                    const PlumbView *view,
                    const PlumbPalette *palette,
                    double device_scale)
{
  *painter = (PlumbPainter){
    .pen = { draw_shape, plumb_view_visible (view, OVERDRAW), true,
             .pixel = (int64_t) ceil (PLUMB_PX (1) / view->along.scale) },
    .cr = cr,
    .view = *view,
    .palette = palette,
    .layout = pango_layout_new (fonts),
    .device_scale = device_scale,
    .opacity = 1,
  };
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
}

void
plumb_painter_clear (PlumbPainter *painter)
{
  g_clear_object (&painter->layout);
}
