/* Flappy's solver, against a search of every state and on levels with known answers. */
#include "flappy-support.h"
#include "flappy/flappy-corridor.h"
#include "plumb-words.h"

#define NO_NODE G_MAXUINT

typedef struct
{
  PlumbState state;
  guint next[2];
  gboolean wins;
} Node;

/* Every living state that any input reaches, in order of frame. */
static GArray *
search (PlumbReader *reader, const PlumbState *start)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_array_append_vals (nodes, &(Node){ .state = *start }, 1);
  for (guint i = 0; i < nodes->len; i++)
    for (int flap = 0; flap < 2; flap++)
      {
        Node node = { .state = g_array_index (nodes, Node, i).state };
        const int64_t *fields = node.state.fields;
        gboolean ended = node.state.outcome == PLUMB_WON;
        guint next = NO_NODE;

        plumb_step (reader, &node.state, flap ? PLUMB_KEY_JUMP : 0);
        if (!ended && node.state.outcome != PLUMB_DEAD)
          {
            char *key = g_strdup_printf ("%x %x %x %x", (guint) node.state.frame,
                                         (guint) fields[FLAPPY_Y], (guint) fields[FLAPPY_VY],
                                         (guint) fields[FLAPPY_WAIT]);

            next = GPOINTER_TO_UINT (g_hash_table_lookup (seen, key));
            if (next == 0)
              next = g_array_append_val (nodes, node)->len - 1;
            g_hash_table_insert (seen, key, GUINT_TO_POINTER (next));
          }
        g_array_index (nodes, Node, i).next[flap] = next;
      }
  return nodes;
}

static const PlumbState *
furthest (const GArray *nodes)
{
  return &g_array_index (nodes, Node, nodes->len - 1).state;
}

static void
assert_corridor_holds_winners (GArray *nodes, const FlappyCorridor *corridor)
{
  Node *all = &g_array_index (nodes, Node, 0);

  for (guint i = nodes->len - 1; i > 0; i--)
    {
      const FlappySlice *slice = &corridor->data[all[i].state.frame];

      all[i].wins = all[i].state.outcome == PLUMB_WON;
      for (int flap = 0; flap < 2; flap++)
        all[i].wins |= all[i].next[flap] != NO_NODE && all[all[i].next[flap]].wins;
      g_assert_true (!all[i].wins
                     || plumb_range_holds ((PlumbRange){ slice->top, slice->bottom },
                                           plumb_to_geometry (all[i].state.fields[FLAPPY_Y])));
    }
}

static PlumbLevel *
small_level (GRand *rand, int seed)
{
  static const char *const gravities[] = { "1", "2", "1.5", "1.37" };
  static const int ranges[][2]
      = { { 4, 9 }, { 1, 13 }, { 0, 3 }, { 16, 56 }, { 15, 70 }, { 2, 9 }, { 4, 40 }, { 4, 8 } };
  int picks[G_N_ELEMENTS (ranges)];

  for (size_t i = 0; i < G_N_ELEMENTS (ranges); i++)
    picks[i] = g_rand_int_range (rand, ranges[i][0], ranges[i][1]);

  g_autofree char *overrides = g_strdup_printf (
      "height=90 radius=3 start_x=0 first_pipe=40 edge_margin=4 gust_length=25 gust_seed=%d "
      "gravity=%s flap_speed=%d flap_interval=%d gust_strength=%d gap=%d spacing=%d speed=%d "
      "pipe_width=%d count=%d",
      seed, gravities[seed % 4], picks[0], picks[1], picks[2], picks[3], picks[4], picks[5],
      picks[6], seed % 10 == 0 ? 80 : picks[7]);

  return flappy_preset ("classic", seed, overrides);
}

/* Returns the number of breaks. */
static size_t
compare_with_search (PlumbLevel *level, PlumbState start)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbSolution) solution = plumb_solve (
      level, &flappy_exact_model, &(PlumbRequest){ .start = start, .want_graph = true }, NULL);
  g_autoptr (GArray) nodes = search (reader, &start);
  gboolean wins = furthest (nodes)->outcome == PLUMB_WON;
  size_t breaks = 0;

  g_assert_cmpint (solution->verdict, ==, wins ? PLUMB_COMPLETE : PLUMB_BROKEN);
  g_assert_true (solution->optimal);
  g_assert_cmpint (solution->coins, ==, furthest (nodes)->fields[FLAPPY_COINS]);
  g_assert_cmpint (solution->run->end.frame, ==, furthest (nodes)->frame);
  g_assert_cmpint (solution->run->end.outcome, ==, furthest (nodes)->outcome);
  if (wins)
    assert_corridor_holds_winners (nodes, solution->detail);

  for (; furthest (nodes)->outcome != PLUMB_WON; breaks++)
    {
      PlumbIndex blocker = flappy_next_pipe (reader, furthest (nodes)->fields[FLAPPY_X]);

      g_assert_cmpuint (breaks, <, solution->breaks.len);
      g_assert_cmpuint (solution->breaks.data[breaks].to, ==, blocker);
      start = support_start (level, blocker);
      g_array_unref (nodes);
      nodes = search (reader, &start);
    }
  g_assert_cmpuint (solution->breaks.len, ==, breaks);
  return breaks;
}

static void
test_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_levels = SUPPORT_SANITIZED ? 20 : 150;
  int broken = 0;

  for (int seed = 0; seed < n_levels; seed++)
    {
      g_autoptr (PlumbLevel) level = small_level (rand, seed);
      PlumbState start = support_start (level, PLUMB_NO_INDEX);

      if (seed % 3 == 0)
        {
          start.fields[FLAPPY_Y] += g_rand_int_range (rand, -20000000, 20000000);
          start.fields[FLAPPY_VY] = g_rand_int_range (rand, -5000000, 5000000);
          start.fields[FLAPPY_WAIT] = g_rand_int_range (rand, 0, 5);
        }
      broken += compare_with_search (level, start) > 0;
    }
  g_test_message ("%d of %d levels are broken", broken, n_levels);
  g_assert_cmpint (broken, >=, n_levels / 5);
  g_assert_cmpint (broken, <=, n_levels * 4 / 5);
}

static void
test_nested (void)
{
  g_autoptr (PlumbLevel) level
      = flappy_level ("height=90 radius=3 start_x=0 gravity=1 flap_speed=5",
                      "150 60 10 25; 40 10 80 70 4; 60 30 5 30; 90 5 5 12; 200 5 0.5 20 40");

  g_assert_cmpuint (compare_with_search (level, support_start (level, PLUMB_NO_INDEX)), >, 0);
}

static void
test_slow_flaps (void)
{
  int broken = 0;

  for (int seed = 1234; seed <= 1333; seed++)
    {
      g_autoptr (PlumbLevel) level = flappy_preset ("classic", seed, "flap_interval=20");
      g_autoptr (PlumbSolution) solution = flappy_solve (level);

      g_assert_cmpint (solution->verdict, !=, PLUMB_UNKNOWN);
      broken += solution->verdict == PLUMB_BROKEN;
    }
  g_assert_cmpint (broken, ==, 38);
}

static void
test_reasons (void)
{
  static const char *const cases[][3] = {
    { "", "500 300 60 19.5",
      "no pilot could pass pipe 0: it leaves 19.5 px open, and the bird is 20 px high" },
    { "", "500 300 200 70",
      "no pilot could pass pipe 0: its gap leaves 50 px to move in, and a flap rises 68 px" },
    { "", "500 450; 610 50",
      "no pilot could pass pipe 1: it takes a climb of 300 px within 30 px of flight" },
    { "", "500 50; 610 450",
      "no pilot could pass pipe 1: it takes a dive of 300 px within 30 px of flight" },
    { "", "110 290 30 25",
      "no pilot could pass pipe 0: 0 px of flight is too little to line up with its 5 px of room" },
    { "flap_interval=600", "900 300",
      "no pilot could reach pipe 0: every flight hits an edge 580 px or more short of it" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbLevel) level = flappy_level (cases[i][0], cases[i][1]);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      g_autoptr (PlumbSolution) solution = flappy_solve (level);

      g_assert_cmpuint (solution->breaks.len, ==, 1);

      g_autofree char *message
          = plumb_words_problem (reader, solution->breaks.data, PLUMB_WORDS_TRANSLATED);

      g_assert_cmpstr (message, ==, cases[i][2]);
      g_assert_cmpuint (solution->breaks.data[0].from, ==, 0);
    }
}

static void
test_clearance (void)
{
  g_autoptr (PlumbLevel) level = flappy_preset ("default", 1, "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbSolution) solution = flappy_solve (level);
  PlumbPlayhead playhead = { .state = solution->run->start };
  PlumbRange room = flappy_advance (reader, playhead.state.fields[FLAPPY_X]).room;

  while (plumb_playhead_advance (&playhead, reader, &solution->run->inputs))
    {
      g_assert_cmpint (flappy_range_depth (room, playhead.state.fields[FLAPPY_Y]), >=,
                       PLUMB_MOTION_PX (12));
      room = flappy_advance (reader, playhead.state.fields[FLAPPY_X]).room;
    }
}

static void
test_corridor (void)
{
  g_autoptr (PlumbLevel) level = flappy_level ("", "500 100");
  g_autoptr (PlumbSolution) solution
      = support_solve (level, &flappy_exact_model, PLUMB_GOAL_FINISH);
  const FlappySlice *slices = ((const FlappyCorridor *) solution->detail)->data;
  g_auto (FlappySketch) sketch = flappy_sketch (0, 1000);

  /* Frame 131 is the first beside the pipe, and a flap climbs 8 px a frame. */
  g_assert_cmpint (slices[131].top, ==, PLUMB_PX (110));
  g_assert_cmpint (slices[131].bottom, ==, PLUMB_PX (210));
  g_assert_cmpint (slices[121].bottom, ==, PLUMB_PX (290));

  flappy_draw_corridor (NULL, solution, &sketch.pen);
  g_assert_cmpuint (sketch.shapes->len, ==, (571 - 100) / 3);
}

static void
test_limits (void)
{
  g_autoptr (PlumbLevel) level = flappy_preset ("classic", 1234, "flap_interval=20");
  PlumbRequest whole = { .start = support_start (level, PLUMB_NO_INDEX) };
  PlumbRequest part
      = { .start = support_start (level, 2), .bounded = true, .until = PLUMB_PX (2000) };
  g_autoptr (PlumbSolution) bounded = plumb_solve (level, &flappy_exact_model, &part, NULL);
  g_autoptr (PlumbSolution) starved
      = plumb_solve (level, &flappy_exact_model, &whole, &(PlumbJob){ .budget = 100000 });

  g_assert_cmpint (bounded->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (bounded->coins, ==, 4);
  g_assert_cmpuint (bounded->route.data[0], ==, 2);
  g_assert_cmpuint (support_route_end (bounded), ==, 5);

  g_assert_cmpint (starved->verdict, ==, PLUMB_UNKNOWN);
  g_assert_false (starved->optimal);
  g_assert_cmpuint (starved->breaks.len, ==, 0);
  g_assert_null (plumb_solve (level, &flappy_exact_model, &whole, &support_cancelled_job));
}

static void
test_linear_work (void)
{
  for (int64_t count = 100; count <= 1000; count *= 10)
    {
      g_autofree char *overrides = g_strdup_printf ("count=%d", (int) count);
      g_autoptr (PlumbLevel) level = flappy_preset ("classic", 1234, overrides);
      PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };
      g_autoptr (PlumbSolution) solution = plumb_solve (level, &flappy_exact_model, &request,
                                                        &(PlumbJob){ .budget = 25000 * count });

      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
    }
}

/* Each setting at each end of its range, for the sanitizers. */
static void
test_extremes (void)
{
  for (size_t i = 0; i < 2 * flappy_game.settings.count; i++)
    {
      const PlumbParam *param = &flappy_game.settings.params[i / 2];
      PlumbRecipe *recipe = flappy_preset_recipe ("classic", 1, "gust_strength=1");

      recipe->settings[i / 2] = i % 2 ? param->valid.max : param->valid.min;
      support_set (recipe, "count=3");

      g_autoptr (PlumbLevel) level = plumb_level_new (recipe);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      g_autoptr (PlumbSolution) solution
          = support_solve (level, &flappy_exact_model, PLUMB_GOAL_FINISH);
      g_auto (FlappySketch) sketch = flappy_sketch (0, 1000);
      const PlumbState *start = &solution->run->start;
      PlumbState end = plumb_pilot_play (flappy_game.pilots[1], reader, start, 0, 2000, NULL, NULL);

      g_assert_cmpint (solution->verdict, !=, PLUMB_UNKNOWN);
      g_assert_cmpint (end.frame, <=, solution->run->end.frame + 1);
      flappy_game.pilots[1]->draw (reader, start, &sketch.pen);
      flappy_draw_state (reader, &end, &sketch.pen);
      flappy_draw_object (reader, plumb_reader_at (reader, 0), &sketch.pen);
      flappy_draw_gusts (reader, solution, &sketch.pen);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flappy/exact/agrees-with-a-search-of-every-state", test_search);
  g_test_add_func ("/flappy/exact/agrees-on-nested-pipes-in-any-order", test_nested);
  g_test_add_func ("/flappy/exact/slow-flaps-break-38-classic-seeds", test_slow_flaps);
  g_test_add_func ("/flappy/exact/a-break-says-why-no-pilot-could-pass", test_reasons);
  g_test_add_func ("/flappy/exact/the-route-keeps-clear", test_clearance);
  g_test_add_func ("/flappy/exact/the-corridor-funnels-into-a-gap", test_corridor);
  g_test_add_func ("/flappy/exact/honours-bounds-budgets-and-cancelling", test_limits);
  g_test_add_func ("/flappy/exact/work-is-in-step-with-length", test_linear_work);
  g_test_add_func ("/flappy/exact/decides-at-the-ends-of-every-range", test_extremes);
  return g_test_run ();
}
