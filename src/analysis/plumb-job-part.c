#include "plumb-job-part.h"

#include "plumb-curve.h"

static bool
part_cancelled (void *data)
{
  return plumb_job_cancelled (((PlumbJobPart *) data)->whole);
}

static void
part_progress (void *data, int64_t done)
{
  const PlumbJobPart *part = data;

  if (part->to > part->from)
    plumb_job_proceed (part->whole, part->from + (part->to - part->from) * done / part->total);
}

const PlumbJob *
plumb_job_part (PlumbJobPart *part, const PlumbJob *whole, int64_t from, int64_t to)
{
  *part = (PlumbJobPart){
    { part_cancelled, part_progress, whole != NULL ? whole->for_each : NULL, part, 0 },
    whole,
    from,
    to,
    PLUMB_LAB_PROGRESS,
  };
  return &part->job;
}
