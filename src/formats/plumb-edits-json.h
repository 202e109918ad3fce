/* A level's `edits` and `pins`. docs/formats.md describes them. */
#pragma once

#include "plumb-object-json.h"

/* The recipe's bands and objects have been read. */
gboolean plumb_edits_json_read (PlumbJsonObject *level, PlumbRecipe *recipe, GError **error);
