/* What the logs say of each setting, given the best fit. */
#include "plumb-calibrate-private.h"

#include <math.h>

/* A setting has been told its value if all that fit lie within this part of it. */
#define NARROW_PARTS 25
/* Rounding moves a smooth value by no more than this share. */
#define MOST_ROUNDING 0.002
/* A smooth value's range is sought from a step of this part of it, and then by halving. */
#define SMOOTH_PARTS 2000
#define N_BISECTIONS 4

typedef struct
{
  Trial *trial;
  double best;
  /* What fits as well as the best, for all that the noise can tell. */
  double limit;
} Judging;

static gboolean
fits (const Judging *judging, size_t which, int64_t value)
{
  return trial_cost_with (judging->trial, which, value, COUNT_BOTH, judging->limit)
         <= judging->limit;
}

static void
measure (Judging *judging)
{
  judging->best = trial_cost (judging->trial, COUNT_BOTH, G_MAXDOUBLE);
  judging->limit = judging->best + trial_tolerance (judging->trial);
}

/* The furthest value towards an end that fits. */
static int64_t
find_bound (const Judging *judging, size_t which, int64_t first_step, int64_t end)
{
  int64_t good = judging->trial->values[which];
  int64_t bad = good;

  for (int64_t step = first_step; good != end; step *= 3)
    {
      bad = plumb_clamp (end, good - step, good + step);
      if (!fits (judging, which, bad))
        break;
      good = bad;
    }
  for (int i = 0; i < N_BISECTIONS && plumb_abs (bad - good) > 1; i++)
    *(fits (judging, which, (good + bad) / 2) ? &good : &bad) = (good + bad) / 2;
  return good;
}

/* The number nearest to a range's middle, among those in it with the fewest decimals. */
static int64_t
round_within (PlumbRange range, int decimals)
{
  int64_t middle = range.min + (range.max - range.min) / 2;

  for (int64_t step = plumb_fixed_scale (decimals); step > 1; step /= 10)
    {
      int64_t rounded = plumb_floor_div (middle + step / 2, step) * step;

      if (rounded >= range.min && rounded <= range.max)
        return rounded;
    }
  return middle;
}

/* Studios type round numbers, per second. */
static int64_t
round_as_typed (const Judging *judging, const PlumbFinding *finding)
{
  const Trial *trial = judging->trial;
  const PlumbParam *param = trial_param (trial, finding->setting);
  int64_t value = trial->values[finding->setting];
  PlumbUnits units = { trial->study->rate, trial->study->scale[X], PLUMB_UNITS_STUDIO };
  double factor = plumb_units_factor (&units, param) / (double) plumb_fixed_scale (param->decimals);
  int64_t unsought = 1 + value / (SMOOTH_PARTS << N_BISECTIONS);
  double leeway = MIN ((double) (finding->range.max - finding->range.min) / 2 + (double) unsought,
                       (double) value * MOST_ROUNDING);
  int64_t rounded
      = llround (calibrate_roundest ((double) value * factor, leeway * factor) / factor);

  return plumb_param_accepts (param, rounded) && fits (judging, finding->setting, rounded) ? rounded
                                                                                           : value;
}

static gboolean
all_fit (const Judging *judging, const PlumbFitted *fitted)
{
  int64_t candidates[MAX_CANDIDATES];
  size_t count = trial_list_candidates (judging->trial, fitted, candidates);

  for (size_t i = 0; i < count; i += i + 4 < count ? 3 : 1)
    if (!fits (judging, fitted->setting, candidates[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_wide (const PlumbParam *param, PlumbRange range)
{
  int64_t spread = range.max - range.min;

  /* Widths near 0 are judged by their step. */
  return spread > range.min / NARROW_PARTS
         && (param->decimals != PLUMB_GEOMETRY_DECIMALS || spread > param->step);
}

/* Returns the value to take. */
static int64_t
judge_setting (const Judging *judging, const PlumbFitted *fitted, PlumbFinding *finding)
{
  const PlumbParam *param = trial_param (judging->trial, fitted->setting);
  int64_t *value = &judging->trial->values[fitted->setting];
  gboolean is_smooth = fitted->shows == PLUMB_SHOWS_IN_PACE;
  gboolean may_stay = fits (judging, fitted->setting, finding->before);

  if (may_stay && all_fit (judging, fitted))
    {
      finding->told = PLUMB_TOLD_NOTHING;
      return finding->before;
    }

  /* A rule that makes no difference is off. */
  if (is_smooth && param->missing == 0 && (!may_stay || finding->before == 0)
      && fits (judging, fitted->setting, 0))
    *value = 0;
  if (param->choices != NULL || (is_smooth && *value == 0))
    return may_stay ? finding->before : *value;

  int64_t first_step = 1 + *value / (is_smooth ? SMOOTH_PARTS : 200);

  finding->range = (PlumbRange){
    find_bound (judging, fitted->setting, first_step,
                param->valid.min + (is_smooth && param->valid.min == 0)),
    find_bound (judging, fitted->setting, first_step, param->valid.max),
  };
  if (is_wide (param, finding->range))
    finding->told = PLUMB_TOLD_A_RANGE;
  if (may_stay)
    return finding->before;
  if (finding->told == PLUMB_TOLD_A_RANGE && finding->range.max == param->valid.max)
    return finding->range.min;
  return is_smooth ? round_as_typed (judging, finding)
                   : round_within (finding->range, param->decimals);
}

/* Takes a shift if it fits, be it with other widths. */
static gboolean
try_shift (Judging *judging, int64_t shift)
{
  static const int changes[] = { 0, 2, -2 };
  Trial *trial = judging->trial;
  int64_t length
      = plumb_to_geometry (shift - trial->values[SHIFT_X] + PLUMB_MOTION_PER_GEOMETRY / 2);
  int64_t before[N_VALUES];

  memcpy (before, trial->values, sizeof before);
  for (size_t i = 0; i < 9 && plumb_abs (length) < PLUMB_PX (20); i++)
    {
      trial_move_sides (trial, shift - before[SHIFT_X], changes[i % 3] * length,
                        changes[i / 3] * length);
      if (fits (judging, SHIFT_X, shift))
        return TRUE;
      memcpy (trial->values, before, sizeof before);
    }
  return FALSE;
}

/* The ends and the walls leave some play in the origin. The likeliest are the level's own, and the
 * one that starts lives where the level does. */
static gboolean
guess_origin (Judging *judging)
{
  const Study *study = judging->trial->study;
  g_autoptr (PlumbReader) reader = plumb_reader_new (study->level);
  g_autofree double *starts = g_new (double, study->lives.len);
  PlumbProblem problem;
  PlumbState start;

  plumb_start (reader, PLUMB_NO_INDEX, &start, &problem);
  for (size_t i = 0; i < study->lives.len; i++)
    starts[i] = study->samples.data[study->lives.data[i].first].at[X];
  return try_shift (judging, -llround (study->origin[X] * PLUMB_MOTION_PX (1)))
         || (study->noise < 0.1
             && try_shift (judging,
                           start.fields[PLUMB_FIELD_X]
                               - llround (calibrate_quantile (starts, study->lives.len, 0.5)
                                          * PLUMB_MOTION_PX (1))));
}

/* An origin is mostly a round number too. */
static void
round_origin (Judging *judging, int axis)
{
  Trial *trial = judging->trial;
  size_t shift = SHIFT_X + (size_t) axis;
  int64_t origin = llround (trial->study->origin[axis] * PLUMB_MOTION_PX (1));
  int64_t value = trial->values[shift];
  int64_t most = axis == X ? PLUMB_MOTION_PX (20) : llround (trial->noise * PLUMB_MOTION_PX (1));
  PlumbRange range = {
    origin + find_bound (judging, shift, 10000, value - most),
    origin + find_bound (judging, shift, 10000, value + most),
  };
  int64_t rounded
      = range.min <= 0 && range.max >= 0 ? 0 : round_within (range, PLUMB_MOTION_DECIMALS);

  if (fits (judging, shift, rounded - origin))
    trial->values[shift] = rounded - origin;
}

void
calibrate_judge (Trial *trial, double rival_excess, PlumbCalibration *calibration)
{
  const int64_t *before = plumb_level_get_recipe (trial->study->level)->settings;
  Judging judging = { .trial = trial };

  measure (&judging);
  if (!guess_origin (&judging))
    round_origin (&judging, X);
  round_origin (&judging, Y);
  for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
    {
      size_t setting = fitted->setting;
      int64_t value = trial->values[setting];
      PlumbFinding finding = { setting, PLUMB_TOLD_ITS_VALUE, before[setting], { value, value } };

      measure (&judging);
      if (fitted->shows != PLUMB_SHOWS_IN_TIMING)
        trial->values[setting] = judge_setting (&judging, fitted, &finding);
      else if (rival_excess <= trial_tolerance (trial))
        finding.told = PLUMB_TOLD_NOTHING;
      *plumb_push (&calibration->findings) = finding;
    }
}

void
calibrate_judge_falls (Trial *trial, PlumbCalibration *calibration)
{
  const Study *study = trial->study;
  size_t setting = study->motion->fall_setting;
  PlumbRange valid = trial_param (trial, setting)->valid;
  PlumbFinding finding = { setting, PLUMB_TOLD_A_RANGE, trial->values[setting], valid };
  PLUMB_VECTOR (int64_t) last_drops = { 0 };
  size_t n_fatal = 0;

  for (size_t i = 0; i < trial->n_legs; i++)
    {
      const Leg *leg = &study->legs.data[i];

      if (calibrate_is_misfit (study, &trial->outcomes[i]))
        continue;
      for (size_t k = leg->span.first; k < leg->span.end; k++)
        {
          int64_t drop = plumb_min (llround (trial->drops[k] * PLUMB_PX (1)), valid.max);

          if (k + 1 < leg->life.end)
            finding.range.min = plumb_max (finding.range.min, drop);
          else if (i + 1 < trial->n_legs)
            *plumb_push (&last_drops) = drop;
        }
    }

  /* One life may end in its deepest fall by chance, but not two. */
  for (size_t i = 0; i < last_drops.len; i++)
    if (last_drops.data[i] > finding.range.min)
      {
        finding.range.max = plumb_min (finding.range.max, last_drops.data[i] - 1);
        n_fatal++;
      }
  free (last_drops.data);
  if (n_fatal < 2)
    finding.range.max = valid.max;

  if (finding.range.min == 0 && n_fatal < 2)
    finding.told = PLUMB_TOLD_NOTHING;
  else if (finding.before < finding.range.min || finding.before > finding.range.max)
    trial->values[setting] = n_fatal < 2
                                 ? plumb_ceil_div (finding.range.min, PLUMB_PX (1)) * PLUMB_PX (1)
                                 : round_within (finding.range, PLUMB_GEOMETRY_DECIMALS);
  *plumb_push (&calibration->findings) = finding;
}
