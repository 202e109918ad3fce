/* The Design page's sidebars and strips, and the Lab, by keys alone. */

#include "lab-driver.h"
#include "plumb-tune-card.h"

static void
enter (const char *text)
{
  driver_send ("key ctrl+a type --delay 2 %s", text);
  driver_send ("key Return");
}

/* What the ruler and the minimap do for the pointer. */
static void
test_bands (Driver *driver, gconstpointer unused)
{
  driver_send ("key ctrl+b");
  driver_wait_for (plumb_holds_focus (driver_find (driver->window, "picker")));
  driver_tab_to (driver_find (driver->window, "split_button"));
  driver_send ("key space");
  driver_wait_for (driver_shows_text (driver->window, "Band 1: 10–19"));
  driver_tab_to (driver_find (driver->window, "from_entry"));
  enter ("14");
  driver_wait_for (driver_recipe (driver)->bands.data[1].from == 14);

  int64_t drift = driver_band_value (driver, 1, "drift");

  driver_tab_to (driver_find (driver->window, "drift"));
  driver_send ("key Tab Right");
  driver_wait_for (driver_band_value (driver, 1, "drift") > drift);
  g_assert_true (g_str_has_prefix (
      gtk_widget_get_tooltip_text (driver_find (driver->window, "drift")), "Drift (px)\n"));

  driver_send ("key ctrl+l End");
  driver_wait_for (plumb_stage_get_floor (driver_stage (driver)) > 90);

  driver_send ("key ctrl+b");
  driver_tab_to (driver_find (driver->window, "fill_button"));
  driver_send ("key space");

  g_autoptr (GtkWindow) dialog = g_object_ref (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG));

  driver_review (dialog, "design-rule");
  driver_send ("key Escape");
  driver_wait_for (!gtk_widget_get_mapped (GTK_WIDGET (dialog)));
}

static void
test_problems (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "bands.3.gap_min=400", "bands.3.gap_max=400", NULL);

  const PlumbScene *scene = plumb_stage_get_scene (driver_stage (driver));
  guint32 overlays = scene->overlays;

  driver_send ("key F8");
  driver_wait_for (plumb_holds_focus (driver_find (driver->window, "problem_list")));
  driver_send ("key Return");
  driver_wait_for (plumb_stage_get_floor (driver_stage (driver)) > 50);
  g_assert_cmpuint (plumb_stage_get_band (driver_stage (driver)), ==,
                    plumb_recipe_band_at (driver_recipe (driver),
                                          plumb_stage_get_floor (driver_stage (driver)) + 1));
  driver_tab_to (driver_find (driver->window, "overlay_list"));
  driver_send ("key space");
  driver_wait_for (scene->overlays == (overlays ^ 1));
  driver_review (driver->window, "design-broken");
}

static void
test_phone (Driver *driver, gconstpointer unused)
{
  const PlumbScene *scene = plumb_stage_get_scene (driver_stage (driver));
  GtkWidget *button = driver_find (driver->window, "phone_button");

  driver_tab_to (button);
  driver_send ("key space");
  driver_wait_for (driver_shows_text (button, "Small phone"));
  driver_send ("key Down Return");
  driver_wait_for (scene->phone != NULL);
  g_assert_cmpint (scene->phone->height, ==, 667);
}

static int64_t
get_open_level (Driver *driver)
{
  return driver_recipe (driver)->settings[driver_recipe (driver)->game->index_setting];
}

static void
test_campaign (Driver *driver, gconstpointer unused)
{
  driver_load (driver, "runner", NULL);
  driver_press_until ("shift+Tab", driver_find (driver->window, "chart"));
  driver_send ("key End");
  driver_wait_for (get_open_level (driver) == 39);
  driver_send ("key Home Page_Down Right");
  driver_wait_for (get_open_level (driver) == 11);
  driver_wait_for (driver_shows_text (driver->window, "40 of 40 complete"));
  driver_review (driver->window, "design-campaign");
  driver_tab_to (driver_find (driver->window, "canvas"));
}

static void
open_tab (Driver *driver, int number, const char *type)
{
  driver_send ("key alt+3");
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (driver->window->lab_page)));
  for (int i = 0; i < number; i++)
    driver_send ("key Right");
  driver_send ("key space");
  driver_find (driver->window, type);
}

static gboolean
first_cell_is (GtkWidget *table, const char *text)
{
  return g_strcmp0 (gtk_inscription_get_text (driver_find (table, "GtkInscription")), text) == 0;
}

static void
test_sweep (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);
  open_tab (driver, 1, "PlumbSweepTab");
  driver_tab_to (driver_find (driver->window, "with_difficulty"));
  driver_send ("key space shift+Tab");
  enter ("1..300");
  driver_wait_for (driver_shows_text (driver->window, "300 levels"));

  GtkWidget *table = driver_find (driver->window, "PlumbSweepTable");

  driver_tab_to (driver_find (driver->window, "PlumbSweepTable"));
  driver_send ("key 1");
  driver_wait_for (first_cell_is (table, "1"));
  driver_send ("key ctrl+1");
  driver_wait_for (first_cell_is (table, "300"));
  driver_send ("key Home Down");
  driver_wait_for (driver_shows_text (driver->window, "Selected\nseed 299"));
  driver_review (driver->window, "lab-sweep");
  driver_tab_to (driver_find (driver->window, "gallery"));
  driver_press_until ("shift+Tab", driver_find (driver->window, "PlumbSweepTable"));
  driver_send ("key End");
  driver_wait_for (driver_shows_text (driver->window, "Selected\nseed 1"));
  driver_send ("key Up Return");
  driver_wait_for (driver_recipe (driver)->seed == 2);
}

static void
test_tune (Driver *driver, gconstpointer unused)
{
  lab_load_short_tower (driver);
  open_tab (driver, 2, "PlumbTuneTab");

  PlumbTuneCard *card = driver_find (driver->window, "PlumbTuneCard");
  g_autoptr (PlumbRecipe) before = plumb_recipe_copy (driver_recipe (driver));

  lab_find_plot (driver, "target_plot", 2);
  driver_tab_to (driver_find (driver->window, "quick"));
  driver_send ("key space");
  driver_tab_to (driver_find (driver->window, "target_plot"));
  driver_send ("key Home Home");
  for (int floor = 0; floor < 12; floor++)
    driver_send ("key --delay 1 Down Down Down Down Down Down Right");
  driver_press_until ("shift+Tab", driver_find (driver->window, "tune_button"));
  driver_send ("key space");
  driver_wait_for (plumb_tune_card_get_tuning (card) != NULL);

  /* The focus has gone from Tune to Stop, and on to Apply. */
  g_assert_true (plumb_holds_focus (driver_find (driver->window, "apply_button")));
  g_assert_false (driver_shows_text (driver_find (driver->window, "changes"), "Band 1"));
  driver_review (driver->window, "lab-tuned");
  driver_send ("key space");
  driver_wait_for (!plumb_recipe_equal (driver_recipe (driver), before));
  g_assert_true (plumb_holds_focus (driver_find (driver->window, "tune_button")));
}

static void
test_tools (Driver *driver, gconstpointer unused)
{
  GtkWidget *page = GTK_WIDGET (driver->window->tools_page);

  driver_load (driver, "kid", NULL);
  driver_send ("key alt+3");
  driver_wait_for (driver_shows_text (driver->window, "This Game Has No Simulated Players"));
  driver_review (driver->window, "lab-no-players");
  driver_send ("key alt+5");
  driver_wait_for (driver_shows_text (page, "3277"));
  driver_review (page, "tools");
  driver_tab_to (driver_find (driver->window, "floor"));
  enter ("407");
  driver_wait_for (!driver_shows_text (page, "3277"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/design-keys/bands-are-split-moved-and-edited", test_bands);
  driver_add_test ("/design-keys/a-problem-leads-to-its-place-and-band", test_problems);
  driver_add_test ("/design-keys/a-phone-is-picked", test_phone);
  driver_add_test ("/design-keys/a-campaign-is-stepped-through", test_campaign);
  driver_add_test ("/design-keys/a-sweep-is-sorted-and-opened", test_sweep);
  driver_add_test ("/design-keys/the-focus-follows-tuning", test_tune);
  driver_add_test ("/design-keys/a-tool-is-asked", test_tools);
  return g_test_run ();
}
