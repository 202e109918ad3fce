#include "bench-scale.h"

#include <malloc.h>
#include <stdio.h>
#include <time.h>

typedef struct
{
  double clock;
  double processor;
} Time;

typedef struct
{
  double milliseconds;
  double megabytes;
  Time stall;
} Measure;

/* A poll function has no data of its own. */
static Time woken;
static Time longest;

static Time
now (void)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return (Time){ bench_milliseconds_since (0),
                 (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6 };
}

/* Whatever happens between two polls keeps input waiting. */
static int
poll_and_time (GPollFD *fds, guint count, int timeout)
{
  Time time = now ();

  longest.clock = MAX (longest.clock, time.clock - woken.clock);
  longest.processor = MAX (longest.processor, time.processor - woken.processor);

  int ready = g_poll (fds, count, timeout);

  woken = now ();
  return ready;
}

static void
forget_peak (void)
{
  FILE *control = fopen ("/proc/self/clear_refs", "w");

  malloc_trim (0);
  g_assert_nonnull (control);
  g_assert_cmpint (fputs ("5", control), >=, 0);
  g_assert_cmpint (fclose (control), ==, 0);
}

static double
peak_megabytes (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

static Measure
measure (const Feature *feature, gpointer data, int times)
{
  if (feature->prepare != NULL)
    feature->prepare (data, times);
  forget_peak ();

  gint64 start = g_get_monotonic_time ();

  longest = (Time){ 0, 0 };
  woken = now ();
  feature->run (data, times);

  /* The last stretch of work counts too, if there was a loop to hold up. */
  if (longest.clock > 0)
    poll_and_time (NULL, 0, 0);
  return (Measure){ bench_milliseconds_since (start), peak_megabytes (), longest };
}

void
bench_features (const char *title, const Feature *features, size_t count, gpointer data)
{
  const char *only = g_getenv ("PLUMBLINE_BENCH_ONLY");

  g_main_context_set_poll_func (NULL, poll_and_time);
  bench_heading (title);
  for (const Feature *feature = features; feature < features + count; feature++)
    {
      if (only != NULL && strstr (feature->label, only) == NULL)
        continue;

      Measure usual = measure (feature, data, 1);
      Measure large = measure (feature, data, 10);

      bench_print_growth (feature->label, usual.milliseconds, large.milliseconds, usual.megabytes,
                          large.megabytes);
      if (usual.stall.clock > 0)
        g_print ("  stalls %3.0f, %3.0f ms (processor %3.0f, %3.0f)", usual.stall.clock,
                 large.stall.clock, usual.stall.processor, large.stall.processor);
      g_print ("\n");
    }
  g_main_context_set_poll_func (NULL, NULL);
}
