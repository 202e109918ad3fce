/* Proofs, and the words for what they find. */
#include "plumb-proof.h"
#include "plumb-threads.h"
#include "plumb-words.h"
#include "support.h"
#include "tower/tower.h"

#define TOP "200 0 80 1"

typedef struct
{
  const char *name;
  const char *settings;
  const char *platforms;
  const char *problems;
} Case;

static const Case cases[] = {
  { "none", "", TOP "; 290 60 50", "" },
  { "no-platforms", "", "", "the level has no platform to start on" },
  { "start-off-its-platform", "", "0 0 14.99; 0 60 99",
    "the walls hold the start at x = 15, which is off platform 0" },
  { "drop-too-long", "", TOP "; 290 81.5 50", "the drop to platform 1 is 81.5 px; max fall is 78" },
  { "out-of-reach", "", TOP "; 366 60 50",
    "platform 1 is 81 px to the side of the way off platform 0; the fall carries 80" },
  { "beyond-the-wall", "", TOP "; 466 60 50", "the wall keeps the player’s feet off platform 1" },
  { "between-steps", "", TOP "; 291 60 3", "platform 1 is 3 px wide, and steps of 5 px miss it" },
  { "ceiling", "", TOP " 30; 290 60 50",
    "the ceiling, at 30 px a frame, catches every run before it gets from platform 0 to platform 1" },
  { "too-wide", "", "15 0 450; 0 60 480",
    "platform 0 spans all 450 px between the walls that the player can walk|the walls leave no way off platform 0 to platform 1" },
  { "in-order-of-place", "", TOP "; 200 99 80; 280 99 9",
    "the drop to platform 1 is 99 px; max fall is 78|platform 1 touches platform 2, but walking from one to the other is a fall" },
};

static void
assert_text (char *found, const char *expected)
{
  g_assert_cmpstr (found, ==, expected);
  g_free (found);
}

static char *
list_problems (PlumbLevel *level, const PlumbProblems *problems)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < problems->len; i++)
    {
      g_autofree char *words
          = plumb_words_problem (reader, &problems->data[i], PLUMB_WORDS_ENGLISH);

      g_string_append_printf (text, "%s%s", i > 0 ? "|" : "", words);
    }
  return g_string_free (text, FALSE);
}

static void
test_problem (gconstpointer data)
{
  const Case *problem = data;
  g_autoptr (PlumbLevel) level = support_tower (problem->settings, problem->platforms);
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);

  assert_text (list_problems (level, &proof->problems), problem->problems);
}

static void
test_broken_proof (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("classic", "count=44 max_fall=74");
  g_autoptr (PlumbProof) proof
      = plumb_proof_new (level, &(PlumbJob){ .for_each = plumb_threads_for_each });

  assert_text (list_problems (level, &proof->problems),
               "the drop to floor 42 is 75 px; max fall is 74");
  g_assert_cmpuint (proof->n_reached, ==, 42);
  g_assert_cmpint (proof->solutions[0]->verdict, ==, PLUMB_BROKEN);
  g_assert_cmpint (proof->solutions[1]->coins, ==, 84);
  g_assert_null (plumb_proof_new (level, &support_cancelled_job));
}

static void
test_nominal_break (void)
{
  g_autoptr (PlumbLevel) level = support_tower ("", TOP "; 352 60 50");
  g_autoptr (PlumbProof) proof = plumb_proof_new (level, NULL);

  g_assert_cmpint (proof->solutions[0]->verdict, ==, PLUMB_COMPLETE);
  assert_text (list_problems (level, &proof->solutions[1]->breaks),
               "the centre of platform 1 is 97 px beyond platform 0; reach is 96");
  assert_text (plumb_words_score (&tower_game, proof->solutions[1]), "1 coin");
  assert_text (plumb_words_score (&tower_game, proof->solutions[0]), "1 coin in 0.4 s");
}

static void
test_words (void)
{
  g_autoptr (PlumbLevel) level = support_preset ("classic", "side_chance=100");
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbIndex side = plumb_reader_find (reader, TOWER_SLOT_LEFT * PLUMB_ID_SLOT + 2);

  assert_text (plumb_words_capitalise (plumb_words_object (reader, side, PLUMB_WORDS_ENGLISH)),
               "The left platform of floor 2");
  assert_text (plumb_words_duration (60, 3599), "59.9 s");
  assert_text (plumb_words_duration (60, 3600), "1:00.0");
  assert_text (plumb_words_duration (60, 223380), "1:02:03");
  assert_text (plumb_words_coins (&tower_game, 0), "0 coins");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/proof/problems/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_problem);
    }
  g_test_add_func ("/proof/a-broken-tower-names-its-floor", test_broken_proof);
  g_test_add_func ("/proof/the-models-may-disagree", test_nominal_break);
  g_test_add_func ("/words/names-times-and-coins", test_words);
  return g_test_run ();
}
