/* The kid's solver on published searches. The argument is a folder of .jmap files with an
 * expected.json that lists the searches; without it, only the default room is timed. */
#include "bench.h"
#include "kid/kid.h"
#include "plumb-threads.h"
#include "support.h"

#include <math.h>
#include <sys/resource.h>
#include <time.h>

#define SHORT_FRAMES 320
#define TOLERANCE 1.05

typedef struct
{
  int64_t frames;
  gboolean proven;
  double seconds;
  double cpu_seconds;
} Timing;

typedef struct
{
  int tried;
  int met;
  double slowest;
} Tally;

static Timing
time_solve (PlumbLevel *level, const PlumbRequest *request, gboolean threaded)
{
  PlumbJob job = { .for_each = threaded ? plumb_threads_for_each : NULL };
  clock_t cpu_start = clock ();
  gint64 start = g_get_monotonic_time ();
  g_autoptr (PlumbSolution) solution = plumb_solve (level, kid_game.models[0], request, &job);

  return (Timing){ solution->verdict == PLUMB_COMPLETE ? solution->run->end.frame : 0,
                   solution->optimal, bench_milliseconds_since (start) / 1000,
                   (double) (clock () - cpu_start) / CLOCKS_PER_SEC };
}

static void
time_default_room (const int64_t *options)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_preset_load (&kid_game, NULL, NULL));
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };

  bench_heading ("The kid's default room");
  for (int run = 0; run < 3; run++)
    {
      static const char *const labels[]
          = { "Quick search, as in the window", "Full budget, one core", "Full budget, all cores" };
      Timing timing = time_solve (level, &request, run != 1);

      bench_row (labels[run], "%6.2f s (CPU %5.2f) %5d frames", timing.seconds, timing.cpu_seconds,
                 (int) timing.frames);
      request.options = options;
    }
}

static PlumbPlace
read_place (JsonObject *search, const char *key)
{
  JsonArray *pair = json_object_get_array_member (search, key);

  return (PlumbPlace){ llround (json_array_get_double_element (pair, 0) * 1e6),
                       llround (json_array_get_double_element (pair, 1) * 1e6) };
}

/* A short search must match its count, unless the published solver's rules differ for it. */
static gboolean
must_match (JsonObject *search)
{
  JsonArray *needs = json_object_get_array_member (search, "needs");

  for (guint i = 0; i < json_array_get_length (needs); i++)
    if (g_regex_match_simple ("apple|water|vine", json_array_get_string_element (needs, i), 0, 0))
      return FALSE;
  return json_object_get_int_member (search, "frames") <= SHORT_FRAMES;
}

static void
time_search (const char *folder, JsonObject *search, const int64_t *options, Tally tallies[2])
{
  const char *name = json_object_get_string_member (search, "file");
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);

  /* The searches are on line 5's copy, and ignore the header. */
  PlumbRecipe *recipe = plumb_recipe_new (&kid_game);

  recipe->settings[KID_NUMBERS] = KID_NUMBERS_DOUBLE;
  plumb_recipe_set_placed (
      recipe, plumb_object_list_ref (loaded->imports.data[loaded->imports.len - 1].recipe->placed));

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbRequest request
      = { .has_target = true, .target = read_place (search, "goal"), .options = options };
  PlumbProblem problem;

  g_assert_true (plumb_start_at (reader, read_place (search, "start"), &request.start, &problem));

  Timing timing = time_solve (level, &request, TRUE);
  double published = (double) json_object_get_int_member (search, "frames");
  Tally *tally = &tallies[!must_match (search)];

  tally->tried++;
  tally->met += timing.frames > 0
                && (double) timing.frames <= published * (tally == tallies ? 1 : TOLERANCE);
  tally->slowest = MAX (tally->slowest, timing.seconds);
  bench_row (name, "%6.2f s (CPU %5.2f) %5d frames%s, published %.0f", timing.seconds,
             timing.cpu_seconds, (int) timing.frames, timing.proven ? " (proven)" : "", published);
}

static void
time_samples (const char *folder, const int64_t *options)
{
  g_autofree char *path = g_build_filename (folder, "expected.json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;
  Tally tallies[2] = { 0 };
  struct rusage usage;

  json_parser_load_from_file (parser, path, &error);
  g_assert_no_error (error);

  JsonArray *searches = json_object_get_array_member (
      json_node_get_object (json_parser_get_root (parser)), "searches");

  bench_heading ("Published searches, with doubles and the full budget");
  for (guint i = 0; i < json_array_get_length (searches); i++)
    if (!json_object_get_null_member (json_array_get_object_element (searches, i), "frames"))
      time_search (folder, json_array_get_object_element (searches, i), options, tallies);

  getrusage (RUSAGE_SELF, &usage);
  bench_row ("Short ones that match or beat their count", "%d of %d, slowest %.1f s",
             tallies[0].met, tallies[0].tried, tallies[0].slowest);
  bench_row ("Others within 5% of their count", "%d of %d, slowest %.1f s", tallies[1].met,
             tallies[1].tried, tallies[1].slowest);
  bench_row ("Peak memory", "%ld MB", usage.ru_maxrss / 1024);
}

int
main (int argc, char **argv)
{
  int64_t options[PLUMB_MAX_PARAMS];

  plumb_table_fill (&kid_game.solver_options, options);
  time_default_room (options);
  if (argc > 1)
    time_samples (argv[1], options);
  else
    g_print ("To time published searches too, set PLUMBLINE_JMAPS to their folder.\n");
  return 0;
}
