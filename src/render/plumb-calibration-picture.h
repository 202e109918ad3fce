/* The logged path of one life, drawn over ours. */
#pragma once

#include "plumb-calibrate.h"
#include "plumb-plot.h"

/* A view of a picture's size that shows the level's breadth, times a zoom, round a point. */
PlumbView plumb_calibration_view (const PlumbCalibration *calibration,
                                  size_t point,
                                  double zoom,
                                  PlumbPoint size);

/* Draws the level and the life that holds a point, and marks the point. */
void
plumb_calibration_draw (const PlumbCalibration *calibration, size_t point, PlumbPainter *painter);

/* The error at each point, which its x counts. */
PlumbPlot *plumb_calibration_plot (const PlumbCalibration *calibration);

/* As PNG or SVG, round the worst point. */
gboolean plumb_calibration_save_picture (const PlumbCalibration *calibration,
                                         const char *path,
                                         GError **error);
