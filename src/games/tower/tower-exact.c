/* The exact solver. It sweeps the platforms from the top, keeping for each exit the Pareto
 * front of coins and slack, and pushes each front through every fall from that exit. */
#include "tower-break.h"
#include "tower-dead-ends.h"
#include "tower-front.h"
#include "tower-route.h"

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

/* A platform that the sweep has not passed yet. */
typedef struct
{
  TowerFront fronts[TOWER_N_EXITS];
  /* The richest landing, if `reached`. */
  TowerLabel arrival;
  bool reached;
  bool met_by_current;
  unsigned walkable_exits;
} Pending;

typedef struct
{
  PlumbIndex index;
  TowerLabel label;
} Ending;

/* The part of the tower between two breaks. */
typedef struct
{
  PlumbIndex first;
  /* One past the last platform reached so far. */
  PlumbIndex horizon;
  PlumbIndex deepest;
  int64_t deepest_top;
  unsigned deepest_exits;
  /* The top of the first finishing platform reached, or INT64_MAX. */
  int64_t finish_top;
  /* A fall was cut short, so the stretch may go on further than found. */
  bool truncated;
} Stretch;

typedef struct
{
  PlumbReader *reader;
  const PlumbRequest *request;
  const PlumbJob *job;
  PlumbGraph *graph;
  TowerGrid grid;
  TowerFall fall;
  TowerTrail trail;
  TowerFront scratch;
  TowerUsedExits used_exits;

  /* A ring over the platforms from `current` to the horizon. */
  Pending *ring;
  PlumbIndex ring_size;
  PlumbIndex current;
  Stretch stretch;
  bool past_break;

  Ending richest;
  Ending finish;
  int64_t work;
  int64_t allowance;
  size_t n_waiting;
  const Limits *limits;
  bool thinned;
  bool cancelled;
} Sweep;

static Pending *
pending_at (const Sweep *sweep, PlumbIndex index)
{
  return &sweep->ring[index & (sweep->ring_size - 1)];
}

static void
grow_ring (Sweep *sweep)
{
  PlumbIndex size = 2 * sweep->ring_size;
  Pending *ring = plumb_alloc (size, sizeof *ring);

  for (PlumbIndex index = sweep->current; index - sweep->current < sweep->ring_size; index++)
    ring[index & (size - 1)] = *pending_at (sweep, index);
  free (sweep->ring);
  sweep->ring = ring;
  sweep->ring_size = size;
}

/* False if no label survives the landing. */
static bool
land (Sweep *sweep, const TowerFront *from, const TowerLanding *landing)
{
  size_t richest = tower_front_skip (from, landing->toll.need);

  if (richest == from->len)
    return false;
  while (landing->index - sweep->current >= sweep->ring_size)
    grow_ring (sweep);

  const TowerPlatform *platform = &landing->platform;
  Pending *pending = pending_at (sweep, landing->index);
  TowerLabel arrival
      = tower_label_after (from->data[richest], landing->toll, platform->coins, landing->frames);

  if (!pending->reached || tower_label_precedes (&arrival, &pending->arrival))
    pending->arrival = arrival;
  pending->reached = pending->met_by_current = true;
  if (landing->index >= sweep->stretch.horizon)
    sweep->stretch.horizon = landing->index + 1;

  for (int exit = 0; exit < 2 * sweep->grid.count; exit++)
    {
      TowerWalk walk;

      if (!tower_walk (&sweep->grid, platform, &landing->foothold, exit, &walk))
        continue;
      pending->walkable_exits |= 1U << exit;
      sweep->n_waiting -= pending->fronts[exit].len;
      sweep->work += (int64_t) tower_front_merge (
          &pending->fronts[exit], from,
          tower_toll_with_walk (landing->toll, walk.frames, platform->ceiling_speed),
          platform->coins, landing->frames + walk.frames, &sweep->scratch);
      sweep->n_waiting += pending->fronts[exit].len;
    }
  return true;
}

static void
leap_with (Sweep *sweep, const TowerFront *front, const TowerLeap *leap)
{
  TowerLanding landing;
  TowerFallStep step;
  Limits left = *sweep->limits;

  tower_fall_begin (&sweep->fall, leap, front->data[front->len - 1].slack);
  while ((step = tower_fall_step (&sweep->fall, &landing)) != TOWER_FALL_OVER && left.meetings-- > 0
         && left.landings > 0)
    {
      sweep->work += MEETING_WORK;
      if (step == TOWER_FALL_LANDED && land (sweep, front, &landing))
        left.landings--;
    }
  sweep->stretch.truncated |= step != TOWER_FALL_OVER || sweep->fall.endless;
}

static void
leave_by (Sweep *sweep, const TowerPlatform *platform, int exit)
{
  /* Taken out of the ring, which landing may move. */
  TowerFront front = pending_at (sweep, sweep->current)->fronts[exit];
  TowerLeap leap = tower_leap_off (sweep->reader->rules, &sweep->grid, platform, exit);

  if (front.len > sweep->limits->labels)
    {
      tower_front_thin (&front, sweep->limits->labels);
      sweep->thinned = true;
    }
  for (size_t i = 0; i < front.len && !sweep->past_break; i++)
    front.data[i].trail
        = tower_trail_add (&sweep->trail, front.data[i].trail, sweep->current, exit);
  if (sweep->request->want_dead_ends)
    *plumb_push (&sweep->used_exits)
        = (TowerUsedExit){ sweep->current, exit, front.data[front.len - 1].slack };
  leap_with (sweep, &front, &leap);
}

static void
record_node (Sweep *sweep, int64_t score)
{
  PlumbNode *node = sweep->graph != NULL ? plumb_graph_extend (sweep->graph, sweep->current) : NULL;

  for (PlumbIndex index = sweep->current + 1; index < sweep->stretch.horizon; index++)
    if (pending_at (sweep, index)->met_by_current)
      {
        pending_at (sweep, index)->met_by_current = false;
        sweep->work += EDGE_WORK;
        if (node != NULL)
          *plumb_push (&sweep->graph->targets) = index;
      }
  if (node != NULL)
    *node = (PlumbNode){ score, (uint32_t) sweep->graph->targets.len,
                         PLUMB_MARK_REACHED | (sweep->past_break ? PLUMB_MARK_PAST_BREAK : 0) };
}

static void
consider_ending (Ending *ending, PlumbIndex index, TowerLabel label)
{
  if (ending->index == PLUMB_NO_INDEX || label.coins > ending->label.coins)
    *ending = (Ending){ index, label };
}

static void
visit (Sweep *sweep)
{
  Stretch *stretch = &sweep->stretch;
  TowerPlatform platform = tower_platform (plumb_reader_at (sweep->reader, sweep->current));
  TowerLabel arrival = pending_at (sweep, sweep->current)->arrival;
  bool is_finish = tower_is_finish (sweep->reader, sweep->request, platform.top);

  if (stretch->deepest == PLUMB_NO_INDEX || platform.top > stretch->deepest_top)
    {
      stretch->deepest = sweep->current;
      stretch->deepest_top = platform.top;
      stretch->deepest_exits = pending_at (sweep, sweep->current)->walkable_exits;
    }
  if (is_finish)
    stretch->finish_top = plumb_min (stretch->finish_top, platform.top);
  if (!sweep->past_break)
    consider_ending (&sweep->richest, sweep->current, arrival);
  if (!sweep->past_break && is_finish)
    consider_ending (&sweep->finish, sweep->current, arrival);

  for (int exit = 0; exit < TOWER_N_EXITS; exit++)
    {
      if (!is_finish && pending_at (sweep, sweep->current)->fronts[exit].len > 0)
        leave_by (sweep, &platform, exit);
      sweep->n_waiting -= pending_at (sweep, sweep->current)->fronts[exit].len;
      pending_at (sweep, sweep->current)->fronts[exit].len = 0;
    }
  record_node (sweep, arrival.coins);

  Pending *passed = pending_at (sweep, sweep->current);

  passed->reached = passed->met_by_current = false;
  passed->walkable_exits = 0;
}

static void
sweep_trail (Sweep *sweep)
{
  tower_trail_keep (&sweep->trail, &sweep->richest.label.trail);
  tower_trail_keep (&sweep->trail, &sweep->finish.label.trail);
  for (PlumbIndex index = sweep->current; index < sweep->stretch.horizon; index++)
    {
      Pending *pending = pending_at (sweep, index);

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
begin_stretch (Sweep *sweep, const PlumbState *start, PlumbIndex standing_on)
{
  const TowerRules *rules = sweep->reader->rules;
  const int64_t *fields = start->fields;
  TowerLeap leap = tower_leap_onward (rules, start);
  int64_t slack = plumb_min (fields[TOWER_Y] - rules->player_height - fields[TOWER_CEILING],
                             tower_full_slack (rules));
  TowerLabel label = { .coins = fields[TOWER_COINS], .slack = slack, .trail = TOWER_NO_TRAIL };
  TowerFront front = { &label, 1, 1 };

  sweep->grid = tower_grid (rules, leap.x);
  sweep->current
      = standing_on != PLUMB_NO_INDEX ? standing_on : tower_first_below (sweep->reader, leap.y);
  sweep->stretch = (Stretch){ .first = sweep->current,
                              .horizon = sweep->current,
                              .deepest = PLUMB_NO_INDEX,
                              .finish_top = INT64_MAX };

  if (start->outcome == PLUMB_DEAD)
    return;
  if (standing_on == PLUMB_NO_INDEX)
    {
      leap_with (sweep, &front, &leap);
      for (PlumbIndex index = sweep->current; index < sweep->stretch.horizon; index++)
        pending_at (sweep, index)->met_by_current = false;
      return;
    }

  TowerLanding landing = {
    .index = standing_on,
    .platform = tower_platform (plumb_reader_at (sweep->reader, standing_on)),
    .foothold = tower_foothold_at (&sweep->grid, leap.x),
    .toll = { 0, 0, slack },
  };

  /* The start holds these coins already. A start that the walls keep off has no way on. */
  landing.platform.coins = 0;
  if (leap.x < landing.platform.left || leap.x > landing.platform.right)
    landing.platform = (TowerPlatform){ .left = rules->walls.min, .right = rules->walls.max };
  land (sweep, &front, &landing);
}

static void
solve_stretch (Sweep *sweep, const PlumbState *start, PlumbIndex standing_on)
{
  Stretch *stretch = &sweep->stretch;

  begin_stretch (sweep, start, standing_on);
  for (; sweep->current < stretch->horizon && !sweep->cancelled; sweep->current++)
    {
      if (tower_trail_needs_sweep (&sweep->trail))
        sweep_trail (sweep);
      if (pending_at (sweep, sweep->current)->reached)
        visit (sweep);

      sweep->allowance += WORK_PER_PLATFORM;
      if (sweep->work > sweep->allowance || sweep->n_waiting > MAX_WAITING_LABELS)
        sweep->limits = &thrifty_limits;
      if (sweep->current % 16 == 0)
        sweep->cancelled = !plumb_job_proceed (sweep->job, sweep->current);
    }

  if (sweep->graph == NULL || stretch->deepest == PLUMB_NO_INDEX)
    return;
  sweep->graph->partial |= stretch->truncated;
  if (sweep->request->want_dead_ends && !sweep->graph->partial)
    tower_mark_dead_ends (&sweep->fall, &sweep->used_exits,
                          (PlumbIndex) plumb_max (stretch->first, sweep->graph->first),
                          plumb_min (stretch->finish_top, stretch->deepest_top), sweep->job,
                          sweep->graph);
}

/* Starts afresh below each break, for as long as the breaks are certain. */
static void
find_breaks (Sweep *sweep, PlumbProblems *breaks)
{
  const Stretch *stretch = &sweep->stretch;

  sweep->past_break = true;
  while (stretch->finish_top == INT64_MAX && stretch->deepest != PLUMB_NO_INDEX
         && !stretch->truncated && !sweep->cancelled)
    {
      PlumbIndex below = tower_first_below (sweep->reader, stretch->deepest_top);
      PlumbState start;
      PlumbProblem off_platform;

      *plumb_push (breaks)
          = tower_explain_break (&sweep->fall, stretch->deepest, stretch->deepest_exits, below);
      plumb_start (sweep->reader, below, &start, &off_platform);
      solve_stretch (sweep, &start, below);
    }
}

static bool
write_route (Sweep *sweep, const Ending *ending, PlumbIndexVector *route, PlumbInputs *inputs)
{
  TowerHops hops = tower_trail_unwind (&sweep->trail, ending->label.trail);
  bool fits = tower_route_inputs (sweep->reader, &sweep->request->start, &hops, ending->index,
                                  sweep->job, inputs);

  if (route != NULL)
    {
      plumb_reserve (route, hops.len + 1);
      for (size_t i = 0; i < hops.len; i++)
        *plumb_push (route) = hops.data[i].platform;
      *plumb_push (route) = ending->index;
    }
  if (!fits)
    plumb_inputs_clear (inputs);
  free (hops.data);
  return fits;
}

static void
clear_sweep (Sweep *sweep)
{
  for (PlumbIndex i = 0; i < sweep->ring_size; i++)
    for (int exit = 0; exit < TOWER_N_EXITS; exit++)
      free (sweep->ring[i].fronts[exit].data);
  free (sweep->ring);
  free (sweep->scratch.data);
  free (sweep->used_exits.data);
  tower_trail_clear (&sweep->trail);
  tower_fall_clear (&sweep->fall);
}

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  const Ending none = { PLUMB_NO_INDEX,
                        { .coins = request->start.fields[TOWER_COINS], .trail = TOWER_NO_TRAIL } };
  Sweep sweep = {
    .reader = reader,
    .request = request,
    .job = job,
    .graph = request->want_graph ? &solution->graph : NULL,
    .ring = plumb_alloc (16, sizeof (Pending)),
    .ring_size = 16,
    .richest = none,
    .finish = none,
    .limits = &generous_limits,
    .allowance = plumb_job_budget (job, DEFAULT_BUDGET),
  };

  sweep.fall = (TowerFall){ .reader = reader, .grid = &sweep.grid };
  solve_stretch (&sweep, &request->start, tower_footing (reader, &request->start));

  bool complete = sweep.finish.index != PLUMB_NO_INDEX;
  const Ending *ending
      = complete && request->goal == PLUMB_GOAL_FINISH ? &sweep.finish : &sweep.richest;

  solution->verdict = complete                  ? PLUMB_COMPLETE
                      : sweep.stretch.truncated ? PLUMB_UNKNOWN
                                                : PLUMB_BROKEN;
  solution->optimal = !sweep.stretch.truncated && !sweep.thinned;
  solution->coins = ending->label.coins;
  find_breaks (&sweep, &solution->breaks);

  if (ending->index != PLUMB_NO_INDEX && !sweep.cancelled)
    solution->optimal &= write_route (&sweep, ending, &solution->route, &witness->route);
  witness->has_finish = complete && ending->index != sweep.finish.index && !sweep.cancelled;
  if (witness->has_finish)
    write_route (&sweep, &sweep.finish, NULL, &witness->finish);
  clear_sweep (&sweep);
}

const PlumbModel tower_exact_model = { .name = "exact",
                                       .label = N_ ("Exact"),
                                       .playable = true,
                                       .has_graph = true,
                                       .solve = solve };
