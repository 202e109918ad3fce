#include "plumb-band-rule.h"

#include "plumb-game.h"

#define WHOLE (100 * plumb_fixed_scale (PLUMB_PERCENT_DECIMALS))

/* Rounds half away from zero, and saturates far outside any parameter's range. */
static int64_t
scale (int64_t value, int64_t numerator, int64_t denominator)
{
  int64_t sign = (int64_t) plumb_compare (value, 0) * plumb_compare (numerator, 0);

  if (sign == 0 || plumb_abs (value) > INT64_MAX / 4 / plumb_abs (numerator))
    return sign * (INT64_MAX / 4);
  return (value * numerator + sign * (denominator / 2)) / denominator;
}

static int64_t
value_after (const PlumbParam *param, const PlumbBandChange *change, int64_t first, int64_t steps)
{
  int64_t total = scale (change->amount, steps, 1);
  int64_t value = first + (change->is_percent ? scale (first, total, WHOLE) : total);

  if (change->has_limit)
    value = plumb_clamp (value, plumb_min (first, change->limit), plumb_max (first, change->limit));
  return plumb_clamp (value, param->valid.min, param->valid.max);
}

bool
plumb_band_rule_apply (const PlumbBandRule *rule, PlumbRecipe *recipe)
{
  const PlumbTable *table = &recipe->game->band_params;
  int64_t count
      = plumb_recipe_is_endless (recipe) ? PLUMB_HORIZON_FLOORS : plumb_recipe_count (recipe);
  int64_t n_bands = plumb_ceil_div (count, rule->every);

  if (n_bands > PLUMB_MAX_BANDS)
    return false;
  while (recipe->bands.len > 1)
    plumb_recipe_remove_band (recipe, recipe->bands.len - 1);

  for (int64_t steps = 1; steps < n_bands; steps++)
    {
      size_t band = plumb_recipe_split_band (recipe, steps * rule->every);
      PlumbBand *bands = recipe->bands.data;

      for (size_t i = 0; i < table->count; i++)
        if (rule->changes[i].amount != 0)
          plumb_table_set (
              table, bands[band].values, i,
              value_after (&table->params[i], &rule->changes[i], bands[0].values[i], steps));
    }
  return true;
}
