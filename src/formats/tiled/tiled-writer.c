#include "tiled-writer.h"

static void
start_line (GString *out, int depth)
{
  g_string_append_c (out, '\n');
  while (depth-- > 0)
    g_string_append_c (out, ' ');
}

static void
end_start_tag (TiledNode *node)
{
  if (!node->has_children && node->tag != NULL)
    g_string_append_c (node->out, '>');
  node->has_children = TRUE;
}

static TiledNode
open_xml (TiledNode *parent, const char *tag)
{
  end_start_tag (parent);
  if (tag != NULL)
    {
      start_line (parent->out, parent->depth + 1);
      g_string_append (g_string_append_c (parent->out, '<'), tag);
    }
  return (TiledNode){
    .out = parent->out, .is_xml = TRUE, .tag = tag, .depth = parent->depth + (tag != NULL)
  };
}

static TiledNode
open_json (TiledNode *parent, const char *key, char opener, gboolean on_one_line)
{
  return (TiledNode){ .out = parent->out,
                      .depth = parent->depth + 1,
                      .json = on_one_line || parent->json.indent == PLUMB_JSON_ONE_LINE
                                  ? plumb_json_open_line (&parent->json, key, opener)
                                  : plumb_json_open_block (&parent->json, key, opener) };
}

TiledNode
tiled_node_open_map (GString *out, gboolean is_xml)
{
  if (is_xml)
    {
      g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map");
      return (TiledNode){ .out = out, .is_xml = TRUE, .tag = "map" };
    }

  TiledNode map = { .out = out, .json = plumb_json_open_document (out) };

  tiled_node_add_text (&map, "type", "map");
  return map;
}

TiledNode
tiled_node_open_list (TiledNode *parent, const char *name)
{
  return parent->is_xml ? open_xml (parent, g_str_equal (name, "properties") ? name : NULL)
                        : open_json (parent, name, '[', FALSE);
}

TiledNode
tiled_node_open_layer (TiledNode *list, const char *tag, int64_t id, const char *name)
{
  TiledNode layer = list->is_xml ? open_xml (list, tag) : open_json (list, NULL, '{', FALSE);

  tiled_node_add_int (&layer, "id", id);
  tiled_node_add_text (&layer, "name", name);
  if (layer.is_xml)
    return layer;

  tiled_node_add_text (&layer, "type", tag);
  tiled_node_add_flag (&layer, "visible", TRUE);
  tiled_node_add_int (&layer, "opacity", 1);
  tiled_node_add_int (&layer, "x", 0);
  tiled_node_add_int (&layer, "y", 0);
  return layer;
}

TiledNode
tiled_node_open_object (TiledNode *list)
{
  if (list->is_xml)
    return open_xml (list, "object");

  return open_json (list, NULL, '{', TRUE);
}

void
tiled_node_close (TiledNode *node)
{
  if (!node->is_xml)
    plumb_json_close (&node->json);
  else if (node->tag != NULL && !node->has_children)
    g_string_append (node->out, "/>");
  else if (node->tag != NULL)
    {
      start_line (node->out, node->depth);
      g_string_append (node->out, "</");
      g_string_append_c (g_string_append (node->out, node->tag), '>');
    }

  if (node->depth == 0 && (!node->is_xml || node->tag != NULL))
    g_string_append_c (node->out, '\n');
}

/* A value that needs no escapes in XML, and no quotes in JSON. */
static void
add_bare (TiledNode *node, const char *name, const char *text)
{
  if (!node->is_xml)
    {
      plumb_json_add_text (&node->json, name, text);
      return;
    }
  g_string_append (g_string_append_c (node->out, ' '), name);
  g_string_append (node->out, "=\"");
  g_string_append_c (g_string_append (node->out, text), '"');
}

/* A parser turns an attribute's line breaks and tabs into spaces, unless they are references. */
static char *
escape_attribute (const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  GString *out = g_string_new (escaped);

  g_string_replace (out, "\n", "&#10;", 0);
  g_string_replace (out, "\t", "&#9;", 0);
  return g_string_free (out, FALSE);
}

void
tiled_node_add_text (TiledNode *node, const char *name, const char *text)
{
  gboolean is_word = text[strspn (text, G_CSET_a_2_z "_")] == '\0';
  g_autofree char *clean = is_word ? NULL : tiled_text_clean (text);
  g_autofree char *escaped = is_word || !node->is_xml ? NULL : escape_attribute (clean);

  if (node->is_xml)
    add_bare (node, name, is_word ? text : escaped);
  else
    plumb_json_add_string (&node->json, name, is_word ? text : clean);
}

void
tiled_node_add_int (TiledNode *node, const char *name, int64_t value)
{
  add_bare (node, name, plumb_number (value, 0).text);
}

void
tiled_node_add_length (TiledNode *node, const char *name, int64_t length)
{
  add_bare (node, name, plumb_number (length, PLUMB_GEOMETRY_DECIMALS).text);
}

void
tiled_node_add_flag (TiledNode *node, const char *name, gboolean value)
{
  if (node->is_xml)
    tiled_node_add_int (node, name, value);
  else
    plumb_json_add_bool (&node->json, name, value);
}

void
tiled_node_add_polyline (TiledNode *object,
                         const PlumbPlace *points,
                         size_t count,
                         PlumbPlace origin)
{
  TiledNode line
      = object->is_xml ? open_xml (object, "polyline") : open_json (object, "polyline", '[', TRUE);
  g_autoptr (GString) pairs = g_string_new (NULL);

  for (size_t i = 0; i < count; i++)
    {
      PlumbNumber x = plumb_number (points[i].x - origin.x, PLUMB_GEOMETRY_DECIMALS);
      PlumbNumber y = plumb_number (points[i].y - origin.y, PLUMB_GEOMETRY_DECIMALS);

      if (line.is_xml)
        g_string_append_printf (pairs, "%s%s,%s", i > 0 ? " " : "", x.text, y.text);
      else
        g_string_append_printf (plumb_json_item (&line.json, NULL), "{\"x\": %s, \"y\": %s}",
                                x.text, y.text);
    }
  if (line.is_xml)
    add_bare (&line, "points", pairs->str);
  tiled_node_close (&line);
}

void
tiled_node_add_property (TiledNode *list, const char *name, PlumbValueType type, const char *text)
{
  TiledNode property
      = list->is_xml ? open_xml (list, "property") : open_json (list, NULL, '{', TRUE);
  g_auto (TiledValue) value = tiled_value_write (type, text);

  tiled_node_add_text (&property, "name", name);
  tiled_node_add_text (&property, "type", value.type);
  if (g_str_equal (value.type, "string") || g_str_equal (value.type, "color"))
    tiled_node_add_text (&property, "value", value.text);
  else
    add_bare (&property, "value", value.text);
  tiled_node_close (&property);
}

void
tiled_node_add_param (TiledNode *list, const PlumbParam *param, int64_t value)
{
  PlumbValueType type
      = param->decimals > 0 || param->floating ? PLUMB_VALUE_NUMBER : PLUMB_VALUE_INTEGER;

  tiled_node_add_property (
      list, param->name,
      param->choices != NULL || plumb_value_is_endless (param, value) ? PLUMB_VALUE_TEXT : type,
      plumb_value_text (param, value).text);
}
