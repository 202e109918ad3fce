#include "plumb-canvas.h"

#include "plumb-ui.h"

#include <math.h>

#define ZOOM_STEP 1.4
#define WHEEL_PIXELS 72.0
#define KEY_PIXELS 60.0

struct _PlumbCanvas
{
  GtkDrawingArea parent_instance;

  PlumbStage *stage;
  PlumbPoint pointer;
  PlumbPoint dragged;
  GtkGestureSingle *pan;
  double pinched;
};

G_DEFINE_FINAL_TYPE (PlumbCanvas, plumb_canvas, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  PlumbCanvas *self = PLUMB_CANVAS (area);
  g_auto (PlumbPainter) painter;

  plumb_painter_init_for_widget (&painter, self, cr, plumb_stage_get_view (self->stage));
  if (plumb_stage_get_reader (self->stage) != NULL)
    plumb_scene_draw (plumb_stage_get_scene (self->stage), &painter);
}

static void
resize (GtkDrawingArea *area, int width, int height)
{
  plumb_stage_resize (PLUMB_CANVAS (area)->stage, (PlumbPoint){ width, height });
}

static void
on_motion (PlumbCanvas *self, double x, double y)
{
  self->pointer = (PlumbPoint){ x, y };
}

static gboolean
on_scroll (PlumbCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers
      = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double pixels = plumb_scroll_pixels (controller, WHEEL_PIXELS);

  if (modifiers & GDK_CONTROL_MASK)
    plumb_stage_zoom (self->stage, pow (ZOOM_STEP, -dy * pixels / WHEEL_PIXELS), self->pointer);
  else if (modifiers & GDK_SHIFT_MASK)
    plumb_stage_pan (self->stage, (PlumbPoint){ dy * pixels, dx * pixels });
  else
    plumb_stage_pan (self->stage, (PlumbPoint){ dx * pixels, dy * pixels });
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (PlumbCanvas *self)
{
  self->pinched = 1;
}

static void
on_pinch (PlumbCanvas *self, double scale, GtkGesture *gesture)
{
  PlumbPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  plumb_stage_zoom (self->stage, scale / self->pinched, centre);
  self->pinched = scale;
}

static void
on_drag_begin (PlumbCanvas *self, double x, double y)
{
  self->pointer = (PlumbPoint){ x, y };
  self->dragged = (PlumbPoint){ 0, 0 };
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (PlumbCanvas *self, double dx, double dy)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  plumb_stage_pan (self->stage, (PlumbPoint){ self->dragged.x - dx, self->dragged.y - dy });
  self->dragged = (PlumbPoint){ dx, dy };
}

static void
on_drag_end (PlumbCanvas *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static gboolean
on_key (PlumbCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  const PlumbView *view = plumb_stage_get_view (self->stage);
  PlumbRange length = plumb_stage_get_scene (self->stage)->extent.length;

  if (plumb_stage_get_reader (self->stage) == NULL
      || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  switch (gdk_keyval_to_lower (key))
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      plumb_stage_pan (self->stage,
                       (PlumbPoint){ key == GDK_KEY_Left ? -KEY_PIXELS : KEY_PIXELS, 0 });
      break;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      plumb_stage_pan (self->stage,
                       (PlumbPoint){ 0, key == GDK_KEY_Up ? -KEY_PIXELS : KEY_PIXELS });
      break;
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
      plumb_stage_pan (self->stage, plumb_axis_orient (
                                        view->axis, 0,
                                        view->along.size * (key == GDK_KEY_Page_Up ? -0.9 : 0.9)));
      break;
    case GDK_KEY_Home:
      plumb_stage_show_position (self->stage, (double) length.min, 0.12);
      break;
    case GDK_KEY_End:
      plumb_stage_show_position (self->stage, (double) length.max, 0.88);
      break;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      plumb_canvas_zoom (self, 1);
      break;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      plumb_canvas_zoom (self, -1);
      break;
    case GDK_KEY_0:
      plumb_stage_fit_breadth (self->stage);
      break;
    case GDK_KEY_f:
      plumb_stage_fit_all (self->stage);
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }
  return GDK_EVENT_STOP;
}

static void
plumb_canvas_class_init (PlumbCanvasClass *klass)
{
  GTK_DRAWING_AREA_CLASS (klass)->resize = resize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "canvas");
}

static void
plumb_canvas_init (PlumbCanvas *self)
{
  GtkGestureSingle *drag = plumb_add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = plumb_add_controller (self, gtk_gesture_zoom_new ());

  self->pan = drag;
  gtk_gesture_single_set_button (drag, 0);
  plumb_connect (drag, "drag-begin", on_drag_begin, self);
  plumb_connect (drag, "drag-update", on_drag_update, self);
  plumb_connect (drag, "drag-end", on_drag_end, self);
  plumb_connect (pinch, "begin", on_pinch_begin, self);
  plumb_connect (pinch, "scale-changed", on_pinch, self);
  plumb_connect (plumb_add_controller (self, gtk_event_controller_motion_new ()), "motion",
                 on_motion, self);
  plumb_connect (plumb_add_controller (self, gtk_event_controller_key_new ()), "key-pressed",
                 on_key, self);
  plumb_canvas_take_scrolling (self, GTK_WIDGET (self));
  plumb_follow_theme (self);
}

void
plumb_canvas_bind (PlumbCanvas *self, PlumbStage *stage)
{
  self->stage = stage;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  plumb_connect (stage, "changed", gtk_widget_queue_draw, self);
}

void
plumb_canvas_take_scrolling (PlumbCanvas *self, GtkWidget *widget)
{
  plumb_connect (plumb_add_controller (widget, gtk_event_controller_scroll_new (
                                                   GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
                 "scroll", on_scroll, self);
}

void
plumb_canvas_yield_primary_button (PlumbCanvas *self)
{
  gtk_gesture_single_set_button (self->pan, GDK_BUTTON_MIDDLE);
}

void
plumb_canvas_zoom (PlumbCanvas *self, int steps)
{
  PlumbPoint size = plumb_view_size (plumb_stage_get_view (self->stage));

  plumb_stage_zoom (self->stage, pow (ZOOM_STEP, steps), (PlumbPoint){ size.x / 2, size.y / 2 });
}
