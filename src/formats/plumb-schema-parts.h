/* The vocabulary of JSON Schema, as far as the files' schemas need it. */
#pragma once

#include "plumb-json-write.h"

/* An object's schema, open at its properties. */
typedef struct
{
  PlumbJsonWriter schema;
  PlumbJsonWriter members;
} PlumbSchemaObject;

/* `required` is names with spaces between them. It and `help` may be NULL. */
PlumbSchemaObject plumb_schema_open_object (PlumbJsonWriter *parent,
                                            const char *key,
                                            const char *help,
                                            const char *required);
void plumb_schema_close_object (PlumbSchemaObject *object);

/* A list's schema, to which the caller adds "items". */
PlumbJsonWriter plumb_schema_open_list (PlumbJsonWriter *parent, const char *key, const char *help);

/* A schema on one line. `keywords` are its other members, with ' for ". */
void plumb_schema_add (PlumbJsonWriter *parent,
                       const char *key,
                       const char *help,
                       const char *keywords,
                       ...) G_GNUC_PRINTF (4, 5);

/* With `has_default`, a file may leave it out. */
void plumb_schema_add_param (PlumbJsonWriter *parent,
                             const char *key,
                             const PlumbParam *param,
                             gboolean has_default);
void
plumb_schema_add_table (PlumbJsonWriter *members, const PlumbTable *table, gboolean has_defaults);

/* An item of "allOf", to which the caller adds "then": it holds where a member is a name. */
PlumbJsonWriter
plumb_schema_open_case (PlumbJsonWriter *cases, const char *member, const char *name);

/* The members `format` and `version`, and `game`. */
void plumb_schema_add_header (PlumbJsonWriter *members, const char *format, int version);
void plumb_schema_add_game (PlumbJsonWriter *members);
