/* Exporting, opening, saving and closing: everything that brings up a file chooser. */
#include "driver.h"

#include "plumb-values.h"

static char *
write_file (Driver *driver, const char *name, const char *text)
{
  char *path = g_build_filename (driver->folder, name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
assert_saved_seed (const char *path, guint64 seed)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_nonnull (loaded);
  g_assert_cmpuint (loaded->recipe->seed, ==, seed);
}

static void
test_slider_to_exported_file (Driver *driver, gconstpointer unused)
{
  int64_t length = plumb_stage_get_scene (driver_stage (driver))->extent.length.max;

  driver_drag_slider (driver_find (driver_find (driver->window, "gap_min"), "slider"), 0.5);
  driver_settle (driver);

  int64_t gap = driver_band_value (driver, 0, "gap_min");
  const PlumbScene *scene = plumb_stage_get_scene (driver_stage (driver));

  g_assert_cmpfloat_with_epsilon ((double) gap, (double) PLUMB_PX (130), (double) PLUMB_PX (6));
  g_assert_cmpint (driver_band_value (driver, 0, "gap_max"), ==, gap);
  g_assert_cmpint (scene->extent.length.max, >, length);
  g_assert_true (scene->proof->level == scene->level);

  driver_send ("key ctrl+e");

  g_autofree char *path = driver_choose_file (driver, "baked.json");

  driver_settle (driver);

  g_autoptr (PlumbLoaded) baked = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_nonnull (baked);
  g_assert_cmpuint (baked->recipe->bands.len, ==, 0);
  g_assert_cmpuint (baked->recipe->placed->objects.len, ==, scene->extent.n_objects);

  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&baked->recipe));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);
  g_autofree char *shown
      = g_strdup_printf ("Best route: %s coins", plumb_number (proof->solutions[0]->coins, 0).text);

  g_assert_cmpint (plumb_reader_at (reader, plumb_reader_find (reader, 20))->y, ==, 20 * gap);
  g_assert_true (driver_shows_text (driver->window, shown));
}

static void
test_level_from_nothing (Driver *driver, gconstpointer unused)
{
  GtkWidget *canvas = driver_find (driver->window, "canvas");

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.new", "(ss)", "tower", "empty");
  driver_settle (driver);
  driver_click (driver_find (driver_find (driver->window, "palette"), "platform"));
  for (int i = 0; i < 3; i++)
    {
      driver_point_at (canvas, (PlumbPoint){ 150 + 70 * i, i < 2 ? 150 + 90 * i : 520 });
      driver_send ("click 1");
      driver_settle (driver);
    }
  g_assert_true (driver_shows_text (driver->window, "The drop to platform 2 is"));

  const PlumbObject *last = &driver_recipe (driver)->placed->objects.data[2];
  PlumbPoint from = plumb_view_to_picture (plumb_stage_get_view (driver_stage (driver)),
                                           last->x + last->width / 2, last->y + last->height / 2);

  driver_send ("key Escape");
  driver_drag (canvas, from, (PlumbPoint){ from.x, from.y - 190 });
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver_find (driver->window, "headline"), "Complete"));
  driver_send ("key ctrl+e");

  g_autofree char *path = driver_choose_file (driver, "mine.json");

  driver_settle (driver);

  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbLevel) level = plumb_level_new (g_steal_pointer (&loaded->recipe));
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);

  g_assert_cmpuint (plumb_level_get_placed (level)->objects.len, ==, 3);
  g_assert_cmpint (proof->solutions[0]->verdict, ==, PLUMB_COMPLETE);
}

static void
test_save_replay (Driver *driver, gconstpointer unused)
{
  driver_send ("key F5 keydown Right");
  driver_wait_for (plumb_window_count_unsaved_runs (driver->window) == 1);
  driver_send ("keyup Right key ctrl+shift+e");

  g_autofree char *path = driver_choose_file (driver, "run.json");

  driver_settle (driver);
  g_assert_cmpuint (plumb_window_count_unsaved_runs (driver->window), ==, 0);

  const PlumbRun *run
      = plumb_recording_get_run (plumb_replay_page_get_chosen (driver->window->replay_page));
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_REPLAY, NULL);
  g_autoptr (PlumbReader) reader = plumb_reader_new (loaded->replay->level);
  PlumbVerification verification = plumb_replay_verify (loaded->replay, reader, &run->start);

  g_assert_cmpmem (&verification.end, sizeof run->end, &run->end, sizeof run->end);
  g_assert_cmpuint (loaded->replay->hashes.values.len, ==, run->end.frame + 1);
  g_assert_cmpint (verification.first_bad_frame, ==, -1);
}

static void
test_save_and_open (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "seed=77", NULL);
  driver_send ("key ctrl+s");

  g_autofree char *path = driver_choose_file (driver, "a & b.json");

  driver_settle (driver);
  assert_saved_seed (path, 77);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (driver->window)), ==,
                   "a & b.json – Plumbline");

  /* Typed, but not yet entered. */
  driver_click (driver_find (driver->window, "seed_entry"));
  driver_send ("key ctrl+a 7 8 ctrl+s");
  driver_settle (driver);
  assert_saved_seed (path, 78);

  driver_send ("key ctrl+n");
  driver_wait_for (driver_recipe (driver)->seed == 1);
  driver_send ("key ctrl+o");
  g_free (driver_choose_file (driver, "a & b.json"));
  driver_settle (driver);
  g_assert_cmpuint (driver_recipe (driver)->seed, ==, 78);
}

static void
test_bad_file (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = write_file (
      driver, "bad.json",
      "{\"format\": \"plumbline-level\", \"version\": 1, \"game\": \"tower\",\n\"settings\": {\"gravity\": \"<b>\"}}");

  driver_set (driver, "seed=5", NULL);
  plumb_window_open (driver->window, path);
  g_assert_true (
      driver_shows_text (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG),
                         "bad.json:2:25: settings.gravity: expected a number, but found a string"));
  driver_answer ("Close");
  g_assert_cmpuint (driver_recipe (driver)->seed, ==, 5);
  g_assert_true (plumb_document_can_undo (driver->window->document));
}

static void
test_level_without_a_start (Driver *driver, gconstpointer unused)
{
  g_autofree char *path
      = write_file (driver, "empty.json",
                    "{\"format\": \"plumbline-level\", \"version\": 1, \"game\": \"tower\"}");

  plumb_window_open (driver->window, path);
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver->window, "The level has no platform to start on"));
  driver_send ("key f n End F5 F6");
  driver_wait_for (driver_shows_text (driver->window, "No Run Yet"));
}

static void
test_replay_that_fails (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = write_file (
      driver, "claim.json",
      "{\"format\": \"plumbline-replay\", \"version\": 1, \"inputs\": [[3, \"R\"]], \"expect\": {\"coins\": 99},"
      "\"level\": {\"format\": \"plumbline-level\", \"version\": 1, \"game\": \"tower\", \"bands\": [{\"coins_min\": 3}]}}");

  driver_set (driver, "seed=5", NULL);
  plumb_window_open (driver->window, path);
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver->window, "expected coins 99, but got 3"));
  g_assert_cmpuint (driver_recipe (driver)->seed, ==, 5);
}

static void
test_question_before_new (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "seed=5", NULL);
  driver_send ("key ctrl+n");
  driver_answer ("Cancel");
  g_assert_cmpuint (driver_recipe (driver)->seed, ==, 5);

  driver_send ("key ctrl+n");
  driver_answer ("Save");

  g_autofree char *path = driver_choose_file (driver, "kept.json");

  driver_settle (driver);
  assert_saved_seed (path, 5);
  g_assert_cmpuint (driver_recipe (driver)->seed, ==, 1);
}

static void
test_failed_save (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (driver->folder, "gone", "level.json", NULL);

  plumb_document_reset (driver->window->document, plumb_recipe_copy (driver_recipe (driver)), path);
  driver_set (driver, "seed=5", NULL);
  driver_send ("key ctrl+w");
  driver_answer ("Save");
  g_assert_true (driver_shows_text (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG),
                                    "No such file or directory"));
  driver_answer ("Close");
  g_assert_true (plumb_document_is_modified (driver->window->document));
}

static void
test_question_before_closing (Driver *driver, gconstpointer unused)
{
  g_autofree char *run = g_build_filename (driver->folder, "Descent-1.replay.json", NULL);

  driver_set (driver, "seed=5", NULL);
  driver_send ("key F5 Left");
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->state.frame > 0);
  driver_send ("key ctrl+w");
  driver_answer ("Discard");
  g_assert_true (driver_shows_text (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG),
                                    "1 run that you played"));
  driver_answer ("Save");
  g_free (driver_choose_file (driver, ""));
  driver_wait_for (driver->window == NULL);

  g_autoptr (PlumbLoaded) loaded = plumb_load (run, PLUMB_ACCEPT_REPLAY, NULL);

  g_assert_nonnull (loaded);
  g_assert_cmpuint (plumb_level_get_recipe (loaded->replay->level)->seed, ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/files/a-dragged-slider-reaches-the-exported-file",
                   test_slider_to_exported_file);
  driver_add_test ("/files/a-level-is-built-from-nothing-proved-and-exported",
                   test_level_from_nothing);
  driver_add_test ("/files/a-played-run-is-saved-with-its-hashes", test_save_replay);
  driver_add_test ("/files/a-saved-level-opens-again", test_save_and_open);
  driver_add_test ("/files/a-bad-file-leaves-the-document-untouched", test_bad_file);
  driver_add_test ("/files/a-level-without-a-start-opens-with-its-problem",
                   test_level_without_a_start);
  driver_add_test ("/files/a-replay-that-fails-says-so", test_replay_that_fails);
  driver_add_test ("/files/new-asks-before-dropping-edits", test_question_before_new);
  driver_add_test ("/files/a-failed-save-keeps-the-window-open", test_failed_save);
  driver_add_test ("/files/closing-asks-about-the-level-and-the-runs",
                   test_question_before_closing);
  return g_test_run ();
}
