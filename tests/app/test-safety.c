/* Crashes, outside changes, several windows, and what is remembered. */
#include "driver.h"

#include "plumb-file.h"
#include "plumb-memory.h"
#include "plumb-own-presets.h"

#define PROMISED_MILLISECONDS 3000

static void
write_level (Driver *driver, const char *path, guint64 seed)
{
  g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (driver_recipe (driver));

  recipe->seed = seed;
  g_assert_true (plumb_recipe_save (recipe, path, NULL));
}

static char *
make_level (Driver *driver, const char *name, guint64 seed)
{
  char *path = g_build_filename (driver->folder, name, NULL);

  write_level (driver, path, seed);
  return path;
}

static guint64
read_seed (const char *path)
{
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_LEVEL, NULL);

  return loaded->recipe->seed;
}

static guint
count_drafts (void)
{
  g_autofree char *root = plumb_memory_path ("drafts");
  g_auto (GStrv) names = plumb_folder_list (root);

  return g_strv_length (names);
}

static GList *
list_windows (void)
{
  return gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
}

static PlumbWindow *
find_window (guint64 seed)
{
  for (GList *link = list_windows (); link != NULL; link = link->next)
    if (plumb_document_get_recipe (PLUMB_WINDOW (link->data)->document)->seed == seed)
      return link->data;
  return NULL;
}

/* In the real program: changes the seed, plays one run and begins another, and is killed. */
static void
crash (Driver *driver, const char *path)
{
  g_autofree char *program
      = g_test_build_filename (G_TEST_BUILT, "..", "src", "app", "plumbline", NULL);
  g_autoptr (GSubprocess) process
      = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, path, NULL);
  GtkWidget *entry = driver_find (driver->window, "seed_entry");

  /* Its window lies over ours, with the same layout. */
  driver_send ("search --sync --onlyvisible --name ^crash.json windowfocus --sync");
  driver_pump (500);

  /* Nothing is selected, since GTK leaks when another process owns the selection. */
  driver_click (entry);
  driver_send ("key End BackSpace 7 7 Return");
  driver_send ("search --sync --name '. crash.json' windowfocus");
  driver_send ("sleep 0.5 key F5 sleep 0.5 key Left sleep 0.5 key r Left sleep 0.5");

  /* Losing the focus pauses the second run, so it never ends. */
  driver_send ("search --name ^Descent windowfocus");
  driver_pump (PROMISED_MILLISECONDS);
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
}

static void
test_crash (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = make_level (driver, "crash.json", 5);

  crash (driver, path);
  plumb_window_offer_drafts (driver->window);
  g_assert_true (driver_shows_text (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG),
                                    "Changes to “crash.json”\n2 runs"));
  driver_answer ("Later");
  plumb_window_offer_drafts (driver->window);
  driver_answer ("Restore");
  driver_wait_for (driver_recipe (driver)->seed == 77);
  g_assert_true (plumb_document_is_modified (driver->window->document));
  g_assert_cmpuint (plumb_window_count_unsaved_runs (driver->window), ==, 2);

  driver_send ("key ctrl+s");
  driver_settle (driver);
  g_assert_cmpuint (read_seed (path), ==, 77);
  driver_send ("key ctrl+w");
  driver_answer ("Discard");
  driver_wait_for (count_drafts () == 0);
}

static void
offer_draft (Driver *driver, guint64 seed)
{
  g_autofree char *root = plumb_memory_path ("drafts");
  g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (driver_recipe (driver));
  PlumbDraft *draft = plumb_draft_new (root);

  recipe->seed = seed;
  g_assert_true (plumb_draft_write_level (draft, &(PlumbDraftLevel){ .recipe = recipe }, NULL));
  plumb_draft_free (draft);
  plumb_window_offer_drafts (driver->window);
}

static void
test_discarded_draft (Driver *driver, gconstpointer unused)
{
  offer_draft (driver, 5);
  driver_answer ("Discard");
  driver_wait_for (count_drafts () == 0);
  g_assert_true (plumb_window_is_blank (driver->window));
}

static void
test_draft_beside_work (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "seed=6", NULL);
  offer_draft (driver, 5);

  /* Not driver_answer (), which would vie with the new window for the keyboard. */
  driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG);
  driver_send ("key Return");
  driver_wait_for (find_window (5) != NULL);
  g_assert_true (find_window (6) == driver->window);
  g_assert_true (plumb_document_is_modified (find_window (5)->document));
  gtk_window_destroy (GTK_WINDOW (find_window (5)));
}

static void
test_outside_change (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = make_level (driver, "level.json", 5);

  plumb_window_open (driver->window, path);
  driver_settle (driver);
  write_level (driver, path, 6);
  driver_wait_for (driver_recipe (driver)->seed == 6);

  driver_set (driver, "seed=7", NULL);
  write_level (driver, path, 8);
  driver_answer ("Keep Mine");
  driver_send ("key ctrl+s");
  driver_answer ("Cancel");
  g_assert_cmpuint (read_seed (path), ==, 8);
  driver_send ("key ctrl+s");
  driver_answer ("Overwrite");
  driver_settle (driver);
  g_assert_cmpuint (read_seed (path), ==, 7);

  driver_set (driver, "seed=9", NULL);
  write_level (driver, path, 10);
  driver_answer ("Reload");
  driver_wait_for (driver_recipe (driver)->seed == 10);
}

static void
test_quit (Driver *driver, gconstpointer unused)
{
  driver_set (driver, "seed=5", NULL);
  driver_send ("key ctrl+shift+n");
  driver_wait_for (g_list_length (list_windows ()) == 2);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  driver_answer ("Cancel");
  g_assert_cmpuint (g_list_length (list_windows ()), ==, 1);
  driver_send ("key ctrl+q");
  driver_answer ("Discard");
  g_assert_null (list_windows ());
}

static GdkContentProvider *
provide_files (GSList *files)
{
  return gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files);
}

static GFile *
make_level_file (Driver *driver, const char *name, guint64 seed)
{
  g_autofree char *path = make_level (driver, name, seed);

  return g_file_new_for_path (path);
}

/* Without a drag: on X11, GTK 4.8 leaks each drop but a process's last. */
static void
drop_files (Driver *driver, GSList *files)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (driver->window));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

static void
test_several_dropped (Driver *driver, gconstpointer unused)
{
  g_autoslist (GFile) files = NULL;

  files = g_slist_append (files, make_level_file (driver, "first.json", 5));
  files = g_slist_append (files, make_level_file (driver, "second.json", 6));
  files = g_slist_append (files, make_level_file (driver, "third.json", 7));
  drop_files (driver, files);
  driver_wait_for (find_window (5) != NULL && find_window (6) != NULL && find_window (7) != NULL);
  g_assert_true (find_window (5) == driver->window);
  g_assert_cmpuint (g_list_length (list_windows ()), ==, 3);
  for (guint64 seed = 6; seed <= 7; seed++)
    {
      g_assert_true (gtk_widget_get_visible (GTK_WIDGET (find_window (seed))));
      gtk_window_destroy (GTK_WINDOW (find_window (seed)));
    }
}

static void
test_drop_and_recent (Driver *driver, gconstpointer unused)
{
  g_autoptr (GFile) file = make_level_file (driver, "my_level.json", 5);
  GtkWidget *handle = driver_find (driver->window, "PlumbVerdictCard");
  GtkEventController *source = GTK_EVENT_CONTROLLER (gtk_drag_source_new ());

  gtk_event_controller_set_propagation_phase (source, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (plumb_add_controller (handle, source), "prepare",
                            G_CALLBACK (provide_files), (&(GSList){ file, NULL }));
  driver_drag (handle, (PlumbPoint){ 20, 10 }, (PlumbPoint){ -300, 200 });
  driver_wait_for (driver_recipe (driver)->seed == 5);

  driver_load (driver, "tower", NULL);
  driver_click (gtk_widget_get_last_child (GTK_WIDGET (driver->window->open_button)));
  driver_wait_for (driver_shows_text (driver->window->open_button, "my_level.json – plumbline-"));
  driver_send ("key Return");
  driver_wait_for (driver_recipe (driver)->seed == 5);
}

static void
test_memory (Driver *driver, gconstpointer unused)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (driver->window));
  int width;
  int height;

  gtk_check_button_set_active (driver_find (driver->window, "route"), FALSE);
  gtk_window_set_default_size (GTK_WINDOW (driver->window), 1300, 800);
  driver_wait_for (gtk_widget_get_height (GTK_WIDGET (driver->window)) > 750);
  gtk_window_close (GTK_WINDOW (driver->window));
  g_set_weak_pointer (&driver->window, plumb_window_new (application));
  gtk_window_get_default_size (GTK_WINDOW (driver->window), &width, &height);
  g_assert_cmpint (width, ==, 1300);
  g_assert_cmpint (height, ==, 800);
  gtk_window_present (GTK_WINDOW (driver->window));
  g_assert_false (gtk_check_button_get_active (driver_find (driver->window, "route")));
  driver_load (driver, "floors", NULL);
  g_assert_true (gtk_check_button_get_active (driver_find (driver->window, "route")));
}

static GtkWindow *
name_preset (Driver *driver, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.save-preset", NULL);

  GtkWindow *dialog = driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG);

  driver_send ("type %s", name);
  return dialog;
}

static void
test_preset (Driver *driver, gconstpointer unused)
{
  g_autofree char *path = plumb_own_preset_path (driver_recipe (driver)->game, "mine");
  GtkWindow *dialog = name_preset (driver, "classic");

  driver_send ("key Return");
  driver_wait_for (driver_shows_text (dialog, "is a built-in preset"));
  driver_answer ("Cancel");
  name_preset (driver, "mine");
  driver_answer ("Save");

  driver_set (driver, "seed=5", NULL);
  name_preset (driver, "mine");
  driver_answer ("Save");
  driver_wait_for (read_seed (path) == 1);
  driver_answer ("Replace");
  driver_wait_for (read_seed (path) == 5);

  driver_load (driver, "tower", NULL);
  driver_click (driver->window->new_button);
  driver_wait_for (driver_shows_text (driver->window->new_button, "(mine)"));
  driver_send ("key Down Down Down Down Down Return");
  driver_wait_for (driver_recipe (driver)->seed == 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  driver_init ();
  driver_add_test ("/safety/a-killed-window-is-restored", test_crash);
  driver_add_test ("/safety/a-draft-can-be-discarded", test_discarded_draft);
  driver_add_test ("/safety/a-draft-is-restored-beside-unsaved-work", test_draft_beside_work);
  driver_add_test ("/safety/an-outside-change-reloads-or-asks", test_outside_change);
  driver_add_test ("/safety/quit-asks-in-each-window", test_quit);
  driver_add_test ("/safety/a-dropped-file-opens-and-is-recent", test_drop_and_recent);
  driver_add_test ("/safety/each-dropped-file-gets-a-window", test_several_dropped);
  driver_add_test ("/safety/size-and-overlays-are-remembered", test_memory);
  driver_add_test ("/safety/a-preset-is-saved-and-offered", test_preset);
  return g_test_run ();
}
