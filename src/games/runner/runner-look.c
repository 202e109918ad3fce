/* The runner as shapes. */
#include "runner-rules.h"

#include "plumb-random.h"
#include "plumb-shorthand.h"

#define TURF PX (10)
#define TOOTH PX (20)
#define PEBBLE_PITCH PX (46)
#define CHECK PX (12)
#define POLE PX (4)
#define SPARKLE PX (22)
#define STEP_LENGTH PX (90)

/* A shape that fills the object's box but for a margin, in percent of its size. */
static void
draw_inset (PlumbPen *pen,
            PlumbShapeType type,
            PlumbPaint paint,
            const PlumbObject *object,
            int64_t percent)
{
  int64_t dx = object->width * percent / 100;
  int64_t dy = object->height * percent / 100;

  plumb_pen_draw (pen, (PlumbShape){ type, paint, object->x + dx, object->y + dy,
                                     object->width - 2 * dx, object->height - 2 * dy, 0 });
}

static void
draw_ground (PlumbPen *pen, int64_t from, int64_t to)
{
  plumb_pen_draw_box (pen, PLUMB_PAINT_GROUND, from, RUNNER_GROUND, to - from, RUNNER_PIT_DEPTH);
  plumb_pen_draw_box (pen, PLUMB_PAINT_FOLIAGE_DARK, from, RUNNER_GROUND, to - from, TURF);
  plumb_pen_draw_box (pen, PLUMB_PAINT_FOLIAGE, from, RUNNER_GROUND, to - from, TURF * 2 / 3);

  /* Pebbles show the speed where nothing else is in view. */
  for (int64_t i = plumb_ceil_div (from, PEBBLE_PITCH);
       pen->detailed && (i + 1) * PEBBLE_PITCH <= to; i++)
    {
      uint64_t bits = plumb_splitmix (0, (uint64_t) i);
      int64_t size = PX (4) + (int64_t) (bits % PX (6));

      plumb_pen_draw (pen,
                      (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_SHINE,
                                    i * PEBBLE_PITCH + (int64_t) ((bits >> 20) % PX (30)),
                                    RUNNER_GROUND + PX (18) + (int64_t) ((bits >> 40) % PX (40)),
                                    size * 3 / 2, size, 0 });
    }
}

void
runner_draw_backdrop (PlumbReader *reader, PlumbPen *pen)
{
  int64_t from = pen->visible.min;
  const PlumbObject *object;

  /* Further out than this, no generated pit is as wide as two pixels. */
  if (2 * pen->pixel < RUNNER_WIDEST_GENERATED)
    for (PlumbIndex index = plumb_reader_seek_overlapping (reader, from);
         (object = plumb_reader_at (reader, index)) != NULL && object->x < pen->visible.max;
         index++)
      if (object->kind == RUNNER_PIT && object->width >= pen->pixel)
        {
          draw_ground (pen, from, object->x);
          from = plumb_max (from, object->x + object->width);
        }
  draw_ground (pen, from, pen->visible.max);
}

/* The stilts or the plinth of something that stands just clear of the ground. */
static int64_t
lift_of (const PlumbObject *object)
{
  int64_t lift = RUNNER_GROUND - object->y - object->height;

  return lift <= RUNNER_BLOCK_LIFT ? plumb_max (lift, 0) : 0;
}

static void
draw_block (const PlumbObject *block, PlumbPen *pen)
{
  int64_t foot = plumb_min (PX (14), block->width / 4);
  int64_t bottom = block->y + block->height;

  plumb_pen_draw_box (pen, PLUMB_PAINT_METAL, block->x + foot / 2, bottom, foot, lift_of (block));
  plumb_pen_draw_box (pen, PLUMB_PAINT_METAL, block->x + block->width - foot * 3 / 2, bottom, foot,
                      lift_of (block));
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, PLUMB_PAINT_SOLID, block->x, block->y,
                                     block->width, block->height, pen->detailed ? PX (4) : 0 });
  if (!pen->detailed || block->width < PX (30) || block->height < PX (20))
    return;

  /* Only the top carries the runner. */
  plumb_pen_draw_box (pen, PLUMB_PAINT_SHINE, block->x + PX (4), block->y + PX (2),
                      block->width - PX (8), PX (4));
  for (int side = 0; side < 2; side++)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_SHINE,
                                       block->x + PX (7) + side * (block->width - PX (19)),
                                       bottom - PX (11), PX (5), PX (5), 0 });
}

static void
draw_spike (const PlumbObject *spike, PlumbPen *pen)
{
  plumb_pen_draw_box (pen, PLUMB_PAINT_METAL, spike->x, spike->y + spike->height, spike->width,
                      lift_of (spike));
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_UP, PLUMB_PAINT_HAZARD, spike->x, spike->y,
                                     spike->width, spike->height, TOOTH });
}

static void
draw_saw (const PlumbObject *saw, PlumbPen *pen)
{
  if (lift_of (saw) > 0)
    plumb_pen_draw_box (pen, PLUMB_PAINT_METAL, saw->x + (saw->width - PX (8)) / 2,
                        saw->y + saw->height / 2, PX (8), saw->height / 2 + lift_of (saw));
  draw_inset (pen, PLUMB_SHAPE_SAW, PLUMB_PAINT_HAZARD, saw, 0);
  if (!pen->detailed)
    return;
  draw_inset (pen, PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_METAL, saw, 24);
  draw_inset (pen, PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_PUPIL, saw, 43);
}

static void
draw_pit (const PlumbObject *pit, PlumbPen *pen)
{
  plumb_pen_draw_box (pen, PLUMB_PAINT_HAZARD_BODY, pit->x, RUNNER_GROUND + TURF, pit->width,
                      RUNNER_PIT_DEPTH - TURF);
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_TEETH_UP, PLUMB_PAINT_HAZARD, pit->x,
                                     RUNNER_GROUND + RUNNER_PIT_DEPTH - TOOTH, pit->width, TOOTH,
                                     TOOTH * 2 / 3 });
}

static void
draw_coin (const PlumbObject *coin, PlumbPen *pen)
{
  draw_inset (pen, PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_COIN_RIM, coin, 0);
  if (!pen->detailed)
    return;
  draw_inset (pen, PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_COIN, coin, 10);
  draw_inset (pen, PLUMB_SHAPE_STAR, PLUMB_PAINT_COIN_RIM, coin, 24);
}

/* A pole on the line that counts, with a plain flag for the start and a chequered one for the
 * goal. */
static void
draw_flag (const PlumbObject *post, PlumbPen *pen)
{
  bool is_goal = post->kind == RUNNER_GOAL;
  int64_t x = post->x + POLE / 2;
  int64_t y = post->y + POLE;
  int64_t columns = is_goal ? 4 : 3;
  int64_t rows = is_goal ? 3 : 2;

  plumb_pen_draw_box (pen, is_goal && pen->detailed ? PLUMB_PAINT_METAL : PLUMB_PAINT_GOAL, x,
                      y - PX (1), columns * CHECK + PX (1), rows * CHECK + PX (2));
  plumb_pen_draw_box (pen, PLUMB_PAINT_METAL, post->x - POLE / 2, post->y, POLE, post->height);
  if (!pen->detailed)
    return;

  for (int64_t i = 0; is_goal && i < columns * rows; i++)
    plumb_pen_draw_box (pen,
                        (i % columns + i / columns) % 2 == 0 ? PLUMB_PAINT_PUPIL : PLUMB_PAINT_EYE,
                        x + i % columns * CHECK, y + i / columns * CHECK, CHECK, CHECK);
  if (!is_goal)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_STAR, PLUMB_PAINT_EYE, x + PX (9), y + PX (3),
                                       PX (18), PX (18), 0 });
  plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_GOAL, post->x - POLE,
                                     post->y - POLE * 3 / 2, 2 * POLE, 2 * POLE, 0 });
}

void
runner_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen)
{
  static void (*const draw[]) (const PlumbObject *, PlumbPen *) = {
    [RUNNER_BLOCK] = draw_block, [RUNNER_SPIKE] = draw_spike, [RUNNER_SAW] = draw_saw,
    [RUNNER_PIT] = draw_pit,     [RUNNER_COIN] = draw_coin,   [RUNNER_START] = draw_flag,
    [RUNNER_GOAL] = draw_flag,
  };

  if (!plumb_pen_wear (pen, object, 0))
    draw[object->kind](object, pen);
}

/* From −100 to 100 and back with each step; in the air, the legs are at full stretch. */
static int64_t
swing_of (const PlumbState *state)
{
  int64_t phase = plumb_abs (plumb_to_geometry (state->fields[RUNNER_X])) % STEP_LENGTH;

  if (state->fields[RUNNER_MOVEMENT] == RUNNER_AIRBORNE)
    return 100;
  return plumb_abs (400 * phase / STEP_LENGTH - 200) - 100;
}

PlumbShape
runner_hitbox (PlumbReader *reader, const PlumbState *state)
{
  const RunnerRules *rules = reader->rules;
  int64_t width = plumb_to_geometry (2 * rules->half_width);
  int64_t height = plumb_to_geometry (rules->height);

  return (PlumbShape){ .x = plumb_to_geometry (state->fields[RUNNER_X]) - width / 2,
                       .y = plumb_to_geometry (state->fields[RUNNER_Y]) - height,
                       .width = width,
                       .height = height };
}

void
runner_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen)
{
  PlumbShape box = runner_hitbox (reader, state);
  int64_t width = box.width;
  int64_t height = box.height;
  int64_t left = box.x;
  int64_t top = box.y;
  int64_t eye = plumb_min (width, height) / 3;
  int64_t legs = pen->detailed ? height / 5 : 0;
  PlumbPaint paint = state->outcome == PLUMB_DEAD ? PLUMB_PAINT_HAZARD : PLUMB_PAINT_PLAYER;

  if (plumb_pen_wear_box (pen, box, state->outcome == PLUMB_DEAD ? PLUMB_FLIP_Y : 0))
    return;
  plumb_pen_draw (pen,
                  (PlumbShape){ PLUMB_SHAPE_BOX, paint, left, top, width, height - legs, eye });
  if (!pen->detailed)
    return;

  if (state->fields[RUNNER_TAKEN] != 0)
    plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_STAR, PLUMB_PAINT_COIN,
                                       left + width / 2 - SPARKLE / 2, top - SPARKLE - PX (2),
                                       SPARKLE, SPARKLE, 0 });

  for (int64_t side = -1; side <= 1; side += 2)
    {
      int64_t leg = left + width * 3 / 8 + side * swing_of (state) * width / 400;
      int64_t eye_left = left + width * 5 / 8 + (side - 1) * eye / 2;

      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_BOX, paint, leg, top + height - 2 * legs,
                                         width / 4, 2 * legs, width / 10 });
      plumb_pen_draw (pen, (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_EYE, eye_left,
                                         top + height / 6, eye, eye, 0 });
      plumb_pen_draw (pen,
                      (PlumbShape){ PLUMB_SHAPE_ELLIPSE, PLUMB_PAINT_PUPIL, eye_left + eye * 2 / 5,
                                    top + height / 6 + eye / 4, eye / 2, eye / 2, 0 });
    }
}
