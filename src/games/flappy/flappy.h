/* Flappy: keep a falling bird in the air, and steer it through the gaps of pipes. */
#pragma once

#include "plumb-game.h"

extern const PlumbGame flappy_game;

enum
{
  FLAPPY_COUNT,
  FLAPPY_HEIGHT,
  FLAPPY_FIRST_PIPE,
  FLAPPY_DRAWS,
  FLAPPY_GRAVITY,
  FLAPPY_FLAP_SPEED,
  FLAPPY_FLAP_INTERVAL,
  FLAPPY_RADIUS,
  FLAPPY_START_X,
  FLAPPY_GUST_STRENGTH,
  FLAPPY_GUST_CHANCE,
  FLAPPY_GUST_LENGTH,
  FLAPPY_GUST_SEED,
  FLAPPY_MPC_HORIZON,
  FLAPPY_MPC_PIPES,
  FLAPPY_MPC_CLEARANCE,
  FLAPPY_MPC_CADENCE,
  FLAPPY_MPC_CENTRE_WEIGHT,
  FLAPPY_MPC_MARGIN_WEIGHT,
  FLAPPY_MPC_DELAY_WEIGHT,
  FLAPPY_MPC_GRAVITY_ERROR,
  FLAPPY_HUMANS,
};

enum
{
  FLAPPY_DRAWS_SCALED,
  FLAPPY_DRAWS_JAVA,
};

enum
{
  FLAPPY_BAND_GAP,
  FLAPPY_BAND_SPACING,
  FLAPPY_BAND_SPEED,
  FLAPPY_BAND_HEIGHT_CHANGE,
  FLAPPY_BAND_PIPE_WIDTH,
  FLAPPY_BAND_EDGE_MARGIN,
};

/* A pipe's box is its gap; all that lies above and below the box is solid. */
enum
{
  FLAPPY_PROP_SPEED,
};

void flappy_begin (const PlumbRecipe *recipe, PlumbCarry *carry);
size_t flappy_generate (const PlumbRecipe *recipe,
                        const PlumbBand *band,
                        int64_t floor,
                        PlumbCarry *carry,
                        PlumbObject *objects);

PlumbRange flappy_breadth (const PlumbRecipe *recipe);
void flappy_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
PlumbShape flappy_hitbox (PlumbReader *reader, const PlumbState *state);
void flappy_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);
void flappy_draw_gusts (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);

extern const PlumbModel flappy_exact_model;
extern const PlumbPlanner flappy_planner;
extern const PlumbRepairer flappy_repairer;
