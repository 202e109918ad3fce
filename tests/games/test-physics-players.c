/* Simulated players, and all that builds on them or on the solver, under a studio's own physics. */
#include "players.h"
#include "plumb-ahead.h"
#include "plumb-proof.h"
#include "plumb-repair.h"
#include "plumb-rescue.h"
#include "plumb-sweep.h"
#include "plumb-words.h"
#include "tower/tower-rules.h"

#define N_TRIES 20

static const char *const each_setting[] = {
  "tick_rate=50",
  "acceleration=1.5",
  "friction=1",
  "air_control=80",
  "air_friction=none",
  "feet_width=16",
  "wrap=1",
  "jump_speed=5",
  "jump_speed=5 coyote_frames=5",
  "walk_across=1",
  "integration=position_first",
  "start=1 goal=9",
  ("acceleration=1.5 friction=2 air_control=90 feet_width=12 wrap=1 jump_speed=5 coyote_frames=4 "
   "walk_across=1 integration=position_first"),
};

static PlumbLevel *
short_tower (const char *settings, const char *more)
{
  g_autofree char *overrides = g_strjoin (" ", "count=12 ceiling_speed=0.5", settings, more, NULL);

  return support_preset ("default", overrides);
}

static int
count_wins (PlumbLevel *level, const char *pilot)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  int wins = 0;

  for (uint64_t seed = 0; seed < N_TRIES; seed++)
    wins += plumb_pilot_play (plumb_pilot_find (&tower_game, pilot), reader, &start, seed, 20000,
                              NULL, NULL)
                .outcome
            == PLUMB_WON;
  g_test_message ("%s wins %d", pilot, wins);
  return wins;
}

static void
test_pilots (gconstpointer settings)
{
  g_autoptr (PlumbLevel) plain = short_tower (settings, NULL);
  g_autoptr (PlumbLevel) living = short_tower (
      settings,
      "moving_share=15 fragile_share=15 spring_share=15 conveyor_share=15 spiked_share=15 view=3");
  g_autoptr (PlumbLevel) endless = short_tower (settings, "count=endless adaptive=1");
  g_autoptr (PlumbReader) reader = plumb_reader_new (endless);
  PlumbState start = support_start (endless, PLUMB_NO_INDEX);
  PlumbState end
      = plumb_pilot_play (&plumb_human_pilots[PLUMB_EXPERT], reader, &start, 1, 1500, NULL, NULL);

  g_assert_cmpint (count_wins (plain, "expert"), >=, 17);
  g_assert_cmpint (count_wins (plain, "novice"), >=, 8);
  g_assert_cmpint (count_wins (plain, "humanlike"), >=, 12);
  g_assert_cmpint (count_wins (living, "expert"), >=, 12);
  g_assert_cmpint (plumb_reader_floor_at (reader, plumb_state_position (&tower_game, &end)), >=, 9);
}

static void
test_curve_and_sweep (gconstpointer settings)
{
  g_autoptr (PlumbLevel) level = short_tower (settings, NULL);
  g_autoptr (PlumbLevel) narrow
      = short_tower (settings, "half_width_min=12 half_width_max=12 side_chance=0");
  g_autoptr (PlumbCurve) easy = players_curve (level, PLUMB_AVERAGE, 64);
  g_autoptr (PlumbCurve) hard = players_curve (narrow, PLUMB_AVERAGE, 64);
  PlumbSweep sweep
      = { .recipe = plumb_level_get_recipe (level), .first_seed = 1, .n_seeds = 1, .runs = 16 };
  g_autoptr (GArray) rows = plumb_sweep_next (&sweep, &(PlumbSweepCursor){ 0 }, &players_job);
  const PlumbSweepRow *row = &g_array_index (rows, PlumbSweepRow, 0);

  g_assert_cmpfloat (easy->finish_rate, >, 0.7);
  g_assert_cmpfloat (hard->finish_rate, <, easy->finish_rate - 0.1);
  g_assert_cmpint (row->values[PLUMB_MEASURE_VERDICT], ==, PLUMB_COMPLETE);
  g_assert_cmpfloat_with_epsilon (
      plumb_sweep_row_value (row, PLUMB_MEASURE_TIME),
      (double) row->values[PLUMB_MEASURE_FRAMES] / plumb_level_get_frame_rate (level), 0.06);
  g_assert_cmpfloat (plumb_sweep_row_value (row, PLUMB_MEASURE_FINISH_RATE), >, 0.5);
}

static void
test_hint_and_rescue (gconstpointer settings)
{
  g_autoptr (PlumbLevel) endless = short_tower (settings, "count=endless");
  g_autoptr (PlumbLevel) level
      = support_tower (settings, "200 -60 80 0 0; 200 0 80 1 0; 290 70 20 2 0");
  PlumbState start = support_start (endless, PLUMB_NO_INDEX);
  g_autoptr (PlumbSolution) hint = plumb_solve_ahead (endless, &start, PLUMB_HINT_FLOORS, NULL);
  const TowerRules *rules = plumb_level_get_rules (level);

  g_assert_cmpint (hint->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpint (hint->run->end.outcome, ==,
                   rules->physics.n_goals > 0 ? PLUMB_WON : PLUMB_PLAYING);
  if (rules->physics.n_goals > 0)
    return;

  PlumbInputs inputs = support_inputs ("100R");

  start = support_start (level, 1);

  g_autoptr (PlumbRun) lost = plumb_run_new (level, &start, &inputs, NULL);
  g_autoptr (PlumbRescue) rescue = plumb_rescue_find (lost, NULL);

  g_assert_cmpint (lost->end.outcome, ==, PLUMB_DEAD);
  g_assert_cmpint (rescue->frame, >=, 9);
  g_assert_cmpint (rescue->run->end.outcome, ==, PLUMB_WON);
}

static void
test_repair (gconstpointer settings)
{
  g_autofree char *overrides = g_strconcat ("width=1200 ", settings, NULL);
  /* A drop that is 12 px too long, and then a platform far to the side. */
  g_autoptr (PlumbLevel) level = support_tower (
      overrides, "200 0 80 1 0; 270 60 80 1 0; 200 120 80 1 0; 270 210 80 1 0; 200 270 80 1 0; "
                 "270 330 80 1 0; 200 390 80 1 0; 640 460 80 1 0; 570 520 80 1 0; 640 580 80 1 0");
  g_autoptr (PlumbSolution) before = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
  g_autoptr (PlumbRepair) repair = plumb_repair_all (level, NULL);

  g_assert_cmpint (before->verdict, ==, PLUMB_BROKEN);
  g_assert_cmpint (repair->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpuint (repair->edits.len, <=, 5);
}

/* Each level can be won only by what its settings allow. */
static void
test_players_use_the_moves (void)
{
  static const char *const cases[][2] = {
    { "jump_speed=7 max_fall=200", "20 0 80 0 0; 250 10 140 0 0" },
    { "jump_speed=6 coyote_frames=12", "20 0 80 0 0; 260 10 140 0 0" },
    { "jump_speed=7 goal=1", "20 0 120 0 0; 220 0 140 0 0; 0 400 480 0 0" },
    { "wrap=1", "0 0 60 0 0; 380 70 100 0 0" },
    { "feet_width=60", "20 0 80 0 0; 215 70 100 0 0" },
    { "walk_across=1", "0 0 80 0 0; 80 0 80 0 0; 160 0 80 0 0; 240 70 140 0 0" },
    { "walk_across=1 goal=2", "0 0 80 0 0; 80 0 80 0 0; 160 0 80 0 0; 240 70 140 0 0" },
    { "acceleration=0.25 air_control=0", "0 0 200 0 0; 200 70 65 0 0" },
    { "jump_speed=8 start=7 goal=0 ceiling_lead=2000",
      "100 0 120 0 0; 240 55 120 0 0; 100 110 120 0 0; 240 165 120 0 0; 100 220 120 0 0; "
      "240 275 120 0 0; 100 330 120 0 0; 0 385 480 0 0" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlumbLevel) level = support_tower (cases[i][0], cases[i][1]);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpint (count_wins (level, "expert"), >=, 14);
      g_assert_cmpint (count_wins (level, "humanlike"), >=, 10);
    }
}

/* The same game in seconds is as hard at any rate, and the same game in frames is harder faster. */
static void
test_tick_rate (void)
{
  static const char *const games[] = {
    "tick_rate=60",
    "tick_rate=120 move_speed=2.5 gravity=0.0625 terminal_speed=6",
    "tick_rate=120 move_speed=5 gravity=0.25 terminal_speed=12",
  };
  double rates[G_N_ELEMENTS (games)];

  for (size_t i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (PlumbLevel) level = short_tower (
          "ceiling_speed=0 half_width_min=18 half_width_max=18 side_chance=0", games[i]);
      g_autoptr (PlumbCurve) curve = players_curve (level, PLUMB_AVERAGE, 512);

      rates[i] = curve->finish_rate;
    }
  g_assert_cmpfloat_with_epsilon (rates[1], rates[0], 0.1);
  g_assert_cmpfloat (rates[2], <, rates[0] - 0.25);

  g_autoptr (PlumbLevel) level
      = support_tower ("tick_rate=10 move_speed=5 gravity=0.4 terminal_speed=12 margin=off",
                       "200 0 80 1 0; 0 70 480 2 0");
  g_autoptr (PlumbSolution) solution = support_solve (level, &tower_exact_model, PLUMB_GOAL_FINISH);
  g_autofree char *score = plumb_words_score (&tower_game, solution);

  g_assert_cmpstr (score, ==, "3 coins in 2.7 s");
}

static void
test_curve_runs_from_start_to_goal (void)
{
  g_autoptr (PlumbLevel) level = short_tower ("count=40 start=20 goal=29", NULL);
  g_autoptr (PlumbLevel) astray
      = support_tower ("goal=1", "20 0 80 0 0; 400 60 60 0 0; 0 70 480 0 0");
  g_autoptr (PlumbCurve) curve = players_curve (level, PLUMB_EXPERT, 32);
  g_autoptr (PlumbCurve) hopeless = players_curve (astray, PLUMB_EXPERT, 16);

  g_assert_cmpuint (curve->n_points, ==, 10);
  g_assert_cmpint (curve->points[0].at, ==, 20);
  g_assert_cmpfloat (curve->finish_rate, >, 0.8);
  g_assert_cmpfloat (hopeless->finish_rate, ==, 0);
}

static void
test_tune (void)
{
  g_autoptr (PlumbLevel) level
      = short_tower ("feet_width=12 air_control=90", "count=8 side_chance=0");
  g_autoptr (GArray) target = g_array_new (FALSE, FALSE, sizeof (PlumbTargetPoint));

  g_array_append_vals (target, (PlumbTargetPoint[]){ { 0, 0.06 }, { 7, 0.06 } }, 2);

  g_autoptr (PlumbTuning) tuning
      = plumb_tune (plumb_level_get_recipe (level),
                    &(PlumbTuneOptions){ .target = target, .effort = 1 }, &players_job);

  g_assert_cmpint (tuning->verdict, ==, PLUMB_COMPLETE);
  g_assert_cmpfloat (tuning->error_after, <, tuning->error_before / 2);
}

/* The fast solver goes on from an edit, which may now lie above the start. */
static void
test_update_with_named_start (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=400 start=200");
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);

  for (int64_t id = 100; id <= 300; id += 200)
    {
      g_autoptr (PlumbLevel) edited = plumb_level_new (plumb_edit_delete (reader, &id, 1));
      g_autoptr (PlumbProof) updated = plumb_proof_update (proof, edited, NULL);
      g_autoptr (PlumbProof) fresh = plumb_proof_new (edited, NULL);
      const PlumbIndexVector *route = &fresh->solutions[0]->route;

      g_assert_cmpint (updated->solutions[0]->verdict, ==, fresh->solutions[0]->verdict);
      g_assert_cmpuint (updated->n_reached, ==, fresh->n_reached);
      g_assert_cmpmem (updated->solutions[0]->route.data,
                       updated->solutions[0]->route.len * sizeof (PlumbIndex), route->data,
                       route->len * sizeof (PlumbIndex));
    }
}

static void
add_for_each_setting (const char *name, GTestDataFunc test)
{
  for (size_t i = 0; i < G_N_ELEMENTS (each_setting); i++)
    {
      g_autofree char *path = g_strdup_printf ("/physics/%s/%.30s", name, each_setting[i]);

      g_test_add_data_func (g_strdelimit (path, " ", ','), each_setting[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_setting ("pilots-win", test_pilots);
  add_for_each_setting ("curve-and-sweep", test_curve_and_sweep);
  add_for_each_setting ("hint-and-rescue", test_hint_and_rescue);
  add_for_each_setting ("repair", test_repair);
  g_test_add_func ("/physics/players-use-the-moves", test_players_use_the_moves);
  g_test_add_func ("/physics/time-follows-the-tick-rate", test_tick_rate);
  g_test_add_func ("/physics/curve-runs-from-start-to-goal", test_curve_runs_from_start_to_goal);
  g_test_add_func ("/physics/tune-nears-its-target", test_tune);
  g_test_add_func ("/physics/update-with-a-named-start", test_update_with_named_start);
  return g_test_run ();
}
