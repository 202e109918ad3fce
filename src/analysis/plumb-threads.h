/* Threads for the core's long calls, which start none of their own. */
#pragma once

#include "plumb-glib.h"

/* A PlumbJob's `for_each` that uses every core. */
void plumb_threads_for_each (PlumbTaskFunc task, void *task_data, size_t count);
void plumb_threads_for_each_on (int n_threads, PlumbTaskFunc task, void *task_data, size_t count);

/* From now on, workers run at a lower priority than the main thread, which draws. */
void plumb_threads_give_way (void);

/* One worker thread on which only the newest request matters. Requests run in order, and
 * their results arrive in the main context. */
typedef struct PlumbLane PlumbLane;

typedef struct
{
  /* Runs on the worker. The input is immutable or its own. */
  gpointer (*work) (gpointer input, const PlumbJob *job);
  GDestroyNotify free_input;
  /* Takes the result. It is never called for a request that was cancelled. */
  void (*done) (gpointer owner, gpointer result);
  GDestroyNotify free_result;
} PlumbLaneFuncs;

PlumbLane *plumb_lane_new (const PlumbLaneFuncs *funcs, gpointer owner);
void plumb_lane_free (PlumbLane *lane);

/* Takes the input, and cancels the request before it. */
void plumb_lane_submit (PlumbLane *lane, gpointer input);
void plumb_lane_cancel (PlumbLane *lane);

/* Delivers the result now if it comes by a monotonic deadline. Quick work then shows in the
 * same frame as its cause, with no flicker in between. */
void plumb_lane_wait (PlumbLane *lane, gint64 deadline);

gboolean plumb_lane_is_busy (const PlumbLane *lane);

/* What the request in hand last reported. */
int64_t plumb_lane_get_progress (const PlumbLane *lane);
