/* Floors as shapes. The player and the ceiling are the tower's. */
#include "floors.h"

#define PX(pixels) PLUMB_PX (pixels)
#define BRICK PX (40)
#define MORTAR PX (1)
#define COURSES 2
#define STAR PX (14)
#define MOST_STARS 10
#define MARGIN PX (6)

static int64_t
level_width (const PlumbReader *reader)
{
  return plumb_level_get_recipe (reader->level)->settings[FLOORS_WIDTH];
}

static void
draw_star (PlumbPen *pen, int64_t x, int64_t y)
{
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_STAR, PLUMB_PAINT_COIN_RIM, x, y, STAR, STAR, 0 });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_STAR, PLUMB_PAINT_COIN, x + PX (2), y + PX (2),
                                     STAR - PX (4), STAR - PX (4), 0 });
}

/* A few stars stand in a row against the right wall; more become one star and a figure. */
static void
draw_stars (const PlumbReader *reader, int64_t stars, int64_t y, PlumbPen *pen)
{
  int64_t right = level_width (reader) - MARGIN;

  if (stars > MOST_STARS)
    {
      draw_star (pen, right - 3 * STAR, y);
      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_TEXT, right - 2 * STAR,
                                         y + PX (2), 0, STAR - PX (4), stars });
      return;
    }
  for (int64_t i = 1; i <= stars; i++)
    draw_star (pen, right - i * STAR, y);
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

/* Whether it is the first platform of the first row of its band. */
static bool
opens_band (PlumbReader *reader, const PlumbObject *platform)
{
  PlumbIndex first = plumb_reader_seek (reader, platform->y);

  return plumb_reader_at (reader, first)->id == platform->id
         && (first == 0
             || plumb_reader_at (reader, first - 1)->props[FLOORS_PROP_BAND]
                    != platform->props[FLOORS_PROP_BAND]);
}

void
floors_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen)
{
  PlumbObject platform = *object;

  if (tower_is_bottom (reader, plumb_to_motion (platform.y)))
    {
      draw_ground (&platform, pen);
      return;
    }

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX,
                                     plumb_band_paint ((size_t) platform.props[FLOORS_PROP_BAND]),
                                     platform.x, platform.y, platform.width, platform.height,
                                     pen->detailed ? PX (2) : 0 });
  if (!pen->detailed)
    return;

  draw_joints (&platform, level_width (reader), pen);
  if (opens_band (reader, &platform))
    draw_stars (reader, platform.props[FLOORS_PROP_STARS], platform.y - STAR - PX (4), pen);
}

void
floors_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  PlumbIndex below = tower_first_below (reader, state->fields[TOWER_DEEPEST]);

  tower_draw_state (reader, state, pen);

  /* The difficulty of the deepest floor so far stays in view. */
  if (pen->detailed && below > 0)
    draw_stars (reader, plumb_reader_at (reader, below - 1)->props[FLOORS_PROP_STARS],
                pen->visible.min + MARGIN, pen);
}

static void
draw_headroom (const TowerRules *rules, const PlumbState *state, PlumbPen *pen)
{
  int64_t x = plumb_to_geometry (state->fields[TOWER_X]);
  int64_t head = plumb_to_geometry (state->fields[TOWER_Y] - rules->player_height);
  int64_t room = head - plumb_to_geometry (state->fields[TOWER_CEILING]);

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE_FAINT, x, head, 0, -room,
                                     PLUMB_LINE_DASHED });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE, x - MARGIN, head,
                                     2 * MARGIN, 0, PLUMB_LINE_SOLID });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_HAZARD, x - MARGIN, head - room,
                                     2 * MARGIN, 0, PLUMB_LINE_SOLID });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_NUMBER, PLUMB_PAINT_GUIDE, x + PX (9),
                                     head - PX (5), 0, PX (10), room / PX (1) });
}

void
floors_draw_headroom (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  /* A crawling player could spend any number of frames in view. */
  const int64_t most_frames = 20000;
  const TowerRules *rules = reader->rules;
  const PlumbRun *run = solution->run;

  if (run == NULL || !pen->detailed)
    return;

  PlumbRange frames = plumb_run_frames_within (
      run,
      (PlumbRange){ pen->visible.min, pen->visible.max + plumb_to_geometry (rules->ceiling_lead) });
  PlumbPlayhead playhead = plumb_run_seek (run, reader, frames.min);

  for (PlumbState before = playhead.state;
       before.frame < plumb_min (frames.max, frames.min + most_frames)
       && plumb_playhead_advance (&playhead, reader, &run->inputs);
       before = playhead.state)
    if (playhead.events & PLUMB_EVENT_TAKE_OFF)
      draw_headroom (rules, &before, pen);
}
