/* The runs that can be watched: the newest first, then the pilots'. It emits "chosen"
 * whenever the choice changes, and before that "picked" if the user changed it. */
#pragma once

#include "plumb-recording.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_RUN_LIST (plumb_run_list_get_type ())
G_DECLARE_FINAL_TYPE (PlumbRunList, plumb_run_list, PLUMB, RUN_LIST, GtkBox)

/* Of PlumbRecording. */
GListModel *plumb_run_list_get_recordings (PlumbRunList *self);

/* Replaces the pilots' runs. Whichever pilot was chosen stays so. */
void plumb_run_list_set_flights (PlumbRunList *self, GPtrArray *flights);

/* The chosen pilot, even while its run is being flown again. NULL for any other run. */
const PlumbPilot *plumb_run_list_get_followed (PlumbRunList *self);

/* Both add a run, and the second chooses it. */
void plumb_run_list_insert (PlumbRunList *self, PlumbRecording *recording);
void plumb_run_list_add (PlumbRunList *self, PlumbRecording *recording);

void plumb_run_list_choose_best (PlumbRunList *self);
PlumbRecording *plumb_run_list_get_chosen (PlumbRunList *self);
