/* Reading JSON against the tables. Every error names the file, line, column, member and cause. */
#pragma once

#include "plumb-json-text.h"

#define PLUMB_JSON_MAX_KNOWN (PLUMB_MAX_PARAMS + 8)

typedef struct PlumbJson PlumbJson;
typedef struct PlumbJsonValue PlumbJsonValue;

/* A place in a document. `node` is NULL for a member that is not there. */
struct PlumbJsonValue
{
  PlumbJson *json;
  const PlumbJsonValue *parent;
  const PlumbJsonNode *node;
  const char *key;
  gsize index;
};

typedef enum
{
  PLUMB_JSON_MISSING,
  PLUMB_JSON_NULL,
  PLUMB_JSON_BOOLEAN,
  PLUMB_JSON_NUMBER,
  PLUMB_JSON_STRING,
  PLUMB_JSON_LIST,
  PLUMB_JSON_OBJECT,
} PlumbJsonType;

typedef struct
{
  const char *key;
  gsize key_length;
  const PlumbJsonNode *node;
} PlumbJsonMember;

/* An object that remembers which of its members have been asked for. */
typedef struct
{
  PlumbJsonValue value;
  /* Its first members. Any others, and all from one with an escape in its key, start at `rest`. */
  guint n_members;
  PlumbJsonMember members[PLUMB_JSON_MAX_KNOWN];
  const char *rest;
  guint n_known;
  const PlumbJsonNode *known[PLUMB_JSON_MAX_KNOWN];
  /* The keys that were asked for in vain. An unknown one may be a misspelling of these. */
  guint n_missed;
  const char *missed[PLUMB_JSON_MAX_KNOWN];
} PlumbJsonObject;

typedef gboolean (*PlumbJsonFunc) (const PlumbJsonValue *element, gpointer data, GError **error);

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
void plumb_json_free (PlumbJson *json);
PlumbJsonValue plumb_json_root (PlumbJson *json);

/* The file that it came from, or NULL; it outlives the document. */
void plumb_json_set_path (PlumbJson *json, const char *path);

/* Reads a path that is relative to that file, and makes it absolute. */
gboolean plumb_json_dup_path (const PlumbJsonValue *value, char **path, GError **error);

/* Always returns FALSE. */
gboolean plumb_json_fail (const PlumbJsonValue *value,
                          GError **error,
                          PlumbError code,
                          const char *format,
                          ...) G_GNUC_PRINTF (4, 5);

/* Puts the place before an error that gives only the cause. Always returns FALSE. */
gboolean plumb_json_blame (const PlumbJsonValue *value, GError **error);

/* Adds a warning that starts with the place, unless there are many already. */
void plumb_json_warn (const PlumbJsonValue *value, const char *warning);

PlumbJsonType plumb_json_get_type (const PlumbJsonValue *value);

/* These fail for a value that is missing or of another type. Strings last as the document does. */
gboolean plumb_json_get_real (const PlumbJsonValue *value, double *real, GError **error);
gboolean plumb_json_get_bool (const PlumbJsonValue *value, gboolean *truth, GError **error);
gboolean
plumb_json_get_object (const PlumbJsonValue *value, PlumbJsonObject *object, GError **error);
gboolean plumb_json_get_string (const PlumbJsonValue *value, const char **string, GError **error);
gboolean plumb_json_get_param (const PlumbJsonValue *value,
                               const PlumbParam *param,
                               int64_t *result,
                               GError **error);
gboolean
plumb_json_foreach (const PlumbJsonValue *value, PlumbJsonFunc func, gpointer data, GError **error);
gboolean plumb_json_foreach_member (const PlumbJsonValue *value,
                                    PlumbJsonFunc func,
                                    gpointer data,
                                    GError **error);

/* Of a list. Its `node` is NULL past the end. */
PlumbJsonValue plumb_json_element (const PlumbJsonValue *list, gsize index);

/* The checked text from the value's first character on, or NULL if it is missing. */
const char *plumb_json_get_source (const PlumbJsonValue *value);

/* In any letter case. */
PlumbJsonValue plumb_json_member (PlumbJsonObject *object, const char *key);

/* Leaves the string as it is if the member is missing; free () it. */
gboolean plumb_json_dup_optional_string (PlumbJsonObject *object,
                                         const char *key,
                                         char **string,
                                         GError **error);

/* Reads the table's members that are there, and sets their bits in `given`, which may be NULL. */
gboolean plumb_json_get_table (PlumbJsonObject *object,
                               const PlumbTable *table,
                               int64_t *values,
                               uint64_t *given,
                               GError **error);

/* The members that were never asked for, one a line, or NULL; free () it. If `warning` is
 * set, each is warned of with it; one that looks misspelt is warned of anyway. */
char *plumb_json_take_unknown (PlumbJsonObject *object, const char *warning);

/* A string among such members, or NULL. */
char *plumb_json_find_unknown_string (const char *unknown, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbJson, plumb_json_free)
