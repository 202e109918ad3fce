/* The solver of living levels against a search of every input, frame by frame, through `step`. */
#include "floors/floors.h"
#include "support.h"
#include "tower/tower-living.h"

#define N_PLATFORMS 7
#define ALL_KINDS ((1U << TOWER_N_KINDS) - 1)

typedef struct
{
  gboolean finishes;
  int64_t finish_coins;
  int64_t finish_frames;
  int64_t most_coins;
  int64_t deepest;
  int64_t scores[N_PLATFORMS];
  gboolean edges[N_PLATFORMS][N_PLATFORMS];
} Truth;

static guint
hash_state (gconstpointer key)
{
  const PlumbState *state = key;
  guint64 hash = 0;

  for (int i = 0; i < TOWER_DEEPEST + 1 + TOWER_N_LIFE_FIELDS; i++)
    hash = hash * 1000003 + (i != TOWER_CEILING ? (guint64) state->fields[i] : 0);
  return (guint) (hash ^ hash >> 29);
}

/* Of two states that differ only in the ceiling, the one with the higher does no worse. */
static gboolean
is_same_but_for_ceiling (gconstpointer a, gconstpointer b)
{
  PlumbState other = *(const PlumbState *) b;

  other.fields[TOWER_CEILING] = ((const PlumbState *) a)->fields[TOWER_CEILING];
  return memcmp (((const PlumbState *) a)->fields, other.fields, sizeof other.fields) == 0;
}

/* Returns whether it ends the search. */
static gboolean
note_landing (PlumbReader *reader,
              const PlumbRequest *request,
              const PlumbState *state,
              Truth *truth)
{
  int64_t coins = state->fields[TOWER_COINS];
  int64_t *score = &truth->scores[state->fields[TOWER_PLATFORM]];

  *score = MAX (*score, coins);
  truth->most_coins = MAX (truth->most_coins, coins);
  truth->deepest = MAX (truth->deepest, state->fields[TOWER_Y]);
  if (!tower_is_finish (reader, request, state->fields[TOWER_Y]))
    return FALSE;
  truth->finishes = TRUE;
  truth->finish_coins = MAX (truth->finish_coins, coins);
  truth->finish_frames = MIN (truth->finish_frames, state->frame);
  return TRUE;
}

static Truth
search (PlumbLevel *level, const PlumbRequest *request)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_state, is_same_but_for_ceiling);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);
  const TowerRules *rules = reader->rules;
  Truth truth = { .finish_frames = INT64_MAX, .deepest = INT64_MIN };

  for (int i = 0; i < N_PLATFORMS; i++)
    truth.scores[i] = -1;
  if (request->start.fields[TOWER_MOVEMENT] != TOWER_STANDING
      || !note_landing (reader, request, &request->start, &truth))
    g_ptr_array_add (queue, g_memdup2 (&request->start, sizeof request->start));

  for (guint next = 0; next < queue->len && !(truth.finishes && rules->pays_for_passing); next++)
    for (PlumbInput input = 0; input < (rules->jump_speed > 0 ? 7U : 3U); input++)
      {
        const PlumbState *from = queue->pdata[next];
        PlumbState state = *from;
        PlumbEvents events = input != 3 ? plumb_step (reader, &state, input) : 0;

        if (input == 3 || state.outcome == PLUMB_DEAD)
          continue;
        if (events & PLUMB_EVENT_LANDING)
          {
            truth.edges[from->fields[TOWER_PLATFORM]][state.fields[TOWER_PLATFORM]] = TRUE;
            if (note_landing (reader, request, &state, &truth))
              continue;
          }

        /* Neither changes where the player can go. */
        state.fields[rules->life.first_field + TOWER_XRAY_LEFT] = 0;
        if (rules->pays_for_passing)
          state.fields[TOWER_COINS] = state.fields[TOWER_DEEPEST] = 0;

        const PlumbState *known = g_hash_table_lookup (seen, &state);

        if (known != NULL && known->fields[TOWER_CEILING] <= state.fields[TOWER_CEILING])
          continue;
        g_ptr_array_add (queue, g_memdup2 (&state, sizeof state));
        g_hash_table_add (seen, queue->pdata[queue->len - 1]);
      }
  return truth;
}

static int
pick (GRand *rand, int min, int max)
{
  return g_rand_int_range (rand, min, max + 1);
}

static PlumbObject
make_platform (GRand *rand, const TowerLayout *layout, unsigned kinds, int id, int64_t y)
{
  PlumbObject platform = { .id = id, .y = y, .height = PLUMB_PX (4) };

  platform.width = PLUMB_PX (pick (rand, 8, 50));
  platform.x = PLUMB_PX (id == 0 ? pick (rand, 10, 40) : pick (rand, -10, 85));
  do
    platform.kind = (uint16_t) pick (rand, 0, TOWER_N_KINDS - 1);
  while (!((kinds | (id != 1)) & (1U << platform.kind))
         || (id == 1 && platform.kind == TOWER_PLAIN));
  platform.props[TOWER_PROP_COINS] = pick (rand, 0, 5);
  platform.props[TOWER_PROP_CEILING_SPEED]
      = pick (rand, 0, 12) == 0 ? 0 : pick (rand, 1, 9) * 500000;
  if (platform.kind == TOWER_MOVING)
    platform.props[layout->motion_prop] = (int32_t) PLUMB_PX (
        pick (rand, 0, 5) == 0 ? pick (rand, -400, 400) : pick (rand, -60, 60));
  if (platform.kind == TOWER_CONVEYOR)
    platform.props[layout->motion_prop] = pick (rand, 0, 1);
  return platform;
}

static PlumbLevel *
make_level (GRand *rand, const PlumbGame *game, unsigned kinds)
{
  PlumbRecipe *recipe = plumb_recipe_new (game);
  PlumbObjectVector objects = { 0 };
  g_autoptr (GString) settings = g_string_new ("player_width=10 player_height=10");
  int64_t y = 0;

  g_string_append_printf (settings, " width=%d", pick (rand, 0, 1) ? 110 : pick (rand, 90, 120));
  g_string_append_printf (settings, " move_speed=%d", pick (rand, 0, 1) ? 10 : pick (rand, 7, 13));
  g_string_append_printf (settings, " gravity=%d", pick (rand, 3, 5));
  g_string_append_printf (settings, " terminal_speed=%d", pick (rand, 9, 20));
  g_string_append_printf (settings, " ceiling_lead=%d", pick (rand, 25, 75));
  g_string_append_printf (settings, " health=%d", pick (rand, 2, 5));
  g_string_append_printf (settings, " spike_damage=%d", pick (rand, 1, 3));
  g_string_append_printf (settings, " fragile_frames=%d", pick (rand, 1, 8));
  g_string_append_printf (settings, " spring_speed=%d", pick (rand, 2, 16));
  g_string_append_printf (settings, " clock_frames=%d", pick (rand, 1, 16));
  g_string_append_printf (settings, game == &tower_game ? " max_fall=%d" : " jump_speed=%d",
                          game == &tower_game ? pick (rand, 35, 80) : pick (rand, 2, 16));
  support_set (recipe, settings->str);

  for (int id = 0; id < N_PLATFORMS; id++)
    {
      *plumb_push (&objects) = make_platform (
          rand, game == &tower_game ? &tower_layout : &floors_layout, kinds, id, y);
      y += pick (rand, 0, 3) == 0 ? 0 : PLUMB_PX (pick (rand, 3, 38));
    }
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 }));
  return plumb_level_new (recipe);
}

/* Some start in mid-run, and some stop short of the bottom. */
static PlumbRequest
make_request (GRand *rand, PlumbReader *reader)
{
  PlumbRequest request = { .start = support_start (reader->level, PLUMB_NO_INDEX),
                           .want_graph = true,
                           .want_dead_ends = true };
  PlumbState state = request.start;
  PlumbInput keys = 0;

  for (int frames = pick (rand, -15, 25); frames > 0; frames--)
    {
      keys = pick (rand, 0, 2) == 0 ? (PlumbInput) pick (rand, 0, 7) : keys;
      plumb_step (reader, &state, keys);
      if (state.outcome == PLUMB_PLAYING)
        request.start = state;
    }
  request.start.frame = 0;
  request.bounded = pick (rand, 0, 4) == 0;
  request.until = plumb_reader_at (reader, N_PLATFORMS - 2)->y;
  request.goal = pick (rand, 0, 3) == 0 ? PLUMB_GOAL_ANYWHERE : PLUMB_GOAL_FINISH;
  return request;
}

static void
check_graph (PlumbReader *reader,
             const PlumbRequest *request,
             const PlumbSolution *solution,
             const Truth *truth)
{
  PlumbIndexVector targets = { 0 };

  for (PlumbIndex from = 0; from < N_PLATFORMS; from++)
    {
      PlumbNode node = plumb_solution_node (solution, from);
      gboolean reached = (node.marks & ~PLUMB_MARK_DEAD_END) == PLUMB_MARK_REACHED;
      guint expected = 0;
      guint found = 0;

      g_assert_cmpint (reached ? node.score : -1, ==, truth->scores[from]);

      /* The flight that a start is in is no edge. */
      if (!reached
          || (request->start.fields[TOWER_MOVEMENT] != TOWER_STANDING
              && request->start.fields[TOWER_PLATFORM] == from))
        continue;
      plumb_solution_list_edges (solution, reader, from, N_PLATFORMS, &targets);
      for (size_t i = 0; i < targets.len; i++)
        found |= 1U << targets.data[i];
      for (PlumbIndex to = 0; to < N_PLATFORMS; to++)
        expected |= (guint) (truth->edges[from][to] && to != from) << to;
      g_assert_cmphex (found, ==, expected);
    }
  free (targets.data);
}

static gboolean
check_level (const PlumbGame *game, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  /* Each kind alone, then all, then any mix. */
  unsigned turn = seed % 12;
  unsigned kinds = turn < TOWER_N_KINDS - 1 ? 2U << turn
                   : turn < 9               ? ALL_KINDS
                                            : 2U * (unsigned) pick (rand, 1, ALL_KINDS / 2);
  g_autoptr (PlumbLevel) level = make_level (rand, game, kinds);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbRequest request = make_request (rand, reader);
  g_autoptr (PlumbSolution) solution = plumb_solve (level, game->models[0], &request, NULL);
  Truth truth = search (level, &request);

  g_test_message ("seed %u", seed);
  g_assert_cmpint (solution->verdict, ==, truth.finishes ? PLUMB_COMPLETE : PLUMB_BROKEN);
  g_assert_true (solution->optimal);
  if (truth.deepest == INT64_MIN)
    return FALSE;

  g_assert_cmpint (solution->breaks.len == 0, ==, truth.finishes);
  g_assert_cmpint (solution->run->end.outcome, !=, PLUMB_DEAD);
  g_assert_cmpint (solution->run->end.fields[TOWER_PLATFORM], ==, support_route_end (solution));
  if (!truth.finishes)
    g_assert_cmpint (plumb_to_motion (plumb_reader_at (reader, solution->breaks.data[0].from)->y),
                     ==, truth.deepest);

  if (game == &tower_game)
    {
      g_assert_cmpint (solution->coins, ==,
                       truth.finishes && request.goal == PLUMB_GOAL_FINISH ? truth.finish_coins
                                                                           : truth.most_coins);
      check_graph (reader, &request, solution, &truth);
    }
  else if (truth.finishes)
    g_assert_cmpint (solution->run->end.frame, ==, truth.finish_frames);
  return truth.finishes;
}

static void
test_against_search (gconstpointer game)
{
  guint32 count = g_test_thorough () ? 6000 : SUPPORT_SANITIZED ? 48 : 240;
  guint32 complete = 0;

  for (guint32 seed = 0; seed < count; seed++)
    complete += check_level (game, seed);
  g_assert_cmpuint (complete, >, count / 4);
  g_assert_cmpuint (complete, <, count * 9 / 10);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/living/exact/tower-agrees-with-search", &tower_game, test_against_search);
  g_test_add_data_func ("/living/exact/floors-agrees-with-search", &floors_game,
                        test_against_search);
  return g_test_run ();
}
