/* The heights of a fall in closed form. They do not depend on steering. */
#pragma once

#include "tower-rules.h"

typedef struct
{
  int64_t start_speed;
  int64_t gravity;
  int64_t terminal_speed;
  /* How many frames it accelerates freely. */
  int64_t free_frames;
} TowerArc;

static inline TowerArc
tower_arc (const TowerRules *rules, int64_t start_speed)
{
  return (TowerArc){ start_speed, rules->gravity, rules->terminal_speed,
                     plumb_max ((rules->terminal_speed - start_speed) / rules->gravity, 0) };
}

/* How far it has fallen after some frames. */
static inline int64_t
tower_arc_depth (const TowerArc *arc, int64_t frames)
{
  int64_t free_frames = plumb_min (frames, arc->free_frames);

  return free_frames * arc->start_speed + arc->gravity * free_frames * (free_frames + 1) / 2
         + (frames - free_frames) * arc->terminal_speed;
}

/* The first frame, from `at_least` on, by which it has fallen `drop`. More than
 * PLUMB_MAX_FRAMES if there is none. */
static inline int64_t
tower_arc_frames (const TowerArc *arc, int64_t drop, int64_t at_least)
{
  int64_t low = at_least;
  int64_t count = 15;

  while (low + count <= PLUMB_MAX_FRAMES && tower_arc_depth (arc, low + count) < drop)
    {
      low += count + 1;
      count = plumb_min (2 * count + 1, PLUMB_MAX_FRAMES + 1 - low);
    }
  for (; count > 0; count /= 2)
    low += tower_arc_depth (arc, low + count / 2) < drop ? count - count / 2 : 0;
  return low;
}

/* For how many frames it falls more slowly than `speed`. */
static inline int64_t
tower_arc_slow_frames (const TowerArc *arc, int64_t speed)
{
  if (arc->terminal_speed < speed)
    return PLUMB_MAX_FRAMES;
  return plumb_max (plumb_ceil_div (speed - arc->start_speed, arc->gravity) - 1, 0);
}

/* tower_arc () in the order of integration that a studio's own physics has. */
static inline TowerArc
tower_arc_in_order (const TowerRules *rules, int64_t vy)
{
  return tower_arc (rules, vy - (rules->physics.position_first ? rules->gravity : 0));
}

/* How high a jump or a bounce at this speed rises. */
static inline int64_t
tower_leap_height (const TowerRules *rules, int64_t speed)
{
  TowerArc arc = tower_arc_in_order (rules, -speed);

  return -tower_arc_depth (&arc, tower_arc_slow_frames (&arc, 1));
}
