/* Floor, score and time over the canvas, and a banner for the start and the end of a run. */
#pragma once

#include "plumb-glib.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_HUD (plumb_hud_get_type ())
G_DECLARE_FINAL_TYPE (PlumbHud, plumb_hud, PLUMB, HUD, GtkBox)

void plumb_hud_show_state (PlumbHud *self, PlumbReader *reader, const PlumbState *state);

/* A NULL title hides the banner, and an empty one leaves only its body. */
void plumb_hud_show_banner (PlumbHud *self, const char *title, const char *body);

/* Says what happened, and then `advice`, which may be NULL. */
void plumb_hud_show_ending (PlumbHud *self,
                            PlumbReader *reader,
                            const PlumbState *end,
                            const char *advice);
