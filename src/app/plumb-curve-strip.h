/* The difficulty curve beside a canvas, on the level's own axis. It runs its gauge while it
 * shows, and hides for a game with no simulated players. A click goes to that floor. */
#pragma once

#include "plumb-gauge.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_CURVE_STRIP (plumb_curve_strip_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCurveStrip, plumb_curve_strip, PLUMB, CURVE_STRIP, GtkDrawingArea)

PlumbCurveStrip *plumb_curve_strip_new (PlumbStage *stage, PlumbProver *prover);
PlumbGauge *plumb_curve_strip_get_gauge (PlumbCurveStrip *self);

/* NULL for the average player. */
void plumb_curve_strip_set_pilot (PlumbCurveStrip *self, const PlumbPilot *pilot);
