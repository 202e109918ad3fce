/* Repairs of levels that were broken on purpose. */
#include "support.h"

#include "plumb-random.h"
#include "plumb-repair.h"
#include "plumb-values.h"

#define SEEDS(count) (SUPPORT_SANITIZED ? (count) / 5 : (count))
#define CEILING_SPEED 1

static int64_t
draw (uint32_t *random, int64_t min, int64_t max)
{
  return min + plumb_mulberry32_next (random) % (max - min + 1);
}

static PlumbLevel *
seeded (const char *preset, int seed, const char *overrides)
{
  g_autofree char *all = g_strdup_printf ("seed=%d %s", seed, overrides);
  g_auto (GStrv) names = g_strsplit (preset, "/", 2);
  PlumbRecipe *recipe = support_load_preset (plumb_game_parse (names[0], NULL), names[1]);

  support_set (recipe, g_strchomp (all));
  return plumb_level_new (recipe);
}

static PlumbObject
get (PlumbLevel *level, int64_t id)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  return *plumb_reader_at (reader, plumb_reader_find (reader, id));
}

static void
put (PlumbLevel **level, PlumbObject object)
{
  g_autoptr (PlumbLevel) old = *level;
  g_autoptr (PlumbReader) reader = plumb_reader_new (old);

  *level = plumb_level_new (plumb_edit_put (reader, &object, 1));
}

static void
bake (PlumbLevel **level)
{
  g_autoptr (PlumbLevel) old = *level;
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_true (
      plumb_exporter_parse ("json", NULL)->write (text, &(PlumbExport){ .level = old }, NULL));

  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("baked", text->str, text->len, PLUMB_ACCEPT_LEVEL, NULL);

  *level = plumb_level_new (plumb_recipe_copy (loaded->recipe));
}

static PlumbSolution *
solve (PlumbLevel *level)
{
  return support_solve (level, plumb_level_get_game (level)->models[0], PLUMB_GOAL_FINISH);
}

static size_t
count_breaks (PlumbLevel *level)
{
  g_autoptr (PlumbSolution) solution = solve (level);

  return solution->breaks.len;
}

/* Of the object that the last break leads to, or −1. */
static int64_t
last_break_id (PlumbLevel *level)
{
  g_autoptr (PlumbSolution) solution = solve (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  size_t count = solution->breaks.len;

  return count > 0 ? plumb_reader_at (reader, solution->breaks.data[count - 1].to)->id : -1;
}

static size_t
count_problems (PlumbLevel *level)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbProblems problems = { 0 };

  reader->game->inspect (reader, NULL, &problems);
  free (problems.data);
  return problems.len;
}

/* Repairs a level, and checks the result as a saved file. */
static PlumbRepair *
repair_all (PlumbLevel *level)
{
  PlumbRepair *repair = plumb_repair_all (level, NULL);
  g_autoptr (GString) text = plumb_recipe_serialise (repair->recipe);
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("repaired", text->str, text->len, PLUMB_ACCEPT_LEVEL, NULL);
  g_autoptr (PlumbLevel) repaired = plumb_level_new (plumb_recipe_copy (loaded->recipe));
  g_autoptr (PlumbSolution) solution = solve (repaired);

  g_assert_cmpint (repair->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpuint (count_problems (repaired), <=, count_problems (level));
  return repair;
}

/* Breaks a floor in one of five ways. */
static void
damage (PlumbLevel **level, int64_t floor, uint32_t *random)
{
  PlumbObject platform = get (*level, floor);
  int64_t way = draw (random, 0, 4);

  if (way == 0)
    platform.y += PLUMB_PX (draw (random, -90, 90));
  else if (way == 1)
    platform.x = PLUMB_PX (draw (random, -60, 460));
  else if (way == 2)
    {
      platform.x = 0;
      platform.width = PLUMB_PX (480);
    }
  else if (way == 3)
    for (int64_t i = 0; i < 3; i++)
      {
        platform = get (*level, floor + i);
        platform.props[CEILING_SPEED] = (int32_t) PLUMB_MOTION_PX (draw (random, 6, 30));
        put (level, platform);
      }
  else
    {
      g_autoptr (PlumbLevel) old = *level;
      g_autoptr (PlumbReader) reader = plumb_reader_new (old);

      *level = plumb_level_new (plumb_edit_delete (reader, (int64_t[]){ floor, floor + 1 }, 2));
      return;
    }
  put (level, platform);
}

static void
test_broken_towers (void)
{
  int by_ceiling = 0;

  for (int seed = 1, broken = 0; broken < SEEDS (100); seed++)
    {
      uint32_t random = (uint32_t) seed;
      g_autoptr (PlumbLevel) level
          = seeded (seed % 2 ? "tower/classic" : "tower/pinned", seed, "count=100");
      int64_t floors[] = { draw (&random, 0, 40), draw (&random, 60, 95) };

      if (count_breaks (level) > 0)
        continue;
      if (seed % 4 < 2)
        bake (&level);

      g_autoptr (PlumbReader) intact = plumb_reader_new (level);

      damage (&level, floors[0], &random);
      damage (&level, floors[1], &random);

      g_autoptr (PlumbSolution) solution = solve (level);

      if (solution->breaks.len == 0)
        continue;
      broken++;
      by_ceiling += g_str_equal (solution->breaks.data[0].kind->code, "ceiling");
      g_test_message ("seed %d", seed);

      g_autoptr (PlumbRepair) repair = repair_all (level);

      for (size_t i = 0; i < repair->objects.len; i++)
        {
          int64_t floor = plumb_reader_floor_at (intact, repair->objects.data[i].y);

          g_assert_cmpint (MIN (ABS (floor - floors[0]), ABS (floor - floors[1])), <=, 8);
        }
    }
  g_assert_cmpint (by_ceiling, >, SEEDS (100) / 25);
}

typedef struct
{
  const char *name;
  const char *preset;
  const char *overrides;
  int seeds;
} Family;

static const Family moves[] = {
  { "chain", "tower/classic", "count=30", 300 },
  { "chain-with-ceiling", "tower/classic", "count=30 ceiling_speed=2.6 ceiling_lead=120", 100 },
  { "side-platforms", "tower/pinned", "count=30 max_fall=95 side_chance=40", 100 },
};

static void
test_no_larger_than_the_move (gconstpointer data)
{
  const Family *family = data;

  for (int seed = 1, broken = 0; broken < SEEDS (family->seeds); seed++)
    {
      uint32_t random = (uint32_t) seed;
      g_autoptr (PlumbLevel) level = seeded (family->preset, seed, family->overrides);
      int64_t range = PLUMB_PX (10) << draw (&random, 0, 5);
      int64_t way = draw (&random, 0, 3);
      int64_t dx = way == 0 ? 0 : draw (&random, -range, range);
      int64_t dy = way == 1 ? 0 : draw (&random, -range, range);
      PlumbObject platform = get (level, draw (&random, 0, 29));

      if (count_breaks (level) > 0)
        continue;
      platform.x += dx;
      platform.y += dy;
      put (&level, platform);

      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      PlumbProblem no_start;
      PlumbState start;

      if (!plumb_start (reader, PLUMB_NO_INDEX, &start, &no_start) || count_breaks (level) == 0)
        continue;
      broken++;
      g_test_message ("seed %d: floor %d by %d, %d", seed, (int) platform.id, (int) dx, (int) dy);

      g_autoptr (PlumbRepair) repair = repair_all (level);

      g_assert_cmpint (repair->size * repair->size, <=, dx * dx + dy * dy);
    }
}

static const Family families[] = {
  { "tower/short-falls", "tower/classic", "count=40 max_fall=60", 10 },
  { "tower/fast-ceiling", "tower/pinned", "count=40 ceiling_speed=6", 10 },
  { "tower/wide-drift", "tower/classic", "count=40 drift=300 ceiling_speed=2", 10 },
  { "floors/classic", "floors/classic", "", 15 },
  { "floors/narrow-gaps", "floors/pinned", "count=20 gaps=1 gap_min=1 gap_max=4 ceiling_speed=3",
    10 },
  { "runner/tall-blocks", "runner/classic", "index=5 block_height_min=120 block_height_max=220",
    10 },
  { "runner/crowded", "runner/classic", "index=5 gap=110 gap_spread=60 hazard_chance=90", 10 },
  { "flappy/narrow-gaps", "flappy/classic", "count=3 gap=40", 10 },
  { "flappy/steep", "flappy/classic", "count=20 spacing=110 height_change=400", 20 },
};

static void
test_family (gconstpointer data)
{
  const Family *family = data;
  int broken = 0;

  for (int seed = 1; seed <= SEEDS (family->seeds); seed++)
    {
      g_autoptr (PlumbLevel) level = seeded (family->preset, seed, family->overrides);

      if (seed % 2 == 0)
        bake (&level);
      g_test_message ("seed %d", seed);

      size_t n_breaks = count_breaks (level);
      g_autoptr (PlumbRepair) repair = repair_all (level);

      g_assert_cmpint (repair->edits.len > 0, ==, n_breaks > 0);
      if (n_breaks == 0)
        continue;
      broken++;

      g_autoptr (PlumbRepair) last = plumb_repair_break (level, n_breaks - 1, NULL);

      g_assert_nonnull (last);
      if (last == NULL)
        continue;

      g_autoptr (PlumbLevel) mended = plumb_level_new (plumb_recipe_copy (last->recipe));

      g_assert_cmpuint (count_breaks (mended), ==, last->breaks_left);
      g_assert_cmpint (last_break_id (mended), !=, last_break_id (level));
    }
  g_assert_cmpint (broken, >=, SEEDS (family->seeds) / 2);
}

#define TWO_BREAKS "200 0 80 1 0; 200 81 80 1 0; 200 130 80 1 0; 200 190 80 1 0; 200 275 80 1 0"

static void
test_one_break (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", TWO_BREAKS);
  g_autoptr (PlumbRepair) first = plumb_repair_break (level, 0, NULL);
  g_autoptr (PlumbRepair) second = plumb_repair_break (level, 1, NULL);

  g_assert_cmpuint (first->descriptions->len, ==, 1);
  g_assert_cmpstr (first->descriptions->pdata[0], ==, "Move platform 1 up by 3 px");
  g_assert_cmpint (first->objects.data[0].y, ==, PLUMB_PX (78));
  g_assert_cmpint (first->objects.data[0].props[0], ==, 1);
  g_assert_cmpint (first->verdict, ==, PLUMB_BROKEN);
  g_assert_cmpuint (first->breaks_left, ==, 1);
  g_assert_cmpstr (second->descriptions->pdata[0], ==, "Move platform 4 up by 7 px");
  g_assert_null (plumb_repair_break (level, 2, NULL));
}

static void
test_does_not_push_a_break_on (void)
{
  g_autoptr (PlumbLevel) level = support_tower (
      "", "200 0 80 1 0; 200 78 80 1 0; 200 160 80 1 0; 200 238 80 1 0; 200 316 80 1 0");
  g_autoptr (PlumbRepair) repair = plumb_repair_break (level, 0, NULL);

  g_assert_cmpint (repair->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpuint (repair->edits.len, ==, 1);
  g_assert_cmpstr (repair->edits.data[0].action, ==, "add");
}

static void
test_runner_pit (void)
{
  g_autoptr (PlumbLevel) level = seeded ("runner/classic", 1, "pit_chance=100");
  PlumbObject pit = get (level, 2);

  pit.width = PLUMB_PX (260);
  put (&level, pit);

  g_autoptr (PlumbRepair) repair = repair_all (level);

  g_assert_cmpuint (repair->edits.len, ==, 1);
  g_assert_cmpstr (repair->descriptions->pdata[0], ==, "Narrow obstacle 2 by 83 px");

  int64_t left = pit.x;

  pit = repair->objects.data[0];
  pit.x -= pit.x > left ? PLUMB_PX (1) : 0;
  pit.width += PLUMB_PX (1);
  put (&level, pit);
  g_assert_cmpuint (count_breaks (level), ==, 1);
}

static void
test_runner_deletes_as_a_last_resort (void)
{
  g_autoptr (PlumbLevel) level = seeded ("runner/classic", 1, "hazard_chance=100 jump_speed=100");
  g_autoptr (PlumbRepair) repair = plumb_repair_break (level, 0, NULL);

  g_assert_cmpuint (repair->descriptions->len, ==, 1);
  g_assert_cmpstr (repair->descriptions->pdata[0], ==, "Delete obstacle 1");
  g_assert_cmpint (repair->deleted.data[0], ==, 1);
}

static void
test_cancelled (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", TWO_BREAKS);

  g_assert_null (plumb_repair_all (level, &support_cancelled_job));
  g_assert_null (plumb_repair_break (level, 0, &support_cancelled_job));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/repair/removes-one-break", test_one_break);
  g_test_add_func ("/repair/does-not-push-a-break-on", test_does_not_push_a_break_on);
  g_test_add_func ("/repair/runner/narrows-a-pit", test_runner_pit);
  g_test_add_func ("/repair/runner/deletes-as-a-last-resort", test_runner_deletes_as_a_last_resort);
  g_test_add_func ("/repair/can-be-cancelled", test_cancelled);
  g_test_add_func ("/repair/tower/random-damage", test_broken_towers);
  for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autofree char *path = g_strconcat ("/repair/no-larger-than-the-move/", moves[i].name, NULL);

      g_test_add_data_func (path, &moves[i], test_no_larger_than_the_move);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (families); i++)
    {
      g_autofree char *path = g_strconcat ("/repair/", families[i].name, NULL);

      g_test_add_data_func (path, &families[i], test_family);
    }
  return g_test_run ();
}
