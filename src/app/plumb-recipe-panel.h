/* The Design page's left sidebar: the seed, the bands and the settings. */
#pragma once

#include "plumb-document.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_RECIPE_PANEL (plumb_recipe_panel_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRecipePanel, plumb_recipe_panel, PLUMB, RECIPE_PANEL, GtkBox)

void plumb_recipe_panel_bind (PlumbRecipePanel *self, PlumbDocument *document, PlumbStage *stage);
