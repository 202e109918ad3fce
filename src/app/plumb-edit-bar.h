/* Above the canvas: the palette of the game's objects, the grid, and going to a place. */
#pragma once

#include "plumb-edit-tool.h"

#define PLUMB_TYPE_EDIT_BAR (plumb_edit_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlumbEditBar, plumb_edit_bar, PLUMB, EDIT_BAR, GtkBox)

void plumb_edit_bar_bind (PlumbEditBar *self,
                          PlumbEditTool *tool,
                          PlumbEditor *editor,
                          PlumbStage *stage,
                          GtkWidget *canvas);
