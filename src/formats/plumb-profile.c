#include "plumb-profile.h"

#include "plumb-file.h"
#include "plumb-kinds.h"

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
  plumb_recipe_change_studio (profile->recipe, plumb_studio_ref (level->studio));
  if (path == NULL || g_str_equal (path, "-"))
    return profile;

  g_autofree char *absolute = plumb_path_resolve (path, NULL);
  PlumbProfileLink link = { absolute, given, .look = plumb_profile_digest_look (level, absolute) };

  for (size_t i = 0; i < level->game->settings.count; i++)
    link.settings[i] = has (given, i) ? profile->recipe->settings[i] : 0;
  plumb_recipe_set_profile (profile->recipe, &link);
  return profile;
}

PlumbProfile *
plumb_profile_of_level (const PlumbRecipe *level, const char *path)
{
  return plumb_profile_new (
      level, plumb_profile_usual_settings (level->game) | level->profile.given, path);
}

PlumbRecipe *
plumb_recipe_dup_physics (const PlumbRecipe *level, const PlumbGame *game)
{
  if (game != level->game)
    return plumb_recipe_new (game);

  g_autoptr (PlumbProfile) profile = plumb_profile_of_level (level, "-");
  PlumbRecipe *physics = plumb_recipe_copy (profile->recipe);

  plumb_recipe_set_profile (physics, &level->profile);
  plumb_recipe_change_studio (physics, plumb_studio_ref (level->studio));
  return physics;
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

/* Objects may be of the level's kinds and have its properties, so those are never taken away. */
static void
take_look (const PlumbProfile *profile, PlumbRecipe *recipe, gboolean drops_skins)
{
  PlumbStudio *studio = plumb_studio_copy (recipe->studio);

  while (drops_skins && studio->skins.len > 0)
    plumb_studio_remove_skin (studio, studio->skins.len - 1);
  plumb_studio_merge (studio, profile->recipe->studio, true);
  if (plumb_studio_equal (studio, recipe->studio))
    plumb_studio_unref (studio);
  else
    plumb_recipe_change_studio (recipe, studio);
}

gboolean
plumb_profile_apply (const PlumbProfile *profile, PlumbRecipe *recipe, GError **error)
{
  if (profile == NULL)
    return TRUE;
  if (!check_game (profile, recipe, error))
    return FALSE;
  copy_settings (profile->recipe, profile->given, recipe);
  take_look (profile, recipe, FALSE);
  plumb_recipe_set_profile (recipe, &profile->recipe->profile);
  return check_result (recipe, error);
}

gboolean
plumb_profile_has_news (const PlumbProfile *profile, const PlumbRecipe *level)
{
  const PlumbProfileLink *now = &profile->recipe->profile;
  const PlumbProfileLink *then = &level->profile;

  return now->given != then->given || now->look != then->look
         || memcmp (now->settings, then->settings, sizeof now->settings) != 0;
}

uint64_t
plumb_profile_find_own_settings (const PlumbRecipe *level)
{
  const PlumbProfileLink *link = &level->profile;
  const PlumbTable *table = &level->game->settings;
  int rate = plumb_units_rate_setting (level->game);
  double from = rate >= 0 && has (link->given, (size_t) rate)
                    ? (double) link->settings[rate]
                    : plumb_units_usual_rate (level->game);
  uint64_t own = 0;

  for (size_t i = 0; i < table->count; i++)
    if (has (link->given, i)
        && level->settings[i]
               != plumb_units_retime (&table->params[i], link->settings[i], from,
                                      plumb_recipe_get_frame_rate (level)))
      own |= UINT64_C (1) << i;
  return own;
}

gboolean
plumb_profile_has_own_look (const PlumbRecipe *level)
{
  return plumb_profile_digest_look (level, level->profile.path) != level->profile.look;
}

gboolean
plumb_profile_update (const PlumbProfile *profile, PlumbRecipe *recipe, GError **error)
{
  if (!check_game (profile, recipe, error))
    return FALSE;
  copy_settings (profile->recipe, profile->given & ~plumb_profile_find_own_settings (recipe),
                 recipe);
  if (profile->recipe->profile.look != recipe->profile.look)
    take_look (profile, recipe, !plumb_profile_has_own_look (recipe));
  plumb_recipe_set_profile (recipe, &profile->recipe->profile);
  return check_result (recipe, error);
}

PlumbProfile *
plumb_profile_revise (const PlumbProfile *profile, const PlumbRecipe *level)
{
  PlumbProfile *revised = plumb_profile_new (level, profile->given, profile->recipe->profile.path);

  revised->recipe->extra = plumb_strdup (profile->recipe->extra);
  revised->recipe->settings_extra = plumb_strdup (profile->recipe->settings_extra);
  return revised;
}

char *
plumb_profile_describe_changes (const PlumbRecipe *before,
                                const PlumbRecipe *after,
                                const char *separator)
{
  const PlumbTable *table = &after->game->settings;
  PlumbUnits old_units = plumb_units_of (before, PLUMB_UNITS_PER_SECOND);
  PlumbUnits units = plumb_units_of (after, PLUMB_UNITS_PER_SECOND);
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < table->count; i++)
    {
      const PlumbParam *param = &table->params[i];

      if (after->settings[i]
          == plumb_units_retime (param, before->settings[i], old_units.rate, units.rate))
        continue;

      g_autofree char *value = plumb_units_describe (&units, param, after->settings[i]);

      g_string_append_printf (text, "%s%s %s → %s", text->len > 0 ? separator : "", param->name,
                              plumb_units_text (&old_units, param, before->settings[i]).text,
                              value);
    }
  if (!plumb_studio_equal (before->studio, after->studio))
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                            _ ("kinds, properties or skins"));
  return g_string_free (text, FALSE);
}
