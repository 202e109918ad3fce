/* Endless levels in the window: the stretch in view, hints, and a pilot that takes over. */
#include "driver.h"

#include "plumb-ahead.h"

static const PlumbScene *
scene (Driver *driver)
{
  return plumb_stage_get_scene (driver_stage (driver));
}

static int64_t
floor_of (Driver *driver, const PlumbState *state)
{
  PlumbReader *reader = plumb_stage_get_reader (driver_stage (driver));

  return plumb_reader_floor_at (reader, plumb_state_position (reader->game, state));
}

static void
wait_for_stretch (Driver *driver, const char *floors)
{
  driver_wait_for (driver_shows_text (driver->window, floors));
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver_find (driver->window, "PlumbVerdictCard"), "Complete"));
}

static void
test_stretch_follows_the_view (Driver *driver, gconstpointer unused)
{
  gtk_stack_set_visible_child_name (
      driver_find (driver_find (driver->window, "PlumbRecipePanel"), "stack"), "settings");
  driver_click (driver_find (driver->window, "endless_button"));
  wait_for_stretch (driver, "Floors 0 to 299 of an endless level");

  plumb_stage_show_floor (driver_stage (driver), 260);
  wait_for_stretch (driver, "Floors 100 to 399");
  g_assert_cmpint (plumb_stage_get_floor (driver_stage (driver)), ==, 260);

  driver_type_into (driver_find (driver->window, "go_entry"), "123456");
  wait_for_stretch (driver, "Floors 123300 to 123599");
  g_assert_cmpint (plumb_stage_get_floor (driver_stage (driver)), ==, 123456);

  /* An edit is anchored to the floor's real number. */
  PlumbEditor *editor = plumb_design_page_get_editor (driver->window->design_page);

  plumb_editor_select_one (editor, 123456);
  plumb_editor_delete (editor);
  driver_settle (driver);
  g_assert_cmpint (driver_recipe (driver)->edits->edits.data[0].anchor.floor, ==, 123456);
  g_assert_cmpuint (plumb_reader_find (plumb_stage_get_reader (driver_stage (driver)), 123456), ==,
                    PLUMB_NO_INDEX);

  driver_click (driver_find (driver->window, "endless_button"));
  driver_settle (driver);
  g_assert_cmpint (plumb_recipe_count (driver_recipe (driver)), ==, 100);
  g_assert_false (driver_shows_text (driver->window, "of an endless level"));
}

static void
test_export_asks_for_a_range (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "floors", "endless");
  plumb_window_choose_export (driver->window, plumb_exporter_parse ("json", NULL));

  GtkEditable *floors
      = driver_find (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "export_floors");

  g_assert_cmpstr (gtk_editable_get_text (floors), ==, "0..299");
  gtk_editable_set_text (floors, "5000..5009");
  driver_answer ("Export…");

  g_autofree char *path = driver_choose_file (driver, "range.json");

  driver_wait_for (driver_shows_text (driver->window, "Level exported"));

  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_cmpuint (loaded->recipe->placed->rows.len, ==, 10);
  g_assert_cmpint (loaded->recipe->placed->objects.data[0].id, ==, 5000);
}

static void
test_pilot_takes_over (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "endless");
  driver_click (driver_find (driver->window, "play_button"));
  driver_wait_for (driver_shows_text (driver->window, "P lets a pilot take over"));
  driver_wait_for (scene (driver)->run_marks.hint != NULL);
  g_assert_cmpint (floor_of (driver, &scene (driver)->run_marks.hint->run->end), >=,
                   PLUMB_HINT_FLOORS);

  driver_send ("key p");
  driver_wait_for (floor_of (driver, &scene (driver)->run_marks.hint->run->start) >= 2);
  g_assert_true (driver_shows_text (driver->window, "The pilot is playing"));

  driver_send ("key n");
  driver_wait_for (scene (driver)->run_marks.hint == NULL);

  /* Handed back to nobody, the run is lost. */
  driver_send ("key p");
  driver_wait_for (scene (driver)->state.outcome == PLUMB_DEAD);

  PlumbRun *run
      = plumb_recording_get_run (plumb_replay_page_get_chosen (driver->window->replay_page));

  g_assert_cmpmem (&run->end, sizeof run->end, &scene (driver)->state, sizeof run->end);
}

static void
test_hint_follows_scrubbing (Driver *driver, gconstpointer unused)
{
  PlumbInspection *inspection = plumb_replay_page_get_inspection (driver->window->replay_page);

  driver_load (driver, "tower", "endless");
  driver_click (driver_find (driver->window, "watch_button"));
  driver_wait_for (plumb_inspection_get_run (inspection) != NULL);
  driver_send ("key space");
  g_assert_cmpint (plumb_inspection_get_run (inspection)->end.frame, ==, PLUMB_ENDLESS_FRAMES);

  plumb_inspection_seek (inspection, 30000);
  driver_wait_for (scene (driver)->run_marks.hint != NULL
                   && !scene (driver)->run_marks.hint_is_stale);
  g_assert_cmpint (
      scene (driver)->run_marks.hint->run->start.fields[PLUMB_FIELD_Y], ==,
      scene (driver)
          ->state.fields[plumb_table_find (&driver_recipe (driver)->game->fields, "platform_y")]);
  g_assert_cmpint (scene (driver)->extent.n_floors, >, floor_of (driver, &scene (driver)->state));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/endless/stretch-follows-the-view", test_stretch_follows_the_view);
  driver_add_test ("/endless/export-asks-for-a-range", test_export_asks_for_a_range);
  driver_add_test ("/endless/pilot-takes-over-and-hands-back", test_pilot_takes_over);
  driver_add_test ("/endless/hint-follows-scrubbing", test_hint_follows_scrubbing);
  return g_test_run ();
}
