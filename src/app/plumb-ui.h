/* What the widgets share: template shorthands, theme colours, and dialogs. */
#pragma once

#include "plumb-gobject.h"
#include "plumb-painter.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define PLUMB_APP_ID "app.plumbline.Plumbline"
#define PLUMB_RESOURCE_PATH "/app/plumbline/Plumbline"

#define plumb_set_template(klass, name)                                  \
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), \
                                               PLUMB_RESOURCE_PATH "/" name ".ui")
#define plumb_bind_child(klass, Type, member) \
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), Type, member)
/* Fills an array of widgets from an array of as many ids. */
#define plumb_bind_children(klass, Type, member, ids)                                       \
  for (size_t child = 0; child < G_N_ELEMENTS (ids); child++)                               \
  gtk_widget_class_bind_template_child_full (GTK_WIDGET_CLASS (klass), (ids)[child], FALSE, \
                                             G_STRUCT_OFFSET (Type, member)                 \
                                                 + (gssize) (child * sizeof (gpointer)))
#define plumb_bind_callback(klass, callback) \
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), callback)

void plumb_set_accessible_label (gpointer widget, const char *label);
void plumb_set_css_class (gpointer widget, const char *name, gboolean on);

/* The focus is on the widget or inside it. */
gboolean plumb_holds_focus (gpointer widget);

/* GTK 4.8 never tells an entry that it lost the focus by being made insensitive, and then warns. */
void plumb_set_sensitive (gpointer widget, gboolean sensitive);
void plumb_remove_children (gpointer box_or_grid);

/* Both leave alone what is already so, which spares a new layout. */
void plumb_set_text (GtkLabel *label, const char *text);
void plumb_string_list_set (GtkStringList *list, GStrv strings);

/* For a string list's items as plain text, cut short where there is no room. */
GtkListItemFactory *plumb_text_factory_new (void);
void plumb_drop_down_ellipsize (GtkDropDown *drop_down);

/* Makes text stand for itself in a label that has mnemonics. NULL is no text. */
char *plumb_escape_mnemonics (const char *text);

/* Either end of a range pushes the other along. */
void plumb_spins_keep_order (GtkSpinButton *first, GtkSpinButton *last, GtkSpinButton *moved);

/* What one unit of a scroll is worth, be it a click of the wheel or a touchpad's pixel. */
double plumb_scroll_pixels (GtkEventControllerScroll *controller, double wheel_pixels);

/* Adds a controller to a widget, and returns it. */
gpointer plumb_add_controller (gpointer widget, gpointer controller);

/* A painter in the current theme and at the widget's scale. */
void plumb_painter_init_for_widget (PlumbPainter *painter,
                                    gpointer widget,
                                    cairo_t *cr,
                                    const PlumbView *view);

/* The same with no level: x is across, y is along, and text is not bold. */
void plumb_painter_init_flat (PlumbPainter *painter, gpointer widget, cairo_t *cr);
gboolean plumb_is_dark (void);

/* Redraws the widget whenever the theme changes. */
void plumb_follow_theme (gpointer widget);

/* Making a large window takes a frame or two, and so does showing it. Input is heard in between. */
void plumb_present_soon (gpointer window);

/* Points at the nearest place that is in the window: GTK cannot place a popover off the screen. */
void plumb_popover_open_at (gpointer popover, PlumbPoint in_parent);

/* Both show plain text in the widget's window. */
void plumb_toast (gpointer widget, const char *text);
void plumb_alert (gpointer widget, const char *heading, const char *body);

typedef void (*PlumbChosenFunc) (GtkWindow *window, const char *path, gconstpointer data);

/* Calls back unless cancelled. `name` and `beside`, a file whose folder to start in, may be NULL.
 */
void plumb_choose_file (GtkWindow *window,
                        const char *title,
                        GtkFileChooserAction action,
                        const char *name,
                        const char *beside,
                        PlumbChosenFunc chosen,
                        gconstpointer data);
