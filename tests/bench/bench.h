/* Timing for the benchmarks. They report figures and never fail on one: machines are noisy. */
#pragma once

#include <glib.h>

static inline double
bench_milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static inline void
bench_heading (const char *title)
{
  g_print ("\n%s\n", title);
}

#define bench_row(label, format, ...) g_print ("  %-58s " format "\n", label, __VA_ARGS__)
