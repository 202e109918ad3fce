/* docs/your-game.md: a studio brings its physics, its art and 50 levels, and learns which cannot
 * be finished, and where and why. */
#include "driver.h"

#include "foreign.h"
#include "plumb-calibrate-dialog.h"
#include "plumb-mapping-dialog.h"
#include "plumb-ranking-table.h"
#include "plumb-studio-dialog.h"
#include "support.h"
#include "tower/tower.h"

#define N_LEVELS 50
#define N_EXAMPLES 4
#define N_LEDGES 10
#define LEVEL_WITH_A_DROP 17
#define LEVEL_WITH_A_GAP 33
#define FLAWED_LEDGE 6

/* In the example's format: centres, y up, 32 px a unit. */
static void
write_level (const char *folder, int number)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) number);
  g_autoptr (GString) text = g_string_new ("{'well': {'things': [");
  g_autofree char *name = g_strdup_printf ("levels/%d-shaft.json", number);
  int depth = 0;

  for (int ledge = 0; ledge < N_LEDGES; ledge++)
    {
      int side = ledge % 2 == 0 ? -1 : 1;
      int x = side * g_rand_int_range (random, 110, 160);

      if (number == LEVEL_WITH_A_GAP)
        x = side * 70 + (ledge < FLAWED_LEDGE ? -600 : 600);
      g_string_append_printf (
          text, "%s{'prefab': 'Ledge', 'at': {'x': %s, 'y': %s}, 'size': [%s, 0.375], 'flies': 1}",
          ledge > 0 ? ",\n" : "", plumb_number (x, 2).text, plumb_number (-depth, 2).text,
          number == LEVEL_WITH_A_GAP ? "1" : "2.5");
      depth += number == LEVEL_WITH_A_DROP && ledge + 1 == FLAWED_LEDGE
                   ? 900
                   : g_rand_int_range (random, 240, 300);
    }

  g_autofree char *json = support_quote (g_string_append (text, "]}}\n")->str);

  foreign_write (folder, name, json);
}

static void
bring_the_files (Driver *driver)
{
  g_autofree char *example
      = g_test_build_filename (G_TEST_DIST, "..", "data", "examples", "lantern-well", NULL);
  int status;

  g_assert_true (g_spawn_sync (
      example, (char *[]){ "cp", "-r", "art", "levels", "the-rim.trace.csv", driver->folder, NULL },
      NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  for (int number = N_EXAMPLES + 1; number <= N_LEVELS; number++)
    write_level (driver->folder, number);
}

static void
type_setting (Driver *driver, size_t setting, const char *text, int64_t value)
{
  const char *name = driver_recipe (driver)->game->settings.params[setting].name;
  GtkWidget *entry = driver_find (driver_find (driver->window, name), "entry");

  gtk_widget_grab_focus (entry);
  driver_send ("key ctrl+a type --delay 2 %s", text);
  driver_send ("key Return");
  driver_wait_for (driver_recipe (driver)->settings[setting] == value);
}

static void
type_the_physics (Driver *driver)
{
  GtkWidget *switcher
      = driver_find (driver_find (driver->window, "PlumbRecipePanel"), "GtkStackSwitcher");

  /* Settings is the second of three. */
  driver_click (switcher);
  driver_find (driver->window, "calibrate_button");
  type_setting (driver, TOWER_WIDTH, "480", PLUMB_PX (480));
  type_setting (driver, TOWER_MAX_FALL, "240px", PLUMB_PX (240));
  type_setting (driver, TOWER_TICK_RATE, "50", 50);
  driver_settle (driver);
  driver_review (driver->window, "studio-1-physics");
}

/* The entries at the end of the list are "Marker only" and "Leave out". */
static void
make_a_marker (GtkWindow *dialog, const char *kind)
{
  GtkDropDown *picker = driver_find (dialog, kind);
  guint marker = g_list_model_get_n_items (gtk_drop_down_get_model (picker)) - 2;

  gtk_widget_grab_focus (GTK_WIDGET (picker));
  driver_send ("key space");
  driver_wait_for (driver_shows_text (picker, "Leave out"));
  driver_send ("key End Up Return");
  driver_wait_for (gtk_drop_down_get_selected (picker) == marker
                   && !driver_shows_text (picker, "Leave out")
                   && gtk_widget_get_sensitive (driver_find (dialog, "import_button")));
}

static void
bring_in_a_level (Driver *driver)
{
  driver_send ("key ctrl+o");
  g_free (driver_choose_file (driver, "levels/1-the-rim.json"));
  driver_review (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "studio-2-offer");
  driver_answer ("Map Its Fields…");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_MAPPING_DIALOG);

  driver_wait_for (driver_shows_text (dialog, " objects  ·"));
  driver_type_into (driver_find (dialog, "scale"), "32");
  make_a_marker (dialog, "Lantern");
  make_a_marker (dialog, "Sign");
  driver_review (dialog, "studio-3-mapping");
  driver_click (driver_find (dialog, "import_button"));
  driver_answer ("Discard");
  driver_wait_for (driver_recipe (driver)->origin != NULL);
  driver_wait_for_dialog (PLUMB_TYPE_WINDOW);
  driver_settle (driver);
  g_assert_cmpuint (driver_recipe (driver)->studio->kinds.len, ==, 2);
}

static void
calibrate (Driver *driver)
{
  gtk_widget_grab_focus (driver_find (driver->window, "calibrate_button"));
  driver_send ("key space");

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_CALIBRATE_DIALOG);

  driver_review (dialog, "studio-4-calibrate");
  driver_send ("key alt+t");
  g_free (driver_choose_file (driver, "the-rim.trace.csv"));
  driver_wait_for (driver_shows_text (dialog, "Calibrated"));
  g_assert_true (driver_shows_text (dialog, "1100 px/s²"));
  g_assert_false (driver_shows_text (dialog, "far from the walls"));
  driver_review (dialog, "studio-5-calibrated");
  driver_click (driver_find (dialog, "apply_button"));
  driver_wait_for (driver_recipe (driver)->settings[TOWER_JUMP_SPEED] > 0);
  driver_wait_for_dialog (PLUMB_TYPE_WINDOW);
}

static void
choose_skin (Driver *driver, GtkWindow *dialog, const char *row, const char *picture)
{
  g_autofree char *path = g_build_filename ("art", picture, NULL);
  g_autofree char *caption = g_strconcat (picture, ", ", NULL);

  driver_click (driver_find (dialog, row));
  driver_wait_for (driver_shows_text (dialog, "With no picture"));
  driver_send ("key alt+c");
  g_free (driver_choose_file (driver, path));
  driver_wait_for (driver_shows_text (dialog, caption));
  driver_wait_for_dialog (PLUMB_TYPE_STUDIO_DIALOG);
}

static void
dress (Driver *driver)
{
  driver_click (driver_find (driver_find (driver->window, "PlumbEditBar"), "studio_button"));

  GtkWindow *dialog = driver_wait_for_dialog (PLUMB_TYPE_STUDIO_DIALOG);

  choose_skin (driver, dialog, "Background", "wall.svg");
  choose_skin (driver, dialog, "Platform", "ledge.svg");
  driver_type_into (driver_find (dialog, "slice_left"), "16");
  driver_type_into (driver_find (dialog, "slice_right"), "16");
  driver_wait_for (driver_recipe (driver)->studio->skins.data[1].slices[PLUMB_EDGE_RIGHT]
                   == PLUMB_PX (16));
  driver_review (dialog, "studio-6-skins");
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  driver_send ("key Escape");
  driver_wait_for (dialog == NULL);
  driver_wait_for_dialog (PLUMB_TYPE_WINDOW);
}

static void
choose_from_menu (GtkMenuButton *button, const char *mnemonic)
{
  gtk_widget_grab_focus (GTK_WIDGET (button));
  driver_send ("key space");
  driver_wait_for (gtk_widget_get_mapped (GTK_WIDGET (gtk_menu_button_get_popover (button))));
  driver_wait_for_frame (gtk_menu_button_get_popover (button));
  driver_send ("key %s", mnemonic);
}

static void
save_the_profile (Driver *driver)
{
  choose_from_menu (driver_find (driver_find (driver->window, "profile_card"), "menu_button"), "s");
  g_free (driver_choose_file (driver, "ours.profile.json"));
  driver_wait_for (driver_shows_text (driver->window, "Up to date"));
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver->window, "Complete"));
  if (driver->window->toast != NULL)
    adw_toast_dismiss (driver->window->toast);
  driver_wait_for (!driver_shows_text (driver->window, "Profile saved"));
  driver_review (driver->window, "studio-7-profile");
}

/* Goes down the table to a file, by keys. */
static void
go_to_row (PlumbRankingTable *table, const char *name)
{
  for (const PlumbRanked *level;
       !g_str_equal ((level = plumb_ranking_table_get_chosen (table))->name, name);)
    {
      driver_send ("key Down");
      driver_wait_for (plumb_ranking_table_get_chosen (table) != level);
    }
}

static void
prove_the_folder (Driver *driver)
{
  driver_send ("key ctrl+shift+o");
  g_free (driver_choose_file (driver, "levels"));
  driver_wait_for (driver_shows_text (driver->window, "50 files: "));
  driver_review (driver->window, "studio-8-ranked");
  g_assert_true (driver_shows_text (driver->window, "50 files: 47 complete, 3 broken"));
  g_assert_true (driver_shows_text (gtk_window_get_focus (GTK_WINDOW (driver->window)), "Levels"));

  GtkCheckButton *check = driver_find (driver->window, "problems_check");
  PlumbRankingTable *table = driver_find (driver->window, "PlumbRankingTable");

  driver_click (check);
  driver_wait_for (gtk_check_button_get_active (check));
  driver_wait_for (driver_shows_text (table, "Where and why"));
  driver_wait_for (plumb_ranking_table_get_chosen (table) != NULL);
  go_to_row (table, "17-shaft.json");
  g_assert_true (driver_shows_text (driver->window, "The drop to platform 6 is 288 px"));
  driver_review (driver->window, "studio-9-problems");

  driver_send ("key Return");
  driver_answer ("Discard");
  driver_wait_for (g_str_equal (driver_recipe (driver)->name, "17-shaft"));
  driver_settle (driver);
  g_assert_true (driver_shows_text (driver->window, "The drop to platform 6 is 288 px"));
  g_assert_cmpuint (driver_recipe (driver)->studio->skins.len, ==, 2);
  g_assert_cmpint (driver_recipe (driver)->settings[TOWER_TICK_RATE], ==, 50);
  driver_review (driver->window, "studio-10-break");
}

static void
test_day (Driver *driver, gconstpointer unused)
{
  bring_the_files (driver);
  type_the_physics (driver);
  bring_in_a_level (driver);
  calibrate (driver);
  dress (driver);
  save_the_profile (driver);
  prove_the_folder (driver);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/day/a-studio-learns-which-levels-cannot-be-finished", test_day);
  return g_test_run ();
}
