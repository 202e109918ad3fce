/* What a sweep leaves in its solution, so that a later one can go on from part of the way down.
 * It refers to no level and to no other solution. */
#pragma once

#include "tower-route.h"
#include "tower-sweep.h"

/* Immutable, and shared by every solution for which it holds. */
typedef struct
{
  atomic_int ref_count;
  TowerProgress progress;
  /* How long the lists that only grow were. */
  size_t n_hops;
  size_t n_used_exits;
  size_t n_nodes;
  size_t n_targets;
  size_t n_breaks;
  /* From the current platform to the horizon. */
  TowerPending pending[];
} TowerSnapshot;

struct TowerMemo
{
  int64_t budget;
  /* As the sweep ended. */
  int64_t least_spare;
  bool thrifty;

  PLUMB_VECTOR (TowerSnapshot *) snapshots;
  TowerHops hops;
  TowerUsedExits used_exits;
  TowerRoute route;
};

static inline PlumbIndex
tower_count_pending (const TowerProgress *progress)
{
  return progress->stretch.horizon - progress->current;
}

static inline const TowerMemo *
tower_memo_of (const PlumbSolution *solution)
{
  return solution->detail;
}

/* There must be one. */
static inline const TowerSnapshot *
tower_memo_last (const TowerMemo *memo)
{
  return memo->snapshots.data[memo->snapshots.len - 1];
}

/* Gives a new sweep its memo, and if the request's `earlier` has a snapshot that the change
 * leaves true, puts the sweep where the last such was taken. Returns that platform, or 0. */
PlumbIndex tower_memo_begin (TowerSweep *sweep);

bool tower_memo_is_due (TowerSweep *sweep);

/* The trail must just have been swept, so that no hop in it will move again. */
void tower_memo_take_snapshot (TowerSweep *sweep);

/* Adds a copy of a snapshot to the memo, for the caller to adjust and give its lengths. */
TowerSnapshot *tower_memo_add_copy (TowerMemo *memo, const TowerSnapshot *snapshot);

/* Gives the sweep the progress and the pending platforms of its last snapshot. */
void tower_memo_load_last (TowerSweep *sweep);

/* Hands the memo to the solution, taking the route and what else it needs from the sweep. */
void tower_memo_end (TowerSweep *sweep, TowerRoute *route, PlumbSolution *solution);
