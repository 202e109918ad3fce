/* The plumbline-profile format. docs/profiles.md describes it. */
#include "plumb-profile.h"

#include "plumb-file.h"
#include "plumb-level-json.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define MOST_MIB 16

static gboolean
read_settings (PlumbJsonObject *object, PlumbRecipe *recipe, uint64_t *given, GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, "settings");

  if (!plumb_level_json_read_settings (&value, recipe, given, error))
    return FALSE;

  PlumbFault fault = plumb_recipe_check (recipe);
  g_autofree char *cause
      = fault.code != PLUMB_FAULT_NONE ? plumb_fault_describe (recipe, fault) : NULL;

  return cause == NULL || plumb_json_fail (&value, error, PLUMB_ERROR_INVALID, "%s", cause);
}

PlumbProfile *
plumb_profile_parse (const char *path,
                     const char *text,
                     gsize length,
                     GPtrArray *warnings,
                     GError **error)
{
  g_autofree char *name = plumb_file_display_name (path);
  g_autoptr (PlumbJson) json = plumb_json_new (name, text, length, warnings, error);

  if (json == NULL)
    return NULL;

  plumb_json_set_path (json, path);

  PlumbJsonValue root = plumb_json_root (json);
  PlumbJsonObject object;
  const PlumbGame *game;

  if (!plumb_json_get_object (&root, &object, error)
      || !plumb_header_read (&object, PLUMB_PROFILE_FORMAT, PLUMB_PROFILE_VERSION, error)
      || (game = plumb_level_json_read_game (&object, error)) == NULL)
    return NULL;

  g_autoptr (PlumbRecipe) recipe = plumb_recipe_new (game);
  uint64_t given = 0;

  if (!read_settings (&object, recipe, &given, error))
    return NULL;

  PlumbStudio *studio = plumb_studio_json_read (&object, game, error);

  if (studio == NULL)
    return NULL;
  plumb_recipe_change_studio (recipe, studio);

  PlumbProfile *profile = plumb_profile_new (recipe, given, path);

  profile->recipe->extra = plumb_json_take_unknown (&object, NULL);
  profile->recipe->settings_extra = g_steal_pointer (&recipe->settings_extra);
  return profile;
}

PlumbProfile *
plumb_profile_load (const char *path, GPtrArray *warnings, GError **error)
{
  g_autoptr (GString) text = plumb_file_read (path, error);

  return text != NULL ? plumb_profile_parse (path, text->str, text->len, warnings, error) : NULL;
}

PlumbProfile *
plumb_profile_load_regular (const char *path, GError **error)
{
  g_autoptr (GString) text = plumb_file_read_regular (path, MOST_MIB, error);

  return text != NULL ? plumb_profile_parse (path, text->str, text->len, NULL, error) : NULL;
}

uint32_t
plumb_profile_digest_look (const PlumbRecipe *recipe, const char *path)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *folder = plumb_path_get_folder (path);
  PlumbJsonWriter writer = plumb_json_open_document (text);

  writer.folder = folder;
  plumb_studio_json_write (&writer, recipe->game, recipe->studio);

  g_autofree char *digest = plumb_text_etag (text);

  digest[2 * sizeof (uint32_t)] = '\0';
  return writer.has_items ? (uint32_t) g_ascii_strtoull (digest, NULL, 16) : 0;
}

gboolean
plumb_profile_save (const PlumbProfile *profile, const char *path, GError **error)
{
  const PlumbRecipe *recipe = profile->recipe;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *folder = plumb_path_get_folder (path);
  PlumbJsonWriter writer = plumb_json_open_document (text);

  writer.folder = folder;
  plumb_json_add_string (&writer, "format", PLUMB_PROFILE_FORMAT);
  plumb_json_add_int (&writer, "version", PLUMB_PROFILE_VERSION);
  plumb_json_add_string (&writer, "game", recipe->game->name);

  PlumbJsonWriter settings = plumb_json_open_block (&writer, "settings", '{');

  plumb_json_add_table (&settings, &recipe->game->settings, recipe->settings, profile->given);
  plumb_json_add_unknown (&settings, recipe->settings_extra);
  plumb_json_close (&settings);
  plumb_studio_json_write (&writer, recipe->game, recipe->studio);
  plumb_json_add_unknown (&writer, recipe->extra);
  return plumb_file_write (path, plumb_json_close_document (&writer), error);
}
