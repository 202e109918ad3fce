/* Reads maps, tilesets and templates as a stream of TMX's elements, into which JSON is turned too.
 * Each of a map's objects goes to the import as soon as it is whole, so no map is held in memory.
 * Errors give only the cause; the two syntaxes add the place. */
#pragma once

#include "plumb-tiled.h"
#include "tiled-properties.h"

/* Lengths count millionths of a pixel, and angles millionths of a degree. */
#define TILED_DECIMALS PLUMB_MOTION_DECIMALS
#define TILED_MAX_LENGTH PLUMB_MOTION_PX (1000000000000)

/* The shapes are the reasons to skip them, and this one. */
#define TILED_RECTANGLE PLUMB_TILED_NO_AREA

typedef struct TiledImport TiledImport;
typedef struct TiledParser TiledParser;
typedef struct TiledAttributes TiledAttributes;

struct TiledAttributes
{
  /* NULL if it is missing. The text lasts until the next call. */
  const char *(*get) (TiledAttributes *self, const char *name);
  /* The last text was a JSON list or object. */
  gboolean is_json;
};

typedef struct
{
  int64_t x;
  int64_t y;
} TiledPoint;

typedef enum
{
  TILED_UNMARKED,
  TILED_SOLID,
  TILED_NOT_SOLID,
} TiledSolidity;

typedef struct
{
  char *type;
  GArray *properties;
  TiledPoint size;
  TiledSolidity solidity;
} TiledTile;

typedef struct
{
  TiledPoint tile_size;
  TiledPoint offset;
  /* The origin of a tile object, in halves of its size. */
  TiledPoint anchor;
  /* TiledTile by id, for those that have something to say. */
  GHashTable *tiles;
  gboolean marks_solid;
} TiledTileset;

/* A file that a map refers to is read when it is first needed. */
typedef struct
{
  guint32 first_gid;
  char *path;
  const TiledTileset *tileset;
} TiledTilesetUse;

/* In order of their first gids. */
typedef PLUMB_VECTOR (TiledTilesetUse) TiledTilesetUses;

enum
{
  TILED_WIDTH,
  TILED_HEIGHT,
  TILED_ROTATION,
  TILED_GID,
  TILED_N_INHERITED
};

#define TILED_NOT_GIVEN INT64_MIN

/* They flip and turn a tile. */
#define TILED_GID_FLAGS 0xF0000000U

typedef struct
{
  int64_t id;
  TiledPoint place;
  /* Those that a template may give instead are TILED_NOT_GIVEN, or empty. */
  int64_t numbers[TILED_N_INHERITED];
  GString *name;
  GString *type;
  GString *template;
  PlumbTiledReason shape;
  /* Round a polygon's or a polyline's points. */
  TiledPoint least;
  TiledPoint most;
  GArray *properties;
} TiledObject;

typedef struct
{
  gboolean is_orthogonal;
  gboolean is_isometric;
  TiledPoint cells;
  TiledPoint tile_size;
  GArray *properties;
} TiledMap;

typedef enum
{
  TILED_MAP,
  TILED_TILESET,
  TILED_TEMPLATE,
} TiledRoot;

extern const char *const tiled_root_names[];

/* What one file holds, apart from a map's layers. */
typedef struct
{
  TiledMap map;
  TiledTilesetUses uses;
  /* TiledTileset: those that it embeds, or the one that it is. */
  GPtrArray *tilesets;
  /* A template's, or the map's that is being read. */
  TiledObject object;
  gboolean has_object;
} TiledFile;

TiledFile *tiled_file_new (void);
void tiled_file_free (TiledFile *file);

/* `path` may be NULL, and so may the import for any root but a map. */
TiledParser *
tiled_parser_new (TiledRoot root, const char *path, TiledFile *file, TiledImport *import);
void tiled_parser_free (TiledParser *parser);
gboolean tiled_parser_open (TiledParser *parser,
                            const char *element,
                            TiledAttributes *attributes,
                            GError **error);
void tiled_parser_add_text (TiledParser *parser, const char *text, gsize length);
gboolean tiled_parser_close (TiledParser *parser, GError **error);

gboolean tiled_parse_xml (TiledParser *parser,
                          const char *name,
                          const char *text,
                          gsize length,
                          GError **error);
gboolean tiled_parse_json (TiledParser *parser,
                           TiledRoot expected,
                           const PlumbJsonValue *root,
                           GError **error);

/* Both always return FALSE. The second's format takes the limit as a string. */
gboolean tiled_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
#define tiled_refuse_excess(error, format, limit)                                                 \
  (g_set_error (error, PLUMB_ERROR, PLUMB_ERROR_TOO_LARGE, format, plumb_number (limit, 0).text), \
   FALSE)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TiledFile, tiled_file_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TiledParser, tiled_parser_free)
