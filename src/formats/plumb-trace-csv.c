#include "plumb-trace-csv.h"

#include "plumb-values.h"

/* Every cell is a number or a name from the tables, so none needs quoting. */

void
plumb_trace_csv_write_header (GString *out, const PlumbGame *game)
{
  g_string_append (out, "frame,input");
  for (size_t i = 0; i < game->fields.count; i++)
    g_string_append_printf (out, ",%s", game->fields.params[i].name);
  g_string_append_c (out, '\n');
}

void
plumb_trace_csv_write_row (GString *out, const PlumbGame *game, const PlumbPlayhead *playhead)
{
  char keys[PLUMB_N_KEYS + 1];

  plumb_input_format (keys, playhead->input);
  g_string_append (out, plumb_number (playhead->state.frame, 0).text);
  g_string_append_c (out, ',');
  g_string_append (out, keys);
  for (size_t i = 0; i < game->fields.count; i++)
    {
      g_string_append_c (out, ',');
      g_string_append (out,
                       plumb_value_text (&game->fields.params[i], playhead->state.fields[i]).text);
    }
  g_string_append_c (out, '\n');
}
