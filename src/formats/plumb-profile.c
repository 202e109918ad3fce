#include "plumb-profile.h"

#include "plumb-units.h"

#include <glib/gi18n.h>

static gboolean
has (uint64_t mask, size_t setting)
{
  return ((mask >> setting) & 1) != 0;
}

uint64_t
plumb_profile_usual_settings (const PlumbGame *game)
{
  uint64_t mask = 0;

  for (size_t i = 0; game->profiled != NULL && i < game->settings.count; i++)
    if (g_strv_contains (game->profiled, game->settings.params[i].group)
        || g_strv_contains (game->profiled, game->settings.params[i].name))
      mask |= UINT64_C (1) << i;
  return mask;
}

/* The tick rate goes first, since it converts the others. */
static void
copy_settings (const PlumbRecipe *from, uint64_t mask, PlumbRecipe *to)
{
  const PlumbTable *table = &from->game->settings;
  int rate = plumb_units_rate_setting (from->game);

  if (rate >= 0 && has (mask, (size_t) rate))
    plumb_units_set_setting (to, (size_t) rate, from->settings[rate]);

  double own_rate = plumb_units_of (from, PLUMB_UNITS_NATIVE).rate;
  double new_rate = plumb_units_of (to, PLUMB_UNITS_NATIVE).rate;

  for (size_t i = 0; i < table->count; i++)
    if (has (mask, i))
      to->settings[i]
          = plumb_units_retime (&table->params[i], from->settings[i], own_rate, new_rate);
}

PlumbProfile *
plumb_profile_new (const PlumbRecipe *level, uint64_t given, const char *path)
{
  PlumbProfile *profile = g_atomic_rc_box_new0 (PlumbProfile);

  profile->recipe = plumb_recipe_new (level->game);
  profile->given = given;
  copy_settings (level, given, profile->recipe);
  return profile;
}

PlumbProfile *
plumb_profile_ref (PlumbProfile *profile)
{
  return g_atomic_rc_box_acquire (profile);
}

static void
clear_profile (gpointer data)
{
  plumb_recipe_free (((PlumbProfile *) data)->recipe);
}

void
plumb_profile_unref (PlumbProfile *profile)
{
  if (profile != NULL)
    g_atomic_rc_box_release_full (profile, clear_profile);
}

static gboolean
check_game (const PlumbProfile *profile, const PlumbRecipe *recipe, GError **error)
{
  if (profile->recipe->game != recipe->game)
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("the profile is for “%s”, but the level is for “%s”"),
                 profile->recipe->game->name, recipe->game->name);
  return profile->recipe->game == recipe->game;
}

static gboolean
check_result (const PlumbRecipe *recipe, GError **error)
{
  PlumbFault fault = plumb_recipe_check (recipe);

  if (fault.code == PLUMB_FAULT_NONE)
    return TRUE;

  g_autofree char *cause = plumb_fault_describe (recipe, fault);

  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("with the profile, %s"), cause);
  return FALSE;
}

gboolean
plumb_profile_apply (const PlumbProfile *profile, PlumbRecipe *recipe, GError **error)
{
  if (profile == NULL)
    return TRUE;
  if (!check_game (profile, recipe, error))
    return FALSE;
  copy_settings (profile->recipe, profile->given, recipe);
  return check_result (recipe, error);
}
