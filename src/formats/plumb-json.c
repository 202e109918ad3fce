#include "plumb-json.h"

#include "plumb-file.h"
#include "plumb-json-scan.h"
#include "plumb-json-write.h"
#include "plumb-spelling.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Finding a warning's line takes a pass over the file. */
#define MAX_WARNINGS 20

struct PlumbJson
{
  char *name;
  const char *path;
  const char *text;
  GPtrArray *warnings;
  GHashTable *ends;
  GStringChunk *strings;
  GString *token;
};

static char *
describe_offset (const PlumbJson *json, gsize offset)
{
  const char *line = json->text;
  const char *next;
  guint number = 1;

  for (; (next = memchr (line, '\n', (gsize) (json->text + offset - line))) != NULL;
       line = next + 1)
    number++;
  return g_strdup_printf ("%s:%u:%ld", json->name, number,
                          g_utf8_pointer_to_offset (line, json->text + offset) + 1);
}

static const PlumbJsonNode *
node_at (const char *at)
{
  return (const PlumbJsonNode *) at;
}

static const char *
intern (PlumbJson *json, const char *string)
{
  return g_string_chunk_insert_const (json->strings, plumb_json_copy_token (json->token, string));
}

/* Finds a value that was named without being looked up. A missing one lies at its parent. */
static const PlumbJsonNode *
trace_path (const PlumbJsonValue *value, GString *path)
{
  if (value->parent == NULL)
    return value->node != NULL ? value->node : plumb_json_root (value->json).node;

  PlumbJsonValue parent = { .json = value->json, .node = trace_path (value->parent, path) };
  const PlumbJsonNode *node = value->node;
  PlumbJsonObject object;

  if (value->key != NULL)
    g_string_append_printf (path, "%s%s", path->len > 0 ? "." : "", value->key);
  else
    g_string_append_printf (path, "[%" G_GSIZE_FORMAT "]", value->index);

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
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *position = describe_offset (
      value->json, (gsize) ((const char *) trace_path (value, path) - value->json->text));

  return g_strdup_printf ("%s: %s%s", position, path->str, path->len > 0 ? ": " : "");
}

gboolean
plumb_json_blame (const PlumbJsonValue *value, GError **error)
{
  if (error == NULL)
    return FALSE;

  g_autofree char *place = describe_place (value);

  g_prefix_error_literal (error, place);
  return FALSE;
}

gboolean
plumb_json_fail (const PlumbJsonValue *value,
                 GError **error,
                 PlumbError code,
                 const char *format,
                 ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (PLUMB_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return plumb_json_blame (value, error);
}

static PlumbJson *
check_text (const char *name,
            const char *text,
            gsize length,
            gboolean may_be_list,
            GPtrArray *warnings,
            GError **error)
{
  g_autoptr (PlumbJson) json = g_new0 (PlumbJson, 1);
  gsize skipped = strncmp (text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
  gsize offset = 0;

  json->name = g_strdup (name);
  json->text = text + skipped;
  json->warnings = warnings;
  json->ends = g_hash_table_new (NULL, NULL);
  json->strings = g_string_chunk_new (1024);
  json->token = g_string_new (NULL);

  if (plumb_json_scan (json->text, length - skipped, may_be_list, json->ends, &offset, error))
    return g_steal_pointer (&json);

  g_autofree char *position = describe_offset (json, offset);

  g_prefix_error (error, "%s: ", position);
  return NULL;
}

PlumbJson *
plumb_json_new (const char *name,
                const char *text,
                gsize length,
                GPtrArray *warnings,
                GError **error)
{
  return check_text (name, text, length, FALSE, warnings, error);
}

PlumbJson *
plumb_json_new_any (const char *name,
                    const char *text,
                    gsize length,
                    GPtrArray *warnings,
                    GError **error)
{
  return check_text (name, text, length, TRUE, warnings, error);
}

void
plumb_json_free (PlumbJson *json)
{
  g_string_free (json->token, TRUE);
  g_string_chunk_free (json->strings);
  g_hash_table_unref (json->ends);
  g_free (json->name);
  g_free (json);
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

static gboolean
expect_type (const PlumbJsonValue *value, PlumbJsonType wanted, GError **error)
{
  static const char *const words[] = {
    [PLUMB_JSON_BOOLEAN] = N_ ("true or false"), [PLUMB_JSON_NUMBER] = N_ ("a number"),
    [PLUMB_JSON_STRING] = N_ ("a string"),       [PLUMB_JSON_LIST] = N_ ("a list"),
    [PLUMB_JSON_OBJECT] = N_ ("an object"),
  };
  PlumbJsonType type = plumb_json_get_type (value);

  if (type == wanted)
    return TRUE;
  if (type == PLUMB_JSON_MISSING)
    plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("it is missing; expected %s"),
                     _ (words[wanted]));
  else
    plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("expected %s, but found %s"),
                     _ (words[wanted]), type == PLUMB_JSON_NULL ? "null" : _ (words[type]));
  return FALSE;
}

/* From a value to the item after it, or NULL. */
static const char *
pass_value (const PlumbJson *json, const char *at)
{
  return plumb_json_next_item (plumb_json_skip_value (at, json->ends));
}

static const char *
pass_key (const char *at)
{
  return plumb_json_skip_colon (plumb_json_skip_value (at, NULL));
}

gboolean
plumb_json_get_object (const PlumbJsonValue *value, PlumbJsonObject *object, GError **error)
{
  object->value = *value;
  object->n_known = object->n_missed = object->n_members = 0;
  object->rest = NULL;
  if (!expect_type (value, PLUMB_JSON_OBJECT, error))
    return FALSE;

  const char *at = plumb_json_next_item (plumb_json_get_source (value));

  while (at != NULL && object->n_members < PLUMB_JSON_MAX_KNOWN)
    {
      const char *end = at + 1;

      while (*end != '"' && *end != '\\')
        end++;
      if (*end != '"')
        break;

      const char *member = plumb_json_skip_colon (end + 1);

      object->members[object->n_members++]
          = (PlumbJsonMember){ at + 1, (gsize) (end - at - 1), node_at (member) };
      at = pass_value (value->json, member);
    }
  object->rest = at;
  return TRUE;
}

gboolean
plumb_json_get_string (const PlumbJsonValue *value, const char **string, GError **error)
{
  gboolean valid = expect_type (value, PLUMB_JSON_STRING, error);
  const char *source = plumb_json_get_source (value);

  *string = valid && source[1] != '"' ? intern (value->json, source) : "";
  return valid;
}

gboolean
plumb_json_get_real (const PlumbJsonValue *value, double *real, GError **error)
{
  gboolean valid = expect_type (value, PLUMB_JSON_NUMBER, error);

  *real = valid ? g_ascii_strtod (plumb_json_get_source (value), NULL) : 0;
  return valid;
}

gboolean
plumb_json_get_bool (const PlumbJsonValue *value, gboolean *truth, GError **error)
{
  gboolean valid = expect_type (value, PLUMB_JSON_BOOLEAN, error);

  *truth = valid && *plumb_json_get_source (value) == 't';
  return valid;
}

void
plumb_json_set_path (PlumbJson *json, const char *path)
{
  json->path = path;
}

gboolean
plumb_json_dup_path (const PlumbJsonValue *value, char **path, GError **error)
{
  const char *text;

  if (!plumb_json_get_string (value, &text, error))
    return FALSE;
  *path = plumb_path_resolve (text, value->json->path);
  return TRUE;
}

gboolean
plumb_json_dup_optional_string (PlumbJsonObject *object,
                                const char *key,
                                char **string,
                                GError **error)
{
  PlumbJsonValue value = plumb_json_member (object, key);
  const char *text;

  if (value.node == NULL)
    return TRUE;
  if (!plumb_json_get_string (&value, &text, error))
    return FALSE;
  *string = plumb_strdup (text);
  return TRUE;
}

/* Nearly every number is short, and has no exponent and nothing to round. */
static gboolean
read_plain_number (const char *at, int decimals, int64_t *value)
{
  gboolean negative = *at == '-';
  int digits = decimals;

  for (*value = 0, at += negative; g_ascii_isdigit (*at) && digits < DBL_DIG; digits++)
    *value = 10 * *value + (*at++ - '0');
  if (*at == '.')
    for (at++; g_ascii_isdigit (*at) && decimals > 0; decimals--)
      *value = 10 * *value + (*at++ - '0');
  *value *= (negative ? -1 : 1) * plumb_fixed_scale (decimals);
  return !g_ascii_isalnum (*at);
}

gboolean
plumb_json_get_param (const PlumbJsonValue *value,
                      const PlumbParam *param,
                      int64_t *result,
                      GError **error)
{
  const char *source = plumb_json_get_source (value);
  gboolean is_word = param->choices != NULL
                     || (param->may_be_endless && plumb_json_get_type (value) == PLUMB_JSON_STRING
                         && !g_ascii_isdigit (source[1]));
  GString *token = value->json->token;
  int64_t plain;

  if (!expect_type (value, is_word ? PLUMB_JSON_STRING : PLUMB_JSON_NUMBER, error))
    return FALSE;
  if (is_word)
    plumb_json_copy_token (token, source);
  else if (!param->floating && read_plain_number (source, param->decimals, &plain)
           && plumb_param_accepts (param, plain))
    {
      *result = plain;
      return TRUE;
    }
  else
    plumb_json_write_node (g_string_truncate (token, 0), value->node);
  return plumb_value_parse (param, token->str, result, error) || plumb_json_blame (value, error);
}

gboolean
plumb_json_foreach (const PlumbJsonValue *value, PlumbJsonFunc func, gpointer data, GError **error)
{
  PlumbJsonValue element = { .json = value->json, .parent = value };

  if (!expect_type (value, PLUMB_JSON_LIST, error))
    return FALSE;
  for (const char *at = plumb_json_next_item (plumb_json_get_source (value)); at != NULL;
       at = pass_value (value->json, at), element.index++)
    {
      element.node = node_at (at);
      if (!func (&element, data, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
plumb_json_foreach_member (const PlumbJsonValue *value,
                           PlumbJsonFunc func,
                           gpointer data,
                           GError **error)
{
  PlumbJsonValue member = { .json = value->json, .parent = value };

  if (!expect_type (value, PLUMB_JSON_OBJECT, error))
    return FALSE;
  for (const char *at = plumb_json_next_item (plumb_json_get_source (value)); at != NULL;
       at = pass_value (value->json, at), member.index++)
    {
      member.key = intern (value->json, at);
      member.node = node_at (at = pass_key (at));
      if (!func (&member, data, error))
        return FALSE;
    }
  return TRUE;
}

PlumbJsonValue
plumb_json_element (const PlumbJsonValue *list, gsize index)
{
  const char *at = plumb_json_get_type (list) == PLUMB_JSON_LIST
                       ? plumb_json_next_item (plumb_json_get_source (list))
                       : NULL;

  for (gsize i = 0; i < index && at != NULL; i++)
    at = pass_value (list->json, at);
  return (PlumbJsonValue){ list->json, list, node_at (at), NULL, index };
}

/* One in the same letter case comes before any other. */
static const PlumbJsonNode *
find_member (const PlumbJsonObject *object, const char *key)
{
  PlumbJson *json = object->value.json;
  const PlumbJsonNode *alike = NULL;
  gsize length = strlen (key);

  for (guint i = 0; i < object->n_members; i++)
    {
      const PlumbJsonMember *member = &object->members[i];

      if (member->key_length != length || (length > 0 && (*member->key | ' ') != (*key | ' ')))
        continue;
      if (memcmp (member->key, key, length) == 0)
        return member->node;
      if (alike == NULL && g_ascii_strncasecmp (member->key, key, length) == 0)
        alike = member->node;
    }

  for (const char *at = object->rest; at != NULL; at = pass_value (json, at))
    {
      const char *name = plumb_json_copy_token (json->token, at);

      at = pass_key (at);
      if (g_str_equal (name, key))
        return node_at (at);
      if (alike == NULL && plumb_name_equal (name, key))
        alike = node_at (at);
    }
  return alike;
}

static gboolean
is_known (const PlumbJsonObject *object, const PlumbJsonNode *node)
{
  for (guint i = 0; i < object->n_known; i++)
    if (object->known[i] == node)
      return TRUE;
  return FALSE;
}

PlumbJsonValue
plumb_json_member (PlumbJsonObject *object, const char *key)
{
  const PlumbJsonNode *node = find_member (object, key);

  if (node != NULL && !is_known (object, node))
    {
      g_assert (object->n_known < PLUMB_JSON_MAX_KNOWN);
      object->known[object->n_known++] = node;
    }
  else if (node == NULL && object->n_missed < PLUMB_JSON_MAX_KNOWN)
    object->missed[object->n_missed++] = key;
  return (PlumbJsonValue){ object->value.json, &object->value, node, key, 0 };
}

gboolean
plumb_json_get_table (PlumbJsonObject *object,
                      const PlumbTable *table,
                      int64_t *values,
                      uint64_t *given,
                      GError **error)
{
  for (size_t i = 0; i < table->count; i++)
    {
      PlumbJsonValue member = plumb_json_member (object, table->params[i].name);

      if (member.node == NULL)
        continue;
      if (!plumb_json_get_param (&member, &table->params[i], &values[i], error))
        return FALSE;
      if (given != NULL)
        *given |= UINT64_C (1) << i;
    }
  return TRUE;
}

void
plumb_json_warn (const PlumbJsonValue *value, const char *warning)
{
  GPtrArray *warnings = value->json->warnings;

  if (warnings == NULL || warnings->len >= MAX_WARNINGS)
    return;

  g_autofree char *place = describe_place (value);

  g_ptr_array_add (warnings, g_strconcat (place, warning, NULL));
}

static void
warn_of_unknown (const PlumbJsonObject *object, const PlumbJsonValue *member, const char *warning)
{
  const char *nearest = plumb_nearest_name (member->key, object->missed, object->n_missed);
  g_autofree char *text
      = nearest == NULL
            ? g_strdup (warning)
            : g_strdup_printf (
                _ ("%s; did you mean “%s”?"),
                warning != NULL ? warning : _ ("unknown member; it is kept, but has no effect"),
                nearest);

  if (text != NULL)
    plumb_json_warn (member, text);
}

typedef struct
{
  const PlumbJsonObject *object;
  const char *warning;
  GString *text;
} Unknown;

static gboolean
keep_if_unknown (const PlumbJsonValue *member, gpointer data, GError **error)
{
  Unknown *unknown = data;

  if (is_known (unknown->object, member->node))
    return TRUE;
  if (unknown->text->len > 0)
    g_string_append_c (unknown->text, '\n');
  plumb_json_write_key (unknown->text, member->key);
  plumb_json_write_node (unknown->text, member->node);
  warn_of_unknown (unknown->object, member, unknown->warning);
  return TRUE;
}

char *
plumb_json_take_unknown (PlumbJsonObject *object, const char *warning)
{
  if (object->rest == NULL && object->n_members == object->n_known)
    return NULL;

  g_autoptr (GString) text = g_string_new (NULL);

  plumb_json_foreach_member (&object->value, keep_if_unknown, &(Unknown){ object, warning, text },
                             NULL);
  return text->len > 0 ? plumb_strdup (text->str) : NULL;
}

char *
plumb_json_find_unknown_string (const char *unknown, const char *key)
{
  g_autoptr (GString) text = g_string_new (NULL);
  PlumbJsonWriter writer = plumb_json_open (text, '{', PLUMB_JSON_ONE_LINE);

  plumb_json_add_unknown (&writer, unknown);
  plumb_json_close (&writer);

  g_autoptr (PlumbJson) json = plumb_json_new ("", text->str, text->len, NULL, NULL);

  if (json == NULL)
    return NULL;

  PlumbJsonValue root = plumb_json_root (json);
  PlumbJsonObject members;
  const char *string;

  plumb_json_get_object (&root, &members, NULL);

  PlumbJsonValue value = plumb_json_member (&members, key);

  return plumb_json_get_string (&value, &string, NULL) ? g_strdup (string) : NULL;
}
