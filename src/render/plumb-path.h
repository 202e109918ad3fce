/* The line that the player really takes, played through `step` for the part in view. */
#pragma once

#include "plumb-painter.h"

void
plumb_path_draw (const PlumbRun *run, PlumbRange frames, PlumbStroke stroke, PlumbPainter *painter);
