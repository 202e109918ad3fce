/* What the runner's solver reports, on levels made by hand. */
#include "runner-levels.h"

#define START "start 0 300;"

static PlumbSolution *
solve_with (PlumbLevel *level, PlumbRequest request, const PlumbJob *job)
{
  request.start = support_start (level, PLUMB_NO_INDEX);
  return plumb_solve (level, &runner_exact_model, &request, job);
}

static void
test_breaks (void)
{
  g_autoptr (PlumbLevel) level = levels_parse (
      START
      "pit 400 150 180; block 1000 14 100 136; spike 1600 120 130 30; spike 2200; spike 2330; spike 2420; goal 3000");
  g_autoptr (PlumbSolution) solution = levels_solve (level);

  g_assert_cmpint (solution->verdict, ==, PLUMB_BROKEN);
  g_assert_true (solution->optimal);
  levels_assert_problems (
      level, &solution->breaks,
      "pit_too_wide: pit 1 is 180 px wide; a jump carries 180\n"
      "too_tall: the top of block 2 is 136 px above the ground; a jump rises 135\n"
      "too_long: passing spike 3 takes 170 px; a jump stays above it for 155\n"
      "no_take_off: no jump gets past spike 6, which begins 50 px after spike 5; a jump carries 180");
}

static void
test_coins (void)
{
  g_autoptr (PlumbLevel) level = levels_parse (
      START
      "coin -100; coin 300 -55; coin 600 -55.01; pit 900; coin 940 160; coin 1300 200; goal 1500; coin 1600");
  g_autoptr (PlumbSolution) solution = levels_solve (level);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->coins, ==, 1);
  levels_assert_problems (
      level, &solution->problems,
      "coin_off_path: no run passes through coin 1, at x = -90 and 10 px above the ground\n"
      "coin_too_high: coin 3 is 195.01 px above the ground; the runner reaches 195 there\n"
      "coin_deadly: every run that takes coin 5, at x = 950, dies before the goal\n"
      "coin_off_path: no run passes through coin 6, at x = 1310 and -60 px above the ground\n"
      "coin_off_path: no run passes through coin 8, at x = 1610 and 10 px above the ground");
}

static void
test_coins_past_a_break (void)
{
  g_autoptr (PlumbLevel) level
      = levels_parse (START "coin 200; pit 400 150 300; coin 900; coin 1000 -90; goal 1500");
  g_autoptr (PlumbSolution) solution = levels_solve (level);

  g_assert_cmpint (solution->coins, ==, 1);
  levels_assert_problems (
      level, &solution->problems,
      "coin_too_high: coin 4 is 230 px above the ground; the runner reaches 195 there");
}

static void
test_route (void)
{
  g_autoptr (PlumbLevel) level
      = levels_parse (START "coin 100; coin 200 -200; block 400; coin 440 0; goal 800; coin 805");
  g_autoptr (PlumbSolution) solution = levels_solve (level);
  static const PlumbIndex route[] = { 0, 1, 3, 4, 6, 5 };

  g_assert_cmpmem (solution->route.data, solution->route.len * sizeof (PlumbIndex), route,
                   sizeof route);
}

static void
test_anywhere (void)
{
  g_autoptr (PlumbLevel) level = levels_parse (START "pit 400; coin 440 160; goal 800");
  g_autoptr (PlumbSolution) finish = solve_with (level, (PlumbRequest){ 0 }, NULL);
  g_autoptr (PlumbSolution) anywhere
      = solve_with (level, (PlumbRequest){ .goal = PLUMB_GOAL_ANYWHERE }, NULL);

  g_assert_cmpint (finish->coins, ==, 0);
  g_assert_cmpint (anywhere->coins, ==, 1);
  g_assert_cmpint (anywhere->verdict, ==, PLUMB_COMPLETE);
  g_assert_true (anywhere->optimal);
}

static void
test_bounded (void)
{
  g_autoptr (PlumbLevel) level
      = levels_parse (START "spike 200; pit 600 150 300; coin 1000; goal 1200");
  g_autoptr (PlumbSolution) solution = solve_with (
      level, (PlumbRequest){ .bounded = true, .until = PLUMB_PX (500), .want_problems = true },
      NULL);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->run->end.frame, ==, 100);
  g_assert_cmpuint (solution->breaks.len + solution->problems.len, ==, 0);
}

static void
test_from_any_state (void)
{
  g_autoptr (PlumbLevel) level = levels_parse (START "coin 30; spike 200; coin 600; goal 800");
  PlumbRequest in_time = { .start = support_play (level, "25 2J"), .want_problems = true };
  PlumbRequest too_early = { .start = support_play (level, "10 2J") };
  g_autoptr (PlumbSolution) saved = plumb_solve (level, &runner_exact_model, &in_time, NULL);
  g_autoptr (PlumbSolution) lost = plumb_solve (level, &runner_exact_model, &too_early, NULL);

  g_assert_cmpint (saved->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (saved->coins, ==, 2);
  g_assert_cmpint (saved->run->end.frame, ==, 133);
  g_assert_cmpuint (saved->problems.len, ==, 0);
  g_assert_cmpint (lost->verdict, ==, PLUMB_BROKEN);
}

static void
note_progress (void *data, int64_t done)
{
  int64_t *last = data;

  g_assert_cmpint (done, >=, *last);
  *last = done;
}

static void
test_job (void)
{
  g_autoptr (PlumbLevel) level = levels_preset ("default", "index=39 length=100000");
  int64_t done = 0;
  PlumbRequest request = { .want_problems = true };
  g_autoptr (PlumbSolution) cut = solve_with (level, request, &(PlumbJob){ .budget = 9000 });
  g_autoptr (PlumbSolution) whole
      = solve_with (level, request, &(PlumbJob){ .progress = note_progress, .data = &done });

  g_assert_cmpint (cut->verdict, ==, PLUMB_UNKNOWN);
  g_assert_false (cut->optimal);
  g_assert_cmpuint (cut->breaks.len + cut->problems.len, ==, 0);
  g_assert_cmpint (whole->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (done, >, 1000);
  g_assert_null (solve_with (level, request, &support_cancelled_job));
}

/* A window is exactly the frames on which a single jump wins. */
static void
test_window (gconstpointer obstacle)
{
  g_autofree char *objects = g_strconcat (START "goal 800;", obstacle, NULL);
  g_autoptr (PlumbLevel) level = levels_parse (objects);
  g_autoptr (PlumbSolution) solution = levels_solve (level);
  const RunnerJumps *jumps = solution->detail;
  int64_t first = -1;
  int64_t frames = 0;

  for (int wait = 0; wait < 160; wait++)
    {
      g_autofree char *inputs = g_strdup_printf ("%d 1J 200", wait);

      if (support_play (level, inputs).outcome == PLUMB_WON && frames++ == 0)
        first = wait;
    }

  g_assert_cmpuint (jumps->windows.len, ==, 1);
  g_assert_cmpuint (jumps->windows.data[0].obstacle, ==, 1);
  g_assert_cmpint (jumps->windows.data[0].frames, ==, frames);
  if (frames > 0)
    g_assert_cmpint (jumps->windows.data[0].first.x, ==, first * PLUMB_MOTION_PX (5));
}

typedef struct
{
  PlumbPen pen;
  int n_shapes;
  int64_t number;
} CountingPen;

static void
count_shape (PlumbPen *pen, const PlumbShape *shape)
{
  CountingPen *counting = (CountingPen *) pen;

  counting->n_shapes++;
  if (shape->type == PLUMB_SHAPE_NUMBER)
    counting->number = shape->size;
}

static void
test_overlays (void)
{
  g_autoptr (PlumbLevel) level = levels_parse (START "spike 400; pit 2400; spike 4400; goal 5000");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbSolution) solution = levels_solve (level);
  CountingPen windows = { .pen = { .draw = count_shape,
                                   .visible = { PLUMB_PX (2000), PLUMB_PX (3000) },
                                   .detailed = true,
                                   .pixel = PLUMB_PX (1) } };
  CountingPen arcs = windows;

  runner_draw_windows (reader, solution, &windows.pen);
  runner_draw_arcs (reader, solution, &arcs.pen);
  g_assert_cmpint (windows.n_shapes, ==, 3);
  g_assert_cmpint (windows.number, ==, 12);
  g_assert_cmpint (arcs.n_shapes, ==, 18);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/exact/lists-every-break-with-its-numbers", test_breaks);
  g_test_add_func ("/runner/exact/says-why-a-coin-cannot-be-taken", test_coins);
  g_test_add_func ("/runner/exact/judges-coins-afresh-past-a-break", test_coins_past_a_break);
  g_test_add_func ("/runner/exact/route-runs-from-start-to-goal", test_route);
  g_test_add_func ("/runner/exact/anywhere-takes-a-deadly-coin", test_anywhere);
  g_test_add_func ("/runner/exact/stops-at-a-bound", test_bounded);
  g_test_add_func ("/runner/exact/starts-in-mid-jump", test_from_any_state);
  g_test_add_func ("/runner/exact/heeds-budget-progress-and-cancelling", test_job);
  g_test_add_data_func ("/runner/window/of-a-spike", "spike 400", test_window);
  g_test_add_data_func ("/runner/window/of-a-saw", "saw 403", test_window);
  g_test_add_data_func ("/runner/window/of-a-pit", "pit 400", test_window);
  g_test_add_data_func ("/runner/window/of-a-block", "block 400", test_window);
  g_test_add_data_func ("/runner/window/empty-at-a-break", "spike 400 120 200 30", test_window);
  g_test_add_func ("/runner/overlays/draw-only-what-is-in-view", test_overlays);
  return g_test_run ();
}
