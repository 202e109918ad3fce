#include "plumb-prover.h"

#include "plumb-gobject.h"
#include "plumb-stretch.h"
#include "plumb-threads.h"

/* How long an edit waits for its results, so that a small level changes in one piece. */
#define GRACE_MICROSECONDS 8000

/* A level with more objects than this is not proved within that time, so it is not waited for.
 * Its solvers also hold back briefly, to leave the cores to the frame that shows the edit. */
#define MAX_QUICK_OBJECTS 4000
#define HOLD_BACK_MILLISECONDS 25

/* Of an endless level, it has this many floors. They move on in steps, once the floor in view
 * comes near either end. */
#define STRETCH_FLOORS 300
#define STRETCH_STEP 100
#define STRETCH_EDGE 50

struct _PlumbProver
{
  GObject parent_instance;

  PlumbDocument *document;
  PlumbLane *measuring;
  PlumbLane *proving;
  PlumbLane *probing;
  /* The document changed while a level was being measured. */
  gboolean behind;
  /* Within the grace period, results are announced together. */
  gboolean waiting;
  guint hold_back;

  /* Where the stretch of an endless level is to start. */
  int64_t first_floor;
  PlumbMeasured measured;
  PlumbProof *proof;
  int64_t selected_id;
  PlumbIndex selected;
  PlumbSolution *onward;
};

typedef struct
{
  PlumbLevel *level;
  PlumbRequest request;
} Probe;

typedef struct
{
  /* A recipe, or else the level that it made before. */
  PlumbRecipe *recipe;
  PlumbLevel *level;
  guint epoch;
  int64_t first_floor;
} Order;

typedef struct
{
  PlumbProof *earlier;
  PlumbLevel *level;
} Update;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbProver, plumb_prover, G_TYPE_OBJECT)

static void
announce (PlumbProver *self)
{
  if (!self->waiting)
    g_signal_emit (self, changed_signal, 0);
}

static void
free_order (gpointer order)
{
  plumb_recipe_free (((Order *) order)->recipe);
  plumb_level_unref (((Order *) order)->level);
  g_free (order);
}

static void
free_measured (gpointer measured)
{
  plumb_level_unref (((PlumbMeasured *) measured)->level);
  g_free (measured);
}

static gpointer
measure (gpointer input, const PlumbJob *job)
{
  Order *order = input;
  PlumbMeasured *measured = g_new0 (PlumbMeasured, 1);

  if (order->level == NULL)
    order->level = plumb_level_new (g_steal_pointer (&order->recipe));

  g_autoptr (PlumbReader) whole = plumb_reader_new (order->level);
  PlumbRange floors = { order->first_floor, order->first_floor + STRETCH_FLOORS - 1 };

  measured->level = plumb_level_is_endless (order->level) ? plumb_stretch_cut (whole, floors)
                                                          : plumb_level_ref (order->level);
  measured->epoch = order->epoch;

  g_autoptr (PlumbReader) reader = plumb_reader_new (measured->level);

  plumb_reader_measure (reader, job, &measured->extent);
  return measured;
}

static gpointer
prove (gpointer input, const PlumbJob *job)
{
  const Update *update = input;

  return plumb_proof_update (update->earlier, update->level, job);
}

static void
free_update (gpointer input)
{
  Update *update = input;

  g_clear_pointer (&update->earlier, plumb_proof_unref);
  plumb_level_unref (update->level);
  g_free (update);
}

static void
start_proving (PlumbProver *self)
{
  Update update = { self->proof != NULL ? plumb_proof_ref (self->proof) : NULL,
                    plumb_level_ref (self->measured.level) };

  plumb_lane_submit (self->proving, g_memdup2 (&update, sizeof update));
}

static void
free_probe (gpointer probe)
{
  plumb_level_unref (((Probe *) probe)->level);
  g_free (probe);
}

static gpointer
solve_onward (gpointer input, const PlumbJob *job)
{
  Probe *probe = input;

  return plumb_solve (probe->level, plumb_level_get_game (probe->level)->models[0], &probe->request,
                      job);
}

static void
start_measuring (PlumbProver *self)
{
  Order order = { .recipe = plumb_recipe_copy (plumb_document_get_recipe (self->document)),
                  .epoch = plumb_document_get_epoch (self->document) };

  if (order.epoch != self->measured.epoch)
    self->first_floor = 0;
  order.first_floor = self->first_floor;
  self->behind = FALSE;
  plumb_lane_submit (self->measuring, g_memdup2 (&order, sizeof order));
}

static void
find_selected (PlumbProver *self)
{
  g_clear_pointer (&self->onward, plumb_solution_free);
  plumb_lane_cancel (self->probing);
  self->selected = PLUMB_NO_INDEX;
  if (self->selected_id == PLUMB_NO_ID || self->measured.level == NULL)
    return;

  g_autoptr (PlumbReader) reader = plumb_reader_new (self->measured.level);

  self->selected = plumb_reader_find (reader, self->selected_id);
}

static void
start_probing (PlumbProver *self)
{
  if (self->selected == PLUMB_NO_INDEX || self->onward != NULL)
    return;

  g_autoptr (PlumbReader) reader = plumb_reader_new (self->measured.level);
  Probe probe = { .request = { .want_graph = reader->game->models[0]->has_graph } };
  PlumbProblem no_start;

  if (!plumb_start (reader, self->selected, &probe.request.start, &no_start))
    return;
  probe.level = plumb_level_ref (self->measured.level);
  plumb_lane_submit (self->probing, g_memdup2 (&probe, sizeof probe));
}

static gboolean
is_quick (PlumbProver *self)
{
  return self->measured.extent.n_objects <= MAX_QUICK_OBJECTS;
}

static gboolean
start_solving (gpointer data)
{
  PlumbProver *self = data;

  self->hold_back = 0;
  start_proving (self);
  start_probing (self);
  return G_SOURCE_REMOVE;
}

static void
on_measured (gpointer owner, gpointer result)
{
  PlumbProver *self = owner;
  g_autofree PlumbMeasured *measured = result;

  if (measured->epoch != self->measured.epoch)
    {
      g_clear_pointer (&self->proof, plumb_proof_unref);
      self->selected_id = PLUMB_NO_ID;
    }
  plumb_level_unref (self->measured.level);
  self->measured = *measured;

  find_selected (self);
  if (self->behind)
    start_measuring (self);
  else if (is_quick (self))
    start_solving (self);
  else
    self->hold_back = g_timeout_add (HOLD_BACK_MILLISECONDS, start_solving, self);
  announce (self);
}

static void
on_proved (gpointer owner, gpointer result)
{
  PlumbProver *self = owner;

  g_clear_pointer (&self->proof, plumb_proof_unref);
  self->proof = result;
  announce (self);
}

static void
on_probed (gpointer owner, gpointer result)
{
  PlumbProver *self = owner;

  self->onward = result;
  announce (self);
}

static const PlumbLaneFuncs measuring_funcs = { measure, free_order, on_measured, free_measured };
static const PlumbLaneFuncs proving_funcs
    = { prove, free_update, on_proved, (GDestroyNotify) plumb_proof_unref };
static const PlumbLaneFuncs probing_funcs
    = { solve_onward, free_probe, on_probed, (GDestroyNotify) plumb_solution_free };

static void
wait_briefly (PlumbProver *self)
{
  gint64 deadline = g_get_monotonic_time () + GRACE_MICROSECONDS;

  self->waiting = TRUE;
  plumb_lane_wait (self->measuring, deadline);
  plumb_lane_wait (self->proving, deadline);
  plumb_lane_wait (self->probing, deadline);
  self->waiting = FALSE;
  announce (self);
}

static void
on_document_changed (PlumbProver *self)
{
  g_clear_handle_id (&self->hold_back, g_source_remove);
  plumb_lane_cancel (self->proving);
  plumb_lane_cancel (self->probing);

  /* Measuring is left to finish, or a long drag of a long level would never show. */
  if (plumb_lane_is_busy (self->measuring))
    {
      self->behind = TRUE;
      return;
    }
  start_measuring (self);
  wait_briefly (self);
}

static void
plumb_prover_finalize (GObject *object)
{
  PlumbProver *self = PLUMB_PROVER (object);

  g_clear_handle_id (&self->hold_back, g_source_remove);
  plumb_lane_free (self->measuring);
  plumb_lane_free (self->proving);
  plumb_lane_free (self->probing);
  plumb_level_unref (self->measured.level);
  plumb_solution_free (self->onward);
  g_clear_pointer (&self->proof, plumb_proof_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (plumb_prover_parent_class)->finalize (object);
}

static void
plumb_prover_class_init (PlumbProverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_prover_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_prover_init (PlumbProver *self)
{
  self->measuring = plumb_lane_new (&measuring_funcs, self);
  self->proving = plumb_lane_new (&proving_funcs, self);
  self->probing = plumb_lane_new (&probing_funcs, self);
  self->selected_id = PLUMB_NO_ID;
  self->selected = PLUMB_NO_INDEX;
}

PlumbProver *
plumb_prover_new (PlumbDocument *document)
{
  PlumbProver *self = g_object_new (PLUMB_TYPE_PROVER, NULL);

  self->document = g_object_ref (document);
  plumb_connect (document, "changed", on_document_changed, self);
  on_document_changed (self);
  return self;
}

const PlumbMeasured *
plumb_prover_get_measured (PlumbProver *self)
{
  return &self->measured;
}

PlumbProof *
plumb_prover_get_proof (PlumbProver *self)
{
  return self->proof;
}

gboolean
plumb_prover_is_measured (PlumbProver *self)
{
  return !plumb_lane_is_busy (self->measuring);
}

gboolean
plumb_prover_is_current (PlumbProver *self)
{
  return self->proof != NULL && self->proof->level == self->measured.level
         && plumb_prover_is_measured (self);
}

double
plumb_prover_get_progress (PlumbProver *self)
{
  return (double) plumb_lane_get_progress (self->proving)
         / MAX (self->measured.extent.n_objects, 1);
}

void
plumb_prover_look_at (PlumbProver *self, int64_t floor)
{
  int64_t offset = floor - self->first_floor;
  int64_t first = MAX (MIN (floor, PLUMB_MAX_FLOORS - STRETCH_FLOORS / 2) / STRETCH_STEP - 1, 0)
                  * STRETCH_STEP;

  if (self->measured.level == NULL || plumb_level_get_stretch (self->measured.level) == NULL
      || !plumb_prover_is_measured (self) || first == self->first_floor
      || (offset >= STRETCH_EDGE && offset < STRETCH_FLOORS - STRETCH_EDGE))
    return;

  Order order = { NULL, plumb_level_ref (plumb_level_get_whole (self->measured.level)),
                  self->measured.epoch, first };

  self->first_floor = first;
  plumb_lane_cancel (self->proving);
  plumb_lane_cancel (self->probing);
  plumb_lane_submit (self->measuring, g_memdup2 (&order, sizeof order));
  announce (self);
}

void
plumb_prover_select (PlumbProver *self, int64_t id)
{
  if (id == self->selected_id)
    return;

  self->selected_id = id;
  find_selected (self);
  start_probing (self);
  wait_briefly (self);
}

PlumbIndex
plumb_prover_get_selected (PlumbProver *self)
{
  return self->selected;
}

const PlumbSolution *
plumb_prover_get_onward (PlumbProver *self)
{
  return self->onward;
}
