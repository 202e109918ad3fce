#include "plumb-rescue.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

/* How far past a death the quick first search looks. */
#define LOOK_AHEAD PLUMB_PX (3000)

/* In an endless level, to win is to get this far below the run's end. The search goes back no
 * further than so many frames. */
#define ENDLESS_FLOORS 50
#define ENDLESS_LOOK_BACK 36000

typedef struct
{
  const PlumbRun *run;
  PlumbReader *reader;
  const PlumbJob *job;
  PlumbRequest request;
  /* The latest frame known to win, or −1, with its solution; and the earliest that did not. */
  int64_t won;
  PlumbSolution *solution;
  int64_t lost;
  gboolean certain;
} Search;

static void
try_frame (Search *self, int64_t frame)
{
  self->request.start = plumb_run_seek (self->run, self->reader, frame).state;
  self->request.start.frame = 0;

  g_autoptr (PlumbSolution) solution
      = self->request.start.outcome != PLUMB_DEAD ? plumb_solve (
            self->run->level, self->reader->game->models[0], &self->request, self->job)
                                                  : NULL;

  if (solution != NULL && solution->verdict == PLUMB_COMPLETE)
    {
      plumb_solution_free (self->solution);
      self->solution = g_steal_pointer (&solution);
      self->won = frame;
    }
  else
    {
      self->lost = frame;
      self->certain = solution == NULL || solution->verdict == PLUMB_BROKEN;
    }
}

/* Whoever can win from a frame can win from those before it, by playing as the run did. So the
 * search strides back from the loss in doubling steps, and then bisects. */
static void
search (Search *self)
{
  self->won = -1;
  for (int64_t stride = 1; self->won + 1 < self->lost && !plumb_job_cancelled (self->job);)
    if (self->won >= 0)
      try_frame (self, (self->won + self->lost) / 2);
    else if (stride > ENDLESS_LOOK_BACK && plumb_level_is_endless (self->run->level))
      {
        self->certain = FALSE;
        return;
      }
    else
      {
        try_frame (self, MAX (self->lost - stride, 0));
        stride *= 2;
      }
}

static PlumbRescue *
conclude (Search *self)
{
  PlumbRescue *rescue = g_new (PlumbRescue, 1);

  *rescue = (PlumbRescue){ self->won, self->certain, NULL };
  if (self->won >= 0)
    rescue->run
        = plumb_run_new_continued (self->run, self->won, &self->solution->run->inputs, self->job);
  plumb_solution_free (self->solution);
  plumb_reader_free (self->reader);
  if (plumb_job_cancelled (self->job))
    g_clear_pointer (&rescue, plumb_rescue_free);
  return rescue;
}

PlumbRescue *
plumb_rescue_from (const PlumbRun *run, int64_t frame, const PlumbJob *job)
{
  Search self = { .run = run, .reader = plumb_reader_new (run->level), .job = job, .won = -1 };

  try_frame (&self, MIN (frame, run->end.frame));
  return conclude (&self);
}

static int64_t
find_goal (PlumbReader *reader, const PlumbRun *run)
{
  return plumb_reader_floor_at (reader, plumb_state_position (reader->game, &run->end))
         + ENDLESS_FLOORS;
}

PlumbRescue *
plumb_rescue_find (const PlumbRun *run, const PlumbJob *job)
{
  Search self = { .run = run,
                  .reader = plumb_reader_new (run->level),
                  .job = job,
                  .lost = run->end.frame + 1,
                  .certain = TRUE };
  int64_t until = plumb_state_position (self.reader->game, &run->end) + LOOK_AHEAD;

  if (plumb_level_is_endless (run->level))
    self.request = (PlumbRequest){
      .bounded = true,
      .until = plumb_reader_floor_position (self.reader, find_goal (self.reader, run)),
    };
  /* Whoever cannot get a little further cannot win, and that is far cheaper to find out. */
  else if (plumb_reader_at (self.reader, plumb_reader_seek (self.reader, until + LOOK_AHEAD))
           != NULL)
    {
      self.request = (PlumbRequest){ .bounded = true, .until = until };
      search (&self);
      self.request.bounded = false;
    }
  search (&self);
  return conclude (&self);
}

void
plumb_rescue_free (PlumbRescue *rescue)
{
  if (rescue != NULL)
    plumb_run_unref (rescue->run);
  g_free (rescue);
}

static char *
describe (const PlumbRescue *rescue, const PlumbRun *run)
{
  if (rescue->frame < 0)
    return g_strdup (rescue->certain
                         ? _ ("No input could have won: the level is broken from this start.")
                         : _ ("The solver found no way to win within its budget."));

  if (rescue->frame == run->end.frame)
    return g_strdup (run->end.outcome == PLUMB_WON
                         ? _ ("Nothing went wrong.")
                         : _ ("It can still be won from its last frame."));

  int64_t left = run->end.frame - rescue->frame;
  g_autofree char *time = g_strdup_printf (ngettext ("%s frame", "%s frames", (unsigned long) left),
                                           plumb_number (left, 0).text);

  if (rescue->certain)
    return g_strdup_printf (
        _ ("Frame %s, %s before the end, is the last from which it could be won."),
        plumb_number (rescue->frame, 0).text, time);
  return g_strdup_printf (_ ("It could still be won from frame %s, %s before the end. After that "
                             "the solver’s budget ran out."),
                          plumb_number (rescue->frame, 0).text, time);
}

char *
plumb_rescue_describe (const PlumbRescue *rescue, const PlumbRun *run)
{
  g_autofree char *found = describe (rescue, run);

  if (!plumb_level_is_endless (run->level))
    return g_steal_pointer (&found);

  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);

  /* Translators: the first %s is a whole sentence. */
  return g_strdup_printf (_ ("%s The level is endless, so to win here means to reach floor %s."),
                          found, plumb_number (find_goal (reader, run), 0).text);
}
