/* What libplumbline reads besides a level. The first line is changes, and the rest a start. */
#include "fuzz.h"

#include "plumb-games.h"
#include "plumbline.h"

#define FRAMES 30

static gboolean
try_game (const PlumbGame *game, GStrv lines)
{
  g_autoptr (PlumbRecipe) recipe = plumb_preset_load (game, NULL, NULL);
  g_autoptr (GString) text = plumb_recipe_serialise (recipe);
  g_autofree char *error = NULL;
  PlumblineLevel *level = plumbline_level_new (text->str, lines[0], &error);
  PlumblineRun *run = level != NULL
                          ? plumbline_run_new (level, lines[0] != NULL ? lines[1] : NULL, &error)
                          : NULL;
  gboolean taken = run != NULL;

  g_assert_true (taken ? error == NULL : g_utf8_validate (error, -1, NULL));
  if (taken)
    {
      size_t count;

      for (unsigned frame = 0; frame < FRAMES; frame++)
        plumbline_run_step (run, frame / 4);
      plumbline_run_draw (run, 0, 700, false, &count);

      g_autofree char *replay = plumbline_run_record (run);
      g_autoptr (PlumbLoaded) loaded
          = plumb_parse ("f", replay, strlen (replay), PLUMB_ACCEPT_REPLAY, NULL);

      g_assert_nonnull (loaded);
    }
  plumbline_run_free (run);
  plumbline_level_free (level);
  return taken;
}

gboolean
fuzz_library (const char *text, gsize length)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", 2);
  gboolean taken = FALSE;

  for (size_t i = 0; plumb_games[i] != NULL; i++)
    taken |= try_game (plumb_games[i], lines);
  return taken;
}
