/* Inputs, seeking in runs, and replays with their hashes and starts. */
#include "support.h"
#include "tower/tower-rules.h"

#define TWO_STEPS "200 0 80 1 1.5; 290.5 64 70 3 2"
#define GIVEN(field) (1U << (field))

static void
test_inputs (void)
{
  g_auto (PlumbInputs) inputs = support_inputs ("2R 0L 3R 1");

  g_assert_cmpuint (inputs.holds.len, ==, 2);
  g_assert_cmpuint (inputs.holds.data[0].frames, ==, 5);
  g_assert_false (plumb_inputs_append (&inputs, 0, PLUMB_MAX_FRAMES - 5));
  g_assert_cmpint (inputs.frames, ==, 6);
  g_assert_true (plumb_inputs_append (&inputs, 0, PLUMB_MAX_FRAMES - 6));
}

static void
test_seek (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=40");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbSolution) solution = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
  const PlumbRun *run = solution->run;
  PlumbPlayhead playhead = { .state = run->start };

  g_assert_cmpuint (run->checkpoints.len, >, 3);
  do
    {
      PlumbPlayhead sought = plumb_run_seek (run, reader, playhead.state.frame);
      int64_t y = plumb_to_geometry (playhead.state.fields[TOWER_Y]);
      PlumbRange frames = plumb_run_frames_within (run, (PlumbRange){ y, y });

      support_assert_same_state (&sought.state, &playhead.state);
      g_assert_cmpuint (sought.input, ==, playhead.input);
      g_assert_cmpuint (sought.events, ==, playhead.events);
      g_assert_cmpint (frames.min, <=, playhead.state.frame);
      g_assert_cmpint (frames.max, >=, playhead.state.frame);
      g_assert_cmpint (frames.max - frames.min, <=, 512);
    }
  while (plumb_playhead_advance (&playhead, reader, &run->inputs));
  g_assert_cmpint (plumb_run_seek (run, reader, -4).state.frame, ==, 0);
  g_assert_cmpint (plumb_run_seek (run, reader, INT64_MAX).state.outcome, ==, PLUMB_WON);
}

static PlumbReplay *
record (PlumbIndex at, const char *text)
{
  g_autoptr (PlumbLevel) level = support_tower ("", TWO_STEPS);
  g_auto (PlumbInputs) inputs = support_inputs (text);
  PlumbState start = support_start (level, at);

  return plumb_replay_record (level, &start, &inputs, NULL);
}

static PlumbVerification
verify (const PlumbReplay *replay, PlumbLevel *level)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start;
  PlumbProblem problem;

  g_assert_true (plumb_replay_start (replay, reader, &start, &problem));
  return plumb_replay_verify (replay, reader, &start);
}

static void
test_hashes (void)
{
  g_autoptr (PlumbReplay) replay = record (0, "12R 99");

  g_assert_cmpint (replay->inputs.frames, ==, 26);
  g_assert_cmpuint (replay->hashes.values.len, ==, 27);
  g_assert_cmphex (replay->hashes.values.data[0], ==, 0xaa7d63f5);
  g_assert_cmphex (replay->hashes.values.data[9], ==, 0x90c65984);
  g_assert_cmphex (replay->hashes.values.data[26], ==, 0x637b96ff);
  g_assert_cmpint (replay->expect[PLUMB_EXPECT_OUTCOME], ==, PLUMB_WON);
  g_assert_cmpint (replay->expect[PLUMB_EXPECT_COINS], ==, 4);
  g_assert_cmpuint (replay->start_given, ==, 0);
}

static void
test_first_bad_frame (void)
{
  g_autoptr (PlumbReplay) replay = record (0, "12R 99");
  g_autoptr (PlumbLevel) heavier = support_tower ("gravity=0.400001", TWO_STEPS);

  g_assert_cmpint (verify (replay, replay->level).first_bad_frame, ==, -1);
  g_assert_cmpint (verify (replay, heavier).first_bad_frame, ==, 9);
  replay->hashes.values.len = 20;
  g_assert_cmpint (verify (replay, replay->level).first_bad_frame, ==, 20);
  replay->inputs.holds.len = 1;
  g_assert_cmpint (verify (replay, replay->level).first_bad_frame, ==, 13);
  replay->hashes.values.data[0] ^= 1;
  g_assert_cmpint (verify (replay, replay->level).first_bad_frame, ==, 0);
}

static void
test_expect (void)
{
  g_autoptr (PlumbReplay) replay = record (0, "12R 99");

  replay->expect[PLUMB_EXPECT_COINS]++;
  g_assert_cmphex (verify (replay, replay->level).unmet, ==, GIVEN (PLUMB_EXPECT_COINS));
  replay->expect_given = GIVEN (PLUMB_EXPECT_FRAMES);
  g_assert_cmphex (verify (replay, replay->level).unmet, ==, 0);
}

static void
test_whole_start (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", TWO_STEPS);
  g_auto (PlumbInputs) inputs = support_inputs ("99");
  PlumbState start = support_play (level, "12R");
  g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, &inputs, NULL);
  PlumbVerification verification = verify (replay, level);

  g_assert_cmpint (verification.first_bad_frame, ==, -1);
  g_assert_cmpint (verification.end.outcome, ==, PLUMB_WON);
  g_assert_cmpint (verification.end.frame, ==, 14);
}

static void
test_partial_start (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", TWO_STEPS "; 0 120 50");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbReplay replay = { .start = { [TOWER_X] = PLUMB_MOTION_PX (300),
                                    [TOWER_Y] = PLUMB_MOTION_PX (64),
                                    [TOWER_PLATFORM] = 1,
                                    [TOWER_COINS] = 50 } };
  PlumbState expected = support_start (level, 1);
  PlumbState state;
  PlumbProblem problem;

  replay.start_given = GIVEN (TOWER_PLATFORM);
  g_assert_true (plumb_replay_start (&replay, reader, &state, &problem));
  support_assert_same_state (&state, &expected);

  replay.start_given = GIVEN (TOWER_X) | GIVEN (TOWER_Y) | GIVEN (TOWER_COINS);
  expected.fields[TOWER_X] = PLUMB_MOTION_PX (300);
  expected.fields[TOWER_COINS] = 50;
  g_assert_true (plumb_replay_start (&replay, reader, &state, &problem));
  support_assert_same_state (&state, &expected);

  replay.start[TOWER_Y] = PLUMB_MOTION_PX (30);
  g_assert_true (plumb_replay_start (&replay, reader, &state, &problem));
  g_assert_cmpint (state.fields[TOWER_MOVEMENT], ==, TOWER_FALLING);
  g_assert_cmpint (state.fields[TOWER_CEILING], ==, PLUMB_MOTION_PX (-370));
  g_assert_cmpint (state.fields[TOWER_CEILING_SPEED], ==, 1500000);

  replay.start_given = GIVEN (TOWER_PLATFORM);
  replay.start[TOWER_PLATFORM] = 8;
  g_assert_false (plumb_replay_start (&replay, reader, &state, &problem));
  g_assert_cmpstr (problem.kind->code, ==, "no_such_platform");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/inputs/join-and-stop-at-the-limit", test_inputs);
  g_test_add_func ("/run/seeking-equals-playing", test_seek);
  g_test_add_func ("/replay/hashes-are-frozen", test_hashes);
  g_test_add_func ("/replay/verify-finds-the-first-bad-frame", test_first_bad_frame);
  g_test_add_func ("/replay/verify-checks-only-what-is-claimed", test_expect);
  g_test_add_func ("/replay/start/mid-air-is-recorded", test_whole_start);
  g_test_add_func ("/replay/start/missing-fields-are-worked-out", test_partial_start);
  return g_test_run ();
}
