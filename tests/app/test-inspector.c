/* The inspector in the real window: its three views, its edits, and comparing. */
#include "driver.h"

#include "pinned.h"
#include "plumb-frame-sheet.h"
#include "plumb-frame-table.h"
#include "plumb-inspection-edits.h"
#include "plumb-timeline.h"
#include "support.h"

static PlumbInspection *
inspection (Driver *driver)
{
  return plumb_replay_page_get_inspection (driver->window->replay_page);
}

static int64_t
frame (Driver *driver)
{
  return plumb_inspection_get_frame (inspection (driver));
}

static const PlumbScene *
scene (Driver *driver)
{
  return plumb_stage_get_scene (driver_stage (driver));
}

static void
settle (Driver *driver)
{
  driver_wait_for (plumb_inspection_is_settled (inspection (driver)));
  driver_wait_for_frame (driver->window);
}

static void
wait_for_inputs (Driver *driver, const char *text)
{
  g_auto (PlumbInputs) expected = support_inputs (text);

  driver_wait_for (plumb_inputs_first_difference (
                       &plumb_inspection_get_take (inspection (driver))->inputs, &expected)
                   == INT64_MAX);
}

/* It lands on frame 22, walks off again, and dies on frame 56. */
#define INPUTS "9R 21 30R"

static void
watch (Driver *driver, const char *title, const char *text)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "60 0 80 0 0; 120 40 60 2 0; 40 100 60 0 0");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = support_inputs (text);
  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);
  PlumbExtent extent;

  plumb_reader_measure (reader, NULL, &extent);

  g_autoptr (PlumbRecording) recording = plumb_recording_new (title, run, &extent);

  plumb_window_show_replay (driver->window, recording);
  driver_settle (driver);
  settle (driver);
}

static PlumbPoint
on_timeline (Driver *driver, int64_t at, PlumbTimelineLaneType type, unsigned index)
{
  const PlumbTimelineChart *chart
      = plumb_timeline_get_chart (driver_find (driver->window, "timeline"));
  PlumbTimelineLane lane = plumb_timeline_chart_lane_at (chart, 0);

  while (lane.type != type || lane.index != index)
    lane = plumb_timeline_chart_lane_at (chart, lane.top + lane.height);
  return (PlumbPoint){ plumb_timeline_chart_locate (chart, (double) at + 0.5),
                       lane.top + lane.height / 2 };
}

static PlumbPoint
in_table (Driver *driver, int64_t at, double x)
{
  double row
      = (double) (at - plumb_frame_table_get_first (driver_find (driver->window, "frame_table")));

  return (PlumbPoint){ x, PLUMB_SHEET_HEADER_HEIGHT + (row + 0.5) * PLUMB_SHEET_ROW_HEIGHT };
}

static void
click_at (Driver *driver, const char *name, PlumbPoint point)
{
  driver_point_at (driver_find (driver->window, name), point);
  driver_send ("click 1");
}

static void
test_one_playhead (Driver *driver, gconstpointer unused)
{
  watch (driver, "Run", INPUTS);
  click_at (driver, "roll", on_timeline (driver, 40, PLUMB_LANE_RULER, 0));
  driver_wait_for (scene (driver)->state.frame == 40);

  driver_drag (driver_find (driver->window, "sheet"), in_table (driver, 38, 30),
               in_table (driver, 43, 30));
  driver_wait_for (scene (driver)->state.frame == 43);
  driver_wait_for (scene (driver)->run_marks.selection.min == 38);
  driver_send ("key shift+Down");
  driver_wait_for (scene (driver)->run_marks.selection.max == 44);

  PlumbReader *reader = plumb_inspection_get_reader (inspection (driver));
  PlumbState state = plumb_run_seek (scene (driver)->run, reader, 4).state;

  click_at (driver, "canvas",
            plumb_view_locate (plumb_stage_get_view (driver_stage (driver)), reader->game, &state));
  driver_wait_for (frame (driver) == 4);
  g_assert_cmpint (plumb_frame_table_get_first (driver_find (driver->window, "frame_table")), <=,
                   4);
}

static void
test_moving_by_keyboard (Driver *driver, gconstpointer unused)
{
  watch (driver, "Run", INPUTS);
  driver_send ("key ctrl+Right");
  settle (driver);
  driver_wait_for (frame (driver) == 22);

  driver_send ("key m");
  driver_send ("type Tom&Jerry<b>");
  driver_send ("key Return Home alt+Right");
  driver_wait_for (frame (driver) == 22);
  driver_wait_for (
      driver_shows_text (driver_find (driver->window, "marker_list"), "22 · Tom&Jerry<b>"));

  driver_send ("key ctrl+f");
  driver_send ("type vz>3");
  driver_send ("key Return");
  driver_wait_for (driver_shows_text (driver->window, "“vz” is not known"));
  driver_review (driver->window, "inspector-find");
  driver_send ("key ctrl+f");
  driver_send ("type vy>3");
  driver_send ("key Return");
  settle (driver);
  driver_wait_for (frame (driver) == 45);
  driver_send ("key Escape shift+F3");
  settle (driver);
  driver_wait_for (frame (driver) == 16);

  driver_send ("key shift+space");
  driver_wait_for (frame (driver) == 0);

  /* A loop over frames 3 to 5 never leaves them. */
  driver_send ("key Right Right Right bracketleft Right Right bracketright o space");
  for (int64_t before = 5, n_laps = 0; n_laps < 3; before = frame (driver))
    {
      driver_wait_for (frame (driver) != before);
      g_assert_cmpint (ABS (frame (driver) - 4), <=, 1);
      n_laps += frame (driver) < before;
    }
  driver_send ("key space h v k");
  driver_wait_for (scene (driver)->run_marks.hitboxes && scene (driver)->run_marks.velocity
                   && scene (driver)->run_marks.onion_skins);
}

static void
test_painting (Driver *driver, gconstpointer unused)
{
  watch (driver, "Run", INPUTS);
  driver_type_into (driver_find (driver->window, "frame_entry"), "35");
  driver_drag (driver_find (driver->window, "roll"), on_timeline (driver, 12, PLUMB_LANE_KEY, 0),
               on_timeline (driver, 14, PLUMB_LANE_KEY, 0));
  wait_for_inputs (driver, "9R 2 3L 16 30R");
  settle (driver);
  driver_wait_for (frame (driver) == 35);
  driver_wait_for (scene (driver)->state.fields[PLUMB_FIELD_X] == PLUMB_MOTION_PX (155));

  /* The second key column of the table is Right. */
  driver_drag (driver_find (driver->window, "sheet"), in_table (driver, 34, 83),
               in_table (driver, 32, 83));
  wait_for_inputs (driver, "9R 2 3L 16 1R 3 26R");
  driver_send ("key 1 Delete Insert");
  wait_for_inputs (driver, "9R 2 3L 16 1R 4 25R");

  driver_send ("key ctrl+z ctrl+z ctrl+z ctrl+z");
  wait_for_inputs (driver, "9R 2 3L 16 30R");
  driver_send ("key ctrl+z");
  wait_for_inputs (driver, INPUTS);
  driver_wait_for (frame (driver) == 35);
  g_assert_false (plumb_document_can_redo (driver->window->document));
}

static void
test_rescue_and_branches (Driver *driver, gconstpointer unused)
{
  watch (driver, "Run", INPUTS);
  driver_wait_for (driver_shows_text (driver_find (driver->window, "death_box"),
                                      "The fall was too long, on frame 57."));
  driver_click (driver_find (driver->window, "last_chance_button"));
  driver_wait_for (frame (driver) == scene (driver)->run_marks.rescue_frame);
  driver_wait_for (scene (driver)->run_marks.rescue->end.outcome == PLUMB_WON);

  driver_click (driver_find (driver->window, "keep_rescue_button"));
  settle (driver);
  driver_wait_for (scene (driver)->run->end.outcome == PLUMB_WON);
  driver_wait_for (driver_look_for (driver->window, "death_box") == NULL);

  gtk_drop_down_set_selected (driver_find (driver->window, "branch_picker"), 0);
  wait_for_inputs (driver, INPUTS);
  settle (driver);
  click_at (driver, "roll", on_timeline (driver, 25, PLUMB_LANE_RULER, 0));
  driver_send ("key t keydown Left");
  driver_wait_for (scene (driver)->state.frame > 27);
  driver_send ("keyup Left key Escape");
  driver_wait_for (plumb_inspection_get_take (inspection (driver))->name != NULL);

  const PlumbTake *take = plumb_inspection_get_take (inspection (driver));

  g_assert_cmpstr (take->name, ==, "Played from 25");
  g_assert_cmpuint (take->inputs.holds.data[1].frames, ==, 16);
  g_assert_cmphex (take->inputs.holds.data[2].keys, ==, PLUMB_KEY_LEFT);
  driver_wait_for (frame (driver) == take->inputs.frames);
}

static void
test_editing_the_best_route (Driver *driver, gconstpointer unused)
{
  driver_send ("key alt+2");
  driver_wait_for (plumb_inspection_get_run (inspection (driver)) != NULL);
  driver_send ("key shift+Right Delete");
  driver_wait_for (plumb_window_count_unsaved_runs (driver->window) == 1);
  g_assert_cmpstr (
      plumb_recording_get_title (plumb_replay_page_get_chosen (driver->window->replay_page)), ==,
      "Best route, edited");
  driver_wait_for (frame (driver) == 60);

  /* It outlives a change of the level, which flies the pilots again. */
  driver_set (driver, "count=3", NULL);
  g_assert_cmpuint (plumb_window_count_unsaved_runs (driver->window), ==, 1);
  driver_wait_for (frame (driver) == 60);
}

static void
test_comparing (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (driver->folder, "engine.csv", NULL);

  watch (driver, "Other", "9R 3 1L 30");
  watch (driver, "Run", INPUTS);
  gtk_stack_set_visible_child_name (driver_find (driver->window, "cards"), "compare");
  gtk_drop_down_set_selected (driver_find (driver->window, "other_picker"), 1);
  driver_wait_for (driver_shows_text (driver->window, "They first differ at frame 13"));
  driver_review (driver->window, "inspector-compare");
  driver_click (driver_find (driver->window, "difference_button"));
  driver_wait_for (frame (driver) == 13);
  driver_wait_for (
      driver_shows_text (driver_find (driver->window, "difference_facts"), "145 ≠ 140"));
  driver_wait_for (scene (driver)->run_marks.ghost->inputs.frames == 43);

  g_assert_true (
      g_file_set_contents (path, "Frame;X\r\n0;100\r\n1;105,004\r\n2;110\r\n3;116\r\n", -1, NULL));
  plumb_window_open (driver->window, path);
  driver_wait_for (driver_shows_text (driver->window, "They first differ at frame 1:"));
  driver_type_into (driver_find (driver->window, "tolerance_entry"), "0.01");
  driver_wait_for (driver_shows_text (driver->window, "They first differ at frame 3:"));

  GtkListBox *list = driver_find (driver_find (driver->window, "run_list"), "list");

  driver_click (gtk_list_box_get_row_at_index (list, 0));
  driver_wait_for (scene (driver)->state.fields[PLUMB_FIELD_X] == PLUMB_MOTION_PX (116));
  g_assert_null (driver_look_for (driver->window, "branch_bar"));
}

static void
test_rolls_by_keyboard (Driver *driver, gconstpointer unused)
{
  watch (driver, "Run", INPUTS);

  const PlumbTimelineChart *chart
      = plumb_timeline_get_chart (driver_find (driver->window, "timeline"));
  GtkAdjustment *fields = gtk_scrollbar_get_adjustment (driver_find (driver->window, "fields_bar"));

  driver_tab_to (driver_find (driver->window, "roll"));
  driver_send ("key ctrl+plus ctrl+shift+Right");
  driver_wait_for (chart->first > 0);
  g_assert_cmpint (frame (driver), ==, 0);

  driver_tab_to (driver_find (driver->window, "sheet"));
  driver_send ("key ctrl+shift+Right");
  driver_wait_for (gtk_adjustment_get_value (fields) > 0);
  driver_send ("key Down Down shift+Down 1 2");
  wait_for_inputs (driver, "1R 2L 6R 21 30R");

  driver_send ("key Menu");
  driver_review (driver_find (driver_find (driver->window, "sheet"), "GtkPopoverMenu"),
                 "inspector-menu");
  driver_send ("key d");
  wait_for_inputs (driver, "7R 21 30R");
  driver_wait_for (gtk_widget_has_focus (driver_find (driver->window, "sheet")));
  driver_send ("key ctrl+Right");
  driver_wait_for (frame (driver) > 3);
  driver_review (driver->window, "inspector-keys");
}

static void
test_state_in_words (Driver *driver, gconstpointer unused)
{
  g_autofree char *room = pinned_path ("kid");

  watch (driver, "Run", INPUTS);
  driver_send ("key ctrl+Right");
  driver_wait_for (
      driver_shows_text (driver_find (driver->window, "state_facts"), "Landing, Coin"));

  plumb_window_open (driver->window, room);
  driver_wait_for (driver_shows_text (driver_find (driver->window, "state_facts"), "Saves"));
  g_assert_false (driver_shows_text (driver->window, "Bullet 1"));
  g_assert_false (driver_shows_text (driver->window, "Refreshers 1"));
  driver_review (driver->window, "inspector-room");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/inspector/canvas-timeline-and-table-share-a-playhead", test_one_playhead);
  driver_add_test ("/inspector/the-keyboard-reaches-any-frame", test_moving_by_keyboard);
  driver_add_test ("/inspector/a-stroke-is-one-step-and-leaves-the-playhead", test_painting);
  driver_add_test ("/inspector/a-lost-run-is-rescued-or-taken-over", test_rescue_and_branches);
  driver_add_test ("/inspector/editing-the-best-route-keeps-a-copy", test_editing_the_best_route);
  driver_add_test ("/inspector/runs-and-traces-are-compared", test_comparing);
  driver_add_test ("/inspector/keys-scroll-paint-and-open-the-menu", test_rolls_by_keyboard);
  driver_add_test ("/inspector/the-state-names-events-and-hides-packed-fields",
                   test_state_in_words);
  return g_test_run ();
}
