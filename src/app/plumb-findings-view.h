/* A tool's findings as a plot and a table, with the picked row in full. It emits "watch" with a
 * PlumbRecording of that row. */
#pragma once

#include "plumb-findings.h"

#include <gtk/gtk.h>

#define PLUMB_TYPE_FINDINGS_VIEW (plumb_findings_view_get_type ())
G_DECLARE_FINAL_TYPE (PlumbFindingsView, plumb_findings_view, PLUMB, FINDINGS_VIEW, GtkBox)

/* Takes the findings, which may be NULL. */
void plumb_findings_view_show (PlumbFindingsView *self, PlumbFindings *findings);
const PlumbFindings *plumb_findings_view_get (PlumbFindingsView *self);
