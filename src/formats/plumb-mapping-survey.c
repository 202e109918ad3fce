#include "plumb-mapping-guess.h"

#include "plumb-file.h"
#include "plumb-json-path.h"
#include "plumb-mapped.h"

#define MAX_DEPTH 8
#define MAX_LISTS 64
#define MAX_VALUES 64
/* How much of a list is looked through, for lists inside it and for fields. */
#define ELEMENTS_WITH_LISTS 16
#define ELEMENTS_WITH_FIELDS 5000
#define INDEXED_FIELDS 8
#define HEADER_LINES 100

typedef struct
{
  char *path;
  gsize length;
} List;

static void
find_lists (const char *value, GString *path, int depth, GArray *lists)
{
  gsize own_length = path->len;
  gsize n_records = 0;
  gsize index = 0;

  for (PlumbJsonItem item = { 0 }; plumb_json_advance (value, &item); index++)
    {
      n_records += plumb_json_is_container (item.value);
      if (!plumb_json_is_container (item.value) || depth == MAX_DEPTH || lists->len >= 4 * MAX_LISTS
          || (*value == '[' && index >= ELEMENTS_WITH_LISTS))
        continue;
      plumb_json_path_append (path, &item, index);
      if (path->len > own_length && plumb_json_path_check (path->str, NULL))
        find_lists (item.value, path, depth + 1, lists);
      g_string_truncate (path, own_length);
    }
  if (*value == '[' && n_records > 0)
    g_array_append_vals (lists, &(List){ g_strdup (path->str), n_records }, 1);
}

static int
compare_lists (gconstpointer a, gconstpointer b)
{
  return plumb_compare ((int64_t) ((const List *) b)->length, (int64_t) ((const List *) a)->length);
}

/* NULL unless the text is sound. */
static const char *
find_root (const char *text)
{
  g_autoptr (PlumbJson) json = plumb_json_new_any ("", text, strlen (text), NULL, NULL);

  return json != NULL ? plumb_json_skip_space (plumb_skip_byte_order_mark (text)) : NULL;
}

GStrv
plumb_survey_lists (const char *text)
{
  const char *root = find_root (text);
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (List));
  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  if (root == NULL)
    return NULL;
  find_lists (root, path, 0, lists);
  g_array_sort (lists, compare_lists);
  for (guint i = 0; i < lists->len; i++)
    {
      if (i < MAX_LISTS)
        g_strv_builder_add (paths, g_array_index (lists, List, i).path);
      g_free (g_array_index (lists, List, i).path);
    }
  return g_strv_builder_end (paths);
}

static void
add_new (GPtrArray *names, const char *name, guint limit)
{
  if (names->len < limit && *name != '\0'
      && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (name));
}

static void
find_fields (const char *value, GString *path, int depth, GPtrArray *fields)
{
  gsize own_length = path->len;
  gsize index = 0;

  for (PlumbJsonItem item = { 0 };
       (*value == '{' || index < INDEXED_FIELDS) && plumb_json_advance (value, &item); index++)
    {
      plumb_json_path_append (path, &item, index);

      gboolean is_named = path->len > own_length && plumb_json_path_check (path->str, NULL);

      if (is_named && !plumb_json_is_container (item.value))
        add_new (fields, path->str, PLUMB_MAPPING_MAX_FIELDS);
      else if (is_named && depth < MAX_DEPTH)
        find_fields (item.value, path, depth + 1, fields);
      g_string_truncate (path, own_length);
    }
}

/* A line's cells, and how many of them start as numbers do. */
static GPtrArray *
split_line (const char *line, char separator, guint *n_numbers)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  *n_numbers = 0;
  for (const char *end; *line != '\0'; line = end + (*end != '\0'))
    {
      end = plumb_csv_skip_cell (line, separator);

      g_autofree char *cell = g_strndup (line, (gsize) (end - line));

      g_strstrip (g_strdelimit (cell, "\"", ' '));
      *n_numbers += g_ascii_isdigit (cell[strspn (cell, "+-.")]);
      if (*cell != '\0')
        g_ptr_array_add (cells, g_steal_pointer (&cell));
    }
  return cells;
}

/* The header is the last line of words before the first line with numbers. */
static void
find_columns (const char *text, GPtrArray *fields)
{
  g_autoptr (GPtrArray) best = g_ptr_array_new ();

  for (const char *separator = PLUMB_CSV_SEPARATORS; *separator != '\0'; separator++)
    {
      g_autoptr (GPtrArray) header = g_ptr_array_new ();
      const char *rest = plumb_skip_byte_order_mark (text);
      guint n_numbers = 0;

      for (int count = 0; count < HEADER_LINES && *rest != '\0' && n_numbers < 2; count++)
        {
          g_autofree char *line = g_strndup (rest, strcspn (rest, "\r\n"));
          g_autoptr (GPtrArray) cells
              = split_line (line + strspn (line, "# "), *separator, &n_numbers);

          rest += strlen (line) + strspn (rest + strlen (line), "\r\n");
          if (n_numbers == 0 && cells->len >= MAX (header->len, 2))
            {
              g_ptr_array_unref (header);
              header = g_steal_pointer (&cells);
            }
          if (header->len == 0)
            n_numbers = 0;
        }
      if (n_numbers >= 2 && header->len > best->len)
        {
          g_ptr_array_unref (best);
          best = g_steal_pointer (&header);
        }
    }
  for (guint i = 0; i < best->len; i++)
    add_new (fields, best->pdata[i], PLUMB_MAPPING_MAX_FIELDS);
}

GStrv
plumb_survey_fields (const char *text, const char *list)
{
  GPtrArray *fields = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GString) path = g_string_new (NULL);
  const char *root = find_root (text);
  const char *records = root != NULL ? plumb_json_path_find (root, list) : NULL;
  gsize count = 0;

  if (!plumb_text_starts_as_json (text))
    find_columns (text, fields);
  for (PlumbJsonItem item = { 0 };
       records != NULL && count++ < ELEMENTS_WITH_FIELDS && plumb_json_advance (records, &item);)
    find_fields (item.value, path, 0, fields);
  return (GStrv) g_ptr_array_free (fields, FALSE);
}

GStrv
plumb_survey_values (const char *text, const char *list, const char *field)
{
  GPtrArray *values = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  PlumbSheetSource source
      = { "", text, plumb_text_get_file_type (text), list, { { field, FALSE, TRUE } }, 1 };
  g_autoptr (PlumbSheet) sheet = plumb_sheet_read (&source, NULL);

  for (size_t i = 0; sheet != NULL && i < sheet->records.len; i++)
    add_new (values, plumb_sheet_get (sheet, i, 0).text, MAX_VALUES);
  return (GStrv) g_ptr_array_free (values, FALSE);
}
