#include "plumb-recording.h"

#include "plumb-formats.h"
#include "plumb-gobject.h"
#include "plumb-words.h"

struct _PlumbRecording
{
  GObject parent_instance;

  char *title;
  PlumbRecordingOrigin origin;
  PlumbRun *run;
  PlumbExtent extent;
  const PlumbPilot *pilot;
  const char *blame;
  /* An opened replay is saved with its own hashes and claims, even where they fail. */
  PlumbReplay *opened;
  char *mismatch;
  gboolean saved;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbRecording, plumb_recording, G_TYPE_OBJECT)

static void
plumb_recording_finalize (GObject *object)
{
  PlumbRecording *self = PLUMB_RECORDING (object);

  g_free (self->title);
  g_free (self->mismatch);
  plumb_run_unref (self->run);
  plumb_replay_free (self->opened);
  G_OBJECT_CLASS (plumb_recording_parent_class)->finalize (object);
}

static void
plumb_recording_class_init (PlumbRecordingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_recording_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_recording_init (PlumbRecording *self)
{
}

PlumbRecording *
plumb_recording_new (const char *title,
                     PlumbRecordingOrigin origin,
                     PlumbRun *run,
                     const PlumbExtent *extent)
{
  PlumbRecording *self = g_object_new (PLUMB_TYPE_RECORDING, NULL);

  self->title = g_strdup (title);
  self->origin = origin;
  self->run = plumb_run_ref (run);
  self->extent = *extent;
  return self;
}

PlumbRecording *
plumb_recording_new_from_replay (const char *title,
                                 PlumbReplay *replay,
                                 const PlumbJob *job,
                                 GError **error)
{
  g_autoptr (PlumbReplay) taken = replay;
  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  PlumbProblem no_start;
  PlumbExtent extent;
  PlumbState start;

  if (!plumb_replay_start (replay, reader, &start, &no_start))
    {
      plumb_words_refuse_start (reader, &no_start, error);
      g_prefix_error (error, "%s: ", title);
      return NULL;
    }

  PlumbInputs inputs = plumb_inputs_copy (&replay->inputs);
  g_autoptr (PlumbRun) run = plumb_run_new (replay->level, &start, &inputs, job);

  if (run == NULL || !plumb_reader_measure (reader, job, &extent))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, title);
      return NULL;
    }

  PlumbRecording *self = plumb_recording_new (title, PLUMB_RECORDING_OPENED, run, &extent);
  PlumbVerification verification = plumb_replay_verify (replay, reader, &start);

  self->mismatch = plumb_words_mismatch (replay, &verification);
  self->pilot = replay->pilot != NULL ? plumb_pilot_find (reader->game, replay->pilot) : NULL;
  self->opened = g_steal_pointer (&taken);
  return self;
}

const char *
plumb_recording_get_title (PlumbRecording *self)
{
  return self->title;
}

PlumbRun *
plumb_recording_get_run (PlumbRecording *self)
{
  return self->run;
}

const PlumbExtent *
plumb_recording_get_extent (PlumbRecording *self)
{
  return &self->extent;
}

void
plumb_recording_set_pilot (PlumbRecording *self, const PlumbPilot *pilot, const char *blame)
{
  self->pilot = pilot;
  self->blame = blame;
}

const PlumbPilot *
plumb_recording_get_pilot (PlumbRecording *self)
{
  return self->pilot;
}

const char *
plumb_recording_get_blame (PlumbRecording *self)
{
  return self->blame;
}

const char *
plumb_recording_get_mismatch (PlumbRecording *self)
{
  return self->mismatch;
}

void
plumb_recording_mark_played (PlumbRecording *self)
{
  self->origin = PLUMB_RECORDING_PLAYED;
}

gboolean
plumb_recording_is_unsaved (PlumbRecording *self)
{
  return self->origin == PLUMB_RECORDING_PLAYED && !self->saved;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  PlumbRecording *self = source;
  const PlumbRun *run = self->run;
  g_autoptr (PlumbReplay) recorded
      = self->opened == NULL
            ? plumb_replay_record (run->level, &run->start, &run->inputs, self->pilot)
            : NULL;
  GError *error = NULL;

  plumb_replay_save (recorded != NULL ? recorded : self->opened, path, &error);
  plumb_task_return_outcome (task, error);
}

void
plumb_recording_save_async (PlumbRecording *self,
                            const char *path,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
plumb_recording_save_finish (PlumbRecording *self, GAsyncResult *result, GError **error)
{
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  self->saved = TRUE;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}
