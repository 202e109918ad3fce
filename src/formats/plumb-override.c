#include "plumb-override.h"

#include "plumb-band-rule-text.h"
#include "plumb-units.h"

#include <glib/gi18n.h>

static gboolean
refuse_key (const PlumbGame *game, const char *key, gboolean in_band, GError **error)
{
  g_autoptr (GString) names = g_string_new (in_band ? "from" : "seed");

  if (!in_band)
    plumb_list_append_table (names, &game->settings);
  plumb_list_append_table (names, &game->band_params);

  return plumb_refuse_name (key, names, error);
}

static gboolean
require_bands (const PlumbRecipe *recipe, GError **error)
{
  if (recipe->bands.len == 0)
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("the level has no bands"));
  return recipe->bands.len > 0;
}

static gboolean
set_in_band (const PlumbRecipe *recipe,
             PlumbBand *band,
             const char *key,
             const char *value,
             GError **error)
{
  const PlumbGame *game = recipe->game;
  PlumbUnits units = plumb_units_of (recipe, PLUMB_UNITS_NATIVE);
  int param = plumb_table_find (&game->band_params, key);

  if (plumb_name_equal (key, plumb_band_from_param.name))
    return plumb_value_parse (&plumb_band_from_param, value, &band->from, error);
  if (param < 0)
    return refuse_key (game, key, TRUE, error);
  return plumb_units_parse (&units, &game->band_params.params[param], value, &band->values[param],
                            error);
}

static gboolean
set_in_numbered_band (PlumbRecipe *recipe,
                      const char *number,
                      const char *key,
                      const char *value,
                      GError **error)
{
  guint64 band;

  if (!require_bands (recipe, error))
    return FALSE;
  if (!g_ascii_string_to_unsigned (number, 10, 0, recipe->bands.len - 1, &band, NULL))
    {
      g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                   _ ("there is no band %s; the bands are 0 to %u"), number,
                   (guint) recipe->bands.len - 1);
      return FALSE;
    }
  return set_in_band (recipe, &recipe->bands.data[band], key, value, error);
}

static gboolean
fill_bands (PlumbRecipe *recipe, const char *text, GError **error)
{
  PlumbBandRule rule;

  return require_bands (recipe, error) && plumb_band_rule_parse (recipe->game, text, &rule, error)
         && plumb_band_rule_fill (&rule, recipe, error);
}

static GStrv
split (const char *override, GError **error)
{
  if (strchr (override, '=') != NULL)
    return g_strsplit (override, "=", 2);
  g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("write it as KEY=VALUE"));
  return NULL;
}

/* Whether other values are measured by a setting. */
static gboolean
is_measure (const PlumbGame *game, int setting)
{
  return setting >= 0
         && (setting == plumb_units_rate_setting (game)
             || setting == plumb_units_size_setting (game));
}

static gboolean
set_setting (PlumbRecipe *recipe, int setting, const char *text, GError **error)
{
  PlumbUnits units = plumb_units_of (recipe, PLUMB_UNITS_NATIVE);
  int64_t value;

  if (!plumb_units_parse (&units, &recipe->game->settings.params[setting], text, &value, error))
    return FALSE;
  if (is_measure (recipe->game, setting))
    plumb_units_set_setting (recipe, (size_t) setting, value);
  else
    recipe->settings[setting] = value;
  return TRUE;
}

static gboolean
apply_one (PlumbRecipe *recipe, const char *override, gboolean measures, GError **error)
{
  const PlumbGame *game = recipe->game;
  g_auto (GStrv) sides = split (override, error);

  if (sides == NULL)
    return FALSE;

  const char *key = g_strstrip (sides[0]);
  const char *value = g_strstrip (sides[1]);
  g_auto (GStrv) path = g_strsplit (key, ".", 3);
  int setting = plumb_table_find (&game->settings, key);

  if (is_measure (game, setting) != measures)
    return TRUE;
  if (plumb_name_equal (key, "seed"))
    return plumb_seed_parse (recipe, value, error);
  if (plumb_name_equal (key, "bands"))
    return fill_bands (recipe, value, error);
  if (setting >= 0)
    return set_setting (recipe, setting, value, error);
  if (g_strv_length (path) == 3 && plumb_name_equal (path[0], "bands"))
    return set_in_numbered_band (recipe, path[1], path[2], value, error);
  if (plumb_table_find (&game->band_params, key) < 0)
    return refuse_key (game, key, FALSE, error);

  for (size_t i = 0; i < recipe->bands.len; i++)
    if (!set_in_band (recipe, &recipe->bands.data[i], key, value, error))
      return FALSE;
  return require_bands (recipe, error);
}

static gboolean
apply_all (PlumbRecipe *recipe, const char *const *overrides, gboolean measures, GError **error)
{
  for (; *overrides != NULL; overrides++)
    if (!apply_one (recipe, *overrides, measures, error))
      {
        g_prefix_error (error, "--set %s: ", *overrides);
        return FALSE;
      }
  return TRUE;
}

gboolean
plumb_overrides_apply (PlumbRecipe *recipe, const char *const *overrides, GError **error)
{
  if (overrides == NULL)
    return TRUE;
  if (!apply_all (recipe, overrides, TRUE, error) || !apply_all (recipe, overrides, FALSE, error))
    return FALSE;

  PlumbFault fault = plumb_recipe_check (recipe);

  if (fault.code == PLUMB_FAULT_NONE)
    return TRUE;

  g_autofree char *cause = plumb_fault_describe (recipe, fault);

  if (fault.code == PLUMB_FAULT_BAND_VALUE || fault.code == PLUMB_FAULT_BAND_ORDER)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, "--set: bands.%u: %s", (guint) fault.band,
                 cause);
  else
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, "--set: %s", cause);
  return FALSE;
}

static gboolean
set_in_table (const PlumbTable *table, int64_t *values, GStrv sides, GError **error)
{
  int param = plumb_table_find (table, g_strstrip (sides[0]));
  g_autoptr (GString) names = g_string_new (NULL);

  if (param >= 0)
    return plumb_value_parse (&table->params[param], g_strstrip (sides[1]), &values[param], error);
  plumb_list_append_table (names, table);
  return plumb_refuse_name (sides[0], names, error);
}

gboolean
plumb_overrides_apply_to_table (const PlumbTable *table,
                                int64_t *values,
                                const char *const *overrides,
                                GError **error)
{
  for (; overrides != NULL && *overrides != NULL; overrides++)
    {
      g_auto (GStrv) sides = split (*overrides, error);

      if (sides == NULL || !set_in_table (table, values, sides, error))
        {
          g_prefix_error (error, "--set %s: ", *overrides);
          return FALSE;
        }
    }
  return TRUE;
}

PlumbLevel *
plumb_overrides_make_level (const PlumbRecipe *original,
                            const PlumbProfile *profile,
                            const char *const *overrides,
                            GError **error)
{
  g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (original);

  return plumb_profile_apply (profile, recipe, error)
                 && plumb_overrides_apply (recipe, overrides, error)
             ? plumb_level_new (g_steal_pointer (&recipe))
             : NULL;
}

PlumbLevel *
plumb_loaded_pick_level (const PlumbLoaded *loaded,
                         const PlumbProfile *profile,
                         const char *const *overrides,
                         GError **error)
{
  g_autoptr (PlumbLevel) first
      = plumb_overrides_make_level (loaded->recipe, profile, overrides, error);

  if (first == NULL || !loaded->is_campaign)
    return g_steal_pointer (&first);

  const PlumbImport *picked = plumb_loaded_find_import (loaded, plumb_level_get_recipe (first));

  if (picked != NULL)
    return plumb_overrides_make_level (picked->recipe, profile, overrides, error);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
               _ ("--set: the file holds only the levels 0 to %u"),
               (guint) loaded->imports.len - 1);
  return NULL;
}
