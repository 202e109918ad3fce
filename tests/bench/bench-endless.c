/* Times endless play, and solving again at each landing. */
#include "bench-process.h"
#include "support.h"

#include "plumb-ahead.h"

#include <time.h>

#define LANDINGS 2000
#define LIVING_LANDINGS 200

static double
thread_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
time_hints (const char *label, const char *path, const char *overrides, guint landings)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

  support_set (loaded->recipe, overrides);

  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  PlumbState state = support_start (level, PLUMB_NO_INDEX);
  void *memory = plumb_best_pilot.begin (reader, &state, 0, NULL);
  PlumbInput input;

  while (times->len < landings && plumb_best_pilot.act (memory, reader, &state, &input))
    if (plumb_step (reader, &state, input) & PLUMB_EVENT_LANDING)
      {
        double start = thread_milliseconds ();

        plumb_solution_free (plumb_solve_ahead (level, &state, PLUMB_HINT_FLOORS, NULL));

        double taken = thread_milliseconds () - start;

        g_array_append_val (times, taken);
      }
  plumb_best_pilot.end (memory);
  g_array_sort (times, compare_times);
  bench_row (label, "%9.3f ms, worst of %u %.3f ms", g_array_index (times, double, times->len / 2), times->len,
             g_array_index (times, double, times->len - 1));
}

static void
time_game (const char *game, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "endless.json", NULL);
  g_autofree char *arcade = g_build_filename (folder, "arcade.json", NULL);
  g_autofree char *title = g_strdup_printf ("Endless descent: %s", game);

  bench_heading (title);
  time_cli (1, "new %s --preset endless -o %s", game, path);
  time_cli (1, "new %s --preset arcade -o %s", game, arcade);
  time_hints ("a hint, median CPU time (target: 1 ms)", path, "", LANDINGS);
  time_hints ("the same in adaptive mode", path, "adaptive=1", LANDINGS);
  time_hints ("the same on arcade, made endless", arcade, "count=endless", LIVING_LANDINGS);
  report ("play --pilot best --frames 500000", time_cli (1, "play %s --pilot best --frames 500000", path));
  report ("play --pilot best --frames 50000000 (target: that memory)", time_cli (1, "play %s --pilot best --frames 50000000", path));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = support_make_folder ();

  cli = argv[1];
  time_game ("tower", folder);
  time_game ("floors", folder);
  support_remove_folder (folder);
  return 0;
}
