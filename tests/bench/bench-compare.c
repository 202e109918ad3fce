/* Verifying, comparing and exporting replays. Usage: bench-compare PLUMBLINE-CLI
 * The replays are made in child processes, since a child's peak memory includes its parent's. */
#include "bench-process.h"

#include "pinned.h"
#include "plumb-file.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define HOUR INT64_C (216000)
#define N_IN_FOLDER 10000

typedef struct
{
  const char *game;
  /* What makes its pinned level take over ten hours, or NULL to pace about in it. */
  const char *overrides;
} Subject;

static const Subject subjects[] = {
  { "tower", "count=160000 ceiling_speed=0" },
  { "floors", "count=100000 ceiling_speed=0" },
  { "runner", "length=10000000 index=0 speed=270 gap=1000" },
  { "flappy", "count=29500" },
  { "kid", NULL },
};

static PlumbInputs
pace (int64_t frames_each_way)
{
  PlumbInputs inputs = { 0 };

  for (int64_t frame = 0; frame < 10 * HOUR; frame++)
    plumb_inputs_append (&inputs,
                         (frame / frames_each_way % 2 ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT)
                             | (frame % 60 < 6 ? PLUMB_KEY_JUMP | PLUMB_KEY_SHOOT : 0),
                         1);
  return inputs;
}

/* The same play with a new hold on every frame, by a key that the game does not use. */
static PlumbInputs
make_busy (const PlumbInputs *inputs)
{
  PlumbInputCursor cursor = { 0 };
  PlumbInputs busy = { 0 };

  for (PlumbInput keys; plumb_inputs_next (inputs, &cursor, &keys);)
    plumb_inputs_append (&busy, keys | (busy.frames % 2 ? PLUMB_KEY_SHOOT : 0), 1);
  return busy;
}

static void
record (PlumbLevel *level, const PlumbInputs *all, int64_t frames, const char *path)
{
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  g_auto (PlumbInputs) inputs = { 0 };

  plumb_inputs_append_range (&inputs, all, (PlumbRange){ 1, frames });

  g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, &inputs, NULL);

  g_assert_cmpint (replay->expect[PLUMB_EXPECT_FRAMES], ==, frames);
  g_assert_true (plumb_replay_save (replay, path, NULL));
}

static void
write_replays (const Subject *subject)
{
  g_autoptr (PlumbReplay) pinned = pinned_replay (subject->game);
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (pinned->level));

  support_set (recipe, subject->overrides != NULL ? subject->overrides : "");

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };
  g_autoptr (PlumbSolution) solution = subject->overrides != NULL
                                           ? plumb_solve (level, recipe->game->models[0], &request,
                                                          &(PlumbJob){ .budget = INT64_MAX / 2 })
                                           : NULL;
  g_auto (PlumbInputs) usual
      = solution != NULL ? plumb_inputs_copy (&solution->run->inputs) : pace (10);
  g_auto (PlumbInputs) busy = solution != NULL ? make_busy (&usual) : pace (1);

  record (level, &usual, 10 * HOUR, "ten.json");
  record (level, &busy, 10 * HOUR, "ten-busy.json");
  record (level, &usual, HOUR, "one.json");
  record (level, &busy, HOUR, "one-busy.json");
}

static void
bench_verify (const Subject *subject)
{
  static const char *const rows[][2] = { { "ten hours", "ten.json" },
                                         { "ten hours, new keys on every frame", "ten-busy.json" },
                                         { "one hour, new keys on every frame", "one-busy.json" } };
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      write_replays (subject);
      _exit (0);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_cmpint (status, ==, 0);

  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *label = g_strconcat (subject->game, ", ", rows[i][0], NULL);

      report (label, time_cli (5, "verify %s", rows[i][1]));
    }
}

static void
bench_others (void)
{
  g_autofree char *pinned = pinned_path ("tower");
  g_autoptr (GString) text = plumb_file_read (pinned, NULL);

  bench_heading ("Traces, folders and clips: whole process, least of 3");
  time_cli (1, "clip one.json -o one.csv");
  time_cli (1, "clip one.json -o one.jsonl");
  report ("diff: an hour of the kid against its CSV", time_cli (3, "diff one.json one.csv"));
  report ("diff: an hour of the kid against its JSON Lines",
          time_cli (3, "diff one.json one.jsonl"));

  g_assert_true (plumb_folder_make ("many", NULL));
  for (int i = 0; i < N_IN_FOLDER; i++)
    {
      g_autofree char *path = g_strdup_printf ("many/%d.json", i);

      g_assert_true (g_file_set_contents_full (path, text->str, -1, 0, 0600, NULL));
    }
  report ("verify: a folder of 10,000 tower replays of 5.5 s", time_cli (3, "verify many"));
  report ("clip: 5 s of the tower as a GIF",
          time_cli (3, "clip many/0.json --frames ..300 -o a.gif"));
}

int
main (int argc, char **argv)
{
  g_autofree char *program = g_canonicalize_filename (argv[1], NULL);
  g_autofree char *folder = support_make_folder ();

  g_test_init (&argc, &argv, NULL);
  cli = program;
  g_assert_no_errno (g_chdir (folder));
  bench_heading ("verify, with loading and hashes: whole process, least of 5");
  for (size_t i = 0; i < G_N_ELEMENTS (subjects); i++)
    bench_verify (&subjects[i]);
  bench_others ();
  support_remove_folder (folder);
  return 0;
}
