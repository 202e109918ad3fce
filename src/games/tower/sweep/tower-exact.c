/* The exact solver. It sweeps the platforms from the top, keeping for each exit the Pareto
 * front of coins and slack, and pushes each front through every fall from that exit. */
#include "tower-exact.h"

#include "tower-rejoin.h"
#include "tower/falls/tower-break.h"

#include <stdlib.h>

/* The work allowed is the budget, plus this much for each platform passed. */
#define DEFAULT_BUDGET 200000000
#define WORK_PER_PLATFORM 4000
#define MEETING_WORK 8
#define EDGE_WORK 32

/* The budget also runs out when this many labels are waiting, which bounds the memory. */
#define MAX_WAITING_LABELS 1000000

typedef struct
{
  /* For one fall. */
  int meetings;
  int landings;
  /* For one exit. */
  size_t labels;
} Limits;

/* Before and after the budget has run out. */
static const Limits generous_limits = { 16384, 16384, SIZE_MAX };
static const Limits thrifty_limits = { 64, 5, 3 };

static const Limits *
limits_of (const TowerSweep *sweep)
{
  return sweep->now.thrifty ? &thrifty_limits : &generous_limits;
}

static void
grow_ring (TowerSweep *sweep)
{
  PlumbIndex size = 2 * sweep->ring_size;
  TowerPending *ring = plumb_alloc (size, sizeof *ring);

  for (PlumbIndex index = sweep->now.current; index - sweep->now.current < sweep->ring_size;
       index++)
    ring[index & (size - 1)] = *tower_pending_at (sweep, index);
  free (sweep->ring);
  sweep->ring = ring;
  sweep->ring_size = size;
}

/* False if no label survives the landing. */
static bool
land (TowerSweep *sweep, const TowerFront *from, const TowerLanding *landing)
{
  size_t richest = tower_front_skip (from, landing->toll.need);

  if (richest == from->len)
    return false;
  while (landing->index - sweep->now.current >= sweep->ring_size)
    grow_ring (sweep);

  const TowerPlatform *platform = &landing->platform;
  TowerPending *pending = tower_pending_at (sweep, landing->index);
  TowerLabel arrival
      = tower_label_after (from->data[richest], landing->toll, platform->coins, landing->frames);

  if (!pending->reached || tower_label_precedes (&arrival, &pending->arrival))
    pending->arrival = arrival;
  pending->reached = pending->met_by_current = true;
  if (landing->index >= sweep->now.stretch.horizon)
    sweep->now.stretch.horizon = landing->index + 1;

  for (int exit = 0; exit < 2 * sweep->now.grid.count; exit++)
    {
      TowerWalk walk;

      if (!tower_walk (&sweep->now.grid, platform, &landing->foothold, exit, &walk))
        continue;
      pending->walkable_exits |= 1U << exit;
      sweep->now.n_waiting -= pending->fronts[exit].len;
      sweep->now.work += (int64_t) tower_front_merge (
          &pending->fronts[exit], from,
          tower_toll_with_walk (landing->toll, walk.frames, platform->ceiling_speed),
          platform->coins, landing->frames + walk.frames, &sweep->scratch);
      sweep->now.n_waiting += pending->fronts[exit].len;
    }
  return true;
}

static void
leap_with (TowerSweep *sweep, const TowerFront *front, const TowerLeap *leap)
{
  TowerLanding landing;
  TowerFallStep step;
  Limits left = *limits_of (sweep);

  tower_fall_begin (&sweep->fall, leap, front->data[front->len - 1].slack);
  while ((step = tower_fall_step (&sweep->fall, &landing)) != TOWER_FALL_OVER && left.meetings-- > 0
         && left.landings > 0)
    {
      sweep->now.work += MEETING_WORK;
      if (step == TOWER_FALL_LANDED && land (sweep, front, &landing))
        left.landings--;
    }
  sweep->now.stretch.truncated |= step != TOWER_FALL_OVER || sweep->fall.endless;
  sweep->now.seen = (PlumbIndex) plumb_max (sweep->now.seen, sweep->fall.next);
}

static void
leave_by (TowerSweep *sweep, const TowerPlatform *platform, int exit)
{
  /* Taken out of the ring, which landing may move. */
  TowerFront front = tower_pending_at (sweep, sweep->now.current)->fronts[exit];
  TowerLeap leap = tower_leap_off (sweep->reader->rules, &sweep->now.grid, platform, exit);

  if (front.len > limits_of (sweep)->labels)
    {
      tower_front_thin (&front, limits_of (sweep)->labels);
      sweep->now.thinned |= !sweep->now.past_break;
    }
  for (size_t i = 0; i < front.len && !sweep->now.past_break; i++)
    front.data[i].trail
        = tower_trail_add (&sweep->trail, front.data[i].trail, sweep->now.current, exit);
  if (sweep->request->want_dead_ends)
    *plumb_push (&sweep->used_exits)
        = (TowerUsedExit){ sweep->now.current, exit, front.data[front.len - 1].slack, 0 };
  leap_with (sweep, &front, &leap);
}

static void
record_node (TowerSweep *sweep, int64_t score)
{
  PlumbNode *node
      = sweep->graph != NULL ? plumb_graph_extend (sweep->graph, sweep->now.current) : NULL;

  for (PlumbIndex index = sweep->now.current + 1; index < sweep->now.stretch.horizon; index++)
    if (tower_pending_at (sweep, index)->met_by_current)
      {
        tower_pending_at (sweep, index)->met_by_current = false;
        sweep->now.work += EDGE_WORK;
        if (node != NULL)
          *plumb_push (&sweep->graph->targets) = index;
      }
  if (node != NULL)
    *node = (PlumbNode){ score, (uint32_t) sweep->graph->targets.len,
                         PLUMB_MARK_REACHED | (sweep->now.past_break ? PLUMB_MARK_PAST_BREAK : 0) };
}

static void
consider_ending (TowerEnding *ending, PlumbIndex index, TowerLabel label)
{
  if (ending->index == PLUMB_NO_INDEX || label.coins > ending->label.coins)
    *ending = (TowerEnding){ index, label };
}

static void
visit (TowerSweep *sweep)
{
  TowerStretch *stretch = &sweep->now.stretch;
  TowerPlatform platform = tower_platform (plumb_reader_at (sweep->reader, sweep->now.current));
  TowerLabel arrival = tower_pending_at (sweep, sweep->now.current)->arrival;
  bool is_finish = tower_is_finish (sweep->reader, sweep->request, platform.top);

  if (stretch->deepest == PLUMB_NO_INDEX || platform.top > stretch->deepest_top)
    {
      stretch->deepest = sweep->now.current;
      stretch->deepest_top = platform.top;
      stretch->deepest_exits = tower_pending_at (sweep, sweep->now.current)->walkable_exits;
    }
  if (is_finish)
    stretch->finish_top = plumb_min (stretch->finish_top, platform.top);
  if (!sweep->now.past_break)
    consider_ending (&sweep->now.richest, sweep->now.current, arrival);
  if (!sweep->now.past_break && is_finish)
    consider_ending (&sweep->now.finish, sweep->now.current, arrival);

  for (int exit = 0; exit < TOWER_N_EXITS; exit++)
    {
      if (!is_finish && tower_pending_at (sweep, sweep->now.current)->fronts[exit].len > 0)
        leave_by (sweep, &platform, exit);
      sweep->now.n_waiting -= tower_pending_at (sweep, sweep->now.current)->fronts[exit].len;
      tower_pending_at (sweep, sweep->now.current)->fronts[exit].len = 0;
    }
  record_node (sweep, arrival.coins);

  TowerPending *passed = tower_pending_at (sweep, sweep->now.current);

  passed->reached = passed->met_by_current = false;
  passed->walkable_exits = 0;
}

static void
sweep_trail (TowerSweep *sweep)
{
  tower_trail_keep (&sweep->trail, &sweep->now.richest.label.trail);
  tower_trail_keep (&sweep->trail, &sweep->now.finish.label.trail);
  for (PlumbIndex index = sweep->now.current; index < sweep->now.stretch.horizon; index++)
    {
      TowerPending *pending = tower_pending_at (sweep, index);

      if (pending->reached)
        tower_trail_keep (&sweep->trail, &pending->arrival.trail);
      for (int exit = 0; exit < TOWER_N_EXITS; exit++)
        for (size_t i = 0; i < pending->fronts[exit].len; i++)
          tower_trail_keep (&sweep->trail, &pending->fronts[exit].data[i].trail);
    }
  tower_trail_sweep (&sweep->trail);
}

/* `standing_on` is PLUMB_NO_INDEX for a start in mid-air. */
static void
begin_stretch (TowerSweep *sweep, const PlumbState *start, PlumbIndex standing_on)
{
  const TowerRules *rules = sweep->reader->rules;
  const int64_t *fields = start->fields;
  TowerLeap leap = tower_leap_onward (rules, start);
  int64_t slack = plumb_min (tower_headroom (rules, fields), tower_full_slack (rules));
  TowerLabel label = { .coins = fields[TOWER_COINS], .slack = slack, .trail = TOWER_NO_TRAIL };
  TowerFront front = { &label, 1, 1 };

  sweep->now.grid = tower_grid (rules, leap.x);
  sweep->now.current
      = standing_on != PLUMB_NO_INDEX ? standing_on : tower_first_below (sweep->reader, leap.y);
  sweep->now.stretch = (TowerStretch){ .first = sweep->now.current,
                                       .horizon = sweep->now.current,
                                       .deepest = PLUMB_NO_INDEX,
                                       .finish_top = INT64_MAX };

  sweep->settled = (TowerSettled){ .stale_from = INT64_MIN };

  if (start->outcome == PLUMB_DEAD)
    return;
  if (standing_on == PLUMB_NO_INDEX)
    {
      leap_with (sweep, &front, &leap);
      for (PlumbIndex index = sweep->now.current; index < sweep->now.stretch.horizon; index++)
        tower_pending_at (sweep, index)->met_by_current = false;
      return;
    }

  TowerLanding landing = {
    .index = standing_on,
    .platform = tower_platform (plumb_reader_at (sweep->reader, standing_on)),
    .foothold = tower_foothold_at (&sweep->now.grid, leap.x),
    .toll = { 0, 0, slack },
  };

  /* The start holds these coins already. A start that the walls keep off has no way on. */
  landing.platform.coins = 0;
  if (leap.x < landing.platform.left || leap.x > landing.platform.right)
    landing.platform = (TowerPlatform){ .left = rules->walls.min, .right = rules->walls.max };
  land (sweep, &front, &landing);
}

static void
finish_stretch (TowerSweep *sweep)
{
  TowerStretch *stretch = &sweep->now.stretch;

  for (; sweep->now.current < stretch->horizon && !sweep->cancelled; sweep->now.current++)
    {
      bool snapshot = sweep->memo != NULL && tower_memo_is_due (sweep);

      if (snapshot || tower_trail_needs_sweep (&sweep->trail))
        sweep_trail (sweep);
      if (snapshot)
        {
          tower_memo_take_snapshot (sweep);
          tower_rejoin (sweep);
        }
      if (tower_pending_at (sweep, sweep->now.current)->reached)
        visit (sweep);

      sweep->now.allowance += WORK_PER_PLATFORM;
      sweep->now.least_spare
          = plumb_min (sweep->now.least_spare, sweep->now.allowance - sweep->now.work);
      if (sweep->now.least_spare < 0 || sweep->now.n_waiting > MAX_WAITING_LABELS)
        sweep->now.thrifty = true;
      if (sweep->now.current % 16 == 0)
        sweep->cancelled = !plumb_job_proceed (sweep->job, sweep->now.current);
    }

  if (!sweep->now.past_break)
    sweep->now.truncated = stretch->truncated;
  if (sweep->graph == NULL || stretch->deepest == PLUMB_NO_INDEX)
    return;
  sweep->graph->partial |= stretch->truncated;

  PlumbGraph *graph = sweep->graph;
  PlumbIndex first = (PlumbIndex) plumb_max (stretch->first, graph->first);

  if (sweep->request->want_dead_ends && !graph->partial)
    tower_mark_dead_ends (&sweep->fall, &sweep->used_exits, first,
                          plumb_min (stretch->finish_top, stretch->deepest_top), sweep->settled,
                          sweep->job, graph);
  else if (sweep->memo != NULL)
    /* Any marks that it inherited are no longer certain. */
    for (size_t i = first - graph->first; i < graph->nodes.len; i++)
      graph->nodes.data[i].marks &= ~(uint32_t) PLUMB_MARK_DEAD_END;
}

/* Starts afresh below each break, for as long as the breaks are certain. */
static void
find_breaks (TowerSweep *sweep)
{
  const TowerStretch *stretch = &sweep->now.stretch;

  sweep->now.past_break = true;
  while (stretch->finish_top == INT64_MAX && stretch->deepest != PLUMB_NO_INDEX
         && !stretch->truncated && !sweep->cancelled)
    {
      PlumbIndex below = tower_first_below (sweep->reader, stretch->deepest_top);
      PlumbState start;
      PlumbProblem off_platform;

      *plumb_push (sweep->breaks)
          = tower_explain_break (&sweep->fall, stretch->deepest, stretch->deepest_exits, below);
      plumb_start (sweep->reader, below, &start, &off_platform);
      begin_stretch (sweep, &start, below);
      finish_stretch (sweep);
    }
}

/* `earlier` may be NULL. */
static bool
write_route (TowerSweep *sweep,
             const TowerEnding *ending,
             const PlumbSolution *earlier,
             TowerRoute *route,
             PlumbInputs *inputs)
{
  route->hops = tower_trail_unwind (&sweep->trail, ending->label.trail);
  if (earlier != NULL)
    tower_route_inherit (route, inputs, &tower_memo_of (earlier)->route, &earlier->run->inputs,
                         sweep->request->change.first);
  return tower_route_inputs (sweep->reader, &sweep->request->start, route, ending->index,
                             sweep->job, inputs);
}

static void
conclude (TowerSweep *sweep, TowerRoute *route, PlumbSolution *solution, PlumbWitness *witness)
{
  const TowerProgress *now = &sweep->now;
  const PlumbRequest *request = sweep->request;
  bool complete = now->finish.index != PLUMB_NO_INDEX;
  const TowerEnding *ending
      = complete && request->goal == PLUMB_GOAL_FINISH ? &now->finish : &now->richest;

  solution->verdict = complete ? PLUMB_COMPLETE : now->truncated ? PLUMB_UNKNOWN : PLUMB_BROKEN;
  solution->optimal = !now->truncated && !now->thinned;
  solution->coins = ending->label.coins;
  if (ending->index == PLUMB_NO_INDEX || sweep->cancelled)
    return;

  solution->optimal &= write_route (
      sweep, ending, solution->resumed_at > 0 ? request->earlier : NULL, route, &witness->route);
  plumb_reserve (&solution->route, route->hops.len + 1);
  for (size_t i = 0; i < route->hops.len; i++)
    *plumb_push (&solution->route) = route->hops.data[i].platform;
  *plumb_push (&solution->route) = ending->index;

  witness->has_finish = complete && ending->index != now->finish.index;
  if (witness->has_finish)
    {
      TowerRoute finish = { 0 };

      write_route (sweep, &now->finish, NULL, &finish, &witness->finish);
      tower_route_clear (&finish);
    }
}

static void
clear_sweep (TowerSweep *sweep)
{
  tower_sweep_clear_ring (sweep);
  free (sweep->scratch.data);
  free (sweep->used_exits.data);
  tower_trail_clear (&sweep->trail);
  tower_fall_clear (&sweep->fall);
}

void
tower_sweep_solve (PlumbReader *reader,
                   const PlumbRequest *request,
                   const PlumbJob *job,
                   PlumbSolution *solution,
                   PlumbWitness *witness)
{

  const TowerEnding none
      = { PLUMB_NO_INDEX,
          { .coins = request->start.fields[TOWER_COINS], .trail = TOWER_NO_TRAIL } };
  TowerSweep sweep = {
    .reader = reader,
    .request = request,
    .job = job,
    .graph = request->want_graph ? &solution->graph : NULL,
    .breaks = &solution->breaks,
    .now = { .richest = none,
             .finish = none,
             .least_spare = INT64_MAX,
             .allowance = plumb_job_budget (job, DEFAULT_BUDGET) },
    .ring = plumb_alloc (16, sizeof (TowerPending)),
    .ring_size = 16,
  };
  TowerRoute route = { 0 };

  sweep.fall = (TowerFall){ .reader = reader, .grid = &sweep.now.grid };
  if (request->want_graph && request->want_dead_ends)
    solution->resumed_at = tower_memo_begin (&sweep);
  /* A step looks no lower than the feet, but to see that some platform is below them. */
  if (solution->resumed_at > 0)
    witness->same_until = plumb_reader_at (reader, request->change.first - 1)->y;
  else
    begin_stretch (&sweep, &request->start, tower_footing (reader, &request->start));

  finish_stretch (&sweep);
  find_breaks (&sweep);
  conclude (&sweep, &route, solution, witness);

  solution->n_skipped = sweep.n_skipped;
  if (sweep.memo != NULL)
    tower_memo_end (&sweep, &route, solution);
  tower_route_clear (&route);
  clear_sweep (&sweep);
}
