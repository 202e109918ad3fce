/* The edit tool's keys. Those that it leaves move the view. */
#include "plumb-edit-tool-private.h"

#include "plumb-kinds.h"

#define STEP_WITHOUT_GRID PLUMB_PX (10)
#define STEPS_IN_A_LEAP 5
/* In picture pixels: an object nearer than this to the view's edge counts as out of sight. */
#define SIGHT_MARGIN 30.0

static int64_t
get_step (PlumbEditTool *self)
{
  int64_t grid = plumb_editor_get_grid (self->editor);

  return grid > 0 ? grid : STEP_WITHOUT_GRID;
}

static gboolean
has_selection (PlumbEditTool *self)
{
  return plumb_editor_get_selection (self->editor)->len > 0;
}

static PlumbOffset
centre_of (const PlumbObject *object)
{
  return (PlumbOffset){ object->x + object->width / 2, object->y + object->height / 2 };
}

static PlumbPoint
to_picture (PlumbEditTool *self, PlumbOffset place)
{
  return plumb_view_to_picture (plumb_stage_get_view (self->stage), place.x, place.y);
}

/* False unless just one object is selected. */
static gboolean
find_selected (PlumbEditTool *self, PlumbOffset *centre)
{
  if (plumb_editor_get_selection (self->editor)->len != 1)
    return FALSE;

  PlumbObjectVector objects = plumb_editor_list_selected (self->editor);

  if (objects.len > 0)
    *centre = centre_of (objects.data);
  free (objects.data);
  return objects.len > 0;
}

/* On the selected object; or else on the grid, which in a room is the middle of a cell. */
static void
show_cross (PlumbEditTool *self)
{
  int64_t step = get_step (self);
  gboolean is_room = plumb_game_is_room (plumb_stage_get_reader (self->stage)->game);
  int64_t inset = is_room && step > PLUMB_PX (1) ? step / 2 : 0;
  PlumbOffset place = plumb_cursor_get_place (self->cursor);

  if (plumb_cursor_is_cross (self->cursor))
    return;
  if (!find_selected (self, &place))
    place = (PlumbOffset){ plumb_floor_div (place.x, step) * step + inset,
                           plumb_floor_div (place.y, step) * step + inset };
  plumb_cursor_show_cross (self->cursor, place);
}

static gboolean
on_arrow (PlumbEditTool *self, int x, int y, GdkModifierType modifiers)
{
  gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0;
  gboolean control = (modifiers & GDK_CONTROL_MASK) != 0;

  if (plumb_cursor_is_cross (self->cursor)
      || (self->kind != PLUMB_NO_KIND && !has_selection (self)))
    {
      int64_t step = control ? PLUMB_PX (1) : get_step (self) * (shift ? STEPS_IN_A_LEAP : 1);

      show_cross (self);
      plumb_cursor_move_cross (self->cursor, (PlumbOffset){ x * step, y * step });
      return GDK_EVENT_STOP;
    }
  if (!has_selection (self) || self->phase != PLUMB_TOOL_IDLE)
    return GDK_EVENT_PROPAGATE;

  int64_t step = shift ? get_step (self) : PLUMB_PX (1);
  PlumbOffset centre;

  if (!control && find_selected (self, &centre))
    plumb_stage_reveal (
        self->stage, to_picture (self, (PlumbOffset){ centre.x + x * step, centre.y + y * step }),
        SIGHT_MARGIN);
  (control ? plumb_editor_stretch : plumb_editor_nudge) (self->editor,
                                                         (PlumbOffset){ x * step, y * step });
  return GDK_EVENT_STOP;
}

static void
select_neighbour (PlumbEditTool *self, int direction, gboolean extends)
{
  const PlumbView *view = plumb_stage_get_view (self->stage);
  PlumbObject found;

  if (!plumb_editor_find_neighbour (self->editor, plumb_stage_get_reader (self->stage), direction,
                                    plumb_view_visible (view, -SIGHT_MARGIN).min, &found))
    return;

  plumb_edit_tool_set_kind (self, PLUMB_NO_KIND);
  (extends ? plumb_editor_toggle : plumb_editor_select_one) (self->editor, found.id);
  plumb_stage_reveal (self->stage, to_picture (self, centre_of (&found)), 4 * SIGHT_MARGIN);
}

static void
choose_kind (PlumbEditTool *self, int direction)
{
  int count = (int) plumb_kinds_count (
      plumb_level_get_recipe (plumb_stage_get_reader (self->stage)->level));

  show_cross (self);
  plumb_edit_tool_set_kind (self, self->kind >= 0 ? (self->kind + direction + count) % count
                                  : direction > 0 ? 0
                                                  : count - 1);
}

/* It leaves one thing at a time. */
static gboolean
on_escape (PlumbEditTool *self)
{
  if (self->phase == PLUMB_TOOL_DRAGGING)
    plumb_edit_tool_give_up (self);
  else if (self->kind != PLUMB_NO_KIND || plumb_cursor_is_cross (self->cursor))
    plumb_edit_tool_set_kind (self, PLUMB_NO_KIND);
  else if (has_selection (self))
    plumb_editor_select_one (self->editor, PLUMB_NO_ID);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_letter (PlumbEditTool *self, guint key, gboolean shift)
{
  if (key == GDK_KEY_n || key == GDK_KEY_p)
    select_neighbour (self, key == GDK_KEY_n ? 1 : -1, shift);
  else if (key == GDK_KEY_k)
    choose_kind (self, shift ? -1 : 1);
  else if (key == GDK_KEY_c && plumb_cursor_is_cross (self->cursor))
    plumb_cursor_hide_cross (self->cursor);
  else if (key == GDK_KEY_c)
    show_cross (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_key (PlumbEditTool *self, guint key, guint code, GdkModifierType modifiers)
{
  if (plumb_stage_get_reader (self->stage) == NULL || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      return on_arrow (self, key == GDK_KEY_Left ? -1 : 1, 0, modifiers);
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      return on_arrow (self, 0, key == GDK_KEY_Up ? -1 : 1, modifiers);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      return (self->kind != PLUMB_NO_KIND || plumb_cursor_is_cross (self->cursor))
             && plumb_cursor_press_key (self->cursor, GDK_BUTTON_PRIMARY, code, modifiers);
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
      return plumb_edit_tool_is_painting (self) && !has_selection (self)
             && plumb_cursor_press_key (self->cursor, GDK_BUTTON_SECONDARY, code, modifiers);
    case GDK_KEY_Escape:
      return on_escape (self);
    default:
      return !(modifiers & GDK_CONTROL_MASK) && plumb_cursor_get_button (self->cursor) == 0
             && on_letter (self, gdk_keyval_to_lower (key), (modifiers & GDK_SHIFT_MASK) != 0);
    }
}

/* A held key is one undo step. */
static void
on_key_released (PlumbEditTool *self, guint key, guint code)
{
  plumb_cursor_release_key (self->cursor, code);
  if (plumb_cursor_get_button (self->cursor) == 0)
    plumb_document_end_gesture (plumb_editor_get_document (self->editor));
}

void
plumb_edit_tool_add_keys (PlumbEditTool *self)
{
  GtkEventController *keys = plumb_add_controller (self->canvas, gtk_event_controller_key_new ());

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  plumb_connect (keys, "key-pressed", on_key, self);
  plumb_connect (keys, "key-released", on_key_released, self);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("N and P select. K picks a kind to place, and C shows a cursor; the arrow keys move it, and Enter clicks."),
      -1);
}
