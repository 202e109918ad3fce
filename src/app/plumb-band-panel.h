/* Picks, adds, splits and removes bands, and edits the one that the stage has selected. */
#pragma once

#include "plumb-document.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_BAND_PANEL (plumb_band_panel_get_type ())
G_DECLARE_FINAL_TYPE (PlumbBandPanel, plumb_band_panel, PLUMB, BAND_PANEL, GtkBox)

void plumb_band_panel_bind (PlumbBandPanel *self, PlumbDocument *document, PlumbStage *stage);
