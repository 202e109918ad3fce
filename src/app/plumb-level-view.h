/* A canvas between its ruler and its minimap, and the stage that they share. */
#pragma once

#include "plumb-canvas.h"
#include "plumb-ruler.h"

#include <adwaita.h>

#define PLUMB_TYPE_LEVEL_VIEW (plumb_level_view_get_type ())
G_DECLARE_FINAL_TYPE (PlumbLevelView, plumb_level_view, PLUMB, LEVEL_VIEW, GtkBox)

PlumbStage *plumb_level_view_get_stage (PlumbLevelView *self);
PlumbCanvas *plumb_level_view_get_canvas (PlumbLevelView *self);
PlumbRuler *plumb_level_view_get_ruler (PlumbLevelView *self);

/* Lays a widget over the canvas. */
void plumb_level_view_add_overlay (PlumbLevelView *self, GtkWidget *widget);

/* Puts a widget between the canvas and the minimap, where it scrolls and zooms them too. */
void plumb_level_view_add_margin (PlumbLevelView *self, GtkWidget *widget);
