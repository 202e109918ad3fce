/* Finding and changing values in JSON text by paths such as level.layers[0].objects, leaving every
 * other byte as it is. A backslash keeps a dot or a bracket in a name. The text has passed
 * plumb_json_scan (). */
#pragma once

#include "plumb-json.h"

/* An error gives the cause, not the place. The functions below need a path that passes. */
gboolean plumb_json_path_check (const char *path, GError **error);

static inline gboolean
plumb_json_is_container (const char *value)
{
  return *value == '{' || *value == '[';
}

/* A member of an object, or an element of a list. */
typedef struct
{
  /* Its name from the opening quote, or NULL in a list. */
  const char *key;
  const char *value;
  const char *end;
} PlumbJsonItem;

/* Goes from a zeroed item to the first of the object or list, and from any other to the next. */
gboolean plumb_json_advance (const char *container, PlumbJsonItem *item);

/* Names match in any letter case, but the same case goes first. NULL if there is nothing. */
const char *plumb_json_path_find (const char *value, const char *path);

#define PLUMB_MAX_JSON_PATHS 64

/* Many paths, to be found in one pass over a value. */
typedef struct PlumbJsonPaths PlumbJsonPaths;

PlumbJsonPaths *plumb_json_paths_new (const char *const *paths, size_t count);
void plumb_json_paths_free (PlumbJsonPaths *paths);

/* Sets what plumb_json_path_find () would give for each path, and returns the value's end. */
const char *
plumb_json_paths_find (const PlumbJsonPaths *paths, const char *value, const char **found);

/* In a text that is one value, puts JSON at a path, adding the members that lead there. It fails,
 * and changes nothing, if a value of another type is in the way. */
gboolean plumb_json_path_put (GString *text, const char *path, const char *json);

/* Makes the path of a container that of one of its items. */
void plumb_json_path_append (GString *path, const PlumbJsonItem *item, gsize index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbJsonPaths, plumb_json_paths_free)
