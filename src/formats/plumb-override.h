/* Changes to a recipe, written as KEY=VALUE. */
#pragma once

#include "plumb-checks.h"
#include "plumb-formats.h"
#include "plumb-profile.h"

/* A key is `seed`, a setting, a band parameter (set in every band) or `bands.N.PARAMETER`;
 * `bands` takes a rule, which fills them from the recipe as it is by then.
 * The recipe is checked once all are applied, so their order does not matter to a minimum
 * and its maximum. Values may have units. A tick rate or a size of unit is set before the rest,
 * and converts the level as plumb_units_set_setting () does. The list may be NULL. */
gboolean plumb_overrides_apply (PlumbRecipe *recipe, const char *const *overrides, GError **error);

/* The same for the values of any table. */
gboolean plumb_overrides_apply_to_table (const PlumbTable *table,
                                         int64_t *values,
                                         const char *const *overrides,
                                         GError **error);

/* A level from a recipe with a profile and then overrides, of which either may be NULL. */
PlumbLevel *plumb_overrides_make_level (const PlumbRecipe *original,
                                        const PlumbProfile *profile,
                                        const char *const *overrides,
                                        GError **error);

/* The same for a file's level. In a file of many, the overrides pick one. */
PlumbLevel *plumb_loaded_pick_level (const PlumbLoaded *loaded,
                                     const PlumbProfile *profile,
                                     const char *const *overrides,
                                     GError **error);
