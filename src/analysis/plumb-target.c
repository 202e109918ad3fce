/* The curve that tuning aims for. */
#include "plumb-tune.h"

#include "plumb-csv.h"
#include "plumb-file.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define DECIMALS 9

enum
{
  COLUMN_AT,
  COLUMN_DIFFICULTY,
};

typedef struct
{
  GArray *points;
  GHashTable *seen;
} Reading;

/* A chance from 0 to 1, or as a spreadsheet may show it, in percent. */
static gboolean
read_difficulty (PlumbCsv *csv, double *difficulty, GError **error)
{
  const char *number = plumb_csv_get_number (csv, COLUMN_DIFFICULTY, error);

  if (number == NULL)
    return FALSE;

  gboolean is_percent = g_str_has_suffix (number, "%");
  g_autofree char *digits = g_strndup (number, strlen (number) - (size_t) is_percent);
  PlumbParam param = { .decimals = is_percent ? DECIMALS - 2 : DECIMALS,
                       .valid = { 0, plumb_fixed_scale (DECIMALS) } };
  int64_t value;

  if (!plumb_value_parse (&param, g_strchomp (digits), &value, error))
    return plumb_csv_blame (csv, COLUMN_DIFFICULTY, error);
  *difficulty = (double) value / (double) param.valid.max;
  return TRUE;
}

static gboolean
read_row (PlumbCsv *csv, gpointer data, GError **error)
{
  Reading *reading = data;
  PlumbTargetPoint point;

  if (!plumb_csv_get_param (csv, COLUMN_AT, &(PlumbParam){ .valid = { 0, PLUMB_MAX_FLOORS } },
                            &point.at, error)
      || !read_difficulty (csv, &point.difficulty, error))
    return FALSE;
  if (!g_hash_table_add (reading->seen, GSIZE_TO_POINTER (point.at)))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("an earlier row is at %s too"),
                   plumb_number (point.at, 0).text);
      return plumb_csv_blame (csv, COLUMN_AT, error);
    }
  g_array_append_val (reading->points, point);
  return TRUE;
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  return plumb_compare (((const PlumbTargetPoint *) a)->at, ((const PlumbTargetPoint *) b)->at);
}

GArray *
plumb_target_parse (const char *name, const char *text, GError **error)
{
  static const char *const columns[] = { "at", "difficulty", NULL };
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (PlumbTargetPoint));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  PlumbCsvReader reader = {
    .columns = columns, .n_required = 2, .row = read_row, .data = &(Reading){ points, seen }
  };

  if (!plumb_csv_parse (name, text, &reader, error))
    return NULL;
  if (points->len == 0)
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("%s: there are no rows below the header"), name);
      return NULL;
    }
  g_array_sort (points, compare_points);
  return g_steal_pointer (&points);
}

GArray *
plumb_target_load (const char *path, GError **error)
{
  g_autofree char *name = plumb_file_display_name (path);
  g_autoptr (GString) text = plumb_file_read (path, error);

  return text != NULL && plumb_text_decode (name, text, error)
             ? plumb_target_parse (name, text->str, error)
             : NULL;
}

double
plumb_target_at (const GArray *target, int64_t at)
{
  const PlumbTargetPoint *low = &g_array_index (target, PlumbTargetPoint, 0);
  const PlumbTargetPoint *high = low + target->len - 1;

  if (at <= low->at || at >= high->at)
    return at <= low->at ? low->difficulty : high->difficulty;
  while (high - low > 1)
    {
      const PlumbTargetPoint *middle = low + (high - low) / 2;

      *(middle->at <= at ? &low : &high) = middle;
    }
  return low->difficulty
         + (high->difficulty - low->difficulty) * (double) (at - low->at)
               / (double) (high->at - low->at);
}
