#include "plumbline-private.h"

#include "plumb-problem-words.h"

#include <stdlib.h>

SAME_VALUE (PLUMBLINE_BROKEN, PLUMB_BROKEN);
SAME_VALUE (PLUMBLINE_UNKNOWN, PLUMB_UNKNOWN);

struct PlumblineProof
{
  PlumblineVerdict verdict;
  bool optimal;
  int64_t coins;
  PLUMB_VECTOR (uint8_t) inputs;
  PlumbIds route;
  PlumbStringVector breaks;
};

enum
{
  OPTION_GOAL,
  OPTION_WORK,
  N_OPTIONS
};

static const PlumbParam common_options[] = {
  [OPTION_GOAL] = { .name = "goal", .choices = plumb_goals },
  [OPTION_WORK] = { .name = "work", .valid = { 1, INT64_C (2000000000) } },
};

typedef struct
{
  const PlumbTable *table;
  int64_t common[N_OPTIONS];
  int64_t own[PLUMB_MAX_PARAMS];
  uint64_t own_given;
} Options;

static bool
read_options (PlumbJsonObject *object, void *data, PlumbFailure **error)
{
  Options *options = data;

  plumb_table_fill (options->table, options->own);
  return plumb_json_get_table (object, &(PlumbTable) PLUMB_TABLE (common_options), options->common,
                               NULL, error)
         && plumb_json_get_table (object, options->table, options->own, &options->own_given, error);
}

static PlumblineProof *
summarise (PlumbLevel *level, const PlumbSolution *solution)
{
  PlumblineProof *proof = plumb_alloc (1, sizeof *proof);
  PlumbReader *reader = plumb_reader_new (level);
  PlumbInputCursor cursor = { 0 };
  PlumbInput keys;

  proof->verdict = (PlumblineVerdict) solution->verdict;
  proof->optimal = solution->optimal;
  proof->coins = solution->coins;
  while ((int64_t) proof->inputs.len < solution->run->end.frame
         && plumb_inputs_next (&solution->run->inputs, &cursor, &keys))
    *plumb_push (&proof->inputs) = (uint8_t) keys;
  for (size_t i = 0; i < solution->route.len; i++)
    *plumb_push (&proof->route) = plumb_reader_at (reader, solution->route.data[i])->id;
  for (size_t i = 0; i < solution->breaks.len; i++)
    *plumb_push (&proof->breaks)
        = plumb_words_problem (reader, &solution->breaks.data[i], PLUMB_WORDS_ENGLISH);
  plumb_reader_free (reader);
  return proof;
}

PlumblineProof *
plumbline_solve (const PlumblineRun *run, const char *options, char **error)
{
  const PlumbReader *reader = run->level->reader;
  Options read = { .table = &reader->game->solver_options };

  if (run->state.outcome != PLUMB_PLAYING)
    return library_fail (error, plumb_strdup ("the run has ended, so there is nothing to solve"));
  if (!library_read_object ("options", options, read_options, &read, error))
    return NULL;

  PlumbRequest request = {
    .start = run->state,
    .goal = (PlumbGoal) read.common[OPTION_GOAL],
    .options = read.own_given != 0 ? read.own : NULL,
  };

  request.start.frame = 0;

  PlumbSolution *solution = plumb_solve (reader->level, reader->game->models[0], &request,
                                         &(PlumbJob){ .budget = read.common[OPTION_WORK] });
  PlumblineProof *proof = summarise (reader->level, solution);

  plumb_solution_free (solution);
  return proof;
}

void
plumbline_proof_free (PlumblineProof *proof)
{
  if (proof == NULL)
    return;

  free (proof->inputs.data);
  free (proof->route.data);
  plumb_strings_clear (&proof->breaks);
  free (proof);
}

PlumblineVerdict
plumbline_proof_get_verdict (const PlumblineProof *proof)
{
  return proof->verdict;
}

bool
plumbline_proof_is_optimal (const PlumblineProof *proof)
{
  return proof->optimal;
}

int64_t
plumbline_proof_get_coins (const PlumblineProof *proof)
{
  return proof->coins;
}

const uint8_t *
plumbline_proof_get_inputs (const PlumblineProof *proof, size_t *count)
{
  *count = proof->inputs.len;
  return proof->inputs.data;
}

const int64_t *
plumbline_proof_get_route (const PlumblineProof *proof, size_t *count)
{
  *count = proof->route.len;
  return proof->route.data;
}

const char *
plumbline_proof_get_break (const PlumblineProof *proof, size_t index)
{
  return index < proof->breaks.len ? proof->breaks.data[index] : NULL;
}
