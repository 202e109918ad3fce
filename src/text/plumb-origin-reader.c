#include "plumb-readers.h"
#include "plumb-writers.h"

#include <stdlib.h>

static const PlumbParam count_param = { .valid = { 0, (INT64_C (1) << 52) + 1 } };

static PlumbTruth
read_line (const PlumbJsonValue *value, void *text, PlumbFailure **error)
{
  const char *line;

  if (!plumb_json_get_string (value, &line, error))
    return false;
  plumb_string_append (text, line, strlen (line));
  return true;
}

static PlumbTruth
read_skipped (const PlumbJsonValue *value, void *data, PlumbFailure **error)
{
  PlumbIds *skipped = data;

  return plumb_json_get_param (value, &count_param, plumb_push (skipped), error);
}

static bool
read_origin (PlumbJsonObject *object,
             const PlumbJsonValue *mapping,
             PlumbRecipe *recipe,
             PlumbFailure **error)
{
  PlumbJsonValue next_id = plumb_json_member (object, "next_id");
  PlumbJsonValue skipped = plumb_json_member (object, "skipped");
  PlumbJsonValue lines = plumb_json_member (object, "text");
  PlumbString text = { 0 };
  bool valid = plumb_json_foreach (&lines, read_line, &text, error);

  recipe->origin = plumb_origin_new (plumb_json_get_text (mapping), text.len > 0 ? text.data : "");
  free (text.data);
  valid = valid && plumb_json_get_param (&next_id, &count_param, &recipe->origin->next_id, error)
          && plumb_json_foreach (&skipped, read_skipped, &recipe->origin->skipped, error);
  if (valid)
    plumb_ids_sort (&recipe->origin->skipped);
  return valid;
}

bool
plumb_origin_json_read (PlumbJsonObject *level, PlumbRecipe *recipe, PlumbFailure **error)
{
  unsigned n_known = level->n_known;
  PlumbJsonValue value = plumb_json_member (level, PLUMB_ORIGIN_MEMBER);
  PlumbJsonValue mapping = { 0 };
  PlumbJsonObject object;

  if (plumb_json_get_type (&value) == PLUMB_JSON_OBJECT
      && plumb_json_get_object (&value, &object, error))
    mapping = plumb_json_member (&object, "mapping");
  if (mapping.node != NULL)
    return read_origin (&object, &mapping, recipe, error);

  /* A level may hold members of any name, so another `origin` stays one that is not known. */
  level->n_known = n_known;
  return true;
}
