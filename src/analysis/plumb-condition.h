/* Conditions over a table's values, such as "vy > 9 and coins = 3 or movement = standing".
 * Each comparison has a name on its left, and a number, a choice or another name on its right.
 * A name alone holds when its value is not 0, and `and` binds tighter than `or`. */
#pragma once

#include "plumb-glib.h"

typedef struct PlumbCondition PlumbCondition;

/* The table outlives the condition. An error gives the cause, not the place. */
PlumbCondition *plumb_condition_parse (const PlumbTable *table, const char *text, GError **error);
void plumb_condition_free (PlumbCondition *condition);

gboolean plumb_condition_holds (const PlumbCondition *condition, const int64_t *values);

/* Whether it reads a value, so that a dear one can be left out. */
gboolean plumb_condition_uses (const PlumbCondition *condition, size_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbCondition, plumb_condition_free)
