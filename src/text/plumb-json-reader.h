/* Reading JSON against the tables. Every error names the file, line, column, member and cause. */
#pragma once

#include "plumb-failure.h"
#include "plumb-json-text.h"
#include "plumb-studio.h"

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
  size_t index;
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
  size_t key_length;
  const PlumbJsonNode *node;
} PlumbJsonMember;

/* An object that remembers which of its members have been asked for. */
typedef struct
{
  PlumbJsonValue value;
  /* Its first members. Any others, and all from one with an escape in its key, start at `rest`. */
  unsigned n_members;
  PlumbJsonMember members[PLUMB_JSON_MAX_KNOWN];
  const char *rest;
  /* A bit for each of their keys, by which most that are not there are told at once. */
  uint64_t key_bits;
  unsigned n_known;
  const PlumbJsonNode *known[PLUMB_JSON_MAX_KNOWN];
  /* The keys that were asked for in vain. An unknown one may be a misspelling of these. */
  unsigned n_missed;
  const char *missed[PLUMB_JSON_MAX_KNOWN];
  /* If set, its properties are not taken for misspellings. */
  const PlumbStudio *studio;
} PlumbJsonObject;

typedef PlumbTruth (*PlumbJsonFunc) (const PlumbJsonValue *element,
                                     void *data,
                                     PlumbFailure **error);

/* How failures and warnings are kept, and files are found. `warn` takes the text. */
typedef struct
{
  void (*fail) (PlumbFailure **error, PlumbError code, const char *message);
  void (*prefix) (PlumbFailure **error, const char *place);
  void (*warn) (void *warnings, char *text);
  char *(*resolve) (const char *path, const char *referrer);
} PlumbJsonHost;

typedef struct
{
  const PlumbJsonHost *host;
  /* For messages. */
  const char *name;
  /* It ends with a NUL and outlives the document. */
  const char *text;
  size_t length;
  bool may_be_list;
  /* For the host's `warn`, or NULL. */
  void *warnings;
} PlumbJsonSource;

PlumbJson *plumb_json_open_text (const PlumbJsonSource *source, PlumbFailure **error);
void plumb_json_free (PlumbJson *json);
PlumbJsonValue plumb_json_root (PlumbJson *json);

/* The file that it came from, or NULL; it outlives the document. */
void plumb_json_set_path (PlumbJson *json, const char *path);

/* Reads a path that is relative to that file, as the host resolves it. */
bool plumb_json_dup_path (const PlumbJsonValue *value, char **path, PlumbFailure **error);

/* Always returns false. */
bool plumb_json_fail (const PlumbJsonValue *value,
                      PlumbFailure **error,
                      PlumbError code,
                      const char *format,
                      ...) __attribute__ ((format (printf, 4, 5)));

/* Puts the place before an error that gives only the cause. Always returns false. */
bool plumb_json_blame (const PlumbJsonValue *value, PlumbFailure **error);

/* Fails with what a check in plumb-checks.h returned, unless that was NULL. */
bool plumb_json_check (const PlumbJsonValue *value, char *cause, PlumbFailure **error);

/* Adds a warning that starts with the place, unless there are many already. */
void plumb_json_warn (const PlumbJsonValue *value, const char *warning);

PlumbJsonType plumb_json_get_type (const PlumbJsonValue *value);

/* These fail for a value that is missing or of another type. Strings last as the document does. */
bool plumb_json_get_real (const PlumbJsonValue *value, double *real, PlumbFailure **error);
bool plumb_json_get_bool (const PlumbJsonValue *value, PlumbTruth *truth, PlumbFailure **error);
bool
plumb_json_get_object (const PlumbJsonValue *value, PlumbJsonObject *object, PlumbFailure **error);
bool plumb_json_get_string (const PlumbJsonValue *value, const char **string, PlumbFailure **error);
bool plumb_json_get_param (const PlumbJsonValue *value,
                           const PlumbParam *param,
                           int64_t *result,
                           PlumbFailure **error);
bool plumb_json_foreach (const PlumbJsonValue *value,
                         PlumbJsonFunc func,
                         void *data,
                         PlumbFailure **error);
bool plumb_json_foreach_member (const PlumbJsonValue *value,
                                PlumbJsonFunc func,
                                void *data,
                                PlumbFailure **error);

/* Of a list. Its `node` is NULL past the end. */
PlumbJsonValue plumb_json_element (const PlumbJsonValue *list, size_t index);

/* The checked text from the value's first character on, or NULL if it is missing. */
const char *plumb_json_get_source (const PlumbJsonValue *value);

/* As plumb_json_put_node () writes it, until the next call on the document. */
const char *plumb_json_get_text (const PlumbJsonValue *value);

/* In any letter case. */
PlumbJsonValue plumb_json_member (PlumbJsonObject *object, const char *key);

/* Leaves the string as it is if the member is missing; free () it. */
bool plumb_json_dup_optional_string (PlumbJsonObject *object,
                                     const char *key,
                                     char **string,
                                     PlumbFailure **error);

/* Reads the table's members that are there, and sets their bits in `given`, which may be NULL. */
bool plumb_json_get_table (PlumbJsonObject *object,
                           const PlumbTable *table,
                           int64_t *values,
                           uint64_t *given,
                           PlumbFailure **error);

/* The members that were never asked for, one a line, or NULL; free () it. If `warning` is
 * set, each is warned of with it; one that looks misspelt is warned of anyway. */
char *plumb_json_take_unknown (PlumbJsonObject *object, const char *warning);
