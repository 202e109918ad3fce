/* A closed window leaves nothing behind. */
#include "census.h"
#include "driver.h"

static void
close_and_count (Driver *driver)
{
  census_take ();
  gtk_window_destroy (GTK_WINDOW (driver->window));
  census_assert_empty ();
}

static void
test_after_context_menu (Driver *driver, gconstpointer unused)
{
  GtkWidget *canvas = driver_find (driver->window, "PlumbCanvas");

  driver_point_at (canvas, (PlumbPoint){ 200, 200 });
  driver_send ("mousedown 3");
  driver_pump (200);
  driver_send ("mouseup 3");
  g_assert_nonnull (driver_find (canvas, "GtkPopoverMenu"));
  close_and_count (driver);
}

static void
test_in_mid_drag (Driver *driver, gconstpointer unused)
{
  driver_point_at (driver_find (driver->window, "PlumbCanvas"), (PlumbPoint){ 200, 200 });
  driver_send ("mousedown 1 mousemove_relative 30 30");
  driver_settle (driver);
  close_and_count (driver);
  driver_send ("mouseup 1");
}

static void
test_after_hiding_the_focus_twice (Driver *driver, gconstpointer unused)
{
  GtkWidget *entry = driver_find (driver->window, "seed_entry");

  gtk_widget_grab_focus (entry);
  gtk_widget_set_visible (entry, FALSE);
  gtk_widget_set_visible (gtk_widget_get_parent (entry), FALSE);
  driver_wait_for (gtk_window_get_focus (GTK_WINDOW (driver->window)) != NULL
                   && gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (driver->window))));
  close_and_count (driver);
}

static void
test_while_typing (Driver *driver, gconstpointer unused)
{
  GtkWidget *entry = driver_find (driver->window, "seed_entry");

  gtk_widget_grab_focus (entry);
  gtk_editable_set_text (GTK_EDITABLE (entry), "77");
  close_and_count (driver);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/closing/after-a-context-menu", test_after_context_menu);
  driver_add_test ("/closing/in-mid-drag", test_in_mid_drag);
  driver_add_test ("/closing/after-hiding-the-focus-twice", test_after_hiding_the_focus_twice);
  driver_add_test ("/closing/while-typing", test_while_typing);
  return g_test_run ();
}
