/* The general search on whole towers, and the safety margin. */
#include "plumb-ahead.h"
#include "plumb-proof.h"
#include "plumb-words.h"
#include "support.h"
#include "tower/tower-rules.h"

#define OWN \
  "acceleration=0.6 friction=0.8 air_control=70 jump_speed=6 coyote_frames=5 feet_width=20 "

static PlumbSolution *
solve (PlumbLevel *level)
{
  return support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
}

static void
assert_reason (PlumbLevel *level, const PlumbProblems *problems, size_t count, const char *first)
{
  g_assert_cmpuint (problems->len, ==, count);

  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autofree char *reason = plumb_words_problem (reader, problems->data, PLUMB_WORDS_ENGLISH);

  g_assert_cmpstr (reason, ==, first);
}

static void
test_hundred_floors (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("pinned", OWN "ceiling_speed=2");
  g_autoptr (PlumbSolution) solution = solve (level);
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->run->end.outcome, ==, PLUMB_WON);
  g_assert_cmpuint (solution->run->inputs.holds.len, <, 4 * solution->route.len);
  support_assert_same_state (&solution->run->end, &proof->solutions[0]->run->end);
}

/* To name the bottom as the goal changes no rule, so the fast solver knows the answer. */
static void
test_nearly_richest (void)
{
  g_autoptr (PlumbLevel) plain = support_preset ("pinned", "count=100");
  g_autoptr (PlumbLevel) named = support_preset ("pinned", "goal=99");
  g_autoptr (PlumbSolution) best = solve (plain);
  g_autoptr (PlumbSolution) found = solve (named);

  g_assert_cmpint (found->coins, <=, best->coins);
  g_assert_cmpint (100 * found->coins, >=, 95 * best->coins);
  g_assert_true (!found->optimal || found->coins == best->coins);
}

static void
test_deep_breaks (void)
{
  static const char *const cases[][2] = {
    { "bands.4.gap_max=200", "max_fall" },
    { "width=2000 bands.4.drift=900", "too_far" },
    { "bands.4.ceiling_speed=6.5", "ceiling" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *settings
          = g_strconcat (OWN "side_chance=0 ceiling_speed=1 ", cases[i][0], NULL);
      g_autoptr (PlumbLevel) level = support_preset ("pinned", settings);
      g_autoptr (PlumbSolution) solution = solve (level);

      g_assert_cmpint (solution->verdict, ==, PLUMB_BROKEN);
      g_assert_cmpstr (solution->breaks.data[0].kind->code, ==, cases[i][1]);
      g_assert_cmpuint (solution->breaks.data[0].from, >=, 79);
      g_assert_cmpuint (support_route_end (solution), >=, 79);
    }
}

static void
test_every_break (void)
{
  g_autoptr (PlumbLevel) level = support_tower (
      "acceleration=1 max_fall=100", "200 0 80 1 0; 290 150 80 1 0; 0 200 20 1 0; 30 260 50 1 0");
  g_autoptr (PlumbSolution) solution = solve (level);

  assert_reason (level, &solution->breaks, 2, "the drop to platform 1 is 150 px; max fall is 100");
  g_assert_cmpstr (solution->breaks.data[1].kind->code, ==, "too_far");
}

static void
test_goal_above (void)
{
  static const char stairs[] = "100 0 60 0 0; 200 40 60 0 0; 300 80 60 0 0";
  g_autoptr (PlumbLevel) high
      = support_tower ("start=2 goal=0 acceleration=1 jump_speed=7", stairs);
  g_autoptr (PlumbLevel) low = support_tower ("start=2 goal=0 acceleration=1 jump_speed=5", stairs);
  g_autoptr (PlumbSolution) climbed = solve (high);
  g_autoptr (PlumbSolution) stuck = solve (low);

  g_assert_cmpint (climbed->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpuint (support_route_end (climbed), ==, 0);
  assert_reason (low, &stuck->breaks, 1, "no input gets to a goal, such as platform 0");
}

static void
test_endless_and_cancelled (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("pinned", OWN "count=endless ceiling_speed=1");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, plumb_reader_find (reader, 5000));
  g_autoptr (PlumbSolution) ahead = plumb_solve_ahead (level, &start, 12, NULL);

  g_assert_cmpint (ahead->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (plumb_state_position (reader->game, &ahead->run->end), >=,
                   plumb_reader_floor_position (reader, 5012));
  g_assert_null (plumb_solve_ahead (level, &start, 12, &support_cancelled_job));
}

static void
test_tight_places (void)
{
  static const char *const cases[][3] = {
    { "max_fall=61", "200 0 80 1 0; 290 60 80 1 0",
      "the drop from platform 0 to platform 1 is within 2 px of max fall" },
    { "margin_frames=0", "200 0 80 1 0; 299 60 2 1 0",
      "the hop from platform 0 to platform 1 fails if it is 2 px off" },
    { "ceiling_lead=56", "200 0 80 1 1.5; 290 60 80 1 1.5",
      "the ceiling comes within the margin between platform 0 and platform 1" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *settings = g_strconcat ("margin=on ", cases[i][0], NULL);
      g_autoptr (PlumbLevel) level = support_tower (settings, cases[i][1]);
      g_autoptr (PlumbLevel) without = support_tower (cases[i][0], cases[i][1]);
      g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);
      g_autoptr (PlumbSolution) as_ever = solve (without);

      g_assert_cmpint (proof->solutions[0]->verdict, ==, PLUMB_COMPLETE);
      assert_reason (level, &proof->solutions[0]->tight, 1, cases[i][2]);
      assert_reason (level, &proof->problems, 1, cases[i][2]);
      g_assert_false (as_ever->margin.is_kept);
      g_assert_cmpuint (as_ever->tight.len, ==, 0);
    }
}

static void
test_margin_passes_up_a_tight_coin (void)
{
  static const char platforms[] = "200 0 80 0 0; 299 30 2 9 0; 100 70 300 0 0";
  g_autoptr (PlumbLevel) level = support_tower ("margin=on", platforms);
  g_autoptr (PlumbLevel) without = support_tower ("margin=off", platforms);
  g_autoptr (PlumbSolution) safe = solve (level);
  g_autoptr (PlumbSolution) rich = solve (without);

  g_assert_cmpint (rich->coins, ==, 9);
  g_assert_cmpint (safe->coins, ==, 0);
  g_assert_cmpuint (safe->tight.len, ==, 0);
  g_assert_false (safe->optimal);
}

static void
test_route_survives_a_shift (void)
{
  g_autoptr (PlumbLevel) level
      = support_preset ("pinned", "margin=on margin_pixels=4 ceiling_speed=1 count=50");
  g_autoptr (PlumbSolution) solution = solve (level);

  g_assert_cmpuint (solution->tight.len, ==, 0);
  for (int pixels = -4; pixels <= 4; pixels++)
    {
      PlumbState start = solution->run->start;
      PlumbInputs inputs = plumb_inputs_copy (&solution->run->inputs);

      start.fields[TOWER_X] += PLUMB_MOTION_PX (pixels);
      plumb_inputs_append (&inputs, 0, 2);

      g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);

      g_assert_cmpint (run->end.outcome, ==, PLUMB_WON);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/general/finishes-a-hundred-floors-with-few-keys", test_hundred_floors);
  g_test_add_func ("/general/route-is-nearly-the-richest", test_nearly_richest);
  g_test_add_func ("/general/deep-breaks-are-proved", test_deep_breaks);
  g_test_add_func ("/general/every-break-is-listed", test_every_break);
  g_test_add_func ("/general/goal-above-the-start", test_goal_above);
  g_test_add_func ("/general/endless-and-cancelled", test_endless_and_cancelled);
  g_test_add_func ("/margin/tight-places-say-why", test_tight_places);
  g_test_add_func ("/margin/passes-up-a-tight-coin", test_margin_passes_up_a_tight_coin);
  g_test_add_func ("/margin/route-survives-a-shift", test_route_survives_a_shift);
  return g_test_run ();
}
