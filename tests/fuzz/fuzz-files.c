/* What must hold of any level or replay that a reader takes. */
#include "fuzz.h"

/* Past these, a run would time the game and not the reader. */
#define MOST_FLOORS 300
#define MOST_FRAMES 2000
#define FRAMES_PLAYED 60

gboolean
fuzz_check_outcome (gboolean taken, const GError *error)
{
  g_assert_true (taken == (error == NULL));
  if (error != NULL)
    g_assert_true (*error->message != '\0' && g_utf8_validate (error->message, -1, NULL));
  return taken;
}

static GString *
serialise (const PlumbLoaded *loaded)
{
  return loaded->replay != NULL ? plumb_replay_serialise (loaded->replay)
                                : plumb_recipe_serialise (loaded->recipe);
}

static void
check_saving (const PlumbLoaded *loaded)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) saved = serialise (loaded);
  g_autoptr (PlumbLoaded) again = plumb_parse ("saved.json", saved->str, saved->len,
                                               PLUMB_ACCEPT_LEVEL | PLUMB_ACCEPT_REPLAY, &error);

  g_assert_no_error (error);

  g_autoptr (GString) saved_again = serialise (again);

  g_assert_cmpstr (saved_again->str, ==, saved->str);
}

static gboolean
is_small (const PlumbRecipe *recipe)
{
  return recipe->game->is_campaign || plumb_recipe_most_floors (recipe) <= MOST_FLOORS;
}

static void
play_level (const PlumbRecipe *recipe)
{
  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_recipe_copy (recipe));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  PlumbState state;
  PlumbProblem problem;

  if (plumb_start (reader, PLUMB_NO_INDEX, &state, &problem))
    for (int frame = 0; frame < FRAMES_PLAYED; frame++)
      plumb_step (reader, &state, PLUMB_KEY_RIGHT | (frame % 16 > 8 ? PLUMB_KEY_JUMP : 0));
}

static void
play_replay (const PlumbReplay *replay)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (replay->level);
  PlumbState start;
  PlumbProblem problem;

  if (plumb_replay_start (replay, reader, &start, &problem))
    g_assert_cmpint (plumb_replay_verify (replay, reader, &start).end.frame, <=,
                     replay->inputs.frames);
}

gboolean
fuzz_read_file (const char *name, const char *text, gsize length, const PlumbReadOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = plumb_parse_with (name, text, length, options, &error);

  if (!fuzz_check_outcome (loaded != NULL, error))
    return FALSE;

  check_saving (loaded);
  if (loaded->recipe != NULL && is_small (loaded->recipe))
    play_level (loaded->recipe);
  if (loaded->replay != NULL && loaded->replay->inputs.frames <= MOST_FRAMES
      && is_small (plumb_level_get_recipe (loaded->replay->level)))
    play_replay (loaded->replay);
  return TRUE;
}
