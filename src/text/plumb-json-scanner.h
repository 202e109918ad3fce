/* The strict check of JSON text. What has passed it is read in place, with no tree: see
 * plumb-json-text.h. json-glib overflows the stack on deep nesting, misreads some text in silence,
 * keeps no positions, and needs about ten times a file's size to hold it. */
#pragma once

#include "plumb-json-text.h"

#define PLUMB_JSON_MAX_DEPTH 100

/* The text ends with a NUL, and holds an object or, if `may_be_list`, a list. It returns NULL, or
 * else the cause, with its place in `offset`. `ends` may be NULL; it gets each long value, for
 * plumb_json_skip_value (). */
const char *plumb_json_scan (const char *text,
                             size_t length,
                             bool may_be_list,
                             PlumbJsonSpans *ends,
                             size_t *offset);
