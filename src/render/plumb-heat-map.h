/* The heat maps of many runs, to lay over the scene of their level. */
#pragma once

#include "plumb-heat.h"
#include "plumb-painter.h"

void plumb_heat_map_draw_paths (const PlumbHeat *heat, PlumbPainter *painter);

/* Deaths that would overlap share a disc, which shows their number. */
void plumb_heat_map_draw_deaths (const PlumbHeat *heat, PlumbPainter *painter);

/* The paths' colours from rare to common, filling the painter's picture, for a legend. */
void plumb_heat_map_draw_ramp (PlumbPainter *painter);
