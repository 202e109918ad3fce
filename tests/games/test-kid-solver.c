/* The kid's solver, against a search of every input through `step`. */
#include "kid-levels.h"
#include "plumb-leeway.h"
#include "plumb-random.h"
#include "plumb-threads.h"

#include <math.h>

#define FLOOR "block 0 416 800 32"
#define SIDE 96
#define DEPTH 6
#define NOT_REACHED 99
#define ALL_BUT_SHOOTING (((1 << PLUMB_N_KEYS) - 1) & ~PLUMB_KEY_SHOOT)

typedef struct
{
  PlumbState state;
  int wait;
  int releases;
} Tried;

typedef struct
{
  PlumbReader *reader;
  const int64_t *options;
  GHashTable *met;
  /* The first frame on which the kid is alive on each pixel, and on which he wins. */
  int frames[SIDE + 1][SIDE + 1];
  int win;
} Brute;

static PlumbPlace
place (double x, double y)
{
  return (PlumbPlace){ llround (x * 1e6), llround (y * 1e6) };
}

static PlumbSolution *
solve (PlumbLevel *level, PlumbRequest request, int64_t budget)
{
  return plumb_solve (level, kid_game.models[0], &request, &(PlumbJob){ .budget = budget });
}

static PlumbRequest
aim (PlumbLevel *level, double x, double y)
{
  return (PlumbRequest){ support_start (level, PLUMB_NO_INDEX), .has_target = true,
                         .target = place (x, y) };
}

static PlumbLevel *
random_room (GRand *rand, double x_fraction, const char *more)
{
  static const char *const kinds[] = {
    "block",      "mini_block",     "mini_block", "mini_spike_up", "spike_left",  "apple",
    "platform",   "platform",       "water1",     "water2",        "water3",      "vine_left",
    "vine_right", "jump_refresher", "gravity_up", "gravity_down",  "mini_killer", "warp",
  };
  g_autoptr (GString) objects = g_string_new ("block 0 80 96 16");
  const char *numbers = g_rand_boolean (rand) ? "float" : "double";
  const char *border = g_rand_boolean (rand) ? "solid" : "deadly";
  g_autofree char *overrides
      = g_strdup_printf ("width=%d height=%d numbers=%s border=%s apple_phase=12 %s", SIDE, SIDE,
                         numbers, border, more);

  for (int i = 0; i < 4; i++)
    {
      g_string_append_printf (objects, "; %s",
                              kinds[g_rand_int_range (rand, 0, G_N_ELEMENTS (kinds))]);
      g_string_append_printf (objects, " %d", g_rand_int_range (rand, 0, 72));
      g_string_append_printf (objects, " %d", g_rand_int_range (rand, 0, 72));
    }
  return kid_level_from (48 + x_fraction, g_rand_boolean (rand) ? 71.4 : 45.5, overrides,
                         objects->str);
}

/* Plays an input unless the options forbid it. A release counts if it changes the outcome. */
static gboolean
try_input (Brute *self, Tried *tried, PlumbInput input)
{
  PlumbInput held = (PlumbInput) tried->state.fields[KID_HELD];
  int gap = (int) self->options[KID_OPTION_INPUT_GAP];
  PlumbState unreleased = tried->state;

  if ((tried->wait > 0 && input != held) || (gap > 1 && input >= PLUMB_KEY_PRESS))
    return FALSE;
  tried->wait = input != held ? gap - 1 : MAX (tried->wait - 1, 0);
  if (plumb_step (self->reader, &tried->state, input) & PLUMB_EVENT_TAKE_OFF)
    tried->releases = 0;
  if (!self->options[KID_OPTION_SINGLE_RELEASE])
    return TRUE;

  unreleased.fields[KID_HELD] &= input | ~(PlumbInput) PLUMB_KEY_JUMP;
  plumb_step (self->reader, &unreleased, input & ~(PlumbInput) PLUMB_KEY_RELEASE);
  tried->releases += unreleased.fields[KID_VY] != tried->state.fields[KID_VY]
                     || unreleased.fields[KID_Y] != tried->state.fields[KID_Y];
  return tried->releases <= 1;
}

static guint
hash_tried (gconstpointer data)
{
  const Tried *tried = data;
  uint64_t hash = 0;

  for (size_t field = 0; field <= KID_HELD; field++)
    hash = plumb_mix (hash + (uint64_t) tried->state.fields[field]);
  return (guint) hash;
}

static gboolean
equal_tried (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Tried)) == 0;
}

static void
explore (Brute *self, const Tried *from)
{
  for (PlumbInput input = 0; input <= ALL_BUT_SHOOTING; input++)
    {
      Tried next = *from;

      if (input & PLUMB_KEY_SHOOT || !try_input (self, &next, input)
          || next.state.outcome == PLUMB_DEAD)
        continue;

      int *first = next.state.outcome == PLUMB_WON
                       ? &self->win
                       : &self->frames[lrint (kid_real (&next.state, KID_Y))]
                                      [lrint (kid_real (&next.state, KID_X))];

      *first = MIN (*first, (int) next.state.frame);
      if (next.state.outcome == PLUMB_PLAYING && next.state.frame < DEPTH
          && !g_hash_table_contains (self->met, &next))
        {
          g_hash_table_add (self->met, g_memdup2 (&next, sizeof next));
          explore (self, &next);
        }
    }
}

static void
check_target (const Brute *brute, int x, int y)
{
  const int *row = brute->frames[y];
  int fewest = MIN (MIN (row[x - 1], row[x]), MIN (row[x + 1], brute->win));
  PlumbRequest request = aim (brute->reader->level, x, y);

  request.options = brute->options;
  if (kid_game.reaches (&request.start, request.target))
    return;

  g_autoptr (PlumbSolution) solution = solve (brute->reader->level, request, 1000000);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->run->end.frame, ==, fewest);
  g_assert_true (solution->optimal);
}

static void
test_against_brute_force (gconstpointer options)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  int n_checked = 0;

  for (int room = 0; room < (SUPPORT_SANITIZED ? 4 : 16); room++)
    {
      g_autoptr (PlumbLevel) level = random_room (rand, 0, "bullet_bug=off");
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      g_autoptr (GHashTable) met = g_hash_table_new_full (hash_tried, equal_tried, g_free, NULL);
      Brute brute = { reader, options, met, .win = NOT_REACHED };

      for (int pixel = 0; pixel < (SIDE + 1) * (SIDE + 1); pixel++)
        brute.frames[pixel / (SIDE + 1)][pixel % (SIDE + 1)] = NOT_REACHED;
      explore (&brute, &(Tried){ .state = support_start (level, PLUMB_NO_INDEX) });

      for (int tries = 0, found = 0; tries < 2000 && found < 5; tries++)
        {
          int x = g_rand_int_range (rand, 1, SIDE);
          int y = g_rand_int_range (rand, 0, SIDE);

          if (brute.frames[y][x] == NOT_REACHED)
            continue;
          check_target (&brute, x, y);
          found++;
          n_checked++;
        }
    }
  g_assert_cmpint (n_checked, >=, SUPPORT_SANITIZED ? 10 : 50);
}

/* Wherever random play gets to, no proof may say that it takes longer. */
static void
test_bounds_hold (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (int room = 0; room < (SUPPORT_SANITIZED ? 30 : 120); room++)
    {
      g_autoptr (PlumbLevel) level
          = random_room (rand, room % 3 * 0.25, room % 5 == 0 ? "dot_kid=on" : "dot_kid=off");
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      PlumbState start = support_start (level, PLUMB_NO_INDEX);
      PlumbState state = start;
      PlumbInput input = 0;

      for (int frame = 1; frame <= 24; frame++)
        {
          if (g_rand_int_range (rand, 0, 3) == 0)
            input = (PlumbInput) g_rand_int_range (rand, 0, 1 << PLUMB_N_KEYS);
          plumb_step (reader, &state, input);
          if (state.outcome != PLUMB_PLAYING || frame % 4 != 0)
            continue;

          PlumbRequest request
              = aim (level, kid_real (&state, KID_X), rint (kid_real (&state, KID_Y)));

          request.start = start;

          g_autoptr (PlumbSolution) solution = solve (level, request, 600);

          g_assert_cmpint (solution->verdict, !=, PLUMB_BROKEN);
          g_assert_cmpint (solution->least_frames, <=, 4);
          start = state;
        }
    }
}

static void
test_default_room (void)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_preset_load (&kid_game, NULL, NULL));
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };
  PlumbJob job = { .for_each = plumb_threads_for_each, .budget = 600000 };
  g_autoptr (PlumbSolution) shared = plumb_solve (level, kid_game.models[0], &request, &job);
  g_autoptr (PlumbSolution) alone = solve (level, request, job.budget);

  g_assert_cmpint (shared->run->end.outcome, ==, PLUMB_WON);
  g_assert_cmpint (shared->run->end.frame, ==, 220);
  g_assert_true (shared->merged && !shared->optimal);
  g_assert_cmpint (shared->work, <=, job.budget);
  g_assert_cmpint (shared->work, ==, alone->work);
  g_assert_cmpint (plumb_inputs_first_difference (&shared->run->inputs, &alone->run->inputs), ==,
                   INT64_MAX);
  g_assert_null (plumb_solve (level, kid_game.models[0], &request, &support_cancelled_job));
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *overrides;
    const char *objects;
    int64_t budget;
    PlumbVerdict verdict;
    bool out_of_budget;
  } rooms[] = {
    { "", FLOOR, 1000, PLUMB_BROKEN, false },
    { "", FLOOR "; block 128 0 32 608; warp 192 384", 1000, PLUMB_BROKEN, false },
    { "", FLOOR "; warp 700 384", 1000, PLUMB_UNKNOWN, true },
    /* The warp is too high, but there are too many v-aligns to prove it. */
    { "", FLOOR "; block 62 0 32 608; block 107 0 32 608; warp 80 0", 300000, PLUMB_UNKNOWN, true },
    { "height=9000", FLOOR "; warp 80 8000", 1000, PLUMB_UNKNOWN, false },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      g_autoptr (PlumbLevel) level
          = kid_level_from (100, 407, rooms[i].overrides, rooms[i].objects);
      g_autoptr (PlumbSolution) solution = solve (
          level, (PlumbRequest){ .start = support_start (level, PLUMB_NO_INDEX) }, rooms[i].budget);

      g_assert_cmpint (solution->verdict, ==, rooms[i].verdict);
      g_assert_cmpint (solution->out_of_budget, ==, rooms[i].out_of_budget);
      g_assert_cmpuint (solution->breaks.len, ==, rooms[i].verdict == PLUMB_BROKEN);
    }
}

static void
test_doomed_state (void)
{
  g_autoptr (PlumbLevel) level
      = kid_level_from (100, 300, "", "killer_block 0 416 800 32; warp 96 128");
  g_autoptr (PlumbSolution) falling
      = solve (level, (PlumbRequest){ .start = support_play (level, "1PU 20") }, 0);

  g_assert_cmpint (falling->verdict, ==, PLUMB_BROKEN);
}

static void
test_needs_each_object (void)
{
  static const char *const helps[] = {
    "jump_refresher 100 290; jump_refresher 100 240",
    "water2 80 220 32 100",
    "vine_left 62 200; vine_left 62 250; vine_left 62 300",
    "gravity_up 84 300",
    "platform 84 300",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (helps); i++)
    {
      g_autofree char *objects = g_strconcat (
          FLOOR "; block 62 0 32 608; block 115 0 32 608; warp 88 170; ", helps[i], NULL);
      g_autoptr (PlumbLevel) level = kid_level_from (100, 407, "width=160", objects);
      g_autoptr (PlumbSolution) solution
          = solve (level, (PlumbRequest){ .start = support_start (level, PLUMB_NO_INDEX) }, 100000);

      g_assert_cmpint (solution->run->end.outcome, ==, PLUMB_WON);
    }
}

static void
test_gap_between_inputs (void)
{
  static const int64_t options[] = { [KID_OPTION_INPUT_GAP] = 7, [KID_OPTION_BUDGET] = 1 };
  g_autoptr (PlumbLevel) level
      = kid_level_from (100, 407, "width=256", FLOOR "; spike_up 128 384; warp 170 260");
  g_autoptr (PlumbSolution) solution = solve (
      level, (PlumbRequest){ support_start (level, PLUMB_NO_INDEX), .options = options }, 200000);
  const PlumbInputs *inputs = &solution->run->inputs;

  g_assert_cmpint (solution->run->end.outcome, ==, PLUMB_WON);
  g_assert_cmpuint (inputs->holds.len, >, 2);
  for (size_t i = inputs->holds.data[0].keys == 0; i + 1 < inputs->holds.len; i++)
    g_assert_cmpuint (inputs->holds.data[i].frames, >=, 7);
}

static gboolean
wins_with_jump (PlumbLevel *level, int down, int up)
{
  g_autofree char *inputs = g_strdup_printf ("%dR %dRJ %dR", down - 1, up - down, 100 - up);

  return support_play (level, inputs).outcome == PLUMB_WON;
}

static void
test_leeway (void)
{
  g_autoptr (PlumbLevel) level
      = kid_level_from (100, 407, "", FLOOR "; spike_up 192 384; warp 320 384");
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };
  PlumbInputs inputs = support_inputs ("21R 9RJ 60R");
  g_autoptr (PlumbRun) run = plumb_run_new (level, &request.start, &inputs, NULL);
  PlumbLeeways found = plumb_leeway_measure (run, &request, NULL);

  g_assert_cmpuint (found.len, ==, 3);
  g_assert_cmpint (found.data[0].early, ==, 0);
  g_assert_cmpint (found.data[1].frame, ==, 22);
  g_assert_cmpint (found.data[1].down, ==, PLUMB_KEY_JUMP);
  g_assert_cmpint (found.data[2].up, ==, PLUMB_KEY_JUMP);
  for (int shift = -found.data[1].early - 1; shift <= found.data[1].late + 1; shift++)
    g_assert_cmpint (wins_with_jump (level, 22 + shift, 31), ==,
                     shift >= -found.data[1].early && shift <= found.data[1].late);
  for (int shift = -found.data[2].early - 1; shift <= found.data[2].late; shift++)
    g_assert_cmpint (wins_with_jump (level, 22, 31 + shift), ==, shift >= -found.data[2].early);
  g_assert_cmpint (found.data[2].late, ==, PLUMB_MAX_LEEWAY);
  free (found.data);
}

typedef struct
{
  PlumbPen pen;
  PlumbRange across;
} Measurer;

static void
measure_shape (PlumbPen *pen, const PlumbShape *shape)
{
  PlumbRange *across = &((Measurer *) pen)->across;

  *across = (PlumbRange){ MIN (across->min, shape->x), MAX (across->max, shape->x + shape->width) };
}

static void
test_explored_area (void)
{
  g_autoptr (PlumbLevel) level
      = kid_level_from (100, 407, "", FLOOR "; block 32 0 32 608; block 128 0 32 608; warp 80 0");
  PlumbRequest request
      = { support_start (level, PLUMB_NO_INDEX), .explored = plumb_explored_new () };
  Measurer measurer = { { .draw = measure_shape }, { INT64_MAX, INT64_MIN } };

  plumb_solution_free (solve (level, request, 100000));
  plumb_explored_draw (request.explored, &measurer.pen);
  plumb_explored_unref (request.explored);
  g_assert_cmpint (measurer.across.min, ==, PLUMB_PX (68));
  g_assert_cmpint (measurer.across.max, ==, PLUMB_PX (124));
}

int
main (int argc, char **argv)
{
  static const int64_t plain[] = { 0, 1, 1 };
  static const int64_t single_release[] = { 1, 1, 1 };
  static const int64_t gap[] = { 0, 2, 1 };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/kid-solver/brute-force/agrees", plain, test_against_brute_force);
  g_test_add_data_func ("/kid-solver/brute-force/single-release", single_release,
                        test_against_brute_force);
  g_test_add_data_func ("/kid-solver/brute-force/input-gap", gap, test_against_brute_force);
  g_test_add_func ("/kid-solver/no-play-beats-a-proof", test_bounds_hold);
  g_test_add_func ("/kid-solver/default-room-on-one-core-or-all", test_default_room);
  g_test_add_func ("/kid-solver/broken-only-with-a-proof", test_verdicts);
  g_test_add_func ("/kid-solver/a-doomed-fall-is-broken", test_doomed_state);
  g_test_add_func ("/kid-solver/climbs-by-every-means", test_needs_each_object);
  g_test_add_func ("/kid-solver/keeps-inputs-apart", test_gap_between_inputs);
  g_test_add_func ("/kid-solver/leeway-is-what-still-wins", test_leeway);
  g_test_add_func ("/kid-solver/marks-where-it-has-been", test_explored_area);
  return g_test_run ();
}
