/* Editing by hand, with the pointer and the keys. */
#include "edit-driver.h"

static PlumbPoint
centre_of (Driver *driver, int64_t id)
{
  PlumbObject object = object_with (driver, id);

  return plumb_view_to_picture (plumb_stage_get_view (driver_stage (driver)),
                                object.x + object.width / 2, object.y + object.height / 2);
}

static void
click_on (Driver *driver, int64_t id, const char *how)
{
  driver_point_at (driver_find (driver->window, "canvas"), centre_of (driver, id));
  driver_send ("%s", how);
  driver_settle (driver);
}

static gboolean
is_dragging (Driver *driver)
{
  return plumb_stage_get_scene (driver_stage (driver))->marks.dragging;
}

static void
test_move_resize_nudge (Driver *driver, gconstpointer unused)
{
  GtkWidget *canvas = driver_find (driver->window, "canvas");
  const PlumbView *view = plumb_stage_get_view (driver_stage (driver));
  PlumbObject before = object_with (driver, 3);
  PlumbPoint from = centre_of (driver, 3);

  gtk_drop_down_set_selected (driver_find (driver->window, "grid_picker"), 4);
  driver_drag (canvas, from, (PlumbPoint){ from.x - 50, from.y + 20 });
  driver_wait_for (plumb_document_can_undo (driver->window->document) && !is_dragging (driver));

  PlumbObject moved = object_with (driver, 3);

  g_assert_true (moved.edited);
  g_assert_cmpint (moved.x % PLUMB_PX (16) + moved.y % PLUMB_PX (16), ==, 0);
  g_assert_cmpfloat_with_epsilon (centre_of (driver, 3).x, from.x - 50, 10 * view->across.scale);

  driver_settle (driver);
  from = plumb_edit_marks_handle (view, &moved, 1);
  driver_drag (canvas, from, (PlumbPoint){ from.x + 40, from.y + 30 });
  driver_wait_for (object_with (driver, 3).width > moved.width + PLUMB_PX (25)
                   && !is_dragging (driver));
  g_assert_cmpint (object_with (driver, 3).x, ==, moved.x);
  g_assert_cmpint (object_with (driver, 3).height, ==, moved.height);

  driver_send ("key Left shift+Down");
  driver_wait_for (object_with (driver, 3).y == moved.y + PLUMB_PX (16));
  g_assert_cmpint (object_with (driver, 3).x, ==, moved.x - PLUMB_PX (1));

  driver_send ("key ctrl+z ctrl+z ctrl+z ctrl+z");
  driver_wait_for (!plumb_document_can_undo (driver->window->document));
  moved = object_with (driver, 3);
  g_assert_true (plumb_object_equal (&moved, &before));
}

static void
test_verdict_follows_a_drag (Driver *driver, gconstpointer unused)
{
  GtkWidget *canvas = driver_find (driver->window, "canvas");

  driver_load (driver, "tower", "classic");

  PlumbPoint from = centre_of (driver, 2);

  driver_point_at (canvas, from);
  driver_send ("mousedown 1");
  driver_point_at (canvas, (PlumbPoint){ from.x, from.y + 40 });
  driver_wait_for (driver_shows_text (driver->window, "The drop to floor 2 is"));
  driver_send ("key Escape mouseup 1");
  driver_wait_for (driver_shows_text (driver_find (driver->window, "headline"), "Complete"));
  g_assert_false (plumb_document_can_undo (driver->window->document));
}

static void
test_selecting_and_properties (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "classic");
  driver_drag (driver_find (driver->window, "canvas"),
               (PlumbPoint){ 12, centre_of (driver, 1).y - 15 },
               (PlumbPoint){ 480, centre_of (driver, 3).y + 15 });
  driver_wait_for (n_selected (driver) == 3);
  click_on (driver, 5, "keydown shift click 1 keyup shift");
  driver_wait_for (n_selected (driver) == 4);
  click_on (driver, 2, "keydown shift click 1 keyup shift");
  driver_wait_for (driver_shows_text (driver->window, "3 objects"));

  GtkEditable *coins = driver_find (driver_find (driver->window, "properties"), "coins");

  g_assert_cmpstr (gtk_editable_get_text (coins), ==, "");
  driver_type_into (coins, "40");
  driver_wait_for (object_with (driver, 1).props[0] == 40);
  for (int64_t id = 0; id < 7; id++)
    g_assert_cmpint (object_with (driver, id).props[0] == 40, ==, id % 2 == 1);

  click_on (driver, 3, "click 1");
  driver_wait_for (n_selected (driver) == 1);

  driver_send ("key ctrl+g type '#700'");
  driver_send ("key Return");
  driver_wait_for (plumb_editor_is_selected (editor (driver), 700));
  g_assert_cmpfloat_with_epsilon (centre_of (driver, 700).y,
                                  plumb_stage_get_view (driver_stage (driver))->along.size / 2, 1);
}

static void
test_clipboard (Driver *driver, gconstpointer unused)
{
  PlumbObject original = object_with (driver, 2);

  click_on (driver, 2, "click 1 key ctrl+d");
  driver_wait_for (object_with (driver, PLUMB_ID_PLACED).x == original.x + PLUMB_PX (24));
  driver_send ("key ctrl+x");
  driver_wait_for (object_with (driver, PLUMB_ID_PLACED).id == -1);

  driver_load (driver, "flappy", NULL);
  driver_send ("key ctrl+v");
  driver_wait_for (
      driver_shows_text (driver->window, "Cannot paste: the clipboard holds no objects"));

  driver_load (driver, "tower", "empty");
  driver_point_at (driver_find (driver->window, "canvas"), (PlumbPoint){ 200, 250 });
  driver_send ("key ctrl+v");
  driver_wait_for (n_selected (driver) == 1);
  driver_settle (driver);
  g_assert_cmpint (object_with (driver, 0).width, ==, original.width);
  g_assert_cmpfloat_with_epsilon (centre_of (driver, 0).x, 200, 2);

  click_on (driver, 0, "click 3");
  driver_wait_for (driver_shows_text (driver->window, "Duplicate"));
  choose_item (driver, "Cut");
  driver_wait_for (object_with (driver, 0).id == -1);
}

static void
test_edits_are_listed (Driver *driver, gconstpointer unused)
{
  click_on (driver, 4, "click 1 key Delete");
  gtk_stack_set_visible_child_name (
      driver_find (driver_find (driver->window, "recipe_panel"), "stack"), "edits");
  driver_wait_for (driver_shows_text (driver->window, "Deleted"));
  driver_set (driver, "count=3", NULL);
  driver_wait_for (driver_shows_text (driver->window, "Kept, but its floor no longer exists"));
  driver_review (driver->window, "edits");
  driver_click (driver_find (driver->window, "revert"));
  driver_wait_for (driver_recipe (driver)->edits->edits.len == 0);

  click_on (driver, 1, "click 1");
  driver_wait_for (n_selected (driver) == 1);
  driver_click (driver_find (driver->window, "pin_button"));
  driver_wait_for (driver_shows_text (driver->window, "Pinned: 1–1"));

  PlumbObject pinned = object_with (driver, 1);

  driver_click (driver_find (driver->window, "bake_button"));
  driver_wait_for (driver_recipe (driver)->bands.len == 0);
  g_assert_cmpint (object_with (driver, 1).x, ==, pinned.x);
}

static void
test_repair_and_snapshot (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "classic");
  driver_set (driver, "count=44", "max_fall=74", NULL);
  driver_click (driver_find (driver->window, "hold_button"));
  driver_wait_for (driver_shows_text (driver->window, "Let Go"));

  driver_click (driver_find (driver->window, "repair"));
  driver_wait_for (driver_shows_text (driver->window, "Proved: the level is then complete."));
  g_assert_cmpuint (plumb_stage_get_scene (driver_stage (driver))->marks.preview->len, ==, 1);
  g_assert_cmpuint (driver_recipe (driver)->edits->edits.len, ==, 0);

  driver_click (driver_find (driver->window, "apply_button"));
  driver_wait_for (driver_shows_text (driver->window, "Broken → Complete"));
  g_assert_cmpuint (driver_recipe (driver)->edits->edits.len, ==, 1);
  g_assert_null (plumb_stage_get_scene (driver_stage (driver))->marks.preview);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/edit/moving-resizing-and-nudging-are-a-step-each", test_move_resize_nudge);
  driver_add_test ("/edit/the-verdict-follows-a-drag-and-escape-ends-it",
                   test_verdict_follows_a_drag);
  driver_add_test ("/edit/many-objects-are-selected-and-set-at-once",
                   test_selecting_and_properties);
  driver_add_test ("/edit/the-clipboard-carries-objects-between-levels", test_clipboard);
  driver_add_test ("/edit/edits-are-listed-reverted-pinned-and-baked", test_edits_are_listed);
  driver_add_test ("/edit/a-repair-is-previewed-and-shows-against-a-snapshot",
                   test_repair_and_snapshot);
  return g_test_run ();
}
