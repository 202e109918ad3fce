/* The recipe on the left, the level in the middle, and its proof on the right. */
#pragma once

#include "plumb-aim.h"
#include "plumb-editor.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_DESIGN_PAGE (plumb_design_page_get_type ())
G_DECLARE_FINAL_TYPE (PlumbDesignPage, plumb_design_page, PLUMB, DESIGN_PAGE, GtkBox)

void plumb_design_page_bind (PlumbDesignPage *self, PlumbDocument *document, PlumbProver *prover);
PlumbEditor *plumb_design_page_get_editor (PlumbDesignPage *self);
PlumbStage *plumb_design_page_get_stage (PlumbDesignPage *self);
PlumbAim *plumb_design_page_get_aim (PlumbDesignPage *self);
GtkWidget *plumb_design_page_get_aim_panel (PlumbDesignPage *self);

/* Centres and selects a floor. */
void plumb_design_page_show_floor (PlumbDesignPage *self, int64_t floor);

/* Whose difficulty curve it shows. */
void plumb_design_page_set_player (PlumbDesignPage *self, const PlumbPilot *pilot);
