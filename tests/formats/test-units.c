#include "plumb-override.h"
#include "plumb-reach.h"
#include "plumb-units.h"
#include "support.h"
#include "tower/tower.h"

static void
test_typing (void)
{
  static const struct
  {
    const char *overrides;
    size_t setting;
    int64_t value;
  } cases[] = {
    { "move_speed=330px/s", TOWER_MOVE_SPEED, 5500000 },
    { "move_speed=4PX/Frame", TOWER_MOVE_SPEED, 4000000 },
    { "gravity=1.8e3px/s²", TOWER_GRAVITY, 500000 },
    { "gravity=1800px/s/s", TOWER_GRAVITY, 500000 },
    { "gravity=9.81u/s2 unit_size=100 tick_rate=50", TOWER_GRAVITY, 392400 },
    { "gravity=0.25 tick_rate=120", TOWER_GRAVITY, 250000 },
    { "unit_size=32 max_fall=2.5u", TOWER_MAX_FALL, PLUMB_PX (80) },
    { "coyote_frames=100ms tick_rate=120", TOWER_COYOTE_FRAMES, 12 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", cases[i].overrides);

      g_assert_cmpint (recipe->settings[cases[i].setting], ==, cases[i].value);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "gravity=3px/s", "*“3px/s” is not an acceleration;*" },
    { "move_speed=3mph", "*“3mph” is not a speed;*" },
    { "move_speed=3u/s", "*first set unit_size*" },
    { "move_speed=1e300px/s", "*out of range; use 0.000001 to 1000 px/frame" },
    { "count=3px", "*is not a number*" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", "");
      g_autoptr (GError) error = NULL;

      g_assert_false (
          plumb_overrides_apply (recipe, (const char *[]){ cases[i][0], NULL }, &error));
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

static void
test_shown_reads_back (void)
{
  const PlumbParam *gravity = &tower_game.settings.params[TOWER_GRAVITY];
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_assert_cmpstr (
      plumb_units_text (&(PlumbUnits){ 144, 0, PLUMB_UNITS_STUDIO }, gravity, 69444).text, ==,
      "1440");
  for (int i = 0; i < 1000; i++)
    {
      PlumbUnits units = { g_rand_int_range (rand, 10, 1000), g_rand_int_range (rand, 0, 200),
                           (PlumbUnitSystem) (i % 3) };
      int64_t value = g_rand_int_range (rand, 1, 9000000);
      int64_t read;

      g_assert_true (plumb_units_parse (
          &units, gravity, plumb_units_text (&units, gravity, value).text, &read, NULL));
      g_assert_cmpint (read, ==, value);
    }
}

static void
test_tick_rate (void)
{
  g_autoptr (PlumbRecipe) recipe
      = support_preset_recipe ("classic", "ceiling_speed=1.5 coyote_frames=6");

  support_place (recipe, PLUMB_ID_PLACED, "0 10 50 1 3; 0 20 50 1 3; 0 30 50 1 1");

  g_autoptr (PlumbRecipe) original = plumb_recipe_copy (recipe);

  support_set (recipe, "tick_rate=120");
  g_assert_cmpint (recipe->settings[TOWER_MOVE_SPEED], ==, 2500000);
  g_assert_cmpint (recipe->settings[TOWER_GRAVITY], ==, 100000);
  g_assert_cmpint (recipe->settings[TOWER_COYOTE_FRAMES], ==, 12);
  g_assert_cmpint (recipe->settings[TOWER_MAX_FALL], ==, PLUMB_PX (78));
  g_assert_cmpint (recipe->bands.data[0].values[TOWER_BAND_CEILING_SPEED], ==, 750000);
  g_assert_cmpint (recipe->placed->objects.data[1].props[TOWER_PROP_CEILING_SPEED], ==, 1500000);
  g_assert_cmpint (recipe->placed->objects.data[2].props[TOWER_PROP_CEILING_SPEED], ==, 500000);

  support_set (recipe, "tick_rate=144 tick_rate=70 tick_rate=60");
  g_assert_true (plumb_recipe_equal (recipe, original));
}

static void
test_reach (void)
{
  g_autoptr (PlumbRecipe) recipe = support_preset_recipe ("classic", "");
  g_autoptr (PlumbReach) plain = plumb_reach_new (recipe);

  /* A fall is past 78 px on its 20th frame. */
  g_assert_cmpint (plain->arcs[PLUMB_ARC_FALL].deep_reach, ==, PLUMB_MOTION_PX (100));
  g_assert_cmpuint (plain->arcs[PLUMB_ARC_JUMP].places.len, ==, 0);

  support_set (recipe, "feet_width=20 jump_speed=8 coyote_frames=4 acceleration=0.1 wrap=1");

  g_autoptr (PlumbReach) own = plumb_reach_new (recipe);

  g_assert_cmpint (own->arcs[PLUMB_ARC_FALL].deep_reach, ==, PLUMB_MOTION_PX (110));
  g_assert_cmpint (own->arcs[PLUMB_ARC_JUMP].rise, ==, PLUMB_MOTION_PX (76));
  g_assert_cmpint (own->arcs[PLUMB_ARC_JUMP].level_reach, ==, PLUMB_MOTION_PX (10 + 39 * 5));
  g_assert_cmpint (own->arcs[PLUMB_ARC_LATE_JUMP].rise, ==, PLUMB_MOTION_PX (72));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/units/values-are-typed-in-any-unit", test_typing);
  g_test_add_func ("/units/wrong-units-are-refused", test_refusals);
  g_test_add_func ("/units/what-is-shown-reads-back", test_shown_reads_back);
  g_test_add_func ("/units/a-new-tick-rate-keeps-the-pace", test_tick_rate);
  g_test_add_func ("/reach/measures-falls-and-jumps", test_reach);
  return g_test_run ();
}
