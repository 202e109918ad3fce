/* libplumbline through its public header, against the editor's own calls. */
#include "pinned.h"
#include "plumb-file.h"

#include <math.h>
#include <plumbline.h>

#define TOWER(members) "{'format': 'plumbline-level', 'version': 1, 'game': 'tower', " members "}"
#define PLATFORM(id, y) "{'id': " #id ", 'kind': 'platform', 'x': 200, 'y': " #y ", 'width': 80}"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumblineLevel, plumbline_level_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumblineRun, plumbline_run_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumblineProof, plumbline_proof_free)

static PlumblineLevel *
open_quoted (const char *json, const char *changes, char **error)
{
  g_autofree char *level = support_quote (json);
  g_autofree char *quoted = changes != NULL ? support_quote (changes) : NULL;

  return plumbline_level_new (level, quoted, error);
}

static PlumblineLevel *
open_recipe (const PlumbRecipe *recipe, const char *changes)
{
  g_autoptr (GString) text = plumb_recipe_serialise (recipe);
  g_autofree char *quoted = support_quote (changes);
  g_autofree char *error = NULL;
  PlumblineLevel *level = plumbline_level_new (text->str, quoted, &error);

  g_assert_cmpstr (error, ==, NULL);
  return level;
}

static PlumblineLevel *
open_preset (const char *name, const char *changes)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe (name, "");

  return open_recipe (recipe, changes);
}

static PlumbState
verify (const PlumblineRun *run)
{
  g_autofree char *text = plumbline_run_record (run);
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("f", text, strlen (text), PLUMB_ACCEPT_REPLAY, NULL);
  g_autoptr (PlumbReader) reader = plumb_reader_new (loaded->replay->level);
  PlumbProblem problem;
  PlumbState start;

  g_assert_true (plumb_replay_start (loaded->replay, reader, &start, &problem));

  PlumbVerification found = plumb_replay_verify (loaded->replay, reader, &start);

  g_assert_cmpint (found.first_bad_frame, ==, -1);
  g_assert_cmpuint (found.unmet, ==, 0);
  g_assert_cmpuint (loaded->replay->hashes.values.data[found.end.frame], ==,
                    plumbline_run_hash (run));
  return found.end;
}

static void
play (PlumblineRun *run, const PlumblineProof *proof, size_t most)
{
  size_t count;
  const uint8_t *inputs = plumbline_proof_get_inputs (proof, &count);

  for (size_t i = 0; i < MIN (count, most); i++)
    plumbline_run_step (run, inputs[i]);
}

static void
test_pinned (gconstpointer game)
{
  g_autoptr (PlumbReplay) pinned = pinned_replay (game);
  PlumblineLevel *level = open_recipe (plumb_level_get_recipe (pinned->level), "{}");
  g_autoptr (PlumblineRun) run = plumbline_run_new (level, NULL, NULL);
  PlumbInputCursor cursor = { 0 };
  PlumbInput keys;

  plumbline_level_free (level);
  while (plumb_inputs_next (&pinned->inputs, &cursor, &keys))
    {
      g_assert_null (plumbline_run_get_ending (run));
      plumbline_run_step (run, keys | 0xff00);
      g_assert_cmpuint (plumbline_run_hash (run), ==,
                        pinned->hashes.values.data[plumbline_run_get_frame (run)]);
    }
  g_assert_cmpuint (plumbline_run_step (run, PLUMBLINE_KEY_LEFT), ==, 0);
  g_assert_cmpint (plumbline_run_get_outcome (run), ==, PLUMBLINE_WON);
  g_assert_cmpint (plumbline_run_get_coins (run), ==, pinned->expect[PLUMB_EXPECT_COINS]);

  g_clear_pointer (&pinned->pilot, free);

  g_autoptr (GString) expected = plumb_replay_serialise (pinned);
  g_autofree char *recorded = plumbline_run_record (run);

  g_assert_cmpstr (recorded, ==, expected->str);
}

static void
test_resume (gconstpointer game)
{
  g_autoptr (PlumbReplay) pinned = pinned_replay (game);
  g_autoptr (PlumblineLevel) level = open_recipe (plumb_level_get_recipe (pinned->level), "{}");
  g_autoptr (PlumblineRun) run = plumbline_run_new (level, NULL, NULL);
  PlumbInputCursor cursor = { 0 };
  PlumbInput keys;

  while (3 * (int64_t) plumbline_run_get_frame (run) < 2 * pinned->inputs.frames
         && plumb_inputs_next (&pinned->inputs, &cursor, &keys))
    plumbline_run_step (run, keys);

  g_autofree char *state = plumbline_run_write_state (run);
  g_autoptr (PlumblineRun) rest = plumbline_run_new (level, state, NULL);
  g_autoptr (PlumblineProof) proof = plumbline_solve (run, NULL, NULL);

  g_assert_cmpuint (plumbline_run_hash (rest), ==, plumbline_run_hash (run));
  g_assert_cmpint (plumbline_proof_get_verdict (proof), ==, PLUMBLINE_COMPLETE);
  play (rest, proof, SIZE_MAX);
  g_assert_cmpint (verify (rest).outcome, ==, PLUMB_WON);
  g_assert_cmpint (plumbline_run_get_coins (rest), ==, plumbline_proof_get_coins (proof));
}

static void
test_changes (void)
{
  g_autoptr (PlumblineLevel) level
      = open_preset ("default", "{'seed': '-5', 'Count': 30, 'drift': 61, 'jump_speed': 6}");
  g_autoptr (PlumbRecipe) recipe
      = support_preset_recipe ("default", "seed=-5 count=30 drift=61 jump_speed=6");
  g_autoptr (GString) expected = plumb_recipe_serialise (recipe);
  g_autofree char *found = plumbline_level_write (level, false, NULL);

  g_assert_cmpstr (found, ==, expected->str);
  g_assert_cmpfloat (plumbline_level_get (level, "jump_speed"), ==, 6);
  g_assert_true (isnan (plumbline_level_get (level, "none")));
  g_assert_cmpuint (plumbline_level_get_info (level)->keys, ==,
                    PLUMBLINE_KEY_LEFT | PLUMBLINE_KEY_RIGHT | PLUMBLINE_KEY_JUMP);
}

static void
test_objects (void)
{
  g_autofree char *path = support_data_path ("studio-runner.json");
  g_autoptr (GString) text = plumb_file_read (path, NULL);
  g_autoptr (PlumblineLevel) level = plumbline_level_new (text->str, NULL, NULL);
  g_autoptr (GString) listed = g_string_new (NULL);

  g_assert_cmpstr (plumbline_level_next (level)->properties[0].name, ==, "speed");
  plumbline_level_seek (level, 124);
  for (const PlumblineObject *object; (object = plumbline_level_next (level)) != NULL;)
    g_string_append_printf (listed, "%d %s %g %s=%s/%g;", (int) object->id, object->kind, object->x,
                            object->properties[0].name, object->properties[0].text,
                            object->properties[0].number);
  g_assert_cmpstr (
      listed->str, ==,
      "1 lamp 100 tint=#ffcc00/nan;2 fire/ice 300 damage=3/3;3 coin 400 rare=true/1;4 goal 900 next=cave/nan;");
  plumbline_level_seek (level, 124.01);
  g_assert_cmpint (plumbline_level_next (level)->id, ==, 2);
  plumbline_level_seek (level, INFINITY);
  g_assert_null (plumbline_level_next (level));
}

static void
test_adaptive (void)
{
  g_autoptr (PlumblineLevel) level
      = open_preset ("endless", "{'adaptive': 1, 'adaptive_slack': 600}");
  g_autoptr (PlumblineRun) run = plumbline_run_new (level, NULL, NULL);
  g_autofree char *error = NULL;

  for (int leg = 0; leg < 6; leg++)
    {
      g_autoptr (PlumblineProof) proof = plumbline_solve (run, NULL, NULL);

      play (run, proof, 120);
    }
  g_assert_cmpint (verify (run).frame, ==, 720);
  g_assert_cmpfloat (plumbline_run_get (run, "grade"), !=, 0);
  plumbline_level_seek (level, plumbline_run_get (run, "y") + 2000);
  plumbline_level_seek (plumbline_run_get_level (run), plumbline_run_get (run, "y") + 2000);
  g_assert_cmpfloat (plumbline_level_next (plumbline_run_get_level (run))->width, !=,
                     plumbline_level_next (level)->width);
  g_assert_null (plumbline_level_write (level, true, &error));
  g_assert_cmpstr (error, ==, "an endless level cannot be baked; give it a count");
}

static size_t
count_coin_shapes (PlumblineRun *run)
{
  size_t count;
  const PlumblineShape *shapes = plumbline_run_draw (run, -1000, INFINITY, false, &count);
  size_t n_coins = 0;

  for (size_t i = 0; i < count; i++)
    n_coins += shapes[i].type == PLUMBLINE_SHAPE_ELLIPSE && shapes[i].colour == 0xb9820aff;
  return n_coins;
}

static void
test_taken (void)
{
  g_autoptr (PlumbReplay) pinned = pinned_replay ("runner");
  g_autoptr (PlumblineLevel) level = open_recipe (plumb_level_get_recipe (pinned->level), "{}");
  g_autoptr (PlumblineRun) run = plumbline_run_new (level, NULL, NULL);
  g_autoptr (PlumblineProof) proof = plumbline_solve (run, NULL, NULL);
  size_t before = count_coin_shapes (run);
  int64_t n_taken = 0;

  play (run, proof, 400);
  for (const PlumblineObject *object;
       (object = plumbline_level_next (plumbline_run_get_level (run))) != NULL;)
    n_taken += object->taken;
  g_assert_cmpint (n_taken, >, 3);
  g_assert_cmpint (n_taken, ==, plumbline_run_get_coins (run));
  g_assert_cmpuint (before - count_coin_shapes (run), ==, n_taken);
}

static void
test_broken (void)
{
  g_autoptr (PlumblineLevel) level
      = open_quoted (TOWER ("'objects': [" PLATFORM (4, 0) ", " PLATFORM (9, 300) "]"), NULL, NULL);
  g_autoptr (PlumblineRun) run = plumbline_run_new (level, NULL, NULL);
  g_autoptr (PlumblineProof) proof = plumbline_solve (run, "{\"goal\": \"anywhere\"}", NULL);
  size_t count;

  g_assert_cmpint (plumbline_proof_get_verdict (proof), ==, PLUMBLINE_BROKEN);
  g_assert_cmpint (plumbline_proof_get_route (proof, &count)[0], ==, 4);
  g_assert_cmpuint (count, ==, 1);
  g_assert_cmpstr (plumbline_proof_get_break (proof, 0), ==,
                   "the drop to platform 9 is 300 px; max fall is 78");
  g_assert_null (plumbline_proof_get_break (proof, 1));
}

static void
test_out_of_work (void)
{
  g_autoptr (PlumbReplay) pinned = pinned_replay ("kid");
  g_autoptr (PlumblineLevel) level = open_recipe (plumb_level_get_recipe (pinned->level), "{}");
  g_autoptr (PlumblineRun) run = plumbline_run_new (level, NULL, NULL);
  g_autoptr (PlumblineProof) proof
      = plumbline_solve (run, "{\"work\": 10, \"input-gap\": 2}", NULL);

  g_assert_cmpint (plumbline_proof_get_verdict (proof), ==, PLUMBLINE_UNKNOWN);
  g_assert_false (plumbline_proof_is_optimal (proof));
}

static void
assert_error (gconstpointer result, char **error, const char *pattern)
{
  g_assert_null (result);
  if (!g_pattern_match_simple (pattern, *error))
    g_assert_cmpstr (*error, ==, pattern);
  g_clear_pointer (error, plumbline_free);
}

static void
test_errors (void)
{
  static const char *const cases[][3] = {
    { "", NULL, "level:1:1: the file is empty" },
    { "{'name': '\xC0\x80'}", NULL, "level:1:11: this is not UTF-8 text*" },
    { TOWER ("'settings': {'gravity': 'x'}"), NULL,
      "level:1:*: settings.gravity: expected a number, but found a string" },
    { TOWER ("'objects': [" PLATFORM (1, 0) ", " PLATFORM (1, 9) "]"), NULL,
      "level:*: objects[1].id: duplicate id 1: *" },
    { TOWER ("'name': ''"), "{'gravty': 1}",
      "changes:1:12: gravty: this name is not known; did you mean “gravity”?" },
    { TOWER ("'name': ''"), "{'seed': 0.5}", "changes:1:10: seed: “0.5” is not a seed*" },
    { TOWER ("'bands': [{}]"), "{'gap_min': 99, 'gap_max': 98}",
      "changes:1:1: gap_min is 99, which is above gap_max, 98" },
  };
  g_autoptr (PlumblineLevel) empty = open_quoted (TOWER ("'name': ''"), NULL, NULL);
  g_autoptr (PlumblineLevel) level = open_preset ("default", "{}");
  g_autoptr (PlumblineRun) run = plumbline_run_new (level, NULL, NULL);
  char *error = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_error (open_quoted (cases[i][0], cases[i][1], &error), &error, cases[i][2]);
      g_assert_null (open_quoted (cases[i][0], cases[i][1], NULL));
    }
  assert_error (plumbline_level_new (NULL, NULL, &error), &error, "*the file is empty");
  assert_error (plumbline_run_new (empty, NULL, &error), &error, "*no platform*");
  assert_error (plumbline_run_new (level, "{\"x\": []}", &error), &error,
                "start:1:7: x: expected a number*");
  assert_error (plumbline_solve (run, "{\"goal\": \"up\"}", &error), &error,
                "options:1:10: goal: “up” is not known*");
  while (plumbline_run_get_outcome (run) == PLUMBLINE_PLAYING)
    plumbline_run_step (run, 0);
  g_assert_cmpstr (plumbline_run_get_ending (run), ==, "The ceiling caught up");
  assert_error (plumbline_solve (run, NULL, &error), &error, "the run has ended*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pinned_add_for_games ("/library/plays-hashes-and-records-as-pinned", test_pinned);
  pinned_add_for_games ("/library/solves-and-resumes-from-mid-level", test_resume);
  g_test_add_func ("/library/changes-act-as-set-does", test_changes);
  g_test_add_func ("/library/lists-objects-markers-and-properties", test_objects);
  g_test_add_func ("/library/a-run-has-its-own-adapted-level", test_adaptive);
  g_test_add_func ("/library/taken-coins-are-marked-and-not-drawn", test_taken);
  g_test_add_func ("/library/a-break-is-put-into-words", test_broken);
  g_test_add_func ("/library/too-little-work-is-unknown", test_out_of_work);
  g_test_add_func ("/library/errors-name-the-argument-place-and-cause", test_errors);
  return g_test_run ();
}
