/* A pass over JSON text before json-glib sees it. json-glib overflows the stack on deep
 * nesting, misreads some text in silence, keeps no positions, and needs about ten times a
 * file's size to hold it. So this checks the text, finds places in it, and cuts its arrays
 * into batches that can be parsed one at a time. */
#pragma once

#include "plumb-glib.h"

#define PLUMB_JSON_MAX_DEPTH 100

/* An array that is inside no other array. Batch n lies between cuts n and n + 1, which are
 * the offsets of its brackets and of some of the commas between them. A long string with no
 * escapes, which json-glib would copy several times, is cut out at its quotes in the same way. */
typedef struct
{
  guint first_cut;
  guint n_cuts;
} PlumbJsonArray;

static inline const char *
plumb_json_skip_space (const char *at)
{
  while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')
    at++;
  return at;
}

/* The text ends with a NUL. On failure, `offset` is the place and the error gives the cause.
 * With NULL for both lists, nothing is cut. */
gboolean plumb_json_scan (const char *text,
                          gsize length,
                          GArray *arrays,
                          GArray *cuts,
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

/* In text that has passed the scan, the offset of a member of the object at `offset`, or
 * with no key, of an element of the array there. If it has none, `offset` itself. */
gsize plumb_json_locate (const char *text, gsize offset, const char *key, gsize index);
