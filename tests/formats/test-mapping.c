/* A studio's JSON and CSV, in through a mapping and out again. Texts have ' for ". */
#include "foreign.h"

#include "plumb-edit.h"
#include "plumb-json-path.h"
#include "plumb-mapping-guess.h"
#include "plumb-members.h"
#include "plumb-values.h"
#include "support.h"

#define HEAD "\xEF\xBB\xBF{ 'z': 1e2, 'level' : {'entities':[\r\n\t"
#define FIRST_WITH(x, width, coins)                                                      \
  "{'uid':7,'type':'Stone','pos':{'x':" x ",'y':-2.0,'z':[1,{'a':null}]},'size':[" width \
  ",0.5],'loot':{'coins':" coins "},'n\\u00e9':'\\/'}"
#define FIRST FIRST_WITH ("0.123456789", "2.0", "'3'")
#define BAT ",\r\n\t{'type': 'Bat', 'uid': 40}"
#define LAST_AS(type, rest) \
  ",\r\n\t{'size': [3, 0.5], 'pos': {'y': 0, 'x': -1}, 'type': '" type "', 'uid': 2.0" rest "}"
#define LAST LAST_AS ("Grass", "")
#define ODD ",\r\n\tnull,\r\n\t{'type': 'Tree', 'uid': 7}"
#define TAIL "\r\n], 'big': 9007199254740993}}"
#define DOCUMENT HEAD FIRST BAT LAST ODD TAIL

#define SHEET_HEAD "Level 1\r\n\r\nNote;X;Y;Width;Coins\r\n"
#define SHEET SHEET_HEAD "'a;\r\n#b';10,123;0;80;2\r\n# rest\r\n=1+1; 90 ;'64';70,0;\r\n"

static PlumbLoaded *
try_import (const char *members, const char *quoted, const PlumbRecipe *base, GError **error)
{
  g_autoptr (PlumbMapping) mapping = members != NULL ? foreign_parse_mapping (members) : NULL;
  g_autofree char *text = support_quote (quoted);
  PlumbReadOptions options = { .accept = PLUMB_ACCEPT_LEVEL, .base = base, .mapping = mapping };

  return plumb_parse_with ("file", text, strlen (text), &options, error);
}

/* By way of a saved Plumbline level. */
static PlumbRecipe *
import (const char *members, const char *quoted, const PlumbRecipe *base)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = try_import (members, quoted, base, &error);

  g_assert_no_error (error);

  g_autoptr (GString) saved = plumb_recipe_serialise (loaded->recipe);
  g_autoptr (PlumbLoaded) again
      = plumb_parse ("saved", saved->str, saved->len, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);
  return g_steal_pointer (&again->recipe);
}

static char *export(const PlumbRecipe *recipe, const char *members, GPtrArray *warnings)
{
  g_autoptr (PlumbMapping) mapping = members != NULL ? foreign_parse_mapping (members) : NULL;
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));
  PlumbExport request = { .level = level, .mapping = mapping, .warnings = warnings };
  GString *out = g_string_new (NULL);

  g_assert_true (recipe->origin != NULL || mapping != NULL
                     ? plumb_mapped_write (out, &request, NULL)
                     : plumb_mapped_write_csv (out, &request, NULL));
  return g_string_free (out, FALSE);
}

static void
assert_export (const PlumbRecipe *recipe, const char *quoted)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *expected = support_quote (quoted);
  g_autofree char *text = export(recipe, NULL, warnings);

  g_assert_cmpstr (text, ==, g_strdelimit (expected, "`", '\''));
  g_assert_cmpuint (warnings->len, ==, 0);
}

static PlumbObject
find (const PlumbRecipe *recipe, int64_t id)
{
  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    if (recipe->placed->objects.data[i].id == id)
      return recipe->placed->objects.data[i];
  g_assert_not_reached ();
}

static void
assert_object (const PlumbRecipe *recipe, int64_t id, const char *expected)
{
  PlumbObject object = find (recipe, id);
  g_autofree char *text = g_strdup_printf (
      "%s %s %s %s %s %d", plumb_kinds_name_of (recipe, &object), plumb_number (object.x, 2).text,
      plumb_number (object.y, 2).text, plumb_number (object.width, 2).text,
      plumb_number (object.height, 2).text, object.props[0]);

  g_assert_cmpstr (text, ==, expected);
}

/* With no object, the id is deleted. */
static void
edit (PlumbRecipe **recipe, const PlumbObject *object, int64_t id, const char *extra)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (*recipe);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  *recipe = object != NULL ? plumb_edit_put_with_extras (reader, object, &extra, 1)
                           : plumb_edit_delete (reader, &id, 1);
}

static void
test_reads (void)
{
  g_autoptr (PlumbLoaded) loaded = try_import (foreign_mapping, DOCUMENT, NULL, NULL);

  assert_object (loaded->recipe, 7, "platform 211.95 56 64 16 3");
  assert_object (loaded->recipe, 2, "platform 160 -8 96 16 0");
  g_assert_cmpuint (loaded->imports.data[0].n_imported, ==, 2);
  g_assert_cmpuint (loaded->imports.data[0].n_skipped, ==, 3);
  g_assert_cmpuint (loaded->warnings->len, ==, 1);
  g_assert_cmpstr (loaded->warnings->pdata[0], ==,
                   "file: skipped 1 object whose kind is not mapped: Tree");
}

static void
test_anchors (void)
{
  static const char *const cases[][2] = {
    { "'anchor': 'top_left'", "platform 10.01 20 8 4 0" },
    { "'anchor': 'top_centre'", "platform 6.01 20 8 4 0" },
    { "'anchor': 'centre', 'scale': 2", "platform 12.01 36 16 8 0" },
    { "'anchor': 'bottom_left', 'y_axis': 'up'", "platform 10.01 -24 8 4 0" },
    { "'anchor': 'bottom_centre', 'offset_y': 100", "platform 6.01 116 8 4 0" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *mapping = g_strconcat (
          cases[i][0], ", 'fields': {'x': '[0]', 'y': '[1]', 'width': '[2]', 'height': '[3]'}",
          NULL);
      g_autoptr (PlumbRecipe) recipe = import (mapping, "[[10.005, 20, 8, 4]]", NULL);

      assert_object (recipe, 0, cases[i][1]);
    }
}

static void
test_comes_back (void)
{
  g_autoptr (PlumbRecipe) json = import (foreign_mapping, DOCUMENT, NULL);
  g_autoptr (PlumbRecipe) csv = import (NULL, SHEET, NULL);

  assert_export (json, DOCUMENT);
  assert_export (csv, SHEET);
  assert_object (csv, 0, "platform 10.12 0 80 12 2");
}

static void
test_edits_json (void)
{
  g_autoptr (PlumbRecipe) recipe = import (foreign_mapping, DOCUMENT, NULL);
  PlumbObject first = find (recipe, 7);
  PlumbObject last = find (recipe, 2);

  /* Wider about its centre, which keeps its fine value. */
  first.x -= PLUMB_PX (16);
  first.width += PLUMB_PX (32);
  first.props[0] = 5;
  edit (&recipe, &first, 0, NULL);
  assert_export (recipe, HEAD FIRST_WITH ("0.123456789", "3.0", "'5'") BAT LAST ODD TAIL);

  last.kind = (uint8_t) plumb_kinds_find (recipe, "spring");
  last.props[0] = 1;
  edit (&recipe, &last, 0, NULL);
  edit (&recipe, NULL, 7, NULL);
  assert_export (recipe, HEAD
                 "{'type': 'Bat', 'uid': 40}" LAST_AS ("Pad", ", 'loot': {'coins': '1'}") ODD TAIL);
}

static void
test_adds_json (void)
{
  g_autoptr (PlumbRecipe) recipe = import (foreign_mapping, DOCUMENT, NULL);
  PlumbObject added = find (recipe, 2);

  edit (&recipe, NULL, 2, NULL);
  added.id = plumb_edit_free_id (recipe);
  added.x += PLUMB_PX (1);
  edit (&recipe, &added, 0, NULL);
  assert_export (recipe, HEAD FIRST BAT ODD
                 ",\r\n\t{'uid': 41, 'type': 'Grass', 'size': [3.0, 0.5], "
                 "'pos': {'x': -0.96875, 'y': 0.0}, 'loot': {'coins': '0'}}" TAIL);
}

static void
test_edits_csv (void)
{
  g_autoptr (PlumbRecipe) recipe = import (NULL, SHEET, NULL);
  PlumbObject object = find (recipe, 1);

  object.y += PLUMB_PX (1) / 2;
  edit (&recipe, &object, 0, NULL);
  assert_export (recipe,
                 SHEET_HEAD "'a;\r\n#b';10,123;0;80;2\r\n# rest\r\n=1+1; 90 ;'64,5';70,0;\r\n");

  /* What has no column gets one. */
  edit (&recipe, NULL, 1, NULL);
  object.id = plumb_edit_free_id (recipe);
  object.kind = (uint8_t) plumb_kinds_find (recipe, "spring");
  edit (&recipe, &object, 0, NULL);
  assert_export (recipe, "Level 1\r\n\r\nNote;X;Y;Width;Coins;kind\r\n"
                         "'a;\r\n#b';10,123;0;80;2;\r\n# rest\r\n;90;64,5;70;0;spring\r\n");
}

static PlumbRecipe *
load_studio (void)
{
  g_autofree char *text = support_quote (
      "{'format': 'plumbline-level', 'version': 1, 'game': 'tower', 'settings': {'max_fall': 99},"
      "'studio': {'kinds': [{'name': 'ice', 'plays_as': 'platform'}], 'properties': ["
      "{'name': 'note', 'type': 'text'}, {'name': 'wet', 'type': 'flag'}]}}");
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("studio", text, strlen (text), PLUMB_ACCEPT_LEVEL, NULL);

  return g_steal_pointer (&loaded->recipe);
}

static void
test_own_kinds (void)
{
  g_autoptr (PlumbRecipe) base = load_studio ();
  g_autoptr (PlumbRecipe) recipe = import (
      "'fields': {'kind': 't', 'x': 'x', 'y': 'y', 'width': 'w', 'wet': 'is\\\\.wet', 'hp': 'hp'},"
      "'kinds': {'1': 'ice', 'Gem': 'marker'}",
      "[{'t':1,'x':0,'y':0,'w':50,'is.wet':1,'hp':1.50}, {'t':'Gem','x':5,'y':9}]", base);
  PlumbObject ice = find (recipe, 0);
  g_autofree char *extra = support_quote ("'wet': true\n'hp': 1.5");

  g_assert_cmpmem (recipe->settings, sizeof recipe->settings, base->settings,
                   sizeof base->settings);
  assert_object (recipe, 0, "ice 0 0 50 12 0");
  assert_object (recipe, 1, "Gem 5 9 24 24 0");
  g_assert_cmpstr (plumb_recipe_get_extra (recipe, &ice), ==, extra);
  edit (&recipe, &ice, 0, "\"wet\": false\n\"hp\": 1.5");
  assert_export (recipe,
                 "[{'t':1,'x':0,'y':0,'w':50,'is.wet':0,'hp':1.50}, {'t':'Gem','x':5,'y':9}]");
}

static void
test_text_stays_text (void)
{
  g_autoptr (PlumbRecipe) recipe = load_studio ();
  PlumbObject ice = plumb_kinds_make_object (recipe, (size_t) plumb_kinds_find (recipe, "ice"));
  const char *extra = "\"note\": \"=SUM(A1,\\\"b\\\")\"";

  ice.x = -PLUMB_PX (5);
  edit (&recipe, &ice, 0, extra);
  assert_export (recipe, "id,kind,x,y,width,height,coins,ceiling_speed,note,wet\n"
                         "0,ice,-5,0,80,12,0,0,'`=SUM(A1,''b'')',false\n");

  g_autofree char *text = export(recipe, NULL, NULL);
  g_autoptr (PlumbLoaded) loaded = plumb_parse_with (
      "file", text, strlen (text),
      &(PlumbReadOptions){ .accept = PLUMB_ACCEPT_LEVEL, .base = recipe }, NULL);

  ice = find (loaded->recipe, 0);
  g_assert_true (g_str_has_prefix (plumb_recipe_get_extra (loaded->recipe, &ice), extra));
}

/* Whatever the mapping, a generated level is read back as the same objects. */
static void
test_generated_levels (void)
{
  static const char *const mappings[] = {
    "'file': 'csv', 'anchor': 'centre', 'scale': 37.7, 'y_axis': 'up', 'offset_x': 0.33",
    "'list': 'a[1].b', 'anchor': 'bottom_centre', 'scale': 0.003, 'speed_scale': 0.016667",
    "'anchor': 'top_centre', 'scale': 99999",
  };
  g_autoptr (PlumbLevel) level = support_preset ("arcade", "count=200");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbRecipe) baked = plumb_edit_bake (reader);

  for (size_t i = 0; i < G_N_ELEMENTS (mappings); i++)
    {
      g_autofree char *mapping
          = g_strconcat (mappings[i],
                         ", 'other_properties': 'by_name', 'fields': {'id': 'n', 'kind': 'k', "
                         "'x': 'at[0]', 'y': 'at[1]', 'width': 's.w', 'height': 's.h'}",
                         NULL);
      g_autofree char *text = export(plumb_level_get_recipe (level), mapping, NULL);
      g_autoptr (PlumbRecipe) back = import (mapping, text, NULL);

      g_assert_true (plumb_object_list_equal (back->placed, baked->placed));
    }
}

static void
test_warns_of_losses (void)
{
  g_autoptr (PlumbRecipe) recipe = import (foreign_mapping, DOCUMENT, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *same = export(recipe, foreign_mapping, warnings);
  g_autofree char *other = export(recipe, "'fields': {'x': 'x', 'y': 'y', 'width': 'w'}", warnings);

  g_assert_nonnull (strstr (same, "0.123456789"));
  g_assert_cmpuint (warnings->len, ==, 2);
  g_assert_nonnull (strstr (warnings->pdata[0], "no place for some objects’ height, coins,"));
  g_assert_nonnull (strstr (warnings->pdata[1], "another mapping"));
  g_assert_nonnull (strstr (other, "{\"w\": 96, \"x\": 160, \"y\": -8}"));
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { foreign_mapping, "{'level': {'entities': [\n {'pos': {'x': 1}, 'size': [1, 1]}]}}",
      "file:2:2: level.entities[0].pos.y: it is missing; expected a number" },
    { foreign_mapping, "{'level': {'entities': [{'size': ['wide']}]}}",
      "file:1:35: level.entities[0].size[0]: “wide” is not a number*" },
    { foreign_mapping, "{'level': {}}", "file: *a list of objects at “level.entities”*" },
    { foreign_mapping, "{'level': [", "file:1:12: the file ends too early*" },
    { NULL, "x,y,width\n1,2,3\n\n1,2,0\n", "file:4: column “width”: 0 is out of range*" },
    { NULL, "x,y,width\n#REF!,2,3\n", "file:2: column “x”: “#REF!” is not a number*" },
    { NULL, "tint,x,y,width\n#1,2\n#88aa44,1,2,\n", "file:3: column “width”: it is missing*" },
    { "'fields': {'x': 'x', 'y': 'y'}", "[{'x': 1, 'y': 2}]", "file: the mapping gives no width*" },
    { "'fields': {'x': 'x', 'y': 'y'}, 'kinds': {'a': 'sprng'}", "[]", "*did you mean “spring”?" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_import (cases[i][0], cases[i][1], NULL, &error));
      if (!g_pattern_match_simple (cases[i][2], error->message))
        g_test_fail_printf ("%s is not %s", error->message, cases[i][2]);
    }
}

static void
test_other_origin (void)
{
  g_autoptr (PlumbRecipe) recipe
      = import (foreign_mapping,
                "{'format': 'plumbline-level', 'version': 1, 'game': 'tower', 'origin': 5}", NULL);

  g_assert_null (recipe->origin);
  g_assert_cmpstr (recipe->extra, ==, "\"origin\": 5");
}

static void
assert_guess (const char *quoted, const char *members)
{
  g_autofree char *text = support_quote (quoted);
  g_autoptr (PlumbMapping) expected = foreign_parse_mapping (members);
  g_autoptr (PlumbRecipe) level = plumb_recipe_new (expected->game);
  g_autoptr (PlumbMapping) guess = plumb_mapping_guess (text, NULL, level);
  g_autofree char *found = plumb_mapping_to_line (guess);
  g_autofree char *wanted = plumb_mapping_to_line (expected);

  g_assert_cmpstr (found, ==, wanted);
}

static void
test_guesses (void)
{
  assert_guess (
      "{'path': [[0, 0], [1, 1], [2, 2], [3, 3]], 'stage': {'things': ["
      "{'type': 'MovingPlatform', 'position': {'x': -5, 'y': 0}, 'scale': {'x': 3, 'y': 1}},"
      "{'type': 'Ledge', 'position': {'x': 5, 'y': -2}, 'scale': {'x': 3, 'y': 1}, 'coin': 1},"
      "{'type': 'GoldCoin', 'position': {'x': 0, 'y': -3}}]}}",
      "'list': 'stage.things', 'anchor': 'centre', 'y_axis': 'up', 'scale': 32, "
      "'offset_x': 240, 'fields': {'width': 'scale.x', 'height': 'scale.y', "
      "'x': 'position.x', 'y': 'position.y', 'kind': 'type', 'coins': 'coin'},"
      "'kinds': {'MovingPlatform': 'moving', 'Ledge': 'platform', 'GoldCoin': 'marker'}");
  assert_guess ("Level 3\nTop;Left;Length\n0;200,5;80\n64;290;70\n",
                "'file': 'csv', 'fields': {'width': 'Length', 'x': 'Left', 'y': 'Top'}");
  assert_guess ("[[200, 0, 80], [290, 64, 70]]",
                "'fields': {'x': '[0]', 'y': '[1]', 'width': '[2]'}");
}

static void
test_paths_in_one_pass (void)
{
  static const char *const paths[]
      = { "a.x", "A.x", "a.y", "a", "b[1]", "b[1].c", "b[5]", "b.c", "é", "e.f", "", "a.x" };
  static const char *const texts[] = {
    "{'A': {'x': 1, 'y': 2}, 'a': {'X': 3, 'x': 4, 'x': 5}, 'a': {'y': 6} }",
    "{ 'B' : [ 0 , { 'c' : '}' } ] , '\\u00e9': null, 'e': { }, '': 1}",
    "{'b': {'c': []}, 'A': 7}",
    "[ ]",
    "'a'",
  };
  g_autoptr (PlumbJsonPaths) all = plumb_json_paths_new (paths, G_N_ELEMENTS (paths));
  const char *found[G_N_ELEMENTS (paths)];

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = support_quote (texts[i]);

      g_assert_cmpstr (plumb_json_paths_find (all, text, found), ==, "");
      for (size_t k = 0; k < G_N_ELEMENTS (paths); k++)
        g_assert_cmpstr (found[k], ==, plumb_json_path_find (text, paths[k]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mapping/reads-nested-fields-and-counts-the-rest", test_reads);
  g_test_add_func ("/mapping/anchors-place-the-box", test_anchors);
  g_test_add_func ("/mapping/a-file-comes-back-byte-for-byte", test_comes_back);
  g_test_add_func ("/mapping/json-changes-only-where-edited", test_edits_json);
  g_test_add_func ("/mapping/a-new-object-is-no-deleted-one", test_adds_json);
  g_test_add_func ("/mapping/csv-changes-only-where-edited", test_edits_csv);
  g_test_add_func ("/mapping/own-kinds-and-properties-go-both-ways", test_own_kinds);
  g_test_add_func ("/mapping/text-is-no-formula-in-csv", test_text_stays_text);
  g_test_add_func ("/mapping/generated-levels-are-read-back-the-same", test_generated_levels);
  g_test_add_func ("/mapping/export-warns-of-what-it-loses", test_warns_of_losses);
  g_test_add_func ("/mapping/errors-name-place-and-cause", test_refusals);
  g_test_add_func ("/mapping/another-origin-member-is-kept", test_other_origin);
  g_test_add_func ("/mapping/first-guess", test_guesses);
  g_test_add_func ("/mapping/paths-in-one-pass-are-those-found-alone", test_paths_in_one_pass);
  return g_test_run ();
}
