#include "engine-trial.h"

#include "plumb-threads.h"

#include <math.h>

PlumbLevel *
engine_trial_level (const EngineTuning *tuning, const char *overrides)
{
  g_autofree char *all = g_strdup_printf ("count=60 tick_rate=%d %s", tuning->hz, overrides);

  return support_preset ("pinned", g_strstrip (all));
}

char *
engine_trial_log (const EngineTuning *tuning, PlumbLevel *level, const EngineLogging *logging)
{
  g_autoptr (GArray) ledges = engine_ledges_of (level);

  return engine_log (tuning, ledges, logging);
}

PlumbCalibration *
engine_trial_calibrate (PlumbLevel *level, const char *log, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PlumbTraceFile) parsed = plumb_trace_file_parse ("log.csv", log, warnings, error);
  g_autoptr (GPtrArray) logs = g_ptr_array_new ();

  g_ptr_array_add (logs, parsed);
  return parsed != NULL ? plumb_calibrate (level, logs,
                                           &(PlumbJob){ .for_each = plumb_threads_for_each }, error)
                        : NULL;
}

const PlumbFinding *
engine_trial_finding (const PlumbCalibration *calibration, const char *setting)
{
  int index = plumb_table_find (&plumb_level_get_game (calibration->level)->settings, setting);

  for (size_t i = 0; i < calibration->findings.len; i++)
    if ((int) calibration->findings.data[i].setting == index)
      return &calibration->findings.data[i];
  g_error ("No finding for %s", setting);
}

double
engine_trial_value (const PlumbCalibration *calibration, const char *setting)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (calibration->level);
  size_t index = engine_trial_finding (calibration, setting)->setting;
  const PlumbParam *param = &recipe->game->settings.params[index];
  PlumbUnits units = plumb_units_of (recipe, PLUMB_UNITS_PER_SECOND);

  return plumb_value_real (param, recipe->settings[index]) * plumb_units_factor (&units, param);
}

double
engine_trial_worst_error (const EngineTuning *tuning,
                          const PlumbCalibration *calibration,
                          const char **setting)
{
  const struct
  {
    const char *name;
    double value;
  } constants[] = {
    { "move_speed", tuning->run_speed },
    { "acceleration", tuning->acceleration },
    { "friction", tuning->friction },
    { "air_control", 100 * tuning->air_control },
    { "gravity", tuning->gravity },
    { "jump_speed", tuning->jump_speed },
    { "terminal_speed", tuning->fastest_fall },
  };
  double worst = -1;

  for (size_t i = 0; i < G_N_ELEMENTS (constants); i++)
    {
      double value = engine_trial_value (calibration, constants[i].name);

      /* Without friction of its own, the player stops as fast as it starts. */
      if (value == 0 && g_str_equal (constants[i].name, "friction"))
        value = engine_trial_value (calibration, "acceleration");

      double error = fabs (value - constants[i].value) / MAX (constants[i].value, 1);

      if (error > worst)
        {
          worst = error;
          *setting = constants[i].name;
        }
    }
  return worst;
}
