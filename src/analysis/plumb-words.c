#include "plumb-words.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

const char *
plumb_words_ending (const PlumbGame *game, const PlumbState *state)
{
  if (state->outcome == PLUMB_PLAYING)
    return _ ("Stopped while alive");
  if (state->outcome == PLUMB_WON && state->cause == PLUMB_WON_AT_NAMED_GOAL)
    return _ ("Reached a goal");
  return _ (state->outcome == PLUMB_WON ? game->win_message : game->causes[state->cause].label);
}

char *
plumb_words_duration (int frame_rate, int64_t frames)
{
  int tenths = (int) (frames * 10 / frame_rate);
  int seconds = tenths / 10;

  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  if (seconds >= 60)
    return g_strdup_printf ("%d:%02d.%d", seconds / 60, seconds % 60, tenths % 10);
  /* Translators: seconds and tenths of a second. */
  return g_strdup_printf (_ ("%d.%d s"), seconds, tenths % 10);
}

char *
plumb_words_coins (const PlumbGame *game, int64_t coins)
{
  if (game->is_timed)
    return g_strdup_printf (ngettext ("%s save", "%s saves", (gulong) coins),
                            plumb_number (coins, 0).text);
  return g_strdup_printf (game->scores_points ? ngettext ("%s point", "%s points", (gulong) coins)
                                              : ngettext ("%s coin", "%s coins", (gulong) coins),
                          plumb_number (coins, 0).text);
}

const char *
plumb_words_blame (PlumbReader *reader, const PlumbSolution *solution, const PlumbState *end)
{
  size_t coins = reader->game->coins_field;

  if (end->outcome != PLUMB_DEAD || solution->verdict == PLUMB_UNKNOWN)
    return NULL;
  if (solution->verdict == PLUMB_COMPLETE)
    return _ ("The pilot failed: this level can be finished");
  if (end->fields[coins] < solution->run->end.fields[coins])
    return _ ("The pilot failed before the place where this level is broken");
  return _ ("The level is broken: no pilot could do better");
}

char *
plumb_words_score (const PlumbGame *game, const PlumbSolution *solution)
{
  g_autofree char *coins = plumb_words_coins (game, solution->coins);

  if (solution->run == NULL)
    return g_steal_pointer (&coins);

  g_autofree char *duration = plumb_words_duration (
      plumb_level_get_frame_rate (solution->run->level), solution->run->end.frame);

  if (game->is_timed && solution->verdict != PLUMB_COMPLETE)
    return g_strdup (_ ("no route found"));
  if (game->is_timed)
    /* Translators: "310 frames (6.2 s)". */
    return g_strdup_printf (
        ngettext ("%s frame (%s)", "%s frames (%s)", (gulong) solution->run->end.frame),
        plumb_number (solution->run->end.frame, 0).text, duration);
  /* Translators: "212 coins in 41.3 s". */
  return g_strdup_printf (_ ("%s in %s"), coins, duration);
}

char *
plumb_words_margin (const PlumbMargin *margin)
{
  return g_strdup_printf (ngettext ("%s px, %s frame", "%s px, %s frames", (gulong) margin->frames),
                          plumb_number (margin->pixels, PLUMB_MOTION_DECIMALS).text,
                          plumb_number (margin->frames, 0).text);
}

char *
plumb_words_mismatch (const PlumbReplay *replay, const PlumbVerification *verification)
{
  GString *text = g_string_new (NULL);

  if (verification->first_bad_frame >= 0)
    g_string_append_printf (text, _ ("frame %s is the first that does not play as recorded"),
                            plumb_number (verification->first_bad_frame, 0).text);

  for (unsigned i = 0; i < PLUMB_N_EXPECTS; i++)
    if (verification->unmet & (1U << i))
      {
        const PlumbParam *param = &plumb_expect_table.params[i];

        if (text->len > 0)
          g_string_append (text, "; ");
        /* Translators: "expected coins 12, but got 9". */
        g_string_append_printf (text, _ ("expected %s %s, but got %s"), param->name,
                                plumb_value_text (param, replay->expect[i]).text,
                                plumb_value_text (param, verification->found[i]).text);
      }
  return g_string_free (text, text->len == 0);
}

char *
plumb_words_capitalise (char *phrase)
{
  g_autofree char *taken = phrase;
  GString *text = g_string_new (g_utf8_next_char (taken));

  g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (taken)));
  return g_string_free (text, FALSE);
}

gboolean
plumb_words_refuse_start (PlumbReader *reader, const PlumbProblem *problem, GError **error)
{
  g_autofree char *message = plumb_words_problem (reader, problem, PLUMB_WORDS_TRANSLATED);

  g_set_error_literal (error, PLUMB_ERROR, PLUMB_ERROR_INVALID, message);
  return FALSE;
}

void
plumb_words_append_ending (GString *report,
                           const PlumbGame *game,
                           int frame_rate,
                           const PlumbState *end)
{
  g_autofree char *duration = plumb_words_duration (frame_rate, end->frame);
  g_autofree char *coins = plumb_words_coins (game, end->fields[game->coins_field]);

  /* Translators: "The ceiling caught up at frame 310 (5.1 s), with 12 coins". */
  g_string_append_printf (report, _ ("%s at frame %s (%s), with %s"),
                          plumb_words_ending (game, end), plumb_number (end->frame, 0).text,
                          duration, coins);
}

char *
plumb_words_horizon (const PlumbRecipe *recipe)
{
  if (!plumb_recipe_is_endless (recipe))
    return NULL;
  return g_strdup_printf (_ ("Floors 0 to %s of an endless level."),
                          plumb_number (plumb_recipe_count (recipe) - 1, 0).text);
}

char *
plumb_words_stretch (const PlumbLevel *level)
{
  const PlumbStretch *stretch = plumb_level_get_stretch (level);
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);

  if (stretch == NULL)
    return NULL;

  g_autofree char *floors = g_strdup_printf (
      plumb_recipe_adapts (recipe) ? _ ("Floors %s to %s of an endless level, before it adapts.")
      : plumb_recipe_is_endless (recipe) ? _ ("Floors %s to %s of an endless level.")
                                         : _ ("Floors %s to %s only."),
      plumb_number (stretch->floors.min, 0).text, plumb_number (stretch->floors.max, 0).text);

  return g_strjoin (" ", floors,
                    stretch->floors.min > 0 ? _ ("Play starts afresh on the first.") : NULL, NULL);
}
