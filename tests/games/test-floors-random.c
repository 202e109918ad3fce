/* The exact solver against a search, frame by frame, that knows the game only through `step`
 * and assumes only that being earlier under a higher ceiling never hurts. */
#include "floors-support.h"

#define N_LEVELS (SUPPORT_SANITIZED ? 200 : 1500)
#define NOWHERE INT64_MIN

typedef struct
{
  bool finished;
  /* The deepest top stood on, and when it, or the finish, was first reached. */
  int64_t top;
  int64_t frames;
} Found;

typedef struct
{
  int complete;
  int broken;
  int later_breaks;
  int jumping;
} Tally;

static const int place_fields[]
    = { TOWER_X, TOWER_Y, TOWER_VY, TOWER_MOVEMENT, TOWER_PLATFORM, TOWER_CEILING_SPEED };

static guint
hash_place (gconstpointer state)
{
  uint64_t hash = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (place_fields); i++)
    hash = (hash ^ (uint64_t) ((const PlumbState *) state)->fields[place_fields[i]])
           * UINT64_C (0x9E3779B97F4A7C15);
  return (guint) (hash >> 32);
}

static gboolean
same_place (gconstpointer a, gconstpointer b)
{
  for (size_t i = 0; i < G_N_ELEMENTS (place_fields); i++)
    if (((const PlumbState *) a)->fields[place_fields[i]]
        != ((const PlumbState *) b)->fields[place_fields[i]])
      return FALSE;
  return TRUE;
}

static void
enqueue (GArray *queue, GHashTable *seen, const PlumbState *state)
{
  PlumbState *known = g_hash_table_lookup (seen, state);

  if (state->outcome == PLUMB_DEAD
      || (known != NULL && known->fields[TOWER_CEILING] <= state->fields[TOWER_CEILING]))
    return;
  if (known != NULL)
    *known = *state;
  else
    g_hash_table_add (seen, g_memdup2 (state, sizeof *state));
  g_array_append_vals (queue, state, 1);
}

static Found
search (PlumbReader *reader, const PlumbRequest *request)
{
  static const PlumbInput steering[] = { 0, PLUMB_KEY_LEFT, PLUMB_KEY_RIGHT };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_place, same_place, g_free, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (PlumbState));
  Found found = { .top = NOWHERE };

  enqueue (queue, seen, &request->start);
  for (guint next = 0; next < queue->len; next++)
    {
      PlumbState state = g_array_index (queue, PlumbState, next);
      int64_t y = state.fields[TOWER_Y];
      bool standing = state.fields[TOWER_MOVEMENT] == TOWER_STANDING;

      if (state.outcome == PLUMB_WON
          || (standing && request->bounded && y >= plumb_to_motion (request->until)))
        return (Found){ true, y, state.frame };
      if (standing && y > found.top)
        found = (Found){ false, y, state.frame };

      for (size_t i = 0; i < 2 * G_N_ELEMENTS (steering); i++)
        {
          PlumbState after = state;

          plumb_step (reader, &after, steering[i / 2] | (i % 2 ? PLUMB_KEY_JUMP : 0));
          enqueue (queue, seen, &after);
        }
    }
  return found;
}

static int
pick (GRand *rand, int min, int max)
{
  return g_rand_int_range (rand, min, max + 1);
}

/* Every other level is generated; the rest are platforms strewn about, some of them overlapping. */
static PlumbLevel *
random_level (GRand *rand, bool strewn)
{
  int width = pick (rand, 90, 200);
  g_autoptr (GString) overrides = g_string_new (NULL);
  g_autoptr (GString) platforms = g_string_new (NULL);

  g_string_append_printf (overrides, "width=%d player_width=%d player_height=10", width,
                          pick (rand, 0, 12));
  g_string_append_printf (overrides, " move_speed=%d", pick (rand, 3, 11));
  g_string_append_printf (overrides, " gravity=%de-1", pick (rand, 10, 30));
  g_string_append_printf (overrides, " jump_speed=%d", pick (rand, 0, 17));
  g_string_append_printf (overrides, " terminal_speed=%d", pick (rand, 6, 24));
  g_string_append_printf (overrides, " ceiling_lead=%d", pick (rand, 30, 160));
  if (!strewn)
    {
      g_string_append_printf (overrides, " count=5 gap_min=6 gap_max=30 stagger=30 seed=%d",
                              pick (rand, 0, 9999));
      g_string_append_printf (overrides, " gaps=%d", pick (rand, 1, 2));
      g_string_append_printf (overrides, " spacing=%d", pick (rand, 15, 60));
      g_string_append_printf (overrides, " ceiling_speed=%de-1", pick (rand, 0, 60));
      return floors_preset ("default", overrides->str);
    }

  g_string_append_printf (platforms, "%d 0 20 0 1", pick (rand, 10, width - 30));
  for (int i = pick (rand, 3, 9); i > 0; i--)
    {
      g_string_append_printf (platforms, "; %d", pick (rand, -30, width - 10));
      g_string_append_printf (platforms, " %d", 12 * pick (rand, 0, 12));
      g_string_append_printf (platforms, " %d 100",
                              pick (rand, 2, pick (rand, 0, 2) > 0 ? 50 : width));
      g_string_append_printf (platforms, " %d", pick (rand, 0, 6));
    }
  return floors_level (overrides->str, platforms->str);
}

/* A state in mid-play, at times with the ceiling where play never puts it. */
static void
wander (PlumbReader *reader, GRand *rand, PlumbState *state)
{
  for (int frames = pick (rand, 1, 25); frames > 0; frames--)
    plumb_step (reader, state, (PlumbInput) pick (rand, 0, frames % 8 == 0 ? 7 : 1));
  state->frame = 0;
  if (state->outcome == PLUMB_PLAYING && g_rand_boolean (rand))
    state->fields[TOWER_CEILING] -= PLUMB_MOTION_PX (50);
}

static void
check_breaks (PlumbReader *reader, PlumbRequest request, Found found, const PlumbProblems *breaks)
{
  size_t count = 0;

  while (!found.finished && found.top != NOWHERE)
    {
      PlumbIndex below = tower_first_below (reader, found.top);
      PlumbProblem problem;

      g_assert_cmpuint (count, <, breaks->len);
      g_assert_cmpint (tower_platform (plumb_reader_at (reader, breaks->data[count].from)).top, ==,
                       found.top);
      g_assert_cmpuint (breaks->data[count++].to, ==, below);

      while (plumb_reader_at (reader, below) != NULL
             && !plumb_start (reader, below, &request.start, &problem))
        below++;
      if (plumb_reader_at (reader, below) == NULL)
        break;
      found = search (reader, &request);
    }
  g_assert_cmpuint (breaks->len, ==, count);
}

static void
check (PlumbReader *reader, const PlumbRequest *request, Tally *tally)
{
  g_autoptr (PlumbSolution) solution
      = plumb_solve (reader->level, &floors_exact_model, request, NULL);
  Found found = search (reader, request);
  const PlumbRun *run = solution->run;
  bool jumps = false;

  g_assert_cmpint (solution->verdict, ==, found.finished ? PLUMB_COMPLETE : PLUMB_BROKEN);
  g_assert_true (solution->optimal);
  g_assert_cmpint (run->end.frame, ==, found.frames);
  check_breaks (reader, *request, found, &solution->breaks);
  if (found.top == NOWHERE)
    return;

  g_assert_cmpint (run->end.outcome, !=, PLUMB_DEAD);
  g_assert_cmpuint (tower_footing (reader, &run->end), ==, support_route_end (solution));
  g_assert_true (found.finished || run->end.fields[TOWER_Y] == found.top);

  for (size_t i = 0; i < run->inputs.holds.len; i++)
    jumps |= (run->inputs.holds.data[i].keys & PLUMB_KEY_JUMP) != 0;
  tally->complete += found.finished;
  tally->broken += !found.finished;
  tally->later_breaks += solution->breaks.len > 1;
  tally->jumping += jumps;
}

static Tally
check_levels (guint32 first_seed, bool from_anywhere)
{
  Tally tally = { 0 };

  for (guint32 seed = first_seed; seed < first_seed + N_LEVELS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (PlumbLevel) level = random_level (rand, seed % 2 == 0);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };

      if (from_anywhere)
        {
          wander (reader, rand, &request.start);
          request.bounded = g_rand_boolean (rand);
          request.until = PLUMB_PX (100);
        }
      check (reader, &request, &tally);
    }
  g_test_message ("%d complete, %d broken, %d of them more than once; %d routes jump",
                  tally.complete, tally.broken, tally.later_breaks, tally.jumping);
  g_assert_cmpint (tally.complete, >, N_LEVELS / 4);
  g_assert_cmpint (tally.broken, >, N_LEVELS / 20);
  return tally;
}

static void
test_from_start (void)
{
  Tally tally = check_levels (0, false);

  g_assert_cmpint (tally.jumping, >, N_LEVELS / 20);
  g_assert_cmpint (tally.later_breaks, >, 0);
}

static void
test_from_anywhere (void)
{
  check_levels (1000000, true);
}

/* The default physics, where falls are long and thread several floors. */
static void
test_presets (gconstpointer overrides)
{
  g_autoptr (PlumbRecipe) recipe = floors_preset_recipe ("classic", overrides);
  Tally tally = { 0 };

  for (uint64_t seed = 0; seed < (SUPPORT_SANITIZED ? 1 : 6); seed++)
    {
      g_autoptr (PlumbLevel) level = floors_seeded (recipe, seed);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);

      check (reader, &(PlumbRequest){ .start = support_start (level, PLUMB_NO_INDEX) }, &tally);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floors/random/agrees-with-brute-force", test_from_start);
  g_test_add_func ("/floors/random/agrees-from-any-state-and-up-to-a-bound", test_from_anywhere);
  g_test_add_data_func ("/floors/random/agrees-at-full-size", "count=5", test_presets);
  g_test_add_data_func ("/floors/random/agrees-at-full-size-under-a-close-ceiling",
                        "count=5 spacing=100 ceiling_speed=3.5 ceiling_lead=280", test_presets);
  return g_test_run ();
}
