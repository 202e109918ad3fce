/* The exact solver against an exhaustive search, on small, awkward towers. */
#include "tower-search.h"
#include "tower/tower-rules.h"

#define N_TOWERS (SUPPORT_SANITIZED ? 150 : 1000)

typedef enum
{
  FROM_THE_TOP,
  FROM_A_PLATFORM,
  FROM_MID_PLAY,
  BOUNDED,
} Variant;

/* In round towers lengths coincide, which tests the rules' boundaries. */
static int64_t
pick (GRand *dice, int min, int max, bool round)
{
  return PLUMB_PX (g_rand_int_range (dice, min, max + 1))
         + (round ? 0 : g_rand_int_range (dice, 0, 100));
}

static PlumbLevel *
random_tower (GRand *dice)
{
  PlumbRecipe *recipe = plumb_recipe_new (&tower_game);
  int64_t *settings = recipe->settings;
  bool round = g_rand_boolean (dice);
  int width = g_rand_int_range (dice, 60, 220);
  int fastest = g_rand_int_range (dice, 0, 9);
  PlumbObjectVector objects = { 0 };
  int64_t y = pick (dice, -60, 10, round);

  settings[TOWER_WIDTH] = pick (dice, width, width, round);
  settings[TOWER_PLAYER_WIDTH] = pick (dice, 0, 30, round);
  settings[TOWER_MAX_FALL] = pick (dice, 40, 160, round);
  settings[TOWER_CEILING_LEAD] = pick (dice, 45, 140, round);
  settings[TOWER_MOVE_SPEED] = plumb_to_motion (pick (dice, 5, 19, round));
  settings[TOWER_GRAVITY] = plumb_to_motion (pick (dice, 1, 5, round)) / 2;
  settings[TOWER_TERMINAL_SPEED] = plumb_to_motion (pick (dice, 4, 20, round));

  for (int count = g_rand_int_range (dice, 2, 15); count > 0; count--)
    {
      PlumbObject *object = plumb_push (&objects);

      /* Ids are distinct, and in no order. */
      *object = (PlumbObject){ .id = count * 7 % 17, .y = y, .height = PLUMB_PX (12) };
      object->width = pick (dice, 1, g_rand_int_range (dice, 0, 4) == 0 ? 8 : width * 2 / 3, round);
      object->x = pick (dice, -5, width + 5, round) - object->width / 200 * 100;
      object->props[TOWER_PROP_COINS] = g_rand_int_range (dice, 0, 10);
      object->props[TOWER_PROP_CEILING_SPEED]
          = (int32_t) plumb_to_motion (pick (dice, 0, fastest, round));
      if (g_rand_int_range (dice, 0, 5) > 0)
        y += pick (dice, 1, g_rand_boolean (dice) ? 15 : 60, round);
    }
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 }));
  return plumb_level_new (recipe);
}

static bool
random_request (GRand *dice, PlumbReader *reader, Variant variant, PlumbRequest *request)
{
  int count = (int) plumb_level_get_recipe (reader->level)->placed->objects.len;
  PlumbIndex any = (PlumbIndex) g_rand_int_range (dice, 0, count);
  PlumbInput input = g_rand_boolean (dice) ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT;
  PlumbProblem problem;

  *request
      = (PlumbRequest){ .bounded = variant == BOUNDED, .want_graph = true, .want_dead_ends = true };
  request->until = plumb_reader_at (reader, any)->y + g_rand_int_range (dice, -1, 2);
  if (!plumb_start (reader, variant == FROM_A_PLATFORM ? any : PLUMB_NO_INDEX, &request->start,
                    &problem))
    return false;
  for (int frames = g_rand_int_range (dice, 1, 12); variant == FROM_MID_PLAY && frames > 0;
       frames--)
    plumb_step (reader, &request->start, input);
  return request->start.outcome != PLUMB_DEAD;
}

static void
check_route (const PlumbSolution *solution, const PlumbRequest *request, const Search *search)
{
  bool to_finish = search->finishes != 0 && request->goal == PLUMB_GOAL_FINISH;
  PlumbIndex end = PLUMB_NO_INDEX;

  for (PlumbIndex i = 0; i < SEARCH_MAX_PLATFORMS; i++)
    if (search->scores[i] > (end == PLUMB_NO_INDEX ? -1 : search->scores[end])
        && (!to_finish || (search->finishes & (1U << i))))
      end = i;

  g_assert_cmpint (solution->verdict, ==, search->finishes != 0 ? PLUMB_COMPLETE : PLUMB_BROKEN);
  g_assert_true (solution->optimal);
  g_assert_cmpuint (support_route_end (solution), ==, end);
  g_assert_cmpint (solution->coins, ==,
                   end != PLUMB_NO_INDEX ? search->scores[end]
                                         : request->start.fields[TOWER_COINS]);
  g_assert_cmpint (solution->run->end.fields[TOWER_COINS], ==, solution->coins);
  g_assert_cmpint (solution->run->end.outcome, !=, PLUMB_DEAD);
  g_assert_cmpint (solution->run->end.frame, ==, solution->run->inputs.frames);
  for (size_t i = 1; i < solution->route.len; i++)
    g_assert_true (search->edges[solution->route.data[i - 1]] & (1U << solution->route.data[i]));
}

static void
check_nodes (const PlumbSolution *solution,
             PlumbReader *reader,
             const Search *search,
             bool past_break,
             uint32_t *seen)
{
  PlumbIndexVector targets = { 0 };

  for (PlumbIndex i = 0; i < SEARCH_MAX_PLATFORMS; i++)
    {
      PlumbNode node = plumb_solution_node (solution, i);
      uint32_t edges = 0;

      if (search->scores[i] < 0)
        continue;
      *seen |= 1U << i;
      g_assert_cmpint (node.score, ==, search->scores[i]);
      g_assert_cmphex (node.marks, ==,
                       PLUMB_MARK_REACHED | (past_break ? PLUMB_MARK_PAST_BREAK : 0)
                           | (search->dead_ends & (1U << i) ? PLUMB_MARK_DEAD_END : 0));
      plumb_solution_list_edges (solution, reader, i, PLUMB_NO_INDEX, &targets);
      for (size_t target = 0; target < targets.len; target++)
        edges |= 1U << targets.data[target];
      g_assert_cmphex (edges, ==, search->edges[i]);
    }
  free (targets.data);
}

static Search
search_afresh (PlumbReader *reader, PlumbRequest request, PlumbIndex at)
{
  const PlumbObject *platform = plumb_reader_at (reader, at);
  Search stuck = { .deepest = at };
  PlumbProblem problem;

  if (plumb_start (reader, at, &request.start, &problem))
    return search_tower (reader, &request);

  for (PlumbIndex i = 0; i < SEARCH_MAX_PLATFORMS; i++)
    stuck.scores[i] = i == at ? platform->props[TOWER_PROP_COINS] : -1;
  if (tower_is_finish (reader, &request, plumb_to_motion (platform->y)))
    stuck.finishes = 1U << at;
  return stuck;
}

static void
check_graph (const PlumbSolution *solution,
             PlumbReader *reader,
             const PlumbRequest *request,
             Search search)
{
  uint32_t seen = 0;
  size_t n_breaks = 0;

  check_nodes (solution, reader, &search, false, &seen);
  for (; search.finishes == 0 && search.deepest != PLUMB_NO_INDEX; n_breaks++)
    {
      PlumbIndex below = search.deepest;

      while (plumb_reader_at (reader, below)->y == plumb_reader_at (reader, search.deepest)->y)
        below++;
      g_assert_cmpuint (solution->breaks.len, >, n_breaks);
      g_assert_cmpuint (solution->breaks.data[n_breaks].from, ==, search.deepest);
      g_assert_cmpuint (solution->breaks.data[n_breaks].to, ==, below);
      search = search_afresh (reader, *request, below);
      check_nodes (solution, reader, &search, true, &seen);
    }
  g_assert_cmpuint (solution->breaks.len, ==, n_breaks);
  g_assert_false (solution->graph.partial);
  for (PlumbIndex i = 0; i < SEARCH_MAX_PLATFORMS; i++)
    g_assert_cmpint (plumb_solution_node (solution, i).marks != 0, ==, (seen >> i) & 1);
}

static void
test_agrees (gconstpointer data)
{
  Variant variant = GPOINTER_TO_INT (data);
  int n_complete = 0;
  int n_broken = 0;
  int n_with_dead_ends = 0;
  int n_in_the_air = 0;

  for (guint32 seed = 0; seed < N_TOWERS; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed * 4 + variant);
      g_autoptr (PlumbLevel) level = random_tower (dice);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      PlumbRequest request;

      if (!random_request (dice, reader, variant, &request))
        continue;
      if (g_test_verbose ())
        g_test_message ("seed %u", seed);

      Search search = search_tower (reader, &request);

      for (request.goal = PLUMB_GOAL_FINISH; request.goal <= PLUMB_GOAL_ANYWHERE; request.goal++)
        {
          g_autoptr (PlumbSolution) solution
              = plumb_solve (level, &tower_exact_model, &request, NULL);

          check_route (solution, &request, &search);
          if (request.goal == PLUMB_GOAL_FINISH)
            check_graph (solution, reader, &request, search);
        }
      n_complete += search.finishes != 0;
      n_broken += search.finishes == 0;
      n_with_dead_ends += search.dead_ends != 0;
      n_in_the_air += request.start.fields[TOWER_MOVEMENT] == TOWER_FALLING;
    }

  /* The towers must stay varied enough to mean something. */
  g_assert_cmpint (n_complete, >, N_TOWERS / 10);
  g_assert_cmpint (n_broken, >, N_TOWERS / 20);
  g_assert_cmpint (n_with_dead_ends, >, N_TOWERS / 40);
  g_assert_cmpint (n_in_the_air > N_TOWERS / 10, ==, variant == FROM_MID_PLAY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/tower/exact/agrees-with-search/from-the-top",
                        GINT_TO_POINTER (FROM_THE_TOP), test_agrees);
  g_test_add_data_func ("/tower/exact/agrees-with-search/from-a-platform",
                        GINT_TO_POINTER (FROM_A_PLATFORM), test_agrees);
  g_test_add_data_func ("/tower/exact/agrees-with-search/from-mid-play",
                        GINT_TO_POINTER (FROM_MID_PLAY), test_agrees);
  g_test_add_data_func ("/tower/exact/agrees-with-search/bounded", GINT_TO_POINTER (BOUNDED),
                        test_agrees);
  return g_test_run ();
}
