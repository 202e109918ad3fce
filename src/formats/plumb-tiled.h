/* Tiled's maps, as JSON and as TMX. docs/tiled.md describes both directions. */
#pragma once

#include "plumb-formats.h"
#include "plumb-json.h"

#define PLUMB_TILED_MAX_DEPTH 100
#define PLUMB_TILED_MAX_LAYERS 1000000
#define PLUMB_TILED_MAX_TILESETS 10000
#define PLUMB_TILED_MAX_PROPERTIES 1000
#define PLUMB_TILED_MAX_CELLS 64000000
#define PLUMB_TILED_MAX_RUNS 2000000
/* For the templates and tilesets that a map refers to. */
#define PLUMB_TILED_MAX_FILES 10000
#define PLUMB_TILED_MAX_FILE_MIB 64
#define PLUMB_TILED_MAX_ALL_FILES_MIB 256
#define PLUMB_TILED_MAX_INHERITED_MIB 256

/* What a rule may give in place of a kind, besides PLUMB_MARKER_NAME. */
#define PLUMB_TILED_NO_KIND "none"

typedef enum
{
  PLUMB_TILED_BY_LAYER,
  PLUMB_TILED_BY_TYPE,
  PLUMB_TILED_N_SELECTORS
} PlumbTiledSelector;

struct PlumbTiledOptions
{
  /* Each rule is NAME=KIND, and the last for a name counts. A list may be NULL. */
  GStrv rules[PLUMB_TILED_N_SELECTORS];
  const PlumbJob *job;
};

/* Why something is not imported. */
typedef enum
{
  /* These count objects. The first are the shapes that no rule gives a kind. */
  PLUMB_TILED_ELLIPSE,
  PLUMB_TILED_CAPSULE,
  PLUMB_TILED_POINT,
  PLUMB_TILED_POLYGON,
  PLUMB_TILED_POLYLINE,
  PLUMB_TILED_TEXT,
  PLUMB_TILED_TILE_OBJECT,
  PLUMB_TILED_NO_AREA,
  PLUMB_TILED_ROTATED,
  PLUMB_TILED_ISOMETRIC,
  PLUMB_TILED_NO_TEMPLATE,
  PLUMB_TILED_OUT_OF_RANGE,
  PLUMB_TILED_LEFT_OUT,
  PLUMB_TILED_ROUTE,
  /* These count tiles. */
  PLUMB_TILED_TILES_LEFT_OUT,
  PLUMB_TILED_TILES_NOT_SOLID,
  PLUMB_TILED_TILES_OFF_GRID,
  PLUMB_TILED_TILES_OUT_OF_RANGE,

  PLUMB_TILED_IMAGE,
  PLUMB_TILED_LAYER_PROPERTIES,
  PLUMB_TILED_MAP_PROPERTIES,
  PLUMB_TILED_N_REASONS
} PlumbTiledReason;

/* Their names in --json output, and their labels. */
extern const PlumbChoice plumb_tiled_reasons[PLUMB_TILED_N_REASONS];

typedef struct
{
  /* NULL for the map itself. */
  const char *layer;
  PlumbTiledReason reason;
  gsize count;
  /* Tiled's, for objects. */
  PlumbIds ids;
} PlumbTiledOmission;

/* All the layers of one name, or all of one type. */
typedef struct
{
  char *name;
  gsize n_objects;
  gsize n_tiles;
  /* Of both. */
  gsize n_imported;
} PlumbTiledTally;

struct PlumbTiledReport
{
  /* The map names its game and holds its settings. */
  gboolean has_settings;
  gsize n_tiles_imported;
  gsize n_tiles_skipped;
  /* The objects that the tiles became. */
  gsize n_runs;
  /* PlumbTiledTally, in the map's order. */
  GPtrArray *tallies[PLUMB_TILED_N_SELECTORS];
  PLUMB_VECTOR (PlumbTiledOmission) omissions;
  /* The boxes of the first skipped objects, for a preview. */
  PlumbObjectVector skipped;
};

void plumb_tiled_report_free (PlumbTiledReport *report);

/* Such as "Layer “Foes”, ellipses: 2 (ids 4, 9)". */
char *plumb_tiled_omission_describe (const PlumbTiledOmission *omission);

/* A sentence, or NULL for a map with no tiles. */
char *plumb_tiled_report_describe_tiles (const PlumbTiledReport *report);

/* Whether a map comes in with nothing to choose: it has its settings, and only a route is left. */
gboolean plumb_tiled_report_is_plain (const PlumbTiledReport *report);

gboolean plumb_tiled_recognise_xml (const char *text, gsize length);
gboolean plumb_tiled_recognise_json (const PlumbJsonValue *root);

/* Both add the map to the loaded file's imports, and set its report. Without `options->tiled`, what
 * is skipped is also warned of. */
gboolean plumb_tiled_read_xml (const char *name,
                               const char *text,
                               gsize length,
                               const PlumbReadOptions *options,
                               PlumbLoaded *loaded,
                               GError **error);
gboolean plumb_tiled_read_json (const char *name,
                                const PlumbJsonValue *root,
                                const PlumbReadOptions *options,
                                PlumbLoaded *loaded,
                                GError **error);

gboolean plumb_tiled_write_json (GString *out, const PlumbExport *export, GError **error);
gboolean plumb_tiled_write_xml (GString *out, const PlumbExport *export, GError **error);
