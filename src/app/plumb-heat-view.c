#include "plumb-heat-view.h"

#include "plumb-heat-map.h"
#include "plumb-level-view.h"
#include "plumb-ui.h"

#define OPACITY_OVER_A_RUN 0.4

struct _PlumbHeatView
{
  GtkBox parent_instance;

  PlumbLevelView *level_view;
  GtkCheckButton *paths_check;
  GtkCheckButton *deaths_check;
  GtkDrawingArea *ramp;
  GtkLabel *caption;
  GtkWidget *layer;

  PlumbFolder *folder;
  /* The run that waits for its heat map. */
  PlumbRun *pending;
  int64_t frame;
};

G_DEFINE_FINAL_TYPE (PlumbHeatView, plumb_heat_view, GTK_TYPE_BOX)

static void
draw_layer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlumbHeatView *self = data;
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);
  const PlumbHeat *heat = plumb_folder_get_heat (self->folder);
  g_auto (PlumbPainter) painter;

  plumb_painter_init_for_widget (&painter, area, cr, plumb_stage_get_view (stage));
  painter.opacity = plumb_stage_get_scene (stage)->run != NULL ? OPACITY_OVER_A_RUN : 1;
  if (heat != NULL && gtk_check_button_get_active (self->paths_check))
    plumb_heat_map_draw_paths (heat, &painter);
  painter.opacity = 1;
  if (heat != NULL && gtk_check_button_get_active (self->deaths_check))
    plumb_heat_map_draw_deaths (heat, &painter);
}

static void
draw_ramp (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  PlumbView view
      = { PLUMB_AXIS_DOWN, { .scale = 1, .size = height }, { .scale = 1, .size = width } };
  g_auto (PlumbPainter) painter;

  plumb_painter_init_for_widget (&painter, area, cr, &view);
  plumb_heat_map_draw_ramp (&painter);
}

static void
redraw (PlumbHeatView *self)
{
  gtk_widget_queue_draw (self->layer);
}

static void
show_level (PlumbHeatView *self, const PlumbHeat *heat)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);
  const PlumbLevel *before = plumb_stage_get_scene (stage)->level;
  const PlumbRecipe *recipe = plumb_level_get_recipe (heat->level);
  g_autofree char *caption = g_strdup_printf (
      ngettext ("%u run on “%s”", "%u runs on “%s”", heat->n_runs), (guint) heat->n_runs,
      *recipe->name != '\0' ? recipe->name : _ (recipe->game->label));

  gtk_label_set_label (self->caption, caption);
  if (before == heat->level)
    return;

  gboolean same_game = before != NULL && plumb_level_get_game (before) == recipe->game;

  plumb_stage_set_run (stage, NULL, NULL);
  plumb_stage_set_state (stage, NULL, FALSE);
  plumb_stage_set_level (stage, heat->level, &heat->extent, same_game);
}

static void
update (PlumbHeatView *self)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);
  const PlumbHeat *heat = plumb_folder_get_heat (self->folder);
  gboolean is_current = plumb_folder_is_heat_current (self->folder);

  gtk_widget_set_visible (GTK_WIDGET (self), heat != NULL);
  plumb_set_css_class (self->level_view, "stale", !is_current);
  if (heat == NULL)
    return;

  show_level (self, heat);
  if (is_current && self->pending != NULL)
    {
      g_autoptr (PlumbRun) run = g_steal_pointer (&self->pending);
      g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
      PlumbPlayhead playhead = plumb_run_seek (run, reader, self->frame);

      /* Its file may have been replaced since it was listed. */
      if (reader->game != plumb_level_get_game (heat->level))
        return;
      plumb_stage_set_run (stage, run, NULL);
      plumb_stage_set_state (stage, &playhead.state, TRUE);
    }
  redraw (self);
}

static void
plumb_heat_view_finalize (GObject *object)
{
  PlumbHeatView *self = PLUMB_HEAT_VIEW (object);

  g_clear_object (&self->folder);
  plumb_run_unref (self->pending);
  G_OBJECT_CLASS (plumb_heat_view_parent_class)->finalize (object);
}

static void
plumb_heat_view_class_init (PlumbHeatViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_heat_view_finalize;
  g_type_ensure (PLUMB_TYPE_LEVEL_VIEW);
  plumb_set_template (klass, "plumb-heat-view");
  plumb_bind_child (klass, PlumbHeatView, level_view);
  plumb_bind_child (klass, PlumbHeatView, paths_check);
  plumb_bind_child (klass, PlumbHeatView, deaths_check);
  plumb_bind_child (klass, PlumbHeatView, ramp);
  plumb_bind_child (klass, PlumbHeatView, caption);
  plumb_bind_child (klass, PlumbHeatView, layer);
  plumb_bind_callback (klass, redraw);
}

static void
plumb_heat_view_init (PlumbHeatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  plumb_level_view_add_overlay (self->level_view, self->layer);
  gtk_drawing_area_set_draw_func (self->ramp, draw_ramp, NULL, NULL);
  plumb_follow_theme (self->ramp);
  plumb_follow_theme (self->layer);
  plumb_connect (plumb_level_view_get_stage (self->level_view), "changed", redraw, self);
}

void
plumb_heat_view_bind (PlumbHeatView *self, PlumbFolder *folder)
{
  self->folder = g_object_ref (folder);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->layer), draw_layer, self, NULL);
  plumb_connect (folder, "changed", update, self);
  update (self);
}

void
plumb_heat_view_show_run (PlumbHeatView *self, PlumbRun *run, int64_t frame)
{
  PlumbStage *stage = plumb_level_view_get_stage (self->level_view);

  plumb_run_unref (self->pending);
  self->pending = run != NULL ? plumb_run_ref (run) : NULL;
  self->frame = frame;
  plumb_stage_set_run (stage, NULL, NULL);
  plumb_stage_set_state (stage, NULL, FALSE);
  update (self);
}
