/* A sweep's results as plots. */
#pragma once

#include "plumb-plot.h"
#include "plumb-survey.h"

/* The measures that a sweep's plots can show, in order; returns their number. */
size_t plumb_sweep_list_measures (const PlumbSweep *sweep, PlumbMeasure list[PLUMB_N_MEASURES]);

/* What a game calls a measure. */
const char *plumb_measure_name (const PlumbGame *game, PlumbMeasure measure);

/* These two need the survey's sample. */
PlumbPlot *
plumb_survey_plot_histogram (const PlumbSurvey *survey, PlumbMeasure measure, PlumbBins *bins);
PlumbPlot *plumb_survey_plot_density (const PlumbSurvey *survey, PlumbMeasure x, PlumbMeasure y);

/* A measure's mean against the varied parameters: a line for one, and a grid for two. */
PlumbPlot *plumb_survey_plot_effect (const PlumbSurvey *survey, PlumbMeasure measure);

/* All that apply, with the density of two measures. Of PlumbPlot. */
GPtrArray *plumb_survey_plot_all (const PlumbSurvey *survey, PlumbMeasure x, PlumbMeasure y);
