/* Says what a point of a curve holds, and leads to its place and to a run that died there. */
#pragma once

#include "plumb-lab.h"
#include "plumb-plot-view.h"

#define PLUMB_TYPE_POINT_POPOVER (plumb_point_popover_get_type ())
G_DECLARE_FINAL_TYPE (PlumbPointPopover, plumb_point_popover, PLUMB, POINT_POPOVER, GtkPopover)

/* It lasts until it is closed. For an observed curve, `deaths` holds each point's replay. */
void plumb_point_popover_show (PlumbPlotView *view,
                               const PlumbPlotPick *pick,
                               PlumbLab *lab,
                               PlumbCurve *curve,
                               char *const *deaths);
