/* Levels and replays, read and written. */
#include "plumb-file.h"
#include "support.h"
#include "tower/tower.h"

#define HEAD "{'format': 'plumbline-level', 'version': 1, 'game': 'tower'"

static PlumbLoaded *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *json = support_quote (text);
  PlumbLoaded *loaded
      = plumb_parse ("f", json, strlen (json), PLUMB_ACCEPT_LEVEL | PLUMB_ACCEPT_REPLAY, &error);

  g_assert_no_error (error);
  return loaded;
}

static char *
rewrite (const char *text)
{
  g_autoptr (PlumbLoaded) loaded = parse (text);
  GString *out = loaded->recipe != NULL ? plumb_recipe_serialise (loaded->recipe)
                                        : plumb_replay_serialise (loaded->replay);

  return g_strdelimit (g_string_free (out, FALSE), "\"", '\'');
}

static void
assert_stable (const char *text)
{
  g_autofree char *again = rewrite (text);

  g_assert_cmpstr (again, ==, text);
}

static void
assert_keeps (const char *text, const char *part)
{
  g_autofree char *written = rewrite (text);

  if (strstr (written, part) == NULL)
    g_test_fail_printf ("%s was lost", part);
  assert_stable (written);
}

static void
test_layout (void)
{
  g_autofree char *written = rewrite (
      HEAD
      ", 'objects': [{'width': 7e1, 'y': 64.0, 'x': 290.50, 'kind': 'platform', 'id': 1},"
      "{'id': 5, 'kind': 'platform', 'x': -0.0, 'y': 0, 'width': 80, 'coins': 2, 'ceiling_speed': 0.1}]}");

  g_assert_cmpstr (
      written, ==,
      "{\n  'format': 'plumbline-level',\n  'version': 1,\n  'game': 'tower',\n  'name': '',\n"
      "  'settings': {\n    'width': 480,\n    'draws': 'scaled',\n    'max_fall': 78,\n"
      "    'ceiling_lead': 400,\n    'move_speed': 5,\n    'gravity': 0.4,\n"
      "    'terminal_speed': 12,\n    'player_width': 30,\n    'player_height': 40,\n"
      "    'acceleration': 0,\n    'friction': 0,\n    'air_control': 100,\n"
      "    'air_friction': 'scaled',\n    'jump_speed': 0,\n    'coyote_frames': 0,\n"
      "    'tick_rate': 60,\n    'unit_size': 0,\n    'integration': 'velocity_first',\n"
      "    'feet_width': 0,\n    'wrap': 0,\n    'walk_across': 0,\n"
      "    'margin': 'auto',\n    'margin_pixels': 2,\n    'margin_frames': 1,\n"
      "    'jump_reach': 96,\n    'reach': 'fixed',\n"
      "    'health': 10,\n    'spike_damage': 3,\n    'fragile_frames': 30,\n"
      "    'spring_speed': 6,\n    'clock_frames': 90,\n    'xray_frames': 480,\n    'view': 0,\n"
      "    'humanlike_reach': 85,\n    'humanlike_jitter': 8,\n"
      "    'adaptive': 0,\n    'adaptive_slack': 55,\n"
      "    'novice_reaction': 340,\n    'novice_timing': 60,\n    'novice_view': 320,\n"
      "    'average_reaction': 290,\n    'average_timing': 47,\n    'average_view': 400,\n"
      "    'expert_reaction': 230,\n    'expert_timing': 32,\n    'expert_view': 520\n"
      "  },\n  'objects': [\n"
      "    {'id': 5, 'kind': 'platform', 'x': 0, 'y': 0, 'width': 80, 'height': 12, "
      "'coins': 2, 'ceiling_speed': 0.1},\n"
      "    {'id': 1, 'kind': 'platform', 'x': 290.5, 'y': 64, 'width': 70, 'height': 12, "
      "'coins': 0, 'ceiling_speed': 0}\n  ]\n}\n");
  assert_stable (written);
}

static void
test_missing_band_values (void)
{
  assert_keeps (HEAD ", 'bands': [{}]}", "'seed': '0',\n  'settings': {\n    'count': 1000,");
  assert_keeps (
      HEAD ", 'bands': [{}]}",
      "{'from': 0, 'half_width_min': 28, 'half_width_max': 51, 'gap_min': 40, 'gap_max': 75, "
      "'drift': 90, 'coins_min': 1, 'coins_max': 3, 'ceiling_speed': 0, 'side_chance': 0,");
}

static void
test_seeds_and_names (void)
{
  assert_keeps (HEAD ", 'seed': '18446744073709551615', 'bands': [{}]}", "'18446744073709551615'");
  assert_keeps (HEAD ", 'seed': 9007199254740993, 'bands': [{}]}", "'9007199254740993'");
  assert_keeps (HEAD ", 'seed': -1, 'bands': [{}]}", "'seed': '-1'");
  assert_keeps (HEAD ", 'name': '塔 \\'\\\\ \\n\\t\\/\\u00e9\\ud83d\\ude00'}",
                "'塔 \\'\\\\ \\n\\u0009/é😀'");
}

static void
test_rounding (void)
{
  assert_keeps (
      HEAD ", 'objects': [{'id': 0, 'kind': 'platform', 'x': -1.005, 'y': 1.005, 'width': 0.005,"
           " 'height': 8.3449, 'coins': 2.5, 'ceiling_speed': 1.0000005}]}",
      "'x': -1.01, 'y': 1.01, 'width': 0.01, 'height': 8.34, 'coins': 3, 'ceiling_speed': 1.000001}");
  assert_keeps (HEAD ", 'settings': {'max_fall': -0.004}}", "'max_fall': 0,");
  assert_keeps (HEAD ", 'settings': {'gravity': 5E-7}}", "'gravity': 0.000001,");
  assert_keeps (HEAD ", 'settings': {'max_fall': 1e+2}}", "'max_fall': 100,");
}

static void
test_spelling (void)
{
  g_autofree char *plain = rewrite (HEAD ", 'settings': {'draws': 'remainder', 'max_fall': 9}}");
  g_autofree char *odd = rewrite (
      "\xEF\xBB\xBF\r\n{\t'Format': 'Plumbline-Level',\r\n'VERSION': 1.0, 'Game': 'TOWER',\r\n"
      "'Settings': {'Draws': 'Remainder', 'MAX_FALL': 9}}\r\n");

  g_assert_cmpstr (odd, ==, plain);
  assert_keeps (HEAD ", 'Name': 'theirs', 'name': 'ours'}", "'name': 'ours'");
  assert_keeps (HEAD ", 'Name': 'theirs', 'name': 'ours'}", "'Name': 'theirs'");
}

static void
test_unknown_members (void)
{
  static const char *const kept[] = {
    "'a': {'deep': [1, [0.1, null], {'x': true}], 'big': 1e+21, 'none': {}}",
    "'b': [2]",
    "'c': 'line\\nbreak'",
    "'d': -4",
    "'e': 5",
    "'f': 6",
    "'g': 7",
    "'h': []",
    "'': 9",
  };
  g_autofree char *text = g_strdup_printf (
      "{'format': 'plumbline-replay', 'version': 1, 'inputs': [], 'level': " HEAD
      ", %s,\n'settings': {%s},"
      "\n'bands': [{%s}], 'objects': [{'id': 1000000000, 'kind': 'platform', 'x': 0, 'y': 0, 'width': 1, %s}]},"
      "\n'start': {%s}, 'expect': {%s}, 'hashes': {'algorithm': 'splitmix32', 'fields': ['x'], 'values': 'AAAAAA==', %s}, %s, %s}",
      kept[0], kept[1], kept[2], kept[3], kept[4], kept[5], kept[6], kept[7], kept[8]);
  g_autoptr (PlumbLoaded) loaded = parse (text);

  for (size_t i = 0; i < G_N_ELEMENTS (kept); i++)
    assert_keeps (text, kept[i]);
  g_assert_cmpuint (loaded->warnings->len, ==, 4);
  g_assert_cmpstr (loaded->warnings->pdata[0], ==,
                   "f:2:19: level.settings.b: unknown setting; it is kept, but has no effect");
}

static void
test_misspelt (void)
{
  g_autoptr (PlumbLoaded) loaded = parse (
      HEAD
      ",\n'settings': {'maxFall': 90, 'gravity': 1, 'gravty': 2},"
      "\n'objects': [{'id': 0, 'kind': 'platform', 'x': 0, 'y': 0, 'width': 1, 'coin': 3, 'tag': 1}]}");

  g_assert_cmpuint (loaded->warnings->len, ==, 3);
  g_assert_cmpstr (
      loaded->warnings->pdata[0], ==,
      "f:2:25: settings.maxFall: unknown setting; it is kept, but has no effect; did you mean “max_fall”?");
  /* The setting that it is near to is there already. */
  g_assert_cmpstr (loaded->warnings->pdata[1], ==,
                   "f:2:53: settings.gravty: unknown setting; it is kept, but has no effect");
  g_assert_cmpstr (
      loaded->warnings->pdata[2], ==,
      "f:3:79: objects[0].coin: unknown member; it is kept, but has no effect; did you mean “coins”?");
}

static void
test_baked (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=1000");
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_true (
      plumb_exporter_parse ("json", NULL)->write (text, &(PlumbExport){ .level = level }, NULL));
  assert_stable (g_strdelimit (text->str, "\"", '\''));

  g_autoptr (PlumbLoaded) loaded = parse (text->str);
  g_autoptr (PlumbLevel) baked = plumb_level_new (g_steal_pointer (&loaded->recipe));
  g_autoptr (PlumbSolution) before = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
  g_autoptr (PlumbSolution) after = support_solve (baked, &tower_exact_model, PLUMB_GOAL_FINISH);

  g_assert_cmpuint (plumb_level_get_recipe (baked)->bands.len, ==, 0);
  support_assert_same_state (&before->run->end, &after->run->end);
}

static void
test_recording (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=1000");
  PlumbRequest request = { .start = support_start (level, 3) };
  g_autoptr (PlumbSolution) solution = plumb_solve (level, &tower_exact_model, &request, NULL);
  g_autoptr (PlumbReplay) replay
      = plumb_replay_record (level, &request.start, &solution->run->inputs, NULL);
  g_autoptr (GString) text = plumb_replay_serialise (replay);
  g_autoptr (PlumbLoaded) loaded = parse (text->str);
  const PlumbReplay *read = loaded->replay;

  assert_stable (g_strdelimit (text->str, "\"", '\''));
  g_assert_cmpmem (read->start, sizeof read->start, replay->start, sizeof replay->start);
  g_assert_cmpmem (read->hashes.values.data, read->hashes.values.len * 4,
                   replay->hashes.values.data, replay->hashes.values.len * 4);
  g_assert_cmpmem (read->inputs.holds.data, read->inputs.holds.len * sizeof (PlumbHold),
                   replay->inputs.holds.data, replay->inputs.holds.len * sizeof (PlumbHold));
}

static void
test_keys (void)
{
  assert_keeps ("{'format': 'plumbline-replay', 'version': 1, 'level': " HEAD
                "}, 'inputs': [[1, 'jl'], [0, 'R'], [2, 'LJ'], [4, '']]}",
                "'inputs': [\n    [3, 'LJ'],\n    [4, '']\n  ]");
}

static void
test_overrides (void)
{
  g_autoptr (PlumbRecipe) recipe
      = support_preset_recipe ("default", "gap_min=200 gap_max=300 bands.2.gap_max=250.5");

  g_assert_cmpint (recipe->bands.data[4].values[TOWER_BAND_GAP_MIN], ==, 20000);
  g_assert_cmpint (recipe->bands.data[1].values[TOWER_BAND_GAP_MAX], ==, 30000);
  g_assert_cmpint (recipe->bands.data[2].values[TOWER_BAND_GAP_MAX], ==, 25050);
}

static void
test_long_strings (void)
{
  g_autofree char *word = g_strnfill (40000, 'w');
  g_autofree char *members
      = g_strdup_printf ("'a': '',\n  'b': {'c': '%s', 'd': [''], 'e': ''}", word);
  g_autofree char *name = g_strdup_printf ("'name': '%s'", word);
  g_autofree char *text = g_strdup_printf (HEAD ", %s, %s}", members, name);

  assert_keeps (text, members);
  assert_keeps (text, name);
}

static void
test_inputs_in_any_spelling (void)
{
  static const char *const spellings[] = {
    "[[12,'LJ'],[0,'R'],[3,''],[1,'']]",
    "[ [ 12 , 'LJ' ] ,\r\n[4, ''] ]",
    "[[12, 'LJ'], [4.0, '']]",
    "[[1.2e1, '\\u004Cj'], [4, '']]",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{'format': 'plumbline-replay', 'version': 1, 'inputs': %s, 'level': " HEAD "}}",
          spellings[i]);

      assert_keeps (text, "'inputs': [\n    [12, 'LJ'],\n    [4, '']\n  ]");
    }
}

/* A large file is read without its indentation, which must change nothing. */
static void
test_large_file (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "f", NULL);
  g_autofree char *spaces = g_strnfill (600000, ' ');
  g_autoptr (GError) error = NULL;

  for (int misspelt = 0; misspelt < 2; misspelt++)
    {
      g_autofree char *text = g_strdup_printf (HEAD ",\n%s'name': '%s',\n   'settings': {'%s': 9}}",
                                               spaces, spaces, misspelt ? "max_fal" : "max_fall");

      g_assert_true (g_file_set_contents (path, g_strdelimit (text, "'", '"'), -1, NULL));

      g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, &error);

      g_assert_no_error (error);
      g_assert_true (g_str_equal (loaded->recipe->name, spaces));
      g_assert_cmpuint (loaded->warnings->len, ==, misspelt);
      g_assert_true (!misspelt
                     || strstr (loaded->warnings->pdata[0], "f:3:28: settings.max_fal") != NULL);
    }
  support_remove_folder (folder);
}

static void
test_large_plain_file (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "f", NULL);
  g_autofree char *spaces = g_strnfill (1200000, ' ');
  g_autofree char *plain = g_strdup_printf ("{\n  \"name\": \"%s\"}", spaces);
  g_autofree char *indented = g_strdup_printf ("{\n%s}", spaces);

  g_assert_true (g_file_set_contents (path, plain, -1, NULL));
  g_assert_null (plumb_file_read_unindented (path));
  g_assert_true (g_file_set_contents (path, indented, -1, NULL));

  g_autoptr (GString) text = plumb_file_read_unindented (path);

  g_assert_cmpstr (text->str, ==, "{\n}");
  support_remove_folder (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/level/has-a-stable-layout", test_layout);
  g_test_add_func ("/json/level/missing-values-are-fixed", test_missing_band_values);
  g_test_add_func ("/json/level/seeds-and-names-survive", test_seeds_and_names);
  g_test_add_func ("/json/level/rounds-half-away-from-zero", test_rounding);
  g_test_add_func ("/json/level/takes-bom-crlf-and-any-case", test_spelling);
  g_test_add_func ("/json/misspelt", test_misspelt);
  g_test_add_func ("/json/level/baked-plays-the-same", test_baked);
  g_test_add_func ("/json/unknown-members-are-kept-everywhere", test_unknown_members);
  g_test_add_func ("/json/replay/a-recording-survives", test_recording);
  g_test_add_func ("/json/replay/keys-come-in-any-order", test_keys);
  g_test_add_func ("/json/replay/inputs-come-in-any-spelling", test_inputs_in_any_spelling);
  g_test_add_func ("/json/only-a-file-with-much-indentation-loses-it", test_large_plain_file);
  g_test_add_func ("/json/a-large-file-keeps-its-spaces-and-columns", test_large_file);
  g_test_add_func ("/json/long-strings-survive", test_long_strings);
  g_test_add_func ("/overrides/apply-in-order-and-check-at-the-end", test_overrides);
  return g_test_run ();
}
