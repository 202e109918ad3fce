#include "tower-memo.h"

#include <stdlib.h>
#include <string.h>

/* Snapshots are at least this many platforms apart, and further where they would otherwise
 * take more than so many bytes for each platform passed. */
#define MIN_SPACING 128
#define BYTES_PER_PLATFORM 32

/* Fills an empty vector with the first elements of another. */
#define copy_start(to, from, count)                                                 \
  ((to)->data = duplicate ((from)->data, (count), sizeof *(to)->data, (from)->len), \
   (to)->len = (count), (to)->capacity = (from)->len)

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
} Snapshot;

struct TowerMemo
{
  int64_t budget;
  PLUMB_VECTOR (Snapshot *) snapshots;
  TowerHops hops;
  TowerUsedExits used_exits;
  TowerRoute route;
};

static void *
duplicate (const void *data, size_t count, size_t size, size_t capacity)
{
  void *copy = capacity > 0 ? plumb_realloc (NULL, capacity, size) : NULL;

  return copy != NULL && count > 0 ? memcpy (copy, data, count * size) : copy;
}

static PlumbIndex
count_pending (const TowerProgress *progress)
{
  return progress->stretch.horizon - progress->current;
}

static void
copy_pending (TowerPending *to, const TowerPending *from)
{
  *to = *from;
  for (int exit = 0; exit < TOWER_N_EXITS; exit++)
    copy_start (&to->fronts[exit], &from->fronts[exit], from->fronts[exit].len);
}

static void
unref_snapshot (Snapshot *snapshot)
{
  if (atomic_fetch_sub (&snapshot->ref_count, 1) > 1)
    return;

  for (PlumbIndex i = 0; i < count_pending (&snapshot->progress); i++)
    for (int exit = 0; exit < TOWER_N_EXITS; exit++)
      free (snapshot->pending[i].fronts[exit].data);
  free (snapshot);
}

static const Snapshot *
last_snapshot (const TowerMemo *memo)
{
  return memo->snapshots.len > 0 ? memo->snapshots.data[memo->snapshots.len - 1] : NULL;
}

bool
tower_memo_is_due (const TowerSweep *sweep)
{
  const Snapshot *last = last_snapshot (sweep->memo);
  size_t passed = sweep->now.current - (last != NULL ? last->progress.current : 0);
  size_t bytes = sizeof (Snapshot) + count_pending (&sweep->now) * sizeof (TowerPending)
                 + sweep->now.n_waiting * sizeof (TowerLabel);

  return passed >= MIN_SPACING && passed * BYTES_PER_PLATFORM >= bytes;
}

void
tower_memo_take_snapshot (TowerSweep *sweep)
{
  const TowerProgress *now = &sweep->now;
  int64_t top = plumb_to_motion (plumb_reader_at (sweep->reader, now->current)->y);
  Snapshot *snapshot
      = plumb_alloc (1, sizeof *snapshot + count_pending (now) * sizeof (TowerPending));

  atomic_init (&snapshot->ref_count, 1);
  snapshot->progress = *now;
  /* Whether a platform is the bottom depends on the next one down. */
  snapshot->progress.seen
      = (PlumbIndex) plumb_max (now->seen, tower_first_below (sweep->reader, top));
  snapshot->n_hops = sweep->trail.hops.len;
  snapshot->n_used_exits = sweep->used_exits.len;
  snapshot->n_nodes = sweep->graph->nodes.len;
  snapshot->n_targets = sweep->graph->targets.len;
  snapshot->n_breaks = sweep->breaks->len;
  for (PlumbIndex i = 0; i < count_pending (now); i++)
    copy_pending (&snapshot->pending[i], tower_pending_at (sweep, now->current + i));
  *plumb_push (&sweep->memo->snapshots) = snapshot;
}

static void
restore (TowerSweep *sweep, const Snapshot *snapshot, const PlumbSolution *earlier)
{
  const TowerMemo *memo = earlier->detail;
  const TowerProgress *now = &snapshot->progress;

  sweep->now = *now;
  while (sweep->ring_size < count_pending (now))
    sweep->ring_size *= 2;
  free (sweep->ring);
  sweep->ring = plumb_alloc (sweep->ring_size, sizeof (TowerPending));
  for (PlumbIndex i = 0; i < count_pending (now); i++)
    copy_pending (tower_pending_at (sweep, now->current + i), &snapshot->pending[i]);

  copy_start (&sweep->trail.hops, &memo->hops, snapshot->n_hops);
  sweep->trail.n_old = snapshot->n_hops;
  copy_start (&sweep->used_exits, &memo->used_exits, snapshot->n_used_exits);
  copy_start (&sweep->graph->nodes, &earlier->graph.nodes, snapshot->n_nodes);
  copy_start (&sweep->graph->targets, &earlier->graph.targets, snapshot->n_targets);
  sweep->graph->first = earlier->graph.first;
  copy_start (sweep->breaks, &earlier->breaks, snapshot->n_breaks);

  /* The stretch may now end anywhere from its deepest platform so far. */
  bool has_dead_ends = !earlier->graph.partial && now->stretch.deepest != PLUMB_NO_INDEX;

  sweep->stale_from = has_dead_ends ? now->stretch.deepest_top : INT64_MIN;
}

PlumbIndex
tower_memo_begin (TowerSweep *sweep)
{
  const PlumbRequest *request = sweep->request;
  const TowerMemo *earlier = request->earlier != NULL ? request->earlier->detail : NULL;
  TowerMemo *memo = sweep->memo = plumb_alloc (1, sizeof *memo);

  memo->budget = sweep->now.allowance;
  if (earlier == NULL || earlier->budget != memo->budget)
    return 0;

  for (size_t i = 0; i < earlier->snapshots.len; i++)
    {
      Snapshot *snapshot = earlier->snapshots.data[i];

      if (snapshot->progress.seen >= request->first_change)
        break;
      atomic_fetch_add (&snapshot->ref_count, 1);
      *plumb_push (&memo->snapshots) = snapshot;
    }
  if (memo->snapshots.len == 0)
    return 0;

  restore (sweep, last_snapshot (memo), request->earlier);
  return sweep->now.current;
}

static void
free_memo (void *data)
{
  TowerMemo *memo = data;

  for (size_t i = 0; i < memo->snapshots.len; i++)
    unref_snapshot (memo->snapshots.data[i]);
  free (memo->snapshots.data);
  free (memo->hops.data);
  free (memo->used_exits.data);
  tower_route_clear (&memo->route);
  free (memo);
}

void
tower_memo_end (TowerSweep *sweep, TowerRoute *route, PlumbSolution *solution)
{
  TowerMemo *memo = sweep->memo;

  memo->hops = sweep->trail.hops;
  memo->used_exits = sweep->used_exits;
  memo->route = *route;
  sweep->trail.hops = (TowerHops){ 0 };
  sweep->used_exits = (TowerUsedExits){ 0 };
  *route = (TowerRoute){ 0 };

  solution->detail = memo;
  solution->free_detail = free_memo;
}

const TowerRoute *
tower_memo_get_route (const TowerMemo *memo)
{
  return &memo->route;
}
