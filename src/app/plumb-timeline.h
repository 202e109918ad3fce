/* The zoomable timeline of an inspection, whose key lanes can be painted. */
#pragma once

#include "plumb-inspection.h"
#include "plumb-timeline-chart.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_TIMELINE (plumb_timeline_get_type ())
G_DECLARE_FINAL_TYPE (PlumbTimeline, plumb_timeline, PLUMB, TIMELINE, GtkBox)

void plumb_timeline_bind (PlumbTimeline *self, PlumbInspection *inspection);

/* Valid until the inspection changes. */
const PlumbTimelineChart *plumb_timeline_get_chart (PlumbTimeline *self);

/* Scrolls by a share of the view, and leaves the playhead. */
void plumb_timeline_pan (PlumbTimeline *self, double share);
