#include "plumbline-private.h"

#include "plumb-problem-words.h"

#include <stdlib.h>

SAME_VALUE (PLUMBLINE_KEY_LEFT, PLUMB_KEY_LEFT);
SAME_VALUE (PLUMBLINE_KEY_RIGHT, PLUMB_KEY_RIGHT);
SAME_VALUE (PLUMBLINE_KEY_JUMP, PLUMB_KEY_JUMP);
SAME_VALUE (PLUMBLINE_KEY_SHOOT, PLUMB_KEY_SHOOT);
SAME_VALUE (PLUMBLINE_KEY_PRESS, PLUMB_KEY_PRESS);
SAME_VALUE (PLUMBLINE_KEY_RELEASE, PLUMB_KEY_RELEASE);
SAME_VALUE (PLUMBLINE_EVENT_TAKE_OFF, PLUMB_EVENT_TAKE_OFF);
SAME_VALUE (PLUMBLINE_EVENT_LANDING, PLUMB_EVENT_LANDING);
SAME_VALUE (PLUMBLINE_EVENT_COIN, PLUMB_EVENT_COIN);
SAME_VALUE (PLUMBLINE_EVENT_HURT, PLUMB_EVENT_HURT);
SAME_VALUE (PLUMBLINE_EVENT_ITEM, PLUMB_EVENT_ITEM);
SAME_VALUE (PLUMBLINE_WON, PLUMB_WON);
SAME_VALUE (PLUMBLINE_DEAD, PLUMB_DEAD);

static bool
read_start (PlumbJsonObject *start, void *data, PlumbFailure **error)
{
  PlumbReplay *replay = data;
  uint64_t given = 0;
  bool valid = plumb_json_get_table (start, &plumb_level_get_game (replay->level)->fields,
                                     replay->start, &given, error);

  replay->start_given = (uint32_t) given;
  return valid;
}

PlumblineRun *
plumbline_run_new (const PlumblineLevel *level, const char *start, char **error)
{
  PlumbReplay replay = { .level = level->reader->level };
  PlumbProblem problem;

  if (!library_read_object ("start", start, read_start, &replay, error))
    return NULL;

  PlumblineRun *run = plumb_alloc (1, sizeof *run);

  run->level = library_level_wrap (replay.level);
  if (!plumb_replay_start (&replay, run->level->reader, &run->start, &problem))
    {
      library_fail (error, plumb_words_problem (run->level->reader, &problem, PLUMB_WORDS_ENGLISH));
      plumbline_run_free (run);
      return NULL;
    }
  run->state = run->start;
  run->hashes = plumb_hashes_begin (replay.level);
  plumb_reader_follow (run->level->reader, &run->state);
  return run;
}

void
plumbline_run_free (PlumblineRun *run)
{
  if (run == NULL)
    return;

  plumbline_level_free (run->level);
  plumb_inputs_clear (&run->inputs);
  free (run->shapes.data);
  free (run);
}

static void
note_taken (PlumblineLevel *level, const PlumbState *before, PlumbInput input)
{
  PlumbIndexVector *taken = &level->taken;
  PlumbIndexVector fresh = { 0 };

  level->reader->game->list_taken (level->reader, before, input, &fresh);
  for (size_t i = 0; i < fresh.len; i++)
    {
      size_t place = library_level_seek_taken (level, fresh.data[i]);

      plumb_reserve (taken, taken->len + 1);
      memmove (&taken->data[place + 1], &taken->data[place],
               (taken->len++ - place) * sizeof *taken->data);
      taken->data[place] = fresh.data[i];
    }
  free (fresh.data);
}

unsigned
plumbline_run_step (PlumblineRun *run, unsigned keys)
{
  PlumbReader *reader = run->level->reader;
  PlumbInput input = keys & ((1U << PLUMB_N_KEYS) - 1);

  if (run->state.outcome != PLUMB_PLAYING || !plumb_inputs_append (&run->inputs, input, 1))
    return 0;
  if (reader->game->list_taken == NULL)
    return plumb_step (reader, &run->state, input);

  PlumbState before = run->state;
  PlumbEvents events = plumb_step (reader, &run->state, input);

  if (events & PLUMB_EVENT_COIN)
    note_taken (run->level, &before, input);
  return events;
}

int32_t
plumbline_run_get_frame (const PlumblineRun *run)
{
  return (int32_t) run->state.frame;
}

PlumblineOutcome
plumbline_run_get_outcome (const PlumblineRun *run)
{
  return (PlumblineOutcome) run->state.outcome;
}

int64_t
plumbline_run_get_coins (const PlumblineRun *run)
{
  return run->state.fields[run->level->reader->game->coins_field];
}

const char *
plumbline_run_get_ending (const PlumblineRun *run)
{
  const PlumbGame *game = run->level->reader->game;

  if (run->state.outcome == PLUMB_PLAYING)
    return NULL;
  return run->state.outcome == PLUMB_WON ? game->win_message : game->causes[run->state.cause].label;
}

double
plumbline_run_get (const PlumblineRun *run, const char *name)
{
  return library_get_value (&run->level->reader->game->fields, run->state.fields, name);
}

uint32_t
plumbline_run_hash (const PlumblineRun *run)
{
  return plumb_hash_state (&run->hashes, &run->state);
}

PlumblineLevel *
plumbline_run_get_level (PlumblineRun *run)
{
  return run->level;
}

char *
plumbline_run_write_state (const PlumblineRun *run)
{
  const PlumbReader *reader = run->level->reader;
  PlumbString text = { 0 };
  PlumbJsonWriter writer = plumb_json_begin (plumb_string_append, &text, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_table (&writer, &reader->game->fields, run->state.fields,
                        plumb_level_get_fields (reader->level));
  plumb_json_close (&writer);
  return text.data;
}

char *
plumbline_run_record (const PlumblineRun *run)
{
  PlumbReplay *replay
      = plumb_replay_record (run->level->reader->level, &run->start, &run->inputs, NULL);
  PlumbString text = { 0 };
  PlumbJsonWriter writer = plumb_json_begin_document (plumb_string_append, &text);

  plumb_replay_json_write (&writer, replay);
  plumb_json_close_document (&writer);
  plumb_replay_free (replay);
  return text.data;
}
