#include "plumb-solve.h"

#include "plumb-ahead.h"
#include "plumb-ends.h"
#include "plumb-game.h"

#include <stdlib.h>

const PlumbChoice plumb_verdicts[] = {
  [PLUMB_COMPLETE] = { "complete", N_ ("Complete") },
  [PLUMB_BROKEN] = { "broken", N_ ("Broken") },
  [PLUMB_UNKNOWN] = { "unknown", N_ ("Unknown") },
  { NULL, NULL },
};

const PlumbChoice plumb_goals[] = {
  [PLUMB_GOAL_FINISH] = { "finish", N_ ("Finish") },
  [PLUMB_GOAL_ANYWHERE] = { "anywhere", N_ ("Anywhere") },
  { NULL, NULL },
};

bool
plumb_request_is_met (const PlumbRequest *request, const PlumbGame *game, const PlumbState *state)
{
  if (state->outcome != PLUMB_PLAYING)
    return state->outcome == PLUMB_WON;
  return (request->bounded && plumb_state_position (game, state) >= request->until)
         || (request->has_target && game->reaches (state, request->target));
}

static int64_t
place_value (const PlumbParam *field, int64_t millionths)
{
  return field->floating ? plumb_double_to_bits ((double) millionths / PLUMB_MOTION_PX (1))
                         : millionths;
}

bool
plumb_start_at (PlumbReader *reader, PlumbPlace place, PlumbState *state, PlumbProblem *problem)
{
  const PlumbParam *fields = reader->game->fields.params;

  *state = (PlumbState){ 0 };
  state->fields[PLUMB_FIELD_X] = place_value (&fields[PLUMB_FIELD_X], place.x);
  state->fields[PLUMB_FIELD_Y] = place_value (&fields[PLUMB_FIELD_Y], place.y);
  return reader->game->resume (reader, 1U << PLUMB_FIELD_X | 1U << PLUMB_FIELD_Y, state, problem);
}

static bool
finishes (const PlumbRun *run, const PlumbRequest *request)
{
  return run != NULL
         && plumb_request_is_met (request, plumb_level_get_game (run->level), &run->end);
}

/* Plays the solver's inputs, and withdraws whatever they do not bear out. */
static void
confirm (PlumbLevel *level,
         const PlumbRequest *request,
         const PlumbJob *job,
         PlumbSolution *solution,
         PlumbWitness *witness)
{
  const PlumbRun *earlier = solution->resumed_at > 0 ? request->earlier->run : NULL;

  solution->run = plumb_run_new_after (earlier, witness->same_until, level, &request->start,
                                       &witness->route, job);
  if (solution->run == NULL)
    return;

  PlumbRun *finish = witness->has_finish
                         ? plumb_run_new (level, &request->start, &witness->finish, job)
                         : plumb_run_ref (solution->run);
  int64_t coins = solution->run->end.fields[plumb_level_get_game (level)->coins_field];

  if (solution->verdict == PLUMB_COMPLETE && !finishes (finish, request))
    {
      solution->verdict = PLUMB_UNKNOWN;
      solution->optimal = false;
    }
  if (coins != solution->coins)
    {
      solution->coins = coins;
      solution->optimal = false;
    }
  plumb_run_unref (finish);
}

/* Keeps only what was found, and nothing that was ruled out. */
static void
withdraw_denials (PlumbSolution *solution)
{
  if (solution->verdict == PLUMB_BROKEN)
    solution->verdict = PLUMB_UNKNOWN;
  solution->optimal = false;
  solution->breaks.len = 0;
  solution->graph.partial = true;
  for (size_t i = 0; i < solution->graph.nodes.len; i++)
    solution->graph.nodes.data[i].marks
        &= ~(uint32_t) (PLUMB_MARK_OUT_OF_REACH | PLUMB_MARK_DEAD_END);
}

PlumbSolution *
plumb_solve (PlumbLevel *level,
             const PlumbModel *model,
             const PlumbRequest *request,
             const PlumbJob *job)
{
  const PlumbStretch *stretch = plumb_level_get_stretch (level);
  PlumbRequest bounded;

  if (plumb_level_is_endless (level))
    return plumb_solve_window (level, model, request, job);
  if (stretch != NULL && stretch->bounded && !request->bounded)
    {
      bounded = *request;
      bounded.bounded = true;
      bounded.until = stretch->until;
      request = &bounded;
    }

  PlumbSolution *solution = plumb_alloc (1, sizeof *solution);
  PlumbReader *reader = plumb_reader_new (level);
  PlumbWitness witness = { 0 };
  PlumbRange goals;

  /* To get past the last goal is not to finish. */
  if (request->bounded && plumb_reader_find_goals (reader, &goals) && request->until >= goals.max)
    {
      bounded = *request;
      bounded.bounded = false;
      request = &bounded;
    }

  solution->model = model;
  model->solve (reader, request, job, solution, &witness);
  plumb_reader_free (reader);

  if (stretch != NULL && stretch->is_open_above && model->playable)
    withdraw_denials (solution);
  if (model->playable)
    confirm (level, request, job, solution, &witness);
  plumb_inputs_clear (&witness.route);
  plumb_inputs_clear (&witness.finish);

  if (!plumb_job_cancelled (job))
    return solution;
  plumb_solution_free (solution);
  return NULL;
}

void
plumb_solution_free (PlumbSolution *solution)
{
  if (solution == NULL)
    return;

  plumb_run_unref (solution->run);
  free (solution->route.data);
  free (solution->breaks.data);
  free (solution->problems.data);
  free (solution->tight.data);
  if (solution->detail != NULL)
    solution->free_detail (solution->detail);
  free (solution->graph.nodes.data);
  free (solution->graph.targets.data);
  free (solution->graph.timed.data);
  free (solution);
}

PlumbNode
plumb_solution_node (const PlumbSolution *solution, PlumbIndex index)
{
  const PlumbGraph *graph = &solution->graph;

  if (index < graph->first || index - graph->first >= graph->nodes.len)
    return (PlumbNode){ 0 };
  return graph->nodes.data[index - graph->first];
}

bool
plumb_solution_rules_out (const PlumbSolution *solution, PlumbIndex index)
{
  uint32_t marks = plumb_solution_node (solution, index).marks;

  return solution->graph.partial ? (marks & PLUMB_MARK_OUT_OF_REACH) != 0
                                 : (marks & PLUMB_MARK_REACHED) == 0;
}

void
plumb_solution_list_edges (const PlumbSolution *solution,
                           PlumbReader *reader,
                           PlumbIndex from,
                           PlumbIndex end,
                           PlumbIndexVector *targets)
{
  PlumbNode node = plumb_solution_node (solution, from);

  targets->len = 0;
  if (!(node.marks & PLUMB_MARK_REACHED))
    return;

  if (solution->model->list_edges != NULL)
    {
      solution->model->list_edges (reader, from, end, targets);
      return;
    }

  const PlumbIndex *stored = solution->graph.targets.data;

  for (uint32_t i = plumb_solution_node (solution, from - 1).edges_end;
       i < node.edges_end && stored[i] < end; i++)
    *plumb_push (targets) = stored[i];
}

bool
plumb_solution_edge_is_timed (const PlumbSolution *solution, PlumbIndex from, PlumbIndex to)
{
  const PlumbGraph *graph = &solution->graph;

  for (uint32_t i = plumb_solution_node (solution, from - 1).edges_end;
       i < graph->timed.len && i < plumb_solution_node (solution, from).edges_end; i++)
    if (graph->targets.data[i] == to)
      return graph->timed.data[i];
  return false;
}

PlumbNode *
plumb_graph_extend (PlumbGraph *graph, PlumbIndex index)
{
  if (graph->nodes.len == 0)
    graph->first = index;
  while (graph->nodes.len <= index - graph->first)
    *plumb_push (&graph->nodes) = (PlumbNode){ .edges_end = (uint32_t) graph->targets.len };
  return &graph->nodes.data[index - graph->first];
}
