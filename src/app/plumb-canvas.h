/* Draws a stage, and moves its view by pointer, wheel, touchpad and keys. */
#pragma once

#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_CANVAS (plumb_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCanvas, plumb_canvas, PLUMB, CANVAS, GtkDrawingArea)

void plumb_canvas_bind (PlumbCanvas *self, PlumbStage *stage);

/* Lets a widget beside the canvas scroll and zoom it too. */
void plumb_canvas_take_scrolling (PlumbCanvas *self, GtkWidget *widget);

/* Leaves the primary button to a tool; the middle one still pans. */
void plumb_canvas_yield_primary_button (PlumbCanvas *self);

void plumb_canvas_zoom (PlumbCanvas *self, int steps);
