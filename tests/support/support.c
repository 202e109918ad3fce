#include "support.h"

#include "plumb-override.h"
#include "plumb-values.h"

#include <glib/gstdio.h>

void
support_set (PlumbRecipe *recipe, const char *overrides)
{
  g_auto (GStrv) list = g_strsplit (overrides, " ", -1);
  g_autoptr (GError) error = NULL;

  plumb_overrides_apply (recipe, (const char *const *) list, &error);
  g_assert_no_error (error);
}

static PlumbObject
parse_platform (int64_t id, char *text)
{
  static const int decimals[] = { 2, 2, 2, 0, 6 };
  g_auto (GStrv) words = g_strsplit (g_strstrip (text), " ", G_N_ELEMENTS (decimals));
  int64_t values[G_N_ELEMENTS (decimals)] = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (decimals) && words[i] != NULL; i++)
    g_assert_true (plumb_fixed_parse (words[i], decimals[i], &values[i]));
  return (PlumbObject){ .id = id,
                        .x = values[0],
                        .y = values[1],
                        .width = values[2],
                        .height = PLUMB_PX (12),
                        .props = { (int32_t) values[3], (int32_t) values[4] } };
}

void
support_place (PlumbRecipe *recipe, int64_t first_id, const char *platforms)
{
  g_auto (GStrv) list = g_strsplit (platforms, ";", -1);
  PlumbObjectVector objects = { 0 };

  for (int64_t i = 0; list[i] != NULL; i++)
    *plumb_push (&objects) = parse_platform (first_id + i, list[i]);
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 }));
}

PlumbRecipe *
support_load_preset (const PlumbGame *game, const char *name)
{
  if (g_strcmp0 (name, "pinned") != 0)
    return plumb_preset_load (game, name, NULL);

  g_autofree char *file = g_strdup_printf ("recipes/%s.json", game->name);
  g_autofree char *path = support_data_path (file);
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

  return g_steal_pointer (&loaded->recipe);
}

PlumbRecipe *
support_preset_recipe (const char *name, const char *overrides)
{
  PlumbRecipe *recipe = support_load_preset (plumb_game_parse ("tower", NULL), name);

  g_assert_nonnull (recipe);
  support_set (recipe, overrides);
  return recipe;
}

PlumbLevel *
support_preset (const char *name, const char *overrides)
{
  return plumb_level_new (support_preset_recipe (name, overrides));
}

PlumbLevel *
support_tower (const char *overrides, const char *platforms)
{
  PlumbRecipe *recipe = plumb_recipe_new (plumb_game_parse ("tower", NULL));

  support_set (recipe, overrides);
  support_place (recipe, 0, platforms);
  return plumb_level_new (recipe);
}

PlumbInputs
support_inputs (const char *text)
{
  g_auto (GStrv) holds = g_strsplit (text, " ", -1);
  PlumbInputs inputs = { 0 };

  for (size_t i = 0; holds[i] != NULL; i++)
    {
      PlumbInput keys = 0;

      for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
        if (strchr (holds[i], PLUMB_KEY_LETTERS[key]) != NULL)
          keys |= 1U << key;
      plumb_inputs_append (&inputs, keys, g_ascii_strtoll (holds[i], NULL, 10));
    }
  return inputs;
}

PlumbState
support_start (PlumbLevel *level, PlumbIndex at)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state;
  PlumbProblem problem;

  g_assert_true (plumb_start (reader, at, &state, &problem));
  return state;
}

PlumbState
support_play (PlumbLevel *level, const char *inputs)
{
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs parsed = support_inputs (inputs);
  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &parsed, NULL);

  return run->end;
}

PlumbReplay *
support_record (PlumbLevel *level, const char *inputs)
{
  g_auto (PlumbInputs) parsed = support_inputs (inputs);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);

  return plumb_replay_record (level, &start, &parsed, NULL);
}

PlumbSolution *
support_solve (PlumbLevel *level, const PlumbModel *model, PlumbGoal goal)
{
  PlumbRequest request
      = { .start = support_start (level, PLUMB_NO_INDEX), .goal = goal, .want_graph = true };

  return plumb_solve (level, model, &request, NULL);
}

PlumbIndex
support_route_end (const PlumbSolution *solution)
{
  return solution->route.len > 0 ? solution->route.data[solution->route.len - 1] : PLUMB_NO_INDEX;
}

void
support_assert_same_state (const PlumbState *a, const PlumbState *b)
{
  g_assert_cmpint (a->frame, ==, b->frame);
  g_assert_cmpint (a->outcome, ==, b->outcome);
  for (size_t i = 0; i < PLUMB_MAX_FIELDS; i++)
    g_assert_cmpint (a->fields[i], ==, b->fields[i]);
}

static bool
always (void *data)
{
  return true;
}

const PlumbJob support_cancelled_job = { .cancelled = always };

char *
support_quote (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

char *
support_data_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "data", name, NULL);
}

JsonNode *
support_data_json (const char *name)
{
  g_autofree char *path = support_data_path (name);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;

  json_parser_load_from_file (parser, path, &error);
  g_assert_no_error (error);
  return json_node_copy (json_parser_get_root (parser));
}

char *
support_make_folder (void)
{
  char *folder = g_dir_make_tmp ("plumbline-XXXXXX", NULL);

  g_assert_nonnull (folder);
  return folder;
}

void
support_remove_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        support_remove_folder (path);
      else
        g_assert_no_errno (g_remove (path));
    }
  g_assert_no_errno (g_rmdir (folder));
}

void
support_assert_file (const char *path, const char *contents)
{
  g_autofree char *found = NULL;

  g_assert_true (g_file_get_contents (path, &found, NULL, NULL));
  g_assert_cmpstr (found, ==, contents);
}

void
support_run (const char *folder, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *script = g_strdup_vprintf (format, arguments);
  int status;

  va_end (arguments);
  g_assert_true (g_spawn_sync (folder, (char *[]){ "sh", "-c", script, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}
