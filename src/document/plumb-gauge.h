/* Keeps a difficulty curve of a prover's level: a rough one soon after each edit, and then better
 * ones. It emits "changed" for each, and when the one that it has goes stale. */
#pragma once

#include "plumb-curve.h"
#include "plumb-prover.h"

#define PLUMB_TYPE_GAUGE (plumb_gauge_get_type ())
G_DECLARE_FINAL_TYPE (PlumbGauge, plumb_gauge, PLUMB, GAUGE, GObject)

/* It rests until it is started. */
PlumbGauge *plumb_gauge_new (PlumbProver *prover);

/* It refines up to the options' `runs`. Resting keeps the curve. */
void plumb_gauge_start (PlumbGauge *self, const PlumbCurveOptions *options);
void plumb_gauge_rest (PlumbGauge *self);

/* It may be NULL, or of an earlier level or other options. */
PlumbCurve *plumb_gauge_get_curve (PlumbGauge *self);
gboolean plumb_gauge_is_current (PlumbGauge *self);

/* The share of its runs that the current curve has. */
double plumb_gauge_get_progress (PlumbGauge *self);
