/* One object as JSON, for levels, their edits and the clipboard. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"

/* Reads the members that every object has, and its kind's. */
gboolean plumb_object_json_read (PlumbJsonObject *members,
                                 const PlumbGame *game,
                                 PlumbObject *object,
                                 GError **error);

/* Keeps the members that were never asked for, and returns a value for an `extra`. */
uint32_t plumb_object_json_keep_unknown (PlumbJsonObject *members, PlumbStringVector *extras);
