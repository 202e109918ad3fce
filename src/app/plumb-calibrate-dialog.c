#include "plumb-calibrate-dialog.h"

#include "plumb-calibration-view.h"
#include "plumb-lane-bar.h"
#include "plumb-ui.h"
#include "plumb-unit-choice.h"

#define MISFITS_LISTED 20

typedef struct
{
  PlumbRecipe *recipe;
  GStrv paths;
} Order;

typedef struct
{
  PlumbCalibration *calibration;
  GPtrArray *warnings;
  GError *error;
} Answer;

struct _PlumbCalibrateDialog
{
  AdwWindow parent_instance;

  GtkButton *apply_button;
  GtkWidget *clear_button;
  GtkStack *stack;
  GtkWidget *results;
  GtkLabel *problem;
  GtkLabel *heading;
  GtkLabel *verdict;
  GtkLabel *log;
  GtkGrid *settings;
  GtkLabel *untold;
  GtkWidget *misfits_heading;
  GtkListBox *misfits;
  PlumbCalibrationView *view;
  PlumbLaneBar *lane_bar;

  PlumbDocument *document;
  /* The files that have been read well, and from `n_good` on, those in hand. */
  GPtrArray *paths;
  guint n_good;
  PlumbLane *lane;
  PlumbCalibration *calibration;
};

G_DEFINE_FINAL_TYPE (PlumbCalibrateDialog, plumb_calibrate_dialog, ADW_TYPE_WINDOW)

static void
free_order (gpointer data)
{
  Order *order = data;

  plumb_recipe_free (order->recipe);
  g_strfreev (order->paths);
  g_free (order);
}

static void
free_answer (gpointer data)
{
  Answer *answer = data;

  plumb_calibration_free (answer->calibration);
  g_ptr_array_unref (answer->warnings);
  g_clear_error (&answer->error);
  g_free (answer);
}

static gpointer
work (gpointer input, const PlumbJob *job)
{
  const Order *order = input;
  Answer *answer = g_new0 (Answer, 1);
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (order->recipe));

  answer->warnings = g_ptr_array_new_with_free_func (g_free);

  g_autoptr (GPtrArray) logs = plumb_trace_files_load ((const char *const *) order->paths,
                                                       answer->warnings, &answer->error);

  if (logs != NULL)
    answer->calibration = plumb_calibrate (level, logs, job, &answer->error);
  return answer;
}

static void
show_state (PlumbCalibrateDialog *self, const char *problem)
{
  gboolean is_busy = plumb_lane_is_busy (self->lane);

  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  gtk_stack_set_visible_child_name (self->stack, self->calibration != NULL ? "results" : "empty");
  plumb_set_sensitive (self->apply_button, self->calibration != NULL && !is_busy);
  plumb_set_sensitive (self->clear_button, self->paths->len > 0);
  plumb_set_css_class (self->results, "stale", is_busy);
  plumb_lane_bar_follow (self->lane_bar, self->lane);
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap",
                       style == NULL, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static void
show_findings (PlumbCalibrateDialog *self)
{
  const PlumbCalibration *calibration = self->calibration;
  const PlumbParam *params = plumb_level_get_game (calibration->level)->settings.params;
  g_autofree char *untold = plumb_calibration_describe_untold (calibration, TRUE);
  int row = 0;

  plumb_remove_children (self->settings);
  for (size_t i = 0; i < calibration->findings.len; i++)
    {
      const PlumbFinding *finding = &calibration->findings.data[i];
      const char *label = _ (params[finding->setting].label);
      g_autofree char *text = plumb_calibration_describe_finding (
          calibration, finding, MAX (plumb_unit_choice_get (), PLUMB_UNITS_PER_SECOND), TRUE);

      if (finding->told == PLUMB_TOLD_NOTHING)
        continue;
      gtk_grid_attach (self->settings, new_label (label, "dim-label"), 0, row, 1, 1);
      gtk_grid_attach (self->settings, new_label (text, NULL), 1, row++, 1, 1);
    }
  gtk_label_set_text (self->untold, untold);
  gtk_widget_set_visible (GTK_WIDGET (self->untold), untold != NULL);
}

static void
show_misfits (PlumbCalibrateDialog *self)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->misfits, 0)) != NULL;)
    gtk_list_box_remove (self->misfits, GTK_WIDGET (row));
  for (size_t i = 0; i < MIN (self->calibration->misfits.len, MISFITS_LISTED); i++)
    {
      g_autofree char *text = plumb_calibration_describe_misfit (self->calibration, i);

      gtk_list_box_append (self->misfits, new_label (text, NULL));
    }
  gtk_widget_set_visible (self->misfits_heading, self->calibration->misfits.len > 0);
}

static void
show_calibration (PlumbCalibrateDialog *self, const GPtrArray *warnings)
{
  gboolean fits = self->calibration->expressible;
  g_autofree char *verdict = plumb_calibration_describe_verdict (self->calibration);
  g_autoptr (GString) log = g_string_new (NULL);
  g_autofree char *facts = plumb_calibration_describe_log (self->calibration);

  g_string_printf (log, _ ("Traces: %s"), facts);
  if (warnings->len > 0)
    g_string_append_printf (log, "\n%s", (const char *) warnings->pdata[0]);
  gtk_label_set_text (self->heading, plumb_calibration_get_heading (self->calibration));
  plumb_set_css_class (self->heading, "success", fits);
  plumb_set_css_class (self->heading, "error", !fits);
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->log, log->str);
  gtk_button_set_label (self->apply_button, fits ? _ ("_Apply") : _ ("_Apply Anyway"));
  plumb_set_css_class (self->apply_button, "suggested-action", fits);
  show_findings (self);
  show_misfits (self);
}

/* Takes the calibration, which may be NULL. */
static void
set_calibration (PlumbCalibrateDialog *self, PlumbCalibration *calibration)
{
  plumb_calibration_view_show (self->view, calibration);
  plumb_calibration_free (self->calibration);
  self->calibration = calibration;
  self->n_good = self->paths->len;
}

static void
on_stopped (PlumbCalibrateDialog *self)
{
  g_ptr_array_set_size (self->paths, (int) self->n_good);
  show_state (self, NULL);
}

static void
on_done (gpointer owner, gpointer result)
{
  PlumbCalibrateDialog *self = owner;
  Answer *answer = result;
  g_autofree char *problem
      = answer->error != NULL ? g_strdup_printf (_ ("Not calibrated: %s"), answer->error->message)
                              : NULL;

  if (answer->calibration != NULL)
    {
      set_calibration (self, g_steal_pointer (&answer->calibration));
      show_calibration (self, answer->warnings);
    }
  g_ptr_array_set_size (self->paths, (int) self->n_good);
  show_state (self, problem);
  free_answer (answer);
}

void
plumb_calibrate_dialog_add_trace (PlumbCalibrateDialog *self, const char *path)
{
  if (!g_ptr_array_find_with_equal_func (self->paths, path, g_str_equal, NULL))
    g_ptr_array_add (self->paths, g_strdup (path));

  Order order = { plumb_recipe_copy (plumb_document_get_recipe (self->document)),
                  g_strdupv ((GStrv) self->paths->pdata) };

  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
  show_state (self, NULL);
}

static void
on_chosen (GtkWindow *window, const char *path, gconstpointer unused)
{
  plumb_calibrate_dialog_add_trace (PLUMB_CALIBRATE_DIALOG (window), path);
}

static void
on_add (PlumbCalibrateDialog *self)
{
  plumb_choose_file (GTK_WINDOW (self), _ ("Add a Trace"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                     self->paths->len > 0 ? self->paths->pdata[0]
                                          : plumb_document_get_path (self->document),
                     on_chosen, NULL);
}

static gboolean
on_drop (PlumbCalibrateDialog *self, const GValue *value)
{
  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    if (g_file_peek_path (link->data) != NULL)
      plumb_calibrate_dialog_add_trace (self, g_file_peek_path (link->data));
  return TRUE;
}

static void
on_clear (PlumbCalibrateDialog *self)
{
  plumb_lane_cancel (self->lane);
  g_ptr_array_set_size (self->paths, 0);
  set_calibration (self, NULL);
  show_state (self, NULL);
}

static void
on_misfit_activated (PlumbCalibrateDialog *self, GtkListBoxRow *row)
{
  plumb_calibration_view_go_to (
      self->view, self->calibration->misfits.data[gtk_list_box_row_get_index (row)].point);
}

static void
on_apply (PlumbCalibrateDialog *self)
{
  plumb_document_commit (self->document,
                         plumb_recipe_copy (plumb_level_get_recipe (self->calibration->level)));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
plumb_calibrate_dialog_dispose (GObject *object)
{
  G_OBJECT_CLASS (plumb_calibrate_dialog_parent_class)->dispose (object);
  g_clear_pointer (&PLUMB_CALIBRATE_DIALOG (object)->lane, plumb_lane_free);
}

static void
plumb_calibrate_dialog_finalize (GObject *object)
{
  PlumbCalibrateDialog *self = PLUMB_CALIBRATE_DIALOG (object);

  plumb_calibration_free (self->calibration);
  g_ptr_array_unref (self->paths);
  g_object_unref (self->document);
  G_OBJECT_CLASS (plumb_calibrate_dialog_parent_class)->finalize (object);
}

static void
plumb_calibrate_dialog_class_init (PlumbCalibrateDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_calibrate_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_calibrate_dialog_finalize;
  g_type_ensure (PLUMB_TYPE_CALIBRATION_VIEW);
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-calibrate-dialog");
  plumb_bind_child (klass, PlumbCalibrateDialog, apply_button);
  plumb_bind_child (klass, PlumbCalibrateDialog, clear_button);
  plumb_bind_child (klass, PlumbCalibrateDialog, stack);
  plumb_bind_child (klass, PlumbCalibrateDialog, results);
  plumb_bind_child (klass, PlumbCalibrateDialog, problem);
  plumb_bind_child (klass, PlumbCalibrateDialog, heading);
  plumb_bind_child (klass, PlumbCalibrateDialog, verdict);
  plumb_bind_child (klass, PlumbCalibrateDialog, log);
  plumb_bind_child (klass, PlumbCalibrateDialog, settings);
  plumb_bind_child (klass, PlumbCalibrateDialog, untold);
  plumb_bind_child (klass, PlumbCalibrateDialog, misfits_heading);
  plumb_bind_child (klass, PlumbCalibrateDialog, misfits);
  plumb_bind_child (klass, PlumbCalibrateDialog, view);
  plumb_bind_child (klass, PlumbCalibrateDialog, lane_bar);
  plumb_bind_callback (klass, on_add);
  plumb_bind_callback (klass, on_clear);
  plumb_bind_callback (klass, on_apply);
  plumb_bind_callback (klass, on_stopped);
  plumb_bind_callback (klass, on_misfit_activated);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
plumb_calibrate_dialog_init (PlumbCalibrateDialog *self)
{
  static const PlumbLaneFuncs funcs = { work, free_order, on_done, free_answer };

  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_connect (
      plumb_add_controller (self, gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY)),
      "drop", on_drop, self);
  self->paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->lane = plumb_lane_new (&funcs, self);
}

void
plumb_calibrate_dialog_present (GtkWindow *parent, PlumbDocument *document)
{
  PlumbCalibrateDialog *self
      = g_object_new (PLUMB_TYPE_CALIBRATE_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  show_state (self, NULL);
  gtk_window_present (GTK_WINDOW (self));
}
