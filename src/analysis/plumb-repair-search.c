/* Finding the least of a game's remedies that gets a run past one break. */
#include "plumb-repair-trials.h"

/* The solves that one goal may spend on remedies that have to be scanned. */
#define SCAN_SOLVES 2500
#define LONGEST_STRIDE PLUMB_PX (8)
/* One edit is asked to remove no more breaks than this. */
#define MOST_AT_ONCE 4

static void
copy_amendments (PlumbAmendments *to, const PlumbAmendments *from, size_t but)
{
  to->len = 0;
  for (size_t i = 0; i < from->len; i++)
    if (i != but)
      *plumb_push (to) = from->data[i];
}

/* Keeps an amount that is known to pass, unless it adds a problem. */
static bool
keep (PlumbTrials *self, const PlumbRemedy *remedy, int64_t amount)
{
  int64_t size = plumb_trials_propose (self, remedy, amount);

  if (size >= self->best_size || !plumb_trials_adds_no_problem (self))
    return false;
  self->best_size = size;
  copy_amendments (&self->best, &self->trial, SIZE_MAX);
  return true;
}

/* Narrows down on the least amount between one that fails and one that passes. */
static int64_t
bisect (PlumbTrials *self, const PlumbRemedy *remedy, int64_t fails, int64_t works)
{
  int64_t grain = self->mender->repairer->grain;
  int64_t low = plumb_floor_div (fails, grain);
  int64_t high = plumb_ceil_div (works, grain);

  while (high - low > 1)
    {
      int64_t middle = low + (high - low) / 2;

      plumb_trials_propose (self, remedy, middle * grain);
      *(plumb_trials_passes (self) ? &high : &low) = middle;
    }
  return plumb_min (high * grain, works);
}

/* The greatest amount whose size is below a bound, or −1. */
static int64_t
greatest_below (PlumbTrials *self, const PlumbRemedy *remedy, int64_t bound)
{
  int64_t below = -1;
  int64_t above = remedy->limit;

  if (above < 0 || plumb_trials_propose (self, remedy, above) < bound)
    return plumb_max (above, -1);
  if (plumb_trials_propose (self, remedy, 0) >= bound)
    return -1;
  while (above - below > 1)
    {
      int64_t middle = below + (above - below) / 2;

      *(plumb_trials_propose (self, remedy, middle) < bound ? &below : &above) = middle;
    }
  return below - below % self->mender->repairer->grain;
}

/* Tries the amounts after `*tried` whose sizes are below a bound. */
static void
explore (PlumbTrials *self, const PlumbRemedy *remedy, int64_t bound, int64_t *tried)
{
  if (*tried >= remedy->limit)
    return;

  int64_t last = greatest_below (self, remedy, plumb_min (bound, self->best_size));

  while (*tried < last && (remedy->monotone || self->solves < SCAN_SOLVES)
         && !plumb_job_cancelled (&self->mender->job))
    {
      int64_t fails = *tried;
      int64_t longest = plumb_max (LONGEST_STRIDE, remedy->limit / 256);
      int64_t stride = PLUMB_PX (plumb_clamp (fails / 8, PLUMB_PX (1), longest) / PLUMB_PX (1));

      *tried = remedy->monotone ? last : fails < 0 ? 0 : plumb_min (fails + stride, last);
      plumb_trials_propose (self, remedy, *tried);
      if (plumb_trials_passes (self)
          && (keep (self, remedy, bisect (self, remedy, fails, *tried))
              || (!remedy->monotone && keep (self, remedy, *tried))))
        return;
    }
}

/* Small sizes go first in every remedy, so that a find soon cuts the others short. */
static bool
try_rank (PlumbTrials *self, int rank, int64_t until)
{
  static const int64_t bounds[]
      = { PLUMB_PX (4), PLUMB_PX (16), PLUMB_PX (48), PLUMB_PX (128), INT64_MAX };
  g_autofree int64_t *tried = g_new0 (int64_t, self->remedies.len);

  self->until = until;
  self->solves = 0;
  for (size_t i = 0; i < self->remedies.len; i++)
    tried[i] = -1;

  for (size_t round = 0; round < G_N_ELEMENTS (bounds) && self->best.len == 0; round++)
    for (size_t i = 0; i < self->remedies.len; i++)
      if (self->remedies.data[i].rank == rank && !self->remedies.data[i].wins_ties)
        explore (self, &self->remedies.data[i], bounds[round], &tried[i]);
  return self->best.len > 0;
}

static void
settle_ties (PlumbTrials *self)
{
  for (size_t i = 0; i < self->remedies.len && self->best.len > 0; i++)
    {
      const PlumbRemedy *remedy = &self->remedies.data[i];

      if (remedy->wins_ties && self->best_size <= remedy->limit
          && plumb_trials_propose (self, remedy, self->best_size) == self->best_size
          && plumb_trials_passes (self) && plumb_trials_adds_no_problem (self))
        {
          copy_amendments (&self->best, &self->trial, SIZE_MAX);
          return;
        }
    }
}

/* Takes back each part of the best edit that it works without. */
static void
prune (PlumbTrials *self)
{
  for (size_t i = self->best.len; i-- > 0 && !plumb_job_cancelled (&self->mender->job);)
    {
      if (self->best.data[i].added)
        continue;
      copy_amendments (&self->trial, &self->best, i);
      if (plumb_trials_passes (self) && plumb_trials_adds_no_problem (self))
        copy_amendments (&self->best, &self->trial, SIZE_MAX);
    }
}

/* How far a run must get for an edit to have removed so many breaks and made none. */
static int64_t
goal_past (const PlumbTrials *self, const PlumbProblems *breaks, size_t count, int64_t until)
{
  if (count == breaks->len)
    return until;
  return plumb_max (plumb_trials_passed_at (self, &self->objects.data[breaks->data[count].from]),
                    plumb_trials_passed_at (self, &self->objects.data[breaks->data[count - 1].to]));
}

/* One misplaced object can make several breaks in a row, and one edit should remove them all. */
static size_t
count_adjoining (const PlumbTrials *self, const PlumbProblems *breaks)
{
  const PlumbObject *objects = self->objects.data;
  size_t count = 1;

  while (count < MIN (breaks->len, MOST_AT_ONCE)
         && plumb_object_position (&objects[breaks->data[count].from], self->axis)
                <= plumb_object_position (&objects[breaks->data[count - 1].to], self->axis)
                       + plumb_object_length (&objects[breaks->data[count - 1].to], self->axis))
    count++;
  return count;
}

static void
try_goals (PlumbTrials *self, const PlumbProblems *breaks, int64_t until)
{
  const PlumbObject *to = &self->objects.data[self->site.problem.to];
  int64_t least = goal_past (self, breaks, 1, until);

  for (int rank = 0; rank < PLUMB_N_RANKS; rank++)
    for (size_t count = rank == 0 ? count_adjoining (self, breaks) : 1; count > 0; count--)
      if (try_rank (self, rank, goal_past (self, breaks, count, until)))
        return;

  /* What lies further on needs a repair of its own: a break that the fresh start past this one
   * hid from the solver. */
  for (int floors = self->mender->repairer->reach; floors >= 0; floors--)
    {
      int64_t near = plumb_max (
          plumb_mender_offset (self->mender, plumb_object_position (to, self->axis), floors),
          plumb_trials_passed_at (self, to));

      for (int rank = 0; rank < PLUMB_N_RANKS && near < least; rank++)
        if (try_rank (self, rank, near))
          return;
    }
}

static void
survey (PlumbTrials *self, const PlumbProblem *problem)
{
  PlumbMender *mender = self->mender;
  const PlumbObject *objects = self->objects.data;
  int reach = mender->repairer->reach;
  int64_t from = plumb_object_position (&objects[problem->from], self->axis);
  int64_t to = plumb_object_position (&objects[problem->to], self->axis);
  int64_t low = plumb_max (plumb_mender_offset (mender, from, -reach),
                           plumb_mender_position (mender) + !mender->afresh);
  int64_t high = plumb_mender_offset (mender, to, reach + 1);
  PlumbSite *site = &self->site;

  *site = (PlumbSite){ .recipe = mender->blank,
                       .rules = mender->reader->rules,
                       .objects = objects,
                       .count = self->objects.len,
                       .problem = *problem,
                       .first = problem->from,
                       .end = (size_t) problem->to + 1,
                       .free_id = mender->free_id };
  while (site->first > 0 && plumb_object_position (&objects[site->first - 1], self->axis) >= low)
    site->first--;
  while (site->end < site->count && plumb_object_position (&objects[site->end], self->axis) < high)
    site->end++;

  self->known = plumb_trials_inspect (self, &self->objects);
  mender->repairer->suggest (site, &self->remedies);
}

bool
plumb_mender_search (PlumbMender *mender, int64_t until)
{
  PlumbTrials self = { .mender = mender,
                       .axis = mender->reader->game->axis,
                       .objects = plumb_mender_cut (mender, until),
                       .best_size = INT64_MAX };
  g_autoptr (PlumbLevel) excerpt = plumb_mender_build (mender, &self.objects);
  g_autoptr (PlumbSolution) solution = plumb_mender_solve (mender, excerpt, until, false);

  if (solution != NULL && solution->breaks.len > 0)
    {
      survey (&self, &solution->breaks.data[0]);
      try_goals (&self, &solution->breaks, until);
      settle_ties (&self);
      prune (&self);
    }
  for (size_t i = 0; i < self.best.len; i++)
    plumb_mender_amend (mender, &self.best.data[i]);

  plumb_remedies_clear (&self.remedies);
  free (self.objects.data);
  free (self.known.data);
  free (self.trial.data);
  free (self.edited.data);
  free (self.best.data);
  return self.best.len > 0;
}
