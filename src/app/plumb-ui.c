#include "plumb-ui.h"

typedef struct
{
  GtkWindow *window;
  PlumbChosenFunc chosen;
  gconstpointer data;
} Choice;

void
plumb_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
plumb_set_css_class (gpointer widget, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

void
plumb_remove_children (gpointer box_or_grid)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box_or_grid)) != NULL;)
    if (GTK_IS_BOX (box_or_grid))
      gtk_box_remove (box_or_grid, child);
    else
      gtk_grid_remove (box_or_grid, child);
}

void
plumb_set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
plumb_string_list_set (GtkStringList *list, GStrv strings)
{
  guint same = 0;

  while (strings[same] != NULL
         && g_strcmp0 (strings[same], gtk_string_list_get_string (list, same)) == 0)
    same++;
  gtk_string_list_splice (list, same, g_list_model_get_n_items (G_LIST_MODEL (list)) - same,
                          (const char *const *) strings + same);
}

static void
set_up_text_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL));
}

static void
bind_text_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

GtkListItemFactory *
plumb_text_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_text_item), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_text_item), NULL);
  return factory;
}

void
plumb_drop_down_ellipsize (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = plumb_text_factory_new ();

  gtk_drop_down_set_factory (drop_down, factory);
}

char *
plumb_escape_mnemonics (const char *text)
{
  GString *literal = g_string_new (text);

  g_string_replace (literal, "_", "__", 0);
  return g_string_free (literal, FALSE);
}

void
plumb_spins_keep_order (GtkSpinButton *first, GtkSpinButton *last, GtkSpinButton *moved)
{
  if (gtk_spin_button_get_value (first) > gtk_spin_button_get_value (last))
    gtk_spin_button_set_value (moved == first ? last : first, gtk_spin_button_get_value (moved));
}

double
plumb_scroll_pixels (GtkEventControllerScroll *controller, double wheel_pixels)
{
  return gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? wheel_pixels
                                                                                    : 2;
}

gpointer
plumb_add_controller (gpointer widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

gboolean
plumb_is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

void
plumb_painter_init_for_widget (PlumbPainter *painter,
                               gpointer widget,
                               cairo_t *cr,
                               const PlumbView *view)
{
  plumb_painter_init (painter, cr, gtk_widget_get_pango_context (widget), view,
                      plumb_palette_get (plumb_is_dark ()), gtk_widget_get_scale_factor (widget));
  painter->never_waits = TRUE;
}

void
plumb_painter_init_flat (PlumbPainter *painter, gpointer widget, cairo_t *cr)
{
  PlumbView view = { PLUMB_AXIS_DOWN, .along = { 0, 1, gtk_widget_get_height (widget) },
                     .across = { 0, 1, gtk_widget_get_width (widget) } };

  plumb_painter_init_for_widget (painter, widget, cr, &view);
  painter->light_text = TRUE;
}

void
plumb_follow_theme (gpointer widget)
{
  plumb_connect (adw_style_manager_get_default (), "notify::dark", gtk_widget_queue_draw, widget);
}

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
