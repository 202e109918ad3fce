#pragma once

#include "tower-bound.h"
#include "tower-boxes.h"

/* The best that any of some runs has of each. */
typedef struct
{
  int64_t ceiling;
  int64_t clock;
  int64_t health;
} TowerLuck;

static inline bool
tower_luck_is_as_good (TowerLuck luck, TowerLuck other)
{
  return luck.ceiling <= other.ceiling && luck.clock >= other.clock && luck.health >= other.health;
}

static inline TowerLuck
tower_luck_best (TowerLuck a, TowerLuck b)
{
  return (TowerLuck){ plumb_min (a.ceiling, b.ceiling), plumb_max (a.clock, b.clock),
                      plumb_max (a.health, b.health) };
}

typedef struct
{
  TowerBoxes *set;
  TowerLuck luck;
} TowerCrowd;

typedef PLUMB_VECTOR (TowerCrowd) TowerCrowds;

/* Runs that have fallen far are taken to be anywhere, so that all long falls are followed as one.
 */
typedef struct
{
  bool falls;
  /* A frame before they get down to y. */
  TowerLuck luck;
  int64_t y;
  int64_t ceiling_speed;
  /* The lowest that they live to land on. */
  int64_t lowest;
  /* What the platforms at y have not yet stopped. */
  PlumbRange open;
} TowerRain;

typedef struct
{
  TowerRain rain;
  /* In order of ceiling. */
  TowerCrowds arrivals;
  /* Those whose every way on has been followed. */
  TowerCrowds followed;
  int visits;
} TowerHalt;

typedef struct
{
  const TowerQuest *quest;
  const TowerBoundPlan *plan;
  TowerBound result;
  int64_t allowance;
  bool is_relaxed;
  bool is_over;

  int64_t top_speed;
  /* Every x is a multiple of `grain` from one of the origins. */
  int64_t grain;
  int64_t origins[3];

  PLUMB_VECTOR (TowerHalt) halts;
  /* No halt before it has arrivals. */
  size_t next;
} TowerBounder;

static inline TowerPrecision
tower_bounder_precision (const TowerBounder *self, int64_t top)
{
  return top < self->plan->careful_from || (self->is_relaxed && top > self->plan->careful_to)
             ? TOWER_BOUND_ROUGH
             : self->plan->precision;
}

static inline TowerRows
tower_bounder_rows (const TowerBounder *self, TowerPrecision precision)
{
  static const int most_half[]
      = { [TOWER_BOUND_ROUGH] = 0, [TOWER_BOUND_FINE] = 24, [TOWER_BOUND_FINEST] = 64 };

  return tower_rows_for (self->quest->rules, self->top_speed, most_half[precision]);
}

/* A platform, as far as it can be told without the time. */
typedef struct
{
  PlumbIndex index;
  int kind;
  int64_t top;
  int64_t ceiling_speed;
  /* Where it may hold the player, and where it surely does. */
  PlumbRange span;
  PlumbRange core;
  PlumbRange carry;
} TowerLedge;

TowerLedge tower_bounder_ledge (const TowerBounder *self, PlumbIndex index);

/* Ends a frame with the feet at y. False if the ceiling has caught them all. */
bool tower_luck_tick (const TowerBounder *self, TowerLuck *luck, int64_t speed, int64_t y);

/* Makes it the next to be visited, unless an earlier one is. */
TowerHalt *tower_bounder_call_at (TowerBounder *self, PlumbIndex index);

/* Takes the set, which is on the ledge. */
void tower_bounder_arrive (TowerBounder *self, PlumbIndex from, PlumbIndex to, TowerCrowd crowd);

/* Adds every place on the ledge, at every speed. */
void tower_bounder_fill (const TowerBounder *self, const TowerLedge *ledge, TowerBoxes *set);

/* Follows some arrivals off their platform. */
void tower_bounder_stand (TowerBounder *self, PlumbIndex index, const TowerCrowds *arrivals);

typedef struct
{
  TowerCrowd crowd;
  /* The platform last stood on. */
  PlumbIndex from;
  int64_t from_top;
  int64_t ceiling_speed;
  int64_t y;
  int64_t vy;
  int64_t coyote;
  int splits;
  int rows_passed;
} TowerFlock;

/* Both take the set. The first begins a frame, and the second goes on with one in which x has
 * moved. */
void tower_flock_drift (TowerBounder *self, TowerFlock flock);
void tower_flock_fly (TowerBounder *self, TowerFlock flock);

/* For those who have just walked off: lands them on whatever is level with their feet, and takes
 * them out of the set. */
void tower_flock_cross (TowerBounder *self, TowerFlock *flock);

/* False if none of a flock survives a landing on the ledge. */
bool tower_flock_touch_down (const TowerBounder *self,
                             const TowerFlock *flock,
                             const TowerLedge *ledge,
                             TowerLuck *luck);

/* Hands over a flock that has yet to meet the platforms from `next` on. */
void tower_rain_begin (TowerBounder *self, const TowerFlock *flock, PlumbIndex next);

/* Lands a halt's rain, and passes it on to the next. */
void tower_rain_fall (TowerBounder *self, PlumbIndex index);
