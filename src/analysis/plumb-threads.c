#include "plumb-threads.h"

#include <sys/resource.h>
#include <unistd.h>

#define WORKER_NICENESS 10

typedef struct
{
  PlumbTaskFunc task;
  void *data;
} Loop;

typedef struct
{
  const PlumbLaneFuncs *funcs;
  /* Followed only while the request is not cancelled. */
  PlumbLane *lane;
  gpointer input;
  gpointer result;
  atomic_bool cancelled;
  _Atomic int64_t progress;
  GMutex mutex;
  GCond changed;
  gboolean finished;
} Request;

struct PlumbLane
{
  const PlumbLaneFuncs *funcs;
  gpointer owner;
  GThreadPool *worker;
  Request *current;
};

static atomic_bool workers_give_way;

void
plumb_threads_give_way (void)
{
  atomic_store (&workers_give_way, true);
}

/* Elsewhere than on Linux, this would slow the whole process. */
static void
give_way (void)
{
#ifdef __linux__
  static _Thread_local bool done;

  if (!done && atomic_load (&workers_give_way))
    {
      setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, (id_t) getpid ()) + WORKER_NICENESS);
      done = true;
    }
#endif
}

static void
run_task (gpointer number, gpointer data)
{
  Loop *loop = data;

  give_way ();
  loop->task (loop->data, GPOINTER_TO_SIZE (number) - 1);
}

void
plumb_threads_for_each (PlumbTaskFunc task, void *task_data, size_t count)
{
  plumb_threads_for_each_on ((int) g_get_num_processors (), task, task_data, count);
}

void
plumb_threads_for_each_on (int n_threads, PlumbTaskFunc task, void *task_data, size_t count)
{
  Loop loop = { task, task_data };
  GThreadPool *pool = g_thread_pool_new (run_task, &loop, n_threads, FALSE, NULL);

  /* Numbered from 1, since a pool takes no NULL. */
  for (size_t number = 1; number <= count; number++)
    g_thread_pool_push (pool, GSIZE_TO_POINTER (number), NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}

static void
clear_request (gpointer data)
{
  Request *request = data;

  if (request->result != NULL)
    request->funcs->free_result (request->result);
  g_mutex_clear (&request->mutex);
  g_cond_clear (&request->changed);
}

static void
release_request (gpointer request)
{
  g_atomic_rc_box_release_full (request, clear_request);
}

static bool
request_cancelled (void *data)
{
  return atomic_load (&((Request *) data)->cancelled);
}

static void
request_progress (void *data, int64_t done)
{
  atomic_store_explicit (&((Request *) data)->progress, done, memory_order_relaxed);
}

static gboolean
deliver (gpointer data)
{
  Request *request = data;

  if (!request_cancelled (request))
    {
      PlumbLane *lane = request->lane;
      gpointer result = g_steal_pointer (&request->result);

      plumb_lane_cancel (lane);
      lane->funcs->done (lane->owner, result);
    }
  return G_SOURCE_REMOVE;
}

static void
run_request (gpointer data, gpointer unused)
{
  Request *request = data;
  PlumbJob job = { request_cancelled, request_progress, plumb_threads_for_each, request, 0 };

  give_way ();
  if (!request_cancelled (request))
    request->result = request->funcs->work (request->input, &job);
  request->funcs->free_input (request->input);

  g_mutex_lock (&request->mutex);
  request->finished = TRUE;
  g_cond_signal (&request->changed);
  g_mutex_unlock (&request->mutex);

  if (request_cancelled (request))
    release_request (request);
  else
    g_idle_add_full (G_PRIORITY_DEFAULT, deliver, request, release_request);
}

PlumbLane *
plumb_lane_new (const PlumbLaneFuncs *funcs, gpointer owner)
{
  PlumbLane *lane = g_new0 (PlumbLane, 1);

  lane->funcs = funcs;
  lane->owner = owner;
  lane->worker = g_thread_pool_new (run_request, NULL, 1, FALSE, NULL);
  return lane;
}

void
plumb_lane_free (PlumbLane *lane)
{
  plumb_lane_cancel (lane);
  g_thread_pool_free (lane->worker, FALSE, FALSE);
  g_free (lane);
}

void
plumb_lane_submit (PlumbLane *lane, gpointer input)
{
  Request *request = g_atomic_rc_box_new0 (Request);

  request->funcs = lane->funcs;
  request->lane = lane;
  request->input = input;
  g_mutex_init (&request->mutex);
  g_cond_init (&request->changed);

  plumb_lane_cancel (lane);
  lane->current = request;
  g_thread_pool_push (lane->worker, g_atomic_rc_box_acquire (request), NULL);
}

void
plumb_lane_cancel (PlumbLane *lane)
{
  if (lane->current != NULL)
    atomic_store (&lane->current->cancelled, true);
  g_clear_pointer (&lane->current, release_request);
}

void
plumb_lane_wait (PlumbLane *lane, gint64 deadline)
{
  if (lane->current == NULL)
    return;

  Request *request = g_atomic_rc_box_acquire (lane->current);

  g_mutex_lock (&request->mutex);
  while (!request->finished && g_cond_wait_until (&request->changed, &request->mutex, deadline))
    continue;

  gboolean finished = request->finished;

  g_mutex_unlock (&request->mutex);
  if (finished)
    deliver (request);
  release_request (request);
}

gboolean
plumb_lane_is_busy (const PlumbLane *lane)
{
  return lane->current != NULL;
}

int64_t
plumb_lane_get_progress (const PlumbLane *lane)
{
  return lane->current != NULL ? atomic_load (&lane->current->progress) : 0;
}
