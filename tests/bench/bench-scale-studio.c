/* A studio's work: mappings, folders of levels, calibration, skins and profiles. */
#include "bench-scale.h"
#include "driver.h"

#include "../engine/engine-trial.h"
#include "foreign.h"
#include "plumb-calibrate-dialog.h"
#include "plumb-declare.h"
#include "plumb-example.h"
#include "plumb-lab-tab.h"
#include "plumb-mapping-dialog.h"
#include "plumb-ranking-table.h"
#include "plumb-studio-dialog.h"

#define USUAL_OBJECTS 1000U
#define USUAL_LEVELS 50U
#define FLOORS_A_LEVEL 30
#define USUAL_SECONDS 60

typedef struct
{
  Driver driver;
  GtkWindow *dialog;
  char *text;
} Bench;

static void
close_dialog (Bench *bench)
{
  if (bench->dialog != NULL)
    gtk_window_destroy (bench->dialog);
  driver_settle (&bench->driver);
}

static void
take_dialog (Bench *bench, GType type)
{
  g_set_weak_pointer (&bench->dialog, driver_wait_for_dialog (type));
}

static void
wait_until_enabled (Bench *bench, const char *button)
{
  GtkWidget *widget = driver_find (bench->dialog, button);

  driver_wait_for (gtk_widget_get_sensitive (widget));
  driver_wait_for_frame (bench->dialog);
}

static void
make_text (gpointer data, int times)
{
  Bench *bench = data;

  close_dialog (bench);
  driver_load (&bench->driver, "tower", NULL);
  g_free (bench->text);
  bench->text = foreign_make_level (g_random_int (), USUAL_OBJECTS * (guint) times, FALSE);
}

static void
map (gpointer data, int times)
{
  Bench *bench = data;
  g_autoptr (GBytes) text = g_bytes_new (bench->text, strlen (bench->text) + 1);

  plumb_mapping_dialog_present (bench->driver.window, "theirs.json", text);
  take_dialog (bench, PLUMB_TYPE_MAPPING_DIALOG);
  wait_until_enabled (bench, "import_button");
}

static void
open_mapping (gpointer bench, int times)
{
  make_text (bench, times);
  map (bench, times);
}

static void
change_scale (gpointer data, int times)
{
  gtk_editable_set_text (driver_find (((Bench *) data)->dialog, "scale"), "32");
  wait_until_enabled (data, "import_button");
}

static void
prepare_import (gpointer bench, int times)
{
  open_mapping (bench, times);
  change_scale (bench, times);
}

static void
import (gpointer data, int times)
{
  Bench *bench = data;

  g_signal_emit_by_name (driver_find (bench->dialog, "import_button"), "clicked");
  driver_settle (&bench->driver);
}

static void
open_imported (gpointer bench, int times)
{
  prepare_import (bench, times);
  import (bench, times);
}

static void
change_rate (gpointer data, int times)
{
  driver_set (&((Bench *) data)->driver, "tick_rate=50", NULL);
}

static void
open_kinds (gpointer data, int times)
{
  Bench *bench = data;

  gtk_widget_activate_action (GTK_WIDGET (bench->driver.window), "win.studio", NULL);
  take_dialog (bench, PLUMB_TYPE_STUDIO_DIALOG);
}

static void
prepare_kind (gpointer bench, int times)
{
  open_imported (bench, times);
  open_kinds (bench, times);
}

static void
add_kind (gpointer data, int times)
{
  Bench *bench = data;

  g_signal_emit_by_name (driver_find (bench->dialog, "add_button"), "clicked");
  driver_settle (&bench->driver);
}

static void
prepare_art (gpointer bench, int times)
{
  open_imported (bench, times);
  g_free (((Bench *) bench)->text);
  ((Bench *) bench)->text = plumb_example_unpack ("lantern-well/lantern-well.profile.json", NULL);
}

static void
wear_art (gpointer data, int times)
{
  Bench *bench = data;
  g_autoptr (PlumbProfile) profile = plumb_profile_load (bench->text, NULL, NULL);

  plumb_declare_studio (bench->driver.window->document,
                        plumb_studio_copy (profile->recipe->studio));
  driver_settle (&bench->driver);
}

static void
write_folder (gpointer data, int times)
{
  Bench *bench = data;

  open_imported (bench, 1);
  g_free (bench->text);
  bench->text = g_strdup_printf ("%s/%u", bench->driver.folder, g_random_int ());
  g_assert_cmpint (g_mkdir_with_parents (bench->text, 0700), ==, 0);
  for (guint i = 0; i < USUAL_LEVELS * (guint) times; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.json", i);
      g_autofree char *text = foreign_make_level (g_random_int (), FLOORS_A_LEVEL, i % 10 == 9);

      foreign_write (bench->text, name, text);
    }
  driver_set (&bench->driver, "max_fall=78", NULL);
}

/* The table takes its rows over some frames. */
static void
wait_for_rows (Driver *driver)
{
  GListModel *rows = G_LIST_MODEL (gtk_column_view_get_model (
      driver_find (driver_find (driver->window, "PlumbRankingTable"), "GtkColumnView")));

  for (guint count = G_MAXUINT; count != g_list_model_get_n_items (rows);)
    {
      count = g_list_model_get_n_items (rows);
      driver_settle (driver);
    }
}

static void
rank (gpointer data, int times)
{
  Bench *bench = data;

  plumb_window_open (bench->driver.window, bench->text);
  driver_find (bench->driver.window, "rank_button");
  wait_for_rows (&bench->driver);
}

static void
open_ranking (gpointer bench, int times)
{
  write_folder (bench, times);
  rank (bench, times);
}

static void
filter (gpointer data, int times)
{
  Driver *driver = &((Bench *) data)->driver;

  for (int only = TRUE; only >= FALSE; only--)
    {
      gtk_check_button_set_active (driver_find (driver->window, "problems_check"), only);
      wait_for_rows (driver);
    }
}

static void
sort (gpointer data, int times)
{
  Driver *driver = &((Bench *) data)->driver;
  GtkColumnView *view = driver_find (driver_find (driver->window, "PlumbRankingTable"), "view");
  g_autoptr (GtkColumnViewColumn) column
      = g_list_model_get_item (gtk_column_view_get_columns (view), 1);

  gtk_column_view_sort_by_column (view, column,
                                  times > 1 ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  driver_settle (driver);
}

static void
log_play (gpointer data, int times)
{
  Bench *bench = data;
  EngineTuning tuning = engine_usual_tuning (60);
  g_autofree char *seed = g_strdup_printf ("seed=%u", g_random_int ());
  g_autoptr (PlumbLevel) level = engine_trial_level (&tuning, seed);
  g_autofree char *log = engine_trial_log (
      &tuning, level,
      &(EngineLogging){ .seed = g_random_int (), .seconds = USUAL_SECONDS * times });

  close_dialog (bench);
  foreign_write (bench->driver.folder, "log.csv", log);
  plumb_document_reset (bench->driver.window->document,
                        plumb_recipe_copy (plumb_level_get_recipe (level)), NULL);
  plumb_window_show_page (bench->driver.window, bench->driver.window->design_page);
  driver_settle (&bench->driver);
}

static void
calibrate (gpointer data, int times)
{
  Bench *bench = data;
  g_autofree char *path = g_build_filename (bench->driver.folder, "log.csv", NULL);

  gtk_widget_activate_action (GTK_WIDGET (bench->driver.window), "profile.calibrate", NULL);
  take_dialog (bench, PLUMB_TYPE_CALIBRATE_DIALOG);
  plumb_calibrate_dialog_add_trace (PLUMB_CALIBRATE_DIALOG (bench->dialog), path);
  wait_until_enabled (bench, "apply_button");
}

int
main (int argc, char **argv)
{
  static const Feature features[] = {
    { "Guess a mapping for 1,000 objects", make_text, map },
    { "Change its scale", open_mapping, change_scale },
    { "Import them", prepare_import, import },
    { "Change their tick rate", open_imported, change_rate },
    { "Open their kinds and skins", open_imported, open_kinds },
    { "Add a kind", prepare_kind, add_kind },
    { "Give them the example's art", prepare_art, wear_art },
    { "Prove and rank 50 levels", write_folder, rank },
    { "List those with problems, and all again", open_ranking, filter },
    { "Sort them by name", open_ranking, sort },
    { "Calibrate on a minute of play", log_play, calibrate },
  };
  Bench bench = { 0 };

  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_set_up (&bench.driver, NULL);
  bench_features ("A studio's game", features, G_N_ELEMENTS (features), &bench);
  close_dialog (&bench);
  driver_tear_down (&bench.driver, NULL);
  g_free (bench.text);
  return EXIT_SUCCESS;
}
