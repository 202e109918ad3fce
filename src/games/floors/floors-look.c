/* Floors as shapes. The player and the ceiling are the tower's. */
#include "floors.h"

#include "plumb-shorthand.h"
#include "tower/look/tower-look.h"

#define BRICK PX (40)
#define MORTAR PX (1)
#define COURSES 2
#define STAR PX (13)
#define MOST_STARS 10
#define TICK PX (6)

/* The stars are set into the bricks, so that nobody tries to collect them. Too many for a row
 * become one star and a figure. */
static void
draw_stars (const PlumbObject *platform, PlumbPen *pen)
{
  int64_t stars = platform->props[FLOORS_PROP_STARS];
  int64_t centre = platform->x + platform->width / 2;
  int64_t y = platform->y + (platform->height - STAR) / 2;
  bool in_row = stars <= plumb_clamp (platform->width / STAR, 1, MOST_STARS);
  int64_t width = (in_row ? stars : 3) * STAR;
  int64_t left = centre - width / 2;

  if (stars == 0)
    return;

  plumb_pen_draw (pen,
                  (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_PUPIL, left, y, width, STAR, PX (4) });
  for (int64_t i = 0; i < (in_row ? stars : 1); i++)
    plumb_pen_draw (
        pen, (PlumbShape){ PLUMB_SHAPE_STAR, PLUMB_PAINT_COIN, left + i * STAR, y, STAR, STAR, 0 });
  if (!in_row)
    plumb_pen_draw (
        pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_COIN, left + STAR, y, 0, STAR, stars });
}

/* Joints are placed from the left wall, so the bond runs on across a gap. */
static void
draw_joints (const PlumbObject *platform, int64_t width, PlumbPen *pen)
{
  int64_t course_height = platform->height / COURSES;
  int64_t left = plumb_max (platform->x, 0);
  int64_t right = plumb_min (platform->x + platform->width, width);

  for (int64_t course = 0; course < COURSES; course++)
    {
      int64_t y = platform->y + course * course_height;
      int64_t offset = course * BRICK / 2;

      if (course > 0)
        plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SHINE, platform->x, y,
                                           platform->width, MORTAR, 0 });
      for (int64_t x = (plumb_floor_div (left - offset, BRICK) + 1) * BRICK + offset;
           x + MORTAR < right; x += BRICK)
        plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SHINE, x, y, 2 * MORTAR,
                                           course_height, 0 });
    }
}

static void
draw_ground (const PlumbObject *ground, PlumbPen *pen)
{
  PlumbShape shape = { PLUMB_SHAPE_BOX, PLUMB_PAINT_GROUND, ground->x, ground->y,
                       ground->width,   ground->height,     0 };

  plumb_pen_draw (pen, shape);
  shape.paint = PLUMB_PAINT_GOAL;
  shape.height = pen->detailed ? ground->height / 4 : ground->height;
  plumb_pen_draw (pen, shape);
  if (pen->detailed)
    plumb_pen_draw (pen,
                    (PlumbShape){ PLUMB_SHAPE_TEETH_DOWN, PLUMB_PAINT_GOAL, shape.x,
                                  shape.y + shape.height, shape.width, shape.height / 2, PX (10) });
}

static bool
is_widest_of_row (PlumbReader *reader, const PlumbObject *platform)
{
  PlumbIndex end = plumb_reader_seek (reader, platform->y + 1);

  for (PlumbIndex index = plumb_reader_seek (reader, platform->y); index < end; index++)
    {
      const PlumbObject *other = plumb_reader_at (reader, index);

      if (other->width > platform->width
          || (other->width == platform->width && other->id < platform->id))
        return false;
    }
  return true;
}

void
floors_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen)
{
  PlumbObject platform = *object;

  if (!tower_looks_plain (platform.kind))
    {
      tower_draw_special (reader->rules, &platform, pen);
      return;
    }
  if (tower_is_bottom (reader, plumb_to_motion (platform.y)))
    {
      draw_ground (&platform, pen);
      return;
    }

  bool is_skinned = plumb_pen_wear (pen, &platform, 0);

  if (!is_skinned)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX,
                                       plumb_band_paint ((size_t) platform.props[FLOORS_PROP_BAND]),
                                       platform.x, platform.y, platform.width, platform.height,
                                       pen->detailed ? PX (2) : 0 });
  if (!pen->detailed)
    return;

  if (!is_skinned)
    draw_joints (&platform, plumb_level_get_recipe (reader->level)->settings[FLOORS_WIDTH], pen);
  tower_draw_held_item (reader->rules, &platform, pen);
  if (is_widest_of_row (reader, &platform))
    draw_stars (&platform, pen);
}

static void
draw_headroom (const TowerRules *rules, const PlumbState *state, PlumbPen *pen)
{
  int64_t x = plumb_to_geometry (state->fields[TOWER_X]);
  int64_t head = plumb_to_geometry (state->fields[TOWER_Y] - rules->player_height);
  int64_t room = head - plumb_to_geometry (state->fields[TOWER_CEILING]);

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE_FAINT, x, head, 0, -room,
                                     PLUMB_LINE_DASHED });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE, x - TICK, head, 2 * TICK,
                                     0, PLUMB_LINE_SOLID });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_HAZARD, x - TICK, head - room,
                                     2 * TICK, 0, PLUMB_LINE_SOLID });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_GUIDE, x + PX (9),
                                     head - PX (5), 0, PX (10), room / PX (1) });
}

void
floors_draw_headroom (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{

  const TowerRules *rules = reader->rules;
  const PlumbRun *run = solution->run;

  if (run == NULL || !pen->detailed)
    return;

  PlumbRange frames = plumb_run_frames_within (
      run,
      (PlumbRange){ pen->visible.min, pen->visible.max + plumb_to_geometry (rules->ceiling_lead) });
  PlumbPlayhead playhead = plumb_run_seek (run, reader, frames.min);

  for (PlumbState before = playhead.state;
       before.frame < plumb_min (frames.max, frames.min + TOWER_MOST_DRAWN_FRAMES)
       && plumb_playhead_advance (&playhead, reader, &run->inputs);
       before = playhead.state)
    if (playhead.events & PLUMB_EVENT_TAKE_OFF)
      draw_headroom (rules, &before, pen);
}
