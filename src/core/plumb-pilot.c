#include "plumb-pilot.h"

#include "plumb-game.h"

#include <stdlib.h>

#define FRAMES_BETWEEN_CHECKS 4096

typedef struct
{
  PlumbSolution *solution;
  PlumbInputCursor cursor;
} BestMemory;

static void *
best_begin (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job)
{
  BestMemory *best = plumb_alloc (1, sizeof *best);

  best->solution = plumb_solve (reader->level, reader->game->models[0],
                                &(PlumbRequest){ .start = *state }, job);
  return best;
}

static bool
best_act (void *memory, PlumbReader *reader, const PlumbState *state, PlumbInput *input)
{
  BestMemory *best = memory;

  return best->solution != NULL
         && plumb_inputs_next (&best->solution->run->inputs, &best->cursor, input);
}

static void
best_end (void *memory)
{
  plumb_solution_free (((BestMemory *) memory)->solution);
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
