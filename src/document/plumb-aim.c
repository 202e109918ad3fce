#include "plumb-aim.h"

#include "plumb-gobject.h"
#include "plumb-words.h"

/* A first search with this share of the budget gives something to look at, or to stop with. */
#define FIRST_SHARE 30

struct _PlumbAim
{
  GObject parent_instance;

  PlumbProver *prover;
  PlumbLevel *level;
  guint epoch;
  PlumbPlace ends[PLUMB_N_AIM_ENDS];
  gboolean has_end[PLUMB_N_AIM_ENDS];
  int64_t options[PLUMB_MAX_PARAMS];

  PlumbLane *lane;
  PlumbAimResult *result;
  PlumbExplored *explored;
  gboolean is_stale;
  gboolean is_first_search;
};

typedef struct
{
  PlumbLevel *level;
  PlumbRequest request;
  int64_t options[PLUMB_MAX_PARAMS];
  const PlumbJob *lane_job;
  int64_t budget;
  gboolean is_first;
} Order;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PlumbAim, plumb_aim, G_TYPE_OBJECT)

static void
free_order (gpointer data)
{
  Order *order = data;

  plumb_level_unref (order->level);
  plumb_explored_unref (order->request.explored);
  g_free (order);
}

static void
free_result (gpointer data)
{
  PlumbAimResult *result = data;

  plumb_solution_free (result->solution);
  free (result->leeways.data);
  g_free (result);
}

static bool
is_cancelled (void *order)
{
  return plumb_job_cancelled (((Order *) order)->lane_job);
}

static void
report_share (void *data, int64_t done)
{
  Order *order = data;

  plumb_job_proceed (order->lane_job, done * PLUMB_AIM_PROGRESS / order->budget);
}

static gpointer
search (gpointer input, const PlumbJob *lane_job)
{
  Order *order = input;
  const PlumbModel *model = plumb_level_get_game (order->level)->models[0];
  PlumbJob job = { is_cancelled, report_share, plumb_threads_for_each, order, 0 };
  PlumbAimResult *result = g_new0 (PlumbAimResult, 1);

  order->request.options = order->options;
  order->lane_job = lane_job;
  order->budget = model->count_budget (&order->request, &job);
  job.budget = order->is_first ? order->budget / FIRST_SHARE : 0;
  result->solution = plumb_solve (order->level, model, &order->request, &job);
  job.progress = NULL;
  if (result->solution != NULL && result->solution->verdict == PLUMB_COMPLETE)
    result->leeways = plumb_leeway_measure (result->solution->run, &order->request, &job);
  return result;
}

static void
submit (PlumbAim *self, gboolean is_first)
{
  Order order = { .level = plumb_level_ref (self->level), .is_first = is_first };

  plumb_aim_make_request (self, &order.request, NULL);
  order.request.explored = plumb_explored_ref (self->explored);
  memcpy (order.options, self->options, sizeof order.options);
  self->is_first_search = is_first;
  plumb_lane_submit (self->lane, g_memdup2 (&order, sizeof order));
}

static void
on_searched (gpointer owner, gpointer data)
{
  PlumbAim *self = owner;
  PlumbAimResult *result = data;
  PlumbAimResult *earlier = self->result;
  gboolean goes_on = self->is_first_search && !result->solution->optimal
                     && result->solution->verdict != PLUMB_BROKEN;

  if (goes_on)
    submit (self, FALSE);
  if (result->solution->verdict == PLUMB_UNKNOWN && (goes_on || earlier != NULL))
    earlier = result;
  else
    self->result = result;

  /* Those who listen still point into the result that has given way. */
  g_signal_emit (self, changed_signal, 0);
  g_clear_pointer (&earlier, free_result);
}

static void
forget (PlumbAim *self)
{
  g_clear_pointer (&self->result, free_result);
  g_clear_pointer (&self->explored, plumb_explored_unref);
}

static void
change (PlumbAim *self)
{
  plumb_lane_cancel (self->lane);
  self->is_stale = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_prover_changed (PlumbAim *self)
{
  const PlumbMeasured *measured = plumb_prover_get_measured (self->prover);

  if (measured->level == self->level || measured->level == NULL)
    return;

  const PlumbGame *game = plumb_level_get_game (measured->level);

  if (self->level == NULL || game != plumb_level_get_game (self->level))
    plumb_table_fill (&game->solver_options, self->options);
  if (measured->epoch != self->epoch)
    {
      self->has_end[PLUMB_AIM_START] = self->has_end[PLUMB_AIM_TARGET] = FALSE;
      forget (self);
    }
  plumb_level_unref (self->level);
  self->level = plumb_level_ref (measured->level);
  self->epoch = measured->epoch;
  change (self);
}

static void
plumb_aim_finalize (GObject *object)
{
  PlumbAim *self = PLUMB_AIM (object);

  plumb_lane_free (self->lane);
  plumb_level_unref (self->level);
  forget (self);
  G_OBJECT_CLASS (plumb_aim_parent_class)->finalize (object);
}

static void
plumb_aim_class_init (PlumbAimClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = plumb_aim_finalize;
  changed_signal = plumb_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
plumb_aim_init (PlumbAim *self)
{
  static const PlumbLaneFuncs funcs = { search, free_order, on_searched, free_result };

  self->lane = plumb_lane_new (&funcs, self);
}

PlumbAim *
plumb_aim_new (PlumbProver *prover)
{
  PlumbAim *self = g_object_new (PLUMB_TYPE_AIM, NULL);

  self->prover = prover;
  plumb_connect (prover, "changed", on_prover_changed, self);
  on_prover_changed (self);
  return self;
}

PlumbLevel *
plumb_aim_get_level (PlumbAim *self)
{
  return self->level;
}

void
plumb_aim_set_end (PlumbAim *self, PlumbAimEnd end, const PlumbPlace *place)
{
  self->has_end[end] = place != NULL;
  if (place != NULL)
    self->ends[end] = *place;
  change (self);
}

const PlumbPlace *
plumb_aim_get_end (PlumbAim *self, PlumbAimEnd end)
{
  return self->has_end[end] ? &self->ends[end] : NULL;
}

void
plumb_aim_set_option (PlumbAim *self, size_t index, int64_t value)
{
  self->options[index] = value;
  change (self);
}

int64_t
plumb_aim_get_option (PlumbAim *self, size_t index)
{
  return self->options[index];
}

gboolean
plumb_aim_make_request (PlumbAim *self, PlumbRequest *request, GError **error)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (self->level);
  PlumbProblem problem;

  request->has_target = self->has_end[PLUMB_AIM_TARGET];
  request->target = self->ends[PLUMB_AIM_TARGET];
  return (self->has_end[PLUMB_AIM_START]
              ? plumb_start_at (reader, self->ends[PLUMB_AIM_START], &request->start, &problem)
              : plumb_start (reader, PLUMB_NO_INDEX, &request->start, &problem))
         || plumb_words_refuse_start (reader, &problem, error);
}

gboolean
plumb_aim_solve (PlumbAim *self, GError **error)
{
  if (!plumb_aim_make_request (self, &(PlumbRequest){ 0 }, error))
    return FALSE;

  forget (self);
  self->explored = plumb_explored_new ();
  self->is_stale = FALSE;
  submit (self, TRUE);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

PlumbLane *
plumb_aim_get_lane (PlumbAim *self)
{
  return self->lane;
}

const PlumbAimResult *
plumb_aim_get_result (PlumbAim *self)
{
  return self->result;
}

const PlumbExplored *
plumb_aim_get_explored (PlumbAim *self)
{
  return self->explored;
}

gboolean
plumb_aim_is_stale (PlumbAim *self)
{
  return self->is_stale;
}
