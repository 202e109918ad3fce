/* What is found in a run: its moments, its digest, frames by condition, and its last chance. */
#include "support.h"

#include "games/tower-search.h"
#include "plumb-condition.h"
#include "plumb-digest.h"
#include "plumb-games.h"
#include "plumb-query.h"
#include "plumb-rescue.h"
#include "plumb-threads.h"
#include "plumb-values.h"

#include <math.h>

static PlumbRun *
play (PlumbLevel *level, const char *text)
{
  PlumbState start = support_start (level, PLUMB_NO_INDEX);
  PlumbInputs inputs = support_inputs (text);

  return plumb_run_new (level, &start, &inputs, NULL);
}

static PlumbRun *
play_best (PlumbLevel *level)
{
  g_autoptr (PlumbSolution) solution
      = support_solve (level, plumb_level_get_game (level)->models[0], PLUMB_GOAL_FINISH);

  return plumb_run_ref (solution->run);
}

static void
assert_moments (const char *overrides,
                const char *platforms,
                const char *inputs,
                const char *expected)
{
  g_autoptr (PlumbLevel) level = support_tower (overrides, platforms);
  g_autoptr (PlumbRun) run = play (level, inputs);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (GString) found = g_string_new (NULL);

  for (PlumbScanner scanner = plumb_scanner_at (run, reader, 0, TRUE);
       plumb_scanner_advance (&scanner);)
    for (unsigned moment = 0; moment < PLUMB_N_MOMENTS; moment++)
      if (scanner.moments & (1U << moment))
        g_string_append_printf (found, "%d:%s ", (int) scanner.playhead.state.frame,
                                plumb_moments[moment].name);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_moments (void)
{
  /* The player leaves at x = 145 on frame 9, and falls 40 px in 14 frames. */
  assert_moments ("", "60 0 80 0 0; 120 40 60 2 0; 300 100 60 0 0", "9R 20", "22:landing 22:coin ");
  assert_moments ("", "60 0 80 0 0; 143 40 60 0 0; 300 100 60 0 0", "9R 20",
                  "22:landing 23:near_miss ");
  assert_moments ("", "60 0 80 0 0; 120 40 60 0 0", "9R 20", "22:landing 22:win ");

  /* The last frames before a death are close, but nobody gets away. */
  assert_moments ("ceiling_lead=60", "60 0 80 0 1; 120 40 60 0 0", "40", "20:death ");
}

static void
test_the_ground_is_no_near_miss (void)
{
  g_autoptr (PlumbLevel) level
      = plumb_level_new (plumb_preset_load (plumb_game_parse ("runner", NULL), "classic", NULL));
  g_autoptr (PlumbRun) run = play (level, "5 1J 45");
  g_autoptr (PlumbQuery) misses
      = plumb_query_parse (plumb_level_get_game (level), "near_miss", NULL);
  g_autoptr (PlumbQuery) landings
      = plumb_query_parse (plumb_level_get_game (level), "landing", NULL);

  g_assert_cmpint (plumb_query_find (landings, run, 0, 1, NULL), >, 6);
  g_assert_cmpint (plumb_query_find (misses, run, 0, 1, NULL), ==, -1);
}

static void
test_band_changes (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "");
  g_autoptr (PlumbRun) run = play_best (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbQuery) query = plumb_query_parse (reader->game, "band_change", NULL);
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);
  int64_t frame = 0;

  for (size_t band = 1; band < recipe->bands.len; band++)
    {
      int64_t start
          = plumb_to_motion (plumb_reader_floor_position (reader, recipe->bands.data[band].from));

      frame = plumb_query_find (query, run, frame, 1, NULL);
      g_assert_cmpint (plumb_run_seek (run, reader, frame).state.fields[PLUMB_FIELD_Y], >=, start);
      g_assert_cmpint (plumb_run_seek (run, reader, frame - 1).state.fields[PLUMB_FIELD_Y], <,
                       start);
    }
  g_assert_cmpint (plumb_query_find (query, run, frame, 1, NULL), ==, -1);
}

static void
assert_span (const PlumbRun *run, PlumbReader *reader, PlumbRange frames, const PlumbSpan *span)
{
  const PlumbParam *speed = &reader->game->fields.params[2];
  PlumbSpan expected = { .all_keys = ~0U, .low[2] = INFINITY, .high[2] = -INFINITY };
  PlumbScanner scanner = plumb_scanner_at (run, reader, frames.min, TRUE);

  do
    {
      expected.n_frames++;
      expected.moments |= scanner.moments;
      expected.any_keys |= scanner.playhead.input;
      expected.all_keys &= scanner.playhead.input;
      expected.low[2]
          = fmin (expected.low[2], plumb_value_real (speed, scanner.playhead.state.fields[2]));
      expected.high[2]
          = fmax (expected.high[2], plumb_value_real (speed, scanner.playhead.state.fields[2]));
    }
  while (scanner.playhead.state.frame < frames.max && plumb_scanner_advance (&scanner));

  g_assert_cmpint (span->n_frames, ==, expected.n_frames);
  g_assert_cmphex (span->moments, ==, expected.moments);
  g_assert_cmphex (span->any_keys, ==, expected.any_keys);
  g_assert_cmphex (span->all_keys, ==, expected.all_keys);
  g_assert_cmpfloat (span->low[2], ==, expected.low[2]);
  g_assert_cmpfloat (span->high[2], ==, expected.high[2]);
}

static void
test_digest (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=1500");
  g_autoptr (PlumbRun) run = play_best (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbDigest) digest
      = plumb_digest_new (run, NULL, TRUE, &(PlumbJob){ .for_each = plumb_threads_for_each });
  g_autofree PlumbSpan *spans = g_new (PlumbSpan, 1000);

  /* A short range is played, and a long one comes from the digest's blocks. */
  for (int64_t each = 3; each <= 24; each += 21)
    {
      plumb_digest_sample (digest, run, (PlumbRange){ 4000, 4000 + 1000 * each - 1 }, spans, 1000);
      for (int64_t i = 0; i < 1000; i++)
        assert_span (run, reader, (PlumbRange){ 4000 + i * each, 4000 + (i + 1) * each - 1 },
                     &spans[i]);
    }

  plumb_digest_sample (digest, run, (PlumbRange){ 0, 2 * run->end.frame + 1 }, spans, 2);
  assert_span (run, reader, (PlumbRange){ 0, run->end.frame }, &spans[0]);
  g_assert_cmpint (spans[1].n_frames, ==, 0);
  g_assert_null (plumb_digest_new (run, NULL, TRUE, &support_cancelled_job));
}

static void
test_digest_after_edits (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=900 ceiling_speed=0");
  g_autoptr (PlumbRun) best = play_best (level);
  g_autoptr (PlumbDigest) earlier = plumb_digest_new (best, NULL, TRUE, NULL);
  g_autofree PlumbSpan *spans = g_new (PlumbSpan, 2000);
  size_t size = plumb_level_get_game (level)->fields.count * sizeof (double);

  g_assert_cmpint (best->end.frame, >, 3 * INT64_C (4096));
  /* A key that does nothing and one that changes the run, around where two stretches meet. */
  for (int trial = 0; trial < 12; trial++)
    {
      int64_t frame = 2 * 4096 - 4 + trial / 2;
      g_auto (PlumbInputs) rest = { 0 };
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);

      plumb_inputs_append (&rest,
                           plumb_run_seek (best, reader, frame).input
                               ^ (trial % 2 ? PLUMB_KEY_LEFT : PLUMB_KEY_SHOOT),
                           1);
      plumb_inputs_append_range (&rest, &best->inputs,
                                 (PlumbRange){ frame + 1, best->inputs.frames });

      g_autoptr (PlumbRun) run = plumb_run_new_continued (best, frame - 1, &rest, NULL);
      g_autoptr (PlumbDigest) quick = plumb_digest_new (run, earlier, FALSE, NULL);
      g_autoptr (PlumbDigest) kept = plumb_digest_new (run, quick, TRUE, NULL);
      g_autoptr (PlumbDigest) fresh = plumb_digest_new (run, NULL, TRUE, NULL);

      plumb_digest_sample (kept, run, (PlumbRange){ 0, run->end.frame }, spans, 1000);
      plumb_digest_sample (fresh, run, (PlumbRange){ 0, run->end.frame }, spans + 1000, 1000);
      for (const PlumbSpan *span = spans; span < spans + 1000; span++)
        {
          g_assert_cmpint (span->n_frames, ==, span[1000].n_frames);
          g_assert_cmphex (span->moments, ==, span[1000].moments);
          g_assert_cmphex (span->any_keys, ==, span[1000].any_keys);
          g_assert_cmpmem (span->low, size, span[1000].low, size);
          g_assert_cmpmem (span->high, size, span[1000].high, size);
        }
    }
}

static void
test_conditions (void)
{
  static const PlumbChoice moods[] = { { "calm", NULL }, { "cross", NULL }, { NULL, NULL } };
  static const PlumbParam params[] = { { .name = "a", .decimals = 6 },
                                       { .name = "b" },
                                       { .name = "mood", .choices = moods },
                                       { .name = "f", .floating = true } };
  static const PlumbTable table = PLUMB_TABLE (params);
  static const struct
  {
    const char *text;
    const char *answer;
  } cases[] = {
    { "a > 9", "yes" },
    { "A>=9.2", "yes" },
    { "a = 9.2", "yes" },
    { "a != 9.2", "no" },
    { "a < 9.200001", "yes" },
    { "a ≤ -1", "no" },
    { "b", "no" },
    { "a > b", "yes" },
    { "mood = CROSS", "yes" },
    { "f == 0.1", "yes" },
    { "b and a > 9 or mood = cross", "yes" },
    { "mood = cross or b && a > 9", "yes" },
    { "a > 9 AND b || b", "no" },
    { "", "the condition is unfinished; *" },
    { "a >", "the condition is unfinished; *" },
    { "a > 1 and", "the condition is unfinished; *" },
    { "c > 1", "“c” is not known; use one of: a, b, mood, f" },
    { "a > 1,5", "“1,5” is not a number; *" },
    { "mood = 1", "“1” is not known; use one of: calm, cross" },
    { "a => 1", "“=>” is out of place; *" },
    { "a > \xff", "* is not a number; *" },
  };
  const int64_t values[] = { 9200000, 0, 1, plumb_double_to_bits (0.1) };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PlumbCondition) condition = plumb_condition_parse (&table, cases[i].text, &error);
      const char *answer = condition == NULL                           ? error->message
                           : plumb_condition_holds (condition, values) ? "yes"
                                                                       : "no";

      if (!g_pattern_match_simple (cases[i].answer, answer))
        g_error ("“%s” gave: %s", cases[i].text, answer);
    }
}

static void
test_query (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("default", "count=400");
  g_autoptr (PlumbRun) run = play_best (level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (PlumbQuery) query
      = plumb_query_parse (reader->game, "vy > 6 and L or frame < 3", NULL);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (int64_t));
  PlumbPlayhead playhead = { .state = run->start };
  gboolean held = FALSE;

  do
    {
      gboolean holds = playhead.state.frame < 3
                       || (playhead.state.fields[2] > PLUMB_MOTION_PX (6)
                           && (playhead.input & PLUMB_KEY_LEFT));

      if (holds && !held)
        g_array_append_val (starts, playhead.state.frame);
      held = holds;
    }
  while (plumb_playhead_advance (&playhead, reader, &run->inputs));
  g_assert_cmpuint (starts->len, >, 5);

  const int64_t *frames = (const int64_t *) starts->data;

  for (guint i = 0; i < starts->len; i++)
    {
      g_assert_cmpint (plumb_query_find (query, run, frames[i], 1, NULL), ==,
                       i + 1 < starts->len ? frames[i + 1] : -1);
      g_assert_cmpint (plumb_query_find (query, run, frames[i], -1, NULL), ==,
                       i > 0 ? frames[i - 1] : -1);
    }

  g_autoptr (PlumbQuery) far = plumb_query_parse (reader->game, "frame = 7000", NULL);

  g_assert_cmpint (plumb_query_find (far, run, 0, 1, NULL), ==, 7000);
  g_assert_cmpint (plumb_query_find (far, run, run->end.frame, -1, NULL), ==, 7000);
}

/* The best route for a while, and then random keys until it dies. NULL if it does not. */
static PlumbRun *
go_astray (const PlumbRun *best, GRand *random)
{
  g_auto (PlumbInputs) inputs = { 0 };

  for (int i = 0; i < 200; i++)
    plumb_inputs_append (&inputs, g_rand_int (random) & plumb_level_get_keys (best->level),
                         g_rand_int_range (random, 1, 25));

  g_autoptr (PlumbRun) run = plumb_run_new_continued (
      best, g_rand_int_range (random, 0, (int) best->end.frame), &inputs, NULL);

  return run->end.outcome == PLUMB_DEAD ? g_steal_pointer (&run) : NULL;
}

static void
assert_rescued (const PlumbRun *run, const PlumbRescue *rescue)
{
  g_assert_cmpint (rescue->frame, >=, 0);
  g_assert_cmpint (rescue->frame, <, run->end.frame);
  g_assert_cmpint (rescue->run->end.outcome, ==, PLUMB_WON);
  g_assert_cmpint (plumb_inputs_first_difference (&run->inputs, &rescue->run->inputs), >,
                   rescue->frame);
}

static void
test_rescue_against_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  int n_lost = 0;

  for (int seed = 0; seed < 40; seed++)
    {
      g_autofree char *overrides
          = g_strdup_printf ("seed=%d count=6 ceiling_speed=3 ceiling_lead=200", seed);
      g_autoptr (PlumbLevel) level = support_preset ("default", overrides);
      g_autoptr (PlumbReader) reader = plumb_reader_new (level);
      g_autoptr (PlumbRun) best = play_best (level);
      g_autoptr (PlumbRun) run = best->end.outcome == PLUMB_WON ? go_astray (best, random) : NULL;

      if (run == NULL)
        continue;

      g_autoptr (PlumbRescue) rescue = plumb_rescue_find (run, NULL);
      PlumbRequest next = { .start = plumb_run_seek (run, reader, rescue->frame + 1).state };

      n_lost++;
      assert_rescued (run, rescue);
      g_assert_true (rescue->certain);
      if (next.start.outcome == PLUMB_PLAYING)
        g_assert_cmphex (search_tower (reader, &next).finishes, ==, 0);
    }
  g_assert_cmpint (n_lost, >=, 15);
}

static void
test_rescue_in_game (gconstpointer data)
{
  const PlumbGame *game = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_preset_load (game, NULL, NULL));
  g_autoptr (PlumbRun) best = play_best (level);

  /* A search without a generator's structure to lean on is slow. */
  for (int n_left = game->generate != NULL ? 8 : 1; n_left > 0;)
    {
      g_autoptr (PlumbRun) run = go_astray (best, random);

      if (run == NULL)
        continue;

      g_autoptr (PlumbRescue) rescue = plumb_rescue_find (run, NULL);
      g_autoptr (PlumbRescue) later = plumb_rescue_from (run, rescue->frame + 1, NULL);

      n_left--;
      assert_rescued (run, rescue);
      g_assert_null (later->run);
      g_assert_null (plumb_rescue_find (run, &support_cancelled_job));
    }
}

static void
test_no_rescue_on_a_broken_level (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", "60 0 80 0 0; 120 40 60 0 0; 120 400 60 0 0");
  g_autoptr (PlumbRun) run = play (level, "60R");
  g_autoptr (PlumbRescue) rescue = plumb_rescue_find (run, NULL);
  g_autofree char *words = plumb_rescue_describe (rescue, run);

  g_assert_cmpint (rescue->frame, ==, -1);
  g_assert_cmpstr (words, ==, "No input could have won: the level is broken from this start.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moments/each-is-on-its-frame", test_moments);
  g_test_add_func ("/moments/the-ground-is-no-near-miss", test_the_ground_is_no_near_miss);
  g_test_add_func ("/moments/bands-change-at-their-first-floor", test_band_changes);
  g_test_add_func ("/digest/spans-sum-up-their-frames", test_digest);
  g_test_add_func ("/digest/one-made-from-an-earlier-is-the-same", test_digest_after_edits);
  g_test_add_func ("/condition/is-read-or-refused", test_conditions);
  g_test_add_func ("/query/finds-where-a-condition-starts-to-hold", test_query);
  g_test_add_func ("/rescue/no-input-wins-a-frame-later", test_rescue_against_brute_force);
  g_test_add_func ("/rescue/a-broken-level-has-none", test_no_rescue_on_a_broken_level);
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/rescue/wins-in/", plumb_games[i]->name, NULL);

      g_test_add_data_func (path, plumb_games[i], test_rescue_in_game);
    }
  return g_test_run ();
}
