#include "plumb-mapping-dialog.h"

#include "plumb-file.h"
#include "plumb-level-view.h"
#include "plumb-mapped.h"
#include "plumb-mapping-form.h"
#include "plumb-memory.h"
#include "plumb-threads.h"
#include "plumb-window-private.h"
#include "plumb-words.h"

#define LAST_MAPPING "last.mapping.json"
#define QUICK_TRIAL (15 * G_TIME_SPAN_MILLISECOND)

struct _PlumbMappingDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *import_button;
  GtkWidget *save_button;
  AdwToastOverlay *toasts;
  PlumbMappingForm *form;
  PlumbLevelView *preview;
  GtkSpinner *spinner;
  GtkLabel *status;
  GtkLabel *notes;

  char *path;
  GBytes *text;
  PlumbLane *lane;
  /* The last answer, or NULL. */
  PlumbMappingTrial *trial;
  /* A guess that is still being made, which a later change must not drop. */
  PlumbGuess owed;
  /* The mapping is handed over, and nothing is imported. */
  gboolean only_asks;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (PlumbMappingDialog, plumb_mapping_dialog, ADW_TYPE_WINDOW)

static PlumbWindow *
get_parent (PlumbMappingDialog *self)
{
  return PLUMB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static const PlumbRecipe *
get_open_level (PlumbMappingDialog *self)
{
  return plumb_document_get_recipe (get_parent (self)->document);
}

static void
show_progress (PlumbMappingDialog *self)
{
  gboolean busy = plumb_lane_is_busy (self->lane);
  gboolean has_level = !busy && self->trial != NULL && self->trial->error == NULL;

  gtk_spinner_set_spinning (self->spinner, busy);
  plumb_set_sensitive (self->import_button, has_level);
  plumb_set_sensitive (self->save_button, has_level);
  plumb_set_css_class (self->preview, "stale", !has_level);
}

static void
try_mapping (PlumbMappingDialog *self, const PlumbMapping *mapping, PlumbGuess guess)
{
  const PlumbGame *game = mapping != NULL ? mapping->game : get_open_level (self)->game;
  g_autoptr (PlumbRecipe) base = plumb_recipe_dup_physics (get_open_level (self), game);
  PlumbMappingTrial question = { .path = self->path,
                                 .text = self->text,
                                 .base = base,
                                 .mapping = (PlumbMapping *) mapping,
                                 .guess = self->owed = guess };

  plumb_lane_submit (self->lane, plumb_mapping_trial_new (&question));
}

static void
on_form_changed (PlumbMappingDialog *self, int guess)
{
  try_mapping (self, plumb_mapping_form_get (self->form), MAX ((PlumbGuess) guess, self->owed));
  show_progress (self);
}

static void
on_guess (PlumbMappingDialog *self)
{
  try_mapping (self, plumb_mapping_form_get (self->form), PLUMB_GUESS_ALL);
  show_progress (self);
}

static gpointer
run_trial (gpointer input, const PlumbJob *job)
{
  PlumbMappingTrial *trial = plumb_mapping_trial_new (input);

  plumb_mapping_trial_run (trial, job);
  return trial;
}

static char *
describe_level (const PlumbMappingTrial *trial)
{
  const PlumbImport *import = &trial->loaded->imports.data[0];
  const PlumbSolution *solution = trial->proof->solutions[0];
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u object", "%u objects", import->n_imported),
                   (guint) import->n_imported);
  if (import->n_skipped > 0)
    g_string_append_printf (text, _ (", and %u left out"), (guint) import->n_skipped);
  if (solution != NULL)
    {
      g_autofree char *score = plumb_words_score (import->recipe->game, solution);

      g_string_append_printf (text, "  ·  %s: %s", _ (plumb_verdicts[solution->verdict].label),
                              score);
    }
  return g_string_free (text, FALSE);
}

/* The file's first warning, or else the level's first problem. */
static char *
describe_trouble (const PlumbMappingTrial *trial)
{
  g_autofree char *name = g_filename_display_basename (trial->path);

  if (trial->error != NULL)
    return g_str_has_prefix (trial->error->message, name)
               ? g_strdup (trial->error->message)
               : plumb_words_capitalise (g_strdup (trial->error->message));
  if (trial->loaded->warnings->len > 0)
    return g_strdup (trial->loaded->warnings->pdata[0]);
  if (trial->proof->problems.len == 0)
    return g_strdup (_ (
        "Proved with the open level’s physics. An export gives back whatever is not mapped, as it is."));

  g_autoptr (PlumbReader) reader = plumb_reader_new (trial->proof->level);

  return plumb_words_capitalise (
      plumb_words_problem (reader, &trial->proof->problems.data[0], PLUMB_WORDS_TRANSLATED));
}

static void
show_level (PlumbMappingDialog *self, const PlumbMappingTrial *trial)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->preview);
  const PlumbGame *game = plumb_level_get_game (trial->proof->level);

  plumb_stage_set_level (stage, trial->proof->level, &trial->extent, FALSE);
  plumb_stage_set_proof (stage, trial->proof);
  plumb_stage_set_overlays (stage, plumb_scene_route_overlays (game));
}

static void
on_tried (gpointer owner, gpointer result)
{
  PlumbMappingDialog *self = owner;
  PlumbMappingTrial *trial = result;
  g_autofree char *summary
      = trial->error == NULL ? describe_level (trial) : g_strdup (_ ("The file cannot be read so"));
  g_autofree char *trouble = describe_trouble (trial);

  g_clear_pointer (&self->trial, plumb_mapping_trial_free);
  self->trial = trial;
  self->owed = PLUMB_GUESS_NOTHING;
  plumb_mapping_form_show (self->form, trial);
  if (trial->error == NULL)
    show_level (self, trial);
  gtk_label_set_text (self->status, summary);
  gtk_label_set_text (self->notes, trouble);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->notes), trouble);
  plumb_set_css_class (self->status, "error", trial->error != NULL);
  show_progress (self);
}

static void
on_save_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  PlumbMappingDialog *self = PLUMB_MAPPING_DIALOG (window);
  g_autoptr (GFile) source = g_file_new_for_path (self->path);
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  if (plumb_window_refuse_own_file (get_parent (self), path))
    return;
  if (g_file_equal (source, target))
    plumb_alert (self, _ ("Cannot Save the Mapping"),
                 _ ("That is the file that is being imported. Choose another name."));
  else if (plumb_mapping_save (plumb_mapping_form_get (self->form), path, &error))
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("Mapping saved")));
  else
    plumb_alert (self, _ ("Cannot Save the Mapping"), error->message);
}

static void
on_save (PlumbMappingDialog *self)
{
  plumb_choose_file (GTK_WINDOW (self), _ ("Save the Mapping"), GTK_FILE_CHOOSER_ACTION_SAVE,
                     "levels.mapping.json", self->path, on_save_chosen, NULL);
}

static void
on_load_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  PlumbMappingDialog *self = PLUMB_MAPPING_DIALOG (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbMapping) mapping = plumb_mapping_load (path, &error);

  if (mapping == NULL)
    plumb_alert (self, _ ("Cannot Open the Mapping"), error->message);
  else if (!plumb_mapping_suits (mapping, g_bytes_get_data (self->text, NULL)))
    plumb_alert (self, _ ("Cannot Use the Mapping"),
                 plumb_mapping_is_csv (mapping) ? _ ("It is for CSV, and this file is JSON.")
                                                : _ ("It is for JSON, and this file is CSV."));
  else
    try_mapping (self, mapping, PLUMB_GUESS_NOTHING);
  show_progress (self);
}

static void
on_load (PlumbMappingDialog *self)
{
  plumb_choose_file (GTK_WINDOW (self), _ ("Open a Mapping"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                     self->path, on_load_chosen, NULL);
}

static void
on_import (PlumbMappingDialog *self)
{
  PlumbWindow *parent = get_parent (self);
  g_autofree char *folder = plumb_memory_path (NULL);
  g_autofree char *last = plumb_memory_path (LAST_MAPPING);

  /* The studio's next file starts from it. */
  if (plumb_folder_make (folder, NULL))
    plumb_mapping_save (self->trial->mapping, last, NULL);
  if (self->only_asks)
    {
      g_signal_emit (self, chosen_signal, 0, self->trial->mapping);
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  PlumbRecipe *recipe = plumb_recipe_copy (self->trial->loaded->recipe);

  plumb_window_add_recent (parent, self->path);
  gtk_window_destroy (GTK_WINDOW (self));
  plumb_window_replace_level (parent, recipe, NULL, NULL);
}

static void
plumb_mapping_dialog_dispose (GObject *object)
{
  g_clear_pointer (&PLUMB_MAPPING_DIALOG (object)->lane, plumb_lane_free);
  G_OBJECT_CLASS (plumb_mapping_dialog_parent_class)->dispose (object);
}

static void
plumb_mapping_dialog_finalize (GObject *object)
{
  PlumbMappingDialog *self = PLUMB_MAPPING_DIALOG (object);

  g_clear_pointer (&self->trial, plumb_mapping_trial_free);
  g_bytes_unref (self->text);
  g_free (self->path);
  G_OBJECT_CLASS (plumb_mapping_dialog_parent_class)->finalize (object);
}

static void
plumb_mapping_dialog_class_init (PlumbMappingDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_mapping_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_mapping_dialog_finalize;
  g_type_ensure (PLUMB_TYPE_LEVEL_VIEW);
  g_type_ensure (PLUMB_TYPE_MAPPING_FORM);
  plumb_set_template (klass, "plumb-mapping-dialog");
  plumb_bind_child (klass, PlumbMappingDialog, title);
  plumb_bind_child (klass, PlumbMappingDialog, import_button);
  plumb_bind_child (klass, PlumbMappingDialog, save_button);
  plumb_bind_child (klass, PlumbMappingDialog, toasts);
  plumb_bind_child (klass, PlumbMappingDialog, form);
  plumb_bind_child (klass, PlumbMappingDialog, preview);
  plumb_bind_child (klass, PlumbMappingDialog, spinner);
  plumb_bind_child (klass, PlumbMappingDialog, status);
  plumb_bind_child (klass, PlumbMappingDialog, notes);
  plumb_bind_callback (klass, on_form_changed);
  plumb_bind_callback (klass, on_guess);
  plumb_bind_callback (klass, on_load);
  plumb_bind_callback (klass, on_save);
  plumb_bind_callback (klass, on_import);
  chosen_signal = plumb_signal_new (klass, "chosen", G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
plumb_mapping_dialog_init (PlumbMappingDialog *self)
{
  static const PlumbLaneFuncs funcs = { run_trial, (GDestroyNotify) plumb_mapping_trial_free,
                                        on_tried, (GDestroyNotify) plumb_mapping_trial_free };

  self->lane = plumb_lane_new (&funcs, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static PlumbMappingDialog *
make_dialog (PlumbWindow *parent, const char *path, GBytes *text)
{
  PlumbMappingDialog *self
      = g_object_new (PLUMB_TYPE_MAPPING_DIALOG, "transient-for", parent, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *last = plumb_memory_path (LAST_MAPPING);
  g_autoptr (PlumbMapping) mapping = plumb_mapping_of_recipe (get_open_level (self), NULL);

  if (mapping == NULL)
    mapping = plumb_mapping_load (last, NULL);
  self->path = g_strdup (path);
  self->text = g_bytes_ref (text);
  adw_window_title_set_subtitle (self->title, name);
  try_mapping (self, mapping, PLUMB_GUESS_IF_UNFIT);
  plumb_lane_wait (self->lane, g_get_monotonic_time () + QUICK_TRIAL);
  show_progress (self);
  return self;
}

void
plumb_mapping_dialog_present (PlumbWindow *parent, const char *path, GBytes *text)
{
  gtk_window_present (GTK_WINDOW (make_dialog (parent, path, text)));
}

PlumbMappingDialog *
plumb_mapping_dialog_ask (PlumbWindow *parent, const char *path, GBytes *text)
{
  PlumbMappingDialog *self = make_dialog (parent, path, text);

  self->only_asks = TRUE;
  gtk_button_set_label (GTK_BUTTON (self->import_button), _ ("_Use for the Folder"));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}
