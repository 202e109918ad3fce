/* The signs that the timeline and the frame table share. Each differs in shape as well as colour.
 */
#pragma once

#include "plumb-moments.h"
#include "plumb-painter.h"

void plumb_glyph_draw_moment (PlumbPainter *painter, PlumbMoment moment, PlumbPoint centre);

/* A pennant whose pole stands on a point. */
void plumb_glyph_draw_marker (PlumbPainter *painter, PlumbPoint foot);

PlumbColour plumb_glyph_key_colour (const PlumbPalette *palette, unsigned key);
