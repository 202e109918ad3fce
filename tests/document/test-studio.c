/* A studio's own kinds and properties: files, play, editing and exports. */
#include "plumb-declare.h"
#include "plumb-edit.h"
#include "plumb-editor.h"
#include "plumb-file.h"
#include "plumb-games.h"
#include "plumb-mapping.h"
#include "plumb-members.h"
#include "plumb-profile.h"
#include "support.h"

#define HEAD(game) "{'format': 'plumbline-level', 'version': 1, 'game': '" game "', "
#define STUDIO(solid)                                                                            \
  "'studio': {'kinds': [{'name': 'cloud', 'plays_as': '" solid "', 'width': 64, 'height': 12}, " \
  "{'name': 'torch'}], 'properties': [{'name': 'hp', 'type': 'integer', 'default': 3}, "         \
  "{'name': 'coin', 'type': 'number', 'kinds': ['cloud']}, "                                     \
  "{'name': 'lit', 'type': 'flag', 'kinds': ['torch']}, "                                        \
  "{'name': 'floor', 'type': 'text', 'kinds': ['torch']}, "                                      \
  "{'name': 'mood', 'type': 'choice', 'kinds': ['cloud'], 'choices': ['calm', 'wild']}, "        \
  "{'name': 'tint', 'type': 'colour', 'kinds': ['torch']}]}, "
#define OWN_OBJECTS                                                                             \
  "{'id': 1, 'kind': 'cloud', 'x': 290, 'y': 64, 'coin': 0.25, 'mood': 'wild'}, "               \
  "{'id': 2, 'kind': 'torch', 'x': 280, 'y': 30, 'lit': true, 'floor': 'a <b> & \\'c\\', é', " \
  "'tint': '#ff8800'}]}"

static const char tower_text[] = HEAD ("tower") STUDIO (
    "platform") "'objects': ["
                "{'id': 0, 'kind': 'platform', 'x': 200, 'y': 0, 'width': 80, 'hp': 7}, " OWN_OBJECTS;

#define PLATFORM "platform hp=7"
#define CLOUD "cloud coin=0.25 mood=wild"
#define TORCH "torch lit=true floor=a <b> & \"c\", é tint=#ff8800"

static PlumbLoaded *
try_parse (const char *quoted, GError **error)
{
  g_autofree char *text = support_quote (quoted);

  return plumb_parse ("a.json", text, strlen (text), PLUMB_ACCEPT_LEVEL, error);
}

static PlumbRecipe *
parse (const char *quoted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = try_parse (quoted, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  return g_steal_pointer (&loaded->recipe);
}

/* Its kind and its members, or "none". */
static char *
describe (const PlumbRecipe *source, int64_t id, gboolean with_defaults)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (source));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbObjectVector found = plumb_edit_find_objects (reader, &(PlumbIds){ &id, 1, 1 });

  if (found.len == 0)
    return g_strdup ("none");

  g_autoptr (GArray) members = plumb_members_list (source, found.data, with_defaults);
  GString *text = g_string_new (plumb_kinds_name_of (source, found.data));

  for (guint i = 0; i < members->len; i++)
    g_string_append_printf (text, " %s=%s", g_array_index (members, PlumbMember, i).name,
                            g_array_index (members, PlumbMember, i).text);
  free (found.data);
  return g_string_free (text, FALSE);
}

/* Also after saving and reading. */
static void
assert_object (const PlumbRecipe *recipe, int64_t id, const char *expected)
{
  g_autoptr (GString) text = plumb_recipe_serialise (recipe);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("a.json", text->str, text->len, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);

  g_autofree char *found = describe (recipe, id, FALSE);
  g_autofree char *read = describe (loaded->recipe, id, FALSE);

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpstr (read, ==, expected);
  g_assert_true (plumb_studio_equal (recipe->studio, loaded->recipe->studio));
  g_assert_true (plumb_edit_list_equal (recipe->edits, loaded->recipe->edits));
  g_assert_true (plumb_object_list_equal (recipe->placed, loaded->recipe->placed));
}

typedef struct
{
  PlumbDocument *document;
  PlumbProver *prover;
  PlumbEditor *editor;
} Desk;

static void
set_up (Desk *desk, gconstpointer unused)
{
  desk->document = plumb_document_new (parse (tower_text));
  desk->prover = plumb_prover_new (desk->document);
  desk->editor = plumb_editor_new (desk->document, desk->prover);
}

static void
tear_down (Desk *desk, gconstpointer unused)
{
  while (!plumb_prover_is_current (desk->prover))
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (desk->editor);
  g_object_unref (desk->prover);
  g_object_unref (desk->document);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

#define RECIPE plumb_document_get_recipe (desk->document)

static void
test_values_and_defaults (void)
{
  g_autoptr (PlumbRecipe) recipe = parse (tower_text);
  g_autofree char *cloud = describe (recipe, 1, TRUE);

  assert_object (recipe, 0, PLATFORM);
  assert_object (recipe, 1, CLOUD);
  assert_object (recipe, 2, TORCH);
  g_assert_cmpstr (cloud, ==, CLOUD " hp=3");
}

/* The torch lies in the way of the fall, and its box would catch the player. */
static void
test_play_sees_only_the_games_kinds (void)
{
  g_autoptr (PlumbLevel) own = plumb_level_new (parse (tower_text));
  g_autoptr (PlumbLevel) plain = plumb_level_new (parse (
      HEAD ("tower") "'objects': [{'id': 0, 'kind': 'platform', 'x': 200, 'y': 0, 'width': 80}, "
                     "{'id': 1, 'kind': 'platform', 'x': 290, 'y': 64, 'width': 64}]}"));
  PlumbState first = support_play (own, "12R 30");
  PlumbState second = support_play (plain, "12R 30");
  g_autoptr (PlumbReplay) replay = support_record (own, "12R 30");
  g_autoptr (GString) text = plumb_replay_serialise (replay);
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("r.json", text->str, text->len, PLUMB_ACCEPT_REPLAY, NULL);

  g_assert_cmpint (first.outcome, ==, PLUMB_WON);
  support_assert_same_state (&first, &second);
  assert_object (plumb_level_get_recipe (loaded->replay->level), 2, TORCH);
}

static void
test_bad_declarations (void)
{
  static const char *const cases[][2] = {
    { "'kinds': [{'name': 'Platform'}]",
      "studio.kinds[0].name: “Platform” will not do; that name is taken" },
    { "'kinds': [{'name': 'a', 'plays_as': 'lava'}]",
      "studio.kinds[0].plays_as: “lava” is not known" },
    { "'properties': [{'name': 'x', 'type': 'flag'}]",
      "studio.properties[0].name: “x” will not do" },
    { "'properties': [{'name': 'a', 'type': 'choice'}]", "a choice needs a list" },
    { "'properties': [{'name': 'a', 'type': 'integer', 'default': 1.5}]",
      "default: “1.5” will not do" },
    { "'properties': [{'name': 'a', 'type': 'colour', 'default': 'red'}]", "such as #ff8800" },
    { "'skins': [{'for': 'player', 'picture': 'a', 'slices': [1, 2]}]",
      "slices: expected four numbers" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (HEAD ("tower") "'studio': {%s}}", cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (try_parse (text, &error));
      g_assert_true (g_str_has_prefix (error->message, "a.json:1:"));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }

  g_autoptr (PlumbLoaded) loaded = try_parse (
      HEAD ("tower") STUDIO (
          "platform") "'objects': [{'id': 0, 'kind': 'torch', 'x': 0, 'y': 0, 'lit': 'yes'}]}",
      NULL);

  g_assert_cmpuint (loaded->warnings->len, ==, 1);
  g_assert_nonnull (strstr (loaded->warnings->pdata[0], "objects[0].lit: “yes” is no value"));
  assert_object (loaded->recipe, 0, "torch lit=yes");
}

static void
test_pictures_follow_a_save (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *first = g_build_filename (folder, "a.json", NULL);
  g_autofree char *deep = g_build_filename (folder, "levels", NULL);
  g_autofree char *second = g_build_filename (deep, "b.json", NULL);
  g_autofree char *picture = g_build_filename (folder, "art", "p.png", NULL);
  g_autofree char *text = support_quote (
      HEAD ("tower") "'studio': {'skins': [{'for': 'player', 'picture': 'art/p.png'}]}}");

  g_assert_true (g_file_set_contents (first, text, -1, NULL) && plumb_folder_make (deep, NULL));

  g_autoptr (PlumbLoaded) loaded = plumb_load (first, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_true (plumb_recipe_save (loaded->recipe, second, NULL));

  g_autoptr (GString) saved = plumb_file_read (second, NULL);
  g_autoptr (PlumbLoaded) again = plumb_load (second, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_nonnull (strstr (saved->str, "{\"for\": \"player\", \"picture\": \"../art/p.png\"}"));
  g_assert_cmpstr (again->recipe->studio->skins.data[0].path, ==, picture);
  support_remove_folder (folder);
}

static void
test_paste_regenerate_and_bake (Desk *desk, gconstpointer unused)
{
  const int64_t cloud = PLUMB_ID_PLACED + 2;
  const int64_t torch = PLUMB_ID_PLACED + 1;

  plumb_editor_select_area (desk->editor, NULL, &(PlumbIds){ 0 });

  g_autoptr (GString) copied = plumb_editor_copy (desk->editor);

  plumb_document_reset (desk->document, support_preset_recipe ("default", "count=20"), NULL);
  g_assert_true (plumb_editor_paste (desk->editor, copied->str,
                                     (PlumbOffset){ PLUMB_PX (200), PLUMB_PX (600) }, NULL));
  plumb_editor_select_one (desk->editor, 4);
  plumb_editor_set_member (desk->editor, "hp", PLUMB_VALUE_INTEGER, "9");
  plumb_editor_set_kind (desk->editor, (size_t) plumb_kinds_find (RECIPE, "cloud"));
  plumb_editor_select_one (desk->editor, torch);
  plumb_editor_nudge (desk->editor, (PlumbOffset){ PLUMB_PX (5), 0 });
  plumb_editor_duplicate (desk->editor);

  PlumbRecipe *reseeded = plumb_recipe_copy (RECIPE);

  support_set (reseeded, "seed=77");
  plumb_document_commit (desk->document, reseeded);

  for (int baked = 0; baked < 2; baked++)
    {
      g_autoptr (PlumbReader) reader = plumb_editor_read (desk->editor);

      assert_object (RECIPE, PLUMB_ID_PLACED, PLATFORM);
      assert_object (RECIPE, cloud, CLOUD);
      assert_object (RECIPE, torch, TORCH);
      assert_object (RECIPE, cloud + 1, TORCH);
      assert_object (RECIPE, 4, "cloud hp=9");
      plumb_document_commit (desk->document, plumb_edit_bake (reader));
    }

  /* Baking, the seed, the duplicate, the nudge and the kind. */
  for (int i = 0; i < 5; i++)
    plumb_document_undo (desk->document);
  assert_object (RECIPE, 4, "platform hp=9");
  plumb_document_undo (desk->document);
  assert_object (RECIPE, 4, "platform");
}

static void
test_objects_follow_declarations (Desk *desk, gconstpointer unused)
{
  PlumbProperty changed = RECIPE->studio->properties.data[1];
  g_autoptr (GError) error = NULL;

  changed.name = (char *) "lift";
  changed.type = PLUMB_VALUE_TEXT;
  g_assert_true (plumb_declare_property (desk->document, 1, &changed, NULL));
  g_assert_true (plumb_declare_kind_name (desk->document, 0, "mist", NULL));
  g_assert_false (plumb_declare_kind_name (desk->document, 0, "Torch", &error));
  g_assert_cmpstr (RECIPE->studio->properties.data[1].kinds.data[0], ==, "mist");
  assert_object (RECIPE, 1, "mist mood=wild lift=0.25");

  g_assert_true (plumb_declare_property (desk->document, 0, NULL, NULL));
  assert_object (RECIPE, 0, "platform");

  PlumbStudio *studio = plumb_studio_copy (RECIPE->studio);

  studio->kinds.data[0].plays_as = plumb_kinds_find (RECIPE, "moving");
  plumb_studio_remove_kind (studio, 1);
  plumb_declare_studio (desk->document, studio);
  assert_object (RECIPE, 2, "none");
  plumb_declare_studio (desk->document, plumb_studio_new ());
  assert_object (RECIPE, 1, "moving mood=wild lift=0.25");

  while (plumb_document_can_undo (desk->document))
    plumb_document_undo (desk->document);
  assert_object (RECIPE, 2, TORCH);
}

static void
test_export (gconstpointer format)
{
  static const char runner_text[] = HEAD ("runner") STUDIO (
      "block") "'objects': ["
               "{'id': 0, 'kind': 'block', 'x': 200, 'y': 0, 'width': 80, 'height': 40, 'hp': 7}, "
               "{'id': 4, 'kind': 'start', 'x': 0, 'y': 0}, "
               "{'id': 3, 'kind': 'goal', 'x': 900, 'y': 0}, " OWN_OBJECTS;
  static const char mapping_text[]
      = "{\"format\": \"plumbline-mapping\", \"version\": 1, "
        "\"other_properties\": \"by_name\", \"fields\": {\"id\": \"n\", \"kind\": \"t\", \"x\": \"p.x\", "
        "\"y\": \"p.y\", \"width\": \"w\"}}";
  gboolean is_runner = g_str_equal (format, "cocos");
  gboolean is_mapped = g_str_equal (format, "mapped");
  g_autoptr (PlumbMapping) mapping
      = is_mapped ? plumb_mapping_parse ("m", mapping_text, strlen (mapping_text), NULL) : NULL;
  g_autoptr (PlumbLevel) level = plumb_level_new (parse (is_runner ? runner_text : tower_text));
  const PlumbRecipe *source = plumb_level_get_recipe (level);
  const PlumbExporter *exporter = plumb_exporter_parse (format, NULL);
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path
      = g_strconcat (folder, "/out", is_mapped ? ".json" : exporter->suffix, NULL);
  g_autoptr (GError) error = NULL;

  plumb_export (exporter, &(PlumbExport){ .level = level, .path = path, .mapping = mapping },
                &error);
  g_assert_no_error (error);

  /* A plain file has no place for declarations, so a profile would bring those. */
  PlumbReadOptions options = { .accept = PLUMB_ACCEPT_LEVEL,
                               .path = path,
                               .mapping = mapping,
                               .base = is_mapped || g_str_equal (format, "csv") ? source : NULL };
  g_autoptr (PlumbLoaded) loaded = plumb_load_with (&options, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (plumb_studio_equal (loaded->recipe->studio, source->studio));

  g_autoptr (PlumbLevel) back = plumb_level_new (plumb_recipe_copy (loaded->recipe));
  g_autoptr (PlumbReader) reader = plumb_reader_new (back);
  PlumbListing listing = plumb_listing_begin (reader);
  guint n_matched = 0;

  /* Not every format keeps ids, or the order of members. */
  for (const PlumbObject *object; (object = plumb_listing_next (&listing)) != NULL;)
    for (size_t i = 0; i < source->placed->objects.len; i++)
      {
        const PlumbObject *sent = &source->placed->objects.data[i];
        g_autoptr (GArray) wanted = plumb_members_list (source, sent, TRUE);
        g_autoptr (GArray) found = plumb_members_list (loaded->recipe, object, TRUE);

        if (plumb_kinds_number_of (source, sent) != plumb_kinds_number_of (loaded->recipe, object))
          continue;
        n_matched++;
        for (guint k = 0; k < wanted->len; k++)
          {
            const PlumbMember *member = &g_array_index (wanted, PlumbMember, k);

            g_assert_cmpstr (plumb_members_find (found, member->name)->text, ==, member->text);
            g_assert_cmpint (plumb_members_find (found, member->name)->type, ==, member->type);
          }
      }
  g_assert_cmpuint (n_matched, ==, source->placed->objects.len);
  support_remove_folder (folder);
}

#define EXAMPLE "../../data/examples/lantern-well/"

/* As docs/your-game.md says. */
static void
test_example_levels (void)
{
  static const char *const names[]
      = { "1-the-rim", "2-dripstone", "3-glass-steps", "4-the-long-drop" };
  g_autofree char *profile_path = support_data_path (EXAMPLE "lantern-well.profile.json");
  g_autofree char *mapping_path = support_data_path (EXAMPLE "lantern-well.mapping.json");
  g_autoptr (PlumbProfile) profile = plumb_profile_load (profile_path, NULL, NULL);
  g_autoptr (PlumbMapping) mapping = plumb_mapping_load (mapping_path, NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_strconcat (EXAMPLE "levels/", names[i], ".json", NULL);
      g_autofree char *path = support_data_path (name);
      PlumbReadOptions options = {
        .accept = PLUMB_ACCEPT_LEVEL, .path = path, .mapping = mapping, .base = profile->recipe
      };
      g_autoptr (PlumbLoaded) loaded = plumb_load_with (&options, NULL, NULL);
      g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));
      g_autoptr (PlumbSolution) solution
          = support_solve (level, plumb_level_get_game (level)->models[0], PLUMB_GOAL_FINISH);

      g_assert_cmpuint (loaded->warnings->len, ==, 0);
      g_assert_cmpuint (plumb_level_get_markers (level)->objects.len, >, 3);
      g_assert_cmpint (solution->verdict, ==, i < 3 ? PLUMB_COMPLETE : PLUMB_BROKEN);
    }
}

int
main (int argc, char **argv)
{
  static const char *const formats[] = { "json", "tmj", "tmx", "csv", "mapped", "cocos" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/studio/values-and-defaults", test_values_and_defaults);
  g_test_add_func ("/studio/play-sees-only-the-games-kinds", test_play_sees_only_the_games_kinds);
  g_test_add_func ("/studio/bad-declarations-are-placed", test_bad_declarations);
  g_test_add_func ("/studio/pictures-follow-a-save", test_pictures_follow_a_save);
  g_test_add_func ("/studio/the-examples-levels", test_example_levels);
  g_test_add ("/studio/paste-regenerate-and-bake", Desk, NULL, set_up,
              test_paste_regenerate_and_bake, tear_down);
  g_test_add ("/studio/objects-follow-declarations", Desk, NULL, set_up,
              test_objects_follow_declarations, tear_down);
  for (size_t i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *path = g_strconcat ("/studio/export/", formats[i], NULL);

      g_test_add_data_func (path, formats[i], test_export);
    }
  return g_test_run ();
}
