#include "tiled-parser-private.h"

#include "plumb-json-write.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

const char *const tiled_root_names[]
    = { [TILED_MAP] = "map", [TILED_TILESET] = "tileset", [TILED_TEMPLATE] = "template" };

gboolean
tiled_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (PLUMB_ERROR, PLUMB_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
parse_number (const char *text, int decimals, PlumbRange valid, int64_t *value, GError **error)
{
  int64_t parsed;

  if (!plumb_fixed_parse (text, decimals, &parsed) || parsed < valid.min || parsed > valid.max)
    return plumb_value_parse (&(PlumbParam){ .valid = valid, .decimals = decimals }, text, value,
                              error);
  *value = parsed;
  return TRUE;
}

gboolean
tiled_parse_length (const char *text, int64_t *value, GError **error)
{
  return parse_number (text, TILED_DECIMALS, (PlumbRange){ -TILED_MAX_LENGTH, TILED_MAX_LENGTH },
                       value, error);
}

gboolean
tiled_read_length (TiledAttributes *attributes, const char *name, int64_t *value, GError **error)
{
  const char *text = attributes->get (attributes, name);

  return text == NULL || tiled_parse_length (text, value, error);
}

gboolean
tiled_read_whole (TiledAttributes *attributes,
                  const char *name,
                  PlumbRange valid,
                  int64_t *value,
                  GError **error)
{
  const char *text = attributes->get (attributes, name);

  return text == NULL || parse_number (text, 0, valid, value, error);
}

const char *
tiled_read_text (TiledAttributes *attributes, const char *name)
{
  const char *text = attributes->get (attributes, name);

  return text != NULL ? text : "";
}

const char *
tiled_read_type (TiledAttributes *attributes)
{
  const char *type = tiled_read_text (attributes, "type");

  return *type != '\0' ? type : tiled_read_text (attributes, "class");
}

gboolean
tiled_open_property (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  TiledFrame *frame = tiled_parser_get_frame (parser);

  if (frame->properties->len >= PLUMB_TILED_MAX_PROPERTIES)
    return tiled_refuse_excess (error, _ ("nothing in a map may have more than %s properties"),
                                PLUMB_TILED_MAX_PROPERTIES);

  frame->name = g_strdup (tiled_read_text (attributes, "name"));
  frame->type = g_strdup (tiled_read_text (attributes, "type"));
  frame->value = g_strdup (attributes->get (attributes, "value"));
  frame->is_json = attributes->is_json;
  frame->owns_properties
      = frame->value == NULL
        && (g_str_equal (frame->type, "class") || g_str_equal (frame->type, "list"));
  frame->properties = frame->owns_properties ? tiled_properties_new () : NULL;
  g_string_truncate (parser->text, 0);
  return TRUE;
}

static char *
join_members (const GArray *members, gboolean is_list)
{
  PlumbJsonWriter writer
      = plumb_json_open (g_string_new (NULL), is_list ? '[' : '{', PLUMB_JSON_ONE_LINE);

  for (guint i = 0; i < members->len; i++)
    {
      const PlumbMember *member = &g_array_index (members, PlumbMember, i);

      plumb_json_add_member (&writer, is_list ? NULL : member->name, member->type, member->text);
    }
  plumb_json_close (&writer);
  return g_string_free (writer.out, FALSE);
}

gboolean
tiled_close_property (TiledParser *parser, GError **error)
{
  TiledFrame *frame = tiled_parser_get_frame (parser);
  const TiledFrame *parent = frame - 1;
  PlumbMember member;

  if (frame->owns_properties || frame->is_json)
    member = (PlumbMember){
      .name = g_steal_pointer (&frame->name),
      .type = PLUMB_VALUE_JSON,
      .text = frame->is_json ? g_steal_pointer (&frame->value)
                             : join_members (frame->properties, g_str_equal (frame->type, "list")),
    };
  else
    member = tiled_value_read (frame->name, frame->type,
                               frame->value != NULL ? frame->value : parser->text->str);

  /* A list's items have no names. */
  if (g_strcmp0 (parent->type, "list") == 0)
    g_array_append_val (parent->properties, member);
  else
    tiled_properties_put (parent->properties, member);
  return TRUE;
}

static void
free_tileset (gpointer data)
{
  TiledTileset *tileset = data;

  g_hash_table_unref (tileset->tiles);
  g_free (tileset);
}

TiledFile *
tiled_file_new (void)
{
  TiledFile *file = g_new0 (TiledFile, 1);

  file->map.properties = tiled_properties_new ();
  file->tilesets = g_ptr_array_new_with_free_func (free_tileset);
  file->object.name = g_string_new (NULL);
  file->object.type = g_string_new (NULL);
  file->object.template = g_string_new (NULL);
  file->object.properties = tiled_properties_new ();
  return file;
}

void
tiled_file_free (TiledFile *file)
{
  if (file == NULL)
    return;

  for (size_t i = 0; i < file->uses.len; i++)
    g_free (file->uses.data[i].path);
  free (file->uses.data);
  g_array_unref (file->map.properties);
  g_ptr_array_unref (file->tilesets);
  g_string_free (file->object.name, TRUE);
  g_string_free (file->object.type, TRUE);
  g_string_free (file->object.template, TRUE);
  g_array_unref (file->object.properties);
  g_free (file);
}

TiledParser *
tiled_parser_new (TiledRoot root, const char *path, TiledFile *file, TiledImport *import)
{
  static const TiledElement outermost = { .context = TILED_IN_FILE };
  TiledParser *parser = g_new0 (TiledParser, 1);

  parser->root = root;
  parser->path = path;
  parser->file = file;
  parser->import = import;
  parser->text = g_string_new (NULL);
  parser->frames[0].element = &outermost;
  return parser;
}

static void
pop_frame (TiledParser *parser)
{
  TiledFrame *frame = &parser->frames[parser->depth--];

  if (frame->owns_properties)
    g_array_unref (frame->properties);
  g_free (frame->name);
  g_free (frame->type);
  g_free (frame->value);
}

void
tiled_parser_free (TiledParser *parser)
{
  while (parser->depth > 0)
    pop_frame (parser);
  g_free (parser->layer.encoding);
  g_free (parser->layer.compression);
  g_string_free (parser->text, TRUE);
  g_free (parser);
}

static const TiledElement *
find_element (const TiledFrame *parent, const char *name)
{
  if (parent->element == NULL
      || (parent->element->context == TILED_IN_PROPERTY && parent->properties == NULL))
    return NULL;
  for (const TiledElement *element = tiled_elements; element->name != NULL; element++)
    if ((element->stands_in & parent->element->context) && plumb_name_equal (element->name, name))
      return element;
  return NULL;
}

gboolean
tiled_parser_open (TiledParser *parser,
                   const char *name,
                   TiledAttributes *attributes,
                   GError **error)
{
  const TiledFrame *parent = tiled_parser_get_frame (parser);
  const TiledElement *element = find_element (parent, name);

  if (parser->depth == 0 && !plumb_name_equal (name, tiled_root_names[parser->root]))
    return tiled_refuse (error, _ ("expected Tiled’s “%s”, but found “%s”"),
                         tiled_root_names[parser->root], name);
  if (parser->depth == PLUMB_TILED_MAX_DEPTH)
    return tiled_refuse_excess (error, _ ("elements are nested more than %s deep"),
                                PLUMB_TILED_MAX_DEPTH);

  parser->frames[++parser->depth]
      = (TiledFrame){ .element = element, .properties = parent->properties };
  return element == NULL || element->open == NULL || element->open (parser, attributes, error);
}

void
tiled_parser_add_text (TiledParser *parser, const char *text, gsize length)
{
  const TiledElement *element = tiled_parser_get_frame (parser)->element;

  if (element != NULL && (element->context & (TILED_IN_PROPERTY | TILED_IN_DATA | TILED_IN_CHUNK)))
    g_string_append_len (parser->text, text, (gssize) length);
}

gboolean
tiled_parser_close (TiledParser *parser, GError **error)
{
  const TiledElement *element = tiled_parser_get_frame (parser)->element;
  gboolean closed = element == NULL || element->close == NULL || element->close (parser, error);

  pop_frame (parser);
  return closed;
}
