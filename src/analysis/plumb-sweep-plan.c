/* Which levels a sweep makes. */
#include "plumb-sweep.h"

#include "plumb-curve.h"
#include "plumb-units.h"

#include <glib/gi18n.h>

#define USUAL_STEPS 5
#define MAX_SHARDS 1000000

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, message);
  return FALSE;
}

/* NULL unless the text has the separator. */
static GStrv
split_in_two (const char *text, const char *separator)
{
  g_auto (GStrv) parts = g_strsplit (text, separator, 2);

  if (g_strv_length (parts) != 2)
    return NULL;
  g_strstrip (parts[0]);
  g_strstrip (parts[1]);
  return g_steal_pointer (&parts);
}

gboolean
plumb_sweep_set_seeds (PlumbSweep *sweep, const char *text, GError **error)
{
  g_auto (GStrv) ends = split_in_two (text, "..");
  PlumbRecipe first = { 0 };
  PlumbRecipe last = { 0 };

  if (ends == NULL)
    return refuse (error, _ ("write the seeds as FIRST..LAST, such as 1..1000"));
  if (!plumb_seed_parse (&first, ends[0], error) || !plumb_seed_parse (&last, ends[1], error))
    return FALSE;

  gboolean crosses_zero = first.seed_negative != last.seed_negative;

  if (crosses_zero ? last.seed_negative : last.seed < first.seed)
    return refuse (error, _ ("the last seed is below the first"));
  if (last.seed - first.seed >= PLUMB_SWEEP_MAX_SEEDS
      || (crosses_zero && last.seed >= PLUMB_SWEEP_MAX_SEEDS))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE, _ ("a sweep has at most %s seeds"),
                   plumb_number (PLUMB_SWEEP_MAX_SEEDS, 0).text);
      return FALSE;
    }
  sweep->first_seed = first.seed;
  sweep->negative = first.seed_negative;
  sweep->n_seeds = (int64_t) (last.seed - first.seed) + 1;
  return TRUE;
}

gboolean
plumb_sweep_take_shard (PlumbSweep *sweep, const char *text, GError **error)
{
  g_auto (GStrv) parts = split_in_two (text, "/");
  gint64 count;
  gint64 number;

  if (parts == NULL || !g_ascii_string_to_signed (parts[1], 10, 1, MAX_SHARDS, &count, NULL)
      || !g_ascii_string_to_signed (parts[0], 10, 1, count, &number, NULL))
    return refuse (error, _ ("write it as I/N, with I from 1 to N and N up to 1000000"));

  int64_t first = sweep->n_seeds * (number - 1) / count;

  sweep->n_seeds = sweep->n_seeds * number / count - first;
  sweep->first_seed += (uint64_t) first;
  return TRUE;
}

static gboolean
find_param (const PlumbRecipe *recipe, const char *key, PlumbVariation *variation, GError **error)
{
  const PlumbGame *game = recipe->game;
  g_auto (GStrv) path = g_strsplit (key, ".", 3);
  gboolean in_one_band = g_strv_length (path) == 3 && plumb_name_equal (path[0], "bands");
  const PlumbTable *tables[] = { &game->settings, &game->band_params };
  g_autoptr (GString) names = g_string_new (NULL);
  guint64 band = PLUMB_EVERY_BAND;

  if (in_one_band
      && (!g_ascii_string_to_unsigned (path[1], 10, 0, PLUMB_MAX_BANDS, &band, NULL)
          || band >= recipe->bands.len))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("there is no band %s"), path[1]);
      return FALSE;
    }
  for (size_t table = in_one_band ? 1 : 0; table < G_N_ELEMENTS (tables); table++)
    for (size_t i = 0; i < tables[table]->count; i++)
      {
        const PlumbParam *param = &tables[table]->params[i];

        plumb_list_append (names, param->name);
        if (!plumb_name_equal (param->name, in_one_band ? path[2] : key))
          continue;
        *variation = (PlumbVariation){ .param = param, .table = tables[table], .band = band };
        if (in_one_band)
          g_snprintf (variation->key, sizeof variation->key, "bands.%u.", (guint) band);
        g_strlcat (variation->key, param->name, sizeof variation->key);
        return TRUE;
      }
  return plumb_refuse_name (in_one_band ? path[2] : key, names, error);
}

gboolean
plumb_sweep_vary (PlumbSweep *sweep, const char *text, GError **error)
{
  static const PlumbParam steps_param = { .valid = { 2, PLUMB_SWEEP_MAX_STEPS } };
  g_auto (GStrv) sides = split_in_two (text, "=");
  g_auto (GStrv) stepped = sides != NULL ? split_in_two (sides[1], ":") : NULL;
  g_auto (GStrv) ends
      = sides != NULL ? split_in_two (stepped != NULL ? stepped[0] : sides[1], "..") : NULL;
  PlumbVariation variation = { 0 };
  int64_t steps = USUAL_STEPS;

  if (sweep->n_varied == PLUMB_SWEEP_MAX_VARIED)
    return refuse (error, _ ("at most two parameters can vary"));
  if (ends == NULL)
    return refuse (error, _ ("write it as KEY=FROM..TO or KEY=FROM..TO:STEPS"));
  if (!find_param (sweep->recipe, sides[0], &variation, error)
      || !plumb_value_parse (variation.param, ends[0], &variation.range.min, error)
      || !plumb_value_parse (variation.param, ends[1], &variation.range.max, error))
    return FALSE;
  if (stepped != NULL && !plumb_value_parse (&steps_param, stepped[1], &steps, error))
    {
      g_prefix_error (error, _ ("steps: "));
      return FALSE;
    }
  if (variation.range.max <= variation.range.min)
    return refuse (error, _ ("the last value must be above the first"));
  if (sweep->n_varied > 0 && g_str_equal (sweep->varied[0].key, variation.key))
    return refuse (error, _ ("that parameter varies already"));

  variation.steps = (size_t) MIN (steps, variation.range.max - variation.range.min + 1);
  sweep->varied[sweep->n_varied++] = variation;
  return TRUE;
}

size_t
plumb_sweep_count_cells (const PlumbSweep *sweep)
{
  size_t count = 1;

  for (size_t i = 0; i < sweep->n_varied; i++)
    count *= sweep->varied[i].steps;
  return count;
}

int64_t
plumb_sweep_count_rows (const PlumbSweep *sweep)
{
  return sweep->n_seeds * (int64_t) plumb_sweep_count_cells (sweep);
}

size_t
plumb_sweep_count_measures (const PlumbSweep *sweep)
{
  return sweep->runs > 0 ? PLUMB_N_MEASURES : PLUMB_MEASURE_DIFFICULTY;
}

int64_t
plumb_sweep_varied_value (const PlumbSweep *sweep, size_t which, size_t cell)
{
  const PlumbVariation *variation = &sweep->varied[which];
  int64_t step = (int64_t) ((which == 0 ? cell : cell / sweep->varied[0].steps) % variation->steps);
  int64_t gaps = (int64_t) variation->steps - 1;

  return variation->range.min
         + ((variation->range.max - variation->range.min) * step + gaps / 2) / gaps;
}

PlumbRecipe *
plumb_sweep_dup_recipe (const PlumbSweep *sweep, const PlumbSweepRow *row)
{
  PlumbRecipe *recipe = plumb_recipe_copy (sweep->recipe);

  recipe->seed = (uint64_t) row->values[PLUMB_MEASURE_SEED];
  recipe->seed_negative = sweep->negative && row->values[PLUMB_MEASURE_SEED] < 0;
  for (size_t i = 0; i < sweep->n_varied; i++)
    {
      const PlumbVariation *variation = &sweep->varied[i];
      const PlumbTable *table = variation->table;
      size_t index = (size_t) (variation->param - table->params);
      int64_t value = plumb_sweep_varied_value (sweep, i, row->cell);

      if (table == &recipe->game->settings)
        plumb_units_set_setting (recipe, index, value);
      for (size_t band = 0; table != &recipe->game->settings && band < recipe->bands.len; band++)
        if (variation->band == PLUMB_EVERY_BAND || variation->band == band)
          plumb_table_set (table, recipe->bands.data[band].values, index, value);
    }
  return recipe;
}

gboolean
plumb_sweep_check (const PlumbSweep *sweep, GError **error)
{
  if (sweep->recipe->bands.len == 0)
    return refuse (error, _ ("the level has no bands, so every seed gives the same level"));
  if (sweep->runs > 0 && !plumb_game_has_players (sweep->recipe->game))
    return refuse (error, _ ("this game has no simulated players"));

  for (size_t cell = 0; cell < plumb_sweep_count_cells (sweep); cell++)
    {
      g_autoptr (PlumbRecipe) recipe
          = plumb_sweep_dup_recipe (sweep, &(PlumbSweepRow){ .cell = cell });
      PlumbFault fault = plumb_recipe_check (recipe);

      if (fault.code != PLUMB_FAULT_NONE)
        {
          g_autofree char *cause = plumb_fault_describe (recipe, fault);

          return refuse (error, cause);
        }
    }
  return TRUE;
}
