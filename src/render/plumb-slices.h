/* Stretching a skin's picture over a box, in nine slices. */
#pragma once

#include "plumb-image.h"
#include "plumb-painter.h"

/* The box is in the level, and the skin's overhang is added to it. Its `size` is a PlumbFlips.
 * Each thread keeps the sizes that it has made, so that most calls are one copy. */
void plumb_slices_draw (PlumbPainter *painter,
                        const PlumbSkin *skin,
                        const PlumbImage *image,
                        const PlumbShape *box);

/* Repeats the picture along the axis, within the clip. It is as broad as the range. */
void plumb_slices_repeat (PlumbPainter *painter,
                          const PlumbSkin *skin,
                          const PlumbImage *image,
                          PlumbRange breadth);

/* Lets go of the sizes that this thread has kept. */
void plumb_slices_forget (void);
