/* A room in the window: painting, playing, aiming the solver, the tools, and .jmap files. */
#include "edit-driver.h"

#include "kid/kid.h"

/* A floor from x = 320 to 512 at y = 416, and a start marker at (384, 384). */
#define ROOM "jtool|1.3.5|objects:-h01e01f01g01h01i01j0-g0kg0"

static void
open_map (Driver *driver, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, "room.jmap", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  plumb_window_open (driver->window, path);
}

static void
wait_for_room (Driver *driver)
{
  driver_wait_for (driver_recipe (driver)->game == &kid_game);
  driver_settle (driver);
}

static void
open_room (Driver *driver)
{
  open_map (driver, ROOM);
  wait_for_room (driver);
}

static PlumbPoint
at (Driver *driver, int x, int y)
{
  return plumb_view_to_picture (plumb_stage_get_view (driver_stage (driver)), PLUMB_PX (x),
                                PLUMB_PX (y));
}

static void
click_at (Driver *driver, int x, int y, int button)
{
  driver_point_at (driver_find (driver->window, "canvas"), at (driver, x, y));
  driver_send ("click %d", button);
}

static void
test_painting (Driver *driver, gconstpointer unused)
{
  open_room (driver);

  GtkWidget *canvas = driver_find (driver->window, "canvas");

  g_assert_null (driver_look_for (driver->window, "ruler"));
  g_assert_null (driver_look_for (driver->window, "go_entry"));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (driver->window)), <=, 1280);
  g_assert_cmpfloat (MIN (at (driver, 0, 0).x, at (driver, 0, 0).y), >=, 0);
  g_assert_cmpfloat (at (driver, 800, 608).x, <=, gtk_widget_get_width (canvas));
  g_assert_cmpfloat (at (driver, 800, 608).y, <=, gtk_widget_get_height (canvas));

  driver_click (driver_find (driver->window, "spike_up"));
  driver_drag (canvas, at (driver, 110, 110), at (driver, 270, 110));
  driver_wait_for (count_at (driver, KID_SPIKE_UP, -1, 96) == 6);
  click_at (driver, 140, 110, 1);
  driver_wait_for (count_at (driver, KID_SPIKE_UP, 128, 96) == 1);
  click_at (driver, 140, 110, 3);
  driver_wait_for (count_at (driver, KID_SPIKE_UP, 128, 96) == 0);
  driver_send ("key ctrl+z ctrl+z");
  driver_wait_for (count_at (driver, KID_SPIKE_UP, -1, 96) == 0);
  g_assert_false (plumb_document_can_undo (driver->window->document));

  gtk_drop_down_set_selected (driver_find (driver->window, "grid_picker"), 2);
  driver_click (driver_find (driver->window, "apple"));
  click_at (driver, 201, 199, 1);
  driver_wait_for (count_at (driver, KID_APPLE, 200 - 10, 200 - 12) == 1);

  driver_click (driver_find (driver->window, "start"));
  click_at (driver, 464, 400, 1);
  driver_wait_for (count_at (driver, KID_START, 448, 384) == 1);
  g_assert_cmpuint (count_at (driver, KID_START, -1, 384), ==, 1);
}

static PlumbInput
keys_used (PlumbLivePlay *live)
{
  g_autoptr (PlumbRun) run = plumb_live_play_dup_run (live);
  PlumbInput keys = 0;

  for (size_t i = 0; i < run->inputs.holds.len; i++)
    keys |= run->inputs.holds.data[i].keys;
  return keys;
}

static void
test_playing (Driver *driver, gconstpointer unused)
{
  PlumbLivePlay *live = plumb_replay_page_get_live_play (driver->window->replay_page);
  const PlumbState *state = &plumb_live_play_get_playhead (live)->state;

  open_map (driver, ROOM "cg0-g0ch0");
  wait_for_room (driver);
  driver_send ("key F5 keydown Shift_L");
  driver_wait_for (keys_used (live) == PLUMB_KEY_JUMP);
  driver_send ("key space");
  driver_wait_for (keys_used (live) == (PLUMB_KEY_JUMP | PLUMB_KEY_PRESS | PLUMB_KEY_RELEASE));
  driver_send ("keyup Shift_L");
  driver_wait_for (state->fields[KID_AIR_JUMP] && state->fields[KID_VY] == 0);
  g_assert_true (driver_shows_text (driver->window, "V-align"));

  driver_send ("key z");
  driver_wait_for (state->fields[KID_COINS] > 0);

  int64_t saved_y = state->fields[KID_SAVE_Y];

  driver_send ("key r");
  driver_wait_for (state->frame == 0);
  g_assert_cmpint (state->fields[KID_Y], ==, saved_y);

  /* On the floor, with whatever v-align the keys' timing gave. */
  g_assert_cmpfloat_with_epsilon (plumb_bits_to_double (saved_y), 407, 0.501);
}

static void
test_aiming (Driver *driver, gconstpointer unused)
{
  PlumbAim *aim = plumb_design_page_get_aim (driver->window->design_page);

  open_room (driver);
  driver_type_into (driver_find (driver->window, "start_entry"), "340,407.4");
  driver_click (driver_find (driver->window, "target_button"));
  click_at (driver, 460, 398, 1);
  driver_wait_for (plumb_aim_get_end (aim, PLUMB_AIM_TARGET) != NULL);
  g_assert_cmpint (plumb_aim_get_end (aim, PLUMB_AIM_TARGET)->y, ==, 407400000);
  g_assert_cmpint (plumb_abs (plumb_aim_get_end (aim, PLUMB_AIM_TARGET)->x - 460000000), <=,
                   2000000);
  driver_type_into (driver_find (driver->window, "target_entry"), "460,407");

  driver_click (driver_find (driver->window, "solve_button"));
  driver_wait_for (driver_shows_text (driver->window, "40 frames")
                   && !plumb_lane_is_busy (plumb_aim_get_lane (aim)));
  g_assert_true (plumb_aim_get_result (aim)->solution->optimal);
  g_assert_nonnull (gtk_list_box_get_row_at_index (driver_find (driver->window, "leeway_list"), 0));
  g_assert_nonnull (plumb_stage_get_scene (driver_stage (driver))->marks.aim.explored);

  driver_set (driver, "numbers=double", NULL);
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->marks.aim.is_stale);
  driver_click (driver_find (driver_find (driver->window, "aim_panel"), "watch_button"));
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->state.frame == 40);
}

static void
test_stopping (Driver *driver, gconstpointer unused)
{
  PlumbAim *aim = plumb_design_page_get_aim (driver->window->design_page);

  /* He can go anywhere, by more ways than a search can soon try. */
  open_map (driver, "jtool|1.3.5|inf:1|objects:-m0140-l0k40");
  wait_for_room (driver);
  driver_type_into (driver_find (driver->window, "target_entry"), "790,20");
  plumb_aim_set_option (aim, KID_OPTION_BUDGET, 2000);
  driver_click (driver_find (driver->window, "solve_button"));
  driver_wait_for (plumb_lane_is_busy (plumb_aim_get_lane (aim)));
  driver_click (driver_find (driver_find (driver->window, "PlumbLaneBar"), "GtkButton"));
  driver_wait_for (!plumb_lane_is_busy (plumb_aim_get_lane (aim)));
}

static void
test_tools (Driver *driver, gconstpointer unused)
{
  GtkWidget *page = GTK_WIDGET (driver->window->tools_page);

  g_assert_false (adw_view_stack_page_get_visible (driver->window->tools_stack_page));
  driver_send ("key alt+5");
  g_assert_false (plumb_window_shows_page (driver->window, page));
  open_room (driver);
  driver_type_into (driver_find (driver->window, "target_entry"), "470,330");
  driver_send ("key alt+5");
  driver_wait_for (driver_shows_text (page, "V-aligns: 3277 · Depth: 6"));
  g_assert_true (driver_shows_text (page, "V-align 0.09997558593750"));
  g_assert_false (gtk_widget_get_sensitive (driver_find (page, "watch_button")));

  driver_click (driver_find (page, "valign-map"));
  driver_wait_for (driver_shows_text (page, "Tried: 50 · Can be made from: 50"));
  driver_click (driver_find (page, "valign"));
  gtk_drop_down_set_selected (driver_find (driver_find (page, "arithmetic"), "choices"), 1);
  driver_wait_for (driver_look_for (page, "watch_button") != NULL
                   && gtk_widget_get_sensitive (driver_find (page, "watch_button")));
  driver_type_into (driver_find (page, "find_entry"), "0.25");
  driver_wait_for (driver_shows_text (page, "V-align 0.25000000000000"));
  driver_review (driver->window, "v-aligns");
  driver_click (driver_find (page, "watch_button"));
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->state.fields[KID_Y]
                   == plumb_double_to_bits (2000.25));
  driver_wait_for (driver_shows_text (driver->window->replay_page, "1+6+6"));
}

static void
test_other_copy (Driver *driver, gconstpointer unused)
{
  open_map (driver, ROOM "\n\n\nobjects: (x, y, type)\n64 96 3 \n");
  driver_answer ("Open the Other Copy");
  wait_for_room (driver);
  g_assert_cmpuint (driver_recipe (driver)->placed->objects.len, ==, 1);
  driver_wait_for (count_at (driver, KID_SPIKE_UP, 64, 96) == 1);
  g_assert_null (plumb_document_get_path (driver->window->document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/room/paint-and-erase", test_painting);
  driver_add_test ("/room/play-with-two-jump-keys-and-saves", test_playing);
  driver_add_test ("/room/solve-to-a-clicked-target", test_aiming);
  driver_add_test ("/room/stop-a-search", test_stopping);
  driver_add_test ("/room/explore-v-aligns", test_tools);
  driver_add_test ("/room/open-the-other-copy", test_other_copy);
  return g_test_run ();
}
