/* Turns the pointer and the arrow keys on a canvas into selecting, moving, resizing and
 * placing. It emits "changed" when what it places is another. */
#pragma once

#include "plumb-canvas.h"
#include "plumb-editor.h"

#define PLUMB_TYPE_EDIT_TOOL (plumb_edit_tool_get_type ())
G_DECLARE_FINAL_TYPE (PlumbEditTool, plumb_edit_tool, PLUMB, EDIT_TOOL, GObject)

#define PLUMB_NO_KIND (-1)

/* It borrows all three. */
PlumbEditTool *plumb_edit_tool_new (PlumbCanvas *canvas, PlumbStage *stage, PlumbEditor *editor);

/* The kind that a click places; with PLUMB_NO_KIND, a click selects. */
void plumb_edit_tool_set_kind (PlumbEditTool *self, int kind);
int plumb_edit_tool_get_kind (PlumbEditTool *self);

/* Selects what is at a point of the picture, unless it is selected already. */
void plumb_edit_tool_aim (PlumbEditTool *self, PlumbPoint point);

/* Where the pointer last was on the canvas, or the middle of the view once it has left. */
PlumbOffset plumb_edit_tool_get_target (PlumbEditTool *self);

/* From a point of the picture to the level. */
PlumbOffset plumb_edit_tool_locate (PlumbEditTool *self, PlumbPoint point);
