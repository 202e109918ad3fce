#include "plumb-view.h"

#include "plumb-kinds.h"

#include <math.h>

#define PICK_DISTANCE 7.0
#define MAX_PICK_CANDIDATES 20000

PlumbPoint
plumb_view_to_picture (const PlumbView *view, int64_t x, int64_t y)
{
  gboolean down = view->axis == PLUMB_AXIS_DOWN;

  return (PlumbPoint){ plumb_side_to_picture (down ? &view->across : &view->along, x),
                       plumb_side_to_picture (down ? &view->along : &view->across, y) };
}

PlumbPoint
plumb_view_locate (const PlumbView *view, const PlumbGame *game, const PlumbState *state)
{
  return plumb_view_to_picture (view,
                                plumb_to_geometry (plumb_state_place (game, state, PLUMB_FIELD_X)),
                                plumb_to_geometry (plumb_state_place (game, state, PLUMB_FIELD_Y)));
}

PlumbPoint
plumb_view_to_level (const PlumbView *view, PlumbPoint point)
{
  PlumbPoint oriented = plumb_axis_orient (view->axis, point.x, point.y);

  return plumb_axis_orient (view->axis, plumb_side_to_level (&view->across, oriented.x),
                            plumb_side_to_level (&view->along, oriented.y));
}

PlumbPoint
plumb_view_size (const PlumbView *view)
{
  return plumb_axis_orient (view->axis, view->across.size, view->along.size);
}

PlumbRange
plumb_view_visible (const PlumbView *view, double margin)
{
  return (
      PlumbRange){ (int64_t) floor (plumb_side_to_level (&view->along, -margin)),
                   (int64_t) ceil (plumb_side_to_level (&view->along, view->along.size + margin)) };
}

void
plumb_side_fit (PlumbViewSide *side, PlumbRange range, double margin)
{
  side->scale
      = MAX (side->size - 2 * margin, 1) * PLUMB_PX (1) / (double) MAX (range.max - range.min, 1);
  plumb_side_place (side, (double) range.min, margin);
}

PlumbRange
plumb_view_objects (const PlumbView *view, PlumbReader *reader, double margin)
{
  PlumbRange visible = plumb_view_visible (view, margin);

  return (PlumbRange){ plumb_reader_seek_overlapping (reader, visible.min),
                       plumb_reader_seek (reader, visible.max + 1) };
}

static double
distance_to (const PlumbView *view, const PlumbObject *object, PlumbPoint point)
{
  PlumbPoint low = plumb_view_to_picture (view, object->x, object->y);
  PlumbPoint high
      = plumb_view_to_picture (view, object->x + object->width, object->y + object->height);

  return hypot (point.x - CLAMP (point.x, low.x, high.x), point.y - CLAMP (point.y, low.y, high.y));
}

PlumbIndex
plumb_view_pick (const PlumbView *view, PlumbReader *reader, PlumbPoint point)
{
  PlumbView around = *view;
  PlumbIndex nearest = PLUMB_NO_INDEX;
  double least = PICK_DISTANCE;

  around.along.origin
      = plumb_side_to_level (&view->along, plumb_axis_orient (view->axis, point.x, point.y).y);
  around.along.size = 0;

  PlumbRange candidates = plumb_view_objects (&around, reader, PICK_DISTANCE);

  for (int64_t index = candidates.min;
       index < MIN (candidates.max, candidates.min + MAX_PICK_CANDIDATES); index++)
    {
      double distance = distance_to (view, plumb_reader_at (reader, (PlumbIndex) index), point);

      if (distance <= least)
        {
          least = distance;
          nearest = (PlumbIndex) index;
        }
    }
  return nearest;
}

int64_t
plumb_view_pick_id (const PlumbView *view, PlumbReader *reader, PlumbPoint point)
{
  PlumbIndex index = plumb_view_pick (view, reader, point);
  const PlumbObject *nearest = index != PLUMB_NO_INDEX ? plumb_reader_at (reader, index) : NULL;
  double least = nearest != NULL ? distance_to (view, nearest, point) : PICK_DISTANCE;
  size_t count;
  const PlumbObject *markers
      = plumb_level_find_markers (reader->level, plumb_view_visible (view, 0), &count);

  /* Of those under the point, the smallest, since the larger can be picked elsewhere. */
  for (size_t i = 0; i < count; i++)
    {
      double distance = distance_to (view, &markers[i], point);

      if (distance < least
          || (distance == 0 && nearest != NULL
              && markers[i].width * markers[i].height < nearest->width * nearest->height))
        {
          least = distance;
          nearest = &markers[i];
        }
    }
  return nearest != NULL ? nearest->id : -1;
}

double
plumb_view_unwrap (const PlumbView *view, const PlumbLevel *level, PlumbPoint from, PlumbPoint to)
{
  if (!plumb_level_wraps (level))
    return 0;

  PlumbRange breadth = plumb_level_get_game (level)->breadth (plumb_level_get_recipe (level));
  double width = plumb_side_to_picture (&view->across, breadth.max)
                 - plumb_side_to_picture (&view->across, breadth.min);

  return to.x - from.x > width / 2 ? -width : from.x - to.x > width / 2 ? width : 0;
}
