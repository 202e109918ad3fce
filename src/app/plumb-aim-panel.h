/* Sets up a search from any place to a target, runs it, and lists how exact each input must be.
 * It emits "watch" with a PlumbRecording of the route. */
#pragma once

#include "plumb-aim.h"
#include "plumb-edit-tool.h"

#define PLUMB_TYPE_AIM_PANEL (plumb_aim_panel_get_type ())
G_DECLARE_FINAL_TYPE (PlumbAimPanel, plumb_aim_panel, PLUMB, AIM_PANEL, GtkBox)

void plumb_aim_panel_bind (PlumbAimPanel *self,
                           PlumbAim *aim,
                           PlumbCanvas *canvas,
                           PlumbStage *stage,
                           PlumbEditTool *tool);
