/* How a player who cannot hit a frame exactly picks the next drop, on the tower's rules. Costs
 * count chances of dying; lost time and coins are priced in the same unit. */
#pragma once

#include "tower/tower-physics.h"

#define TOWER_MOST_SEEN 20
#define TOWER_N_SURVEYS 4

typedef struct
{
  int64_t view;
  /* In subframes. */
  int64_t timing;
  /* The deviation of its aim, whatever the keys do. */
  int64_t jitter;
  /* The part of a fall for which it counts on steering. */
  int64_t reach_percent;
  int64_t coin_value;
} TowerStyle;

/* The platforms in view from a height, and what going on from either end of each costs. */
typedef struct
{
  bool made;
  int64_t origin;
  int64_t view;
  int64_t limit;
  bool sees_bottom;
  int count;
  TowerPlatform platforms[TOWER_MOST_SEEN];
  int64_t onward[TOWER_MOST_SEEN][2];
  /* As tower_motion_of () gives it. */
  int8_t motions[TOWER_MOST_SEEN];
  int8_t kinds[TOWER_MOST_SEEN];
  bool wins[TOWER_MOST_SEEN];
  /* 1 + the platform that it walks across to from either end, or 0. */
  int8_t joined[TOWER_MOST_SEEN][2];
} TowerSurvey;

typedef struct
{
  TowerSurvey surveys[TOWER_N_SURVEYS];
  unsigned n_made;
  /* The tops of the highest and the lowest named goal, once `knows_goals`. */
  bool knows_goals;
  PlumbRange goals;
} TowerNotes;

/* Two stretches of steering, each in the direction −1, 0 or 1, and none for the rest of a fall. */
typedef struct
{
  int64_t directions[2];
  int64_t steered[2];
  int64_t frames;
} TowerHop;

/* Under a studio's own physics, a hop may need a run-up, a wait or braking before it. */
typedef struct
{
  int64_t direction;
  int64_t frames;
  TowerHop hop;
  /* The hop is then only the walk up to a jump, which comes on its last frame. */
  bool jumps;
} TowerDeparture;

/* The first stretch includes the walk to the edge. With no way off its platform, it has no
 * frames. `heading` is the direction that is held already. */
TowerHop tower_choose_hop (PlumbReader *reader,
                           const PlumbState *state,
                           int64_t heading,
                           const TowerStyle *style,
                           TowerNotes *notes);

/* The same for rules that do not suit the fast solvers. */
TowerDeparture tower_choose_departure (PlumbReader *reader,
                                       const PlumbState *state,
                                       int64_t heading,
                                       const TowerStyle *style,
                                       TowerNotes *notes);
