/* Profiles, and the traces that calibration reads. */
#include "fuzz.h"

#include "plumb-calibrate.h"
#include "plumb-profile.h"

/* Longer ones only take longer to fit. */
#define MOST_FITTED_BYTES 1000

gboolean
fuzz_profile (const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbProfile) profile
      = plumb_profile_parse ("game.profile.json", text, length, NULL, &error);

  fuzz_check_outcome (profile != NULL, error);
  if (profile == NULL)
    return FALSE;

  g_autoptr (PlumbRecipe) recipe = plumb_preset_load (profile->recipe->game, NULL, NULL);

  if (!fuzz_check_outcome (plumb_profile_apply (profile, recipe, &error), error))
    return TRUE;

  g_autoptr (GString) saved = plumb_recipe_serialise (recipe);
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("level.json", saved->str, saved->len, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_false (plumb_profile_has_news (profile, loaded->recipe));
  g_assert_cmpuint (plumb_profile_find_own_settings (loaded->recipe), ==, 0);
  return TRUE;
}

gboolean
fuzz_calibration (const char *text, gsize length)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  if (!g_utf8_validate (text, (gssize) length, NULL))
    return FALSE;

  g_autoptr (PlumbTraceFile) file = plumb_trace_file_parse ("log.csv", text, warnings, &error);

  if (!fuzz_check_outcome (file != NULL, error) || length > MOST_FITTED_BYTES)
    return file != NULL;

  g_autoptr (PlumbLevel) level
      = plumb_level_new (plumb_preset_load (plumb_game_parse ("tower", NULL), NULL, NULL));
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  g_ptr_array_add (files, file);

  g_autoptr (PlumbCalibration) calibration = plumb_calibrate (level, files, NULL, &error);

  fuzz_check_outcome (calibration != NULL, error);
  if (calibration != NULL)
    {
      g_assert_cmpint (plumb_recipe_check (plumb_level_get_recipe (calibration->level)).code, ==,
                       PLUMB_FAULT_NONE);
      g_free (plumb_calibration_describe_verdict (calibration));
    }
  return TRUE;
}
