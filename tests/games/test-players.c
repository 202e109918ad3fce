/* The simulated players, and what each default preset promises of them. */
#include "players.h"
#include "plumb-random.h"
#include "plumb-values.h"

#define FULL_VIEW "expert_view=100000000"

typedef struct
{
  const char *name;
  /* Each makes the default harder; the last may be NULL. */
  const char *harder[2];
  /* A complete level that leaves little room for error. */
  const char *exacting;
  int64_t runs;
} Game;

static const Game games[] = {
  { "tower",
    { "ceiling_speed=4.2", "half_width_min=24 half_width_max=30" },
    "half_width_min=6 half_width_max=10 drift=60",
    1024 },
  { "floors", { "ceiling_speed=3.6", NULL }, "ceiling_speed=3.6 count=60", 1024 },
  { "flappy", { "gap=140", NULL }, "gap=64 height_change=120", 1024 },
  { "runner",
    { "pit_width_min=170 pit_width_max=210", NULL },
    "index=39 gap=240 gap_spread=60 hazard_chance=50 pit_chance=0 block_width_min=20 block_width_max=60",
    64 },
};

static PlumbState
play (PlumbLevel *level, const char *pilot, uint64_t seed, PlumbInputs *inputs)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);

  return plumb_pilot_play (plumb_pilot_find (reader->game, pilot), reader, &start, seed,
                           PLUMB_MAX_FRAMES, NULL, inputs);
}

static double
difficulty (const Game *game, const char *overrides, int who)
{
  g_autoptr (PlumbLevel) level = players_level (game->name, overrides);
  g_autoptr (PlumbCurve) curve
      = players_curve (level, who, game->runs / (SUPPORT_SANITIZED ? 32 : 8));

  return plumb_curve_mean (curve, (PlumbRange){ 0, INT64_MAX });
}

static void
test_skill (gconstpointer game)
{
  double average = difficulty (game, "", PLUMB_AVERAGE);

  g_assert_cmpfloat (difficulty (game, "", PLUMB_NOVICE), >, 1.3 * average);
  g_assert_cmpfloat (average, >, 1.3 * difficulty (game, "", PLUMB_EXPERT));
}

static void
test_harder (gconstpointer data)
{
  const Game *game = data;
  double usual = difficulty (game, "", PLUMB_AVERAGE);

  for (size_t i = 0; i < G_N_ELEMENTS (game->harder) && game->harder[i] != NULL; i++)
    g_assert_cmpfloat (difficulty (game, game->harder[i], PLUMB_AVERAGE), >, 1.5 * usual);
}

static void
test_short_view (gconstpointer game)
{
  g_assert_cmpfloat (difficulty (game, "average_view=100", PLUMB_AVERAGE), >,
                     1.5 * difficulty (game, "", PLUMB_AVERAGE));
}

static void
test_default (gconstpointer data)
{
  const Game *game = data;

  if (SUPPORT_SANITIZED)
    {
      g_test_skip ("It needs many runs, which are the same without the sanitizers");
      return;
    }

  g_autoptr (PlumbLevel) level = players_level (game->name, "");
  g_autoptr (PlumbCurve) average = players_curve (level, PLUMB_AVERAGE, game->runs);
  g_autoptr (PlumbCurve) expert = players_curve (level, PLUMB_EXPERT, game->runs / 4);
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);

  for (size_t band = 1; band < recipe->bands.len; band++)
    g_assert_cmpfloat (plumb_curve_mean (average, plumb_recipe_band_floors (recipe, band)), >,
                       plumb_curve_mean (average, plumb_recipe_band_floors (recipe, band - 1)));
  g_assert_cmpfloat (average->finish_rate, >=, 0.2);
  g_assert_cmpfloat (average->finish_rate, <=, 0.7);
  g_assert_cmpfloat (expert->finish_rate, >=, 0.8);
  g_assert_cmpuint (average->flags.len, ==, 0);
}

static void
test_noiseless (gconstpointer data)
{
  const Game *game = data;
  g_autofree char *exacting = g_strconcat (game->exacting, " expert_timing=0 " FULL_VIEW, NULL);
  g_autoptr (PlumbLevel) level = players_level (game->name, exacting);

  g_assert_cmpint (play (level, "best", 0, NULL).outcome, ==, PLUMB_WON);
  g_assert_cmpint (play (level, "expert", 0, NULL).outcome, ==, PLUMB_WON);

  /* With a limited view there is no solver to follow, so these try the planner. */
  for (int seed = 0; seed < 20; seed++)
    {
      g_autofree char *overrides = g_strdup_printf (
          "seed=%d expert_timing=0%s", seed, g_str_equal (game->name, "runner") ? " index=39" : "");
      g_autoptr (PlumbLevel) usual = players_level (game->name, overrides);

      g_assert_cmpint (play (usual, "expert", 0, NULL).outcome, ==, PLUMB_WON);
    }
}

static gboolean
plays_alike (PlumbLevel *level, const char *pilot, uint64_t seed, uint64_t other_seed)
{
  g_auto (PlumbInputs) first = { 0 };
  g_auto (PlumbInputs) second = { 0 };

  play (level, pilot, seed, &first);
  play (level, pilot, other_seed, &second);
  return first.holds.len == second.holds.len
         && memcmp (first.holds.data, second.holds.data, first.holds.len * sizeof (PlumbHold)) == 0;
}

static void
test_seeded (gconstpointer data)
{
  g_autoptr (PlumbLevel) level = players_level (((const Game *) data)->name, "");

  g_assert_true (plays_alike (level, "average", 7, 7));
  g_assert_false (plays_alike (level, "average", 7, 8));
}

static void
test_same_parameters (void)
{
  g_autoptr (PlumbLevel) tower = players_level ("tower", "");
  const PlumbRecipe *expected = plumb_level_get_recipe (tower);

  for (size_t i = 1; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (PlumbLevel) level = players_level (games[i].name, "");
      const PlumbRecipe *recipe = plumb_level_get_recipe (level);

      for (size_t param = 0; param < (size_t) PLUMB_N_HUMANS * PLUMB_N_HUMAN_PARAMS; param++)
        g_assert_cmpint (recipe->settings[recipe->game->planner->first_setting + param], ==,
                         expected->settings[expected->game->planner->first_setting + param]);
    }
}

/* The first flap is meant for a fixed frame, and 50 ms are 3 frames. */
static void
test_timing_noise (void)
{
  g_autoptr (PlumbLevel) level = players_level (
      "flappy", "average_timing=50 height=1200 first_pipe=2000 count=1 gravity=0.1 flap_speed=4");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  const int count = 2000;
  double sum = 0;
  double squares = 0;

  for (int seed = 0; seed < count; seed++)
    {
      g_auto (PlumbInputs) inputs = { 0 };

      plumb_pilot_play (&plumb_human_pilots[PLUMB_AVERAGE], reader, &start, (uint64_t) seed, 60,
                        NULL, &inputs);
      sum += inputs.holds.data[0].frames;
      squares += (double) inputs.holds.data[0].frames * inputs.holds.data[0].frames;
    }
  g_assert_cmpfloat_with_epsilon (squares / count - sum * sum / count / count, 9, 0.7);
}

static void
test_reaction (void)
{
  g_assert_cmpfloat (difficulty (&games[0], "average_reaction=700", PLUMB_AVERAGE), >,
                     2 * difficulty (&games[0], "average_reaction=150", PLUMB_AVERAGE));
}

static void
test_normal_draws (void)
{
  const int64_t count = 200000;
  int64_t beyond = 0;

  for (int64_t i = 0; i < count; i++)
    beyond += plumb_draw_normal (plumb_splitmix (1, (uint64_t) i), 1000) > 2000;
  g_assert_cmpint (plumb_chance_beyond (2000, 1000), ==, 22750);
  g_assert_cmpint (plumb_chance_beyond (-2000, 1000), ==, PLUMB_CERTAIN - 22750);
  g_assert_cmpint (plumb_abs (beyond * PLUMB_CERTAIN / count - 22750), <, 1500);
}

/* The second platform starts 80 px past the first, and a fall of 78 px lasts 20 frames of 5 px. */
static void
test_humanlike_reach (void)
{
  const char *platforms = "100 0 40 0 0; 220 78 60 0 0";
  g_autoptr (PlumbLevel) near = support_tower ("humanlike_jitter=0", platforms);
  g_autoptr (PlumbLevel) timid = support_tower ("humanlike_jitter=0 humanlike_reach=70", platforms);

  g_assert_cmpint (play (near, "humanlike", 0, NULL).outcome, ==, PLUMB_WON);
  g_assert_cmpint (play (timid, "humanlike", 0, NULL).outcome, ==, PLUMB_DEAD);
}

static void
test_humanlike_jitter (void)
{
  g_autoptr (PlumbLevel) level = players_level ("tower", "");
  g_autoptr (PlumbLevel) steady = players_level ("tower", "humanlike_jitter=0");
  g_autoptr (PlumbLevel) shaky = players_level ("tower", "humanlike_jitter=60");

  g_assert_true (plays_alike (level, "humanlike", 1, 1));
  g_assert_false (plays_alike (level, "humanlike", 1, 2));
  g_assert_true (plays_alike (steady, "humanlike", 1, 2));
  g_assert_cmpint (play (steady, "humanlike", 0, NULL).outcome, ==, PLUMB_WON);
  g_assert_cmpint (play (shaky, "humanlike", 0, NULL).outcome, ==, PLUMB_DEAD);
}

static void
test_gives_up (void)
{
  g_autoptr (PlumbLevel) walled = support_tower ("", "0 0 480 0 0; 200 60 80 0 0");
  g_autoptr (PlumbLevel) bottomless
      = support_tower ("max_fall=1000000000 width=3000", "100 0 40 0 0; 2800 60 80 0 0");

  g_assert_cmpint (play (walled, "average", 0, NULL).frame, ==, 0);
  g_assert_cmpint (play (walled, "humanlike", 0, NULL).frame, ==, 0);
  g_assert_cmpint (play (bottomless, "average", 0, NULL).frame, <, 1000);
  g_assert_cmpint (play (bottomless, "humanlike", 0, NULL).frame, <, 1000);
}

/* Any value that a file may hold: the ends of each setting's range, in random company. */
static void
test_extremes (gconstpointer data)
{
  g_autoptr (PlumbLevel) usual = players_level (((const Game *) data)->name, "count=12");
  const PlumbGame *game = plumb_level_get_game (usual);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int trial = 0; trial < 60; trial++)
    {
      PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (usual));

      for (size_t i = 0; i < game->settings.count; i++)
        if (!game->settings.params[i].generator_only && g_rand_int_range (random, 0, 4) == 0)
          plumb_table_set (&game->settings, recipe->settings, i,
                           g_rand_boolean (random) ? game->settings.params[i].valid.min
                                                   : game->settings.params[i].valid.max);

      g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      g_auto (PlumbInputs) inputs = { 0 };
      PlumbState start;

      if (!plumb_start (reader, PLUMB_NO_INDEX, &start, &(PlumbProblem){ 0 }))
        continue;

      PlumbState end = plumb_pilot_play (&plumb_human_pilots[PLUMB_NOVICE], reader, &start, 0, 600,
                                         &(PlumbJob){ .budget = 1000 }, &inputs);
      g_autoptr (PlumbRun) run = plumb_run_new (level, &start, &inputs, NULL);

      support_assert_same_state (&run->end, &end);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc test;
  } in_every_game[] = {
    { "novice-dies-most-and-expert-least", test_skill },
    { "a-harder-level-raises-the-curve", test_harder },
    { "a-short-view-raises-the-curve", test_short_view },
    { "default-rises-and-suits-the-players", test_default },
    { "a-noiseless-player-finishes", test_noiseless },
    { "runs-follow-their-seed", test_seeded },
    { "plays-under-extreme-settings", test_extremes },
  };

  g_test_init (&argc, &argv, NULL);
  for (size_t game = 0; game < G_N_ELEMENTS (games); game++)
    for (size_t i = 0; i < G_N_ELEMENTS (in_every_game); i++)
      {
        g_autofree char *path
            = g_strdup_printf ("/players/%s/%s", games[game].name, in_every_game[i].name);

        g_test_add_data_func (path, &games[game], in_every_game[i].test);
      }
  g_test_add_func ("/players/are-the-same-in-every-game", test_same_parameters);
  g_test_add_func ("/players/keys-slip-by-the-timing-noise", test_timing_noise);
  g_test_add_func ("/players/a-slow-reaction-raises-the-curve", test_reaction);
  g_test_add_func ("/players/draws-are-normal", test_normal_draws);
  g_test_add_func ("/players/give-up-where-there-is-no-way-on", test_gives_up);
  g_test_add_func ("/humanlike/plans-with-part-of-the-reach", test_humanlike_reach);
  g_test_add_func ("/humanlike/jitters-by-its-seed", test_humanlike_jitter);
  return g_test_run ();
}
