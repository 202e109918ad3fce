#include "plumb-curve-strip.h"

#include "plumb-curve-margin.h"
#include "plumb-curve-plots.h"
#include "plumb-ui.h"

#define BREADTH_DOWN 96
#define BREADTH_RIGHT 76
/* In a long level, it measures this many floors around the view, one by one. */
#define CLOSE_FLOORS 300
#define CLOSE_STEP 100

struct _PlumbCurveStrip
{
  GtkDrawingArea parent_instance;

  PlumbStage *stage;
  PlumbGauge *gauge;
  const PlumbPilot *pilot;
  PlumbCurveMargin *margin;
};

G_DEFINE_FINAL_TYPE (PlumbCurveStrip, plumb_curve_strip, GTK_TYPE_DRAWING_AREA)

static void
run_gauge (PlumbCurveStrip *self)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  PlumbCurveOptions options = { .pilot = self->pilot, .runs = PLUMB_CURVE_USUAL_RUNS };

  if (reader == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      plumb_gauge_rest (self->gauge);
      return;
    }

  PlumbRange visible = plumb_view_visible (plumb_stage_get_view (self->stage), 0);
  int64_t first = plumb_reader_floor_at (reader, visible.min);
  const PlumbExtent *extent = &plumb_stage_get_scene (self->stage)->extent;

  if (plumb_level_get_stretch (reader->level) != NULL)
    {
      options.first = extent->first_floor;
      options.count = extent->n_floors - extent->first_floor;
    }
  else if (extent->n_floors > CLOSE_FLOORS
           && plumb_reader_floor_at (reader, visible.max) - first < CLOSE_STEP)
    {
      options.first = MAX (first / CLOSE_STEP * CLOSE_STEP - CLOSE_STEP / 2, 0);
      options.count = CLOSE_FLOORS;
    }
  plumb_gauge_start (self->gauge, &options);
}

static void
on_stage_changed (PlumbCurveStrip *self)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          reader != NULL && plumb_game_has_players (reader->game));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  run_gauge (self);
}

static void
on_gauge_changed (PlumbCurveStrip *self)
{
  PlumbCurve *curve = plumb_gauge_get_curve (self->gauge);

  if (curve == NULL || plumb_gauge_is_current (self->gauge))
    g_clear_pointer (&self->margin, plumb_curve_margin_free);
  if (curve != NULL && curve->n_points > 0 && self->margin == NULL)
    self->margin = plumb_curve_margin_new (curve);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  PlumbCurveStrip *self = PLUMB_CURVE_STRIP (area);
  PlumbView view = *plumb_stage_get_view (self->stage);
  g_auto (PlumbPainter) painter;

  view.across.size = plumb_axis_orient (view.axis, width, height).x;
  plumb_painter_init_for_widget (&painter, self, cr, &view);
  plumb_curve_margin_draw (self->margin, !plumb_gauge_is_current (self->gauge), &painter);
}

static gboolean
on_query_tooltip (PlumbCurveStrip *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const PlumbCurve *curve = plumb_gauge_get_curve (self->gauge);
  const PlumbView *view = plumb_stage_get_view (self->stage);

  if (self->margin == NULL)
    return FALSE;

  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  double position = plumb_side_to_level (&view->along, plumb_axis_orient (view->axis, x, y).y);
  g_autofree char *point = plumb_curve_describe_point (
      curve, plumb_curve_find (curve, plumb_reader_floor_at (reader, (int64_t) position)));
  g_autofree char *text = g_strconcat (
      point, "\n", _ ("The player is a model. The Lab page says what it leaves out."), NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_pressed (PlumbCurveStrip *self, int presses, double x, double y)
{
  const PlumbView *view = plumb_stage_get_view (self->stage);
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  double position = plumb_side_to_level (&view->along, plumb_axis_orient (view->axis, x, y).y);

  plumb_stage_show_floor (self->stage, plumb_reader_floor_at (reader, (int64_t) position));
}

static void
plumb_curve_strip_finalize (GObject *object)
{
  PlumbCurveStrip *self = PLUMB_CURVE_STRIP (object);

  g_clear_pointer (&self->margin, plumb_curve_margin_free);
  g_object_unref (self->gauge);
  g_object_unref (self->stage);
  G_OBJECT_CLASS (plumb_curve_strip_parent_class)->finalize (object);
}

static void
plumb_curve_strip_class_init (PlumbCurveStripClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_curve_strip_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
plumb_curve_strip_init (PlumbCurveStrip *self)
{
  g_object_set (self, "content-width", BREADTH_DOWN, "content-height", BREADTH_RIGHT, "has-tooltip",
                TRUE, NULL);
  plumb_set_accessible_label (self, _ ("Difficulty curve"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  plumb_connect (plumb_add_controller (self, gtk_gesture_click_new ()), "pressed", on_pressed,
                 self);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (run_gauge), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (run_gauge), NULL);
  plumb_follow_theme (self);
}

PlumbCurveStrip *
plumb_curve_strip_new (PlumbStage *stage, PlumbProver *prover)
{
  PlumbCurveStrip *self = g_object_new (PLUMB_TYPE_CURVE_STRIP, NULL);

  self->stage = g_object_ref (stage);
  self->gauge = plumb_gauge_new (prover);
  plumb_connect (stage, "changed", on_stage_changed, self);
  plumb_connect (self->gauge, "changed", on_gauge_changed, self);
  on_stage_changed (self);
  return self;
}

PlumbGauge *
plumb_curve_strip_get_gauge (PlumbCurveStrip *self)
{
  return self->gauge;
}

void
plumb_curve_strip_set_pilot (PlumbCurveStrip *self, const PlumbPilot *pilot)
{
  self->pilot = pilot;
  run_gauge (self);
}
