/* The search for the settings that follow the legs best. It starts from the game's own, so that the
 * level's cannot lead it astray. */
#include "plumb-calibrate-private.h"

#include "plumb-curve.h"

#define MOST_DELAY 2
/* The samples that choose between timings, and those that the settings are fitted to. */
#define SKETCH_SAMPLES 2400
#define FIT_SAMPLES 15000
#define N_FINALISTS 2
#define MAX_TIMINGS (2 * (2 * MOST_DELAY + 1))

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
  else if (fitted->shows > PLUMB_SHOWS_IN_Y || param->slider.max == param->valid.max)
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

static void
scan (Trial *trial, const PlumbFitted *fitted, guint axes)
{
  int64_t candidates[MAX_CANDIDATES];
  size_t count = trial_list_candidates (trial, fitted, candidates);
  double cost = trial_cost (trial, axes, G_MAXDOUBLE);
  gboolean moved = FALSE;

  for (size_t i = 0; i < count; i++)
    moved |= offer (trial, fitted->setting, candidates[i], axes, &cost);
  for (int part = 6; moved && fitted->shows <= PLUMB_SHOWS_AT_WALLS && part <= 24; part *= 2)
    {
      int64_t value = trial->values[fitted->setting];

      if (!offer (trial, fitted->setting, value + value / part, axes, &cost))
        offer (trial, fitted->setting, value - value / part, axes, &cost);
    }
}

/* While the rest is far off, each setting is judged by the axis that it acts on. */
static void
scan_all (Trial *trial, gboolean by_axis)
{
  const PlumbMotion *motion = trial->study->motion;

  for (const PlumbFitted *fitted = motion->fitted; fitted < motion->fitted + motion->n_fitted;
       fitted++)
    if (fitted->shows != PLUMB_SHOWS_IN_TIMING)
      scan (trial, fitted,
            !by_axis                            ? COUNT_BOTH
            : fitted->shows == PLUMB_SHOWS_IN_X ? COUNT_X
            : fitted->shows == PLUMB_SHOWS_IN_Y ? COUNT_Y
                                                : COUNT_BOTH);
}

static const PlumbFitted *
find_fitted (const Trial *trial, PlumbShowing shows)
{
  const PlumbFitted *fitted = trial->study->motion->fitted;

  while (fitted->shows != shows)
    fitted++;
  return fitted;
}

/* Moves the origin and both widths by multiples of a length, if that is clearly better. */
static gboolean
offer_sides (Trial *trial, const int *by, int64_t length, double *cost)
{
  size_t ends = find_fitted (trial, PLUMB_SHOWS_AT_ENDS)->setting;
  size_t walls = find_fitted (trial, PLUMB_SHOWS_AT_WALLS)->setting;
  int64_t before[N_VALUES];
  double wanted = *cost - trial_tolerance (trial) / 8;

  memcpy (before, trial->values, sizeof before);
  trial->values[SHIFT_X] += by[0] * plumb_to_motion (length);
  trial->values[ends] = plumb_max (before[ends] + by[1] * length, 0);
  trial->values[walls] = plumb_max (before[walls] + by[2] * length, 0);

  double other = trial_cost (trial, COUNT_BOTH, wanted);

  if (other >= wanted)
    memcpy (trial->values, before, sizeof before);
  else
    *cost = other;
  return other < wanted;
}

/* Left and right ends show the origin and the feet only together, and likewise the walls. So each
 * move keeps some of the four as they are. */
static void
fit_sides (Trial *trial, int64_t longest, int64_t shortest)
{
  static const int moves[][3]
      = { { 0, 2, 0 },  { 1, 0, 0 }, { 1, 2, 0 },  { 1, -2, 0 }, { 1, 0, 2 },
          { 1, 0, -2 }, { 1, 2, 2 }, { 1, 2, -2 }, { 1, -2, 2 }, { 1, -2, -2 } };
  double cost = trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE);

  for (int64_t length = longest; length >= shortest; length /= 2)
    for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
      if (!offer_sides (trial, moves[i], length, &cost))
        offer_sides (trial, moves[i], -length, &cost);
}

static Trial *
sketch (const Study *study)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (study->level);
  const PlumbMotion *motion = study->motion;
  int64_t values[N_VALUES] = { 0 };

  memcpy (values, recipe->settings, sizeof recipe->settings);
  for (size_t i = 0; i < motion->n_fitted; i++)
    {
      const PlumbParam *param = &recipe->game->settings.params[motion->fitted[i].setting];

      values[motion->fitted[i].setting] = plumb_units_retime (
          param, param->missing, plumb_units_usual_rate (recipe->game), study->rate);
    }

  Trial *trial = trial_new (study, values, SKETCH_SAMPLES);

  scan_all (trial, TRUE);
  fit_sides (trial, PLUMB_PX (16), PLUMB_PX (2));
  scan_all (trial, TRUE);
  trial_descend (trial, 3);
  return trial;
}

/* Another value of a switch or a choice, or a rule switched off, may need the rest fitted anew. */
static void
try_afresh (Trial *trial, size_t setting, int64_t value)
{
  const PlumbMotion *motion = trial->study->motion;
  double cost = trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE);

  if (value == trial->values[setting])
    return;

  g_autoptr (Trial) other = trial_new (trial->study, trial->values, SKETCH_SAMPLES);
  int64_t before[N_VALUES];

  other->values[setting] = value;
  for (size_t i = 0; i < motion->n_fitted; i++)
    if (motion->fitted[i].shows == PLUMB_SHOWS_IN_X && motion->fitted[i].setting != setting)
      scan (other, &motion->fitted[i], COUNT_X);
  trial_descend (other, 3);

  memcpy (before, trial->values, sizeof before);
  memcpy (trial->values, other->values, sizeof before);
  if (trial_cost (trial, COUNT_BOTH, cost) >= cost - trial_tolerance (trial))
    memcpy (trial->values, before, sizeof before);
}

static void
try_other_steering (Trial *trial)
{
  const PlumbMotion *motion = trial->study->motion;

  for (const PlumbFitted *fitted = motion->fitted; fitted < motion->fitted + motion->n_fitted;
       fitted++)
    {
      const PlumbParam *param = trial_param (trial, fitted->setting);

      if (fitted->shows == PLUMB_SHOWS_IN_X && param->missing == 0)
        try_afresh (trial, fitted->setting, 0);
      for (int64_t i = 0; fitted->shows == PLUMB_SHOWS_IN_EVENTS && param->choices != NULL
                          && param->choices[i].name != NULL;
           i++)
        try_afresh (trial, fitted->setting, i);
    }
}

typedef struct
{
  Trial *trial;
  double cost;
} Entry;

static void
run_heat (void *entries, size_t index)
{
  Entry *entry = &((Entry *) entries)[index];

  trial_descend (entry->trial, 3);
  fit_sides (entry->trial, PLUMB_PX (4), PLUMB_PX (1));
  trial_descend (entry->trial, 2);
  entry->cost = trial_cost (entry->trial, COUNT_BOTH, G_MAXDOUBLE);
}

static void
run_final (void *entries, size_t index)
{
  Entry *entry = &((Entry *) entries)[index];
  g_autoptr (Trial) heat = entry->trial;
  Trial *trial = trial_new (heat->study, heat->values, FIT_SAMPLES);

  entry->trial = trial;
  entry->cost = G_MAXDOUBLE;
  trial_descend (trial, 3);
  for (int round = 0; round < 4; round++)
    {
      double before = trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE);

      scan_all (trial, FALSE);
      if (round < 2)
        try_other_steering (trial);
      fit_sides (trial, PLUMB_PX (2), PLUMB_PX (1) / 4);
      trial_descend (trial, 6);
      if (trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE) > 0.9 * before - trial_tolerance (trial))
        break;
    }
  trial->nudging = NUDGE_FREELY;
  trial_descend (trial, 4);
  entry->cost = trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE);
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (((const Entry *) a)->cost > ((const Entry *) b)->cost)
         - (((const Entry *) a)->cost < ((const Entry *) b)->cost);
}

static void
run_round (const Study *study, PlumbTaskFunc run, Entry *entries, size_t count)
{
  plumb_job_for_each (study->job, run, entries, count);
  g_qsort_with_data (entries, (int) count, sizeof *entries, compare_entries, NULL);
}

Trial *
calibrate_search (const Study *study, double *rival_excess)
{
  g_autoptr (Trial) first = sketch (study);
  size_t timing = find_fitted (first, PLUMB_SHOWS_IN_TIMING)->setting;
  int64_t own = plumb_level_get_recipe (study->level)->settings[timing];
  Entry entries[MAX_TIMINGS];

  /* The sort is stable, so the level's own choice and the least delay win ties. */
  for (size_t i = 0; i < MAX_TIMINGS; i++)
    {
      int64_t delays = (int64_t) i / 2;

      first->values[timing] = (own + (int64_t) i) % 2;
      first->values[INPUT_DELAY] = delays % 2 == 0 ? delays / 2 : -(delays + 1) / 2;
      entries[i].trial = trial_new (study, first->values, SKETCH_SAMPLES);
    }
  plumb_job_proceed (study->job, PLUMB_LAB_PROGRESS / 8);
  run_round (study, run_heat, entries, MAX_TIMINGS);

  /* The best of each choice goes on. */
  for (size_t i = 2; entries[1].trial->values[timing] == entries[0].trial->values[timing]; i++)
    {
      Entry other = entries[i];

      entries[i] = entries[1];
      entries[1] = other;
    }
  plumb_job_proceed (study->job, PLUMB_LAB_PROGRESS / 3);
  run_round (study, run_final, entries, N_FINALISTS);

  size_t winner = entries[1].trial->values[timing] == own
                  && entries[1].cost <= entries[0].cost + trial_tolerance (first);
  gboolean goes_on = plumb_job_proceed (study->job, PLUMB_LAB_PROGRESS * 3 / 4);

  *rival_excess = entries[!winner].cost - entries[winner].cost;
  for (size_t i = 0; i < MAX_TIMINGS; i++)
    if (i != winner || !goes_on)
      trial_free (entries[i].trial);
  return goes_on ? entries[winner].trial : NULL;
}
