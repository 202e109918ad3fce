/* `solve` and `curve` on folders of a studio's levels, and --mapping. */
#include "foreign.h"

#include "support.h"

#include <sys/wait.h>

typedef struct
{
  char *folder;
  char *out;
  char *err;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (PlumbMapping) mapping = foreign_parse_mapping (foreign_mapping);

  fixture->folder = support_make_folder ();

  g_autofree char *path = g_build_filename (fixture->folder, "m.json", NULL);

  g_assert_true (plumb_mapping_save (mapping, path, NULL));
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  support_remove_folder (fixture->folder);
  g_free (fixture->folder);
  g_free (fixture->out);
  g_free (fixture->err);
}

static int
run (Fixture *fixture, const char *words)
{
  g_autofree char *command = g_strjoin (" ", g_getenv ("PLUMBLINE_CLI"), words, NULL);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  int status;

  g_free (fixture->out);
  g_free (fixture->err);
  g_assert_true (g_spawn_sync (fixture->folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &fixture->out, &fixture->err, &status, NULL));
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status);
}

static JsonObject *
parse_output (Fixture *fixture)
{
  g_autoptr (JsonNode) root = json_from_string (fixture->out, NULL);

  return json_node_dup_object (root);
}

static JsonObject *
level_at (JsonObject *report, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (report, "levels"), index);
}

static void
test_thousand (Fixture *fixture, gconstpointer unused)
{
  foreign_write_levels (fixture->folder, 1000, 6);
  foreign_write (fixture->folder, "level-0500-cut.json", "{\"level\": {\"entities\": [{");
  g_assert_cmpint (run (fixture, "solve . --mapping m.json --runs 4 --json"), ==, 2);
  g_assert_cmpstr (fixture->err, ==,
                   "plumbline-cli: ./level-0500-cut.json:1:26: the file ends too early; it may "
                   "have been cut short\n");

  g_autoptr (JsonObject) report = parse_output (fixture);
  double last = 0;

  g_assert_cmpint (json_object_get_int_member (report, "complete"), ==, 900);
  g_assert_cmpint (json_object_get_int_member (report, "broken"), ==, 100);
  g_assert_cmpint (json_object_get_int_member (report, "unreadable"), ==, 1);
  for (guint i = 0; i < 1000; i++)
    {
      JsonObject *level = level_at (report, i);
      int64_t seed = g_ascii_strtoll (json_object_get_string_member (level, "file") + 6, NULL, 10);
      double difficulty = json_object_get_double_member (level, "difficulty");

      g_assert_cmpint (json_object_get_int_member (level, "rank"), ==, i + 1);
      g_assert_cmpint (seed % 10 == 9, ==, i >= 900);
      g_assert_cmpint (json_object_get_int_member (level, "coins"), ==,
                       seed % 7 * (i < 900 ? 6 : 2));
      g_assert_true (difficulty >= last || i == 900);
      last = difficulty;
    }
  g_assert_cmpstr (json_object_get_string_member (level_at (report, 999), "reason"), ==,
                   "the drop to platform 102 is 80 px; max fall is 78");
  g_assert_true (json_object_has_member (level_at (report, 1000), "error"));
}

static void
test_threads (Fixture *fixture, gconstpointer unused)
{
  foreign_write_levels (fixture->folder, 30, 8);
  g_assert_cmpint (run (fixture, "solve . --mapping m.json --csv - --jobs 1"), ==, 1);

  g_autofree char *alone = g_steal_pointer (&fixture->out);

  g_assert_cmpint (run (fixture, "solve . --mapping m.json --csv - --jobs 7"), ==, 1);
  g_assert_cmpstr (fixture->out, ==, alone);
  g_assert_cmpint (run (fixture, "solve . --mapping m.json --set max_fall=90"), ==, 0);
  g_assert_nonnull (strstr (fixture->out, "\n30 files: 30 complete\n"));
}

static void
test_formats (Fixture *fixture, gconstpointer unused)
{
  foreign_write_levels (fixture->folder, 1, 3);
  foreign_write (fixture->folder, "=a,b.CSV", "x,y,width,coins\n200,0,80,1\n290,64,70,30\n");
  foreign_write (fixture->folder, "tiles.json", "{\"type\": \"tileset\", \"tilewidth\": 8}");
  foreign_write (fixture->folder, "notes.txt", "no level");
  g_assert_cmpint (run (fixture, "new tower --preset classic --set count=2 -o own.json"), ==, 0);
  g_assert_cmpint (run (fixture, "export own.json --to tmx -o tiled.tmx"), ==, 0);
  g_assert_cmpint (run (fixture, "export own.json --to tmj -o tiled.json"), ==, 0);
  g_assert_cmpint (run (fixture, "solve own.json --replay run.json"), ==, 0);
  g_assert_cmpint (
      run (fixture, "solve . --mapping m.json --runs 0 --rank coins --descending --csv -"), ==, 0);
  g_assert_true (g_pattern_match_simple ("rank,file,verdict,coins,*,reason\n"
                                         "1,\"'=a,b.CSV\",complete,31,*\n"
                                         "2,own.json,complete,*\n"
                                         "3,tiled.json,complete,*\n"
                                         "4,tiled.tmx,complete,*\n"
                                         "5,level-0000.json,complete,0,*,3,0,\n",
                                         fixture->out));
  g_assert_cmpint (run (fixture, "solve . --route"), ==, 2);
  g_assert_cmpstr (fixture->err, ==, "plumbline-cli: --route is for one level, not a folder\n");
  g_assert_cmpint (run (fixture, "solve own.json --rank coins"), ==, 2);
}

static void
test_curves (Fixture *fixture, gconstpointer unused)
{
  foreign_write_levels (fixture->folder, 1, 10);
  g_assert_cmpint (
      run (fixture, "curve level-0000.json --mapping m.json --pilot novice --runs 64 --json"), ==,
      0);

  g_autoptr (JsonObject) single = parse_output (fixture);

  g_assert_cmpint (run (fixture, "curve . --mapping m.json --pilot novice --runs 64 --json"), ==,
                   0);

  g_autoptr (JsonObject) report = parse_output (fixture);

  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (single, "points")), >, 5);
  g_assert_true (json_node_equal (json_object_get_member (single, "points"),
                                  json_object_get_member (level_at (report, 0), "points")));
  g_assert_cmpfloat (json_object_get_double_member (single, "finish_rate"), ==,
                     json_object_get_double_member (level_at (report, 0), "finish_rate"));
}

static void
test_tight (Fixture *fixture, gconstpointer unused)
{
  /* The second platform is narrower than the margin leaves room for. */
  foreign_write (fixture->folder, "a.csv", "x,y,width\n200,0,80\n299,64,2\n200,128,200\n");
  foreign_write (fixture->folder, "b.csv", "x,y,width\n200,0,80\n200,64,200\n");
  g_assert_cmpint (run (fixture, "solve . --set margin=on --runs 0 --rank tight --json"), ==, 0);

  g_autoptr (JsonObject) report = parse_output (fixture);

  g_assert_cmpint (run (fixture, "solve a.csv --set margin=on --json"), ==, 0);

  g_autoptr (JsonObject) single = parse_output (fixture);
  guint n_tight = json_array_get_length (json_object_get_array_member (single, "tight"));

  g_assert_cmpuint (n_tight, >, 0);
  g_assert_cmpint (json_object_get_int_member (level_at (report, 0), "tight"), ==, 0);
  g_assert_cmpint (json_object_get_int_member (level_at (report, 1), "tight"), ==, n_tight);
}

static void
test_round_trip (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *text = foreign_make_level (3, 5, FALSE);

  foreign_write (fixture->folder, "theirs.json", text);
  g_assert_cmpint (run (fixture, "import theirs.json --mapping m.json -o ours.json --json"), ==, 0);
  g_assert_cmpstr (fixture->out, ==,
                   "{\"file\": \"ours.json\", \"imported\": 5, \"skipped\": 0}\n");
  g_assert_cmpint (run (fixture, "export ours.json --to mapped -o -"), ==, 0);
  g_assert_cmpstr (fixture->out, ==, text);
  g_assert_cmpint (run (fixture, "export ours.json --to json --mapping m.json -o -"), ==, 0);
  g_assert_cmpstr (fixture->out, ==, text);

  foreign_write (fixture->folder, "typo.json",
                 "{\"format\": \"plumbline-mapping\", \"version\": 1, \"yaxis\": \"up\"}");
  g_assert_cmpint (run (fixture, "solve theirs.json --mapping typo.json"), ==, 2);
  g_assert_nonnull (strstr (fixture->err, "did you mean “y_axis”?"));
}

#define add_test(path, test) g_test_add (path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/folders/a-thousand-are-ranked-past-a-bad-file", test_thousand);
  add_test ("/folders/threads-change-no-byte", test_threads);
  add_test ("/folders/formats-mix", test_formats);
  add_test ("/folders/curves-are-those-of-each-level", test_curves);
  add_test ("/folders/tight-places-are-counted", test_tight);
  add_test ("/folders/import-and-export-take-a-mapping", test_round_trip);
  return g_test_run ();
}
