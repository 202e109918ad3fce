/* Turns the display's clock into whole game frames, so that the game's time step is fixed
 * however fast the window draws. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  gint64 last_time;
  double owed;
} PlumbFrameTimer;

/* After a stall, the game skips no more than this. */
#define PLUMB_MAX_CATCH_UP_SECONDS 0.25

/* How many frames are due. A zeroed timer starts at its first call. */
static inline int
plumb_frame_timer_tick (PlumbFrameTimer *timer, GdkFrameClock *clock, double frames_a_second)
{
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  /* Starting mid-frame keeps a display of the same rate from rounding either way by turns. */
  if (timer->last_time == 0)
    timer->owed = 0.5;
  else
    timer->owed
        += MIN ((double) (now - timer->last_time) / G_USEC_PER_SEC, PLUMB_MAX_CATCH_UP_SECONDS)
           * frames_a_second;
  timer->last_time = now;

  int due = (int) timer->owed;

  timer->owed -= due;
  return due;
}
