#include "plumb-list-keys.h"

#include "plumb-ui.h"

static gboolean
on_key (GtkColumnView *view, guint key, guint code, GdkModifierType modifiers)
{
  g_autoptr (GtkColumnViewColumn) column
      = key >= GDK_KEY_1 && key <= GDK_KEY_9 && !(modifiers & GDK_ALT_MASK)
            ? g_list_model_get_item (gtk_column_view_get_columns (view), key - GDK_KEY_1)
            : NULL;

  if (column == NULL || gtk_column_view_column_get_sorter (column) == NULL)
    return GDK_EVENT_PROPAGATE;

  /* Without this, GTK 4.8 leaves the arrow on the column before. */
  gtk_column_view_sort_by_column (view, NULL, GTK_SORT_ASCENDING);
  gtk_column_view_sort_by_column (
      view, column, modifiers & GDK_CONTROL_MASK ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  return GDK_EVENT_STOP;
}

static gboolean
on_tab (GtkWidget *list, guint key, guint code, GdkModifierType modifiers)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus",
                         modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus (list, TRUE);
  return GDK_EVENT_STOP;
}

void
plumb_list_leave_on_tab (gpointer list)
{
  plumb_connect (plumb_add_controller (list, gtk_event_controller_key_new ()), "key-pressed",
                 on_tab, list);
}

void
plumb_list_sort_on_digits (GtkColumnView *view)
{
  plumb_connect (plumb_add_controller (view, gtk_event_controller_key_new ()), "key-pressed",
                 on_key, view);
}
