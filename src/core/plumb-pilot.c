#include "plumb-pilot.h"

#include "plumb-ahead.h"
#include "plumb-game.h"

#include <stdlib.h>

#define FRAMES_BETWEEN_CHECKS 4096

typedef struct
{
  /* NULL if cancelled. */
  PlumbRun *route;
  PlumbInputCursor cursor;
  const PlumbJob *job;
} BestMemory;

static void *
best_begin (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  BestMemory *best = plumb_alloc (1, sizeof *best);

  best->job = job;
  if (plumb_level_is_endless (reader->level))
    {
      best->route = plumb_plan_leg (reader->level, state, job);
      return best;
    }

  PlumbSolution *solution = plumb_solve (reader->level, reader->game->models[0],
                                         &(PlumbRequest){ .start = *state }, job);

  best->route = solution != NULL ? plumb_run_ref (solution->run) : NULL;
  plumb_solution_free (solution);
  return best;
}

static bool
next_input (BestMemory *best, PlumbInput *input)
{
  return best->route != NULL && plumb_inputs_next (&best->route->inputs, &best->cursor, input);
}

static bool
best_act (void *memory, PlumbReader *reader, const PlumbState *state, PlumbInput *input)
{
  BestMemory *best = memory;

  if (next_input (best, input))
    return true;
  if (!plumb_level_is_endless (reader->level))
    return false;

  plumb_run_unref (best->route);
  best->route = plumb_plan_leg (reader->level, state, best->job);
  best->cursor = (PlumbInputCursor){ 0 };
  return next_input (best, input);
}

static void
best_end (void *memory)
{
  plumb_run_unref (((BestMemory *) memory)->route);
  free (memory);
}

const PlumbPilot plumb_best_pilot
    = { "best", N_ ("Best route"), best_begin, best_act, best_end, NULL, NULL, NULL };

const PlumbPilot *
plumb_pilot_find (const PlumbGame *game, const char *name)
{
  for (size_t i = 0; i < game->n_pilots; i++)
    if (plumb_name_equal (game->pilots[i]->name, name))
      return game->pilots[i];
  return NULL;
}

PlumbState
plumb_pilot_play (const PlumbPilot *pilot,
                  PlumbReader *reader,
                  const PlumbState *start,
                  uint64_t seed,
                  int64_t max_frames,
                  const PlumbJob *job,
                  PlumbInputs *inputs)
{
  PlumbState state = *start;
  void *memory = pilot->begin (reader, &state, seed, job);
  PlumbInput input;

  while (state.outcome == PLUMB_PLAYING && state.frame < max_frames
         && pilot->act (memory, reader, &state, &input))
    {
      plumb_step (reader, &state, input);
      if (inputs != NULL)
        plumb_inputs_append (inputs, input, 1);
      if (state.frame % FRAMES_BETWEEN_CHECKS == 0 && plumb_job_cancelled (job))
        break;
    }
  pilot->end (memory);
  return state;
}
