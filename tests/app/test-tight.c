/* The safety margin in the window. */
#include "driver.h"

static void
test_tight_places (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "tower", "classic");
  driver_set (driver, "count=44", "max_fall=76", NULL);
  driver_settle (driver);

  gpointer card = driver_find (driver->window, "PlumbVerdictCard");
  gpointer list = driver_find (driver->window, "PlumbProblemList");

  g_assert_false (driver_shows_text (card, "Tight places"));
  g_assert_false (driver_shows_text (list, "Tight drop"));

  driver_set (driver, "margin=on", NULL);
  driver_settle (driver);
  g_assert_true (driver_shows_text (card, "Complete"));
  g_assert_true (driver_shows_text (card, "2 px, 1 frame"));
  g_assert_true (driver_shows_text (list, "to floor 42 is within 2 px of max fall"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/margin/window-lists-tight-places", test_tight_places);
  return g_test_run ();
}
