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

static void *
duplicate (const void *data, size_t count, size_t size, size_t capacity)
{
  void *copy = capacity > 0 ? plumb_realloc (NULL, capacity, size) : NULL;

  return copy != NULL && count > 0 ? memcpy (copy, data, count * size) : copy;
}

static void
copy_pending (TowerPending *to, const TowerPending *from)
{
  *to = *from;
  for (int exit = 0; exit < TOWER_N_EXITS; exit++)
    copy_start (&to->fronts[exit], &from->fronts[exit], from->fronts[exit].len);
}

static void
unref_snapshot (TowerSnapshot *snapshot)
{
  if (atomic_fetch_sub (&snapshot->ref_count, 1) > 1)
    return;

  for (PlumbIndex i = 0; i < tower_count_pending (&snapshot->progress); i++)
    for (int exit = 0; exit < TOWER_N_EXITS; exit++)
      free (snapshot->pending[i].fronts[exit].data);
  free (snapshot);
}

/* Past the change, the earlier sweep's next snapshot, or else NULL. */
static const TowerSnapshot *
next_to_meet (TowerSweep *sweep)
{
  const PlumbChangedRange *change = &sweep->request->change;

  if (sweep->earlier == NULL || sweep->now.current < change->end)
    return NULL;

  const TowerMemo *memo = tower_memo_of (sweep->earlier);

  for (; sweep->next_earlier < memo->snapshots.len; sweep->next_earlier++)
    if (memo->snapshots.data[sweep->next_earlier]->progress.current + change->shift
        >= sweep->now.current)
      return memo->snapshots.data[sweep->next_earlier];
  return NULL;
}

bool
tower_memo_is_due (TowerSweep *sweep)
{
  const TowerSnapshot *last = sweep->memo->snapshots.len > 0 ? tower_memo_last (sweep->memo) : NULL;
  const TowerSnapshot *next = next_to_meet (sweep);
  size_t passed = sweep->now.current - (last != NULL ? last->progress.current : 0);
  size_t bytes = sizeof (TowerSnapshot) + tower_count_pending (&sweep->now) * sizeof (TowerPending)
                 + sweep->now.n_waiting * sizeof (TowerLabel);

  /* Two sweeps can be compared only where both have a snapshot, which is worth some memory. */
  if (next != NULL)
    return next->progress.current + sweep->request->change.shift == sweep->now.current
           && 2 * passed * BYTES_PER_PLATFORM >= bytes;
  return passed >= MIN_SPACING && passed * BYTES_PER_PLATFORM >= bytes;
}

static TowerSnapshot *
add_snapshot (TowerMemo *memo, const TowerProgress *progress)
{
  TowerSnapshot *snapshot
      = plumb_alloc (1, sizeof *snapshot + tower_count_pending (progress) * sizeof (TowerPending));

  atomic_init (&snapshot->ref_count, 1);
  snapshot->progress = *progress;
  return *plumb_push (&memo->snapshots) = snapshot;
}

TowerSnapshot *
tower_memo_add_copy (TowerMemo *memo, const TowerSnapshot *snapshot)
{
  TowerSnapshot *copy = add_snapshot (memo, &snapshot->progress);

  for (PlumbIndex i = 0; i < tower_count_pending (&snapshot->progress); i++)
    copy_pending (&copy->pending[i], &snapshot->pending[i]);
  return copy;
}

void
tower_memo_take_snapshot (TowerSweep *sweep)
{
  const TowerProgress *now = &sweep->now;
  int64_t top = plumb_to_motion (plumb_reader_at (sweep->reader, now->current)->y);
  TowerSnapshot *snapshot = add_snapshot (sweep->memo, now);

  /* Whether a platform is the bottom depends on the next one down. */
  snapshot->progress.seen
      = (PlumbIndex) plumb_max (now->seen, tower_first_below (sweep->reader, top));
  snapshot->n_hops = sweep->trail.hops.len;
  snapshot->n_used_exits = sweep->used_exits.len;
  snapshot->n_nodes = sweep->graph->nodes.len;
  snapshot->n_targets = sweep->graph->targets.len;
  snapshot->n_breaks = sweep->breaks->len;
  for (PlumbIndex i = 0; i < tower_count_pending (now); i++)
    copy_pending (&snapshot->pending[i], tower_pending_at (sweep, now->current + i));
}

void
tower_memo_load_last (TowerSweep *sweep)
{
  const TowerSnapshot *snapshot = tower_memo_last (sweep->memo);
  const TowerProgress *now = &snapshot->progress;

  sweep->now = *now;
  tower_sweep_clear_ring (sweep);
  while (sweep->ring_size < tower_count_pending (now))
    sweep->ring_size *= 2;
  sweep->ring = plumb_alloc (sweep->ring_size, sizeof (TowerPending));
  for (PlumbIndex i = 0; i < tower_count_pending (now); i++)
    copy_pending (tower_pending_at (sweep, now->current + i), &snapshot->pending[i]);
}

static void
restore (TowerSweep *sweep, const TowerSnapshot *snapshot, const PlumbSolution *earlier)
{
  const TowerMemo *memo = earlier->detail;
  const TowerProgress *now = &snapshot->progress;

  tower_memo_load_last (sweep);

  copy_start (&sweep->trail.hops, &memo->hops, snapshot->n_hops);
  sweep->trail.n_old = snapshot->n_hops;
  copy_start (&sweep->used_exits, &memo->used_exits, snapshot->n_used_exits);
  copy_start (&sweep->graph->nodes, &earlier->graph.nodes, snapshot->n_nodes);
  copy_start (&sweep->graph->targets, &earlier->graph.targets, snapshot->n_targets);
  sweep->graph->first = earlier->graph.first;
  copy_start (sweep->breaks, &earlier->breaks, snapshot->n_breaks);

  /* The stretch may now end anywhere from its deepest platform so far. */
  bool has_dead_ends = !earlier->graph.partial && now->stretch.deepest != PLUMB_NO_INDEX;

  sweep->settled.stale_from = has_dead_ends ? now->stretch.deepest_top : INT64_MIN;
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

  sweep->earlier = request->earlier;

  for (size_t i = 0; i < earlier->snapshots.len; i++)
    {
      TowerSnapshot *snapshot = earlier->snapshots.data[i];

      if (snapshot->progress.seen >= request->change.first)
        break;
      atomic_fetch_add (&snapshot->ref_count, 1);
      *plumb_push (&memo->snapshots) = snapshot;
    }
  if (memo->snapshots.len == 0)
    return 0;

  restore (sweep, tower_memo_last (memo), request->earlier);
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

  memo->least_spare = sweep->now.least_spare;
  memo->thrifty = sweep->now.thrifty;
  memo->hops = sweep->trail.hops;
  memo->used_exits = sweep->used_exits;
  memo->route = *route;
  sweep->trail.hops = (TowerHops){ 0 };
  sweep->used_exits = (TowerUsedExits){ 0 };
  *route = (TowerRoute){ 0 };

  solution->detail = memo;
  solution->free_detail = free_memo;
}
