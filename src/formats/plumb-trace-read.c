#include "plumb-csv.h"
#include "plumb-games.h"
#include "plumb-json.h"
#include "plumb-trace-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_WARNINGS 20

enum
{
  COLUMN_FRAME,
  COLUMN_INPUT,
  FIRST_FIELD,
};

typedef struct
{
  PlumbTrace *trace;
  const char *name;
  const char *columns[FIRST_FIELD + PLUMB_MAX_FIELDS + 1];
  GPtrArray *warnings;
  GHashTable *warned;
  GHashTable *word_indices;
  /* Members mostly come in the table's order, so this is tried first. */
  int next_column;
  PlumbTraceRow row;
  int64_t values[PLUMB_MAX_FIELDS];
  /* It owns `trace`, which is its last. */
  GPtrArray *traces;
  gboolean has_lives;
} Reading;

static void G_GNUC_PRINTF (2, 3) warn (Reading *reading, const char *format, ...)
{
  va_list arguments;

  if (g_hash_table_size (reading->warned) >= MAX_WARNINGS)
    return;
  va_start (arguments, format);

  g_autofree char *cut = g_strdup_vprintf (format, arguments);
  char *warning = g_utf8_make_valid (cut, -1);

  va_end (arguments);
  if (g_hash_table_add (reading->warned, warning))
    g_ptr_array_add (reading->warnings, g_strdup_printf ("%s: %s", reading->name, warning));
}

/* A column that a game has as a number holds numbers, and keeps that label and its being a count.
 * Any other has no label, and holds anything. */
static void
adopt_column (PlumbTrace *trace, const char *name)
{
  PlumbParam *param = &trace->own_params[trace->own_fields.count++];
  char *folded = g_ascii_strdown (name, -1);

  g_ptr_array_add (trace->words, folded);
  *param = (PlumbParam){ .name = folded, .floating = true };
  for (size_t i = 0; plumb_games[i] != NULL && param->label == NULL; i++)
    {
      int index = plumb_table_find (&plumb_games[i]->fields, name);
      const PlumbParam *known = index >= 0 ? &plumb_games[i]->fields.params[index] : NULL;

      if (known != NULL && known->choices == NULL)
        {
          param->label = known->label;
          param->floating = known->floating || known->decimals > 0;
        }
    }
}

static int
find_column (const char *name, gpointer data)
{
  Reading *reading = data;
  const PlumbTrace *trace = reading->trace;
  int field = plumb_table_find (trace->fields, name);

  if (field >= 0)
    return FIRST_FIELD + field;
  for (int column = 0; column < FIRST_FIELD; column++)
    if (plumb_name_equal (name, reading->columns[column]))
      return column;

  if (trace->fields == &trace->own_fields && trace->fields->count < PLUMB_MAX_FIELDS)
    {
      adopt_column (reading->trace, name);
      return FIRST_FIELD + (int) trace->fields->count - 1;
    }
  if (reading->has_lives)
    return -1;

  g_autoptr (GString) names = g_string_new (NULL);

  plumb_list_append_table (names, trace->fields);
  warn (reading, _ ("the column “%.40s” is ignored; the fields are: %s"), name, names->str);
  return -1;
}

static void
take_word (Reading *reading, size_t field, const char *text)
{
  GPtrArray *words = reading->trace->words;
  gpointer index;

  if (!g_hash_table_lookup_extended (reading->word_indices, text, NULL, &index))
    {
      index = GUINT_TO_POINTER (words->len);
      g_ptr_array_add (words, g_strdup (text));
      g_hash_table_insert (reading->word_indices, words->pdata[words->len - 1], index);
    }
  reading->values[field] = GPOINTER_TO_UINT (index);
  reading->row.words |= 1U << field;
}

/* Takes any size of number, and a choice by its name or its place in the list. */
static gboolean
parse_value (const PlumbParam *param, const char *text, int64_t *value)
{
  for (int64_t i = 0; param->choices != NULL && param->choices[i].name != NULL; i++)
    if (plumb_name_equal (param->choices[i].name, text))
      {
        *value = i;
        return TRUE;
      }

  if (g_ascii_isalpha (*text))
    text = plumb_name_equal (text, "true") ? "1" : plumb_name_equal (text, "false") ? "0" : text;
  if (!plumb_fixed_parse (text, param->decimals, value))
    return FALSE;
  if (param->floating)
    *value = plumb_double_to_bits (g_ascii_strtod (text, NULL));
  return param->choices != NULL ? plumb_param_accepts (param, *value)
                                : isfinite (plumb_value_real (param, *value));
}

static gboolean
take_field (Reading *reading, size_t field, const char *text, GError **error)
{
  const PlumbParam *param = &reading->trace->fields->params[field];
  int64_t value;

  reading->row.given |= 1U << field;
  reading->row.known |= 1U << field;
  if (parse_value (param, text, &value))
    {
      reading->values[field] = value;
      return TRUE;
    }

  /* An engine that has gone wrong may well log NaN, which is a difference and no bad file. */
  if (param->choices != NULL)
    warn (reading, _ ("“%.40s” is not a value of %s, so it differs from all of them"), text,
          param->name);
  else if (param->label != NULL && isfinite (g_ascii_strtod (text, NULL)))
    return plumb_value_parse (param, text, &value, error);
  take_word (reading, field, text);
  return TRUE;
}

static gboolean
take_frame (Reading *reading, const char *text, GError **error)
{
  const PlumbTrace *trace = reading->trace;
  int64_t before = trace->rows.len > 0 ? trace->rows.data[trace->rows.len - 1].frame : -1;
  int64_t thousandths;

  if (!plumb_fixed_parse (text, 3, &thousandths) || thousandths % 1000 != 0 || thousandths < 0
      || thousandths / 1000 > PLUMB_MAX_FRAMES)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("“%s” is not a frame; use a whole number from 0 to %s"), text,
                 plumb_number (PLUMB_MAX_FRAMES, 0).text);
  else if (thousandths / 1000 <= before && !reading->has_lives)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("frame %.40s follows frame %s; list each frame once, in rising order"), text,
                 plumb_number (before, 0).text);
  else
    reading->row.frame = (int32_t) (thousandths / 1000);
  return reading->row.frame >= 0;
}

/* An error gives the cause, not the place. */
static gboolean
take_cell (Reading *reading, size_t column, const char *text, GError **error)
{
  if (column == COLUMN_FRAME)
    return take_frame (reading, text, error);
  if (column != COLUMN_INPUT)
    return *text == '\0' || take_field (reading, column - FIRST_FIELD, text, error);
  reading->row.has_input = TRUE;
  return plumb_input_parse (text, &reading->row.input, error);
}

static void
begin_life (Reading *reading)
{
  PlumbTrace *next = plumb_trace_new (reading->trace->fields);

  g_ptr_array_unref (next->words);
  next->words = g_ptr_array_ref (reading->trace->words);
  g_ptr_array_add (reading->traces, reading->trace = next);
}

static void
end_row (Reading *reading)
{
  const PlumbTraceRow *row = &reading->row;

  if (reading->trace->rows.len > 0 && row->frame <= plumb_trace_get_frames (reading->trace).max)
    begin_life (reading);

  PlumbTrace *trace = reading->trace;

  *plumb_push (&trace->rows) = *row;
  trace->given |= row->given;
  plumb_reserve (&trace->values, trace->values.len + trace->stride);
  for (size_t i = 0; i < trace->stride; i++)
    {
      trace->values.data[trace->values.len++] = reading->values[i];
      if ((row->words >> i) & 1)
        reading->values[i] = 0;
    }
  reading->row = (PlumbTraceRow){ .frame = -1, .known = row->known & ~row->words };
}

static gboolean
read_csv_row (PlumbCsv *csv, gpointer data, GError **error)
{
  Reading *reading = data;

  for (size_t column = 0; column < FIRST_FIELD + reading->trace->fields->count; column++)
    {
      if (plumb_csv_get_text (csv, column) == NULL)
        continue;

      const char *text = plumb_csv_get_number (csv, column, error);

      if (text == NULL)
        return FALSE;
      if (!take_cell (reading, column, text, error))
        return plumb_csv_blame (csv, column, error);
    }
  end_row (reading);
  return TRUE;
}

static gboolean
read_member (const char *key, const char *value, gpointer data, GError **error)
{
  Reading *reading = data;
  const char *expected = reading->columns[reading->next_column];
  int column = expected != NULL && g_str_equal (key, expected) ? reading->next_column
                                                               : find_column (key, reading);

  reading->next_column = column + 1;
  if (column < 0 || value == NULL || take_cell (reading, (size_t) column, value, error))
    return TRUE;
  g_prefix_error (error, "%s: ", key);
  return FALSE;
}

static gboolean
read_json_line (Reading *reading, GString *line, gsize *offset, GError **error)
{
  if (!plumb_json_scan_members (line->str, read_member, reading, offset, error))
    return FALSE;
  if (reading->row.frame < 0)
    {
      *offset = 0;
      g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                           _ ("this line has no member “frame”"));
      return FALSE;
    }
  end_row (reading);
  return TRUE;
}

static gboolean
read_json_lines (Reading *reading, const char *text, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint number = 1; *text != '\0'; number++)
    {
      size_t length = strcspn (text, "\r\n");
      char first = text[strspn (text, " \t")];
      gboolean is_title = first != '{' && reading->trace->rows.len == 0;
      gsize offset;

      g_string_append_len (g_string_truncate (line, 0), text, (gssize) length);
      if (!is_title && strchr ("\r\n#", first) == NULL
          && !read_json_line (reading, line, &offset, error))
        {
          g_prefix_error (error, "%s:%u:%ld: ", reading->name, number,
                          g_utf8_pointer_to_offset (text, text + offset) + 1);
          return FALSE;
        }
      text += length + (text[length] == '\r');
      text += *text == '\n';
    }
  return TRUE;
}

static void
measure_holes (Reading *reading, PlumbTrace *trace)
{
  PlumbRange frames = plumb_trace_get_frames (trace);
  int64_t n_missing = frames.max - frames.min + 1 - (int64_t) trace->rows.len;
  int64_t first_missing = -1;

  for (size_t i = 1; i < trace->rows.len; i++)
    {
      int64_t step = trace->rows.data[i].frame - trace->rows.data[i - 1].frame;

      trace->step = i == 1 ? step : MIN (trace->step, step);
      if (step > 1 && first_missing < 0)
        first_missing = trace->rows.data[i - 1].frame + 1;
    }
  if (n_missing == 1)
    warn (reading, _ ("frame %s is missing"), plumb_number (first_missing, 0).text);
  else if (n_missing > 1)
    warn (reading, _ ("%s frames are missing, of which the first is frame %s"),
          plumb_number (n_missing, 0).text, plumb_number (first_missing, 0).text);
}

static gboolean
finish (Reading *reading, GError **error)
{
  const PlumbTrace *trace = reading->traces->pdata[0];
  g_autoptr (GString) names = g_string_new (NULL);

  if (trace->given != 0)
    {
      for (guint i = 0; i < reading->traces->len; i++)
        measure_holes (reading, reading->traces->pdata[i]);
      return TRUE;
    }

  plumb_list_append_table (names, trace->fields);
  if (trace->rows.len == 0 || names->len == 0)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("%s: the trace holds no states"),
                 reading->name);
  else
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("%s: the trace gives none of the fields: %s"), reading->name, names->str);
  return FALSE;
}

static GPtrArray *
parse (const char *name,
       const char *text,
       const PlumbTable *fields,
       gboolean has_lives,
       GPtrArray *warnings,
       GError **error)
{
  PlumbTrace *trace = plumb_trace_new (fields);
  g_autoptr (GPtrArray) traces
      = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_trace_unref);
  g_autoptr (GHashTable) warned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) word_indices = g_hash_table_new (g_str_hash, g_str_equal);
  Reading reading = { trace,
                      name,
                      { "frame", "input" },
                      warnings,
                      warned,
                      word_indices,
                      .row.frame = -1,
                      .traces = traces,
                      .has_lives = has_lives };
  PlumbCsvReader csv = { reading.columns, 1, read_csv_row, find_column, &reading, NULL };
  gboolean is_json = text[strspn (text, " \t")] == '{' || strstr (text, "\n{") != NULL;

  g_ptr_array_add (traces, trace);
  for (size_t i = 0; fields != NULL && i < fields->count; i++)
    reading.columns[FIRST_FIELD + i] = fields->params[i].name;

  gboolean read = is_json ? read_json_lines (&reading, text, error)
                          : plumb_csv_parse (name, text, &csv, error);

  return read && finish (&reading, error) ? g_steal_pointer (&traces) : NULL;
}

PlumbTrace *
plumb_trace_parse (const char *name,
                   const char *text,
                   const PlumbTable *fields,
                   GPtrArray *warnings,
                   GError **error)
{
  g_autoptr (GPtrArray) traces = parse (name, text, fields, FALSE, warnings, error);

  return traces != NULL ? plumb_trace_ref (traces->pdata[0]) : NULL;
}

GPtrArray *
plumb_trace_parse_lives (const char *name,
                         const char *text,
                         const PlumbTable *fields,
                         GPtrArray *warnings,
                         GError **error)
{
  return parse (name, text, fields, TRUE, warnings, error);
}

static gboolean
note_frame (const char *key, const char *value, gpointer found, GError **error)
{
  *(gboolean *) found |= plumb_name_equal (key, "frame");
  return TRUE;
}

gboolean
plumb_trace_recognise (const char *text)
{
  text += strspn (text, " \t\r\n");
  if (*text != '{')
    return *text != '\0';

  g_autofree char *line = g_strndup (text, strcspn (text, "\r\n"));
  gboolean found = FALSE;
  gsize offset;

  return plumb_json_scan_members (line, note_frame, &found, &offset, NULL) && found;
}
