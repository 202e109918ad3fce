#include "plumb-diff.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

#define PROGRESS_FRAMES 4096

/* Reads a track forwards. */
typedef struct
{
  PlumbTrack track;
  PlumbReader *reader;
  PlumbSample sample;
} Cursor;

const PlumbTable *
plumb_track_get_fields (PlumbTrack track)
{
  return track.run != NULL ? &plumb_level_get_game (track.run->level)->fields
                           : plumb_trace_get_fields (track.trace);
}

PlumbRange
plumb_track_get_frames (PlumbTrack track)
{
  return track.run != NULL ? (PlumbRange){ 0, track.run->end.frame }
                           : plumb_trace_get_frames (track.trace);
}

PlumbSample
plumb_track_get_sample (PlumbTrack track, int64_t frame)
{
  if (track.run == NULL)
    return plumb_trace_get_sample (track.trace, frame);

  g_autoptr (PlumbReader) reader = plumb_reader_new (track.run->level);
  PlumbSample sample = { .playhead = plumb_run_seek (track.run, reader, frame) };

  sample.has_input = sample.playhead.state.frame == frame;
  sample.given = sample.has_input ? plumb_level_get_fields (reader->level) : 0;
  return sample;
}

PlumbTolerance
plumb_tolerance_uniform (const PlumbTable *fields, double within)
{
  PlumbTolerance tolerance = { 0 };

  for (size_t i = 0; i < fields->count; i++)
    if (fields->params[i].floating || fields->params[i].decimals > 0)
      tolerance.within[i] = within;
  return tolerance;
}

static gboolean
apply_tolerance (PlumbTolerance *tolerance,
                 const PlumbTable *fields,
                 const char *text,
                 GError **error)
{
  const char *equals = strchr (text, '=');
  const char *number = equals != NULL ? equals + 1 : text;
  char *end;
  double within = g_ascii_strtod (number, &end);

  if (end == number || *end != '\0' || isnan (within) || within < 0)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("“%s” is not a tolerance; write one such as 0.01 or vy=0.5"), text);
      return FALSE;
    }
  if (equals == NULL)
    {
      *tolerance = plumb_tolerance_uniform (fields, within);
      return TRUE;
    }

  g_autofree char *name = g_strndup (text, (gsize) (equals - text));
  g_autoptr (GString) names = g_string_new (NULL);
  int field = plumb_table_find (fields, name);

  if (field >= 0)
    {
      tolerance->within[field] = within;
      return TRUE;
    }
  plumb_list_append_table (names, fields);
  return plumb_refuse_name (name, names, error);
}

gboolean
plumb_tolerance_parse (PlumbTolerance *tolerance,
                       const PlumbTable *fields,
                       GStrv texts,
                       GError **error)
{
  PlumbTolerance parsed = { 0 };

  /* One field's tolerance holds whether it comes before or after that of all. */
  for (int named = 0; named < 2; named++)
    for (size_t i = 0; texts[i] != NULL; i++)
      if ((strchr (texts[i], '=') != NULL) == named
          && !apply_tolerance (&parsed, fields, texts[i], error))
        return FALSE;
  *tolerance = parsed;
  return TRUE;
}

/* The slack is for tolerances, such as 0.1, that no double holds exactly. */
static gboolean
values_differ (const PlumbParam *param, int64_t a, int64_t b, double within)
{
  if (!param->floating)
    return (double) ((uint64_t) MAX (a, b) - (uint64_t) MIN (a, b))
           > within * (double) plumb_fixed_scale (param->decimals) * (1 + 4 * DBL_EPSILON);

  double first = plumb_value_real (param, a);
  double second = plumb_value_real (param, b);
  double slack = within > 0 ? DBL_EPSILON * (fabs (first) + fabs (second)) : 0;

  return fabs (first - second) > within + slack;
}

uint32_t
plumb_samples_differ (const PlumbSample *a,
                      const PlumbSample *b,
                      const PlumbTable *fields,
                      const PlumbTolerance *tolerance)
{
  uint32_t differing = 0;

  for (size_t i = 0; i < fields->count; i++)
    {
      int64_t first = a->playhead.state.fields[i];
      int64_t second = b->playhead.state.fields[i];
      gboolean differs;

      if (a->words[i] != NULL && b->words[i] != NULL)
        differs = !plumb_name_equal (a->words[i], b->words[i]);
      else
        differs = a->words[i] != b->words[i]
                  || (first != second
                      && values_differ (&fields->params[i], first, second, tolerance->within[i]));
      if (differs && !isinf (tolerance->within[i]))
        differing |= UINT32_C (1) << i;
    }
  return differing & a->given & b->given;
}

/* −1 if there is none. */
static int64_t
next_frame (PlumbTrack track, int64_t frame)
{
  if (track.run == NULL)
    return plumb_trace_next_frame (track.trace, frame);
  return frame <= track.run->end.frame ? frame : -1;
}

static int64_t
next_shared_frame (PlumbTrack a, PlumbTrack b, int64_t frame)
{
  for (int64_t in_a; frame >= 0 && (in_a = next_frame (a, frame)) >= 0;)
    if ((frame = next_frame (b, in_a)) == in_a)
      return frame;
  return -1;
}

static Cursor
open_cursor (PlumbTrack track, int64_t frame)
{
  return (Cursor){ track, track.run != NULL ? plumb_reader_new (track.run->level) : NULL,
                   plumb_track_get_sample (track, frame) };
}

static const PlumbSample *
advance_to (Cursor *cursor, int64_t frame)
{
  if (cursor->reader == NULL)
    cursor->sample = plumb_trace_get_sample (cursor->track.trace, frame);
  else
    while (cursor->sample.playhead.state.frame < frame)
      plumb_playhead_advance (&cursor->sample.playhead, cursor->reader, &cursor->track.run->inputs);
  return &cursor->sample;
}

/* A trace of every tenth frame has not ended early if it lacks only the last nine. */
static int64_t
first_frame_lacked (PlumbTrack track)
{
  return plumb_track_get_frames (track).max
         + (track.run != NULL ? 1 : plumb_trace_get_step (track.trace));
}

static int64_t
compare_endings (PlumbTrack a, PlumbTrack b)
{
  int64_t end_a = plumb_track_get_frames (a).max;
  int64_t end_b = plumb_track_get_frames (b).max;

  if (first_frame_lacked (a) <= end_b)
    return first_frame_lacked (a);
  if (first_frame_lacked (b) <= end_a)
    return first_frame_lacked (b);
  return a.run != NULL && b.run != NULL && a.run->end.outcome != b.run->end.outcome ? end_a : -1;
}

gboolean
plumb_diff (PlumbTrack a,
            PlumbTrack b,
            const PlumbTolerance *tolerance,
            PlumbRange frames,
            const PlumbJob *job,
            PlumbDiff *diff)
{
  const PlumbTable *fields = plumb_track_get_fields (a);
  Cursor cursors[] = { open_cursor (a, frames.min), open_cursor (b, frames.min) };
  gboolean proceed = TRUE;

  *diff = (PlumbDiff){ .frame = -1, .input_frame = -1 };
  for (int64_t frame = next_shared_frame (a, b, frames.min);
       proceed && diff->frame < 0 && frame >= 0 && frame <= frames.max;
       frame = next_shared_frame (a, b, frame + 1))
    {
      const PlumbSample *first = advance_to (&cursors[0], frame);
      const PlumbSample *second = advance_to (&cursors[1], frame);

      if (diff->input_frame < 0 && frame > 0 && first->has_input && second->has_input
          && first->playhead.input != second->playhead.input)
        diff->input_frame = frame;
      diff->compared |= first->given & second->given;
      diff->fields = plumb_samples_differ (first, second, fields, tolerance);
      if (diff->fields != 0)
        diff->frame = frame;
      else if (diff->n_same++ % PROGRESS_FRAMES == 0)
        proceed = plumb_job_proceed (job, frame);
    }
  plumb_reader_free (cursors[0].reader);
  plumb_reader_free (cursors[1].reader);

  if (diff->frame < 0 && compare_endings (a, b) <= frames.max)
    diff->frame = compare_endings (a, b);
  if (diff->frame >= 0)
    {
      diff->samples[0] = plumb_track_get_sample (a, diff->frame);
      diff->samples[1] = plumb_track_get_sample (b, diff->frame);
    }
  return proceed;
}
