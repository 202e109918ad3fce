/* Sweeps against one level at a time, and against themselves in shards and on other threads. */
#include "support.h"

#include "plumb-branching.h"
#include "plumb-curve.h"
#include "plumb-games.h"
#include "plumb-survey.h"
#include "plumb-target-sketch.h"

/* Some of its seeds have a drop that is too long. */
#define SOMETIMES_BROKEN "count=44 max_fall=74"

static GArray *
list_rows (const PlumbSweep *sweep)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (PlumbSweepRow));
  PlumbSweepCursor cursor = { 0 };

  g_assert_true (plumb_sweep_check (sweep, NULL));
  for (GArray *rows; (rows = plumb_sweep_next (sweep, &cursor, NULL)) != NULL; g_array_unref (rows))
    g_array_append_vals (all, rows->data, rows->len);
  return all;
}

static void
append_rows (GString *text, const PlumbSweep *sweep)
{
  g_autoptr (GArray) rows = list_rows (sweep);

  for (guint i = 0; i < rows->len; i++)
    plumb_sweep_append_row (text, sweep, &g_array_index (rows, PlumbSweepRow, i));
}

static void
assert_row_is_of (const PlumbSweepRow *row, const PlumbRecipe *base, const char *overrides)
{
  PlumbRecipe *recipe = plumb_recipe_copy (base);

  support_set (recipe, overrides);

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  g_autoptr (PlumbSolution) solution
      = support_solve (level, base->game->models[0], PLUMB_GOAL_FINISH);

  g_assert_cmpint (row->values[PLUMB_MEASURE_VERDICT], ==, solution->verdict);
  g_assert_cmpint (row->values[PLUMB_MEASURE_COINS], ==, solution->coins);
  g_assert_cmpint (row->values[PLUMB_MEASURE_FRAMES], ==, solution->run->end.frame);
  g_assert_cmpint (row->values[PLUMB_MEASURE_SLACK], ==,
                   solution->verdict == PLUMB_COMPLETE ? plumb_run_least_slack (solution->run)
                                                       : PLUMB_NO_MEASURE);
}

static void
test_every_game (void)
{
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autoptr (PlumbRecipe) recipe = plumb_preset_load (plumb_games[i], NULL, NULL);
      PlumbSweep sweep = { .recipe = recipe, .first_seed = 5, .n_seeds = 2, .runs = 4 };

      if (recipe->bands.len == 0)
        {
          g_assert_false (plumb_sweep_check (&sweep, NULL));
          continue;
        }
      support_set (recipe, "count=12");

      g_autoptr (GArray) rows = list_rows (&sweep);
      const PlumbSweepRow *last = &g_array_index (rows, PlumbSweepRow, 1);

      assert_row_is_of (last, recipe, "seed=6");
      g_assert_cmpfloat (plumb_sweep_row_value (last, PLUMB_MEASURE_BRANCHING), >, 1);
      g_assert_cmpfloat (plumb_sweep_row_value (last, PLUMB_MEASURE_FINISH_RATE), >, 0);
    }
}

static void
test_shards_and_threads (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "count=10");
  g_autoptr (GString) whole = g_string_new (NULL);
  PlumbSweep sweep = { .recipe = recipe, .runs = 2, .jobs = 1 };

  g_assert_true (plumb_sweep_set_seeds (&sweep, "-9..13", NULL));
  g_assert_true (plumb_sweep_vary (&sweep, "ceiling_speed=1..9:2", NULL));
  append_rows (whole, &sweep);
  g_assert_true (g_pattern_match_simple ("-9,*,1\n-9,*,9\n-8,*\n0,*\n13,*,9\n", whole->str));

  for (int count = 1; count < 40; count += 13)
    {
      g_autoptr (GString) joined = g_string_new (NULL);

      for (int number = 1; number <= count; number++)
        {
          g_autofree char *text = g_strdup_printf ("%d/%d", number, count);
          PlumbSweep shard = sweep;

          shard.jobs = 3;
          g_assert_true (plumb_sweep_take_shard (&shard, text, NULL));
          append_rows (joined, &shard);
        }
      g_assert_cmpstr (joined->str, ==, whole->str);
    }
}

static void
test_two_parameters (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", SOMETIMES_BROKEN);
  PlumbSweep sweep = { .recipe = recipe, .first_seed = 3, .n_seeds = 1 };
  const char *const expected[] = {
    "max_fall=60 bands.0.coins_min=8", "max_fall=70 bands.0.coins_min=8",
    "max_fall=80 bands.0.coins_min=8", "max_fall=60 bands.0.coins_min=9",
    "max_fall=70 bands.0.coins_min=9", "max_fall=80 bands.0.coins_min=9",
  };

  g_assert_true (plumb_sweep_vary (&sweep, "Max_Fall = 60..80:3", NULL));
  g_assert_true (plumb_sweep_vary (&sweep, "bands.0.coins_min=8..9:7", NULL));

  g_autoptr (GArray) rows = list_rows (&sweep);

  g_assert_cmpuint (rows->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      /* The maximum is pushed along. */
      g_autofree char *overrides
          = g_strdup_printf ("%s bands.0.coins_max=%u seed=3", expected[i], 8 + i / 3);

      assert_row_is_of (&g_array_index (rows, PlumbSweepRow, i), recipe, overrides);
    }
}

static void
test_survey (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", SOMETIMES_BROKEN);
  PlumbSweep sweep = { .recipe = recipe, .first_seed = 1, .n_seeds = 40 };
  g_autoptr (GArray) rows = list_rows (&sweep);
  g_autoptr (PlumbCondition) filter
      = plumb_condition_parse (&plumb_measures, "slack < 9999 and coins > 85", NULL);
  g_autoptr (PlumbSurvey) survey = plumb_survey_new (&sweep, TRUE);
  int64_t broken = 0;
  int64_t matching = 0;
  int64_t coins = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const PlumbSweepRow *row = &g_array_index (rows, PlumbSweepRow, i);
      g_autofree char *seed = g_strdup_printf ("seed=%u", i + 1);
      gboolean complete = row->values[PLUMB_MEASURE_VERDICT] == PLUMB_COMPLETE;
      gboolean matches = complete && row->values[PLUMB_MEASURE_COINS] > 85;

      assert_row_is_of (row, recipe, seed);
      g_assert_cmpint (plumb_survey_add (survey, row, filter), ==, matches);
      broken += !complete;
      matching += matches;
      coins += matches ? row->values[PLUMB_MEASURE_COINS] : 0;
    }
  g_assert_cmpint (MIN (broken, matching), >, 0);
  g_assert_cmpint (survey->verdicts[PLUMB_BROKEN], ==, broken);
  g_assert_cmpint (survey->sample->len, ==, matching);
  g_assert_cmpfloat (survey->overall[PLUMB_MEASURE_COINS].sum, ==, (double) coins);
}

static void
test_survey_is_bounded (void)
{
  g_autoptr (PlumbSurvey) survey = plumb_survey_new (&(PlumbSweep){ 0 }, TRUE);

  for (int i = 0; i < PLUMB_SURVEY_MAX_SAMPLE + 9; i++)
    plumb_survey_add (survey, &(PlumbSweepRow){ .values[PLUMB_MEASURE_VERDICT] = i == 0 }, NULL);

  g_autofree char *summary = plumb_survey_describe (survey);

  g_assert_cmpuint (survey->sample->len, ==, PLUMB_SURVEY_MAX_SAMPLE);
  g_assert_cmpstr (summary, ==, "100008 of 100009 complete (99.9%), 1 broken");
}

static void
test_branching (void)
{
  /* The first platform leads to either of two, and each of those to the last. */
  g_autoptr (PlumbLevel) level = support_tower (
      "max_fall=100", "200 0 80 0 0; 150 60 60 0 0; 270 60 60 0 0; 30 150 420 0 0");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX), .want_graph = true };
  g_autoptr (PlumbSolution) solution = plumb_solve (level, reader->game->models[0], &request, NULL);

  g_assert_cmpfloat (plumb_branching (reader, solution, NULL), ==, 4.0 / 3);
}

static void
test_cancelling (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "count=10");
  PlumbSweepCursor cursor = { 0 };

  g_assert_null (plumb_sweep_next (&(PlumbSweep){ .recipe = recipe, .n_seeds = 9 }, &cursor,
                                   &support_cancelled_job));
  g_assert_cmpint (cursor.done, ==, 0);
}

static void
test_sketch (void)
{
  g_autoptr (GArray) flat = g_array_new (FALSE, FALSE, sizeof (PlumbTargetPoint));
  const double expected[] = { 0.25, 0.25, 0, 0, 0.5, 1, 0.25 };

  g_array_append_vals (flat, &(PlumbTargetPoint){ 3, 0.25 }, 1);

  g_autoptr (GArray) sketch = plumb_target_resample (flat, G_N_ELEMENTS (expected));

  plumb_target_draw (sketch, 5.4, 1, 1.6, -0.5);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpfloat_with_epsilon (plumb_target_at (sketch, i), expected[i], 1e-9);
}

static int64_t
coins_of (const PlumbSweepRow *row, gconstpointer unused)
{
  return row->values[PLUMB_MEASURE_COINS];
}

static void
test_sorting (void)
{
  static const int64_t coins[] = { 7, INT64_MAX, 7, PLUMB_NO_MEASURE, 3 };
  static const guint listed[] = { 2, 1, 0, 3 };
  static const guint sorted[] = { 3, 2, 0, 1 };
  g_autoptr (GArray) rows = g_array_new (FALSE, TRUE, sizeof (PlumbSweepRow));
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_set_size (rows, G_N_ELEMENTS (coins));
  for (guint i = 0; i < rows->len; i++)
    g_array_index (rows, PlumbSweepRow, i).values[PLUMB_MEASURE_COINS] = coins[i];
  g_array_append_vals (order, listed, G_N_ELEMENTS (listed));
  plumb_rows_sort (rows, order, coins_of, NULL);
  g_assert_cmpmem (order->data, order->len * sizeof (guint), sorted, sizeof sorted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/measures-every-generated-game", test_every_game);
  g_test_add_func ("/sweep/shards-and-threads-give-the-rows-of-one-run", test_shards_and_threads);
  g_test_add_func ("/sweep/varies-two-parameters-as-set-would", test_two_parameters);
  g_test_add_func ("/sweep/a-survey-counts-and-filters", test_survey);
  g_test_add_func ("/sweep/a-survey-is-bounded-and-never-rounds-up", test_survey_is_bounded);
  g_test_add_func ("/sweep/branching-counts-the-ways-on", test_branching);
  g_test_add_func ("/sweep/can-be-cancelled", test_cancelling);
  g_test_add_func ("/sweep/sorting-keeps-ties-in-their-order", test_sorting);
  g_test_add_func ("/sweep/a-stroke-moves-the-target-under-it", test_sketch);
  return g_test_run ();
}
