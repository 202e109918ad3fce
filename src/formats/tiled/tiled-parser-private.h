/* Shared by the parser and its elements. */
#pragma once

#include "tiled-import.h"

typedef struct TiledElement TiledElement;

typedef struct
{
  /* NULL for one that is passed over, with all inside it. */
  const TiledElement *element;
  /* Where the properties inside it go. A property or a layer owns its list. */
  GArray *properties;
  gboolean owns_properties;
  /* A property's. */
  char *name;
  char *type;
  char *value;
  gboolean is_json;
} TiledFrame;

struct TiledParser
{
  TiledRoot root;
  const char *path;
  TiledFile *file;
  TiledImport *import;

  TiledFrame frames[PLUMB_TILED_MAX_DEPTH + 1];
  int depth;
  GString *text;

  TiledTileset *tileset;
  TiledTile *tile;
  /* The tile layer's own cells, and those that are being read. */
  TiledChunk layer;
  TiledChunk chunk;
  gboolean has_chunks;
};

/* What an element may stand in. */
typedef enum
{
  TILED_IN_FILE = 1 << 0,
  TILED_IN_MAP = 1 << 1,
  TILED_IN_GROUP = 1 << 2,
  TILED_IN_TILESET = 1 << 3,
  TILED_IN_TILE = 1 << 4,
  TILED_IN_COLLISIONS = 1 << 5,
  TILED_IN_TEMPLATE = 1 << 6,
  TILED_IN_OBJECTS = 1 << 7,
  TILED_IN_OBJECT = 1 << 8,
  TILED_IN_TILES = 1 << 9,
  TILED_IN_DATA = 1 << 10,
  TILED_IN_CHUNK = 1 << 11,
  TILED_IN_IMAGE = 1 << 12,
  TILED_IN_PROPERTIES = 1 << 13,
  TILED_IN_PROPERTY = 1 << 14,
} TiledContext;

/* Either function may be NULL. */
struct TiledElement
{
  const char *name;
  guint stands_in;
  TiledContext context;
  gboolean (*open) (TiledParser *parser, TiledAttributes *attributes, GError **error);
  gboolean (*close) (TiledParser *parser, GError **error);
};

/* Ends with an empty entry. */
extern const TiledElement tiled_elements[];

static inline TiledFrame *
tiled_parser_get_frame (TiledParser *parser)
{
  return &parser->frames[parser->depth];
}

/* These leave the value as it is if the attribute is missing. */
gboolean
tiled_read_length (TiledAttributes *attributes, const char *name, int64_t *value, GError **error);
gboolean tiled_read_whole (TiledAttributes *attributes,
                           const char *name,
                           PlumbRange valid,
                           int64_t *value,
                           GError **error);
gboolean tiled_parse_length (const char *text, int64_t *value, GError **error);

/* Empty if it is missing. The second is `type`, which Tiled 1.9 calls `class`. */
const char *tiled_read_text (TiledAttributes *attributes, const char *name);
const char *tiled_read_type (TiledAttributes *attributes);

gboolean tiled_open_property (TiledParser *parser, TiledAttributes *attributes, GError **error);
gboolean tiled_close_property (TiledParser *parser, GError **error);
