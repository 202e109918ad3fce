/* What a level's values and parts must satisfy.
 * A check returns NULL, or else the cause without its place, to free (). */
#pragma once

#include "plumb-game.h"
#include "plumb-numbers.h"
#include "plumb-string.h"

extern const PlumbParam plumb_band_from_param;
extern const PlumbParam plumb_pin_length_param;

/* These also give what the text stands for. A value is a number in range, or a choice. */
char *plumb_check_value (const PlumbParam *param, const char *text, int64_t *value);
char *plumb_check_seed (const char *text, PlumbRecipe *recipe);
char *plumb_check_game (const char *name, const PlumbGame **game);

/* Says that a name is none of those in a list such as "a, b, c". */
char *plumb_describe_unknown_name (const char *name, const char *list);

/* Says that a text will not do, and why. */
char *plumb_describe_refusal (const char *text, const char *reason);

char *plumb_fault_describe (const PlumbRecipe *recipe, PlumbFault fault);

/* The name of bit `bit` of an edit's `fixes`, up to the number of its kind's properties. */
const char *plumb_fix_name (const PlumbKind *kind, size_t bit);

/* Adds the named bit to the edit's `fixes`. */
char *plumb_check_fix (const PlumbKind *kind, const char *name, PlumbEdit *edit);

char *plumb_check_edit (const PlumbGame *game, const PlumbEdit *edit);

/* `earlier` are the objects that the pin has so far. */
char *plumb_check_pinned (const PlumbGame *game,
                          const PlumbPin *pin,
                          const PlumbObject *earlier,
                          const PlumbObject *object);

/* These take lists in the order in which they were given, and set `index` to the entry at fault.
 * The recipe has its settings and bands, and for the last two, its placed objects. */
char *
plumb_check_placed (const PlumbRecipe *recipe, const PlumbObjectVector *objects, size_t *index);
char *plumb_check_edits (const PlumbRecipe *recipe, const PlumbEditList *list, size_t *index);
char *plumb_check_pins (const PlumbRecipe *recipe, const PlumbEditList *list, size_t *index);
