#include "plumb-flights.h"

#include "plumb-ahead.h"
#include "plumb-gobject.h"
#include "plumb-threads.h"
#include "plumb-words.h"

#include <glib/gi18n.h>

#define GRACE_MICROSECONDS 12000

/* A pilot that dithers for this many times the best route's length is not going to finish. */
#define PATIENCE 20
#define PATIENCE_FRAMES 36000

struct _PlumbFlights
{
  GObject parent_instance;

  PlumbProver *prover;
  PlumbLane *lane;
  gboolean active;
  /* What the recordings are, or are about to be, of. */
  PlumbProof *proof;
  GPtrArray *recordings;
};

typedef struct
{
  PlumbProof *proof;
  PlumbExtent extent;
} Order;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbFlights, plumb_flights, G_TYPE_OBJECT)

static PlumbRun *
fly (const PlumbPilot *pilot, PlumbReader *reader, const PlumbRun *best, const PlumbJob *job)
{
  PlumbInputs inputs = { 0 };

  plumb_pilot_play (pilot, reader, &best->start, 0,
                    plumb_level_is_endless (reader->level)
                        ? PLUMB_ENDLESS_FRAMES
                        : MIN (PATIENCE * best->end.frame + PATIENCE_FRAMES, PLUMB_MAX_FRAMES),
                    job, &inputs);
  return plumb_run_new (reader->level, &best->start, &inputs, job);
}

static gpointer
fly_all (gpointer input, const PlumbJob *job)
{
  const Order *order = input;
  const PlumbSolution *solution = order->proof->solutions[0];
  g_autoptr (PlumbReader) reader = plumb_reader_new (plumb_level_get_whole (order->proof->level));
  gboolean endless = plumb_level_is_endless (reader->level);
  GPtrArray *recordings = g_ptr_array_new_with_free_func (g_object_unref);

  for (size_t i = 0; i < reader->game->n_pilots; i++)
    {
      const PlumbPilot *pilot = reader->game->pilots[i];
      g_autoptr (PlumbRun) run = pilot == &plumb_best_pilot && !endless
                                     ? plumb_run_ref (solution->run)
                                     : fly (pilot, reader, solution->run, job);

      if (run == NULL)
        break;

      g_ptr_array_add (recordings,
                       plumb_recording_new_flown (
                           _ (pilot->label), run, &order->extent, pilot,
                           endless ? NULL : plumb_words_blame (reader, solution, &run->end)));
    }
  return recordings;
}

static void
free_order (gpointer order)
{
  plumb_proof_unref (((Order *) order)->proof);
  g_free (order);
}

static void
set_recordings (gpointer owner, gpointer recordings)
{
  PlumbFlights *self = owner;

  g_ptr_array_unref (self->recordings);
  self->recordings = recordings;
  g_signal_emit (self, changed_signal, 0);
}

static const PlumbLaneFuncs funcs
    = { fly_all, free_order, set_recordings, (GDestroyNotify) g_ptr_array_unref };

static void
update (PlumbFlights *self)
{
  if (!self->active)
    return;

  PlumbProof *proof
      = plumb_prover_is_current (self->prover) ? plumb_prover_get_proof (self->prover) : NULL;

  if (proof == self->proof)
    return;

  g_clear_pointer (&self->proof, plumb_proof_unref);
  self->proof = proof != NULL ? plumb_proof_ref (proof) : NULL;
  plumb_lane_cancel (self->lane);

  if (proof != NULL && proof->solutions[0] != NULL)
    {
      Order order = { plumb_proof_ref (proof), plumb_prover_get_measured (self->prover)->extent };

      plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
      plumb_lane_wait (self->lane, g_get_monotonic_time () + GRACE_MICROSECONDS);
      if (!plumb_lane_is_busy (self->lane))
        return;
    }
  set_recordings (self, g_ptr_array_new ());
}

static void
plumb_flights_finalize (GObject *object)
{
  PlumbFlights *self = PLUMB_FLIGHTS (object);

  plumb_lane_free (self->lane);
  g_clear_pointer (&self->proof, plumb_proof_unref);
  g_ptr_array_unref (self->recordings);
  G_OBJECT_CLASS (plumb_flights_parent_class)->finalize (object);
}

static void
plumb_flights_class_init (PlumbFlightsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_flights_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_flights_init (PlumbFlights *self)
{
  self->lane = plumb_lane_new (&funcs, self);
  self->recordings = g_ptr_array_new ();
}

PlumbFlights *
plumb_flights_new (PlumbProver *prover)
{
  PlumbFlights *self = g_object_new (PLUMB_TYPE_FLIGHTS, NULL);

  self->prover = prover;
  plumb_connect (prover, "changed", update, self);
  return self;
}

void
plumb_flights_set_active (PlumbFlights *self, gboolean active)
{
  self->active = active;
  update (self);
}

GPtrArray *
plumb_flights_get_recordings (PlumbFlights *self)
{
  return self->recordings;
}
