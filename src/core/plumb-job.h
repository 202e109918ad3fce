/* What a long call may ask of its caller. Any member may be 0, and so may the job itself. */
#pragma once

#include "plumb-base.h"

typedef void (*PlumbTaskFunc) (void *data, size_t index);

typedef struct
{
  bool (*cancelled) (void *data);
  /* `done` counts the level's objects that the call has passed; for a solver with options,
   * the work that it has done. */
  void (*progress) (void *data, int64_t done);
  /* Runs tasks 0 … count − 1 in any order, and returns once all are done. */
  void (*for_each) (PlumbTaskFunc task, void *task_data, size_t count);
  void *data;
  /* In units of work, never of time, so that results repeat. */
  int64_t budget;
} PlumbJob;

bool plumb_job_cancelled (const PlumbJob *job);

/* Reports progress, and says whether to go on. */
bool plumb_job_proceed (const PlumbJob *job, int64_t done);

int64_t plumb_job_budget (const PlumbJob *job, int64_t by_default);

void plumb_job_for_each (const PlumbJob *job, PlumbTaskFunc task, void *task_data, size_t count);
