#include "plumb-calibrate-private.h"

#include "plumb-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* Floats fall on the other side of an edge now and then, but not in more legs than this. */
#define CHANCE_MISFITS 2
#define CHANCE_SHARE 0.04

static double
error_at (const Trial *trial, size_t sample)
{
  const double *error = trial->errors[sample];

  return sqrt (error[X] * error[X] + error[Y] * error[Y]);
}

/* Follows every leg, and returns the root mean square of the errors. */
static double
follow_all (Trial *trial)
{
  const Study *study = trial->study;
  double sum = 0;
  double count = 0;

  trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE);
  for (const Leg *leg = study->legs.data; leg < study->legs.data + study->legs.len; leg++)
    for (size_t i = leg->span.first; i < leg->span.end; i++)
      {
        sum += error_at (trial, i) * error_at (trial, i);
        count += study->samples.data[i].is_logged;
      }
  return sqrt (sum / count);
}

static PlumbParting
tell_parting (const Trial *trial, const Leg *leg, size_t i)
{
  const Sample *samples = trial->study->samples.data;
  double blur = 5 * trial->noise;
  size_t lag = MIN (i - leg->span.first, (size_t) trial->study->rate / 30 + 1);
  double descent = samples[i].at[Y] - samples[i - lag].at[Y];

  if (fabs (trial->errors[i][X]) > fabs (trial->errors[i][Y]))
    return trial->drops[i] == 0 ? PLUMB_PARTS_RUNNING : PLUMB_PARTS_STEERING;
  if (descent < -blur || trial->drops[i] < trial->drops[i - lag])
    return PLUMB_PARTS_RISING;
  return descent > blur ? PLUMB_PARTS_FALLING : PLUMB_PARTS_STANDING;
}

static void
add_leg (PlumbCalibration *calibration, const Trial *trial, size_t index)
{
  const Study *study = trial->study;
  const Leg *leg = &study->legs.data[index];
  double allowed = calibrate_misfit_square (study);
  PlumbPathPoint last
      = index > 0 ? calibration->points.data[calibration->points.len - 1] : (PlumbPathPoint){ 0 };
  guint life = index > 0 && last.log == study->samples.data[leg->span.first].log
                   ? last.life + leg->is_first
                   : 1;
  gboolean has_parted = FALSE;
  PlumbMisfit misfit = { 0 };

  for (size_t i = leg->span.first; i < leg->span.end; i++)
    {
      const Sample *sample = &study->samples.data[i];
      PlumbPathPoint point = { sample->log, life, sample->frame, .error = error_at (trial, i),
                               .is_fresh = i == leg->span.first };

      if (!sample->is_logged)
        continue;
      for (int axis = X; axis <= Y; axis++)
        {
          point.logged[axis]
              = sample->at[axis] + (double) trial->values[SHIFT_X + axis] / PLUMB_MOTION_PX (1);
          point.ours[axis] = point.logged[axis] + trial->errors[i][axis];
        }
      if (!has_parted && point.error > misfit.error)
        misfit
            = (PlumbMisfit){ calibration->points.len, tell_parting (trial, leg, i), misfit.error };
      has_parted |= point.error * point.error > 4 * allowed;
      misfit.error = MAX (misfit.error, point.error);
      *plumb_push (&calibration->points) = point;
    }
  if (calibrate_is_misfit (study, &trial->outcomes[index]))
    *plumb_push (&calibration->misfits) = misfit;
  calibration->n_lives += leg->is_first;
}

static int
compare_misfits (const void *a, const void *b)
{
  const PlumbMisfit *first = a;
  const PlumbMisfit *second = b;

  return first->error != second->error
             ? (first->error < second->error) - (first->error > second->error)
             : plumb_compare ((int64_t) first->point, (int64_t) second->point);
}

static void
measure_errors (PlumbCalibration *calibration, const Trial *fit, Trial *whole)
{
  const Study *study = whole->study;

  memcpy (whole->values, plumb_level_get_recipe (study->level)->settings,
          sizeof whole->recipe->settings);
  calibration->error_before = follow_all (whole);

  memcpy (whole->values, fit->values, sizeof whole->values);
  memcpy (whole->starts, fit->starts, fit->n_legs * sizeof (double));
  whole->nudging = NUDGE_FREELY;
  calibration->error = follow_all (whole);
  for (size_t i = 0; i < study->legs.len; i++)
    add_leg (calibration, whole, i);
  if (calibration->misfits.len > 1)
    qsort (calibration->misfits.data, calibration->misfits.len, sizeof (PlumbMisfit),
           compare_misfits);

  g_autofree double *errors = g_new (double, calibration->points.len);

  for (size_t i = 0; i < calibration->points.len; i++)
    {
      errors[i] = calibration->points.data[i].error;
      if (errors[i] > errors[calibration->worst])
        calibration->worst = i;
    }
  calibration->typical_error = calibrate_quantile (errors, calibration->points.len, 0.5);
  calibration->n_legs = study->legs.len;
  calibration->expressible = (double) calibration->misfits.len
                             <= MIN (CHANCE_MISFITS + CHANCE_SHARE * (double) study->legs.len,
                                     (double) study->legs.len / 4);
}

/* For the tick rate and the unit, which are read off the logs and not searched for. */
static void
add_measure (PlumbCalibration *calibration, PlumbRecipe *recipe, int setting, double measured)
{
  if (setting < 0)
    return;

  const PlumbParam *param = &recipe->game->settings.params[setting];
  int64_t value = llround (MIN (measured, 1e9) * (double) plumb_fixed_scale (param->decimals));
  gboolean is_told = value > 0 && plumb_param_accepts (param, value);

  *plumb_push (&calibration->findings)
      = (PlumbFinding){ (size_t) setting,
                        is_told ? PLUMB_TOLD_ITS_VALUE : PLUMB_TOLD_NOTHING,
                        recipe->settings[setting],
                        { value, value } };
  if (is_told)
    plumb_units_set_setting (recipe, (size_t) setting, value);
}

static void
conclude (const Study *study, Trial *fit, double rival_excess, PlumbCalibration *calibration)
{
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (study->level));

  calibrate_judge (fit, rival_excess, calibration);

  g_autoptr (Trial) whole = trial_new (study, fit->values, SIZE_MAX);

  measure_errors (calibration, fit, whole);
  calibrate_judge_falls (whole, calibration);
  for (size_t i = 0; i < calibration->findings.len; i++)
    {
      size_t setting = calibration->findings.data[i].setting;

      plumb_table_set (&recipe->game->settings, recipe->settings, setting, whole->values[setting]);
    }
  add_measure (calibration, recipe, plumb_units_size_setting (recipe->game),
               study->scale[X] != 1 ? study->scale[X] : 0);

  calibration->level = plumb_level_new (recipe);

  g_autoptr (PlumbReader) reader = plumb_reader_new (calibration->level);

  plumb_reader_measure (reader, study->job, &calibration->extent);
  calibration->input_delay = (int) fit->values[INPUT_DELAY];
  calibration->noise = study->noise;
  for (int axis = X; axis <= Y; axis++)
    {
      calibration->scale[axis] = study->scale[axis];
      calibration->origin[axis]
          = study->origin[axis] + (double) fit->values[SHIFT_X + axis] / PLUMB_MOTION_PX (1);
    }
}

static gboolean
check_level (PlumbLevel *level, GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblem problem;
  PlumbState start;

  if (reader->game->motion != NULL)
    return plumb_start (reader, PLUMB_NO_INDEX, &start, &problem)
           || plumb_words_refuse_start (reader, &problem, error);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("the physics of “%s” cannot be calibrated"), reader->game->name);
  return FALSE;
}

static gboolean
prepare_study (Study *study, const GPtrArray *logs, GError **error)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (study->level);
  PlumbRange breadth = recipe->game->breadth (recipe);

  study->rate = plumb_recipe_get_frame_rate (recipe);
  study->breadth = (double) (breadth.max - breadth.min) / PLUMB_PX (1);
  if (!calibrate_read_lives (study, logs, error) || !calibrate_align (study, error))
    return FALSE;
  calibrate_cut_legs (study);
  if (study->legs.len == 0)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("the traces are too short; log about a minute of play"));
  return study->legs.len > 0;
}

static GStrv
list_names (const GPtrArray *logs)
{
  GStrv names = g_new0 (char *, logs->len + 1);

  for (guint i = 0; i < logs->len; i++)
    names[i] = g_strdup (((const PlumbTraceFile *) logs->pdata[i])->name);
  return names;
}

PlumbCalibration *
plumb_calibrate (PlumbLevel *level, const GPtrArray *logs, const PlumbJob *job, GError **error)
{
  if (!check_level (level, error))
    return NULL;

  g_autoptr (PlumbCalibration) calibration = g_new0 (PlumbCalibration, 1);
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (level));

  calibration->names = list_names (logs);
  add_measure (calibration, recipe, plumb_units_rate_setting (recipe->game),
               calibrate_find_rate (logs));

  g_autoptr (PlumbLevel) retimed = plumb_level_new (recipe);
  Study study = { .level = retimed, .motion = recipe->game->motion, .job = job };
  double rival_excess;
  g_autoptr (Trial) fit
      = prepare_study (&study, logs, error) ? calibrate_search (&study, &rival_excess) : NULL;

  if (fit != NULL)
    conclude (&study, fit, rival_excess, calibration);
  free (study.samples.data);
  free (study.lives.data);
  free (study.legs.data);
  if (!plumb_job_cancelled (job))
    return fit != NULL ? g_steal_pointer (&calibration) : NULL;
  g_clear_error (error);
  return NULL;
}

void
plumb_calibration_free (PlumbCalibration *calibration)
{
  if (calibration == NULL)
    return;
  g_clear_pointer (&calibration->level, plumb_level_unref);
  g_strfreev (calibration->names);
  free (calibration->findings.data);
  free (calibration->points.data);
  free (calibration->misfits.data);
  g_free (calibration);
}
