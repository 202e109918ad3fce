#include "plumb-repair-trials.h"

#include "plumb-ends.h"

int64_t
plumb_trials_passed_at (const PlumbTrials *self, const PlumbObject *object)
{
  return self->mender->repairer->passed_at (self->site.rules, object);
}

static size_t
find_id (const PlumbObjectVector *objects, int64_t id)
{
  size_t index = 0;

  while (index < objects->len && objects->data[index].id != id)
    index++;
  return index;
}

int64_t
plumb_trials_propose (PlumbTrials *self, const PlumbRemedy *remedy, int64_t amount)
{
  const PlumbRepairer *repairer = self->mender->repairer;
  int64_t total = 0;

  self->trial.len = 0;
  for (size_t i = 0; i < remedy->changes.len; i++)
    {
      const PlumbChange *change = &remedy->changes.data[i];
      PlumbObject after = plumb_change_apply (repairer, change, amount);
      size_t index = find_id (&self->objects, after.id);
      bool added = index == self->objects.len;
      const PlumbObject *before = added ? &after : &self->objects.data[index];
      int64_t size
          = added || change->deletes || after.kind != before->kind
                ? after.width
                : plumb_difference_size (plumb_object_difference (repairer, before, &after));

      if (size != 0)
        *plumb_push (&self->trial) = (PlumbAmendment){ *before, after, added, change->deletes };
      total += size;
    }
  return total;
}

/* A trial says nothing of what lies before its start or past its goal, so nothing may move there.
 */
static bool
is_judged (const PlumbTrials *self, const PlumbAmendment *amendment)
{
  const PlumbObject *before = &amendment->before;
  const PlumbObject *after = &amendment->after;
  int64_t start = plumb_mender_position (self->mender);
  int64_t position = plumb_object_position (after, self->axis);
  int64_t was = plumb_trials_passed_at (self, before);

  if (after->width < 1 || after->height < 1)
    return false;
  if (after->id == self->mender->start_id && self->mender->afresh)
    return position == plumb_object_position (before, self->axis);
  if (position <= start || plumb_object_position (before, self->axis) <= start)
    return false;
  if (plumb_trials_passed_at (self, after) < self->until && was <= self->until)
    return true;
  return !amendment->added && plumb_trials_passed_at (self, after) == was
         && (was == self->until || (after->x == before->x && after->width == before->width));
}

/* False if the trial is not allowed. */
static bool
apply (PlumbTrials *self)
{
  PlumbObjectVector *edited = &self->edited;

  for (size_t i = 0; i < self->trial.len; i++)
    if (!is_judged (self, &self->trial.data[i]))
      return false;

  plumb_reserve (edited, self->objects.len + self->trial.len);
  for (edited->len = 0; edited->len < self->objects.len; edited->len++)
    edited->data[edited->len] = self->objects.data[edited->len];

  for (size_t i = 0; i < self->trial.len; i++)
    {
      const PlumbAmendment *amendment = &self->trial.data[i];
      size_t at = amendment->added ? edited->len++ : find_id (edited, amendment->after.id);

      for (;
           at + 1 < edited->len
           && (amendment->deleted
               || plumb_object_compare (&edited->data[at + 1], &amendment->after, self->axis) < 0);
           at++)
        edited->data[at] = edited->data[at + 1];
      if (amendment->deleted)
        {
          edited->len--;
          continue;
        }
      for (; at > 0
             && plumb_object_compare (&edited->data[at - 1], &amendment->after, self->axis) > 0;
           at--)
        edited->data[at] = edited->data[at - 1];
      edited->data[at] = amendment->after;
    }
  return true;
}

static const PlumbObject *
find_start (const PlumbTrials *self)
{
  for (size_t i = 0; i < self->edited.len; i++)
    if (plumb_recipe_has_role (self->mender->blank, PLUMB_ROLE_START, self->edited.data[i].id))
      return &self->edited.data[i];
  return &self->edited.data[0];
}

bool
plumb_trials_passes (PlumbTrials *self)
{
  const PlumbMender *mender = self->mender;
  PlumbState start = mender->state;

  if (self->trial.len == 0 || !apply (self))
    return false;
  if (plumb_mender_position (mender) == INT64_MIN)
    start.fields[plumb_game_axis_field (mender->reader->game)]
        = plumb_to_motion (plumb_object_position (find_start (self), self->axis));
  if (mender->repairer->may_pass != NULL
      && !mender->repairer->may_pass (self->site.rules, &self->edited, &start, self->until))
    return false;

  g_autoptr (PlumbLevel) excerpt = plumb_mender_build (mender, &self->edited);
  g_autoptr (PlumbSolution) solution = plumb_mender_solve (mender, excerpt, self->until, true);

  self->solves++;
  return solution != NULL && solution->verdict == PLUMB_COMPLETE;
}

PlumbProblems
plumb_trials_inspect (const PlumbTrials *self, const PlumbObjectVector *objects)
{
  g_autoptr (PlumbLevel) excerpt = plumb_mender_build (self->mender, objects);
  g_autoptr (PlumbReader) reader = plumb_reader_new (excerpt);
  PlumbProblems problems = { 0 };

  reader->game->inspect (reader, &self->mender->job, &problems);

  /* An edit shifts indices, so problems are told apart by ids, in place of their numbers. */
  for (size_t i = 0; i < problems.len; i++)
    {
      PlumbProblem *problem = &problems.data[i];

      problem->numbers[0] = problem->from < objects->len ? objects->data[problem->from].id : -1;
      problem->numbers[1] = problem->to < objects->len ? objects->data[problem->to].id : -1;
    }
  return problems;
}

static bool
is_known (const PlumbTrials *self, const PlumbProblem *problem)
{
  for (size_t i = 0; i < self->known.len; i++)
    if (self->known.data[i].kind == problem->kind
        && self->known.data[i].numbers[0] == problem->numbers[0]
        && self->known.data[i].numbers[1] == problem->numbers[1])
      return true;
  return false;
}

bool
plumb_trials_adds_no_problem (PlumbTrials *self)
{
  if (!apply (self))
    return false;

  PlumbProblems problems = plumb_trials_inspect (self, &self->edited);
  bool clean = true;

  for (size_t i = 0; i < problems.len; i++)
    clean &= is_known (self, &problems.data[i]);
  free (problems.data);
  return clean;
}
