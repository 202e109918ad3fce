/* The Lab's tuning: the target, and the curves before and after. */
#include "plumb-lab-tab.h"

#include "plumb-band-changes.h"
#include "plumb-curve-plots.h"
#include "plumb-gauge.h"
#include "plumb-plot-view.h"
#include "plumb-target-sketch.h"
#include "plumb-tune-card.h"
#include "plumb-ui.h"
#include "plumb-values.h"

#include <math.h>

#define BEFORE_LOOK 5
#define AFTER_LOOK 0
#define TARGET_LOOK 1
#define TARGET_DECIMALS 6
/* The plot is this much taller than what it shows, so that a harder target can be drawn. */
#define HEADROOM 1.5
#define LEAST_HEIGHT 0.01

struct _PlumbTuneTab
{
  GtkBox parent_instance;

  PlumbTuneCard *card;
  PlumbPlotView *target_plot;
  GtkWidget *preview;
  GtkGrid *changes;

  PlumbLab *lab;
  PlumbGauge *gauge;
  guint epoch;
  GArray *target;
  /* Until the user gives one, the target follows the level's own curve. */
  gboolean given;
  /* The plot keeps its height while it is drawn on. */
  gboolean drawing;
  double height;
};

static void plumb_tune_tab_iface_init (PlumbLabTabInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PlumbTuneTab,
                               plumb_tune_tab,
                               GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (PLUMB_TYPE_LAB_TAB,
                                                      plumb_tune_tab_iface_init))

static void
add_target (PlumbPlot *plot, const GArray *target)
{
  g_autofree PlumbDatum *data = g_new0 (PlumbDatum, target->len);

  for (guint i = 0; i < target->len; i++)
    {
      data[i].x = (double) g_array_index (target, PlumbTargetPoint, i).at;
      data[i].y = g_array_index (target, PlumbTargetPoint, i).difficulty;
    }
  plumb_plot_add (plot, PLUMB_SERIES_LINE, _ ("Target"), TARGET_LOOK, data, target->len);
}

static PlumbPlot *
make_plot (PlumbTuneTab *self)
{
  const PlumbRecipe *recipe = plumb_lab_get_recipe (self->lab);
  const PlumbTuning *tuning = plumb_tune_card_get_tuning (self->card);
  const PlumbCurve *now
      = plumb_gauge_is_current (self->gauge) ? plumb_gauge_get_curve (self->gauge) : NULL;
  PlumbPlot *plot = plumb_depth_plot_new (_ ("Chance of dying, across seeds"), recipe, TRUE);
  PlumbPoint low = { 0, 0 };
  PlumbPoint high = { 0, LEAST_HEIGHT };

  if (tuning != NULL)
    {
      plumb_plot_add_curve (plot, tuning->before, _ ("Before"), BEFORE_LOOK);
      plumb_plot_add_curve (plot, tuning->after, _ ("After"), AFTER_LOOK);
    }
  else if (now != NULL)
    plumb_plot_add_curve (plot, now, _ ("Now"), AFTER_LOOK);
  if (self->target != NULL)
    add_target (plot, self->target);

  for (guint i = 0; i < plot->series->len; i++)
    plumb_series_extend (plot->series->pdata[i], &low, &high);
  if (!self->drawing)
    self->height = fmin (high.y * HEADROOM, 1);
  plot->x.min = -0.5;
  plot->x.max = (double) plumb_recipe_count (recipe) - 0.5;
  plot->y.max = self->height;
  plot->y.percent = TRUE;
  return plot;
}

static void
show (PlumbTuneTab *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    plumb_plot_view_set_plot (self->target_plot, make_plot (self));
}

/* Takes the target. */
static void
set_target (PlumbTuneTab *self, GArray *target, gboolean given)
{
  g_clear_pointer (&self->target, g_array_unref);
  self->target = target;
  self->given = given;
  plumb_tune_card_set_target (self->card, target);
  show (self);
}

static void
follow_curve (PlumbTuneTab *self)
{
  const PlumbCurve *curve = plumb_gauge_get_curve (self->gauge);
  gboolean known = plumb_gauge_is_current (self->gauge) && curve->n_points > 0
                   && plumb_level_get_recipe (curve->level)->bands.len > 0;

  set_target (self, known ? plumb_target_from_curve (curve) : NULL, FALSE);
}

static void
on_gauge_changed (PlumbTuneTab *self)
{
  (self->given ? show : follow_curve) (self);
}

static void
on_tuning_started (PlumbTuneTab *self)
{
  self->given = TRUE;
}

static void
on_tuning_changed (PlumbTuneTab *self)
{
  const PlumbTuning *tuning = plumb_tune_card_get_tuning (self->card);

  gtk_widget_set_visible (self->preview, tuning != NULL);
  if (tuning != NULL)
    plumb_band_changes_fill (self->changes, self->lab, tuning);
  show (self);
}

static void
on_drawn (PlumbTuneTab *self, const PlumbPlotStroke *stroke)
{
  if (self->target == NULL)
    return;

  GArray *sketch
      = plumb_target_resample (self->target, plumb_recipe_count (plumb_lab_get_recipe (self->lab)));

  plumb_target_draw (sketch, stroke->from.x, stroke->from.y, stroke->to.x, stroke->to.y);
  self->drawing = TRUE;
  set_target (self, sketch, TRUE);
}

static void
on_drawing_ended (PlumbTuneTab *self)
{
  self->drawing = FALSE;
  show (self);
}

static void
on_target_chosen (GtkWindow *window, const char *path, gconstpointer self)
{
  g_autoptr (GError) error = NULL;
  GArray *target
      = gtk_widget_get_realized (GTK_WIDGET (window)) ? plumb_target_load (path, &error) : NULL;

  if (target != NULL)
    set_target ((PlumbTuneTab *) self, target, TRUE);
  else if (error != NULL)
    plumb_alert (window, _ ("Cannot Load the Target"), error->message);
}

static void
on_load (PlumbTuneTab *self)
{
  plumb_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                     _ ("Load a Target Curve"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                     plumb_document_get_path (plumb_lab_get_document (self->lab)), on_target_chosen,
                     self);
}

static void
run_gauge (PlumbTuneTab *self)
{
  PlumbCurveOptions options = { .pilot = plumb_lab_get_chosen_player (self->lab),
                                .runs = PLUMB_CURVE_USUAL_RUNS,
                                .whole_campaign = TRUE,
                                .across_seeds = TRUE };

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    plumb_gauge_start (self->gauge, &options);
  else
    plumb_gauge_rest (self->gauge);
  show (self);
}

static void
on_document_changed (PlumbTuneTab *self, PlumbDocument *document)
{
  if (self->epoch != plumb_document_get_epoch (document))
    set_target (self, NULL, FALSE);
  self->epoch = plumb_document_get_epoch (document);
}

static void
bind_lab (PlumbLabTab *tab, PlumbLab *lab)
{
  PlumbTuneTab *self = PLUMB_TUNE_TAB (tab);

  self->lab = lab;
  self->epoch = plumb_document_get_epoch (plumb_lab_get_document (lab));
  self->gauge = plumb_gauge_new (plumb_lab_get_prover (lab));
  plumb_tune_card_bind (self->card, lab);
  plumb_connect (self->gauge, "changed", on_gauge_changed, self);
  plumb_connect (lab, "changed", run_gauge, self);
  plumb_connect (plumb_lab_get_document (lab), "changed", on_document_changed, self);
}

static void
list_plots (PlumbLabTab *tab, GPtrArray *plots)
{
  g_ptr_array_add (plots, make_plot (PLUMB_TUNE_TAB (tab)));
}

static void
append_csv (PlumbLabTab *tab, GString *csv)
{
  const GArray *target = PLUMB_TUNE_TAB (tab)->target;

  for (guint i = 0; target != NULL && i < target->len; i++)
    {
      const PlumbTargetPoint *point = &g_array_index (target, PlumbTargetPoint, i);

      g_string_append_printf (csv, "%s%s,%s\n", i == 0 ? "at,difficulty\n" : "",
                              plumb_number (point->at, 0).text,
                              plumb_rounded_number (point->difficulty, TARGET_DECIMALS).text);
    }
}

static void
plumb_tune_tab_iface_init (PlumbLabTabInterface *iface)
{
  iface->needs_bands = TRUE;
  iface->bind = bind_lab;
  iface->list_plots = list_plots;
  iface->append_csv = append_csv;
}

static void
plumb_tune_tab_finalize (GObject *object)
{
  PlumbTuneTab *self = PLUMB_TUNE_TAB (object);

  g_object_unref (self->gauge);
  g_clear_pointer (&self->target, g_array_unref);
  G_OBJECT_CLASS (plumb_tune_tab_parent_class)->finalize (object);
}

static void
plumb_tune_tab_class_init (PlumbTuneTabClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_tune_tab_finalize;
  g_type_ensure (PLUMB_TYPE_PLOT_VIEW);
  g_type_ensure (PLUMB_TYPE_TUNE_CARD);
  plumb_set_template (klass, "plumb-tune-tab");
  plumb_bind_child (klass, PlumbTuneTab, card);
  plumb_bind_child (klass, PlumbTuneTab, target_plot);
  plumb_bind_child (klass, PlumbTuneTab, preview);
  plumb_bind_child (klass, PlumbTuneTab, changes);
  plumb_bind_callback (klass, on_load);
  plumb_bind_callback (klass, follow_curve);
  plumb_bind_callback (klass, on_drawn);
  plumb_bind_callback (klass, on_drawing_ended);
  plumb_bind_callback (klass, on_tuning_started);
  plumb_bind_callback (klass, on_tuning_changed);
}

static void
plumb_tune_tab_init (PlumbTuneTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_plot_view_make_drawable (self->target_plot);
  g_signal_connect_after (self, "map", G_CALLBACK (run_gauge), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (run_gauge), NULL);
}
