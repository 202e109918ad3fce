/* Running an export, and repeating the last one: by a key, or on every save. */
#include "plumb-window-private.h"

#include "plumb-export-memory.h"

static void
show_last (PlumbWindow *self)
{
  const PlumbExportPlan *last = self->exports.last;
  g_autofree char *name = last != NULL ? g_filename_display_basename (last->path) : NULL;
  g_autofree char *literal = plumb_escape_mnemonics (name);
  g_autofree char *label = last != NULL ? g_strdup_printf (_ ("Export _Again to “%s”"), literal)
                                        : g_strdup (_ ("Export _Again"));

  g_menu_remove_all (self->repeat_menu);
  g_menu_append (self->repeat_menu, label, "win.export-again");
  g_menu_append (self->repeat_menu, _ ("Export Again on Every _Save"), "win.export-on-save");
  g_simple_action_set_state (plumb_window_get_action (self, "export-on-save"),
                             g_variant_new_boolean (self->exports.on_save));
  plumb_window_update_export_actions (self);
}

static void
remember_last (PlumbWindow *self)
{
  if (self->exports.level_path != NULL && self->exports.last != NULL)
    plumb_export_remember (self->exports.level_path, self->exports.last, self->exports.on_save);
  show_last (self);
}

/* An export belongs to its level, since repeating it for another would write over that one's. */
static void
follow_level (PlumbWindow *self)
{
  PlumbWindowExports *exports = &self->exports;
  const char *path = plumb_document_get_path (self->document);
  gboolean same_level = exports->epoch == plumb_document_get_epoch (self->document);

  if (same_level && g_strcmp0 (path, exports->level_path) == 0)
    return;

  gboolean is_first_save = same_level && exports->level_path == NULL;

  g_free (exports->level_path);
  exports->level_path = g_strdup (path);
  exports->epoch = plumb_document_get_epoch (self->document);
  if (is_first_save && exports->last != NULL)
    {
      remember_last (self);
      return;
    }
  g_clear_pointer (&exports->last, plumb_export_plan_free);
  exports->on_save = exports->owed = FALSE;
  if (path != NULL)
    exports->last = plumb_export_recall (path, &exports->on_save);
  show_last (self);
}

static void
on_overwrite_answered (PlumbWindow *self, const char *answer, gpointer unused)
{
  if (g_str_equal (answer, "overwrite") && self->exports.last != NULL && self->transfer == NULL)
    {
      g_autoptr (PlumbExportPlan) forced = plumb_export_plan_copy (self->exports.last);

      g_clear_pointer (&forced->etag, g_free);
      plumb_window_run_export (self, forced);
    }
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  static const PlumbAnswer answers[] = {
    { "cancel", N_ ("_Keep It"), ADW_RESPONSE_DEFAULT },
    { "overwrite", N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  g_autoptr (PlumbWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbExportPlan) done = plumb_export_plan_run_finish (result, &error);
  gboolean was_changed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  PlumbWindowFunc then = self->exports.owed ? NULL : self->exports.then;

  if (done != NULL && self->document != NULL && self->exports.running_epoch == self->exports.epoch)
    {
      g_clear_pointer (&self->exports.last, plumb_export_plan_free);
      self->exports.last = plumb_export_plan_copy (done);
      remember_last (self);
    }
  if (then != NULL)
    self->exports.then = NULL;
  if (plumb_window_end_transfer (self, _ ("Cannot Export the Level"), was_changed ? NULL : error))
    {
      if (was_changed)
        plumb_window_ask (self, _ ("Overwrite the Changed File?"), error->message, answers,
                          on_overwrite_answered, NULL);
      else if (then != NULL)
        then (self);
      else if (done != NULL && done->warning != NULL)
        plumb_window_toast (self, _ ("Level exported; %s"), done->warning);
      else
        plumb_window_toast (self, _ ("Level exported"));
    }
  g_application_release (g_application_get_default ());
}

void
plumb_window_run_export (PlumbWindow *self, const PlumbExportPlan *plan)
{
  if (plumb_window_refuse_own_file (self, plan->path))
    return;

  self->exports.running_epoch = self->exports.epoch;
  plumb_window_begin_transfer (self, _ ("Exporting…"));
  g_application_hold (g_application_get_default ());
  plumb_export_plan_run_async (plan, plumb_document_get_recipe (self->document), self->transfer,
                               on_exported, g_object_ref (self));
}

gboolean
plumb_window_export_on_save (PlumbWindow *self, PlumbWindowFunc then)
{
  follow_level (self);
  if (!self->exports.on_save)
    return FALSE;

  self->exports.then = then;
  self->exports.owed = TRUE;
  plumb_window_update_export_actions (self);
  return TRUE;
}

void
plumb_window_update_export_actions (PlumbWindow *self)
{
  gboolean is_free = self->transfer == NULL;

  g_simple_action_set_enabled (plumb_window_get_action (self, "export"), is_free);
  g_simple_action_set_enabled (plumb_window_get_action (self, "export-picture"), is_free);
  g_simple_action_set_enabled (plumb_window_get_action (self, "export-again"),
                               is_free && self->exports.last != NULL);
  g_simple_action_set_enabled (plumb_window_get_action (self, "export-on-save"),
                               self->exports.last != NULL);
  if (is_free && self->exports.owed && self->exports.last != NULL)
    {
      self->exports.owed = FALSE;
      plumb_window_run_export (self, self->exports.last);
    }
}

static void
activate_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PlumbWindow *self = plumb_window_settle (window);

  self->exports.then = NULL;
  plumb_window_run_export (self, self->exports.last);
}

static void
change_on_save (GSimpleAction *action, GVariant *state, gpointer window)
{
  PLUMB_WINDOW (window)->exports.on_save = g_variant_get_boolean (state);
  remember_last (window);
}

void
plumb_window_start_repeating (PlumbWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "export-again", .activate = activate_again },
    { .name = "export-on-save", .state = "false", .change_state = change_on_save },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->exports.epoch = plumb_document_get_epoch (self->document);
  plumb_connect (self->document, "status-changed", follow_level, self);
  show_last (self);
}
