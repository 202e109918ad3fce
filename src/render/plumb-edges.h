/* Edges between objects, as arrows. */
#pragma once

#include "plumb-painter.h"

/* From the end of one object that faces the other, to the top of that other. */
void plumb_edge_draw (PlumbReader *reader, PlumbIndex from, PlumbIndex to, PlumbPainter *painter);

/* Draws the edges that leave the objects in `sources` (end excluded), but none that `except`
 * has; it may be NULL. If `badge` is not NULL, each edge carries it. */
void plumb_edges_draw (PlumbReader *reader,
                       const PlumbSolution *solution,
                       const PlumbSolution *except,
                       PlumbRange sources,
                       PlumbStroke stroke,
                       const PlumbBadge *badge,
                       PlumbPainter *painter);
