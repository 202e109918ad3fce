#include "players.h"
#include "plumb-curve-private.h"
#include "plumb-words.h"

#include <math.h>

#define RUNS (SUPPORT_SANITIZED ? 128 : 512)

static void
assert_same_points (const PlumbCurve *a, const PlumbCurve *b)
{
  g_assert_cmpmem (a->points, a->n_points * sizeof *a->points, b->points,
                   b->n_points * sizeof *b->points);
}

/* Gives one floor a band of its own, and overrides that as `bands.1`. */
static PlumbLevel *
plant (const char *game, const char *overrides, PlumbRange floors, const char *planted)
{
  g_autoptr (PlumbLevel) level = players_level (game, overrides);
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (level));

  while (recipe->bands.len > 1)
    plumb_recipe_remove_band (recipe, 1);
  plumb_recipe_split_band (recipe, floors.min);
  plumb_recipe_split_band (recipe, floors.max + 1);
  support_set (recipe, planted);
  return plumb_level_new (recipe);
}

static void
assert_one_spike (PlumbLevel *level, int64_t at)
{
  g_autoptr (PlumbCurve) curve
      = plumb_curve_new (level, &(PlumbCurveOptions){ .runs = 128 }, &players_job);

  for (size_t i = 0; i < curve->n_points; i++)
    g_assert_cmpfloat (curve->points[i].difficulty, <=, curve->points[at].difficulty);
  g_assert_cmpuint (curve->flags.len, ==, 1);
  g_assert_true (curve->flags.data[0].is_spike);
  g_assert_cmpint (curve->points[curve->flags.data[0].point].at, ==, at);
}

static void
test_planted (void)
{
  g_autoptr (PlumbLevel) tower
      = plant ("tower", "count=30 side_chance=0 drift=70 gap_min=150 gap_max=160",
               (PlumbRange){ 17, 17 }, "bands.1.half_width_min=6 bands.1.half_width_max=6");
  g_autoptr (PlumbLevel) floors = plant ("floors", "count=30 gaps=1 ceiling_speed=1",
                                         (PlumbRange){ 17, 17 }, "bands.1.ceiling_speed=9");
  g_autoptr (PlumbLevel) flappy
      = plant ("flappy", "count=30", (PlumbRange){ 17, 17 }, "bands.1.gap=110");
  g_autoptr (PlumbLevel) meadow
      = players_level ("runner", "length=9000 pit_chance=100 pit_width_min=60 pit_width_max=60");
  g_autoptr (PlumbReader) reader = plumb_reader_new (meadow);
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (meadow));
  PlumbObjectVector added = { 0 };
  PlumbObject *pit = plumb_push (&added);

  /* A wider pit over the seventh. */
  *pit = *plumb_reader_at (reader, plumb_reader_find (reader, 7));
  pit->id = PLUMB_ID_PLACED;
  pit->generated = false;
  pit->x -= PLUMB_PX (95);
  pit->width += PLUMB_PX (95);
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (PLUMB_AXIS_RIGHT, added, (PlumbStringVector){ 0 }));

  g_autoptr (PlumbLevel) runner = plumb_level_new (recipe);

  assert_one_spike (tower, 17);
  assert_one_spike (floors, 17);
  assert_one_spike (flappy, 17);
  assert_one_spike (runner, 7);
}

static void
test_dip (void)
{
  g_autoptr (PlumbLevel) level
      = plant ("flappy", "count=40 gap=140", (PlumbRange){ 15, 24 }, "bands.1.gap=260");
  g_autoptr (PlumbCurve) curve = players_curve (level, PLUMB_AVERAGE, 512);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  g_assert_cmpuint (curve->flags.len, ==, 1);

  const PlumbCurveFlag *flag = curve->flags.data;
  g_autofree char *words = plumb_words_problem (reader, &flag->problem, PLUMB_WORDS_ENGLISH);

  g_assert_false (flag->is_spike);
  g_assert_cmpuint (flag->point, ==, 15);
  g_assert_cmpuint (flag->n_points, ==, 10);
  g_assert_cmpuint (flag->problem.from, ==, 15);
  g_assert_true (g_pattern_match_simple (
      "the chance of dying falls to *% here, from *% or more on both sides", words));
}

/* Separate runs from the start are the plain way to the same numbers. */
static void
test_against_plain_runs (void)
{
  g_autoptr (PlumbLevel) level
      = players_level ("tower", "count=24 ceiling_speed=3.1 half_width_min=34 half_width_max=40");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbCurve) curve = players_curve (level, PLUMB_AVERAGE, INT64_C (2) * RUNS);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  double deaths[24] = { 0 };
  double arrivals = 2 * RUNS;
  double coins = 0;

  for (int seed = 0; seed < 2 * RUNS; seed++)
    {
      PlumbState end = plumb_pilot_play (curve->options.pilot, reader, &start, (uint64_t) seed,
                                         PLUMB_MAX_FRAMES, NULL, NULL);

      deaths[reader->game->planner->floor_faced (reader, &end)] += end.outcome != PLUMB_WON;
      coins += end.outcome == PLUMB_WON ? (double) end.fields[reader->game->coins_field] : 0;
    }
  for (size_t i = 0; i < G_N_ELEMENTS (deaths); i++)
    {
      double chance = curve->points[i].difficulty;

      g_assert_cmpfloat_with_epsilon (deaths[i], chance * arrivals,
                                      3 + 5 * sqrt (chance * arrivals));
      arrivals -= deaths[i];
    }
  g_assert_cmpfloat (curve->finish_rate, <, 0.8);
  g_assert_cmpfloat_with_epsilon (curve->finish_rate, arrivals / (2 * RUNS), 2 / sqrt (2 * RUNS));
  g_assert_cmpfloat_with_epsilon (curve->points[23].coins, coins / arrivals, 1.5);
}

static void
test_interval (void)
{
  g_autoptr (PlumbLevel) level = players_level ("flappy", "count=20 gap=135");
  g_autoptr (PlumbCurve) truth = players_curve (level, PLUMB_AVERAGE, INT64_C (8) * RUNS);
  int covered = 0;

  for (uint64_t seed = 1; seed <= 10; seed++)
    {
      g_autoptr (PlumbCurve) curve
          = plumb_curve_new (level, &(PlumbCurveOptions){ .runs = 64, .pilot_seed = seed }, NULL);

      for (size_t i = 0; i < 20; i++)
        {
          covered += curve->points[i].low <= truth->points[i].difficulty
                     && truth->points[i].difficulty <= curve->points[i].high;
          g_assert_cmpfloat (truth->points[i].high - truth->points[i].low, <,
                             curve->points[i].high - curve->points[i].low);
        }
    }
  g_assert_cmpint (covered, >=, 180);
  g_assert_cmpint (covered, <, 200);
}

static void
test_past_a_break (void)
{
  g_autoptr (PlumbLevel) level = plant ("tower", "count=30 side_chance=0", (PlumbRange){ 9, 9 },
                                        "bands.1.gap_min=400 bands.1.gap_max=400");
  g_autoptr (PlumbCurve) curve
      = plumb_curve_new (level, &(PlumbCurveOptions){ .runs = 50, .with_route = TRUE }, NULL);

  for (size_t i = 0; i < curve->n_points; i++)
    {
      g_assert_cmpint (curve->points[i].arrivals, ==, 50);
      g_assert_cmpint (curve->points[i].deaths == 50, ==, i == 10);
      g_assert_cmpint (curve->points[i].survival > 0, ==, i < 10);
      g_assert_cmpint (curve->points[i].best_coins >= 0, ==, i < 10);
    }
  g_assert_cmpfloat (curve->finish_rate, ==, 0);
}

typedef struct
{
  const char *name;
  const char *game;
  const char *overrides;
  PlumbCurveOptions options;
} Layout;

static const Layout layouts[] = {
  { "level", "tower", "count=30 half_width_min=20", { .with_route = TRUE } },
  { "part", "floors", "ceiling_speed=3.8", { .first = 60, .count = 20 } },
  { "seeds", "flappy", "count=20 gap=130", { .across_seeds = TRUE } },
  { "campaign",
    "runner",
    "count=3 pit_width_min=150 pit_width_max=150",
    { .whole_campaign = TRUE } },
  { "sampled", "flappy", "count=2100 gap=130", { .first = 0 } },
};

static void
test_layout (gconstpointer data)
{
  const Layout *layout = data;
  g_autoptr (PlumbLevel) level = players_level (layout->game, layout->overrides);
  PlumbCurveOptions options = layout->options;

  options.runs = PLUMB_CURVE_FIRST_RUNS;

  g_autoptr (PlumbCurve) first = plumb_curve_new (level, &options, &players_job);
  g_autoptr (PlumbCurve) refined = plumb_curve_refine (first, 2 * options.runs, &players_job);

  options.runs *= 2;

  g_autoptr (PlumbCurve) alone = plumb_curve_new (level, &options, NULL);
  int n_replayed = 0;

  assert_same_points (refined, alone);
  g_assert_null (plumb_curve_new (level, &options, &support_cancelled_job));
  g_assert_null (plumb_curve_refine (first, 128, &support_cancelled_job));

  for (size_t i = 0; i < refined->n_points && n_replayed < 5; i++)
    {
      const PlumbCurvePoint *point = &refined->points[i];
      g_autoptr (PlumbRun) run = plumb_curve_replay_death (refined, i, NULL);

      g_assert_cmpint (run != NULL, ==, point->deaths > 0);
      if (run == NULL)
        continue;

      g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
      g_autoptr (PlumbReplay) replay
          = plumb_replay_record (run->level, &run->start, &run->inputs, NULL);
      int64_t at = options.whole_campaign
                       ? plumb_level_get_recipe (run->level)->settings[reader->game->index_setting]
                       : reader->game->planner->floor_faced (reader, &run->end);
      PlumbState start;

      g_assert_true (plumb_replay_start (replay, reader, &start, &(PlumbProblem){ 0 }));
      g_assert_cmpint (plumb_replay_verify (replay, reader, &start).end.outcome, ==, PLUMB_DEAD);
      g_assert_cmpuint (plumb_curve_find (refined, at), ==, i);
      n_replayed++;
    }
  g_assert_cmpint (n_replayed, >=, 2);
}

static void
test_sampling (void)
{
  g_autoptr (PlumbLevel) level = players_level ("flappy", "count=100000 gap=140");
  g_autoptr (PlumbCurve) sampled = players_curve (level, PLUMB_AVERAGE, 64);
  g_autoptr (PlumbCurve) part = plumb_curve_new (
      level, &(PlumbCurveOptions){ .runs = 16, .first = 50000, .count = 1000 }, NULL);
  PlumbRange all = { 0, INT64_MAX };

  g_assert_cmpuint (sampled->n_points, ==, 250);
  g_assert_cmpint (sampled->points[249].at, ==, 99600);
  g_assert_cmpint (sampled->points[249].span, ==, 400);
  g_assert_cmpint (part->points[999].at, ==, 50999);
  g_assert_cmpfloat_with_epsilon (plumb_curve_mean (sampled, all) / plumb_curve_mean (part, all), 1,
                                  0.15);
}

/* The ceiling starts 60 px above the head, at 2 px a frame. The route walks for 4 frames, and its
 * fall is the slower for 4 more, in which it drops 4 px. */
static void
test_route (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("ceiling_lead=100", "100 0 40 1 2; 130 60 80 5 0");
  g_autoptr (PlumbCurve) curve
      = plumb_curve_new (level, &(PlumbCurveOptions){ .runs = 16, .with_route = TRUE }, NULL);
  g_autoptr (PlumbSolution) solution = plumb_level_solve (level, (PlumbRequest){ 0 }, NULL);

  g_assert_cmpint (curve->points[0].slack, ==, (60 - 16 + 4) / 2 - 1);
  g_assert_cmpint (plumb_run_least_slack (solution->run), ==, curve->points[0].slack);
  g_assert_cmpint (curve->points[0].best_coins, ==, 1);
  g_assert_cmpint (curve->points[1].best_coins, ==, 6);
  g_assert_cmpfloat (curve->points[1].coins, ==, 6);
}

static int64_t
least_slack (const char *game, const char *overrides)
{
  g_autoptr (PlumbLevel) level = players_level (game, overrides);
  g_autoptr (PlumbSolution) solution = plumb_level_solve (level, (PlumbRequest){ 0 }, NULL);

  return plumb_run_least_slack (solution->run);
}

/* At 5 px a frame, a pit that is 50 px wider leaves 10 frames fewer. */
static void
test_slack (void)
{
  g_assert_cmpint (
      least_slack ("runner", "pit_chance=100 pit_width_min=60 pit_width_max=60")
          - least_slack ("runner", "pit_chance=100 pit_width_min=110 pit_width_max=110"),
      ==, 10);
  g_assert_cmpint (least_slack ("flappy", "gap=75"), <, least_slack ("flappy", ""));
  g_assert_cmpint (least_slack ("floors", "ceiling_speed=0"), ==, PLUMB_MAX_SLACK);
}

static void
test_other_pilots (void)
{
  g_autoptr (PlumbLevel) level = players_level ("tower", "count=20");
  g_autoptr (PlumbLevel) empty = support_tower ("", "");
  g_autoptr (PlumbCurve) best
      = plumb_curve_new (level, &(PlumbCurveOptions){ .pilot = &plumb_best_pilot }, NULL);
  g_autoptr (PlumbCurve) none
      = plumb_curve_new (empty, &(PlumbCurveOptions){ .with_route = TRUE }, NULL);

  g_assert_cmpint (best->options.runs, ==, 1);
  g_assert_cmpfloat (best->finish_rate, ==, 1);
  g_assert_cmpfloat (best->points[10].high, ==, 0);
  g_assert_cmpuint (none->n_points, ==, 0);
  g_assert_cmpfloat (none->finish_rate, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve/finds-a-planted-hard-spot-in-each-game", test_planted);
  g_test_add_func ("/curve/flags-a-dip", test_dip);
  g_test_add_func ("/curve/agrees-with-separate-runs", test_against_plain_runs);
  g_test_add_func ("/curve/intervals-hold-the-truth-and-narrow", test_interval);
  g_test_add_func ("/curve/goes-on-past-a-break", test_past_a_break);
  g_test_add_func ("/curve/samples-a-long-level", test_sampling);
  g_test_add_func ("/curve/has-the-routes-slack-and-coins", test_route);
  g_test_add_func ("/curve/slack-follows-the-level", test_slack);
  g_test_add_func ("/curve/takes-any-pilot-and-an-empty-level", test_other_pilots);
  for (size_t i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *path
          = g_strdup_printf ("/curve/refines-repeats-and-replays-deaths/%s", layouts[i].name);

      g_test_add_data_func (path, &layouts[i], test_layout);
    }
  return g_test_run ();
}
