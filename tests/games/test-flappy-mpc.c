/* The model-predictive pilot. */
#include "flappy-support.h"
#include "flappy/flappy-mpc.h"

static PlumbState
fly (PlumbLevel *level, int64_t frames, PlumbInputs *inputs)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);

  return plumb_pilot_play (&flappy_mpc_pilot, reader, &start, 0, frames, NULL, inputs);
}

/* Of the 20 seeds from 1234. */
static int
count_wins (const char *preset, const char *overrides)
{
  int wins = 0;

  for (int seed = 1234; seed < 1254; seed++)
    {
      g_autoptr (PlumbLevel) level = flappy_preset (preset, seed, overrides);

      wins += fly (level, 100000, NULL).outcome == PLUMB_WON;
    }
  return wins;
}

static void
test_survives (void)
{
  for (int seed = 1234; seed <= (SUPPORT_SANITIZED ? 1236 : 1333); seed++)
    {
      g_autoptr (PlumbLevel) level = flappy_preset ("classic", seed, "count=1300");
      PlumbState end = fly (level, 100000, NULL);

      g_assert_cmpint (end.outcome, ==, PLUMB_PLAYING);
      g_assert_cmpint (end.frame, ==, 100000);
    }
}

static void
test_default (void)
{
  g_assert_cmpint (count_wins ("default", ""), ==, 20);
}

static void
test_looking_ahead (void)
{
  g_assert_cmpint (count_wins ("classic", "flap_interval=16 mpc_pipes=1"), <,
                   count_wins ("classic", "flap_interval=16"));
}

static void
test_prediction (void)
{
  g_autoptr (PlumbLevel) level = flappy_level ("", "110 0 20 600 4; 900 0 60 600 2.5");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state = support_play (level, "1J 2");
  PlumbState fallen = support_play (level, "1J 2 20");
  FlappyCandidate flap = { .delay = 20, .height = fallen.fields[FLAPPY_Y] };
  FlappyMpc mpc;

  g_assert_true (flappy_mpc_look (&mpc, reader, &state));
  g_assert_cmpint (flappy_mpc_x (&mpc, 20), ==, fallen.fields[FLAPPY_X]);
  g_assert_cmpint (flappy_mpc_fall (&mpc, 20), ==, fallen.fields[FLAPPY_Y]);
  g_assert_cmpint (flappy_mpc_glide (&mpc, &flap, 39), ==,
                   support_play (level, "1J 22 1J 18").fields[FLAPPY_Y]);
  g_assert_cmpint (flappy_mpc_climb (&mpc, &flap, 39), ==,
                   support_play (level, "1J 22 1J 7 1J 7 1J 2").fields[FLAPPY_Y]);
}

static void
test_cost (void)
{
  g_autoptr (PlumbLevel) level = flappy_level ("", "110 250 200 120");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state = support_start (level, PLUMB_NO_INDEX);
  FlappyCandidate candidates[FLAPPY_MPC_MAX_HORIZON + 1];
  FlappyMpc mpc;
  size_t best;

  g_assert_true (flappy_mpc_look (&mpc, reader, &state));
  g_assert_cmpuint (flappy_mpc_weigh (&mpc, candidates, &best), ==, 16);
  /* After 13 frames the bird is at 345.5: 14.5 above the lip, with its hop 1.5 off centre. */
  g_assert_cmpuint (best, ==, 13);
  g_assert_cmpint (candidates[13].margin, ==, 14500000);
  g_assert_cmpint (candidates[13].cost, ==, 1500000 - 14500000 * 8 / 10 + 13 * 50000);
  for (size_t i = 0; i < 16; i++)
    g_assert_cmpint (flappy_mpc_is_safe (&mpc, &candidates[i]), ==, i == 13);
}

static void
test_recovers (gconstpointer disturbance)
{
  g_autoptr (PlumbLevel) calm = flappy_preset ("default", 1234, "");
  g_autoptr (PlumbLevel) level = flappy_preset ("default", 1234, disturbance);
  g_autoptr (PlumbLevel) baked = flappy_bake (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (baked);
  g_auto (PlumbInputs) planned = { 0 };
  g_auto (PlumbInputs) flown = { 0 };
  PlumbState start = support_start (level, PLUMB_NO_INDEX);

  g_assert_cmpint (count_wins ("default", disturbance), ==, 20);
  fly (calm, 100000, &planned);
  fly (level, 100000, &flown);
  g_assert_cmpuint (flown.holds.len, !=, planned.holds.len);

  g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, &flown, NULL);
  PlumbVerification verification = plumb_replay_verify (replay, reader, &start);

  g_assert_cmpint (verification.first_bad_frame, ==, -1);
  g_assert_cmpint (verification.end.outcome, ==, PLUMB_WON);

  /* Flown blind, the flaps that won in still air are fatal in gusts. */
  g_autoptr (PlumbRun) blind = plumb_run_new (level, &start, &planned, NULL);
  gboolean gusty = plumb_level_get_recipe (level)->settings[FLAPPY_GUST_STRENGTH] > 0;

  g_assert_cmpint (blind->end.outcome, ==, gusty ? PLUMB_DEAD : PLUMB_WON);
}

static void
test_own_failure (void)
{
  g_autoptr (PlumbLevel) level = flappy_preset ("classic", 1234, "mpc_gravity_error=200");
  g_autoptr (PlumbSolution) solution = flappy_solve (level);

  g_assert_cmpint (fly (level, 100000, NULL).outcome, ==, PLUMB_DEAD);
  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
}

static void
test_draws_its_choice (void)
{
  g_autoptr (PlumbLevel) level = flappy_preset ("default", 1, "count=8 gust_strength=1");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state = support_start (level, PLUMB_NO_INDEX);

  while (state.outcome == PLUMB_PLAYING)
    {
      g_auto (FlappySketch) sketch = flappy_sketch (0, 10000);
      const PlumbShape *chosen = NULL;
      PlumbInput input;

      flappy_mpc_pilot.draw (reader, &state, &sketch.pen);
      g_assert_cmpuint (sketch.shapes->len, <, 500);
      for (guint i = 0; i < sketch.shapes->len; i++)
        {
          const PlumbShape *shape = &g_array_index (sketch.shapes, PlumbShape, i);

          if (shape->type == PLUMB_SHAPE_ELLIPSE && shape->paint == PLUMB_PAINT_CHOSEN)
            chosen = shape;
        }

      g_assert_nonnull (chosen);
      flappy_mpc_pilot.act (NULL, reader, &state, &input);
      g_assert_cmpint (input == PLUMB_KEY_JUMP, ==,
                       chosen->x + chosen->width / 2 == plumb_to_geometry (state.fields[FLAPPY_X]));
      plumb_step (reader, &state, input);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flappy/mpc/survives-100000-frames-of-classic", test_survives);
  g_test_add_func ("/flappy/mpc/finishes-default", test_default);
  g_test_add_func ("/flappy/mpc/a-second-pipe-helps-with-slow-flaps", test_looking_ahead);
  g_test_add_func ("/flappy/mpc/predicts-what-step-does", test_prediction);
  g_test_add_func ("/flappy/mpc/weighs-three-terms-in-the-safe-window", test_cost);
  g_test_add_data_func ("/flappy/mpc/recovers-from-gusts", "gust_strength=1", test_recovers);
  g_test_add_data_func ("/flappy/mpc/recovers-from-too-strong-a-gravity", "mpc_gravity_error=30",
                        test_recovers);
  g_test_add_data_func ("/flappy/mpc/recovers-from-too-weak-a-gravity", "mpc_gravity_error=-30",
                        test_recovers);
  g_test_add_func ("/flappy/mpc/its-failure-is-no-break", test_own_failure);
  g_test_add_func ("/flappy/mpc/draws-the-flap-that-it-takes", test_draws_its_choice);
  return g_test_run ();
}
