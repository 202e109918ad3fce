/* A studio's files and mappings. What is imported must come back as it was,
 * and must bear an edit. */
#include "fuzz.h"

#include "plumb-edit.h"
#include "plumb-games.h"
#include "plumb-mapped.h"
#include "plumb-mapping-guess.h"

#define SAMPLE_JSON "{\"a\": [{\"x\": 1, \"y\": 2.5, \"s\": [30, 4], \"k\": \"b\"}, 7]}"
#define SAMPLE_CSV "k,x,y,width\nb,1,2.5,30\n"

static GString *export(PlumbLevel *level)
{
  GString *out = g_string_new (NULL);

  g_assert_true (plumb_mapped_write (out, &(PlumbExport){ .level = level }, NULL));
  return out;
}

static void
check_edit (PlumbLevel *level, const PlumbReadOptions *options)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbObject objects[] = { recipe->placed->objects.data[0], recipe->placed->objects.data[0] };

  objects[0].x += 123;
  objects[0].props[0] = 1;
  objects[1].id = plumb_edit_free_id (recipe);

  g_autoptr (PlumbLevel) edited = plumb_level_new (plumb_edit_put (reader, objects, 2));
  g_autoptr (GString) text = export(edited);

  fuzz_read_file ("edited", text->str, text->len, options);
}

static gboolean
read_through (const PlumbMapping *mapping, const char *text, gsize length)
{
  PlumbReadOptions options = { .accept = PLUMB_ACCEPT_LEVEL, .mapping = mapping };

  if (!fuzz_read_file ("level", text, length, &options))
    return FALSE;

  g_autoptr (PlumbLoaded) loaded = plumb_parse_with ("level", text, length, &options, NULL);

  if (!loaded->imported || loaded->recipe->origin == NULL)
    return TRUE;

  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (loaded->recipe));
  g_autoptr (GString) back = export(level);

  g_assert_cmpstr (back->str, ==, loaded->recipe->origin->text);
  if (loaded->recipe->placed->objects.len > 0)
    check_edit (level, &options);
  return TRUE;
}

gboolean
fuzz_mapped (const char *text, gsize length)
{
  g_autofree char *decoded = plumb_mapped_decode ("", text, length, NULL);
  g_autoptr (PlumbRecipe) level = plumb_recipe_new (plumb_games[0]);
  g_autoptr (PlumbMapping) guess
      = decoded != NULL ? plumb_mapping_guess (decoded, NULL, level) : NULL;
  gboolean is_plain = read_through (NULL, text, length);

  return (guess != NULL && read_through (guess, text, length)) || is_plain;
}

gboolean
fuzz_mapping (const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbMapping) mapping = plumb_mapping_parse ("mapping", text, length, &error);

  fuzz_check_outcome (mapping != NULL, error);
  if (mapping == NULL)
    return FALSE;

  const char *sample = plumb_mapping_is_csv (mapping) ? SAMPLE_CSV : SAMPLE_JSON;
  g_autoptr (PlumbRecipe) preset = plumb_preset_load (mapping->game, NULL, NULL);
  g_autoptr (GString) out = g_string_new (NULL);

  if (mapping->game->generate != NULL)
    preset->settings[mapping->game->count_setting] = 2;

  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&preset));

  if (plumb_mapped_write (out, &(PlumbExport){ .level = level, .mapping = mapping }, NULL))
    read_through (mapping, out->str, out->len);
  read_through (mapping, sample, strlen (sample));
  return TRUE;
}
