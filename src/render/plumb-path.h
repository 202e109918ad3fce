/* The line that the player really takes, played through `step` for the part in view. */
#pragma once

#include "plumb-painter.h"

/* The frame on which the player is at or near a point of the picture, or −1. Where it stands
 * there for a while, or comes by again, the frame that is nearest to `around`. */
int64_t plumb_path_pick (const PlumbRun *run, const PlumbView *view, PlumbPoint point, int64_t around);

void
plumb_path_draw (const PlumbRun *run, PlumbRange frames, PlumbStroke stroke, PlumbPainter *painter);
