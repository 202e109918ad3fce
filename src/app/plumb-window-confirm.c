/* The questions that come before unsaved work is dropped. */
#include "plumb-window-private.h"

#include "plumb-entry.h"

static const PlumbAnswer save_answers[] = {
  { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
  { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
  { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
  { 0 },
};

typedef struct
{
  PlumbAnsweredFunc answered;
  gpointer data;
} Question;

static void
on_response (GtkWindow *dialog, const char *id, const Question *question)
{
  PlumbWindow *self = PLUMB_WINDOW (gtk_window_get_transient_for (dialog));

  /* The answer may destroy the window, which a closed dialog would go on pointing to. */
  gtk_window_set_transient_for (dialog, NULL);
  if (self != NULL && question->answered != NULL)
    question->answered (self, id, question->data);
}

static void
free_question (gpointer question, GClosure *closure)
{
  g_free (question);
}

void
plumb_window_ask (PlumbWindow *self,
                  const char *heading,
                  const char *body,
                  const PlumbAnswer *answers,
                  PlumbAnsweredFunc answered,
                  gpointer data)
{
  AdwMessageDialog *dialog
      = ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), heading, body));
  Question question = { answered, data };

  for (const PlumbAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, _ (answer->label));
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  adw_message_dialog_set_close_response (dialog, answers->id);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                         g_memdup2 (&question, sizeof question), free_question, G_CONNECT_DEFAULT);
  g_set_weak_pointer (&self->question, GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
plumb_window_tell (PlumbWindow *self, const char *heading, const char *body)
{
  static const PlumbAnswer answers[] = { { "close", N_ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } };

  plumb_window_ask (self, heading, body, answers, NULL, NULL);
}

gboolean
plumb_window_is_asking (PlumbWindow *self)
{
  return self->question != NULL && gtk_widget_get_visible (self->question);
}

static void
on_level_response (PlumbWindow *self, const char *response, gpointer data)
{
  PlumbWindowFunc then = (PlumbWindowFunc) data;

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
    plumb_window_ask (self, _ ("Save the Level?"), body, save_answers, on_level_response,
                      (gpointer) then);
  else
    then (self);
}

static void
take_next_level (PlumbWindow *self)
{
  if (self->next_recipe == NULL)
    return;

  plumb_document_open (self->document, g_steal_pointer (&self->next_recipe), self->next_path,
                       self->next_etag);
  plumb_window_show_page (self, self->design_page);
}

void
plumb_window_replace_level (PlumbWindow *self,
                            PlumbRecipe *recipe,
                            const char *path,
                            const char *etag)
{
  plumb_recipe_free (self->next_recipe);
  g_free (self->next_path);
  g_free (self->next_etag);
  self->next_recipe = recipe;
  self->next_etag = g_strdup (etag);
  self->next_path = g_strdup (path);
  confirm_level (self, take_next_level);
}

static void
destroy (PlumbWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_runs_response (PlumbWindow *self, const char *response, gpointer unused)
{
  if (g_str_equal (response, "save"))
    plumb_window_save_unsaved_runs (self, destroy);
  else if (g_str_equal (response, "discard"))
    destroy (self);
}

static void
confirm_runs (PlumbWindow *self)
{
  guint count = plumb_window_count_unsaved_runs (self);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u run that you played or edited will be lost unless it is saved.",
                "%u runs that you played or edited will be lost unless they are saved.", count),
      count);

  if (count > 0)
    plumb_window_ask (self, _ ("Save Your Runs?"), body, save_answers, on_runs_response, NULL);
  else
    destroy (self);
}

void
plumb_window_confirm_close (PlumbWindow *self)
{
  if (plumb_window_is_asking (self))
    {
      gtk_window_present (GTK_WINDOW (self->question));
      return;
    }
  plumb_entry_commit_focused (GTK_WINDOW (self));
  plumb_replay_page_stop (self->replay_page);
  confirm_level (self, confirm_runs);
}
