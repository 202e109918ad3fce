/* Fills a recipe's bands from a rule such as "every 10 floors, speed +15% and gap −8%". */
#pragma once

#include "plumb-recipe.h"

#define PLUMB_PERCENT_DECIMALS 2

/* What each band adds to the one before it. A percentage is of the first band's value. */
typedef struct
{
  int64_t amount;
  int64_t limit;
  bool is_percent;
  bool has_limit;
} PlumbBandChange;

typedef struct
{
  int64_t every;
  PlumbBandChange changes[PLUMB_MAX_PARAMS];
} PlumbBandRule;

/* Replaces every band but the first. Values stop at their limit and at the ends of their range.
 * False, with nothing changed, if that would make more than PLUMB_MAX_BANDS. */
bool plumb_band_rule_apply (const PlumbBandRule *rule, PlumbRecipe *recipe);
