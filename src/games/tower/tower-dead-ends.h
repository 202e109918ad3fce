/* Finds the platforms that can be reached but not survived, by working out from the bottom up
 * how much slack each exit needs. */
#pragma once

#include "tower-fall.h"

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

/* Marks the dead ends from `first` on, among which a platform whose top is at least `goal`
 * is none. Above the height `stale_from`, the exits and marks are settled already, for a tower
 * that differs only from there down; INT64_MIN if none are. */
void tower_mark_dead_ends (TowerFall *fall,
                           TowerUsedExits *exits,
                           PlumbIndex first,
                           int64_t goal,
                           int64_t stale_from,
                           const PlumbJob *job,
                           PlumbGraph *graph);
