/* Which part of its scene a stage shows: fitting, zooming, panning and following. */
#include "plumb-stage-private.h"

#include <math.h>

#define MAX_ZOOM 16.0
#define MAX_FIT_ZOOM 1.25
#define MIN_READABLE_ZOOM 0.5
/* Zooming out stops narrowing the level at this many picture pixels. */
#define MIN_BREADTH 240.0
#define SIDE_MARGIN 28.0
#define PHONE_MARGIN 14.0
/* A room that would be smaller than this is fitted by its breadth alone. */
#define MIN_ROOM_ZOOM 0.35
#define ROOM_MARGIN 8.0
/* In pixels of the level: how far outside a room the view can go. */
#define ROOM_SURROUND 128
/* How far along the view a followed player stays. */
#define FOLLOW_SHARE_DOWN 0.56
#define FOLLOW_SHARE_RIGHT 0.2
/* A sideways level is fitted so that this much of it is in view, to see what is coming. */
#define MIN_SIDEWAYS_LENGTH PLUMB_PX (900)

static PlumbRange
get_breadth (PlumbStage *self)
{
  return self->reader->game->breadth (plumb_level_get_recipe (self->scene.level));
}

static double
scale_to_fit (PlumbViewSide side, PlumbRange range, double margin)
{
  plumb_side_fit (&side, range, margin);
  return side.scale;
}

static double
zoom_to_fit_room (PlumbStage *self)
{
  return fmin (scale_to_fit (self->view.across, get_breadth (self), ROOM_MARGIN),
               scale_to_fit (self->view.along, self->scene.extent.length, ROOM_MARGIN));
}

static double
fitting_zoom (PlumbStage *self)
{
  double most = MAX_FIT_ZOOM;

  if (plumb_game_is_room (self->reader->game))
    return zoom_to_fit_room (self) < MIN_ROOM_ZOOM
               ? CLAMP (scale_to_fit (self->view.across, get_breadth (self), ROOM_MARGIN),
                        zoom_to_fit_room (self), 1)
               : zoom_to_fit_room (self);
  if (self->view.axis == PLUMB_AXIS_RIGHT)
    most = CLAMP (scale_to_fit (self->view.along, (PlumbRange){ 0, MIN_SIDEWAYS_LENGTH }, 0),
                  MIN_READABLE_ZOOM, most);
  if (self->scene.phone != NULL)
    {
      PlumbRange screen = { 0, plumb_phone_get_length (
                                   self->scene.phone, plumb_level_get_recipe (self->scene.level)) };

      most = fmin (most, scale_to_fit (self->view.along, screen, PHONE_MARGIN));
    }
  return fmin (scale_to_fit (self->view.across, get_breadth (self), SIDE_MARGIN), most);
}

/* Keeps the level at a pixel of the side where it is. */
static void
rescale (PlumbViewSide *side, double scale, double about)
{
  double position = plumb_side_to_level (side, about);

  side->scale = scale;
  plumb_side_place (side, position, about);
}

static void
set_zoom (PlumbStage *self, double zoom, double about_across, double about_along)
{
  PlumbView *view = &self->view;
  double least = fmin (scale_to_fit (view->along, self->scene.extent.length, SIDE_MARGIN),
                       fitting_zoom (self));
  double narrowest
      = fmin (scale_to_fit ((PlumbViewSide){ .size = MIN_BREADTH }, get_breadth (self), 0),
              fitting_zoom (self));

  if (plumb_game_is_room (self->reader->game))
    least = narrowest = zoom_to_fit_room (self) / 2;
  zoom = CLAMP (zoom, least, MAX_ZOOM);
  rescale (&view->along, zoom, about_along);
  rescale (&view->across, fmax (zoom, narrowest), about_across);
}

/* Keeps a range from leaving the side, and centres it if it is too small to fill it. */
static void
confine (PlumbViewSide *side, PlumbRange range, double margin)
{
  double start = plumb_side_to_picture (side, range.min);
  double end = plumb_side_to_picture (side, range.max);

  if (end - start + 2 * margin < side->size)
    plumb_side_place (side, (double) (range.min + range.max) / 2, side->size / 2);
  else if (start > margin)
    plumb_side_place (side, (double) range.min, margin);
  else if (end < side->size - margin)
    plumb_side_place (side, (double) range.max, side->size - margin);
}

void
plumb_stage_settle (PlumbStage *self)
{
  PlumbView *view = &self->view;

  if (self->reader == NULL)
    return;

  set_zoom (self, self->fitting ? fitting_zoom (self) : view->along.scale, view->across.size / 2,
            0);
  if (self->following)
    {
      const PlumbState *state = &self->scene.state;
      const PlumbGame *game = self->reader->game;
      PlumbPoint player = plumb_axis_orient (
          view->axis, (double) plumb_to_geometry (plumb_state_place (game, state, PLUMB_FIELD_X)),
          (double) plumb_to_geometry (plumb_state_place (game, state, PLUMB_FIELD_Y)));

      plumb_side_place (&view->across, player.x, view->across.size / 2);
      plumb_side_place (
          &view->along, player.y,
          view->along.size
              * (view->axis == PLUMB_AXIS_DOWN ? FOLLOW_SHARE_DOWN : FOLLOW_SHARE_RIGHT));
      if (self->scene.phone != NULL)
        plumb_side_place (&view->along,
                          (double) plumb_phone_follow (
                              self->scene.phone, plumb_level_get_recipe (self->scene.level), state),
                          view->along.size / 2);
    }
  else if (!self->scene.marks.dragging)
    confine (&view->along, self->scene.extent.length, view->along.size / 2);

  double margin = SIDE_MARGIN;

  if (plumb_game_is_room (self->reader->game))
    {
      margin = self->fitting ? ROOM_MARGIN : ROOM_SURROUND * view->along.scale;
      confine (&view->along, self->scene.extent.length, margin);
    }
  confine (&view->across, get_breadth (self), margin);
  plumb_stage_announce (self);
}

static gboolean
lacks_floor (PlumbStage *self, int64_t floor)
{
  const PlumbStretch *stretch = plumb_level_get_stretch (self->scene.level);

  return stretch != NULL && (floor < stretch->floors.min || floor > stretch->floors.max);
}

void
plumb_stage_resize (PlumbStage *self, PlumbPoint size)
{
  PlumbPoint oriented = plumb_axis_orient (self->view.axis, size.x, size.y);

  self->view.across.size = oriented.x;
  self->view.along.size = oriented.y;
  plumb_stage_settle (self);
}

void
plumb_stage_pan (PlumbStage *self, PlumbPoint distance)
{
  PlumbView *view = &self->view;
  PlumbPoint oriented = plumb_axis_orient (view->axis, distance.x, distance.y);

  view->across.origin = plumb_side_to_level (&view->across, oriented.x);
  view->along.origin = plumb_side_to_level (&view->along, oriented.y);
  self->following = FALSE;
  plumb_stage_settle (self);
}

static double
overshoot (double at, double size, double margin)
{
  margin = fmin (margin, size / 2);
  return at - CLAMP (at, margin, size - margin);
}

void
plumb_stage_reveal (PlumbStage *self, PlumbPoint point, double margin)
{
  PlumbPoint size = plumb_view_size (&self->view);

  plumb_stage_pan (self, (PlumbPoint){ overshoot (point.x, size.x, margin),
                                       overshoot (point.y, size.y, margin) });
}

void
plumb_stage_zoom (PlumbStage *self, double factor, PlumbPoint about)
{
  PlumbPoint oriented = plumb_axis_orient (self->view.axis, about.x, about.y);

  if (self->reader == NULL)
    return;

  self->fitting = FALSE;
  set_zoom (self, self->view.along.scale * factor, oriented.x, oriented.y);
  plumb_stage_settle (self);
}

void
plumb_stage_fit_breadth (PlumbStage *self)
{
  if (self->reader == NULL)
    return;

  self->fitting = TRUE;
  set_zoom (self, fitting_zoom (self), 0, self->view.along.size / 2);
  plumb_stage_settle (self);
}

void
plumb_stage_fit_all (PlumbStage *self)
{
  PlumbRange length = self->scene.extent.length;
  gboolean is_room = self->reader != NULL && plumb_game_is_room (self->reader->game);

  plumb_stage_zoom (self, is_room ? zoom_to_fit_room (self) / self->view.along.scale : 0,
                    (PlumbPoint){ 0, 0 });
  if (is_room)
    plumb_side_place (&self->view.across,
                      (double) (get_breadth (self).min + get_breadth (self).max) / 2,
                      self->view.across.size / 2);
  plumb_stage_show_position (self, (double) (length.min + length.max) / 2, 0.5);
}

void
plumb_stage_show_position (PlumbStage *self, double position, double share)
{
  plumb_side_place (&self->view.along, position, self->view.along.size * share);
  self->following = FALSE;
  plumb_stage_settle (self);
}

void
plumb_stage_show_object (PlumbStage *self, const PlumbObject *object)
{
  PlumbPoint centre
      = plumb_axis_orient (self->view.axis, (double) object->x + (double) object->width / 2,
                           (double) object->y + (double) object->height / 2);

  if (self->view.along.scale < MIN_READABLE_ZOOM)
    {
      self->fitting = fitting_zoom (self) >= MIN_READABLE_ZOOM;
      set_zoom (self, self->fitting ? fitting_zoom (self) : 1, 0, 0);
    }
  plumb_side_place (&self->view.across, centre.x, self->view.across.size / 2);
  plumb_stage_show_position (self, centre.y, 0.5);
}

PlumbIndex
plumb_stage_show_floor (PlumbStage *self, int64_t floor)
{
  self->awaited_floor = lacks_floor (self, floor) ? MIN (floor, PLUMB_MAX_FLOORS - 1) : -1;
  if (self->awaited_floor >= 0)
    {
      plumb_stage_announce (self);
      return PLUMB_NO_INDEX;
    }

  PlumbIndex index
      = plumb_reader_seek (self->reader, plumb_reader_floor_position (self->reader, floor));
  const PlumbObject *object = plumb_reader_at (self->reader, index);

  if (object == NULL)
    return PLUMB_NO_INDEX;
  plumb_stage_show_object (self, object);
  return index;
}

int64_t
plumb_stage_get_floor (PlumbStage *self)
{
  if (self->awaited_floor >= 0 || self->reader == NULL)
    return MAX (self->awaited_floor, 0);
  return plumb_reader_floor_at (
      self->reader, (int64_t) plumb_side_to_level (&self->view.along, self->view.along.size / 2));
}
