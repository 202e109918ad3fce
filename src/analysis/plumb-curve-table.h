/* A curve's points as rows of text. `observed` may be NULL, and else has the same points. */
#pragma once

#include "plumb-curve.h"
#include "plumb-values.h"

#define PLUMB_CURVE_N_COLUMNS 14

extern const char *const plumb_curve_columns[PLUMB_CURVE_N_COLUMNS];

/* Returns how many columns there are. A value that is missing has no text. */
size_t plumb_curve_read_point (const PlumbCurve *curve,
                               const PlumbCurve *observed,
                               size_t index,
                               PlumbNumber *values);

void plumb_curve_append_csv (GString *csv, const PlumbCurve *curve, const PlumbCurve *observed);
