#include "plumb-ahead.h"

#include "plumb-ends.h"
#include "plumb-game.h"
#include "plumb-stretch.h"

/* A jump or a spring may go back up. */
#define FLOORS_ABOVE 4

/* A richest route spends all its slack by the window's end, so a pilot stops well short of that. */
#define LEG_FLOORS 96
#define FLOORS_PAST_LEG 24

static int64_t
floor_of (PlumbReader *reader, const PlumbState *state)
{
  return plumb_reader_floor_at (reader, plumb_state_position (reader->game, state));
}

static void
shift_problems (PlumbProblems *problems, PlumbIndex offset)
{
  for (size_t i = 0; i < problems->len; i++)
    {
      PlumbProblem *problem = &problems->data[i];

      problem->from += problem->from != PLUMB_NO_INDEX ? offset : 0;
      problem->to += problem->to != PLUMB_NO_INDEX ? offset : 0;
    }
}

static void
shift_indices (PlumbSolution *solution, PlumbIndex offset)
{
  for (size_t i = 0; i < solution->route.len; i++)
    solution->route.data[i] += offset;
  for (size_t i = 0; i < solution->graph.targets.len; i++)
    solution->graph.targets.data[i] += offset;
  solution->graph.first += offset;
  shift_problems (&solution->breaks, offset);
  shift_problems (&solution->problems, offset);
  shift_problems (&solution->tight, offset);
}

/* On the floors as they stand at the start, with the whole level's indices. */
static PlumbSolution *
solve_as_it_stands (PlumbReader *reader,
                    const PlumbModel *model,
                    const PlumbRequest *request,
                    const PlumbJob *job)
{
  plumb_reader_follow (reader, &request->start);

  int64_t first = floor_of (reader, &request->start);
  int64_t last = plumb_max (plumb_reader_floor_at (reader, request->until), first);
  PlumbRange goals;

  /* Whoever gets as far as the last goal has to land on one, which may be above. */
  if (plumb_reader_find_goals (reader, &goals) && request->until >= goals.max)
    {
      last = plumb_max (plumb_reader_floor_at (reader, goals.max), first);
      first = plumb_min (plumb_reader_floor_at (reader, goals.max), first);
    }

  PlumbLevel *stretch = plumb_stretch_cut (reader, (PlumbRange){ first - FLOORS_ABOVE, last });
  PlumbSolution *solution = plumb_solve (stretch, model, request, job);

  if (solution != NULL)
    shift_indices (solution, plumb_level_get_stretch (stretch)->offset);
  plumb_level_unref (stretch);
  return solution;
}

/* Plays a route and appends its inputs. False if the grade changed before its end. */
static bool
follow (PlumbReader *reader, const PlumbInputs *route, PlumbState *state, PlumbInputs *inputs)
{
  int64_t grade = plumb_state_get_grades (reader->game, state).latest;
  PlumbPlayhead playhead = { .state = *state };
  bool holds = true;

  while (holds && plumb_playhead_advance (&playhead, reader, route))
    {
      plumb_inputs_append (inputs, playhead.input, 1);
      holds = plumb_state_get_grades (reader->game, &playhead.state).latest == grade;
    }
  *state = playhead.state;
  state->frame = 0;
  return holds;
}

/* Replaces the end of a route, from where another begins. */
static void
splice (PlumbIndexVector *route, const PlumbIndexVector *onward)
{
  while (onward->len > 0 && route->len > 0 && route->data[route->len - 1] >= onward->data[0])
    route->len--;
  for (size_t i = 0; i < onward->len; i++)
    *plumb_push (route) = onward->data[i];
}

static bool
breaks_among_graded (PlumbReader *reader, const PlumbState *start, const PlumbSolution *solution)
{
  int64_t graded
      = plumb_max (plumb_state_get_grades (reader->game, start).from, floor_of (reader, start));

  if (solution->verdict != PLUMB_BROKEN || solution->breaks.len == 0)
    return solution->verdict == PLUMB_BROKEN;

  const PlumbObject *below = plumb_reader_at (reader, solution->breaks.data[0].to);

  return plumb_reader_floor_at (reader, plumb_object_position (below, reader->game->axis))
         < graded + PLUMB_SECTION_FLOORS / 2;
}

/* Solves again wherever the route's own play changes the floors below it. */
static PlumbInputs
keep_up (PlumbReader *reader, PlumbRequest request, const PlumbJob *job, PlumbSolution *solution)
{
  PlumbInputs inputs = { 0 };
  bool done = follow (reader, &solution->run->inputs, &request.start, &inputs);

  request.want_graph = request.want_dead_ends = false;
  while (!done && !plumb_request_is_met (&request, reader->game, &request.start))
    {
      PlumbSolution *onward = solve_as_it_stands (reader, solution->model, &request, job);

      if (onward == NULL)
        break;
      splice (&solution->route, &onward->route);
      done = follow (reader, &onward->run->inputs, &request.start, &inputs);
      plumb_solution_free (onward);
    }
  return inputs;
}

static void
play_on_whole (PlumbReader *reader,
               const PlumbRequest *request,
               const PlumbJob *job,
               PlumbSolution *solution)
{
  PlumbInputs inputs = reader->adapts ? keep_up (reader, *request, job, solution)
                                      : plumb_inputs_copy (&solution->run->inputs);

  plumb_run_unref (solution->run);
  solution->run = plumb_run_new (reader->level, &request->start, &inputs, job);
  if (solution->run == NULL || !reader->adapts)
    return;

  solution->optimal = false;
  solution->coins = solution->run->end.fields[reader->game->coins_field];
  if (plumb_request_is_met (request, reader->game, &solution->run->end))
    {
      solution->verdict = PLUMB_COMPLETE;
      solution->breaks.len = 0;
    }
  else if (!breaks_among_graded (reader, &request->start, solution))
    solution->verdict = PLUMB_UNKNOWN;
}

PlumbSolution *
plumb_solve_window (PlumbLevel *level,
                    const PlumbModel *model,
                    const PlumbRequest *request,
                    const PlumbJob *job)
{
  PlumbReader *reader = plumb_reader_new (level);
  PlumbRequest bounded = *request;

  bounded.bounded = true;
  bounded.earlier = NULL;
  if (!request->bounded)
    {
      int64_t n_floors = plumb_max (plumb_recipe_count (plumb_level_get_recipe (level)),
                                    floor_of (reader, &request->start) + PLUMB_HORIZON_FLOORS);

      bounded.until = plumb_reader_floor_position (reader, n_floors - 1);
    }

  PlumbSolution *solution = solve_as_it_stands (reader, model, &bounded, job);

  if (solution != NULL && model->playable)
    play_on_whole (reader, &bounded, job, solution);
  plumb_reader_free (reader);
  if (!plumb_job_cancelled (job))
    return solution;
  plumb_solution_free (solution);
  return NULL;
}

PlumbSolution *
plumb_solve_ahead (PlumbLevel *level,
                   const PlumbState *state,
                   int64_t n_floors,
                   const PlumbJob *job)
{
  PlumbReader *reader = plumb_reader_new (level);
  int64_t last = floor_of (reader, state) + n_floors;
  PlumbRequest request
      = { .start = *state, .bounded = true, .until = plumb_reader_floor_position (reader, last) };

  /* The finish may lie below the last floor. */
  if (plumb_reader_floor_at (reader, request.until) < last)
    request.until = INT64_MAX - 1;
  request.start.frame = 0;

  PlumbSolution *solution = plumb_solve_window (level, reader->game->models[0], &request, job);

  plumb_reader_free (reader);
  return solution;
}

static PlumbRun *
cut_leg (const PlumbRun *run, const PlumbJob *job)
{
  PlumbReader *reader = plumb_reader_new (run->level);
  int64_t end = plumb_reader_floor_position (reader, floor_of (reader, &run->start) + LEG_FLOORS);
  PlumbPlayhead playhead
      = plumb_run_seek (run, reader, plumb_run_frames_within (run, (PlumbRange){ end, end }).min);

  while ((plumb_state_position (reader->game, &playhead.state) < end
          || !(playhead.events & PLUMB_EVENT_LANDING))
         && plumb_run_advance (run, reader, &playhead))
    continue;
  plumb_reader_free (reader);
  return plumb_run_new_continued (run, playhead.state.frame, NULL, job);
}

PlumbRun *
plumb_plan_leg (PlumbLevel *level, const PlumbState *state, const PlumbJob *job)
{
  const PlumbGame *game = plumb_level_get_game (level);
  PlumbRequest whole_way = { .start = *state };

  whole_way.start.frame = 0;

  PlumbSolution *solution
      = game->descent != NULL ? plumb_solve_ahead (level, state, LEG_FLOORS + FLOORS_PAST_LEG, job)
                              : plumb_solve (level, game->models[0], &whole_way, job);

  if (solution == NULL)
    return NULL;

  PlumbRun *leg = game->descent != NULL && solution->run->end.outcome != PLUMB_WON
                      ? cut_leg (solution->run, job)
                      : plumb_run_ref (solution->run);

  plumb_solution_free (solution);
  return leg;
}
