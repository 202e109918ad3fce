/* Gives a Tiled map's layers and types their kinds, beside a proved preview, and imports it. */
#pragma once

#include "plumb-window.h"

#define PLUMB_TYPE_MAP_DIALOG (plumb_map_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlumbMapDialog, plumb_map_dialog, PLUMB, MAP_DIALOG, AdwWindow)

void plumb_map_dialog_present (PlumbWindow *parent, const char *path);
