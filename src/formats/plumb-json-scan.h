/* The strict check of JSON text. What has passed it is read in place, with no tree: see
 * plumb-json-text.h. json-glib overflows the stack on deep nesting, misreads some text in silence,
 * keeps no positions, and needs about ten times a file's size to hold it. */
#pragma once

#include "plumb-json-text.h"

#define PLUMB_JSON_MAX_DEPTH 100

/* The text ends with a NUL, and holds an object or, if `may_be_list`, a list. On failure, `offset`
 * is the place and the error gives the cause. `ends` may be NULL; it gets the start and end of each
 * long value, for plumb_json_skip_value (). */
gboolean plumb_json_scan (const char *text,
                          gsize length,
                          gboolean may_be_list,
                          GHashTable *ends,
                          gsize *offset,
                          GError **error);

/* `value` is a string's characters, NULL for null, or else the value's own text. */
typedef gboolean (*PlumbJsonMemberFunc) (const char *key,
                                         const char *value,
                                         gpointer data,
                                         GError **error);

/* Checks an object in the same way, and visits its members. It is for a great many small ones. */
gboolean plumb_json_scan_members (const char *text,
                                  PlumbJsonMemberFunc func,
                                  gpointer data,
                                  gsize *offset,
                                  GError **error);
