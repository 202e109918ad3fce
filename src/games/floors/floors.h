/* A hundred floors: the tower's rules with a jump, on full-width floors with gaps in them. */
#pragma once

#include "tower/tower-rules.h"

extern const PlumbGame floors_game;

enum
{
  FLOORS_COUNT,
  FLOORS_WIDTH,
  FLOORS_DRAWS,
  FLOORS_STAGGERING,
  FLOORS_CEILING_LEAD,
  FLOORS_MOVE_SPEED,
  FLOORS_JUMP_SPEED,
  FLOORS_GRAVITY,
  FLOORS_TERMINAL_SPEED,
  FLOORS_PLAYER_WIDTH,
  FLOORS_PLAYER_HEIGHT,
  FLOORS_LIFE_SETTING,
  FLOORS_RAY_SPACING = FLOORS_LIFE_SETTING + TOWER_N_LIFE_SETTINGS,
  FLOORS_RAY_RANGE,
  FLOORS_ADAPTIVE,
  FLOORS_HUMANS = FLOORS_ADAPTIVE + PLUMB_N_ADAPT_SETTINGS,
};

enum
{
  FLOORS_DRAWS_SCALED,
  FLOORS_DRAWS_JAVA,
};

enum
{
  FLOORS_STAGGER_ALWAYS,
  FLOORS_STAGGER_ONCE,
};

enum
{
  FLOORS_BAND_SPACING,
  FLOORS_BAND_POINTS,
  FLOORS_BAND_STARS,
  FLOORS_BAND_GAPS,
  FLOORS_BAND_GAP_MIN,
  FLOORS_BAND_GAP_MAX,
  FLOORS_BAND_STAGGER,
  FLOORS_BAND_DRIFT,
  FLOORS_BAND_CEILING_SPEED,
  FLOORS_BAND_MIX,
};

#define FLOORS_MAX_GAPS 4

/* The slots before these hold a floor's platforms, from the left. */
enum
{
  FLOORS_SLOT_LEDGE = FLOORS_MAX_GAPS + 1,
  FLOORS_SLOT_GROUND,
};

/* They follow the tower's first two. The band and the stars change only the look. */
enum
{
  FLOORS_PROP_BAND = TOWER_PROP_CEILING_SPEED + 1,
  FLOORS_PROP_STARS,
  FLOORS_PROP_MOTION,
};

#define FLOORS_PLATFORM_HEIGHT PLUMB_PX (15)
#define FLOORS_GROUND_HEIGHT PLUMB_PX (30)

/* In millionths of a pixel. */
typedef struct
{
  /* First, so that the tower's code finds its own rules. */
  TowerRules tower;
  int64_t ray_spacing;
  int64_t ray_range;
} FloorsRules;

extern const TowerLayout floors_layout;

void floors_begin (const PlumbRecipe *recipe, PlumbCarry *carry);
size_t floors_generate (const PlumbRecipe *recipe,
                        const PlumbBand *band,
                        int64_t floor,
                        PlumbCarry *carry,
                        PlumbObject *objects);

bool floors_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem);
PlumbEvents floors_step (PlumbReader *reader, PlumbState *state, PlumbInput input);
void floors_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems);

void floors_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPen *pen);
void floors_draw_headroom (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);

extern const PlumbModel floors_exact_model;
extern const PlumbPlanner floors_planner;
extern const PlumbRepairer floors_repairer;
extern const PlumbPilot floors_raycast_pilot;
