#include "plumb-param-row.h"

#include "plumb-entry.h"
#include "plumb-plot.h"
#include "plumb-ui.h"

#include <math.h>

struct _PlumbParamRow
{
  GtkBox parent_instance;

  GtkBox *line;
  GtkLabel *label;
  PlumbEntry *entry;
  GtkLabel *unit;
  GtkRange *slider;

  /* Most rows need none of these, and they are slow to make. */
  GtkDropDown *choices;
  GtkSwitch *toggle;
  GtkToggleButton *endless_button;

  const PlumbParam *param;
  /* Its rate is 0 until it is set. */
  PlumbUnits units;
  double step;
  int64_t value;
  /* The last value that was not endless. */
  int64_t finite;
  /* The widgets are being set, and their signals are no gesture. */
  gboolean updating;
  /* A button or a key is down on the slider. */
  gboolean held;
};

static guint changed_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (PlumbParamRow, plumb_param_row, GTK_TYPE_BOX)

static double
to_slider (const PlumbParam *param, int64_t value)
{
  double number = (double) value / (double) plumb_fixed_scale (param->decimals);

  return param->logarithmic ? log10 (number) : number;
}

static int64_t
from_slider (PlumbParamRow *self)
{
  const PlumbParam *param = self->param;
  double position = gtk_range_get_value (self->slider);
  double value = (param->logarithmic ? pow (10, position) : position)
                 * (double) plumb_fixed_scale (param->decimals);

  /* Two significant figures make round numbers easy to hit. */
  double step = fmax (self->step, param->logarithmic ? pow (10, floor (log10 (value)) - 1) : 0);

  int64_t count
      = plumb_clamp (llround (round (value / step) * step), param->valid.min, param->valid.max);

  return param->floating
             ? plumb_double_to_bits ((double) count / (double) plumb_fixed_scale (param->decimals))
             : count;
}

static void
offer (PlumbParamRow *self, int64_t value)
{
  if (self->updating)
    return;
  if (value != self->value)
    g_signal_emit (self, changed_signal, 0, (gint64) value);
  if (!self->held)
    g_signal_emit (self, finished_signal, 0);
}

static void
on_slider_moved (PlumbParamRow *self)
{
  offer (self, from_slider (self));
}

static void
on_choice (PlumbParamRow *self)
{
  offer (self, gtk_drop_down_get_selected (self->choices));
}

static void
on_toggled (PlumbParamRow *self)
{
  offer (self, gtk_switch_get_active (self->toggle));
}

static void
on_endless_toggled (PlumbParamRow *self)
{
  offer (self, gtk_toggle_button_get_active (self->endless_button) ? PLUMB_ENDLESS : self->finite);
}

static void
on_entered (PlumbParamRow *self, const char *typed)
{
  g_autofree char *text = plumb_with_decimal_points (typed);
  g_autoptr (GError) error = NULL;
  int64_t value;

  if (self->units.rate > 0 ? plumb_units_parse (&self->units, self->param, text, &value, &error)
                           : plumb_value_parse (self->param, text, &value, &error))
    offer (self, value);
  else
    {
      g_prefix_error (&error, "%s: ", _ (self->param->label));
      plumb_toast (self, error->message);
    }
}

static void
release (PlumbParamRow *self)
{
  if (!self->held)
    return;

  self->held = FALSE;
  g_signal_emit (self, finished_signal, 0);
  plumb_param_row_set_value (self, self->value);
}

/* GtkRange claims its gestures, so only the raw events tell when a drag ends. */
static gboolean
on_slider_event (PlumbParamRow *self, GdkEvent *event)
{
  switch ((int) gdk_event_get_event_type (event))
    {
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
    case GDK_KEY_PRESS:
      self->held = TRUE;
      break;
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
    case GDK_TOUCH_CANCEL:
    case GDK_KEY_RELEASE:
    case GDK_GRAB_BROKEN:
      release (self);
      break;
    default:
      break;
    }
  return GDK_EVENT_PROPAGATE;
}

/* Scrolling the sidebar must not change the values that pass under the pointer. */
static void
ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
plumb_param_row_class_init (PlumbParamRowClass *klass)
{
  g_type_ensure (PLUMB_TYPE_ENTRY);
  plumb_set_template (klass, "plumb-param-row");
  plumb_bind_child (klass, PlumbParamRow, label);
  plumb_bind_child (klass, PlumbParamRow, entry);
  plumb_bind_child (klass, PlumbParamRow, unit);
  plumb_bind_child (klass, PlumbParamRow, line);
  plumb_bind_child (klass, PlumbParamRow, slider);
  plumb_bind_callback (klass, on_slider_moved);
  plumb_bind_callback (klass, on_entered);
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_INT64);
  finished_signal = plumb_signal_new (klass, "finished", G_TYPE_NONE);
}

static void
plumb_param_row_init (PlumbParamRow *self)
{
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkEventController *events
      = plumb_add_controller (self->slider, gtk_event_controller_legacy_new ());

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  plumb_connect (events, "event", on_slider_event, self);
  plumb_connect (plumb_add_controller (self->slider, gtk_event_controller_focus_new ()), "leave",
                 release, self);
  ignore_scrolling (GTK_WIDGET (self->slider));
}

static void
set_up_choices (PlumbParamRow *self, const char *label)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const PlumbChoice *choice = self->param->choices; choice->name != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  self->choices = g_object_new (GTK_TYPE_DROP_DOWN, "name", "choices", "model", labels, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->choices), "compact");
  plumb_set_accessible_label (self->choices, label);
  plumb_connect (self->choices, "notify::selected", on_choice, self);
  gtk_box_append (self->line, GTK_WIDGET (self->choices));
}

static void
set_up_toggle (PlumbParamRow *self, const char *label)
{
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "name", "toggle", NULL);
  plumb_set_accessible_label (self->toggle, label);
  plumb_connect (self->toggle, "notify::active", on_toggled, self);
  gtk_box_append (self->line, GTK_WIDGET (self->toggle));
}

static void
set_up_endless_button (PlumbParamRow *self)
{
  self->endless_button
      = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "endless_button", "label", "∞",
                      "tooltip-text", _ ("Endless: the last band goes on for ever"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->endless_button), "compact");
  plumb_set_accessible_label (self->endless_button, _ ("Endless"));
  plumb_connect (self->endless_button, "toggled", on_endless_toggled, self);
  gtk_box_insert_child_after (self->line, GTK_WIDGET (self->endless_button),
                              GTK_WIDGET (self->unit));
}

char *
plumb_param_describe (const PlumbParam *param, const char *unit)
{
  g_autofree char *name = *unit != '\0' ? g_strdup_printf (_ ("%s (%s)"), _ (param->label), unit)
                                        : g_strdup (_ (param->label));
  /* Translators: a parameter's help, then its name in files and scripts. */
  g_autofree char *help = g_strdup_printf (_ ("%s\nIn files: %s"), _ (param->help), param->name);

  return g_strconcat (name, "\n", help, NULL);
}

/* The row's tooltip shows on each of its parts. */
static void
show_unit (PlumbParamRow *self, const char *unit)
{
  g_autofree char *tooltip = plumb_param_describe (self->param, unit);

  gtk_label_set_text (self->unit, unit);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self)), tooltip) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
}

static void
set_travel (PlumbParamRow *self, PlumbRange range, double step)
{
  const PlumbParam *param = self->param;
  double increment = param->logarithmic ? 0.1 : step / (double) plumb_fixed_scale (param->decimals);

  self->step = step;
  gtk_range_set_range (self->slider, to_slider (param, range.min), to_slider (param, range.max));
  gtk_range_set_increments (self->slider, increment, 10 * increment);
}

static void
set_up_slider (PlumbParamRow *self, const char *label)
{
  const PlumbParam *param = self->param;

  /* Translators: the number entry beside the slider named %s. */
  g_autofree char *entry_label = g_strdup_printf (_ ("%s, as a number"), label);

  set_travel (self, param->slider, (double) param->step);

  plumb_set_accessible_label (self->slider, label);
  plumb_set_accessible_label (self->entry, entry_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (param->help), -1);
  gtk_widget_set_visible (GTK_WIDGET (self->slider), TRUE);
}

PlumbParamRow *
plumb_param_row_new (const PlumbParam *param, const char *label)
{
  /* Giving a visible widget a tooltip waits for the X server. */
  PlumbParamRow *self
      = g_object_new (PLUMB_TYPE_PARAM_ROW, "name", param->name, "visible", FALSE, NULL);

  self->param = param;
  self->value = self->finite = param->missing;

  gtk_label_set_text (self->label, _ (param->label));
  show_unit (self, param->unit != NULL ? _ (param->unit) : "");
  if (param->may_be_endless)
    set_up_endless_button (self);
  if (param->choices != NULL)
    set_up_choices (self, label);
  else if (plumb_param_is_switch (param))
    set_up_toggle (self, label);
  else
    set_up_slider (self, label);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return self;
}

void
plumb_param_row_set_units (PlumbParamRow *self, const PlumbUnits *units, int usual_rate)
{
  const PlumbParam *param = self->param;

  if (!gtk_widget_get_visible (GTK_WIDGET (self->slider))
      || (units->rate == self->units.rate && units->size == self->units.size
          && units->system == self->units.system))
    return;

  PlumbRange range = { plumb_units_retime (param, param->slider.min, usual_rate, units->rate),
                       plumb_units_retime (param, param->slider.max, usual_rate, units->rate) };
  double shown = plumb_units_factor (units, param) / (double) plumb_fixed_scale (param->decimals);
  double step = (double) param->step;

  /* Steps are round in what is shown, but counts stay whole. */
  if (param->decimals > 0
      && (range.max != param->slider.max || plumb_units_factor (units, param) != 1))
    step = plumb_plot_round_step (0.7 * step * shown * (double) range.max
                                  / (double) param->slider.max)
           / shown;
  self->units = *units;
  self->updating = TRUE;
  set_travel (self, range, step);
  show_unit (self, plumb_units_label (units, param));
  plumb_param_row_set_value (self, self->value);
}

void
plumb_param_row_set_value (PlumbParamRow *self, int64_t value)
{
  gboolean moved_by_hand
      = self->held && self->param->choices == NULL && from_slider (self) == value;

  self->updating = TRUE;
  self->value = value;
  if (!plumb_value_is_endless (self->param, value))
    self->finite = value;
  if (self->endless_button != NULL)
    gtk_toggle_button_set_active (self->endless_button,
                                  plumb_value_is_endless (self->param, value));
  if (self->toggle != NULL)
    gtk_switch_set_active (self->toggle, value != 0);
  if (self->param->choices != NULL)
    gtk_drop_down_set_selected (self->choices, (guint) value);
  else
    plumb_entry_set_value (self->entry, (self->units.rate > 0
                                             ? plumb_units_text (&self->units, self->param, value)
                                             : plumb_value_text (self->param, value))
                                            .text);
  if (self->param->choices == NULL && !moved_by_hand)
    gtk_range_set_value (self->slider, self->param->floating ? plumb_value_real (self->param, value)
                                                             : to_slider (self->param, value));
  self->updating = FALSE;
}
