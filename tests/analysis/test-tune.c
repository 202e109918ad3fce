#include "flappy/flappy.h"
#include "floors/floors.h"
#include "players.h"
#include "plumb-curve-private.h"

#define THREE_BANDS "count=30"
#define QUICK (SUPPORT_SANITIZED ? 1 : 3)

static GArray *
flat_target (int64_t from, int64_t to, double difficulty)
{
  const PlumbTargetPoint points[] = { { from, difficulty }, { to, difficulty } };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *points), points, 2);
}

static void
test_hidden_bands (void)
{
  if (SUPPORT_SANITIZED)
    {
      g_test_skip ("It needs many runs, which are the same without the sanitizers");
      return;
    }

  g_autoptr (PlumbLevel) level = players_level ("flappy", THREE_BANDS);
  g_autoptr (PlumbLevel) hidden = players_level (
      "flappy", THREE_BANDS
      " bands.0.gap=130 bands.1.gap=150 bands.1.pipe_width=90 bands.2.gap=120 bands.2.speed=2.5");
  g_autoptr (PlumbCurve) wanted
      = players_curve_across (plumb_level_get_recipe (hidden), 1000, 2000);
  g_autoptr (GArray) target = players_target_from (wanted);
  g_autoptr (PlumbTuning) tuning
      = plumb_tune (plumb_level_get_recipe (level),
                    &(PlumbTuneOptions){ .target = target, .effort = 10 }, &players_job);
  g_autoptr (PlumbCurve) found = players_curve_across (tuning->recipe, 5000, 2000);

  g_assert_cmpfloat (tuning->error_before, >, 0.9);
  g_assert_cmpfloat (tuning->error_after, <, 0.1);
  g_assert_cmpfloat (players_band_error (found, wanted), <, 0.1);
  g_assert_true (tuning->reached);
  g_assert_cmpint (tuning->verdict, ==, PLUMB_COMPLETE);
}

static void
test_never_worse (void)
{
  g_autoptr (PlumbLevel) level = players_level (
      "tower", "count=12 ceiling_speed=4.2 ceiling_lead=150 gap_min=110 gap_max=120");
  g_autoptr (GArray) target = flat_target (0, 11, 0.02);
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  PlumbTuneOptions options
      = { .target = target,
          .locked = 1U << plumb_table_find (&recipe->game->band_params, "ceiling_speed"),
          .effort = QUICK };
  g_autoptr (PlumbTuning) tuning = plumb_tune (recipe, &options, &players_job);

  g_assert_false (tuning->reached);
  g_assert_cmpfloat (tuning->error_after, <=, tuning->error_before);
}

static void
test_locks (void)
{
  g_autoptr (PlumbLevel) level = players_level ("flappy", "count=40");
  g_autoptr (GArray) target = flat_target (0, 25, 0.2);
  const uint32_t band_locks[6] = { [1] = UINT32_MAX };
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  PlumbTuneOptions options = {
    .target = target, .locked = 1U << FLAPPY_BAND_SPACING, .band_locks = band_locks, .effort = QUICK
  };
  g_autoptr (PlumbTuning) tuning = plumb_tune (recipe, &options, &players_job);
  g_autoptr (PlumbTuning) alone = plumb_tune (recipe, &options, NULL);
  g_autofree char *words = plumb_tuning_describe (tuning);
  const PlumbBandFit fits[]
      = { PLUMB_BAND_REACHED, PLUMB_BAND_LOCKED, PLUMB_BAND_REACHED, PLUMB_BAND_NOT_TARGETED };

  for (size_t i = 0; i < G_N_ELEMENTS (fits); i++)
    {
      const int64_t *before = recipe->bands.data[i].values;
      const int64_t *after = tuning->recipe->bands.data[i].values;

      g_assert_cmpint (tuning->bands[i].fit, ==, fits[i]);
      g_assert_cmpint (after[FLAPPY_BAND_SPACING], ==, before[FLAPPY_BAND_SPACING]);
      g_assert_cmpint (after[FLAPPY_BAND_GAP] < before[FLAPPY_BAND_GAP], ==,
                       fits[i] == PLUMB_BAND_REACHED);
    }
  g_assert_false (tuning->reached);
  g_assert_true (g_pattern_match_simple (
      "*Band 1 is out of reach, at *% for a target of 20%: its parameters are locked.", words));
  g_assert_true (plumb_recipe_equal (tuning->recipe, alone->recipe));
  g_assert_null (plumb_tune (recipe, &options, &support_cancelled_job));
}

/* Only a ceiling that nobody can outrun would kill so many. */
static void
test_stays_complete (void)
{
  g_autoptr (PlumbLevel) level
      = players_level ("floors", "count=15 ceiling_speed=3.5 average_timing=15");
  g_autoptr (GArray) target = flat_target (0, 14, 0.9);
  PlumbTuneOptions options
      = { .target = target, .locked = ~(1U << FLOORS_BAND_CEILING_SPEED), .effort = QUICK };
  g_autoptr (PlumbTuning) tuning
      = plumb_tune (plumb_level_get_recipe (level), &options, &players_job);

  g_assert_cmpint (tuning->bands[0].fit, ==, PLUMB_BAND_WOULD_BREAK);
  g_assert_cmpfloat (tuning->bands[0].after, >, tuning->bands[0].before);
  for (uint64_t seed = 1; seed <= 20; seed++)
    {
      g_autoptr (PlumbLevel) tuned = plumb_level_vary (tuning->recipe, seed, -1);
      g_autoptr (PlumbSolution) solution = plumb_level_solve (tuned, (PlumbRequest){ 0 }, NULL);

      g_assert_cmpint (solution->verdict, ==, PLUMB_COMPLETE);
    }
}

static void
note_progress (void *data, int64_t done)
{
  g_assert_cmpint (done, >=, *(int64_t *) data);
  *(int64_t *) data = done;
}

static void
test_easier (void)
{
  g_autoptr (PlumbLevel) level = players_level (
      "tower",
      "count=20 side_chance=0 gap_min=150 gap_max=160 half_width_min=22 half_width_max=26");
  g_autoptr (GArray) target = flat_target (0, 19, 0.02);
  int64_t done = 0;
  g_autoptr (PlumbTuning) tuning = plumb_tune (
      plumb_level_get_recipe (level), &(PlumbTuneOptions){ .target = target, .effort = QUICK },
      &(PlumbJob){ .progress = note_progress, .data = &done });

  g_assert_cmpfloat (tuning->error_after, <, tuning->error_before / 4);
  g_assert_cmpint (tuning->recipe->bands.data[0].values[TOWER_BAND_HALF_WIDTH_MIN], >,
                   PLUMB_PX (22));
  g_assert_cmpint (done, ==, PLUMB_LAB_PROGRESS);
}

static GArray *
load_target (const char *text, GError **error)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "target.csv", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  GArray *target = plumb_target_load (path, error);

  support_remove_folder (folder);
  return target;
}

static void
test_target (void)
{
  static const char *const refusals[][2] = {
    { "at,difficulty\n", "*target.csv: *no rows*" },
    { "at,difficulty\n0,1.5\n", "*target.csv:2: column 2 (difficulty): *" },
    { "at,difficulty\n3,0.1\n3,0.2\n", "*target.csv:3: column 1 (at): an earlier row is at 3 too" },
  };
  g_autoptr (GArray) target = load_target ("Difficulty;At\r\n0,5;30\r\n25 %;10\r\n", NULL);

  g_assert_cmpfloat (plumb_target_at (target, 0), ==, 0.25);
  g_assert_cmpfloat (plumb_target_at (target, 20), ==, 0.375);
  g_assert_cmpfloat (plumb_target_at (target, 99), ==, 0.5);
  for (size_t i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load_target (refusals[i][0], &error));
      g_assert_true (g_pattern_match_simple (refusals[i][1], error->message));
    }
}

static void
test_observed (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *junk = g_build_filename (folder, "junk.json", NULL);
  g_autoptr (PlumbLevel) level = players_level ("flappy", "count=12 gap=140");
  g_autoptr (PlumbLevel) other = players_level ("tower", "");
  int deaths = players_write_replays (level, PLUMB_NOVICE, 40, folder);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (junk, "{", -1, NULL));

  g_autoptr (PlumbObserved) observed
      = plumb_observed_load (level, &(PlumbCurveOptions){ 0 }, folder, NULL, NULL);
  int64_t arrivals = 40;

  g_assert_cmpuint (observed->n_replays, ==, 40);
  g_assert_cmpuint (observed->n_skipped, ==, 1);
  for (size_t i = 0; i < observed->curve->n_points; i++)
    {
      const PlumbCurvePoint *point = &observed->curve->points[i];

      g_assert_cmpint (point->arrivals, ==, arrivals);
      g_assert_cmpint (observed->deaths[i] != NULL, ==, point->deaths > 0);
      arrivals -= point->deaths;
    }
  g_assert_cmpint (arrivals, ==, 40 - deaths);
  g_assert_cmpfloat_with_epsilon (observed->curve->finish_rate, (double) arrivals / 40, 1e-9);
  g_assert_null (plumb_fit (observed, NULL, &support_cancelled_job));
  g_assert_null (plumb_observed_load (other, &(PlumbCurveOptions){ 0 }, folder, NULL, &error));
  g_assert_error (error, PLUMB_ERROR, PLUMB_ERROR_INVALID);
  support_remove_folder (folder);
}

typedef struct
{
  const char *game;
  const char *level;
  int64_t timing;
} Hidden;

static void
test_fit (gconstpointer data)
{
  const Hidden *hidden = data;
  g_autofree char *folder = support_make_folder ();
  g_autofree char *overrides
      = g_strdup_printf ("%s average_timing=%d", hidden->level, (int) hidden->timing);
  g_autoptr (PlumbLevel) played = players_level (hidden->game, overrides);
  g_autoptr (PlumbLevel) level = players_level (hidden->game, hidden->level);
  int deaths = players_write_replays (played, PLUMB_AVERAGE, 80, folder);
  g_autoptr (PlumbObserved) observed
      = plumb_observed_load (level, &(PlumbCurveOptions){ 0 }, folder, &players_job, NULL);
  g_autoptr (PlumbFit) fit = plumb_fit (observed, NULL, &players_job);
  int64_t timing = fit->recipe->settings[plumb_human_first_setting (fit->recipe->game, fit->pilot)
                                         + PLUMB_HUMAN_TIMING];

  g_assert_cmpint (fit->deaths, ==, deaths);
  g_assert_true (fit->matched);
  g_assert_cmpint (5 * plumb_abs (timing - hidden->timing), <=, hidden->timing);
  support_remove_folder (folder);
}

int
main (int argc, char **argv)
{
  static const Hidden hidden[] = {
    { "flappy", "count=20 gap=130", 30 },
    { "tower", "count=20", 90 },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tune/matches-hidden-bands-on-other-seeds", test_hidden_bands);
  g_test_add_func ("/tune/keeps-locks-and-says-what-is-out-of-reach", test_locks);
  g_test_add_func ("/tune/keeps-levels-complete", test_stays_complete);
  g_test_add_func ("/tune/eases-a-level-and-reports-progress", test_easier);
  g_test_add_func ("/tune/reads-a-target", test_target);
  g_test_add_func ("/fit/counts-deaths-in-a-folder", test_observed);
  g_test_add_data_func ("/fit/recovers-a-steady-player", &hidden[0], test_fit);
  g_test_add_data_func ("/fit/recovers-a-shaky-player", &hidden[1], test_fit);
  g_test_add_func ("/tune/never-ends-further-off", test_never_worse);
  return g_test_run ();
}
