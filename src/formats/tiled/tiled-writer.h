/* One way to write a map's elements, in either syntax. */
#pragma once

#include "plumb-json-write.h"
#include "plumb-tiled.h"
#include "plumb-values.h"
#include "tiled-properties.h"

typedef struct TiledNode TiledNode;

/* An open element, or a list of them. Its attributes come before its children. */
struct TiledNode
{
  GString *out;
  gboolean is_xml;
  PlumbJsonWriter json;
  /* NULL for a list that XML does not mark. */
  const char *tag;
  int depth;
  gboolean has_children;
};

TiledNode tiled_node_open_map (GString *out, gboolean is_xml);
TiledNode tiled_node_open_list (TiledNode *parent, const char *name);

/* In JSON, a layer's tag is its type. */
TiledNode tiled_node_open_layer (TiledNode *list, const char *tag, int64_t id, const char *name);
TiledNode tiled_node_open_object (TiledNode *list);
void tiled_node_close (TiledNode *node);

void tiled_node_add_text (TiledNode *node, const char *name, const char *text);
void tiled_node_add_int (TiledNode *node, const char *name, int64_t value);

/* In hundredths of a pixel. */
void tiled_node_add_length (TiledNode *node, const char *name, int64_t length);
void tiled_node_add_flag (TiledNode *node, const char *name, gboolean value);

/* In hundredths of a pixel too. */
void tiled_node_add_polyline (TiledNode *object,
                              const PlumbPlace *points,
                              size_t count,
                              PlumbPlace origin);

void
tiled_node_add_property (TiledNode *list, const char *name, PlumbValueType type, const char *text);
void tiled_node_add_param (TiledNode *list, const PlumbParam *param, int64_t value);

/* The map's properties: all of a level but its objects. */
void tiled_write_settings (TiledNode *map, const PlumbExport *export, int64_t origin);

/* The colour of a layer for objects like this one, as #rrggbb. `used` lists the paints taken. */
char *tiled_pick_colour (PlumbReader *reader, const PlumbObject *object, guint64 *used);
