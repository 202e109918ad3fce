/* JSON Schemas (draft 7) for Plumbline's files, made from the games' tables. They are in English.
 * All but a mapping's allow members that they do not know, since Plumbline keeps those. */
#pragma once

#include "plumb-glib.h"

typedef enum
{
  PLUMB_SCHEMA_LEVEL,
  PLUMB_SCHEMA_REPLAY,
  PLUMB_SCHEMA_PROFILE,
  PLUMB_SCHEMA_MAPPING,
} PlumbSchema;

extern const PlumbChoice plumb_schemas[];

GString *plumb_schema_write (PlumbSchema schema);
