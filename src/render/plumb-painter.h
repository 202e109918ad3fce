/* Drawing on a cairo surface through a view: a game's shapes, and the overlays' marks.
 * Everything is clipped before cairo sees it, and boxes lie on device pixels. */
#pragma once

#include "plumb-palette.h"
#include "plumb-view.h"

#include <pango/pangocairo.h>

typedef struct
{
  PlumbPen pen;
  cairo_t *cr;
  PlumbView view;
  const PlumbPalette *palette;
  PangoLayout *layout;
  double text_size;
  /* Text is bold unless this is set before the first. */
  gboolean light_text;
  double device_scale;
  /* Multiplies every colour's own. */
  double opacity;
  /* It leaves out the skins that have not been read yet. */
  gboolean never_waits;
  /* It draws one object for a button, which needs no name beside it. */
  gboolean is_sample;
} PlumbPainter;

typedef struct
{
  PlumbColour colour;
  double width;
  PlumbLineStyle style;
} PlumbStroke;

typedef enum
{
  PLUMB_BADGE_TICK,
  PLUMB_BADGE_CROSS,
  PLUMB_BADGE_RING,
  /* From here on they stand on a disc. */
  PLUMB_BADGE_NO_ENTRY,
  PLUMB_BADGE_ALERT,
  PLUMB_BADGE_NARROWS,
  PLUMB_BADGE_PENCIL,
} PlumbBadge;

/* `fonts` gives the font family and rendering options. */
void plumb_painter_init (PlumbPainter *painter,
                         cairo_t *cr,
                         PangoContext *fonts,
                         const PlumbView *view,
                         const PlumbPalette *palette,
                         double device_scale);
void plumb_painter_clear (PlumbPainter *painter);

void plumb_painter_set_colour (PlumbPainter *painter, PlumbColour colour);
void plumb_painter_set_stroke (PlumbPainter *painter, PlumbStroke stroke);

/* Adds a box to the path. False if it is out of view. */
gboolean plumb_painter_box (PlumbPainter *painter, PlumbPoint low, PlumbPoint high, double radius);

/* An object's box, grown by some picture pixels. */
gboolean plumb_painter_object_box (PlumbPainter *painter, const PlumbObject *object, double margin);

void plumb_painter_outline (PlumbPainter *painter,
                            const PlumbObject *object,
                            PlumbStroke stroke,
                            double margin);

/* Fills between picture coordinates given across and along the axis. */
void plumb_painter_fill_strip (PlumbPainter *painter,
                               PlumbColour colour,
                               double across_from,
                               double across_to,
                               double along_from,
                               double along_to);

/* Both use the stroke that is set. */
void plumb_painter_line (PlumbPainter *painter, PlumbPoint from, PlumbPoint to);
void plumb_painter_arrow (PlumbPainter *painter, PlumbPoint from, PlumbPoint to);

void plumb_painter_badge (PlumbPainter *painter,
                          PlumbPoint centre,
                          PlumbBadge badge,
                          PlumbColour colour);

/* Plain text, centred on `at` in height. `align` is 0 to start there and 1 to end there.
 * With a backing colour, it stands on a pill. */
void plumb_painter_text (PlumbPainter *painter,
                         PlumbPoint at,
                         double align,
                         double size,
                         const char *text,
                         PlumbColour colour,
                         PlumbColour backing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlumbPainter, plumb_painter_clear)
