#include "plumb-aim-panel.h"

#include "plumb-aim-ends.h"
#include "plumb-lane-bar.h"
#include "plumb-param-row.h"
#include "plumb-recording.h"
#include "plumb-search-words.h"
#include "plumb-ui.h"
#include "plumb-values.h"
#include "plumb-words.h"

#define REDRAW_MILLISECONDS 400

struct _PlumbAimPanel
{
  GtkBox parent_instance;

  PlumbAimEnds *ends;
  GtkBox *options;
  GtkCheckButton *explored_check;
  GtkWidget *hint;
  PlumbLaneBar *lane_bar;
  GtkWidget *result_box;
  GtkLabel *headline;
  GtkLabel *certainty;
  GtkWidget *watch_button;
  GtkWidget *leeway_box;
  GtkListBox *leeway_list;

  PlumbAim *aim;
  PlumbStage *stage;
  const PlumbGame *game;
  PlumbParamRow *rows[PLUMB_MAX_PARAMS];
  const PlumbAimResult *listed;
  guint redraw_timer;
};

static guint watch_signal;

G_DEFINE_FINAL_TYPE (PlumbAimPanel, plumb_aim_panel, GTK_TYPE_BOX)

static void
update_stage (PlumbAimPanel *self)
{
  const PlumbAimResult *result = self->listed;
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->leeway_list);
  gboolean has_route = result != NULL && result->solution->verdict == PLUMB_COMPLETE;

  marks.aim.explored = gtk_check_button_get_active (self->explored_check)
                           ? plumb_aim_get_explored (self->aim)
                           : NULL;
  marks.aim.run = has_route ? result->solution->run : NULL;
  marks.aim.frame
      = has_route && row != NULL ? result->leeways.data[gtk_list_box_row_get_index (row)].frame : 0;
  marks.aim.is_stale = plumb_aim_is_stale (self->aim);
  plumb_stage_set_marks (self->stage, &marks);
}

static gboolean
on_redraw_timer (gpointer self)
{
  update_stage (self);
  return G_SOURCE_CONTINUE;
}

static void
on_option_changed (PlumbAimPanel *self, gint64 value, PlumbParamRow *row)
{
  for (size_t i = 0; i < self->game->solver_options.count; i++)
    if (self->rows[i] == row)
      plumb_aim_set_option (self->aim, i, value);
}

static void
show_options (PlumbAimPanel *self, const PlumbGame *game)
{
  if (game != self->game)
    plumb_remove_children (self->options);
  for (size_t i = 0; i < game->solver_options.count; i++)
    {
      const PlumbParam *param = &game->solver_options.params[i];

      if (game != self->game)
        {
          self->rows[i] = plumb_param_row_new (param, _ (param->label));
          plumb_connect (self->rows[i], "changed", on_option_changed, self);
          gtk_box_append (self->options, GTK_WIDGET (self->rows[i]));
        }
      plumb_param_row_set_value (self->rows[i], plumb_aim_get_option (self->aim, i));
    }
  self->game = game;
}

static void
add_number (GtkBox *line, const char *sign, int64_t number, gboolean is_tight)
{
  g_autofree char *text = g_strconcat (number > 0 ? sign : "", plumb_number (number, 0).text, NULL);

  gtk_box_append (
      line,
      g_object_new (GTK_TYPE_LABEL, "label", text, "width-chars", 4, "xalign", 1.0, "css-classes",
                    (const char *[]){ "numeric", is_tight ? "error" : NULL, NULL }, NULL));
}

static void
add_leeway (PlumbAimPanel *self, const PlumbLeeway *input)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  g_autofree char *name = plumb_words_input (input);
  gboolean is_tight = input->early == 0 && input->late == 0;

  add_number (line, "", input->frame, FALSE);
  gtk_box_append (line,
                  g_object_new (GTK_TYPE_LABEL, "label", name, "tooltip-text", name, "hexpand",
                                TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  add_number (line, "−", input->early, is_tight);
  add_number (line, "+", input->late, is_tight);
  gtk_list_box_append (self->leeway_list, GTK_WIDGET (line));
}

static void
show_result (PlumbAimPanel *self, const PlumbAimResult *result)
{
  const PlumbSolution *solution = result->solution;
  gboolean has_route = solution->verdict == PLUMB_COMPLETE;
  g_autofree char *score = plumb_words_score (self->game, solution);
  g_autofree char *certainty = plumb_words_certainty (solution);

  gtk_label_set_text (self->headline,
                      has_route ? score : _ (plumb_verdicts[solution->verdict].label));
  gtk_label_set_text (self->certainty, certainty);
  gtk_widget_set_visible (self->watch_button, has_route);
  gtk_widget_set_visible (self->leeway_box, result->leeways.len > 0);
  for (size_t i = 0; i < result->leeways.len; i++)
    add_leeway (self, &result->leeways.data[i]);
}

static void
update (PlumbAimPanel *self)
{
  const PlumbAimResult *result = plumb_aim_get_result (self->aim);
  PlumbLane *lane = plumb_aim_get_lane (self->aim);

  if (plumb_aim_get_level (self->aim) == NULL)
    return;

  show_options (self, plumb_level_get_game (plumb_aim_get_level (self->aim)));
  plumb_lane_bar_follow (self->lane_bar, lane);
  g_clear_handle_id (&self->redraw_timer, g_source_remove);
  if (plumb_lane_is_busy (lane))
    self->redraw_timer = g_timeout_add (REDRAW_MILLISECONDS, on_redraw_timer, self);

  if (result != self->listed)
    {
      self->listed = NULL;
      for (GtkListBoxRow *row;
           (row = gtk_list_box_get_row_at_index (self->leeway_list, 0)) != NULL;)
        gtk_list_box_remove (self->leeway_list, GTK_WIDGET (row));
      if (result != NULL)
        show_result (self, result);
      self->listed = result;
    }
  gtk_widget_set_visible (self->hint, result == NULL && !plumb_lane_is_busy (lane));
  gtk_widget_set_visible (self->result_box, result != NULL);
  plumb_set_css_class (self->result_box, "stale", plumb_aim_is_stale (self->aim));
  update_stage (self);
}

static void
on_solve (PlumbAimPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (!plumb_aim_solve (self->aim, &error))
    plumb_toast (self, error->message);
}

static void
on_watch (PlumbAimPanel *self)
{
  g_autoptr (PlumbRecording) recording = plumb_recording_new_found (
      _ ("Route found"), plumb_aim_get_result (self->aim)->solution->run);

  g_signal_emit (self, watch_signal, 0, recording);
}

static void
plumb_aim_panel_dispose (GObject *object)
{
  PlumbAimPanel *self = PLUMB_AIM_PANEL (object);

  g_clear_handle_id (&self->redraw_timer, g_source_remove);
  G_OBJECT_CLASS (plumb_aim_panel_parent_class)->dispose (object);
}

static void
plumb_aim_panel_class_init (PlumbAimPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_aim_panel_dispose;
  g_type_ensure (PLUMB_TYPE_AIM_ENDS);
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-aim-panel");
  plumb_bind_child (klass, PlumbAimPanel, ends);
  plumb_bind_child (klass, PlumbAimPanel, options);
  plumb_bind_child (klass, PlumbAimPanel, explored_check);
  plumb_bind_child (klass, PlumbAimPanel, hint);
  plumb_bind_child (klass, PlumbAimPanel, lane_bar);
  plumb_bind_child (klass, PlumbAimPanel, result_box);
  plumb_bind_child (klass, PlumbAimPanel, headline);
  plumb_bind_child (klass, PlumbAimPanel, certainty);
  plumb_bind_child (klass, PlumbAimPanel, watch_button);
  plumb_bind_child (klass, PlumbAimPanel, leeway_box);
  plumb_bind_child (klass, PlumbAimPanel, leeway_list);
  plumb_bind_callback (klass, on_solve);
  plumb_bind_callback (klass, on_watch);
  watch_signal = plumb_signal_new (klass, "watch", G_TYPE_POINTER);
}

static void
plumb_aim_panel_init (PlumbAimPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
plumb_aim_panel_bind (PlumbAimPanel *self,
                      PlumbAim *aim,
                      PlumbCanvas *canvas,
                      PlumbStage *stage,
                      PlumbEditTool *tool)
{
  self->aim = aim;
  self->stage = stage;
  plumb_aim_ends_bind (self->ends, aim, canvas, stage, tool);
  plumb_connect (aim, "changed", update, self);
  plumb_connect (self->lane_bar, "stopped", update, self);
  plumb_connect (self->explored_check, "toggled", update_stage, self);
  plumb_connect (self->leeway_list, "row-selected", update_stage, self);
  update (self);
}
