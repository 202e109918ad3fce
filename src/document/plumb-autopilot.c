#include "plumb-autopilot.h"

#include "plumb-ahead.h"
#include "plumb-threads.h"

typedef struct
{
  PlumbLevel *level;
  PlumbState state;
} Start;

struct PlumbAutopilot
{
  PlumbLane *lane;
  /* The leg being played and the one after it. Either may be NULL. */
  PlumbRun *leg;
  PlumbRun *next;
  PlumbInputCursor cursor;
};

static gpointer
plan (gpointer input, const PlumbJob *job)
{
  const Start *start = input;

  return plumb_plan_leg (start->level, &start->state, job);
}

static void
free_start (gpointer start)
{
  plumb_level_unref (((Start *) start)->level);
  g_free (start);
}

static void
take_leg (gpointer owner, gpointer leg)
{
  ((PlumbAutopilot *) owner)->next = leg;
}

static void
plan_from (PlumbAutopilot *self, PlumbLevel *level, const PlumbState *state)
{
  Start start = { plumb_level_ref (level), *state };

  plumb_lane_submit (self->lane, g_memdup2 (&start, sizeof start));
}

PlumbAutopilot *
plumb_autopilot_new (PlumbLevel *level, const PlumbState *state)
{
  static const PlumbLaneFuncs funcs
      = { plan, free_start, take_leg, (GDestroyNotify) plumb_run_unref };
  PlumbAutopilot *self = g_new0 (PlumbAutopilot, 1);

  self->lane = plumb_lane_new (&funcs, self);
  plan_from (self, level, state);
  return self;
}

void
plumb_autopilot_free (PlumbAutopilot *self)
{
  plumb_lane_free (self->lane);
  plumb_run_unref (self->leg);
  plumb_run_unref (self->next);
  g_free (self);
}

gboolean
plumb_autopilot_has_given_up (const PlumbAutopilot *self)
{
  return self->leg != NULL && self->leg->inputs.frames == 0;
}

gboolean
plumb_autopilot_next (PlumbAutopilot *self, PlumbInput *input)
{
  *input = 0;
  while (self->leg == NULL || !plumb_inputs_next (&self->leg->inputs, &self->cursor, input))
    {
      if (self->next == NULL)
        return plumb_autopilot_has_given_up (self);

      plumb_run_unref (self->leg);
      self->leg = g_steal_pointer (&self->next);
      self->cursor = (PlumbInputCursor){ 0 };
      if (self->leg->end.outcome == PLUMB_PLAYING && !plumb_autopilot_has_given_up (self))
        plan_from (self, self->leg->level, &self->leg->end);
    }
  return TRUE;
}
