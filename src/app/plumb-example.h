/* The example of a studio's own game that comes with the program. */
#pragma once

#include <glib.h>

/* Writes its files into the user's data folder, where they can be changed; those that are there
 * already are left alone. Returns the path of its level. */
char *plumb_example_unpack (GError **error);
