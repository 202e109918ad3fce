/* The parallel loop, and lanes on which only the newest request matters. */
#include "plumb-threads.h"

#include <sys/resource.h>

#define RUNS_UNTIL_CANCELLED 0
#define PROGRESS 7
#define FOREVER (g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND)

/* Inputs and results that have not been freed. */
static atomic_int n_alive;

static int *
number_new (int value)
{
  n_alive++;
  return g_memdup2 (&value, sizeof value);
}

static void
number_free (gpointer number)
{
  g_free (number);
  n_alive--;
}

static gpointer
work (gpointer input, const PlumbJob *job)
{
  while (plumb_job_proceed (job, PROGRESS) && *(int *) input == RUNS_UNTIL_CANCELLED)
    g_usleep (100);
  return number_new (*(int *) input * 10);
}

static void
done (gpointer log, gpointer result)
{
  g_string_append_printf (log, "%d;", *(int *) result);
  number_free (result);
}

static const PlumbLaneFuncs funcs = { work, number_free, done, number_free };

static void
submit_and_let_start (PlumbLane *lane, int value)
{
  plumb_lane_submit (lane, number_new (value));
  while (plumb_lane_get_progress (lane) != PROGRESS)
    g_usleep (100);
}

static void
finish (PlumbLane *lane, GString *log, const char *expected)
{
  gint64 deadline = FOREVER;

  plumb_lane_free (lane);
  while ((g_main_context_iteration (NULL, FALSE) || n_alive > 0)
         && g_get_monotonic_time () < deadline)
    g_usleep (100);
  g_assert_cmpint (n_alive, ==, 0);
  g_assert_cmpstr (log->str, ==, expected);
}

static void
test_newest_wins (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  PlumbLane *lane = plumb_lane_new (&funcs, log);

  submit_and_let_start (lane, RUNS_UNTIL_CANCELLED);
  submit_and_let_start (lane, 1);
  for (int i = 2; i <= 50; i++)
    plumb_lane_submit (lane, number_new (i));
  while (plumb_lane_is_busy (lane))
    g_main_context_iteration (NULL, TRUE);
  finish (lane, log, "500;");
}

static void
test_cancel (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  PlumbLane *lane = plumb_lane_new (&funcs, log);

  submit_and_let_start (lane, 1);
  plumb_lane_cancel (lane);
  g_assert_false (plumb_lane_is_busy (lane));
  submit_and_let_start (lane, RUNS_UNTIL_CANCELLED);
  plumb_lane_submit (lane, number_new (2));
  finish (lane, log, "");
}

static void
test_wait (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  PlumbLane *lane = plumb_lane_new (&funcs, log);

  submit_and_let_start (lane, RUNS_UNTIL_CANCELLED);
  plumb_lane_wait (lane, g_get_monotonic_time () + G_TIME_SPAN_MILLISECOND);
  g_assert_true (plumb_lane_is_busy (lane));
  plumb_lane_submit (lane, number_new (3));
  plumb_lane_wait (lane, FOREVER);
  g_assert_cmpstr (log->str, ==, "30;");
  finish (lane, log, "30;");
}

static void
count_visit (void *visits, size_t index)
{
  ((int *) visits)[index]++;
}

static void
test_for_each (void)
{
  int visits[101] = { 0 };

  plumb_threads_for_each (count_visit, visits, 0);
  plumb_threads_for_each (count_visit, visits, 100);
  for (size_t i = 0; i < G_N_ELEMENTS (visits); i++)
    g_assert_cmpint (visits[i], ==, i < 100);
}

static void
note_niceness (void *niceness, size_t index)
{
  ((int *) niceness)[index] = getpriority (PRIO_PROCESS, 0);
}

static void
test_giving_way (void)
{
  int own = getpriority (PRIO_PROCESS, 0);
  int workers[2];

  plumb_threads_for_each (note_niceness, workers, 1);
  plumb_threads_give_way ();
  plumb_threads_for_each (note_niceness, workers + 1, 1);
  g_assert_cmpint (workers[0], ==, own);
  g_assert_cmpint (workers[1], ==, MIN (own + 10, 19));
  g_assert_cmpint (getpriority (PRIO_PROCESS, 0), ==, own);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lane/only-the-newest-request-is-delivered", test_newest_wins);
  g_test_add_func ("/lane/cancelled-requests-are-only-freed", test_cancel);
  g_test_add_func ("/lane/waiting-delivers-once-or-gives-up", test_wait);
  g_test_add_func ("/threads/each-task-runs-once", test_for_each);
  g_test_add_func ("/threads/workers-give-way-to-the-main-thread-when-told", test_giving_way);
  return g_test_run ();
}
