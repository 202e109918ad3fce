/* Times the general search, and counts the routes that win in the floating-point engine. */
#include "../engine/engine-margin.h"
#include "bench.h"
#include "tower/tower.h"

#include <time.h>

#define OWN \
  "acceleration=0.6 friction=0.8 air_control=70 jump_speed=6 coyote_frames=5 feet_width=20 "

static void
time_proofs (const char *label, const char *settings, int seeds)
{
  int verdicts[PLUMB_UNKNOWN + 1] = { 0 };
  double total = 0;
  double worst = 0;

  for (int seed = 1; seed <= seeds; seed++)
    {
      g_autofree char *overrides = g_strdup_printf ("%s seed=%d", settings, seed);
      g_autoptr (PlumbLevel) level = support_preset ("default", overrides);
      clock_t began = clock ();
      g_autoptr (PlumbSolution) solution
          = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
      double spent = (double) (clock () - began) * 1000 / CLOCKS_PER_SEC;

      total += spent;
      worst = MAX (worst, spent);
      verdicts[solution->verdict]++;
    }
  bench_row (label, "mean %.0f ms, worst %.0f ms; %d complete, %d broken, %d unknown",
             total / seeds, worst, verdicts[PLUMB_COMPLETE], verdicts[PLUMB_BROKEN],
             verdicts[PLUMB_UNKNOWN]);
}

static void
count_wins (int hz, const char *settings, int seeds)
{
  EngineTuning tuning = engine_usual_tuning (hz);
  g_autoptr (PlumbRecipe) recipe = engine_margin_calibrate (&tuning);
  g_autofree char *label = g_strdup_printf ("%d Hz, calibrated, %s", hz, settings);
  EngineTally tally = { 0 };

  support_set (recipe, settings);
  engine_margin_tally (&tuning, recipe, seeds, &tally);
  bench_row (label, "%d of %d complete, %d won", tally.complete, seeds, tally.won);
}

int
main (int argc, char **argv)
{
  static const int rates[] = { 30, 50, 120 };

  g_test_init (&argc, &argv, NULL);
  bench_heading (
      "Acceleration and jumping: processor time to generate, prove and confirm (target: 1 s)");
  time_proofs ("100 floors", OWN "count=100", 20);
  time_proofs ("100 floors, no margin", OWN "margin=off", 20);
  time_proofs ("100 floors, slow ceiling", OWN "ceiling_speed=1", 20);
  time_proofs ("100 floors, no limit to a fall", OWN "max_fall=100000", 10);
  time_proofs ("100 floors, drops too long from floor 60", OWN "bands.3.gap_max=260 side_chance=0",
               20);
  time_proofs ("100 floors, ceiling too fast from floor 60", OWN "bands.3.ceiling_speed=5", 10);
  time_proofs ("1,000 floors", OWN "count=1000", 2);
  time_proofs ("10,000 floors", OWN "count=10000", 1);

  bench_heading ("Routes played in the floating-point engine (target: 99 of 100)");
  for (size_t i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      count_wins (rates[i], "count=100", 100);
      count_wins (rates[i], "count=100 margin=off", 100);
    }
  return 0;
}
