/* Where a search has been, as a grid of small cells. One thread may draw it while others mark. */
#pragma once

#include "plumb-shape.h"

/* In pixels: the side of a cell, and of the square that the grid covers. */
#define PLUMB_EXPLORED_CELL 4
#define PLUMB_EXPLORED_SIDE 2048

typedef struct PlumbExplored PlumbExplored;

PlumbExplored *plumb_explored_new (void);
PlumbExplored *plumb_explored_ref (PlumbExplored *explored);
void plumb_explored_unref (PlumbExplored *explored);

/* Puts the grid's top left corner in the level. Marks count pixels from there. */
void plumb_explored_set_corner (PlumbExplored *explored, int x, int y);
void plumb_explored_mark (PlumbExplored *explored, int x, int y);

void plumb_explored_draw (const PlumbExplored *explored, PlumbPen *pen);
