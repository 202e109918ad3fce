/* The bands and floor numbers beside a scene. */
#pragma once

#include "plumb-scene.h"

/* The room that a label needs on a ruler that runs sideways. */
#define PLUMB_RULER_LABEL_LENGTH 48.0

/* Across, the painter's view is the ruler's own. `reader` is NULL while there is no level, and
 * `selected_band` may be no band. */
void plumb_ruler_marks_draw (const PlumbScene *scene,
                             PlumbReader *reader,
                             size_t selected_band,
                             PlumbPainter *painter);

/* The band that starts nearest to a pixel and within a distance of it, or else 0. */
size_t plumb_ruler_marks_find_band (const PlumbScene *scene,
                                    PlumbReader *reader,
                                    const PlumbView *view,
                                    double at,
                                    double distance);
