/* Reads a studio's pictures on a worker, and again whenever their files change. It emits "changed"
 * when there is something new to draw. */
#pragma once

#include "plumb-glib.h"

#include <glib-object.h>

#define PLUMB_TYPE_SKIN_WATCH (plumb_skin_watch_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSkinWatch, plumb_skin_watch, PLUMB, SKIN_WATCH, GObject)

void plumb_skin_watch_set_studio (PlumbSkinWatch *self, PlumbStudio *studio);

/* As plumb_skins_list_problems () gives them. */
const GPtrArray *plumb_skin_watch_get_problems (PlumbSkinWatch *self);
