/* The "edit" actions of a page, with their keys and their context menu on its canvas. */
#pragma once

#include "plumb-edit-tool.h"

#define PLUMB_TYPE_EDIT_ACTIONS (plumb_edit_actions_get_type ())
G_DECLARE_FINAL_TYPE (PlumbEditActions, plumb_edit_actions, PLUMB, EDIT_ACTIONS, GSimpleActionGroup)

/* It borrows everything. */
void plumb_edit_actions_bind (PlumbEditActions *self,
                              GtkWidget *canvas,
                              PlumbEditTool *tool,
                              PlumbEditor *editor,
                              GMenuModel *menu);
