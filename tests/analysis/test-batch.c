#include "plumb-file.h"
#include "plumb-heat.h"
#include "support.h"

#define PLATFORMS "200 0 80 1 1.5; 290 64 70 3 1.5"

static void
record (const char *folder, const char *name, const char *overrides, const char *keys)
{
  g_autoptr (PlumbLevel) level = support_tower (overrides, PLATFORMS);
  g_autoptr (PlumbReplay) replay = support_record (level, keys);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (g_str_has_prefix (name, "desync"))
    replay->hashes.values.data[7]++;
  g_assert_true (plumb_replay_save (replay, path, NULL));
}

static char *
make_folder (void)
{
  char *folder = support_make_folder ();
  g_autofree char *inner = g_build_filename (folder, "sub", NULL);
  g_autofree char *bad = g_build_filename (folder, "cut.json", NULL);
  g_autofree char *level = g_build_filename (folder, "level.json", NULL);
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "");

  g_assert_true (plumb_folder_make (inner, NULL));
  g_assert_true (g_file_set_contents (bad, "{\"format\": ", -1, NULL));
  g_assert_true (plumb_recipe_save (recipe, level, NULL));
  record (folder, "a-other-level.json", "gravity=0.5", "12R 99");
  record (folder, "desync.json", "", "12R 99");
  record (folder, "dies.JSON", "", "12L 99");
  record (folder, "sub/wins.json", "", "12R 99");
  record (folder, ".hidden.json", "", "1");
  record (folder, "notes.txt", "", "1");
  return folder;
}

static PlumbBatch *
play (const char *folder, PlumbLevel *level, const PlumbJob *job)
{
  g_auto (GStrv) files = plumb_batch_list ((const char *const[]){ folder, NULL }, NULL);

  return plumb_batch_play (&(PlumbBatchRequest){ .files = (const char *const *) files,
                                                 .level = level,
                                                 .skip_levels = TRUE },
                           job);
}

static void
assert_summary (const PlumbBatch *batch, const char *expected)
{
  g_autoptr (GString) summary = g_string_new (NULL);

  for (size_t i = 0; i < batch->entries.len; i++)
    {
      const PlumbBatchEntry *entry = &batch->entries.data[i];

      g_string_append_printf (summary, "%s ", strrchr (entry->path, '/') + 1);
      if (entry->error == NULL)
        g_string_append_printf (summary, "%s>%s %d; ", plumb_outcomes[entry->recorded].name,
                                plumb_outcomes[entry->verification.end.outcome].name,
                                (int) plumb_batch_failing_frame (batch, entry));
    }
  g_assert_cmpstr (summary->str, ==, expected);
}

static void
test_own_levels (void)
{
  g_autofree char *folder = make_folder ();
  g_autoptr (PlumbBatch) batch = play (folder, NULL, NULL);

  assert_summary (batch, "a-other-level.json won>won -1; cut.json desync.json won>won 7; "
                         "dies.JSON dead>dead 28; wins.json won>won -1; ");
  g_assert_error (batch->entries.data[1].error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX);
  g_assert_cmpint (batch->entries.data[3].x, ==, PLUMB_PX (180));
  g_assert_null (play (folder, NULL, &support_cancelled_job));
  support_remove_folder (folder);
}

static void
test_another_level (void)
{
  g_autofree char *folder = make_folder ();
  g_autoptr (PlumbLevel) level = support_tower ("max_fall=63", PLATFORMS);
  g_autoptr (PlumbBatch) batch = play (folder, level, NULL);
  g_autoptr (PlumbHeat) heat = plumb_heat_new (batch, plumb_heat_pick (batch), NULL);

  assert_summary (batch, "a-other-level.json won>playing 24; cut.json desync.json won>dead 26; "
                         "dies.JSON dead>dead 26; wins.json won>dead 26; ");
  g_assert_true (heat->level == level);
  g_assert_cmpuint (heat->deaths.len, ==, 3);
  support_remove_folder (folder);
}

static guint
heat_at (const PlumbHeat *heat, int64_t x, int64_t y)
{
  return heat->paths[(PLUMB_PX (y) - heat->along_origin) / heat->cell * heat->n_columns
                     + (PLUMB_PX (x) - heat->across_origin) / heat->cell];
}

static void
test_heat (void)
{
  g_autofree char *folder = make_folder ();
  g_autoptr (PlumbBatch) batch = play (folder, NULL, NULL);
  g_autoptr (PlumbHeat) heat = plumb_heat_new (batch, plumb_heat_pick (batch), NULL);

  g_assert_cmpuint (heat->n_runs, ==, 3);
  g_assert_cmpuint (heat->hottest, ==, 3);
  g_assert_cmpuint (heat_at (heat, 240, 0), ==, 3);
  for (int x = 243; x < 280; x++)
    g_assert_cmpuint (heat_at (heat, x, 0), ==, 2);
  g_assert_cmpuint (heat_at (heat, 220, 0), ==, 1);
  g_assert_cmpuint (heat_at (heat, 240, 40), ==, 0);
  g_assert_cmpuint (heat->deaths.len, ==, 1);
  g_assert_cmpint (heat->deaths.data[0].x, ==, PLUMB_MOTION_PX (180));
  g_assert_null (plumb_heat_new (batch, plumb_heat_pick (batch), &support_cancelled_job));
  support_remove_folder (folder);
}

static void
test_heat_is_bounded (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "deep.json", NULL);
  g_autoptr (PlumbLevel) level = support_tower ("", PLATFORMS "; 200 900000000 80 1 1.5");
  PlumbState start = support_start (level, 2);
  g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &start, &(PlumbInputs){ 0 }, NULL);

  g_assert_true (plumb_replay_save (replay, path, NULL));

  g_autoptr (PlumbBatch) batch = play (folder, NULL, NULL);
  g_autoptr (PlumbHeat) heat = plumb_heat_new (batch, plumb_heat_pick (batch), NULL);

  g_assert_cmpint (heat->n_rows * heat->n_columns, <=, PLUMB_HEAT_MAX_CELLS);
  g_assert_cmpuint (heat_at (heat, 240, 900000000), ==, 1);
  support_remove_folder (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/batch/plays-on-their-own-levels", test_own_levels);
  g_test_add_func ("/batch/plays-on-another-level", test_another_level);
  g_test_add_func ("/heat/counts-the-commonest-level", test_heat);
  g_test_add_func ("/heat/is-bounded-on-a-long-level", test_heat_is_bounded);
  return g_test_run ();
}
