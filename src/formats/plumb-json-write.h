/* Writing JSON for version control: a fixed layout and the shortest numbers, in any locale.
 * json-glib's generator gives neither, and writes some numbers that are not JSON. */
#pragma once

#include "plumb-glib.h"

#include <json-glib/json-glib.h>

/* An open object or array. */
typedef struct
{
  GString *out;
  /* The indent of its items if each has a line, or 0 if all share one. */
  int indent;
  char closer;
  gboolean has_items;
} PlumbJsonWriter;

#define PLUMB_JSON_ONE_LINE 0

/* `opener` is '{' or '['. */
PlumbJsonWriter plumb_json_open (GString *out, char opener, int indent);
void plumb_json_close (PlumbJsonWriter *writer);

/* The outermost object of a file, which ends with a line break. */
PlumbJsonWriter plumb_json_open_document (GString *out);
GString *plumb_json_close_document (PlumbJsonWriter *writer);

/* Starts an item, whose value is then written to the string returned. An array's has no key. */
GString *plumb_json_item (PlumbJsonWriter *writer, const char *key);

/* Opens an item whose own items each get a line. */
PlumbJsonWriter plumb_json_open_block (PlumbJsonWriter *writer, const char *key, char opener);
PlumbJsonWriter plumb_json_open_line (PlumbJsonWriter *writer, const char *key, char opener);

void plumb_json_add_string (PlumbJsonWriter *writer, const char *key, const char *value);
/* Adds nothing for NULL. */
void plumb_json_add_optional_string (PlumbJsonWriter *writer, const char *key, const char *value);
void plumb_json_add_int (PlumbJsonWriter *writer, const char *key, int64_t value);
void plumb_json_add_int_or_null (PlumbJsonWriter *writer,
                                 const char *key,
                                 gboolean present,
                                 int64_t value);
void plumb_json_add_rounded (PlumbJsonWriter *writer, const char *key, double value, int decimals);
void plumb_json_add_bool (PlumbJsonWriter *writer, const char *key, gboolean value);
void plumb_json_add_param (PlumbJsonWriter *writer, const PlumbParam *param, int64_t value);

/* The table's values whose bits are set in `given`. */
void plumb_json_add_table (PlumbJsonWriter *writer,
                           const PlumbTable *table,
                           const int64_t *values,
                           uint64_t given);

/* What plumb_json_take_unknown () returned. */
void plumb_json_add_unknown (PlumbJsonWriter *writer, const char *members);

void plumb_json_write_key (GString *out, const char *key);
void plumb_json_write_scalar (GString *out, JsonNode *node);
