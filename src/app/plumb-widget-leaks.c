#include "plumb-widget-leaks.h"

#include <gtk/gtk.h>

static gboolean
is_hidden (GtkWidget *widget)
{
  for (; widget != NULL && !GTK_IS_ROOT (widget); widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
      return TRUE;
  return FALSE;
}

/* If two widgets hide the focus in one frame, GTK before 4.24 never lets go of the first. */
static gboolean
drop_hidden_focus (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkRoot *root = gtk_widget_get_root (g_value_get_object (values));

  if (root != NULL && is_hidden (gtk_root_get_focus (root)))
    gtk_root_set_focus (root, NULL);
  return TRUE;
}

/* A gesture holds its widget until the button is released, which it may never hear of.
 */
static gboolean
end_gestures (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (g_value_get_object (values));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller))
        gtk_event_controller_reset (controller);
    }
  return TRUE;
}

void
plumb_widget_leaks_prevent (void)
{
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, drop_hidden_focus,
                              NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, end_gestures, NULL,
                              NULL);
}
