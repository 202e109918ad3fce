/* The nominal model: a platform is reached if its centre is within reach of one that is at
 * most `max_fall` higher. The best source is found by scanning back, which mostly ends within
 * a step or two. Where it does not, the solve starts again with segment trees. */
#include "plumb-ends.h"
#include "tower-stab.h"
#include "tower/tower-arc.h"
#include "tower/tower-problems.h"

#include <stdlib.h>
#include <string.h>

/* The scanning allowed is the budget, plus this much for each platform. */
#define DEFAULT_BUDGET 1000000
#define WORK_PER_PLATFORM 24
/* The trees cannot hold a reach that grows with the drop, so that may scan for longer. */
#define DROP_REACH_FACTOR 32

#define NO_SOURCE SIZE_MAX

typedef struct
{
  const TowerRules *rules;
  TowerArc arc;
  int64_t fixed;
  bool from_drop;
} Reach;

/* A platform that has been reached. */
typedef struct
{
  PlumbRange span;
  int64_t top;
  int64_t score;
  PlumbIndex index;
  /* How many sources back the nearest richer one is; 0 if there is none. */
  uint32_t to_richer;
} Source;

typedef struct
{
  PlumbIndex index;
  int64_t score;
} Ending;

typedef struct
{
  PlumbReader *reader;
  const PlumbRequest *request;
  const PlumbJob *job;
  PlumbSolution *solution;
  Reach reach;

  /* Those before `oldest` are too high to fall from; those from `n_above` on are in the row
   * being solved, so not yet above anything. */
  PLUMB_VECTOR (Source) sources;
  size_t oldest;
  size_t n_above;

  TowerStab *stab;
  PlumbIndex next_target;
  /* With the trees: one past the last platform that has an edge to it. */
  PlumbIndex horizon;

  PlumbIndex first;
  PlumbIndexVector parents;
  Ending richest;
  Ending finish;
  bool past_break;
  PlumbIndex furthest;
  int64_t credit;
  bool stopped;
} Solver;

static Reach
make_reach (const PlumbReader *reader)
{
  const int64_t *settings = plumb_level_get_recipe (reader->level)->settings;

  return (Reach){ reader->rules, tower_arc (reader->rules, 0),
                  plumb_to_motion (settings[TOWER_JUMP_REACH]),
                  settings[TOWER_REACH] == TOWER_REACH_DROP };
}

static inline int64_t
reach_at (const Reach *reach, int64_t drop)
{
  return reach->from_drop ? tower_arc_frames (&reach->arc, drop, 1) * reach->rules->move_speed
                          : reach->fixed;
}

static inline int64_t
centre_of (const TowerPlatform *platform)
{
  return (platform->left + platform->right) / 2;
}

static inline int64_t
distance_outside (PlumbRange span, int64_t x)
{
  return plumb_max (span.min - x, x - span.max);
}

static inline Ending
scan_sources (Solver *solver, const TowerPlatform *platform)
{
  const Source *sources = solver->sources.data;
  int64_t centre = centre_of (platform);
  Ending best = { PLUMB_NO_INDEX, -1 };

  for (size_t at = solver->n_above; at > solver->oldest; solver->credit--)
    {
      const Source *source = &sources[at - 1];

      if (source->score > best.score
          && distance_outside (source->span, centre)
                 <= reach_at (&solver->reach, platform->top - source->top))
        best = (Ending){ source->index, source->score };
      if (source->score > best.score)
        at--;
      else
        at = source->to_richer > 0 && source->to_richer < at ? at - source->to_richer : 0;
    }
  return best;
}

static void
plant_source (Solver *solver, const Source *source)
{
  PlumbRange span
      = { source->span.min - solver->reach.fixed, source->span.max + solver->reach.fixed };
  const PlumbObject *object;

  while ((object = plumb_reader_at (solver->reader, solver->next_target)) != NULL
         && plumb_to_motion (object->y) - source->top <= solver->reach.rules->max_fall)
    {
      TowerPlatform target = tower_platform (object);

      tower_stab_add_target (solver->stab, centre_of (&target), solver->next_target++);
    }
  solver->horizon
      = (PlumbIndex) plumb_max (solver->horizon, tower_stab_targets_end (solver->stab, span));
  tower_stab_add_source (solver->stab, span, source->index, source->score);
}

/* Moves down to a new row. False if no source is left that could reach it. */
static inline bool
descend_to (Solver *solver, int64_t top)
{
  Source *sources = solver->sources.data;

  for (; solver->n_above < solver->sources.len; solver->n_above++)
    if (solver->stab != NULL)
      plant_source (solver, &sources[solver->n_above]);
  while (solver->oldest < solver->n_above
         && top - sources[solver->oldest].top > solver->reach.rules->max_fall)
    solver->oldest++;
  if (solver->oldest == solver->n_above)
    return false;

  if (solver->oldest > 1024 && solver->oldest > solver->n_above / 2)
    {
      solver->sources.len = solver->n_above -= solver->oldest;
      memmove (sources, sources + solver->oldest, solver->n_above * sizeof *sources);
      solver->oldest = 0;
    }
  return true;
}

static inline void
add_source (Solver *solver,
            PlumbIndex index,
            const TowerPlatform *platform,
            PlumbIndex parent,
            int64_t score)
{
  size_t count = solver->sources.len;
  size_t back = 1;

  while (back <= count && solver->sources.data[count - back].score <= score)
    {
      uint32_t further = solver->sources.data[count - back].to_richer;

      back = further > 0 ? back + further : NO_SOURCE;
    }
  *plumb_push (&solver->sources) = (Source){ { platform->left, platform->right },
                                             platform->top,
                                             score,
                                             index,
                                             back <= count ? (uint32_t) back : 0 };

  if (solver->request->want_graph)
    *plumb_graph_extend (&solver->solution->graph, index)
        = (PlumbNode){ score, 0,
                       PLUMB_MARK_REACHED | (solver->past_break ? PLUMB_MARK_PAST_BREAK : 0) };
  if (solver->past_break)
    return;

  plumb_reserve (&solver->parents, index - solver->first + 1);
  solver->parents.data[index - solver->first] = parent;
  if (score > solver->richest.score)
    solver->richest = (Ending){ index, score };
}

/* Without named goals, only the last few sources can be at the finish. */
static bool
note_finish (Solver *solver)
{
  const TowerPhysics *physics = &solver->reach.rules->physics;
  const PlumbRequest *request = solver->request;
  bool finished = false;

  for (size_t at = solver->sources.len; at-- > 0;)
    {
      const Source *source = &solver->sources.data[at];

      if (physics->n_goals == 0 && !tower_is_finish (solver->reader, request, source->top))
        break;
      if (physics->n_goals > 0
          && !(request->bounded && plumb_to_geometry (source->top) >= request->until)
          && !tower_is_named_goal (physics, plumb_reader_at (solver->reader, source->index)->id))
        continue;
      finished = true;
      if (!solver->past_break && source->score >= solver->finish.score)
        solver->finish = (Ending){ source->index, source->score };
    }
  return finished;
}

static inline bool
may_go_on (Solver *solver, PlumbIndex index)
{
  solver->credit--;
  if (index > solver->furthest)
    {
      solver->furthest = index;
      solver->credit
          += (int64_t) WORK_PER_PLATFORM * (solver->reach.from_drop ? DROP_REACH_FACTOR : 1);
    }
  solver->stopped = (solver->stab == NULL && solver->credit < 0)
                    || (index % 4096 == 0 && !plumb_job_proceed (solver->job, index));
  return !solver->stopped;
}

/* Goes as far as edges lead from one platform, and says whether that is to the finish. */
static bool
solve_stretch (Solver *solver, PlumbIndex start, int64_t score)
{
  const PlumbRequest *request = solver->request;
  TowerPlatform platform = tower_platform (plumb_reader_at (solver->reader, start));
  const PlumbObject *object;
  int64_t row = platform.top;

  solver->sources.len = solver->oldest = solver->n_above = 0;
  add_source (solver, start, &platform, PLUMB_NO_INDEX, score);

  for (PlumbIndex index = tower_first_below (solver->reader, row);
       (object = plumb_reader_at (solver->reader, index)) != NULL && may_go_on (solver, index);
       index++)
    {
      platform = tower_platform (object);
      if (platform.top > row
          && ((request->bounded && plumb_to_geometry (row) >= request->until
               && note_finish (solver))
              || !descend_to (solver, platform.top)))
        break;
      row = platform.top;

      Ending best;

      if (solver->stab == NULL)
        best = scan_sources (solver, &platform);
      else if (index < solver->horizon)
        best.index
            = tower_stab_best_source (solver->stab, centre_of (&platform),
                                      solver->sources.data[solver->oldest].index, &best.score);
      else
        break;
      if (best.index != PLUMB_NO_INDEX)
        add_source (solver, index, &platform, best.index, best.score + platform.coins);
    }
  return note_finish (solver);
}

static PlumbProblem
explain_break (Solver *solver)
{
  size_t at = solver->sources.len - 1;

  while (at > 0 && solver->sources.data[at - 1].top == solver->sources.data[at].top)
    at--;

  const Source *from = &solver->sources.data[at];
  PlumbIndex to = tower_first_below (solver->reader, from->top);
  TowerPlatform below = tower_platform (plumb_reader_at (solver->reader, to));
  int64_t drop = below.top - from->top;

  if (drop > solver->reach.rules->max_fall)
    return (PlumbProblem){
      &tower_break_max_fall, from->index, to, { drop, solver->reach.rules->max_fall }
    };
  return (PlumbProblem){ &tower_break_nominal_reach,
                         from->index,
                         to,
                         { distance_outside (from->span, centre_of (&below)),
                           reach_at (&solver->reach, drop) } };
}

static void
solve_all (Solver *solver)
{
  PlumbSolution *solution = solver->solution;
  PlumbIndex start = solver->first;
  int64_t score = solver->request->start.fields[TOWER_COINS];
  PlumbRange goals;
  int64_t last_goal = plumb_reader_find_goals (solver->reader, &goals) ? goals.max : INT64_MAX;

  solver->richest = solver->finish = (Ending){ PLUMB_NO_INDEX, -1 };
  solver->past_break = solver->stopped = false;
  solution->breaks.len = solution->graph.nodes.len = 0;

  while (!solve_stretch (solver, start, score) && !solver->stopped)
    {
      int64_t deepest = solver->sources.data[solver->sources.len - 1].top;

      solver->past_break = true;
      if (plumb_to_geometry (deepest) >= last_goal || tower_is_bottom (solver->reader, deepest))
        {
          *plumb_push (&solution->breaks)
              = (PlumbProblem){ &tower_break_nominal_goal, start, start, { 0 } };
          return;
        }

      PlumbProblem found = explain_break (solver);

      *plumb_push (&solution->breaks) = found;
      start = found.to;
      score = plumb_reader_at (solver->reader, start)->props[TOWER_PROP_COINS];
    }
}

static TowerStab *
build_trees (PlumbReader *reader, PlumbIndex first, const PlumbJob *job)
{
  TowerCentres centres = { 0 };
  size_t n_sorted = 0;
  const PlumbObject *object;

  for (PlumbIndex index = first; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      TowerPlatform platform = tower_platform (object);

      if (index % 4096 == 0 && plumb_job_cancelled (job))
        {
          free (centres.data);
          return NULL;
        }
      tower_centres_add (&centres, &n_sorted, centre_of (&platform));
    }
  return tower_stab_new (centres);
}

/* The parents become the route in place: a platform is never earlier than its place in it. */
static void
write_route (Solver *solver, PlumbIndex end, PlumbIndexVector *route)
{
  PlumbIndex *entries = solver->parents.data;
  size_t count = end - solver->first + 1;
  size_t at = count;

  for (PlumbIndex index = end; index != PLUMB_NO_INDEX;)
    {
      PlumbIndex parent = entries[index - solver->first];

      entries[--at] = index;
      index = parent;
    }
  memmove (entries, entries + at, (count - at) * sizeof *entries);
  *route = solver->parents;
  route->len = count - at;
}

static void
solve (PlumbReader *reader,
       const PlumbRequest *request,
       const PlumbJob *job,
       PlumbSolution *solution,
       PlumbWitness *witness)
{
  PlumbIndex first = tower_footing (reader, &request->start);
  Solver solver = {
    .reader = reader,
    .request = request,
    .job = job,
    .solution = solution,
    .reach = make_reach (reader),
    .first = first,
    .next_target = first,
    .furthest = first,
    .credit = plumb_job_budget (job, DEFAULT_BUDGET),
  };

  /* The model knows platforms only, so it has nothing to say from mid-air. */
  solution->verdict = PLUMB_UNKNOWN;
  if (first == PLUMB_NO_INDEX)
    return;

  solve_all (&solver);
  if (solver.stopped && !solver.reach.from_drop
      && (solver.stab = build_trees (reader, first, job)) != NULL)
    solve_all (&solver);

  bool complete = solver.finish.index != PLUMB_NO_INDEX;
  Ending ending = complete && request->goal == PLUMB_GOAL_FINISH ? solver.finish : solver.richest;

  if (complete || solver.past_break)
    solution->verdict = complete ? PLUMB_COMPLETE : PLUMB_BROKEN;
  solution->optimal = !solver.stopped || solver.past_break;
  solution->coins = ending.score;
  solution->graph.partial = solver.stopped;
  write_route (&solver, ending.index, &solution->route);
  tower_stab_free (solver.stab);
  free (solver.sources.data);
}

static void
list_edges (PlumbReader *reader, PlumbIndex from, PlumbIndex end, PlumbIndexVector *targets)
{
  Reach reach = make_reach (reader);
  TowerPlatform source = tower_platform (plumb_reader_at (reader, from));
  const PlumbObject *object;

  for (PlumbIndex index = tower_first_below (reader, source.top);
       index < end && (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      TowerPlatform target = tower_platform (object);
      int64_t drop = target.top - source.top;

      if (drop > reach.rules->max_fall)
        break;
      if (distance_outside ((PlumbRange){ source.left, source.right }, centre_of (&target))
          <= reach_at (&reach, drop))
        *plumb_push (targets) = index;
    }
}

const PlumbModel tower_nominal_model = { .name = "nominal",
                                         .label = N_ ("Nominal"),
                                         .has_graph = true,
                                         .solve = solve,
                                         .list_edges = list_edges };
