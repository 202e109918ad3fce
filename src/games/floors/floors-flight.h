/* A stay in the air, as one of the tower's falls: a jump is a fall from its highest point, with
 * the rise to steer in as well. */
#pragma once

#include "tower/falls/tower-fall.h"

typedef struct
{
  TowerLeap leap;
  int64_t rise_frames;
  /* The slack that the rise uses up. */
  int64_t rise_cost;
} FloorsFlight;

static inline FloorsFlight
floors_flight (const TowerRules *rules, TowerLeap leap)
{
  TowerArc arc = tower_arc (rules, leap.vy);
  int64_t frames = plumb_max (-leap.vy, 0) / rules->gravity;
  int64_t height = -tower_arc_depth (&arc, frames);

  leap.y -= height;
  leap.vy += frames * rules->gravity;
  leap.unsteered_frames -= frames;
  return (FloorsFlight){ leap, frames, height + frames * leap.ceiling_speed };
}

/* A jump from any point of a span. */
static inline FloorsFlight
floors_jump (const TowerRules *rules, const TowerPlatform *platform, PlumbRange from)
{
  return floors_flight (rules, (TowerLeap){ .x = from.min,
                                            .breadth = from.max - from.min,
                                            .y = platform->top,
                                            .vy = -rules->jump_speed,
                                            .lowest = platform->top + rules->max_fall,
                                            .ceiling_speed = platform->ceiling_speed });
}

/* Walking off the end of a platform that is past x. */
static inline FloorsFlight
floors_drop (const TowerRules *rules,
             const TowerGrid *grid,
             const TowerPlatform *platform,
             int64_t x,
             bool leftwards)
{
  int exit = 2 * tower_grid_lattice (grid, x) + !leftwards;

  return (FloorsFlight){ .leap = tower_leap_off (rules, grid, platform, exit) };
}

/* How far the player can walk from x without leaving the platform. */
static inline int64_t
floors_room (const TowerGrid *grid, const TowerPlatform *platform, int64_t x, bool leftwards)
{
  return leftwards ? x - plumb_max (platform->left, grid->walls.min)
                   : plumb_min (platform->right, grid->walls.max) - x;
}

static inline bool
floors_ends_at_wall (const TowerGrid *grid, const TowerPlatform *platform, bool leftwards)
{
  return leftwards ? platform->left <= grid->walls.min : platform->right >= grid->walls.max;
}
