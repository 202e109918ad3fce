/* The line that the player really takes, played through `step` for the part in view. */
#pragma once

#include "plumb-painter.h"

/* The frames whose trail is worth drawing: all of them, unless the run stays in view for so long
 * that its trail would be a tangle. Then it is those around a frame. */
PlumbRange plumb_path_choose_frames (const PlumbRun *run, const PlumbView *view, int64_t around);

/* The frame on which the player is at or near a point of the picture, or −1. Where it stands
 * there for a while, or comes by again, the frame that is nearest to `around`. */
int64_t
plumb_path_pick (const PlumbRun *run, const PlumbView *view, PlumbPoint point, int64_t around);

void
plumb_path_draw (const PlumbRun *run, PlumbRange frames, PlumbStroke stroke, PlumbPainter *painter);
