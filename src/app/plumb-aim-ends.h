/* The start and the target of an aim: typed, or picked with the cursor on the canvas. */
#pragma once

#include "plumb-aim.h"
#include "plumb-edit-tool.h"

#define PLUMB_TYPE_AIM_ENDS (plumb_aim_ends_get_type ())
G_DECLARE_FINAL_TYPE (PlumbAimEnds, plumb_aim_ends, PLUMB, AIM_ENDS, GtkGrid)

void plumb_aim_ends_bind (PlumbAimEnds *self,
                          PlumbAim *aim,
                          PlumbCanvas *canvas,
                          PlumbStage *stage,
                          PlumbEditTool *tool);
