/* The edit tool's presses and drags. */
#include "plumb-edit-tool-private.h"

#include <math.h>

#define CLICK_SLOP 4.0
#define HANDLE_REACH 5.5

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbEditTool, plumb_edit_tool, G_TYPE_OBJECT)

int64_t
plumb_edit_tool_pick (PlumbEditTool *self)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);

  return reader != NULL ? plumb_view_pick_id (plumb_stage_get_view (self->stage), reader,
                                              plumb_cursor_get_point (self->cursor))
                        : PLUMB_NO_ID;
}

static PlumbSides
find_handle (PlumbEditTool *self)
{
  PlumbPoint point = plumb_cursor_get_point (self->cursor);
  const PlumbScene *scene = plumb_stage_get_scene (self->stage);
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  const PlumbObject *single
      = reader != NULL && !plumb_cursor_is_cross (self->cursor)
            ? plumb_edit_marks_find_single (&scene->marks, reader, scene->selected)
            : NULL;

  for (int handle = 0; single != NULL && handle < PLUMB_N_HANDLES; handle++)
    {
      PlumbPoint centre
          = plumb_edit_marks_handle (plumb_stage_get_view (self->stage), single, handle);

      if (fmax (fabs (point.x - centre.x), fabs (point.y - centre.y)) < HANDLE_REACH)
        return (PlumbSides) (1 << handle);
    }
  return 0;
}

static void
set_phase (PlumbEditTool *self, PlumbToolPhase phase)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;

  self->phase = phase;
  marks.dragging = phase == PLUMB_TOOL_DRAGGING;
  marks.band = phase == PLUMB_TOOL_BANDING ? &self->band : NULL;
  plumb_stage_set_marks (self->stage, &marks);
}

static void
shape_pointer (PlumbEditTool *self)
{
  PlumbSides handle = find_handle (self);

  if (handle != 0)
    gtk_widget_set_cursor_from_name (
        self->canvas, handle & (PLUMB_SIDE_LEFT | PLUMB_SIDE_RIGHT) ? "ew-resize" : "ns-resize");
  else
    gtk_widget_set_cursor_from_name (self->canvas,
                                     self->kind != PLUMB_NO_KIND ? "crosshair" : NULL);
}

static gboolean
on_pressed (PlumbEditTool *self, guint button)
{
  gboolean extends = plumb_cursor_extends (self->cursor);

  if (button != GDK_BUTTON_PRIMARY || self->kind == PLUMB_PICKING
      || plumb_edit_tool_is_painting (self))
    return FALSE;

  self->start_in_picture = plumb_cursor_get_point (self->cursor);
  self->start = plumb_cursor_get_place (self->cursor);
  self->sides = find_handle (self);
  self->leader = self->sides != 0 ? plumb_editor_get_selection (self->editor)->data[0]
                                  : plumb_edit_tool_pick (self);
  self->narrows = FALSE;
  self->kept.len = 0;
  self->band = (PlumbObject){ .x = self->start.x, .y = self->start.y };

  if (self->sides == 0 && self->kind != PLUMB_NO_KIND)
    self->leader = plumb_editor_add (self->editor, (size_t) self->kind, self->start);
  else if (self->leader == PLUMB_NO_ID)
    {
      const PlumbIds *selection = plumb_editor_get_selection (self->editor);

      for (size_t i = 0; extends && i < selection->len; i++)
        *plumb_push (&self->kept) = selection->data[i];
      if (!extends)
        plumb_editor_select_one (self->editor, PLUMB_NO_ID);
      set_phase (self, PLUMB_TOOL_BANDING);
      return TRUE;
    }
  else if (self->sides == 0 && extends)
    plumb_editor_toggle (self->editor, self->leader);
  else if (!plumb_editor_is_selected (self->editor, self->leader))
    plumb_editor_select_one (self->editor, self->leader);
  else
    self->narrows = TRUE;

  set_phase (self, plumb_editor_is_selected (self->editor, self->leader) ? PLUMB_TOOL_PRESSED
                                                                         : PLUMB_TOOL_IDLE);
  return TRUE;
}

static void
on_moved (PlumbEditTool *self)
{
  PlumbPoint point = plumb_cursor_get_point (self->cursor);
  PlumbOffset now = plumb_cursor_get_place (self->cursor);
  PlumbOffset start = self->start;

  if (self->phase == PLUMB_TOOL_IDLE)
    shape_pointer (self);
  if (self->phase == PLUMB_TOOL_PRESSED
      && (plumb_cursor_is_cross (self->cursor)
          || hypot (point.x - self->start_in_picture.x, point.y - self->start_in_picture.y)
                 >= CLICK_SLOP))
    {
      plumb_editor_begin_drag (self->editor, self->leader,
                               self->sides != 0 ? self->sides : PLUMB_SIDES_ALL);
      set_phase (self, PLUMB_TOOL_DRAGGING);
    }

  if (self->phase == PLUMB_TOOL_DRAGGING)
    plumb_editor_drag (self->editor, (PlumbOffset){ now.x - start.x, now.y - start.y });
  else if (self->phase == PLUMB_TOOL_BANDING && (now.x != start.x || now.y != start.y))
    {
      PlumbArea area = { { MIN (start.x, now.x), MAX (start.x, now.x) },
                         { MIN (start.y, now.y), MAX (start.y, now.y) } };

      self->band = (PlumbObject){ .x = area.x.min,
                                  .y = area.y.min,
                                  .width = area.x.max - area.x.min,
                                  .height = area.y.max - area.y.min };
      plumb_editor_select_area (self->editor, &area, &self->kept);
    }
}

static void
on_released (PlumbEditTool *self)
{
  if (self->phase == PLUMB_TOOL_PRESSED && self->narrows)
    plumb_editor_select_one (self->editor, self->leader);
  plumb_editor_end_drag (self->editor);
  set_phase (self, PLUMB_TOOL_IDLE);
}

void
plumb_edit_tool_give_up (PlumbEditTool *self)
{
  PlumbDocument *document = plumb_editor_get_document (self->editor);

  plumb_document_edit (document, plumb_recipe_copy (plumb_document_get_gesture_start (document)));
  on_released (self);
}

static void
on_canvas_destroyed (PlumbEditTool *self)
{
  self->canvas = NULL;
}

static void
plumb_edit_tool_finalize (GObject *object)
{
  PlumbEditTool *self = PLUMB_EDIT_TOOL (object);

  g_object_unref (self->cursor);
  g_free (self->spoken);
  free (self->kept.data);
  G_OBJECT_CLASS (plumb_edit_tool_parent_class)->finalize (object);
}

static void
plumb_edit_tool_class_init (PlumbEditToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_edit_tool_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_edit_tool_init (PlumbEditTool *self)
{
  self->kind = PLUMB_NO_KIND;
}

PlumbEditTool *
plumb_edit_tool_new (PlumbCanvas *canvas, PlumbStage *stage, PlumbEditor *editor)
{
  PlumbEditTool *self = g_object_new (PLUMB_TYPE_EDIT_TOOL, NULL);

  self->canvas = GTK_WIDGET (canvas);
  self->stage = stage;
  self->editor = editor;
  self->cursor = plumb_cursor_new (canvas, stage);
  plumb_connect (self->cursor, "pressed", on_pressed, self);
  plumb_connect (self->cursor, "moved", on_moved, self);
  plumb_connect (self->cursor, "released", on_released, self);
  plumb_connect (stage, "changed", plumb_edit_tool_speak, self);
  plumb_connect (canvas, "destroy", on_canvas_destroyed, self);
  plumb_edit_tool_add_keys (self);
  return self;
}

PlumbCursor *
plumb_edit_tool_get_cursor (PlumbEditTool *self)
{
  return self->cursor;
}

void
plumb_edit_tool_set_kind (PlumbEditTool *self, int kind)
{
  self->kind = kind;

  /* With nothing selected, the arrow keys are free to move the cross. */
  if (kind != PLUMB_NO_KIND)
    plumb_editor_select_one (self->editor, PLUMB_NO_ID);
  else
    plumb_cursor_hide_cross (self->cursor);
  plumb_edit_tool_speak (self);
  g_signal_emit (self, changed_signal, 0);
}

int
plumb_edit_tool_get_kind (PlumbEditTool *self)
{
  return self->kind;
}

gboolean
plumb_edit_tool_is_painting (PlumbEditTool *self)
{
  return self->kind >= 0
         && plumb_game_is_room (
             plumb_document_get_recipe (plumb_editor_get_document (self->editor))->game);
}

void
plumb_edit_tool_aim (PlumbEditTool *self)
{
  int64_t id = plumb_edit_tool_pick (self);

  if (id != PLUMB_NO_ID && !plumb_editor_is_selected (self->editor, id))
    plumb_editor_select_one (self->editor, id);
}
