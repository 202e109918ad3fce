/* LevelDef files, out and in. */
#include "../games/runner-levels.h"

#define LEVEL(members) "{'speed': 300, 'goalX': 900, " members "}"

static PlumbLoaded *
parse (const char *text, GError **error)
{
  g_autofree char *json = support_quote (text);

  return plumb_parse ("f", json, strlen (json), PLUMB_ACCEPT_LEVEL | PLUMB_ACCEPT_REPLAY, error);
}

static JsonNode *
export_json (PlumbLevel *level, const char *format)
{
  g_autoptr (GString) text = levels_export (level, format);

  return json_from_string (text->str, NULL);
}

static JsonArray *
levels_of (JsonNode *file)
{
  return json_object_get_array_member (json_node_get_object (file), "levels");
}

static void
test_classic (void)
{
  g_autoptr (JsonNode) vectors = support_data_json ("runner.json");
  g_autoptr (PlumbLevel) first = levels_preset ("classic", "");
  g_autoptr (JsonNode) campaign = export_json (first, "cocos-campaign");

  g_assert_cmpuint (json_array_get_length (levels_of (vectors)), ==, 5);
  g_assert_cmpuint (json_array_get_length (levels_of (campaign)), ==, 40);
  for (guint i = 0; i < json_array_get_length (levels_of (vectors)); i++)
    {
      JsonObject *vector = json_array_get_object_element (levels_of (vectors), i);
      JsonNode *expected = json_object_get_member (vector, "level");
      guint index = (guint) json_object_get_int_member (vector, "index");
      g_autofree char *overrides = g_strdup_printf ("index=%u", index);
      g_autoptr (PlumbLevel) level = levels_preset ("classic", overrides);
      g_autoptr (JsonNode) found = export_json (level, "cocos");

      g_assert_true (json_node_equal (found, expected));
      g_assert_true (
          json_node_equal (json_array_get_element (levels_of (campaign), index), expected));
    }
}

static void
test_campaign_round_trip (void)
{
  g_autoptr (PlumbLevel) first = levels_preset ("default", "");
  g_autoptr (JsonNode) campaign = export_json (first, "cocos-campaign");
  g_autoptr (PlumbLoaded) loaded = levels_reload (first, "cocos-campaign");

  g_assert_true (loaded->imported && loaded->is_campaign);
  g_assert_cmpuint (loaded->imports.len, ==, 40);
  for (guint index = 0; index < loaded->imports.len; index++)
    {
      g_autoptr (PlumbLevel) level
          = plumb_level_new (plumb_recipe_copy (loaded->imports.data[index].recipe));
      g_autoptr (JsonNode) again = export_json (level, "cocos");

      g_assert_true (json_node_equal (again, json_array_get_element (levels_of (campaign), index)));
    }
}

static void
assert_exports (PlumbLevel *level, const char *pattern)
{
  g_autoptr (GString) text = levels_export (level, "cocos");
  g_autofree char *quoted = support_quote (pattern);

  if (!g_pattern_match_simple (quoted, text->str))
    g_assert_cmpstr (text->str, ==, quoted);
}

static void
test_id_survives_saving (void)
{
  g_autoptr (PlumbLoaded) loaded = parse (LEVEL ("'id': 'wood\\\"s', 'name': 'Woods'"), NULL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));
  g_autoptr (PlumbLoaded) saved = levels_reload (level, "json");
  g_autoptr (PlumbLevel) again = plumb_level_new (g_steal_pointer (&saved->recipe));

  g_assert_true (loaded->imported);
  g_assert_false (saved->imported);
  assert_exports (again, "{\n  'id': 'wood\\\"s',\n  'name': 'Woods',*");
}

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { "default", "Meadow run", "*'name': 'Meadow run 3',*" },
    { "default", "", "*'name': 'Level 3',*" },
    { "classic", "Woods", "*'name': 'Woods 3',*" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbLevel) preset = levels_preset (cases[i][0], "index=2");
      PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (preset));

      plumb_recipe_set_name (recipe, cases[i][1]);

      g_autoptr (PlumbLevel) level = plumb_level_new (recipe);

      assert_exports (level, cases[i][2]);
    }
}

static void
test_studio (void)
{
  g_autofree char *path = support_data_path ("studio-runner.json");
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));
  g_autoptr (PlumbLoaded) imported = levels_reload (level, "cocos");
  g_autoptr (PlumbLevel) again = plumb_level_new (g_steal_pointer (&imported->recipe));
  g_autoptr (GString) first = levels_export (level, "cocos");
  g_autoptr (GString) second = levels_export (again, "cocos");

  assert_exports (level, "*'goal': {'properties': {'next': 'cave'}},*"
                         "{'type': 'spike', *, 'kind': 'fire/ice', 'properties': {'damage': 3}}*"
                         "{'x': 410, 'y': -10, 'properties': {'rare': true}}*"
                         "'markers': [*{'x': 112, 'y': -12, 'w': 24, 'h': 24, 'kind': 'lamp', *");
  g_assert_cmpuint (imported->imports.data[0].n_imported, ==, 3);
  g_assert_cmpstr (second->str, ==, first->str);
}

static void
test_coordinates (void)
{
  g_autoptr (PlumbLevel) level = levels_parse ("start 50 300; saw 100 20 0.01 0.03; goal 900");
  g_autoptr (PlumbLoaded) loaded = levels_reload (level, "cocos");
  const PlumbObject *saw = &loaded->recipe->placed->objects.data[1];

  assert_exports (
      level, "*'goalX': 850,*{'type': 'saw', 'x': 50.005, 'y': -20.015, 'w': 0.01, 'h': 0.03}*");
  g_assert_cmpint (saw->x, ==, PLUMB_PX (50));
  g_assert_cmpint (saw->y, ==, PLUMB_PX (20));
}

static void
test_partial (void)
{
  g_autoptr (PlumbLoaded) loaded = parse (
      LEVEL (
          "'obstacles': [\n{'type': 'Spike', 'x': 600, 'y': -130, 'tint': 1},\n{'type': 'spring'}]"),
      NULL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));

  g_assert_cmpuint (loaded->imports.data[0].n_imported, ==, 1);
  g_assert_cmpuint (loaded->imports.data[0].n_skipped, ==, 1);
  g_assert_cmpuint (loaded->warnings->len, ==, 2);
  g_assert_cmpstr (loaded->warnings->pdata[0], ==,
                   "f:2:48: obstacles[0].tint: unknown member; it is left out");
  g_assert_cmpstr (
      loaded->warnings->pdata[1], ==,
      "f:3:10: obstacles[1].type: “spring” is not a block, spike, saw or pit; it is skipped");
  assert_exports (level, "*[\n    {'type': 'spike', 'x': 600, 'y': -130, 'w': 40, 'h': 30}\n  ]*");
}

static void
test_bad_files (void)
{
  static const char *const cases[][2] = {
    { "{'goalX': 900}", "speed: it is missing; expected a number" },
    { "{'speed': 0, 'goalX': 900}", "speed: 0 is out of range; use 1 to 2400" },
    { "{'speed': 300, 'obstacles': []}", "goalX: it is missing; expected a number" },
    { LEVEL ("'coins': {}"), "coins: expected a list, but found an object" },
    { LEVEL ("'coins': [{'x': 1}]"), "coins[0].y: it is missing; expected a number" },
    { LEVEL ("'obstacles': [{'type': 'pit', 'x': 1, 'y': 1, 'w': -4}]"),
      "obstacles[0].w: -4 is out of range; use 0.01 to 10000000" },
    { LEVEL ("'markers': [{'kind': 'coin'}]"),
      "markers[0].kind: “studio” declares no marker “coin”" },
    { "{'levels': []}", "levels: it is empty; expected at least one level" },
    { "{'levels': [" LEVEL ("'id': 'a'") ", 4]}",
      "levels[1]: expected an object, but found a number" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      g_assert_cmpstr (strchr (error->message, ' ') + 1, ==, cases[i][1]);
    }
}

static void
assert_refused (const char *objects, const char *format, const char *message)
{
  g_autoptr (PlumbLevel) level = levels_parse (objects);
  g_autoptr (GError) error = NULL;

  g_assert_false (plumb_export (plumb_exporter_parse (format, NULL),
                                &(PlumbExport){ .level = level, .path = "-" }, &error));
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_bad_levels (void)
{
  assert_refused ("start 0 300", "cocos", "the level has no goal, so a run would never end");
  assert_refused ("start 0 300; goal 9", "cocos-campaign",
                  "the level has no bands, so it is no campaign; export it alone");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cocos/export/classic-equals-the-vectors", test_classic);
  g_test_add_func ("/cocos/export/centres-count-from-the-start-and-upwards", test_coordinates);
  g_test_add_func ("/cocos/export/refuses-what-it-cannot-hold", test_bad_levels);
  g_test_add_func ("/cocos/import/a-campaign-exports-as-it-was", test_campaign_round_trip);
  g_test_add_func ("/cocos/import/the-id-survives-saving", test_id_survives_saving);
  g_test_add_func ("/cocos/import/fills-in-sizes-and-warns-of-the-unknown", test_partial);
  g_test_add_func ("/cocos/import/errors-name-the-member", test_bad_files);
  g_test_add_func ("/cocos/export/a-generated-level-has-its-own-name-and-number", test_names);
  g_test_add_func ("/cocos/import/own-kinds-markers-and-properties-come-back", test_studio);
  return g_test_run ();
}
