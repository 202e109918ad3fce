#include "driver.h"

#include "plumb-application.h"
#include "plumb-memory.h"
#include "plumb-override.h"
#include "plumb-values.h"
#include "support.h"

#include <gdk/x11/gdkx.h>

#define MAX_PRESSES 120

#ifdef __SANITIZE_ADDRESS__
/* GLib abandons its first table of quarks on purpose once that is full. It is made before main (),
 * in a stack that no suppression can tell from ours, so this keeps it reachable. */
#define FIRST_QUARKS 2048

static const volatile void *volatile first_quark_table;

void __sanitizer_malloc_hook (const volatile void *memory, size_t size);

void
__sanitizer_malloc_hook (const volatile void *memory, size_t size)
{
  if (first_quark_table == NULL && size == FIRST_QUARKS * sizeof (char *))
    first_quark_table = memory;
}
#endif

#define DRAG_STEPS 4

void
driver_init (void)
{
  GApplication *application = G_APPLICATION (plumb_application_new ());

  /* Tests delete what Plumbline keeps in these folders, so they must be those of `headless`. */
  g_assert_cmpstr (g_get_user_state_dir (), ==, g_getenv ("PLUMBLINE_TEST_HOME"));
  g_assert_cmpstr (g_get_user_data_dir (), ==, g_getenv ("PLUMBLINE_TEST_HOME"));
  g_assert_true (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE,
                "gtk-recent-files-enabled", FALSE, NULL);
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

void
driver_pump (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add (milliseconds, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
driver_pump_until (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("gave up waiting at %s", awaited);
  driver_pump (5);
  return TRUE;
}

void
driver_wait_for_frame (gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  driver_wait_for (gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
driver_settle (Driver *driver)
{
  driver_wait_for (driver->window->transfer == NULL && !driver->window->saving
                   && plumb_prover_is_current (driver->window->prover));
  driver_wait_for_frame (driver->window);
}

static void
focus (gpointer window)
{
  driver_wait_for (gtk_widget_get_mapped (window));
  driver_wait_for_frame (window);
  driver_send ("windowfocus --sync %lu", gdk_x11_surface_get_xid (gtk_native_get_surface (window)));
  driver_wait_for (gtk_window_is_active (window));
}

void
driver_set_up (Driver *driver, gconstpointer unused)
{
  /* A menu that opens under a resting pointer gives the keyboard to the item there. */
  driver_send ("mousemove %d %d", G_MAXINT16, G_MAXINT16);
  driver->folder = g_dir_make_tmp ("plumbline-XXXXXX", NULL);
  g_set_weak_pointer (&driver->window,
                      plumb_window_new (GTK_APPLICATION (g_application_get_default ())));
  gtk_window_present (GTK_WINDOW (driver->window));
  focus (driver->window);
  driver_settle (driver);
}

void
driver_tear_down (Driver *driver, gconstpointer unused)
{
  g_autofree char *kept = plumb_memory_path (NULL);

  if (driver->window != NULL)
    gtk_window_destroy (GTK_WINDOW (driver->window));

  /* A window that outlives its closing is a leak. */
  driver_wait_for (driver->window == NULL);
  support_remove_folder (kept);
  support_remove_folder (driver->folder);
  g_free (driver->folder);
}

static GtkWidget *
search (GtkWidget *widget, gboolean (*matches) (GtkWidget *, const char *), const char *wanted)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, wanted);
  return found;
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  return g_str_equal (gtk_widget_get_name (widget), name)
         || g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0;
}

static gboolean
has_text (GtkWidget *widget, const char *text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

static gboolean
is_button_with_text (GtkWidget *widget, const char *text)
{
  return GTK_IS_BUTTON (widget) && search (widget, has_text, text) != NULL;
}

gpointer
driver_look_for (gpointer root, const char *name)
{
  return search (root, has_name, name);
}

/* A folded group makes its rows when it first opens. */
static GtkWidget *
peek_into (GtkExpander *expander)
{
  GtkWidget *child = gtk_expander_get_child (expander);

  if (!gtk_expander_get_expanded (expander) && gtk_widget_get_first_child (child) == NULL)
    {
      gtk_expander_set_expanded (expander, TRUE);
      gtk_expander_set_expanded (expander, FALSE);
    }
  return child;
}

/* Opens the expanders that hide a widget of that name. */
static gboolean
unfold (GtkWidget *widget, const char *name)
{
  gboolean holds = g_str_equal (gtk_widget_get_name (widget), name);

  if (GTK_IS_EXPANDER (widget) && gtk_widget_get_mapped (widget)
      && gtk_expander_get_child (GTK_EXPANDER (widget)) != NULL
      && unfold (peek_into (GTK_EXPANDER (widget)), name))
    {
      gtk_expander_set_expanded (GTK_EXPANDER (widget), TRUE);
      return TRUE;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !holds;
       child = gtk_widget_get_next_sibling (child))
    holds = unfold (child, name);
  return holds;
}

gpointer
driver_find (gpointer root, const char *name)
{
  driver_wait_for (driver_look_for (root, name) != NULL
                   || (unfold (root, name) && driver_look_for (root, name) != NULL));
  return driver_look_for (root, name);
}

gboolean
driver_shows_text (gpointer root, const char *text)
{
  return search (root, has_text, text) != NULL;
}

static GtkWindow *
visible_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (link->data, type) && gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

GtkWindow *
driver_wait_for_dialog (GType type)
{
  driver_wait_for (visible_window (type) != NULL);

  GtkWindow *dialog = visible_window (type);

  focus (dialog);
  return dialog;
}

static void
on_sent (GObject *process, GAsyncResult *result, gpointer flag)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  set_flag (flag);
}

void
driver_send (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);
  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);
  g_auto (GStrv) argv = NULL;
  gboolean sent = FALSE;

  va_end (arguments);
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));

  g_autoptr (GSubprocess) process
      = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);

  g_assert_nonnull (process);

  /* A frame between a release and its arrival makes GTK see a motion with the button up, and drop
   * the click. So no frame runs while one is on its way. */
  if (g_regex_match_simple ("\\b(click|mouseup) \\S", words, 0, 0)
      && strstr (words, "sleep") == NULL)
    {
      g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
      gdk_display_sync (gdk_display_get_default ());
    }
  g_subprocess_wait_check_async (process, NULL, on_sent, &sent);
  driver_wait_for (sent);

  /* After a round trip, the events that it caused are in the queue. */
  gdk_display_sync (gdk_display_get_default ());
  driver_wait_for (!XPending (gdk_x11_display_get_xdisplay (gdk_display_get_default ())));
  driver_pump (40);
}

void
driver_point_at (gpointer widget, PlumbPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  PlumbPoint border;

  driver_wait_for_frame (widget);
  g_assert_true (gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), point.x, point.y,
                                                   &point.x, &point.y));
  gtk_native_get_surface_transform (native, &border.x, &border.y);
  driver_send ("mousemove --window %lu %d %d",
               gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
               (int) (point.x + border.x) * scale, (int) (point.y + border.y) * scale);
}

void
driver_click (gpointer widget)
{
  driver_wait_for_frame (widget);
  driver_point_at (widget, (PlumbPoint){ gtk_widget_get_width (widget) / 2.0,
                                         gtk_widget_get_height (widget) / 2.0 });
  driver_send ("click 1");
}

void
driver_drag (gpointer widget, PlumbPoint from, PlumbPoint to)
{
  driver_point_at (widget, from);
  driver_send ("mousedown 1");
  for (int step = 1; step <= DRAG_STEPS; step++)
    driver_point_at (widget, (PlumbPoint){ from.x + (to.x - from.x) * step / DRAG_STEPS,
                                           from.y + (to.y - from.y) * step / DRAG_STEPS });
  driver_send ("mouseup 1");
}

void
driver_drag_slider (gpointer slider, double share)
{
  GtkAdjustment *range = gtk_range_get_adjustment (slider);
  double lower = gtk_adjustment_get_lower (range);
  double now
      = (gtk_adjustment_get_value (range) - lower) / (gtk_adjustment_get_upper (range) - lower);
  double width = gtk_widget_get_width (slider);
  double middle = gtk_widget_get_height (slider) / 2.0;

  driver_drag (slider, (PlumbPoint){ width * now, middle }, (PlumbPoint){ width * share, middle });
}

void
driver_type_into (gpointer entry, const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  driver_click (entry);
  driver_send ("key ctrl+a type --delay 2 -- %s", quoted);
  driver_send ("key Return");
}

int
driver_press_until (const char *key, gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  int presses = 0;

  for (; !plumb_holds_focus (widget); presses++)
    {
      GtkWidget *before = gtk_root_get_focus (root);

      g_assert_cmpint (presses, <, MAX_PRESSES);
      driver_send ("key %s", key);
      driver_wait_for (gtk_root_get_focus (root) != before);
    }
  return presses;
}

static void
wait_until_dismissed (GtkWindow *dialog, GtkWindow *parent)
{
  driver_wait_for (!gtk_widget_get_mapped (GTK_WIDGET (dialog)));
  driver_pump (50);
  if (visible_window (GTK_TYPE_DIALOG) == NULL && visible_window (ADW_TYPE_MESSAGE_DIALOG) == NULL
      && gtk_widget_get_mapped (GTK_WIDGET (parent)))
    focus (parent);
}

static gboolean
is_chosen (GtkWindow *chooser, const char *path)
{
  g_autoptr (GFile) wanted = g_file_new_for_path (path);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  return file != NULL && g_file_equal (file, wanted)
         && gtk_widget_is_sensitive (
             gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT));
}

/* The path is put in whole, since the chooser completes a typed one as its folders happen to load.
 */
char *
driver_choose_file (Driver *driver, const char *name)
{
  char *path = g_build_filename (driver->folder, name, NULL);
  g_autoptr (GtkWindow) chooser
      = g_object_ref (driver_wait_for_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG));
  g_autoptr (GtkWindow) parent = g_object_ref (GTK_WINDOW (driver->window));

  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) != GTK_FILE_CHOOSER_ACTION_SAVE)
    driver_send ("key ctrl+l");
  driver_wait_for (GTK_IS_EDITABLE (gtk_window_get_focus (chooser)));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), path);

  /* The chooser looks at the entry a moment after it changes. */
  driver_pump (300);
  driver_wait_for (is_chosen (chooser, path));
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
  wait_until_dismissed (chooser, parent);
  return path;
}

void
driver_answer (const char *label)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (driver_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG));
  g_autoptr (GtkWindow) parent = g_object_ref (gtk_window_get_transient_for (dialog));
  GtkWidget *button = search (GTK_WIDGET (dialog), is_button_with_text, label);

  g_assert_nonnull (button);
  driver_click (button);
  wait_until_dismissed (dialog, parent);
}

PlumbStage *
driver_stage (Driver *driver)
{
  return plumb_level_view_get_stage (driver_find (driver->window, "PlumbLevelView"));
}

const PlumbRecipe *
driver_recipe (Driver *driver)
{
  return plumb_document_get_recipe (driver->window->document);
}

void
driver_load (Driver *driver, const char *game, const char *preset)
{
  plumb_document_reset (driver->window->document,
                        support_load_preset (plumb_game_parse (game, NULL), preset), NULL);
  driver_settle (driver);
}

void
driver_set (Driver *driver, ...)
{
  PlumbRecipe *recipe = plumb_recipe_copy (driver_recipe (driver));
  g_autoptr (GPtrArray) overrides = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  va_list arguments;

  va_start (arguments, driver);
  for (char *override; (override = va_arg (arguments, char *)) != NULL;)
    g_ptr_array_add (overrides, override);
  va_end (arguments);

  g_assert_true (plumb_overrides_apply (recipe, (const char *const *) overrides->pdata, NULL));
  plumb_document_commit (driver->window->document, recipe);
  driver_settle (driver);
}

int64_t
driver_band_value (Driver *driver, size_t band, const char *name)
{
  const PlumbRecipe *recipe = driver_recipe (driver);

  return recipe->bands.data[band].values[plumb_table_find (&recipe->game->band_params, name)];
}
