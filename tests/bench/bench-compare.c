/* Verifying, comparing and exporting replays. Usage: bench-compare
 * The replays are made in child processes, since a child's peak memory includes its parent's. */
#include "bench-hours.h"
#include "bench-process.h"

#include "pinned.h"
#include "plumb-file.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_IN_FOLDER 10000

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
      write_long_replays (subject);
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
  g_autofree char *folder = support_make_folder ();

  g_test_init (&argc, &argv, NULL);
  g_assert_no_errno (g_chdir (folder));
  bench_heading ("verify, with loading and hashes: whole process, least of 5");
  for (size_t i = 0; i < G_N_ELEMENTS (subjects); i++)
    bench_verify (&subjects[i]);
  bench_others ();
  support_remove_folder (folder);
  return 0;
}
