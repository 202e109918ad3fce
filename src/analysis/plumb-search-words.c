#include "plumb-search-words.h"

#include "plumb-values.h"

#include <glib/gi18n.h>

char *
plumb_words_certainty (const PlumbSolution *solution)
{
  if (solution->verdict == PLUMB_BROKEN)
    return g_strdup (_ ("It is proven that no input finishes."));
  if (solution->optimal)
    return g_strdup (_ ("This is a proven minimum."));
  if (solution->verdict == PLUMB_COMPLETE)
    return g_strdup_printf (
        ngettext ("This is not a proven minimum; no route takes less than %s frame.",
                  "This is not a proven minimum; no route takes fewer than %s frames.",
                  (gulong) solution->least_frames),
        plumb_number (solution->least_frames, 0).text);
  if (solution->out_of_budget)
    return g_strdup (_ ("The budget ran out, so a route may still exist."));
  return g_strdup (_ ("The search merged or left out states, so a route may still exist."));
}

char *
plumb_words_input (const PlumbLeeway *input)
{
  GString *text = g_string_new (NULL);

  for (unsigned key = 0; key < PLUMB_N_KEYS; key++)
    if ((input->down | input->up) & 1U << key)
      {
        const char *label = _ (plumb_keys[key].label);

        g_string_append (text, text->len > 0 ? ", " : "");
        if (1U << key & (PLUMB_KEY_PRESS | PLUMB_KEY_RELEASE))
          g_string_append (text, label);
        else
          /* Translators: a key, such as "Jump", goes down or comes up. */
          g_string_append_printf (text, input->down & 1U << key ? _ ("%s down") : _ ("%s up"),
                                  label);
      }
  return g_string_free (text, FALSE);
}
