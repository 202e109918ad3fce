/* A survey's plots, with a table and thumbnails of its levels. Picking a bar or a cell narrows
 * those to its levels. It emits "opened" with the PlumbRecipe of a level that the user wants. */
#pragma once

#include "plumb-survey.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_SWEEP_RESULTS (plumb_sweep_results_get_type ())
G_DECLARE_FINAL_TYPE (PlumbSweepResults, plumb_sweep_results, PLUMB, SWEEP_RESULTS, GtkBox)

/* Empties it for another sweep. */
void plumb_sweep_results_reset (PlumbSweepResults *self, const PlumbSweep *sweep);

/* The first borrows the survey until its next call, or a reset. The second, which takes longer,
 * brings the table and the thumbnails up to date with it. */
void plumb_sweep_results_plot (PlumbSweepResults *self,
                               const PlumbSurvey *survey,
                               PlumbMeasure x,
                               PlumbMeasure y);
void plumb_sweep_results_list (PlumbSweepResults *self);
