/* Converting large Tiled maps, beside Tiled itself. */
#include "bench-process.h"
#include "support.h"

#include <glib/gstdio.h>
#include <stdio.h>

#define N_OBJECTS 100000
#define RUNS 3

/* Straight to the file: a child's peak memory starts from that of this process. */
static void
write_plain_map (void)
{
  FILE *file = fopen ("plain.tmj", "w");

  g_assert_nonnull (file);
  (void) fputs (
      "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\",\"width\":30,\"height\":400000,"
      "\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[],\"layers\":[{\"type\":\"objectgroup\",\"id\":1,"
      "\"name\":\"Ground\",\"visible\":true,\"opacity\":1,\"x\":0,\"y\":0,\"objects\":[",
      file);
  for (int i = 0; i < N_OBJECTS; i++)
    (void) fprintf (
        file,
        "%s{\"id\":%d,\"name\":\"\",\"type\":\"\",\"x\":%d.5,\"y\":%d,\"width\":%d,\"height\":12,"
        "\"rotation\":0,\"visible\":true}",
        i > 0 ? "," : "", i + 1, i * 37 % 400, i * 60, 60 + i % 40);
  (void) fputs ("]}]}", file);
  g_assert_cmpint (fclose (file), ==, 0);
}

static void
compare (const char *title, const char *map, const char *tiled)
{
  bench_heading (title);

  Cost ours = time_cli (RUNS, "import %s -o level.json", map);

  cli = tiled;

  Cost theirs = time_cli (RUNS, "--export-map json %s converted.tmj", map);

  cli = NULL;
  report ("plumbline-cli import", ours);
  report ("tiled --export-map json", theirs);
  bench_row ("Tiled takes", "%9.1f ×  %6.1f ×", theirs.milliseconds / ours.milliseconds,
             theirs.megabytes / ours.megabytes);
}

int
main (int argc, char **argv)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  g_autofree char *folder = support_make_folder ();

  g_assert_nonnull (tiled);
  g_assert_cmpint (g_chdir (folder), ==, 0);
  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv ("XDG_CONFIG_HOME", folder, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", folder, TRUE);

  write_plain_map ();
  compare ("100,000 rectangles in compact JSON", "plain.tmj", tiled);
  g_assert_cmpint (rename ("converted.tmj", "saved.tmj"), ==, 0);
  compare ("The same as Tiled saves it", "saved.tmj", tiled);

  bench_heading ("Exporting 100,000 platforms with two properties each");
  time_cli (1, "new tower --preset classic --set count=%d -o tower.json", N_OBJECTS);
  report ("to JSON", time_cli (RUNS, "export tower.json --to tmj -o tower.tmj"));
  report ("to TMX", time_cli (RUNS, "export tower.json --to tmx -o tower.tmx"));
  compare ("That JSON", "tower.tmj", tiled);
  g_assert_cmpint (rename ("converted.tmj", "saved.tmj"), ==, 0);
  compare ("The same as Tiled saves it", "saved.tmj", tiled);
  compare ("That TMX", "tower.tmx", tiled);
  support_remove_folder (folder);
  return 0;
}
