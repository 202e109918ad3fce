#include "plumb-studio-dialog.h"

#include "plumb-entry.h"
#include "plumb-kinds-page.h"
#include "plumb-property-page.h"
#include "plumb-ui.h"

struct _PlumbStudioDialog
{
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  PlumbKindsPage *kinds_page;
  PlumbPropertyPage *property_page;

  PlumbDocument *document;
};

G_DEFINE_FINAL_TYPE (PlumbStudioDialog, plumb_studio_dialog, ADW_TYPE_WINDOW)

static void
show_toast (GtkWidget *widget, const char *name, GVariant *text)
{
  g_autofree char *markup = g_markup_escape_text (g_variant_get_string (text, NULL), -1);

  adw_toast_overlay_add_toast (PLUMB_STUDIO_DIALOG (widget)->toasts, adw_toast_new (markup));
}

static void
step_history (GtkWidget *widget, const char *name, GVariant *unused)
{
  PlumbDocument *document = PLUMB_STUDIO_DIALOG (widget)->document;

  plumb_entry_commit_focused (GTK_WINDOW (widget));
  if (g_str_equal (name, "studio.undo") && plumb_document_can_undo (document))
    plumb_document_undo (document);
  else if (g_str_equal (name, "studio.redo") && plumb_document_can_redo (document))
    plumb_document_redo (document);
}

static void
update_actions (PlumbStudioDialog *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "studio.undo",
                                 plumb_document_can_undo (self->document));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "studio.redo",
                                 plumb_document_can_redo (self->document));
}

static gboolean
close_request (GtkWindow *window)
{
  plumb_entry_commit_focused (window);
  return GTK_WINDOW_CLASS (plumb_studio_dialog_parent_class)->close_request (window);
}

static void
plumb_studio_dialog_finalize (GObject *object)
{
  g_object_unref (PLUMB_STUDIO_DIALOG (object)->document);
  G_OBJECT_CLASS (plumb_studio_dialog_parent_class)->finalize (object);
}

static void
plumb_studio_dialog_class_init (PlumbStudioDialogClass *klass)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = plumb_studio_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  g_type_ensure (PLUMB_TYPE_KINDS_PAGE);
  g_type_ensure (PLUMB_TYPE_PROPERTY_PAGE);
  plumb_set_template (klass, "plumb-studio-dialog");
  plumb_bind_child (klass, PlumbStudioDialog, toasts);
  plumb_bind_child (klass, PlumbStudioDialog, kinds_page);
  plumb_bind_child (klass, PlumbStudioDialog, property_page);
  gtk_widget_class_install_action (widget, "win.toast", "s", show_toast);
  gtk_widget_class_install_action (widget, "studio.undo", NULL, step_history);
  gtk_widget_class_install_action (widget, "studio.redo", NULL, step_history);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_z, GDK_CONTROL_MASK, "studio.undo", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "studio.redo", NULL);
}

static void
plumb_studio_dialog_init (PlumbStudioDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_studio_dialog_present (GtkWindow *parent, PlumbEditor *editor)
{
  PlumbStudioDialog *self = g_object_new (PLUMB_TYPE_STUDIO_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (plumb_editor_get_document (editor));
  plumb_kinds_page_bind (self->kinds_page, editor);
  plumb_property_page_bind (self->property_page, self->document);
  plumb_connect (self->document, "status-changed", update_actions, self);
  update_actions (self);
  gtk_window_present (GTK_WINDOW (self));
}
