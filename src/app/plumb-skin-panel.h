/* Chooses a picture for one kind, the player or the background, and shows how it stretches. */
#pragma once

#include "plumb-editor.h"

#include <adwaita.h>

#define PLUMB_TYPE_SKIN_PANEL (plumb_skin_panel_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSkinPanel, plumb_skin_panel, PLUMB, SKIN_PANEL, GtkBox)

/* `box` is a usual one of the subject; it is NULL for the background. */
void plumb_skin_panel_show (PlumbSkinPanel *self,
                            PlumbDocument *document,
                            const char *subject,
                            const PlumbObject *box);
