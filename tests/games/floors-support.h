/* Short ways to build levels of floors. */
#pragma once

#include "floors/floors.h"
#include "support.h"

static inline PlumbRecipe *
floors_preset_recipe (const char *name, const char *overrides)
{
  PlumbRecipe *recipe = support_load_preset (&floors_game, name);

  support_set (recipe, overrides);
  return recipe;
}

static inline PlumbLevel *
floors_preset (const char *name, const char *overrides)
{
  return plumb_level_new (floors_preset_recipe (name, overrides));
}

static inline PlumbLevel *
floors_seeded (const PlumbRecipe *original, uint64_t seed)
{
  PlumbRecipe *recipe = plumb_recipe_copy (original);

  recipe->seed = seed;
  return plumb_level_new (recipe);
}

/* Platforms are written as for support_place (). */
static inline PlumbLevel *
floors_level (const char *overrides, const char *platforms)
{
  PlumbRecipe *recipe = plumb_recipe_new (&floors_game);

  support_set (recipe, overrides);
  support_place (recipe, 0, platforms);
  return plumb_level_new (recipe);
}

static inline PlumbSolution *
floors_solve (PlumbLevel *level)
{
  return support_solve (level, &floors_exact_model, PLUMB_GOAL_FINISH);
}
