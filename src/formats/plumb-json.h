/* plumb-json-reader.h with GLib's errors. */
#pragma once

#include "plumb-glib.h"
#include "plumb-json-reader.h"

/* The text ends with a NUL and outlives the document. `warnings` may be NULL. */
PlumbJson *plumb_json_new (const char *name,
                           const char *text,
                           gsize length,
                           GPtrArray *warnings,
                           GError **error);
/* The same, for a text that may also be a list. */
PlumbJson *plumb_json_new_any (const char *name,
                               const char *text,
                               gsize length,
                               GPtrArray *warnings,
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

/* A string among such members, or NULL. */
char *plumb_json_find_unknown_string (const char *unknown, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbJson, plumb_json_free)
