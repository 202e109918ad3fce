/* The plumbline-level format. docs/formats.md describes it. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-json.h"

#define PLUMB_LEVEL_FORMAT "plumbline-level"
#define PLUMB_LEVEL_VERSION 1

/* Checks the `format` and `version` that every Plumbline file starts with. */
gboolean
plumb_header_read (PlumbJsonObject *object, const char *format, int version, GError **error);

PlumbRecipe *plumb_level_json_read (const PlumbJsonValue *value, GError **error);

/* Fills an open object. */
void plumb_level_json_write (PlumbJsonWriter *writer, const PlumbRecipe *recipe);

/* The same with every object listed and no recipe. It stops early if cancelled. */
void plumb_level_json_write_baked (PlumbJsonWriter *writer, PlumbLevel *level, const PlumbJob *job);
