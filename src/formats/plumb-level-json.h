/* The plumbline-level format. docs/formats.md describes it. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"

/* Checks the `format` and `version` that every Plumbline file starts with. */
gboolean
plumb_header_read (PlumbJsonObject *object, const char *format, int version, GError **error);

PlumbRecipe *plumb_level_json_read (const PlumbJsonValue *value, GError **error);
