/* Turns Tiled's JSON into the elements of its XML. */
#include "tiled-parser.h"

#define MAX_GATHERED 2

typedef struct
{
  TiledParser *parser;
  PlumbString token;
} Walk;

/* A JSON object as an element. */
typedef struct
{
  TiledAttributes attributes;
  Walk *walk;
  PlumbJsonObject object;
  PlumbJsonValue asked;
} Node;

/* An element whose attributes JSON keeps in other places. */
typedef struct
{
  TiledAttributes attributes;
  Walk *walk;
  struct
  {
    const char *name;
    const char *text;
  } texts[MAX_GATHERED];
  struct
  {
    const char *name;
    PlumbJsonValue value;
  } values[MAX_GATHERED];
} Gathered;

typedef gboolean (*ChildrenFunc) (Node *node, GError **error);

static const char *
read_token (Walk *walk, const PlumbJsonValue *value, TiledAttributes *attributes)
{
  PlumbJsonType type = plumb_json_get_type (value);

  attributes->is_json = type == PLUMB_JSON_LIST || type == PLUMB_JSON_OBJECT;
  if (type == PLUMB_JSON_MISSING || type == PLUMB_JSON_NULL)
    return NULL;
  return attributes->is_json ? plumb_json_get_text (value)
                             : plumb_json_copy_token (&walk->token, plumb_json_get_source (value));
}

static const char *
get_member (TiledAttributes *attributes, const char *name)
{
  Node *node = (Node *) attributes;

  node->asked = plumb_json_member (&node->object, name);
  return read_token (node->walk, &node->asked, attributes);
}

static const char *
get_gathered (TiledAttributes *attributes, const char *name)
{
  Gathered *gathered = (Gathered *) attributes;

  attributes->is_json = FALSE;
  for (size_t i = 0; i < MAX_GATHERED; i++)
    {
      if (g_strcmp0 (gathered->values[i].name, name) == 0)
        return read_token (gathered->walk, &gathered->values[i].value, attributes);
      if (g_strcmp0 (gathered->texts[i].name, name) == 0)
        return gathered->texts[i].text;
    }
  return NULL;
}

static gboolean
open_gathered (Gathered gathered, const char *element, const PlumbJsonValue *place, GError **error)
{
  gathered.attributes.get = get_gathered;
  return tiled_parser_open (gathered.walk->parser, element, &gathered.attributes, error)
         || plumb_json_blame (place, error);
}

static gboolean
close_element (Walk *walk, const PlumbJsonValue *place, GError **error)
{
  return tiled_parser_close (walk->parser, error) || plumb_json_blame (place, error);
}

static gboolean
visit_gathered (Gathered gathered, const char *element, const PlumbJsonValue *place, GError **error)
{
  return open_gathered (gathered, element, place, error)
         && close_element (gathered.walk, place, error);
}

static gboolean
load (Node *node, Walk *walk, const PlumbJsonValue *value, GError **error)
{
  node->attributes = (TiledAttributes){ .get = get_member };
  node->walk = walk;
  return plumb_json_get_object (value, &node->object, error);
}

static gboolean
visit_loaded (Node *node, const char *element, ChildrenFunc children, GError **error)
{
  node->asked.node = NULL;
  if (!tiled_parser_open (node->walk->parser, element, &node->attributes, error))
    return plumb_json_blame (node->asked.node != NULL && !g_str_equal (node->asked.key, "name")
                                 ? &node->asked
                                 : &node->object.value,
                             error);
  return (children == NULL || children (node, error))
         && close_element (node->walk, &node->object.value, error);
}

static gboolean
visit (Walk *walk,
       const PlumbJsonValue *value,
       const char *element,
       ChildrenFunc children,
       GError **error)
{
  Node node;

  return load (&node, walk, value, error) && visit_loaded (&node, element, children, error);
}

static gboolean
is_given (const PlumbJsonValue *value)
{
  return plumb_json_get_type (value) > PLUMB_JSON_NULL;
}

static gboolean
visit_member (Node *node, const char *key, ChildrenFunc children, GError **error)
{
  PlumbJsonValue value = plumb_json_member (&node->object, key);

  return !is_given (&value) || visit (node->walk, &value, key, children, error);
}

static gboolean
visit_list (Node *node, const char *key, PlumbJsonFunc func, GError **error)
{
  PlumbJsonValue list = plumb_json_member (&node->object, key);

  return !is_given (&list) || plumb_json_foreach (&list, func, node->walk, error);
}

static gboolean
visit_property (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  return visit (walk, value, "property", NULL, error);
}

/* Before Tiled 1.2, properties are an object's members. Only a colour needs its type told. */
static gboolean
visit_old_property (const PlumbJsonValue *value, gpointer data, GError **error)
{
  Node *types = data;
  PlumbJsonType type = plumb_json_get_type (value);
  PlumbJsonValue declared = { 0 };
  const char *name = type == PLUMB_JSON_NUMBER    ? "float"
                     : type == PLUMB_JSON_BOOLEAN ? "bool"
                                                  : "string";

  if (type == PLUMB_JSON_STRING && types->object.value.node != NULL)
    {
      types->object.n_known = types->object.n_missed = 0;
      declared = plumb_json_member (&types->object, value->key);
    }
  if (plumb_json_get_type (&declared) == PLUMB_JSON_STRING)
    plumb_json_get_string (&declared, &name, NULL);
  return visit_gathered ((Gathered){ .walk = types->walk,
                                     .texts = { { "name", value->key }, { "type", name } },
                                     .values = { { "value", *value } } },
                         "property", value, error);
}

static gboolean
visit_properties_at (Walk *walk,
                     const PlumbJsonValue *properties,
                     const PlumbJsonValue *types,
                     GError **error)
{
  Node old_types;

  if (!is_given (properties))
    return TRUE;
  if (!open_gathered ((Gathered){ .walk = walk }, "properties", properties, error))
    return FALSE;
  if (!load (&old_types, walk, types, NULL))
    old_types.object.value.node = NULL;
  return (plumb_json_get_type (properties) == PLUMB_JSON_OBJECT
              ? plumb_json_foreach_member (properties, visit_old_property, &old_types, error)
              : plumb_json_foreach (properties, visit_property, walk, error))
         && close_element (walk, properties, error);
}

static gboolean
visit_properties (Node *node, GError **error)
{
  PlumbJsonValue properties = plumb_json_member (&node->object, "properties");
  PlumbJsonValue types = plumb_json_get_type (&properties) == PLUMB_JSON_OBJECT
                             ? plumb_json_member (&node->object, "propertytypes")
                             : (PlumbJsonValue){ 0 };

  return visit_properties_at (node->walk, &properties, &types, error);
}

static gboolean
append_point (const PlumbJsonValue *value, gpointer points, GError **error)
{
  static const char *const names[] = { "x", "y" };
  PlumbJsonObject point;
  double unused;

  if (!plumb_json_get_object (value, &point, error))
    return FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      PlumbJsonValue number = plumb_json_member (&point, names[i]);
      const char *source = plumb_json_get_source (&number);

      if (plumb_json_get_type (&number) != PLUMB_JSON_NUMBER)
        return plumb_json_get_real (&number, &unused, error);
      g_string_append_len (points, source, plumb_json_skip_value (source, NULL) - source);
      g_string_append_c (points, ' ');
    }
  return TRUE;
}

static gboolean
visit_object_children (Node *node, GError **error)
{
  for (PlumbTiledReason shape = 0; shape <= PLUMB_TILED_TEXT; shape++)
    {
      const char *name = plumb_tiled_reasons[shape].name;
      PlumbJsonValue value = plumb_json_member (&node->object, name);

      if (!is_given (&value) || *plumb_json_get_source (&value) == 'f')
        continue;

      g_autoptr (GString) points = g_string_new (NULL);

      if (((shape == PLUMB_TILED_POLYGON || shape == PLUMB_TILED_POLYLINE)
           && !plumb_json_foreach (&value, append_point, points, error))
          || !visit_gathered (
              (Gathered){ .walk = node->walk, .texts = { { "points", points->str } } }, name,
              &value, error))
        return FALSE;
    }
  return visit_properties (node, error);
}

static gboolean
visit_object (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  return visit (walk, value, "object", visit_object_children, error);
}

static gboolean
visit_objects (Node *node, GError **error)
{
  return visit_list (node, "objects", visit_object, error);
}

/* A list of gids is CSV as it stands. */
static gboolean
add_data (Node *node, GError **error)
{
  PlumbJsonValue data = plumb_json_member (&node->object, "data");
  const char *source = plumb_json_get_source (&data);
  Walk *walk = node->walk;

  if (plumb_json_get_type (&data) == PLUMB_JSON_LIST)
    tiled_parser_add_text (walk->parser, source + 1,
                           (gsize) (plumb_json_skip_value (source, NULL) - source - 2));
  else if ((source = read_token (walk, &data, &node->attributes)) != NULL)
    tiled_parser_add_text (walk->parser, source, strlen (source));
  return TRUE;
}

static gboolean
visit_chunk (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  return visit (walk, value, "chunk", add_data, error);
}

static gboolean
visit_data_children (Node *node, GError **error)
{
  return add_data (node, error) && visit_list (node, "chunks", visit_chunk, error);
}

static gboolean
visit_tile_layer_children (Node *node, GError **error)
{
  return visit_properties (node, error) && visit_loaded (node, "data", visit_data_children, error);
}

static gboolean
visit_object_layer_children (Node *node, GError **error)
{
  return visit_properties (node, error) && visit_objects (node, error);
}

static gboolean visit_layer (const PlumbJsonValue *value, gpointer walk, GError **error);

static gboolean
visit_group_children (Node *node, GError **error)
{
  return visit_properties (node, error) && visit_list (node, "layers", visit_layer, error);
}

static gboolean
visit_layer (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  static const PlumbChoice types[] = {
    { "objectgroup", NULL }, { "tilelayer", NULL }, { "group", NULL }, { "imagelayer", NULL }, { 0 }
  };
  static const char *const elements[] = { "objectgroup", "layer", "group", "imagelayer" };
  static const ChildrenFunc children[] = { visit_object_layer_children, visit_tile_layer_children,
                                           visit_group_children, visit_properties };
  static const PlumbParam type_param = { .choices = types };
  Node node;
  int64_t type;

  if (!load (&node, walk, value, error))
    return FALSE;

  PlumbJsonValue type_value = plumb_json_member (&node.object, "type");

  return plumb_json_get_param (&type_value, &type_param, &type, error)
         && visit_loaded (&node, elements[type], children[type], error);
}

static gboolean
visit_tile_children (Node *node, GError **error)
{
  Gathered image = { .walk = node->walk,
                     .values = { { "width", plumb_json_member (&node->object, "imagewidth") },
                                 { "height", plumb_json_member (&node->object, "imageheight") } } };

  return visit_properties (node, error)
         && visit_gathered (image, "image", &node->object.value, error)
         && visit_member (node, "objectgroup", visit_objects, error);
}

static gboolean
visit_tile (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  return visit (walk, value, "tile", visit_tile_children, error);
}

/* Before Tiled 1.2, tiles and their properties are the members of two objects, named by id. */
static gboolean
visit_old_tile (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  Node node;

  return load (&node, walk, value, error)
         && open_gathered (
             (Gathered){ .walk = walk,
                         .texts = { { "id", value->key } },
                         .values = { { "type", plumb_json_member (&node.object, "type") } } },
             "tile", value, error)
         && visit_tile_children (&node, error) && close_element (walk, value, error);
}

static gboolean
visit_old_tile_properties (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  return open_gathered ((Gathered){ .walk = walk, .texts = { { "id", value->key } } }, "tile",
                        value, error)
         && visit_properties_at (walk, value, &(PlumbJsonValue){ 0 }, error)
         && close_element (walk, value, error);
}

static gboolean
visit_tileset_children (Node *node, GError **error)
{
  PlumbJsonValue tiles = plumb_json_member (&node->object, "tiles");
  PlumbJsonValue properties = plumb_json_member (&node->object, "tileproperties");

  return visit_member (node, "tileoffset", NULL, error)
         && (plumb_json_get_type (&tiles) == PLUMB_JSON_OBJECT
                 ? plumb_json_foreach_member (&tiles, visit_old_tile, node->walk, error)
                 : visit_list (node, "tiles", visit_tile, error))
         && (!is_given (&properties)
             || plumb_json_foreach_member (&properties, visit_old_tile_properties, node->walk,
                                           error));
}

static gboolean
visit_tileset (const PlumbJsonValue *value, gpointer walk, GError **error)
{
  return visit (walk, value, "tileset", visit_tileset_children, error);
}

static gboolean
visit_map_children (Node *node, GError **error)
{
  return visit_list (node, "tilesets", visit_tileset, error) && visit_group_children (node, error);
}

static gboolean
visit_template_children (Node *node, GError **error)
{
  return visit_member (node, "tileset", visit_tileset_children, error)
         && visit_member (node, "object", visit_object_children, error);
}

gboolean
tiled_parse_json (TiledParser *parser,
                  TiledRoot expected,
                  const PlumbJsonValue *root,
                  GError **error)
{
  static const ChildrenFunc children[] = { [TILED_MAP] = visit_map_children,
                                           [TILED_TILESET] = visit_tileset_children,
                                           [TILED_TEMPLATE] = visit_template_children };
  Walk walk = { .parser = parser };
  const char *element = tiled_root_names[expected];
  Node node;

  if (!load (&node, &walk, root, error))
    return FALSE;

  PlumbJsonValue type = plumb_json_member (&node.object, "type");

  gboolean valid = (!is_given (&type) || plumb_json_get_string (&type, &element, error))
                   && visit_loaded (&node, element, children[expected], error);

  free (walk.token.data);
  return valid;
}

gboolean
plumb_tiled_recognise_json (const PlumbJsonValue *root)
{
  PlumbJsonObject object;

  if (!plumb_json_get_object (root, &object, NULL)
      || plumb_json_member (&object, "format").node != NULL)
    return FALSE;
  return plumb_json_member (&object, "tiledversion").node != NULL
         || (plumb_json_member (&object, "layers").node != NULL
             && (plumb_json_member (&object, "tilewidth").node != NULL
                 || plumb_json_member (&object, "orientation").node != NULL));
}
