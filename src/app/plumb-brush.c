#include "plumb-brush.h"

#include "plumb-ui.h"

struct _PlumbBrush
{
  GObject parent_instance;

  GtkWidget *canvas;
  PlumbStage *stage;
  PlumbEditor *editor;
  PlumbEditTool *tool;

  gboolean has_pointer;
  PlumbPoint pointer;
  PlumbObject ghost;
  /* Of the stroke in hand: its button or 0, where it began and has got to, and its last object. */
  guint button;
  PlumbPoint start;
  PlumbOffset reached;
  PlumbObject last;
};

G_DEFINE_FINAL_TYPE (PlumbBrush, plumb_brush, G_TYPE_OBJECT)

static gboolean
is_active (PlumbBrush *self)
{
  return plumb_edit_tool_get_kind (self->tool) != PLUMB_NO_KIND
         && plumb_game_is_room (
             plumb_document_get_recipe (plumb_editor_get_document (self->editor))->game);
}

static void
show_ghost (PlumbBrush *self)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;
  gboolean shows = is_active (self) && self->has_pointer && self->button != GDK_BUTTON_SECONDARY;
  PlumbObject ghost = self->ghost;

  if (shows)
    ghost = plumb_editor_aim_stamp (self->editor, (size_t) plumb_edit_tool_get_kind (self->tool),
                                    plumb_edit_tool_locate (self->tool, self->pointer));
  if (shows == (marks.ghost != NULL) && plumb_object_equal (&ghost, &self->ghost))
    return;
  self->ghost = ghost;
  marks.ghost = shows ? &self->ghost : NULL;
  plumb_stage_set_marks (self->stage, &marks);
}

static void
on_motion (PlumbBrush *self, double x, double y)
{
  self->pointer = (PlumbPoint){ x, y };
  self->has_pointer = TRUE;
  show_ghost (self);
}

static void
on_leave (PlumbBrush *self)
{
  self->has_pointer = FALSE;
  show_ghost (self);
}

static void
on_tool_changed (PlumbBrush *self)
{
  if (is_active (self))
    plumb_editor_select_one (self->editor, PLUMB_NO_ID);
  show_ghost (self);
}

static void
stroke_to (PlumbBrush *self, PlumbOffset to)
{
  if (self->button == GDK_BUTTON_SECONDARY)
    plumb_editor_erase (self->editor, self->reached, to);
  else
    plumb_editor_stamp (self->editor, (size_t) plumb_edit_tool_get_kind (self->tool), self->reached,
                        to, &self->last);
  self->reached = to;
}

static void
on_drag_begin (PlumbBrush *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);

  if (!is_active (self) || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (self->canvas);
  plumb_document_end_gesture (plumb_editor_get_document (self->editor));
  self->button = button;
  self->start = (PlumbPoint){ x, y };
  self->reached = plumb_edit_tool_locate (self->tool, self->start);
  self->last = (PlumbObject){ 0 };
  stroke_to (self, self->reached);
  show_ghost (self);
}

static void
on_drag_update (PlumbBrush *self, double dx, double dy)
{
  if (self->button != 0 && is_active (self))
    stroke_to (self, plumb_edit_tool_locate (
                         self->tool, (PlumbPoint){ self->start.x + dx, self->start.y + dy }));
}

static void
on_drag_end (PlumbBrush *self)
{
  if (self->button == 0)
    return;

  self->button = 0;
  plumb_document_end_gesture (plumb_editor_get_document (self->editor));
  show_ghost (self);
}

static void
plumb_brush_class_init (PlumbBrushClass *klass)
{
}

static void
plumb_brush_init (PlumbBrush *self)
{
}

PlumbBrush *
plumb_brush_new (PlumbCanvas *canvas, PlumbStage *stage, PlumbEditor *editor, PlumbEditTool *tool)
{
  PlumbBrush *self = g_object_new (PLUMB_TYPE_BRUSH, NULL);
  GtkEventController *drag = plumb_add_controller (canvas, gtk_gesture_drag_new ());
  GtkEventController *motion = plumb_add_controller (canvas, gtk_event_controller_motion_new ());

  self->canvas = GTK_WIDGET (canvas);
  self->stage = stage;
  self->editor = editor;
  self->tool = tool;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  plumb_connect (drag, "drag-begin", on_drag_begin, self);
  plumb_connect (drag, "drag-update", on_drag_update, self);
  plumb_connect (drag, "drag-end", on_drag_end, self);
  plumb_connect (motion, "motion", on_motion, self);
  plumb_connect (motion, "leave", on_leave, self);
  plumb_connect (tool, "changed", on_tool_changed, self);
  return self;
}
