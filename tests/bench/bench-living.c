/* Times proofs of the arcade presets, and counts the seeds that they finish. */
#include "../games/living-support.h"
#include "bench.h"

#include <time.h>

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
time_preset (const PlumbGame *game, int seeds, gboolean want_graph)
{

  g_autofree double *times = g_new (double, seeds);
  int complete = 0;
  int optimal = 0;

  for (int seed = 1; seed <= seeds; seed++)
    {
      g_autofree char *overrides = g_strdup_printf ("seed=%d", seed);
      g_autoptr (PlumbLevel) level = living_arcade (game, overrides);
      clock_t began = clock ();
      PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX),
                               .want_graph = want_graph,
                               .want_dead_ends = want_graph };
      g_autoptr (PlumbSolution) solution
          = plumb_solve (level, plumb_level_get_game (level)->models[0], &request, NULL);

      times[seed - 1] = (double) (clock () - began) * 1000 / CLOCKS_PER_SEC;
      complete += solution->verdict == PLUMB_COMPLETE;
      optimal += solution->optimal;
    }

  g_autofree char *label = g_strdup_printf ("%s%s, seeds 1 to %d", game->name,
                                            want_graph ? " with its graph" : "", seeds);

  qsort (times, seeds, sizeof *times, compare_doubles);
  bench_row (label, "median %.1f ms, worst %.1f ms; %d complete, %d optimal", times[seeds / 2],
             times[seeds - 1], complete, optimal);
}

int
main (int argc, char **argv)
{
  int seeds = argc > 1 ? (int) CLAMP (g_ascii_strtoll (argv[1], NULL, 10), 10, 100000) : 1000;

  bench_heading ("Living levels: processor time to generate, prove and confirm (target: 50 ms)");
  time_preset (&tower_game, seeds, FALSE);
  time_preset (&tower_game, seeds / 10, TRUE);
  time_preset (&floors_game, seeds, FALSE);
  return 0;
}
