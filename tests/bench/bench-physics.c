/* What a studio's own physics costs in play, curves and repair. */
#include "bench.h"
#include "plumb-curve.h"
#include "plumb-repair.h"
#include "support.h"

#include <time.h>

#define RUNS 256

static double
milliseconds_since (clock_t began)
{
  return (double) (clock () - began) * 1000 / CLOCKS_PER_SEC;
}

static void
time_settings (const char *settings)
{
  g_autofree char *calm = g_strconcat ("ceiling_speed=2 ", settings, NULL);
  g_autofree char *steep = g_strconcat ("count=100 max_fall=73 ", settings, NULL);
  g_autoptr (PlumbLevel) level = support_preset ("default", calm);
  g_autoptr (PlumbLevel) broken = support_preset ("classic", steep);
  clock_t began = clock ();
  g_autoptr (PlumbCurve) curve
      = plumb_curve_new (level, &(PlumbCurveOptions){ .runs = RUNS }, NULL);
  double curve_time = milliseconds_since (began);

  began = clock ();

  g_autoptr (PlumbRepair) repair = plumb_repair_all (broken, NULL);

  bench_row (settings, "curve %.0f ms (%.0f%% finish); repair %.0f ms (%u edits, %s)", curve_time,
             100 * curve->finish_rate, milliseconds_since (began), (guint) repair->edits.len,
             plumb_verdicts[repair->verdict].name);
}

int
main (void)
{
  static const char *const settings[] = {
    "tick_rate=60",   "feet_width=20",
    "wrap=1",         "jump_speed=6 coyote_frames=5",
    "acceleration=1", "acceleration=1 jump_speed=6 feet_width=20",
  };

  bench_heading ("Own physics, 100 floors: processor time for a curve of 256 runs, and to repair");
  for (size_t i = 0; i < G_N_ELEMENTS (settings); i++)
    time_settings (settings[i]);
  return 0;
}
