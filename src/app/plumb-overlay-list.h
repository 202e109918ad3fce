/* A switch for each of the game's overlays, beside a sample of its style. */
#pragma once

#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_OVERLAY_LIST (plumb_overlay_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbOverlayList, plumb_overlay_list, PLUMB, OVERLAY_LIST, GtkBox)

void plumb_overlay_list_bind (PlumbOverlayList *self, PlumbStage *stage);
