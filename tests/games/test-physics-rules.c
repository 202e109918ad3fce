/* The tower's rules under each of a studio's own settings, against values worked out by hand. */
#include "plumb-ends.h"
#include "plumb-values.h"
#include "support.h"
#include "tower/tower-rules.h"

/* Play starts at x = 240 on each. */
#define WIDE "100 0 280 1 0; 0 70 480 2 0"
#define LEDGE "200 0 80 1 0; 0 70 480 2 0"
#define WALL_TO_WALL "0 0 480 1 0; 0 70 480 2 0"
#define ROW "200 0 80 1 0; 280 0 80 5 0.5; 0 70 480 2 0"
#define LADDER "200 0 80 5 0; 200 30 80 1 0; 0 100 480 2 0"

typedef struct
{
  const char *settings;
  const char *platforms;
  const char *inputs;
  const char *expected;
} Case;

static void
assert_fields (const PlumbState *state, const char *expected)
{
  g_auto (GStrv) pairs = g_strsplit (expected, " ", -1);

  for (size_t i = 0; pairs[i] != NULL; i++)
    {
      g_auto (GStrv) sides = g_strsplit (pairs[i], "=", 2);
      int field = plumb_table_find (&tower_game.fields, sides[0]);

      if (sides[1] == NULL)
        g_assert_cmpstr (plumb_outcomes[state->outcome].name, ==, sides[0]);
      else
        g_assert_cmpstr (
            plumb_value_text (&tower_game.fields.params[field], state->fields[field]).text, ==,
            sides[1]);
    }
}

static void
check (const Case *cases, size_t count)
{
  for (size_t i = 0; i < count; i++)
    {
      g_autoptr (PlumbLevel) level = support_tower (cases[i].settings, cases[i].platforms);
      PlumbState state = support_play (level, cases[i].inputs);

      g_test_message ("%s: %s", cases[i].settings, cases[i].inputs);
      assert_fields (&state, cases[i].expected);
    }
}

static void
test_steering (void)
{
  static const Case cases[] = {
    { "acceleration=1", WIDE, "3R", "x=246 vx=3" },
    { "acceleration=1", WIDE, "7R", "x=265 vx=5" },
    { "acceleration=1", WIDE, "5R 2", "x=262 vx=3" },
    { "acceleration=1", WIDE, "5R 2LR", "x=262 vx=3" },
    { "acceleration=1 friction=2", WIDE, "5R 7L", "x=262 vx=-2" },
    { "acceleration=1 friction=2", WIDE, "5R 4", "x=259 vx=0" },
    { "friction=2", WIDE, "1R 1", "x=248 vx=3" },
    { "acceleration=5", WALL_TO_WALL, "60R", "x=465 vx=0" },
    { "air_control=50", LEDGE, "11R", "x=290 vx=0" },
    { "acceleration=5 air_control=0", LEDGE, "9R 3L", "x=300 vx=5" },
    { "acceleration=5 air_control=20", LEDGE, "9R 2", "x=292 vx=3" },
    { "acceleration=5 air_control=20 air_friction=full", LEDGE, "9R 2", "x=285 vx=0" },
    { "acceleration=5 air_control=20 air_friction=none", LEDGE, "9R 2", "x=295 vx=5" },
    { "air_friction=none", LEDGE, "9R 2", "x=295 vx=5" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_integration (void)
{
  static const Case cases[] = {
    { "integration=position_first", WIDE, "3R", "x=255" },
    { "integration=position_first acceleration=1", WIDE, "3R", "x=243 vx=3" },
    { "integration=position_first", LEDGE, "9R", "y=0 vy=0.4 movement=falling" },
    { "integration=position_first", LEDGE, "9R 2", "y=1.2 vy=1.2" },
    { "integration=velocity_first", LEDGE, "9R 2", "y=2.4 vy=1.2" },
    { "integration=position_first jump_speed=4", LEDGE, "1J", "y=-4 vy=-3.6" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_feet_and_walls (void)
{
  static const Case cases[] = {
    { "feet_width=20", LEDGE, "10R", "x=290 movement=standing" },
    { "feet_width=20", LEDGE, "11R", "x=295 movement=falling" },
    { "feet_width=20", "200 0 80 1 0; 305 70 9 2 0", "11R 30", "won coins=3" },
    { "feet_width=19.98", "200 0 80 1 0; 305 70 9 2 0", "10R 1R 30", "dead" },
    { "wrap=1", WALL_TO_WALL, "48R", "x=0 movement=standing" },
    { "wrap=1 acceleration=5", WALL_TO_WALL, "49L", "x=475 vx=-5" },
    { "wrap=1 feet_width=20", "400 0 80 1 0; 0 70 480 2 0", "10R", "x=10 movement=standing" },
    { "wrap=1 feet_width=20", "400 0 80 1 0; 0 70 480 2 0", "11R", "x=15 movement=falling" },
    { "wrap=1", "400 0 80 1 0; 490 70 80 2 0", "15R 30", "dead" },
    { "", ROW, "9R", "movement=falling platform=0" },
    { "walk_across=1", ROW, "9R", "movement=standing platform=1 coins=1 ceiling_speed=0.5" },
    { "walk_across=1", ROW, "25R", "movement=falling platform=1" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_jump (void)
{
  static const Case cases[] = {
    { "", LEDGE, "1J", "y=0 movement=standing" },
    { "jump_speed=4", LEDGE, "1J", "y=-3.6 vy=-3.6 movement=jumping" },
    { "jump_speed=4", LEDGE, "190J", "y=0 movement=standing coins=1" },
    { "jump_speed=4", LEDGE, "9R 1J", "vy=0.8" },
    { "jump_speed=4 coyote_frames=3", LEDGE, "9R", "coyote=3" },
    { "jump_speed=4 coyote_frames=3", LEDGE, "9R 2 1J", "vy=-3.6 coyote=0" },
    { "jump_speed=4 coyote_frames=3", LEDGE, "9R 3 1J", "vy=2 coyote=0" },
    { "jump_speed=4 coyote_frames=3", LEDGE, "9R 2J", "vy=-3.2" },
    { "jump_speed=4 coyote_frames=3", LEDGE, "2J", "vy=-3.2 coyote=0" },
    { "jump_speed=6 start=1", LADDER, "1J 40", "y=0 platform=0 deepest=30 coins=1" },
    { "jump_speed=6 start=1", LADDER, "1J 40 9R 2L 20", "platform=1 coins=1" },
    { "jump_speed=6 ceiling_lead=70", LEDGE, "1J 20", "dead" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_start_and_goals (void)
{
  static const Case cases[] = {
    { "start=1", LADDER, "", "y=30 coins=1 playing" },
    { "goal=1", LADDER, "9R 2L 20", "y=30 coins=6 won" },
    { "goal=1 max_fall=100", LADDER, "9R 40", "y=100 playing" },
    { "goal=1 goal_8=2 max_fall=100", LADDER, "9R 40", "y=100 won" },
    { "goal=1 walk_across=1", ROW, "9R", "won" },
    { "start=1 goal=0 jump_speed=6", LADDER, "1J 40", "y=0 won" },
    { "start=1 goal=1", LADDER, "", "won" },
  };
  g_autoptr (PlumbLevel) level = support_tower ("start=7", LADDER);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblem problem;

  check (cases, G_N_ELEMENTS (cases));
  g_assert_false (plumb_start (reader, PLUMB_NO_INDEX, &(PlumbState){ 0 }, &problem));
  g_assert_cmpstr (problem.kind->code, ==, "no_such_platform");
}

static void
test_roles (void)
{
  g_autoptr (PlumbRecipe) recipe = plumb_recipe_new (&tower_game);

  for (int64_t id = 0; id <= TOWER_MAX_GOALS; id++)
    {
      g_assert_true (plumb_recipe_set_role (recipe, PLUMB_ROLE_START, id, true));
      g_assert_cmpint (plumb_recipe_set_role (recipe, PLUMB_ROLE_GOAL, id, true), ==,
                       id < TOWER_MAX_GOALS);
    }
  g_assert_cmpint (recipe->settings[TOWER_START], ==, TOWER_MAX_GOALS);
  g_assert_true (plumb_recipe_set_role (recipe, PLUMB_ROLE_GOAL, 3, false));
  g_assert_false (plumb_recipe_has_role (recipe, PLUMB_ROLE_GOAL, 3));
  g_assert_true (plumb_recipe_set_role (recipe, PLUMB_ROLE_GOAL, 40, true));
  g_assert_cmpint (recipe->settings[TOWER_GOAL + 3], ==, 40);
}

static void
test_fields_and_keys_follow_the_level (void)
{
  static const struct
  {
    const char *settings;
    uint32_t further_fields;
    PlumbInput further_keys;
  } cases[] = {
    { "tick_rate=30 wrap=1 feet_width=9 coyote_frames=4 air_control=50", 0, 0 },
    { "friction=1", 1U << TOWER_VX, 0 },
    { "jump_speed=3", 1U << TOWER_DEEPEST_TOP, PLUMB_KEY_JUMP },
    { "jump_speed=3 coyote_frames=1", 1U << TOWER_DEEPEST_TOP | 1U << TOWER_COYOTE,
      PLUMB_KEY_JUMP },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbLevel) level = support_tower (cases[i].settings, LEDGE);

      g_assert_cmphex (plumb_level_get_fields (level), ==, 0x1ff | cases[i].further_fields);
      g_assert_cmphex (plumb_level_get_keys (level), ==,
                       PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT | cases[i].further_keys);
    }
}

static char *
list_problems (const char *settings, const char *platforms)
{
  g_autoptr (PlumbLevel) level = support_tower (settings, platforms);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  GString *codes = g_string_new (NULL);
  PlumbProblems problems = { 0 };

  tower_game.inspect (reader, NULL, &problems);
  for (size_t i = 0; i < problems.len; i++)
    g_string_append (codes, problems.data[i].kind->code);
  free (problems.data);
  return g_string_free (codes, FALSE);
}

static void
test_problems (void)
{
  static const char *const cases[][3] = {
    { "", ROW, "touching" },
    { "walk_across=1", ROW, "" },
    { "", "10 0 460 0 0; 0 70 480 0 0", "too_wide" },
    { "wrap=1", "10 0 460 0 0; 0 70 480 0 0", "" },
    { "wrap=1 feet_width=20", "10 0 460 0 0; 0 70 480 0 0", "too_wide" },
    { "", "20 0 440 0 0; 0 70 480 0 0", "" },
    { "feet_width=10", "20 0 440 0 0; 0 70 480 0 0", "too_wide" },
    { "goal=0", WALL_TO_WALL, "" },
    { "start=1", WALL_TO_WALL, "" },
    { "goal=1 goal_2=9", LEDGE, "no_such_goal" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *codes = list_problems (cases[i][0], cases[i][1]);

      g_assert_cmpstr (codes, ==, cases[i][2]);
    }
}

static void
test_nominal_goals (void)
{
  static const char *const platforms = "200 0 80 1 0; 200 70 80 2 0; 460 80 20 0 0; 200 140 80 4 0";
  g_autoptr (PlumbLevel) near = support_tower ("goal=1", platforms);
  g_autoptr (PlumbLevel) far = support_tower ("goal=2", platforms);
  g_autoptr (PlumbSolution) complete
      = support_solve (near, &tower_nominal_model, PLUMB_GOAL_FINISH);
  g_autoptr (PlumbSolution) broken = support_solve (far, &tower_nominal_model, PLUMB_GOAL_FINISH);

  g_assert_cmpint (complete->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (complete->coins, ==, 3);
  g_assert_cmpint (broken->verdict, ==, PLUMB_BROKEN);
  g_assert_cmpstr (broken->breaks.data[0].kind->code, ==, "goal");
}

/* Random keys on every kind of platform, with everything on: only a new depth pays, unused fields
 * stay 0, and a recording from any frame plays back. */
static void
test_random_play (void)
{
  static const char *const modes[] = { "", "count=endless adaptive=1" };
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  int climbs = 0;

  for (int trial = 0; trial < 60; trial++)
    {
      g_autofree char *settings = g_strdup_printf (
          "seed=%d ceiling_speed=0 max_fall=900 ceiling_lead=2000 acceleration=0.7 friction=1.1 air_control=80 "
          "jump_speed=9 coyote_frames=4 feet_width=16 walk_across=1 wrap=%d moving_share=12 fragile_share=12 "
          "spring_share=12 conveyor_share=12 spiked_share=12 %s",
          trial, trial / 2 % 2, modes[trial % 2]);
      g_autoptr (PlumbLevel) level = support_preset ("default", g_strstrip (settings));
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      PlumbState state = support_start (level, PLUMB_NO_INDEX);
      PlumbState from = state;
      PlumbInputs inputs = { 0 };
      PlumbInput keys = 0;

      while (state.outcome == PLUMB_PLAYING && state.frame < 1500)
        {
          PlumbState before = state;

          keys = g_rand_int_range (random, 0, 12) == 0 ? g_rand_int (random) % 8 : keys;
          plumb_step (reader, &state, keys);
          from = before.frame <= trial ? before : from;
          plumb_inputs_append (&inputs, keys, before.frame >= trial);
          climbs += state.fields[TOWER_PLATFORM_Y] < before.fields[TOWER_PLATFORM_Y];
          if (state.fields[TOWER_DEEPEST_TOP] == before.fields[TOWER_DEEPEST_TOP])
            g_assert_cmpint (state.fields[TOWER_COINS], ==, before.fields[TOWER_COINS]);
        }
      for (size_t field = 0; field < PLUMB_MAX_FIELDS; field++)
        g_assert_true (state.fields[field] == 0
                       || (plumb_level_get_fields (level) & (1U << field)));

      g_autoptr (PlumbReplay) replay = plumb_replay_record (level, &from, &inputs, NULL);
      PlumbPlayhead playhead = { 0 };

      g_assert_true (plumb_replay_start (replay, reader, &playhead.state, &(PlumbProblem){ 0 }));
      while (plumb_playhead_advance (&playhead, reader, &replay->inputs))
        continue;
      g_assert_cmpmem (playhead.state.fields, sizeof state.fields, state.fields,
                       sizeof state.fields);
      plumb_inputs_clear (&inputs);
    }
  g_assert_cmpint (climbs, >, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/physics/acceleration-friction-and-air-control", test_steering);
  g_test_add_func ("/physics/order-of-integration", test_integration);
  g_test_add_func ("/physics/feet-wrap-and-walking-across", test_feet_and_walls);
  g_test_add_func ("/physics/jump-and-coyote-time", test_jump);
  g_test_add_func ("/physics/start-and-goals", test_start_and_goals);
  g_test_add_func ("/physics/roles-are-given-and-taken", test_roles);
  g_test_add_func ("/physics/fields-and-keys-follow-the-level",
                   test_fields_and_keys_follow_the_level);
  g_test_add_func ("/physics/problems-follow-the-settings", test_problems);
  g_test_add_func ("/physics/nominal-model-heads-for-goals", test_nominal_goals);
  g_test_add_func ("/physics/random-play-farms-no-coins-and-replays", test_random_play);
  return g_test_run ();
}
