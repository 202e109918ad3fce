#include "plumb-job.h"

bool
plumb_job_cancelled (const PlumbJob *job)
{
  return job != NULL && job->cancelled != NULL && job->cancelled (job->data);
}

bool
plumb_job_proceed (const PlumbJob *job, int64_t done)
{
  if (job != NULL && job->progress != NULL)
    job->progress (job->data, done);
  return !plumb_job_cancelled (job);
}

int64_t
plumb_job_budget (const PlumbJob *job, int64_t by_default)
{
  return job != NULL && job->budget > 0 ? job->budget : by_default;
}

void
plumb_job_for_each (const PlumbJob *job, PlumbTaskFunc task, void *task_data, size_t count)
{
  if (job != NULL && job->for_each != NULL)
    job->for_each (task, task_data, count);
  else
    for (size_t i = 0; i < count; i++)
      task (task_data, i);
}
