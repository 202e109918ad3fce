/* A studio's own physics in the window. */
#include "driver.h"

#include "plumb-ends.h"
#include "plumb-path.h"
#include "support.h"

static const PlumbScene *
scene (Driver *driver)
{
  return plumb_stage_get_scene (driver_stage (driver));
}

static void
select_one (Driver *driver, int64_t id)
{
  plumb_editor_select_one (plumb_design_page_get_editor (driver->window->design_page), id);
  driver_settle (driver);
}

static void
press (gpointer widget)
{
  gtk_widget_grab_focus (widget);
  driver_send ("key space");
}

static void
test_start_and_goals (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "classic");
  driver_set (driver, "count=8", NULL);
  select_one (driver, 2);
  press (driver_find (driver->window, "start_check"));
  driver_wait_for (plumb_recipe_has_role (driver_recipe (driver), PLUMB_ROLE_START, 2));
  select_one (driver, 4);
  press (driver_find (driver->window, "goal_check"));
  driver_wait_for (plumb_recipe_has_role (driver_recipe (driver), PLUMB_ROLE_GOAL, 4));
  driver_settle (driver);

  const PlumbIndexVector *route = &scene (driver)->proof->solutions[0]->route;

  g_assert_cmpmem (route->data, route->len * sizeof *route->data, ((PlumbIndex[]){ 2, 3, 4 }),
                   3 * sizeof (PlumbIndex));

  plumb_editor_delete (plumb_design_page_get_editor (driver->window->design_page));
  g_assert_false (plumb_recipe_has_role (driver_recipe (driver), PLUMB_ROLE_GOAL, 4));
  driver_send ("key ctrl+z");
  driver_wait_for (plumb_recipe_has_role (driver_recipe (driver), PLUMB_ROLE_GOAL, 4));

  gtk_stack_set_visible_child_name (
      driver_find (driver_find (driver->window, "PlumbRecipePanel"), "stack"), "settings");
  press (gtk_widget_get_last_child (driver_find (driver->window, "start")));
  driver_wait_for (plumb_recipe_has_role (driver_recipe (driver), PLUMB_ROLE_START, PLUMB_NO_ID));
  g_assert_true (driver_shows_text (driver->window, "Goal: id 4"));
}

static void
test_groups_fold (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", NULL);
  gtk_stack_set_visible_child_name (
      driver_find (driver_find (driver->window, "PlumbRecipePanel"), "stack"), "settings");
  driver_set (driver, "acceleration=1", "friction=2", NULL);
  driver_find (driver->window, "gravity");
  g_assert_null (driver_look_for (driver->window, "acceleration"));
  g_assert_true (driver_shows_text (driver->window, "2 set"));

  GtkWidget *entry = driver_find (driver_find (driver->window, "friction"), "entry");

  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "2");
}

static void
test_jump_key (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "classic");
  driver_set (driver, "count=5", "jump_speed=5", "tick_rate=30", NULL);
  driver_send ("key F5");
  driver_wait_for (driver_shows_text (driver->window, "Space to jump"));
  driver_send ("keydown space");
  driver_wait_for (scene (driver)->state.frame >= 6);
  driver_send ("keyup space key Escape");
  driver_wait_for (driver_shows_text (driver->window, "Deepest"));

  const PlumbRun *run
      = plumb_recording_get_run (plumb_replay_page_get_chosen (driver->window->replay_page));

  g_assert_cmpuint (run->inputs.holds.data[0].keys, ==, PLUMB_KEY_JUMP);
  g_assert_false (driver_shows_text (driver->window, "Crumble"));
}

static void
test_route_goes_round (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("wrap=1", "0 0 60 0 0; 380 70 100 0 0");
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = support_inputs ("40L");
  g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 480, 100);
  cairo_t *cr = cairo_create (surface);
  PlumbView view = { .axis = PLUMB_AXIS_DOWN,
                     .across = { .scale = 1, .size = 480 },
                     .along = { .scale = 1, .size = 100 } };
  PangoContext *fonts = pango_cairo_create_context (cr);
  g_auto (PlumbPainter) painter;
  int ink[3] = { 0 };

  plumb_painter_init (&painter, cr, fonts, &view, plumb_palette_get (FALSE), 1);
  plumb_path_draw (run, (PlumbRange){ 0, 40 },
                   (PlumbStroke){ painter.palette->route, 2, PLUMB_LINE_SOLID }, &painter);
  cairo_surface_flush (surface);
  for (int pixel = 0; pixel < 480 * 100; pixel++)
    ink[pixel % 480 / 160] += cairo_image_surface_get_data (surface)[pixel] > 0;
  g_assert_cmpint (ink[0], >, 0);
  g_assert_cmpint (ink[1], ==, 0);
  g_assert_cmpint (ink[2], >, 0);
  g_object_unref (fonts);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/physics/start-and-goals-by-hand", test_start_and_goals);
  driver_add_test ("/physics/groups-of-settings-fold", test_groups_fold);
  driver_add_test ("/physics/live-play-jumps", test_jump_key);
  g_test_add_func ("/physics/route-goes-round-the-seam", test_route_goes_round);
  return g_test_run ();
}
