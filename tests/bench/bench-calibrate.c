/* Calibrates on a minute of play in engines with random constants, logged in random ways. */
#include "../engine/engine-trial.h"

#include <math.h>
#include <time.h>

#define N_TRIALS 8

static float
draw (GRand *rand, double low, double high)
{
  return (float) g_rand_double_range (rand, low, high);
}

static EngineTuning
draw_tuning (GRand *rand, int hz)
{
  EngineTuning tuning = engine_usual_tuning (hz);

  tuning.run_speed = draw (rand, 150, 450);
  tuning.acceleration = draw (rand, 900, 4000);
  tuning.friction = draw (rand, 900, 5000);
  tuning.air_control = draw (rand, 0.3, 1);
  tuning.gravity = draw (rand, 800, 2600);
  tuning.fastest_fall = sqrtf (2 * tuning.gravity * draw (rand, 70, 170));
  tuning.jump_speed = sqrtf (2 * tuning.gravity * draw (rand, 30, 110));
  tuning.feet_width = roundf (draw (rand, 10, 40));
  tuning.moves_first = g_rand_boolean (rand);
  tuning.wraps = g_rand_int_range (rand, 0, 4) == 0;
  tuning.glides = g_rand_int_range (rand, 0, 4) == 0;
  return tuning;
}

static EngineLogging
draw_logging (GRand *rand, gboolean is_rough)
{
  EngineLogging logging = { .seed = g_rand_int (rand) };

  logging.unit = g_rand_boolean (rand) ? 32 : 1;
  logging.y_up = g_rand_boolean (rand);
  logging.origin_x = draw (rand, -500, 500);
  logging.origin_y = draw (rand, -500, 500);
  logging.key_lead = g_rand_int_range (rand, -1, 2);
  logging.counts_on = g_rand_boolean (rand);
  if (is_rough && g_rand_boolean (rand))
    logging.rounding = 1;
  else if (is_rough)
    logging.noise = 0.5;
  return logging;
}

static void
measure (int hz, gboolean is_rough)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) (hz + is_rough));
  clock_t spent = 0;
  double worst = 0;
  double worst_feet = 0;
  int n_good = 0;

  for (int i = 0; i < N_TRIALS; i++)
    {
      EngineTuning tuning = draw_tuning (rand, hz);
      EngineLogging logging = draw_logging (rand, is_rough);
      g_autofree char *overrides = g_strdup_printf ("seed=%d side_chance=60", i);
      g_autoptr (PlumbLevel) level = engine_trial_level (&tuning, overrides);
      g_autofree char *log = engine_trial_log (&tuning, level, &logging);
      clock_t start = clock ();
      g_autoptr (PlumbCalibration) calibration = engine_trial_calibrate (level, log, NULL);
      const char *setting;

      spent += clock () - start;
      if (calibration == NULL)
        continue;

      double error = engine_trial_worst_error (&tuning, calibration, &setting);

      n_good += error < 0.01 && calibration->expressible;
      worst = MAX (worst, error);
      worst_feet = MAX (worst_feet,
                        fabs (engine_trial_value (calibration, "feet_width") - tuning.feet_width));
    }
  g_print (
      "%3d Hz, %-5s log: %d of %d within 1%% (worst %.2f%%, feet %.2f px), %.2f s of CPU each\n",
      hz, is_rough ? "rough" : "exact", n_good, N_TRIALS, 100 * worst, worst_feet,
      (double) spent / CLOCKS_PER_SEC / N_TRIALS);
}

int
main (int argc, char *argv[])
{
  static const int rates[] = { 30, 50, 120 };

  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (rates); i++)
    measure (rates[i / 2], i % 2 == 1);
  return 0;
}
