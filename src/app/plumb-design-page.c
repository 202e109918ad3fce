#include "plumb-design-page.h"

#include "plumb-aim-panel.h"
#include "plumb-brush.h"
#include "plumb-campaign-strip.h"
#include "plumb-curve-strip.h"
#include "plumb-edit-actions.h"
#include "plumb-edit-bar.h"
#include "plumb-level-view.h"
#include "plumb-overlay-list.h"
#include "plumb-problem-list.h"
#include "plumb-recipe-panel.h"
#include "plumb-repair-card.h"
#include "plumb-selection-card.h"
#include "plumb-snapshot-card.h"
#include "plumb-time-bar.h"
#include "plumb-ui.h"
#include "plumb-verdict-card.h"

struct _PlumbDesignPage
{
  GtkBox parent_instance;

  GtkWidget *side_switcher;
  GtkStack *side_stack;
  PlumbAimPanel *aim_panel;
  PlumbRecipePanel *recipe_panel;
  PlumbCampaignStrip *campaign_strip;
  PlumbLevelView *level_view;
  PlumbVerdictCard *verdict_card;
  PlumbProblemList *problem_list;
  PlumbSelectionCard *selection_card;
  PlumbOverlayList *overlay_list;
  PlumbSnapshotCard *snapshot_card;
  PlumbRepairCard *repair_card;
  PlumbEditBar *edit_bar;
  PlumbTimeBar *time_bar;
  GMenuModel *edit_menu;

  PlumbCurveStrip *curve_strip;
  PlumbProver *prover;
  PlumbEditor *editor;
  PlumbEditTool *tool;
  PlumbBrush *brush;
  PlumbAim *aim;
  PlumbEditActions *actions;
  guint epoch;
};

G_DEFINE_FINAL_TYPE (PlumbDesignPage, plumb_design_page, GTK_TYPE_BOX)

static void
update_stage (PlumbDesignPage *self)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);
  const PlumbMeasured *measured = plumb_prover_get_measured (self->prover);

  if (measured->level == NULL)
    return;

  gboolean has_aim = plumb_level_get_game (measured->level)->reaches != NULL;

  if (has_aim != gtk_widget_get_visible (self->side_switcher))
    gtk_stack_set_visible_child_name (self->side_stack, has_aim ? "aim" : "recipe");
  gtk_widget_set_visible (self->side_switcher, has_aim);
  plumb_stage_set_level (stage, measured->level, &measured->extent, measured->epoch == self->epoch);
  self->epoch = measured->epoch;
  plumb_stage_set_proof (stage, plumb_prover_get_proof (self->prover));
  plumb_stage_set_selection (stage, plumb_prover_get_selected (self->prover),
                             plumb_prover_get_onward (self->prover));
  plumb_time_bar_pose (self->time_bar, stage);
}

static void
follow_view (PlumbDesignPage *self)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);

  if (plumb_stage_get_scene (stage)->level == plumb_prover_get_measured (self->prover)->level
      && !plumb_stage_get_scene (stage)->marks.dragging)
    plumb_prover_look_at (self->prover, plumb_stage_get_floor (stage));
}

static void
on_picked (PlumbDesignPage *self, PlumbIndex index)
{
  PlumbReader *reader = plumb_stage_get_reader (plumb_level_view_get_stage (self->level_view));

  plumb_editor_select_one (
      self->editor, index != PLUMB_NO_INDEX ? plumb_reader_at (reader, index)->id : PLUMB_NO_ID);
}

static void
on_editor_changed (PlumbDesignPage *self)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);
  PlumbEditMarks marks = plumb_stage_get_scene (stage)->marks;

  marks.selection = plumb_editor_get_selection (self->editor);
  marks.grid = plumb_editor_get_grid (self->editor);
  plumb_stage_set_marks (stage, &marks);
}

static void
plumb_design_page_finalize (GObject *object)
{
  PlumbDesignPage *self = PLUMB_DESIGN_PAGE (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->brush);
  g_clear_object (&self->aim);
  g_clear_object (&self->tool);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (plumb_design_page_parent_class)->finalize (object);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (plumb_level_view_get_canvas (PLUMB_DESIGN_PAGE (widget)->level_view)));
}

static gboolean
focus_bands (GtkWidget *widget, GVariant *unused, gpointer unused_data)
{
  return gtk_widget_get_mapped (GTK_WIDGET (PLUMB_DESIGN_PAGE (widget)->recipe_panel))
         && plumb_recipe_panel_focus_bands (PLUMB_DESIGN_PAGE (widget)->recipe_panel);
}

static gboolean
focus_problems (GtkWidget *widget, GVariant *unused, gpointer unused_data)
{
  return plumb_problem_list_focus_first (PLUMB_DESIGN_PAGE (widget)->problem_list);
}

static void
plumb_design_page_class_init (PlumbDesignPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_design_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_b, GDK_CONTROL_MASK, focus_bands,
                                NULL);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_F8, 0, focus_problems, NULL);

  g_type_ensure (PLUMB_TYPE_AIM_PANEL);
  g_type_ensure (PLUMB_TYPE_CAMPAIGN_STRIP);
  g_type_ensure (PLUMB_TYPE_EDIT_BAR);
  g_type_ensure (PLUMB_TYPE_LEVEL_VIEW);
  g_type_ensure (PLUMB_TYPE_OVERLAY_LIST);
  g_type_ensure (PLUMB_TYPE_PROBLEM_LIST);
  g_type_ensure (PLUMB_TYPE_RECIPE_PANEL);
  g_type_ensure (PLUMB_TYPE_REPAIR_CARD);
  g_type_ensure (PLUMB_TYPE_SELECTION_CARD);
  g_type_ensure (PLUMB_TYPE_SNAPSHOT_CARD);
  g_type_ensure (PLUMB_TYPE_TIME_BAR);
  g_type_ensure (PLUMB_TYPE_VERDICT_CARD);
  plumb_set_template (klass, "plumb-design-page");
  plumb_bind_child (klass, PlumbDesignPage, side_switcher);
  plumb_bind_child (klass, PlumbDesignPage, side_stack);
  plumb_bind_child (klass, PlumbDesignPage, aim_panel);
  plumb_bind_child (klass, PlumbDesignPage, recipe_panel);
  plumb_bind_child (klass, PlumbDesignPage, campaign_strip);
  plumb_bind_child (klass, PlumbDesignPage, level_view);
  plumb_bind_child (klass, PlumbDesignPage, verdict_card);
  plumb_bind_child (klass, PlumbDesignPage, problem_list);
  plumb_bind_child (klass, PlumbDesignPage, selection_card);
  plumb_bind_child (klass, PlumbDesignPage, overlay_list);
  plumb_bind_child (klass, PlumbDesignPage, snapshot_card);
  plumb_bind_child (klass, PlumbDesignPage, repair_card);
  plumb_bind_child (klass, PlumbDesignPage, edit_bar);
  plumb_bind_child (klass, PlumbDesignPage, time_bar);
  plumb_bind_child (klass, PlumbDesignPage, edit_menu);
}

static void
plumb_design_page_init (PlumbDesignPage *self)
{
  /* Before the children exist: they never see a group that is inserted later. */
  self->actions = g_object_new (PLUMB_TYPE_EDIT_ACTIONS, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "edit", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_stack_set_visible_child_name (self->side_stack, "recipe");
}

void
plumb_design_page_bind (PlumbDesignPage *self, PlumbDocument *document, PlumbProver *prover)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);
  PlumbCanvas *canvas = plumb_level_view_get_canvas (self->level_view);

  self->prover = prover;
  self->editor = plumb_editor_new (document, prover);
  self->tool = plumb_edit_tool_new (canvas, stage, self->editor);
  self->brush = plumb_brush_new (stage, self->editor, self->tool);
  self->aim = plumb_aim_new (prover);
  plumb_aim_panel_bind (self->aim_panel, self->aim, canvas, stage, self->tool);
  plumb_edit_actions_bind (self->actions, GTK_WIDGET (canvas), self->tool, self->editor,
                           self->edit_menu);
  plumb_edit_bar_bind (self->edit_bar, self->tool, self->editor, stage, GTK_WIDGET (canvas));
  plumb_snapshot_card_bind (self->snapshot_card, prover, stage);
  plumb_ruler_set_document (plumb_level_view_get_ruler (self->level_view), document);
  plumb_recipe_panel_bind (self->recipe_panel, self->editor, stage);
  plumb_campaign_strip_bind (self->campaign_strip, document, stage);
  plumb_verdict_card_bind (self->verdict_card, prover);
  self->curve_strip = plumb_curve_strip_new (stage, prover);
  plumb_level_view_add_margin (self->level_view, GTK_WIDGET (self->curve_strip));
  plumb_problem_list_bind (self->problem_list, stage,
                           plumb_curve_strip_get_gauge (self->curve_strip));
  plumb_selection_card_bind (self->selection_card, self->editor, prover);
  plumb_overlay_list_bind (self->overlay_list, stage);
  plumb_repair_card_bind (self->repair_card, document, prover, stage);
  plumb_connect (self->problem_list, "repair", plumb_repair_card_offer, self->repair_card);
  plumb_connect (self->editor, "changed", on_editor_changed, self);
  on_editor_changed (self);
  plumb_connect (prover, "changed", update_stage, self);
  plumb_connect (stage, "changed", follow_view, self);
  update_stage (self);
}

PlumbEditor *
plumb_design_page_get_editor (PlumbDesignPage *self)
{
  return self->editor;
}

void
plumb_design_page_show_floor (PlumbDesignPage *self, int64_t floor)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);
  const PlumbRecipe *recipe = plumb_document_get_recipe (plumb_editor_get_document (self->editor));

  plumb_stage_select_band (stage, plumb_recipe_band_of_floor (recipe, floor));
  on_picked (self, plumb_stage_show_floor (stage, floor));
}

void
plumb_design_page_set_player (PlumbDesignPage *self, const PlumbPilot *pilot)
{
  plumb_curve_strip_set_pilot (self->curve_strip, pilot);
}

PlumbStage *
plumb_design_page_get_stage (PlumbDesignPage *self)
{
  return plumb_level_view_get_stage (self->level_view);
}

PlumbAim *
plumb_design_page_get_aim (PlumbDesignPage *self)
{
  return self->aim;
}

GtkWidget *
plumb_design_page_get_aim_panel (PlumbDesignPage *self)
{
  return GTK_WIDGET (self->aim_panel);
}
