#include "plumb-json-reader.h"

#include "plumb-checks.h"
#include "plumb-json-scanner.h"
#include "plumb-spelling.h"

#include <assert.h>
#include <float.h>
#include <stdlib.h>

#define _(text) plumb_translate (text)

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Finding a warning's line takes a pass over the file. */
#define MAX_WARNINGS 20

#define N_RECENT 256

struct PlumbJson
{
  char *name;
  const char *path;
  const char *text;
  const PlumbJsonHost *host;
  void *warnings;
  unsigned n_warnings;
  PlumbJsonSpans ends;
  /* Those that were handed out, and by a hash, the latest of them: most strings repeat. */
  PlumbStringVector strings;
  const char *recent[N_RECENT];
  PlumbString token;
  /* The element that is being visited, and its end once that is known. */
  PlumbJsonSpan visited;
};

static char *
describe_offset (const PlumbJson *json, size_t offset)
{
  const char *line = json->text;
  const char *next;
  unsigned number = 1;
  size_t column = 1;

  for (; (next = memchr (line, '\n', (size_t) (json->text + offset - line))) != NULL;
       line = next + 1)
    number++;
  for (; line < json->text + offset; line++)
    column += !plumb_is_continuation (*line);
  return plumb_printf ("%s:%u:%zu", json->name, number, column);
}

static const PlumbJsonNode *
node_at (const char *at)
{
  return (const PlumbJsonNode *) at;
}

static const char *
intern (PlumbJson *json, const char *string)
{
  const char *text = plumb_json_copy_token (&json->token, string);
  unsigned hash = 0;

  for (const char *at = text; *at != '\0'; at++)
    hash = 31 * hash + (unsigned char) *at;

  const char **recent = &json->recent[hash % N_RECENT];

  if (*recent == NULL || strcmp (*recent, text) != 0)
    *recent = *plumb_push (&json->strings) = plumb_strdup (text);
  return *recent;
}

/* Finds a value that was named without being looked up. A missing one lies at its parent. */
static const PlumbJsonNode *
trace_path (const PlumbJsonValue *value, PlumbString *path)
{
  if (value->parent == NULL)
    return value->node != NULL ? value->node : plumb_json_root (value->json).node;

  PlumbJsonValue parent = { .json = value->json, .node = trace_path (value->parent, path) };
  const PlumbJsonNode *node = value->node;
  PlumbJsonObject object;
  char *step = value->key != NULL ? plumb_printf ("%s%s", path->len > 0 ? "." : "", value->key)
                                  : plumb_printf ("[%zu]", value->index);

  plumb_string_append (path, step, strlen (step));
  free (step);

  if (node == NULL && value->key == NULL)
    node = plumb_json_element (&parent, value->index).node;
  else if (node == NULL && plumb_json_get_type (&parent) == PLUMB_JSON_OBJECT
           && plumb_json_get_object (&parent, &object, NULL))
    node = plumb_json_member (&object, value->key).node;
  return node != NULL ? node : parent.node;
}

static char *
describe_place (const PlumbJsonValue *value)
{
  PlumbString path = { 0 };
  char *position = describe_offset (
      value->json, (size_t) ((const char *) trace_path (value, &path) - value->json->text));
  char *place = path.len > 0 ? plumb_printf ("%s: %s: ", position, path.data)
                             : plumb_printf ("%s: ", position);

  free (position);
  free (path.data);
  return place;
}

bool
plumb_json_blame (const PlumbJsonValue *value, PlumbFailure **error)
{
  if (error == NULL)
    return false;

  char *place = describe_place (value);

  value->json->host->prefix (error, place);
  free (place);
  return false;
}

bool
plumb_json_fail (const PlumbJsonValue *value,
                 PlumbFailure **error,
                 PlumbError code,
                 const char *format,
                 ...)
{
  va_list arguments;

  if (error == NULL)
    return false;
  va_start (arguments, format);

  char *cause = plumb_vprintf (format, arguments);

  va_end (arguments);
  value->json->host->fail (error, code, cause);
  free (cause);
  return plumb_json_blame (value, error);
}

bool
plumb_json_check (const PlumbJsonValue *value, char *cause, PlumbFailure **error)
{
  bool is_fine = cause == NULL;

  if (!is_fine)
    plumb_json_fail (value, error, PLUMB_ERROR_INVALID, "%s", cause);
  free (cause);
  return is_fine;
}

PlumbJson *
plumb_json_open_text (const PlumbJsonSource *source, PlumbFailure **error)
{
  PlumbJson *json = plumb_alloc (1, sizeof *json);
  size_t skipped = strncmp (source->text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
  size_t offset = 0;

  json->name = plumb_strdup (source->name);
  json->text = source->text + skipped;
  json->host = source->host;
  json->warnings = source->warnings;

  const char *cause = plumb_json_scan (json->text, source->length - skipped, source->may_be_list,
                                       &json->ends, &offset);

  if (cause == NULL)
    return json;

  char *position = describe_offset (json, offset);
  char *message = plumb_printf ("%s: %s", position, cause);

  if (error != NULL)
    json->host->fail (error, PLUMB_ERROR_SYNTAX, message);
  free (message);
  free (position);
  plumb_json_free (json);
  return NULL;
}

void
plumb_json_free (PlumbJson *json)
{
  free (json->token.data);
  plumb_strings_clear (&json->strings);
  free (json->ends.data);
  free (json->name);
  free (json);
}

PlumbJsonValue
plumb_json_root (PlumbJson *json)
{
  return (PlumbJsonValue){ .json = json, .node = node_at (plumb_json_skip_space (json->text)) };
}

const char *
plumb_json_get_source (const PlumbJsonValue *value)
{
  return (const char *) value->node;
}

PlumbJsonType
plumb_json_get_type (const PlumbJsonValue *value)
{
  if (value->node == NULL)
    return PLUMB_JSON_MISSING;

  switch (*plumb_json_get_source (value))
    {
    case '{':
      return PLUMB_JSON_OBJECT;
    case '[':
      return PLUMB_JSON_LIST;
    case '"':
      return PLUMB_JSON_STRING;
    case 't':
    case 'f':
      return PLUMB_JSON_BOOLEAN;
    case 'n':
      return PLUMB_JSON_NULL;
    default:
      return PLUMB_JSON_NUMBER;
    }
}

static bool
expect_type (const PlumbJsonValue *value, PlumbJsonType wanted, PlumbFailure **error)
{
  static const char *const words[] = {
    [PLUMB_JSON_BOOLEAN] = N_ ("true or false"), [PLUMB_JSON_NUMBER] = N_ ("a number"),
    [PLUMB_JSON_STRING] = N_ ("a string"),       [PLUMB_JSON_LIST] = N_ ("a list"),
    [PLUMB_JSON_OBJECT] = N_ ("an object"),
  };
  PlumbJsonType type = plumb_json_get_type (value);

  if (type == wanted)
    return true;
  if (type == PLUMB_JSON_MISSING)
    plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("it is missing; expected %s"),
                     _ (words[wanted]));
  else
    plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("expected %s, but found %s"),
                     _ (words[wanted]), type == PLUMB_JSON_NULL ? "null" : _ (words[type]));
  return false;
}

/* From a value to the item after it, or NULL. */
static const char *
pass_value (const PlumbJson *json, const char *at)
{
  return plumb_json_next_item (plumb_json_skip_value (at, &json->ends));
}

static const char *
pass_key (const char *at)
{
  return plumb_json_skip_colon (plumb_json_skip_value (at, NULL));
}

/* The same in any letter case. */
static uint64_t
key_bit (const char *key, size_t length)
{
  return UINT64_C (1) << (length > 0 ? (7 * length + (size_t) (*key | ' ')) % 64 : 0);
}

bool
plumb_json_get_object (const PlumbJsonValue *value, PlumbJsonObject *object, PlumbFailure **error)
{
  object->value = *value;
  object->n_known = object->n_missed = object->n_members = 0;
  object->rest = NULL;
  object->studio = NULL;
  object->key_bits = 0;
  if (!expect_type (value, PLUMB_JSON_OBJECT, error))
    return false;

  const char *passed = plumb_json_get_source (value);
  const char *at = plumb_json_next_item (passed);

  while (at != NULL && object->n_members < PLUMB_JSON_MAX_KNOWN)
    {
      const char *end = at + 1;

      while (*end != '"' && *end != '\\')
        end++;
      if (*end != '"')
        break;

      const char *member = plumb_json_skip_colon (end + 1);

      object->members[object->n_members++]
          = (PlumbJsonMember){ at + 1, (size_t) (end - at - 1), node_at (member) };
      object->key_bits |= key_bit (at + 1, (size_t) (end - at - 1));
      at = plumb_json_next_item (passed = plumb_json_skip_value (member, &value->json->ends));
    }
  object->rest = at;
  if (at == NULL && object->n_members > 0
      && value->json->visited.start == plumb_json_get_source (value))
    value->json->visited.end = plumb_json_skip_space (passed) + 1;
  return true;
}

bool
plumb_json_get_string (const PlumbJsonValue *value, const char **string, PlumbFailure **error)
{
  bool valid = expect_type (value, PLUMB_JSON_STRING, error);
  const char *source = plumb_json_get_source (value);

  *string = valid && source[1] != '"' ? intern (value->json, source) : "";
  return valid;
}

bool
plumb_json_get_real (const PlumbJsonValue *value, double *real, PlumbFailure **error)
{
  bool valid = expect_type (value, PLUMB_JSON_NUMBER, error);

  *real = valid ? plumb_real_parse (plumb_json_get_source (value)) : 0;
  return valid;
}

bool
plumb_json_get_bool (const PlumbJsonValue *value, PlumbTruth *truth, PlumbFailure **error)
{
  bool valid = expect_type (value, PLUMB_JSON_BOOLEAN, error);

  *truth = valid && *plumb_json_get_source (value) == 't';
  return valid;
}

void
plumb_json_set_path (PlumbJson *json, const char *path)
{
  json->path = path;
}

bool
plumb_json_dup_path (const PlumbJsonValue *value, char **path, PlumbFailure **error)
{
  const char *text;

  if (!plumb_json_get_string (value, &text, error))
    return false;
  *path = value->json->host->resolve (text, value->json->path);
  return true;
}

bool
plumb_json_dup_optional_string (PlumbJsonObject *object,
                                const char *key,
                                char **string,
                                PlumbFailure **error)
{
  PlumbJsonValue value = plumb_json_member (object, key);
  const char *text;

  if (value.node == NULL)
    return true;
  if (!plumb_json_get_string (&value, &text, error))
    return false;
  *string = plumb_strdup (text);
  return true;
}

const char *
plumb_json_get_text (const PlumbJsonValue *value)
{
  PlumbString *token = &value->json->token;

  token->len = 0;
  plumb_json_put_node (&(PlumbJsonWriter){ .append = plumb_string_append, .out = token },
                       value->node);
  return token->data;
}

/* Nearly every number is short, and has no exponent and nothing to round. */
static bool
read_plain_number (const char *at, int decimals, int64_t *value)
{
  bool negative = *at == '-';
  int digits = decimals;

  for (*value = 0, at += negative; plumb_is_digit (*at) && digits < DBL_DIG; digits++)
    *value = 10 * *value + (*at++ - '0');
  if (*at == '.')
    for (at++; plumb_is_digit (*at) && decimals > 0; decimals--)
      *value = 10 * *value + (*at++ - '0');
  *value *= (negative ? -1 : 1) * plumb_fixed_scale (decimals);
  return !plumb_is_alnum (*at);
}

bool
plumb_json_get_param (const PlumbJsonValue *value,
                      const PlumbParam *param,
                      int64_t *result,
                      PlumbFailure **error)
{
  const char *source = plumb_json_get_source (value);
  bool is_word = param->choices != NULL
                 || (param->may_be_endless && plumb_json_get_type (value) == PLUMB_JSON_STRING
                     && !plumb_is_digit (source[1]));
  PlumbString *token = &value->json->token;
  int64_t plain;

  if (!expect_type (value, is_word ? PLUMB_JSON_STRING : PLUMB_JSON_NUMBER, error))
    return false;
  if (is_word)
    plumb_json_copy_token (token, source);
  else if (!param->floating && read_plain_number (source, param->decimals, &plain)
           && plumb_param_accepts (param, plain))
    {
      *result = plain;
      return true;
    }
  else
    plumb_json_get_text (value);
  return plumb_json_check (value, plumb_check_value (param, token->data, result), error);
}

bool
plumb_json_foreach (const PlumbJsonValue *value,
                    PlumbJsonFunc func,
                    void *data,
                    PlumbFailure **error)
{
  PlumbJsonValue element = { .json = value->json, .parent = value };

  if (!expect_type (value, PLUMB_JSON_LIST, error))
    return false;
  for (const char *at = plumb_json_next_item (plumb_json_get_source (value)); at != NULL;
       element.index++)
    {
      PlumbJson *json = value->json;
      PlumbJsonSpan outer = json->visited;

      element.node = node_at (at);
      json->visited = (PlumbJsonSpan){ at, NULL };
      if (!func (&element, data, error))
        return false;
      at = json->visited.start == at && json->visited.end != NULL
               ? plumb_json_next_item (json->visited.end)
               : pass_value (json, at);
      json->visited = outer;
    }
  return true;
}

bool
plumb_json_foreach_member (const PlumbJsonValue *value,
                           PlumbJsonFunc func,
                           void *data,
                           PlumbFailure **error)
{
  PlumbJsonValue member = { .json = value->json, .parent = value };

  if (!expect_type (value, PLUMB_JSON_OBJECT, error))
    return false;
  for (const char *at = plumb_json_next_item (plumb_json_get_source (value)); at != NULL;
       at = pass_value (value->json, at), member.index++)
    {
      member.key = intern (value->json, at);
      member.node = node_at (at = pass_key (at));
      if (!func (&member, data, error))
        return false;
    }
  return true;
}

PlumbJsonValue
plumb_json_element (const PlumbJsonValue *list, size_t index)
{
  const char *at = plumb_json_get_type (list) == PLUMB_JSON_LIST
                       ? plumb_json_next_item (plumb_json_get_source (list))
                       : NULL;

  for (size_t i = 0; i < index && at != NULL; i++)
    at = pass_value (list->json, at);
  return (PlumbJsonValue){ list->json, list, node_at (at), NULL, index };
}

static bool
is_alike (const char *a, const char *b, size_t length)
{
  for (size_t i = 0; i < length; i++)
    if (plumb_fold_case (a[i]) != plumb_fold_case (b[i]))
      return false;
  return true;
}

/* One in the same letter case comes before any other. */
static const PlumbJsonNode *
find_member (const PlumbJsonObject *object, const char *key)
{
  PlumbJson *json = object->value.json;
  const PlumbJsonNode *alike = NULL;
  size_t length = strlen (key);

  for (unsigned i = object->key_bits & key_bit (key, length) ? 0 : object->n_members;
       i < object->n_members; i++)
    {
      const PlumbJsonMember *member = &object->members[i];

      if (member->key_length != length || (length > 0 && (*member->key | ' ') != (*key | ' ')))
        continue;
      if (memcmp (member->key, key, length) == 0)
        return member->node;
      if (alike == NULL && is_alike (member->key, key, length))
        alike = member->node;
    }

  for (const char *at = object->rest; at != NULL; at = pass_value (json, at))
    {
      const char *name = plumb_json_copy_token (&json->token, at);

      at = pass_key (at);
      if (strcmp (name, key) == 0)
        return node_at (at);
      if (alike == NULL && plumb_name_equal (name, key))
        alike = node_at (at);
    }
  return alike;
}

static bool
is_known (const PlumbJsonObject *object, const PlumbJsonNode *node)
{
  for (unsigned i = 0; i < object->n_known; i++)
    if (object->known[i] == node)
      return true;
  return false;
}

PlumbJsonValue
plumb_json_member (PlumbJsonObject *object, const char *key)
{
  const PlumbJsonNode *node = find_member (object, key);

  if (node != NULL && !is_known (object, node))
    {
      assert (object->n_known < PLUMB_JSON_MAX_KNOWN);
      object->known[object->n_known++] = node;
    }
  else if (node == NULL && object->n_missed < PLUMB_JSON_MAX_KNOWN)
    object->missed[object->n_missed++] = key;
  return (PlumbJsonValue){ object->value.json, &object->value, node, key, 0 };
}

bool
plumb_json_get_table (PlumbJsonObject *object,
                      const PlumbTable *table,
                      int64_t *values,
                      uint64_t *given,
                      PlumbFailure **error)
{
  for (size_t i = 0; i < table->count; i++)
    {
      PlumbJsonValue member = plumb_json_member (object, table->params[i].name);

      if (member.node == NULL)
        continue;
      if (!plumb_json_get_param (&member, &table->params[i], &values[i], error))
        return false;
      if (given != NULL)
        *given |= UINT64_C (1) << i;
    }
  return true;
}

void
plumb_json_warn (const PlumbJsonValue *value, const char *warning)
{
  PlumbJson *json = value->json;

  if (json->warnings == NULL || json->n_warnings == MAX_WARNINGS)
    return;

  char *place = describe_place (value);

  json->n_warnings++;
  json->host->warn (json->warnings, plumb_printf ("%s%s", place, warning));
  free (place);
}

static void
warn_of_unknown (const PlumbJsonObject *object, const PlumbJsonValue *member, const char *warning)
{
  const char *nearest = plumb_nearest_name (member->key, object->missed, object->n_missed);
  char *text
      = nearest == NULL
            ? plumb_strdup (warning)
            : plumb_printf (_ ("%s; did you mean “%s”?"),
                            warning != NULL ? warning
                                            : _ ("unknown member; it is kept, but has no effect"),
                            nearest);

  if (text != NULL)
    plumb_json_warn (member, text);
  free (text);
}

typedef struct
{
  const PlumbJsonObject *object;
  const char *warning;
  PlumbString text;
} Unknown;

static PlumbTruth
keep_if_unknown (const PlumbJsonValue *member, void *data, PlumbFailure **error)
{
  Unknown *unknown = data;

  if (is_known (unknown->object, member->node))
    return true;

  PlumbJsonWriter writer = { .append = plumb_string_append, .out = &unknown->text };

  if (unknown->text.len > 0)
    plumb_json_put (&writer, "\n");
  plumb_json_begin_item (&writer, member->key);
  plumb_json_put_node (&writer, member->node);
  if (unknown->object->studio == NULL
      || plumb_studio_find_property (unknown->object->studio, member->key) < 0)
    warn_of_unknown (unknown->object, member, unknown->warning);
  return true;
}

char *
plumb_json_take_unknown (PlumbJsonObject *object, const char *warning)
{
  Unknown unknown = { object, warning, { 0 } };

  if (object->rest != NULL || object->n_members != object->n_known)
    plumb_json_foreach_member (&object->value, keep_if_unknown, &unknown, NULL);
  return unknown.text.data;
}
