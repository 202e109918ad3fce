/* The schemas, judged by Python's jsonschema. */
#include "support.h"

#include "plumb-file.h"
#include "plumb-games.h"
#include "plumb-mapping.h"
#include "plumb-profile.h"
#include "plumb-schema.h"

/* Its package is the system's, whichever Python comes first on the path. */
#define PYTHON "/usr/bin/python3"

typedef struct
{
  char *folder;
  GPtrArray *paths;
} Files;

static void
set_up (Files *files, gconstpointer unused)
{
  *files = (Files){ support_make_folder (), g_ptr_array_new_with_free_func (g_free) };
}

static void
tear_down (Files *files, gconstpointer unused)
{
  support_remove_folder (files->folder);
  g_free (files->folder);
  g_ptr_array_unref (files->paths);
}

static const char *
add_path (Files *files)
{
  g_ptr_array_add (files->paths, g_strdup_printf ("%s/%u.json", files->folder, files->paths->len));
  return files->paths->pdata[files->paths->len - 1];
}

/* What the validator says of each fault, in a format of its own. */
static char *
list_invalid (Files *files, PlumbSchema schema, const char *format)
{
  g_autoptr (GString) text = plumb_schema_write (schema);
  g_autofree char *path = g_build_filename (files->folder, "schema.json", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  char *report;

  g_assert_true (plumb_file_write (path, text, NULL));
  g_strv_builder_add_many (builder, PYTHON, "-W", "ignore", "-m", "jsonschema", "--error-format",
                           format, path, NULL);
  for (guint i = 0; i < files->paths->len; i++)
    g_strv_builder_add_many (builder, "--instance", files->paths->pdata[i], NULL);

  g_auto (GStrv) command = g_strv_builder_end (builder);

  g_assert_true (
      g_spawn_sync (NULL, command, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &report, NULL, NULL));
  g_ptr_array_set_size (files->paths, 0);
  return report;
}

static void
assert_valid (Files *files, PlumbSchema schema)
{
  g_autofree char *report = list_invalid (files, schema, "{error.json_path}: {error.message}\n");

  g_assert_cmpstr (report, ==, "");
}

static PlumbLevel *
load_short (const PlumbGame *game, const char *preset)
{
  PlumbRecipe *recipe = plumb_preset_load (game, preset, NULL);

  if (recipe->bands.len > 0 && !game->is_campaign)
    support_set (recipe, "count=20");
  return plumb_level_new (recipe);
}

/* Every setting at one end of its range. */
static PlumbRecipe *
make_extreme (const PlumbGame *game, gboolean high)
{
  PlumbRecipe *recipe = plumb_recipe_new (game);

  for (size_t i = 0; i < game->settings.count; i++)
    {
      const PlumbParam *param = &game->settings.params[i];

      if (param->choices == NULL && !param->floating)
        recipe->settings[i] = high ? param->valid.max : param->valid.min;
    }
  return recipe;
}

static void
add_saved_again (Files *files, const char *folder, PlumbAccept accept)
{
  g_auto (GStrv) names = plumb_folder_list (folder);

  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autoptr (PlumbLoaded) loaded = plumb_load (path, accept, NULL);

      if (loaded != NULL)
        g_assert_true (loaded->recipe != NULL
                           ? plumb_recipe_save (loaded->recipe, add_path (files), NULL)
                           : plumb_replay_save (loaded->replay, add_path (files), NULL));
    }
}

/* The fuzzers' seeds have every member that a file may have. */
static void
add_seeds (Files *files, PlumbAccept accept)
{
  g_autofree char *inputs = g_test_build_filename (G_TEST_DIST, "fuzz", "inputs", NULL);
  g_auto (GStrv) targets = plumb_folder_list (inputs);
  guint before = files->paths->len;

  for (size_t i = 0; targets[i] != NULL; i++)
    {
      g_autofree char *folder = g_build_filename (inputs, targets[i], NULL);

      add_saved_again (files, folder, accept);
    }
  g_assert_cmpuint (files->paths->len, >=, before + 5);
}

static void
test_levels (Files *files, gconstpointer unused)
{
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      g_auto (GStrv) presets = plumb_preset_list (*game);
      g_autoptr (PlumbRecipe) low = make_extreme (*game, FALSE);
      g_autoptr (PlumbRecipe) high = make_extreme (*game, TRUE);
      g_autoptr (PlumbLevel) level = load_short (*game, NULL);
      PlumbExport baked
          = { .level = level,
              .path = add_path (files),
              .parts
              = (*game)->models[0]->has_graph ? PLUMB_EXPORT_ROUTE | PLUMB_EXPORT_EDGES : 0 };

      g_assert_true (plumb_export (plumb_exporter_parse ("json", NULL), &baked, NULL));
      g_assert_true (plumb_recipe_save (low, add_path (files), NULL));
      g_assert_true (plumb_recipe_save (high, add_path (files), NULL));
      for (size_t i = 0; presets[i] != NULL; i++)
        {
          g_autoptr (PlumbRecipe) recipe = plumb_preset_load (*game, presets[i], NULL);

          g_assert_true (plumb_recipe_save (recipe, add_path (files), NULL));
        }
    }
  add_seeds (files, PLUMB_ACCEPT_LEVEL);
  assert_valid (files, PLUMB_SCHEMA_LEVEL);
}

static void
test_replays (Files *files, gconstpointer unused)
{
  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      g_autoptr (PlumbLevel) level = load_short (*game, NULL);
      g_autoptr (PlumbReplay) whole = support_record (level, "20R 5J 9L");
      PlumbState midway = support_play (level, "4RJ");
      g_autoptr (PlumbReplay) clip = plumb_replay_record (level, &midway, &whole->inputs, NULL);

      g_assert_true (plumb_replay_save (whole, add_path (files), NULL));
      g_assert_true (plumb_replay_save (clip, add_path (files), NULL));
    }
  add_seeds (files, PLUMB_ACCEPT_REPLAY);
  assert_valid (files, PLUMB_SCHEMA_REPLAY);
}

static void
test_profiles (Files *files, gconstpointer unused)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("arcade", "");
  g_autoptr (PlumbProfile) profile
      = plumb_profile_new (recipe, plumb_profile_usual_settings (recipe->game), NULL);

  g_assert_true (plumb_profile_save (profile, add_path (files), NULL));
  assert_valid (files, PLUMB_SCHEMA_PROFILE);
}

static void
test_mappings (Files *files, gconstpointer unused)
{
  static const char *const faults[]
      = { "'fields': {'x': 'a'}", "'fields': {'x': 'a', 'y': 'b'}, 'scael': 2",
          "'fields': {'x': 'a', 'y': 'b'}, 'anchor': 'middle'",
          "'fields': {'x': 'a', 'y': 'b'}, 'kinds': {'Bat': 3}" };
  g_autofree char *example = g_test_build_filename (
      G_TEST_DIST, "..", "data", "examples", "lantern-well", "lantern-well.mapping.json", NULL);
  g_autoptr (PlumbMapping) mapping = plumb_mapping_load (example, NULL);

  plumb_pairs_set (&mapping->kinds, "Bat", NULL);
  g_assert_true (plumb_mapping_save (mapping, add_path (files), NULL));
  g_ptr_array_add (files->paths, g_steal_pointer (&example));
  assert_valid (files, PLUMB_SCHEMA_MAPPING);

  for (size_t i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *quoted = g_strdup_printf (
          "{'$schema': '', 'format': 'plumbline-mapping', 'version': 1, %s}", faults[i]);
      g_autofree char *text = support_quote (quoted);

      g_assert_null (plumb_mapping_parse ("f", text, strlen (text), NULL));
      g_assert_true (g_file_set_contents (add_path (files), text, -1, NULL));
    }

  g_autofree char *report = list_invalid (files, PLUMB_SCHEMA_MAPPING, "{error.json_path} ");

  g_assert_cmpstr (report, ==, "$.fields $ $.anchor $.kinds.Bat ");
}

static void
test_faults (Files *files, gconstpointer unused)
{
  static const char *const faults[] = {
    "'settings': {'gravity': 'heavy'}",
    "'settings': {'draws': 'odd'}",
    "'settings': {'count': 'never'}",
    "'seed': 'abc'",
    "'bands': [{'from': 0, 'side_chance': 101}]",
    "'objects': [{'id': 0, 'kind': 'cloud', 'x': 0, 'y': 0, 'width': 1}]",
    "'objects': [{'id': 0, 'kind': 'platform', 'x': 0, 'y': 0}]",
    "'objects': [{'id': 0, 'kind': 'platform', 'x': 0, 'y': 0, 'width': 1, 'coins': -1}]",
    "'studio': {'kinds': [{'name': 'lava', 'plays_as': 'cloud'}]}",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *quoted = g_strdup_printf (
          "{'format': 'plumbline-level', 'version': 1, 'game': 'tower', %s}", faults[i]);
      g_autofree char *text = support_quote (quoted);

      g_assert_null (plumb_parse ("f", text, strlen (text), PLUMB_ACCEPT_LEVEL, NULL));
      g_assert_true (g_file_set_contents (add_path (files), text, -1, NULL));
    }

  g_autofree char *report = list_invalid (files, PLUMB_SCHEMA_LEVEL, "{error.json_path} ");

  g_assert_cmpstr (
      report, ==,
      "$.settings.gravity $.settings.draws $.settings.count $.seed $.bands[0].side_chance $.objects[0].kind $.objects[0] $.objects[0].coins $.studio.kinds[0].plays_as ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/schema/every-level-validates", Files, NULL, set_up, test_levels, tear_down);
  g_test_add ("/schema/every-replay-validates", Files, NULL, set_up, test_replays, tear_down);
  g_test_add ("/schema/a-profile-validates", Files, NULL, set_up, test_profiles, tear_down);
  g_test_add ("/schema/finds-what-the-reader-refuses", Files, NULL, set_up, test_faults, tear_down);
  g_test_add ("/schema/mappings-validate-as-they-are-read", Files, NULL, set_up, test_mappings,
              tear_down);
  return g_test_run ();
}
