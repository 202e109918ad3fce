/* Where the player can be, sideways. Steps have one length, so x lies on at most three
 * lattices: the left wall's, the right wall's and the start's. */
#pragma once

#include "tower/tower-rules.h"

#define TOWER_MAX_LATTICES 3

/* A way off a platform: a side, and the lattice that the player walks on. */
#define TOWER_N_EXITS (2 * TOWER_MAX_LATTICES)

typedef struct
{
  PlumbRange walls;
  int64_t step;
  /* Each lattice's first and last point between the walls. Lattice 0 is the left wall's. */
  PlumbRange ends[TOWER_MAX_LATTICES];
  int count;
  int right_wall;
} TowerGrid;

typedef PLUMB_VECTOR (PlumbRange) TowerSpans;

/* A set of positions: on each lattice, ascending spans whose ends are points of it. */
typedef struct
{
  TowerSpans spans[TOWER_MAX_LATTICES];
  /* If set, every span that is caught is appended here. */
  TowerSpans *taken;
} TowerReach;

/* On each lattice, the outermost points of a set. Empty where min > max. */
typedef struct
{
  PlumbRange on[TOWER_MAX_LATTICES];
} TowerFoothold;

typedef struct
{
  /* Where to have landed. */
  int64_t from;
  /* The frames that end on the platform; one more steps off it. */
  int64_t frames;
  /* The first of them, which go the other way to change lattice at the wall. */
  int64_t frames_to_wall;
} TowerWalk;

TowerGrid tower_grid (const TowerRules *rules, int64_t start_x);
int tower_grid_lattice (const TowerGrid *grid, int64_t x);

static inline bool
tower_exit_is_left (int exit)
{
  return exit % 2 == 0;
}

/* The first position off the platform. */
int64_t tower_exit_x (const TowerGrid *grid, const TowerPlatform *platform, int exit);

TowerFoothold tower_foothold_at (const TowerGrid *grid, int64_t x);

/* The shortest walk to an exit. False if there is none. */
bool tower_walk (const TowerGrid *grid,
                 const TowerPlatform *platform,
                 const TowerFoothold *foothold,
                 int exit,
                 TowerWalk *walk);

static inline bool
tower_reach_is_empty (const TowerReach *reach)
{
  return reach->spans[0].len + reach->spans[1].len + reach->spans[2].len == 0;
}

void tower_reach_reset (TowerReach *reach, const TowerGrid *grid, PlumbRange span);
void tower_reach_copy (TowerReach *to, const TowerReach *from);
void tower_reach_clear (TowerReach *reach);

/* Grows the set to all that some frames of steering reach. */
void tower_reach_spread (TowerReach *reach, const TowerGrid *grid, int64_t frames);

/* Takes out the positions over a platform. False if there are none. */
bool tower_reach_catch (TowerReach *reach,
                        const TowerGrid *grid,
                        const TowerPlatform *platform,
                        TowerFoothold *caught);

/* Undoes a spread: returns a position in the set from which some frames of steering end on
 * x, and gives that steering as two holds, which may be empty. */
int64_t tower_reach_trace_back (const TowerReach *reach,
                                const TowerGrid *grid,
                                int64_t x,
                                int64_t frames,
                                PlumbHold holds[2]);
