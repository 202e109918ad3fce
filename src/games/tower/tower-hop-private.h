/* What the parts of a simulated player's planner share. */
#pragma once

#include "tower-arc.h"
#include "tower-hop.h"

#define MOST_TARGETS 8

typedef struct
{
  const TowerRules *rules;
  const TowerStyle *style;
  const TowerSurvey *survey;
  /* The last frame before the fall, or any frame of it. */
  int64_t x;
  int64_t y;
  int64_t vy;
  int64_t heading;
  bool from_edge;
  int64_t fell_from;
  int64_t ceiling_speed;
  /* How far the ceiling is above the head, which is known only for the next drop. */
  bool is_next;
  int64_t headroom;
  /* The platforms below start here in the survey, and the fall reaches each on this frame. */
  int first;
  int64_t frames[TOWER_MOST_SEEN];
  /* The survey's platforms, each where the fall will find it. */
  const TowerPlatform *platforms;
  /* These are for the next drop in a living level. A bounce must get clear of its spring. */
  int64_t health;
  const TowerPlatform *spring;
  int64_t spring_frame;
} Drop;

typedef struct
{
  TowerHop hop;
  int64_t cost;
} Choice;

static inline int64_t
time_cost (int64_t frames, int64_t ceiling_speed)
{
  return plumb_min (frames, PLUMB_MAX_FRAMES) * (10 + ceiling_speed * 40 / PLUMB_MOTION_PX (1));
}

static inline int64_t
edge (const TowerPlatform *platform, int64_t side)
{
  return side < 0 ? platform->left : platform->right;
}

static inline bool
is_open (const TowerRules *rules, const TowerPlatform *platform, int64_t side)
{
  return side < 0 ? platform->left > rules->walls.min : platform->right < rules->walls.max;
}

static inline int64_t
x_after (const Drop *drop, const TowerHop *hop, int64_t frames)
{
  int64_t x = drop->x;

  for (int i = 0; i < 2; i++)
    {
      int64_t steered = plumb_min (frames, hop->steered[i]);

      x = plumb_clamp (x + hop->directions[i] * steered * drop->rules->move_speed,
                       drop->rules->walls.min, drop->rules->walls.max);
      frames -= steered;
    }
  return x;
}

/* The chance of being caught before a fall outruns the ceiling. */
int64_t tower_crush_risk (const Drop *drop, int64_t headroom, int64_t speed);

Choice tower_choose_drop (Drop *drop);

/* Turning back on the frame of landing would miss the platform, if the turn came early. */
TowerHop tower_settle_first (const Drop *standing, const TowerPlatform *platform, TowerHop hop);

/* What landing on a platform of another kind than the plain one adds to a hop's cost. */
int64_t tower_kind_cost (const Drop *drop, int target, int64_t side, int64_t walk);

TowerHop
tower_choose_living (PlumbReader *reader, const PlumbState *state, Drop *drop, PlumbIndex footing);
