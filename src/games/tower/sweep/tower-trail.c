#include "tower-trail.h"

#include <stdlib.h>
#include <string.h>

#define YOUNG_HOPS 65536

static bool
is_young (const TowerTrail *trail, uint32_t hop)
{
  return hop != TOWER_NO_TRAIL && hop >= trail->n_old;
}

bool
tower_trail_needs_sweep (const TowerTrail *trail)
{
  return trail->hops.len - trail->n_old > YOUNG_HOPS;
}

void
tower_trail_keep (TowerTrail *trail, uint32_t *root)
{
  if (is_young (trail, *root))
    *plumb_push (&trail->roots) = root;
}

void
tower_trail_sweep (TowerTrail *trail)
{
  TowerHop *hops = trail->hops.data;
  size_t n_old = trail->n_old;
  size_t n_young = trail->hops.len - n_old;
  size_t kept = n_old;

  plumb_reserve (&trail->moved, n_young + 1);

  /* First whether each young hop is in use, then where it went. */
  uint32_t *moved = memset (trail->moved.data, 0, n_young * sizeof *moved);

  for (size_t i = 0; i < trail->roots.len; i++)
    for (uint32_t hop = *trail->roots.data[i]; is_young (trail, hop) && !moved[hop - n_old];
         hop = hops[hop].previous)
      moved[hop - n_old] = true;

  for (size_t i = 0; i < n_young; i++)
    if (moved[i])
      {
        TowerHop hop = hops[n_old + i];

        if (is_young (trail, hop.previous))
          hop.previous = moved[hop.previous - n_old];
        moved[i] = (uint32_t) kept;
        hops[kept++] = hop;
      }

  for (size_t i = 0; i < trail->roots.len; i++)
    *trail->roots.data[i] = moved[*trail->roots.data[i] - n_old];
  trail->roots.len = 0;
  trail->n_old = trail->hops.len = kept;
}

TowerHops
tower_trail_unwind (const TowerTrail *trail, uint32_t last)
{
  TowerHops way = { 0 };
  size_t count = 0;

  for (uint32_t hop = last; hop != TOWER_NO_TRAIL; hop = trail->hops.data[hop].previous)
    count++;

  plumb_reserve (&way, count + 1);
  way.len = count;
  for (uint32_t hop = last; count > 0; hop = trail->hops.data[hop].previous)
    way.data[--count] = trail->hops.data[hop];
  return way;
}

void
tower_trail_clear (TowerTrail *trail)
{
  free (trail->hops.data);
  free (trail->roots.data);
  free (trail->moved.data);
}
