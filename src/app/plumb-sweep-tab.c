/* The Lab's sweeps: running one, and filtering its rows. */
#include "plumb-lab-tab.h"

#include "plumb-entry.h"
#include "plumb-lane-bar.h"
#include "plumb-survey-plots.h"
#include "plumb-sweep-form.h"
#include "plumb-sweep-results.h"
#include "plumb-ui.h"
#include "plumb-words.h"

/* While it runs, the plots are drawn no more often than this. The table is filled each time that
 * there are this many times the rows, since filling it takes long. */
#define PLOT_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define LIST_GROWTH 4

struct _PlumbSweepTab
{
  GtkBox parent_instance;

  PlumbSweepForm *form;
  GtkWidget *sweep_button;
  PlumbLaneBar *progress;
  GtkLabel *form_error;
  GtkWidget *view_options;
  GtkLabel *summary;
  GtkEditable *filter_entry;
  GtkLabel *filter_error;
  GtkDropDown *axes[2];
  GtkStack *stack;
  PlumbSweepResults *results;

  PlumbLab *lab;
  PlumbLane *lane;
  guint epoch;
  /* The sweep's, or NULL before the first; and the last of its levels that was opened. */
  PlumbRecipe *recipe;
  PlumbRecipe *opened;
  PlumbSweep sweep;
  GArray *rows;
  PlumbCondition *filter;
  PlumbSurvey *survey;
  PlumbMeasure measures[PLUMB_N_MEASURES];
  gint64 plotted_at;
  guint n_listed;
  guint listing;
  gboolean updating;
};

/* A request for the next rows, and then its answer. */
typedef struct
{
  PlumbRecipe *recipe;
  PlumbSweep sweep;
  PlumbSweepCursor cursor;
  GArray *rows;
} Batch;

static void plumb_sweep_tab_iface_init (PlumbLabTabInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PlumbSweepTab,
                               plumb_sweep_tab,
                               GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (PLUMB_TYPE_LAB_TAB,
                                                      plumb_sweep_tab_iface_init))

static PlumbMeasure
get_axis (PlumbSweepTab *self, size_t which)
{
  return self->measures[gtk_drop_down_get_selected (self->axes[which])];
}

static void
plot (PlumbSweepTab *self)
{
  if (self->survey == NULL || self->updating)
    return;

  g_autofree char *summary = plumb_survey_describe (self->survey);

  gtk_label_set_text (self->summary, summary);
  plumb_sweep_results_plot (self->results, self->survey, get_axis (self, 0), get_axis (self, 1));
  self->plotted_at = g_get_monotonic_time ();
}

static gboolean
list_rows (gpointer data)
{
  PlumbSweepTab *self = data;

  self->listing = 0;
  plumb_sweep_results_list (self->results);
  return G_SOURCE_REMOVE;
}

static void
show_all (PlumbSweepTab *self)
{

  plumb_lane_bar_follow (self->progress, self->lane);
  gtk_widget_set_visible (self->view_options, self->survey != NULL);
  gtk_stack_set_visible_child_name (self->stack, self->survey != NULL ? "results" : "empty");
  if (self->survey == NULL)
    return;
  plot (self);
  /* In a turn of its own: with 100,000 rows, both at once would hold up input. */
  if (self->listing == 0)
    self->listing = g_idle_add_full (G_PRIORITY_HIGH_IDLE, list_rows, self, NULL);
  self->n_listed = self->rows->len;
}

static gpointer
sweep_on (gpointer input, const PlumbJob *job)
{
  const Batch *batch = input;
  Batch answer = { .cursor = batch->cursor };

  plumb_job_proceed (job, answer.cursor.done * PLUMB_LAB_PROGRESS
                              / plumb_sweep_count_rows (&batch->sweep));
  answer.rows = plumb_sweep_next (&batch->sweep, &answer.cursor, job);
  return g_memdup2 (&answer, sizeof answer);
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  plumb_recipe_free (batch->recipe);
  g_clear_pointer (&batch->rows, g_array_unref);
  g_free (batch);
}

static void
submit (PlumbSweepTab *self, PlumbSweepCursor cursor)
{
  Batch batch = { plumb_recipe_copy (self->recipe), self->sweep, cursor, NULL };

  batch.sweep.recipe = batch.recipe;
  plumb_lane_submit (self->lane, g_memdup2 (&batch, sizeof batch));
}

static void
survey_rows (PlumbSweepTab *self, const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    plumb_survey_add (self->survey, &g_array_index (rows, PlumbSweepRow, i), self->filter);
}

static void
on_batch (gpointer owner, gpointer data)
{
  PlumbSweepTab *self = owner;
  Batch *batch = data;

  if (batch->cursor.done < plumb_sweep_count_rows (&self->sweep))
    submit (self, batch->cursor);
  g_array_append_vals (self->rows, batch->rows->data, batch->rows->len);
  survey_rows (self, batch->rows);
  free_batch (batch);
  if (!plumb_lane_is_busy (self->lane) || self->rows->len > LIST_GROWTH * self->n_listed)
    show_all (self);
  else if (g_get_monotonic_time () - self->plotted_at > PLOT_INTERVAL)
    plot (self);
}

static void
show_error (GtkLabel *label, const GError *error)
{
  g_autofree char *message
      = error != NULL ? plumb_words_capitalise (g_strdup (error->message)) : NULL;

  gtk_label_set_text (label, error != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (label), error != NULL);
}

static void
apply_filter (PlumbSweepTab *self)
{
  g_autofree char *text
      = g_strstrip (plumb_with_decimal_points (gtk_editable_get_text (self->filter_entry)));
  g_autoptr (GError) error = NULL;

  if (self->recipe == NULL)
    return;
  g_clear_pointer (&self->filter, plumb_condition_free);
  if (*text != '\0')
    self->filter = plumb_condition_parse (&plumb_measures, text, &error);
  if (self->sweep.runs == 0 && plumb_sweep_filter_needs_runs (self->filter))
    g_set_error_literal (&error, PLUMB_ERROR, PLUMB_ERROR_INVALID,
                         _ ("this sweep did not measure difficulty"));
  show_error (self->filter_error, error);

  g_clear_pointer (&self->survey, plumb_survey_free);
  self->survey = plumb_survey_new (&self->sweep, TRUE);
  survey_rows (self, self->rows);
  show_all (self);
}

static void
list_measures (PlumbSweepTab *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  size_t count = plumb_sweep_list_measures (&self->sweep, self->measures);
  const PlumbMeasure usual[]
      = { PLUMB_MEASURE_COINS,
          self->sweep.runs > 0 ? PLUMB_MEASURE_DIFFICULTY : PLUMB_MEASURE_TIME };

  self->updating = TRUE;
  for (size_t i = 0; i < count; i++)
    gtk_string_list_append (labels, plumb_measure_name (self->recipe->game, self->measures[i]));
  for (size_t axis = 0; axis < G_N_ELEMENTS (usual); axis++)
    {
      gtk_drop_down_set_model (self->axes[axis], G_LIST_MODEL (labels));
      for (guint i = 0; i < count; i++)
        if (self->measures[i] == usual[axis])
          gtk_drop_down_set_selected (self->axes[axis], i);
    }
  self->updating = FALSE;
}

static void
forget (PlumbSweepTab *self)
{
  plumb_lane_cancel (self->lane);
  g_clear_handle_id (&self->listing, g_source_remove);
  g_clear_pointer (&self->survey, plumb_survey_free);
  g_clear_pointer (&self->recipe, plumb_recipe_free);
  g_clear_pointer (&self->opened, plumb_recipe_free);
  g_array_set_size (self->rows, 0);
}

static void
on_sweep (PlumbSweepTab *self)
{
  g_autoptr (GError) error = NULL;
  PlumbSweep sweep;
  gboolean valid = plumb_sweep_form_read (self->form, &sweep, &error);

  show_error (self->form_error, error);
  if (!valid)
    return;

  forget (self);
  plumb_lane_bar_follow (self->progress, self->lane);
  self->sweep = sweep;
  self->sweep.recipe = self->recipe = plumb_recipe_copy (sweep.recipe);
  plumb_sweep_results_reset (self->results, &self->sweep);
  plumb_set_css_class (self->stack, "stale", FALSE);
  list_measures (self);
  submit (self, (PlumbSweepCursor){ 0 });
  apply_filter (self);
}

static void
on_opened (PlumbSweepTab *self, const PlumbRecipe *recipe)
{
  plumb_recipe_free (self->opened);
  self->opened = plumb_recipe_copy (recipe);
  plumb_lab_show_level (self->lab, plumb_recipe_copy (recipe));
}

static gboolean
differs_but_for_seed (const PlumbRecipe *recipe, const PlumbRecipe *other)
{
  if (other == NULL)
    return TRUE;

  PlumbRecipe reseeded = *recipe;

  reseeded.seed = other->seed;
  reseeded.seed_negative = other->seed_negative;
  return !plumb_recipe_equal (&reseeded, other);
}

static void
on_document_changed (PlumbSweepTab *self, PlumbDocument *document)
{
  const PlumbRecipe *recipe = plumb_document_get_recipe (document);

  if (self->epoch != plumb_document_get_epoch (document))
    {
      self->epoch = plumb_document_get_epoch (document);
      forget (self);
      show_all (self);
    }
  plumb_set_css_class (self->stack, "stale",
                       self->recipe != NULL && differs_but_for_seed (recipe, self->recipe)
                           && differs_but_for_seed (recipe, self->opened));
}

static void
bind_lab (PlumbLabTab *tab, PlumbLab *lab)
{
  PlumbSweepTab *self = PLUMB_SWEEP_TAB (tab);

  self->lab = lab;
  plumb_sweep_form_bind (self->form, lab);
  plumb_connect (plumb_lab_get_document (lab), "changed", on_document_changed, self);
  on_document_changed (self, plumb_lab_get_document (lab));
}

static void
list_plots (PlumbLabTab *tab, GPtrArray *plots)
{
  PlumbSweepTab *self = PLUMB_SWEEP_TAB (tab);

  if (self->survey != NULL)
    g_ptr_array_extend_and_steal (
        plots, plumb_survey_plot_all (self->survey, get_axis (self, 0), get_axis (self, 1)));
}

static void
append_csv (PlumbLabTab *tab, GString *csv)
{
  const PlumbSurvey *survey = PLUMB_SWEEP_TAB (tab)->survey;

  if (survey == NULL)
    return;
  plumb_sweep_append_header (csv, &survey->sweep);
  for (guint i = 0; i < survey->sample->len; i++)
    plumb_sweep_append_row (csv, &survey->sweep, &g_array_index (survey->sample, PlumbSweepRow, i));
}

static void
plumb_sweep_tab_iface_init (PlumbLabTabInterface *iface)
{
  iface->needs_bands = TRUE;
  iface->bind = bind_lab;
  iface->list_plots = list_plots;
  iface->append_csv = append_csv;
}

static void
plumb_sweep_tab_dispose (GObject *object)
{
  forget (PLUMB_SWEEP_TAB (object));
  G_OBJECT_CLASS (plumb_sweep_tab_parent_class)->dispose (object);
}

static void
plumb_sweep_tab_finalize (GObject *object)
{
  PlumbSweepTab *self = PLUMB_SWEEP_TAB (object);

  plumb_lane_free (self->lane);
  g_array_unref (self->rows);
  g_clear_pointer (&self->filter, plumb_condition_free);
  G_OBJECT_CLASS (plumb_sweep_tab_parent_class)->finalize (object);
}

static void
plumb_sweep_tab_class_init (PlumbSweepTabClass *klass)
{
  static const char *const axes[] = { "x_measure", "y_measure" };

  G_OBJECT_CLASS (klass)->dispose = plumb_sweep_tab_dispose;
  G_OBJECT_CLASS (klass)->finalize = plumb_sweep_tab_finalize;
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  g_type_ensure (PLUMB_TYPE_SWEEP_FORM);
  g_type_ensure (PLUMB_TYPE_SWEEP_RESULTS);
  plumb_set_template (klass, "plumb-sweep-tab");
  plumb_bind_child (klass, PlumbSweepTab, form);
  plumb_bind_child (klass, PlumbSweepTab, sweep_button);
  plumb_bind_child (klass, PlumbSweepTab, progress);
  plumb_bind_child (klass, PlumbSweepTab, form_error);
  plumb_bind_child (klass, PlumbSweepTab, view_options);
  plumb_bind_child (klass, PlumbSweepTab, summary);
  plumb_bind_child (klass, PlumbSweepTab, filter_entry);
  plumb_bind_child (klass, PlumbSweepTab, filter_error);
  plumb_bind_children (klass, PlumbSweepTab, axes, axes);
  plumb_bind_child (klass, PlumbSweepTab, stack);
  plumb_bind_child (klass, PlumbSweepTab, results);
  plumb_bind_callback (klass, on_sweep);
  plumb_bind_callback (klass, on_opened);
  plumb_bind_callback (klass, apply_filter);
  plumb_bind_callback (klass, show_all);
  plumb_bind_callback (klass, plot);
}

static void
plumb_sweep_tab_init (PlumbSweepTab *self)
{
  static const PlumbLaneFuncs funcs = { sweep_on, free_batch, on_batch, free_batch };

  self->lane = plumb_lane_new (&funcs, self);
  self->rows = g_array_new (FALSE, FALSE, sizeof (PlumbSweepRow));
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_lane_bar_set_starter (self->progress, self->sweep_button);
}
