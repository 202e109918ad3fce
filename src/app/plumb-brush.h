/* The cursor in a room while a kind is chosen: the primary button paints, the secondary one
 * erases, and a ghost shows where the next object will go. */
#pragma once

#include "plumb-edit-tool.h"

#define PLUMB_TYPE_BRUSH (plumb_brush_get_type ())
G_DECLARE_FINAL_TYPE (PlumbBrush, plumb_brush, PLUMB, BRUSH, GObject)

/* It borrows all three. */
PlumbBrush *plumb_brush_new (PlumbStage *stage, PlumbEditor *editor, PlumbEditTool *tool);
