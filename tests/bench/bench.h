/* Timing for the benchmarks. They report figures and never fail on one: machines are noisy. */
#pragma once

#include <glib.h>
#include <locale.h>

static inline double
bench_milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static inline void
bench_heading (const char *title)
{
  /* Without it, g_print () spoils what is not ASCII. */
  (void) setlocale (LC_CTYPE, "");
  g_print ("\n%s\n", title);
}

#define bench_row(label, format, ...) g_print ("  %-58s " format "\n", label, __VA_ARGS__)

/* The start of a row: time and memory at a usual size and at ten times that. */
static inline void
bench_print_growth (const char *label, double usual, double large, double usual_mb, double large_mb)
{
  g_print ("  %-48s %8.1f, %8.1f ms  ×%4.1f  %4.0f, %4.0f MB", label, usual, large, large / usual,
           usual_mb, large_mb);
}
