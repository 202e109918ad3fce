/* A skin's picture with its slices marked, beside what it makes of some boxes. */
#pragma once

#include "plumb-image.h"
#include "plumb-painter.h"

/* The painter's view is the picture's own pixels. With no box, the picture is shown alone. */
void plumb_skin_preview_draw (const PlumbSkin *skin,
                              const PlumbImage *image,
                              const PlumbObject *box,
                              PlumbPainter *painter);
