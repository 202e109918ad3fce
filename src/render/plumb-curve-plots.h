/* Difficulty curves as plots. */
#pragma once

#include "plumb-curve.h"
#include "plumb-plot.h"

typedef enum
{
  PLUMB_CURVE_DIFFICULTY,
  PLUMB_CURVE_SURVIVAL,
  PLUMB_CURVE_SLACK,
  PLUMB_CURVE_COINS,
  PLUMB_N_CURVE_ASPECTS
} PlumbCurveAspect;

/* A pilot has the same look on every plot. NULL stands for real players. */
guint plumb_pilot_look (const PlumbPilot *pilot);

/* An empty plot over a recipe's floors, or its campaign's levels, with its bands tinted. */
PlumbPlot *
plumb_depth_plot_new (const char *title, const PlumbRecipe *recipe, gboolean whole_campaign);

/* Adds a curve's difficulty: a line with its band, or for an observed curve, points. */
void plumb_plot_add_curve (PlumbPlot *plot, const PlumbCurve *curve, const char *label, guint look);

/* One or more curves of one level. Series n shows curve n, except that slack is the first curve's
 * alone, as are the flags and the best route's coins. */
PlumbPlot *plumb_curve_plot_new (PlumbCurve *const *curves, size_t count, PlumbCurveAspect aspect);

/* Two lines, such as "Floor 42: Real players" and "3.1% die (2.4% to 3.9%), 64 of 2048". */
char *plumb_curve_describe_point (const PlumbCurve *curve, size_t point);
