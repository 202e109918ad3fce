#include "plumb-minimap.h"

#include "plumb-ui.h"

#define MARGIN 6.0
#define MIN_THUMB 8.0

/* What the cached overview was drawn for. */
typedef struct
{
  guint serial;
  int width;
  int height;
  int scale;
  gboolean dark;
} CacheKey;

struct _PlumbMinimap
{
  GtkDrawingArea parent_instance;

  PlumbStage *stage;
  cairo_surface_t *overview;
  CacheKey key;
};

G_DEFINE_FINAL_TYPE (PlumbMinimap, plumb_minimap, GTK_TYPE_DRAWING_AREA)

static PlumbView
whole_view (PlumbMinimap *self)
{
  const PlumbScene *scene = plumb_stage_get_scene (self->stage);
  const PlumbGame *game = plumb_level_get_game (scene->level);
  PlumbPoint size = plumb_axis_orient (game->axis, gtk_widget_get_width (GTK_WIDGET (self)),
                                       gtk_widget_get_height (GTK_WIDGET (self)));
  PlumbView view = { .axis = game->axis, .across.size = size.x, .along.size = size.y };

  plumb_side_fit (&view.across, game->breadth (plumb_level_get_recipe (scene->level)), 0);
  plumb_side_fit (&view.along, scene->extent.length, MARGIN);

  /* A short level is not stretched to fill the strip. */
  view.along.scale = MIN (view.along.scale, 2 * view.across.scale);
  plumb_side_place (&view.along, (double) scene->extent.length.min, MARGIN);
  return view;
}

static void
refresh_overview (PlumbMinimap *self, const PlumbView *view, CacheKey key)
{
  if (self->overview != NULL && memcmp (&key, &self->key, sizeof key) == 0)
    return;

  g_clear_pointer (&self->overview, cairo_surface_destroy);
  self->overview = cairo_image_surface_create (CAIRO_FORMAT_RGB24, key.width * key.scale,
                                               key.height * key.scale);
  self->key = key;
  cairo_surface_set_device_scale (self->overview, key.scale, key.scale);

  cairo_t *cr = cairo_create (self->overview);
  g_auto (PlumbPainter) painter;

  plumb_painter_init_for_widget (&painter, self, cr, view);
  plumb_scene_draw_overview (plumb_stage_get_scene (self->stage), &painter);
  cairo_destroy (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  PlumbMinimap *self = PLUMB_MINIMAP (area);

  if (plumb_stage_get_reader (self->stage) == NULL)
    return;

  PlumbView view = whole_view (self);
  PlumbRange visible = plumb_view_visible (plumb_stage_get_view (self->stage), 0);
  double from = MAX (plumb_side_to_picture (&view.along, visible.min), 1);
  double to = MIN (plumb_side_to_picture (&view.along, visible.max), view.along.size - 1);
  double growth = MAX (MIN_THUMB - (to - from), 0) / 2;
  g_auto (PlumbPainter) painter;

  refresh_overview (self, &view,
                    (CacheKey){ plumb_stage_get_serial (self->stage), width, height,
                                gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                                plumb_is_dark () });
  cairo_set_source_surface (cr, self->overview, 0, 0);
  cairo_paint (cr);

  plumb_painter_init_for_widget (&painter, self, cr, &view);
  plumb_painter_box (&painter, plumb_axis_orient (view.axis, 1, from - growth),
                     plumb_axis_orient (view.axis, view.across.size - 1, to + growth), 0);
  plumb_painter_set_colour (&painter, plumb_colour_fade (painter.palette->route, 0.15));
  cairo_fill_preserve (cr);
  plumb_painter_set_stroke (&painter, (PlumbStroke){ painter.palette->route, 2, PLUMB_LINE_SOLID });
  cairo_stroke (cr);
}

static void
on_drag (PlumbMinimap *self, double unused_x, double unused_y, GtkGesture *gesture)
{
  PlumbPoint point;

  if (plumb_stage_get_reader (self->stage) == NULL
      || !gtk_gesture_get_point (gesture, gtk_gesture_get_last_updated_sequence (gesture), &point.x,
                                 &point.y))
    return;

  PlumbView view = whole_view (self);

  plumb_stage_show_position (
      self->stage,
      plumb_side_to_level (&view.along, plumb_axis_orient (view.axis, point.x, point.y).y), 0.5);
}

static void
plumb_minimap_finalize (GObject *object)
{
  cairo_surface_destroy (PLUMB_MINIMAP (object)->overview);
  G_OBJECT_CLASS (plumb_minimap_parent_class)->finalize (object);
}

static void
plumb_minimap_class_init (PlumbMinimapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_minimap_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
plumb_minimap_init (PlumbMinimap *self)
{
  GtkGesture *drag = plumb_add_controller (self, gtk_gesture_drag_new ());

  plumb_connect (drag, "drag-begin", on_drag, self);
  plumb_connect (drag, "drag-update", on_drag, self);
  plumb_follow_theme (self);
}

void
plumb_minimap_bind (PlumbMinimap *self, PlumbStage *stage)
{
  self->stage = stage;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  plumb_connect (stage, "changed", gtk_widget_queue_draw, self);
}
