/* The readers of traces, of target curves, and of what people type. */
#include "fuzz.h"

#include "plumb-file.h"
#include "plumb-games.h"
#include "plumb-override.h"
#include "plumb-query.h"
#include "plumb-trace.h"
#include "plumb-tune.h"

#define FRAMES_DRAWN 20

static gboolean
read_trace_for (const PlumbGame *game, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PlumbTrace) trace = plumb_trace_parse (
      "trace.csv", text, game != NULL ? &game->fields : NULL, warnings, &error);

  if (!fuzz_check_outcome (trace != NULL, error) || game == NULL)
    return trace != NULL;

  g_autoptr (PlumbLevel) level = plumb_level_new (plumb_preset_load (game, NULL, NULL));
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  int64_t frame = plumb_trace_get_frames (trace).min;

  for (int i = 0; i < FRAMES_DRAWN && frame >= 0; i++)
    {
      PlumbState state = plumb_trace_get_drawable (trace, reader, frame);

      game->hitbox (reader, &state);
      frame = plumb_trace_next_frame (trace, frame + 1);
    }
  return TRUE;
}

/* The length picks one, which the fuzzer soon finds out. */
static const PlumbGame *
pick_game (gsize length)
{
  size_t n_games = 1;

  while (plumb_games[n_games] != NULL)
    n_games++;
  return plumb_games[length % n_games];
}

gboolean
fuzz_trace (const char *text, gsize length)
{
  g_autoptr (GString) decoded = g_string_new_len (text, (gssize) length);

  if (!plumb_text_decode ("trace.csv", decoded, NULL))
    return FALSE;
  read_trace_for (pick_game (length), decoded->str);
  return read_trace_for (NULL, decoded->str);
}

gboolean
fuzz_target_curve (const char *text, gsize length)
{
  g_autoptr (GString) decoded = g_string_new_len (text, (gssize) length);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) target = plumb_text_decode ("target.csv", decoded, &error)
                                  ? plumb_target_parse ("target.csv", decoded->str, &error)
                                  : NULL;

  if (!fuzz_check_outcome (target != NULL, error))
    return FALSE;
  g_assert_cmpfloat_with_epsilon (plumb_target_at (target, (int64_t) length), 0.5, 0.5 + 1e-9);
  return TRUE;
}

/* A line is a value of --set, or a condition to search a run for. */
gboolean
fuzz_typed (const char *text, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  g_auto (GStrv) lines = g_strsplit (valid, "\n", 8);
  gboolean taken = FALSE;

  for (const PlumbGame *const *game = plumb_games; *game != NULL; game++)
    {
      static GHashTable *presets;

      presets = presets != NULL ? presets : g_hash_table_new (NULL, NULL);
      if (!g_hash_table_contains (presets, *game))
        g_hash_table_insert (presets, (gpointer) *game, plumb_preset_load (*game, NULL, NULL));

      g_autoptr (PlumbRecipe) recipe = plumb_recipe_copy (g_hash_table_lookup (presets, *game));
      g_autoptr (GError) set_error = NULL;
      g_autoptr (GError) query_error = NULL;
      gboolean set = plumb_overrides_apply (recipe, (const char *const *) lines, &set_error);
      g_autoptr (PlumbQuery) query = plumb_query_parse (*game, valid, &query_error);

      if (fuzz_check_outcome (set, set_error))
        g_assert_cmpint (plumb_recipe_check (recipe).code, ==, PLUMB_FAULT_NONE);
      taken |= fuzz_check_outcome (query != NULL, query_error) || set;
    }
  return taken;
}
