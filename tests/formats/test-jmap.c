#include "support.h"

#include "plumb-jmap.h"

#define HEADER "jtool|1.3.5|inf:1|dot:1|sav:0|bor:1|px:40u8g00000000|py:40ubmcpj6cpj7|ps:-1|pg:-1"
#define CAPTION "\n\ndata repeated below for easy parsing by other tools\nobjects: (x, y, type)\n"
#define FOOTER                                                            \
  "\nversion:1.3.5\ninfinitejump:1\ndotkid:1\nsavetype:0\nbordertype:1\n" \
  "playersavex:401\nplayersavey:407.4000000000000341\nplayersavexscale:-1\n"

/* Rows that interleave, a duplicate, both extremes, objects with an origin, and unknown types. */
#define PACKED "|objects:-h01g01g0uvv-00b00040-g0kg0mh0rh0"
#define PLAIN \
  "384 416 1 -128 -128 11 384 416 1 384 384 20 895 416 30 0 -128 0 416 384 22 416 384 27 "
#define MAP HEADER PACKED "|tool:mine" CAPTION PLAIN FOOTER

static PlumbLoaded *
parse (const char *text, GError **error)
{
  return plumb_parse ("a.jmap", text, strlen (text), PLUMB_ACCEPT_LEVEL, error);
}

static GString *
write_jmap (const PlumbRecipe *recipe, GError **error)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));
  g_autoptr (GString) out = g_string_new (NULL);

  return plumb_jmap_write (out, &(PlumbExport){ .level = level }, error) ? g_steal_pointer (&out)
                                                                         : NULL;
}

/* By way of a saved level. */
static GString *
rewrite (const PlumbRecipe *recipe)
{
  g_autoptr (GString) json = plumb_recipe_serialise (recipe);
  g_autoptr (PlumbLoaded) saved = parse (json->str, NULL);

  return write_jmap (saved->recipe, NULL);
}

static void
test_round_trip (void)
{
  g_autoptr (PlumbLoaded) loaded = parse (MAP, NULL);
  g_autoptr (GString) again = rewrite (loaded->recipe);
  const PlumbObject *apple = &loaded->recipe->placed->objects.data[0];

  g_assert_cmpstr (again->str, ==, MAP);
  g_assert_true (loaded->imported);
  g_assert_null (loaded->conflict);
  g_assert_cmpuint (loaded->imports.data[0].n_imported, ==, 8);
  g_assert_cmpint (apple->kind, ==, KID_APPLE);
  g_assert_cmpint (apple->x, ==, PLUMB_PX (-138));
  g_assert_cmpint (apple->y, ==, PLUMB_PX (-140));
  g_assert_cmpuint (loaded->warnings->len, ==, 1);
  g_assert_nonnull (strstr (loaded->warnings->pdata[0], "2 objects have unknown types"));
}

static void
test_untidy_files (void)
{
  g_autoptr (GString) windows = g_string_new ("\xef\xbb\xbf\n" MAP "\n");
  g_autofree char *shouted = g_ascii_strup (MAP, -1);
  g_autoptr (PlumbLoaded) clean = parse (MAP, NULL);

  g_string_replace (windows, "\n", " \r\n", 0);

  g_autoptr (PlumbLoaded) first = parse (windows->str, NULL);
  g_autoptr (PlumbLoaded) second = parse (shouted, NULL);

  g_assert_true (plumb_recipe_equal (first->recipe, clean->recipe));
  g_assert_true (plumb_recipe_equal (second->recipe, clean->recipe));
}

static void
test_copies_disagree (void)
{
  g_autoptr (PlumbLoaded) objects = parse (HEADER PACKED CAPTION "1 2 3 " FOOTER, NULL);
  g_autoptr (PlumbLoaded) fields = parse (HEADER PACKED CAPTION PLAIN "\ndotkid:0\n", NULL);
  g_autoptr (PlumbLoaded) damaged = parse (HEADER "|objects:-g01g0" CAPTION "1 2", NULL);
  g_autoptr (PlumbLoaded) single = parse (HEADER "|objects:-g01g0", NULL);

  g_assert_nonnull (strstr (objects->conflict, "8 objects in line 1 and 1 in line 5"));
  g_assert_cmpuint (objects->recipe->placed->objects.len, ==, 8);
  g_assert_cmpint (objects->imports.data[1].recipe->placed->objects.data[0].kind, ==, KID_SPIKE_UP);
  g_assert_nonnull (strstr (fields->conflict, "dotkid"));
  g_assert_cmpint (fields->recipe->settings[KID_DOT_KID], ==, 1);
  g_assert_cmpint (fields->imports.data[1].recipe->settings[KID_DOT_KID], ==, 0);
  g_assert_null (damaged->conflict);
  g_assert_nonnull (strstr (damaged->warnings->pdata[0], "a.jmap: line 5: "));
  g_assert_null (single->conflict);
  g_assert_cmpuint (single->warnings->len, ==, 0);
}

static void
test_start (void)
{
  static const struct
  {
    const char *text;
    int start_at;
    double y;
  } cases[] = {
    { "jtool|1|objects:-g0kg0", KID_START_AT_MARKER, 407 },
    { "jtool|1|px:40u8g00000000|py:40ubg00000000|objects:-g0kg0", KID_START_AT_MARKER, 407 },
    { "jtool|1|px:40u8g00000000|py:40ubmcpg00000|objects:-g0kg0", KID_START_AT_SAVED, 407.4F },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbLoaded) loaded = parse (cases[i].text, NULL);
      g_autoptr (GString) text = rewrite (loaded->recipe);
      g_autoptr (PlumbLoaded) again = parse (text->str, NULL);

      g_assert_cmpint (loaded->recipe->settings[KID_START_AT], ==, cases[i].start_at);
      g_assert_cmpfloat (plumb_bits_to_double (again->recipe->settings[KID_SAVED_X]), ==, 401);
      g_assert_cmpfloat (plumb_bits_to_double (again->recipe->settings[KID_SAVED_Y]), ==,
                         cases[i].y);
    }
}

static void
test_bad_input (void)
{
  static const char *const cases[][2] = {
    { "", "a.jmap: line 1: a .jmap starts with" },
    { "ktool|1.3.5", "a.jmap: line 1: a .jmap starts with" },
    { "jtool|1|objects:-g01g", "objects: group 2 is cut short" },
    { "jtool|1|objects:-g01z0", "objects: group 2" },
    { "jtool|1|objects:1g0", "must start with “-”" },
    { "jtool|1|dot:2", "line 1: dot: expected 1 or 0" },
    { "jtool|1|ps:0", "ps: expected 1 or -1" },
    { "jtool|1|px:v000000000000", "px: expected 64 bits" },
    { "jtool|1|py:7vu0000000000", "out of range" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_export_loses_nothing (void)
{
  static const char *const places[] = { "896", "0.5" };

  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{'format': 'plumbline-level', 'version': 1, 'game': 'kid', 'objects': "
          "[{'id': 7, 'kind': 'block', 'x': %s, 'y': 0}]}",
          places[i]);
      g_autofree char *json = support_quote (text);
      g_autoptr (PlumbLoaded) loaded = parse (json, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (write_jmap (loaded->recipe, &error));
      g_assert_true (g_str_has_prefix (error->message, "block 7 is at ("));
    }
}

static void
check_sample (const PlumbRecipe *recipe, JsonObject *expected)
{
  JsonObject *by_type = json_object_get_object_member (expected, "by_type");
  g_autoptr (GString) text = rewrite (recipe);
  g_autoptr (PlumbLoaded) again = parse (text->str, NULL);
  int64_t counts[KID_N_KINDS] = { 0 };

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    counts[recipe->placed->objects.data[i].kind]++;
  for (size_t kind = 0; kind < KID_N_KINDS; kind++)
    g_assert_cmpint (
        counts[kind], ==,
        json_object_get_int_member_with_default (by_type, kid_game.kinds[kind].name, 0));
  plumb_recipe_set_name (again->recipe, recipe->name);
  g_assert_true (plumb_recipe_equal (again->recipe, recipe));
  g_assert_null (again->conflict);
}

/* The folder has maps, and an expected.json with their counts. */
static void
test_samples (gconstpointer folder)
{
  g_autofree char *list = g_build_filename (folder, "expected.json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();

  g_assert_true (json_parser_load_from_file (parser, list, NULL));

  JsonArray *maps
      = json_object_get_array_member (json_node_get_object (json_parser_get_root (parser)), "maps");

  for (guint i = 0; i < json_array_get_length (maps); i++)
    {
      JsonObject *map = json_array_get_object_element (maps, i);
      g_autofree char *path
          = g_build_filename (folder, json_object_get_string_member (map, "file"), NULL);
      g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

      g_test_message ("%s", path);
      check_sample (loaded->recipe, map);
      g_assert_cmpint (loaded->conflict != NULL, ==, json_object_has_member (map, "line5"));
      if (loaded->conflict != NULL)
        check_sample (loaded->imports.data[1].recipe, json_object_get_object_member (map, "line5"));
    }
}

static void
test_piped_name (void)
{
  const char *text = "jtool|1.3.5|objects:-h01e0";
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse_with ("<stdin>", text, strlen (text),
                          &(PlumbReadOptions){ .accept = PLUMB_ACCEPT_LEVEL, .path = "-" }, NULL);

  g_assert_cmpstr (loaded->recipe->name, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jmap/a-piped-map-has-no-name", test_piped_name);
  g_test_add_func ("/jmap/round-trip-keeps-every-byte", test_round_trip);
  g_test_add_func ("/jmap/untidy-files-read-as-clean-ones", test_untidy_files);
  g_test_add_func ("/jmap/copies-that-disagree", test_copies_disagree);
  g_test_add_func ("/jmap/kid-starts-where-jtool-puts-him", test_start);
  g_test_add_func ("/jmap/bad-input-names-place-and-cause", test_bad_input);
  g_test_add_func ("/jmap/export-refuses-to-drop-objects", test_export_loses_nothing);
  if (g_getenv ("PLUMBLINE_JMAPS") != NULL)
    g_test_add_data_func ("/jmap/samples", g_getenv ("PLUMBLINE_JMAPS"), test_samples);
  return g_test_run ();
}
