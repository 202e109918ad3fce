#include "plumb-tune-private.h"

#include "plumb-random.h"
#include "plumb-values.h"
#include "plumb-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define DIAL_RANGE 30
/* A band is near enough within this part of its target, or of the whole target's mean. */
#define TOLERANCE 0.15
#define TOLERATED_DEVIATIONS 4
/* The mean size of a normal error, in deviations. */
#define MEAN_ERROR 0.8
#define TARGET_SAMPLES 4096
/* About what a level of a campaign costs to play, in floors. */
#define FLOORS_PER_LEVEL 30
#define LEAST_RUNS 16

/* Work counts floors played. */
static const int64_t rounds[]
    = { 15000, 15000, 20000, 30000, 50000, 80000, 150000, 250000, 400000 };
#define BEFORE_WORK 150000
#define AFTER_WORK 500000
#define QUICK_CHECK_WORK 5000
#define LAST_CHECK_WORK 100000
/* For progress: proving a floor takes about as long as playing it this many times. */
#define PROOF_COST 4

typedef struct
{
  const PlumbRecipe *original;
  const PlumbTuneOptions *options;
  const PlumbJob *job;
  PlumbDial *dials;
  /* The bands that the target touches, and their floors. */
  size_t first_band;
  size_t end_band;
  PlumbRange floors;
  int64_t work_done;
  int64_t work_in_all;
} Tuner;

static int64_t
length (PlumbRange range)
{
  return range.max - range.min + 1;
}

static int64_t
scale_work (const Tuner *tuner, int64_t work)
{
  return tuner->options->effort > 0 ? work * tuner->options->effort / 100 : work;
}

static const PlumbJob *
take_part (Tuner *tuner, PlumbJobPart *part, int64_t work)
{
  int64_t from = tuner->work_done * PLUMB_LAB_PROGRESS / tuner->work_in_all;

  tuner->work_done += work;
  return plumb_job_part (part, tuner->job, from,
                         tuner->work_done * PLUMB_LAB_PROGRESS / tuner->work_in_all);
}

/* The last rounds are left to make up for what the first thorough check turns back. */
static int64_t
check_work (size_t round)
{
  size_t left = G_N_ELEMENTS (rounds) - round;

  return left == 3 || left == 1 ? LAST_CHECK_WORK : QUICK_CHECK_WORK;
}

static PlumbCurve *
measure_floors (const Tuner *tuner,
                PlumbLevel *level,
                PlumbRange floors,
                int64_t work,
                const PlumbJob *job)
{
  int64_t cost = MIN (length (floors), PLUMB_CURVE_MAX_POINTS)
                 * (tuner->original->game->is_campaign ? FLOORS_PER_LEVEL : 1);
  PlumbCurveOptions options = {
    .pilot = tuner->options->pilot,
    .pilot_seed = plumb_level_get_recipe (level)->seed,
    .runs = MAX (scale_work (tuner, work) / cost, LEAST_RUNS),
    .whole_campaign = TRUE,
    .across_seeds = TRUE,
    .first = floors.min,
    .count = length (floors),
  };

  return plumb_curve_new (level, &options, job);
}

/* Fills a pool for each band. Each `stream` has seeds of its own. NULL if cancelled. */
static PlumbCurve *
measure (Tuner *tuner, uint64_t stream, int64_t work, PlumbPool *pools)
{
  g_autoptr (PlumbRecipe) recipe = plumb_dials_apply (tuner->dials, tuner->original);
  g_autoptr (PlumbLevel) level
      = plumb_level_vary (recipe, plumb_substream (recipe->seed, stream), -1);
  gboolean is_long = length (tuner->floors) > PLUMB_CURVE_MAX_POINTS;
  PlumbJobPart part;
  g_autoptr (PlumbCurve) whole = measure_floors (
      tuner, level, tuner->floors, is_long ? work / 4 : work, take_part (tuner, &part, work));

  /* The points of a long curve are too wide to tell short bands apart. */
  for (size_t band = tuner->first_band; band < tuner->end_band && whole != NULL; band++)
    {
      PlumbRange floors = tuner->dials[band].floors;
      g_autoptr (PlumbCurve) own
          = is_long ? measure_floors (tuner, level, floors,
                                      work / (int64_t) (tuner->end_band - tuner->first_band),
                                      plumb_job_part (&part, tuner->job, 0, 0))
                    : plumb_curve_ref (whole);

      if (own == NULL)
        return NULL;
      pools[band] = plumb_curve_pool (own, floors);
    }
  return g_steal_pointer (&whole);
}

/* The mean distance of the target from a value, over some floors. */
static double
target_distance (const GArray *target, PlumbRange floors, double value)
{
  int64_t count = MIN (length (floors), TARGET_SAMPLES);
  double sum = 0;

  for (int64_t i = 0; i < count; i++)
    sum += fabs (plumb_target_at (target, floors.min + i * length (floors) / count) - value);
  return sum / (double) count;
}

static void
set_up_dials (Tuner *tuner, PlumbTunedBand *bands)
{
  const PlumbTuneOptions *options = tuner->options;
  const PlumbTargetPoint *points = &g_array_index (options->target, PlumbTargetPoint, 0);
  uint32_t movable = plumb_tune_movable (tuner->original->game);

  for (size_t band = 0; band < tuner->original->bands.len; band++)
    {
      PlumbDial *dial = &tuner->dials[band];
      PlumbRange floors = plumb_recipe_band_floors (tuner->original, band);

      bands[band].fit = PLUMB_BAND_NOT_TARGETED;
      if (floors.min > floors.max || floors.max < points[0].at
          || floors.min > points[options->target->len - 1].at)
        continue;

      bands[band].target = target_distance (options->target, floors, 0);
      *dial = (PlumbDial){
        .floors = floors,
        .levers = movable & ~options->locked
                  & ~(options->band_locks != NULL ? options->band_locks[band] : 0),
        .least = -DIAL_RANGE,
        .most = DIAL_RANGE,
        .risky_most = DIAL_RANGE,
        .seek = plumb_seek_begin (bands[band].target, 1),
      };
      if (tuner->end_band == 0)
        {
          tuner->first_band = band;
          tuner->floors.min = floors.min;
        }
      tuner->end_band = band + 1;
      tuner->floors.max = floors.max;
    }
}

static gboolean
keep_complete (Tuner *tuner, int64_t work)
{
  int64_t cost = tuner->original->game->is_campaign
                     ? FLOORS_PER_LEVEL
                     : MAX (plumb_recipe_count (tuner->original), FLOORS_PER_LEVEL);
  PlumbJobPart part;

  return plumb_dials_keep_complete (tuner->dials, tuner->original, scale_work (tuner, work) / cost,
                                    take_part (tuner, &part, work * PROOF_COST));
}

/* All bands are measured in the same runs, and their dials turn together. */
static gboolean
turn_dials (Tuner *tuner, PlumbPool *pools)
{
  for (size_t round = 0; round < G_N_ELEMENTS (rounds); round++)
    {
      g_autoptr (PlumbCurve) curve = measure (tuner, 1 + round, rounds[round], pools);

      if (curve == NULL)
        return FALSE;
      for (size_t band = tuner->first_band; band < tuner->end_band; band++)
        {
          PlumbDial *dial = &tuner->dials[band];
          const PlumbPool *pool = &pools[band];

          if (dial->levers == 0 || pool->arrivals == 0)
            continue;
          plumb_seek_add (&dial->seek, dial->setting, pool->mean, pool->variance, pool->arrivals);

          double guess = plumb_seek_guess (&dial->seek);

          dial->setting = CLAMP (guess, dial->least, dial->most);
        }
      if (!keep_complete (tuner, check_work (round)))
        return FALSE;
    }
  return TRUE;
}

static PlumbBandFit
judge_band (const PlumbDial *dial, const PlumbTunedBand *band, double deviation, double mean_target)
{
  double tolerance
      = MAX (TOLERANCE * MAX (band->target, mean_target), TOLERATED_DEVIATIONS * deviation);

  if (fabs (band->after - band->target) <= tolerance)
    return PLUMB_BAND_REACHED;
  if (dial->levers == 0)
    return PLUMB_BAND_LOCKED;
  return dial->broke_levels ? PLUMB_BAND_WOULD_BREAK : PLUMB_BAND_AT_LIMIT;
}

static void
judge (const Tuner *tuner, const PlumbPool *before, const PlumbPool *after, PlumbTuning *tuning)
{
  double mean_target = 0;

  for (size_t i = tuner->first_band; i < tuner->end_band; i++)
    mean_target += tuning->bands[i].target * (double) length (tuner->dials[i].floors);
  mean_target /= (double) length (tuner->floors);

  /* Against a target of no deaths at all, errors are plain chances. */
  double scale = (double) length (tuner->floors) * (mean_target > 0 ? mean_target : 1);

  tuning->reached = TRUE;
  tuning->error_before = tuning->error_after = tuning->noise = tuning->detail = 0;
  for (size_t i = tuner->first_band; i < tuner->end_band; i++)
    {
      PlumbTunedBand *band = &tuning->bands[i];
      const PlumbDial *dial = &tuner->dials[i];
      double weight = (double) length (dial->floors) / scale;

      band->before = before[i].mean;
      band->after = after[i].mean;
      band->fit = judge_band (dial, band, sqrt (after[i].variance), mean_target);
      tuning->reached &= band->fit == PLUMB_BAND_REACHED;
      tuning->error_before += weight * fabs (band->before - band->target);
      tuning->error_after += weight * fabs (band->after - band->target);
      tuning->noise += weight * MEAN_ERROR * sqrt (after[i].variance);
      tuning->detail
          += weight * target_distance (tuner->options->target, dial->floors, band->target);
    }
}

PlumbTuning *
plumb_tune (const PlumbRecipe *recipe, const PlumbTuneOptions *options, const PlumbJob *job)
{
  size_t n_bands = recipe->bands.len;
  g_autoptr (PlumbTuning) tuning = g_new0 (PlumbTuning, 1);
  g_autofree PlumbDial *dials = g_new0 (PlumbDial, n_bands);
  g_autofree PlumbPool *before = g_new0 (PlumbPool, n_bands);
  g_autofree PlumbPool *after = g_new0 (PlumbPool, n_bands);
  Tuner tuner = { recipe,
                  options,
                  job,
                  dials,
                  .floors = { 0, plumb_recipe_count (recipe) - 1 },
                  .work_in_all = BEFORE_WORK + AFTER_WORK };
  PlumbJobPart silent;

  for (size_t round = 0; round < G_N_ELEMENTS (rounds); round++)
    tuner.work_in_all += rounds[round] + check_work (round) * PROOF_COST;
  tuning->bands = g_new0 (PlumbTunedBand, n_bands);
  set_up_dials (&tuner, tuning->bands);

  if ((tuning->before = measure (&tuner, 0, BEFORE_WORK, before)) == NULL
      || !turn_dials (&tuner, after)
      || (tuning->after = measure (&tuner, 0, AFTER_WORK, after)) == NULL)
    return NULL;
  judge (&tuner, before, after, tuning);
  if (tuning->error_after < tuning->error_before)
    tuning->recipe = plumb_dials_apply (dials, recipe);
  else
    {
      /* A turn that was taken back to keep levels complete can end further off than it began. */
      tuning->recipe = plumb_recipe_copy (recipe);
      plumb_curve_unref (tuning->after);
      tuning->after = plumb_curve_ref (tuning->before);
      judge (&tuner, before, before, tuning);
    }

  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (tuning->recipe));
  g_autoptr (PlumbSolution) solution
      = plumb_level_solve (level, (PlumbRequest){ 0 }, plumb_job_part (&silent, job, 0, 0));

  tuning->verdict = solution != NULL ? solution->verdict : PLUMB_BROKEN;
  return plumb_job_cancelled (job) ? NULL : g_steal_pointer (&tuning);
}

void
plumb_tuning_free (PlumbTuning *tuning)
{
  g_clear_pointer (&tuning->recipe, plumb_recipe_free);
  g_clear_pointer (&tuning->before, plumb_curve_unref);
  g_clear_pointer (&tuning->after, plumb_curve_unref);
  g_free (tuning->bands);
  g_free (tuning);
}

static PlumbNumber
whole_percent (double share)
{
  return plumb_rounded_number (100 * share, 0);
}

char *
plumb_tuning_describe (const PlumbTuning *tuning)
{
  const char *const reasons[] = {
    [PLUMB_BAND_LOCKED] = _ ("its parameters are locked"),
    [PLUMB_BAND_AT_LIMIT] = _ ("its free parameters get no nearer"),
    [PLUMB_BAND_WOULD_BREAK] = _ ("going further would break levels"),
  };
  g_autofree char *horizon = plumb_words_horizon (tuning->recipe);
  GString *text = g_string_new (NULL);

  g_string_append_printf (
      text, _ ("The error went from %s%% to %s%%; chance alone would give %s%%."),
      whole_percent (tuning->error_before).text, whole_percent (tuning->error_after).text,
      whole_percent (tuning->noise).text);
  for (size_t i = 0; i < tuning->recipe->bands.len; i++)
    if (tuning->bands[i].fit > PLUMB_BAND_NOT_TARGETED)
      {
        g_string_append_c (text, '\n');
        g_string_append_printf (
            text, _ ("Band %u is out of reach, at %s%% for a target of %s%%: %s."), (guint) i,
            plumb_percent (tuning->bands[i].after).text,
            plumb_percent (tuning->bands[i].target).text, reasons[tuning->bands[i].fit]);
      }
  if (tuning->detail > TOLERANCE)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (
          text,
          _ ("The target also varies by %s%% within bands. More bands can follow more of that."),
          whole_percent (tuning->detail).text);
    }
  if (horizon != NULL)
    g_string_append_printf (text, "\n%s", horizon);
  if (tuning->verdict != PLUMB_COMPLETE)
    g_string_append_printf (text, "\n%s", _ ("The level was not complete before, and is not now."));
  return g_string_free (text, FALSE);
}
