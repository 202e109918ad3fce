#include "plumb-sheet.h"

#include "plumb-json-path.h"

GString *
plumb_sheet_dup_record (const PlumbSheet *sheet, size_t record)
{
  if (record >= sheet->records.len)
    return g_string_new (sheet->source.file == PLUMB_FILE_CSV ? "" : "null");

  PlumbTextSpan span = sheet->records.data[record];

  return g_string_new_len (sheet->source.text + span.start, (gssize) (span.end - span.start));
}

gboolean
plumb_sheet_has_room (const PlumbSheet *sheet, size_t field)
{
  return sheet->source.file != PLUMB_FILE_CSV || sheet->layout.places[sheet->columns[field]] > 0;
}

/* Where a row's cell starts, counting from 1. A row that is too short gains empty cells. */
static gsize
seek_cell (GString *row, size_t place, char separator)
{
  gsize start = 0;

  for (; place > 1; place--, start++)
    {
      start = (gsize) (plumb_csv_skip_cell (row->str + start, separator) - row->str);
      if (start == row->len)
        g_string_append_c (row, separator);
    }
  return start;
}

static void
put_in_row (PlumbSheet *sheet, GString *row, size_t field, PlumbCell cell)
{
  PlumbCsvLayout *layout = &sheet->layout;
  size_t *place = &layout->places[sheet->columns[field]];

  if (*place == 0)
    {
      *place = ++layout->n_places;
      g_string_append_c (sheet->added_titles, layout->separator);
      plumb_csv_append_text (sheet->added_titles, sheet->source.fields[field].name);
    }

  gsize start = seek_cell (row, *place, layout->separator);

  start += strspn (row->str + start, " ");

  const char *old = row->str + start;
  g_autoptr (GString) text = g_string_new (NULL);

  if (cell.type == PLUMB_CELL_NUMBER)
    {
      g_string_assign (text, cell.text);
      g_strdelimit (text->str, ".", (char) (layout->decimal_mark == ',' ? ',' : '.'));
    }
  else
    plumb_csv_append_text (text, cell.text);
  if (*text->str != '"' && (*old == '"' || strchr (text->str, layout->separator) != NULL))
    g_string_append_c (g_string_prepend_c (text, '"'), '"');
  g_string_erase (row, (gssize) start, plumb_csv_skip_cell (old, layout->separator) - old);
  g_string_insert (row, (gssize) start, text->str);
}

gboolean
plumb_sheet_put (PlumbSheet *sheet, GString *record, size_t field, PlumbCell cell)
{
  if (sheet->source.file == PLUMB_FILE_CSV)
    {
      put_in_row (sheet, record, field, cell);
      return TRUE;
    }

  g_autoptr (GString) json = g_string_new (NULL);
  PlumbJsonWriter writer = plumb_json_bare (json);

  if (cell.type == PLUMB_CELL_TEXT)
    plumb_json_add_string (&writer, NULL, cell.text);
  else
    g_string_assign (json, cell.text);
  return plumb_json_path_put (record, sheet->source.fields[field].name, json->str);
}

static void
copy_text (GString *out, const PlumbSheet *sheet, gsize start, gsize end)
{
  g_string_append_len (out, sheet->source.text + start, (gssize) (end - start));
}

static const char *
find_line_break (const char *text)
{
  const char *first = text + strcspn (text, "\r\n");

  return *first != '\r' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
}

static void
write_csv (const PlumbSheet *sheet, const GPtrArray *records, GString *out)
{
  const PlumbCsvLayout *layout = &sheet->layout;
  const char *line_break = find_line_break (sheet->source.text);
  g_autoptr (GString) row = g_string_new (NULL);
  gsize copied = layout->header.end;

  copy_text (out, sheet, 0, copied);
  g_string_append (out, sheet->added_titles->str);
  for (guint i = 0; i < records->len; i++)
    {
      gboolean is_new = i >= sheet->records.len;

      if (is_new)
        g_string_append (out, line_break);
      else
        {
          copy_text (out, sheet, copied, sheet->records.data[i].start);
          copied = sheet->records.data[i].end;
        }

      if (records->pdata[i] == NULL)
        {
          /* A row goes with the line break before it. */
          g_string_truncate (
              out, out->len - 1 - (out->len > 1 && g_str_equal (out->str + out->len - 2, "\r\n")));
          continue;
        }
      g_string_assign (row, records->pdata[i]);
      if (is_new || sheet->added_titles->len > 0)
        seek_cell (row, layout->n_places, layout->separator);
      g_string_append_len (out, row->str, (gssize) row->len);
    }
  g_string_append (out, sheet->source.text + copied);
}

/* What goes before a record that is not the first. A new one is set off as the last was. */
static void
write_comma (const PlumbSheet *sheet, size_t record, GString *out)
{
  const PlumbTextSpan *spans = sheet->records.data;

  if (sheet->records.len > 1)
    {
      record = MIN (record, sheet->records.len - 1);
      copy_text (out, sheet, spans[record - 1].end, spans[record].start);
      return;
    }
  g_string_append_c (out, ',');
  if (sheet->records.len == 1)
    copy_text (out, sheet, sheet->list_start + 1, spans[0].start);
  else
    g_string_append (out, "\n  ");
}

static void
write_json (const PlumbSheet *sheet, const GPtrArray *records, GString *out)
{
  size_t count = sheet->records.len;
  gboolean fills_empty = count == 0 && records->len > 0;
  gboolean is_first = TRUE;

  copy_text (out, sheet, 0, count > 0 ? sheet->records.data[0].start : sheet->list_start + 1);
  g_string_append (out, fills_empty ? "\n  " : "");
  for (guint i = 0; i < records->len; i++)
    if (records->pdata[i] != NULL)
      {
        if (!is_first)
          write_comma (sheet, i, out);
        g_string_append (out, records->pdata[i]);
        is_first = FALSE;
      }
  g_string_append (out, fills_empty ? "\n" : "");
  g_string_append (out,
                   sheet->source.text
                       + (count > 0 ? sheet->records.data[count - 1].end : sheet->list_start + 1));
}

void
plumb_sheet_write (const PlumbSheet *sheet, const GPtrArray *records, GString *out)
{
  (sheet->source.file == PLUMB_FILE_CSV ? write_csv : write_json) (sheet, records, out);
}

char *
plumb_sheet_make_blank (const PlumbSheetSource *source)
{
  GString *text = g_string_new (source->file == PLUMB_FILE_CSV ? "" : "null");

  if (source->file != PLUMB_FILE_CSV)
    plumb_json_path_put (text, source->list, "[]");
  for (size_t i = 0; source->file == PLUMB_FILE_CSV && i < source->n_fields; i++)
    if (source->fields[i].is_required)
      {
        g_string_append (text, text->len > 0 ? "," : "");
        plumb_csv_append_text (text, source->fields[i].name);
      }
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
