/* A level in its studio's look: skins in place of the game's shapes, and markers. Whatever has no
 * picture, or one that cannot be read, keeps its plain shape. */
#pragma once

#include "plumb-kinds.h"
#include "plumb-painter.h"

/* Also for a marker. */
void
plumb_skins_draw_object (PlumbReader *reader, const PlumbObject *object, PlumbPainter *painter);
void plumb_skins_draw_state (PlumbReader *reader, const PlumbState *state, PlumbPainter *painter);

/* Those in view, unless they are too many. */
void plumb_skins_draw_markers (PlumbReader *reader, PlumbPainter *painter);

/* The palette that can be read against the background. */
const PlumbPalette *plumb_skins_find_palette (const PlumbRecipe *recipe, PlumbPainter *painter);

/* Returns that palette. */
const PlumbPalette *plumb_skins_draw_background (const PlumbRecipe *recipe, PlumbPainter *painter);

/* A sentence for each picture that cannot be shown. It reads those that are new or have changed;
 * with `read` false, it only looks for the files. */
GPtrArray *plumb_skins_list_problems (const PlumbStudio *studio, gboolean read);
