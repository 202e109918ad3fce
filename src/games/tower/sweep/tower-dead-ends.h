/* Finds the platforms that can be reached but not survived, by working out from the bottom up
 * how much slack each exit needs. */
#pragma once

#include "tower/falls/tower-fall.h"

typedef struct
{
  PlumbIndex platform;
  int exit;
  /* The most slack that any run has there. */
  int64_t slack;
  /* Once it is settled, the most slack that still fails from there. */
  int64_t need;
} TowerUsedExit;

/* In order of platform. */
typedef PLUMB_VECTOR (TowerUsedExit) TowerUsedExits;

/* What a stretch has inherited that need not be worked out again. */
typedef struct
{
  /* Above this height, exits and marks are those of a tower that differs only from here down.
   * INT64_MIN if there are none. */
  int64_t stale_from;
  /* Those of the platforms in [first, end) are right as they are. */
  PlumbIndex first;
  PlumbIndex end;
} TowerSettled;

/* Marks the dead ends from `first` on, among which a platform whose top is at least `goal`
 * is none. */
void tower_mark_dead_ends (TowerFall *fall,
                           TowerUsedExits *exits,
                           PlumbIndex first,
                           int64_t goal,
                           TowerSettled settled,
                           const PlumbJob *job,
                           PlumbGraph *graph);
