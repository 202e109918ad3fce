/* Saving the level as a preset of one's own. */
#include "plumb-window-private.h"

#include "plumb-own-presets.h"
#include "plumb-preset-dialog.h"

static void
save_preset (PlumbWindow *self, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (plumb_own_preset_save (plumb_document_get_recipe (self->document), name, &error))
    plumb_window_toast (self, _ ("“%s” is now in the New menu"), name);
  else
    plumb_alert (self, _ ("Cannot Save the Preset"), error->message);
  plumb_window_fill_menus (self);
}

static void
on_replace_answered (PlumbWindow *self, const char *answer, gpointer name)
{
  if (g_str_equal (answer, "replace"))
    save_preset (self, name);
}

static void
on_named (PlumbWindow *self, const char *response, PlumbPresetDialog *dialog)
{
  static const PlumbAnswer answers[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  g_autofree char *name = plumb_preset_dialog_dup_name (dialog);

  if (!plumb_own_preset_exists (plumb_document_get_recipe (self->document)->game, name))
    {
      save_preset (self, name);
      return;
    }

  g_autofree char *body = g_strdup_printf (_ ("You already have a preset named “%s”."), name);

  plumb_window_ask (self, _ ("Replace the Preset?"), body, answers, on_replace_answered, name);
  g_object_set_data_full (G_OBJECT (self->question), "preset", g_steal_pointer (&name), g_free);
}

void
plumb_window_save_preset (PlumbWindow *self)
{
  PlumbPresetDialog *dialog = plumb_preset_dialog_new (
      GTK_WINDOW (self), plumb_document_get_recipe (self->document)->game);

  plumb_connect (dialog, "response::save", on_named, self);
  gtk_window_present (GTK_WINDOW (dialog));
}
