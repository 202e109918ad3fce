/* Endless levels, their stretches, solving ahead, and adaptive mode. */
#include "support.h"

#include "plumb-ahead.h"
#include "plumb-bookmarks.h"
#include "plumb-edit.h"
#include "plumb-rescue.h"
#include "plumb-stretch.h"
#include "plumb-values.h"

#define KINDS \
  "moving_share=15 fragile_share=15 spring_share=10 conveyor_share=10 spiked_share=5 clock_share=5 "

static PlumbLevel *
endless (const char *game, const char *overrides)
{
  PlumbRecipe *recipe = plumb_preset_load (plumb_game_parse (game, NULL), "endless", NULL);

  support_set (recipe, overrides);
  return plumb_level_new (recipe);
}

static int64_t
floor_of (PlumbReader *reader, const PlumbState *state)
{
  return plumb_reader_floor_at (reader, plumb_state_position (reader->game, state));
}

static PlumbRun *
fly (PlumbLevel *level, const char *pilot, int64_t frames)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = { 0 };

  plumb_pilot_play (plumb_pilot_find (reader->game, pilot), reader, &start, 1, frames, NULL,
                    &inputs);
  return plumb_run_new (level, &start, &inputs, NULL);
}

static void
assert_same_floor (PlumbReader *a, PlumbReader *b, int64_t floor)
{
  PlumbIndex index = plumb_reader_find (a, floor);
  PlumbObject object = *plumb_reader_at (a, index);

  g_assert_cmpuint (index, ==, plumb_reader_find (b, floor));
  g_assert_true (plumb_object_equal (&object, plumb_reader_at (b, index)));
}

static void
test_is_a_long_level (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = endless (game, "");
  g_autoptr (PlumbLevel) finite = endless (game, "count=150001");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbReader) expected = plumb_reader_new (finite);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  assert_same_floor (reader, expected, 149999);
  for (int i = 0; i < 200; i++)
    assert_same_floor (reader, expected, g_rand_int_range (random, 0, 150000));
  g_assert_cmpuint (plumb_level_count_bookmarks (finite), ==, 1172);
  g_assert_cmpuint (plumb_level_count_bookmarks (level), <=, PLUMB_ENDLESS_BOOKMARKS);
}

static void
test_best_stays_alive (gconstpointer game)
{
  static const char *const variants[] = { "seed=1", "seed=2", "seed=3 adaptive=1" };

  for (size_t i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (PlumbLevel) level = endless (game, variants[i]);
      g_autoptr (PlumbRun) run = fly (level, "best", 50000);

      g_assert_cmpint (run->end.outcome, ==, PLUMB_PLAYING);
      g_assert_cmpint (run->end.frame, ==, 50000);
    }
}

static void
test_stretch_has_the_floors (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = endless (game, "");
  g_autoptr (PlumbReader) whole = plumb_reader_new (level);
  PlumbIndex next = 0;

  for (int64_t first = 0; first < 400; first += 100)
    {
      g_autoptr (PlumbLevel) cut
          = plumb_stretch_cut_exactly (whole, (PlumbRange){ first, first + 99 });
      g_autoptr (PlumbReader) reader = plumb_reader_new (cut);
      const PlumbObject *object;

      g_assert_cmpuint (plumb_level_get_stretch (cut)->offset, ==, next);
      for (PlumbIndex i = 0; (object = plumb_reader_at (reader, i)) != NULL; i++)
        {
          g_assert_true (plumb_object_equal (object, plumb_reader_at (whole, next++)));
          g_assert_cmpint (plumb_reader_floor_at (reader, object->y), ==,
                           object->id % PLUMB_ID_SLOT);
        }
      g_assert_cmpint (plumb_reader_at (whole, next)->id, ==, first + 100);
    }
}

/* A window is a copy of a few floors; a bounded request on a long level with an end is not. */
static void
check_hints (const char *game, const char *overrides, int64_t frames)
{
  g_autofree char *with_an_end = g_strconcat (overrides, " count=400", NULL);
  g_autoptr (PlumbLevel) level = endless (game, overrides);
  g_autoptr (PlumbLevel) finite = endless (game, with_an_end);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbRun) run = fly (level, "average", frames);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, 0);
  int checked = 0;

  while (plumb_run_advance (run, reader, &playhead))
    if (playhead.events & PLUMB_EVENT_LANDING)
      {
        int64_t last = floor_of (reader, &playhead.state) + PLUMB_HINT_FLOORS;
        PlumbRequest request = { .start = playhead.state,
                                 .bounded = true,
                                 .until = plumb_reader_floor_position (reader, last) };
        g_autoptr (PlumbSolution) expected
            = plumb_solve (finite, reader->game->models[0], &request, NULL);
        g_autoptr (PlumbSolution) hint
            = plumb_solve_ahead (level, &playhead.state, PLUMB_HINT_FLOORS, NULL);

        g_assert_true (hint->run->level == level);
        g_assert_cmpint (hint->verdict, ==, expected->verdict);
        support_assert_same_state (&hint->run->end, &expected->run->end);
        g_assert_cmpuint (support_route_end (hint), ==, support_route_end (expected));
        checked++;
      }
  g_assert_cmpint (checked, >=, 3);
}

static void
test_hints (gconstpointer game)
{
  check_hints (game, "seed=4", 3000);
  check_hints (game, KINDS "seed=4", 300);
}

static void
test_kinds (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = endless (game, KINDS "adaptive=1 adaptive_slack=600");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  g_autoptr (PlumbSolution) solution = plumb_solve_ahead (level, &start, 35, NULL);

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (solution->run->end.outcome, ==, PLUMB_PLAYING);
  g_assert_cmpint (floor_of (reader, &solution->run->end), >=, 35);
  g_assert_cmpint (plumb_state_get_grades (reader->game, &solution->run->end).latest, !=, 0);
}

static void
test_adapts_to_slack (gconstpointer game)
{
  static const struct
  {
    const char *overrides;
    int64_t grade;
  } cases[] = {
    { "adaptive=1 adaptive_slack=1 ceiling_speed=1", 4 },
    { "adaptive=1 adaptive_slack=600 ceiling_speed=2", -4 },
    { "adaptive=0 adaptive_slack=1 ceiling_speed=1", 0 },
    { "adaptive=1 adaptive_slack=1 ceiling_speed=1 count=500", 0 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbLevel) level = endless (game, cases[i].overrides);
      g_autoptr (PlumbRun) run = fly (level, "best", 12000);
      const PlumbGame *rules = plumb_level_get_game (level);
      int64_t speed = run->end.fields[plumb_table_find (&rules->fields, "ceiling_speed")];

      g_assert_cmpint (plumb_state_get_grades (rules, &run->end).latest, ==, cases[i].grade);
      g_assert_cmpint (speed, ==,
                       cases[i].grade > 0   ? 1200000
                       : cases[i].grade < 0 ? 1600000
                                            : 1000000);
    }
}

static void
test_hardens_within_a_band (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = endless (game, "adaptive=1 adaptive_slack=1 ceiling_speed=1");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbRun) run = fly (level, "best", 7000);
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, 0);

  while (plumb_state_get_grades (reader->game, &playhead.state).latest == 0)
    g_assert_true (plumb_run_advance (run, reader, &playhead));
  g_assert_cmpint (plumb_state_get_grades (reader->game, &playhead.state).from, ==,
                   plumb_ceil_div (recipe->bands.data[recipe->bands.len - 1].from, 10) * 10 + 20);
}

static void
test_grades_by_floor (void)
{
  const PlumbGrades grades = { .latest = 2, .from = 60, .earlier = 6901 };
  const int64_t expected[] = { 0, 0, -4, -1, 0, 1, 2, 2 };

  for (int64_t floor = 0; floor < 80; floor++)
    g_assert_cmpint (plumb_grades_at (&grades, floor), ==, expected[floor / 10]);
}

/* No floor changes within ten of the player, and a fresh reader sees what the run's own does. */
static void
test_floors_in_sight_stay (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = endless (game, "adaptive=1 adaptive_slack=300");
  g_autoptr (PlumbRun) run = fly (level, "best", 4000);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbReader) plain = plumb_reader_new (level);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, 0);
  int n_changed = 0;

  for (PlumbState before = playhead.state; plumb_run_advance (run, reader, &playhead);
       before = playhead.state)
    if (playhead.events & PLUMB_EVENT_LANDING)
      {
        g_autoptr (PlumbReader) earlier = plumb_reader_new (level);
        int64_t floor = floor_of (reader, &playhead.state);
        PlumbIndex index = plumb_reader_find (reader, floor);

        plumb_reader_follow (earlier, &before);
        for (int64_t near = MAX (floor - 10, 0); near <= floor + 10; near++)
          assert_same_floor (reader, earlier, near);
        n_changed
            += plumb_reader_at (reader, index)->width != plumb_reader_at (plain, index)->width;
      }
  g_assert_cmpint (n_changed, >, 20);
}

static void
assert_verifies (const PlumbRun *run, const PlumbState *start, const PlumbInputs *inputs)
{
  g_autoptr (PlumbReplay) recorded = plumb_replay_record (run->level, start, inputs, NULL);
  g_autoptr (GString) text = plumb_replay_serialise (recorded);
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("replay", text->str, text->len, PLUMB_ACCEPT_REPLAY, NULL);
  g_autoptr (PlumbReader) reader = plumb_reader_new (loaded->replay->level);
  PlumbState resumed;

  g_assert_true (plumb_replay_start (loaded->replay, reader, &resumed, &(PlumbProblem){ 0 }));

  PlumbVerification found = plumb_replay_verify (loaded->replay, reader, &resumed);

  g_assert_cmpint (found.first_bad_frame, ==, -1);
  g_assert_cmpuint (found.unmet, ==, 0);
  g_assert_cmpmem (found.end.fields, sizeof found.end.fields, run->end.fields,
                   sizeof run->end.fields);
}

static void
test_adaptive_replays (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = endless (game, "adaptive=1 adaptive_slack=300");
  g_autoptr (PlumbRun) run = fly (level, "best", 9000);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbReader) seeker = plumb_reader_new (level);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, 0);

  assert_verifies (run, &run->start, &run->inputs);
  while (plumb_run_advance (run, reader, &playhead))
    if (playhead.state.frame % 1111 == 0)
      {
        g_auto (PlumbInputs) rest = { 0 };

        plumb_run_seek (run, seeker, run->end.frame - playhead.state.frame);

        PlumbState sought = plumb_run_seek (run, seeker, playhead.state.frame).state;

        support_assert_same_state (&sought, &playhead.state);
        plumb_inputs_append_range (&rest, &run->inputs,
                                   (PlumbRange){ sought.frame + 1, run->end.frame });
        assert_verifies (run, &sought, &rest);
      }
}

static void
test_rescue (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = endless (game, "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbRun) alive = fly (level, "best", 30000);
  g_auto (PlumbInputs) idle = support_inputs ("2000");
  g_autoptr (PlumbRun) lost = plumb_run_new_continued (alive, 30000, &idle, NULL);
  g_autoptr (PlumbRescue) rescue = plumb_rescue_find (lost, NULL);

  g_assert_cmpint (lost->end.outcome, ==, PLUMB_DEAD);
  g_assert_true (rescue->certain);
  g_assert_cmpint (rescue->frame, >=, 30000);
  g_assert_cmpint (rescue->run->end.outcome, ==, PLUMB_PLAYING);
  g_assert_cmpint (floor_of (reader, &rescue->run->end), >=, floor_of (reader, &lost->end) + 50);
}

/* A jump from the first floor may come down on those above it. */
static void
test_stretch_plays_as_the_whole (gconstpointer game)
{
  const char *jumps = g_str_equal (game, "tower")
                          ? "jump_speed=9 acceleration=1 ceiling_speed=1 max_fall=200"
                          : "spacing=50 ceiling_speed=1";
  g_autoptr (PlumbLevel) level = endless (game, jumps);
  g_autoptr (PlumbReader) whole = plumb_reader_new (level);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  int n_above = 0;

  for (int64_t first = 100; first < 130; first++)
    {
      g_autoptr (PlumbLevel) stretch = plumb_stretch_cut (whole, (PlumbRange){ first, first + 5 });
      g_autoptr (PlumbReader) reader = plumb_reader_new (stretch);
      g_autoptr (PlumbSolution) solution
          = support_solve (stretch, reader->game->models[0], PLUMB_GOAL_FINISH);
      g_autoptr (PlumbRecipe) baked = plumb_edit_bake (reader);
      PlumbState within = solution->run->start;
      PlumbState end = plumb_play_out (whole, &within, &solution->run->inputs);

      g_assert_cmpint (floor_of (whole, &within), ==, first);
      g_assert_cmpint (baked->placed->objects.data[0].id, ==, first);
      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
      support_assert_same_state (&end, &solution->run->end);

      end = within;
      for (int frame = 0; frame < 100; frame++)
        {
          PlumbInput keys = (PlumbInput) g_rand_int_range (dice, 0, 4) | PLUMB_KEY_JUMP;

          if (plumb_step (reader, &within, keys) & PLUMB_EVENT_LANDING)
            n_above += floor_of (whole, &within) < first;
          plumb_step (whole, &end, keys);
          support_assert_same_state (&end, &within);
        }
    }
  g_assert_cmpint (n_above, >, 0);
}

/* Under a far ceiling, a jump could climb more floors than a stretch takes in. */
static void
test_open_stretch_rules_nothing_out (void)
{
  g_autoptr (PlumbLevel) level
      = endless ("floors", "spacing=50 ceiling_lead=1000000 ceiling_speed=0");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  for (int64_t first = 100; first <= 10000; first *= 100)
    {
      g_autoptr (PlumbLevel) stretch = plumb_stretch_cut (reader, (PlumbRange){ first, first + 5 });
      g_autoptr (PlumbSolution) solution
          = support_solve (stretch, reader->game->models[0], PLUMB_GOAL_FINISH);

      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
      g_assert_cmpint (solution->optimal, ==, first == 100);
    }
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  for (const char *const *game = (const char *[]){ "tower", "floors", NULL }; *game != NULL; game++)
    {
      g_autofree char *path = g_strdup_printf ("/endless/%s/%s", *game, name);

      g_test_add_data_func (path, *game, test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both ("has-a-long-level's-floors-in-bounded-memory", test_is_a_long_level);
  add_for_both ("best-pilot-stays-alive", test_best_stays_alive);
  add_for_both ("stretches-tile-the-level", test_stretch_has_the_floors);
  add_for_both ("a-jump-in-a-stretch-lands-as-in-the-whole", test_stretch_plays_as_the_whole);
  g_test_add_func ("/endless/a-stretch-open-above-rules-nothing-out",
                   test_open_stretch_rules_nothing_out);
  add_for_both ("hints-are-the-best-routes", test_hints);
  add_for_both ("adapts-among-platform-kinds", test_kinds);
  add_for_both ("adapts-to-slack", test_adapts_to_slack);
  add_for_both ("hardens-only-within-a-band", test_hardens_within_a_band);
  add_for_both ("floors-in-sight-never-change", test_floors_in_sight_stay);
  add_for_both ("adaptive-replays-seeks-and-clips-hold", test_adaptive_replays);
  add_for_both ("rescue-has-a-horizon", test_rescue);
  g_test_add_func ("/endless/grades-by-floor", test_grades_by_floor);
  return g_test_run ();
}
