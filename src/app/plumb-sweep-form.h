/* What to sweep: seeds, whether a player plays, and parameters to vary. Enter emits "activate". */
#pragma once

#include "plumb-lab.h"
#include "plumb-sweep.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_SWEEP_FORM (plumb_sweep_form_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSweepForm, plumb_sweep_form, PLUMB, SWEEP_FORM, GtkBox)

void plumb_sweep_form_bind (PlumbSweepForm *self, PlumbLab *lab);

/* The sweep borrows the lab's recipe. */
gboolean plumb_sweep_form_read (PlumbSweepForm *self, PlumbSweep *sweep, GError **error);
