#include "tower-stab.h"

#include <stdlib.h>

/* Stamp 0 is never used, and ends a list. */
typedef struct
{
  int64_t score;
  PlumbIndex index;
  uint32_t older;
  uint32_t newer;
} Stamp;

typedef struct
{
  /* A queue of the sources that span this node, each poorer than the one before it: an older
   * source that is no richer can never be the answer again. */
  uint32_t oldest;
  uint32_t newest;
  PlumbIndex targets_end;
} Node;

struct TowerStab
{
  TowerCentres centres;
  /* Node n has the children 2n and 2n + 1; the leaves start at centres.len. */
  Node *nodes;
  PLUMB_VECTOR (Stamp) stamps;
  uint32_t free_stamp;
};

/* Most towers have few distinct centres, so repeats are dropped as they come. */
void
tower_centres_add (TowerCentres *centres, size_t *n_sorted, int64_t centre)
{
  size_t at = plumb_lower_bound (centres->data, *n_sorted, centre);

  if (at < *n_sorted && centres->data[at] == centre)
    return;

  *plumb_push (centres) = centre;
  if (centres->len > 2 * *n_sorted + 256)
    {
      plumb_ids_sort (centres);
      *n_sorted = centres->len;
    }
}

TowerStab *
tower_stab_new (TowerCentres centres)
{
  TowerStab *stab = plumb_alloc (1, sizeof *stab);

  plumb_ids_sort (&centres);
  stab->centres = centres;
  stab->nodes = plumb_alloc (2 * centres.len, sizeof (Node));
  *plumb_push (&stab->stamps) = (Stamp){ 0 };
  return stab;
}

void
tower_stab_free (TowerStab *stab)
{
  if (stab == NULL)
    return;

  free (stab->centres.data);
  free (stab->nodes);
  free (stab->stamps.data);
  free (stab);
}

static size_t
leaf_from (const TowerStab *stab, int64_t centre)
{
  return stab->centres.len + plumb_lower_bound (stab->centres.data, stab->centres.len, centre);
}

static void
remove_stamp (TowerStab *stab, Node *node, uint32_t removed)
{
  Stamp *stamps = stab->stamps.data;
  Stamp stamp = stamps[removed];

  *(stamp.older != 0 ? &stamps[stamp.older].newer : &node->oldest) = stamp.newer;
  *(stamp.newer != 0 ? &stamps[stamp.newer].older : &node->newest) = stamp.older;
  stamps[removed].newer = stab->free_stamp;
  stab->free_stamp = removed;
}

static void
add_stamp (TowerStab *stab, Node *node, PlumbIndex index, int64_t score)
{
  while (node->newest != 0 && stab->stamps.data[node->newest].score <= score)
    remove_stamp (stab, node, node->newest);

  uint32_t added = stab->free_stamp;

  if (added != 0)
    stab->free_stamp = stab->stamps.data[added].newer;
  else
    {
      plumb_reserve (&stab->stamps, stab->stamps.len + 1);
      added = (uint32_t) stab->stamps.len++;
    }
  stab->stamps.data[added] = (Stamp){ score, index, node->newest, 0 };
  *(node->newest != 0 ? &stab->stamps.data[node->newest].newer : &node->oldest) = added;
  node->newest = added;
}

void
tower_stab_add_source (TowerStab *stab, PlumbRange span, PlumbIndex index, int64_t score)
{
  for (size_t low = leaf_from (stab, span.min), high = leaf_from (stab, span.max + 1); low < high;
       low /= 2, high /= 2)
    {
      if (low % 2 == 1)
        add_stamp (stab, &stab->nodes[low++], index, score);
      if (high % 2 == 1)
        add_stamp (stab, &stab->nodes[--high], index, score);
    }
}

PlumbIndex
tower_stab_best_source (TowerStab *stab, int64_t centre, PlumbIndex oldest, int64_t *score)
{
  const Stamp *stamps = stab->stamps.data;
  Stamp best = { .score = -1, .index = PLUMB_NO_INDEX };

  for (size_t at = leaf_from (stab, centre); at > 0; at /= 2)
    {
      Node *node = &stab->nodes[at];

      while (node->oldest != 0 && stamps[node->oldest].index < oldest)
        remove_stamp (stab, node, node->oldest);
      if (node->oldest != 0 && stamps[node->oldest].score > best.score)
        best = stamps[node->oldest];
    }
  *score = best.score;
  return best.index;
}

void
tower_stab_add_target (TowerStab *stab, int64_t centre, PlumbIndex index)
{
  for (size_t at = leaf_from (stab, centre); at > 0; at /= 2)
    stab->nodes[at].targets_end = index + 1;
}

PlumbIndex
tower_stab_targets_end (const TowerStab *stab, PlumbRange span)
{
  int64_t end = 0;

  for (size_t low = leaf_from (stab, span.min), high = leaf_from (stab, span.max + 1); low < high;
       low /= 2, high /= 2)
    {
      if (low % 2 == 1)
        end = plumb_max (end, stab->nodes[low++].targets_end);
      if (high % 2 == 1)
        end = plumb_max (end, stab->nodes[--high].targets_end);
    }
  return (PlumbIndex) end;
}
