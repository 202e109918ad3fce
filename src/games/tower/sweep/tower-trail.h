/* The hops behind every label, as a tree. Ways that lose are swept out while they are young,
 * so that it stays about as large as the best route. */
#pragma once

#include "plumb-object.h"

#define TOWER_NO_TRAIL UINT32_MAX

typedef struct
{
  uint32_t previous;
  uint32_t platform : 29;
  uint32_t exit : 3;
} TowerHop;

typedef PLUMB_VECTOR (TowerHop) TowerHops;

typedef struct
{
  TowerHops hops;
  /* The hops before this one have survived a sweep. */
  size_t n_old;
  /* What the next sweep must keep and renumber. */
  PLUMB_VECTOR (uint32_t *) roots;
  PLUMB_VECTOR (uint32_t) moved;
} TowerTrail;

static inline uint32_t
tower_trail_add (TowerTrail *trail, uint32_t previous, PlumbIndex platform, int exit)
{
  *plumb_push (&trail->hops) = (TowerHop){ previous, platform, (uint32_t) exit };
  return (uint32_t) trail->hops.len - 1;
}

bool tower_trail_needs_sweep (const TowerTrail *trail);
void tower_trail_keep (TowerTrail *trail, uint32_t *root);
void tower_trail_sweep (TowerTrail *trail);

/* The hops that lead to `last`, from the first. */
TowerHops tower_trail_unwind (const TowerTrail *trail, uint32_t last);

void tower_trail_clear (TowerTrail *trail);
