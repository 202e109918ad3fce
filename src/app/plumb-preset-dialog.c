#include "plumb-preset-dialog.h"

#include "plumb-own-presets.h"

struct _PlumbPresetDialog
{
  AdwMessageDialog parent_instance;

  GtkEditable *name_entry;
  GtkLabel *status;

  const PlumbGame *game;
};

G_DEFINE_FINAL_TYPE (PlumbPresetDialog, plumb_preset_dialog, ADW_TYPE_MESSAGE_DIALOG)

char *
plumb_preset_dialog_dup_name (PlumbPresetDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));
}

static void
check_name (PlumbPresetDialog *self)
{
  g_autofree char *name = plumb_preset_dialog_dup_name (self);
  g_autoptr (GError) error = NULL;
  gboolean usable = plumb_own_preset_check_name (self->game, name, &error);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "save", usable);
  gtk_label_set_label (self->status, usable || *name == '\0' ? "" : error->message);
}

static void
plumb_preset_dialog_class_init (PlumbPresetDialogClass *klass)
{
  plumb_set_template (klass, "plumb-preset-dialog");
  plumb_bind_child (klass, PlumbPresetDialog, name_entry);
  plumb_bind_child (klass, PlumbPresetDialog, status);
  plumb_bind_callback (klass, check_name);
}

static void
plumb_preset_dialog_init (PlumbPresetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlumbPresetDialog *
plumb_preset_dialog_new (GtkWindow *parent, const PlumbGame *game)
{
  PlumbPresetDialog *self = g_object_new (PLUMB_TYPE_PRESET_DIALOG, "transient-for", parent, NULL);

  self->game = game;
  check_name (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->name_entry));
  return self;
}
