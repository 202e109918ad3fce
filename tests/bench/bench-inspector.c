/* The Replay page on long replays: opening, seeking and editing. */
#include "bench-gesture.h"
#include "bench-hours.h"

#include "plumb-inspection-edits.h"

#include <glib/gstdio.h>

#define N_TRIES 7
#define N_SEEKS 1000

static PlumbInspection *
get_inspection (Driver *driver)
{
  return plumb_replay_page_get_inspection (driver->window->replay_page);
}

/* Until the run is played and its timeline is whole. */
static void
wait_until_current (PlumbInspection *inspection)
{
  while (plumb_inspection_get_digest (inspection) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
time_opening (Driver *driver, const char *path, double *shown, double *current)
{
  PlumbInspection *inspection = get_inspection (driver);
  double samples[2][N_TRIES];

  for (int i = 0; i < N_TRIES; i++)
    {
      const PlumbRecording *before = plumb_inspection_get_recording (inspection);
      gint64 start = g_get_monotonic_time ();

      plumb_window_open (driver->window, path);
      while (plumb_inspection_get_recording (inspection) == before)
        g_main_context_iteration (NULL, TRUE);
      samples[0][i] = bench_milliseconds_since (start);
      wait_until_current (inspection);
      samples[1][i] = bench_milliseconds_since (start);
      driver_pump (50);
    }
  *shown = median_of (samples[0], N_TRIES);
  *current = median_of (samples[1], N_TRIES);
}

static double
time_seeking (const PlumbRun *run)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double samples[N_SEEKS];

  for (int i = 0; i < N_SEEKS; i++)
    {
      int frame = g_rand_int_range (random, 0, (int) run->end.frame);
      gint64 start = g_get_monotonic_time ();

      g_assert_cmpint (plumb_run_seek (run, reader, frame).state.frame, ==, frame);
      samples[i] = bench_milliseconds_since (start);
    }
  median_of (samples, N_SEEKS);
  return samples[N_SEEKS * 99 / 100];
}

/* Shooting changes nothing that matters, so every frame after the edit must be played again. */
static void
time_editing (Driver *driver, double *played, double *current)
{
  PlumbInspection *inspection = get_inspection (driver);
  int64_t length = plumb_inspection_get_run (inspection)->end.frame;
  double samples[2][N_TRIES];

  plumb_inspection_seek (inspection, length);
  for (int i = 0; i < N_TRIES; i++)
    {
      driver_pump (50);

      gint64 start = g_get_monotonic_time ();

      plumb_inspection_begin_stroke (inspection, PLUMB_KEY_SHOOT, 10);
      while (plumb_recording_is_playing_edit (plumb_inspection_get_recording (inspection)))
        g_main_context_iteration (NULL, TRUE);
      samples[0][i] = bench_milliseconds_since (start);
      wait_until_current (inspection);
      samples[1][i] = bench_milliseconds_since (start);
      g_assert_cmpint (plumb_inspection_get_run (inspection)->end.frame, ==, length);
    }
  *played = median_of (samples[0], N_TRIES);
  *current = median_of (samples[1], N_TRIES);
}

static void
leap (gpointer inspection, int step)
{
  plumb_inspection_seek (inspection, (int64_t) (step + 1) * 104729
                                         % plumb_inspection_get_frames (inspection).max);
}

static void
step_on (gpointer inspection, int step)
{
  plumb_inspection_seek (inspection, 5000 + step);
}

static void
zoom (gpointer timeline, int step)
{
  gtk_widget_activate_action (timeline, "timeline.zoom", "d", step % 20 < 10 ? 2.0 : 0.5);
}

static void
bench_replay (const char *game, const char *length, const char *path)
{
  g_autofree char *label = g_strconcat (game, ", ", length, NULL);
  Driver driver = { 0 };
  double opened[2];
  double edited[2];

  driver_set_up (&driver, NULL);
  driver_set (&driver, "count=10", NULL);
  time_opening (&driver, path, &opened[0], &opened[1]);

  PlumbInspection *inspection = get_inspection (&driver);
  double seek = time_seeking (plumb_inspection_get_run (inspection));
  double leapt = time_gesture (driver.window, NULL, leap, inspection);
  double stepped = time_gesture (driver.window, NULL, step_on, inspection);
  double zoomed = time_gesture (driver.window, NULL, zoom, driver_find (driver.window, "timeline"));

  time_editing (&driver, &edited[0], &edited[1]);
  g_print ("  %-18s %6.0f /%5.0f %7.3f %6.1f %6.1f %6.1f %6.0f /%5.0f\n", label, opened[0],
           opened[1], seek, leapt, stepped, zoomed, edited[0], edited[1]);
  driver_tear_down (&driver, NULL);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = support_make_folder ();

  g_test_init (&argc, &argv, NULL);
  driver_init ();
  g_assert_cmpint (g_chdir (folder), ==, 0);
  bench_heading (
      "Inspector, in ms: medians, but the 99th centile of seeks. After “/”, with its timeline whole");
  g_print ("  %-18s %13s %7s %6s %6s %6s %13s\n", "", "open", "seek", "leap", "step", "zoom",
           "edit at 10");
  for (size_t i = 0; i < G_N_ELEMENTS (subjects); i++)
    if (argc < 2 || g_str_equal (argv[1], subjects[i].game))
      {
        write_long_replays (&subjects[i]);
        bench_replay (subjects[i].game, "one hour", "one.json");
        bench_replay (subjects[i].game, "ten hours", "ten.json");
      }
  support_remove_folder (folder);
  return EXIT_SUCCESS;
}
