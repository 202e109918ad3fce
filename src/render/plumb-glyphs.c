#include "plumb-glyphs.h"

static void
fill_polygon (PlumbPainter *painter,
              PlumbColour colour,
              PlumbPoint at,
              const PlumbPoint *corners,
              size_t count)
{
  cairo_new_path (painter->cr);
  for (size_t i = 0; i < count; i++)
    cairo_line_to (painter->cr, at.x + corners[i].x, at.y + corners[i].y);
  plumb_painter_set_colour (painter, colour);
  cairo_fill (painter->cr);
}

void
plumb_glyph_draw_moment (PlumbPainter *painter, PlumbMoment moment, PlumbPoint centre)
{
  static const PlumbPoint wedge[] = { { -3, -2.5 }, { 3, -2.5 }, { 0, 2.5 } };
  static const PlumbPoint diamond[] = { { -4.5, 0 }, { 0, -4.5 }, { 4.5, 0 }, { 0, 4.5 } };
  static const PlumbPoint bar[] = { { -1.5, -6 }, { 1.5, -6 }, { 1.5, 6 }, { -1.5, 6 } };
  const PlumbColour *paints = painter->palette->paints;

  switch (moment)
    {
    case PLUMB_MOMENT_LANDING:
      fill_polygon (painter, paints[PLUMB_PAINT_SOLID], centre, wedge, G_N_ELEMENTS (wedge));
      break;
    case PLUMB_MOMENT_COIN:
      cairo_new_path (painter->cr);
      cairo_arc (painter->cr, centre.x, centre.y, 2.6, 0, 2 * G_PI);
      plumb_painter_set_colour (painter, paints[PLUMB_PAINT_COIN]);
      cairo_fill_preserve (painter->cr);
      plumb_painter_set_stroke (painter,
                                (PlumbStroke){ paints[PLUMB_PAINT_COIN_RIM], 1, PLUMB_LINE_SOLID });
      cairo_stroke (painter->cr);
      break;
    case PLUMB_MOMENT_ITEM:
      plumb_painter_badge (painter, centre, PLUMB_BADGE_RING, paints[PLUMB_PAINT_MAGIC]);
      break;
    case PLUMB_MOMENT_HURT:
      plumb_painter_badge (painter, centre, PLUMB_BADGE_CROSS, paints[PLUMB_PAINT_HAZARD]);
      break;
    case PLUMB_MOMENT_NEAR_MISS:
      fill_polygon (painter, painter->palette->warning, centre, diamond, G_N_ELEMENTS (diamond));
      break;
    case PLUMB_MOMENT_BAND_CHANGE:
      fill_polygon (painter, paints[PLUMB_PAINT_GUIDE], centre, bar, G_N_ELEMENTS (bar));
      break;
    case PLUMB_MOMENT_WIN:
      plumb_painter_badge (painter, centre, PLUMB_BADGE_TICK, paints[PLUMB_PAINT_GOAL]);
      break;
    default:
      plumb_painter_badge (painter, centre, PLUMB_BADGE_NO_ENTRY, painter->palette->problem);
    }
}

void
plumb_glyph_draw_marker (PlumbPainter *painter, PlumbPoint foot)
{
  static const PlumbPoint pennant[]
      = { { -1, 0 }, { -1, -14 }, { 8, -10.5 }, { 0.5, -7 }, { 0.5, 0 } };

  fill_polygon (painter, painter->palette->selection, foot, pennant, G_N_ELEMENTS (pennant));
}

PlumbColour
plumb_glyph_key_colour (const PlumbPalette *palette, unsigned key)
{
  return plumb_palette_band (palette, key + 1);
}
