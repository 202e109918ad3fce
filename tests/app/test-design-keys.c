/* The Design page's sidebars and strips, and the Lab, by keys alone. */

#include "lab-driver.h"
#include "plumb-tune-card.h"

#define MOST_TABS 60

static gboolean
has_focus (Driver *driver, const char *name)
{
  GtkWidget *widget = driver_find (driver->window, name);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (driver->window));

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

static void
press_until (Driver *driver, const char *key, const char *name)
{
  for (int presses = 0; !has_focus (driver, name); presses++)
    {
      GtkWidget *before = gtk_window_get_focus (GTK_WINDOW (driver->window));

      g_assert_cmpint (presses, <, MOST_TABS);
      driver_send ("key %s", key);
      driver_wait_for (gtk_window_get_focus (GTK_WINDOW (driver->window)) != before);
    }
}

static void
tab_to (Driver *driver, const char *name)
{
  press_until (driver, "Tab", name);
}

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
  driver_wait_for (has_focus (driver, "picker"));
  tab_to (driver, "split_button");
  driver_send ("key space");
  driver_wait_for (driver_shows_text (driver->window, "Band 1: 10–19"));
  tab_to (driver, "from_entry");
  enter ("14");
  driver_wait_for (driver_recipe (driver)->bands.data[1].from == 14);

  int64_t drift = driver_band_value (driver, 1, "drift");

  tab_to (driver, "drift");
  driver_send ("key Tab Right");
  driver_wait_for (driver_band_value (driver, 1, "drift") > drift);
  g_assert_true (g_str_has_prefix (
      gtk_widget_get_tooltip_text (driver_find (driver->window, "drift")), "Drift (px)\n"));

  driver_send ("key ctrl+l End");
  driver_wait_for (plumb_stage_get_floor (driver_stage (driver)) > 90);

  driver_send ("key ctrl+b");
  tab_to (driver, "fill_button");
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
  driver_wait_for (has_focus (driver, "problem_list"));
  driver_send ("key Return");
  driver_wait_for (plumb_stage_get_floor (driver_stage (driver)) > 50);
  g_assert_cmpuint (plumb_stage_get_band (driver_stage (driver)), ==,
                    plumb_recipe_band_at (driver_recipe (driver),
                                          plumb_stage_get_floor (driver_stage (driver)) + 1));
  tab_to (driver, "overlay_list");
  driver_send ("key space");
  driver_wait_for (scene->overlays == (overlays ^ 1));
  driver_review (driver->window, "design-broken");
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
  press_until (driver, "shift+Tab", "chart");
  driver_send ("key End");
  driver_wait_for (get_open_level (driver) == 39);
  driver_send ("key Home Page_Down Right");
  driver_wait_for (get_open_level (driver) == 11);
  driver_wait_for (driver_shows_text (driver->window, "40 of 40 complete"));
  driver_review (driver->window, "design-campaign");
  tab_to (driver, "canvas");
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
  tab_to (driver, "with_difficulty");
  driver_send ("key space shift+Tab");
  enter ("1..300");
  driver_wait_for (driver_shows_text (driver->window, "300 levels"));

  GtkWidget *table = driver_find (driver->window, "PlumbSweepTable");

  tab_to (driver, "PlumbSweepTable");
  driver_send ("key 1");
  driver_wait_for (first_cell_is (table, "1"));
  driver_send ("key ctrl+1");
  driver_wait_for (first_cell_is (table, "300"));
  driver_send ("key Home Down");
  driver_wait_for (driver_shows_text (driver->window, "Selected\nseed 299"));
  driver_review (driver->window, "lab-sweep");
  tab_to (driver, "gallery");
  press_until (driver, "shift+Tab", "PlumbSweepTable");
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
  tab_to (driver, "quick");
  driver_send ("key space");
  tab_to (driver, "target_plot");
  driver_send ("key Home Home");
  for (int floor = 0; floor < 12; floor++)
    driver_send ("key --delay 1 Down Down Down Down Down Down Right");
  press_until (driver, "shift+Tab", "tune_button");
  driver_send ("key space");
  driver_wait_for (plumb_tune_card_get_tuning (card) != NULL);

  /* The focus has gone from Tune to Stop, and on to Apply. */
  g_assert_true (has_focus (driver, "apply_button"));
  g_assert_false (driver_shows_text (driver_find (driver->window, "changes"), "Band 1"));
  driver_review (driver->window, "lab-tuned");
  driver_send ("key space");
  driver_wait_for (!plumb_recipe_equal (driver_recipe (driver), before));
  g_assert_true (has_focus (driver, "tune_button"));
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
  tab_to (driver, "floor");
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
  driver_add_test ("/design-keys/a-campaign-is-stepped-through", test_campaign);
  driver_add_test ("/design-keys/a-sweep-is-sorted-and-opened", test_sweep);
  driver_add_test ("/design-keys/the-focus-follows-tuning", test_tune);
  driver_add_test ("/design-keys/a-tool-is-asked", test_tools);
  return g_test_run ();
}
