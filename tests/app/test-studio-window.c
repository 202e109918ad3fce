/* Declaring kinds and properties, choosing skins, and the example, in the real window. */
#include "driver.h"
#include "plumb-image.h"
#include "plumb-members.h"
#include "plumb-studio-dialog.h"

#include <glib/gstdio.h>

static GtkWindow *
open_dialog (Driver *driver)
{
  driver_click (driver_find (driver->window, "studio_button"));
  return driver_wait_for_dialog (PLUMB_TYPE_STUDIO_DIALOG);
}

static void
close_dialog (Driver *driver, GtkWindow *dialog)
{
  gtk_window_close (dialog);
  driver_settle (driver);
}

static void
test_declare_place_and_edit (Driver *driver, gconstpointer unused)
{
  GtkWindow *dialog = open_dialog (driver);

  driver_click (driver_find (dialog, "add_button"));
  driver_type_into (driver_find (dialog, "name_entry"), "torch");
  driver_find (dialog, "torch");
  driver_review (dialog, "kinds-1-own-kind");
  adw_view_stack_set_visible_child_name (driver_find (dialog, "pages"), "properties");
  driver_review (driver_find (dialog, "property_page"), "kinds-2-no-properties");
  driver_click (driver_find (dialog, "add_button"));
  driver_type_into (driver_find (dialog, "name_entry"), "fuel");
  driver_review (driver_find (dialog, "fuel"), "kinds-3-property");
  driver_type_into (driver_find (driver_find (dialog, "default_editor"), "entry"), "lots");
  driver_wait_for (driver_shows_text (dialog, "write a whole number"));
  driver_click (driver_find (dialog, "torch"));
  driver_wait_for (driver_recipe (driver)->studio->properties.data[0].kinds.len > 0);
  close_dialog (driver, dialog);

  const PlumbStudio *studio = driver_recipe (driver)->studio;

  g_assert_cmpstr (studio->properties.data[0].name, ==, "fuel");
  g_assert_cmpstr (studio->properties.data[0].kinds.data[0], ==, "torch");

  GtkWidget *canvas = driver_find (driver->window, "canvas");

  driver_click (driver_find (driver_find (driver->window, "palette"), "torch"));
  driver_point_at (canvas, (PlumbPoint){ 100, 40 });
  driver_send ("click 1 key Escape");
  driver_find (driver->window, "fuel");
  driver_settle (driver);
  driver_type_into (driver_find (driver_find (driver->window, "fuel"), "entry"), "12");
  driver_settle (driver);

  const PlumbObject placed
      = plumb_level_get_markers (plumb_stage_get_scene (driver_stage (driver))->level)
            ->objects.data[0];

  driver_drag (canvas, (PlumbPoint){ 100, 40 }, (PlumbPoint){ 160, 40 });
  driver_settle (driver);

  const PlumbLevel *level = plumb_stage_get_scene (driver_stage (driver))->level;
  const PlumbObjectVector *markers = &plumb_level_get_markers (level)->objects;

  g_assert_cmpuint (markers->len, ==, 1);
  g_assert_cmpint (markers->data[0].x, >, placed.x + PLUMB_PX (40));
  g_assert_cmpstr (plumb_recipe_get_extra (plumb_level_get_recipe (level), markers->data), ==,
                   "\"fuel\": 12");
}

static gboolean
is_remembered (const char *path)
{
  g_autoptr (PlumbImage) image = plumb_image_peek (path);

  return image != NULL;
}

static void
test_choose_and_lose_a_picture (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (driver->folder, "sky.svg", NULL);
  GtkWindow *dialog = open_dialog (driver);

  g_assert_true (g_file_set_contents (
      path, "<svg xmlns='http://www.w3.org/2000/svg' width='48' height='20'/>", -1, NULL));
  driver_click (driver_find (dialog, "choose_button"));
  g_free (driver_choose_file (driver, "sky.svg"));
  driver_wait_for (driver_shows_text (dialog, "sky.svg, 48 × 20"));

  /* The driver has given the keyboard to the main window. */
  driver_wait_for_dialog (PLUMB_TYPE_STUDIO_DIALOG);
  driver_type_into (driver_find (dialog, "slice_left"), "6");
  driver_wait_for (driver_recipe (driver)->studio->skins.data[0].slices[PLUMB_EDGE_LEFT] > 0);
  close_dialog (driver, dialog);

  const PlumbSkin *skin = &driver_recipe (driver)->studio->skins.data[0];

  g_assert_cmpstr (skin->subject, ==, PLUMB_SKIN_BACKGROUND);
  g_assert_cmpint (skin->slices[PLUMB_EDGE_LEFT], ==, PLUMB_PX (6));
  g_assert_cmpint (g_unlink (path), ==, 0);
  driver_wait_for (driver_shows_text (driver->window, "1 picture cannot be shown"));

  /* Pictures take much memory, so they go with the last level that has any. */
  g_assert_true (is_remembered (path));
  driver_load (driver, "tower", NULL);
  driver_wait_for (!is_remembered (path));
}

static void
test_example_on_a_phone (Driver *driver, gconstpointer unused)
{
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.open-example", "s",
                              "lantern-well/lantern-well.json");
  driver_wait_for (g_str_equal (driver_recipe (driver)->name, "Lantern Well"));
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver->window, "Complete"));

  const PlumbStudio *studio = driver_recipe (driver)->studio;

  for (size_t i = 0; i < studio->skins.len; i++)
    g_assert_true (g_file_test (studio->skins.data[i].path, G_FILE_TEST_IS_REGULAR));

  gtk_widget_activate_action (driver_find (driver->window, "phone_button"), "phone.pick", "i", 3);
  g_assert_cmpint (plumb_stage_get_scene (driver_stage (driver))->phone->height, ==, 844);

  const PlumbViewSide *along = &plumb_stage_get_view (driver_stage (driver))->along;

  g_assert_cmpfloat (480.0 * 844 / 390 * along->scale, <, along->size);
  driver_review (driver->window, "kinds-4-phone");
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.watch", NULL);
  driver_wait_for (plumb_stage_get_scene (driver_stage (driver))->run != NULL
                   && plumb_stage_get_scene (driver_stage (driver))->phone != NULL);
  gtk_widget_activate_action (driver_find (driver->window, "phone_button"), "phone.pick", "i", 0);
}

static void
test_by_keys (Driver *driver, gconstpointer unused)
{
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.studio", NULL);

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_STUDIO_DIALOG);

  driver_send ("key alt+a");
  driver_find (dialog, "name_entry");
  driver_send ("key ctrl+a type gem");

  /* Past Plays as, to the width. */
  driver_send ("key Tab Tab ctrl+a 4 0 Return");
  driver_wait_for (driver_recipe (driver)->studio->kinds.data[0].width == PLUMB_PX (40));
  g_assert_cmpstr (driver_recipe (driver)->studio->kinds.data[0].name, ==, "gem");
  driver_send ("key alt+p");
  driver_find (dialog, "property_page");
  driver_send ("key alt+a");
  driver_wait_for (driver_recipe (driver)->studio->properties.len == 1);
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  driver_send ("key Escape");
  driver_wait_for (dialog == NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/studio/declare-place-and-edit", test_declare_place_and_edit);
  driver_add_test ("/studio/choose-and-lose-a-picture", test_choose_and_lose_a_picture);
  driver_add_test ("/studio/example-on-a-phone", test_example_on_a_phone);
  driver_add_test ("/studio/declare-by-keys-alone", test_by_keys);
  return g_test_run ();
}
