/* Units, profiles and calibration in the window. */
#include "driver.h"

#include "../engine/engine-trial.h"
#include "plumb-calibrate-dialog.h"
#include "plumb-followers-dialog.h"
#include "plumb-profile.h"
#include "tower/tower.h"

static void
show_settings (Driver *driver)
{
  driver_load (driver, "tower", "classic");
  driver_set (driver, "count=20", NULL);
  gtk_stack_set_visible_child_name (
      driver_find (driver_find (driver->window, "PlumbRecipePanel"), "stack"), "settings");
  driver_wait_for (driver_look_for (driver->window, "diagram") != NULL);
  driver_settle (driver);
}

static void
test_units (Driver *driver, gconstpointer unused)
{
  show_settings (driver);

  GtkWidget *diagram = driver_find (driver->window, "diagram");
  GtkEditable *entry = driver_find (driver_find (driver->window, "max_fall"), "entry");

  g_assert_nonnull (strstr (gtk_widget_get_tooltip_text (diagram),
                            "a fall of 78 px carries the player’s centre 100 px"));
  driver_set (driver, "unit_size=20", NULL);
  driver_click (driver_find (driver->window, "studio_button"));
  driver_wait_for (g_str_equal (gtk_editable_get_text (entry), "3.9"));
  g_assert_cmpstr (
      gtk_editable_get_text (driver_find (driver_find (driver->window, "gravity"), "entry")), ==,
      "72");

  driver_type_into (entry, "2");
  driver_wait_for (driver_recipe (driver)->settings[TOWER_MAX_FALL] == PLUMB_PX (40));
  g_assert_nonnull (strstr (gtk_widget_get_tooltip_text (diagram),
                            "a fall of 2 u carries the player’s centre 3.5 u"));
  driver_click (driver_find (driver->window, "frame_button"));
  driver_wait_for (g_str_equal (gtk_editable_get_text (entry), "40"));
}

/* In libadwaita 1.2, a toast's close button has no name. */
static void
dismiss_toast (Driver *driver)
{
  if (driver->window->toast != NULL)
    adw_toast_dismiss (driver->window->toast);
  driver_wait_for (driver_look_for (driver->window, "AdwToastWidget") == NULL);
}

static void
test_profile (Driver *driver, gconstpointer unused)
{
  show_settings (driver);
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "profile.save", NULL);

  g_autofree char *path = driver_choose_file (driver, "ours.profile.json");
  g_autofree char *other = g_build_filename (driver->folder, "other.json", NULL);

  driver_wait_for (driver_shows_text (driver->window, "Up to date"));
  plumb_recipe_save (driver_recipe (driver), other, NULL);
  driver_set (driver, "gravity=0.5", NULL);
  driver_wait_for (driver_shows_text (driver->window, "Changed here: Gravity"));
  driver_click (driver_find (driver->window, "revise_button"));
  driver_wait_for (driver_shows_text (driver->window, "Profile updated"));

  plumb_followers_dialog_present (GTK_WINDOW (driver->window), driver->folder, path, NULL);

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_FOLLOWERS_DIALOG);

  driver_wait_for (driver_shows_text (dialog, "other.json: gravity 1440 → 1800 px/s²"));
  dismiss_toast (driver);
  driver_review (dialog, "profile-1-folder");
  driver_click (driver_find (dialog, "update_button"));
  driver_wait_for (driver_shows_text (dialog, "1 level was updated"));
  gtk_window_destroy (dialog);

  g_autoptr (PlumbLoaded) loaded = plumb_load (other, PLUMB_ACCEPT_LEVEL, NULL);

  g_assert_cmpint (loaded->recipe->settings[TOWER_GRAVITY], ==, 500000);
  support_set (loaded->recipe, "move_speed=6");

  g_autoptr (PlumbProfile) changed
      = plumb_profile_new (loaded->recipe, loaded->recipe->profile.given, path);

  plumb_profile_save (changed, path, NULL);
  driver_wait_for (driver_shows_text (driver->window, "move_speed 300 → 360 px/s"));
  g_assert_cmpint (driver_recipe (driver)->settings[TOWER_MOVE_SPEED], ==, 5000000);
  driver_settle (driver);
  dismiss_toast (driver);
  driver_review (driver->window, "profile-2-news");
  driver_click (driver_find (driver->window, "take_button"));
  driver_answer ("Apply");
  driver_wait_for (driver_recipe (driver)->settings[TOWER_MOVE_SPEED] == 6000000);
}

static void
test_calibrate (Driver *driver, gconstpointer unused)
{
  EngineTuning tuning = engine_usual_tuning (30);

  show_settings (driver);
  driver_set (driver, "tick_rate=30", NULL);

  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (driver_recipe (driver)));
  g_autofree char *log = engine_trial_log (&tuning, level, &(EngineLogging){ .seed = 1 });
  g_autofree char *path = g_build_filename (driver->folder, "log.csv", NULL);

  g_file_set_contents (path, log, -1, NULL);
  driver_click (driver_find (driver->window, "calibrate_button"));

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_CALIBRATE_DIALOG);

  driver_click (driver_find (dialog, "add_button"));
  g_free (driver_choose_file (driver, "log.csv"));
  driver_wait_for (driver_shows_text (dialog, "1470 px/s²; was 1440"));
  g_assert_true (driver_shows_text (dialog, "310 px/s; was 300"));
  g_assert_true (driver_shows_text (dialog, "Off"));

  /* The paths are followed, and the fit applied, by keys alone. */
  driver_wait_for_dialog (PLUMB_TYPE_CALIBRATE_DIALOG);
  driver_tab_to (driver_find (driver_find (dialog, "PlumbCalibrationView"), "GtkScale"));
  driver_send ("key Home Right Right");
  driver_wait_for (driver_shows_text (dialog, "log.csv, life 1, frame 2:"));
  driver_tab_to (driver_find (dialog, "apply_button"));
  driver_send ("key space");
  driver_wait_for (driver_recipe (driver)->settings[TOWER_FEET_WIDTH] == PLUMB_PX (22));
  plumb_document_undo (driver->window->document);
  g_assert_true (plumb_recipe_equal (driver_recipe (driver), plumb_level_get_recipe (level)));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/own-game/sidebar-and-diagram-follow-the-units", test_units);
  driver_add_test ("/own-game/profile-is-saved-updated-and-spread", test_profile);
  driver_add_test ("/own-game/calibration-is-one-undo-step", test_calibrate);
  return g_test_run ();
}
