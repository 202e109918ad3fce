/* The built-in presets, and loading any by its name. */
#include "plumb-formats.h"

#include "plumb-own-presets.h"
#include "plumb-preset-resources.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define PRESETS_PATH "/app/plumbline/Plumbline/presets"
#define DEFAULT_PRESET "default"

static int
compare_presets (const void *a, const void *b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int order = g_str_equal (second, DEFAULT_PRESET) - g_str_equal (first, DEFAULT_PRESET);

  return order != 0 ? order : strcmp (first, second);
}

GStrv
plumb_preset_list (const PlumbGame *game)
{
  g_autofree char *folder = g_strdup_printf (PRESETS_PATH "/%s/", game->name);
  GStrv names = g_resource_enumerate_children (plumb_presets_get_resource (), folder,
                                               G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (size_t i = 0; names[i] != NULL; i++)
    names[i][strcspn (names[i], ".")] = '\0';
  qsort (names, g_strv_length (names), sizeof *names, compare_presets);
  return names;
}

static void
refuse_preset (const PlumbGame *game, const char *name, GError **error)
{
  g_auto (GStrv) built_in = plumb_preset_list (game);
  g_auto (GStrv) own = plumb_own_preset_list (game);
  g_autoptr (GString) list = g_string_new (NULL);

  for (size_t i = 0; built_in[i] != NULL; i++)
    plumb_list_append (list, built_in[i]);
  for (size_t i = 0; own[i] != NULL; i++)
    plumb_list_append (list, own[i]);
  plumb_refuse_name (name, list, error);
}

static PlumbRecipe *
load_own_preset (const PlumbGame *game, const char *name, GError **error)
{
  if (!plumb_own_preset_exists (game, name))
    {
      refuse_preset (game, name, error);
      return NULL;
    }

  g_autofree char *path = plumb_own_preset_path (game, name);
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, error);

  if (loaded == NULL)
    return NULL;
  if (loaded->recipe->game == game)
    return g_steal_pointer (&loaded->recipe);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, _ ("“%s” is a level for “%s”, not “%s”"),
               name, loaded->recipe->game->name, game->name);
  return NULL;
}

PlumbRecipe *
plumb_preset_load (const PlumbGame *game, const char *name, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (name != NULL ? name : DEFAULT_PRESET, -1);
  g_autofree char *path = g_strdup_printf (PRESETS_PATH "/%s/%s.json", game->name, folded);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (plumb_presets_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (bytes == NULL)
    return load_own_preset (game, name != NULL ? name : DEFAULT_PRESET, error);

  g_autoptr (PlumbLoaded) loaded = plumb_parse (
      path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), PLUMB_ACCEPT_LEVEL, error);

  return loaded != NULL ? g_steal_pointer (&loaded->recipe) : NULL;
}
