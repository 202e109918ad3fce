/* A game's tools: one's parameters beside its findings, which follow them on a worker. */
#pragma once

#include "plumb-aim.h"
#include "plumb-findings-view.h"

#define PLUMB_TYPE_TOOLS_PAGE (plumb_tools_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbToolsPage, plumb_tools_page, PLUMB, TOOLS_PAGE, GtkBox)

/* It names the stack's page after the game's tools, and hides it for a game with none. */
void plumb_tools_page_bind (PlumbToolsPage *self, PlumbAim *aim, gpointer stack_page);

PlumbFindingsView *plumb_tools_page_get_view (PlumbToolsPage *self);
