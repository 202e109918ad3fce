/* The state of the exact solver's sweep. */
#pragma once

#include "tower-dead-ends.h"
#include "tower-front.h"
#include "tower-trail.h"

#include <stdlib.h>

/* A platform that the sweep has not passed yet. */
typedef struct
{
  TowerFront fronts[TOWER_N_EXITS];
  /* The richest landing, if `reached`. */
  TowerLabel arrival;
  bool reached;
  bool met_by_current;
  unsigned walkable_exits;
} TowerPending;

typedef struct
{
  PlumbIndex index;
  TowerLabel label;
} TowerEnding;

/* The part of the tower between two breaks. */
typedef struct
{
  PlumbIndex first;
  /* One past the last platform reached so far. */
  PlumbIndex horizon;
  PlumbIndex deepest;
  int64_t deepest_top;
  unsigned deepest_exits;
  /* The top of the first finishing platform reached, or INT64_MAX. */
  int64_t finish_top;
  /* A fall was cut short, so the stretch may go on further than found. */
  bool truncated;
} TowerStretch;

/* The part of a sweep that is plain bytes. */
typedef struct
{
  TowerGrid grid;
  PlumbIndex current;
  /* No fall has looked at a platform after this one. */
  PlumbIndex seen;
  TowerStretch stretch;
  bool past_break;

  /* These four describe the first stretch. */
  TowerEnding richest;
  TowerEnding finish;
  bool truncated;
  bool thinned;

  int64_t work;
  int64_t allowance;
  /* The allowance was never less than this ahead of the work. */
  int64_t least_spare;
  size_t n_waiting;
  /* The budget has run out. */
  bool thrifty;
} TowerProgress;

typedef struct TowerMemo TowerMemo;

typedef struct
{
  PlumbReader *reader;
  const PlumbRequest *request;
  const PlumbJob *job;
  /* NULL if not wanted. */
  PlumbGraph *graph;
  TowerMemo *memo;
  PlumbProblems *breaks;
  /* NULL unless its memo is of use. The sweep has not yet passed its snapshot `next_earlier`. */
  const PlumbSolution *earlier;
  size_t next_earlier;

  TowerProgress now;
  /* A ring over the platforms from `current` to the horizon. */
  TowerPending *ring;
  PlumbIndex ring_size;
  TowerTrail trail;
  TowerUsedExits used_exits;
  TowerSettled settled;

  TowerFall fall;
  TowerFront scratch;
  PlumbIndex n_skipped;
  bool cancelled;
} TowerSweep;

static inline TowerPending *
tower_pending_at (const TowerSweep *sweep, PlumbIndex index)
{
  return &sweep->ring[index & (sweep->ring_size - 1)];
}

static inline void
tower_sweep_clear_ring (TowerSweep *sweep)
{
  for (PlumbIndex i = 0; i < sweep->ring_size; i++)
    for (int exit = 0; exit < TOWER_N_EXITS; exit++)
      free (sweep->ring[i].fronts[exit].data);
  free (sweep->ring);
}
