/* The Replay page: playing, recording and scrubbing. */
#include "driver.h"

#include "plumb-transport.h"
#include "plumb-values.h"

static const PlumbState *
shown_state (Driver *driver)
{
  return &plumb_stage_get_scene (driver_stage (driver))->state;
}

static PlumbRun *
chosen_run (Driver *driver)
{
  return plumb_recording_get_run (plumb_replay_page_get_chosen (driver->window->replay_page));
}

static void
hold_until_the_end (Driver *driver, const char *key)
{
  driver_send ("keydown %s", key);
  driver_wait_for (shown_state (driver)->outcome != PLUMB_PLAYING);
  driver_send ("keyup %s", key);
}

static void
test_play_and_record (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "pinned");
  driver_click (driver_find (driver->window, "play_button"));
  driver_wait_for (driver_shows_text (driver->window, "Ready"));
  driver_review (driver->window, "replay-ready");
  driver_wait_for (shown_state (driver)->frame == 0);

  hold_until_the_end (driver, "Right");
  driver_wait_for (
      driver_shows_text (driver_find (driver->window, "banner"), "The fall was too long"));

  /* One key held throughout gives the same run at any drawing speed. */
  PlumbState end = *shown_state (driver);

  g_assert_cmpuint (chosen_run (driver)->inputs.holds.len, ==, 1);
  driver_send ("key r");
  driver_wait_for (shown_state (driver)->frame == 0);
  hold_until_the_end (driver, "d");
  g_assert_cmpmem (shown_state (driver), sizeof end, &end, sizeof end);
  g_assert_cmpuint (plumb_window_count_unsaved_runs (driver->window), ==, 2);
}

static void
test_play_from_a_platform (Driver *driver, gconstpointer unused)
{
  plumb_editor_select_one (plumb_design_page_get_editor (driver->window->design_page), 42);
  driver_click (driver_find (driver->window, "play_here_button"));
  driver_wait_for (driver_shows_text (driver_find (driver->window, "PlumbHud"), "Floor 42"));

  driver_send ("key Left");
  driver_wait_for (shown_state (driver)->frame > 0);
  driver_send ("key Escape");
  driver_wait_for (plumb_window_count_unsaved_runs (driver->window) == 1);

  const PlumbRun *run = chosen_run (driver);

  g_assert_cmpint (
      plumb_to_geometry (run->start.fields[PLUMB_FIELD_Y]), ==,
      plumb_reader_floor_position (plumb_stage_get_reader (driver_stage (driver)), 42));
  g_assert_cmphex (run->inputs.holds.data[0].keys, ==, PLUMB_KEY_LEFT);
}

static void
assert_shows_frame (Driver *driver, int64_t frame)
{
  const PlumbRun *run = chosen_run (driver);
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbPlayhead playhead = { .state = run->start };

  while (playhead.state.frame < frame)
    g_assert_true (plumb_playhead_advance (&playhead, reader, &run->inputs));
  driver_wait_for (shown_state (driver)->frame == frame);
  g_assert_cmpmem (shown_state (driver), sizeof (PlumbState), &playhead.state, sizeof (PlumbState));
  driver_wait_for (driver_shows_text (
      driver_find (driver->window, "state_facts"),
      plumb_number (playhead.state.fields[PLUMB_FIELD_Y], PLUMB_MOTION_DECIMALS).text));
}

static void
test_watch_and_scrub (Driver *driver, gconstpointer unused)
{
  driver_click (driver_find (driver->window, "watch_button"));
  driver_wait_for (shown_state (driver)->frame > 5);
  driver_send ("key space");
  driver_wait_for (plumb_transport_get_direction (driver_find (driver->window, "transport")) == 0);

  int64_t paused = shown_state (driver)->frame;

  driver_pump (100);
  assert_shows_frame (driver, paused);
  driver_send ("key Right Right Left");
  assert_shows_frame (driver, paused + 1);

  driver_drag_slider (driver_find (driver->window, "scrubber"), 0.5);
  driver_wait_for (ABS (shown_state (driver)->frame - chosen_run (driver)->end.frame / 2) < 60);

  int64_t middle = shown_state (driver)->frame;

  driver_click (driver_find (driver->window, "back_button"));
  assert_shows_frame (driver, middle - 1);

  driver_type_into (driver_find (driver->window, "frame_entry"), "2000");
  assert_shows_frame (driver, 2000);

  gtk_drop_down_set_selected (driver_find (driver->window, "speed_picker"), 7);
  driver_click (driver_find (driver_find (driver->window, "transport"), "play_button"));
  driver_wait_for (shown_state (driver)->outcome == PLUMB_WON);
  driver_wait_for (
      driver_shows_text (driver_find (driver->window, "banner"), "Reached the bottom"));
}

static void
test_best_route_follows_edits (Driver *driver, gconstpointer unused)
{
  driver_send ("key F6 space alt+1");
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->design_page)));
  driver_set (driver, "count=3", NULL);
  driver_send ("key alt+2");
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->replay_page))
                   && plumb_replay_page_get_chosen (driver->window->replay_page) != NULL);
  g_assert_true (chosen_run (driver)
                 == plumb_prover_get_proof (driver->window->prover)->solutions[0]->run);
  g_assert_cmpint (plumb_stage_get_scene (driver_stage (driver))->extent.n_floors, ==, 3);
}

static void
step_once_the_run_shows (Driver *driver)
{
  driver_wait_for (driver_look_for (driver->window, "transport") != NULL);
  driver_settle (driver);
  driver_send ("key Home Right");
  driver_wait_for (shown_state (driver)->frame == 1);
}

static void
test_keys_reach_a_late_run (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "count=30000", NULL);
  plumb_window_show_page (driver->window, driver->window->replay_page);
  g_assert_true (driver_shows_text (driver->window, "No Run Yet"));
  step_once_the_run_shows (driver);

  gtk_widget_grab_focus (driver_find (driver->window, "roll"));
  driver_send ("key End");
  driver_set (driver, "count=30001", NULL);
  step_once_the_run_shows (driver);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/replay/every-run-is-recorded", test_play_and_record);
  driver_add_test ("/replay/play-starts-on-the-selected-platform", test_play_from_a_platform);
  driver_add_test ("/replay/stepping-and-scrubbing-show-the-true-state", test_watch_and_scrub);
  driver_add_test ("/replay/the-best-route-follows-edits", test_best_route_follows_edits);
  driver_add_test ("/replay/keys-reach-a-run-that-comes-late", test_keys_reach_a_late_run);
  return g_test_run ();
}
