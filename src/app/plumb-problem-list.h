/* A proof's problems, a page at a time. Activating one shows its place on the stage. It emits
 * "repair" with the index of a break, or with PLUMB_ALL_BREAKS. */
#pragma once

#include "plumb-gauge.h"
#include "plumb-stage.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_PROBLEM_LIST (plumb_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbProblemList, plumb_problem_list, PLUMB, PROBLEM_LIST, GtkBox)

void plumb_problem_list_bind (PlumbProblemList *self, PlumbStage *stage, PlumbGauge *gauge);

/* False if it lists nothing. */
gboolean plumb_problem_list_focus_first (PlumbProblemList *self);
