/* One object as JSON, for levels, their edits and the clipboard. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"
#include "plumb-members.h"

/* Reads the members that every object has, and its kind's. The recipe gives the kinds. */
gboolean plumb_object_json_read (PlumbJsonObject *members,
                                 const PlumbRecipe *recipe,
                                 PlumbObject *object,
                                 GError **error);

/* Keeps the members that were never asked for, and returns a value for an `extra`. */
uint32_t plumb_object_json_keep_unknown (PlumbJsonObject *members, PlumbStringVector *extras);

/* Warns of the values in `extra` that are not of their properties' types. */
void plumb_object_json_check_members (const PlumbJsonValue *value,
                                      const PlumbRecipe *recipe,
                                      const PlumbObject *object,
                                      const char *extra);
