#include "runner-levels.h"

#include "plumb-words.h"

PlumbLevel *
levels_preset (const char *name, const char *overrides)
{
  PlumbRecipe *recipe = support_load_preset (&runner_game, name);

  support_set (recipe, overrides);
  return plumb_level_new (recipe);
}

static PlumbObject
parse_object (char *text)
{
  g_auto (GStrv) words = g_strsplit (g_strstrip (text), " ", -1);
  int kind = 0;

  while (!g_str_equal (runner_game.kinds[kind].name, words[0]))
    g_assert_cmpint (++kind, <=, RUNNER_GOAL);

  PlumbObject object = runner_object (kind, 0);
  int64_t speed = 0;
  int64_t *values[]
      = { &object.x, kind == RUNNER_START ? &speed : &object.y, &object.width, &object.height };

  for (size_t i = 0; i < G_N_ELEMENTS (values) && words[i + 1] != NULL; i++)
    g_assert_true (plumb_fixed_parse (words[i + 1], PLUMB_GEOMETRY_DECIMALS, values[i]));
  object.props[RUNNER_PROP_SPEED] = (int32_t) speed;
  return object;
}

PlumbLevel *
levels_parse (const char *objects)
{
  g_auto (GStrv) list = g_strsplit (objects, ";", -1);
  PlumbRecipe *recipe = plumb_recipe_new (&runner_game);
  PlumbObjectVector placed = { 0 };

  for (int64_t i = 0; list[i] != NULL; i++)
    {
      PlumbObject object = parse_object (list[i]);

      object.id = i;
      *plumb_push (&placed) = object;
    }
  plumb_recipe_set_placed (
      recipe, plumb_object_list_new (PLUMB_AXIS_RIGHT, placed, (PlumbStringVector){ 0 }));
  return plumb_level_new (recipe);
}

GString *
levels_export (PlumbLevel *level, const char *format)
{
  GString *text = g_string_new (NULL);

  g_assert_true (
      plumb_exporter_parse (format, NULL)->write (text, &(PlumbExport){ .level = level }, NULL));
  return text;
}

PlumbLoaded *
levels_reload (PlumbLevel *level, const char *format)
{
  g_autoptr (GString) text = levels_export (level, format);
  g_autoptr (GError) error = NULL;
  PlumbLoaded *loaded = plumb_parse ("f", text->str, text->len, PLUMB_ACCEPT_LEVEL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  return loaded;
}

PlumbSolution *
levels_solve (PlumbLevel *level)
{
  PlumbRequest request = { .start = support_start (level, PLUMB_NO_INDEX),
                           .want_graph = true,
                           .want_problems = true };

  return plumb_solve (level, &runner_exact_model, &request, NULL);
}

void
levels_assert_problems (PlumbLevel *level, const PlumbProblems *problems, const char *expected)
{
  g_autoptr (PlumbReader) reader = plumb_reader_new (level);
  g_autoptr (GString) found = g_string_new (NULL);

  for (size_t i = 0; i < problems->len; i++)
    {
      g_autofree char *message
          = plumb_words_problem (reader, &problems->data[i], PLUMB_WORDS_TRANSLATED);

      g_string_append_printf (found, "%s%s: %s", i > 0 ? "\n" : "", problems->data[i].kind->code,
                              message);
    }
  g_assert_cmpstr (found->str, ==, expected);
}
