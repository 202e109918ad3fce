/* The Design page's left sidebar: the seed, the bands, the settings and the edits. */
#pragma once

#include "plumb-editor.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_RECIPE_PANEL (plumb_recipe_panel_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRecipePanel, plumb_recipe_panel, PLUMB, RECIPE_PANEL, GtkBox)

void plumb_recipe_panel_bind (PlumbRecipePanel *self, PlumbEditor *editor, PlumbStage *stage);

/* Shows the bands and puts the focus on their list. False if the level has none. */
gboolean plumb_recipe_panel_focus_bands (PlumbRecipePanel *self);
