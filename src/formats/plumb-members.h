/* An object's members beyond its kind's own: the values of the studio's properties, and whatever
 * else a file gave it. They are kept in its `extra`, as JSON with one member a line.
 *
 * To export, list them. To import, add each to a string, and keep that as the object's `extra`. */
#pragma once

#include "plumb-glib.h"
#include "plumb-member-list.h"

/* PlumbMember, for an object of the recipe or of its level: those that it gives, in their order,
 * and if asked, then the defaults of its other properties. */
GArray *
plumb_members_list (const PlumbRecipe *recipe, const PlumbObject *object, gboolean with_defaults);

/* The same for any `extra`, such as a recipe's, with no properties. */
GArray *plumb_members_parse (const char *extra);

/* In any letter case; NULL if there is none. */
const PlumbMember *plumb_members_find (const GArray *members, const char *name);

/* Checks plain text against a type, and returns it as it is kept. An error gives the cause, not
 * the place. Only a choice needs `choices`. */
char *plumb_member_check (PlumbValueType type,
                          const PlumbStringVector *choices,
                          const char *text,
                          GError **error);

/* Sets a member of an `extra`, in place of any with its name. The text is checked already; NULL
 * removes the member. */
void plumb_members_set (GString *extra, const char *name, PlumbValueType type, const char *text);

/* Keeps a copy among a list's extras, and returns a value for an object's `extra`. */
uint32_t plumb_members_keep (const GString *extra, PlumbStringVector *extras);
