/* The units that the sidebars show values in. It is the user's choice and no level's, so every
 * window shares it, and it is remembered. */
#pragma once

#include "plumb-units.h"

#include <gio/gio.h>

/* Adds the action "units", whose state is a PlumbUnitSystem. */
void plumb_unit_choice_install (GActionMap *application);

PlumbUnitSystem plumb_unit_choice_get (void);

/* Calls `handler (receiver)` on each change, for as long as the receiver lives. */
void plumb_unit_choice_follow (GCallback handler, gpointer receiver);
