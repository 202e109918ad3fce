#include "plumb-run.h"

#include "plumb-game.h"
#include "plumb-take.h"

#include <stdlib.h>

#define CHECKPOINT_FRAMES 256

bool
plumb_playhead_advance (PlumbPlayhead *playhead, PlumbReader *reader, const PlumbInputs *inputs)
{
  if (playhead->state.outcome != PLUMB_PLAYING
      || !plumb_inputs_next (inputs, &playhead->cursor, &playhead->input))
    return false;

  playhead->events = plumb_step (reader, &playhead->state, playhead->input);
  return true;
}

PlumbState
plumb_play_out (PlumbReader *reader, const PlumbState *start, const PlumbInputs *inputs)
{
  PlumbPlayhead playhead = { .state = *start };

  while (plumb_playhead_advance (&playhead, reader, inputs))
    continue;
  return playhead.state;
}

bool
plumb_run_advance (const PlumbRun *run, PlumbReader *reader, PlumbPlayhead *playhead)
{
  if (!plumb_run_is_logged (run))
    return plumb_playhead_advance (playhead, reader, &run->inputs);
  if (playhead->state.frame >= run->log.frames.max)
    return false;

  *playhead = run->log.read (run->log.data, reader, playhead->state.frame + 1);
  return true;
}

/* Plays up to the next checkpoint. False if the run ends first. */
static bool
play_stretch (PlumbRun *run, PlumbReader *reader, PlumbPlayhead *playhead)
{
  PlumbCheckpoint *checkpoint = plumb_push (&run->checkpoints);
  const PlumbGame *game = reader->game;
  size_t field = plumb_game_axis_field (game);
  bool is_logged = plumb_run_is_logged (run);
  int64_t nearest = plumb_state_place (game, &playhead->state, field);
  int64_t furthest = nearest;
  int played = 0;

  checkpoint->playhead = *playhead;
  for (; played < CHECKPOINT_FRAMES
         && (is_logged ? plumb_run_advance (run, reader, playhead)
                       : plumb_playhead_advance (playhead, reader, &run->inputs));
       played++)
    {
      int64_t place = plumb_state_place (game, &playhead->state, field);

      nearest = plumb_min (nearest, place);
      furthest = plumb_max (furthest, place);
    }

  checkpoint->nearest = plumb_to_geometry (nearest);
  checkpoint->furthest = plumb_to_geometry (furthest);
  if (run->checkpoints.len > 1)
    checkpoint->furthest = plumb_max (checkpoint->furthest, checkpoint[-1].furthest);
  return played == CHECKPOINT_FRAMES;
}

/* Copies the checkpoints that still hold, and returns the playhead after them. */
static PlumbPlayhead
inherit_checkpoints (PlumbRun *run, const PlumbRun *earlier, int64_t same_until)
{
  /* A cursor points at the next input, so that must be the same too. */
  int64_t last_same = plumb_inputs_first_difference (&run->inputs, &earlier->inputs) - 2;
  const PlumbCheckpoint *checkpoint = earlier->checkpoints.data;
  const PlumbCheckpoint *last = checkpoint + earlier->checkpoints.len - 1;

  for (; checkpoint < last && checkpoint->furthest < same_until
         && checkpoint[1].playhead.state.frame <= last_same;
       checkpoint++)
    *plumb_push (&run->checkpoints) = *checkpoint;
  return checkpoint->playhead;
}

static PlumbRun *
begin_run (PlumbLevel *level)
{
  PlumbRun *run = plumb_alloc (1, sizeof *run);

  atomic_init (&run->ref_count, 1);
  run->level = plumb_level_ref (level);
  return run;
}

/* Takes the reader. */
static PlumbRun *
play_to_the_end (PlumbRun *run, PlumbReader *reader, PlumbPlayhead playhead, const PlumbJob *job)
{
  bool cancelled = false;

  while (!cancelled && play_stretch (run, reader, &playhead))
    cancelled = plumb_job_cancelled (job);
  plumb_reader_free (reader);
  run->end = playhead.state;

  PlumbCheckpoint *checkpoints = run->checkpoints.data;

  for (size_t i = run->checkpoints.len - 1; i > 0; i--)
    checkpoints[i - 1].nearest = plumb_min (checkpoints[i - 1].nearest, checkpoints[i].nearest);

  if (!cancelled)
    return run;
  plumb_run_unref (run);
  return NULL;
}

PlumbRun *
plumb_run_new (PlumbLevel *level, const PlumbState *start, PlumbInputs *inputs, const PlumbJob *job)
{
  return plumb_run_new_after (NULL, 0, level, start, inputs, job);
}

PlumbRun *
plumb_run_new_after (const PlumbRun *earlier,
                     int64_t same_until,
                     PlumbLevel *level,
                     const PlumbState *start,
                     PlumbInputs *inputs,
                     const PlumbJob *job)
{
  PlumbRun *run = begin_run (level);
  PlumbPlayhead playhead = { .state = *start };

  playhead.state.frame = 0;
  run->start = playhead.state;
  run->inputs = *inputs;
  *inputs = (PlumbInputs){ 0 };
  if (earlier != NULL)
    playhead = inherit_checkpoints (run, earlier, same_until);
  return play_to_the_end (run, plumb_reader_new (level), playhead, job);
}

PlumbRun *
plumb_run_new_continued (const PlumbRun *run,
                         int64_t frames,
                         const PlumbInputs *then,
                         const PlumbJob *job)
{
  PlumbInputs inputs = { 0 };

  plumb_inputs_append_range (&inputs, &run->inputs, (PlumbRange){ 1, frames });
  if (then != NULL)
    plumb_inputs_append_range (&inputs, then, (PlumbRange){ 1, then->frames });
  return plumb_run_new_after (run, INT64_MAX, run->level, &run->start, &inputs, job);
}

PlumbRun *
plumb_run_new_logged (PlumbLevel *level, PlumbLog log, const PlumbJob *job)
{
  PlumbRun *run = begin_run (level);
  PlumbReader *reader = plumb_reader_new (level);
  PlumbPlayhead playhead = log.read (log.data, reader, log.frames.min);

  run->log = log;
  run->start = playhead.state;
  return play_to_the_end (run, reader, playhead, job);
}

bool
plumb_run_has_field (const PlumbRun *run, size_t field)
{
  if (plumb_run_is_logged (run))
    return (run->log.fields & (UINT32_C (1) << field)) != 0;
  return (plumb_level_get_fields (run->level) & (UINT32_C (1) << field)) != 0;
}

PlumbRun *
plumb_run_ref (PlumbRun *run)
{
  atomic_fetch_add (&run->ref_count, 1);
  return run;
}

void
plumb_run_unref (PlumbRun *run)
{
  if (run == NULL || atomic_fetch_sub (&run->ref_count, 1) > 1)
    return;

  if (plumb_run_is_logged (run))
    run->log.free (run->log.data);
  plumb_level_unref (run->level);
  plumb_inputs_clear (&run->inputs);
  free (run->checkpoints.data);
  free (run);
}

PlumbPlayhead
plumb_run_seek (const PlumbRun *run, PlumbReader *reader, int64_t frame)
{
  frame = plumb_clamp (frame, run->start.frame, run->end.frame);
  if (plumb_run_is_logged (run))
    return run->log.read (run->log.data, reader, frame);

  PlumbPlayhead playhead = run->checkpoints.data[frame / CHECKPOINT_FRAMES].playhead;

  while (playhead.state.frame < frame)
    plumb_playhead_advance (&playhead, reader, &run->inputs);
  return playhead;
}

PlumbState
plumb_run_get_drawable (const PlumbRun *run, PlumbReader *reader, int64_t frame)
{
  if (!plumb_run_is_logged (run))
    return plumb_run_seek (run, reader, frame).state;
  return run->log.make_drawable (run->log.data, reader,
                                 plumb_clamp (frame, run->start.frame, run->end.frame));
}

/* The frame of the first checkpoint whose `furthest` or `nearest` is at least `position`. */
static int64_t
first_frame_past (const PlumbRun *run, bool by_furthest, int64_t position)
{
  size_t low = 0;
  size_t high = run->checkpoints.len;

  while (low < high)
    {
      size_t middle = (low + high) / 2;
      const PlumbCheckpoint *checkpoint = &run->checkpoints.data[middle];

      if ((by_furthest ? checkpoint->furthest : checkpoint->nearest) < position)
        low = middle + 1;
      else
        high = middle;
    }
  return plumb_min (run->start.frame + (int64_t) low * CHECKPOINT_FRAMES, run->end.frame);
}

PlumbRange
plumb_run_frames_within (const PlumbRun *run, PlumbRange positions)
{
  return (PlumbRange){ first_frame_past (run, true, positions.min),
                       first_frame_past (run, false, positions.max + 1) };
}

void
plumb_run_list_taken (const PlumbRun *run,
                      PlumbReader *reader,
                      PlumbRange frames,
                      PlumbIndexVector *taken)
{
  if (reader->game->list_taken == NULL || plumb_run_is_logged (run))
    return;

  PlumbPlayhead playhead = plumb_run_seek (run, reader, frames.min);

  for (PlumbState before = playhead.state;
       before.frame < frames.max && plumb_playhead_advance (&playhead, reader, &run->inputs);
       before = playhead.state)
    if (playhead.events & PLUMB_EVENT_COIN)
      reader->game->list_taken (reader, &before, playhead.input, taken);
}
