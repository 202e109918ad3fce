#include "plumb-trace-private.h"

PlumbTrace *
plumb_trace_new (const PlumbTable *fields)
{
  PlumbTrace *trace = g_atomic_rc_box_new0 (PlumbTrace);

  trace->own_fields.params = trace->own_params;
  trace->fields = fields != NULL ? fields : &trace->own_fields;
  trace->stride = fields != NULL ? fields->count : PLUMB_MAX_FIELDS;
  trace->words = g_ptr_array_new_with_free_func (g_free);
  return trace;
}

PlumbTrace *
plumb_trace_ref (PlumbTrace *trace)
{
  return g_atomic_rc_box_acquire (trace);
}

static void
clear_trace (gpointer data)
{
  PlumbTrace *trace = data;

  free (trace->rows.data);
  free (trace->values.data);
  g_ptr_array_unref (trace->words);
}

void
plumb_trace_unref (PlumbTrace *trace)
{
  if (trace != NULL)
    g_atomic_rc_box_release_full (trace, clear_trace);
}

const PlumbTable *
plumb_trace_get_fields (const PlumbTrace *trace)
{
  return trace->fields;
}

uint32_t
plumb_trace_get_given (const PlumbTrace *trace)
{
  return trace->given;
}

gboolean
plumb_trace_has_input (const PlumbTrace *trace)
{
  for (size_t i = 0; i < trace->rows.len; i++)
    if (trace->rows.data[i].has_input)
      return TRUE;
  return FALSE;
}

PlumbRange
plumb_trace_get_frames (const PlumbTrace *trace)
{
  return (PlumbRange){ trace->rows.data[0].frame, trace->rows.data[trace->rows.len - 1].frame };
}

int64_t
plumb_trace_get_step (const PlumbTrace *trace)
{
  return MAX (trace->step, 1);
}

/* The last row at or before a frame, or else the first. */
static size_t
find_row (const PlumbTrace *trace, int64_t frame)
{
  const PlumbTraceRow *rows = trace->rows.data;
  size_t low = 0;
  size_t high = (size_t) plumb_clamp (frame - rows[0].frame, 0, (int64_t) trace->rows.len - 1);

  /* In a trace without holes, the upper bound is the answer. */
  if (rows[high].frame <= frame)
    return high;
  while (high - low > 1)
    {
      size_t middle = (low + high) / 2;

      if (rows[middle].frame <= frame)
        low = middle;
      else
        high = middle;
    }
  return low;
}

int64_t
plumb_trace_next_frame (const PlumbTrace *trace, int64_t frame)
{
  size_t row = find_row (trace, frame);

  row += trace->rows.data[row].frame < frame;
  return row < trace->rows.len ? trace->rows.data[row].frame : -1;
}

PlumbSample
plumb_trace_get_sample (const PlumbTrace *trace, int64_t frame)
{
  size_t index = find_row (trace, frame);
  const PlumbTraceRow *row = &trace->rows.data[index];
  const int64_t *values = trace->values.data + index * trace->stride;
  PlumbSample sample = { .playhead.state.frame = frame };

  if (row->frame == frame)
    {
      sample.given = row->given;
      sample.has_input = row->has_input;
      sample.playhead.input = row->input;
    }
  for (size_t i = 0; i < trace->fields->count; i++)
    if (((row->words >> i) & 1) == 0)
      sample.playhead.state.fields[i] = values[i];
    else if (row->frame == frame)
      sample.words[i] = trace->words->pdata[values[i]];
  return sample;
}

static int64_t
bring_into_range (const PlumbParam *param, int64_t value)
{
  if (plumb_param_accepts (param, value))
    return value;

  int64_t bound = plumb_value_real (param, value) > 0 ? param->valid.max : param->valid.min;

  if (param->floating)
    return plumb_double_to_bits ((double) bound / (double) plumb_fixed_scale (param->decimals));
  return plumb_clamp (value, param->valid.min, param->valid.max);
}

PlumbState
plumb_trace_get_drawable (const PlumbTrace *trace, PlumbReader *reader, int64_t frame)
{
  size_t index = find_row (trace, frame);
  const PlumbTraceRow *row = &trace->rows.data[index];
  uint32_t known = row->known & ~row->words;
  PlumbState logged = { 0 };
  PlumbProblem problem;

  for (size_t i = 0; i < trace->fields->count; i++)
    if ((known >> i) & 1)
      logged.fields[i] = bring_into_range (&trace->fields->params[i],
                                           trace->values.data[index * trace->stride + i]);

  PlumbState state = logged;

  if (!reader->game->resume (reader, known, &state, &problem))
    state = logged;

  /* Whether that engine's player has won or died is not for these rules to say. */
  state.outcome = PLUMB_PLAYING;
  state.cause = 0;
  state.frame = frame;
  return state;
}

PlumbNumber
plumb_sample_text (const PlumbSample *sample, const PlumbTable *fields, size_t field)
{
  PlumbNumber text = { "" };
  const char *end;

  if (sample->words[field] != NULL)
    {
      g_strlcpy (text.text, sample->words[field], sizeof text.text);
      g_utf8_validate (text.text, -1, &end);
      text.text[end - text.text] = '\0';
    }
  else if ((sample->given >> field) & 1)
    text = plumb_value_text (&fields->params[field], sample->playhead.state.fields[field]);
  return text;
}
