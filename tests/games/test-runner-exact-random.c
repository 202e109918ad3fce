/* The runner's solver against a search that tries both inputs in every state, and merges only
 * states that are equal in every field. */
#include "runner-levels.h"

#define N_COINS 5

typedef struct
{
  /* The most coins at the goal, or −1, and the most that a living runner ever holds. */
  int64_t winning;
  int64_t living;
} Best;

static GHashTable *
new_layer (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

static Best
brute_force (PlumbLevel *level)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (GHashTable) layer = new_layer ();
  PlumbState state = support_start (level, PLUMB_NO_INDEX);
  Best best = { -1, 0 };

  g_hash_table_add (layer, g_bytes_new (&state, sizeof state));
  while (g_hash_table_size (layer) > 0)
    {
      g_autoptr (GHashTable) last = g_steal_pointer (&layer);
      GHashTableIter iter;
      gpointer bytes;

      layer = new_layer ();
      for (g_hash_table_iter_init (&iter, last); g_hash_table_iter_next (&iter, &bytes, NULL);)
        for (int jump = 0; jump < 2; jump++)
          {
            memcpy (&state, g_bytes_get_data (bytes, NULL), sizeof state);
            plumb_step (reader, &state, jump ? PLUMB_KEY_JUMP : 0);
            if (state.outcome == PLUMB_DEAD)
              continue;
            best.living = MAX (best.living, state.fields[RUNNER_COINS]);
            if (state.outcome == PLUMB_WON)
              best.winning = MAX (best.winning, state.fields[RUNNER_COINS]);
            else
              g_hash_table_add (layer, g_bytes_new (&state, sizeof state));
          }
    }
  return best;
}

static GString *
make_course (GRand *rand)
{
  GString *objects = g_string_new (NULL);

  g_string_printf (objects, "start 0 %d; goal 900", g_rand_int_range (rand, 280, 520));
  for (int i = 0; i < 4; i++)
    {
      int kind = g_rand_int_range (rand, RUNNER_BLOCK, RUNNER_PIT + 1);
      int x = g_rand_int_range (rand, 100, 800);
      int y = g_rand_int_range (rand, 0, 140);
      int width
          = g_rand_int_range (rand, 10, kind == RUNNER_BLOCK || kind == RUNNER_PIT ? 240 : 90);

      g_string_append_printf (objects, "; %s %d %d %d %d", runner_game.kinds[kind].name, x, y,
                              width, g_rand_int_range (rand, 5, 60));
    }
  return objects;
}

static gboolean
is_reported (PlumbLevel *level, const PlumbSolution *solution, int64_t id)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  for (size_t i = 0; i < solution->problems.len; i++)
    if (plumb_reader_at (reader, solution->problems.data[i].from)->id == id)
      return TRUE;
  return FALSE;
}

/* Returns whether the level can be won. */
static gboolean
check_level (GRand *rand, int *n_lost_coins)
{
  g_autoptr (GString) course = make_course (rand);
  g_autoptr (GPtrArray) coins = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) objects = g_string_new (course->str);
  int x = g_rand_int_range (rand, 0, 500);

  for (int i = 0; i < N_COINS; i++)
    {
      x += g_rand_int_range (rand, 0, 90);
      g_ptr_array_add (coins,
                       g_strdup_printf ("; coin %d %d", x, g_rand_int_range (rand, -110, 150)));
      g_string_append (objects, coins->pdata[i]);
    }

  g_autoptr (PlumbLevel) level = levels_parse (objects->str);
  g_autoptr (PlumbSolution) solution = levels_solve (level);
  g_autoptr (PlumbSolution) anywhere
      = support_solve (level, &runner_exact_model, PLUMB_GOAL_ANYWHERE);
  Best best = brute_force (level);
  gboolean wins = best.winning >= 0;

  g_assert_cmpint (solution->verdict, ==, wins ? PLUMB_COMPLETE : PLUMB_BROKEN);
  g_assert_cmpint (solution->breaks.len == 0, ==, wins);
  g_assert_true (solution->optimal && anywhere->optimal);
  g_assert_cmpint (solution->coins, ==, wins ? best.winning : best.living);
  g_assert_cmpint (anywhere->coins, ==, best.living);

  /* A coin is in reach if a level with that coin alone can be won with it. */
  for (int i = 0; wins && i < N_COINS; i++)
    {
      g_autofree char *alone = g_strconcat (course->str, coins->pdata[i], NULL);
      g_autoptr (PlumbLevel) lone_level = levels_parse (alone);
      gboolean is_lost = brute_force (lone_level).winning == 0;

      g_assert_cmpint (is_reported (level, solution, 6 + i), ==, is_lost);
      *n_lost_coins += is_lost;
    }
  return wins;
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_levels = SUPPORT_SANITIZED ? 20 : 150;
  int n_complete = 0;
  int n_lost_coins = 0;

  for (int i = 0; i < n_levels; i++)
    n_complete += check_level (rand, &n_lost_coins);

  g_test_message ("%d of %d complete, with %d coins lost", n_complete, n_levels, n_lost_coins);
  g_assert_cmpint (n_complete, >, n_levels / 5);
  g_assert_cmpint (n_complete, <, n_levels * 4 / 5);
  g_assert_cmpint (n_lost_coins, >, n_complete / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/exact/agrees-with-brute-force", test_random);
  return g_test_run ();
}
