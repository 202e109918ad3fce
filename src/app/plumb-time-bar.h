/* A slider through the period of a level's moving things. It shows only when something moves. */
#pragma once

#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_TIME_BAR (plumb_time_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlumbTimeBar, plumb_time_bar, PLUMB, TIME_BAR, GtkBox)

/* Shows the start of a stage's level at the slider's time, from now on. */
void plumb_time_bar_pose (PlumbTimeBar *self, PlumbStage *stage);
