/* Living levels as a whole: the generator, the proof's findings, repair and simulated players. */
#include "living-support.h"

#include "players.h"
#include "plumb-edit.h"
#include "plumb-repair.h"

#define NO_KINDS                                                                                 \
  "moving_share=0 fragile_share=0 spring_share=0 conveyor_share=0 spiked_share=0 clock_share=0 " \
  "xray_share=0"

static PlumbSolution *
solve (PlumbLevel *level, const PlumbJob *job)
{
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX),
                           .want_graph = true,
                           .want_dead_ends = true };

  return plumb_solve (level, plumb_level_get_game (level)->models[0], &request, job);
}

/* The benchmark takes all of the seeds 1 to 1,000, and so does a thorough run. */
static void
test_arcade_is_complete (gconstpointer game)
{
  for (int seed = 1; seed <= (g_test_thorough () ? 1000 : SUPPORT_SANITIZED ? 3 : 15); seed++)
    {
      g_autofree char *overrides = g_strdup_printf ("seed=%d", seed);
      g_autoptr (PlumbLevel) level = living_arcade (game, overrides);
      g_autoptr (PlumbSolution) solution = solve (level, NULL);

      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
      g_assert_true (solution->optimal);
      g_assert_cmpint (solution->run->end.outcome, ==, PLUMB_WON);
    }
}

static void
test_kinds_move_nothing_else (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = living_arcade (game, "");
  g_autoptr (PlumbLevel) plain = living_arcade (game, NO_KINDS);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbReader) plain_reader = plumb_reader_new (plain);
  const PlumbObject *object;
  unsigned kinds = 0;
  guint32 hash = 0;

  for (PlumbIndex index = 0; (object = plumb_reader_at (reader, index)) != NULL; index++)
    {
      const PlumbObject *other = plumb_reader_at (plain_reader, index);

      g_assert_cmpint (other->kind, ==, TOWER_PLAIN);
      g_assert_cmpint (object->y, ==, other->y);
      g_assert_cmpint (object->width, ==, other->width);
      g_assert_true (object->x == other->x || object->kind == TOWER_MOVING);
      kinds |= 1U << object->kind;
      hash = hash * 31 + object->kind + (guint32) tower_motion_of (reader->rules, object);
    }
  g_assert_cmphex (kinds, ==, (1U << TOWER_N_KINDS) - 1);
  g_assert_cmpuint (hash, ==, game == &tower_game ? 1296839535U : 387607723U);
}

static void
test_baking (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = living_arcade (game, "");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbLevel) baked = plumb_level_new (plumb_edit_bake (reader));
  g_autoptr (PlumbSolution) before = solve (level, NULL);
  g_autoptr (PlumbSolution) after = solve (baked, NULL);

  support_assert_same_state (&before->run->end, &after->run->end);
}

/* The moving platform is in reach only at the left end of its travel. */
#define FERRY "20 0 60 0 0; 185 40 40 1 0; 150 110 200 0 0"

static void
test_timed_edges (void)
{
  g_autoptr (PlumbLevel) level = living_level (&tower_game, "", ".m.", FERRY);
  g_autoptr (PlumbSolution) solution = solve (level, NULL);
  PlumbHold wait = solution->run->inputs.holds.data[1];

  g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
  g_assert_true (plumb_solution_edge_is_timed (solution, 0, 1));
  g_assert_false (plumb_solution_edge_is_timed (solution, 1, 2));

  /* Six steps to the edge, and 14 frames down, to land as it comes within 150 on frame 80. */
  g_assert_cmpint (wait.keys, ==, 0);
  g_assert_cmpint (wait.frames, ==, 80 - 6 - 14);
}

static void
assert_break (PlumbLevel *level, const char *code, PlumbIndex from)
{
  g_autoptr (PlumbSolution) solution = solve (level, NULL);
  g_autoptr (PlumbRepair) repair = plumb_repair_all (level, NULL);

  g_assert_cmpint (solution->verdict, ==, PLUMB_BROKEN);
  g_assert_cmpuint (solution->breaks.len, ==, 1);
  g_assert_cmpstr (solution->breaks.data[0].kind->code, ==, code);
  g_assert_cmpuint (solution->breaks.data[0].from, ==, from);
  g_assert_cmpint (repair->verdict, ==, PLUMB_COMPLETE);
  plumb_level_unref (level);
}

static void
test_breaks (void)
{
  assert_break (living_level (&tower_game, "health=5", ".^^.",
                              "200 0 80 0 0; 200 60 160 0 0; 150 120 260 0 0; 0 180 480 0 0"),
                "spikes", 1);
  assert_break (living_level (&tower_game, "ceiling_lead=100", ".m.",
                              "20 0 60 0 2; 185 40 40 1 0; 150 110 200 0 0"),
                "ceiling", 0);
  assert_break (
      living_level (&tower_game, "", ".m.", "20 0 60 0 0; 260 40 40 1 0; 150 110 200 0 0"),
      "too_far", 0);
  assert_break (living_level (&tower_game, "", "s.", "200 0 80 0 0; 0 90 480 0 0"), "max_fall", 0);
}

static void
test_repair (gconstpointer game)
{
  g_autoptr (PlumbLevel) level = living_arcade (
      game, game == &tower_game ? "count=4 side_chance=0 spiked_share=100 health=4"
                                : "count=4 gaps=1 stagger=150 spiked_share=100 health=4");
  g_autoptr (PlumbSolution) solution = solve (level, NULL);
  g_autoptr (PlumbRepair) repair = plumb_repair_all (level, NULL);

  g_assert_cmpint (solution->verdict, ==, PLUMB_BROKEN);
  g_assert_cmpint (repair->verdict, ==, PLUMB_COMPLETE);
}

static void
test_dead_end (void)
{
  g_autoptr (PlumbLevel) level = living_level (
      &tower_game, "", ".f..", "200 0 80 0 0; 110 20 40 9 0; 290 60 40 0 0; 300 120 100 0 0");
  g_autoptr (PlumbSolution) solution = solve (level, NULL);

  g_assert_cmpint (solution->coins, ==, 0);
  for (PlumbIndex index = 0; index < 4; index++)
    g_assert_cmphex (plumb_solution_node (solution, index).marks, ==,
                     PLUMB_MARK_REACHED | (index == 1 ? PLUMB_MARK_DEAD_END : 0));
}

static gboolean
is_marked_bound (PlumbLevel *level, const PlumbSolution *best, int64_t budget)
{
  g_autoptr (PlumbSolution) solution = solve (level, &(PlumbJob){ .budget = budget });

  g_assert_cmpint (solution->verdict, !=, PLUMB_BROKEN);
  g_assert_cmpint (solution->coins, <=, best->coins);
  return !solution->optimal;
}

static void
test_budget (void)
{
  g_autoptr (PlumbLevel) level = living_arcade (
      &tower_game, "count=12 fragile_share=80 fragile_frames=120 side_chance=100 drift=91");
  g_autoptr (PlumbSolution) best = solve (level, NULL);

  g_assert_true (best->optimal);
  g_assert_true (is_marked_bound (level, best, 1));
  g_assert_null (solve (level, &support_cancelled_job));
}

static double
difficulty (const PlumbGame *game, const char *overrides, int who)
{
  g_autoptr (PlumbLevel) level = living_arcade (game, overrides);
  g_autoptr (PlumbCurve) curve = players_curve (level, who, SUPPORT_SANITIZED ? 16 : 32);

  return plumb_curve_mean (curve, (PlumbRange){ 0, 100 });
}

static void
test_players_cope (gconstpointer game)
{
  static const char *const kinds[] = { "moving", "fragile", "spring", "conveyor" };

  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *overrides = g_strdup_printf (NO_KINDS " count=20 %s_share=60", kinds[i]);

      g_assert_cmpfloat (difficulty (game, overrides, PLUMB_EXPERT), <, 0.03);
    }
}

static void
test_xray_eases (void)
{
  const char *level = NO_KINDS " count=40 gap_min=70 gap_max=84 side_chance=0";
  g_autofree char *open = g_strconcat (level, " view=0", NULL);
  g_autofree char *blinkered = g_strconcat (level, " view=1", NULL);
  g_autofree char *helped = g_strconcat (blinkered, " xray_share=30", NULL);
  double worst = difficulty (&tower_game, blinkered, PLUMB_EXPERT);

  g_assert_cmpfloat (difficulty (&tower_game, open, PLUMB_EXPERT), <, worst / 2);
  g_assert_cmpfloat (difficulty (&tower_game, helped, PLUMB_EXPERT), <, worst / 2);
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  g_autofree char *tower = g_strconcat ("/living/tower/", name, NULL);
  g_autofree char *floors = g_strconcat ("/living/floors/", name, NULL);

  g_test_add_data_func (tower, &tower_game, test);
  g_test_add_data_func (floors, &floors_game, test);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  add_for_both ("arcade-is-complete", test_arcade_is_complete);
  add_for_both ("kinds-move-nothing-else", test_kinds_move_nothing_else);
  add_for_both ("baked-level-plays-the-same", test_baking);
  add_for_both ("repair-mends-a-spiked-level", test_repair);
  add_for_both ("simulated-players-cope", test_players_cope);
  g_test_add_func ("/living/route-waits-for-a-timed-edge", test_timed_edges);
  g_test_add_func ("/living/breaks-are-explained-and-repaired", test_breaks);
  g_test_add_func ("/living/dead-end-is-marked", test_dead_end);
  g_test_add_func ("/living/small-budget-gives-a-lower-bound", test_budget);
  g_test_add_func ("/living/view-binds-players-and-xray-eases-it", test_xray_eases);
  return g_test_run ();
}
