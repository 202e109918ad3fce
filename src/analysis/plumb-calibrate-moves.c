/* Ways to improve a trial where no slope leads. */
#include "plumb-calibrate-private.h"

size_t
trial_list_candidates (const Trial *trial, const PlumbFitted *fitted, int64_t *candidates)
{
  const PlumbParam *param = trial_param (trial, fitted->setting);
  double usual_rate = plumb_units_usual_rate (trial->recipe->game);
  int64_t usual = plumb_units_retime (param, param->slider.max, usual_rate, trial->study->rate);
  size_t count = 0;

  if (param->choices != NULL)
    for (; param->choices[count].name != NULL; count++)
      candidates[count] = (int64_t) count;
  else if (fitted->shows != PLUMB_SHOWS_IN_PACE || param->slider.max == param->valid.max)
    {
      int64_t step = plumb_ceil_div (usual, param->decimals > 0 ? 25 : MAX_CANDIDATES - 1);

      for (int64_t value = param->valid.min; value <= usual; value += step)
        candidates[count++] = value;
    }
  else
    {
      if (param->valid.min == 0)
        candidates[count++] = 0;
      for (int64_t value = usual / 256 + 3; value <= plumb_min (8 * usual, param->valid.max);
           value += value * 2 / 5)
        candidates[count++] = value;
    }
  return count;
}

/* Takes a value if it is clearly better. */
static gboolean
offer (Trial *trial, size_t which, int64_t value, guint axes, double *cost)
{
  double wanted = *cost - trial_tolerance (trial) / 8;

  if (value == trial->values[which]
      || (which < SHIFT_X && !plumb_param_accepts (trial_param (trial, which), value)))
    return FALSE;

  double other = trial_cost_with (trial, which, value, axes, wanted);

  if (other >= wanted)
    return FALSE;
  trial->values[which] = value;
  *cost = other;
  return TRUE;
}

/* A rule of steering that is off at 0. No slope leads away from there, so it starts out on. */
static gboolean
is_optional (const Trial *trial, const PlumbFitted *fitted)
{
  return fitted->shows == PLUMB_SHOWS_IN_PACE && fitted->field == X
         && trial_param (trial, fitted->setting)->missing == 0;
}

static int64_t
modest_value (const Trial *trial, const PlumbFitted *fitted)
{
  int64_t candidates[MAX_CANDIDATES] = { 0 };

  return candidates[trial_list_candidates (trial, fitted, candidates) / 2];
}

void
trial_reset_steering (Trial *trial)
{
  for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
    {
      const PlumbParam *param = trial_param (trial, fitted->setting);

      if (is_optional (trial, fitted))
        trial->values[fitted->setting] = modest_value (trial, fitted);
      else if (param->missing == param->valid.max && param->choices == NULL)
        trial->values[fitted->setting] = param->missing;
    }
}

static void
scan (Trial *trial, const PlumbFitted *fitted, guint axes, gboolean may_switch_off)
{
  int64_t candidates[MAX_CANDIDATES];
  size_t count = trial_list_candidates (trial, fitted, candidates);
  double cost = trial_cost (trial, axes, G_MAXDOUBLE);
  gboolean moved = FALSE;

  /* Many settings are of things that the level lacks. */
  if (count > 3 && trial_cost_with (trial, fitted->setting, candidates[0], axes, cost) == cost
      && trial_cost_with (trial, fitted->setting, candidates[count - 1], axes, cost) == cost)
    return;
  if (is_optional (trial, fitted) && !may_switch_off && trial->values[fitted->setting] == 0)
    return;
  for (size_t i = is_optional (trial, fitted) && !may_switch_off; i < count; i++)
    moved |= offer (trial, fitted->setting, candidates[i], axes, &cost);
  for (int part = 6; moved && fitted->shows <= PLUMB_SHOWS_AT_WALLS && part <= 24; part *= 2)
    {
      int64_t value = trial->values[fitted->setting];

      if (!offer (trial, fitted->setting, value + value / part, axes, &cost))
        offer (trial, fitted->setting, value - value / part, axes, &cost);
    }
}

void
trial_scan_all (Trial *trial, guint axes)
{
  for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
    if (fitted->shows != PLUMB_SHOWS_IN_TIMING && ((axes >> fitted->field) & 1))
      scan (trial, fitted, axes, FALSE);
}

static double
sides_cost (Trial *trial, guint axes, double limit)
{
  if (axes != COUNT_APART)
    return trial_cost (trial, axes, limit);

  double cost = trial_cost (trial, COUNT_Y, limit);

  return cost > limit ? cost : cost + trial_cost (trial, COUNT_X, limit - cost);
}

void
trial_move_sides (Trial *trial, int64_t shift, int64_t ends, int64_t walls)
{
  int64_t *at_ends = &trial->values[trial_find_fitted (trial, PLUMB_SHOWS_AT_ENDS)->setting];
  int64_t *at_walls = &trial->values[trial_find_fitted (trial, PLUMB_SHOWS_AT_WALLS)->setting];

  trial->values[SHIFT_X] += shift;
  *at_ends = plumb_max (*at_ends + ends, 0);
  *at_walls = plumb_max (*at_walls + walls, 0);
}

/* Moves the origin and both widths by multiples of a length, if that is clearly better. */
static gboolean
offer_sides (Trial *trial, guint axes, const int *by, int64_t length, double *cost)
{
  int64_t before[N_VALUES];
  double wanted = *cost - trial_tolerance (trial) / 8;

  memcpy (before, trial->values, sizeof before);
  trial_move_sides (trial, by[0] * plumb_to_motion (length), by[1] * length, by[2] * length);

  double other = sides_cost (trial, axes, wanted);

  if (other >= wanted)
    memcpy (trial->values, before, sizeof before);
  else
    *cost = other;
  return other < wanted;
}

/* Left and right ends show the origin and the feet only together, and likewise the walls. So each
 * move keeps some of the four as they are. */
void
trial_fit_sides (Trial *trial, guint axes, int64_t longest, int64_t shortest)
{
  static const int moves[][3]
      = { { 0, 2, 0 },  { 1, 0, 0 }, { 1, 2, 0 },  { 1, -2, 0 }, { 1, 0, 2 },
          { 1, 0, -2 }, { 1, 2, 2 }, { 1, 2, -2 }, { 1, -2, 2 }, { 1, -2, -2 } };
  double cost = sides_cost (trial, axes, G_MAXDOUBLE);

  for (int64_t length = longest; length >= shortest; length /= 2)
    for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
      if (!offer_sides (trial, axes, moves[i], length, &cost))
        offer_sides (trial, axes, moves[i], -length, &cost);
}

/* Feet that are too wide make every fall late, which more gravity and a shorter grace for jumps
 * make up for. So other widths are judged with those fitted anew. */
static void
try_other_feet (Trial *trial, int64_t step)
{
  /* Of the feet, and in halves, of the origin. */
  static const int steps[][2] = { { -1, 0 }, { 1, 0 },  { -2, 0 }, { 2, 0 }, { -4, 0 },
                                  { 4, 0 },  { -8, 0 }, { 0, -1 }, { 0, 1 } };
  size_t feet = trial_find_fitted (trial, PLUMB_SHOWS_AT_ENDS)->setting;
  double least = trial_cost (trial, COUNT_Y, G_MAXDOUBLE);
  int64_t first[N_VALUES];
  int64_t best[N_VALUES];

  memcpy (first, trial->values, sizeof first);
  memcpy (best, first, sizeof best);
  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      memcpy (trial->values, first, sizeof first);
      trial->values[feet] += steps[i][0] * step;
      trial->values[SHIFT_X] += steps[i][1] * plumb_to_motion (step) / 2;
      if (trial->values[feet] < 0)
        continue;
      for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
        if (fitted->shows == PLUMB_SHOWS_IN_EVENTS && fitted->field == Y)
          scan (trial, fitted, COUNT_Y, FALSE);
      trial_descend (trial, COUNT_Y, 3);

      double cost = trial_cost (trial, COUNT_Y, least);

      if (cost < least - trial_tolerance (trial))
        {
          least = cost;
          memcpy (best, trial->values, sizeof best);
        }
    }
  memcpy (trial->values, best, sizeof best);
}

void
trial_fit_apart (Trial *trial, int64_t longest)
{
  trial_descend (trial, COUNT_X, 4);
  trial_scan_all (trial, COUNT_X);
  trial_descend (trial, COUNT_X, 3);
  trial_scan_all (trial, COUNT_Y);
  trial_descend (trial, COUNT_Y, 3);
  try_other_feet (trial, longest);
  trial_fit_sides (trial, COUNT_APART, longest, longest / 4);
  trial_descend (trial, COUNT_Y, 3);
}

static void
adopt_if_better (Trial *trial, Trial *other)
{
  double cost = trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE);
  int64_t before[N_VALUES];

  trial_descend (other, COUNT_BOTH, 3);
  memcpy (before, trial->values, sizeof before);
  memcpy (trial->values, other->values, sizeof before);
  if (trial_cost (trial, COUNT_BOTH, cost) >= cost - trial_tolerance (trial))
    memcpy (trial->values, before, sizeof before);
}

/* Another choice, or a rule switched off, may need the rest of the steering fitted anew. */
static void
try_afresh (Trial *trial, size_t setting, int64_t value)
{
  if (value == trial->values[setting])
    return;

  g_autoptr (Trial) other = trial_new (trial->study, trial->values, SKETCH_SAMPLES);

  other->noise = trial->noise;
  other->values[setting] = value;
  for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
    if (fitted->shows == PLUMB_SHOWS_IN_PACE && fitted->field == X && fitted->setting != setting)
      scan (other, fitted, COUNT_X, value == 0 && trial_param (trial, setting)->choices == NULL);
  trial_descend (other, COUNT_X, 3);
  adopt_if_better (trial, other);
}

static double
settle_steering (Trial *trial)
{
  trial_descend (trial, COUNT_X, 6);
  return trial_cost (trial, COUNT_X, G_MAXDOUBLE);
}

/* A choice of steering is judged with the fall led by the log. Otherwise the few legs that noise
 * sends off a platform's end would decide. */
static void
try_choice (Trial *trial, size_t setting, int64_t value)
{
  if (value == trial->values[setting])
    return;

  g_autoptr (Trial) own = trial_new (trial->study, trial->values, FIT_SAMPLES);
  g_autoptr (Trial) other = trial_new (trial->study, trial->values, FIT_SAMPLES);

  other->values[setting] = value;
  if (settle_steering (other) < settle_steering (own) - trial_tolerance (trial))
    {
      memcpy (trial->values, other->values, sizeof trial->values);
      memcpy (trial->starts, other->starts, MIN (trial->n_legs, other->n_legs) * sizeof (double));
    }
}

void
trial_settle_choices (Trial *trial)
{
  for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
    {
      const PlumbChoice *choices = trial_param (trial, fitted->setting)->choices;

      for (int64_t i = 0; fitted->field == X && choices != NULL && choices[i].name != NULL; i++)
        try_choice (trial, fitted->setting, i);
    }
}

double
trial_cost_apart (Trial *trial)
{
  return sides_cost (trial, COUNT_APART, G_MAXDOUBLE);
}

void
trial_try_apart (Trial *trial)
{
  g_autoptr (Trial) other = trial_new (trial->study, trial->values, FIT_SAMPLES);

  trial_fit_apart (other, PLUMB_PX (2));
  adopt_if_better (trial, other);

  memcpy (other->values, trial->values, sizeof other->values);
  trial_reset_steering (other);
  trial_descend (other, COUNT_X, 8);
  adopt_if_better (trial, other);
}

void
trial_try_other_steering (Trial *trial, gboolean with_choices)
{
  for (const PlumbFitted *fitted = trial->fitted; fitted < trial->fitted_end; fitted++)
    {
      const PlumbParam *param = trial_param (trial, fitted->setting);

      if (is_optional (trial, fitted))
        try_afresh (trial, fitted->setting,
                    trial->values[fitted->setting] > 0 ? 0 : modest_value (trial, fitted));
      for (int64_t i = 0; with_choices && fitted->shows == PLUMB_SHOWS_IN_EVENTS
                          && param->choices != NULL && param->choices[i].name != NULL;
           i++)
        try_afresh (trial, fitted->setting, i);
    }
}
