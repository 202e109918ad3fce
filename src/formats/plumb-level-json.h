/* The plumbline-level format. docs/formats.md describes it. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"

/* Checks the `format` and `version` that every Plumbline file starts with. */
gboolean
plumb_header_read (PlumbJsonObject *object, const char *format, int version, GError **error);

/* The members that a profile has too. `given`, which may be NULL, gets a bit for each setting. */
const PlumbGame *plumb_level_json_read_game (PlumbJsonObject *level, GError **error);
gboolean plumb_level_json_read_settings (const PlumbJsonValue *value,
                                         PlumbRecipe *recipe,
                                         uint64_t *given,
                                         GError **error);

PlumbRecipe *plumb_level_json_read (const PlumbJsonValue *value, GError **error);
