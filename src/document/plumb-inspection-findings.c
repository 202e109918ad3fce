/* What is worked out about the inspected run on worker threads. */
#include "plumb-inspection-private.h"

#include <glib/gi18n.h>

#define GRACE_MICROSECONDS 6000

typedef struct
{
  PlumbRun *run;
  PlumbRun *other;
  /* Their traces live as long as the runs do. */
  PlumbTrack tracks[2];
  PlumbTolerance tolerance;
  PlumbQuery *query;
  PlumbDigest *earlier;
  int64_t frame;
  int direction;
} Order;

typedef struct
{
  int64_t frame;
  int direction;
} Found;

static void
free_order (gpointer data)
{
  Order *order = data;

  plumb_run_unref (order->run);
  plumb_run_unref (order->other);
  plumb_query_free (order->query);
  plumb_digest_unref (order->earlier);
  g_free (order);
}

static void
submit (PlumbInspection *self, PlumbInspectionTask task, Order order)
{
  order.run = plumb_run_ref (self->run);
  order.frame = self->frame;
  plumb_lane_submit (self->lanes[task], g_memdup2 (&order, sizeof order));
}

static void
wait_briefly (PlumbInspection *self, PlumbInspectionTask task)
{
  plumb_lane_wait (self->lanes[task], g_get_monotonic_time () + GRACE_MICROSECONDS);
}

static gpointer
digest (gpointer order, const PlumbJob *job)
{
  return plumb_digest_new (((Order *) order)->run, ((Order *) order)->earlier, FALSE, job);
}

static void
take_digest (gpointer owner, gpointer result)
{
  PlumbInspection *self = owner;

  self->digest = result;
  g_clear_pointer (&self->outdated_digest, plumb_digest_unref);

  /* Only now, so that neither holds the timeline up. */
  submit (self, PLUMB_TASK_NEAR_MISSES, (Order){ .earlier = plumb_digest_ref (self->digest) });
  if (self->run->end.outcome == PLUMB_DEAD && !plumb_run_is_logged (self->run))
    submit (self, PLUMB_TASK_RESCUE, (Order){ 0 });
  plumb_inspection_announce (self);
}

static gpointer
digest_near_misses (gpointer order, const PlumbJob *job)
{
  return plumb_digest_new (((Order *) order)->run, ((Order *) order)->earlier, TRUE, job);
}

static void
take_near_misses (gpointer owner, gpointer result)
{
  PlumbInspection *self = owner;

  plumb_digest_unref (self->digest);
  self->digest = result;
  plumb_inspection_announce (self);
}

static gpointer
rescue (gpointer order, const PlumbJob *job)
{
  return plumb_rescue_find (((Order *) order)->run, job);
}

static void
take_rescue (gpointer owner, gpointer result)
{
  PLUMB_INSPECTION (owner)->rescue = result;
  plumb_inspection_announce (owner);
}

static void
free_comparison (gpointer data)
{
  plumb_digest_unref (((PlumbComparison *) data)->other_digest);
  g_free (data);
}

static gpointer
compare (gpointer input, const PlumbJob *job)
{
  const Order *order = input;
  PlumbComparison *comparison = g_new0 (PlumbComparison, 1);

  if (plumb_diff (order->tracks[0], order->tracks[1], &order->tolerance, PLUMB_ALL_FRAMES, job,
                  &comparison->diff))
    comparison->other_digest = plumb_digest_new (order->other, NULL, FALSE, job);
  return comparison;
}

static void
take_comparison (gpointer owner, gpointer result)
{
  PLUMB_INSPECTION (owner)->comparison = result;
  plumb_inspection_announce (owner);
}

static gpointer
find (gpointer input, const PlumbJob *job)
{
  const Order *order = input;
  Found found = { plumb_query_find (order->query, order->run, order->frame, order->direction, job),
                  order->direction };

  return g_memdup2 (&found, sizeof found);
}

static void
take_found (gpointer owner, gpointer result)
{
  g_autofree Found *found = result;

  if (found->frame >= 0)
    plumb_inspection_seek (owner, found->frame);
  else
    plumb_inspection_tell (owner, found->direction > 0 ? _ ("Nothing found after this frame")
                                                       : _ ("Nothing found before this frame"));
}

static gpointer
finish (gpointer input, const PlumbJob *job)
{
  const Order *order = input;

  return plumb_rescue_from (order->run, order->frame, job);
}

static void
take_finish (gpointer owner, gpointer result)
{
  g_autoptr (PlumbRescue) finished = result;

  if (finished->run != NULL)
    {
      plumb_inspection_adopt (owner, finished);
      return;
    }
  plumb_inspection_announce (owner);
  plumb_inspection_tell (owner, finished->certain
                                    ? _ ("No input wins from this frame")
                                    : _ ("The solver found no way to win within its budget"));
}

void
plumb_inspection_begin_findings (PlumbInspection *self)
{
  static const PlumbLaneFuncs funcs[PLUMB_N_TASKS] = {
    [PLUMB_TASK_DIGEST] = { digest, free_order, take_digest, (GDestroyNotify) plumb_digest_unref },
    [PLUMB_TASK_NEAR_MISSES]
    = { digest_near_misses, free_order, take_near_misses, (GDestroyNotify) plumb_digest_unref },
    [PLUMB_TASK_RESCUE] = { rescue, free_order, take_rescue, (GDestroyNotify) plumb_rescue_free },
    [PLUMB_TASK_COMPARISON] = { compare, free_order, take_comparison, free_comparison },
    [PLUMB_TASK_FIND] = { find, free_order, take_found, g_free },
    [PLUMB_TASK_FINISH] = { finish, free_order, take_finish, (GDestroyNotify) plumb_rescue_free },
  };

  for (size_t task = 0; task < PLUMB_N_TASKS; task++)
    self->lanes[task] = plumb_lane_new (&funcs[task], self);
}

void
plumb_inspection_cancel_findings (PlumbInspection *self)
{
  for (size_t task = 0; task < PLUMB_N_TASKS; task++)
    plumb_lane_cancel (self->lanes[task]);
}

static void
drop_findings (PlumbInspection *self)
{
  plumb_inspection_cancel_findings (self);
  if (self->digest != NULL)
    self->outdated_digest = g_steal_pointer (&self->digest);
  if (self->recording == NULL)
    g_clear_pointer (&self->outdated_digest, plumb_digest_unref);
  g_clear_pointer (&self->rescue, plumb_rescue_free);
  g_clear_pointer (&self->comparison, free_comparison);
}

void
plumb_inspection_end_findings (PlumbInspection *self)
{
  drop_findings (self);
  plumb_digest_unref (self->outdated_digest);
  for (size_t task = 0; task < PLUMB_N_TASKS; task++)
    plumb_lane_free (self->lanes[task]);
}

static gboolean
is_whole (PlumbRecording *recording)
{
  return recording != NULL && !plumb_recording_is_playing_edit (recording);
}

void
plumb_inspection_renew_comparison (PlumbInspection *self)
{
  plumb_lane_cancel (self->lanes[PLUMB_TASK_COMPARISON]);
  g_clear_pointer (&self->comparison, free_comparison);
  if (!is_whole (self->recording) || !is_whole (self->other))
    return;

  submit (self, PLUMB_TASK_COMPARISON,
          (Order){ .other = plumb_run_ref (plumb_recording_get_run (self->other)),
                   .tracks = { plumb_recording_get_track (self->recording),
                               plumb_recording_get_track (self->other) },
                   .tolerance = self->tolerance });
  self->quiet = TRUE;
  wait_briefly (self, PLUMB_TASK_COMPARISON);
  self->quiet = FALSE;
}

void
plumb_inspection_renew_findings (PlumbInspection *self)
{
  drop_findings (self);
  if (!is_whole (self->recording))
    return;

  submit (self, PLUMB_TASK_DIGEST, (Order){ .earlier = plumb_digest_ref (self->outdated_digest) });
  plumb_inspection_renew_comparison (self);
  self->quiet = TRUE;
  wait_briefly (self, PLUMB_TASK_DIGEST);
  self->quiet = FALSE;
}

void
plumb_inspection_find (PlumbInspection *self, PlumbQuery *query, int direction)
{
  if (!is_whole (self->recording))
    {
      plumb_query_free (query);
      return;
    }
  submit (self, PLUMB_TASK_FIND, (Order){ .query = query, .direction = direction });
  wait_briefly (self, PLUMB_TASK_FIND);
}

void
plumb_inspection_finish (PlumbInspection *self)
{
  if (plumb_inspection_get_take (self) == NULL || !is_whole (self->recording))
    return;

  submit (self, PLUMB_TASK_FINISH, (Order){ 0 });
  plumb_inspection_announce (self);
}

gboolean
plumb_inspection_is_finishing (PlumbInspection *self)
{
  return plumb_lane_is_busy (self->lanes[PLUMB_TASK_FINISH]);
}

void
plumb_inspection_stop_finishing (PlumbInspection *self)
{
  plumb_lane_cancel (self->lanes[PLUMB_TASK_FINISH]);
  plumb_inspection_announce (self);
}

const PlumbDigest *
plumb_inspection_get_digest (PlumbInspection *self)
{
  return self->digest;
}

const PlumbRescue *
plumb_inspection_get_rescue (PlumbInspection *self)
{
  return self->rescue;
}

const PlumbComparison *
plumb_inspection_get_comparison (PlumbInspection *self)
{
  return self->comparison;
}

gboolean
plumb_inspection_is_settled (PlumbInspection *self)
{
  for (size_t task = 0; task < PLUMB_N_TASKS; task++)
    if (plumb_lane_is_busy (self->lanes[task]))
      return FALSE;
  return (self->recording == NULL || is_whole (self->recording))
         && (self->other == NULL || is_whole (self->other));
}
