/* A fall and a jump from the end of a platform, with what they measure. */
#pragma once

#include "plumb-painter.h"
#include "plumb-reach.h"
#include "plumb-units.h"

/* The painter is a flat one, of the picture's size. */
void plumb_reach_draw (const PlumbReach *reach, const PlumbUnits *units, PlumbPainter *painter);

/* The same in a sentence or two. */
char *plumb_reach_describe (const PlumbReach *reach, const PlumbUnits *units);
