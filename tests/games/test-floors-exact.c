/* The exact solver and the problems, on levels made to show one thing each. */
#include "floors-support.h"
#include "plumb-proof.h"
#include "plumb-words.h"

typedef struct
{
  const char *name;
  const char *overrides;
  const char *platforms;
  PlumbVerdict verdict;
  /* Each problem as "code: message", with "; " between them. */
  const char *problems;
} Case;

#define NO_GAP \
  "too_wide: platform 1 spans all 470 px between the walls that the player can walk; no_exit: the walls leave no way off platform 1 to platform 2"

static const Case cases[] = {
  { "a-gap-just-in-time", "", "0 0 400 100 7.3; 0 300 500", PLUMB_COMPLETE, "" },
  { "a-gap-that-the-ceiling-gets-to-first", "", "0 0 400 100 7.4; 0 300 500", PLUMB_BROKEN,
    "ceiling: the ceiling comes first: getting from platform 0 through a gap and down to the next floor takes more than 360.8 px of headroom, and the best run has 360" },
  { "a-floor-without-a-gap", "", "200 0 100; 0 100 500; 0 200 500", PLUMB_BROKEN, NO_GAP },
  { "ground-beyond-a-jump", "width=1000", "0 0 100; 900 100 100", PLUMB_BROKEN,
    "too_far: platform 1 is 795 px to the side of the way off platform 0; a jump carries 285" },
  { "platforms-that-touch", "", "0 0 250; 250 0 250; 0 100 500", PLUMB_COMPLETE,
    "touching: platform 0 touches platform 1, but walking from one to the other is a fall" },
  { "a-shaft", "",
    "200 0 100; 0 100 300; 360 100 140; 0 200 320; 380 200 120; 0 300 310; 370 300 130; 50 400 450; 0 500 500",
    PLUMB_COMPLETE,
    "shaft: the gaps of 3 floors line up from platform 1 to platform 5, so the player can drop straight through at x = 340" },
  { "gaps-that-only-meet", "", "0 100 300; 360 100 140; 0 200 360; 420 200 80; 0 300 500",
    PLUMB_COMPLETE, "" },
  { "a-shaft-that-a-ledge-blocks", "",
    "0 100 300; 360 100 140; 290 150 80; 0 200 300; 360 200 140; 0 300 500", PLUMB_COMPLETE, "" },
  { "every-break", "", "200 0 100; 0 100 500; 0 200 5; 50 200 450 100 9; 0 300 450; 0 400 500",
    PLUMB_BROKEN,
    NO_GAP
    "; ceiling: the ceiling comes first: getting from platform 3 through a gap and down to the next floor takes more than 501.6 px of headroom, and the best run has 360" },
};

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (PlumbLevel) level = floors_level (expected->overrides, expected->platforms);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t i = 0; i < proof->problems.len; i++)
    {
      const PlumbProblem *problem = &proof->problems.data[i];
      g_autofree char *message = plumb_words_problem (reader, problem, PLUMB_WORDS_ENGLISH);

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "; " : "", problem->kind->code, message);
    }
  g_assert_cmpint (proof->solutions[0]->verdict, ==, expected->verdict);
  g_assert_cmpstr (text->str, ==, expected->problems);
}

static void
test_jump_is_faster (void)
{
  /* The walk to the gap takes as long as a jump, which gets there already falling. */
  const char *platforms = "0 0 480; 0 600 500";
  g_autoptr (PlumbLevel) with = floors_level ("", platforms);
  g_autoptr (PlumbLevel) without = floors_level ("jump_speed=0", platforms);
  g_autoptr (PlumbSolution) jumping = floors_solve (with);
  g_autoptr (PlumbSolution) walking = floors_solve (without);

  g_assert_cmpint (walking->run->end.frame, ==, 48 + 65);
  g_assert_cmpint (jumping->run->end.frame, ==, 49 + 51);
  g_assert_true (jumping->optimal);
}

static void
test_climbing (void)
{
  /* From platform 2, the only way to the ground is back up and along the top. */
  g_autoptr (PlumbLevel) level
      = floors_level ("width=1500", "250 0 850; 0 100 100; 200 200 100; 1400 300 100");
  PlumbRequest request = { .start = support_start (level, 2) };
  g_autoptr (PlumbSolution) solution = plumb_solve (level, &floors_exact_model, &request, NULL);
  const PlumbIndex route[] = { 2, 1, 0, 3 };

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_true (solution->optimal);
  g_assert_cmpmem (solution->route.data, solution->route.len * sizeof *route, route, sizeof route);
}

static void
test_budget (void)
{
  g_autoptr (PlumbLevel) easy = floors_preset ("default", "");
  g_autoptr (PlumbLevel) needs_jump = floors_level ("", "0 0 100; 300 100 100");
  const PlumbJob job = { .budget = 1 };
  g_autoptr (PlumbSolution) walked
      = plumb_solve (easy, &floors_exact_model,
                     &(PlumbRequest){ .start = support_start (easy, PLUMB_NO_INDEX) }, &job);
  g_autoptr (PlumbSolution) open
      = plumb_solve (needs_jump, &floors_exact_model,
                     &(PlumbRequest){ .start = support_start (needs_jump, PLUMB_NO_INDEX) }, &job);
  g_autoptr (PlumbSolution) proved = floors_solve (needs_jump);

  g_assert_cmpint (walked->verdict, ==, PLUMB_COMPLETE);
  g_assert_false (walked->optimal);
  g_assert_cmpint (open->verdict, ==, PLUMB_UNKNOWN);
  g_assert_cmpuint (open->breaks.len, ==, 0);
  g_assert_cmpint (proved->verdict, ==, PLUMB_COMPLETE);
}

static void
test_cancel (void)
{
  g_autoptr (PlumbLevel) level = floors_preset ("default", "count=10000000");
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };

  g_assert_null (plumb_solve (level, &floors_exact_model, &request, &support_cancelled_job));
}

static void
test_bounded (void)
{
  g_autoptr (PlumbLevel) level = floors_preset ("pinned", "count=10000000");
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX),
                           .bounded = true,
                           .until = PLUMB_PX (1500) };
  g_autoptr (PlumbSolution) solution = plumb_solve (level, &floors_exact_model, &request, NULL);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->coins, ==, 900);
}

static void
test_baked (gconstpointer preset)
{
  g_autoptr (PlumbLevel) level = floors_preset (preset, "count=300");
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_true (
      plumb_exporter_parse ("json", NULL)->write (text, &(PlumbExport){ .level = level }, NULL));

  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("baked", text->str, text->len, PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbLevel) baked = plumb_level_new (g_steal_pointer (&loaded->recipe));
  g_autoptr (PlumbSolution) before = floors_solve (level);
  g_autoptr (PlumbSolution) after = floors_solve (baked);

  g_assert_cmpint (before->verdict, ==, after->verdict);
  g_assert_cmpuint (before->breaks.len, ==, after->breaks.len);
  support_assert_same_state (&before->run->end, &after->run->end);
}

/* The sanitizers watch for overflow; a route that `step` does not bear out would be withdrawn. */
static void
test_extremes (void)
{
  static const char *const extremes[] = {
    "move_speed=1000",
    "move_speed=0.000001 ceiling_speed=1000",
    "gravity=1000",
    "terminal_speed=1000",
    "gravity=0.000001 jump_speed=100 ceiling_speed=1000",
    "jump_speed=100 ceiling_lead=100000000000",
    "width=10000 ceiling_speed=0",
    "player_width=500",
    "player_width=0 width=10",
    "spacing=1",
    "spacing=10000 points=1000000",
    "gap_min=1 gap_max=1 stagger=10000 drift=0",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (extremes); i++)
    {
      g_autofree char *overrides = g_strconcat ("count=5 ", extremes[i], NULL);
      g_autoptr (PlumbLevel) level = floors_preset ("default", overrides);
      g_autoptr (PlumbSolution) solution = floors_solve (level);

      g_test_message ("%s", overrides);
      g_assert_cmpint (solution->run->end.outcome, ==,
                       solution->verdict == PLUMB_COMPLETE ? PLUMB_WON : PLUMB_PLAYING);
      g_assert_cmpint (solution->verdict, !=, PLUMB_UNKNOWN);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/floors/exact/judges/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/floors/exact/jumps-where-that-is-faster", test_jump_is_faster);
  g_test_add_func ("/floors/exact/climbs-back-up-to-get-down", test_climbing);
  g_test_add_func ("/floors/exact/claims-nothing-unproved-past-its-budget", test_budget);
  g_test_add_func ("/floors/exact/can-be-cancelled", test_cancel);
  g_test_add_func ("/floors/exact/stops-at-a-bound", test_bounded);
  g_test_add_data_func ("/floors/exact/baked-default-solves-the-same", "default", test_baked);
  g_test_add_data_func ("/floors/exact/baked-classic-solves-the-same", "classic", test_baked);
  g_test_add_func ("/floors/exact/copes-with-the-ends-of-the-ranges", test_extremes);
  return g_test_run ();
}
