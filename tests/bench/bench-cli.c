/* Whole processes of plumbline-cli, beside the Java solver.
 * Usage: bench-cli [DESCENT.JAVA] */
#include "bench-process.h"

#include "support.h"

#include <glib/gstdio.h>

static double
time_java (const char *source, const char *max_fall)
{
  const char *argv[] = { "java", source, "bench", "20261102", "1000000", max_fall, "96", NULL };
  g_autofree char *output = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                               NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));

  g_autoptr (JsonNode) figures = json_from_string (output, NULL);

  return json_object_get_double_member (json_node_get_object (figures), "solve_min_ms");
}

static void
bench_nominal (const char *java_source)
{
  static const char *const max_falls[] = { "78", "2000", "1000000" };

  bench_heading ("Nominal model, classic tower, 1,000,000 floors: whole process, least of 9");
  time_cli (1, "new tower --preset classic --set count=1000000 -o classic.json");
  for (size_t i = 0; i < G_N_ELEMENTS (max_falls); i++)
    {
      g_autofree char *label = g_strconcat ("max_fall ", max_falls[i], NULL);
      Cost cost
          = time_cli (9, "solve classic.json --model nominal --set max_fall=%s", max_falls[i]);

      report (label, cost);
      if (java_source != NULL)
        {
          double java = time_java (java_source, max_falls[i]);

          bench_row ("  the warmed Java solver's solve alone", "%9.1f ms, %.1f times as long", java,
                     java / cost.milliseconds);
        }
    }

  for (int count = 100000; count <= 1000000; count *= 10)
    {
      g_autofree char *label
          = g_strdup_printf ("no reach, half-widths of 1, no fall limit, %d floors", count);

      report (
          label,
          time_cli (
              3,
              "solve classic.json --model nominal --set count=%d --set max_fall=1e9 --set jump_reach=0 --set half_width_min=1 --set half_width_max=1",
              count));
    }
}

static void
bench_exact (void)
{
  double previous = 0;

  bench_heading ("Exact model, default tower: whole process, least of 3");
  time_cli (1, "new tower --set seed=4711 -o default.json");
  for (int count = 1000; count <= 1000000; count *= 10)
    {
      g_autofree char *label = g_strdup_printf ("%d floors", count);
      Cost cost = time_cli (3, "solve default.json --set count=%d", count);

      if (previous > 0)
        bench_row (label, "%9.1f ms %6.0f MB, %.1f times the row above", cost.milliseconds,
                   cost.megabytes, cost.milliseconds / previous);
      else
        report (label, cost);
      previous = cost.milliseconds;
    }
}

static void
bench_pilot_and_campaign (void)
{
  double total = 0;

  bench_heading ("Pilots and campaigns: whole processes");
  time_cli (1, "new flappy --preset classic --set count=2000 -o flappy.json");
  for (int seed = 1234; seed <= 1333; seed++)
    total += time_cli (1, "play flappy.json --pilot mpc --frames 100000 --set seed=%d", seed)
                 .milliseconds;
  bench_row ("mpc, 100,000 frames on each of 100 seeds, in turn", "%9.1f ms", total);

  time_cli (1, "new runner --set seed=4711 -o runner.json");
  report ("campaign, 40 runner levels", time_cli (3, "campaign runner.json"));
  report ("campaign, 400 runner levels", time_cli (1, "campaign runner.json --set count=400"));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *java_source = argc > 1 ? g_canonicalize_filename (argv[1], NULL) : NULL;

  g_assert_no_errno (g_chdir (folder));
  bench_nominal (java_source);
  bench_exact ();
  bench_pilot_and_campaign ();
  support_remove_folder (folder);
  return EXIT_SUCCESS;
}
