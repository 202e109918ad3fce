#include "plumb-survey-plots.h"

#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

size_t
plumb_sweep_list_measures (const PlumbSweep *sweep, PlumbMeasure list[PLUMB_N_MEASURES])
{
  size_t count = 0;

  for (PlumbMeasure measure = PLUMB_MEASURE_COINS; measure < plumb_sweep_count_measures (sweep);
       measure++)
    if (measure != PLUMB_MEASURE_FRAMES)
      list[count++] = measure;
  return count;
}

static char *
with_unit (const char *label, const char *unit)
{
  /* Translators: an axis's label and its unit. */
  return unit != NULL ? g_strdup_printf (_ ("%s (%s)"), label, _ (unit)) : g_strdup (label);
}

const char *
plumb_measure_name (const PlumbGame *game, PlumbMeasure measure)
{
  if (measure == PLUMB_MEASURE_COINS && game->scores_points)
    return _ ("Points");
  return _ (plumb_measures.params[measure].label);
}

static char *
measure_label (const PlumbGame *game, PlumbMeasure measure)
{
  if (measure == PLUMB_MEASURE_VERDICT)
    return g_strdup (_ ("Share complete"));
  return with_unit (plumb_measure_name (game, measure), plumb_measures.params[measure].unit);
}

static void
style_axis (PlumbPlotAxis *axis, PlumbMeasure measure)
{
  axis->percent = measure == PLUMB_MEASURE_VERDICT || measure >= PLUMB_MEASURE_DIFFICULTY;
  axis->whole = !axis->percent && plumb_measures.params[measure].decimals == 0;
  if (measure == PLUMB_MEASURE_VERDICT)
    axis->max = 1;
}

static double *
list_values (const PlumbSurvey *survey, PlumbMeasure measure)
{
  double *values = g_new (double, survey->sample->len);

  for (guint i = 0; i < survey->sample->len; i++)
    values[i] = plumb_sweep_row_value (&g_array_index (survey->sample, PlumbSweepRow, i), measure);
  return values;
}

static PlumbPlot *
note_sample (PlumbPlot *plot, const PlumbSurvey *survey)
{
  if (survey->n_matching > survey->sample->len)
    plot->note = g_strdup_printf (_ ("The first %u rows of %s"), survey->sample->len,
                                  plumb_number (survey->n_matching, 0).text);
  return plot;
}

PlumbPlot *
plumb_survey_plot_histogram (const PlumbSurvey *survey, PlumbMeasure measure, PlumbBins *bins)
{
  g_autofree char *label = measure_label (survey->sweep.recipe->game, measure);
  g_autofree double *values = list_values (survey, measure);
  PlumbPlot *plot = plumb_plot_new (label, NULL, _ ("Levels"));

  style_axis (&plot->x, measure);
  *bins = plumb_plot_add_histogram (plot, NULL, 0, values, survey->sample->len);
  return note_sample (plot, survey);
}

PlumbPlot *
plumb_survey_plot_density (const PlumbSurvey *survey, PlumbMeasure x, PlumbMeasure y)
{
  g_autofree char *x_label = measure_label (survey->sweep.recipe->game, x);
  g_autofree char *y_label = measure_label (survey->sweep.recipe->game, y);
  g_autofree double *xs = list_values (survey, x);
  g_autofree double *ys = list_values (survey, y);
  PlumbPlot *plot = plumb_plot_new (_ ("What the generator makes"), x_label, y_label);

  style_axis (&plot->x, x);
  style_axis (&plot->y, y);
  plumb_plot_set_density (plot, _ ("Levels"), xs, ys, survey->sample->len);
  return note_sample (plot, survey);
}

static PlumbBins
set_varied_axis (PlumbPlotAxis *axis, const PlumbVariation *variation)
{
  double scale = (double) plumb_fixed_scale (variation->param->decimals);
  double width = (double) (variation->range.max - variation->range.min) / scale
                 / (double) (variation->steps - 1);

  axis->label = with_unit (variation->key, variation->param->unit);
  axis->whole = variation->param->decimals == 0;
  return (PlumbBins){ (double) variation->range.min / scale - width / 2, width, variation->steps };
}

static void
add_effect_line (PlumbPlot *plot, const PlumbSurvey *survey, PlumbMeasure measure, PlumbBins x)
{
  gboolean banded = measure != PLUMB_MEASURE_VERDICT;
  double scale = (double) plumb_fixed_scale (survey->sweep.varied[0].param->decimals);
  PlumbDatum data[PLUMB_SWEEP_MAX_STEPS];
  size_t count = 0;

  for (size_t cell = 0; cell < x.count; cell++)
    {
      const PlumbStatistic *found = &survey->cells[cell][measure];

      if (found->count > 0)
        data[count++]
            = (PlumbDatum){ (double) plumb_sweep_varied_value (&survey->sweep, 0, cell) / scale,
                            found->sum / (double) found->count, found->min, found->max };
    }
  plot->x.min = x.start;
  plot->x.max = x.start + x.width * (double) x.count;
  style_axis (&plot->y, measure);
  plumb_plot_add (plot, banded ? PLUMB_SERIES_BANDED_LINE : PLUMB_SERIES_LINE,
                  banded ? _ ("Mean and range") : NULL, 0, data, count);
  plumb_plot_add (plot, PLUMB_SERIES_POINTS, NULL, 0, data, count);
}

PlumbPlot *
plumb_survey_plot_effect (const PlumbSurvey *survey, PlumbMeasure measure)
{
  const PlumbSweep *sweep = &survey->sweep;
  g_autofree char *label = measure_label (sweep->recipe->game, measure);
  PlumbPlot *plot = plumb_plot_new (label, NULL, NULL);
  PlumbBins x = set_varied_axis (&plot->x, &sweep->varied[0]);

  if (sweep->n_varied == 1)
    {
      add_effect_line (plot, survey, measure, x);
      return plot;
    }

  double *values = plumb_plot_set_grid (plot, x, set_varied_axis (&plot->y, &sweep->varied[1]),
                                        measure != PLUMB_MEASURE_VERDICT ? _ ("Mean") : NULL);

  style_axis (&plot->grid.key, measure);
  for (size_t cell = 0; cell < plumb_sweep_count_cells (sweep); cell++)
    if (survey->cells[cell][measure].count > 0)
      values[cell] = survey->cells[cell][measure].sum / (double) survey->cells[cell][measure].count;
  return plot;
}

GPtrArray *
plumb_survey_plot_all (const PlumbSurvey *survey, PlumbMeasure x, PlumbMeasure y)
{
  GPtrArray *plots = g_ptr_array_new_with_free_func ((GDestroyNotify) plumb_plot_free);
  PlumbMeasure list[PLUMB_N_MEASURES];
  size_t count = plumb_sweep_list_measures (&survey->sweep, list);
  PlumbBins bins;

  if (survey->sweep.n_varied > 0)
    g_ptr_array_add (plots, plumb_survey_plot_effect (survey, PLUMB_MEASURE_VERDICT));
  for (size_t i = 0; i < count; i++)
    g_ptr_array_add (plots, survey->sweep.n_varied > 0
                                ? plumb_survey_plot_effect (survey, list[i])
                                : plumb_survey_plot_histogram (survey, list[i], &bins));
  g_ptr_array_add (plots, plumb_survey_plot_density (survey, x, y));
  return plots;
}
