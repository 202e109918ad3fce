/* The descent tower: drop from platform to platform, ahead of a spiked ceiling. */
#pragma once

#include "tower-kinds.h"

extern const PlumbGame tower_game;

#define TOWER_MAX_GOALS 8

enum
{
  TOWER_COUNT,
  TOWER_WIDTH,
  TOWER_DRAWS,
  TOWER_MAX_FALL,
  TOWER_CEILING_LEAD,
  TOWER_MOVE_SPEED,
  TOWER_GRAVITY,
  TOWER_TERMINAL_SPEED,
  TOWER_PLAYER_WIDTH,
  TOWER_PLAYER_HEIGHT,
  TOWER_ACCELERATION,
  TOWER_FRICTION,
  TOWER_AIR_CONTROL,
  TOWER_AIR_FRICTION,
  TOWER_JUMP_SPEED,
  TOWER_COYOTE_FRAMES,
  TOWER_TICK_RATE,
  TOWER_UNIT_SIZE,
  TOWER_INTEGRATION,
  TOWER_FEET_WIDTH,
  TOWER_WRAP,
  TOWER_WALK_ACROSS,
  TOWER_START,
  TOWER_GOAL,
  TOWER_MARGIN = TOWER_GOAL + TOWER_MAX_GOALS,
  TOWER_MARGIN_PIXELS,
  TOWER_MARGIN_FRAMES,
  TOWER_JUMP_REACH,
  TOWER_REACH,
  TOWER_LIFE_SETTING,
  TOWER_HUMANLIKE_REACH = TOWER_LIFE_SETTING + TOWER_N_LIFE_SETTINGS,
  TOWER_HUMANLIKE_JITTER,
  TOWER_ADAPTIVE,
  TOWER_HUMANS = TOWER_ADAPTIVE + PLUMB_N_ADAPT_SETTINGS,
};

enum
{
  TOWER_DRAWS_SCALED,
  TOWER_DRAWS_REMAINDER,
};

enum
{
  TOWER_AIR_FRICTION_SCALED,
  TOWER_AIR_FRICTION_FULL,
  TOWER_AIR_FRICTION_NONE,
};

enum
{
  TOWER_VELOCITY_FIRST,
  TOWER_POSITION_FIRST,
};

enum
{
  TOWER_MARGIN_AUTO,
  TOWER_MARGIN_ON,
  TOWER_MARGIN_OFF,
};

enum
{
  TOWER_REACH_FIXED,
  TOWER_REACH_DROP,
};

enum
{
  TOWER_BAND_HALF_WIDTH_MIN,
  TOWER_BAND_HALF_WIDTH_MAX,
  TOWER_BAND_GAP_MIN,
  TOWER_BAND_GAP_MAX,
  TOWER_BAND_DRIFT,
  TOWER_BAND_COINS_MIN,
  TOWER_BAND_COINS_MAX,
  TOWER_BAND_CEILING_SPEED,
  TOWER_BAND_SIDE_CHANCE,
  TOWER_BAND_SIDE_HALF_WIDTH_MIN,
  TOWER_BAND_SIDE_HALF_WIDTH_MAX,
  TOWER_BAND_SIDE_DISTANCE_MIN,
  TOWER_BAND_SIDE_DISTANCE_MAX,
  TOWER_BAND_SIDE_DROP_MIN,
  TOWER_BAND_SIDE_DROP_MAX,
  TOWER_BAND_SIDE_COINS_MIN,
  TOWER_BAND_SIDE_COINS_MAX,
  TOWER_BAND_MIX,
};

enum
{
  TOWER_SLOT_MAIN,
  TOWER_SLOT_LEFT,
  TOWER_SLOT_RIGHT,
};

enum
{
  TOWER_PROP_COINS,
  TOWER_PROP_CEILING_SPEED,
  TOWER_PROP_MOTION,
};

#define TOWER_PLATFORM_HEIGHT PLUMB_PX (12)

extern const TowerLayout tower_layout;

void tower_begin (const PlumbRecipe *recipe, PlumbCarry *carry);
size_t tower_generate (const PlumbRecipe *recipe,
                       const PlumbBand *band,
                       int64_t floor,
                       PlumbCarry *carry,
                       PlumbObject *objects);

void tower_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
void tower_draw_waits (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);
PlumbShape tower_hitbox (PlumbReader *reader, const PlumbState *state);
void tower_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);

extern const PlumbModel tower_exact_model;
extern const PlumbModel tower_nominal_model;
