#include "plumb-brush.h"

#include "plumb-ui.h"

struct _PlumbBrush
{
  GObject parent_instance;

  PlumbStage *stage;
  PlumbEditor *editor;
  PlumbEditTool *tool;
  PlumbCursor *cursor;

  PlumbObject ghost;
  /* Of the stroke in hand: where it has got to, and its last object. */
  PlumbOffset reached;
  PlumbObject last;
};

G_DEFINE_FINAL_TYPE (PlumbBrush, plumb_brush, G_TYPE_OBJECT)

static void
show_ghost (PlumbBrush *self)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;
  gboolean shows = plumb_edit_tool_is_painting (self->tool)
                   && plumb_cursor_is_present (self->cursor)
                   && plumb_cursor_get_button (self->cursor) != GDK_BUTTON_SECONDARY;
  PlumbObject ghost = self->ghost;

  if (shows)
    ghost = plumb_editor_aim_stamp (self->editor, (size_t) plumb_edit_tool_get_kind (self->tool),
                                    plumb_cursor_get_place (self->cursor));
  if (shows == (marks.ghost != NULL) && plumb_object_equal (&ghost, &self->ghost))
    return;
  self->ghost = ghost;
  marks.ghost = shows ? &self->ghost : NULL;
  plumb_stage_set_marks (self->stage, &marks);
}

static void
on_moved (PlumbBrush *self)
{
  PlumbOffset to = plumb_cursor_get_place (self->cursor);
  guint button
      = plumb_edit_tool_is_painting (self->tool) ? plumb_cursor_get_button (self->cursor) : 0;

  if (button == GDK_BUTTON_SECONDARY)
    plumb_editor_erase (self->editor, self->reached, to);
  else if (button == GDK_BUTTON_PRIMARY)
    plumb_editor_stamp (self->editor, (size_t) plumb_edit_tool_get_kind (self->tool), self->reached,
                        to, &self->last);
  self->reached = to;
  show_ghost (self);
}

static gboolean
on_pressed (PlumbBrush *self, guint button)
{
  if (!plumb_edit_tool_is_painting (self->tool)
      || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    return FALSE;

  plumb_document_end_gesture (plumb_editor_get_document (self->editor));
  self->reached = plumb_cursor_get_place (self->cursor);
  self->last = (PlumbObject){ 0 };
  on_moved (self);
  return TRUE;
}

static void
on_released (PlumbBrush *self)
{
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
plumb_brush_new (PlumbStage *stage, PlumbEditor *editor, PlumbEditTool *tool)
{
  PlumbBrush *self = g_object_new (PLUMB_TYPE_BRUSH, NULL);

  self->stage = stage;
  self->editor = editor;
  self->tool = tool;
  self->cursor = plumb_edit_tool_get_cursor (tool);
  plumb_connect (self->cursor, "pressed", on_pressed, self);
  plumb_connect (self->cursor, "moved", on_moved, self);
  plumb_connect (self->cursor, "released", on_released, self);
  plumb_connect (tool, "changed", show_ghost, self);
  return self;
}
