/* Lists a level's edits and pinned stretches, those without a floor first, each with a way to
 * its place and a way to undo it. */
#pragma once

#include "plumb-editor.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_EDITS_PANEL (plumb_edits_panel_get_type ())
G_DECLARE_FINAL_TYPE (PlumbEditsPanel, plumb_edits_panel, PLUMB, EDITS_PANEL, GtkBox)

void plumb_edits_panel_bind (PlumbEditsPanel *self, PlumbEditor *editor, PlumbStage *stage);
