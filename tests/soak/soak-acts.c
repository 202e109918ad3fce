#include "soak.h"

#include <gdk/x11/gdkx.h>

static const char *const keys[] = {
  "Left",       "Right",      "Up",         "Down",    "Home",         "End",        "Page_Up",
  "Page_Down",  "Tab",        "shift+Tab",  "Return",  "space",        "Escape",     "Delete",
  "Insert",     "plus",       "minus",      "comma",   "period",       "F5",         "shift+F5",
  "F6",         "F7",         "ctrl+z",     "ctrl+z",  "ctrl+y",       "ctrl+a",     "ctrl+c",
  "ctrl+v",     "ctrl+x",     "ctrl+d",     "ctrl+s",  "ctrl+e",       "ctrl+o",     "ctrl+o",
  "ctrl+f",     "alt+1",      "alt+2",      "alt+3",   "alt+4",        "alt+5",      "alt+Home",
  "shift+Left", "shift+Down", "ctrl+Right", "ctrl+Up", "ctrl+shift+o", "ctrl+alt+e",
};

static const char *const texts[] = {
  "",
  "0",
  "1",
  "-1",
  "2",
  "7",
  "12",
  "40",
  "75",
  "300",
  "2000",
  "0.5",
  "1,5",
  "1e30",
  "abc",
  "<b>&",
  "_x_",
  "平台",
  "y > 100",
  "300px/s",
  "1..20",
  "coins > 3",
  "every 10: gap -8%",
};

/* These leave the window, or the program. */
static const char *const shunned_actions[]
    = { "app.about", "app.quit", "app.new-window", "window.close", NULL };

/* Whatever would take a click now: a dialog of the window's, or of such a dialog's. */
static GtkWindow *
find_front (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data) && gtk_window_get_transient_for (link->data) == window)
      return find_front (link->data);
  return window;
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

static gpointer
pick_widget (gpointer root, GType type)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (root, type, found);
  if (found->len == 0)
    return NULL;

  GtkWidget *widget = found->pdata[g_random_int_range (0, (int) found->len)];
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

  g_print ("%s %s in %s\n", gtk_widget_get_name (widget), id != NULL ? id : "",
           gtk_widget_get_name (gtk_widget_get_parent (widget)));
  return widget;
}

static void
press_button (gpointer button)
{
  if (!GTK_IS_MENU_BUTTON (gtk_widget_get_parent (button))
      && !GTK_IS_DROP_DOWN (gtk_widget_get_parent (button)))
    g_signal_emit_by_name (button, "clicked");
}

static void
activate (gpointer widget)
{
  gtk_widget_activate (widget);
}

static void
slide (gpointer range)
{
  GtkAdjustment *adjustment = gtk_range_get_adjustment (range);

  gtk_range_set_value (range, g_random_double_range (gtk_adjustment_get_lower (adjustment),
                                                     gtk_adjustment_get_upper (adjustment)));
}

static void
choose_item (gpointer drop_down)
{
  GListModel *items = gtk_drop_down_get_model (drop_down);

  if (items != NULL && g_list_model_get_n_items (items) > 0)
    gtk_drop_down_set_selected (drop_down, g_random_int () % g_list_model_get_n_items (items));
}

static void
type (gpointer entry)
{
  const char *text = soak_pick (texts);

  g_print ("type %s\n", text);
  if (!gtk_editable_get_editable (entry))
    return;
  gtk_widget_grab_focus (entry);
  gtk_editable_set_text (entry, text);
  g_signal_emit_by_name (entry, "activate");
}

static void
collect_items (GMenuModel *menu, GPtrArray *items)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);

      g_ptr_array_add (items, g_menu_item_new_from_model (menu, i));
      while (g_menu_link_iter_next (links))
        {
          g_autoptr (GMenuModel) inner = g_menu_link_iter_get_value (links);

          collect_items (inner, items);
        }
    }
}

static void
choose_from_menu (gpointer button)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *action = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    collect_items (gtk_menu_button_get_menu_model (button), items);
  if (items->len == 0)
    {
      gtk_menu_button_popup (button);
      return;
    }

  GMenuItem *item = items->pdata[g_random_int_range (0, (int) items->len)];
  g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, "target", NULL);

  if (!g_menu_item_get_attribute (item, "action", "s", &action)
      || g_strv_contains (shunned_actions, action))
    return;
  g_print ("action %s\n", action);
  gtk_widget_activate_action_variant (button, action, target);
}

static void G_GNUC_PRINTF (1, 2) send_words (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_print ("%s\n", words);
  driver_send ("%s", words);
}

/* As xdotool's words; by the screen, since the widget may be gone before they arrive. */
static char *
somewhere_in (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  Display *display = gdk_x11_display_get_xdisplay (gdk_surface_get_display (surface));
  PlumbPoint at = { g_random_double () * gtk_widget_get_width (widget),
                    g_random_double () * gtk_widget_get_height (widget) };
  PlumbPoint border;
  Window child;
  int x;
  int y;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), at.x, at.y, &at.x, &at.y);
  gtk_native_get_surface_transform (native, &border.x, &border.y);
  XTranslateCoordinates (display, gdk_x11_surface_get_xid (surface), DefaultRootWindow (display),
                         (int) (at.x + border.x), (int) (at.y + border.y), &x, &y, &child);
  return g_strdup_printf ("mousemove %d %d", MAX (x, 0), MAX (y, 0));
}

static void
point (gpointer widget)
{
  static const char *const clicks[] = { "click 1",
                                        "click 1",
                                        "click --repeat 2 --delay 20 1",
                                        "click 3",
                                        "click 4",
                                        "click --repeat 3 --delay 5 5",
                                        "keydown ctrl click 5 keyup ctrl",
                                        "keydown ctrl click 4 keyup ctrl",
                                        "keydown shift click 1 keyup shift" };
  g_autofree char *first = somewhere_in (widget);
  g_autofree char *second = somewhere_in (widget);

  if (g_random_int_range (0, 3) == 0)
    send_words ("%s mousedown 1 sleep .02 mousemove_relative 9 9 sleep .02 %s sleep .02 mouseup 1",
                first, second);
  else
    send_words ("%s %s", first, soak_pick (clicks));
}

static void
press_keys (gpointer widget)
{
  gtk_widget_grab_focus (widget);
  for (int count = g_random_int_range (1, 4); count > 0; count--)
    if (g_random_boolean ())
      send_words ("key %s", soak_pick (keys));
    else
      send_words ("key %c", g_random_boolean () ? g_random_int_range ('0', '9' + 1)
                                                : g_random_int_range ('a', 'z' + 1));
}

static const struct
{
  GType (*get_type) (void);
  void (*use) (gpointer widget);
  int weight;
} acts[] = {
  { gtk_button_get_type, press_button, 10 },
  { gtk_check_button_get_type, activate, 2 },
  { gtk_switch_get_type, activate, 1 },
  { gtk_expander_get_type, activate, 1 },
  { gtk_list_box_row_get_type, activate, 2 },
  { gtk_range_get_type, slide, 3 },
  { gtk_drop_down_get_type, choose_item, 2 },
  { gtk_text_get_type, type, 3 },
  { gtk_menu_button_get_type, choose_from_menu, 5 },
  { gtk_drawing_area_get_type, point, 5 },
  { plumb_level_view_get_type, point, 4 },
  { gtk_list_view_get_type, point, 2 },
  { gtk_drawing_area_get_type, press_keys, 4 },
  { plumb_level_view_get_type, press_keys, 3 },
};

void
soak_act (PlumbWindow *window)
{
  GtkWindow *front = find_front (GTK_WINDOW (window));
  GtkWidget *widget = NULL;
  size_t act = 0;

  if (front != GTK_WINDOW (window) && g_random_int_range (0, 12) == 0)
    {
      g_print ("close %s\n", G_OBJECT_TYPE_NAME (front));
      gtk_window_close (front);
      return;
    }

  /* With no window manager, nothing else moves the keys' focus. */
  if (!gtk_window_is_active (front))
    {
      GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (front));

      gdk_x11_display_error_trap_push (gdk_surface_get_display (surface));
      XSetInputFocus (gdk_x11_display_get_xdisplay (gdk_surface_get_display (surface)),
                      gdk_x11_surface_get_xid (surface), RevertToParent, CurrentTime);
      gdk_x11_display_error_trap_pop_ignored (gdk_surface_get_display (surface));
    }
  for (int tries = 0; widget == NULL && tries < 200; tries++)
    {
      act = (size_t) g_random_int_range (0, G_N_ELEMENTS (acts));
      if (g_random_int_range (0, 10) < acts[act].weight)
        widget = pick_widget (front, acts[act].get_type ());
    }
  if (widget != NULL)
    acts[act].use (widget);
}
