/* Every command of plumbline-cli as a whole process, at a usual size and at ten times that. */
#include "bench-process.h"

#include "plumb-file.h"
#include "support.h"

#include <glib/gstdio.h>

typedef struct
{
  /* NULL for a step that only makes files for later rows. */
  const char *label;
  /* {N} stands for N, and then for ten times N; {seed} is new on every run of the benchmark. */
  const char *words;
} Row;

static const Row rows[] = {
  { "new", "new tower --set seed={seed} --set count={1000} -o tower.json" },
  { "solve, 1,000 floors of the tower", "solve tower.json --replay best.json" },
  { "solve, nominal, with route and edges", "solve tower.json --model nominal --route --edges" },
  { "solve, with acceleration and jumping, 100",
    "solve tower.json --set count={100} --set acceleration=0.6 --set jump_speed=7" },
  { NULL, "new tower --preset arcade --set seed={seed} --set count={100} -o arcade.json" },
  { "solve, 100 floors of arcade", "solve arcade.json" },
  { NULL, "new floors --set seed={seed} --set count={1000} -o floors.json" },
  { "solve, 1,000 of floors", "solve floors.json" },
  { NULL, "new flappy --set seed={seed} --set count={60} -o flappy.json" },
  { "solve, 60 pipes", "solve flappy.json" },
  { NULL, "new runner --set seed={seed} --set count={40} -o runner.json" },
  { "campaign, 40 levels, which grow longer", "campaign runner.json" },
  { NULL, "new tower --preset endless --set seed={seed} -o endless.json" },
  { "solve --floors, 1,000 of an endless tower", "solve endless.json --floors 0..{1000}" },
  { NULL,
    "new tower --preset classic --set seed={seed} --set count={100} --set max_fall=76 -o broken.json" },
  { "repair, 100 floors", "repair broken.json -o mended.json" },

  { "export json, 1,000 floors", "export tower.json --to json -o baked.json" },
  { "export json, with route and edges",
    "export tower.json --to json --route --edges -o full.json" },
  { "export tmj", "export tower.json --to tmj -o map.tmj" },
  { "export tmx", "export tower.json --to tmx -o map.tmx" },
  { "export cocos, 40 levels", "export runner.json --to cocos --campaign -o cocos.json" },
  { "export png, 40 floors", "export tower.json --to png --floors 0..{40} -o picture.png" },
  { "export svg, 40 floors", "export tower.json --to svg --floors 0..{40} -o picture.svg" },
  { "import json, 1,000 floors", "import baked.json -o back.json" },
  { "import tmj", "import map.tmj -o back.json" },
  { "import tmx", "import map.tmx -o back.json" },
  { "import cocos, 40 levels", "import cocos.json -o back.json" },
  { "profile", "profile tower.json -o tower.profile.json" },
  { NULL, "import baked.json --profile tower.profile.json -o tied.json" },
  { "update, 1,000 floors", "update tied.json" },
  { "schema", "schema level" },

  { "play, 20,000 endless frames",
    "play endless.json --pilot best --frames {20000} --replay endless.replay.json" },
  { "verify, a run of 1,000 floors", "verify best.json" },
  { "trace", "trace best.json" },
  { "clip, all of it as CSV", "clip best.json -o best.csv" },
  { "clip, 60 frames as a GIF", "clip best.json --frames 0..{60} -o clip.gif" },
  { "diff, the run and its CSV", "diff best.json best.csv" },
  { NULL, "clip best.json --frames 0..{600} -o short.csv" },
  { "calibrate, 600 frames", "calibrate tower.json short.csv" },
  { NULL, "play tower.json --pilot novice --pilot-seed {seed} --replay lost.json" },
  { "why, on 1,000 floors", "why lost.json" },

  { "curve, 100 floors", "curve tower.json --set count={100}" },
  { NULL, "new tower --set seed={seed} -o usual.json" },
  { "sweep, 200 seeds", "sweep usual.json --seeds 1..{200}" },
  { "sweep, 20 seeds, with a player", "sweep usual.json --seeds 1..{20} --pilot average" },
  { NULL, "curve tower.json --set count={20} --set ceiling_speed=2.5 --csv target.csv" },
  { "tune, 20 floors", "tune tower.json --set count={20} --target target.csv -o tuned.json" },
  { "verify, a folder of 20", "verify replays" },
  { "fit, 20 replays", "fit usual.json --replays replays" },
  { "solve, a folder of 20", "solve levels" },
  { "curve, a folder of 20", "curve levels --runs 32" },

  { NULL, "new kid -o kid.json" },
  { "solve, the kid, with a budget of 2", "solve kid.json --budget {2}" },
  { "export jmap", "export kid.json --to jmap -o room.jmap" },
  { "import jmap", "import room.jmap -o back.json" },
  { "valign", "valign" },
  { "valign-classes", "valign-classes" },
  { "valign-jump", "valign-jump" },
};

static gboolean
fill_blank (const GMatchInfo *match, GString *words, gpointer times)
{
  static gint64 seed;
  g_autofree char *blank = g_match_info_fetch (match, 1);

  if (seed == 0)
    seed = g_random_int_range (1000, 1000000);
  g_string_append_printf (words, "%" G_GINT64_FORMAT,
                          g_str_equal (blank, "seed")
                              ? seed
                              : g_ascii_strtoll (blank, NULL, 10) * GPOINTER_TO_INT (times));
  return FALSE;
}

static void
enter (const char *folder, int times)
{
  g_autofree char *path = g_strdup_printf ("%s/%d", folder, times);

  g_assert_true (plumb_folder_make (path, NULL));
  g_assert_no_errno (g_chdir (path));
}

static Cost
time_row (const Row *row, const char *folder, int times)
{
  g_autoptr (GRegex) blanks = g_regex_new ("\\{(\\w+)\\}", 0, 0, NULL);
  g_autofree char *words = g_regex_replace_eval (blanks, row->words, -1, 0, 0, fill_blank,
                                                 GINT_TO_POINTER (times), NULL);

  enter (folder, times);

  Cost cost = time_cli (1, "%s", words);

  return row->label != NULL && cost.milliseconds < 300 ? time_cli (3, "%s", words) : cost;
}

static void
fill_folders (const char *folder, int times)
{
  enter (folder, times);
  g_assert_true (plumb_folder_make ("levels", NULL) && plumb_folder_make ("replays", NULL));
  for (int i = 0; i < 20 * times; i++)
    {
      time_cli (1, "new tower --set seed=%d -o levels/%d.json", g_random_int_range (0, G_MAXINT),
                i);
      time_cli (1, "play usual.json --pilot average --pilot-seed %d --replay replays/%d.json", i,
                i);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = support_make_folder ();

  bench_heading ("The command line: whole processes, at a usual size and at ten times that");
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    {
      Cost usual = time_row (row, folder, 1);
      Cost large = time_row (row, folder, 10);

      if (g_str_has_suffix (row->words, "-o usual.json"))
        {
          fill_folders (folder, 1);
          fill_folders (folder, 10);
        }
      if (row->label == NULL)
        continue;
      bench_print_growth (row->label, usual.milliseconds, large.milliseconds, usual.megabytes,
                          large.megabytes);
      g_print ("\n");
    }
  support_remove_folder (folder);
  return EXIT_SUCCESS;
}
