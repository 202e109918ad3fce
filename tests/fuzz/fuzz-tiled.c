/* Tiled's maps. */
#include "fuzz.h"

#include "plumb-games.h"
#include "plumb-tiled.h"

#define MOST_OBJECTS 1000

/* Whatever came in goes out again, and comes back with the same objects. */
static void
check_trip (const PlumbRecipe *recipe, const char *format)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));
  g_autoptr (GString) map = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  plumb_exporter_parse (format, NULL)->write (map, &(PlumbExport){ .level = level }, NULL);

  g_autoptr (PlumbLoaded) back
      = plumb_parse ("back", map->str, map->len, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (back->recipe->placed->objects.len, ==, recipe->placed->objects.len);
  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    g_assert_true (plumb_object_equal (&back->recipe->placed->objects.data[i],
                                       &recipe->placed->objects.data[i]));
}

static gboolean
read_map (const char *text, gsize length, const char *format)
{
  static char *layers[] = { "sky=none", "signs=marker", NULL };
  static char *types[] = { "foe=marker", NULL };
  static const PlumbTiledOptions rules = { .rules = { layers, types } };
  size_t n_games = 1;

  while (plumb_games[n_games] != NULL)
    n_games++;

  PlumbReadOptions options
      = { .accept = PLUMB_ACCEPT_LEVEL, .game = plumb_games[length % n_games], .tiled = &rules };
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = plumb_parse_with ("map", text, length, &options, &error);

  fuzz_check_outcome (loaded != NULL, error);
  if (loaded == NULL)
    return FALSE;
  if (loaded->tiled == NULL || loaded->recipe->placed->objects.len > MOST_OBJECTS)
    return TRUE;
  check_trip (loaded->recipe, format);
  return fuzz_read_file ("map", text, length, &options);
}

gboolean
fuzz_tmj (const char *text, gsize length)
{
  return read_map (text, length, "tmj");
}

gboolean
fuzz_tmx (const char *text, gsize length)
{
  return read_map (text, length, "tmx");
}
