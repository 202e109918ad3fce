#include "plumb-gauge.h"

#include "plumb-gobject.h"
#include "plumb-threads.h"

/* Longer than a frame, so that a moving slider has the cores to itself. */
#define HOLD_BACK_MILLISECONDS 20
/* The proof goes first, unless it takes more turns of holding back than this. */
#define MOST_TURNS 15

struct _PlumbGauge
{
  GObject parent_instance;

  PlumbProver *prover;
  PlumbLane *lane;
  guint hold_back;
  guint turns;
  gboolean running;
  PlumbCurveOptions options;
  /* What the work in hand is for. */
  PlumbLevel *level;
  guint epoch;

  PlumbCurve *curve;
  gboolean current;
};

typedef struct
{
  PlumbLevel *level;
  PlumbCurveOptions options;
  PlumbCurve *earlier;
} Order;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbGauge, plumb_gauge, G_TYPE_OBJECT)

static gpointer
measure (gpointer input, const PlumbJob *job)
{
  const Order *order = input;

  if (order->earlier == NULL)
    return plumb_curve_new (order->level, &order->options, job);

  /* On one core, so that the next edit finds another free. */
  return plumb_curve_refine (order->earlier, order->options.runs,
                             &(PlumbJob){ .cancelled = job->cancelled, .data = job->data });
}

static void
free_order (gpointer input)
{
  Order *order = input;

  g_clear_pointer (&order->earlier, plumb_curve_unref);
  plumb_level_unref (order->level);
  g_free (order);
}

static void
submit (PlumbGauge *self)
{
  Order order = { plumb_level_ref (self->level), self->options,
                  self->current ? plumb_curve_ref (self->curve) : NULL };

  order.options.runs = MIN (self->current ? 2 * self->curve->options.runs : PLUMB_CURVE_FIRST_RUNS,
                            self->options.runs);
  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
}

static gboolean
on_held_back (gpointer data)
{
  PlumbGauge *self = data;

  if (!plumb_prover_is_current (self->prover) && ++self->turns < MOST_TURNS)
    return G_SOURCE_CONTINUE;

  self->hold_back = 0;
  submit (self);
  return G_SOURCE_REMOVE;
}

static gboolean
has_work (PlumbGauge *self)
{
  return self->running && self->level != NULL && plumb_gauge_get_progress (self) < 1
         && plumb_game_has_players (plumb_level_get_game (self->level))
         && (self->options.pilot == NULL
             || plumb_pilot_find (plumb_level_get_game (self->level), self->options.pilot->name)
                    == self->options.pilot);
}

static void
on_measured (gpointer owner, gpointer curve)
{
  PlumbGauge *self = owner;

  g_clear_pointer (&self->curve, plumb_curve_unref);
  self->curve = curve;
  self->current = TRUE;
  if (has_work (self))
    submit (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
reschedule (PlumbGauge *self)
{
  plumb_lane_cancel (self->lane);
  g_clear_handle_id (&self->hold_back, g_source_remove);
  self->turns = 0;
  if (has_work (self))
    self->hold_back = g_timeout_add (HOLD_BACK_MILLISECONDS, on_held_back, self);
}

static void
go_stale (PlumbGauge *self, gboolean forget)
{
  gboolean shows = self->current || (forget && self->curve != NULL);

  if (forget)
    g_clear_pointer (&self->curve, plumb_curve_unref);
  self->current = FALSE;
  reschedule (self);
  if (shows)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_prover_changed (PlumbGauge *self)
{
  const PlumbMeasured *measured = plumb_prover_get_measured (self->prover);
  gboolean is_another = measured->epoch != self->epoch;

  if (measured->level == NULL || plumb_level_get_whole (measured->level) == self->level)
    return;
  plumb_level_unref (self->level);
  self->level = plumb_level_ref (plumb_level_get_whole (measured->level));
  self->epoch = measured->epoch;
  go_stale (self, is_another);
}

static void
plumb_gauge_finalize (GObject *object)
{
  PlumbGauge *self = PLUMB_GAUGE (object);

  g_clear_handle_id (&self->hold_back, g_source_remove);
  plumb_lane_free (self->lane);
  g_object_unref (self->prover);
  plumb_level_unref (self->level);
  g_clear_pointer (&self->curve, plumb_curve_unref);
  G_OBJECT_CLASS (plumb_gauge_parent_class)->finalize (object);
}

static void
plumb_gauge_class_init (PlumbGaugeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_gauge_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_gauge_init (PlumbGauge *self)
{
  static const PlumbLaneFuncs funcs
      = { measure, free_order, on_measured, (GDestroyNotify) plumb_curve_unref };

  self->lane = plumb_lane_new (&funcs, self);
}

PlumbGauge *
plumb_gauge_new (PlumbProver *prover)
{
  PlumbGauge *self = g_object_new (PLUMB_TYPE_GAUGE, NULL);

  self->prover = g_object_ref (prover);
  plumb_connect (prover, "changed", on_prover_changed, self);
  on_prover_changed (self);
  return self;
}

void
plumb_gauge_start (PlumbGauge *self, const PlumbCurveOptions *options)
{
  PlumbCurveOptions old = self->options;
  gboolean was_running = self->running;

  self->options = *options;
  self->running = TRUE;
  if (old.pilot != options->pilot || old.whole_campaign != options->whole_campaign
      || old.across_seeds != options->across_seeds || old.with_route != options->with_route
      || old.first != options->first || old.count != options->count)
    go_stale (self, FALSE);
  else if (!was_running || old.runs != options->runs)
    reschedule (self);
}

void
plumb_gauge_rest (PlumbGauge *self)
{
  self->running = FALSE;
  reschedule (self);
}

PlumbCurve *
plumb_gauge_get_curve (PlumbGauge *self)
{
  return self->curve;
}

gboolean
plumb_gauge_is_current (PlumbGauge *self)
{
  return self->current;
}

double
plumb_gauge_get_progress (PlumbGauge *self)
{
  return self->current ? MIN ((double) self->curve->options.runs / (double) self->options.runs, 1)
                       : 0;
}
