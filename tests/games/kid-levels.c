#include "kid-levels.h"

static PlumbObject
parse_object (const char *text, int64_t id)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  size_t kind = 0;

  while (!g_str_equal (kid_game.kinds[kind].name, words[0]))
    g_assert_cmpuint (++kind, <, kid_game.n_kinds);

  PlumbObject object = plumb_kind_make_object (kid_game.kinds, kind);
  int64_t *box[] = { &object.x, &object.y, &object.width, &object.height };

  for (size_t i = 0; i < G_N_ELEMENTS (box) && words[i + 1] != NULL; i++)
    g_assert_true (plumb_fixed_parse (words[i + 1], PLUMB_GEOMETRY_DECIMALS, box[i]));
  object.id = id;
  object.x -= kid_game.kinds[kind].origin_x;
  object.y -= kid_game.kinds[kind].origin_y;
  return object;
}

static PlumbRecipe *
make_recipe (const char *overrides, const char *objects)
{
  PlumbRecipe *recipe = plumb_recipe_new (&kid_game);
  g_auto (GStrv) listed = g_strsplit (objects, "; ", -1);
  PlumbObjectVector placed = { 0 };

  recipe->settings[KID_NUMBERS] = KID_NUMBERS_DOUBLE;
  support_set (recipe, overrides);
  for (int64_t i = 0; listed[i] != NULL; i++)
    *plumb_push (&placed) = parse_object (listed[i], i);
  plumb_recipe_set_placed (recipe,
                           plumb_object_list_new (kid_game.axis, placed, (PlumbStringVector){ 0 }));
  return recipe;
}

PlumbLevel *
kid_level (const char *overrides, const char *objects)
{
  return plumb_level_new (make_recipe (overrides, objects));
}

PlumbLevel *
kid_level_from (double x, double y, const char *overrides, const char *objects)
{
  PlumbRecipe *recipe = make_recipe (overrides, objects);

  recipe->settings[KID_START_AT] = KID_START_AT_SAVED;
  recipe->settings[KID_SAVED_X] = plumb_double_to_bits (x);
  recipe->settings[KID_SAVED_Y] = plumb_double_to_bits (y);
  return plumb_level_new (recipe);
}

double
kid_real (const PlumbState *state, size_t field)
{
  return plumb_value_real (&kid_game.fields.params[field], state->fields[field]);
}
