/* Each of flappy's rules at its boundary. */
#include "flappy-support.h"

#define MOTION(pixels) PLUMB_MOTION_PX (pixels)
#define FAR_PIPE "5000 0 60 600"

static PlumbState
play (const char *overrides, const char *pipes, const char *inputs)
{
  g_autoptr (PlumbLevel) level = flappy_level (overrides, pipes);

  return support_play (level, inputs);
}

static void
assert_death (PlumbState state, int64_t frame, uint32_t cause)
{
  g_assert_cmpint (state.outcome, ==, PLUMB_DEAD);
  g_assert_cmpint (state.frame, ==, frame);
  g_assert_cmpuint (state.cause, ==, cause);
}

static void
test_flap (void)
{
  PlumbState fallen = play ("", FAR_PIPE, "4");
  PlumbState flapped = play ("", FAR_PIPE, "4 1J");

  g_assert_cmpint (fallen.fields[FLAPPY_X], ==, MOTION (112));
  g_assert_cmpint (fallen.fields[FLAPPY_Y], ==, MOTION (305));
  g_assert_cmpint (flapped.fields[FLAPPY_VY], ==, MOTION (-8));
  g_assert_cmpint (flapped.fields[FLAPPY_Y], ==, MOTION (297));
  g_assert_cmpint (play ("", FAR_PIPE, "3J").fields[FLAPPY_Y], ==, MOTION (276));
}

static void
test_interval (void)
{
  g_assert_cmpint (play ("flap_interval=5", FAR_PIPE, "5J").fields[FLAPPY_VY], ==, MOTION (-6));
  g_assert_cmpint (play ("flap_interval=5", FAR_PIPE, "6J").fields[FLAPPY_VY], ==, MOTION (-8));
  /* An early press is not kept for later. */
  g_assert_cmpint (play ("flap_interval=5", FAR_PIPE, "5J 2").fields[FLAPPY_VY], ==, MOTION (-5));
}

static void
test_edges (void)
{
  /* Ten frames of flaps rise 80 px, and 15 of falling sink 60. */
  assert_death (play ("height=180", FAR_PIPE, "20J"), 11, FLAPPY_DIED_CEILING);
  assert_death (play ("height=179.98", FAR_PIPE, "20J"), 10, FLAPPY_DIED_CEILING);
  assert_death (play ("height=140", FAR_PIPE, "20"), 16, FLAPPY_DIED_GROUND);
  assert_death (play ("height=139.98", FAR_PIPE, "20"), 15, FLAPPY_DIED_GROUND);
}

static void
test_pipe (void)
{
  assert_death (play ("", "116 0 60 50", "9"), 3, FLAPPY_DIED_PIPE);
  assert_death (play ("", "115.99 0 60 50", "9"), 2, FLAPPY_DIED_PIPE);
  /* On frames 1 and 2 the bird spans 290.5 to 310.5, then 291.5 to 311.5. */
  assert_death (play ("", "110 290.5 60 21", "9"), 3, FLAPPY_DIED_PIPE);
  assert_death (play ("", "110 290.5 60 20.99", "9"), 2, FLAPPY_DIED_PIPE);
  assert_death (play ("", "110 290.51 60 100", "9"), 1, FLAPPY_DIED_PIPE);
  assert_death (play ("", "200 0 1 50 500", "9"), 1, FLAPPY_DIED_PIPE);
}

static void
test_score (void)
{
  PlumbState won = play ("", "120 0 9 600 10; 110 0 1 600 7", "99");

  g_assert_cmpint (play ("", "110 0 10 600; " FAR_PIPE, "10").fields[FLAPPY_COINS], ==, 1);
  g_assert_cmpint (play ("", "110 0 10.01 600; " FAR_PIPE, "10").fields[FLAPPY_COINS], ==, 0);
  /* Three frames at 7 px, then two at 10. */
  g_assert_cmpint (won.outcome, ==, PLUMB_WON);
  g_assert_cmpint (won.fields[FLAPPY_X], ==, MOTION (141));
  g_assert_cmpint (won.fields[FLAPPY_COINS], ==, 2);
}

static void
test_gusts (void)
{
  static const int64_t winds[] = { 0, 1900000, -700000, 1100000 };
  g_autoptr (PlumbLevel) level = flappy_level ("gust_strength=2", FAR_PIPE);
  g_autoptr (PlumbLevel) other = flappy_level ("gust_strength=2 gust_seed=1", FAR_PIPE);
  const FlappyRules *rules = plumb_level_get_rules (level);
  PlumbState state = support_play (level, "4");

  for (int64_t i = 0; i < 4; i++)
    {
      g_assert_cmpint (flappy_wind (rules, MOTION (90 * i)), ==, winds[i]);
      g_assert_cmpint (flappy_wind (rules, MOTION (90 * (i + 1)) - 1), ==, winds[i]);
    }
  g_assert_cmpint (state.fields[FLAPPY_Y], ==, MOTION (305) + 4 * winds[1]);
  g_assert_cmpint (state.fields[FLAPPY_VY], ==, MOTION (2));
  g_assert_cmpint (flappy_wind (plumb_level_get_rules (other), MOTION (90)), !=, winds[1]);
}

static void
test_start (void)
{
  g_autoptr (PlumbLevel) level = flappy_level ("", "500 100 60 120; 800 200 60 120");
  g_autoptr (PlumbLevel) empty = flappy_level ("", "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbReader) empty_reader = plumb_reader_new (empty);
  PlumbState state = support_start (level, 0);
  PlumbProblem problem;

  support_assert_same_state (&state,
                             &(PlumbState){ .fields = { MOTION (570), MOTION (160), 0, 1 } });
  g_assert_cmpint (support_start (level, 1).outcome, ==, PLUMB_WON);

  state = (PlumbState){ .fields = { 1, MOTION (50), 2, 3 } };
  g_assert_true (flappy_resume (reader, 1 << FLAPPY_Y, &state, &problem));
  support_assert_same_state (&state, &(PlumbState){ .fields = { MOTION (100), MOTION (50) } });

  g_assert_false (plumb_start (empty_reader, PLUMB_NO_INDEX, &state, &problem));
  g_assert_cmpstr (problem.kind->code, ==, "no_pipes");
}

static void
test_inspect (void)
{
  g_autoptr (PlumbLevel) level = flappy_level ("", "30 0; 500 0; 560 0; 615 0");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblems problems = { 0 };

  flappy_game.inspect (reader, NULL, &problems);
  g_assert_cmpuint (problems.len, ==, 2);
  g_assert_cmpstr (problems.data[0].kind->code, ==, "behind_start");
  g_assert_cmpstr (problems.data[1].kind->code, ==, "overlap");
  g_assert_cmpuint (problems.data[1].from, ==, 2);
  g_assert_cmpint (problems.data[1].numbers[0], ==, PLUMB_PX (5));
  free (problems.data);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flappy/rules/a-flap-replaces-gravity", test_flap);
  g_test_add_func ("/flappy/rules/flaps-keep-their-interval", test_interval);
  g_test_add_func ("/flappy/rules/touching-an-edge-is-safe-and-crossing-kills", test_edges);
  g_test_add_func ("/flappy/rules/a-pipe-hits-the-box-at-any-speed", test_pipe);
  g_test_add_func ("/flappy/rules/a-pipe-sets-the-speed-and-scores-when-passed", test_score);
  g_test_add_func ("/flappy/rules/gusts-carry-the-bird-by-place-and-seed", test_gusts);
  g_test_add_func ("/flappy/rules/play-starts-at-any-pipe-or-state", test_start);
  g_test_add_func ("/flappy/inspect/lists-overlaps-and-pipes-behind-the-start", test_inspect);
  return g_test_run ();
}
