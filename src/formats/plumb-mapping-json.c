/* Mappings as JSON. */
#include "plumb-mapping.h"

#include "plumb-file.h"
#include "plumb-level-json.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

static gboolean
read_pair (const PlumbJsonValue *value, gpointer data, GError **error)
{
  PlumbPairs *pairs = data;
  const char *text;

  if (pairs->len >= PLUMB_MAPPING_MAX_KINDS)
    return plumb_json_fail (value->parent, error, PLUMB_ERROR_TOO_LARGE,
                            _ ("it may have at most %d members"), PLUMB_MAPPING_MAX_KINDS);
  if (plumb_json_get_type (value) == PLUMB_JSON_NULL)
    text = NULL;
  else if (!plumb_json_get_string (value, &text, error))
    return FALSE;
  if (*value->key == '\0' || (text != NULL && *text == '\0'))
    return plumb_json_fail (value, error, PLUMB_ERROR_INVALID, _ ("a name is empty"));
  plumb_pairs_set (pairs, value->key, text);
  return TRUE;
}

static gboolean
read_fields (const PlumbJsonValue *value, PlumbPairs *fields, GError **error)
{
  if (!plumb_json_foreach_member (value, read_pair, fields, error))
    return FALSE;
  for (size_t i = fields->len; i-- > 0;)
    if (fields->data[i].value == NULL)
      plumb_pairs_remove (fields, fields->data[i].key);
  return TRUE;
}

static gboolean
read_names (PlumbJsonObject *object, PlumbMapping *mapping, GError **error)
{
  PlumbJsonValue game = plumb_json_member (object, "game");
  PlumbJsonValue list = plumb_json_member (object, "list");
  const char *text;

  if (game.node != NULL && !plumb_json_get_string (&game, &text, error))
    return FALSE;
  if (game.node != NULL && (mapping->game = plumb_game_parse (text, error)) == NULL)
    return plumb_json_blame (&game, error);
  if (list.node == NULL)
    return TRUE;
  if (!plumb_json_get_string (&list, &text, error))
    return FALSE;
  plumb_mapping_set_list (mapping, text);
  return TRUE;
}

/* A misspelt member would shift or flip every level in silence, so none is let through. */
static gboolean
refuse_unknown (const PlumbJsonValue *member, gpointer data, GError **error)
{
  const PlumbJsonObject *object = data;
  g_autoptr (GString) names = g_string_new ("format, version, game, list, fields, kinds");

  for (guint i = 0; i < object->n_known; i++)
    if (object->known[i] == member->node)
      return TRUE;
  plumb_list_append_table (names, &plumb_mapping_table);
  return *member->key == '$' || plumb_refuse_name (member->key, names, error)
         || plumb_json_blame (member, error);
}

PlumbMapping *
plumb_mapping_json_read (const PlumbJsonValue *value, GError **error)
{
  g_autoptr (PlumbMapping) mapping = plumb_mapping_new (NULL, PLUMB_FILE_JSON);
  PlumbJsonObject object;

  if (!plumb_json_get_object (value, &object, error)
      || !plumb_header_read (&object, PLUMB_MAPPING_FORMAT, PLUMB_MAPPING_VERSION, error))
    return NULL;

  PlumbJsonValue fields = plumb_json_member (&object, "fields");
  PlumbJsonValue kinds = plumb_json_member (&object, "kinds");

  if (!read_names (&object, mapping, error)
      || !plumb_json_get_table (&object, &plumb_mapping_table, mapping->values, NULL, error)
      || !plumb_json_foreach_member (value, refuse_unknown, &object, error)
      || !read_fields (&fields, &mapping->fields, error)
      || (kinds.node != NULL
          && !plumb_json_foreach_member (&kinds, read_pair, &mapping->kinds, error)))
    return NULL;
  if (plumb_mapping_check (mapping, error))
    return g_steal_pointer (&mapping);
  plumb_json_blame (&fields, error);
  return NULL;
}

static void
write_pairs (PlumbJsonWriter *writer, const char *key, const PlumbPairs *pairs)
{
  PlumbJsonWriter object
      = (writer->indent > 0 ? plumb_json_open_block : plumb_json_open_line) (writer, key, '{');

  for (const PlumbPair *pair = pairs->data; pairs->len > 0 && pair < pairs->data + pairs->len;
       pair++)
    if (pair->value != NULL)
      plumb_json_add_string (&object, pair->key, pair->value);
    else
      plumb_json_add_text (&object, pair->key, "null");
  plumb_json_close (&object);
}

void
plumb_mapping_json_write (PlumbJsonWriter *writer, const PlumbMapping *mapping)
{
  plumb_json_add_string (writer, "format", PLUMB_MAPPING_FORMAT);
  plumb_json_add_int (writer, "version", PLUMB_MAPPING_VERSION);
  plumb_json_add_string (writer, "game", mapping->game->name);
  plumb_json_add_table (writer, &plumb_mapping_table, mapping->values, UINT64_MAX);
  if (!plumb_mapping_is_csv (mapping))
    plumb_json_add_string (writer, "list", mapping->list);
  write_pairs (writer, "fields", &mapping->fields);
  write_pairs (writer, "kinds", &mapping->kinds);
}

PlumbMapping *
plumb_mapping_parse (const char *name, const char *text, gsize length, GError **error)
{
  g_autoptr (PlumbJson) json = plumb_json_new (name, text, length, NULL, error);

  if (json == NULL)
    return NULL;

  PlumbJsonValue root = plumb_json_root (json);

  return plumb_mapping_json_read (&root, error);
}

PlumbMapping *
plumb_mapping_load (const char *path, GError **error)
{
  g_autoptr (GString) text = plumb_file_read (path, error);
  g_autofree char *name = plumb_file_display_name (path);

  return text != NULL ? plumb_mapping_parse (name, text->str, text->len, error) : NULL;
}

gboolean
plumb_mapping_save (const PlumbMapping *mapping, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  PlumbJsonWriter writer = plumb_json_open_document (text);

  plumb_mapping_json_write (&writer, mapping);
  return plumb_file_write (path, plumb_json_close_document (&writer), error);
}

char *
plumb_mapping_to_line (const PlumbMapping *mapping)
{
  PlumbJsonWriter writer = plumb_json_open (g_string_new (NULL), '{', PLUMB_JSON_ONE_LINE);

  plumb_mapping_json_write (&writer, mapping);
  plumb_json_close (&writer);
  return g_string_free (writer.out, FALSE);
}

PlumbMapping *
plumb_mapping_of_recipe (const PlumbRecipe *recipe, GError **error)
{
  const char *line = recipe->origin != NULL ? recipe->origin->mapping : NULL;

  return line != NULL ? plumb_mapping_parse (PLUMB_ORIGIN_MEMBER, line, strlen (line), error)
                      : NULL;
}
