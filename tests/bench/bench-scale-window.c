/* What belongs to the whole window: starting, the start page, files, undo and closing. */
#include "bench-scale.h"
#include "driver.h"
#include "support.h"

static void
act (Driver *driver, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver->window), action,
                                             target != NULL ? "s" : NULL, target));
  driver_settle (driver);
}

/* Every object is listed, as in a level drawn by hand. */
static void
open_baked (gpointer data, int times)
{
  Driver *driver = data;
  g_autofree char *path = g_strdup_printf ("%s/%d.json", driver->folder, times);

  plumb_window_open (driver->window, path);
  driver_settle (driver);
}

static void
write_baked (gpointer data, int times)
{
  Driver *driver = data;

  support_run (
      driver->folder,
      "\"$PLUMBLINE_CLI\" new tower --set seed=%d --set count=%d -o - | \"$PLUMBLINE_CLI\" export - --to json -o %d.json",
      g_random_int_range (0, G_MAXINT), 1000 * times, times);
  driver_load (driver, "tower", NULL);
}

static void
open_and_change (gpointer data, int times)
{
  write_baked (data, times);
  open_baked (data, times);
  driver_set (data, "gravity=0.55", NULL);
}

static void
save (gpointer driver, int times)
{
  act (driver, "win.save", NULL);
}

static void
undo_and_redo (gpointer driver, int times)
{
  act (driver, "win.undo", NULL);
  act (driver, "win.redo", NULL);
}

static void
wait_for_draft (gpointer driver, int times)
{
  driver_pump (PLUMB_DRAFT_MILLISECONDS + 500);
}

static void
visit_pages (gpointer driver, int times)
{
  static const char *const pages[] = { "replay", "lab", "start", "design" };

  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    act (driver, "win.page", pages[i]);
}

static void
change_games (gpointer driver, int times)
{
  static const char *const games[] = { "floors", "runner", "flappy", "kid", "tower" };

  for (size_t i = 0; i < G_N_ELEMENTS (games); i++)
    driver_load (driver, games[i], NULL);
}

static void
open_menu (gpointer data, int times)
{
  Driver *driver = data;

  gtk_menu_button_popup (driver->window->new_button);
  driver_settle (driver);
  gtk_menu_button_popdown (driver->window->new_button);
}

static void
list_keys (gpointer driver, int times)
{
  act (driver, "app.shortcuts", NULL);
  gtk_window_destroy (driver_wait_for_dialog (GTK_TYPE_SHORTCUTS_WINDOW));
}

static void
keep_window (PlumbWindow *window, gpointer driver)
{
  ((Driver *) driver)->window = window;
}

static void
open_window (gpointer data, int times)
{
  Driver other = { 0 };

  plumb_window_order (GTK_APPLICATION (g_application_get_default ()), keep_window, &other);
  driver_wait_for (other.window != NULL && gtk_widget_get_mapped (GTK_WIDGET (other.window)));
  driver_settle (&other);
  gtk_window_destroy (GTK_WINDOW (other.window));
  driver_settle (data);
}

int
main (void)
{
  static const Feature features[] = {
    { "Visit each page, the first time and again", NULL, visit_pages },
    { "Start each game, twice", NULL, change_games },
    { "Open the New menu, twice", NULL, open_menu },
    { "List the keys, twice", NULL, list_keys },
    { "Open and close a window, twice", NULL, open_window },
    { "Open 1,000 baked floors", write_baked, open_baked },
    { "Save them", open_and_change, save },
    { "Undo and redo", open_and_change, undo_and_redo },
    { "Wait for their draft", open_and_change, wait_for_draft },
  };
  Driver driver = { 0 };

  driver_init ();
  driver_set_up (&driver, NULL);
  bench_features ("The window and its files", features, G_N_ELEMENTS (features), &driver);
  driver_tear_down (&driver, NULL);
  return EXIT_SUCCESS;
}
