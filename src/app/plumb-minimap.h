/* The whole level in a strip, with the part in view marked. Dragging it scrolls. */
#pragma once

#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_MINIMAP (plumb_minimap_get_type ())
G_DECLARE_FINAL_TYPE (PlumbMinimap, plumb_minimap, PLUMB, MINIMAP, GtkDrawingArea)

void plumb_minimap_bind (PlumbMinimap *self, PlumbStage *stage);
