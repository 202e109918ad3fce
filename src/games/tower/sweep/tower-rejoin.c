#include "tower-rejoin.h"

#include <string.h>

/* Turns what the earlier sweep found after `theirs` into what this one would after `ours`. */
typedef struct
{
  const TowerSnapshot *theirs;
  const TowerSnapshot *ours;
  int64_t shift;
  int64_t coins;
  uint32_t frames;
  /* For each of their hops that a label ends in, 1 + ours. */
  uint32_t *roots;
} Join;

static PlumbIndex
our_index (const Join *join, PlumbIndex index)
{
  return (PlumbIndex) (index + join->shift);
}

static uint32_t
our_hop (const Join *join, uint32_t hop)
{
  if (hop == TOWER_NO_TRAIL)
    return hop;
  if (hop < join->theirs->n_hops)
    return join->roots[hop] - 1;
  return (uint32_t) (hop - join->theirs->n_hops + join->ours->n_hops);
}

static TowerLabel
our_label (const Join *join, TowerLabel label)
{
  return (TowerLabel){ label.coins + join->coins, label.slack, label.frames + join->frames,
                       our_hop (join, label.trail) };
}

static TowerEnding
our_ending (const Join *join, TowerEnding ending)
{
  return (TowerEnding){ our_index (join, ending.index), our_label (join, ending.label) };
}

static bool
match_label (Join *join, const TowerLabel *theirs, const TowerLabel *ours)
{
  if ((theirs->trail == TOWER_NO_TRAIL) != (ours->trail == TOWER_NO_TRAIL))
    return false;
  if (theirs->trail != TOWER_NO_TRAIL && join->roots[theirs->trail] == 0)
    join->roots[theirs->trail] = ours->trail + 1;

  TowerLabel expected = our_label (join, *theirs);

  return expected.coins == ours->coins && expected.slack == ours->slack
         && expected.frames == ours->frames && expected.trail == ours->trail;
}

static bool
match_pending (Join *join, const TowerPending *theirs, const TowerPending *ours)
{
  if (theirs->reached != ours->reached || theirs->walkable_exits != ours->walkable_exits
      || (ours->reached && !match_label (join, &theirs->arrival, &ours->arrival)))
    return false;

  for (int exit = 0; exit < TOWER_N_EXITS; exit++)
    {
      if (theirs->fronts[exit].len != ours->fronts[exit].len)
        return false;
      for (size_t i = 0; i < ours->fronts[exit].len; i++)
        if (!match_label (join, &theirs->fronts[exit].data[i], &ours->fronts[exit].data[i]))
          return false;
    }
  return true;
}

/* Also finds the constants, and which of our hops stands for each of theirs. */
static bool
match_labels (Join *join)
{
  const TowerProgress *theirs = &join->theirs->progress;
  const TowerProgress *ours = &join->ours->progress;
  PlumbIndex count = tower_count_pending (ours);

  /* The platform at the horizon has been reached. */
  const TowerLabel *their_last = &join->theirs->pending[count - 1].arrival;
  const TowerLabel *our_last = &join->ours->pending[count - 1].arrival;

  join->coins = our_last->coins - their_last->coins;
  join->frames = our_last->frames - their_last->frames;
  join->roots = plumb_alloc (join->theirs->n_hops, sizeof *join->roots);

  for (PlumbIndex i = 0; i < count; i++)
    if (!match_pending (join, &join->theirs->pending[i], &join->ours->pending[i]))
      return false;
  return ours->past_break
         || (our_index (join, theirs->richest.index) == ours->richest.index
             && match_label (join, &theirs->richest.label, &ours->richest.label));
}

static bool
match_places (const Join *join)
{
  const TowerProgress *theirs = &join->theirs->progress;
  const TowerProgress *ours = &join->ours->progress;
  const TowerStretch *a = &theirs->stretch;
  const TowerStretch *b = &ours->stretch;

  return our_index (join, theirs->current) == ours->current
         && theirs->past_break == ours->past_break && theirs->grid.count == ours->grid.count
         && memcmp (theirs->grid.ends, ours->grid.ends, sizeof ours->grid.ends) == 0
         && our_index (join, a->horizon) == b->horizon && a->truncated == b->truncated
         && a->finish_top == INT64_MAX && b->finish_top == INT64_MAX && a->deepest != PLUMB_NO_INDEX
         && b->deepest != PLUMB_NO_INDEX && our_index (join, a->deepest) == b->deepest
         && a->deepest_top == b->deepest_top && a->deepest_exits == b->deepest_exits;
}

/* No more than the least that this sweep would have to spare if it did the work itself. */
static int64_t
least_spare_after (const Join *join, const TowerMemo *earlier)
{
  const TowerProgress *theirs = &join->theirs->progress;
  const TowerProgress *ours = &join->ours->progress;

  return earlier->least_spare + (ours->allowance - ours->work) - (theirs->allowance - theirs->work);
}

static void
adopt_progress (const Join *join, TowerProgress *progress)
{
  const TowerProgress *theirs = &join->theirs->progress;
  const TowerProgress *ours = &join->ours->progress;
  TowerProgress later = *progress;

  *progress = *ours;
  progress->current = our_index (join, later.current);
  progress->seen = (PlumbIndex) plumb_max (ours->seen, our_index (join, later.seen));
  progress->stretch = later.stretch;
  progress->stretch.first = ours->stretch.first;
  progress->stretch.horizon = our_index (join, later.stretch.horizon);
  progress->stretch.deepest = our_index (join, later.stretch.deepest);
  progress->work += later.work - theirs->work;
  progress->allowance += later.allowance - theirs->allowance;
  progress->n_waiting = later.n_waiting;
  if (!ours->past_break)
    progress->richest = our_ending (join, later.richest);
  if (!ours->past_break && later.finish.index != PLUMB_NO_INDEX)
    progress->finish = our_ending (join, later.finish);
}

static void
adopt_snapshot (const Join *join, const TowerSnapshot *later, int64_t least_spare, TowerMemo *memo)
{
  const TowerSnapshot *theirs = join->theirs;
  const TowerSnapshot *ours = join->ours;
  TowerSnapshot *copy = tower_memo_add_copy (memo, later);

  adopt_progress (join, &copy->progress);
  copy->progress.least_spare = plumb_min (ours->progress.least_spare, least_spare);
  copy->n_hops = ours->n_hops + later->n_hops - theirs->n_hops;
  copy->n_used_exits = ours->n_used_exits + later->n_used_exits - theirs->n_used_exits;
  copy->n_nodes = ours->n_nodes + later->n_nodes - theirs->n_nodes;
  copy->n_targets = ours->n_targets + later->n_targets - theirs->n_targets;
  copy->n_breaks = ours->n_breaks;

  for (PlumbIndex i = 0; i < tower_count_pending (&copy->progress); i++)
    {
      TowerPending *pending = &copy->pending[i];

      if (pending->reached)
        pending->arrival = our_label (join, pending->arrival);
      for (int exit = 0; exit < TOWER_N_EXITS; exit++)
        for (size_t at = 0; at < pending->fronts[exit].len; at++)
          pending->fronts[exit].data[at] = our_label (join, pending->fronts[exit].data[at]);
    }
}

static void
adopt_lists (const Join *join, const TowerSnapshot *last, TowerSweep *sweep)
{
  const TowerMemo *memo = tower_memo_of (sweep->earlier);
  const PlumbGraph *graph = &sweep->earlier->graph;
  const TowerSnapshot *theirs = join->theirs;

  for (size_t i = theirs->n_hops; i < last->n_hops; i++)
    {
      TowerHop hop = memo->hops.data[i];

      tower_trail_add (&sweep->trail, our_hop (join, hop.previous), our_index (join, hop.platform),
                       hop.exit);
    }
  sweep->trail.n_old = sweep->trail.hops.len;

  for (size_t i = theirs->n_used_exits; i < last->n_used_exits; i++)
    {
      TowerUsedExit used = memo->used_exits.data[i];

      used.platform = our_index (join, used.platform);
      *plumb_push (&sweep->used_exits) = used;
    }
  for (size_t i = theirs->n_nodes; i < last->n_nodes; i++)
    {
      PlumbNode node = graph->nodes.data[i];

      node.score += node.marks & PLUMB_MARK_REACHED ? join->coins : 0;
      node.edges_end += (uint32_t) (join->ours->n_targets - theirs->n_targets);
      *plumb_push (&sweep->graph->nodes) = node;
    }
  for (size_t i = theirs->n_targets; i < last->n_targets; i++)
    *plumb_push (&sweep->graph->targets) = our_index (join, graph->targets.data[i]);
}

void
tower_rejoin (TowerSweep *sweep)
{
  const PlumbChangedRange *change = &sweep->request->change;

  if (sweep->earlier == NULL || sweep->now.current < change->end || sweep->now.thrifty)
    return;

  const TowerMemo *earlier = tower_memo_of (sweep->earlier);
  TowerSnapshot *const *snapshots = earlier->snapshots.data;
  size_t next = sweep->next_earlier;

  if (earlier->thrifty || next == earlier->snapshots.len)
    return;

  Join join = { .theirs = snapshots[next],
                .ours = tower_memo_last (sweep->memo),
                .shift = change->shift };
  int64_t least_spare = least_spare_after (&join, earlier);
  PlumbIndex their_nodes_end = sweep->earlier->graph.first + (PlumbIndex) join.theirs->n_nodes;

  if (least_spare >= 0 && match_places (&join)
      && our_index (&join, their_nodes_end) == sweep->graph->first + join.ours->n_nodes
      && match_labels (&join))
    {
      while (++next < earlier->snapshots.len && snapshots[next]->n_breaks == join.theirs->n_breaks)
        adopt_snapshot (&join, snapshots[next], least_spare, sweep->memo);
      adopt_lists (&join, snapshots[next - 1], sweep);
      tower_memo_load_last (sweep);

      /* The stretch will end as theirs did, so their dead ends hold too. */
      sweep->settled.first = join.ours->progress.current;
      sweep->settled.end = sweep->now.current;
      sweep->n_skipped += sweep->settled.end - sweep->settled.first;
    }
  free (join.roots);
}
