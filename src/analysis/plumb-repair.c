/* Going down a level from break to break, and proving the result whole. */
#include "plumb-repair-private.h"

/* A repair that gets no further than the one before, this many times over, is given up. */
#define MOST_STALLS 8
/* How much further a second try looks, if the first left as many breaks as there were. */
#define LONG_LOOK 6

/* NULL if cancelled, or if play cannot start. */
static PlumbSolution *
solve_whole (PlumbLevel *level, const PlumbJob *job, PlumbState *start)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblem no_start;

  if (!plumb_start (reader, PLUMB_NO_INDEX, start, &no_start))
    return NULL;
  return plumb_solve (level, reader->game->models[0], &(PlumbRequest){ .start = *start }, job);
}

static int64_t
position_of (PlumbReader *reader, PlumbIndex index)
{
  return plumb_object_position (plumb_reader_at (reader, index), reader->game->axis);
}

/* Has trials start from a run's last landing before a position, or else its last frame there. */
static void
advance (PlumbMender *self, PlumbReader *reader, const PlumbRun *run, int64_t position)
{
  PlumbPlayhead playhead = plumb_run_seek (run, reader, 0);
  bool landed = false;

  while (plumb_playhead_advance (&playhead, reader, &run->inputs)
         && playhead.state.outcome == PLUMB_PLAYING
         && plumb_state_position (reader->game, &playhead.state) < position)
    if (!landed || (playhead.events & PLUMB_EVENT_LANDING))
      {
        landed |= (playhead.events & PLUMB_EVENT_LANDING) != 0;
        if (!landed && reader->game->axis == PLUMB_AXIS_DOWN)
          continue;
        self->state = playhead.state;
        self->state.frame = 0;
        self->afresh = false;
      }
}

/* Finds the first break that begins before `until`, gives where it ends, and has trials start
 * shortly above it. False if there is none. */
static bool
approach (PlumbMender *self, int64_t until, int64_t *place)
{
  int64_t end = plumb_mender_offset (self, until, self->repairer->reach);
  PlumbObjectVector objects = plumb_mender_cut (self, end);
  g_autoptr (PlumbLevel) excerpt = plumb_mender_build (self, &objects);
  g_autoptr (PlumbReader) reader = plumb_reader_new (excerpt);
  g_autoptr (PlumbSolution) solution = plumb_mender_solve (self, excerpt, end, false);

  free (objects.data);
  if (solution == NULL || solution->breaks.len == 0)
    return false;

  int64_t from = position_of (reader, solution->breaks.data[0].from);

  if (from > until)
    return false;

  /* A broken level's own route need not lead to the break. */
  g_autoptr (PlumbSolution) way = plumb_mender_solve (self, excerpt, from, false);

  if (way != NULL)
    advance (self, reader, way->run, plumb_mender_offset (self, from, -self->repairer->lead));
  *place = position_of (reader, solution->breaks.data[0].to);
  return true;
}

/* Removes every break down to a position. False if one is left. */
static bool
mend_until (PlumbMender *self, int64_t until)
{
  int64_t furthest = INT64_MIN;
  int64_t place;

  for (int stalls = 0; approach (self, until, &place); furthest = plumb_max (furthest, place))
    {
      stalls = place > furthest ? 0 : stalls + 1;
      if (stalls == MOST_STALLS
          || !plumb_mender_search (self, plumb_mender_offset (self, place, self->repairer->ahead)))
        return false;
    }
  return !plumb_job_cancelled (&self->job);
}

/* The repair so far, with its verdict. NULL if cancelled. */
static PlumbRepair *
prove (PlumbMender *self, PlumbSolution **solution)
{
  g_autoptr (PlumbRepair) repair = plumb_mender_report (self);
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (repair->recipe));

  *solution = solve_whole (level, &self->job, &self->state);
  self->afresh = true;
  self->start_id = -1;
  repair->verdict = *solution != NULL ? (*solution)->verdict : PLUMB_BROKEN;
  repair->breaks_left = *solution != NULL ? (*solution)->breaks.len : 0;
  return plumb_job_cancelled (&self->job) ? NULL : g_steal_pointer (&repair);
}

/* False if a break is left. */
static bool
mend_breaks (PlumbMender *self, const PlumbSolution *solution, const PlumbJob *job)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (solution->run->level);

  for (size_t i = 0; i < solution->breaks.len; i++)
    {
      PlumbIndex to = solution->breaks.data[i].to;

      if (!plumb_job_proceed (job, to) || !mend_until (self, position_of (reader, to)))
        return false;
    }
  /* The fresh start past the last break may have hidden more. */
  return mend_until (self, INT64_MAX);
}

PlumbRepair *
plumb_repair_all (PlumbLevel *level, const PlumbJob *job)
{
  g_auto (PlumbMender) self = { 0 };

  if (!plumb_mender_init (&self, level, job))
    return NULL;

  /* A further pass is for what an excerpt judged otherwise than the whole level does. */
  for (int passes_left = MOST_STALLS;; passes_left--)
    {
      g_autoptr (PlumbSolution) solution = NULL;
      PlumbRepair *repair = prove (&self, &solution);

      if (repair == NULL || repair->breaks_left == 0 || self.repairer == NULL || passes_left == 0)
        return repair;
      plumb_repair_free (repair);
      if (!mend_breaks (&self, solution, job))
        passes_left = 1;
    }
}

/* Has trials start where the solver went on past a break. */
static void
start_past (PlumbMender *self, const PlumbProblem *problem)
{
  PlumbReader *reader = self->reader;
  PlumbProblem no_start;

  if (self->repairer->restart != NULL)
    {
      self->repairer->restart (reader, problem, &self->state);
      self->afresh = false;
      return;
    }
  for (PlumbIndex at = problem->to; self->start_id < 0 && plumb_reader_at (reader, at) != NULL;
       at++)
    if (plumb_start (reader, at, &self->state, &no_start))
      self->start_id = plumb_reader_at (reader, at)->id;
}

static PlumbRepair *
repair_one (PlumbLevel *level,
            const PlumbSolution *solution,
            size_t index,
            int64_t ahead,
            const PlumbJob *job)
{
  g_auto (PlumbMender) self = { 0 };
  g_autoptr (PlumbSolution) proof = NULL;
  int64_t place;

  if (!plumb_mender_init (&self, level, job))
    return NULL;

  self.state = solution->run->start;
  if (index > 0)
    start_past (&self, &solution->breaks.data[index - 1]);
  if (!approach (&self, position_of (self.reader, solution->breaks.data[index].to), &place)
      || !plumb_mender_search (&self, plumb_mender_offset (&self, place, ahead)))
    return NULL;
  return prove (&self, &proof);
}

PlumbRepair *
plumb_repair_break (PlumbLevel *level, size_t break_index, const PlumbJob *job)
{
  const PlumbRepairer *repairer = plumb_level_get_game (level)->repairer;
  PlumbState start;
  g_autoptr (PlumbSolution) solution = solve_whole (level, job, &start);

  if (repairer == NULL || solution == NULL || break_index >= solution->breaks.len)
    return NULL;

  g_autoptr (PlumbRepair) repair = repair_one (level, solution, break_index, repairer->ahead, job);

  if (repair == NULL || repair->breaks_left < solution->breaks.len)
    return g_steal_pointer (&repair);

  g_autoptr (PlumbRepair) further
      = repair_one (level, solution, break_index, (int64_t) LONG_LOOK * repairer->ahead, job);

  if (further != NULL && further->breaks_left < repair->breaks_left)
    return g_steal_pointer (&further);
  return plumb_job_cancelled (job) ? NULL : g_steal_pointer (&repair);
}
