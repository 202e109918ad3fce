#include "engine-margin.h"

#include "tower/tower.h"

PlumbRecipe *
engine_margin_calibrate (const EngineTuning *tuning)
{
  /* A designer types what no log of play can show, and the ceiling's speed. */
  g_autofree char *known = g_strdup_printf (
      "max_fall=%g ceiling_lead=%g player_width=%g feet_width=%g ceiling_speed=150px/s",
      tuning->deadly_drop, tuning->ceiling_lead, tuning->body_width, tuning->feet_width);
  g_autoptr (PlumbLevel) level = engine_trial_level (tuning, known);
  g_autofree char *log = engine_trial_log (tuning, level, &(EngineLogging){ .seed = 1 });
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbCalibration) calibration = engine_trial_calibrate (level, log, &error);

  g_assert_no_error (error);
  return plumb_recipe_copy (plumb_level_get_recipe (calibration->level));
}

void
engine_margin_tally (const EngineTuning *tuning,
                     const PlumbRecipe *recipe,
                     int n_seeds,
                     EngineTally *tally)
{
  for (int seed = 1; seed <= n_seeds; seed++)
    {
      PlumbRecipe *own = plumb_recipe_copy (recipe);

      own->seed = (uint64_t) seed * (uint64_t) tuning->hz;

      g_autoptr (PlumbLevel) level = plumb_level_new (own);
      g_autoptr (PlumbSolution) solution
          = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);

      tally->complete += solution->verdict == PLUMB_COMPLETE;
      tally->won += engine_play (tuning, level, &solution->run->inputs).status == ENGINE_WON;
      tally->tight += (int) solution->tight.len;
    }
}
