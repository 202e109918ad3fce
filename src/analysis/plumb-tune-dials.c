#include "plumb-tune-private.h"

#include <math.h>

/* A dial that is turned back keeps this part of its setting, or none if that is too little. */
#define RETREAT 0.8
#define TOO_LITTLE 0.1
/* Sliders are too coarse: one pixel of a gap can add a tenth to the deaths. */
#define STEP_PARTS 10
#define CHECKS_AT_ONCE 64

typedef struct
{
  const PlumbRecipe *original;
  const PlumbRecipe *tuned;
  const PlumbJob *job;
  /* The first checks are of the recipe's own seed: its level, or each of its campaign's. */
  int64_t n_own;
  atomic_bool *blamed;
  size_t first;
} Check;

uint32_t
plumb_tune_movable (const PlumbGame *game)
{
  uint32_t levers = 0;

  for (size_t i = 0; i < game->planner->n_levers; i++)
    levers |= UINT32_C (1) << game->planner->levers[i].param;
  return levers;
}

static int64_t
pull (const PlumbParam *param, int64_t value, double change)
{
  int64_t step = MAX (param->step / STEP_PARTS, 1);

  return plumb_clamp (value + step * llround (change / (double) step),
                      MIN (param->slider.min, value), MAX (param->slider.max, value));
}

/* Where a minimum has passed its maximum, the one that moved gives way. */
static void
keep_order (const PlumbTable *table, uint32_t levers, int64_t *values)
{
  for (size_t high = 0; high < table->count; high++)
    {
      const char *name = table->params[high].not_below;
      int low = name != NULL ? plumb_table_find (table, name) : -1;

      if (low < 0 || values[low] <= values[high])
        continue;
      if ((levers >> low) & 1)
        values[low] = values[high];
      else
        values[high] = values[low];
    }
}

PlumbRecipe *
plumb_dials_apply (const PlumbDial *dials, const PlumbRecipe *original)
{
  const PlumbGame *game = original->game;
  PlumbRecipe *recipe = plumb_recipe_copy (original);

  for (size_t band = 0; band < recipe->bands.len; band++)
    {
      const PlumbDial *dial = &dials[band];
      int64_t *values = recipe->bands.data[band].values;

      for (size_t i = 0; i < game->planner->n_levers; i++)
        {
          const PlumbLever *lever = &game->planner->levers[i];
          double setting
              = lever->breaks_levels ? MIN (dial->setting, dial->risky_most) : dial->setting;

          if ((dial->levers >> lever->param) & 1)
            values[lever->param] = pull (&game->band_params.params[lever->param],
                                         values[lever->param], setting * (double) lever->harder);
        }
      keep_order (&game->band_params, dial->levers, values);
    }
  return recipe;
}

static gboolean
is_complete (const PlumbSolution *solution)
{
  return solution != NULL && solution->verdict == PLUMB_COMPLETE;
}

static gboolean
is_plainly_complete (PlumbLevel *level, const PlumbJob *job)
{
  g_autoptr (PlumbSolution) solution
      = plumb_level_solve (level, (PlumbRequest){ .in_haste = true }, job);

  return is_complete (solution);
}

static void
blame_breaks (const Check *check, PlumbLevel *level, const PlumbSolution *solution)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);

  /* With no place to go by, the blame passes up from the last band. */
  if (solution == NULL || solution->breaks.len == 0)
    check->blamed[plumb_recipe_band_of_floor (recipe, PLUMB_MAX_FLOORS)] = true;

  for (size_t i = 0; solution != NULL && i < solution->breaks.len; i++)
    {
      const PlumbProblem *gap = &solution->breaks.data[i];
      const PlumbObject *object
          = plumb_reader_at (reader, gap->to != PLUMB_NO_INDEX ? gap->to : gap->from);
      int64_t floor
          = object != NULL
                ? plumb_reader_floor_at (reader, plumb_object_position (object, recipe->game->axis))
                : 0;

      check->blamed[plumb_recipe_band_of_floor (recipe, floor)] = true;
    }
}

static void
check_level (void *data, size_t offset)
{
  const Check *check = data;
  size_t number = check->first + offset;
  const PlumbRecipe *original = check->original;
  uint64_t seed = original->seed + (uint64_t) MAX ((int64_t) number + 1 - check->n_own, 0);
  int64_t index = original->game->is_campaign ? (int64_t) number % check->n_own : -1;

  if (plumb_job_cancelled (check->job))
    return;

  g_autoptr (PlumbLevel) level = plumb_level_vary (check->tuned, seed, index);

  if (is_plainly_complete (level, check->job))
    return;

  g_autoptr (PlumbSolution) solution = plumb_level_solve (level, (PlumbRequest){ 0 }, check->job);

  if (is_complete (solution))
    return;

  g_autoptr (PlumbLevel) before = plumb_level_vary (original, seed, index);
  g_autoptr (PlumbSolution) earlier = plumb_level_solve (before, (PlumbRequest){ 0 }, check->job);

  if (is_complete (earlier))
    blame_breaks (check, level, solution);
}

static double
retreat (double setting)
{
  return fabs (setting) > TOO_LITTLE ? setting * RETREAT : 0;
}

static void
turn_back (PlumbDial *dial, const PlumbGame *game)
{
  double risky = 0;

  for (size_t i = 0; i < game->planner->n_levers; i++)
    if (game->planner->levers[i].breaks_levels
        && ((dial->levers >> game->planner->levers[i].param) & 1))
      risky = MIN (dial->setting, dial->risky_most);

  dial->broke_levels = TRUE;
  if (risky > 0)
    dial->risky_most = retreat (risky);
  else if (dial->setting > 0)
    dial->setting = dial->most = retreat (dial->setting);
  else
    dial->setting = dial->least = retreat (dial->setting);
}

/* A band that is as it was can break only through another: the nearest above it, if any. */
static size_t
find_culprit (const PlumbDial *dials, size_t count, size_t band)
{
  for (size_t tried = 0; tried < count && dials[band].setting == 0; tried++)
    band = (band + count - 1) % count;
  return band;
}

gboolean
plumb_dials_keep_complete (PlumbDial *dials,
                           const PlumbRecipe *original,
                           int64_t n_seeds,
                           const PlumbJob *job)
{
  size_t n_bands = original->bands.len;
  int64_t n_own = original->game->is_campaign ? plumb_recipe_count (original) : 1;
  size_t count = (size_t) (n_own + n_seeds);
  size_t reported = 0;
  PlumbJobPart silent;

  plumb_job_part (&silent, job, 0, 0);
  for (gboolean broke = TRUE; broke && !plumb_job_cancelled (job);)
    {
      g_autoptr (PlumbRecipe) tuned = plumb_dials_apply (dials, original);
      g_autofree atomic_bool *blamed = g_new0 (atomic_bool, n_bands);

      for (size_t first = 0; first < count; first += CHECKS_AT_ONCE)
        {
          plumb_job_for_each (job, check_level,
                              &(Check){ original, tuned, &silent.job, n_own, blamed, first },
                              MIN (count - first, CHECKS_AT_ONCE));
          reported = MAX (reported, first);
          plumb_job_proceed (job, (int64_t) (reported * PLUMB_LAB_PROGRESS / count));
        }
      broke = FALSE;
      for (size_t band = 0; band < n_bands; band++)
        if (blamed[band])
          {
            turn_back (&dials[find_culprit (dials, n_bands, band)], original->game);
            broke = TRUE;
          }
    }
  return !plumb_job_cancelled (job);
}
