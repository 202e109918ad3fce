/* Makes a level of a map's layers as they are read. Errors give only the cause. */
#pragma once

#include "tiled-parser.h"

/* In place of a kind's number. */
enum
{
  TILED_NO_RULE = -1,
  TILED_LEFT_OUT = -2,
};

/* A layer's name or a type, with the kind that a rule gives it, and the kind that it names. */
typedef struct
{
  PlumbTiledTally tally;
  int ruled;
  int named;
} TiledLabel;

typedef struct
{
  /* NULL for the map itself. */
  TiledLabel *label;
  /* These take in its groups. */
  int ruled;
  int named;
  TiledPoint offset;
} TiledLayer;

/* Cells of one row and kind, up to `end`. */
typedef struct
{
  int64_t row;
  int64_t start;
  int64_t end;
  int kind;
} TiledRun;

/* A rectangle of cells, and how a map holds their gids. */
typedef struct
{
  TiledPoint corner;
  TiledPoint size;
  char *encoding;
  char *compression;
} TiledChunk;

/* An object that asks for another id than Tiled's. */
typedef struct
{
  size_t index;
  int64_t tiled_id;
  int64_t id;
} TiledClaim;

struct TiledImport
{
  const char *name;
  const PlumbReadOptions *options;
  GPtrArray *warnings;
  PlumbTiledReport *report;
  TiledFile *file;

  /* NULL until the first layer. */
  PlumbRecipe *recipe;
  /* Where the map's corner lies in the level. */
  TiledPoint origin;
  GHashTable *labels[PLUMB_TILED_N_SELECTORS];
  /* From each rule's name to its kind. */
  GHashTable *rules[PLUMB_TILED_N_SELECTORS];
  PLUMB_VECTOR (TiledLayer) layers;
  /* Where the omissions of the innermost layer start. */
  size_t first_omission;

  PlumbObjectVector objects;
  PlumbStringVector extras;
  PLUMB_VECTOR (TiledClaim) claims;
  PLUMB_VECTOR (TiledRun) runs;
  int64_t last_id;
  gsize n_imported;
  gsize n_skipped;
  GArray *members;
  GString *extra;

  /* From paths to a TiledFile, or to NULL for one that cannot be read. */
  GHashTable *files[TILED_TEMPLATE + 1];
  /* From a template as the map spells it, to the same. */
  GHashTable *templates;

  /* What the limits count. */
  gsize n_layers;
  gsize n_cells;
  gsize n_runs;
  gsize n_files;
  gsize file_bytes;
  gsize inherited_bytes;
};

gboolean
tiled_import_open_layer (TiledImport *import, const char *name, TiledPoint offset, GError **error);
void tiled_import_close_layer (TiledImport *import);
gboolean tiled_import_object (TiledImport *import, TiledObject *object, GError **error);

/* `text` holds the gids, and may be changed. */
gboolean
tiled_import_chunk (TiledImport *import, const TiledChunk *chunk, GString *text, GError **error);
void tiled_import_runs (TiledImport *import);
gboolean tiled_import_finish (TiledImport *import, GError **error);

/* Its `properties` lose those that it takes. */
PlumbRecipe *tiled_make_recipe (TiledImport *import, GError **error);
void tiled_fit_field (TiledImport *import);

static inline const TiledLayer *
tiled_import_get_layer (const TiledImport *import)
{
  return &import->layers.data[import->layers.len - 1];
}

gboolean tiled_read_rules (TiledImport *import, GError **error);
void tiled_warn_of_idle_rules (TiledImport *import);
TiledLabel *tiled_find_label (TiledImport *import, PlumbTiledSelector selector, const char *name);

/* For something in the innermost layer; `type` may be NULL. */
int tiled_choose_kind (const TiledImport *import, const TiledLabel *type);

/* Adds to the innermost layer's omissions. */
PlumbTiledOmission *tiled_import_omit (TiledImport *import, PlumbTiledReason reason, gsize count);
void tiled_import_warn (TiledImport *import, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean tiled_import_proceed (const TiledImport *import, GError **error);

/* In the map's lengths, within the innermost layer. False if no level can hold it. */
gboolean tiled_place_box (const TiledImport *import,
                          TiledPoint corner,
                          TiledPoint size,
                          PlumbObject *object);

/* Both warn of a file that cannot be read, and give NULL. The second also gives the tile, if its
 * tileset describes it. */
TiledFile *tiled_find_template (TiledImport *import, const char *source);
const TiledTileset *
tiled_find_tileset (TiledImport *import, TiledFile *file, guint32 gid, const TiledTile **tile);
