/* The Design page, as a designer uses it. */
#include "driver.h"

static gpointer
row_part (Driver *driver, const char *param, const char *part)
{
  return driver_find (driver_find (driver->window, param), part);
}

static double
floor_in_picture (Driver *driver, int64_t floor)
{
  PlumbStage *stage = driver_stage (driver);

  return plumb_side_to_picture (
      &plumb_stage_get_view (stage)->along,
      plumb_reader_floor_position (plumb_stage_get_reader (stage), floor));
}

static void
test_drag_is_one_undo_step (Driver *driver, gconstpointer unused)
{
  g_autoptr (PlumbRecipe) before = plumb_recipe_copy (driver_recipe (driver));

  driver_drag_slider (row_part (driver, "drift", "slider"), 0.8);

  g_autoptr (PlumbRecipe) between = plumb_recipe_copy (driver_recipe (driver));

  driver_drag_slider (row_part (driver, "drift", "slider"), 0.4);
  driver_wait_for (!plumb_recipe_equal (driver_recipe (driver), between));
  driver_send ("key ctrl+z");
  driver_wait_for (plumb_recipe_equal (driver_recipe (driver), between));
  driver_send ("key ctrl+z");
  driver_wait_for (plumb_recipe_equal (driver_recipe (driver), before));
  g_assert_false (plumb_document_can_undo (driver->window->document));
  g_assert_false (plumb_document_is_modified (driver->window->document));
  driver_send ("key ctrl+shift+z");
  driver_wait_for (plumb_recipe_equal (driver_recipe (driver), between));
}

static void
test_typed_numbers (Driver *driver, gconstpointer unused)
{
  GtkEditable *entry = row_part (driver, "ceiling_speed", "entry");

  driver_type_into (entry, "1.234567");
  driver_wait_for (driver_band_value (driver, 0, "ceiling_speed") == 1234567);

  driver_type_into (entry, "<b>-1");
  driver_wait_for (driver_shows_text (driver->window, "Ceiling speed: “<b>-1” is not a number"));
  g_assert_cmpint (driver_band_value (driver, 0, "ceiling_speed"), ==, 1234567);
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "1.234567");
}

static void
test_wheel_leaves_sliders (Driver *driver, gconstpointer unused)
{
  driver_point_at (row_part (driver, "drift", "slider"), (PlumbPoint){ 60, 4 });
  driver_send ("click 4 click 4 click 5");
  g_assert_false (plumb_document_can_undo (driver->window->document));
}

static void
test_picture_keeps_its_place (Driver *driver, gconstpointer unused)
{
  PlumbStage *stage = driver_stage (driver);

  plumb_stage_show_position (
      stage, (double) plumb_reader_floor_position (plumb_stage_get_reader (stage), 50), 0.3);

  double before = floor_in_picture (driver, 50);

  driver_set (driver, "bands.0.gap_min=150", "bands.0.gap_max=170", NULL);
  g_assert_cmpfloat_with_epsilon (floor_in_picture (driver, 50), before, 0.01);
}

static void
test_bands (Driver *driver, gconstpointer unused)
{
  GtkWidget *ruler = driver_find (driver->window, "ruler");

  driver_send ("key f");
  driver_wait_for (floor_in_picture (driver, 99) < gtk_widget_get_height (ruler));
  driver_drag (ruler, (PlumbPoint){ 30, floor_in_picture (driver, 20) },
               (PlumbPoint){ 30, floor_in_picture (driver, 10) + 0.5 });
  driver_wait_for (driver_recipe (driver)->bands.data[1].from == 10);
  driver_wait_for (driver_shows_text (driver->window, "Band 1: 10–39"));

  driver_click (driver_find (driver->window, "split_button"));
  driver_wait_for (driver_shows_text (driver->window, "Band 2: 25–39"));
  g_assert_cmpint (driver_band_value (driver, 2, "gap_min"), ==,
                   driver_band_value (driver, 1, "gap_min"));

  driver_click (driver_find (driver->window, "remove_button"));
  driver_wait_for (driver_shows_text (driver->window, "Band 1: 10–39"));

  driver_click (driver_find (driver->window, "add_button"));
  driver_wait_for (driver_shows_text (driver->window, "Band 5: 100–119"));

  driver_send ("key ctrl+z ctrl+z ctrl+z ctrl+z");
  driver_wait_for (!plumb_document_is_modified (driver->window->document));
}

static void
test_problem_leads_to_its_place (Driver *driver, gconstpointer unused)
{
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.new", "(ss)", "tower", "classic");
  driver_set (driver, "max_fall=74", NULL);
  driver_wait_for (driver_shows_text (driver->window, "Broken"));
  driver_wait_for (
      driver_shows_text (driver->window, "The drop to floor 42 is 75 px; max fall is 74"));

  const PlumbView *view = plumb_stage_get_view (driver_stage (driver));

  g_assert_cmpfloat (floor_in_picture (driver, 41), >, view->along.size);
  driver_click (driver_find (driver_find (driver->window, "problem_list"), "AdwActionRow"));
  driver_wait_for (G_APPROX_VALUE (floor_in_picture (driver, 41), view->along.size / 2, 20));
}

static void
test_selection_a_million_floors_down (Driver *driver, gconstpointer unused)
{
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.new", "(ss)", "tower", "classic");
  driver_set (driver, "count=1000000", NULL);
  driver_send ("key End");
  driver_wait_for (plumb_stage_get_floor (driver_stage (driver)) > 999900);

  PlumbStage *stage = driver_stage (driver);
  PlumbReader *reader = plumb_stage_get_reader (stage);
  int64_t coins = 0;

  for (PlumbIndex index = 999997; index < 1000000; index++)
    coins += plumb_reader_at (reader, index)->props[0];

  const PlumbObject *object = plumb_reader_at (reader, 999997);

  driver_point_at (driver_find (driver->window, "canvas"),
                   plumb_view_to_picture (plumb_stage_get_view (stage),
                                          object->x + object->width / 2, object->y + 500));
  driver_send ("click 1");
  driver_wait_for (plumb_stage_get_scene (stage)->onward != NULL);
  driver_wait_for (driver_shows_text (driver->window, "Floor 999997"));
  g_assert_cmpint (plumb_stage_get_scene (stage)->onward->coins, ==, coins);
}

static void
test_pan_and_zoom (Driver *driver, gconstpointer unused)
{
  GtkWidget *canvas = driver_find (driver->window, "canvas");
  const PlumbView *view = plumb_stage_get_view (driver_stage (driver));
  double start = floor_in_picture (driver, 5);
  double scale = view->along.scale;

  driver_point_at (canvas, (PlumbPoint){ 40, 400 });
  driver_send ("mousedown 2");
  driver_point_at (canvas, (PlumbPoint){ 40, 200 });
  driver_send ("mouseup 2");
  driver_wait_for (G_APPROX_VALUE (floor_in_picture (driver, 5), start - 200, 1));
  driver_send ("click 5");
  driver_wait_for (floor_in_picture (driver, 5) < start - 210);

  double under_pointer = plumb_side_to_level (&view->along, 200);

  driver_send ("keydown ctrl click 4 keyup ctrl");
  driver_wait_for (view->along.scale > scale * 1.2);
  g_assert_cmpfloat_with_epsilon (plumb_side_to_level (&view->along, 200), under_pointer,
                                  (double) PLUMB_PX (1));

  driver_click (driver_find (driver->window, "minimap"));

  PlumbRange length = plumb_stage_get_scene (driver_stage (driver))->extent.length;

  driver_wait_for (G_APPROX_VALUE (plumb_side_to_level (&view->along, view->along.size / 2),
                                   (double) length.max / 2, (double) PLUMB_PX (30)));
}

static void
test_overlay_switches (Driver *driver, gconstpointer unused)
{
  const PlumbScene *scene = plumb_stage_get_scene (driver_stage (driver));
  const PlumbGame *game = driver_recipe (driver)->game;

  for (size_t i = 0; i < game->n_overlays; i++)
    {
      guint32 before = scene->overlays;

      driver_click (
          driver_find (driver_find (driver->window, "overlay_list"), game->overlays[i].name));
      driver_wait_for (scene->overlays == (before ^ (1U << i)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/design/a-drag-is-one-undo-step", test_drag_is_one_undo_step);
  driver_add_test ("/design/typed-numbers-are-exact-or-refused", test_typed_numbers);
  driver_add_test ("/design/the-wheel-changes-no-slider", test_wheel_leaves_sliders);
  driver_add_test ("/design/the-picture-keeps-its-place", test_picture_keeps_its_place);
  driver_add_test ("/design/bands-are-dragged-split-removed-and-added", test_bands);
  driver_add_test ("/design/a-problem-leads-to-its-place", test_problem_leads_to_its_place);
  driver_add_test ("/design/a-click-selects-a-million-floors-down",
                   test_selection_a_million_floors_down);
  driver_add_test ("/design/pointer-wheel-and-minimap-move-the-view", test_pan_and_zoom);
  driver_add_test ("/design/each-overlay-has-a-switch", test_overlay_switches);

  return g_test_run ();
}
