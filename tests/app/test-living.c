/* Living levels in the window: the time slider and the palette. */
#include "driver.h"

#include "tower/tower-living.h"

static int64_t
phase (Driver *driver)
{
  return plumb_stage_get_scene (driver_stage (driver))->state.fields[tower_game.phase_field];
}

static void
test_time_slider (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", NULL);
  g_assert_null (driver_look_for (driver->window, "time_scale"));

  driver_load (driver, "tower", "arcade");
  driver_drag_slider (driver_find (driver->window, "time_scale"), 0.5);
  driver_wait_for (phase (driver) > 50);
  g_assert_cmpint (phase (driver), <, 70);

  int64_t before = phase (driver);

  driver_set (driver, "seed=2", NULL);
  driver_settle (driver);
  g_assert_cmpint (phase (driver), ==, before);

  driver_click (driver_find (driver_find (driver->window, "time_bar"), "run_button"));
  driver_wait_for (phase (driver) != before);

  driver_set (driver, "moving_share=0", "conveyor_share=0", NULL);
  driver_settle (driver);
  g_assert_null (driver_look_for (driver->window, "time_scale"));
  g_assert_cmpint (phase (driver), ==, 0);
}

static void
test_palette (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", NULL);
  for (size_t kind = 0; kind < TOWER_N_KINDS; kind++)
    driver_find (driver->window, tower_game.kinds[kind].name);

  driver_click (driver_find (driver->window, "moving"));
  driver_click (driver_find (driver->window, "PlumbCanvas"));
  driver_wait_for (driver_look_for (driver->window, "time_scale") != NULL);
  g_assert_cmpint (driver_recipe (driver)->edits->edits.data[0].object.kind, ==, TOWER_MOVING);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/living/time-slider-shows-only-when-something-moves", test_time_slider);
  driver_add_test ("/living/palette-places-a-moving-platform", test_palette);
  return g_test_run ();
}
