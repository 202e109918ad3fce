#include "plumb-edit-tool.h"

#include "plumb-ui.h"

#include <math.h>

#define CLICK_SLOP 4.0
#define HANDLE_REACH 5.5
#define BIG_NUDGE PLUMB_PX (10)

typedef enum
{
  IDLE,
  /* Down on an object or a handle, but not yet far enough to be a drag. */
  PRESSED,
  DRAGGING,
  BANDING,
} Phase;

struct _PlumbEditTool
{
  GObject parent_instance;

  GtkWidget *canvas;
  PlumbStage *stage;
  PlumbEditor *editor;
  int kind;

  PlumbPoint pointer;
  gboolean has_pointer;

  Phase phase;
  int64_t leader;
  PlumbSides sides;
  /* In the level, so that scrolling during a drag takes the drag along. */
  PlumbOffset start;
  PlumbPoint start_in_picture;
  /* A click without a drag narrows the selection to the object under it. */
  gboolean narrows;
  PlumbIds kept;
  PlumbObject band;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbEditTool, plumb_edit_tool, G_TYPE_OBJECT)

PlumbOffset
plumb_edit_tool_locate (PlumbEditTool *self, PlumbPoint point)
{
  PlumbPoint position = plumb_view_to_level (plumb_stage_get_view (self->stage), point);

  return (PlumbOffset){ llround (position.x), llround (position.y) };
}

static int64_t
id_at (PlumbEditTool *self, PlumbPoint point)
{
  PlumbReader *reader = plumb_stage_get_reader (self->stage);

  return reader != NULL ? plumb_view_pick_id (plumb_stage_get_view (self->stage), reader, point)
                        : PLUMB_NO_ID;
}

static PlumbSides
handle_at (PlumbEditTool *self, PlumbPoint point)
{
  const PlumbScene *scene = plumb_stage_get_scene (self->stage);
  PlumbReader *reader = plumb_stage_get_reader (self->stage);
  const PlumbObject *single
      = reader != NULL ? plumb_edit_marks_find_single (&scene->marks, reader, scene->selected)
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
set_phase (PlumbEditTool *self, Phase phase)
{
  PlumbEditMarks marks = plumb_stage_get_scene (self->stage)->marks;

  self->phase = phase;
  marks.dragging = phase == DRAGGING;
  marks.band = phase == BANDING ? &self->band : NULL;
  plumb_stage_set_marks (self->stage, &marks);
}

static void
on_motion (PlumbEditTool *self, double x, double y)
{
  self->pointer = (PlumbPoint){ x, y };
  self->has_pointer = TRUE;
  if (self->phase != IDLE)
    return;

  PlumbSides handle = handle_at (self, self->pointer);

  if (handle != 0)
    gtk_widget_set_cursor_from_name (
        self->canvas, handle & (PLUMB_SIDE_LEFT | PLUMB_SIDE_RIGHT) ? "ew-resize" : "ns-resize");
  else
    gtk_widget_set_cursor_from_name (self->canvas,
                                     self->kind != PLUMB_NO_KIND ? "crosshair" : NULL);
}

static void
on_leave (PlumbEditTool *self, GtkEventController *controller)
{
  /* A context menu takes the pointer, but pastes where it was opened. */
  self->has_pointer = gtk_widget_get_first_child (self->canvas) != NULL
                      && gtk_widget_get_visible (gtk_widget_get_first_child (self->canvas));
}

static void
on_drag_begin (PlumbEditTool *self, double x, double y, GtkEventController *gesture)
{
  gboolean extends = (gtk_event_controller_get_current_event_state (gesture)
                      & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))
                     != 0;

  /* First, since an entry that loses the focus may change the level. */
  gtk_widget_grab_focus (self->canvas);
  if (plumb_stage_get_reader (self->stage) == NULL)
    return;

  self->start_in_picture = (PlumbPoint){ x, y };
  self->start = plumb_edit_tool_locate (self, self->start_in_picture);
  self->sides = handle_at (self, self->start_in_picture);
  self->leader = self->sides != 0 ? plumb_editor_get_selection (self->editor)->data[0]
                                  : id_at (self, self->start_in_picture);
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
      set_phase (self, BANDING);
      return;
    }
  else if (self->sides == 0 && extends)
    plumb_editor_toggle (self->editor, self->leader);
  else if (!plumb_editor_is_selected (self->editor, self->leader))
    plumb_editor_select_one (self->editor, self->leader);
  else
    self->narrows = TRUE;

  set_phase (self, plumb_editor_is_selected (self->editor, self->leader) ? PRESSED : IDLE);
}

static void
on_drag_update (PlumbEditTool *self, double dx, double dy)
{
  PlumbOffset now = plumb_edit_tool_locate (
      self, (PlumbPoint){ self->start_in_picture.x + dx, self->start_in_picture.y + dy });
  PlumbOffset start = self->start;

  if (self->phase == PRESSED && hypot (dx, dy) >= CLICK_SLOP)
    {
      plumb_editor_begin_drag (self->editor, self->leader,
                               self->sides != 0 ? self->sides : PLUMB_SIDES_ALL);
      set_phase (self, DRAGGING);
    }

  if (self->phase == DRAGGING)
    plumb_editor_drag (self->editor, (PlumbOffset){ now.x - start.x, now.y - start.y });
  else if (self->phase == BANDING)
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
on_drag_end (PlumbEditTool *self)
{
  if (self->phase == PRESSED && self->narrows)
    plumb_editor_select_one (self->editor, self->leader);
  plumb_editor_end_drag (self->editor);
  set_phase (self, IDLE);
}

static gboolean
on_key (PlumbEditTool *self, guint key, guint code, GdkModifierType modifiers)
{
  int64_t grid = plumb_editor_get_grid (self->editor);
  int64_t step = modifiers & GDK_SHIFT_MASK ? (grid > 0 ? grid : BIG_NUDGE) : PLUMB_PX (1);
  PlumbOffset distance = { step * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                           step * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) };

  if (key == GDK_KEY_Escape && self->phase == DRAGGING)
    {
      PlumbDocument *document = plumb_editor_get_document (self->editor);

      plumb_document_edit (document,
                           plumb_recipe_copy (plumb_document_get_gesture_start (document)));
      on_drag_end (self);
    }
  else if (key == GDK_KEY_Escape && self->kind != PLUMB_NO_KIND)
    plumb_edit_tool_set_kind (self, PLUMB_NO_KIND);
  else if (key == GDK_KEY_Return && self->kind != PLUMB_NO_KIND && self->phase == IDLE)
    plumb_editor_add (self->editor, (size_t) self->kind, plumb_edit_tool_get_target (self));
  else if ((distance.x != 0 || distance.y != 0)
           && plumb_editor_get_selection (self->editor)->len > 0 && self->phase == IDLE)
    plumb_editor_nudge (self->editor, distance);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* A held key is one undo step. */
static void
on_key_released (PlumbEditTool *self)
{
  if (self->phase == IDLE)
    plumb_document_end_gesture (plumb_editor_get_document (self->editor));
}

static void
plumb_edit_tool_finalize (GObject *object)
{
  free (PLUMB_EDIT_TOOL (object)->kept.data);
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
  GtkGesture *drag = plumb_add_controller (canvas, gtk_gesture_drag_new ());
  GtkEventController *motion = plumb_add_controller (canvas, gtk_event_controller_motion_new ());
  GtkEventController *keys = plumb_add_controller (canvas, gtk_event_controller_key_new ());

  self->canvas = GTK_WIDGET (canvas);
  self->stage = stage;
  self->editor = editor;
  plumb_canvas_yield_primary_button (canvas);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  plumb_connect (drag, "drag-begin", on_drag_begin, self);
  plumb_connect (drag, "drag-update", on_drag_update, self);
  plumb_connect (drag, "drag-end", on_drag_end, self);
  plumb_connect (motion, "motion", on_motion, self);
  plumb_connect (motion, "leave", on_leave, self);
  plumb_connect (keys, "key-pressed", on_key, self);
  plumb_connect (keys, "key-released", on_key_released, self);
  return self;
}

void
plumb_edit_tool_set_kind (PlumbEditTool *self, int kind)
{
  self->kind = kind;
  g_signal_emit (self, changed_signal, 0);
}

int
plumb_edit_tool_get_kind (PlumbEditTool *self)
{
  return self->kind;
}

void
plumb_edit_tool_aim (PlumbEditTool *self, PlumbPoint point)
{
  int64_t id = id_at (self, point);

  if (id != PLUMB_NO_ID && !plumb_editor_is_selected (self->editor, id))
    plumb_editor_select_one (self->editor, id);
}

PlumbOffset
plumb_edit_tool_get_target (PlumbEditTool *self)
{
  PlumbPoint size = plumb_view_size (plumb_stage_get_view (self->stage));

  return plumb_edit_tool_locate (self, self->has_pointer ? self->pointer
                                                         : (PlumbPoint){ size.x / 2, size.y / 2 });
}
