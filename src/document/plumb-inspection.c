#include "plumb-inspection-private.h"

#include <glib/gi18n.h>

enum
{
  REPLACED,
  FORKED,
  CHANGED,
  MOVED,
  TOLD,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (PlumbInspection, plumb_inspection, G_TYPE_OBJECT)

static void
plumb_inspection_finalize (GObject *object)
{
  PlumbInspection *self = PLUMB_INSPECTION (object);

  plumb_inspection_end_findings (self);
  g_clear_object (&self->recording);
  g_clear_object (&self->other);
  plumb_run_unref (self->run);
  plumb_reader_free (self->reader);
  plumb_script_unref (self->before_stroke);
  plumb_inputs_clear (&self->clipboard);
  G_OBJECT_CLASS (plumb_inspection_parent_class)->finalize (object);
}

static void
plumb_inspection_class_init (PlumbInspectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_inspection_finalize;
  signals[REPLACED] = plumb_signal_new (klass, "replaced", G_TYPE_NONE);
  signals[FORKED] = plumb_signal_new (klass, "forked", G_TYPE_NONE);
  signals[CHANGED] = plumb_signal_new (klass, "changed", G_TYPE_NONE);
  signals[MOVED] = plumb_signal_new (klass, "moved", G_TYPE_NONE);
  signals[TOLD] = plumb_signal_new (klass, "told", G_TYPE_STRING);
}

static void
plumb_inspection_init (PlumbInspection *self)
{
  self->selection = PLUMB_NO_FRAMES;
  plumb_inspection_begin_findings (self);
}

void
plumb_inspection_announce (PlumbInspection *self)
{
  if (self->quiet)
    return;

  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[MOVED], 0);
}

void
plumb_inspection_tell (PlumbInspection *self, const char *message)
{
  g_signal_emit (self, signals[TOLD], 0, message);
}

static void
confine (PlumbInspection *self)
{
  PlumbRange frames = plumb_inspection_get_frames (self);

  self->frame = CLAMP (self->frame, frames.min, frames.max);
  self->selection = (PlumbRange){ MAX (self->selection.min, frames.min),
                                  MIN (self->selection.max, frames.max) };
  if (self->selection.min > self->selection.max)
    self->selection = PLUMB_NO_FRAMES;
}

static void
follow_recording (PlumbInspection *self)
{
  PlumbRun *run = self->recording != NULL ? plumb_recording_get_run (self->recording) : NULL;

  if (run != self->run)
    {
      plumb_run_unref (self->run);
      self->run = run != NULL ? plumb_run_ref (run) : NULL;
      plumb_inspection_renew_findings (self);
    }
  else if (self->digest == NULL && !plumb_lane_is_busy (self->lanes[PLUMB_TASK_DIGEST]))
    plumb_inspection_renew_findings (self);
  confine (self);
}

static void
on_recording_changed (PlumbInspection *self)
{
  follow_recording (self);
  plumb_inspection_announce (self);
}

static void
on_other_changed (PlumbInspection *self)
{
  plumb_inspection_renew_comparison (self);
  plumb_inspection_announce (self);
}

static void
watch (PlumbInspection *self, PlumbRecording **slot, PlumbRecording *recording, GCallback handler)
{
  if (*slot != NULL)
    g_signal_handlers_disconnect_by_func (*slot, (gpointer) handler, self);
  g_set_object (slot, recording);
  if (recording != NULL)
    plumb_connect (recording, "changed", handler, self);
}

static void
watch_own (PlumbInspection *self, PlumbRecording *recording)
{
  if (self->recording != NULL)
    g_signal_handlers_disconnect_by_func (self->recording,
                                          (gpointer) plumb_inspection_cancel_findings, self);
  watch (self, &self->recording, recording, G_CALLBACK (on_recording_changed));

  /* Work on the old run would take a core from the new one. */
  if (recording != NULL)
    plumb_connect (recording, "outdated", plumb_inspection_cancel_findings, self);
}

static const PlumbGame *
game_of (PlumbRecording *recording)
{
  return recording != NULL ? plumb_level_get_game (plumb_recording_get_run (recording)->level)
                           : NULL;
}

void
plumb_inspection_set_recording (PlumbInspection *self, PlumbRecording *recording, int64_t frame)
{
  if (recording == self->recording)
    return;

  /* Picking the run that is compared with swaps the two. */
  g_autoptr (PlumbRecording) other = NULL;

  if (recording != NULL && recording == self->other)
    g_set_object (&other, self->recording);
  else if (recording == NULL || game_of (recording) == game_of (self->other))
    g_set_object (&other, self->other);

  watch_own (self, recording);
  watch (self, &self->other, other, G_CALLBACK (on_other_changed));
  g_clear_pointer (&self->before_stroke, plumb_script_unref);
  g_clear_pointer (&self->run, plumb_run_unref);
  plumb_reader_free (self->reader);
  self->reader
      = recording != NULL ? plumb_reader_new (plumb_recording_get_run (recording)->level) : NULL;
  self->frame = frame;
  self->selection = PLUMB_NO_FRAMES;
  if (recording != NULL)
    follow_recording (self);
  else
    plumb_inspection_renew_findings (self);
  g_signal_emit (self, signals[REPLACED], 0);
  plumb_inspection_announce (self);
}

void
plumb_inspection_fork (PlumbInspection *self)
{
  /* Translators: "Best route, edited". */
  g_autofree char *title
      = g_strdup_printf (_ ("%s, edited"), plumb_recording_get_title (self->recording));
  g_autoptr (PlumbRecording) fork = plumb_recording_fork (self->recording, title, 0);

  watch_own (self, fork);
  g_signal_emit (self, signals[FORKED], 0);
}

void
plumb_inspection_compare (PlumbInspection *self, PlumbRecording *other)
{
  watch (self, &self->other, other, G_CALLBACK (on_other_changed));
  on_other_changed (self);
}

void
plumb_inspection_set_tolerance (PlumbInspection *self, const PlumbTolerance *tolerance)
{
  self->tolerance = *tolerance;
  on_other_changed (self);
}

PlumbRecording *
plumb_inspection_get_other (PlumbInspection *self)
{
  return self->recording != NULL ? self->other : NULL;
}

PlumbRecording *
plumb_inspection_get_recording (PlumbInspection *self)
{
  return self->recording;
}

PlumbRun *
plumb_inspection_get_run (PlumbInspection *self)
{
  return self->run;
}

PlumbReader *
plumb_inspection_get_reader (PlumbInspection *self)
{
  return self->reader;
}

const PlumbTake *
plumb_inspection_get_take (PlumbInspection *self)
{
  const PlumbScript *script
      = self->recording != NULL ? plumb_recording_get_script (self->recording) : NULL;

  return script != NULL ? plumb_script_get_take (script) : NULL;
}

PlumbRange
plumb_inspection_get_frames (PlumbInspection *self)
{
  const PlumbTake *take = plumb_inspection_get_take (self);

  if (take != NULL)
    return (PlumbRange){ 0, take->inputs.frames };
  return self->run != NULL ? self->run->log.frames : (PlumbRange){ 0, 0 };
}

static void
move (PlumbInspection *self, int64_t frame, PlumbRange selection)
{
  self->frame = frame;
  self->selection = selection;
  confine (self);
  g_signal_emit (self, signals[MOVED], 0);
}

void
plumb_inspection_seek (PlumbInspection *self, int64_t frame)
{
  plumb_lane_cancel (self->lanes[PLUMB_TASK_FIND]);
  move (self, frame, self->selection);
}

int64_t
plumb_inspection_get_frame (PlumbInspection *self)
{
  return self->frame;
}

gboolean
plumb_inspection_get_state (PlumbInspection *self, PlumbState *state)
{
  if (self->run == NULL
      || (self->frame > self->run->end.frame && plumb_recording_is_playing_edit (self->recording)))
    return FALSE;

  *state = plumb_run_get_drawable (self->run, self->reader, self->frame);
  return TRUE;
}

void
plumb_inspection_select (PlumbInspection *self, int64_t anchor, int64_t frame)
{
  move (self, frame,
        anchor != frame ? (PlumbRange){ MIN (anchor, frame), MAX (anchor, frame) }
                        : PLUMB_NO_FRAMES);
}

void
plumb_inspection_extend_selection (PlumbInspection *self, int64_t frame)
{
  PlumbRange target = plumb_inspection_get_target (self);

  plumb_inspection_select (self, self->frame == target.min ? target.max : target.min, frame);
}

void
plumb_inspection_set_selection (PlumbInspection *self, PlumbRange frames)
{
  move (self, self->frame, frames);
}

PlumbRange
plumb_inspection_get_selection (PlumbInspection *self)
{
  return self->selection;
}

PlumbRange
plumb_inspection_get_target (PlumbInspection *self)
{
  return self->selection.min <= self->selection.max ? self->selection
                                                    : (PlumbRange){ self->frame, self->frame };
}

void
plumb_inspection_find_marker (PlumbInspection *self, int direction)
{
  const PlumbTake *take = plumb_inspection_get_take (self);

  if (take == NULL)
    return;

  size_t index = direction > 0 ? plumb_markers_seek (&take->markers, self->frame + 1)
                               : plumb_markers_seek (&take->markers, self->frame) - 1;

  if (index < take->markers.len)
    plumb_inspection_seek (self, take->markers.data[index].frame);
  else
    plumb_inspection_tell (self, direction > 0 ? _ ("No later marker") : _ ("No earlier marker"));
}

void
plumb_inspection_read (PlumbInspection *self, int64_t first, PlumbFrameRow *rows, size_t count)
{
  const PlumbTake *take = plumb_inspection_get_take (self);
  PlumbRecording *recordings[] = { self->recording, self->other };
  PlumbFrameSource source
      = { .inputs = take != NULL ? &take->inputs : NULL, .tolerance = self->tolerance };

  g_return_if_fail (self->recording != NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (recordings) && recordings[i] != NULL; i++)
    {
      source.runs[i] = plumb_recording_get_run (recordings[i]);
      source.traces[i] = plumb_recording_get_track (recordings[i]).trace;
    }
  plumb_frame_rows_read (&source, first, rows, count);
}
