/* A part of a longer job, whose progress runs over a stretch of the whole's. */
#pragma once

#include "plumb-glib.h"

typedef struct
{
  PlumbJob job;
  const PlumbJob *whole;
  int64_t from;
  int64_t to;
  /* What its own progress counts up to; PLUMB_LAB_PROGRESS at first. */
  int64_t total;
} PlumbJobPart;

/* With an empty stretch, it reports no progress. */
const PlumbJob *
plumb_job_part (PlumbJobPart *part, const PlumbJob *whole, int64_t from, int64_t to);
