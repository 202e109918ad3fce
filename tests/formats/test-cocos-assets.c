/* The prefabs and scripts beside a LevelDef. tests/web runs them. */
#include "../games/runner-levels.h"
#include "plumb-file.h"

#include <glib/gstdio.h>

typedef struct
{
  char *folder;
  GPtrArray *warnings;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  *fixture = (Fixture){ support_make_folder (), g_ptr_array_new_with_free_func (g_free) };
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  support_remove_folder (fixture->folder);
  g_free (fixture->folder);
  g_ptr_array_unref (fixture->warnings);
}

static char *
asset_path (const Fixture *fixture, const char *name)
{
  return g_build_filename (fixture->folder, "plumbline", name, NULL);
}

static gboolean
export_level (Fixture *fixture, PlumbLevel *level, const PlumbJob *job)
{
  g_autofree char *path = g_build_filename (fixture->folder, "level.json", NULL);

  g_ptr_array_set_size (fixture->warnings, 0);
  return plumb_export (
      plumb_exporter_parse ("cocos", NULL),
      &(PlumbExport){ .level = level, .path = path, .job = job, .warnings = fixture->warnings },
      NULL);
}

/* With an obstacle of the studio's kind “fire”, which is usually so wide. */
static void
export_fire (Fixture *fixture, int width)
{
  g_autofree char *text = g_strdup_printf (
      "{'format': 'plumbline-level', 'version': 1, 'game': 'runner',"
      " 'studio': {'kinds': [{'name': 'fire', 'plays_as': 'spike', 'width': %d}]},"
      " 'objects': [{'id': 0, 'kind': 'start', 'x': 0, 'y': 50},"
      " {'id': 1, 'kind': 'fire', 'x': 300, 'y': 120}, {'id': 2, 'kind': 'goal', 'x': 900, 'y': 0}]}",
      width);
  g_autofree char *json = support_quote (text);
  g_autoptr (PlumbLoaded) loaded = plumb_parse ("f", json, strlen (json), PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));

  g_assert_true (export_level (fixture, level, NULL));
}

static void
assert_assets (const Fixture *fixture, const char *expected)
{
  g_autofree char *folder = asset_path (fixture, NULL);
  g_auto (GStrv) names = plumb_folder_list (folder);
  g_autofree char *found = g_strjoinv (" ", names);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_needed (Fixture *fixture, gconstpointer data)
{
  g_autoptr (PlumbLevel) plain = levels_parse ("start 0 300; block 300 100 120 40; goal 900");

  g_assert_false (export_level (fixture, plain, &support_cancelled_job));
  assert_assets (fixture, "");
  g_assert_true (export_level (fixture, plain, NULL));
  assert_assets (fixture, ".exported Block.prefab Goal.prefab PlumblineLoader.ts");
  export_fire (fixture, 40);
  assert_assets (fixture,
                 ".exported Block.prefab Fire.prefab Goal.prefab Hazard.ts PlumblineLoader.ts");
  g_assert_cmpuint (fixture->warnings->len, ==, 0);
}

static void
test_shape (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = asset_path (fixture, "Fire.prefab");
  g_autofree char *text = support_quote (
      "[{'__type__': 'cc.Prefab', '_name': 'Fire', 'data': {'__id__': 1}},"
      " {'__type__': 'cc.Node', '_name': 'Fire', '_parent': null, '_children': [],"
      "  '_components': [{'__id__': 2}, {'__id__': 3}, {'__id__': 4}],"
      "  '_lpos': {'__type__': 'cc.Vec3', 'x': 0, 'y': 0, 'z': 0}, '_layer': 33554432},"
      " {'__type__': 'cc.UITransform', 'node': {'__id__': 1},"
      "  '_contentSize': {'__type__': 'cc.Size', 'width': 44, 'height': 30},"
      "  '_anchorPoint': {'__type__': 'cc.Vec2', 'x': 0.5, 'y': 0.5}},"
      " {'__type__': 'cc.BoxCollider2D', 'node': {'__id__': 1},"
      "  'size': {'__type__': 'cc.Size', 'width': 44, 'height': 30},"
      "  'offset': {'__type__': 'cc.Vec2', 'x': 0, 'y': 0}, 'sensor': false, 'group': 3},"
      " {'__type__': 'Hazard', 'node': {'__id__': 1}, 'sceneName': 'main'}]");

  export_fire (fixture, 44);

  g_autoptr (GString) written = plumb_file_read (path, NULL);
  g_autoptr (JsonNode) found = json_from_string (written->str, NULL);
  g_autoptr (JsonNode) expected = json_from_string (text, NULL);

  g_assert_true (json_node_equal (found, expected));
}

static void
test_untouched (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = asset_path (fixture, "Fire.prefab");

  export_fire (fixture, 44);

  g_autoptr (GString) old = plumb_file_read (path, NULL);

  g_string_replace (old, "\n", "\r\n", 0);
  g_assert_true (plumb_file_write (path, old, NULL));
  export_fire (fixture, 55);

  g_autoptr (GString) fresh = plumb_file_read (path, NULL);

  g_assert_nonnull (strstr (fresh->str, "\"width\": 55"));
  g_assert_cmpuint (fixture->warnings->len, ==, 0);
}

static void
test_changed (Fixture *fixture, gconstpointer data)
{
  g_autofree char *prefab = asset_path (fixture, "Fire.prefab");
  g_autofree char *script = asset_path (fixture, "Hazard.ts");
  g_autofree char *ledger = asset_path (fixture, ".exported");

  export_fire (fixture, 44);
  g_assert_true (g_file_set_contents (prefab, "[]", -1, NULL));
  g_assert_true (g_file_set_contents (script, "", -1, NULL));
  for (int width = 44; width < 47; width++)
    {
      export_fire (fixture, width);
      support_assert_file (prefab, "[]");
      support_assert_file (script, "");
      g_assert_cmpstr (
          fixture->warnings->pdata[0], ==,
          "changed files in “plumbline” were kept: Fire.prefab, Hazard.ts; delete one to have it written afresh");
      if (width == 45)
        g_assert_no_errno (g_remove (ledger));
    }
  g_assert_no_errno (g_remove (prefab));
  export_fire (fixture, 44);
  g_assert_nonnull (strstr (fixture->warnings->pdata[0], "kept: Hazard.ts;"));
  g_assert_true (g_file_test (prefab, G_FILE_TEST_IS_REGULAR));
}

#define ADD(path, test) g_test_add ("/cocos-assets/" path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("only-what-the-objects-need-is-written", test_needed);
  ADD ("a-prefab-has-a-node-a-box-and-its-script", test_shape);
  ADD ("an-untouched-file-is-brought-up-to-date", test_untouched);
  ADD ("a-changed-file-is-kept-and-reported", test_changed);
  return g_test_run ();
}
