/* The tester's guide, step by step: 200 replays, a changed level, one failure and its clip. */
#include "driver.h"
#include "plumb-batch-table.h"
#include "plumb-clip-dialog.h"
#include "plumb-file.h"
#include "plumb-folder-page.h"
#include "support.h"

#define N_REPLAYS 200
#define OLD_LEVEL "count=30"
#define NEW_LEVEL OLD_LEVEL " bands.1.half_width_min=48 bands.1.half_width_max=54"

/* What the window should find, worked out here by the rules alone. */
typedef struct
{
  guint wins;
  guint still_win;
  /* Of the first win that is now lost. */
  char *name;
  int64_t parting;
  PlumbState end;
} Truth;

static void
judge (Truth *truth, const char *name, const PlumbInputs *inputs, PlumbLevel *levels[2])
{
  g_autoptr (PlumbReader) old_reader = plumb_reader_new (levels[0]);
  g_autoptr (PlumbReader) new_reader = plumb_reader_new (levels[1]);
  PlumbPlayhead before = { .state = support_start (levels[0], PLUMB_NO_INDEX) };
  PlumbPlayhead now = { .state = support_start (levels[1], PLUMB_NO_INDEX) };
  int64_t parting = -1;

  while (plumb_playhead_advance (&before, old_reader, inputs))
    if (plumb_playhead_advance (&now, new_reader, inputs) && parting < 0
        && memcmp (before.state.fields, now.state.fields, sizeof now.state.fields) != 0)
      parting = now.state.frame;
  if (before.state.outcome != PLUMB_WON)
    return;

  truth->wins++;
  if (now.state.outcome == PLUMB_WON)
    truth->still_win++;
  else if (truth->name == NULL)
    *truth = (Truth){ truth->wins, truth->still_win, g_strdup (name), parting, now.state };
}

static Truth
receive_files (Driver *driver)
{
  g_autoptr (PlumbLevel) before = support_preset ("default", OLD_LEVEL);
  g_autoptr (PlumbLevel) now = support_preset ("default", NEW_LEVEL);
  g_autoptr (PlumbReader) reader = plumb_reader_new (before);
  g_autoptr (GString) text = plumb_recipe_serialise (plumb_level_get_recipe (now));
  g_autofree char *level = g_build_filename (driver->folder, "new.json", NULL);
  g_autofree char *folder = g_build_filename (driver->folder, "replays", NULL);
  PlumbState start = support_start (before, PLUMB_NO_INDEX);
  Truth truth = { 0 };

  g_assert_true (g_file_set_contents (level, text->str, -1, NULL));
  g_assert_true (plumb_folder_make (folder, NULL));
  for (guint i = 1; i <= N_REPLAYS; i++)
    {
      g_autofree char *name = g_strdup_printf ("run-%u.json", i);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_auto (PlumbInputs) inputs = { 0 };

      plumb_pilot_play (plumb_pilot_find (reader->game, "expert"), reader, &start, i,
                        PLUMB_MAX_FRAMES, NULL, &inputs);

      g_autoptr (PlumbReplay) replay = plumb_replay_record (before, &start, &inputs, NULL);

      g_assert_true (plumb_replay_save (replay, path, NULL));
      judge (&truth, name, &inputs, (PlumbLevel *[]){ before, now });
    }
  g_assert_nonnull (truth.name);
  g_assert_cmpuint (truth.still_win, >, 0);
  return truth;
}

static PlumbInspection *
inspection (Driver *driver)
{
  return plumb_replay_page_get_inspection (driver->window->replay_page);
}

static void
wait_for_frame (Driver *driver, int64_t frame)
{
  driver_wait_for (plumb_inspection_get_frame (inspection (driver)) == frame);
}

static void
wait_for_heat (Driver *driver)
{
  PlumbFolderPage *page = driver_find (driver->window, "PlumbFolderPage");

  driver_wait_for (plumb_folder_is_heat_current (plumb_folder_page_get_folder (page)));
}

static void
find_failures (Driver *driver, const Truth *truth)
{
  g_autofree char *tally
      = g_strdup_printf ("Wins that still win: %u of %u", truth->still_win, truth->wins);

  driver_send ("key ctrl+o");
  g_free (driver_choose_file (driver, "new.json"));
  driver_wait_for (plumb_document_get_path (driver->window->document) != NULL);
  driver_settle (driver);
  driver_send ("key ctrl+shift+o");
  g_free (driver_choose_file (driver, "replays"));
  driver_wait_for (driver_shows_text (driver->window, "200 replays"));
  wait_for_heat (driver);

  driver_send ("key alt+l");
  driver_wait_for (driver_shows_text (driver->window, tally));

  PlumbBatchTable *table = driver_find (driver->window, "table");

  driver_wait_for (gtk_widget_get_focus_child (GTK_WIDGET (table)) != NULL);
  driver_send ("key Home");
  driver_wait_for (plumb_batch_table_get_chosen (table) != NULL);
  g_assert_cmpstr (strrchr (plumb_batch_table_get_chosen (table)->path, '/') + 1, ==, truth->name);
  wait_for_heat (driver);
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->run != NULL);
  driver_review (driver->window, "tester-1-failures");
}

static void
find_cause (Driver *driver, const Truth *truth)
{
  g_autofree char *ending = g_strdup_printf (", on frame %d.", (int) truth->end.frame);
  g_autofree char *parting
      = g_strdup_printf ("They first differ at frame %d:", (int) truth->parting);

  driver_send ("key Return");
  driver_wait_for (driver_shows_text (driver_find (driver->window, "death_box"), ending));
  wait_for_frame (driver, truth->end.frame);
  driver_wait_for (plumb_inspection_is_settled (inspection (driver)));
  driver_review (driver->window, "tester-2-death");

  driver_send ("key w");
  wait_for_frame (driver, plumb_inspection_get_rescue (inspection (driver))->frame);
  driver_send ("key d");
  wait_for_frame (driver, truth->parting);
  driver_wait_for (driver_shows_text (driver->window, parting));
  driver_review (driver->window, "tester-3-difference");
}

static char *
export_as (Driver *driver, const char *length, const char *name)
{
  driver_send ("key ctrl+alt+e");

  g_autoptr (GtkWindow) dialog = g_object_ref (driver_wait_for_dialog (PLUMB_TYPE_CLIP_DIALOG));

  driver_wait_for (driver_shows_text (dialog, length));
  driver_wait_for (gtk_picture_get_paintable (driver_find (dialog, "preview")) != NULL);
  driver_review (dialog, "tester-5-clip");
  driver_send ("key alt+e");

  char *path = driver_choose_file (driver, name);

  driver_wait_for (!gtk_widget_get_mapped (GTK_WIDGET (dialog)));
  driver_wait_for (gtk_window_is_active (GTK_WINDOW (driver->window)));
  return path;
}

static void
export_clip (Driver *driver, const Truth *truth)
{
  int64_t first = truth->parting - 60;
  g_autofree char *length = g_strdup_printf ("%d frames", (int) (truth->end.frame - first + 1));

  driver_send ("key m");
  driver_wait_for (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (driver->window))));
  driver_send ("type --delay 2 'The ledge ends sooner'");
  driver_send ("key Return shift+Left bracketleft End bracketright");
  driver_wait_for (plumb_inspection_get_selection (inspection (driver)).max == truth->end.frame);
  driver_review (driver->window, "tester-4-selection");

  g_autofree char *gif_path = export_as (driver, length, "bug.gif");
  g_autofree char *path = export_as (driver, length, "bug.json");
  g_autoptr (GString) gif = plumb_file_read (gif_path, NULL);
  g_autoptr (PlumbLoaded) clip = plumb_load (path, PLUMB_ACCEPT_REPLAY, NULL);

  g_assert_true (g_str_has_prefix (gif->str, "GIF89a"));
  g_assert_cmpint (clip->replay->expect[PLUMB_EXPECT_OUTCOME], ==, PLUMB_DEAD);
  g_assert_cmpint (clip->replay->expect[PLUMB_EXPECT_FRAMES], ==, truth->end.frame - first);
  g_assert_cmpint (clip->replay->markers.data[0].frame, ==, 60);
  g_assert_cmpstr (clip->replay->markers.data[0].note, ==, "The ledge ends sooner");
}

static void
test_day (Driver *driver, gconstpointer unused)
{
  Truth truth = receive_files (driver);

  find_failures (driver, &truth);
  find_cause (driver, &truth);
  export_clip (driver, &truth);
  g_free (truth.name);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/day/tester", test_day);
  return g_test_run ();
}
