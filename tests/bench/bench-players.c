/* How long curves, tuning and fitting take on every core, and how near they come. */
#include "bench.h"
#include "players.h"
#include "plumb-values.h"

#define HIDDEN_TIMING 68
#define N_REPLAYS 200

static const struct
{
  const char *game;
  /* The band values that tuning is to match without knowing them. */
  const char *hidden;
  int64_t runs;
} games[] = {
  { "tower",
    "bands.0.half_width_min=34 bands.1.drift=120 bands.2.ceiling_speed=3.6 bands.4.ceiling_speed=3.4",
    8000 },
  { "floors",
    "bands.0.ceiling_speed=2.9 bands.1.stagger=150 bands.3.ceiling_speed=3.1 bands.5.gap_min=70 bands.5.gap_max=80",
    8000 },
  { "flappy", "bands.0.gap=165 bands.2.pipe_width=100 bands.3.gap=190 bands.5.height_change=60",
    8000 },
  { "runner", "bands.0.spikes_max=2 bands.1.saw_size=70 bands.4.pit_chance=5 bands.5.spikes_max=2",
    640 },
};

static void
time_curve (const char *label, const char *game, const char *overrides, int64_t runs)
{
  double least = G_MAXDOUBLE;

  for (int i = 0; i < 3; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (PlumbLevel) level = players_level (game, overrides);
      PlumbCurveOptions options = { .runs = runs, .whole_campaign = TRUE, .with_route = TRUE };

      plumb_curve_unref (plumb_curve_new (level, &options, &players_job));

      double took = bench_milliseconds_since (start);

      least = MIN (least, took);
    }
  bench_row (label, "%8.1f ms", least);
}

static void
time_tuning (const char *game, const char *overrides, int64_t runs)
{
  g_autoptr (PlumbLevel) level = players_level (game, "");
  g_autoptr (PlumbLevel) hidden = players_level (game, overrides);
  g_autoptr (PlumbCurve) wanted
      = players_curve_across (plumb_level_get_recipe (hidden), 100000, runs);
  g_autoptr (GArray) target = players_target_from (wanted);
  gint64 start = g_get_monotonic_time ();
  clock_t cpu = clock ();
  g_autoptr (PlumbTuning) tuning = plumb_tune (
      plumb_level_get_recipe (level), &(PlumbTuneOptions){ .target = target }, &players_job);
  double seconds = bench_milliseconds_since (start) / 1000;
  double cpu_seconds = (double) (clock () - cpu) / CLOCKS_PER_SEC;
  g_autoptr (PlumbCurve) found = players_curve_across (tuning->recipe, 200000, runs);

  bench_row (game, "%8.1f s (%.1f s of CPU), error %.0f%% before and %.1f%% on other seeds",
             seconds, cpu_seconds, 100 * tuning->error_before,
             100 * players_band_error (found, wanted));
}

static void
time_fitting (const char *game)
{
  g_autofree char *folder = support_make_folder ();
  g_autoptr (PlumbLevel) level = players_level (game, "");
  g_autoptr (PlumbLevel) hidden
      = players_level (game, "average_timing=" G_STRINGIFY (HIDDEN_TIMING));

  players_write_replays (hidden, PLUMB_AVERAGE, N_REPLAYS, folder);

  gint64 start = g_get_monotonic_time ();
  g_autoptr (PlumbObserved) observed
      = plumb_observed_load (level, &(PlumbCurveOptions){ 0 }, folder, &players_job, NULL);
  g_autoptr (PlumbFit) fit = plumb_fit (observed, NULL, &players_job);
  int setting = plumb_human_first_setting (fit->recipe->game, fit->pilot) + PLUMB_HUMAN_TIMING;

  bench_row (game, "%8.1f s, finds %d ms", bench_milliseconds_since (start) / 1000,
             (int) fit->recipe->settings[setting]);
  support_remove_folder (folder);
}

int
main (void)
{
  bench_heading ("Difficulty curves, with the solver's slack (best of 3)");
  time_curve ("tower, the first curve", "tower", "", PLUMB_CURVE_FIRST_RUNS);
  time_curve ("tower of 1,000,000 floors, the first curve", "tower", "count=1000000",
              PLUMB_CURVE_FIRST_RUNS);
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++)
    time_curve (games[i].game, games[i].game, "", 0);

  bench_heading ("Tuning each default to the curve of hidden band values");
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++)
    time_tuning (games[i].game, games[i].hidden, games[i].runs);

  bench_heading ("Fitting to " G_STRINGIFY (N_REPLAYS) " replays of a player with " G_STRINGIFY (
      HIDDEN_TIMING) " ms of noise");
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++)
    time_fitting (games[i].game);
  return 0;
}
