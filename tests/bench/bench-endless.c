/* Times endless play, and solving again at each landing. */
#include "bench-process.h"
#include "support.h"

#include "plumb-ahead.h"
#include "plumb-values.h"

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

static PlumbRecipe *
load (const char *game, const char *preset, const char *overrides)
{
  PlumbRecipe *recipe = plumb_preset_load (plumb_game_parse (game, NULL), preset, NULL);

  support_set (recipe, overrides);
  return recipe;
}

/* Takes the recipe. */
static void
time_hints (const char *label, PlumbRecipe *recipe, guint landings)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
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
  bench_row (label, "%9.3f ms, worst of %u %.3f ms", g_array_index (times, double, times->len / 2),
             times->len, g_array_index (times, double, times->len - 1));
}

static void
time_play (const char *game, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "endless.json", NULL);
  g_autofree char *title = g_strdup_printf ("Endless %s: play --pilot best", game);

  bench_heading (title);
  time_cli (1, "new %s --preset endless -o %s", game, path);
  report ("500,000 frames", time_cli (1, "play %s --pilot best --frames 500000", path));
  report ("50,000,000 frames (target: the same memory)",
          time_cli (1, "play %s --pilot best --frames 50000000", path));
}

static void
time_game_hints (const char *game)
{
  g_autofree char *title
      = g_strdup_printf ("Endless %s: solving again at a landing, median CPU time", game);

  bench_heading (title);
  time_hints ("endless (target: 1 ms)", load (game, "endless", ""), LANDINGS);
  time_hints ("endless, adaptive", load (game, "endless", "adaptive=1"), LANDINGS);
  time_hints ("arcade, made endless", load (game, "arcade", "count=endless"), LIVING_LANDINGS);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = support_make_folder ();

  /* First, since a child's peak memory counts from its parent's. */
  time_play ("tower", folder);
  time_play ("floors", folder);
  support_remove_folder (folder);
  time_game_hints ("tower");
  time_game_hints ("floors");
  return 0;
}
