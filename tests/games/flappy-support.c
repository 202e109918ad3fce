#include "flappy-support.h"

PlumbRecipe *
flappy_preset_recipe (const char *name, int64_t seed, const char *overrides)
{
  PlumbRecipe *recipe = support_load_preset (&flappy_game, name);

  g_assert_nonnull (recipe);
  recipe->seed = (uint64_t) seed;
  support_set (recipe, overrides);
  return recipe;
}

PlumbLevel *
flappy_preset (const char *name, int64_t seed, const char *overrides)
{
  return plumb_level_new (flappy_preset_recipe (name, seed, overrides));
}

static PlumbRecipe *
parse (const GString *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded
      = plumb_parse ("level", text->str, text->len, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);
  return g_steal_pointer (&loaded->recipe);
}

PlumbLevel *
flappy_level (const char *overrides, const char *pipes)
{
  static const char *const members[] = { "x", "y", "width", "height", "speed" };
  g_auto (GStrv) list = g_strsplit (pipes, "; ", -1);
  g_autoptr (GString) text = g_string_new (
      "{\"format\": \"plumbline-level\", \"version\": 1, \"game\": \"flappy\", \"objects\": [");

  for (int id = 0; list[id] != NULL; id++)
    {
      g_auto (GStrv) words = g_strsplit (list[id], " ", G_N_ELEMENTS (members));

      g_string_append_printf (text, "%s{\"id\": %d, \"kind\": \"pipe\"", id > 0 ? "," : "", id);
      for (size_t i = 0; i < G_N_ELEMENTS (members) && words[i] != NULL; i++)
        g_string_append_printf (text, ", \"%s\": %s", members[i], words[i]);
      g_string_append_c (text, '}');
    }

  PlumbRecipe *recipe = parse (g_string_append (text, "]}"));

  support_set (recipe, overrides);
  return plumb_level_new (recipe);
}

PlumbLevel *
flappy_bake (PlumbLevel *level)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_true (
      plumb_exporter_parse ("json", NULL)->write (text, &(PlumbExport){ .level = level }, NULL));
  return plumb_level_new (parse (text));
}

PlumbSolution *
flappy_solve (PlumbLevel *level)
{
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX) };

  return plumb_solve (level, &flappy_exact_model, &request, NULL);
}

static void
keep_shape (PlumbPen *pen, const PlumbShape *shape)
{
  g_array_append_vals (((FlappySketch *) pen)->shapes, shape, 1);
}

FlappySketch
flappy_sketch (int64_t from_px, int64_t to_px)
{
  return (FlappySketch){
    { keep_shape, { PLUMB_PX (from_px), PLUMB_PX (to_px) }, true, .pixel = PLUMB_PX (1) },
    g_array_new (FALSE, FALSE, sizeof (PlumbShape)),
  };
}

void
flappy_sketch_clear (FlappySketch *sketch)
{
  g_array_unref (sketch->shapes);
}
