/* The nominal solver against known answers and a plain quadratic programme. */
#include "support.h"
#include "tower/tower-rules.h"

static void
test_vectors (void)
{
  g_autoptr (JsonNode) root = support_data_json ("tower.json");
  JsonArray *cases = json_object_get_array_member (json_node_get_object (root), "solutions");

  g_assert_cmpuint (json_array_get_length (cases), ==, 27);
  for (guint i = 0; i < json_array_get_length (cases); i++)
    {
      JsonObject *expected = json_array_get_object_element (cases, i);
      g_autofree char *overrides
          = g_strdup_printf ("seed=%s count=%d max_fall=%d jump_reach=%d",
                             json_object_get_string_member (expected, "seed"),
                             (int) json_object_get_int_member (expected, "count"),
                             (int) json_object_get_int_member (expected, "max_fall"),
                             (int) json_object_get_int_member (expected, "jump_reach"));
      g_autoptr (PlumbLevel) level = support_preset ("classic", overrides);
      g_autoptr (PlumbSolution) solution
          = support_solve (level, &tower_nominal_model, PLUMB_GOAL_ANYWHERE);

      g_assert_cmpint (solution->coins, ==, json_object_get_int_member (expected, "coins"));
      g_assert_cmpint (support_route_end (solution), ==,
                       json_object_get_int_member (expected, "end"));
      g_assert_true (solution->optimal);
      g_assert_null (solution->run);
    }
}

static bool
has_edge (const int64_t *settings, const PlumbObject *from, const PlumbObject *to)
{
  int64_t drop = to->y - from->y;
  int64_t reach = plumb_to_motion (settings[TOWER_JUMP_REACH]);
  int64_t centre = plumb_to_motion (2 * to->x + to->width) / 2;

  if (drop <= 0 || drop > settings[TOWER_MAX_FALL])
    return false;
  if (settings[TOWER_REACH] == TOWER_REACH_DROP)
    for (int64_t depth = reach = 0, speed = 0; depth < plumb_to_motion (drop); depth += speed)
      {
        speed = MIN (speed + settings[TOWER_GRAVITY], settings[TOWER_TERMINAL_SPEED]);
        reach += settings[TOWER_MOVE_SPEED];
      }
  return centre >= plumb_to_motion (from->x) - reach
         && centre <= plumb_to_motion (from->x + from->width) + reach;
}

/* Scores from one start, and returns the first of the deepest platforms reached. */
static size_t
score_from (const PlumbRecipe *recipe, size_t start, int64_t *scores)
{
  const PlumbObject *objects = recipe->placed->objects.data;
  size_t deepest = start;

  scores[start] = objects[start].props[TOWER_PROP_COINS];
  for (size_t to = start + 1; to < recipe->placed->objects.len; to++)
    {
      scores[to] = -1;
      for (size_t from = start; from < to; from++)
        if (scores[from] >= 0 && has_edge (recipe->settings, &objects[from], &objects[to]))
          scores[to] = MAX (scores[to], scores[from] + objects[to].props[TOWER_PROP_COINS]);
      if (scores[to] >= 0 && objects[to].y > objects[deepest].y)
        deepest = to;
    }
  return deepest;
}

static void
check_route (const PlumbRecipe *recipe,
             const PlumbSolution *solution,
             const int64_t *scores,
             int64_t highest_end)
{
  const PlumbObject *objects = recipe->placed->objects.data;
  const PlumbIndex *route = solution->route.data;
  int64_t coins = objects[0].props[TOWER_PROP_COINS];
  int64_t best = -1;
  size_t end = 0;

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    if (objects[i].y >= highest_end && scores[i] > best)
      best = scores[end = i];
  g_assert_cmpint (solution->coins, ==, best);
  g_assert_cmpuint (support_route_end (solution), ==, end);
  g_assert_cmpuint (route[0], ==, 0);
  for (size_t i = 1; i < solution->route.len; i++)
    {
      g_assert_true (has_edge (recipe->settings, &objects[route[i - 1]], &objects[route[i]]));
      coins += objects[route[i]].props[TOWER_PROP_COINS];
    }
  g_assert_cmpint (coins, ==, best);
}

static void
check_nodes (PlumbLevel *level, const PlumbSolution *solution, const int64_t *scores)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  const PlumbObjectVector *objects = &recipe->placed->objects;
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbIndexVector targets = { 0 };

  for (PlumbIndex from = 0; from < objects->len; from++)
    {
      PlumbNode node = plumb_solution_node (solution, from);
      size_t count = 0;

      g_assert_cmpint (node.marks != 0 ? node.score : -1, ==, scores[from]);
      plumb_solution_list_edges (solution, reader, from, PLUMB_NO_INDEX, &targets);
      for (PlumbIndex to = from; scores[from] >= 0 && to < objects->len; to++)
        if (has_edge (recipe->settings, &objects->data[from], &objects->data[to]))
          g_assert_true (count < targets.len && targets.data[count++] == to);
      g_assert_cmpuint (count, ==, targets.len);
    }
  free (targets.data);
}

static void
check_solution (PlumbLevel *level, const PlumbSolution *solution, PlumbGoal goal)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  const PlumbObjectVector *objects = &recipe->placed->objects;
  int64_t bottom = objects->data[objects->len - 1].y;
  g_autofree int64_t *scores = g_new0 (int64_t, objects->len);
  size_t deepest = score_from (recipe, 0, scores);
  bool complete = objects->data[deepest].y == bottom;
  size_t n_breaks = 0;

  g_assert_cmpint (solution->verdict, ==, complete ? PLUMB_COMPLETE : PLUMB_BROKEN);
  g_assert_true (solution->optimal);
  check_route (recipe, solution, scores, complete && goal == PLUMB_GOAL_FINISH ? bottom : 0);
  for (; objects->data[deepest].y < bottom; n_breaks++)
    {
      size_t below = deepest;

      while (objects->data[below].y == objects->data[deepest].y)
        below++;
      g_assert_cmpuint (solution->breaks.len, >, n_breaks);
      g_assert_cmpuint (solution->breaks.data[n_breaks].from, ==, deepest);
      g_assert_cmpuint (solution->breaks.data[n_breaks].to, ==, below);
      deepest = score_from (recipe, below, scores);
    }
  g_assert_cmpuint (solution->breaks.len, ==, n_breaks);
  check_nodes (level, solution, scores);
}

static PlumbLevel *
random_tower (GRand *dice, const char *overrides, int count, int spread, int widest)
{
  g_autoptr (GString) platforms = g_string_new ("50 0 20 1");

  for (int y = 1; count > 0; count--, y += g_rand_int_range (dice, 0, 4) * 10)
    {
      int x = g_rand_int_range (dice, 0, spread);
      int width = g_rand_int_range (dice, 1, widest + 1);

      g_string_append_printf (platforms, ";%d %d %d %d", x, y, width,
                              g_rand_int_range (dice, 0, 6));
    }
  return support_tower (overrides, platforms->str);
}

static void
test_scan (gconstpointer reach)
{
  int n_complete = 0;

  for (guint32 seed = 0; seed < 400; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autofree char *overrides
          = g_strdup_printf ("reach=%s max_fall=%u jump_reach=%u", (const char *) reach,
                             20 + seed % 17 * 10, seed % 23 * 5);
      g_autoptr (PlumbLevel) level = random_tower (dice, overrides, 60, 300, 60);
      g_autoptr (PlumbSolution) solution = support_solve (level, &tower_nominal_model, seed % 2);

      check_solution (level, solution, seed % 2);
      n_complete += solution->verdict == PLUMB_COMPLETE;
    }
  g_assert_cmpint (n_complete, >, 40);
  g_assert_cmpint (n_complete, <, 360);
}

static bool
count_call (void *data)
{
  ++*(int *) data;
  return false;
}

static void
test_trees (void)
{
  int n_with_trees = 0;

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autofree char *overrides
          = g_strdup_printf ("max_fall=%u jump_reach=%u", 600 + seed % 11 * 500, seed % 3);
      g_autoptr (PlumbLevel) level
          = random_tower (dice, overrides, 1000, 60 + (int) (seed % 5) * 40, 6);
      PlumbRequest request
          = { support_start (level, PLUMB_NO_INDEX), seed % 2, .want_graph = true };
      int ample_calls = 0;
      int calls = 0;
      PlumbJob ample = { .cancelled = count_call, .data = &ample_calls, .budget = INT32_MAX };
      PlumbJob tight = { .cancelled = count_call, .data = &calls, .budget = 1 };
      g_autoptr (PlumbSolution) scanned
          = plumb_solve (level, &tower_nominal_model, &request, &ample);
      g_autoptr (PlumbSolution) solution
          = plumb_solve (level, &tower_nominal_model, &request, &tight);

      check_solution (level, scanned, request.goal);
      check_solution (level, solution, request.goal);
      /* Building the trees is one more pass that asks the job whether to go on. */
      n_with_trees += calls > ample_calls;
    }
  g_assert_cmpint (n_with_trees, >=, 50);
}

static void
test_bounded (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("classic", "count=10000000");
  PlumbRequest request
      = { .start = support_start (level, 1), .bounded = true, .until = PLUMB_PX (172) };
  g_autoptr (PlumbSolution) solution = plumb_solve (level, &tower_nominal_model, &request, NULL);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpuint (support_route_end (solution), ==, 3);
  g_assert_cmpint (solution->coins, ==, 3 + 2 + 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tower/nominal/matches-vectors", test_vectors);
  g_test_add_data_func ("/tower/nominal/agrees-with-plain-programme/fixed-reach", "fixed",
                        test_scan);
  g_test_add_data_func ("/tower/nominal/agrees-with-plain-programme/reach-from-drop", "drop",
                        test_scan);
  g_test_add_func ("/tower/nominal/agrees-with-plain-programme/with-trees", test_trees);
  g_test_add_func ("/tower/nominal/stops-at-the-bound", test_bounded);
  return g_test_run ();
}
