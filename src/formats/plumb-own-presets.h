/* The user's own presets: level files in the user's data folder. plumb_preset_load () finds
 * them after the built-in ones. */
#pragma once

#include "plumb-glib.h"

/* Any name stays inside the game's folder. */
char *plumb_own_preset_path (const PlumbGame *game, const char *name);
gboolean plumb_own_preset_exists (const PlumbGame *game, const char *name);

/* Sorted. */
GStrv plumb_own_preset_list (const PlumbGame *game);

/* Refuses an empty name, and that of a built-in preset. */
gboolean plumb_own_preset_check_name (const PlumbGame *game, const char *name, GError **error);

/* Replaces the preset of that name, if there is one. */
gboolean plumb_own_preset_save (const PlumbRecipe *recipe, const char *name, GError **error);
