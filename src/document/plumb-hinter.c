#include "plumb-hinter.h"

#include "plumb-ahead.h"
#include "plumb-gobject.h"
#include "plumb-threads.h"

/* A landing is looked for in one or two such spans before a frame. */
#define LOOK_BACK_FRAMES 256

typedef struct
{
  PlumbLevel *level;
  PlumbState state;
} Order;

struct _PlumbHinter
{
  GObject parent_instance;

  PlumbLane *lane;
  Order latest;
  PlumbSolution *hint;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbHinter, plumb_hinter, G_TYPE_OBJECT)

static gpointer
solve (gpointer input, const PlumbJob *job)
{
  const Order *order = input;

  return plumb_solve_ahead (order->level, &order->state, PLUMB_HINT_FLOORS, job);
}

static void
free_order (gpointer order)
{
  plumb_level_unref (((Order *) order)->level);
  g_free (order);
}

static void
set_hint (gpointer owner, gpointer hint)
{
  PlumbHinter *self = owner;
  g_autoptr (PlumbSolution) earlier = self->hint;

  self->hint = hint;
  if (hint != earlier)
    g_signal_emit (self, changed_signal, 0);
}

static void
plumb_hinter_finalize (GObject *object)
{
  PlumbHinter *self = PLUMB_HINTER (object);

  plumb_lane_free (self->lane);
  plumb_level_unref (self->latest.level);
  plumb_solution_free (self->hint);
  G_OBJECT_CLASS (plumb_hinter_parent_class)->finalize (object);
}

static void
plumb_hinter_class_init (PlumbHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_hinter_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_hinter_init (PlumbHinter *self)
{
  static const PlumbLaneFuncs funcs
      = { solve, free_order, set_hint, (GDestroyNotify) plumb_solution_free };

  self->lane = plumb_lane_new (&funcs, self);
}

void
plumb_hinter_clear (PlumbHinter *self)
{
  plumb_lane_cancel (self->lane);
  g_clear_pointer (&self->latest.level, plumb_level_unref);
  set_hint (self, NULL);
}

void
plumb_hinter_follow (PlumbHinter *self, PlumbLevel *level, const PlumbState *landed)
{
  if (level != self->latest.level)
    {
      plumb_hinter_clear (self);
      self->latest.level = plumb_level_ref (level);
    }
  else if (memcmp (landed, &self->latest.state, sizeof *landed) == 0)
    return;

  Order order = { plumb_level_ref (level), *landed };

  self->latest.state = *landed;
  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
}

void
plumb_hinter_follow_run (PlumbHinter *self, const PlumbRun *run, PlumbReader *reader, int64_t frame)
{
  PlumbPlayhead playhead
      = plumb_run_seek (run, reader, (frame / LOOK_BACK_FRAMES - 1) * LOOK_BACK_FRAMES);
  PlumbState landed = playhead.state;

  while (playhead.state.frame < frame && plumb_run_advance (run, reader, &playhead))
    if (playhead.events & PLUMB_EVENT_LANDING)
      landed = playhead.state;
  plumb_hinter_follow (self, run->level, &landed);
}

const PlumbSolution *
plumb_hinter_get_hint (PlumbHinter *self)
{
  return self->hint;
}

gboolean
plumb_hinter_is_current (PlumbHinter *self)
{
  return !plumb_lane_is_busy (self->lane);
}
