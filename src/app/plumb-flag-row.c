#include "plumb-flag-row.h"

#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

struct _PlumbFlagRow
{
  AdwActionRow parent_instance;

  GtkWidget *next_flag_button;
  GtkLabel *counter;

  PlumbStage *stage;
  PlumbGauge *gauge;
  size_t index;
};

G_DEFINE_FINAL_TYPE (PlumbFlagRow, plumb_flag_row, ADW_TYPE_ACTION_ROW)

static void
show (PlumbFlagRow *self)
{
  const PlumbCurve *curve = plumb_gauge_get_curve (self->gauge);
  size_t count = curve != NULL ? curve->flags.len : 0;
  g_autofree char *title = NULL;
  g_autofree char *message = NULL;

  if (self->index >= count)
    self->index = 0;
  if (count > 0)
    {
      const PlumbProblem *problem = &curve->flags.data[self->index].problem;
      g_autoptr (PlumbReader) reader = plumb_reader_new (curve->level);

      /* Translators: "Difficulty spike", and the number of a floor. */
      title = g_strdup_printf (
          _ ("%s at %s"), _ (problem->kind->title),
          plumb_number (curve->points[curve->flags.data[self->index].point].at, 0).text);
      message
          = plumb_words_capitalise (plumb_words_problem (reader, problem, PLUMB_WORDS_TRANSLATED));
    }
  else
    {
      title = g_strdup (curve != NULL ? _ ("No spikes or dips") : _ ("Measuring difficulty…"));
      message = g_strdup (curve != NULL ? _ (curve->options.pilot->label) : "");
    }

  g_autofree char *counter = g_strdup_printf ("%u/%u", (guint) self->index + 1, (guint) count);

  g_object_set (self, "title", title, "subtitle", message, "tooltip-text",
                count > 0 ? message : NULL, "activatable", count > 0, NULL);
  gtk_label_set_text (self->counter, counter);
  gtk_widget_set_visible (self->next_flag_button, count > 1);
  plumb_set_css_class (self, "stale", !plumb_gauge_is_current (self->gauge));
}

static void
on_activated (PlumbFlagRow *self)
{
  const PlumbCurve *curve = plumb_gauge_get_curve (self->gauge);
  int64_t floor = curve->points[curve->flags.data[self->index].point].at;

  plumb_stage_select_band (
      self->stage, plumb_recipe_band_of_floor (plumb_level_get_recipe (curve->level), floor));
  plumb_stage_show_floor (self->stage, floor);
}

static void
on_next (PlumbFlagRow *self)
{
  self->index++;
  show (self);
  on_activated (self);
}

static void
plumb_flag_row_class_init (PlumbFlagRowClass *klass)
{
  plumb_set_template (klass, "plumb-flag-row");
  plumb_bind_child (klass, PlumbFlagRow, next_flag_button);
  plumb_bind_child (klass, PlumbFlagRow, counter);
  plumb_bind_callback (klass, on_activated);
  plumb_bind_callback (klass, on_next);
}

static void
plumb_flag_row_init (PlumbFlagRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlumbFlagRow *
plumb_flag_row_new (PlumbStage *stage, PlumbGauge *gauge)
{
  PlumbFlagRow *self = g_object_new (PLUMB_TYPE_FLAG_ROW, NULL);

  self->stage = stage;
  self->gauge = gauge;
  plumb_connect (gauge, "changed", show, self);
  show (self);
  return self;
}
