/* A button with a caption and a small picture of a level and its best route: the stretch where
 * it breaks, or else one of its last. */
#pragma once

#include "plumb-glib.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_THUMBNAIL (plumb_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (PlumbThumbnail, plumb_thumbnail, PLUMB, THUMBNAIL, GtkButton)

/* Takes the recipe. With NULL, it is blank and cannot be clicked. */
void plumb_thumbnail_show (PlumbThumbnail *self, PlumbRecipe *recipe, const char *caption);
const PlumbRecipe *plumb_thumbnail_get_recipe (PlumbThumbnail *self);
