#include "plumb-replay.h"

#include "plumb-game.h"
#include "plumb-random.h"
#include "plumb-stretch.h"

#include <stdlib.h>
#include <string.h>

#define N_ABREAST 4

static const PlumbParam expect_params[] = {
  [PLUMB_EXPECT_OUTCOME] = { .name = "outcome", .choices = plumb_outcomes },
  [PLUMB_EXPECT_FRAMES] = { .name = "frames", .valid = { 0, PLUMB_MAX_FRAMES } },
  [PLUMB_EXPECT_COINS] = { .name = "coins", .valid = { 0, INT64_C (1) << 53 } },
};

const PlumbTable plumb_expect_table = PLUMB_TABLE (expect_params);

static inline uint64_t
hash_value (uint64_t hash, int64_t value)
{
  return plumb_mix (hash + PLUMB_GOLDEN_GAMMA + (uint64_t) value);
}

PlumbHashes
plumb_hashes_begin (const PlumbLevel *level)
{
  PlumbHashes hashes = { 0 };
  uint32_t used = plumb_level_get_fields (level);

  for (size_t field = 0; field < plumb_level_get_game (level)->fields.count; field++)
    if (used & (UINT32_C (1) << field))
      hashes.fields[hashes.n_fields++] = field;
  return hashes;
}

uint32_t
plumb_hash_state (const PlumbHashes *hashes, const PlumbState *state)
{
  uint64_t hash = 0;

  for (size_t i = 0; i < hashes->n_fields; i++)
    hash = hash_value (hash, state->fields[hashes->fields[i]]);
  return (uint32_t) (hash >> 32);
}

/* The first of some successive states that does not match its hash, or −1. One hash is a chain of
 * multiplications that each wait for the last, so four side by side take little longer. */
static int64_t
check_states (const PlumbHashes *hashes, const PlumbState states[N_ABREAST], size_t count)
{
  uint64_t found[N_ABREAST] = { 0 };

  for (size_t i = 0; i < hashes->n_fields; i++)
    {
      size_t field = hashes->fields[i];

      found[0] = hash_value (found[0], states[0].fields[field]);
      found[1] = hash_value (found[1], states[1].fields[field]);
      found[2] = hash_value (found[2], states[2].fields[field]);
      found[3] = hash_value (found[3], states[3].fields[field]);
    }
  for (size_t i = 0; i < count; i++)
    if ((size_t) states[i].frame >= hashes->values.len
        || hashes->values.data[states[i].frame] != found[i] >> 32)
      return states[i].frame;
  return -1;
}

static void
summarise (const PlumbGame *game, const PlumbState *end, int64_t values[PLUMB_N_EXPECTS])
{
  values[PLUMB_EXPECT_OUTCOME] = end->outcome;
  values[PLUMB_EXPECT_FRAMES] = end->frame;
  values[PLUMB_EXPECT_COINS] = end->fields[game->coins_field];
}

PlumbReplay *
plumb_replay_record (PlumbLevel *level,
                     const PlumbState *start,
                     const PlumbInputs *inputs,
                     const PlumbPilot *pilot)
{
  PlumbReplay *replay = plumb_alloc (1, sizeof *replay);
  PlumbLevel *whole = plumb_level_uncut (level);
  PlumbReader *reader = plumb_reader_new (whole);
  const PlumbGame *game = reader->game;
  PlumbHashes *hashes = &replay->hashes;
  PlumbPlayhead playhead = { .state = *start };
  PlumbState usual;
  PlumbProblem problem;

  replay->level = whole;
  replay->pilot = plumb_strdup (pilot != NULL ? pilot->name : NULL);
  if (!plumb_start (reader, PLUMB_NO_INDEX, &usual, &problem)
      || memcmp (usual.fields, start->fields, sizeof usual.fields) != 0)
    {
      memcpy (replay->start, start->fields, sizeof replay->start);
      replay->start_given = plumb_level_get_fields (whole);
    }

  *hashes = plumb_hashes_begin (whole);
  playhead.state.frame = 0;
  *plumb_push (&hashes->values) = plumb_hash_state (hashes, &playhead.state);
  while (plumb_playhead_advance (&playhead, reader, inputs))
    {
      *plumb_push (&hashes->values) = plumb_hash_state (hashes, &playhead.state);
      plumb_inputs_append (&replay->inputs, playhead.input, 1);
    }

  summarise (game, &playhead.state, replay->expect);
  replay->expect_given = (UINT32_C (1) << PLUMB_N_EXPECTS) - 1;
  plumb_reader_free (reader);
  return replay;
}

void
plumb_replay_free (PlumbReplay *replay)
{
  if (replay == NULL)
    return;

  plumb_level_unref (replay->level);
  plumb_inputs_clear (&replay->inputs);
  free (replay->hashes.values.data);
  free (replay->hashes.extra);
  free (replay->pilot);
  plumb_markers_clear (&replay->markers);
  free (replay->notes);
  free (replay->branch);
  plumb_takes_clear (&replay->branches);
  free (replay->extra);
  free (replay->start_extra);
  free (replay->expect_extra);
  free (replay);
}

bool
plumb_replay_start (const PlumbReplay *replay,
                    PlumbReader *reader,
                    PlumbState *state,
                    PlumbProblem *problem)
{
  if (replay->start_given == 0)
    return plumb_start (reader, PLUMB_NO_INDEX, state, problem);

  *state = (PlumbState){ 0 };
  memcpy (state->fields, replay->start, sizeof state->fields);
  return reader->game->resume (reader, replay->start_given, state, problem);
}

PlumbVerification
plumb_replay_verify (const PlumbReplay *replay, PlumbReader *reader, const PlumbState *start)
{
  const PlumbHashes *hashes = &replay->hashes;
  int64_t n_hashes = (int64_t) hashes->values.len;
  PlumbVerification result = { .first_bad_frame = -1 };
  PlumbPlayhead playhead = { .state = *start };
  const PlumbState *state = &playhead.state;
  PlumbState states[N_ABREAST] = { 0 };

  for (bool more = true; more;)
    {
      size_t count = 0;

      for (; more && count < N_ABREAST; count++)
        {
          states[count] = *state;
          more = plumb_playhead_advance (&playhead, reader, &replay->inputs);
        }
      if (hashes->n_fields > 0 && result.first_bad_frame < 0)
        result.first_bad_frame = check_states (hashes, states, count);
    }

  if (result.first_bad_frame < 0 && state->frame + 1 < n_hashes)
    result.first_bad_frame = state->frame + 1;

  result.end = *state;
  summarise (reader->game, state, result.found);
  for (unsigned i = 0; i < PLUMB_N_EXPECTS; i++)
    if (result.found[i] != replay->expect[i])
      result.unmet |= replay->expect_given & (1U << i);
  return result;
}
