/* The questions that come before unsaved work is dropped. */
#include "plumb-window-private.h"

#include "plumb-entry.h"

static void
ask (PlumbWindow *self,
     const char *heading,
     const char *body,
     GCallback on_response,
     PlumbWindowFunc then)
{
  AdwMessageDialog *dialog
      = ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect (dialog, "response", on_response, (gpointer) then);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_level_response (GtkWindow *dialog, const char *response, PlumbWindowFunc then)
{
  PlumbWindow *self = PLUMB_WINDOW (gtk_window_get_transient_for (dialog));

  if (g_str_equal (response, "save"))
    plumb_window_save (self, FALSE, then);
  else if (g_str_equal (response, "discard"))
    then (self);
}

static void
confirm_level (PlumbWindow *self, PlumbWindowFunc then)
{
  g_autofree char *title = plumb_document_dup_title (self->document);
  g_autofree char *body
      = g_strdup_printf (_ ("The changes to “%s” will be lost unless they are saved."), title);

  if (plumb_document_is_modified (self->document))
    ask (self, _ ("Save the Level?"), body, G_CALLBACK (on_level_response), then);
  else
    then (self);
}

static void
take_next_level (PlumbWindow *self)
{
  if (self->next_recipe == NULL)
    return;

  plumb_document_reset (self->document, g_steal_pointer (&self->next_recipe), self->next_path);
  plumb_window_show_page (self, self->design_page);
}

void
plumb_window_replace_level (PlumbWindow *self, PlumbRecipe *recipe, const char *path)
{
  plumb_recipe_free (self->next_recipe);
  g_free (self->next_path);
  self->next_recipe = recipe;
  self->next_path = g_strdup (path);
  confirm_level (self, take_next_level);
}

static void
destroy (PlumbWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_runs_response (GtkWindow *dialog, const char *response, PlumbWindowFunc then)
{
  PlumbWindow *self = PLUMB_WINDOW (gtk_window_get_transient_for (dialog));

  if (g_str_equal (response, "save"))
    plumb_window_save_unsaved_runs (self, then);
  else if (g_str_equal (response, "discard"))
    then (self);
}

static void
confirm_runs (PlumbWindow *self)
{
  guint count = plumb_window_count_unsaved_runs (self);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u run that you played will be lost unless it is saved.",
                "%u runs that you played will be lost unless they are saved.", count),
      count);

  if (count > 0)
    ask (self, _ ("Save Your Runs?"), body, G_CALLBACK (on_runs_response), destroy);
  else
    destroy (self);
}

void
plumb_window_confirm_close (PlumbWindow *self)
{
  plumb_entry_commit_focused (GTK_WINDOW (self));
  plumb_replay_page_stop (self->replay_page);
  confirm_level (self, confirm_runs);
}
