#include "plumb-cursor.h"

#include "plumb-ui.h"

#include <math.h>

/* The view keeps this much room round the cross. */
#define CROSS_MARGIN 40.0

struct _PlumbCursor
{
  GObject parent_instance;

  GtkWidget *canvas;
  PlumbStage *stage;

  gboolean has_pointer;
  PlumbPoint pointer;
  PlumbPoint pointer_in_window;
  gboolean is_cross;
  PlumbPlace cross;

  guint button;
  gboolean extends;
  /* The key that holds the button, or 0 if the pointer does. */
  guint key_code;
};

static guint moved_signal;
static guint pressed_signal;
static guint released_signal;

G_DEFINE_FINAL_TYPE (PlumbCursor, plumb_cursor, G_TYPE_OBJECT)

PlumbPoint
plumb_cursor_get_point (PlumbCursor *self)
{
  const PlumbView *view = plumb_stage_get_view (self->stage);
  PlumbPoint size = plumb_view_size (view);

  if (self->is_cross)
    return plumb_view_to_picture (view, plumb_to_geometry (self->cross.x),
                                  plumb_to_geometry (self->cross.y));
  return self->has_pointer ? self->pointer : (PlumbPoint){ size.x / 2, size.y / 2 };
}

PlumbOffset
plumb_cursor_get_place (PlumbCursor *self)
{
  PlumbPoint place
      = plumb_view_to_level (plumb_stage_get_view (self->stage), plumb_cursor_get_point (self));

  return (PlumbOffset){ llround (place.x), llround (place.y) };
}

gboolean
plumb_cursor_is_present (PlumbCursor *self)
{
  return self->is_cross || self->has_pointer;
}

gboolean
plumb_cursor_is_cross (PlumbCursor *self)
{
  return self->is_cross;
}

guint
plumb_cursor_get_button (PlumbCursor *self)
{
  return self->button;
}

gboolean
plumb_cursor_extends (PlumbCursor *self)
{
  return self->extends;
}

static void
set_cross (PlumbCursor *self, gboolean is_cross)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;

  self->is_cross = is_cross;
  marks.cross = is_cross ? &self->cross : NULL;
  plumb_stage_set_marks (self->stage, &marks);
  g_signal_emit (self, moved_signal, 0);
}

static gboolean
is_in_view (PlumbCursor *self)
{
  PlumbPoint point = plumb_cursor_get_point (self);
  PlumbPoint size = plumb_view_size (plumb_stage_get_view (self->stage));

  return point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y;
}

void
plumb_cursor_show_cross (PlumbCursor *self, PlumbOffset place)
{
  self->cross = (PlumbPlace){ plumb_to_motion (place.x), plumb_to_motion (place.y) };
  self->is_cross = TRUE;
  plumb_stage_reveal (self->stage, plumb_cursor_get_point (self), CROSS_MARGIN);
  set_cross (self, TRUE);
}

/* Where the view has left the cross behind, the cross catches up by whole steps. */
static int64_t
catch_up (int64_t from, double to, int64_t step)
{
  return from + llround ((to - (double) from) / (double) step) * step;
}

void
plumb_cursor_move_cross (PlumbCursor *self, PlumbOffset distance)
{
  const PlumbView *view = plumb_stage_get_view (self->stage);
  PlumbOffset from = plumb_cursor_get_place (self);

  if (!is_in_view (self))
    {
      PlumbPoint size = plumb_view_size (view);
      PlumbPoint middle = plumb_view_to_level (view, (PlumbPoint){ size.x / 2, size.y / 2 });
      int64_t step = MAX (plumb_abs (distance.x + distance.y), 1);

      from = (PlumbOffset){ catch_up (from.x, middle.x, step), catch_up (from.y, middle.y, step) };
    }
  plumb_cursor_show_cross (self, (PlumbOffset){ from.x + distance.x, from.y + distance.y });

  /* The view goes no further. */
  if (!is_in_view (self))
    plumb_cursor_show_cross (self, from);
}

static gboolean
press (PlumbCursor *self, guint button, GdkModifierType modifiers)
{
  gboolean taken = FALSE;

  self->button = button;
  self->extends = (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  if (plumb_stage_get_reader (self->stage) != NULL)
    g_signal_emit (self, pressed_signal, 0, button, &taken);
  if (!taken)
    self->button = self->key_code = 0;
  return taken;
}

static void
release (PlumbCursor *self)
{
  if (self->button == 0)
    return;

  self->button = self->key_code = 0;
  g_signal_emit (self, released_signal, 0);
}

static void
release_key (PlumbCursor *self)
{
  if (self->key_code != 0)
    release (self);
}

void
plumb_cursor_hide_cross (PlumbCursor *self)
{
  release_key (self);
  if (self->is_cross)
    set_cross (self, FALSE);
}

gboolean
plumb_cursor_press_key (PlumbCursor *self, guint button, guint code, GdkModifierType modifiers)
{
  /* A held key repeats. */
  if (self->button != 0)
    return TRUE;

  /* Nothing is done out of sight: the first press only fetches the cross. */
  if (!is_in_view (self))
    {
      plumb_cursor_move_cross (self, (PlumbOffset){ 0, 0 });
      return TRUE;
    }
  self->key_code = code;
  return press (self, button, modifiers);
}

void
plumb_cursor_release_key (PlumbCursor *self, guint code)
{
  if (code == self->key_code)
    release_key (self);
}

static void
on_motion (PlumbCursor *self, double x, double y)
{
  PlumbPoint before = self->pointer_in_window;
  PlumbPoint *now = &self->pointer_in_window;

  gtk_widget_translate_coordinates (self->canvas, GTK_WIDGET (gtk_widget_get_root (self->canvas)),
                                    x, y, &now->x, &now->y);

  /* GTK repeats a resting pointer's motion after each layout. */
  gboolean moved = self->has_pointer && hypot (now->x - before.x, now->y - before.y) >= 1;

  self->pointer = (PlumbPoint){ x, y };
  self->has_pointer = TRUE;
  if (!self->is_cross)
    g_signal_emit (self, moved_signal, 0);
  else if (moved && self->button == 0)
    set_cross (self, FALSE);
}

static void
on_leave (PlumbCursor *self)
{
  GtkWidget *menu = gtk_widget_get_first_child (self->canvas);

  /* A drag goes on outside. A context menu takes the pointer, but pastes where it was opened. */
  if (self->button != 0 || (menu != NULL && gtk_widget_get_visible (menu)))
    return;
  self->has_pointer = FALSE;
  g_signal_emit (self, moved_signal, 0);
}

static void
on_drag_begin (PlumbCursor *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  /* First, since an entry that loses the focus may change the level. */
  gtk_widget_grab_focus (self->canvas);
  plumb_cursor_hide_cross (self);
  on_motion (self, x, y);
  if (!press (self, button,
              gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture))))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
  /* That keeps the context menu shut. A first finger is left free to become a pinch. */
  else if (button == GDK_BUTTON_SECONDARY)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_drag_update (PlumbCursor *self, double dx, double dy, GtkGestureDrag *gesture)
{
  PlumbPoint start;

  if (gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y))
    on_motion (self, start.x + dx, start.y + dy);
}

static void
plumb_cursor_class_init (PlumbCursorClass *klass)
{
  moved_signal = plumb_signal_new (klass, "moved", G_TYPE_NONE);
  released_signal = plumb_signal_new (klass, "released", G_TYPE_NONE);
  pressed_signal = g_signal_new ("pressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                 G_TYPE_UINT);
}

static void
plumb_cursor_init (PlumbCursor *self)
{
}

PlumbCursor *
plumb_cursor_new (PlumbCanvas *canvas, PlumbStage *stage)
{
  PlumbCursor *self = g_object_new (PLUMB_TYPE_CURSOR, NULL);
  GtkEventController *drag = plumb_add_controller (canvas, gtk_gesture_drag_new ());
  GtkEventController *motion = plumb_add_controller (canvas, gtk_event_controller_motion_new ());

  self->canvas = GTK_WIDGET (canvas);
  self->stage = stage;
  plumb_canvas_yield_primary_button (canvas);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  plumb_connect (drag, "drag-begin", on_drag_begin, self);
  plumb_connect (drag, "drag-update", on_drag_update, self);
  plumb_connect (drag, "drag-end", release, self);
  plumb_connect (motion, "enter", on_motion, self);
  plumb_connect (motion, "motion", on_motion, self);
  plumb_connect (motion, "leave", on_leave, self);
  plumb_connect (plumb_add_controller (canvas, gtk_event_controller_focus_new ()), "leave",
                 release_key, self);
  return self;
}
