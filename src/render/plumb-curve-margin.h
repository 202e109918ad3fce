/* A difficulty curve in the margin of a level's picture, on the same axis. */
#pragma once

#include "plumb-curve.h"
#include "plumb-painter.h"

typedef struct PlumbCurveMargin PlumbCurveMargin;

/* The curve has points, and is of one level. */
PlumbCurveMargin *plumb_curve_margin_new (PlumbCurve *curve);
void plumb_curve_margin_free (PlumbCurveMargin *margin);

/* Fills the painter's picture; with NULL, it stays blank. */
void
plumb_curve_margin_draw (const PlumbCurveMargin *margin, gboolean stale, PlumbPainter *painter);
