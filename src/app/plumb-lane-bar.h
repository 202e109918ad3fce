/* A progress bar with a button to stop. It shows while a lane is busy, and emits "stopped" once the
 * user has cancelled the work. */
#pragma once

#include "plumb-threads.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_LANE_BAR (plumb_lane_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlumbLaneBar, plumb_lane_bar, PLUMB, LANE_BAR, GtkBox)

/* What the work counts to, if not PLUMB_LAB_PROGRESS. */
void plumb_lane_bar_set_total (PlumbLaneBar *self, int64_t total);

/* Call it whenever the lane's work starts or ends. The lane outlives the bar. */
void plumb_lane_bar_follow (PlumbLaneBar *self, PlumbLane *lane);

/* Makes it stand in for the button that starts the work: one shows at a time, and the focus passes
 * between them. */
void plumb_lane_bar_set_starter (PlumbLaneBar *self, GtkWidget *button);
