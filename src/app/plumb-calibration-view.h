/* The logged path over ours, and under them the error at each frame, which picks the place. */
#pragma once

#include "plumb-calibrate.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_CALIBRATION_VIEW (plumb_calibration_view_get_type ())
G_DECLARE_FINAL_TYPE (PlumbCalibrationView, plumb_calibration_view, PLUMB, CALIBRATION_VIEW, GtkBox)

/* It borrows the calibration, which may be NULL, and goes to its worst point. */
void plumb_calibration_view_show (PlumbCalibrationView *self, const PlumbCalibration *calibration);

void plumb_calibration_view_go_to (PlumbCalibrationView *self, size_t point);
