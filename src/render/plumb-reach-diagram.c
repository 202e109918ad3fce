#include "plumb-reach-diagram.h"

#include <glib/gi18n.h>

#define TEXT_SIZE 11
#define PLATFORM_LENGTH 34
#define PLATFORM_HEIGHT 6
/* Room for the lines of text over and under the arcs. */
#define TOP 20
#define BOTTOM 20
#define RIGHT 10
/* The diagram keeps this scale while things fit, so that a change shows as one. */
#define USUAL_SCALE (0.8 / PLUMB_MOTION_PX (1))

typedef struct
{
  PlumbPainter *painter;
  const PlumbUnits *units;
  PlumbPoint origin;
  double scale;
} Diagram;

static char *
describe_length (const PlumbUnits *units, int64_t length)
{
  static const PlumbParam distance = { .unit = N_ ("px") };
  double factor = plumb_units_factor (units, &distance);

  return g_strdup_printf (
      "%s %s",
      plumb_rounded_number ((double) length / PLUMB_MOTION_PX (1) * factor, factor < 1 ? 2 : 0)
          .text,
      plumb_units_label (units, &distance));
}

static PlumbPoint
locate (const Diagram *diagram, int64_t x, int64_t y)
{
  return (PlumbPoint){ diagram->origin.x + (double) x * diagram->scale,
                       diagram->origin.y + (double) y * diagram->scale };
}

static Diagram
lay_out (const PlumbReach *reach, const PlumbUnits *units, PlumbPainter *painter)
{
  PlumbPoint size = plumb_view_size (&painter->view);
  double room = size.y - TOP - BOTTOM;
  int64_t rise = 0;
  int64_t far = 1;

  for (size_t i = 0; i < PLUMB_N_ARCS; i++)
    {
      rise = plumb_max (rise, reach->arcs[i].rise);
      far = plumb_max (far, reach->arcs[i].deep_reach);
    }

  double scale = MIN (room / (double) (rise + reach->depth + 1),
                      (size.x - PLATFORM_LENGTH - RIGHT) / (double) far);

  scale = MIN (scale, USUAL_SCALE);
  return (Diagram){
    painter, units, { PLATFORM_LENGTH, TOP + room - (double) reach->depth * scale }, scale
  };
}

static void
draw_arc (const Diagram *diagram, const PlumbArc *arc, int64_t depth, PlumbStroke stroke)
{
  cairo_t *cr = diagram->painter->cr;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, diagram->painter->view.across.size, locate (diagram, 0, depth).y);
  cairo_clip (cr);
  plumb_painter_set_stroke (diagram->painter, stroke);
  for (size_t i = 0; i < arc->places.len; i++)
    {
      PlumbPoint at = locate (diagram, arc->places.data[i].x, arc->places.data[i].y);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_text (const Diagram *diagram, PlumbPoint at, double align, PlumbColour colour, char *text)
{
  plumb_painter_text (diagram->painter, at, align, TEXT_SIZE, text, colour, 0);
  g_free (text);
}

static const PlumbArc *
furthest_jump (const PlumbReach *reach)
{
  const PlumbArc *late = &reach->arcs[PLUMB_ARC_LATE_JUMP];

  return late->deep_reach > reach->arcs[PLUMB_ARC_JUMP].deep_reach ? late
                                                                   : &reach->arcs[PLUMB_ARC_JUMP];
}

static void
draw_measures (const Diagram *diagram, const PlumbReach *reach)
{
  const PlumbPalette *palette = diagram->painter->palette;
  const PlumbArc *jump = &reach->arcs[PLUMB_ARC_JUMP];
  PlumbPoint size = plumb_view_size (&diagram->painter->view);
  g_autofree char *depth = describe_length (diagram->units, reach->depth);
  g_autofree char *fall = describe_length (diagram->units, reach->arcs[PLUMB_ARC_FALL].deep_reach);
  g_autofree char *far = describe_length (diagram->units, furthest_jump (reach)->deep_reach);
  g_autofree char *high = describe_length (diagram->units, jump->rise);
  g_autofree char *across = describe_length (diagram->units, jump->level_reach);
  double below = size.y - BOTTOM / 2.0;

  draw_text (diagram, (PlumbPoint){ 4, below }, 0, palette->paints[PLUMB_PAINT_TEXT],
             g_strdup_printf (_ ("Fall %s"), fall));
  draw_text (diagram, (PlumbPoint){ size.x / 2, below }, 0.5, palette->faint_text,
             g_strdup_printf (_ ("↓ %s"), depth));
  if (jump->places.len == 0)
    return;
  draw_text (diagram, (PlumbPoint){ size.x - 4, below }, 1, palette->route,
             g_strdup_printf (_ ("Jump %s"), far));
  draw_text (diagram, (PlumbPoint){ size.x - 4, TOP / 2.0 }, 1, palette->route,
             g_strdup_printf (_ ("%s up, %s across"), high, across));
}

void
plumb_reach_draw (const PlumbReach *reach, const PlumbUnits *units, PlumbPainter *painter)
{
  const PlumbPalette *palette = painter->palette;
  Diagram diagram = lay_out (reach, units, painter);
  double width = painter->view.across.size;
  double top = diagram.origin.y;
  double bottom = locate (&diagram, 0, reach->depth).y;

  plumb_painter_fill_strip (painter, palette->field, 0, width, 0, painter->view.along.size);
  plumb_painter_set_stroke (painter, (PlumbStroke){ palette->faint_text, 1, PLUMB_LINE_DOTTED });
  plumb_painter_line (painter, diagram.origin, (PlumbPoint){ width, top });
  plumb_painter_set_stroke (
      painter, (PlumbStroke){ reach->depth_kills ? palette->problem : palette->faint_text, 1,
                              PLUMB_LINE_DASHED });
  plumb_painter_line (painter, (PlumbPoint){ 0, bottom }, (PlumbPoint){ width, bottom });
  plumb_painter_fill_strip (painter, palette->paints[PLUMB_PAINT_SOLID], 0, PLATFORM_LENGTH, top,
                            top + PLATFORM_HEIGHT);

  draw_arc (&diagram, &reach->arcs[PLUMB_ARC_LATE_JUMP], reach->depth,
            (PlumbStroke){ palette->route, 1.5, PLUMB_LINE_DASHED });
  draw_arc (&diagram, &reach->arcs[PLUMB_ARC_JUMP], reach->depth,
            (PlumbStroke){ palette->route, 2, PLUMB_LINE_SOLID });
  draw_arc (&diagram, &reach->arcs[PLUMB_ARC_FALL], reach->depth,
            (PlumbStroke){ palette->paints[PLUMB_PAINT_TEXT], 2, PLUMB_LINE_SOLID });
  draw_text (&diagram, (PlumbPoint){ 4, TOP / 2.0 }, 0, palette->faint_text,
             g_strdup (_ ("Reach")));
  draw_measures (&diagram, reach);
}

char *
plumb_reach_describe (const PlumbReach *reach, const PlumbUnits *units)
{
  const PlumbArc *jump = &reach->arcs[PLUMB_ARC_JUMP];
  g_autofree char *depth = describe_length (units, reach->depth);
  g_autofree char *fall = describe_length (units, reach->arcs[PLUMB_ARC_FALL].deep_reach);
  g_autofree char *far = describe_length (units, furthest_jump (reach)->deep_reach);
  g_autofree char *high = describe_length (units, jump->rise);
  g_autofree char *across = describe_length (units, jump->level_reach);
  GString *text = g_string_new (NULL);

  g_string_printf (
      text, _ ("At full speed, a fall of %s carries the player’s centre %s past a platform’s end."),
      depth, fall);
  if (jump->places.len > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        _ ("A jump rises %s and comes level again after %s; the latest one carries %s by that depth."),
        high, across, far);
  return g_string_free (text, FALSE);
}
