/* The one way in and out for levels, replays, presets and exports. */
#pragma once

#include "plumb-glib.h"

typedef enum
{
  PLUMB_ACCEPT_LEVEL = 1 << 0,
  PLUMB_ACCEPT_REPLAY = 1 << 1,
} PlumbAccept;

typedef struct PlumbTiledOptions PlumbTiledOptions;
typedef struct PlumbTiledReport PlumbTiledReport;

/* A level from another program's file, with counts of that file's objects. */
typedef struct
{
  PlumbRecipe *recipe;
  gsize n_imported;
  gsize n_skipped;
} PlumbImport;

/* Its counts, as a sentence. */
char *plumb_import_describe (const PlumbImport *import);

/* Exactly one of `recipe` and `replay` is set. */
typedef struct
{
  PlumbRecipe *recipe;
  PlumbReplay *replay;
  /* Messages about what was read but not understood. */
  GPtrArray *warnings;
  /* The file is another program's, so a level must never be saved over it. */
  gboolean imported;
  /* Each level in such a file; `recipe` is a copy of the first. */
  PLUMB_VECTOR (PlumbImport) imports;
  /* The file lists a campaign, whose levels the game's index setting counts. */
  gboolean is_campaign;
  /* If set, the file holds its level twice, and this says how the copies differ. The second of
   * `imports` is then the one that is not used. */
  char *conflict;
  /* For a Tiled map: what became of its contents. */
  PlumbTiledReport *tiled;
} PlumbLoaded;

/* What a reader is told. All but `accept` may be left out. */
typedef struct
{
  PlumbAccept accept;
  /* Where the text came from, for the files that it refers to. */
  const char *path;
  /* For a file that names no game. */
  const PlumbGame *game;
  /* For a file without settings: the level whose game and settings it takes. */
  const PlumbRecipe *base;
  /* For a studio's plain JSON or CSV. */
  const struct PlumbMapping *mapping;
  /* For a Tiled map. */
  const PlumbTiledOptions *tiled;
} PlumbReadOptions;

/* The empty level that such a file fills, named after it. `game` is the file's own, or NULL. */
PlumbRecipe *plumb_read_options_make_recipe (const PlumbReadOptions *options,
                                             const PlumbGame *game,
                                             const char *name);

/* The text ends with a NUL, and `name` is for messages. */
PlumbLoaded *plumb_parse_with (const char *name,
                               const char *text,
                               gsize length,
                               const PlumbReadOptions *options,
                               GError **error);
PlumbLoaded *
plumb_parse (const char *name, const char *text, gsize length, PlumbAccept accept, GError **error);
PlumbLoaded *plumb_load (const char *path, PlumbAccept accept, GError **error);

/* Reads `options->path`. If `etag` is set, it gets that of the text, even if that cannot be parsed.
 */
PlumbLoaded *plumb_load_with (const PlumbReadOptions *options, char **etag, GError **error);
void plumb_loaded_free (PlumbLoaded *loaded);

/* The level of an imported file that a recipe's index setting picks, or NULL past the last. */
const PlumbImport *plumb_loaded_find_import (const PlumbLoaded *loaded, const PlumbRecipe *recipe);

/* These name pictures by their absolute paths, and the next two relative to the file to be. */
GString *plumb_recipe_serialise (const PlumbRecipe *recipe);
GString *plumb_replay_serialise (const PlumbReplay *replay);
GString *plumb_recipe_serialise_for (const PlumbRecipe *recipe, const char *path);
GString *plumb_replay_serialise_for (const PlumbReplay *replay, const char *path);
gboolean plumb_recipe_save (const PlumbRecipe *recipe, const char *path, GError **error);
gboolean plumb_replay_save (const PlumbReplay *replay, const char *path, GError **error);

/* The list is of the built-in presets. `default` comes first, and is what a NULL name loads. */
GStrv plumb_preset_list (const PlumbGame *game);
PlumbRecipe *plumb_preset_load (const PlumbGame *game, const char *name, GError **error);

/* What an export holds besides the level. */
typedef enum
{
  PLUMB_EXPORT_ROUTE = 1 << 0,
  PLUMB_EXPORT_EDGES = 1 << 1,
  /* Only an exporter has it: it takes a style, and sees to the floors itself. */
  PLUMB_EXPORT_PICTURE = 1 << 2,
} PlumbExportParts;

typedef struct
{
  /* Bit n shows the game's overlay n. */
  guint32 overlays;
  /* Picture pixels for each of the level's; 0 for as near to 1 as fits. */
  double scale;
  gboolean dark;
} PlumbPictureStyle;

/* What an exporter is given. Only the level must be set. */
typedef struct
{
  PlumbLevel *level;
  /* Where it will be written, or "-". */
  const char *path;
  PlumbExportParts parts;
  /* If `ranged`, only these floors. */
  gboolean ranged;
  PlumbRange floors;
  PlumbPictureStyle style;
  /* With any parts, plumb_export () sets it to the first model's answer. */
  const PlumbSolution *solution;
  const PlumbJob *job;
  /* For a studio's plain JSON or CSV, in place of the level's own. */
  const struct PlumbMapping *mapping;
  /* If set, it gets messages about what the file could not hold. */
  GPtrArray *warnings;
} PlumbExport;

typedef struct
{
  const char *name;
  const char *label;
  const char *suffix;
  gboolean (*write) (GString *out, const PlumbExport *export, GError **error);
  /* NULL for a format that holds any game. */
  gboolean (*accepts) (const PlumbGame *game);
  /* Those that it can hold. */
  PlumbExportParts parts;
} PlumbExporter;

/* Ends with an empty entry. */
extern const PlumbExporter plumb_exporters[];

const PlumbExporter *plumb_exporter_parse (const char *name, GError **error);

/* The same, with a second list from a higher layer. */
const PlumbExporter *
plumb_exporter_parse_with (const PlumbExporter *more, const char *name, GError **error);

/* The exporter that writes a whole campaign in the same format. */
const PlumbExporter *plumb_exporter_for_campaign (const PlumbExporter *exporter, GError **error);

gboolean plumb_exporter_accepts (const PlumbExporter *exporter, const PlumbGame *game);

/* If cancelled, it writes nothing. */
gboolean plumb_export (const PlumbExporter *exporter, const PlumbExport *export, GError **error);

gboolean plumb_export_check_not_cancelled (const PlumbExport *export, GError **error);

/* A stretch, cut by `cut`. An error gives the cause, and the second always sets one. */
PlumbLevel *plumb_level_take_floors (PlumbLevel *level,
                                     PlumbRange floors,
                                     PlumbLevel *(*cut) (PlumbReader *reader, PlumbRange floors),
                                     GError **error);
void plumb_refuse_floors (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbLoaded, plumb_loaded_free)
