/* The safety margin: whether a hop from one platform to the next still works when a little off. */
#pragma once

#include "tower/tower-physics.h"

typedef struct
{
  /* Why it passes only without the margin, or NULL. */
  const PlumbProblemKind *tight;
  /* A slip far smaller than the margin grows on the way, as rounding would in another engine. */
  bool is_touchy;
} TowerJudgement;

/* A hop that works: from a state that `keys` led to, its inputs end on another platform. */
typedef struct
{
  const PlumbState *start;
  PlumbInput keys;
  const PlumbInputs *inputs;
  const PlumbState *end;
  /* The keys stay as they are until a late landing is over, or what follows does not matter. */
  bool is_settled;
} TowerTrial;

/* By how many frames a take-off or a landing may move within the margin. */
static inline int64_t
tower_margin_settling (const TowerRules *rules)
{
  return rules->margin.frames + plumb_ceil_div (rules->margin.pixels, rules->move_speed);
}

/* By how much x may be off within the margin. */
static inline int64_t
tower_margin_clearance (const TowerRules *rules)
{
  return rules->margin.pixels + rules->margin.frames * rules->move_speed;
}

static inline bool
tower_margin_allows_drop (const TowerRules *rules, int64_t drop)
{
  return drop + rules->margin.pixels <= rules->max_fall;
}

TowerJudgement tower_margin_judge (PlumbReader *reader, const TowerTrial *trial);
