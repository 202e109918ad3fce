/* Flappy's generator and presets. */
#include "flappy-support.h"
#include "plumb-random.h"

static void
test_classic (void)
{
  g_autoptr (JsonNode) data = support_data_json ("flappy.json");
  JsonArray *tops = json_object_get_array_member (json_node_get_object (data), "gap_tops");
  PlumbRecipe *recipe = plumb_preset_load (&flappy_game, "classic", NULL);

  support_set (recipe, "count=200");

  g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  for (PlumbIndex i = 0; i < 200; i++)
    {
      const PlumbObject *pipe = plumb_reader_at (reader, i);

      g_assert_cmpint (pipe->id, ==, i);
      g_assert_cmpint (pipe->x, ==, PLUMB_PX (500 + 240 * i));
      g_assert_cmpint (pipe->y, ==, PLUMB_PX (json_array_get_int_element (tops, i)));
      g_assert_cmpint (pipe->width, ==, PLUMB_PX (60));
      g_assert_cmpint (pipe->height, ==, PLUMB_PX (120));
      g_assert_cmpint (pipe->props[FLAPPY_PROP_SPEED], ==, PLUMB_MOTION_PX (3));
    }
  g_assert_null (plumb_reader_at (reader, 200));
}

static void
test_pinned (void)
{
  g_autoptr (PlumbLevel) level = flappy_preset ("pinned", 1, "count=1000");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  int64_t centre = PLUMB_PX (300);
  uint64_t hash = 0;

  for (PlumbIndex i = 0; i < 1000; i++)
    {
      const PlumbObject *pipe = plumb_reader_at (reader, i);
      const int64_t *band = recipe->bands.data[plumb_recipe_band_at (recipe, i)].values;
      const int64_t values[] = { pipe->x, pipe->y, pipe->width, pipe->height, pipe->props[0] };

      g_assert_cmpint (plumb_abs (pipe->y + pipe->height / 2 - centre), <=,
                       band[FLAPPY_BAND_HEIGHT_CHANGE]);
      g_assert_cmpint (MIN (pipe->y, PLUMB_PX (600) - pipe->y - pipe->height), >=,
                       band[FLAPPY_BAND_EDGE_MARGIN]);
      centre = pipe->y + pipe->height / 2;
      for (size_t j = 0; j < G_N_ELEMENTS (values); j++)
        hash = plumb_mix (hash + (uint64_t) values[j]);
    }
  g_assert_cmpuint (hash >> 32, ==, 3559445048);
}

static void
test_bends (void)
{
  g_autoptr (PlumbLevel) level = flappy_preset ("default", 1, "height_change=150");
  g_autoptr (PlumbLevel) bent = flappy_preset ("default", 1, "height_change=151");
  g_autoptr (PlumbReader) before = plumb_reader_new (level);
  g_autoptr (PlumbReader) after = plumb_reader_new (bent);
  int64_t most = 0;

  for (PlumbIndex i = 0; i < 60; i++)
    most = plumb_max (most,
                      plumb_abs (plumb_reader_at (before, i)->y - plumb_reader_at (after, i)->y));
  g_assert_cmpint (most, >, 0);
  g_assert_cmpint (most, <=, PLUMB_PX (5));
}

static int64_t
length (const PlumbBand *band, int param)
{
  return plumb_to_motion (band->values[param]);
}

/* A bird that flaps whenever it would sink below the next gap gets from any pipe of `from`
 * through any pipe of `to`. */
static void
check_step (const FlappyRules *rules, const PlumbBand *from, const PlumbBand *to)
{
  int64_t room = length (to, FLAPPY_BAND_GAP) - 2 * rules->radius;
  int64_t rise = flappy_rise (rules->flap, rules->gravity);
  /* How far the lower lip may move. */
  int64_t change = length (to, FLAPPY_BAND_HEIGHT_CHANGE)
                   + plumb_abs (length (from, FLAPPY_BAND_GAP) - length (to, FLAPPY_BAND_GAP)) / 2;
  int64_t frames = (length (from, FLAPPY_BAND_SPACING) - length (from, FLAPPY_BAND_PIPE_WIDTH)
                    - 2 * rules->radius)
                       / to->values[FLAPPY_BAND_SPEED]
                   - 1;
  int64_t fastest = 0;

  for (int64_t fallen = 0; fallen < rules->sky.max; fallen += fastest)
    fastest += rules->gravity;

  /* It flaps up to one frame's fall early. */
  g_assert_cmpint (rise + fastest, <=, room);
  g_assert_cmpint (-flappy_travel (rules->flap, rules->gravity, rules->flap_interval)
                       * (frames / rules->flap_interval - 1),
                   >=, change);
  g_assert_cmpint (flappy_travel (rules->flap, rules->gravity, frames), >=,
                   change + fastest - room);
}

static void
test_construction (void)
{
  g_autoptr (PlumbLevel) level = flappy_preset ("default", 1, "");
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  const FlappyRules *rules = plumb_level_get_rules (level);
  const PlumbBand *bands = recipe->bands.data;

  g_assert_cmpuint (recipe->bands.len, >=, 5);
  g_assert_cmpint (rules->flap_interval, <, flappy_rise_frames (rules->flap, rules->gravity));
  check_step (rules, &bands[0], &bands[0]);
  for (size_t i = 1; i < recipe->bands.len; i++)
    {
      g_assert_cmpint (bands[i].from, <, plumb_recipe_count (recipe));
      g_assert_cmpint (bands[i].values[FLAPPY_BAND_GAP], <, bands[i - 1].values[FLAPPY_BAND_GAP]);
      check_step (rules, &bands[i - 1], &bands[i]);
      check_step (rules, &bands[i], &bands[i]);
    }
}

static void
test_seeds (void)
{
  for (int seed = 0; seed < (SUPPORT_SANITIZED ? 30 : 1000); seed++)
    {
      g_autoptr (PlumbLevel) level = flappy_preset ("default", seed, "");
      g_autoptr (PlumbSolution) solution = flappy_solve (level);

      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
      g_assert_true (solution->optimal);
      g_assert_cmpint (solution->coins, ==, 60);
      g_assert_cmpuint (support_route_end (solution), ==, 59);
    }
}

static void
test_baked (void)
{
  g_autoptr (PlumbLevel) level
      = flappy_preset ("default", 7, "count=300 gust_strength=1.5 gust_seed=3");
  g_autoptr (PlumbLevel) baked = flappy_bake (level);
  g_autoptr (PlumbSolution) before = flappy_solve (level);
  g_autoptr (PlumbSolution) after = flappy_solve (baked);
  const PlumbInputs *inputs[] = { &before->run->inputs, &after->run->inputs };

  g_assert_cmpuint (plumb_level_get_recipe (baked)->bands.len, ==, 0);
  g_assert_cmpint (after->verdict, ==, PLUMB_COMPLETE);
  support_assert_same_state (&before->run->end, &after->run->end);
  g_assert_cmpmem (inputs[0]->holds.data, inputs[0]->holds.len * sizeof (PlumbHold),
                   inputs[1]->holds.data, inputs[1]->holds.len * sizeof (PlumbHold));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flappy/generator/classic-follows-java-random", test_classic);
  g_test_add_func ("/flappy/generator/is-pinned-and-within-its-bands", test_pinned);
  g_test_add_func ("/flappy/generator/a-slider-bends-the-level", test_bends);
  g_test_add_func ("/flappy/default/narrows-and-is-complete-by-construction", test_construction);
  g_test_add_func ("/flappy/default/is-complete-on-every-seed", test_seeds);
  g_test_add_func ("/flappy/default/baked-solves-the-same-in-gusts", test_baked);
  return g_test_run ();
}
