/* What the default preset promises: always complete, and with real choices. */
#include "plumb-threads.h"
#include "support.h"
#include "tower/tower-arc.h"

#define N_SEEDS (SUPPORT_SANITIZED ? 200 : 10000)

typedef struct
{
  const PlumbRecipe *hurried;
  const PlumbRecipe *calm;
  _Atomic int64_t hurried_coins;
  _Atomic int64_t calm_coins;
} Survey;

static PlumbSolution *
solve_seed (const PlumbRecipe *original, uint64_t seed)
{
  PlumbRecipe *recipe = plumb_recipe_copy (original);

  recipe->seed = seed;

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  PlumbSolution *solution = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_true (solution->optimal);
  return solution;
}

static void
survey_seed (void *data, size_t index)
{
  Survey *survey = data;
  g_autoptr (PlumbSolution) hurried = solve_seed (survey->hurried, index + 1);
  g_autoptr (PlumbSolution) calm = solve_seed (survey->calm, index + 1);
  size_t n_platforms = (size_t) support_route_end (hurried) + 1;
  size_t n_reached = 0;

  for (PlumbIndex i = 0; i < n_platforms; i++)
    n_reached += plumb_solution_node (hurried, i).marks == PLUMB_MARK_REACHED;
  g_assert_cmpuint (100 * n_reached, >=, 95 * n_platforms);
  g_assert_cmpuint (5 * hurried->route.len, <=, 4 * n_platforms);
  survey->hurried_coins += hurried->coins;
  survey->calm_coins += calm->coins;
}

static void
test_seeds (void)
{
  g_autoptr (PlumbRecipe) hurried = support_preset_recipe ("default", "");
  g_autoptr (PlumbRecipe) calm = support_preset_recipe ("default", "ceiling_speed=0");
  Survey survey = { .hurried = hurried, .calm = calm };

  plumb_threads_for_each (survey_seed, &survey, N_SEEDS);
  g_test_message ("A still ceiling adds %.1f%%",
                  100.0 * (double) survey.calm_coins / (double) survey.hurried_coins - 100);
  g_assert_cmpint (100 * survey.calm_coins, >=, 103 * survey.hurried_coins);
}

static void
test_shape (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("default", "");
  const PlumbBand *bands = recipe->bands.data;

  g_assert_cmpint (plumb_recipe_count (recipe), ==, 100);
  g_assert_cmpuint (recipe->bands.len, >=, 5);
  for (size_t i = 1; i < recipe->bands.len; i++)
    {
      g_assert_cmpint (bands[i].from, <, 100);
      g_assert_cmpint (bands[i].values[TOWER_BAND_CEILING_SPEED], >,
                       bands[i - 1].values[TOWER_BAND_CEILING_SPEED]);
    }
}

static int64_t
length (const PlumbBand *band, int param)
{
  return plumb_to_motion (band->values[param]);
}

/* A player who keeps to the main platforms loses no ground from leaving a floor of `upper` to
 * leaving the next, a floor of `lower`. Returns the longest walk on that floor, in frames. */
static int64_t
check_step (const TowerRules *rules, const PlumbBand *upper, const PlumbBand *lower)
{
  TowerArc arc = tower_arc (rules, 0);
  int64_t step = rules->move_speed;
  int64_t narrowest = length (upper, TOWER_BAND_HALF_WIDTH_MIN);
  int64_t next_widest = length (lower, TOWER_BAND_HALF_WIDTH_MAX);
  /* Side platforms leave this much clear about the upper floor's centre. */
  int64_t corridor = narrowest + length (upper, TOWER_BAND_SIDE_DISTANCE_MIN) - step;
  /* From that centre: to the next floor, and to an end of it that no wall closes. */
  int64_t to_floor = length (lower, TOWER_BAND_DRIFT) - length (lower, TOWER_BAND_HALF_WIDTH_MIN);
  int64_t to_end
      = MAX (MAX (to_floor, next_widest), 2 * next_widest - narrowest + rules->walls.min);
  int64_t longest_walk = 0;

  g_assert_cmpint (length (upper, TOWER_BAND_SIDE_DISTANCE_MIN), >, step);
  g_assert_cmpint (length (upper, TOWER_BAND_GAP_MAX), <=, rules->max_fall);
  /* No step misses a floor, no floor is inside a wall, and none touches both. */
  g_assert_cmpint (2 * length (lower, TOWER_BAND_HALF_WIDTH_MIN), >=, rules->walls.min + step);
  g_assert_cmpint (2 * next_widest, <, rules->walls.max - rules->walls.min);
  /* A wall pushes a floor no further than drift does. */
  g_assert_cmpint (next_widest - narrowest, <=, length (lower, TOWER_BAND_DRIFT));

  for (int64_t gap = length (upper, TOWER_BAND_GAP_MIN); gap <= length (upper, TOWER_BAND_GAP_MAX);
       gap += PLUMB_MOTION_PX (1))
    {
      /* The first frame is spent stepping off, and the last is at the lower floor's speed. */
      int64_t steered = tower_arc_frames (&arc, gap, 1) - 1;
      int64_t reach
          = MIN (corridor, steered * step - length (upper, TOWER_BAND_HALF_WIDTH_MAX) - step);
      int64_t walk = MAX (to_end - reach, 0) / step;

      g_assert_cmpint (to_floor, <=, reach);
      g_assert_cmpint (steered * upper->values[TOWER_BAND_CEILING_SPEED]
                           + (1 + walk) * lower->values[TOWER_BAND_CEILING_SPEED],
                       <=, gap);
      longest_walk = MAX (longest_walk, walk);
    }
  return longest_walk;
}

static void
test_construction (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "");
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  const TowerRules *rules = plumb_level_get_rules (level);
  const PlumbBand *bands = recipe->bands.data;
  TowerArc arc = tower_arc (rules, 0);
  int64_t walk = length (&bands[0], TOWER_BAND_HALF_WIDTH_MAX) / rules->move_speed;
  int64_t fastest = 0;

  for (size_t i = 0; i < recipe->bands.len; i++)
    {
      walk = plumb_max (walk, check_step (rules, &bands[i], &bands[i]));
      if (i > 0)
        walk = plumb_max (walk, check_step (rules, &bands[i - 1], &bands[i]));
      fastest = MAX (fastest, bands[i].values[TOWER_BAND_CEILING_SPEED]);
    }

  /* Ground gained is not kept beyond the lead, so the lead must cover a landing, a walk and
   * the start of a fall, when the ceiling is the faster. */
  int64_t slow_frames = tower_arc_slow_frames (&arc, fastest);

  g_assert_cmpint (fastest * (1 + walk + slow_frames) - tower_arc_depth (&arc, slow_frames), <,
                   rules->ceiling_lead - rules->player_height);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tower/default/has-100-floors-and-a-quickening-ceiling", test_shape);
  g_test_add_func ("/tower/default/is-complete-by-construction", test_construction);
  g_test_add_func ("/tower/default/is-complete-with-real-choices-on-every-seed", test_seeds);
  return g_test_run ();
}
