#include "engine-trial.h"

#include <math.h>

static PlumbCalibration *
calibrate (const EngineTuning *tuning, const EngineLogging *logging, const char *overrides)
{
  g_autoptr (PlumbLevel) level = engine_trial_level (tuning, overrides);
  g_autofree char *log = engine_trial_log (tuning, level, logging);
  g_autoptr (GError) error = NULL;
  PlumbCalibration *calibration = engine_trial_calibrate (level, log, &error);

  g_assert_no_error (error);
  return calibration;
}

static void
assert_near (const PlumbCalibration *calibration, const char *setting, double value)
{
  g_assert_cmpfloat_with_epsilon (engine_trial_value (calibration, setting), value,
                                  value / 100 + 1e-9);
}

static void
assert_recovered (const EngineTuning *tuning, const PlumbCalibration *calibration)
{
  const char *setting;

  g_assert_true (calibration->expressible);
  g_assert_cmpfloat (engine_trial_worst_error (tuning, calibration, &setting), <, 0.01);
  assert_near (calibration, "coyote_frames", 1000 * tuning->coyote_seconds);
  assert_near (calibration, "integration", tuning->moves_first);
  assert_near (calibration, "wrap", tuning->wraps);
}

static void
test_recovers (gconstpointer hz)
{
  EngineTuning tuning = engine_usual_tuning (GPOINTER_TO_INT (hz));
  g_autoptr (PlumbCalibration) calibration
      = calibrate (&tuning, &(EngineLogging){ .seed = 1 }, "side_chance=60");
  PlumbRange fall = engine_trial_finding (calibration, "max_fall")->range;

  assert_recovered (&tuning, calibration);
  assert_near (calibration, "feet_width", tuning.feet_width);
  assert_near (calibration, "player_width", tuning.body_width);

  /* As the studio typed it, to the last place that a setting has. */
  g_assert_cmpfloat_with_epsilon (engine_trial_value (calibration, "move_speed"), tuning.run_speed,
                                  GPOINTER_TO_INT (hz) * 0.5e-6);
  g_assert_true (fall.min <= PLUMB_PX (260) && fall.max >= PLUMB_PX (260)
                 && fall.max < PLUMB_PX (280));
  g_assert_cmpfloat (calibration->typical_error, <, 0.01);
  g_assert_cmpfloat (calibration->error_before, >, 10);
  g_assert_cmpint (calibration->input_delay, ==, 0);
}

static void
test_studio_log (void)
{
  EngineTuning tuning = engine_usual_tuning (50);
  EngineLogging logging = { .seed = 2,
                            .unit = 32,
                            .y_up = true,
                            .origin_x = 240,
                            .origin_y = 700,
                            .rounding = 1,
                            .key_lead = 1,
                            .counts_on = true,
                            .dying_frames = 25,
                            .logs_time = true };
  g_autoptr (PlumbCalibration) calibration
      = calibrate (&tuning, &logging, "tick_rate=60 side_chance=60");

  assert_recovered (&tuning, calibration);
  assert_near (calibration, "feet_width", tuning.feet_width);
  assert_near (calibration, "tick_rate", 50);
  assert_near (calibration, "unit_size", 32);
  g_assert_cmpfloat (calibration->scale[1], ==, -32);
  g_assert_cmpfloat_with_epsilon (calibration->origin[0], 240, 0.5);
  g_assert_cmpfloat_with_epsilon (calibration->origin[1], 700, 0.5);
  g_assert_cmpint (calibration->input_delay, ==, -1);
  g_assert_cmpuint (calibration->n_lives, >, 5);
}

static void
test_choices_in_noise (void)
{
  EngineTuning tuning = engine_usual_tuning (50);

  tuning.moves_first = tuning.wraps = tuning.glides = true;

  g_autoptr (PlumbCalibration) calibration = calibrate (
      &tuning, &(EngineLogging){ .seed = 3, .noise = 0.3, .key_lead = -1 }, "side_chance=60");

  assert_recovered (&tuning, calibration);
  assert_near (calibration, "air_friction", 2);

  /* Only the frames on which the player leaves or misses an end tell this. */
  g_assert_cmpfloat (fabs (engine_trial_value (calibration, "feet_width") - tuning.feet_width), <=,
                     1);
  g_assert_cmpint (calibration->input_delay, ==, 1);
  g_assert_cmpfloat_with_epsilon (calibration->noise, 0.3, 0.05);
  g_assert_cmpint (engine_trial_finding (calibration, "player_width")->told, ==,
                   PLUMB_TOLD_NOTHING);
}

/* With the true values, noise makes one leg of this log miss a platform and fall 400 px. */
static void
test_one_stray_leg (void)
{
  EngineTuning tuning = engine_usual_tuning (120);
  EngineLogging logging = { .seed = 3339812916,
                            .origin_x = 236.376217F,
                            .origin_y = -308.089188F,
                            .key_lead = -1,
                            .noise = 0.5 };

  tuning.run_speed = 387.366791F;
  tuning.acceleration = 3972.74927F;
  tuning.friction = 4212.15527F;
  tuning.air_control = 0.476531476F;
  tuning.gravity = 1803.64087F;
  tuning.fastest_fall = 528.932373F;
  tuning.jump_speed = 517.583923F;
  tuning.feet_width = 31;
  tuning.moves_first = true;

  g_autoptr (PlumbCalibration) calibration = calibrate (&tuning, &logging, "seed=0 side_chance=60");

  assert_recovered (&tuning, calibration);
  g_assert_cmpfloat (calibration->points.data[calibration->worst].error, >, 100);
}

static void
test_doubts_the_walls (void)
{
  EngineTuning tuning = engine_usual_tuning (30);

  for (int is_wide = FALSE; is_wide <= TRUE; is_wide++)
    {
      tuning.body_width = is_wide ? 120 : 30;

      g_autoptr (PlumbCalibration) calibration
          = calibrate (&tuning, &(EngineLogging){ .seed = 1 }, "side_chance=60");
      g_autofree char *verdict = plumb_calibration_describe_verdict (calibration);

      g_assert_cmpint (strstr (verdict, "far from the walls") != NULL, ==, is_wide);
    }
}

static void
test_walks_across (void)
{
  EngineTuning tuning = engine_usual_tuning (30);
  g_autoptr (PlumbLevel) level = support_tower (
      "tick_rate=30",
      "200 0 60 0 0; 140 0 60 0 0; 260 0 60 0 0; 0 70 90 0 0; 90 70 70 0 0; 330 90 60 0 0; 390 90 90 0 0; 100 200 280 0 0");

  tuning.walks_across = true;
  tuning.acceleration = tuning.friction = 0;

  g_autofree char *log = engine_trial_log (&tuning, level, &(EngineLogging){ .seed = 4 });
  g_autoptr (PlumbCalibration) calibration = engine_trial_calibrate (level, log, NULL);
  const char *setting;

  g_assert_true (calibration->expressible);
  assert_near (calibration, "walk_across", 1);
  g_assert_cmpfloat (engine_trial_worst_error (&tuning, calibration, &setting), <, 0.01);
}

static void
test_untold (void)
{
  static const char *const untold[]
      = { "jump_speed", "coyote_frames", "spring_speed", "walk_across", "tick_rate", "unit_size" };
  EngineTuning tuning = engine_usual_tuning (30);

  tuning.fastest_fall = 5000;

  g_autoptr (PlumbCalibration) calibration
      = calibrate (&tuning, &(EngineLogging){ .seed = 5, .never_jumps = true },
                   "jump_speed=123px/s coyote_frames=9 terminal_speed=3000px/s");

  for (size_t i = 0; i < G_N_ELEMENTS (untold); i++)
    g_assert_cmpint (engine_trial_finding (calibration, untold[i])->told, ==, PLUMB_TOLD_NOTHING);
  g_assert_cmpint (engine_trial_finding (calibration, "terminal_speed")->told, ==,
                   PLUMB_TOLD_A_RANGE);
  assert_near (calibration, "jump_speed", 123);
  assert_near (calibration, "coyote_frames", 300);
  assert_near (calibration, "terminal_speed", 3000);
  assert_near (calibration, "gravity", tuning.gravity);
}

static void
test_cannot_express (void)
{
  EngineTuning cut = engine_usual_tuning (30);
  EngineTuning eased = cut;

  cut.jump_cut = 0.5F;
  eased.easing = 12;

  g_autoptr (PlumbCalibration) first
      = calibrate (&cut, &(EngineLogging){ .seed = 6, .seconds = 30 }, "");
  g_autoptr (PlumbCalibration) second
      = calibrate (&eased, &(EngineLogging){ .seed = 6, .seconds = 30 }, "");
  g_autofree char *rising = plumb_calibration_describe_verdict (first);
  g_autofree char *sideways = plumb_calibration_describe_verdict (second);

  g_assert_false (first->expressible);
  g_assert_false (second->expressible);
  g_assert_nonnull (strstr (rising, "mostly on the way up"));
  g_assert_nonnull (strstr (sideways, "mostly sideways"));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "frame,x,y\n0,1,2\n", "log.csv: it has no “input”;*" },
    { "frame,input,x\n0,R,1\n", "log.csv: it has no “y”;*" },
    { "frame,input,x,y\n0,R,1,2\n1,R,far,2\n", "log.csv:3: column 3 (x): “far” is not a number*" },
    { "frame,input,x,y\n0,R,1,2\n1,R,2,3\n", "the player never stands*" },
    { "frame,input,x,y\n0,R,NaN,NaN\n", "the player never stands*" },
    { NULL, "the player does not stand on this level’s platforms*" },
  };
  EngineTuning tuning = engine_usual_tuning (30);
  g_autoptr (PlumbLevel) level = engine_trial_level (&tuning, "");
  g_autoptr (PlumbLevel) other = engine_trial_level (&tuning, "seed=99 side_chance=60");
  g_autofree char *foreign = engine_trial_log (&tuning, other, &(EngineLogging){ .seed = 7 });

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          engine_trial_calibrate (level, cases[i][0] != NULL ? cases[i][0] : foreign, &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/calibrate/recovers-the-constants/30-hz", GINT_TO_POINTER (30),
                        test_recovers);
  g_test_add_data_func ("/calibrate/recovers-the-constants/50-hz", GINT_TO_POINTER (50),
                        test_recovers);
  g_test_add_data_func ("/calibrate/recovers-the-constants/120-hz", GINT_TO_POINTER (120),
                        test_recovers);
  g_test_add_func ("/calibrate/reads-a-log-in-a-studios-own-terms", test_studio_log);
  g_test_add_func ("/calibrate/finds-choices-through-noise", test_choices_in_noise);
  g_test_add_func ("/calibrate/finds-walking-across-and-no-acceleration", test_walks_across);
  g_test_add_func ("/calibrate/leaves-alone-what-it-is-not-told", test_untold);
  g_test_add_func ("/calibrate/says-what-the-rules-cannot-express", test_cannot_express);
  g_test_add_func ("/calibrate/refuses-logs-that-cannot-serve", test_refusals);
  g_test_add_func ("/calibrate/one-stray-leg-does-not-decide", test_one_stray_leg);
  g_test_add_func ("/calibrate/walls-that-are-too-far-are-pointed-out", test_doubts_the_walls);
  return g_test_run ();
}
