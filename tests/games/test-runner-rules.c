/* Each of the runner's rules at its boundary. At 300 px/s a frame carries 5 px, and the ground
 * is at y = 150. */
#include "runner-levels.h"

typedef struct
{
  const char *name;
  const char *objects;
  const char *inputs;
  /* An outcome, or a cause of death. */
  const char *ending;
  int64_t frame;
  const char *y;
  int64_t coins;
} Case;

static const Case cases[] = {
  { "goal/wins-on-its-left-edge", "goal 100", "99", "won", 20, "150", 0 },
  { "goal/not-before", "goal 100.01", "99", "won", 21, "150", 0 },
  { "goal/wins-in-the-air", "goal 90", "99J", "won", 18, "15", 0 },
  { "goal/death-comes-first", "goal 100; spike 115", "99", "spike", 20, "150", 0 },
  { "jump/rises-135-px", "", "1J 17", "playing", 18, "15", 0 },
  { "jump/is-in-the-air-on-frame-35", "", "1J 34", "playing", 35, "135.416667", 0 },
  { "jump/not-from-the-air", "", "36J", "playing", 36, "150", 0 },
  { "jump/again-if-held", "", "37J", "playing", 37, "135.416667", 0 },
  { "jump/other-keys-do-nothing", "", "9LR", "playing", 9, "150", 0 },
  { "spike/touching-is-safe", "spike 120", "99", "spike", 21, "150", 0 },
  { "spike/overlapping-kills", "spike 119.99", "99", "spike", 20, "150", 0 },
  { "spike/does-not-carry", "spike 130 100 99 50", "1J 99", "spike", 33, "108.75", 0 },
  { "saw/clears-the-head", "saw 100 40", "99", "playing", 99, "150", 0 },
  { "saw/grazes-the-head", "saw 100 40.01", "99", "saw", 17, "150", 0 },
  { "block/side-kills", "block 100", "99", "block", 17, "150", 0 },
  { "block/underside-kills", "block 0 40 200 40", "1J", "block", 1, "135.416667", 0 },
  { "block/top-carries", "block 100 100 400 50", "1J 60", "playing", 61, "100", 0 },
  { "block/as-high-as-a-jump", "block 105 15 400 135", "1J 60", "playing", 61, "15", 0 },
  { "block/higher-than-a-jump", "block 105 14.99 400 135", "1J 60", "block", 18, "15", 0 },
  { "block/carries-the-heel", "block 100 100 100.01 50", "1J 43", "playing", 44, "100", 0 },
  { "block/lets-go", "block 100 100 100 50", "1J 43", "playing", 44, "100.416667", 0 },
  { "block/thin-one-stops-a-fast-fall", "block 185 140 400 0.01", "1J 60", "playing", 61, "140",
    0 },
  { "pit/opens-under-the-centre", "pit 100", "20", "playing", 20, "150.416667", 0 },
  { "pit/not-before", "pit 100.01", "20", "playing", 20, "150", 0 },
  { "pit/kills-30-px-down", "pit 100", "99", "pit", 28, "183.75", 0 },
  { "pit/far-wall-kills", "pit 100 150 10", "99", "pit", 22, "153.75", 0 },
  { "pit/far-edge-carries", "pit 5 150 175", "1J 40", "playing", 41, "150", 0 },
  { "pit/just-too-wide", "pit 5 150 175.01", "1J 40", "pit", 37, "165.416667", 0 },
  { "coin/centre-at-the-head", "coin 100 80", "99", "playing", 99, "150", 1 },
  { "coin/centre-above-the-head", "coin 100 79.99", "99", "playing", 99, "150", 0 },
  { "coin/centre-at-the-front", "coin 110", "20", "playing", 20, "150", 1 },
  { "coin/centre-beyond-the-front", "coin 110.01", "20", "playing", 20, "150", 0 },
  { "coin/each-counts-once", "coin 100; coin 100; coin 107; coin 90 90 90 20; coin 131", "99",
    "playing", 99, "150", 5 },
  { "coin/once-when-met-rising-and-falling", "coin 80 7", "1J 40", "playing", 41, "150", 1 },
  { "coin/not-on-the-frame-of-death", "coin 110; spike 115", "99", "spike", 20, "150", 0 },
};

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *objects = g_strconcat (
      "start 0 300; goal 9000", *expected->objects != '\0' ? ";" : "", expected->objects, NULL);
  g_autoptr (PlumbLevel) level = levels_parse (objects);
  PlumbState end = support_play (level, expected->inputs);
  char y[PLUMB_FIXED_TEXT_SIZE];

  plumb_fixed_format (y, end.fields[RUNNER_Y], PLUMB_MOTION_DECIMALS);
  g_assert_cmpstr (end.outcome == PLUMB_DEAD ? runner_game.causes[end.cause].name
                                             : plumb_outcomes[end.outcome].name,
                   ==, expected->ending);
  g_assert_cmpint (end.frame, ==, expected->frame);
  g_assert_cmpstr (y, ==, expected->y);
  g_assert_cmpint (end.fields[RUNNER_COINS], ==, expected->coins);
}

static void
test_heap_of_coins (void)
{
  g_autoptr (GString) objects = g_string_new ("start 0 300; goal 400");

  for (int i = 0; i < 70; i++)
    g_string_append (objects, "; coin 100");

  g_autoptr (PlumbLevel) level = levels_parse (objects->str);

  g_assert_cmpint (support_play (level, "99").fields[RUNNER_COINS], ==, RUNNER_COINS_ABREAST);
}

static void
test_speed (void)
{
  g_autoptr (PlumbLevel) level = levels_parse ("start 10 320; start 20 900; goal 900; goal 950");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblems problems = { 0 };

  g_assert_cmpint (support_play (level, "30").fields[RUNNER_X], ==, 169999990);
  runner_game.inspect (reader, NULL, &problems);
  levels_assert_problems (level, &problems,
                          "spare: start 1 has no effect, because start 0 comes first\n"
                          "spare: goal 3 has no effect, because goal 2 comes first");
  free (problems.data);
}

static void
assert_no_start (const char *objects, const char *code)
{
  g_autoptr (PlumbLevel) level = levels_parse (objects);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state;
  PlumbProblem problem;

  g_assert_false (plumb_start (reader, PLUMB_NO_INDEX, &state, &problem));
  g_assert_cmpstr (problem.kind->code, ==, code);
}

static void
test_start_needs_both_ends (void)
{
  assert_no_start ("", "no_start");
  assert_no_start ("goal 100", "no_start");
  assert_no_start ("start 0 300", "no_goal");
}

static void
test_start_at_an_object (void)
{
  g_autoptr (PlumbLevel) level
      = levels_parse ("start 0 300; coin 50; pit 600; spike 850; goal 2000");
  static const int64_t xs[] = { 0, 0, 400, 740, 1800 };

  for (PlumbIndex at = 0; at < G_N_ELEMENTS (xs); at++)
    {
      PlumbState state = support_start (level, at);

      g_assert_cmpint (state.fields[RUNNER_X], ==, PLUMB_MOTION_PX (xs[at]));
      g_assert_cmpint (state.fields[RUNNER_SPEED], ==, PLUMB_PX (300));
    }
}

static PlumbState
resume_at (int64_t x, int64_t y)
{
  g_autoptr (PlumbLevel) level = levels_parse ("start 0 300; block 200; pit 600; goal 2000");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state = { .fields = { PLUMB_MOTION_PX (x), PLUMB_MOTION_PX (y) } };
  PlumbProblem problem;

  g_assert_true (runner_game.resume (reader, 1U << RUNNER_X | 1U << RUNNER_Y, &state, &problem));
  g_assert_cmpint (state.fields[RUNNER_SPEED], ==, PLUMB_PX (300));
  return state;
}

static void
test_resume (void)
{
  g_assert_cmpint (resume_at (100, 150).fields[RUNNER_MOVEMENT], ==, RUNNER_RUNNING);
  g_assert_cmpint (resume_at (250, 110).fields[RUNNER_MOVEMENT], ==, RUNNER_RUNNING);
  g_assert_cmpint (resume_at (250, 109).fields[RUNNER_MOVEMENT], ==, RUNNER_AIRBORNE);
  g_assert_cmpint (resume_at (650, 150).fields[RUNNER_MOVEMENT], ==, RUNNER_AIRBORNE);
  g_assert_cmpint (resume_at (1999, 150).outcome, ==, PLUMB_PLAYING);
  g_assert_cmpint (resume_at (2000, 150).outcome, ==, PLUMB_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/runner/rules/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/runner/rules/coin/no-more-than-52-abreast", test_heap_of_coins);
  g_test_add_func ("/runner/rules/start/the-first-gives-the-speed", test_speed);
  g_test_add_func ("/runner/rules/start/needs-a-start-and-a-goal", test_start_needs_both_ends);
  g_test_add_func ("/runner/rules/start/runs-up-to-an-object-on-clear-ground",
                   test_start_at_an_object);
  g_test_add_func ("/runner/rules/resume/finds-the-footing", test_resume);
  return g_test_run ();
}
