/* Short ways to build living levels. */
#pragma once

#include "floors/floors.h"
#include "support.h"
#include "tower/tower-living.h"

static inline PlumbLevel *
living_arcade (const PlumbGame *game, const char *overrides)
{
  PlumbRecipe *recipe = support_load_preset (game, "arcade");

  support_set (recipe, overrides);
  return plumb_level_new (recipe);
}

/* Platforms are written as for support_place (). Each has a letter in `kinds`: . for plain, m for
 * moving 50 px, f, s for spring, < and > for conveyors, ^ for spiked, c for clock, and x. */
static inline PlumbLevel *
living_level (const PlumbGame *game,
              const char *overrides,
              const char *kinds,
              const char *platforms)
{
  static const char letters[] = ".mfs>^cx<";
  const TowerLayout *layout = game == &tower_game ? &tower_layout : &floors_layout;
  PlumbRecipe *recipe = plumb_recipe_new (game);

  support_set (recipe, overrides);
  support_place (recipe, 0, platforms);
  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    {
      PlumbObject *platform = &recipe->placed->objects.data[i];
      char letter = kinds[platform->id];

      platform->kind = letter == '<' ? TOWER_CONVEYOR : strchr (letters, letter) - letters;
      platform->props[layout->motion_prop]
          = letter == 'm' ? (int32_t) PLUMB_PX (50) : letter == '<';
    }
  return plumb_level_new (recipe);
}

static inline int64_t
living_field (PlumbLevel *level, PlumbState state, int field)
{
  return tower_life_in (plumb_level_get_rules (level), &state)[field];
}
