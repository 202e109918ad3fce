#include "kid-floor.h"

#include "kid-physics.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define BLOCK_SIZE 32
#define ROOM_WIDTH 800
#define STANDING_X 401

typedef struct
{
  const KidFloor *floor;
  PlumbReader *reader;
  PlumbState state;
  double y;
  double v;
  /* Where his speed was last 0. */
  double stopped_at;
  double slack;
  /* The powers of two around the last place that was noted. */
  double binade_low;
  double binade_high;
} Flyer;

typedef struct
{
  bool first_press;
  bool second_press;
  bool release;
} Keys;

static double
narrow (const KidFloor *floor, double value)
{
  return floor->doubles ? value : (float) value;
}

/* The engine rounds a half to even, and the article away from zero. */
static bool
is_in_floor (const KidFloor *floor, double y)
{
  double edge = floor->height + 0.5;

  return y > edge || (y == edge && (floor->room == NULL || floor->height % 2 == 1));
}

static PlumbLevel *
make_room (const KidFloor *floor, int screen_height)
{
  PlumbRecipe *recipe = plumb_recipe_new (&kid_game);
  PlumbObjectVector blocks = { 0 };

  plumb_recipe_set_name (recipe, "V-align");
  recipe->settings[KID_NUMBERS] = floor->doubles ? KID_NUMBERS_DOUBLE : KID_NUMBERS_FLOAT;
  recipe->settings[KID_WIDTH] = ROOM_WIDTH;
  recipe->settings[KID_HEIGHT]
      = plumb_min ((int64_t) (floor->height / screen_height + 1) * screen_height, KID_MAX_ROOM);
  recipe->settings[KID_START_AT] = KID_START_AT_SAVED;
  recipe->settings[KID_SAVED_X] = plumb_double_to_bits (STANDING_X);
  recipe->settings[KID_SAVED_Y] = plumb_double_to_bits (floor->height);
  for (int64_t id = 0; id < ROOM_WIDTH / BLOCK_SIZE; id++)
    {
      PlumbObject *block = plumb_push (&blocks);

      *block = plumb_kind_make_object (kid_game.kinds, KID_BLOCK);
      block->id = id;
      block->x = PLUMB_PX (id * BLOCK_SIZE);
      block->y = PLUMB_PX (floor->height + KID_FOOT);
    }
  plumb_recipe_set_placed (recipe,
                           plumb_object_list_new (kid_game.axis, blocks, (PlumbStringVector){ 0 }));
  return plumb_level_new (recipe);
}

KidFloor
kid_floor_make (int height, bool doubles, bool engine, int screen_height)
{
  KidFloor floor = { height, doubles, NULL };

  if (engine)
    floor.room = make_room (&floor, screen_height);
  return floor;
}

void
kid_floor_clear (KidFloor *floor)
{
  plumb_level_unref (floor->room);
  floor->room = NULL;
}

PlumbReader *
kid_floor_read (const KidFloor *floor)
{
  return floor->room != NULL ? plumb_reader_new (floor->room) : NULL;
}

double
kid_floor_grain (const KidFloor *floor)
{
  return ldexp (floor->doubles ? DBL_EPSILON : FLT_EPSILON, ilogb (floor->height));
}

/* Two of the coarsest grains in a flight, since ties round to even. Only the article's kid can
 * get further from 0 than his floor is, by leaving the room. */
int
kid_floor_period (const KidFloor *floor)
{
  if (floor->room != NULL || 2 * floor->height >= KID_HIGHEST_JUMP)
    return 2;
  return 2 << (ilogb (KID_HIGHEST_JUMP - floor->height) - ilogb (floor->height));
}

double
kid_floor_place (const KidFloor *floor, double valign)
{
  double y = narrow (floor, floor->height + valign);

  return is_in_floor (floor, y) ? narrow (floor, floor->height - 1 + valign) : y;
}

double
kid_valign (double y)
{
  return y - floor (y);
}

static Flyer
take_off (const KidFloor *floor, PlumbReader *reader, double y)
{
  Flyer flyer = { .floor = floor, .reader = reader, .y = y, .stopped_at = NAN, .slack = 1 };
  PlumbProblem none;

  if (reader != NULL)
    {
      plumb_start (reader, PLUMB_NO_INDEX, &flyer.state, &none);
      flyer.state.fields[KID_Y] = plumb_double_to_bits (y);
    }
  return flyer;
}

static void
keep_short_of (Flyer *flyer, double y, double edge)
{
  if (y <= edge && edge - y < flyer->slack)
    flyer->slack = edge - y;
}

/* A place that the rules work out or test. */
static void
note_place (Flyer *flyer, double y)
{
  if (y <= flyer->binade_low || y >= flyer->binade_high)
    {
      double power = y != 0 ? ldexp (1, ilogb (y)) : 0;

      flyer->binade_low = y > 0 ? power : -2 * power;
      flyer->binade_high = y > 0 ? 2 * power : -power;
      keep_short_of (flyer, y, flyer->binade_low);
    }
  keep_short_of (flyer, y, flyer->binade_high);
  keep_short_of (flyer, y, flyer->floor->height + 0.5);
}

/* Whole pixels down to the floor, as both arithmetics take them. */
static double
slide (Flyer *flyer, double y)
{
  for (;;)
    {
      double next = narrow (flyer->floor, y + 1);

      note_place (flyer, next);
      if (is_in_floor (flyer->floor, next))
        return y;
      y = next;
    }
}

static void
step_as_article (Flyer *flyer, Keys keys)
{
  const KidFloor *floor = flyer->floor;

  if (keys.first_press || keys.second_press)
    flyer->v = keys.second_press ? -7 : -8.5;
  if (keys.release && flyer->v < 0)
    flyer->v = narrow (floor, flyer->v * narrow (floor, 0.45));
  flyer->v = narrow (floor, flyer->v + narrow (floor, 0.4));

  double next = narrow (floor, flyer->y + flyer->v);

  note_place (flyer, next);
  if (is_in_floor (floor, next))
    {
      next = slide (flyer, flyer->y);
      flyer->v = 0;
    }
  flyer->y = next;
}

/* The rules do not tell where they looked on the way to a landing, so that is traced here. */
static void
note_landing (Flyer *flyer)
{
  const KidFloor *floor = flyer->floor;
  double tried = flyer->y + narrow (floor, fmin (flyer->v, 9) + narrow (floor, 0.4));

  note_place (flyer, narrow (floor, tried));
  slide (flyer, flyer->y);
}

static PlumbInput
input_of (Keys keys)
{
  return (keys.first_press || keys.second_press ? PLUMB_KEY_PRESS : 0)
         | (keys.release ? PLUMB_KEY_RELEASE : 0);
}

static void
step_as_engine (Flyer *flyer, Keys keys)
{
  PlumbState *state = &flyer->state;

  plumb_step (flyer->reader, state, input_of (keys));

  double y = plumb_bits_to_double (state->fields[KID_Y]);
  double v = plumb_bits_to_double (state->fields[KID_VY]);

  if (v == 0)
    note_landing (flyer);
  if (state->outcome == PLUMB_PLAYING)
    note_place (flyer, y);
  else
    keep_short_of (flyer, y, 0);
  flyer->y = y;
  flyer->v = v;
}

/* Returns whether he has come to rest. */
static bool
step (Flyer *flyer, Keys keys)
{
  (flyer->reader != NULL ? step_as_engine : step_as_article) (flyer, keys);
  if (flyer->v != 0)
    return false;

  bool is_still = flyer->y == flyer->stopped_at;

  flyer->stopped_at = flyer->y;
  return is_still;
}

bool
kid_floor_holds_still (const KidFloor *floor, PlumbReader *reader, double y)
{
  Flyer flyer = take_off (floor, reader, y);

  step (&flyer, (Keys){ 0 });
  return !is_in_floor (floor, y) && flyer.y == y;
}

static bool
has_floor_underfoot (Flyer *flyer)
{
  double below = narrow (flyer->floor, flyer->y + 1);

  if (below < flyer->floor->height - 1)
    return false;
  note_place (flyer, below);
  return is_in_floor (flyer->floor, below);
}

KidFlight
kid_floor_jump (const KidFloor *floor,
                PlumbReader *reader,
                double y,
                KidJump jump,
                PlumbInputs *inputs)
{
  Flyer flyer = take_off (floor, reader, y);
  int release = jump.hold - 1;
  int second = jump.second_hold > 0 ? release + jump.pause : -1;
  KidFlight flight = { .made = second != 0 || reader == NULL };

  for (bool still = false; flight.made && !still; flight.frames++)
    {
      int frame = flight.frames;
      Keys keys = {
        .first_press = frame == 0,
        .second_press = frame == second,
        .release = (frame == release && frame != second)
                   || (second >= 0 && frame == second + jump.second_hold - 1),
      };

      if (inputs != NULL)
        plumb_inputs_append (inputs, input_of (keys), 1);
      still = step (&flyer, keys);
      flight.made = flyer.state.outcome == PLUMB_PLAYING
                    && (frame >= second || !has_floor_underfoot (&flyer));
    }
  flight.y = flyer.y;
  flight.slack = flyer.slack;
  return flight;
}

PlumbRun *
kid_floor_play (const KidFloor *floor, double y, const KidJump *jumps, size_t count)
{
  if (floor->room == NULL)
    return NULL;

  PlumbReader *reader = kid_floor_read (floor);
  PlumbState start = take_off (floor, reader, y).state;
  PlumbInputs inputs = { 0 };

  for (size_t i = 0; i < count; i++)
    y = kid_floor_jump (floor, reader, y, jumps[i], &inputs).y;
  plumb_reader_free (reader);
  return plumb_run_new (floor->room, &start, &inputs, NULL);
}

char *
kid_jumps_format (const KidJump *jumps, size_t count)
{
  size_t size = count * sizeof ", 255+255+255" + 1;
  char *text = plumb_alloc (size, 1);
  size_t length = 0;

  for (const KidJump *jump = jumps; jump < jumps + count; jump++)
    {
      length += (size_t) snprintf (text + length, size - length, "%s%d", jump > jumps ? ", " : "",
                                   jump->hold);
      if (jump->second_hold > 0)
        length += (size_t) snprintf (text + length, size - length, "+%d+%d", jump->pause,
                                     jump->second_hold);
    }
  return text;
}
