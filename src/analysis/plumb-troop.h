/* Runs that cross a level together, floor by floor. Each that dies is replaced by a fork of one
 * that lives, so that the deepest floor is tried as often as the first. */
#pragma once

#include "plumb-glib.h"

#define PLUMB_TROOP_MOST 16

typedef struct
{
  int64_t arrivals;
  int64_t deaths;
  /* Gained there, by all that got past. */
  int64_t coins;
} PlumbFloorCount;

typedef struct
{
  PlumbLevel *level;
  const PlumbPilot *pilot;
  uint64_t seed;
  int size;
  /* It counts these floors. If the first is deep, it sets out a little above it. */
  int64_t first;
  int64_t n_floors;
  /* Instead: the whole level counts as one floor, so that no run is replaced. */
  gboolean in_one_go;
} PlumbTroop;

/* Adds to a count for each floor. */
void plumb_troop_march (const PlumbTroop *troop, PlumbFloorCount *counts, const PlumbJob *job);

/* The first run that dies on some of the floors counted, or NULL. */
PlumbRun *plumb_troop_find_death (const PlumbTroop *troop, PlumbRange floors, const PlumbJob *job);
