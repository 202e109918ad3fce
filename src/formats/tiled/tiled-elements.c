/* What each element of a map, a tileset or a template means. */
#include "tiled-parser-private.h"

#include "plumb-file.h"
#include "plumb-values.h"

#include <glib/gi18n.h>

#define MAX_TILE_SIZE 100000

static const PlumbRange unsigned_range = { 0, G_MAXUINT32 };
static const PlumbRange signed_range = { G_MININT32, G_MAXINT32 };
static const PlumbRange count_range = { 0, G_MAXINT32 };

static gboolean
read_cells (TiledAttributes *attributes, TiledPoint *cells, GError **error)
{
  return tiled_read_whole (attributes, "width", count_range, &cells->x, error)
         && tiled_read_whole (attributes, "height", count_range, &cells->y, error);
}

static gboolean
read_tile_size (TiledAttributes *attributes, TiledPoint *size, GError **error)
{
  static const PlumbRange valid = { 0, MAX_TILE_SIZE };

  return tiled_read_whole (attributes, "tilewidth", valid, &size->x, error)
         && tiled_read_whole (attributes, "tileheight", valid, &size->y, error);
}

static gboolean
open_map (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  TiledMap *map = &parser->file->map;
  const char *orientation = tiled_read_text (attributes, "orientation");

  map->is_orthogonal = *orientation == '\0' || plumb_name_equal (orientation, "orthogonal");
  map->is_isometric
      = plumb_name_equal (orientation, "isometric") || plumb_name_equal (orientation, "oblique");
  tiled_parser_get_frame (parser)->properties = map->properties;
  return read_cells (attributes, &map->cells, error)
         && read_tile_size (attributes, &map->tile_size, error);
}

static gboolean
close_map (TiledParser *parser, GError **error)
{
  return tiled_import_finish (parser->import, error);
}

static void
own_properties (TiledParser *parser)
{
  tiled_parser_get_frame (parser)->properties = tiled_properties_new ();
  tiled_parser_get_frame (parser)->owns_properties = TRUE;
}

static void
free_tile (gpointer data)
{
  TiledTile *tile = data;

  g_free (tile->type);
  g_array_unref (tile->properties);
  g_free (tile);
}

static TiledPoint
find_anchor (const char *alignment)
{
  static const char *const names[] = { "topleft", "top",        "topright", "left",       "center",
                                       "right",   "bottomleft", "bottom",   "bottomright" };

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    if (plumb_name_equal (alignment, names[i]))
      return (TiledPoint){ i % 3, i / 3 };
  return (TiledPoint){ 0, 2 };
}

static gboolean
open_tileset (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  TiledTilesetUses *uses = &parser->file->uses;
  int64_t first_gid = 1;

  if (uses->len == PLUMB_TILED_MAX_TILESETS)
    return tiled_refuse_excess (error, _ ("a map may have at most %s tilesets"),
                                PLUMB_TILED_MAX_TILESETS);
  if (!tiled_read_whole (attributes, "firstgid", unsigned_range, &first_gid, error))
    return FALSE;

  const char *source = tiled_read_text (attributes, "source");
  TiledTilesetUse use = { .first_gid = (guint32) first_gid };
  TiledTilesetUse *slot = plumb_push (uses);

  parser->tileset = g_new0 (TiledTileset, 1);
  parser->tileset->tiles = g_hash_table_new_full (NULL, NULL, NULL, free_tile);
  g_ptr_array_add (parser->file->tilesets, parser->tileset);
  if (*source != '\0')
    use.path = plumb_path_resolve (source, parser->path);
  else
    use.tileset = parser->tileset;
  for (; slot > uses->data && slot[-1].first_gid > use.first_gid; slot--)
    *slot = slot[-1];
  *slot = use;

  own_properties (parser);
  parser->tileset->anchor = find_anchor (tiled_read_text (attributes, "objectalignment"));
  return read_tile_size (attributes, &parser->tileset->tile_size, error);
}

static gboolean
open_tile_offset (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  static const PlumbRange valid = { -MAX_TILE_SIZE, MAX_TILE_SIZE };

  return tiled_read_whole (attributes, "x", valid, &parser->tileset->offset.x, error)
         && tiled_read_whole (attributes, "y", valid, &parser->tileset->offset.y, error);
}

/* JSON before Tiled 1.2 describes a tile in two places. */
static gboolean
open_tile (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  int64_t id = 0;

  if (!tiled_read_whole (attributes, "id", count_range, &id, error))
    return FALSE;

  parser->tile = g_hash_table_lookup (parser->tileset->tiles, GINT_TO_POINTER (id));
  if (parser->tile == NULL)
    {
      parser->tile = g_new0 (TiledTile, 1);
      parser->tile->type = g_strdup (tiled_read_type (attributes));
      parser->tile->properties = tiled_properties_new ();
      g_hash_table_insert (parser->tileset->tiles, GINT_TO_POINTER (id), parser->tile);
    }
  tiled_parser_get_frame (parser)->properties = parser->tile->properties;
  return TRUE;
}

static gboolean
open_tile_image (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  return read_cells (attributes, &parser->tile->size, error);
}

static gboolean
open_collision_shape (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  parser->tile->solidity = TILED_SOLID;
  return TRUE;
}

static gboolean
close_tile (TiledParser *parser, GError **error)
{
  static const char *const names[] = { "collision", "collides", "solid" };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const PlumbMember *flag = plumb_members_find (parser->tile->properties, names[i]);

      if (flag != NULL && (g_str_equal (flag->text, "true") || g_str_equal (flag->text, "false")))
        parser->tile->solidity = *flag->text == 't' ? TILED_SOLID : TILED_NOT_SOLID;
    }
  parser->tileset->marks_solid |= parser->tile->solidity == TILED_SOLID;
  return TRUE;
}

static gboolean
open_layer (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  TiledPoint offset = { 0 };

  own_properties (parser);
  return tiled_read_length (attributes, "offsetx", &offset.x, error)
         && tiled_read_length (attributes, "offsety", &offset.y, error)
         && tiled_import_open_layer (parser->import, tiled_read_text (attributes, "name"), offset,
                                     error);
}

static gboolean
close_layer (TiledParser *parser, GError **error)
{
  const TiledFrame *frame = tiled_parser_get_frame (parser);

  if (frame->element->context == TILED_IN_IMAGE)
    tiled_import_omit (parser->import, PLUMB_TILED_IMAGE, 1);
  if (frame->properties->len > 0)
    tiled_import_omit (parser->import, PLUMB_TILED_LAYER_PROPERTIES, frame->properties->len);
  tiled_import_close_layer (parser->import);
  return TRUE;
}

static gboolean
read_chunk (TiledAttributes *attributes, TiledChunk *chunk, GError **error)
{
  chunk->corner = (TiledPoint){ 0 };
  return tiled_read_whole (attributes, "x", signed_range, &chunk->corner.x, error)
         && tiled_read_whole (attributes, "y", signed_range, &chunk->corner.y, error)
         && read_cells (attributes, &chunk->size, error);
}

static gboolean
open_tile_layer (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  parser->layer.size = parser->file->map.cells;
  return read_chunk (attributes, &parser->layer, error) && open_layer (parser, attributes, error);
}

static gboolean
open_data (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  g_free (parser->layer.encoding);
  g_free (parser->layer.compression);
  parser->layer.encoding = g_ascii_strdown (tiled_read_text (attributes, "encoding"), -1);
  parser->layer.compression = g_ascii_strdown (tiled_read_text (attributes, "compression"), -1);
  parser->has_chunks = FALSE;
  g_string_truncate (parser->text, 0);
  return TRUE;
}

/* An infinite map's empty layer has no chunks and no text. */
static gboolean
close_data (TiledParser *parser, GError **error)
{
  return parser->has_chunks || *plumb_json_skip_space (parser->text->str) == '\0'
         || tiled_import_chunk (parser->import, &parser->layer, parser->text, error);
}

static gboolean
open_chunk (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  parser->chunk = parser->layer;
  parser->has_chunks = TRUE;
  g_string_truncate (parser->text, 0);
  return read_chunk (attributes, &parser->chunk, error);
}

static gboolean
close_chunk (TiledParser *parser, GError **error)
{
  return tiled_import_chunk (parser->import, &parser->chunk, parser->text, error);
}

/* With no encoding, each cell is an element. They are read as if they were CSV. */
static gboolean
open_cell (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  int64_t gid = 0;

  if (!tiled_read_whole (attributes, "gid", unsigned_range, &gid, error))
    return FALSE;
  g_string_append_c (g_string_append (parser->text, plumb_number (gid, 0).text), ',');
  return TRUE;
}

static gboolean
open_object (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  TiledObject *object = &parser->file->object;
  int64_t *numbers = object->numbers;

  parser->file->has_object = TRUE;
  tiled_parser_get_frame (parser)->properties = g_array_set_size (object->properties, 0);
  object->id = 0;
  object->place = (TiledPoint){ 0 };
  object->shape = TILED_RECTANGLE;
  for (size_t i = 0; i < TILED_N_INHERITED; i++)
    numbers[i] = TILED_NOT_GIVEN;
  g_string_assign (object->name, tiled_read_text (attributes, "name"));
  g_string_assign (object->type, tiled_read_type (attributes));
  g_string_assign (object->template, tiled_read_text (attributes, "template"));

  return tiled_read_whole (attributes, "id", unsigned_range, &object->id, error)
         && tiled_read_length (attributes, "x", &object->place.x, error)
         && tiled_read_length (attributes, "y", &object->place.y, error)
         && tiled_read_length (attributes, "width", &numbers[TILED_WIDTH], error)
         && tiled_read_length (attributes, "height", &numbers[TILED_HEIGHT], error)
         && tiled_read_length (attributes, "rotation", &numbers[TILED_ROTATION], error)
         && tiled_read_whole (attributes, "gid", unsigned_range, &numbers[TILED_GID], error);
}

static gboolean
close_object (TiledParser *parser, GError **error)
{
  return parser->root != TILED_MAP
         || tiled_import_object (parser->import, &parser->file->object, error);
}

static gboolean
read_points (TiledObject *object, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", \t\r\n", -1);
  size_t count = 0;

  for (size_t i = 0; words[i] != NULL; i++)
    {
      int64_t *least = count % 2 == 0 ? &object->least.x : &object->least.y;
      int64_t *most = count % 2 == 0 ? &object->most.x : &object->most.y;
      int64_t value;

      if (*words[i] == '\0')
        continue;
      if (!tiled_parse_length (words[i], &value, error))
        return FALSE;
      *least = count < 2 ? value : MIN (*least, value);
      *most = count < 2 ? value : MAX (*most, value);
      count++;
    }
  return count % 2 == 0 || tiled_refuse (error, _ ("the last point has an x, but no y"));
}

static gboolean
open_shape (TiledParser *parser, TiledAttributes *attributes, GError **error)
{
  TiledObject *object = &parser->file->object;
  const char *name = tiled_parser_get_frame (parser)->element->name;

  object->least = object->most = (TiledPoint){ 0 };
  for (object->shape = 0; !g_str_equal (plumb_tiled_reasons[object->shape].name, name);)
    object->shape++;
  return (object->shape != PLUMB_TILED_POLYGON && object->shape != PLUMB_TILED_POLYLINE)
         || read_points (object, tiled_read_text (attributes, "points"), error);
}

#define IN_LAYERS (TILED_IN_MAP | TILED_IN_GROUP)
#define HAS_PROPERTIES                                                               \
  (IN_LAYERS | TILED_IN_TILESET | TILED_IN_TILE | TILED_IN_OBJECTS | TILED_IN_OBJECT \
   | TILED_IN_TILES | TILED_IN_IMAGE | TILED_IN_PROPERTY)

/* The commonest come first. */
const TiledElement tiled_elements[] = {
  { "object", TILED_IN_OBJECTS | TILED_IN_TEMPLATE, TILED_IN_OBJECT, open_object, close_object },
  { "property", TILED_IN_PROPERTIES, TILED_IN_PROPERTY, tiled_open_property, tiled_close_property },
  { "properties", HAS_PROPERTIES, TILED_IN_PROPERTIES, NULL, NULL },
  { "item", TILED_IN_PROPERTY, TILED_IN_PROPERTY, tiled_open_property, tiled_close_property },
  { "tile", TILED_IN_DATA | TILED_IN_CHUNK, 0, open_cell, NULL },
  { "ellipse", TILED_IN_OBJECT, 0, open_shape, NULL },
  { "capsule", TILED_IN_OBJECT, 0, open_shape, NULL },
  { "point", TILED_IN_OBJECT, 0, open_shape, NULL },
  { "polygon", TILED_IN_OBJECT, 0, open_shape, NULL },
  { "polyline", TILED_IN_OBJECT, 0, open_shape, NULL },
  { "text", TILED_IN_OBJECT, 0, open_shape, NULL },
  { "map", TILED_IN_FILE, TILED_IN_MAP, open_map, close_map },
  { "template", TILED_IN_FILE, TILED_IN_TEMPLATE, NULL, NULL },
  { "tileset", TILED_IN_FILE | TILED_IN_MAP | TILED_IN_TEMPLATE, TILED_IN_TILESET, open_tileset,
    NULL },
  { "tileoffset", TILED_IN_TILESET, 0, open_tile_offset, NULL },
  { "tile", TILED_IN_TILESET, TILED_IN_TILE, open_tile, close_tile },
  { "image", TILED_IN_TILE, 0, open_tile_image, NULL },
  { "objectgroup", TILED_IN_TILE, TILED_IN_COLLISIONS, NULL, NULL },
  { "object", TILED_IN_COLLISIONS, 0, open_collision_shape, NULL },
  { "group", IN_LAYERS, TILED_IN_GROUP, open_layer, close_layer },
  { "objectgroup", IN_LAYERS, TILED_IN_OBJECTS, open_layer, close_layer },
  { "imagelayer", IN_LAYERS, TILED_IN_IMAGE, open_layer, close_layer },
  { "layer", IN_LAYERS, TILED_IN_TILES, open_tile_layer, close_layer },
  { "data", TILED_IN_TILES, TILED_IN_DATA, open_data, close_data },
  { "chunk", TILED_IN_DATA, TILED_IN_CHUNK, open_chunk, close_chunk },
  { 0 },
};
