/* The Lab's curves: difficulty, survival, slack and coins by depth. */
#include "plumb-lab-tab.h"

#include "plumb-campaign.h"
#include "plumb-curve-plots.h"
#include "plumb-curve-table.h"
#include "plumb-gauge.h"
#include "plumb-param-list.h"
#include "plumb-point-popover.h"
#include "plumb-replays-card.h"
#include "plumb-ui.h"
#include "plumb-values.h"

#define FITTED_LOOK 3

struct _PlumbCurveTab
{
  GtkBox parent_instance;

  GtkGrid *players;
  GtkLabel *status;
  GtkCheckButton *whole_campaign;
  GtkCheckButton *across_seeds;
  PlumbParamList *params;
  PlumbReplaysCard *replays;
  GtkWidget *plots;

  PlumbPlotView *views[PLUMB_N_CURVE_ASPECTS];
  GtkCheckButton *shown[PLUMB_LAB_MAX_PLAYERS];
  GtkLabel *rates[PLUMB_LAB_MAX_PLAYERS];
  PlumbGauge *gauges[PLUMB_LAB_MAX_PLAYERS];
  PlumbLab *lab;
};

static void plumb_curve_tab_iface_init (PlumbLabTabInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PlumbCurveTab,
                               plumb_curve_tab,
                               GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (PLUMB_TYPE_LAB_TAB,
                                                      plumb_curve_tab_iface_init))

static gboolean
is_shown (PlumbCurveTab *self, size_t player)
{
  return plumb_lab_get_player (self->lab, player) != NULL
         && (player == plumb_lab_get_chosen (self->lab)
             || gtk_check_button_get_active (self->shown[player]));
}

static PlumbGauge *
get_chosen_gauge (PlumbCurveTab *self)
{
  return self->gauges[plumb_lab_get_chosen (self->lab)];
}

/* The chosen player's comes first, and real players' last. A curve that lags behind the chosen
 * one is left out. */
static size_t
list_curves (PlumbCurveTab *self, PlumbCurve *curves[PLUMB_LAB_MAX_PLAYERS + 1])
{
  const PlumbObserved *observed = plumb_replays_card_get_observed (self->replays);
  PlumbGauge *chosen = get_chosen_gauge (self);
  size_t count = 1;

  if ((curves[0] = plumb_gauge_get_curve (chosen)) == NULL || curves[0]->n_points == 0)
    return 0;
  for (size_t i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    if (self->gauges[i] != chosen && is_shown (self, i)
        && plumb_gauge_get_curve (self->gauges[i]) != NULL
        && plumb_gauge_is_current (self->gauges[i]) == plumb_gauge_is_current (chosen))
      curves[count++] = plumb_gauge_get_curve (self->gauges[i]);
  if (observed != NULL)
    curves[count++] = observed->curve;
  return count;
}

static PlumbPlot *
make_plot (PlumbCurveTab *self, PlumbCurveAspect aspect)
{
  const PlumbFit *fit = plumb_replays_card_get_fit (self->replays);
  PlumbCurve *curves[PLUMB_LAB_MAX_PLAYERS + 1];
  size_t count = list_curves (self, curves);
  PlumbPlot *plot = count > 0 ? plumb_curve_plot_new (curves, count, aspect) : NULL;

  if (plot != NULL && aspect != PLUMB_CURVE_DIFFICULTY)
    plot->n_unlisted = count;
  if (plot != NULL && fit != NULL && aspect == PLUMB_CURVE_DIFFICULTY)
    plumb_plot_add_curve (plot, fit->curve, _ ("Fitted"), FITTED_LOOK);
  return plot;
}

static void
show_status (PlumbCurveTab *self)
{
  PlumbGauge *gauge = get_chosen_gauge (self);
  const PlumbCurve *curve = plumb_gauge_is_current (gauge) ? plumb_gauge_get_curve (gauge) : NULL;
  g_autofree char *runs
      = g_strdup_printf (plumb_gauge_get_progress (gauge) < 1 ? _ ("%s runs a point; refining…")
                                                              : _ ("%s runs a point"),
                         plumb_number (curve != NULL ? curve->options.runs : 0, 0).text);

  gtk_label_set_text (self->status, curve == NULL          ? _ ("Playing…")
                                    : curve->n_points == 0 ? _ ("Play cannot start in this level")
                                                           : runs);
  for (size_t i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    {
      const PlumbCurve *own = is_shown (self, i) ? plumb_gauge_get_curve (self->gauges[i]) : NULL;
      g_autofree char *rate
          = own != NULL ? g_strdup_printf ("%.0f%%", 100 * own->finish_rate) : NULL;

      gtk_label_set_text (self->rates[i], rate != NULL ? rate : "");
      gtk_widget_set_visible (GTK_WIDGET (self->rates[i]), rate != NULL);
      plumb_set_css_class (self->rates[i], "stale", !plumb_gauge_is_current (self->gauges[i]));
    }
}

static void
show_results (PlumbCurveTab *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  for (PlumbCurveAspect aspect = 0; aspect < PLUMB_N_CURVE_ASPECTS; aspect++)
    plumb_plot_view_set_plot (self->views[aspect], make_plot (self, aspect));
  plumb_set_css_class (self->plots, "stale", !plumb_gauge_is_current (get_chosen_gauge (self)));
  show_status (self);
}

static void
show_controls (PlumbCurveTab *self)
{
  const PlumbRecipe *recipe = plumb_lab_get_recipe (self->lab);
  const PlumbPilot *chosen = plumb_lab_get_chosen_player (self->lab);

  gtk_widget_set_visible (GTK_WIDGET (self->whole_campaign), plumb_recipe_is_campaign (recipe));
  gtk_widget_set_visible (GTK_WIDGET (self->across_seeds), recipe->bands.len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->params), chosen->group != NULL);
  if (chosen->group != NULL)
    plumb_param_list_show_settings (self->params, plumb_lab_get_document (self->lab),
                                    chosen->group);
  for (size_t i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    {
      const PlumbPilot *player = plumb_lab_get_player (self->lab, i);

      gtk_widget_set_visible (GTK_WIDGET (self->shown[i]), player != NULL);
      plumb_set_sensitive (self->shown[i], player != chosen);
      if (player != NULL)
        gtk_check_button_set_label (self->shown[i], _ (player->label));
    }
}

static gboolean
is_on (GtkCheckButton *button)
{
  return gtk_widget_get_visible (GTK_WIDGET (button)) && gtk_check_button_get_active (button);
}

static void
rest (PlumbCurveTab *self)
{
  for (size_t i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    plumb_gauge_rest (self->gauges[i]);
}

static void
update (PlumbCurveTab *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || plumb_lab_get_chosen_player (self->lab) == NULL)
    return;

  show_controls (self);
  plumb_replays_card_set_whole_campaign (self->replays, is_on (self->whole_campaign));
  for (size_t i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    {
      gboolean chosen = i == plumb_lab_get_chosen (self->lab);
      PlumbCurveOptions options = {
        .pilot = plumb_lab_get_player (self->lab, i),
        .runs = PLUMB_CURVE_USUAL_RUNS,
        .whole_campaign = is_on (self->whole_campaign),
        .across_seeds = is_on (self->across_seeds),
        .with_route = chosen,
      };

      if (chosen)
        gtk_check_button_set_active (self->shown[i], TRUE);
      if (is_shown (self, i))
        plumb_gauge_start (self->gauges[i], &options);
      else
        plumb_gauge_rest (self->gauges[i]);
    }
  show_results (self);
}

static void
on_picked (PlumbCurveTab *self, const PlumbPlotPick *pick, PlumbPlotView *view)
{
  const PlumbObserved *observed = plumb_replays_card_get_observed (self->replays);
  const PlumbFit *fit = plumb_replays_card_get_fit (self->replays);
  PlumbCurve *curves[PLUMB_LAB_MAX_PLAYERS + 1];
  size_t count = list_curves (self, curves);
  PlumbCurve *curve = curves[pick->series < count ? pick->series : 0];

  if (pick->series >= count && fit != NULL && view == self->views[PLUMB_CURVE_DIFFICULTY])
    curve = fit->curve;
  plumb_point_popover_show (view, pick, self->lab, curve,
                            observed != NULL && curve == observed->curve ? observed->deaths : NULL);
}

static void
bind_lab (PlumbLabTab *tab, PlumbLab *lab)
{
  PlumbCurveTab *self = PLUMB_CURVE_TAB (tab);

  self->lab = lab;
  plumb_replays_card_bind (self->replays, lab);
  for (size_t i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    {
      self->gauges[i] = plumb_gauge_new (plumb_lab_get_prover (lab));
      plumb_connect (self->gauges[i], "changed", show_results, self);
    }
  plumb_connect (self->replays, "changed", show_results, self);
  plumb_connect (lab, "changed", update, self);
  plumb_connect (plumb_lab_get_document (lab), "changed", update, self);
}

static void
list_plots (PlumbLabTab *tab, GPtrArray *plots)
{
  for (PlumbCurveAspect aspect = 0; aspect < PLUMB_N_CURVE_ASPECTS; aspect++)
    {
      PlumbPlot *plot = make_plot (PLUMB_CURVE_TAB (tab), aspect);

      if (plot != NULL)
        g_ptr_array_add (plots, plot);
    }
  if (plots->len > 0)
    ((PlumbPlot *) plots->pdata[plots->len - 1])->note
        = g_strdup (_ ("Simulated players are models."));
}

static void
append_csv (PlumbLabTab *tab, GString *csv)
{
  PlumbCurveTab *self = PLUMB_CURVE_TAB (tab);
  const PlumbCurve *curve = plumb_gauge_get_curve (get_chosen_gauge (self));
  const PlumbObserved *observed = plumb_replays_card_get_observed (self->replays);

  if (curve != NULL)
    plumb_curve_append_csv (
        csv, curve,
        observed != NULL && observed->curve->n_points == curve->n_points ? observed->curve : NULL);
}

static void
plumb_curve_tab_iface_init (PlumbLabTabInterface *iface)
{
  iface->bind = bind_lab;
  iface->list_plots = list_plots;
  iface->append_csv = append_csv;
}

static void
plumb_curve_tab_finalize (GObject *object)
{
  for (size_t i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    g_object_unref (PLUMB_CURVE_TAB (object)->gauges[i]);
  G_OBJECT_CLASS (plumb_curve_tab_parent_class)->finalize (object);
}

static void
plumb_curve_tab_class_init (PlumbCurveTabClass *klass)
{
  static const char *const views[]
      = { "difficulty_plot", "survival_plot", "slack_plot", "coins_plot" };

  G_OBJECT_CLASS (klass)->finalize = plumb_curve_tab_finalize;
  g_type_ensure (PLUMB_TYPE_PARAM_LIST);
  g_type_ensure (PLUMB_TYPE_PLOT_VIEW);
  g_type_ensure (PLUMB_TYPE_REPLAYS_CARD);
  plumb_set_template (klass, "plumb-curve-tab");
  plumb_bind_child (klass, PlumbCurveTab, players);
  plumb_bind_child (klass, PlumbCurveTab, status);
  plumb_bind_child (klass, PlumbCurveTab, whole_campaign);
  plumb_bind_child (klass, PlumbCurveTab, across_seeds);
  plumb_bind_child (klass, PlumbCurveTab, params);
  plumb_bind_child (klass, PlumbCurveTab, replays);
  plumb_bind_child (klass, PlumbCurveTab, plots);
  plumb_bind_children (klass, PlumbCurveTab, views, views);
  plumb_bind_callback (klass, update);
  plumb_bind_callback (klass, rest);
  plumb_bind_callback (klass, on_picked);
}

static void
plumb_curve_tab_init (PlumbCurveTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < PLUMB_LAB_MAX_PLAYERS; i++)
    {
      self->shown[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", i < PLUMB_N_HUMANS, "hexpand",
                                     TRUE, NULL);
      self->rates[i] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->rates[i]), "numeric");
      gtk_grid_attach (self->players, GTK_WIDGET (self->shown[i]), 0, i, 1, 1);
      gtk_grid_attach (self->players, GTK_WIDGET (self->rates[i]), 1, i, 1, 1);
      plumb_connect (self->shown[i], "toggled", update, self);
    }
}
