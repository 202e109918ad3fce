/* Where the user points on a canvas, with the pointer or with a cross that the arrow keys move.
 * Tools follow it, and so work alike by either. It emits "moved"; "pressed" with a button, which
 * returns whether a tool took it; and after a press that was taken, "released". */
#pragma once

#include "plumb-canvas.h"
#include "plumb-editor.h"

#define PLUMB_TYPE_CURSOR (plumb_cursor_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCursor, plumb_cursor, PLUMB, CURSOR, GObject)

/* It borrows both. */
PlumbCursor *plumb_cursor_new (PlumbCanvas *canvas, PlumbStage *stage);

/* In the level, and in the picture. With no pointer and no cross, it is the middle of the view. */
PlumbOffset plumb_cursor_get_place (PlumbCursor *self);
PlumbPoint plumb_cursor_get_point (PlumbCursor *self);

gboolean plumb_cursor_is_present (PlumbCursor *self);
gboolean plumb_cursor_is_cross (PlumbCursor *self);

/* The button that is down, or 0, and whether Shift or Ctrl was held as it went down. */
guint plumb_cursor_get_button (PlumbCursor *self);
gboolean plumb_cursor_extends (PlumbCursor *self);

/* The cross lasts until it is hidden or the pointer moves. The view follows it as far as it can. */
void plumb_cursor_show_cross (PlumbCursor *self, PlumbOffset place);
void plumb_cursor_move_cross (PlumbCursor *self, PlumbOffset distance);
void plumb_cursor_hide_cross (PlumbCursor *self);

/* Holds a button down until the key with that code comes up. False if no tool takes it. */
gboolean
plumb_cursor_press_key (PlumbCursor *self, guint button, guint code, GdkModifierType modifiers);
void plumb_cursor_release_key (PlumbCursor *self, guint code);
