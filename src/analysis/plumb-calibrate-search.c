/* The search for the settings that follow the legs best. It starts from the game's own, so that the
 * level's cannot lead it astray. Each timing of keys and frames runs a heat on a part of the logs,
 * and the best of either choice goes on to a final. */
#include "plumb-calibrate-private.h"

#include "plumb-curve.h"

/* In pixels. */
#define ROUGH_NOISE 1
#define N_HEATS 6
#define N_FINALISTS 2
/* With more misfits than one leg in so many, the search is run again from its result. */
#define DOUBTFUL_PARTS 8

static Trial *
sketch (const Study *study, gboolean with_momentum)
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

  trial->noise = MAX (trial->noise, ROUGH_NOISE);
  if (with_momentum)
    trial_reset_steering (trial);
  trial_fit_apart (trial, PLUMB_PX (16));
  trial_fit_apart (trial, PLUMB_PX (6));
  return trial;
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

  entry->trial->noise = MAX (entry->trial->noise, ROUGH_NOISE);
  trial_fit_apart (entry->trial, PLUMB_PX (4));
  trial_try_other_steering (entry->trial, FALSE);
  trial_descend (entry->trial, COUNT_BOTH, 2);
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
  for (int round = 0; round < 4; round++)
    {
      double before = trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE);

      if (round < 2)
        {
          trial_try_other_steering (trial, TRUE);
          trial_try_apart (trial);
        }
      trial_descend (trial, COUNT_BOTH, 3);
      trial_scan_all (trial, COUNT_BOTH);
      trial_fit_sides (trial, COUNT_BOTH, PLUMB_PX (1), PLUMB_PX (1) / 4);
      trial_descend (trial, COUNT_BOTH, 6);
      if (trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE) > 0.9 * before - trial_tolerance (trial))
        break;
    }
  trial_settle_choices (trial);

  g_autoptr (Trial) apart = trial_new (trial->study, trial->values, FIT_SAMPLES);

  trial_descend (apart, COUNT_X, 3);
  trial->nudging = NUDGE_FREELY;
  trial_descend (trial, COUNT_BOTH, 4);

  /* One fall past a platform that the true values miss by a hair must not lose them the final. */
  trial->caps_strays = apart->caps_strays = TRUE;
  entry->cost = trial_cost (trial, COUNT_BOTH, G_MAXDOUBLE) + trial_cost_apart (apart);
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (((const Entry *) a)->cost > ((const Entry *) b)->cost)
         - (((const Entry *) a)->cost < ((const Entry *) b)->cost);
}

static void
swap_entries (Entry *a, Entry *b)
{
  Entry first = *a;

  *a = *b;
  *b = first;
}

static void
run_round (const Study *study, PlumbTaskFunc run, Entry *entries, size_t count)
{
  plumb_job_for_each (study->job, run, entries, count);
  g_qsort_with_data (entries, (int) count, sizeof *entries, compare_entries, NULL);
}

static Trial *
polish (Study *study, const Trial *best)
{
  calibrate_join_legs (study, best);

  Trial *trial = trial_new (study, best->values, FIT_SAMPLES);

  trial->nudging = NUDGE_FREELY;
  trial_descend (trial, COUNT_BOTH, 4);
  trial_fit_sides (trial, COUNT_BOTH, PLUMB_PX (1) / 2, PLUMB_PX (1) / 8);
  trial_descend (trial, COUNT_BOTH, 4);
  return trial;
}

/* Leaves the winner and the best with the other choice in the first two entries. */
static void
run_contest (const Trial *from, Entry *entries, int64_t progress)
{
  const Study *study = from->study;
  size_t timing = trial_find_fitted (from, PLUMB_SHOWS_IN_TIMING)->setting;
  int64_t own = plumb_level_get_recipe (study->level)->settings[timing];
  static const int delays[] = { 0, -1, 1 };

  /* The sort is stable, so the first of equals wins. */
  for (size_t i = 0; i < N_HEATS; i++)
    {
      entries[i].trial = trial_new (study, from->values, SKETCH_SAMPLES);
      entries[i].trial->values[timing] = (own + (int64_t) i) % 2;
      entries[i].trial->values[INPUT_DELAY] += delays[i / 2];
    }
  plumb_job_proceed (study->job, progress);
  run_round (study, run_heat, entries, N_HEATS);

  for (size_t i = 2; i < N_HEATS; i++)
    {
      if (entries[1].trial->values[timing] == entries[0].trial->values[timing])
        swap_entries (&entries[1], &entries[i]);
      trial_free (entries[i].trial);
    }
  plumb_job_proceed (study->job, progress + PLUMB_LAB_PROGRESS / 8);
  run_round (study, run_final, entries, N_FINALISTS);
  if (entries[1].trial->values[timing] == own
      && entries[1].cost <= entries[0].cost + trial_tolerance (entries[0].trial))
    swap_entries (&entries[0], &entries[1]);
}

static gboolean
is_doubtful (const Trial *trial)
{
  size_t n_misfits = 0;

  for (size_t i = 0; i < trial->n_legs; i++)
    n_misfits += calibrate_is_misfit (trial->study, &trial->outcomes[i]);
  return n_misfits * DOUBTFUL_PARTS > trial->n_legs;
}

Trial *
calibrate_search (Study *study, double *rival_excess)
{
  g_autoptr (Trial) plain = sketch (study, FALSE);
  g_autoptr (Trial) smooth = sketch (study, TRUE);
  double bar = trial_cost (plain, COUNT_BOTH, G_MAXDOUBLE) - trial_tolerance (plain);
  const Trial *first = trial_cost (smooth, COUNT_BOTH, bar) < bar ? smooth : plain;
  Entry entries[N_HEATS];
  Entry again[N_HEATS];

  run_contest (first, entries, PLUMB_LAB_PROGRESS / 10);
  if (is_doubtful (entries[0].trial))
    {
      run_contest (entries[0].trial, again, PLUMB_LAB_PROGRESS / 2);

      gboolean is_better = again[0].cost < entries[0].cost;

      for (size_t i = 0; i < N_FINALISTS; i++)
        {
          if (is_better)
            swap_entries (&entries[i], &again[i]);
          trial_free (again[i].trial);
        }
    }

  g_autoptr (Trial) best = entries[0].trial;

  trial_free (entries[1].trial);
  *rival_excess = entries[1].cost - entries[0].cost;
  return plumb_job_proceed (study->job, PLUMB_LAB_PROGRESS * 4 / 5) ? polish (study, best) : NULL;
}
