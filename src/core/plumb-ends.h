/* The start and the goals that a level may name, in a game whose settings have those roles. */
#pragma once

#include "plumb-reader.h"

/* How many objects a game lets a level name for a role. */
size_t plumb_game_count_roles (const PlumbGame *game, PlumbRole role);

/* Appends the ids that a recipe names for a role. */
void plumb_recipe_list_role (const PlumbRecipe *recipe, PlumbRole role, PlumbIds *ids);

bool plumb_recipe_has_role (const PlumbRecipe *recipe, PlumbRole role, int64_t id);

/* Gives an object a role, or takes it away. A new start replaces the old one. False if there is no
 * room for another goal. */
bool plumb_recipe_set_role (PlumbRecipe *recipe, PlumbRole role, int64_t id, bool has_it);

/* The positions, along the axis, of the first and the last named goal. False if it names none, or
 * one that it lacks. */
bool plumb_reader_find_goals (PlumbReader *reader, PlumbRange *positions);

/* From the floor of the named start, or 0, to that of the last named goal, or INT64_MAX. If every
 * goal comes before the start, it is the start's floor alone. */
PlumbRange plumb_reader_find_played_floors (PlumbReader *reader);
