/* Changes to a recipe, written as KEY=VALUE. */
#pragma once

#include "plumb-checks.h"
#include "plumb-glib.h"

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
