/* Routes that keep the default margin, played blind in another engine. */
#include "engine-margin.h"

static void
test_routes_win (void)
{
  static const int rates[][2] = { { 30, 45 }, { 50, 40 }, { 120, 15 } };
  EngineTally tally = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      EngineTuning tuning = engine_usual_tuning (rates[i][0]);
      g_autoptr (PlumbRecipe) recipe = engine_margin_calibrate (&tuning);

      support_set (recipe, "count=20");
      engine_margin_tally (&tuning, recipe, rates[i][1], &tally);
      g_test_message ("Up to %d Hz, %d won", tuning.hz, tally.won);
    }
  g_assert_cmpint (tally.complete, ==, 100);
  g_assert_cmpint (tally.tight, ==, 0);
  g_assert_cmpint (tally.won, >=, 99);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/margin/calibrated-routes-win-in-the-engine", test_routes_win);
  return g_test_run ();
}
