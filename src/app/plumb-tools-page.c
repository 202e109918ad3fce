#include "plumb-tools-page.h"

#include "plumb-lane-bar.h"
#include "plumb-list-keys.h"
#include "plumb-param-row.h"
#include "plumb-ui.h"

struct _PlumbToolsPage
{
  GtkBox parent_instance;

  GtkListBox *tool_list;
  GtkLabel *help;
  GtkWidget *route_box;
  GtkLabel *route_label;
  GtkBox *params;
  PlumbLaneBar *lane_bar;
  PlumbFindingsView *view;

  PlumbAim *aim;
  AdwViewStackPage *stack_page;
  const PlumbGame *game;
  const PlumbTool *tool;
  int64_t values[PLUMB_MAX_PARAMS];
  PlumbParamRow *rows[PLUMB_MAX_PARAMS];
  /* What the user has set, by name, so that tools share their common parameters. */
  GHashTable *chosen;
  PlumbLane *lane;
  /* The question has changed since it was last asked. */
  gboolean is_due;
};

typedef struct
{
  const PlumbTool *tool;
  PlumbQuestion question;
} Order;

G_DEFINE_FINAL_TYPE (PlumbToolsPage, plumb_tools_page, GTK_TYPE_BOX)

static gpointer
answer (gpointer input, const PlumbJob *lane_job)
{
  Order *order = input;
  PlumbJob job = *lane_job;

  job.for_each = plumb_threads_for_each;
  return plumb_tool_run (order->tool, &order->question, &job);
}

static void
free_order (gpointer order)
{
  plumb_level_unref (((Order *) order)->question.level);
  g_free (order);
}

static void
on_answered (gpointer owner, gpointer findings)
{
  PlumbToolsPage *self = owner;

  plumb_findings_view_show (self->view, findings);
  plumb_set_css_class (self->view, "stale", FALSE);
  plumb_lane_bar_follow (self->lane_bar, self->lane);
}

static gboolean
add_route (PlumbToolsPage *self, PlumbQuestion *question)
{
  g_autoptr (GError) error = NULL;

  if (!plumb_aim_make_request (self->aim, &question->route, &error))
    {
      gtk_label_set_text (self->route_label, error->message);
      return FALSE;
    }

  const PlumbRequest *route = &question->route;
  g_autofree char *start = plumb_place_text (
      (PlumbPlace){ plumb_state_place (self->game, &route->start, PLUMB_FIELD_X),
                    plumb_state_place (self->game, &route->start, PLUMB_FIELD_Y) });
  g_autofree char *target = plumb_place_text (route->target);
  g_autofree char *text
      = g_strdup_printf (_ ("From %s\nTo %s"), start, route->has_target ? target : "–");

  gtk_label_set_text (self->route_label, text);
  question->level = plumb_level_ref (plumb_aim_get_level (self->aim));
  return TRUE;
}

static void
ask_if_due (PlumbToolsPage *self)
{
  if (!self->is_due || self->tool == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  Order order = { .tool = self->tool };

  self->is_due = FALSE;
  memcpy (order.question.values, self->values, sizeof self->values);
  if (self->tool->asks_of_route && !add_route (self, &order.question))
    plumb_findings_view_show (self->view, NULL);
  else
    plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
  plumb_lane_bar_follow (self->lane_bar, self->lane);
}

static void
change_question (PlumbToolsPage *self)
{
  self->is_due = TRUE;
  plumb_lane_cancel (self->lane);
  plumb_set_css_class (self->view, "stale", TRUE);
  ask_if_due (self);
}

static void
on_param_changed (PlumbToolsPage *self, gint64 value, PlumbParamRow *row)
{
  for (size_t i = 0; i < self->tool->params.count; i++)
    if (self->rows[i] == row)
      {
        self->values[i] = value;
        g_hash_table_insert (self->chosen, (gpointer) self->tool->params.params[i].name,
                             g_memdup2 (&value, sizeof value));
      }
  plumb_param_row_set_value (row, value);
  change_question (self);
}

static void
on_tool_selected (PlumbToolsPage *self, GtkListBoxRow *row)
{
  self->tool = row != NULL ? self->game->tools[gtk_list_box_row_get_index (row)] : NULL;
  plumb_remove_children (self->params);
  plumb_findings_view_show (self->view, NULL);
  for (size_t i = 0; self->tool != NULL && i < self->tool->params.count; i++)
    {
      const PlumbParam *param = &self->tool->params.params[i];
      const int64_t *chosen = g_hash_table_lookup (self->chosen, param->name);

      self->values[i]
          = chosen != NULL && plumb_param_accepts (param, *chosen) ? *chosen : param->missing;
      self->rows[i] = plumb_param_row_new (param, _ (param->label));
      plumb_param_row_set_value (self->rows[i], self->values[i]);
      plumb_connect (self->rows[i], "changed", on_param_changed, self);
      gtk_box_append (self->params, GTK_WIDGET (self->rows[i]));
    }
  gtk_label_set_text (self->help, self->tool != NULL ? _ (self->tool->help) : "");
  gtk_widget_set_visible (self->route_box, self->tool != NULL && self->tool->asks_of_route);
  change_question (self);
}

static void
list_tools (PlumbToolsPage *self, const PlumbGame *game)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->tool_list, 0)) != NULL;)
    gtk_list_box_remove (self->tool_list, GTK_WIDGET (row));

  self->game = game;
  g_hash_table_remove_all (self->chosen);
  for (size_t i = 0; i < game->n_tools; i++)
    gtk_list_box_append (self->tool_list,
                         g_object_new (GTK_TYPE_LABEL, "name", game->tools[i]->name, "label",
                                       _ (game->tools[i]->label), "xalign", 0.0, NULL));
  gtk_list_box_select_row (self->tool_list, gtk_list_box_get_row_at_index (self->tool_list, 0));
  if (game->n_tools > 0)
    adw_view_stack_page_set_title (self->stack_page, _ (game->tools_label));
  adw_view_stack_page_set_visible (self->stack_page, game->n_tools > 0);
}

static void
on_aim_changed (PlumbToolsPage *self)
{
  PlumbLevel *level = plumb_aim_get_level (self->aim);

  if (level != NULL && plumb_level_get_game (level) != self->game)
    list_tools (self, plumb_level_get_game (level));
  else if (self->tool != NULL && self->tool->asks_of_route)
    change_question (self);
}

static void
on_stopped (PlumbToolsPage *self)
{
  self->is_due = TRUE;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (PLUMB_TOOLS_PAGE (widget)->tool_list);

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
plumb_tools_page_dispose (GObject *object)
{
  PlumbToolsPage *self = PLUMB_TOOLS_PAGE (object);

  if (self->lane != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->tool_list, self);
      plumb_lane_cancel (self->lane);
      plumb_lane_bar_follow (self->lane_bar, self->lane);
    }
  g_clear_pointer (&self->lane, plumb_lane_free);
  g_clear_pointer (&self->chosen, g_hash_table_unref);
  G_OBJECT_CLASS (plumb_tools_page_parent_class)->dispose (object);
}

static void
plumb_tools_page_class_init (PlumbToolsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = plumb_tools_page_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  g_type_ensure (PLUMB_TYPE_FINDINGS_VIEW);
  g_type_ensure (PLUMB_TYPE_LANE_BAR);
  plumb_set_template (klass, "plumb-tools-page");
  plumb_bind_child (klass, PlumbToolsPage, tool_list);
  plumb_bind_child (klass, PlumbToolsPage, help);
  plumb_bind_child (klass, PlumbToolsPage, route_box);
  plumb_bind_child (klass, PlumbToolsPage, route_label);
  plumb_bind_child (klass, PlumbToolsPage, params);
  plumb_bind_child (klass, PlumbToolsPage, lane_bar);
  plumb_bind_child (klass, PlumbToolsPage, view);
  plumb_bind_callback (klass, on_tool_selected);
  plumb_bind_callback (klass, on_stopped);
}

static void
plumb_tools_page_init (PlumbToolsPage *self)
{
  static const PlumbLaneFuncs funcs
      = { answer, free_order, on_answered, (GDestroyNotify) plumb_findings_free };

  self->chosen = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->lane = plumb_lane_new (&funcs, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_list_leave_on_tab (self->tool_list);
  g_signal_connect_after (self, "map", G_CALLBACK (ask_if_due), NULL);
}

void
plumb_tools_page_bind (PlumbToolsPage *self, PlumbAim *aim, gpointer stack_page)
{
  self->aim = aim;
  self->stack_page = stack_page;
  plumb_connect (aim, "changed", on_aim_changed, self);
  on_aim_changed (self);
}

PlumbFindingsView *
plumb_tools_page_get_view (PlumbToolsPage *self)
{
  return self->view;
}
