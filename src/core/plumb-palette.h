/* The colours of every picture, for light and dark. */
#pragma once

#include "plumb-shape.h"

/* 0xRRGGBBAA. */
typedef uint32_t PlumbColour;

typedef struct
{
  PlumbColour paints[PLUMB_N_PAINTS];
  PlumbColour outside;
  PlumbColour field;
  PlumbColour wall;
  PlumbColour faint_text;
  PlumbColour route;
  PlumbColour edge;
  PlumbColour other_edge;
  PlumbColour warning;
  PlumbColour problem;
  PlumbColour selection;
} PlumbPalette;

const PlumbPalette *plumb_palette_get (bool dark);

static inline PlumbColour
plumb_palette_band (const PlumbPalette *palette, size_t band)
{
  return palette->paints[plumb_band_paint (band)];
}

PlumbColour plumb_colour_fade (PlumbColour colour, double opacity);

/* Opaque, since an opaque fill is several times as fast as a blend. */
PlumbColour plumb_colour_mix (PlumbColour base, PlumbColour tint, double share);
