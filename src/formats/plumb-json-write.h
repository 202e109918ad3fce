/* plumb-json-writer.h for a GString. */
#pragma once

#include "plumb-glib.h"
#include "plumb-json-text.h"
#include "plumb-writers.h"

/* A writer with no brackets of its own. */
PlumbJsonWriter plumb_json_bare (GString *out);

PlumbJsonWriter plumb_json_open (GString *out, char opener, int indent);
PlumbJsonWriter plumb_json_open_document (GString *out);

/* Starts an item, whose value is then written to the string returned. An array's has no key. */
GString *plumb_json_item (PlumbJsonWriter *writer, const char *key);

void plumb_json_write_key (GString *out, const char *key);
void plumb_json_write_string (GString *out, const char *text);

/* Any value of a document, on one line and with the shortest numbers. */
void plumb_json_write_node (GString *out, const PlumbJsonNode *node);
