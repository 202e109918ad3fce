/* Inputs played through a level. It keeps a state every few frames, so that any frame is a
 * short replay away. Immutable, and threads may share it. */
#pragma once

#include "plumb-reader.h"
#include "plumb-state.h"

typedef struct
{
  PlumbState state;
  PlumbInputCursor cursor;
  /* The input that led to this frame, and what it caused. */
  PlumbInput input;
  PlumbEvents events;
} PlumbPlayhead;

typedef struct
{
  PlumbPlayhead playhead;
  /* Along the axis: the furthest that the player gets before the next checkpoint, and the
   * furthest back from this one on. Both ascend, so that a place is found by bisection. */
  int64_t furthest;
  int64_t nearest;
} PlumbCheckpoint;

/* States that another engine logged. They stand in for `step`, whatever rules made them. */
typedef struct
{
  PlumbRange frames;
  /* Bit n is set if field n was logged. */
  uint32_t fields;
  /* The first gives the values as logged, and the second ones that the game can draw. */
  PlumbPlayhead (*read) (void *data, PlumbReader *reader, int64_t frame);
  PlumbState (*make_drawable) (void *data, PlumbReader *reader, int64_t frame);
  void (*free) (void *data);
  void *data;
} PlumbLog;

typedef struct
{
  atomic_int ref_count;
  PlumbLevel *level;
  PlumbInputs inputs;
  /* All zero unless the run is logged. Only then may it start after frame 0. */
  PlumbLog log;
  PlumbState start;
  /* At the win, the death or the last input. */
  PlumbState end;
  PLUMB_VECTOR (PlumbCheckpoint) checkpoints;
} PlumbRun;

/* Takes the inputs. NULL if cancelled. */
PlumbRun *plumb_run_new (PlumbLevel *level,
                         const PlumbState *start,
                         PlumbInputs *inputs,
                         const PlumbJob *job);

/* The same, but it does not play again what it shares with `earlier`, which may be NULL. That
 * run has the same start, and its level plays the same short of the position `same_until`. */
PlumbRun *plumb_run_new_after (const PlumbRun *earlier,
                               int64_t same_until,
                               PlumbLevel *level,
                               const PlumbState *start,
                               PlumbInputs *inputs,
                               const PlumbJob *job);

/* Takes the log. NULL if cancelled. */
PlumbRun *plumb_run_new_logged (PlumbLevel *level, PlumbLog log, const PlumbJob *job);

/* Its first frames, and then other inputs, which may be NULL. NULL if cancelled. */
PlumbRun *plumb_run_new_continued (const PlumbRun *run,
                                   int64_t frames,
                                   const PlumbInputs *then,
                                   const PlumbJob *job);

static inline bool
plumb_run_is_logged (const PlumbRun *run)
{
  return run->log.read != NULL;
}

/* Whether it was logged, or in a played run, whether the level uses it. */
bool plumb_run_has_field (const PlumbRun *run, size_t field);

PlumbRun *plumb_run_ref (PlumbRun *run);
void plumb_run_unref (PlumbRun *run);

/* Plays one frame. False once the game or the inputs have ended. */
bool
plumb_playhead_advance (PlumbPlayhead *playhead, PlumbReader *reader, const PlumbInputs *inputs);

/* The state in which inputs end, where no run is wanted. */
PlumbState plumb_play_out (PlumbReader *reader, const PlumbState *start, const PlumbInputs *inputs);

/* plumb_playhead_advance () for any run, logged or played. */
bool plumb_run_advance (const PlumbRun *run, PlumbReader *reader, PlumbPlayhead *playhead);

/* The frame is clamped to the run. */
PlumbPlayhead plumb_run_seek (const PlumbRun *run, PlumbReader *reader, int64_t frame);

PlumbState plumb_run_get_drawable (const PlumbRun *run, PlumbReader *reader, int64_t frame);

/* A range of frames outside which the player is not within `positions` along the axis. */
PlumbRange plumb_run_frames_within (const PlumbRun *run, PlumbRange positions);

/* Appends the objects that the run takes out of the picture between two frames. */
void plumb_run_list_taken (const PlumbRun *run,
                           PlumbReader *reader,
                           PlumbRange frames,
                           PlumbIndexVector *taken);
