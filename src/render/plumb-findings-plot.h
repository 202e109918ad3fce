/* A tool's second column against its first. */
#pragma once

#include "plumb-plot.h"

/* There must be a row. */
PlumbPlot *plumb_findings_plot (const PlumbFindings *findings, size_t picked);
