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
} TowerUsedExit;

/* In order of platform. */
typedef PLUMB_VECTOR (TowerUsedExit) TowerUsedExits;

/* Marks the dead ends from `first` on, among which a platform whose top is at least `goal`
 * is none. It uses up `exits`. */
void tower_mark_dead_ends (TowerFall *fall,
                           TowerUsedExits *exits,
                           PlumbIndex first,
                           int64_t goal,
                           const PlumbJob *job,
                           PlumbGraph *graph);
