#include "plumb-sheet.h"

#include "plumb-file.h"
#include "plumb-json-path.h"

#include <glib/gi18n.h>

static gsize
count_mark (const char *text)
{
  return (gsize) (plumb_skip_byte_order_mark (text) - text);
}

static PlumbCell
read_json_cell (PlumbSheet *sheet, const char *value, PlumbString *token)
{
  if (value == NULL || *value == 'n')
    return (PlumbCell){ PLUMB_CELL_MISSING, "" };
  if (plumb_json_is_container (value))
    return (PlumbCell){ PLUMB_CELL_NESTED, *value == '{' ? "{…}" : "[…]" };

  return (
      PlumbCell){ *value == '"'              ? PLUMB_CELL_TEXT
                  : g_ascii_isalpha (*value) ? PLUMB_CELL_FLAG
                                             : PLUMB_CELL_NUMBER,
                  g_string_chunk_insert (sheet->strings, plumb_json_copy_token (token, value)) };
}

static void
read_json_records (PlumbSheet *sheet, const char *list)
{
  const PlumbSheetSource *source = &sheet->source;
  const char *names[PLUMB_MAPPING_MAX_FIELDS];
  const char *values[PLUMB_MAPPING_MAX_FIELDS];
  PlumbString token = { 0 };

  for (size_t i = 0; i < source->n_fields; i++)
    names[i] = source->fields[i].name;

  g_autoptr (PlumbJsonPaths) paths = plumb_json_paths_new (names, source->n_fields);

  for (const char *record, *end = list; (record = plumb_json_next_item (end)) != NULL;)
    {
      end = plumb_json_paths_find (paths, record, values);
      *plumb_push (&sheet->records)
          = (PlumbTextSpan){ (gsize) (record - source->text), (gsize) (end - source->text) };
      for (size_t i = 0; i < source->n_fields; i++)
        *plumb_push (&sheet->cells) = read_json_cell (sheet, values[i], &token);
    }
  free (token.data);
}

static gboolean
read_json (PlumbSheet *sheet, GError **error)
{
  const PlumbSheetSource *source = &sheet->source;

  sheet->json = plumb_json_new_any (source->name, source->text, strlen (source->text), NULL, error);
  if (sheet->json == NULL)
    return FALSE;

  PlumbJsonValue root = plumb_json_root (sheet->json);
  const char *list = plumb_json_path_find (plumb_json_get_source (&root), source->list);

  if (list == NULL || *list != '[')
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   *source->list != '\0'
                       ? _ ("%s: the mapping expects a list of objects at “%s”, but there is none")
                       : _ ("%s: the mapping expects the file to be a list of objects%s"),
                   source->name, source->list);
      return FALSE;
    }

  sheet->list_start = (gsize) (list - source->text);
  read_json_records (sheet, list);
  return TRUE;
}

static gboolean
read_csv_cell (PlumbSheet *sheet, PlumbCsv *csv, size_t field, PlumbCell *cell, GError **error)
{
  const char *text = plumb_csv_get_text (csv, sheet->columns[field]);
  gboolean is_number = sheet->source.fields[field].is_number;

  *cell = (PlumbCell){ PLUMB_CELL_MISSING, "" };
  if (text == NULL || *text == '\0')
    return TRUE;
  text = is_number ? plumb_csv_get_number (csv, sheet->columns[field], error)
                   : plumb_csv_unguard_text (text);
  if (text != NULL)
    *cell = (PlumbCell){ is_number ? PLUMB_CELL_NUMBER : PLUMB_CELL_TEXT,
                         g_string_chunk_insert (sheet->strings, text) };
  return text != NULL;
}

static gboolean
read_csv_row (PlumbCsv *csv, gpointer data, GError **error)
{
  PlumbSheet *sheet = data;
  gsize mark = count_mark (sheet->source.text);
  PlumbCell by_column[PLUMB_MAPPING_MAX_FIELDS] = { 0 };

  *plumb_push (&sheet->records)
      = (PlumbTextSpan){ sheet->layout.row.start + mark, sheet->layout.row.end + mark };
  for (size_t i = 0; i < sheet->source.n_fields; i++)
    {
      PlumbCell *cell = &by_column[sheet->columns[i]];

      if (cell->text == NULL && !read_csv_cell (sheet, csv, i, cell, error))
        return FALSE;
      *plumb_push (&sheet->cells) = *cell;
    }
  return TRUE;
}

/* Fields may share a column. */
static void
list_columns (PlumbSheet *sheet, gboolean required, GPtrArray *titles)
{
  for (size_t i = 0; i < sheet->source.n_fields; i++)
    if (sheet->source.fields[i].is_required == required)
      {
        char *title = plumb_csv_name_column (sheet->source.fields[i].name);
        size_t column = 0;

        while (column < titles->len && !plumb_name_equal (titles->pdata[column], title))
          column++;
        sheet->columns[i] = column;
        if (column < titles->len)
          g_free (title);
        else
          g_ptr_array_add (titles, title);
      }
}

static gboolean
read_csv (PlumbSheet *sheet, GError **error)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  PlumbCsvReader reader = { .row = read_csv_row, .data = sheet, .layout = &sheet->layout };
  gsize mark = count_mark (sheet->source.text);

  list_columns (sheet, TRUE, titles);
  reader.n_required = titles->len;
  list_columns (sheet, FALSE, titles);
  reader.columns = (const char *const *) titles->pdata;
  if (!plumb_csv_parse (sheet->source.name, sheet->source.text + mark, &reader, error))
    return FALSE;
  sheet->layout.header.start += mark;
  sheet->layout.header.end += mark;
  return TRUE;
}

PlumbSheet *
plumb_sheet_read (const PlumbSheetSource *source, GError **error)
{
  g_autoptr (PlumbSheet) sheet = g_new0 (PlumbSheet, 1);

  sheet->source = *source;
  sheet->strings = g_string_chunk_new (4096);
  sheet->added_titles = g_string_new (NULL);
  return (source->file == PLUMB_FILE_CSV ? read_csv : read_json) (sheet, error)
             ? g_steal_pointer (&sheet)
             : NULL;
}

void
plumb_sheet_free (PlumbSheet *sheet)
{
  g_clear_pointer (&sheet->json, plumb_json_free);
  free (sheet->records.data);
  free (sheet->cells.data);
  g_string_chunk_free (sheet->strings);
  g_string_free (sheet->added_titles, TRUE);
  g_free (sheet);
}

gboolean
plumb_sheet_is_record (const PlumbSheet *sheet, size_t record)
{
  return sheet->source.file == PLUMB_FILE_CSV
         || plumb_json_is_container (sheet->source.text + sheet->records.data[record].start);
}

gboolean
plumb_sheet_blame (const PlumbSheet *sheet, size_t record, size_t field, GError **error)
{
  const PlumbSheetSource *source = &sheet->source;
  const char *start = source->text + sheet->records.data[record].start;
  const char *name = source->fields[field].name;

  if (source->file == PLUMB_FILE_CSV)
    {
      guint line = 1;

      for (const char *at = source->text; at < start; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
      g_prefix_error (error, _ ("%s:%u: column “%s”: "), source->name, line, name);
      return FALSE;
    }

  const char *value = plumb_json_path_find (start, name);

  g_prefix_error (error, "%s[%" G_GSIZE_FORMAT "]%s%s: ", source->list, record,
                  *name == '[' ? "" : ".", name);
  return plumb_json_blame (
      &(PlumbJsonValue){ .json = sheet->json,
                         .node = (const PlumbJsonNode *) (value != NULL ? value : start) },
      error);
}
