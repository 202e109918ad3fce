/* Short ways to build the kid's rooms. */
#pragma once

#include "kid/kid.h"
#include "support.h"

/* Objects are written as "kind x y" or "kind x y width height", with "; " between them, in list
 * order. A place is jtool's. The numbers are doubles unless the overrides say otherwise. */
PlumbLevel *kid_level (const char *overrides, const char *objects);

/* The same, with the kid starting at (x, y). */
PlumbLevel *kid_level_from (double x, double y, const char *overrides, const char *objects);

double kid_real (const PlumbState *state, size_t field);
