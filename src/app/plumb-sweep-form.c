#include "plumb-sweep-form.h"

#include "plumb-entry.h"
#include "plumb-param-list.h"
#include "plumb-param-row.h"
#include "plumb-survey.h"
#include "plumb-ui.h"
#include "plumb-values.h"

#define USUAL_STEPS 5

struct _PlumbSweepForm
{
  GtkBox parent_instance;

  GtkEditable *seeds;
  GtkCheckButton *with_difficulty;
  GtkDropDown *params[PLUMB_SWEEP_MAX_VARIED];
  GtkEditable *ranges[PLUMB_SWEEP_MAX_VARIED];

  PlumbLab *lab;
  const PlumbGame *game;
};

static guint activate_signal;

G_DEFINE_FINAL_TYPE (PlumbSweepForm, plumb_sweep_form, GTK_TYPE_BOX)

/* The list has nothing, then the band parameters, and then the settings. */
static const PlumbParam *
param_at (const PlumbGame *game, guint position, const PlumbTable **table)
{
  size_t n_band_params = game->band_params.count;

  if (position == 0 || position > n_band_params + game->settings.count)
    return NULL;
  *table = position <= n_band_params ? &game->band_params : &game->settings;
  return &(*table)->params[position <= n_band_params ? position - 1 : position - 1 - n_band_params];
}

static const PlumbParam *
get_param (PlumbSweepForm *self, size_t which)
{
  const PlumbTable *table;

  return param_at (self->game, gtk_drop_down_get_selected (self->params[which]), &table);
}

static void
on_param_chosen (PlumbSweepForm *self, GParamSpec *unused, GtkDropDown *list)
{
  size_t which = list == self->params[1];
  const PlumbParam *param = get_param (self, which);

  gtk_widget_set_visible (GTK_WIDGET (self->ranges[which]), param != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->params[1]),
                          get_param (self, 0) != NULL || get_param (self, 1) != NULL);
  if (param == NULL)
    return;

  PlumbRange range = param->choices != NULL ? param->valid : param->slider;
  g_autofree char *text = g_strdup_printf ("%s..%s:%d", plumb_value_text (param, range.min).text,
                                           plumb_value_text (param, range.max).text, USUAL_STEPS);
  g_autofree char *help = plumb_param_describe (param, param->unit != NULL ? _ (param->unit) : "");
  g_autofree char *tooltip = g_strconcat (
      _ ("From..to:steps. A band parameter is set in every band."), "\n", help, NULL);

  gtk_editable_set_text (self->ranges[which], text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->ranges[which]), tooltip);
}

static void
list_params (PlumbSweepForm *self)
{
  const PlumbGame *game = plumb_lab_get_recipe (self->lab)->game;

  if (game == self->game || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *[]){ _ ("Nothing"), NULL });
  const PlumbParam *param;
  const PlumbTable *table;

  self->game = game;
  for (guint position = 1; (param = param_at (game, position, &table)) != NULL; position++)
    gtk_string_list_take (labels, plumb_param_unique_label (table, param));
  for (size_t i = 0; i < PLUMB_SWEEP_MAX_VARIED; i++)
    gtk_drop_down_set_model (self->params[i], G_LIST_MODEL (labels));
}

static void
on_activate (PlumbSweepForm *self)
{
  g_signal_emit (self, activate_signal, 0);
}

static void
plumb_sweep_form_class_init (PlumbSweepFormClass *klass)
{
  static const char *const params[] = { "first_param", "second_param" };
  static const char *const ranges[] = { "first_range", "second_range" };

  plumb_set_template (klass, "plumb-sweep-form");
  plumb_bind_child (klass, PlumbSweepForm, seeds);
  plumb_bind_child (klass, PlumbSweepForm, with_difficulty);
  plumb_bind_children (klass, PlumbSweepForm, params, params);
  plumb_bind_children (klass, PlumbSweepForm, ranges, ranges);
  plumb_bind_callback (klass, on_param_chosen);
  plumb_bind_callback (klass, on_activate);
  activate_signal = plumb_signal_new (klass, "activate", G_TYPE_NONE);
}

static void
plumb_sweep_form_init (PlumbSweepForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_sweep_form_bind (PlumbSweepForm *self, PlumbLab *lab)
{
  self->lab = lab;
  plumb_connect (lab, "changed", list_params, self);
  g_signal_connect_after (self, "map", G_CALLBACK (list_params), NULL);
}

gboolean
plumb_sweep_form_read (PlumbSweepForm *self, PlumbSweep *sweep, GError **error)
{
  *sweep = (PlumbSweep){
    .recipe = plumb_lab_get_recipe (self->lab),
    .pilot = plumb_lab_get_chosen_player (self->lab),
    .runs = gtk_check_button_get_active (self->with_difficulty) ? PLUMB_SWEEP_USUAL_RUNS : 0,
  };
  if (!plumb_sweep_set_seeds (sweep, gtk_editable_get_text (self->seeds), error))
    return FALSE;
  for (size_t i = 0; i < PLUMB_SWEEP_MAX_VARIED; i++)
    {
      const PlumbParam *param = get_param (self, i);

      if (param == NULL)
        continue;

      g_autofree char *range = plumb_with_decimal_points (gtk_editable_get_text (self->ranges[i]));
      g_autofree char *text = g_strconcat (param->name, "=", range, NULL);

      if (!plumb_sweep_vary (sweep, text, error))
        {
          g_prefix_error (error, "%s: ", _ (param->label));
          return FALSE;
        }
    }
  if (plumb_sweep_count_rows (sweep) <= PLUMB_SURVEY_MAX_SAMPLE)
    return plumb_sweep_check (sweep, error);
  g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE,
               _ ("the window holds up to %d levels; for more, use plumbline-cli sweep"),
               PLUMB_SURVEY_MAX_SAMPLE);
  return FALSE;
}
