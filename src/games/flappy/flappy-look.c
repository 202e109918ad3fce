/* Flappy as shapes. */
#include "flappy-rules.h"
#include "plumb-shorthand.h"

#define EDGE PX (16)
#define TOOTH PX (12)
#define LIP PX (22)
#define LIP_OVERHANG PX (3)
#define ARROW_ROWS 5
#define MIN_GUST_PIXELS 40

PlumbRange
flappy_breadth (const PlumbRecipe *recipe)
{
  return (PlumbRange){ -EDGE, recipe->settings[FLAPPY_HEIGHT] + EDGE };
}

static int64_t
world_height (const FlappyRules *rules)
{
  return plumb_to_geometry (rules->sky.max + rules->radius);
}

/* A length of tube, lit from the left. */
static void
draw_tube (PlumbPen *pen, int64_t x, int64_t width, int64_t top, int64_t bottom, int64_t rim)
{
  int64_t inner = bottom - top - 2 * rim;

  plumb_pen_draw_box (pen, PLUMB_PAINT_FOLIAGE_DARK, x, top, width, bottom - top);
  plumb_pen_draw_box (pen, PLUMB_PAINT_FOLIAGE, x + PX (2), top + rim, width * 4 / 5 - PX (2),
                      inner);
  plumb_pen_draw_box (pen, PLUMB_PAINT_SHINE, x + width / 7, top + rim, width / 8, inner);
}

void
flappy_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen)
{
  int64_t height = world_height (reader->rules);
  int64_t top = plumb_clamp (object->y, 0, height);
  int64_t bottom = plumb_clamp (object->y + object->height, 0, height);
  int64_t x = object->x;
  int64_t width = object->width;

  /* A skin is of the lower pipe, and hangs upside down as the upper. */
  if (plumb_pen_wear_box (
          pen, (PlumbShape){ .x = x, .y = bottom, .width = width, .height = height - bottom }, 0))
    {
      plumb_pen_wear_box (pen, (PlumbShape){ .x = x, .width = width, .height = top }, PLUMB_FLIP_Y);
      return;
    }
  if (!pen->detailed)
    {
      plumb_pen_draw_box (pen, PLUMB_PAINT_FOLIAGE, x, 0, width, top);
      plumb_pen_draw_box (pen, PLUMB_PAINT_FOLIAGE, x, bottom, width, height - bottom);
      return;
    }

  /* The lips are as wide as what kills, so the tubes are the narrower. */
  int64_t inset = plumb_min (LIP_OVERHANG, width / 8);

  draw_tube (pen, x + inset, width - 2 * inset, 0, top, 0);
  draw_tube (pen, x + inset, width - 2 * inset, bottom, height, 0);
  draw_tube (pen, x, width, plumb_max (top - LIP, 0), top, PX (2));
  draw_tube (pen, x, width, bottom, plumb_min (bottom + LIP, height), PX (2));
}

static void
draw_edges (const FlappyRules *rules, PlumbPen *pen)
{
  int64_t height = world_height (rules);
  /* Whole teeth, so that they keep their places as the view moves. */
  int64_t left = plumb_floor_div (pen->visible.min, TOOTH) * TOOTH;
  int64_t width = plumb_ceil_div (pen->visible.max - left, TOOTH) * TOOTH;

  plumb_pen_draw_box (pen, PLUMB_PAINT_GROUND, left, height, width, EDGE);
  plumb_pen_draw_box (pen, PLUMB_PAINT_FOLIAGE_DARK, left, height, width, PX (3));
  plumb_pen_draw_box (pen, PLUMB_PAINT_METAL, left, -EDGE, width, pen->detailed ? EDGE / 2 : EDGE);
  if (!pen->detailed)
    return;

  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_DOWN, PLUMB_PAINT_METAL, left, -EDGE / 2,
                                     width, EDGE / 2, TOOTH });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_DOWN, PLUMB_PAINT_FOLIAGE_DARK, left,
                                     height + PX (3), width, PX (4), TOOTH });
}

/* The bird's parts are ellipses, in tenths of its radius from its centre. */
typedef struct
{
  PlumbPaint paint;
  int x;
  int y;
  int width;
  int height;
} Part;

PlumbShape
flappy_hitbox (PlumbReader *reader, const PlumbState *state)
{
  int64_t radius = plumb_to_geometry (((const FlappyRules *) reader->rules)->radius);

  return (PlumbShape){ .x = plumb_to_geometry (state->fields[FLAPPY_X]) - radius,
                       .y = plumb_to_geometry (state->fields[FLAPPY_Y]) - radius,
                       .width = 2 * radius,
                       .height = 2 * radius };
}

void
flappy_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  const FlappyRules *rules = reader->rules;
  int64_t tenth = plumb_max (plumb_to_geometry (rules->radius), PX (4)) / 10;
  int64_t x = plumb_to_geometry (state->fields[FLAPPY_X]);
  int64_t y = plumb_to_geometry (state->fields[FLAPPY_Y]);
  /* From −2 just after a flap to 3 in a dive. */
  int tilt = (int) plumb_clamp (2 * state->fields[FLAPPY_VY] / -rules->flap, -2, 3);
  PlumbPaint body = state->outcome == PLUMB_DEAD ? PLUMB_PAINT_HAZARD : PLUMB_PAINT_COIN;
  const Part parts[] = {
    { PLUMB_PAINT_PUPIL, -11, -11, 22, 22 },
    { body, -10, -10, 20, 20 },
    { PLUMB_PAINT_COIN_RIM, -14, -3 - 2 * tilt, 14, 9 },
    { PLUMB_PAINT_PLAYER, -13, -2 - 2 * tilt, 12, 6 },
    { PLUMB_PAINT_EYE, 0, -8 + tilt, 9, 9 },
    { PLUMB_PAINT_PUPIL, 4, -6 + tilt, 4, 5 },
    { PLUMB_PAINT_HAZARD, 4, 1 + tilt, 11, 5 },
  };

  draw_edges (rules, pen);
  if (plumb_pen_wear_box (pen, flappy_hitbox (reader, state),
                          state->outcome == PLUMB_DEAD ? PLUMB_FLIP_Y : 0))
    return;
  for (size_t i = 0; i < (pen->detailed ? PLUMB_N_ELEMENTS (parts) : 2); i++)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, parts[i].paint, x + parts[i].x * tenth,
                                       y + parts[i].y * tenth, parts[i].width * tenth,
                                       parts[i].height * tenth, 0 });
}

static void
draw_arrow (PlumbPen *pen, int64_t x, int64_t y, int64_t length)
{
  int64_t barb = plumb_clamp (length / 2, -PX (6), PX (6));

  for (int64_t side = -1; side <= 1; side++)
    plumb_pen_draw (pen,
                    (PlumbShape){ PLUMB_SHAPE_LINE, PLUMB_PAINT_GUIDE, x, y + length / 2,
                                  side * barb, side == 0 ? -length : -barb, PLUMB_LINE_SOLID });
}

void
flappy_draw_gusts (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen)
{
  const FlappyRules *rules = reader->rules;
  int64_t length = plumb_to_geometry (rules->gust_length);
  int64_t pitch = world_height (rules) / ARROW_ROWS;

  if (rules->gust_strength == 0 || length < MIN_GUST_PIXELS * pen->pixel)
    return;

  for (int64_t x = plumb_floor_div (pen->visible.min, length) * length; x < pen->visible.max;
       x += length)
    {
      int64_t wind = flappy_wind (rules, plumb_to_motion (x));

      for (int64_t row = 0; wind != 0 && row < ARROW_ROWS; row++)
        draw_arrow (pen, x + length * (1 + 2 * (row % 2)) / 4, row * pitch + pitch / 2,
                    pitch / 2 * wind / rules->gust_strength);
    }
}
