#include "plumb-json.h"

#include "plumb-json-scan.h"
#include "plumb-json-write.h"
#include "plumb-spelling.h"
#include "plumb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Finding a warning's line takes a pass over the file. */
#define MAX_WARNINGS 20

struct PlumbJson
{
  char *name;
  const char *text;
  GPtrArray *warnings;
  GArray *arrays;
  GArray *cuts;
  /* The document with arrays and long strings emptied, and from each such node to its cuts. */
  JsonParser *outline;
  GHashTable *batched;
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

static gsize
trace_path (const PlumbJsonValue *value, GString *path)
{
  const char *text = value->json->text;

  if (value->parent == NULL)
    return (gsize) (strchr (text, '{') - text);

  gsize offset = trace_path (value->parent, path);

  if (value->key != NULL)
    g_string_append_printf (path, "%s%s", path->len > 0 ? "." : "", value->key);
  else
    g_string_append_printf (path, "[%" G_GSIZE_FORMAT "]", value->index);
  return plumb_json_locate (text, offset, value->key, value->index);
}

static char *
describe_place (const PlumbJsonValue *value)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *position = describe_offset (value->json, trace_path (value, path));

  return g_strdup_printf ("%s: %s%s", position, path->str, path->len > 0 ? ": " : "");
}

gboolean
plumb_json_blame (const PlumbJsonValue *value, GError **error)
{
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

static gsize
cut_at (const PlumbJson *json, const PlumbJsonArray *array, guint cut)
{
  return g_array_index (json->cuts, gsize, array->first_cut + cut);
}

static gboolean
is_emptied (JsonNode *node)
{
  return JSON_NODE_HOLDS_ARRAY (node)
         || (json_node_get_value_type (node) == G_TYPE_STRING
             && *json_node_get_string (node) == '\0');
}

static void
match_arrays (JsonObject *object, const char *key, JsonNode *node, gpointer data)
{
  PlumbJson *json = data;

  if (is_emptied (node))
    g_hash_table_insert (
        json->batched, node,
        &g_array_index (json->arrays, PlumbJsonArray, g_hash_table_size (json->batched)));
  else if (JSON_NODE_HOLDS_OBJECT (node))
    json_object_foreach_member (json_node_get_object (node), match_arrays, json);
}

static gboolean
parse_outline (PlumbJson *json, GError **error)
{
  g_autoptr (GString) outline = g_string_new (NULL);
  gsize copied = 0;

  for (guint i = 0; i < json->arrays->len; i++)
    {
      const PlumbJsonArray *array = &g_array_index (json->arrays, PlumbJsonArray, i);

      g_string_append_len (outline, json->text + copied,
                           (gssize) (cut_at (json, array, 0) + 1 - copied));
      copied = cut_at (json, array, array->n_cuts - 1);
    }
  g_string_append (outline, json->text + copied);

  if (!json_parser_load_from_data (json->outline, outline->str, (gssize) outline->len, error))
    return FALSE;
  match_arrays (NULL, NULL, json_parser_get_root (json->outline), json);
  return TRUE;
}

PlumbJson *
plumb_json_new (const char *name,
                const char *text,
                gsize length,
                GPtrArray *warnings,
                GError **error)
{
  g_autoptr (PlumbJson) json = g_new0 (PlumbJson, 1);
  gsize skipped = strncmp (text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
  gsize offset = 0;

  json->name = g_strdup (name);
  json->text = text + skipped;
  json->warnings = warnings;
  json->arrays = g_array_new (FALSE, FALSE, sizeof (PlumbJsonArray));
  json->cuts = g_array_new (FALSE, FALSE, sizeof (gsize));
  json->outline = json_parser_new ();
  json->batched = g_hash_table_new (NULL, NULL);

  if (plumb_json_scan (json->text, length - skipped, json->arrays, json->cuts, &offset, error)
      && parse_outline (json, error))
    return g_steal_pointer (&json);

  g_autofree char *position = describe_offset (json, offset);

  g_prefix_error (error, "%s: ", position);
  return NULL;
}

void
plumb_json_free (PlumbJson *json)
{
  g_hash_table_unref (json->batched);
  g_object_unref (json->outline);
  g_array_unref (json->cuts);
  g_array_unref (json->arrays);
  g_free (json->name);
  g_free (json);
}

PlumbJsonValue
plumb_json_root (PlumbJson *json)
{
  return (PlumbJsonValue){ .json = json, .node = json_parser_get_root (json->outline) };
}

static const char *
describe_type (GType type)
{
  if (type == JSON_TYPE_OBJECT)
    return _ ("an object");
  if (type == JSON_TYPE_ARRAY)
    return _ ("a list");
  if (type == G_TYPE_STRING)
    return _ ("a string");
  if (type == G_TYPE_BOOLEAN)
    return _ ("true or false");
  return type == G_TYPE_INVALID ? "null" : _ ("a number");
}

static gboolean
expect_type (const PlumbJsonValue *value, GType wanted, GError **error)
{
  if (value->node == NULL)
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("it is missing; expected %s"),
                            describe_type (wanted));

  GType type = json_node_get_value_type (value->node);

  if (type == wanted || (wanted == G_TYPE_DOUBLE && type == G_TYPE_INT64))
    return TRUE;
  return plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("expected %s, but found %s"),
                          describe_type (wanted), describe_type (type));
}

gboolean
plumb_json_get_object (const PlumbJsonValue *value, PlumbJsonObject *object, GError **error)
{
  object->value = *value;
  object->n_known = object->n_missed = 0;
  return expect_type (value, JSON_TYPE_OBJECT, error);
}

const char *
plumb_json_get_source (const PlumbJsonValue *value)
{
  const PlumbJsonArray *array = g_hash_table_lookup (value->json->batched, value->node);

  return array != NULL ? value->json->text + cut_at (value->json, array, 0) : NULL;
}

/* Gives an emptied string its text back. */
static JsonNode *
fill_string (const PlumbJsonValue *value)
{
  const char *source = plumb_json_get_source (value);

  if (source != NULL && *source == '"' && is_emptied (value->node))
    {
      g_autofree char *text = g_strndup (source + 1, strcspn (source + 1, "\""));

      json_node_set_string (value->node, text);
    }
  return value->node;
}

gboolean
plumb_json_get_string (const PlumbJsonValue *value, const char **string, GError **error)
{
  gboolean valid = expect_type (value, G_TYPE_STRING, error);

  *string = valid ? json_node_get_string (fill_string (value)) : "";
  return valid;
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

gboolean
plumb_json_get_param (const PlumbJsonValue *value,
                      const PlumbParam *param,
                      int64_t *result,
                      GError **error)
{
  gboolean is_word = param->choices != NULL
                     || (param->may_be_endless && JSON_NODE_HOLDS_VALUE (value->node)
                         && json_node_get_value_type (value->node) == G_TYPE_STRING
                         && !g_ascii_isdigit (*json_node_get_string (value->node)));

  if (!expect_type (value, is_word ? G_TYPE_STRING : G_TYPE_DOUBLE, error))
    return FALSE;
  if (is_word)
    return plumb_value_parse (param, json_node_get_string (fill_string (value)), result, error)
           || plumb_json_blame (value, error);

  double scaled = json_node_get_double (value->node) * (double) plumb_fixed_scale (param->decimals);
  double rounded = round (scaled);

  /* Near a half, only the decimal text says which way to round. */
  if (!param->floating && fabs (rounded) < 1e14 && fabs (scaled - rounded) < 0.4
      && plumb_param_accepts (param, (int64_t) rounded))
    {
      *result = (int64_t) rounded;
      return TRUE;
    }

  g_autoptr (GString) text = g_string_new (NULL);

  plumb_json_write_scalar (text, value->node);
  return plumb_value_parse (param, text->str, result, error) || plumb_json_blame (value, error);
}

static gboolean
foreach_element (JsonNode *array,
                 PlumbJsonValue *element,
                 PlumbJsonFunc func,
                 gpointer data,
                 GError **error)
{
  JsonArray *elements = json_node_get_array (array);

  for (guint i = 0; i < json_array_get_length (elements); i++, element->index++)
    {
      element->node = json_array_get_element (elements, i);
      if (!func (element, data, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
plumb_json_foreach (const PlumbJsonValue *value, PlumbJsonFunc func, gpointer data, GError **error)
{
  if (!expect_type (value, JSON_TYPE_ARRAY, error))
    return FALSE;

  PlumbJson *json = value->json;
  const PlumbJsonArray *array = g_hash_table_lookup (json->batched, value->node);
  PlumbJsonValue element = { .json = json, .parent = value };

  if (array == NULL)
    return foreach_element (value->node, &element, func, data, error);

  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GString) batch = g_string_new ("[");

  for (guint cut = 0; cut + 1 < array->n_cuts; cut++)
    {
      gsize start = cut_at (json, array, cut) + 1;

      g_string_truncate (batch, 1);
      g_string_append_len (batch, json->text + start,
                           (gssize) (cut_at (json, array, cut + 1) - start));
      g_string_append_c (batch, ']');
      if (!json_parser_load_from_data (parser, batch->str, (gssize) batch->len, error))
        return plumb_json_blame (&element, error);
      if (!foreach_element (json_parser_get_root (parser), &element, func, data, error))
        return FALSE;
    }
  return TRUE;
}

PlumbJsonValue
plumb_json_member (PlumbJsonObject *object, const char *key)
{
  JsonObject *members = json_node_get_object (object->value.node);
  PlumbJsonValue member
      = { object->value.json, &object->value, json_object_get_member (members, key), key, 0 };
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, members);
  while (member.node == NULL && json_object_iter_next_ordered (&iter, &name, &node))
    if (plumb_name_equal (name, key))
      member.node = node;

  g_assert (object->n_known < PLUMB_JSON_MAX_KNOWN);
  if (member.node != NULL)
    object->known[object->n_known++] = member.node;
  else if (object->n_missed < PLUMB_JSON_MAX_KNOWN)
    object->missed[object->n_missed++] = key;
  return member;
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

static gboolean
copy_value (const PlumbJsonValue *value, gpointer data, GError **error)
{
  GString *out = data;

  if (value->index > 0)
    g_string_append (out, ", ");
  if (value->key != NULL)
    plumb_json_write_key (out, value->key);

  if (JSON_NODE_HOLDS_ARRAY (value->node))
    {
      g_string_append_c (out, '[');
      plumb_json_foreach (value, copy_value, out, NULL);
      g_string_append_c (out, ']');
    }
  else if (JSON_NODE_HOLDS_OBJECT (value->node))
    {
      PlumbJsonValue member = { .json = value->json, .parent = value };
      JsonObjectIter iter;

      g_string_append_c (out, '{');
      json_object_iter_init_ordered (&iter, json_node_get_object (value->node));
      for (; json_object_iter_next_ordered (&iter, &member.key, &member.node); member.index++)
        copy_value (&member, out, NULL);
      g_string_append_c (out, '}');
    }
  else
    plumb_json_write_scalar (out, fill_string (value));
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

static gboolean
is_known (const PlumbJsonObject *object, const JsonNode *node)
{
  for (guint i = 0; i < object->n_known; i++)
    if (object->known[i] == node)
      return TRUE;
  return FALSE;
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

char *
plumb_json_take_unknown (PlumbJsonObject *object, const char *warning)
{
  JsonObject *members = json_node_get_object (object->value.node);

  if (json_object_get_size (members) == object->n_known)
    return NULL;

  g_autoptr (GString) unknown = g_string_new (NULL);
  PlumbJsonValue member = { .json = object->value.json, .parent = &object->value };
  JsonObjectIter iter;

  json_object_iter_init_ordered (&iter, members);
  while (json_object_iter_next_ordered (&iter, &member.key, &member.node))
    {
      if (is_known (object, member.node))
        continue;
      if (unknown->len > 0)
        g_string_append_c (unknown, '\n');
      copy_value (&member, unknown, NULL);
      warn_of_unknown (object, &member, warning);
    }
  return plumb_strdup (unknown->str);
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
