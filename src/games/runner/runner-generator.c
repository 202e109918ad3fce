/* The runner's generator. Floor 0 is the start, each later one an obstacle with its coins, and
 * the last the goal. */
#include "runner-rules.h"

#include "plumb-random.h"
#include "plumb-shorthand.h"

#define COIN_PITCH PX (60)
/* Coins on an arc lie this many to a jump. */
#define ARC_PARTS (RUNNER_MOST_COINS + INT64_C (1))
#define WIDEST_PIT_PERCENT 90
#define MULBERRY_SEEDS_APART 7919

enum
{
  CARRY_CENTRE,
  CARRY_RANDOM,
};

/* With streams, each floor has a draw of its own for each of these. */
enum
{
  DRAW_PIT,
  DRAW_HAZARD,
  DRAW_SAW,
  DRAW_WIDTH,
  DRAW_HEIGHT,
  DRAW_COINS,
  DRAW_GAP,
  DRAW_COIN_HEIGHT,
  DRAWS_PER_FLOOR = DRAW_COIN_HEIGHT + RUNNER_MOST_COINS
};

typedef struct
{
  const int64_t *values;
  RunnerRules rules;
  int64_t stride;
  int64_t floor;
  PlumbCarry *carry;
  bool in_sequence;
} Maker;

static int64_t
draw_below (Maker *maker, int64_t concern, int64_t bound)
{
  int64_t *random = &maker->carry->values[CARRY_RANDOM];

  if (!maker->in_sequence)
    return plumb_draw_scaled (
        plumb_splitmix ((uint64_t) *random, (uint64_t) (maker->floor * DRAWS_PER_FLOOR + concern)),
        bound);

  uint32_t state = (uint32_t) *random;
  uint64_t bits = (uint64_t) plumb_mulberry32_next (&state) << 32;

  *random = state;
  return plumb_draw_scaled (bits, bound);
}

/* A whole number of steps above min. */
static int64_t
draw (Maker *maker, int concern, int64_t min, int64_t max, int64_t step)
{
  return min + step * draw_below (maker, concern, (max - min) / step + 1);
}

/* These two spend no draw on a foregone result, so that a band which leaves their feature out
 * keeps its place in the mulberry32 sequence. */
static int64_t
draw_if_open (Maker *maker, int concern, int64_t min, int64_t max, int64_t step)
{
  return min < max ? draw (maker, concern, min, max, step) : max;
}

static bool
happens_if_possible (Maker *maker, int concern, int64_t percent)
{
  return percent > 0 && draw_below (maker, concern, 100) < percent;
}

static PlumbObject
make_pit (Maker *maker)
{
  const int64_t *values = maker->values;
  int64_t jump = plumb_to_geometry (maker->rules.jump_frames * maker->stride);
  int64_t widest = plumb_clamp (jump * WIDEST_PIT_PERCENT / 100 / PX (1) * PX (1), PX (1),
                                values[RUNNER_BAND_PIT_WIDTH_MAX]);
  PlumbObject pit = runner_object (RUNNER_PIT, 0);

  pit.width = draw_if_open (maker, DRAW_WIDTH, values[RUNNER_BAND_PIT_WIDTH_MIN], widest, PX (1));
  return pit;
}

static PlumbObject
make_hazard (Maker *maker)
{
  const int64_t *values = maker->values;
  bool is_saw = happens_if_possible (maker, DRAW_SAW, values[RUNNER_BAND_SAW_CHANCE]);
  PlumbObject hazard = runner_object (is_saw ? RUNNER_SAW : RUNNER_SPIKE, 0);

  if (is_saw)
    hazard.width = hazard.height = values[RUNNER_BAND_SAW_SIZE];
  else
    hazard.width *= draw_if_open (maker, DRAW_WIDTH, 1, values[RUNNER_BAND_SPIKES_MAX], 1);
  hazard.y = RUNNER_GROUND - RUNNER_HAZARD_LIFT - hazard.height;
  return hazard;
}

static PlumbObject
make_block (Maker *maker)
{
  const int64_t *values = maker->values;
  PlumbObject block = runner_object (RUNNER_BLOCK, 0);

  block.width = draw (maker, DRAW_WIDTH, values[RUNNER_BAND_BLOCK_WIDTH_MIN],
                      values[RUNNER_BAND_BLOCK_WIDTH_MAX], PX (1));
  block.height = draw_if_open (maker, DRAW_HEIGHT, values[RUNNER_BAND_BLOCK_HEIGHT_MIN],
                               values[RUNNER_BAND_BLOCK_HEIGHT_MAX], PX (1));
  block.y = RUNNER_GROUND - RUNNER_BLOCK_LIFT - block.height;
  return block;
}

static PlumbObject
make_obstacle (Maker *maker)
{
  if (happens_if_possible (maker, DRAW_PIT, maker->values[RUNNER_BAND_PIT_CHANCE]))
    return make_pit (maker);
  if (draw_below (maker, DRAW_HAZARD, 100) < maker->values[RUNNER_BAND_HAZARD_CHANCE])
    return make_hazard (maker);
  return make_block (maker);
}

static PlumbObject
make_coin (int64_t centre_x, int64_t centre_y)
{
  PlumbObject coin = runner_object (RUNNER_COIN, 0);

  coin.x = centre_x - coin.width / 2;
  coin.y = centre_y - coin.height / 2;
  return coin;
}

static PlumbObject
make_row_coin (Maker *maker, const PlumbObject *obstacle, int64_t number)
{
  int64_t lowest = maker->values[RUNNER_BAND_COIN_HEIGHT_MIN];
  int64_t pixels = (maker->values[RUNNER_BAND_COIN_HEIGHT_MAX] - lowest) / PX (1);
  /* A draw in half pixels, rounded to the nearest whole one. */
  int64_t rise = (draw_below (maker, DRAW_COIN_HEIGHT + number, 2 * pixels) + 1) / 2;

  return make_coin (obstacle->x + obstacle->width / 2 + number * COIN_PITCH,
                    RUNNER_GROUND - lowest - PX (rise));
}

static int64_t
to_whole_pixels (int64_t motion)
{
  return PX (plumb_floor_div (motion + PLUMB_MOTION_PX (1) / 2, PLUMB_MOTION_PX (1)));
}

/* Where the runner's middle passes in a jump over the obstacle, or off the end of a block. */
static PlumbObject
make_arc_coin (const Maker *maker, const PlumbObject *obstacle, int64_t number, int64_t count)
{
  const RunnerRules *rules = &maker->rules;
  bool from_top = obstacle->kind == RUNNER_BLOCK;
  int64_t frame = rules->jump_frames * (ARC_PARTS + 2 * number + 1 - count) / (2 * ARC_PARTS);
  int64_t from_apex = (2 * frame - rules->jump_frames) * maker->stride / 2;

  return make_coin (obstacle->x + obstacle->width / (from_top ? 1 : 2)
                        + to_whole_pixels (from_apex),
                    (from_top ? obstacle->y : RUNNER_GROUND)
                        - to_whole_pixels (runner_jump_rise (rules, frame) + rules->height / 2));
}

static size_t
make_floor (Maker *maker, PlumbObject *objects)
{
  const int64_t *values = maker->values;

  objects[0] = make_obstacle (maker);
  objects[0].x = maker->carry->values[CARRY_CENTRE] - objects[0].width / 2;

  int64_t coins
      = draw (maker, DRAW_COINS, values[RUNNER_BAND_COINS_MIN], values[RUNNER_BAND_COINS_MAX], 1);

  for (int64_t i = 0; i < coins; i++)
    objects[RUNNER_SLOT_COIN + i] = values[RUNNER_BAND_COIN_LAYOUT] == RUNNER_LAYOUT_ARC
                                        ? make_arc_coin (maker, objects, i, coins)
                                        : make_row_coin (maker, objects, i);

  maker->carry->values[CARRY_CENTRE]
      += values[RUNNER_BAND_GAP]
         + draw (maker, DRAW_GAP, 0, values[RUNNER_BAND_GAP_SPREAD], PX (1));
  return (size_t) coins + 1;
}

/* Numbers a floor's objects. If they would start before the last floor's have, it pushes them
 * and all later floors along. */
static size_t
settle (PlumbObject *objects, size_t count, int64_t first_slot, int64_t floor, PlumbCarry *carry)
{
  int64_t push = 0;

  for (size_t i = 0; i < count; i++)
    push = plumb_max (push, carry->position - objects[i].x);
  for (size_t i = 0; i < count; i++)
    {
      objects[i].id = (first_slot + (int64_t) i) * PLUMB_ID_SLOT + floor;
      objects[i].x += push;
      objects[i].generated = true;
      carry->position = plumb_max (carry->position, objects[i].x + 1);
    }
  carry->values[CARRY_CENTRE] += push;
  return count;
}

void
runner_begin (const PlumbRecipe *recipe, PlumbCarry *carry)
{
  uint64_t index = (uint64_t) recipe->settings[RUNNER_INDEX];

  carry->values[CARRY_CENTRE] = recipe->settings[RUNNER_RUN_IN];
  carry->values[CARRY_RANDOM] = (int64_t) (recipe->settings[RUNNER_DRAWS] == RUNNER_DRAWS_MULBERRY32
                                               ? recipe->seed + index * MULBERRY_SEEDS_APART
                                               : plumb_substream (recipe->seed, index));
}

size_t
runner_generate (const PlumbRecipe *recipe,
                 const PlumbBand *band,
                 int64_t floor,
                 PlumbCarry *carry,
                 PlumbObject *objects)
{
  const int64_t *settings = recipe->settings;
  int64_t goal = settings[RUNNER_LENGTH] + settings[RUNNER_INDEX] * settings[RUNNER_LENGTH_STEP];

  if (floor == 0)
    {
      objects[0] = runner_object (RUNNER_START, 0);
      objects[0].props[RUNNER_PROP_SPEED] = (int32_t) band->values[RUNNER_BAND_SPEED];
      return settle (objects, 1, RUNNER_SLOT_START, floor, carry);
    }
  if (carry->values[CARRY_CENTRE] >= goal - settings[RUNNER_RUN_OUT])
    {
      objects[0] = runner_object (RUNNER_GOAL, goal);
      carry->finished = true;
      return settle (objects, 1, RUNNER_SLOT_GOAL, floor, carry);
    }

  Maker maker = {
    .values = band->values,
    .stride = runner_stride (band->values[RUNNER_BAND_SPEED]),
    .floor = floor,
    .carry = carry,
    .in_sequence = settings[RUNNER_DRAWS] == RUNNER_DRAWS_MULBERRY32,
  };

  runner_prepare (recipe, &maker.rules);
  return settle (objects, make_floor (&maker, objects), RUNNER_SLOT_OBSTACLE, floor, carry);
}
