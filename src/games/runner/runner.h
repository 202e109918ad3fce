/* The runner: a side-scroller with one button, as a campaign of levels. */
#pragma once

#include "plumb-game.h"

extern const PlumbGame runner_game;

enum
{
  RUNNER_INDEX,
  RUNNER_COUNT,
  RUNNER_LENGTH,
  RUNNER_LENGTH_STEP,
  RUNNER_RUN_IN,
  RUNNER_RUN_OUT,
  RUNNER_DRAWS,
  RUNNER_JUMP_SPEED,
  RUNNER_GRAVITY,
  RUNNER_PLAYER_WIDTH,
  RUNNER_PLAYER_HEIGHT,
  RUNNER_HUMANS,
};

enum
{
  RUNNER_DRAWS_STREAMS,
  RUNNER_DRAWS_MULBERRY32,
};

enum
{
  RUNNER_BAND_SPEED,
  RUNNER_BAND_GAP,
  RUNNER_BAND_GAP_SPREAD,
  RUNNER_BAND_BLOCK_WIDTH_MIN,
  RUNNER_BAND_BLOCK_WIDTH_MAX,
  RUNNER_BAND_BLOCK_HEIGHT_MIN,
  RUNNER_BAND_BLOCK_HEIGHT_MAX,
  RUNNER_BAND_HAZARD_CHANCE,
  RUNNER_BAND_SPIKES_MAX,
  RUNNER_BAND_SAW_CHANCE,
  RUNNER_BAND_SAW_SIZE,
  RUNNER_BAND_PIT_CHANCE,
  RUNNER_BAND_PIT_WIDTH_MIN,
  RUNNER_BAND_PIT_WIDTH_MAX,
  RUNNER_BAND_COINS_MIN,
  RUNNER_BAND_COINS_MAX,
  RUNNER_BAND_COIN_LAYOUT,
  RUNNER_BAND_COIN_HEIGHT_MIN,
  RUNNER_BAND_COIN_HEIGHT_MAX,
};

enum
{
  RUNNER_LAYOUT_ROW,
  RUNNER_LAYOUT_ARC,
};

/* The obstacles come first. */
enum
{
  RUNNER_BLOCK,
  RUNNER_SPIKE,
  RUNNER_SAW,
  RUNNER_PIT,
  RUNNER_COIN,
  RUNNER_START,
  RUNNER_GOAL,
};

/* The start's only property. */
enum
{
  RUNNER_PROP_SPEED,
};

#define RUNNER_MOST_COINS 5

enum
{
  RUNNER_SLOT_OBSTACLE,
  RUNNER_SLOT_COIN,
  RUNNER_SLOT_START = RUNNER_SLOT_COIN + RUNNER_MOST_COINS,
  RUNNER_SLOT_GOAL,
};

#define RUNNER_FRAME_RATE 60
#define RUNNER_GROUND PLUMB_PX (150)
#define RUNNER_PIT_DEPTH PLUMB_PX (70)
#define RUNNER_WIDEST_GENERATED PLUMB_PX (600)
/* How far a generated block stands clear of the ground, and a spike or a saw. */
#define RUNNER_BLOCK_LIFT PLUMB_PX (10)
#define RUNNER_HAZARD_LIFT PLUMB_PX (5)

static inline bool
runner_is_obstacle (const PlumbObject *object)
{
  return object->kind <= RUNNER_PIT;
}

/* An object of its kind's usual size that stands on the ground, or a pit in it, from `x` on. */
PlumbObject runner_object (int kind, int64_t x);

void runner_begin (const PlumbRecipe *recipe, PlumbCarry *carry);
size_t runner_generate (const PlumbRecipe *recipe,
                        const PlumbBand *band,
                        int64_t floor,
                        PlumbCarry *carry,
                        PlumbObject *objects);

void runner_draw_backdrop (PlumbReader *reader, PlumbPen *pen);
void runner_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
PlumbShape runner_hitbox (PlumbReader *reader, const PlumbState *state);
void runner_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);

extern const PlumbModel runner_exact_model;
extern const PlumbPlanner runner_planner;
extern const PlumbRepairer runner_repairer;
