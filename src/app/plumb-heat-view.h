/* A level under the heat maps of many runs, with their legend and one of the runs. */
#pragma once

#include "plumb-folder.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_HEAT_VIEW (plumb_heat_view_get_type ())
G_DECLARE_FINAL_TYPE (PlumbHeatView, plumb_heat_view, PLUMB, HEAT_VIEW, GtkBox)

void plumb_heat_view_bind (PlumbHeatView *self, PlumbFolder *folder);

/* Shows a run at a frame, once the heat map of its level is there. NULL shows none. */
void plumb_heat_view_show_run (PlumbHeatView *self, PlumbRun *run, int64_t frame);
