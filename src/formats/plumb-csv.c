#include "plumb-csv.h"

#include "plumb-file.h"
#include "plumb-values.h"

#include <csv.h>
#include <glib/gi18n.h>

#define MAX_TITLE_LINES 1000

struct PlumbCsv
{
  const char *name;
  const PlumbCsvReader *reader;
  struct csv_parser parser;
  const char *rest;
  guint line;
  /* The row's cells, each ending with a NUL, and where each starts. */
  GString *cells;
  PLUMB_VECTOR (gsize) starts;
  gboolean row_ended;
  GPtrArray *header;
  const char *text;
  PlumbCsvLayout *layout;
  size_t last_place;
  /* Set while every comma inside a number could be grouping thousands. */
  GError *doubt;
  gboolean commas_are_decimal;
};

static void
add_cell (void *text, size_t length, void *data)
{
  PlumbCsv *csv = data;

  *plumb_push (&csv->starts) = csv->cells->len;
  g_string_append_len (csv->cells, text, (gssize) length);
  g_string_append_c (csv->cells, '\0');
  g_strstrip (csv->cells->str + csv->starts.data[csv->starts.len - 1]);
}

static void
end_row (int terminator, void *data)
{
  ((PlumbCsv *) data)->row_ended = TRUE;
}

static char *
cell_at (const PlumbCsv *csv, size_t index)
{
  return csv->cells->str + csv->starts.data[index];
}

static void
begin_row (PlumbCsv *csv)
{
  g_string_truncate (csv->cells, 0);
  csv->starts.len = 0;
  csv->row_ended = FALSE;
  csv->layout->row.start = (gsize) (csv->rest - csv->text);
}

/* A first cell may also be a colour, or a spreadsheet's error such as #REF! or #N/A. */
static gboolean
is_comment (const char *line)
{
  if (*line++ != '#')
    return FALSE;

  size_t length = strcspn (line, PLUMB_CSV_SEPARATORS "\r\n");
  gboolean is_colour
      = (length == 6 || length == 8) && strspn (line, G_CSET_DIGITS "abcdefABCDEF") == length;
  gboolean is_error
      = strspn (line, G_CSET_A_2_Z "0/!?") == length && strcspn (line, "/!?") < length;

  return !(is_colour || is_error) || strcspn (line, "\r\n") == length;
}

/* Lines go to libcsv one at a time, since it does not count them. */
static void
feed_line (PlumbCsv *csv)
{
  const char *line = csv->rest;
  size_t length = strcspn (line, "\r\n");

  csv->rest += length + (line[length] == '\r');
  csv->rest += *csv->rest == '\n';
  csv->line++;
  csv->layout->row.end = (gsize) (line + length - csv->text);
  if (!is_comment (line) || line > csv->text + csv->layout->row.start)
    csv_parse (&csv->parser, line, length, add_cell, end_row, csv);
  csv_parse (&csv->parser, "\n", 1, add_cell, end_row, csv);
}

static gboolean G_GNUC_PRINTF (3, 4)
    fail_line (const PlumbCsv *csv, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (PLUMB_ERROR, PLUMB_ERROR_SYNTAX, format, arguments));
  va_end (arguments);
  g_prefix_error (error, "%s:%u: ", csv->name, csv->line);
  return FALSE;
}

char *
plumb_csv_name_column (const char *title)
{
  return g_strdelimit (g_strdup (title), " -", '_');
}

static int
find_column (const PlumbCsvReader *reader, const char *title)
{
  g_autofree char *name = plumb_csv_name_column (title);

  for (int i = 0; reader->columns[i] != NULL; i++)
    if (plumb_name_equal (reader->columns[i], name))
      return i;
  return -1;
}

static gboolean
is_header (const PlumbCsv *csv)
{
  guint64 missing = (G_GUINT64_CONSTANT (1) << csv->reader->n_required) - 1;

  for (size_t i = 0; i < csv->starts.len; i++)
    {
      int column = find_column (csv->reader, cell_at (csv, i));

      if (column >= 0)
        missing &= ~(G_GUINT64_CONSTANT (1) << column);
    }
  return missing == 0;
}

static gboolean
take_header (PlumbCsv *csv, GError **error)
{
  const PlumbCsvReader *reader = csv->reader;

  csv->layout->header = csv->layout->row;
  csv->layout->n_places = csv->starts.len;
  csv->layout->separator = (char) csv_get_delim (&csv->parser);
  for (size_t i = 0; i < csv->starts.len; i++)
    {
      const char *title = cell_at (csv, i);
      int column = find_column (reader, title);

      if (column < 0 && *title != '\0' && reader->other_column != NULL)
        column = reader->other_column (title, reader->data);
      g_ptr_array_add (csv->header, g_strdup (title));
      if (column < 0)
        continue;
      if (csv->layout->places[column] > 0)
        return fail_line (csv, error, _ ("the column “%s” is given twice"), title);
      csv->layout->places[column] = csv->last_place = i + 1;
    }
  return TRUE;
}

static gboolean
find_header (PlumbCsv *csv, GError **error)
{
  for (guint line = 0; line < MAX_TITLE_LINES && *csv->rest != '\0'; line++)
    {
      const char *start = csv->rest + strspn (csv->rest, "# ");

      for (const char *separator = PLUMB_CSV_SEPARATORS; *separator != '\0'; separator++)
        {
          csv->rest = start;
          csv->line = line;
          csv_set_delim (&csv->parser, (guchar) *separator);
          begin_row (csv);
          feed_line (csv);
          csv_fini (&csv->parser, NULL, NULL, NULL);
          if (is_header (csv))
            return take_header (csv, error);
        }
    }

  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < csv->reader->n_required; i++)
    plumb_list_append (names, csv->reader->columns[i]);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX,
               _ ("%s: found no header; expected a line of column names that includes: %s"),
               csv->name, names->str);
  return FALSE;
}

static gboolean
take_row (PlumbCsv *csv, GError **error)
{
  size_t n_filled = csv->starts.len;
  const char *first = plumb_csv_get_text (csv, 0);

  while (n_filled > 0 && *cell_at (csv, n_filled - 1) == '\0')
    n_filled--;

  /* Logs that were joined repeat their header. */
  if (n_filled == 0 || (first != NULL && plumb_name_equal (first, csv->reader->columns[0])))
    return TRUE;
  if (n_filled > csv->header->len)
    return fail_line (
        csv, error,
        _ ("this row has %u cells, but the header has %u; put a cell that holds the separator in quotes"),
        (guint) n_filled, csv->header->len);
  if (csv->starts.len < csv->last_place)
    return fail_line (
        csv, error, _ ("this row has only %u of the header’s %u cells; it may have been cut short"),
        (guint) csv->starts.len, csv->header->len);
  return csv->reader->row (csv, csv->reader->data, error);
}

static gboolean
read_rows (PlumbCsv *csv, GError **error)
{
  while (*csv->rest != '\0')
    {
      guint first_line = csv->line + 1;

      begin_row (csv);
      do
        feed_line (csv);
      while (!csv->row_ended && *csv->rest != '\0');

      if (!csv->row_ended)
        {
          csv->line = first_line;
          return fail_line (csv, error, _ ("a quote in this row is never closed"));
        }
      if (!take_row (csv, error))
        return FALSE;
    }

  if (csv->doubt == NULL || csv->commas_are_decimal)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&csv->doubt));
  return FALSE;
}

/* By default libcsv trims tabs, which would swallow the empty cells between them. */
static int
is_space (unsigned char character)
{
  return character == ' ';
}

gboolean
plumb_csv_parse (const char *name, const char *text, const PlumbCsvReader *reader, GError **error)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autoptr (GPtrArray) header = g_ptr_array_new_with_free_func (g_free);
  PlumbCsv csv = { .name = name, .reader = reader, .rest = text, .cells = cells, .header = header };
  PlumbCsvLayout layout = { 0 };

  csv.text = text;
  csv.layout = reader->layout != NULL ? reader->layout : &layout;
  csv_init (&csv.parser, CSV_REPALL_NL);
  csv_set_space_func (&csv.parser, is_space);
  csv_set_blk_size (&csv.parser, 1 << 16);

  gboolean read = find_header (&csv, error) && (reader->row == NULL || read_rows (&csv, error));

  csv_free (&csv.parser);
  free (csv.starts.data);
  g_clear_error (&csv.doubt);
  return read;
}

const char *
plumb_csv_get_text (PlumbCsv *csv, size_t column)
{
  size_t place = csv->layout->places[column];

  return place > 0 && place <= csv->starts.len ? cell_at (csv, place - 1) : NULL;
}

static void
doubt_number (PlumbCsv *csv, size_t column, const char *text, GError **error)
{
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("“%s” is ambiguous; use one decimal mark throughout, and do not group thousands"),
               text);
  plumb_csv_blame (csv, column, error);
}

const char *
plumb_csv_get_number (PlumbCsv *csv, size_t column, GError **error)
{
  char *text = cell_at (csv, csv->layout->places[column] - 1);
  char *digits = text + (*text == '-' || *text == '+');
  char *mark = digits + strspn (digits, G_CSET_DIGITS);

  if (*mark != ',' && *mark != '.')
    return text;
  if ((csv->layout->decimal_mark != '\0' && csv->layout->decimal_mark != *mark)
      || strpbrk (mark + 1, ",.") != NULL)
    {
      doubt_number (csv, column, text, error);
      return NULL;
    }

  if (*mark == ',' && csv_get_delim (&csv->parser) == ',')
    {
      if (strlen (mark + 1) != 3 || mark - digits > 3 || *digits == '0')
        csv->commas_are_decimal = TRUE;
      else if (csv->doubt == NULL)
        doubt_number (csv, column, text, &csv->doubt);
    }
  csv->layout->decimal_mark = *mark;
  *mark = '.';
  return text;
}

gboolean
plumb_csv_get_param (PlumbCsv *csv,
                     size_t column,
                     const PlumbParam *param,
                     int64_t *value,
                     GError **error)
{
  const char *text = plumb_csv_get_number (csv, column, error);

  return text != NULL
         && (plumb_value_parse (param, text, value, error) || plumb_csv_blame (csv, column, error));
}

gboolean
plumb_csv_blame (PlumbCsv *csv, size_t column, GError **error)
{
  size_t place = csv->layout->places[column];

  g_prefix_error (error, _ ("%s:%u: column %u (%s): "), csv->name, csv->line, (guint) place,
                  (const char *) csv->header->pdata[place - 1]);
  return FALSE;
}
