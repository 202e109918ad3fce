/* Tile layers: their encodings, and the runs of solid tiles that become objects. */
#include "tiled-import.h"

#include "plumb-values.h"

#include <glib/gi18n.h>
#include <zstd.h>

#define SPACE " \t\r\n"
#define BASE64 G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/="

/* Where no tile's kind is, the reason for that. */
typedef struct
{
  int kind;
  PlumbTiledReason reason;
  TiledLabel *type;
} Fate;

static gboolean
refuse_count (gsize count, GError **error)
{
  return tiled_refuse (error,
                       _ ("the data does not hold the %s tiles that its width and height call for"),
                       plumb_number ((int64_t) count, 0).text);
}

static gboolean
decode_csv (const char *at, guint32 *gids, gsize count, GError **error)
{
  for (gsize i = 0; i < count; i++)
    {
      const char *digits = at = plumb_json_skip_space (at);
      guint64 gid = 0;

      if (*at == '\0')
        return refuse_count (count, error);
      for (; g_ascii_isdigit (*at) && gid <= G_MAXUINT32; at++)
        gid = 10 * gid + (guint64) (*at - '0');
      if (at == digits || gid > G_MAXUINT32
          || (*(at = plumb_json_skip_space (at)) != ',' && *at != '\0'))
        return tiled_refuse (error, _ ("tile %s of the data is not a whole number of 32 bits"),
                             plumb_number ((int64_t) i + 1, 0).text);
      gids[i] = (guint32) gid;
      at += *at == ',';
    }
  return *plumb_json_skip_space (at) == '\0' || refuse_count (count, error);
}

/* It stops where the room ends. */
static gboolean
inflate (GZlibCompressorFormat format,
         const GString *packed,
         guint32 *gids,
         gsize room,
         gsize *size)
{
  g_autoptr (GZlibDecompressor) decompressor = g_zlib_decompressor_new (format);
  gsize used;

  return g_converter_convert (G_CONVERTER (decompressor), packed->str, packed->len, gids, room,
                              G_CONVERTER_INPUT_AT_END, &used, size, NULL)
         == G_CONVERTER_FINISHED;
}

/* `gids` has room for one more, so that too much data shows. */
static gboolean
decode_base64 (GString *text, const char *compression, guint32 *gids, gsize count, GError **error)
{
  gsize room = (count + 1) * sizeof *gids;
  gboolean whole = TRUE;
  gsize size = 0;

  if (text->len < 2 || strspn (text->str, BASE64 SPACE) != text->len)
    return tiled_refuse (error, _ ("the data is not base64"));
  g_base64_decode_inplace (text->str, &text->len);

  if (*compression == '\0')
    memcpy (gids, text->str, size = MIN (text->len, room));
  else if (g_str_equal (compression, "zlib") || g_str_equal (compression, "gzip"))
    whole = inflate (*compression == 'z' ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB
                                         : G_ZLIB_COMPRESSOR_FORMAT_GZIP,
                     text, gids, room, &size);
  else if (g_str_equal (compression, "zstd"))
    whole = !ZSTD_isError (size = ZSTD_decompress (gids, room, text->str, text->len));
  else
    return tiled_refuse (error, _ ("the compression “%s” is not known; use zlib, gzip or zstd"),
                         compression);

  if (!whole)
    return tiled_refuse (error, _ ("the %s data is damaged, or holds more than its %s tiles"),
                         compression, plumb_number ((int64_t) count, 0).text);
  if (size != count * sizeof *gids)
    return refuse_count (count, error);
  for (gsize i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]);
  return TRUE;
}

static gboolean
decode (const TiledChunk *chunk, GString *text, guint32 *gids, gsize count, GError **error)
{
  if (g_str_equal (chunk->encoding, "base64"))
    return decode_base64 (text, chunk->compression, gids, count, error);
  if (*chunk->encoding == '\0' || g_str_equal (chunk->encoding, "csv"))
    return decode_csv (text->str, gids, count, error);
  return tiled_refuse (error, _ ("the encoding “%s” is not known; use csv or base64"),
                       chunk->encoding);
}

static Fate
find_fate (TiledImport *import, guint32 gid)
{
  const TiledMap *map = &import->file->map;
  const TiledTile *tile;
  const TiledTileset *tileset = tiled_find_tileset (import, import->file, gid, &tile);
  TiledLabel *type = tile != NULL && *tile->type != '\0'
                         ? tiled_find_label (import, PLUMB_TILED_BY_TYPE, tile->type)
                         : NULL;
  TiledSolidity solidity = tile != NULL ? tile->solidity : TILED_UNMARKED;
  int kind = tiled_choose_kind (import, type);

  if (!map->is_orthogonal || map->tile_size.x == 0 || map->tile_size.y == 0)
    return (Fate){ -1, PLUMB_TILED_TILES_OFF_GRID, type };
  if (kind == TILED_NO_RULE
      && (solidity == TILED_SOLID
          || (solidity == TILED_UNMARKED && (tileset == NULL || !tileset->marks_solid))))
    kind = 0;
  return (Fate){ kind,
                 kind == TILED_LEFT_OUT ? PLUMB_TILED_TILES_LEFT_OUT : PLUMB_TILED_TILES_NOT_SOLID,
                 type };
}

static void
tally_tiles (TiledLabel *label, gsize count, gboolean imported)
{
  if (label == NULL)
    return;
  label->tally.n_tiles += count;
  label->tally.n_imported += imported ? count : 0;
}

/* A room's objects are tiles themselves. */
static gboolean
join (const TiledImport *import, TiledRun *run, TiledRun next)
{
  if (plumb_game_is_room (import->recipe->game) || run->row != next.row || run->kind != next.kind
      || run->end != next.start)
    return FALSE;
  run->end = next.end;
  return TRUE;
}

static gboolean
add_cells (TiledImport *import, guint32 gid, TiledRun run, GError **error)
{
  Fate fate = find_fate (import, gid);
  gsize count = (gsize) (run.end - run.start);

  tally_tiles (tiled_import_get_layer (import)->label, count, fate.kind >= 0);
  tally_tiles (fate.type, count, fate.kind >= 0);
  if (fate.kind < 0)
    {
      tiled_import_omit (import, fate.reason, count);
      import->report->n_tiles_skipped += count;
      return TRUE;
    }

  run.kind = fate.kind;
  if (import->runs.len > 0 && join (import, &import->runs.data[import->runs.len - 1], run))
    return TRUE;
  if (++import->n_runs > PLUMB_TILED_MAX_RUNS)
    return tiled_refuse_excess (error, _ ("a map’s tiles may make at most %s objects"),
                                PLUMB_TILED_MAX_RUNS);
  *plumb_push (&import->runs) = run;
  return TRUE;
}

static gboolean
add_row (TiledImport *import, const guint32 *gids, TiledPoint first, int64_t width, GError **error)
{
  gboolean is_room = plumb_game_is_room (import->recipe->game);

  for (int64_t start = 0, end = 1; start < width; start = end++)
    {
      while (end < width && gids[end] == gids[start] && (!is_room || gids[start] == 0))
        end++;
      if ((gids[start] & ~TILED_GID_FLAGS) != 0
          && !add_cells (import, gids[start],
                         (TiledRun){ first.y, first.x + start, first.x + end, 0 }, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
tiled_import_chunk (TiledImport *import, const TiledChunk *chunk, GString *text, GError **error)
{
  gsize count = (gsize) (chunk->size.x * chunk->size.y);

  if ((import->n_cells += count) > PLUMB_TILED_MAX_CELLS)
    return tiled_refuse_excess (error, _ ("a map’s tile layers may have at most %s cells in all"),
                                PLUMB_TILED_MAX_CELLS);

  g_autofree guint32 *gids = g_new0 (guint32, count + 1);

  if (!decode (chunk, text, gids, count, error))
    return FALSE;
  for (int64_t row = 0; count > 0 && row < chunk->size.y; row++)
    if (!tiled_import_proceed (import, error)
        || !add_row (import, gids + row * chunk->size.x,
                     (TiledPoint){ chunk->corner.x, chunk->corner.y + row }, chunk->size.x, error))
      return FALSE;
  return TRUE;
}

static int
compare_runs (const void *a, const void *b)
{
  const TiledRun *first = a;
  const TiledRun *second = b;

  if (first->row != second->row)
    return plumb_compare (first->row, second->row);
  if (first->start != second->start)
    return plumb_compare (first->start, second->start);
  return first->end != second->end ? plumb_compare (first->end, second->end)
                                   : plumb_compare (first->kind, second->kind);
}

static int64_t
measure_cells (int64_t cells, int64_t tile_size)
{
  int64_t most = TILED_MAX_LENGTH / PLUMB_MOTION_PX (1);

  return PLUMB_MOTION_PX (plumb_clamp (cells * tile_size, -most, most));
}

static void
add_run (TiledImport *import, TiledRun run)
{
  TiledPoint tile = import->file->map.tile_size;
  TiledPoint corner = { measure_cells (run.start, tile.x), measure_cells (run.row, tile.y) };
  TiledPoint size = { measure_cells (run.end - run.start, tile.x), measure_cells (1, tile.y) };
  PlumbObject object = plumb_kinds_make_object (import->recipe, (size_t) run.kind);
  gsize count = (gsize) (run.end - run.start);

  if (!tiled_place_box (import, corner, size, &object))
    {
      tiled_import_omit (import, PLUMB_TILED_TILES_OUT_OF_RANGE, count);
      import->report->n_tiles_skipped += count;
      return;
    }
  *plumb_push (&import->objects) = object;
  import->report->n_tiles_imported += count;
  import->report->n_runs++;
}

/* A run may go on in another chunk. */
void
tiled_import_runs (TiledImport *import)
{
  TiledRun *runs = import->runs.data;

  if (import->runs.len > 1)
    qsort (runs, import->runs.len, sizeof *runs, compare_runs);
  for (size_t i = 0; i < import->runs.len;)
    {
      TiledRun run = runs[i++];

      while (i < import->runs.len && join (import, &run, runs[i]))
        i++;
      add_run (import, run);
    }
  import->runs.len = 0;
}
