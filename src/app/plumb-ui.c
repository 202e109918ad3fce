#include "plumb-ui.h"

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

gboolean
plumb_holds_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
plumb_set_sensitive (gpointer widget, gboolean sensitive)
{
  if (!sensitive && plumb_holds_focus (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_sensitive (widget, sensitive);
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
