/* Turns the cursor and the keys on a canvas into selecting, moving, resizing and placing. It emits
 * "changed" when what it places is another. */
#pragma once

#include "plumb-cursor.h"

#define PLUMB_TYPE_EDIT_TOOL (plumb_edit_tool_get_type ())
G_DECLARE_FINAL_TYPE (PlumbEditTool, plumb_edit_tool, PLUMB, EDIT_TOOL, GObject)

/* In place of a kind: a press selects, or it is left to whoever asked for a place. */
#define PLUMB_NO_KIND (-1)
#define PLUMB_PICKING (-2)

/* It borrows all three. */
PlumbEditTool *plumb_edit_tool_new (PlumbCanvas *canvas, PlumbStage *stage, PlumbEditor *editor);
PlumbCursor *plumb_edit_tool_get_cursor (PlumbEditTool *self);

/* The kind that a press places. */
void plumb_edit_tool_set_kind (PlumbEditTool *self, int kind);
int plumb_edit_tool_get_kind (PlumbEditTool *self);

/* In a room, the brush places it. */
gboolean plumb_edit_tool_is_painting (PlumbEditTool *self);

/* Selects what is under the cursor, unless it is selected already. */
void plumb_edit_tool_aim (PlumbEditTool *self);

/* Such as "Place: platform". */
char *plumb_edit_tool_name_kind (const PlumbRecipe *recipe, size_t kind);
