/* The engine against the tower's rules. */
#include "engine-level.h"

#include <math.h>

static void
test_plays_as_the_tower (gconstpointer hz)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (GPOINTER_TO_UINT (hz));
  int n_parted = 0;
  int n_descended = 0;

  for (int trial = 0; trial < 64; trial++)
    {
      EngineTuning tuning = engine_usual_tuning (GPOINTER_TO_INT (hz));
      PlumbRecipe *recipe = support_preset_recipe ("pinned", "count=30");
      g_auto (PlumbInputs) inputs = { 0 };

      tuning.moves_first = trial & 1;
      tuning.wraps = trial & 2;
      tuning.glides = trial & 4;
      recipe->seed = (uint64_t) trial;
      engine_tune_recipe (&tuning, recipe);
      while (inputs.frames < INT64_C (3) * tuning.hz)
        plumb_inputs_append (&inputs, (PlumbInput) g_rand_int_range (rand, 0, 7),
                             g_rand_int_range (rand, 1, tuning.hz / 3));

      g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
      Engine engine = engine_play (&tuning, level, &inputs);
      PlumbState start = support_start (level, PLUMB_NO_INDEX);

      plumb_inputs_append (&inputs, 0, tuning.hz);

      g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);

      n_descended += engine.y > 100;
      n_parted += fabs (engine.x - (double) run->end.fields[PLUMB_FIELD_X] / 1e6) > 0.05
                  || fabs (engine.y - (double) run->end.fields[PLUMB_FIELD_Y] / 1e6) > 0.05
                  || (engine.status == ENGINE_DEAD) != (run->end.outcome == PLUMB_DEAD);
    }

  /* Floats may fall on the other side of an edge. */
  g_assert_cmpint (n_parted, <=, 2);
  g_assert_cmpint (n_descended, >, 32);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/engine/plays-as-the-tower/30-hz", GINT_TO_POINTER (30),
                        test_plays_as_the_tower);
  g_test_add_data_func ("/engine/plays-as-the-tower/50-hz", GINT_TO_POINTER (50),
                        test_plays_as_the_tower);
  g_test_add_data_func ("/engine/plays-as-the-tower/120-hz", GINT_TO_POINTER (120),
                        test_plays_as_the_tower);
  return g_test_run ();
}
