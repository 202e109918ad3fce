/* The general search against a search of every input, on small seeded towers. */
#include "plumb-ends.h"
#include "plumb-random.h"
#include "support.h"
#include "tower/tower-physics.h"

#define MAX_PLATFORMS 24

typedef struct
{
  const char *name;
  const char *settings;
  int n_levels;
  bool is_living;
  bool names_goal;
  /* It has many small platforms, and no fall is too long. */
  bool is_deep;
} Variant;

static const Variant variants[] = {
  { "acceleration", "acceleration=2", 60, false, false, false },
  { "friction", "friction=1", 40, false, false, false },
  { "ice", "acceleration=2 friction=1 air_friction=none", 30, false, false, false },
  { "air-control", "acceleration=2 air_control=50", 40, false, false, false },
  { "air-speed", "air_control=50", 60, false, false, false },
  { "no-air-control", "acceleration=1 air_control=0", 60, false, false, false },
  { "feet", "feet_width=9", 80, false, false, false },
  { "wrap", "wrap=1", 80, false, false, false },
  { "jump", "jump_speed=8", 50, false, false, false },
  { "coyote", "jump_speed=6 coyote_frames=3", 40, false, false, false },
  { "walk-across", "walk_across=1", 80, false, false, false },
  { "position-first", "integration=position_first", 80, false, false, false },
  { "goals", "jump_speed=10", 40, false, true, false },
  { "all",
    "acceleration=2 jump_speed=7 coyote_frames=2 feet_width=6 wrap=1 walk_across=1 "
    "integration=position_first",
    20, false, true, false },
  { "long-falls", "feet_width=2", 40, false, false, true },
  { "living", "feet_width=4 health=4 fragile_frames=6 clock_frames=5", 40, true, false, false },
  { "living-jump", "acceleration=4 jump_speed=5 health=4 fragile_frames=3", 16, true, false,
    false },
};

typedef struct
{
  /* By index; −1 for a platform that is never stood on. */
  int64_t scores[MAX_PLATFORMS];
  unsigned edges[MAX_PLATFORMS];
  /* −1 if no input finishes. */
  int64_t best;
  int64_t deepest;
} Truth;

typedef struct
{
  PlumbState state;
  /* 1 + the entry before it in the same place, or 0. */
  guint rival;
  /* The platform last stood on; PLUMB_NO_INDEX in the fall that a start may be in. */
  PlumbIndex from;
} Entry;

/* Assumes only that more coins and a higher ceiling never hurt. */
static void
offer (GArray *entries, GHashTable *places, const PlumbState *state, PlumbIndex from)
{
  uint64_t hash = from;

  for (int field = 0; field < PLUMB_MAX_FIELDS; field++)
    if (field != TOWER_COINS && field != TOWER_CEILING)
      hash = (hash ^ hash >> 29 ^ (uint64_t) state->fields[field]) * PLUMB_GOLDEN_GAMMA;

  gpointer place = GSIZE_TO_POINTER (plumb_mix (hash));
  guint newest = GPOINTER_TO_UINT (g_hash_table_lookup (places, place));

  for (guint i = newest; i > 0; i = g_array_index (entries, Entry, i - 1).rival)
    {
      const int64_t *other = g_array_index (entries, Entry, i - 1).state.fields;

      if (other[TOWER_COINS] >= state->fields[TOWER_COINS]
          && other[TOWER_CEILING] <= state->fields[TOWER_CEILING])
        return;
    }
  g_array_append_vals (entries, &(Entry){ *state, newest, from }, 1);
  g_hash_table_insert (places, place, GUINT_TO_POINTER (entries->len));
}

/* False if it finishes there. */
static bool
note (Truth *truth, PlumbReader *reader, const PlumbRequest *request, const PlumbState *state)
{
  PlumbIndex index = tower_footing (reader, state);
  int64_t coins = state->fields[TOWER_COINS];

  if (index == PLUMB_NO_INDEX)
    return true;
  truth->scores[index] = MAX (truth->scores[index], coins);
  truth->deepest = MAX (truth->deepest, plumb_reader_at (reader, index)->y);
  if (!plumb_request_is_met (request, reader->game, state))
    return true;
  truth->best = MAX (truth->best, coins);
  return false;
}

static Truth
try_every_input (PlumbReader *reader, const PlumbRequest *request)
{
  static const PlumbInput inputs[] = { 0, PLUMB_KEY_LEFT, PLUMB_KEY_RIGHT };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  size_t n_inputs = plumb_level_get_keys (reader->level) & PLUMB_KEY_JUMP ? 6 : 3;
  bool is_timeless = !(((const TowerRules *) reader->rules)->life.kinds
                       & (1U << TOWER_MOVING | 1U << TOWER_CONVEYOR | 1U << TOWER_CLOCK));
  Truth truth = { .best = -1, .deepest = INT64_MIN };

  for (size_t i = 0; i < MAX_PLATFORMS; i++)
    truth.scores[i] = -1;
  if (note (&truth, reader, request, &request->start))
    offer (entries, places, &request->start, tower_footing (reader, &request->start));
  for (guint i = 0; i < entries->len; i++)
    for (size_t input = 0; input < n_inputs; input++)
      {
        PlumbState state = g_array_index (entries, Entry, i).state;
        PlumbIndex from = g_array_index (entries, Entry, i).from;
        PlumbEvents events
            = plumb_step (reader, &state, inputs[input % 3] | (input < 3 ? 0 : PLUMB_KEY_JUMP));

        if (state.outcome == PLUMB_DEAD
            || (state.fields[TOWER_VY] > 0 && state.fields[TOWER_COYOTE] == 0
                && tower_is_bottom (reader, state.fields[TOWER_Y])))
          continue;
        if ((events & PLUMB_EVENT_LANDING) && from != PLUMB_NO_INDEX)
          truth.edges[from] |= 1U << tower_footing (reader, &state);
        if (is_timeless)
          state.fields[reader->game->phase_field] = 0;
        from = events & PLUMB_EVENT_LANDING ? tower_footing (reader, &state) : from;
        if (!(events & PLUMB_EVENT_LANDING) || note (&truth, reader, request, &state))
          offer (entries, places, &state, from);
      }
  return truth;
}

static void
vary_kinds (GRand *rand, PlumbRecipe *recipe)
{
  /* With a jump, to try every input in every phase too would take minutes. */
  static const uint16_t timeless[] = { TOWER_PLAIN, TOWER_FRAGILE, TOWER_SPRING, TOWER_SPIKED };
  PlumbObjectVector objects = { 0 };

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    {
      PlumbObject object = recipe->placed->objects.data[i];

      object.kind = recipe->settings[TOWER_JUMP_SPEED] > 0
                        ? timeless[g_rand_int_range (rand, 0, G_N_ELEMENTS (timeless))]
                        : (uint16_t) g_rand_int_range (rand, 0, TOWER_XRAY);
      object.props[TOWER_PROP_MOTION] = object.kind == TOWER_MOVING     ? (int32_t) PLUMB_PX (12)
                                        : object.kind == TOWER_CONVEYOR ? g_rand_boolean (rand)
                                                                        : 0;
      *plumb_push (&objects) = object;
    }
  plumb_object_list_unref (recipe->placed);
  recipe->placed = plumb_object_list_new (PLUMB_AXIS_DOWN, objects, (PlumbStringVector){ 0 });
}

static PlumbLevel *
make_tower (GRand *rand, const Variant *variant)
{
  int count
      = variant->is_deep ? MAX_PLATFORMS : g_rand_int_range (rand, 3, variant->is_living ? 6 : 8);
  int speed = !variant->is_deep && !variant->is_living && g_rand_boolean (rand)
                  ? 0
                  : g_rand_int_range (rand, 1, 3);
  g_autoptr (GString) settings = g_string_new (NULL);
  g_autoptr (GString) platforms = g_string_new (NULL);

  g_string_printf (settings,
                   "width=120 player_width=8 player_height=4 move_speed=4 gravity=1 "
                   "terminal_speed=9 %s",
                   variant->settings);
  g_string_append_printf (settings, " max_fall=%d",
                          variant->is_deep ? 10000 : g_rand_int_range (rand, 30, 70));
  g_string_append_printf (settings, " ceiling_lead=%d", g_rand_int_range (rand, 20, 70));
  g_string_append_printf (settings, " margin=%s", g_rand_boolean (rand) ? "on" : "off");
  for (int i = 0; i < 2 && variant->names_goal; i++)
    g_string_append_printf (settings, " %s=%d", i == 0 ? "start" : "goal",
                            g_rand_int_range (rand, 0, count));

  for (int i = 0, y = 0; i < count; i++)
    {
      int width = g_rand_int_range (rand, 2, variant->is_deep ? 20 : 60);
      int x = g_rand_int_range (rand, 4, 117 - width);

      g_string_append_printf (platforms, "%s%d %d %d %d %d", i > 0 ? "; " : "", x, y, width,
                              variant->is_deep ? 0 : g_rand_int_range (rand, 0, 4),
                              speed + (variant->is_deep ? 5 : 0));
      y += g_rand_int_range (rand, 0, 5) == 0 ? 0 : g_rand_int_range (rand, 4, 36);
    }
  g_test_message ("%s | %s", settings->str, platforms->str);

  g_autoptr (PlumbLevel) plain = support_tower (settings->str, platforms->str);
  PlumbRecipe *recipe = plumb_recipe_copy (plumb_level_get_recipe (plain));

  if (variant->is_living)
    vary_kinds (rand, recipe);
  return plumb_level_new (recipe);
}

/* Some start in mid-play, and some stop short. */
static PlumbRequest
make_request (GRand *rand, PlumbReader *reader)
{
  PlumbRequest request = { .start = support_start (reader->level, PLUMB_NO_INDEX),
                           .want_graph = true,
                           .want_dead_ends = true };
  PlumbInput keys = 0;

  for (int frame = g_rand_int_range (rand, -40, 20); frame > 0; frame--)
    {
      PlumbState next = request.start;

      keys = frame % 6 == 0 ? g_rand_int (rand) & 7 : keys & ~(PlumbInput) PLUMB_KEY_JUMP;
      plumb_step (reader, &next, keys);
      request.start = next.outcome == PLUMB_PLAYING ? next : request.start;
    }
  request.start.frame = 0;
  request.bounded = g_rand_int_range (rand, 0, 5) == 0;
  request.until = plumb_to_geometry (request.start.fields[TOWER_Y]) + PLUMB_PX (40);

  PlumbRange goals;

  /* No depth past the last goal counts. */
  request.bounded &= !plumb_reader_find_goals (reader, &goals) || request.until < goals.max;
  return request;
}

static unsigned
reachable_from (const Truth *truth, PlumbIndex index)
{
  unsigned reached = 1U << index;

  for (int turn = 0; turn < MAX_PLATFORMS * MAX_PLATFORMS; turn++)
    reached |= reached & (1U << turn % MAX_PLATFORMS) ? truth->edges[turn % MAX_PLATFORMS] : 0;
  return reached;
}

static void
check_graph (PlumbReader *reader, const PlumbSolution *solution, const Truth *truth)
{
  PlumbIndexVector targets = { 0 };

  for (PlumbIndex index = 0; plumb_reader_at (reader, index) != NULL; index++)
    {
      PlumbNode node = plumb_solution_node (solution, index);
      unsigned edges = 0;

      if (node.marks & PLUMB_MARK_PAST_BREAK)
        continue;
      if (plumb_solution_rules_out (solution, index))
        g_assert_cmpint (truth->scores[index], ==, -1);
      if (!(node.marks & PLUMB_MARK_REACHED))
        continue;
      g_assert_cmpint (node.score, <=, truth->scores[index]);
      plumb_solution_list_edges (solution, reader, index, PLUMB_NO_INDEX, &targets);
      for (size_t i = 0; i < targets.len; i++)
        edges |= 1U << targets.data[i];
      g_assert_cmphex (edges & ~truth->edges[index], ==, 0);
      if (!solution->graph.partial)
        g_assert_cmphex (edges, ==, truth->edges[index] & ~(1U << index));
      if ((node.marks & PLUMB_MARK_DEAD_END) && solution->verdict == PLUMB_COMPLETE)
        g_assert_cmphex (reachable_from (truth, index) & (1U << support_route_end (solution)), ==,
                         0);
    }
  free (targets.data);
}

static void
test_variant (gconstpointer data)
{
  const Variant *variant = data;
  int n_levels = variant->n_levels * (g_test_thorough () ? 30 : 1);
  int verdicts[2] = { 0 };
  int64_t found = 0;
  int64_t possible = 0;

  for (int seed = 0; seed < n_levels; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (variant->name) + (guint) seed);
      g_autoptr (PlumbLevel) level = make_tower (rand, variant);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      PlumbRequest request = make_request (rand, reader);
      Truth truth = try_every_input (reader, &request);
      g_autoptr (PlumbSolution) solution = plumb_solve (level, &tower_exact_model, &request, NULL);

      g_assert_cmpint (solution->verdict, ==, truth.best >= 0 ? PLUMB_COMPLETE : PLUMB_BROKEN);
      verdicts[solution->verdict]++;
      check_graph (reader, solution, &truth);
      if (solution->verdict == PLUMB_COMPLETE)
        {
          g_assert_cmpint (solution->coins, <=, truth.best);
          g_assert_true (!solution->optimal || solution->coins == truth.best);
          found += solution->margin.is_kept ? 0 : solution->coins;
          possible += solution->margin.is_kept ? 0 : truth.best;
        }
      else if (truth.deepest > INT64_MIN)
        {
          g_assert_cmpuint (solution->breaks.len, >, 0);
          if (!variant->names_goal)
            g_assert_cmpint (plumb_reader_at (reader, solution->breaks.data[0].to)->y, >,
                             truth.deepest);
        }
    }
  g_test_message ("%d complete, %d broken, %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT " coins",
                  verdicts[PLUMB_COMPLETE], verdicts[PLUMB_BROKEN], found, possible);
  g_assert_cmpint (verdicts[PLUMB_COMPLETE], >, 0);
  g_assert_cmpint (verdicts[PLUMB_BROKEN], >, 0);
  g_assert_cmpint (100 * found, >=, 90 * possible);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autofree char *path
          = g_strconcat ("/general/agrees-with-every-input/", variants[i].name, NULL);

      g_test_add_data_func (path, &variants[i], test_variant);
    }
  return g_test_run ();
}
