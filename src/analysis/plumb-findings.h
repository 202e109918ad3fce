/* A tool's findings put into words, for both front ends. */
#pragma once

#include "plumb-tool.h"
#include "plumb-values.h"

/* For reading the value that picks the nearest row. */
extern const PlumbParam plumb_findings_wanted;

/* Exact, in any locale. A choice is given by its name. */
PlumbNumber plumb_findings_cell (const PlumbFindings *findings, size_t row, size_t column);

/* The same for people, where a choice is given by its label. */
char *plumb_findings_dup_cell (const PlumbFindings *findings, size_t row, size_t column);

/* Such as "V-aligns: 3277 · Depth: 6". It is empty for a tool with no totals. */
char *plumb_findings_dup_totals (const PlumbFindings *findings);

/* A line a note. */
char *plumb_findings_dup_notes (const PlumbFindings *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbFindings, plumb_findings_free)
