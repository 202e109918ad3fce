#include "plumb-ends.h"

#include "plumb-game.h"

#include <stdlib.h>

size_t
plumb_game_count_roles (const PlumbGame *game, PlumbRole role)
{
  size_t count = 0;

  for (size_t i = 0; i < game->settings.count; i++)
    count += game->settings.params[i].role == role;
  return count;
}

void
plumb_recipe_list_role (const PlumbRecipe *recipe, PlumbRole role, PlumbIds *ids)
{
  for (size_t i = 0; i < recipe->game->settings.count; i++)
    if (recipe->game->settings.params[i].role == role && recipe->settings[i] != PLUMB_NO_ID)
      *plumb_push (ids) = recipe->settings[i];
}

static int
find_setting (const PlumbRecipe *recipe, PlumbRole role, int64_t id)
{
  for (size_t i = 0; i < recipe->game->settings.count; i++)
    if (recipe->game->settings.params[i].role == role && recipe->settings[i] == id)
      return (int) i;
  return -1;
}

bool
plumb_recipe_has_role (const PlumbRecipe *recipe, PlumbRole role, int64_t id)
{
  return find_setting (recipe, role, id) >= 0;
}

bool
plumb_recipe_set_role (PlumbRecipe *recipe, PlumbRole role, int64_t id, bool has_it)
{
  for (size_t i = 0; i < recipe->game->settings.count; i++)
    if (recipe->game->settings.params[i].role == role
        && (recipe->settings[i] == id || (has_it && role == PLUMB_ROLE_START)))
      recipe->settings[i] = PLUMB_NO_ID;

  int unused = find_setting (recipe, role, PLUMB_NO_ID);

  if (has_it && unused >= 0)
    recipe->settings[unused] = id;
  return !has_it || unused >= 0;
}

static bool
find_positions (PlumbReader *reader, PlumbRole role, PlumbRange *positions)
{
  PlumbIds ids = { 0 };
  size_t found = 0;

  plumb_recipe_list_role (plumb_level_get_recipe (reader->level), role, &ids);
  *positions = (PlumbRange){ INT64_MAX, INT64_MIN };
  for (PlumbIndex index;
       found < ids.len && (index = plumb_reader_find (reader, ids.data[found])) != PLUMB_NO_INDEX;
       found++)
    {
      int64_t position
          = plumb_object_position (plumb_reader_at (reader, index), reader->game->axis);

      *positions = (PlumbRange){ plumb_min (positions->min, position),
                                 plumb_max (positions->max, position) };
    }
  free (ids.data);
  return found > 0 && found == ids.len;
}

bool
plumb_reader_find_goals (PlumbReader *reader, PlumbRange *positions)
{
  return find_positions (reader, PLUMB_ROLE_GOAL, positions);
}

PlumbRange
plumb_reader_find_played_floors (PlumbReader *reader)
{
  PlumbRange floors = { 0, INT64_MAX };
  PlumbRange positions;

  if (find_positions (reader, PLUMB_ROLE_START, &positions))
    floors.min = plumb_reader_floor_at (reader, positions.min);
  if (plumb_reader_find_goals (reader, &positions))
    floors.max = plumb_max (plumb_reader_floor_at (reader, positions.max), floors.min);
  return floors;
}
