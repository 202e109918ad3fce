#include "pinned.h"

#include "plumb-games.h"

void
pinned_add_for_games (const char *prefix, GTestDataFunc test)
{
  for (size_t i = 0; plumb_games[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (prefix, "/", plumb_games[i]->name, NULL);

      g_test_add_data_func (path, plumb_games[i]->name, test);
    }
}

char *
pinned_path (const char *game)
{
  g_autofree char *file = g_strconcat ("pinned/", game, ".replay.json", NULL);

  return support_data_path (file);
}

PlumbReplay *
pinned_replay (const char *game)
{
  g_autofree char *path = pinned_path (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = plumb_load (path, PLUMB_ACCEPT_REPLAY, &error);

  g_assert_no_error (error);
  return g_steal_pointer (&loaded->replay);
}

PlumbRun *
pinned_play (PlumbReplay *replay)
{
  g_autoptr (PlumbReplay) taken = replay;
  g_autoptr (PlumbReader) reader = plumb_reader_new (taken->level);
  PlumbProblem problem;
  PlumbState start;

  g_assert_true (plumb_replay_start (taken, reader, &start, &problem));
  return plumb_run_new (taken->level, &start, &taken->inputs, NULL);
}

PlumbRun *
pinned_run (const char *game)
{
  return pinned_play (pinned_replay (game));
}
