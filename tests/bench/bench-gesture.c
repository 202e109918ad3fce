#include "bench-gesture.h"

typedef struct
{
  gint64 start;
  double milliseconds;
  gboolean painted;
} Frame;

static void
on_before_paint (Frame *frame)
{
  frame->start = g_get_monotonic_time ();
}

static void
on_after_paint (Frame *frame)
{
  gdk_display_sync (gdk_display_get_default ());
  frame->milliseconds += bench_milliseconds_since (frame->start);
  frame->painted = TRUE;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
median_of (double *samples, size_t count)
{
  qsort (samples, count, sizeof *samples, compare_doubles);
  return samples[count / 2];
}

double
time_gesture (gpointer window, Driver *driver, Gesture gesture, gpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  double samples[STEPS];
  Frame frame;

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &frame);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_after_paint), &frame, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (int step = 0; step < STEPS; step++)
    {
      gint64 start = g_get_monotonic_time ();

      gesture (data, step);
      frame = (Frame){ .milliseconds = bench_milliseconds_since (start) };
      while (driver != NULL && !plumb_prover_is_current (driver->window->prover))
        {
          g_main_context_iteration (NULL, TRUE);
          frame.painted = FALSE;
        }
      driver_wait_for (frame.painted);
      samples[step] = frame.milliseconds;
    }
  g_signal_handlers_disconnect_by_data (clock, &frame);
  return median_of (samples, STEPS);
}
