/* A row for each of a Tiled map's layers, or for each of its types, with the kind to give it. It
 * emits "changed". */
#pragma once

#include "plumb-tiled.h"

#include <adwaita.h>

#define PLUMB_TYPE_MAP_RULES (plumb_map_rules_get_type ())
G_DECLARE_FINAL_TYPE (PlumbMapRules, plumb_map_rules, PLUMB, MAP_RULES, AdwPreferencesGroup)

/* The first call after a clearing makes the rows, with the recipe's kinds. Others only count anew.
 */
void
plumb_map_rules_show (PlumbMapRules *self, const GPtrArray *tallies, const PlumbRecipe *recipe);
void plumb_map_rules_clear (PlumbMapRules *self);

/* As PlumbTiledOptions takes them. */
GStrv plumb_map_rules_dup (PlumbMapRules *self);
