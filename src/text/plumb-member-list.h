/* An object's members beyond its kind's own: the values of the studio's properties, and whatever
 * else a file gave it. They are kept in its `extra`, as JSON with one member a line. */
#pragma once

#include "plumb-json-text.h"
#include "plumb-writers.h"

typedef struct
{
  char *name;
  /* Its property's type, or for a member that has none, what its JSON is. */
  PlumbValueType type;
  /* Plain: 3, 0.5, true, any text, #rrggbb or #rrggbbaa. For PLUMB_VALUE_JSON, the JSON. */
  char *text;
  /* NULL if it is not declared for the object's kind, or the value is not of its type. */
  const PlumbProperty *property;
  /* False if the object leaves it out, and this is the property's default. */
  bool given;
} PlumbMember;

typedef PLUMB_VECTOR (PlumbMember) PlumbMembers;

/* For an object of the recipe or of its level: those that it gives, in their order, and if asked,
 * then the defaults of its other properties. */
PlumbMembers
plumb_members_of (const PlumbRecipe *recipe, const PlumbObject *object, bool with_defaults);

/* The same for any `extra`, with no properties. */
PlumbMembers plumb_members_read (const char *extra);
void plumb_members_clear (PlumbMembers *members);

/* Both take a name in any letter case. The second finds a member's line in an `extra`. */
PlumbMember *plumb_members_get (const PlumbMembers *members, const char *name);
bool plumb_members_locate (const char *extra, const char *name, PlumbJsonSpan *span);

/* Checks plain text against a type, and gives it as it is kept. Only a choice needs `choices`. */
char *plumb_check_member (PlumbValueType type,
                          const PlumbStringVector *choices,
                          const char *text,
                          char **kept);

/* Whether a member that was parsed has a value of the property's type. */
bool plumb_member_fits (const PlumbMember *member, const PlumbProperty *property);

/* `id`, `kind` and the box's names, which no other member may have. */
bool plumb_member_name_is_reserved (const char *name);
