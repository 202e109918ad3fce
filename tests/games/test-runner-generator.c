/* The runner's generator and presets. test-cocos.c checks classic value for value. */
#include "plumb-random.h"
#include "runner-levels.h"

#define N_LEVELS 40

static PlumbLevel *
campaign_level (const char *preset, int seed, int index)
{
  g_autofree char *overrides = g_strdup_printf ("seed=%d index=%d", seed, index);

  return levels_preset (preset, overrides);
}

static GArray *
list_objects (PlumbLevel *level)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  GArray *objects = g_array_new (FALSE, FALSE, sizeof (PlumbObject));
  const PlumbObject *object;

  for (PlumbIndex index = 0; (object = plumb_reader_at (reader, index)) != NULL; index++)
    g_array_append_vals (objects, object, 1);
  return objects;
}

static void
test_pinned (void)
{
  uint64_t hash = 0;
  unsigned kinds = 0;

  for (int index = 0; index < N_LEVELS; index++)
    {
      g_autoptr (PlumbLevel) level = campaign_level ("pinned", 1, index);
      g_autoptr (GArray) objects = list_objects (level);

      for (guint i = 0; i < objects->len; i++)
        {
          const PlumbObject *object = &g_array_index (objects, PlumbObject, i);
          const int64_t values[] = { object->id,    object->kind,   object->x,       object->y,
                                     object->width, object->height, object->props[0] };

          for (size_t value = 0; value < G_N_ELEMENTS (values); value++)
            hash = plumb_mix (hash + (uint64_t) values[value] + 1);
          kinds |= 1U << object->kind;
        }
    }
  g_assert_cmphex (kinds, ==, (1U << runner_game.n_kinds) - 1);
  g_assert_cmphex (hash, ==, 0x7d00df4e488da8d3);
}

static void
test_default_is_complete (void)
{
  for (int seed = 0; seed < (SUPPORT_SANITIZED ? 80 : 1000); seed++)
    {
      g_autoptr (PlumbLevel) level = campaign_level ("default", seed, seed % N_LEVELS);
      g_autoptr (PlumbSolution) solution = levels_solve (level);

      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
      g_assert_true (solution->optimal);
      levels_assert_problems (level, &solution->problems, "");
    }
}

/* In frames, over the windows on the ground. */
static double
mean_window (int index)
{
  int64_t sum = 0;
  int64_t count = 0;

  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (PlumbLevel) level = campaign_level ("default", seed, index);
      g_autoptr (PlumbSolution) solution = levels_solve (level);
      const RunnerJumps *jumps = solution->detail;

      for (size_t i = 0; i < jumps->windows.len; i++)
        if (jumps->windows.data[i].first.y == RUNNER_GROUND_Y)
          {
            g_assert_cmpint (jumps->windows.data[i].frames, >=, 8);
            sum += jumps->windows.data[i].frames;
            count++;
          }
    }
  return (double) sum / (double) count;
}

static void
test_default_gets_harder (void)
{
  g_autoptr (PlumbRecipe) recipe = plumb_preset_load (&runner_game, NULL, NULL);
  double before = G_MAXDOUBLE;

  g_assert_cmpuint (recipe->bands.len, ==, 6);
  for (size_t band = 0; band < recipe->bands.len; band++)
    {
      double window = mean_window ((int) recipe->bands.data[band].from);

      g_assert_cmpfloat (window, <, before);
      before = window;
    }
}

/* A jump lifts the head to 195 px, or to 245 from a block. */
static void
test_classic_coins (void)
{
  double coins = 0;
  double above_ground_jump = 0;
  double above_block_jump = 0;

  for (int seed = 0; seed < 400; seed++)
    {
      g_autoptr (PlumbLevel) level = campaign_level ("classic", seed, 39);
      g_autoptr (GArray) objects = list_objects (level);

      for (guint i = 0; i < objects->len; i++)
        {
          const PlumbObject *coin = &g_array_index (objects, PlumbObject, i);
          int64_t height = RUNNER_GROUND - coin->y - coin->height / 2;

          if (coin->kind != RUNNER_COIN)
            continue;
          coins++;
          above_ground_jump += height > PLUMB_PX (195);
          above_block_jump += height > PLUMB_PX (245);
        }
    }
  g_assert_cmpfloat_with_epsilon (above_ground_jump / coins, 0.91, 0.005);
  g_assert_cmpfloat_with_epsilon (above_block_jump / coins, 0.075, 0.005);
}

static gboolean
shares_levels (const char *first_overrides, const char *second_overrides)
{
  g_autoptr (PlumbLevel) first = levels_preset ("classic", first_overrides);
  g_autoptr (PlumbLevel) second = levels_preset ("classic", second_overrides);
  g_autoptr (GString) first_text = levels_export (first, "cocos");
  g_autoptr (GString) second_text = levels_export (second, "cocos");

  return g_str_equal (strstr (first_text->str, "speed"), strstr (second_text->str, "speed"));
}

static void
test_seeds_apart (void)
{
  g_assert_true (shares_levels ("length_step=0 seed=7919", "length_step=0 seed=0 index=1"));
  g_assert_false (shares_levels ("length_step=0 seed=7919 draws=streams",
                                 "length_step=0 seed=0 index=1 draws=streams"));
}

static void
test_slider_bends (void)
{
  g_autoptr (PlumbLevel) level = levels_preset ("default", "index=39");
  g_autoptr (PlumbLevel) bent
      = levels_preset ("default", "index=39 gap_spread=81 coins_min=0 coins_max=0");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbReader) bent_reader = plumb_reader_new (bent);

  for (int64_t id = 1; id <= 10; id++)
    {
      const PlumbObject *before = plumb_reader_at (reader, plumb_reader_find (reader, id));
      const PlumbObject *after = plumb_reader_at (bent_reader, plumb_reader_find (bent_reader, id));

      g_assert_cmpint (after->kind, ==, before->kind);
      g_assert_cmpint (after->width, ==, before->width);
      g_assert_cmpint (plumb_abs (after->x - before->x), <=, PLUMB_PX (id));
    }
}

static void
test_widest_pit (void)
{
  g_autoptr (PlumbLevel) level
      = levels_preset ("classic", "pit_chance=100 pit_width_min=500 pit_width_max=600");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  g_assert_cmpint (plumb_reader_at (reader, plumb_reader_find (reader, 1))->width, ==,
                   PLUMB_PX (162));
}

/* Any values that the tables accept, so that a sanitizer sees any overflow. */
static void
test_extremes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < 300; round++)
    {
      PlumbRecipe *recipe = plumb_recipe_new (&runner_game);
      int64_t *values[] = { recipe->settings, plumb_recipe_append_band (recipe, 0)->values };
      const PlumbTable *tables[] = { &runner_game.settings, &runner_game.band_params };

      for (size_t table = 0; table < G_N_ELEMENTS (tables); table++)
        for (size_t i = 0; i < tables[table]->count; i++)
          {
            const PlumbParam *param = &tables[table]->params[i];
            const int64_t ends[]
                = { param->valid.min, param->choices != NULL ? 1 : param->valid.max,
                    param->missing };

            plumb_table_set (tables[table], values[table], i, ends[g_rand_int_range (rand, 0, 3)]);
          }
      recipe->settings[RUNNER_LENGTH] = MIN (recipe->settings[RUNNER_LENGTH], PLUMB_PX (9000));
      recipe->settings[RUNNER_LENGTH_STEP]
          = MIN (recipe->settings[RUNNER_LENGTH_STEP], PLUMB_PX (1));

      g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
      g_autoptr (GArray) list = list_objects (level);
      const PlumbObject *objects = (const PlumbObject *) list->data;
      PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX),
                               .want_graph = true,
                               .want_problems = true };
      g_autoptr (PlumbSolution) solution
          = plumb_solve (level, &runner_exact_model, &request, &(PlumbJob){ .budget = 5000 });

      for (guint i = 1; i < list->len; i++)
        g_assert_cmpint (plumb_object_compare (&objects[i - 1], &objects[i], PLUMB_AXIS_RIGHT), <,
                         0);
      g_assert_cmpint (objects[0].kind, ==, RUNNER_START);
      g_assert_cmpint (objects[list->len - 1].kind, ==, RUNNER_GOAL);
      g_assert_cmpint (solution->breaks.len > 0, ==, solution->verdict == PLUMB_BROKEN);
    }
}

static void
test_baked (void)
{
  for (int index = 0; index < N_LEVELS; index += 3)
    {
      g_autoptr (PlumbLevel) level
          = campaign_level (index % 2 == 0 ? "default" : "classic", 5, index);
      g_autoptr (PlumbSolution) solution = levels_solve (level);

      for (int cocos = 0; cocos < 2; cocos++)
        {
          g_autoptr (PlumbLoaded) loaded = levels_reload (level, cocos ? "cocos" : "json");
          g_autoptr (PlumbLevel) baked = plumb_level_new (g_steal_pointer (&loaded->recipe));
          g_autoptr (PlumbSolution) again = levels_solve (baked);

          g_assert_cmpint (again->verdict, ==, solution->verdict);
          g_assert_cmpuint (again->problems.len, ==, solution->problems.len);
          support_assert_same_state (&again->run->end, &solution->run->end);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/generator/output-is-pinned", test_pinned);
  g_test_add_func ("/runner/generator/only-mulberry32-shares-levels-between-seeds",
                   test_seeds_apart);
  g_test_add_func ("/runner/generator/a-slider-bends-the-level", test_slider_bends);
  g_test_add_func ("/runner/generator/no-pit-is-wider-than-90-percent-of-a-jump", test_widest_pit);
  g_test_add_func ("/runner/generator/extreme-values-keep-objects-in-order", test_extremes);
  g_test_add_func ("/runner/generator/exported-levels-solve-the-same", test_baked);
  g_test_add_func ("/runner/default/is-complete-with-every-coin-in-reach",
                   test_default_is_complete);
  g_test_add_func ("/runner/default/windows-shrink-band-by-band", test_default_gets_harder);
  g_test_add_func ("/runner/classic/most-coins-are-too-high-from-the-ground", test_classic_coins);
  return g_test_run ();
}
