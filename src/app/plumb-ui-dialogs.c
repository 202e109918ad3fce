/* Telling the user something, and asking for a file. */
#include "plumb-ui.h"

#include <math.h>

typedef struct
{
  GtkWindow *window;
  PlumbChosenFunc chosen;
  gconstpointer data;
} Choice;

void
plumb_toast (gpointer widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.toast", "s", text);
}

void
plumb_alert (gpointer widget, const char *heading, const char *body)
{
  GtkWidget *dialog
      = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
plumb_popover_open_at (gpointer popover, PlumbPoint in_parent)
{
  GtkWidget *parent = gtk_widget_get_parent (popover);
  graphene_rect_t window;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (gtk_widget_get_root (parent)), parent, &window))
    return;

  double x = fmin (fmax (in_parent.x, window.origin.x), window.origin.x + window.size.width - 1);
  double y = fmin (fmax (in_parent.y, window.origin.y), window.origin.y + window.size.height - 1);

  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (popover);
}

static void
on_chooser_response (GtkFileChooserNative *chooser, int response, gpointer data)
{
  g_autofree Choice *choice = data;
  g_autoptr (GtkWindow) window = choice->window;
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL && g_file_peek_path (file) == NULL)
    plumb_alert (window, _ ("Not a Local File"),
                 _ ("Choose a place on this computer, or one that is mounted on it."));
  else if (file != NULL)
    choice->chosen (window, g_file_peek_path (file), choice->data);
  g_object_unref (chooser);
}

void
plumb_choose_file (GtkWindow *window,
                   const char *title,
                   GtkFileChooserAction action,
                   const char *name,
                   const char *beside,
                   PlumbChosenFunc chosen,
                   gconstpointer data)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, window, action, NULL, NULL);
  Choice choice = { g_object_ref (window), chosen, data };

  if (beside != NULL)
    {
      g_autofree char *folder_path = g_path_get_dirname (beside);
      g_autoptr (GFile) folder = g_file_new_for_path (folder_path);

      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
    }
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    g_memdup2 (&choice, sizeof choice));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static gboolean
present (gpointer window)
{
  g_autoptr (GList) open = gtk_window_list_toplevels ();

  if (g_list_find (open, window) != NULL)
    gtk_window_present (window);
  return G_SOURCE_REMOVE;
}

void
plumb_present_soon (gpointer window)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, present, g_object_ref (window), g_object_unref);
}
