/* The general search, on the tower, in which a player can wait. The runner's tests cover the
 * search without memory across frames. */
#include "plumb-search.h"
#include "support.h"
#include "tower/tower-rules.h"

static size_t
list_inputs (void *data, const PlumbState *state, PlumbInput inputs[PLUMB_SEARCH_MAX_INPUTS])
{
  inputs[0] = 0;
  inputs[1] = PLUMB_KEY_LEFT;
  inputs[2] = PLUMB_KEY_RIGHT;
  return 3;
}

static int64_t
ceiling_height (void *data, const PlumbState *state)
{
  return -state->fields[TOWER_CEILING];
}

static PlumbSearchResult
search_fastest (PlumbLevel *level, int64_t budget)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbSearch search = {
    .aim = PLUMB_SEARCH_FASTEST,
    .key_fields
    = 1U << TOWER_X | 1U << TOWER_Y | 1U << TOWER_VY | 1U << TOWER_MOVEMENT | 1U << TOWER_PLATFORM,
    .across_frames = true,
    .budget = budget,
    .list_inputs = list_inputs,
    .value = ceiling_height,
  };

  return plumb_search (reader, &search,
                       &(PlumbRequest){ .start = support_start (level, PLUMB_NO_INDEX) }, NULL);
}

static void
assert_plays (PlumbLevel *level, PlumbSearchWay *way)
{
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &way->inputs, NULL);

  support_assert_same_state (&run->end, &way->state);
}

static void
test_fastest (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "200 0 80; 290.5 64 70");
  PlumbSearchResult result = search_fastest (level, INT64_MAX);

  /* Eight frames to the edge, and eighteen to fall 64 px. Holding on would overshoot. */
  g_assert_cmpint (result.verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (result.finish.state.frame, ==, 26);
  g_assert_cmpuint (result.finish.inputs.holds.len, ==, 2);
  plumb_search_result_clear (&result);
}

static void
test_waiting_ends (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "200 0 80 1; 290 60 70 2; 0 400 480");
  PlumbSearchResult whole = search_fastest (level, 1000000);
  PlumbSearchResult cut = search_fastest (level, 100);

  g_assert_cmpint (whole.verdict, ==, PLUMB_BROKEN);
  g_assert_true (whole.optimal);
  g_assert_cmpint (whole.richest.state.fields[TOWER_COINS], ==, 3);
  g_assert_cmpint (whole.furthest.state.fields[TOWER_Y], ==, PLUMB_MOTION_PX (136));
  g_assert_cmpint (cut.verdict, ==, PLUMB_UNKNOWN);
  g_assert_false (cut.optimal);
  plumb_search_result_clear (&whole);
  plumb_search_result_clear (&cut);
}

static void
test_against_the_tower (void)
{
  int n_complete = 0;

  for (int seed = 0; seed < 12; seed++)
    {
      g_autofree char *overrides
          = g_strdup_printf ("seed=%d count=60 ceiling_speed=%d", seed, seed / 2);
      g_autoptr (PlumbLevel) level = support_preset ("classic", overrides);
      g_autoptr (PlumbSolution) solution
          = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
      PlumbSearchResult result = search_fastest (level, INT64_MAX);

      g_assert_cmpint (result.verdict, ==, solution->verdict);
      assert_plays (level, &result.furthest);
      assert_plays (level, &result.richest);
      if (result.verdict == PLUMB_COMPLETE)
        {
          g_assert_cmpint (result.finish.state.frame, <=, solution->run->end.frame);
          assert_plays (level, &result.finish);
          n_complete++;
        }
      plumb_search_result_clear (&result);
    }
  g_assert_true (n_complete > 0 && n_complete < 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/finds-the-fastest-win-with-fewest-key-changes", test_fastest);
  g_test_add_func ("/search/ends-though-the-player-can-wait", test_waiting_ends);
  g_test_add_func ("/search/agrees-with-the-tower-solver-and-replays", test_against_the_tower);
  return g_test_run ();
}
