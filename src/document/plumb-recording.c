#include "plumb-recording.h"

#include "plumb-gobject.h"
#include "plumb-threads.h"
#include "plumb-words.h"

/* An edit that is played within this shows whole, in the same frame. */
#define GRACE_MICROSECONDS 20000

/* The oldest undo steps go once all have this many runs of keys between them: 256 MB. */
#define MAX_UNDO_HOLDS (32 << 20)

struct _PlumbRecording
{
  GObject parent_instance;

  char *title;
  char *path;
  PlumbRun *run;
  PlumbExtent extent;
  PlumbTrace *trace;
  gboolean flown;
  const char *blame;
  char *mismatch;
  int64_t bad_frame;

  /* The scripts that undo and redo go through; `step` is the current one. */
  GPtrArray *history;
  guint step;
  gboolean is_original;
  int saved_serial;
  PlumbLane *player;
};

typedef struct
{
  PlumbScript *script;
  PlumbRun *earlier;
  char *path;
} Order;

static guint changed_signal;
static guint outdated_signal;

G_DEFINE_FINAL_TYPE (PlumbRecording, plumb_recording, G_TYPE_OBJECT)

static void
plumb_recording_finalize (GObject *object)
{
  PlumbRecording *self = PLUMB_RECORDING (object);

  g_clear_pointer (&self->player, plumb_lane_free);
  g_free (self->title);
  g_free (self->path);
  g_free (self->mismatch);
  plumb_run_unref (self->run);
  g_ptr_array_unref (self->history);
  G_OBJECT_CLASS (plumb_recording_parent_class)->finalize (object);
}

static void
plumb_recording_class_init (PlumbRecordingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_recording_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
  outdated_signal = plumb_signal_new (klass, "outdated", G_TYPE_NONE);
}

static void
plumb_recording_init (PlumbRecording *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_script_unref);
  self->bad_frame = -1;
  self->is_original = TRUE;
}

/* Takes the script, which may be NULL. */
static PlumbRecording *
new_recording (const char *title, PlumbRun *run, const PlumbExtent *extent, PlumbScript *script)
{
  PlumbRecording *self = g_object_new (PLUMB_TYPE_RECORDING, NULL);

  self->title = g_strdup (title);
  self->run = plumb_run_ref (run);
  self->extent = *extent;
  if (plumb_level_is_endless (run->level))
    {
      g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);

      plumb_reader_measure (reader, NULL, &self->extent);
      self->extent.length.min = plumb_state_position (reader->game, &run->start);
      plumb_reader_extend (reader, plumb_state_position (reader->game, &run->end), &self->extent);
    }
  g_ptr_array_add (self->history, script);
  return self;
}

PlumbRecording *
plumb_recording_new (const char *title, PlumbRun *run, const PlumbExtent *extent)
{
  return new_recording (title, run, extent, plumb_script_new (run, NULL));
}

PlumbRecording *
plumb_recording_new_flown (const char *title,
                           PlumbRun *run,
                           const PlumbExtent *extent,
                           const PlumbPilot *pilot,
                           const char *blame)
{
  PlumbRecording *self = new_recording (title, run, extent, plumb_script_new (run, pilot));

  self->flown = TRUE;
  self->blame = blame;
  self->saved_serial = plumb_recording_get_script (self)->serial;
  return self;
}

PlumbRecording *
plumb_recording_new_found (const char *title, PlumbRun *run)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbExtent extent;

  plumb_reader_measure (reader, NULL, &extent);

  PlumbRecording *self = plumb_recording_new (title, run, &extent);

  self->saved_serial = plumb_recording_get_script (self)->serial;
  return self;
}

/* Takes the run and the script. A NULL run was cancelled. */
static PlumbRecording *
new_opened (const char *title,
            PlumbRun *run,
            PlumbScript *script,
            const PlumbJob *job,
            GError **error)
{
  g_autoptr (PlumbRun) taken = run;
  g_autoptr (PlumbReader) reader = run != NULL ? plumb_reader_new (run->level) : NULL;
  PlumbExtent extent;

  if (run == NULL || !plumb_reader_measure (reader, job, &extent))
    {
      plumb_script_unref (script);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, title);
      return NULL;
    }
  return new_recording (title, taken, &extent, script);
}

typedef struct
{
  const PlumbReplay *replay;
  PlumbState start;
  const PlumbJob *job;
  PlumbRun *run;
  PlumbVerification verification;
} Opening;

/* Each is a pass over every frame, so they run side by side. */
static void
play_or_verify (void *data, size_t task)
{
  Opening *opening = data;
  const PlumbReplay *replay = opening->replay;

  if (task == 0)
    {
      PlumbInputs inputs = plumb_inputs_copy (&replay->inputs);

      opening->run = plumb_run_new (replay->level, &opening->start, &inputs, opening->job);
      return;
    }

  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);

  opening->verification = plumb_replay_verify (replay, reader, &opening->start);
}

PlumbRecording *
plumb_recording_new_from_replay (const char *title,
                                 PlumbReplay *replay,
                                 const PlumbJob *job,
                                 GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  PlumbProblem no_start;
  PlumbState start;

  if (!plumb_replay_start (replay, reader, &start, &no_start))
    {
      plumb_words_refuse_start (reader, &no_start, error);
      g_prefix_error (error, "%s: ", title);
      plumb_replay_free (replay);
      return NULL;
    }

  Opening opening = { .replay = replay, .start = start, .job = job };

  plumb_threads_for_each (play_or_verify, &opening, 2);

  PlumbRecording *self
      = new_opened (title, opening.run, plumb_script_new_from_replay (replay, &start), job, error);

  if (self == NULL)
    return NULL;

  self->mismatch = plumb_words_mismatch (replay, &opening.verification);
  self->bad_frame = opening.verification.first_bad_frame;
  self->saved_serial = plumb_recording_get_script (self)->serial;
  return self;
}

static PlumbState
draw_trace (void *trace, PlumbReader *reader, int64_t frame)
{
  return plumb_trace_get_drawable (trace, reader, frame);
}

static PlumbPlayhead
read_trace (void *trace, PlumbReader *reader, int64_t frame)
{
  PlumbPlayhead playhead = plumb_trace_get_sample (trace, frame).playhead;
  PlumbState drawable = draw_trace (trace, reader, frame);

  playhead.state.frame = frame;
  playhead.state.fields[PLUMB_FIELD_X] = drawable.fields[PLUMB_FIELD_X];
  playhead.state.fields[PLUMB_FIELD_Y] = drawable.fields[PLUMB_FIELD_Y];
  return playhead;
}

static void
release_trace (void *trace)
{
  plumb_trace_unref (trace);
}

PlumbRecording *
plumb_recording_new_from_trace (const char *title,
                                PlumbTrace *trace,
                                PlumbLevel *level,
                                const PlumbJob *job,
                                GError **error)
{
  PlumbLog log = { plumb_trace_get_frames (trace),
                   plumb_trace_get_given (trace),
                   read_trace,
                   draw_trace,
                   release_trace,
                   plumb_trace_ref (trace) };
  PlumbRecording *self
      = new_opened (title, plumb_run_new_logged (level, log, job), NULL, job, error);

  if (self != NULL)
    self->trace = trace;
  return self;
}

const char *
plumb_recording_get_title (PlumbRecording *self)
{
  return self->title;
}

const PlumbExtent *
plumb_recording_get_extent (PlumbRecording *self)
{
  return &self->extent;
}

PlumbRun *
plumb_recording_get_run (PlumbRecording *self)
{
  return self->run;
}

gboolean
plumb_recording_is_playing_edit (PlumbRecording *self)
{
  return self->player != NULL && plumb_lane_is_busy (self->player);
}

PlumbTrack
plumb_recording_get_track (PlumbRecording *self)
{
  return (PlumbTrack){ self->trace == NULL ? self->run : NULL, self->trace };
}

PlumbScript *
plumb_recording_get_script (PlumbRecording *self)
{
  return self->history->pdata[self->step];
}

gboolean
plumb_recording_is_flown (PlumbRecording *self)
{
  return self->flown;
}

const PlumbPilot *
plumb_recording_get_pilot (PlumbRecording *self)
{
  return self->trace == NULL ? plumb_script_get_pilot (plumb_recording_get_script (self)) : NULL;
}

const char *
plumb_recording_get_blame (PlumbRecording *self)
{
  return self->blame;
}

const char *
plumb_recording_get_mismatch (PlumbRecording *self)
{
  return self->is_original ? self->mismatch : NULL;
}

int64_t
plumb_recording_get_bad_frame (PlumbRecording *self)
{
  return self->is_original ? self->bad_frame : -1;
}

static Order *
new_order (PlumbRecording *self, const char *path)
{
  Order order = { plumb_script_ref (plumb_recording_get_script (self)), plumb_run_ref (self->run),
                  g_strdup (path) };

  return g_memdup2 (&order, sizeof order);
}

static void
free_order (gpointer data)
{
  Order *order = data;

  plumb_script_unref (order->script);
  plumb_run_unref (order->earlier);
  g_free (order->path);
  g_free (order);
}

static gpointer
play_script (gpointer input, const PlumbJob *job)
{
  const Order *order = input;

  return plumb_run_new_continued (order->earlier, 0, &plumb_script_get_take (order->script)->inputs,
                                  job);
}

static void
take_run (gpointer owner, gpointer run)
{
  PlumbRecording *self = owner;

  plumb_run_unref (self->run);
  self->run = run;
  g_signal_emit (self, changed_signal, 0);
}

static void
follow_script (PlumbRecording *self)
{
  static const PlumbLaneFuncs funcs
      = { play_script, free_order, take_run, (GDestroyNotify) plumb_run_unref };
  const PlumbScript *script = plumb_recording_get_script (self);
  int64_t edited
      = plumb_inputs_first_difference (&plumb_script_get_take (script)->inputs, &self->run->inputs);

  self->is_original = plumb_script_is_original (script);
  if (self->player == NULL)
    self->player = plumb_lane_new (&funcs, self);
  plumb_lane_cancel (self->player);
  if (edited == INT64_MAX)
    {
      g_signal_emit (self, changed_signal, 0);
      return;
    }

  g_signal_emit (self, outdated_signal, 0);
  plumb_lane_submit (self->player, new_order (self, NULL));
  plumb_lane_wait (self->player, g_get_monotonic_time () + GRACE_MICROSECONDS);
  if (plumb_lane_is_busy (self->player))
    take_run (self, plumb_run_new_continued (self->run, edited - 1, NULL, NULL));
}

PlumbRecording *
plumb_recording_fork (PlumbRecording *self, const char *title, guint branch)
{
  PlumbScript *script = plumb_script_copy (plumb_recording_get_script (self));
  PlumbRecording *fork = new_recording (title, self->run, &self->extent, script);

  script->current = branch;
  fork->saved_serial = script->serial;
  follow_script (fork);
  return fork;
}

static void
forget_oldest_steps (PlumbRecording *self)
{
  guint oldest = self->step;

  for (size_t holds = 0; oldest > 0 && holds < MAX_UNDO_HOLDS; oldest--)
    holds += plumb_script_get_take (self->history->pdata[oldest])->inputs.holds.len;
  g_ptr_array_remove_range (self->history, 0, oldest);
  self->step -= oldest;
}

void
plumb_recording_edit (PlumbRecording *self, PlumbScript *script, gboolean merge)
{
  self->step += !merge || self->step == 0;
  g_ptr_array_set_size (self->history, (int) self->step);
  g_ptr_array_add (self->history, script);
  forget_oldest_steps (self);
  follow_script (self);
}

gboolean
plumb_recording_can_undo (PlumbRecording *self)
{
  return self->step > 0;
}

gboolean
plumb_recording_can_redo (PlumbRecording *self)
{
  return self->step + 1 < self->history->len;
}

void
plumb_recording_undo (PlumbRecording *self)
{
  g_return_if_fail (plumb_recording_can_undo (self));

  self->step--;
  follow_script (self);
}

void
plumb_recording_redo (PlumbRecording *self)
{
  g_return_if_fail (plumb_recording_can_redo (self));

  self->step++;
  follow_script (self);
}

void
plumb_recording_mark_unsaved (PlumbRecording *self)
{
  self->saved_serial = 0;
}

gboolean
plumb_recording_is_unsaved (PlumbRecording *self)
{
  return self->trace == NULL && !self->flown
         && plumb_recording_get_script (self)->serial != self->saved_serial;
}

void
plumb_recording_set_path (PlumbRecording *self, const char *path)
{
  g_free (self->path);
  self->path = g_strdup (path);
}

const char *
plumb_recording_get_path (PlumbRecording *self)
{
  return self->path;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  GError *error = NULL;

  plumb_script_save (order->script, order->path, &error);
  plumb_task_return_outcome (task, error);
}

void
plumb_recording_save_async (PlumbRecording *self,
                            const char *path,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);

  g_task_set_task_data (task, new_order (self, path), free_order);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
plumb_recording_save_finish (PlumbRecording *self, GAsyncResult *result, GError **error)
{
  const Order *order = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  self->saved_serial = order->script->serial;
  plumb_recording_set_path (self, order->path);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}
