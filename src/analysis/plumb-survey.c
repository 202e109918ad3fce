#include "plumb-survey.h"

#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

PlumbSurvey *
plumb_survey_new (const PlumbSweep *sweep, gboolean with_sample)
{
  PlumbSurvey *survey = g_new0 (PlumbSurvey, 1);

  survey->sweep = *sweep;
  survey->cells = g_malloc0_n (plumb_sweep_count_cells (sweep), sizeof *survey->cells);
  survey->sample = with_sample ? g_array_new (FALSE, FALSE, sizeof (PlumbSweepRow)) : NULL;
  return survey;
}

void
plumb_survey_free (PlumbSurvey *survey)
{
  g_free (survey->cells);
  g_clear_pointer (&survey->sample, g_array_unref);
  g_free (survey);
}

static void
count (PlumbStatistic *statistic, double value)
{
  if (isnan (value))
    return;
  statistic->min = statistic->count > 0 ? fmin (statistic->min, value) : value;
  statistic->max = statistic->count > 0 ? fmax (statistic->max, value) : value;
  statistic->sum += value;
  statistic->count++;
}

gboolean
plumb_survey_add (PlumbSurvey *survey, const PlumbSweepRow *row, const PlumbCondition *filter)
{
  survey->n_rows++;
  survey->verdicts[row->values[PLUMB_MEASURE_VERDICT]]++;
  if (!plumb_sweep_row_matches (row, filter))
    return FALSE;

  survey->n_matching++;
  for (PlumbMeasure measure = PLUMB_MEASURE_VERDICT; measure < PLUMB_N_MEASURES; measure++)
    {
      double value = plumb_sweep_row_value (row, measure);

      count (&survey->overall[measure], value);
      count (&survey->cells[row->cell][measure], value);
    }
  if (survey->sample != NULL && survey->sample->len < PLUMB_SURVEY_MAX_SAMPLE)
    g_array_append_vals (survey->sample, row, 1);
  return TRUE;
}

char *
plumb_survey_describe (const PlumbSurvey *survey)
{
  GString *text = g_string_new (NULL);
  int64_t complete = survey->verdicts[PLUMB_COMPLETE];

  /* Rounded down, so that 100% means all. */
  g_string_printf (text, _ ("%s of %s complete (%s%%)"), plumb_number (complete, 0).text,
                   plumb_number (survey->n_rows, 0).text,
                   plumb_number (complete * 1000 / MAX (survey->n_rows, 1), 1).text);
  if (survey->verdicts[PLUMB_BROKEN] > 0)
    g_string_append_printf (text, _ (", %s broken"),
                            plumb_number (survey->verdicts[PLUMB_BROKEN], 0).text);
  if (survey->verdicts[PLUMB_UNKNOWN] > 0)
    g_string_append_printf (text, _ (", %s unknown"),
                            plumb_number (survey->verdicts[PLUMB_UNKNOWN], 0).text);
  if (survey->n_matching < survey->n_rows)
    g_string_append_printf (text, _ ("; the filter leaves %s"),
                            plumb_number (survey->n_matching, 0).text);
  return g_string_free (text, FALSE);
}

typedef struct
{
  int64_t key;
  guint index;
} Keyed;

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer unused)
{
  return plumb_compare (((const Keyed *) a)->key, ((const Keyed *) b)->key);
}

void
plumb_rows_sort (const GArray *rows, GArray *order, PlumbRowKeyFunc key, gconstpointer data)
{
  g_autofree Keyed *keyed = g_new (Keyed, order->len);

  for (guint i = 0; i < order->len; i++)
    {
      guint index = g_array_index (order, guint, i);

      keyed[i] = (Keyed){ key (&g_array_index (rows, PlumbSweepRow, index), data), index };
    }
  g_qsort_with_data (keyed, (int) order->len, sizeof *keyed, compare_keys, NULL);
  for (guint i = 0; i < order->len; i++)
    g_array_index (order, guint, i) = keyed[i].index;
}
