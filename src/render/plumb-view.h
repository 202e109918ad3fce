/* Which part of a level a picture shows. Everything reaches cairo in picture coordinates,
 * worked out here in doubles, since cairo's own wrap a few million pixels down. */
#pragma once

#include "plumb-glib.h"

typedef struct
{
  double x;
  double y;
} PlumbPoint;

/* One dimension of a view. */
typedef struct
{
  /* The level's coordinate at the picture's edge, in hundredths of a pixel. */
  double origin;
  /* Picture pixels for each pixel of the level. */
  double scale;
  double size;
} PlumbViewSide;

/* Zoomed far out, only the level's length is squeezed, so the two scales may differ. */
typedef struct
{
  PlumbAxis axis;
  PlumbViewSide along;
  PlumbViewSide across;
} PlumbView;

static inline double
plumb_side_to_picture (const PlumbViewSide *side, int64_t position)
{
  return ((double) position - side->origin) * side->scale / PLUMB_PX (1);
}

static inline double
plumb_side_to_level (const PlumbViewSide *side, double pixel)
{
  return side->origin + pixel * PLUMB_PX (1) / side->scale;
}

/* Moves the side so that a position lies at a pixel. */
static inline void
plumb_side_place (PlumbViewSide *side, double position, double pixel)
{
  side->origin = position - pixel * PLUMB_PX (1) / side->scale;
}

/* Swaps between (x, y) and (across, along), in either direction. */
static inline PlumbPoint
plumb_axis_orient (PlumbAxis axis, double first, double second)
{
  return axis == PLUMB_AXIS_DOWN ? (PlumbPoint){ first, second } : (PlumbPoint){ second, first };
}

PlumbPoint plumb_view_to_picture (const PlumbView *view, int64_t x, int64_t y);
PlumbPoint
plumb_view_locate (const PlumbView *view, const PlumbGame *game, const PlumbState *state);

/* What to add to `to` for it to lie the short way from `from`: 0, or where the walls wrap, the
 * field's width either way. */
double
plumb_view_unwrap (const PlumbView *view, const PlumbLevel *level, PlumbPoint from, PlumbPoint to);
PlumbPoint plumb_view_to_level (const PlumbView *view, PlumbPoint point);
PlumbPoint plumb_view_size (const PlumbView *view);

/* The positions along the axis that are in view, with a margin in picture pixels. */
PlumbRange plumb_view_visible (const PlumbView *view, double margin);

/* Scales a side to show a range, with a margin at each end. */
void plumb_side_fit (PlumbViewSide *side, PlumbRange range, double margin);

/* The indices, end excluded, of the objects that may be in view. */
PlumbRange plumb_view_objects (const PlumbView *view, PlumbReader *reader, double margin);

/* The id of the object or the marker at or near a point, or −1. */
int64_t plumb_view_pick_id (const PlumbView *view, PlumbReader *reader, PlumbPoint point);

/* The object at or near a point of the picture, or PLUMB_NO_INDEX. */
PlumbIndex plumb_view_pick (const PlumbView *view, PlumbReader *reader, PlumbPoint point);
