#include "plumb-tool.h"

#include <stdlib.h>

PlumbFindings *
plumb_tool_run (const PlumbTool *tool, const PlumbQuestion *question, const PlumbJob *job)
{
  PlumbFindings *findings = plumb_alloc (1, sizeof *findings);

  findings->tool = tool;
  findings->question = *question;
  if (question->level != NULL)
    plumb_level_ref (question->level);
  tool->run (findings, job);
  if (!plumb_job_cancelled (job))
    return findings;
  plumb_findings_free (findings);
  return NULL;
}

void
plumb_findings_free (PlumbFindings *findings)
{
  if (findings == NULL)
    return;

  if (findings->detail != NULL)
    findings->free_detail (findings->detail);
  plumb_level_unref (findings->question.level);
  free (findings->rows.data);
  free (findings->notes.data);
  free (findings);
}

void
plumb_findings_note (PlumbFindings *findings,
                     const PlumbProblemKind *kind,
                     int64_t first,
                     int64_t second)
{
  *plumb_push (&findings->notes)
      = (PlumbProblem){ kind, PLUMB_NO_INDEX, PLUMB_NO_INDEX, { first, second } };
}

size_t
plumb_findings_nearest (const PlumbFindings *findings, double value)
{
  const PlumbRow *rows = findings->rows.data;
  size_t nearest = 0;

  while (nearest + 1 < findings->rows.len
         && plumb_bits_to_double (rows[nearest + 1].cells[0]) - value
                < value - plumb_bits_to_double (rows[nearest].cells[0]))
    nearest++;
  return nearest;
}
