/* Editing with no pointer, and what a screen reader is told of it. */
#include "edit-driver.h"

#include "kid/kid.h"
#include "support.h"

#define MARKED_TOWER                                                              \
  "{'format': 'plumbline-level', 'version': 1, 'game': 'tower', "                 \
  "'studio': {'kinds': [{'name': 'sign', 'plays_as': 'marker'}]}, 'objects': ["   \
  "{'id': 0, 'kind': 'sign', 'x': 20, 'y': -30, 'width': 20, 'height': 20},"      \
  "{'id': 1, 'kind': 'platform', 'x': 200, 'y': 0, 'width': 80, 'height': 12},"   \
  "{'id': 2, 'kind': 'platform', 'x': 300, 'y': 100, 'width': 80, 'height': 12}," \
  "{'id': 3, 'kind': 'sign', 'x': 20, 'y': 100, 'width': 20, 'height': 20},"      \
  "{'id': 4, 'kind': 'platform', 'x': 200, 'y': 200, 'width': 80, 'height': 12}," \
  "{'id': 5, 'kind': 'sign', 'x': 20, 'y': 5000, 'width': 20, 'height': 20}]}"

static void
focus_canvas (Driver *driver)
{
  driver_send ("key ctrl+l");
  driver_wait_for (gtk_widget_is_focus (driver_find (driver->window, "canvas")));
}

static void
open_marked_tower (Driver *driver)
{
  g_autofree char *text = support_quote (MARKED_TOWER);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("tower", text, strlen (text), PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);
  plumb_document_reset (driver->window->document, g_steal_pointer (&loaded->recipe), NULL);
  driver_settle (driver);
  focus_canvas (driver);
}

static gboolean
is_only (Driver *driver, int64_t id)
{
  return n_selected (driver) == 1 && plumb_editor_is_selected (editor (driver), id);
}

static void
press_and_hear (Driver *driver, const char *keys, const char *text)
{
  driver_send ("%s", keys);
  driver_wait_for (canvas_says (driver, text));
}

static void
test_stepping (Driver *driver, gconstpointer unused)
{
  open_marked_tower (driver);
  for (int64_t id = 0; id <= 4; id++)
    {
      driver_send ("key n");
      driver_wait_for (is_only (driver, id));
    }
  for (int64_t id = 3; id >= 0; id--)
    {
      driver_send ("key p");
      driver_wait_for (is_only (driver, id));
    }
  press_and_hear (driver, "key p n", "Selected platform 1 at 200, 0, 80 by 12 pixels.");
  press_and_hear (driver, "key N N P", "4 objects are selected.");
  g_assert_false (plumb_editor_is_selected (editor (driver), 4));
  press_and_hear (driver, "key Delete", "Nothing is selected.");
  g_assert_cmpuint (driver_recipe (driver)->placed->objects.len, ==, 2);
}

static void
test_moving_and_resizing (Driver *driver, gconstpointer unused)
{
  open_marked_tower (driver);
  press_and_hear (driver, "key n n shift+Right Down", "at 210, 1, 80 by 12");
  press_and_hear (driver, "key ctrl+shift+Right ctrl+Left ctrl+Down", "at 210, 1, 89 by 13");
  press_and_hear (driver, "key ctrl+shift+Up ctrl+shift+Up", "89 by 1 pixels");
  press_and_hear (driver, "key p ctrl+Right", "at 20, -30, 21 by 20");
  press_and_hear (driver, "key ctrl+z", "at 20, -30, 20 by 20");
}

static void
test_cursor (Driver *driver, gconstpointer unused)
{
  GtkWidget *canvas = driver_find (driver->window, "canvas");

  /* A pointer that rests on the canvas leaves the cross alone. */
  driver_point_at (canvas, (PlumbPoint){ 60, 60 });
  open_marked_tower (driver);
  press_and_hear (driver, "key n n c", "Cursor at 240, 6, on platform 1.");
  press_and_hear (driver, "key shift+Down shift+Down shift+Down shift+Down shift+Return",
                  "on platform 4. 2 objects");
  press_and_hear (driver, "keydown space key Left Left keyup space", "Cursor at 220, 206");
  g_assert_cmpint (object_with (driver, 1).x, ==, PLUMB_PX (180));
  g_assert_cmpint (object_with (driver, 4).x, ==, PLUMB_PX (180));
  driver_review (canvas, "canvas-cursor");

  press_and_hear (driver, "key ctrl+z shift+Up Return", "Cursor at 220, 156. Nothing");
  g_assert_false (plumb_document_can_undo (driver->window->document));
  press_and_hear (driver, "keydown space key shift+Up shift+Right shift+Right keyup space",
                  "Selected platform 2");
  press_and_hear (driver, "key Escape", "Level. Selected platform 2");

  press_and_hear (driver, "key c ctrl+c shift+Down ctrl+v", "Selected platform 6 at 300, 150");
  driver_point_at (canvas, (PlumbPoint){ 90, 90 });
  driver_wait_for (!canvas_says (driver, "Cursor"));
  driver_tab_to (driver_find (driver->window, "properties"));
}

static void
test_room (Driver *driver, gconstpointer unused)
{
  PlumbAim *aim = plumb_design_page_get_aim (driver->window->design_page);

  driver_point_at (driver->window, (PlumbPoint){ 2, 200 });
  driver_load (driver, "kid", "empty");
  focus_canvas (driver);
  press_and_hear (driver, "key k", "Cursor at 400, 304. Place: block");
  g_assert_true (gtk_toggle_button_get_active (driver_find (driver->window, "block")));
  press_and_hear (driver, "keydown Return key shift+Left keyup Return", "Cursor at 240, 304");
  g_assert_cmpuint (count_at (driver, KID_BLOCK, -1, 288), ==, 6);
  driver_send ("key Delete");
  driver_wait_for (count_at (driver, KID_BLOCK, 224, 288) == 0);
  driver_send ("key ctrl+z ctrl+z");
  driver_wait_for (!plumb_document_can_undo (driver->window->document));
  press_and_hear (driver, "key ctrl+shift+z Up", "Cursor at 240, 272");
  driver_review (driver->window, "room-brush");

  gtk_widget_grab_focus (driver_find (driver->window, "start_entry"));
  driver_tab_to (driver_find (driver->window, "start_button"));
  driver_send ("key space");
  driver_wait_for (gtk_widget_is_focus (driver_find (driver->window, "canvas")));
  driver_send ("key Right Return");
  driver_wait_for (plumb_aim_get_end (aim, PLUMB_AIM_START) != NULL);

  gtk_widget_grab_focus (driver_find (driver->window, "target_entry"));
  driver_send ("key Tab space");
  driver_wait_for (gtk_widget_is_focus (driver_find (driver->window, "canvas")));
  driver_send ("key Up Return");
  driver_wait_for (plumb_aim_get_end (aim, PLUMB_AIM_TARGET) != NULL);
  g_assert_cmpint (plumb_aim_get_end (aim, PLUMB_AIM_START)->x, ==, 272000000);
  g_assert_cmpint (plumb_aim_get_end (aim, PLUMB_AIM_TARGET)->x, ==, 400000000);
  g_assert_cmpuint (count_at (driver, KID_BLOCK, -1, 288), ==, 6);

  gtk_widget_activate (driver_find (driver->window, "solve_button"));
  driver_wait_for (plumb_aim_get_result (aim) != NULL);
  g_assert_cmpint (plumb_aim_get_result (aim)->solution->verdict, ==, PLUMB_COMPLETE);
  driver_review (driver->window, "room-solved");
}

static void
test_reverting (Driver *driver, gconstpointer unused)
{
  focus_canvas (driver);
  driver_send ("key n Right n Right");
  driver_wait_for (driver_recipe (driver)->edits->edits.len == 2);
  gtk_stack_set_visible_child_name (
      driver_find (driver_find (driver->window, "recipe_panel"), "stack"), "edits");
  driver_settle (driver);
  gtk_widget_grab_focus (driver_find (driver->window, "revert"));
  driver_send ("key Return");
  driver_wait_for (driver_recipe (driver)->edits->edits.len == 1);
  driver_settle (driver);
  driver_send ("key Tab Return");
  driver_wait_for (driver_recipe (driver)->edits->edits.len == 0);
  driver_wait_for (gtk_widget_is_focus (driver_find (driver->window, "canvas")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/canvas-keys/step-through-objects-and-markers", test_stepping);
  driver_add_test ("/canvas-keys/move-and-resize", test_moving_and_resizing);
  driver_add_test ("/canvas-keys/the-cursor-clicks-drags-and-pastes", test_cursor);
  driver_add_test ("/canvas-keys/paint-erase-and-aim-in-a-room", test_room);
  driver_add_test ("/canvas-keys/reverting-keeps-the-focus", test_reverting);
  return g_test_run ();
}
