/* A level too long to draw object by object, as a map of where its objects tend to lie. */
#pragma once

#include "plumb-painter.h"

void plumb_summary_draw (PlumbReader *reader, PlumbPainter *painter);
