#include "plumb-own-presets.h"

#include "plumb-file.h"
#include "plumb-formats.h"

#include <glib/gi18n.h>

#define SUFFIX ".json"

static char *
get_folder (const PlumbGame *game)
{
  return g_build_filename (g_get_user_data_dir (), "plumbline", "presets", game->name, NULL);
}

char *
plumb_own_preset_path (const PlumbGame *game, const char *name)
{
  g_autofree char *folder = get_folder (game);
  g_autofree char *escaped = g_uri_escape_string (name, " ", TRUE);

  return g_strconcat (folder, G_DIR_SEPARATOR_S, escaped, SUFFIX, NULL);
}

gboolean
plumb_own_preset_exists (const PlumbGame *game, const char *name)
{
  g_autofree char *path = plumb_own_preset_path (game, name);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

GStrv
plumb_own_preset_list (const PlumbGame *game)
{
  g_autofree char *folder = get_folder (game);
  g_auto (GStrv) files = plumb_folder_list (folder);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (size_t i = 0; files[i] != NULL; i++)
    {
      if (!g_str_has_suffix (files[i], SUFFIX))
        continue;

      g_autofree char *name
          = g_uri_unescape_segment (files[i], files[i] + strlen (files[i]) - strlen (SUFFIX), NULL);

      if (name != NULL && plumb_own_preset_check_name (game, name, NULL)
          && plumb_own_preset_exists (game, name))
        g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}

gboolean
plumb_own_preset_check_name (const PlumbGame *game, const char *name, GError **error)
{
  g_auto (GStrv) built_in = plumb_preset_list (game);
  g_autofree char *folded = g_ascii_strdown (name, -1);

  if (*name == '\0' || !g_utf8_validate (name, -1, NULL))
    g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("A preset needs a name"));
  else if (g_strv_contains ((const char *const *) built_in, folded))
    g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                 _ ("“%s” is a built-in preset; choose another name"), name);
  else
    return TRUE;
  return FALSE;
}

gboolean
plumb_own_preset_save (const PlumbRecipe *recipe, const char *name, GError **error)
{
  g_autofree char *folder = get_folder (recipe->game);
  g_autofree char *path = plumb_own_preset_path (recipe->game, name);

  return plumb_own_preset_check_name (recipe->game, name, error)
         && plumb_folder_make (folder, error) && plumb_recipe_save (recipe, path, error);
}
