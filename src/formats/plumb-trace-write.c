#include "plumb-trace-write.h"

#include "plumb-json-write.h"
#include "plumb-values.h"

void
plumb_trace_write_header (GString *out, PlumbTraceFormat format, const PlumbLevel *level)
{
  const PlumbTable *fields = &plumb_level_get_game (level)->fields;
  uint32_t used = plumb_level_get_fields (level);

  if (format != PLUMB_TRACE_CSV)
    return;

  g_string_append (out, "frame,input");
  for (size_t i = 0; i < fields->count; i++)
    if (used & (1U << i))
      g_string_append_printf (out, ",%s", fields->params[i].name);
  g_string_append_c (out, '\n');
}

/* Every cell is a number or a name from the tables, so none needs quoting. */
static void
write_cells (GString *out, const PlumbLevel *level, const PlumbState *state, const char *keys)
{
  const PlumbTable *fields = &plumb_level_get_game (level)->fields;
  uint32_t used = plumb_level_get_fields (level);

  g_string_append (out, plumb_number (state->frame, 0).text);
  g_string_append_c (out, ',');
  g_string_append (out, keys);
  for (size_t i = 0; i < fields->count; i++)
    if (used & (1U << i))
      {
        g_string_append_c (out, ',');
        g_string_append (out, plumb_value_text (&fields->params[i], state->fields[i]).text);
      }
}

static void
write_object (GString *out, const PlumbLevel *level, const PlumbState *state, const char *keys)
{
  PlumbJsonWriter object = plumb_json_open (out, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_int (&object, "frame", state->frame);
  plumb_json_add_string (&object, "input", keys);
  plumb_json_add_table (&object, &plumb_level_get_game (level)->fields, state->fields,
                        plumb_level_get_fields (level));
  plumb_json_close (&object);
}

void
plumb_trace_write_row (GString *out,
                       PlumbTraceFormat format,
                       const PlumbLevel *level,
                       const PlumbPlayhead *playhead)
{
  char keys[PLUMB_N_KEYS + 1];

  plumb_input_format (keys, playhead->input);
  (format == PLUMB_TRACE_CSV ? write_cells : write_object) (out, level, &playhead->state, keys);
  g_string_append_c (out, '\n');
}

void
plumb_trace_write (GString *out, PlumbTraceFormat format, const PlumbRun *run, PlumbRange frames)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, frames.min);

  plumb_trace_write_header (out, format, reader->level);
  do
    plumb_trace_write_row (out, format, reader->level, &playhead);
  while (playhead.state.frame < frames.max
         && plumb_playhead_advance (&playhead, reader, &run->inputs));
}
