/* A level as a map, with a layer for each kind. Tiled saves six digits of a position in TMX, so a
 * long level is cut into groups whose offsets keep their objects' own positions short. */
#include "tiled-writer.h"

#include "plumb-palette.h"

#define GRID PLUMB_PX (16)
#define FINE_SPAN PLUMB_PX (10000)
#define COARSE_SPAN PLUMB_PX (100000)
/* Room above the first object of a level that starts far down. */
#define HEADROOM PLUMB_PX (480)
/* Tiled counts pixels and ids in 32 bits, and the ids need room for what is added. */
#define MAX_MAP_LENGTH PLUMB_PX (2000000000)
#define MAX_TILED_ID 2000000000

typedef PLUMB_VECTOR (PlumbPlace) Line;

typedef struct
{
  const PlumbExport *export;
  const PlumbRecipe *recipe;
  PlumbReader *reader;
  PlumbAxis axis;
  /* Along the axis: where the map starts, and how long a group is. */
  int64_t origin;
  int64_t span;
  gboolean has_groups;
  /* The far corner of all objects. */
  PlumbPlace end;
  size_t n_objects;
  /* The ids that come next, and how many objects will need one. */
  int64_t layer_id;
  int64_t object_id;
  int64_t n_spare_ids;
  char **colours;
  guint64 used_paints;
  PLUMB_VECTOR (Line) route;
} Map;

static gboolean
keeps_id (const PlumbObject *object)
{
  return object->id > 0 && object->id <= MAX_TILED_ID;
}

static int64_t *
along (const Map *map, PlumbPlace *place)
{
  return map->axis == PLUMB_AXIS_DOWN ? &place->y : &place->x;
}

static void
measure (Map *map)
{
  PlumbRange positions = { 0 };
  const PlumbObject *object;

  map->span = COARSE_SPAN;
  for (PlumbListing listing = plumb_listing_begin (map->reader);
       plumb_job_proceed (map->export->job, 0) && (object = plumb_listing_next (&listing)) != NULL;)
    {
      int64_t position = plumb_object_position (object, map->axis);

      positions = (PlumbRange){ map->n_objects++ == 0 ? position : positions.min, position };
      map->end = (PlumbPlace){ MAX (map->end.x, object->x + object->width),
                               MAX (map->end.y, object->y + object->height) };
      map->span = position % 10 != 0 ? FINE_SPAN : map->span;
      map->object_id = keeps_id (object) ? MAX (map->object_id, object->id + 1) : map->object_id;
      map->n_spare_ids += !keeps_id (object);
    }

  /* What is added in Tiled is no part of a generated floor. */
  if (map->object_id > PLUMB_ID_SLOT)
    map->object_id = MAX (map->object_id, PLUMB_ID_PLACED);
  if (ABS (positions.min) > FINE_SPAN)
    map->origin = plumb_floor_div (positions.min - HEADROOM, GRID) * GRID;
  map->has_groups = positions.max - map->origin >= map->span;
  *along (map, &map->end) -= map->origin;
}

static gboolean
lies_between (PlumbPlace a, PlumbPlace b, PlumbPlace c)
{
  PlumbPlace in = { b.x - a.x, b.y - a.y };
  PlumbPlace out = { c.x - b.x, c.y - b.y };

  return in.x * out.y == in.y * out.x && in.x * out.x + in.y * out.y >= 0;
}

/* A line ends where the player passes through a wall, or where it grows too long for TMX. */
static void
extend_route (Map *map, PlumbPlace point, int64_t leap)
{
  Line *line = map->route.len > 0 ? &map->route.data[map->route.len - 1] : NULL;
  PlumbPlace last = line != NULL ? line->data[line->len - 1] : point;
  gboolean leaps = MAX (ABS (point.x - last.x), ABS (point.y - last.y)) > leap;

  if (line == NULL || leaps
      || ABS (*along (map, &last) - *along (map, &line->data[0])) > COARSE_SPAN)
    {
      line = plumb_push (&map->route);
      *line = (Line){ 0 };
      *plumb_push (line) = leaps ? point : last;
    }
  if (line->len > 1 && lies_between (line->data[line->len - 2], last, point))
    line->len--;
  *plumb_push (line) = point;
}

static void
trace_route (Map *map, const PlumbRun *run)
{
  const PlumbGame *game = map->recipe->game;
  g_autoptr (PlumbReader) reader = plumb_reader_new (run->level);
  PlumbPlayhead playhead = plumb_run_seek (run, reader, 0);
  PlumbRange breadth = game->breadth (map->recipe);

  do
    {
      PlumbPlace point
          = { plumb_to_geometry (plumb_state_place (game, &playhead.state, PLUMB_FIELD_X)),
              plumb_to_geometry (plumb_state_place (game, &playhead.state, PLUMB_FIELD_Y)) };

      *along (map, &point) -= map->origin;
      extend_route (map, point, (breadth.max - breadth.min) / 2);
    }
  while (plumb_run_advance (run, reader, &playhead));
}

static void
write_box (TiledNode *node, const int64_t *box)
{
  for (size_t i = PLUMB_BOX_X; i < PLUMB_N_BOX_PARAMS; i++)
    tiled_node_add_length (node, plumb_box_table.params[i].name, box[i]);
  if (node->is_xml)
    return;
  tiled_node_add_int (node, "rotation", 0);
  tiled_node_add_flag (node, "visible", TRUE);
}

/* NULL if TMX keeps all its digits. */
static char *
describe_exact_box (const int64_t *box)
{
  for (size_t i = PLUMB_BOX_X; i < PLUMB_N_BOX_PARAMS; i++)
    if (tiled_round_as_tmx (box[i]) != box[i])
      return g_strjoin (" ", plumb_number (box[PLUMB_BOX_X], PLUMB_GEOMETRY_DECIMALS).text,
                        plumb_number (box[PLUMB_BOX_Y], PLUMB_GEOMETRY_DECIMALS).text,
                        plumb_number (box[PLUMB_BOX_WIDTH], PLUMB_GEOMETRY_DECIMALS).text,
                        plumb_number (box[PLUMB_BOX_HEIGHT], PLUMB_GEOMETRY_DECIMALS).text, NULL);
  return NULL;
}

static gboolean
is_name (const PlumbMember *member)
{
  return g_str_equal (member->name, TILED_KEPT_NAME) && member->type == PLUMB_VALUE_TEXT
         && *member->text != '\0';
}

static void
write_properties (const Map *map,
                  TiledNode *node,
                  const PlumbObject *object,
                  const GArray *members,
                  const int64_t *box)
{
  PlumbTable props = plumb_kinds_props_of (map->recipe, object);
  g_autofree char *exact = describe_exact_box (box);
  g_autofree char *original = tiled_members_write (map->recipe, object, members);

  if (props.count == 0 && members->len == 0 && exact == NULL && keeps_id (object))
    return;

  TiledNode list = tiled_node_open_list (node, "properties");

  for (size_t i = 0; i < props.count; i++)
    tiled_node_add_param (&list, &props.params[i], object->props[i]);
  for (guint i = 0; i < members->len; i++)
    {
      const PlumbMember *member = &g_array_index (members, PlumbMember, i);

      if (!is_name (member))
        tiled_node_add_property (&list, member->name, member->type, member->text);
    }
  if (!keeps_id (object))
    tiled_node_add_property (&list, TILED_ID, PLUMB_VALUE_INTEGER,
                             plumb_number (object->id, 0).text);
  if (exact != NULL)
    tiled_node_add_property (&list, TILED_BOX, PLUMB_VALUE_TEXT, exact);
  if (original != NULL)
    tiled_node_add_property (&list, TILED_MEMBERS, PLUMB_VALUE_TEXT, original);
  tiled_node_close (&list);
}

static void
write_object (Map *map, TiledNode *list, PlumbObject object, int64_t offset)
{
  g_autoptr (GArray) members = plumb_members_list (map->recipe, &object, TRUE);
  const PlumbMember *name = plumb_members_find (members, TILED_KEPT_NAME);
  TiledNode node = tiled_node_open_object (list);

  plumb_object_shift (&object, map->axis, -map->origin - offset);

  const int64_t box[PLUMB_N_BOX_PARAMS]
      = { object.id, object.x, object.y, object.width, object.height };

  tiled_node_add_int (&node, "id", keeps_id (&object) ? object.id : map->object_id++);
  if (name != NULL && is_name (name))
    tiled_node_add_text (&node, "name", name->text);
  else if (!node.is_xml)
    tiled_node_add_text (&node, "name", "");
  tiled_node_add_text (&node, "type", plumb_kinds_name_of (map->recipe, &object));
  write_box (&node, box);
  write_properties (map, &node, &object, members, box);
  tiled_node_close (&node);
}

static TiledNode
open_object_layer (Map *map, TiledNode *layers, const char *name, const char *colour)
{
  TiledNode layer = tiled_node_open_layer (layers, "objectgroup", map->layer_id++, name);

  tiled_node_add_text (&layer, "color", colour);
  tiled_node_add_text (&layer, "draworder", "index");
  return layer;
}

/* The first kind always has a layer, so that there is one to draw in. */
static void
write_kind (Map *map,
            TiledNode *layers,
            size_t kind,
            const PlumbObjectVector *objects,
            int64_t offset)
{
  size_t at = 0;

  while (at < objects->len && plumb_kinds_number_of (map->recipe, &objects->data[at]) != kind)
    at++;
  if (at == objects->len && kind > 0)
    return;
  if (map->colours[kind] == NULL)
    {
      PlumbObject example
          = at < objects->len ? objects->data[at] : plumb_kinds_make_object (map->recipe, kind);
      g_autoptr (PlumbReader) reader = plumb_reader_new (map->export->level);

      map->colours[kind] = tiled_pick_colour (reader, &example, &map->used_paints);
    }

  TiledNode layer = open_object_layer (map, layers, plumb_kinds_get_name (map->recipe, kind),
                                       map->colours[kind]);
  TiledNode list = tiled_node_open_list (&layer, "objects");

  for (; at < objects->len; at++)
    if (plumb_kinds_number_of (map->recipe, &objects->data[at]) == kind)
      write_object (map, &list, objects->data[at], offset);
  tiled_node_close (&list);
  tiled_node_close (&layer);
}

static void
write_kinds (Map *map, TiledNode *layers, const PlumbObjectVector *objects, int64_t offset)
{
  for (size_t kind = 0; kind < plumb_kinds_count (map->recipe); kind++)
    write_kind (map, layers, kind, objects, offset);
}

static void
write_group (Map *map, TiledNode *layers, const PlumbObjectVector *objects, int64_t offset)
{
  g_autofree char *name
      = g_strdup_printf ("%s %s", map->axis == PLUMB_AXIS_DOWN ? "y" : "x",
                         plumb_number (map->origin + offset, PLUMB_GEOMETRY_DECIMALS).text);
  TiledNode group = tiled_node_open_layer (layers, "group", map->layer_id++, name);

  tiled_node_add_length (&group, map->axis == PLUMB_AXIS_DOWN ? "offsety" : "offsetx", offset);

  TiledNode list = tiled_node_open_list (&group, "layers");

  write_kinds (map, &list, objects, offset);
  tiled_node_close (&list);
  tiled_node_close (&group);
}

static int64_t
find_offset (const Map *map, const PlumbObject *object)
{
  int64_t position = plumb_object_position (object, map->axis) - map->origin;

  return map->has_groups ? tiled_round_as_tmx (MAX (position, 0) / map->span * map->span) : 0;
}

static void
write_objects (Map *map, TiledNode *layers)
{
  PlumbListing listing = plumb_listing_begin (map->reader);
  const PlumbObject *object = plumb_listing_next (&listing);
  PlumbObjectVector objects = { 0 };

  do
    {
      int64_t offset = object != NULL ? find_offset (map, object) : 0;

      for (objects.len = 0; object != NULL && find_offset (map, object) == offset;
           object = plumb_listing_next (&listing))
        *plumb_push (&objects) = *object;
      (map->has_groups ? write_group : write_kinds) (map, layers, &objects, offset);
    }
  while (object != NULL && plumb_job_proceed (map->export->job, listing.next));
  free (objects.data);
}

static void
write_route (Map *map, TiledNode *layers)
{
  g_autofree char *colour = g_strdup_printf ("#%06x", plumb_palette_get (FALSE)->route >> 8);
  TiledNode layer = open_object_layer (map, layers, "route", colour);

  tiled_node_add_flag (&layer, "locked", TRUE);

  TiledNode list = tiled_node_open_list (&layer, "objects");

  for (size_t i = 0; i < map->route.len; i++)
    {
      const Line *line = &map->route.data[i];
      PlumbPlace origin
          = { tiled_round_as_tmx (line->data[0].x), tiled_round_as_tmx (line->data[0].y) };
      TiledNode node = tiled_node_open_object (&list);

      tiled_node_add_int (&node, "id", map->object_id++);
      tiled_node_add_text (&node, "name", "");
      tiled_node_add_text (&node, "type", TILED_ROUTE_TYPE);
      write_box (&node, (const int64_t[PLUMB_N_BOX_PARAMS]){
                            [PLUMB_BOX_X] = origin.x, [PLUMB_BOX_Y] = origin.y });
      tiled_node_add_polyline (&node, line->data, line->len, origin);
      tiled_node_close (&node);
    }
  tiled_node_close (&list);
  tiled_node_close (&layer);
}

static void
write_head (Map *map, TiledNode *node)
{
  const PlumbGame *game = map->recipe->game;
  gboolean is_room = plumb_game_is_room (game);
  int64_t grid = is_room ? game->kinds[0].width : GRID;
  int64_t length
      = is_room ? game->room_length (map->recipe).max : *along (map, &map->end) + 2 * grid;
  int64_t breadth = game->breadth (map->recipe).max;
  int64_t n_groups = map->has_groups
                         ? MIN ((int64_t) map->n_objects, *along (map, &map->end) / map->span + 1)
                         : 1;
  int64_t cells[] = { plumb_ceil_div (CLAMP (breadth, grid, MAX_MAP_LENGTH), grid),
                      plumb_ceil_div (CLAMP (length, grid, MAX_MAP_LENGTH), grid) };

  tiled_node_add_text (node, "version", "1.8");
  tiled_node_add_text (node, "tiledversion", "1.8.2");
  tiled_node_add_text (node, "orientation", "orthogonal");
  tiled_node_add_text (node, "renderorder", "right-down");
  tiled_node_add_int (node, "width", cells[map->axis != PLUMB_AXIS_DOWN]);
  tiled_node_add_int (node, "height", cells[map->axis == PLUMB_AXIS_DOWN]);
  tiled_node_add_length (node, "tilewidth", grid);
  tiled_node_add_length (node, "tileheight", grid);
  tiled_node_add_flag (node, "infinite", FALSE);
  tiled_node_add_text (node, "backgroundcolor", "#fdfdfd");
  tiled_node_add_int (node, "nextlayerid",
                      n_groups * (int64_t) (plumb_kinds_count (map->recipe) + 1) + 2);
  tiled_node_add_int (node, "nextobjectid",
                      map->object_id + map->n_spare_ids + (int64_t) map->route.len);
}

static gboolean
write_map (GString *out, const PlumbExport *export, gboolean is_xml)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (export->level);
  g_autoptr (PlumbReader) reader = plumb_reader_new (export->level);
  Map map = { .export = export,
              .recipe = recipe,
              .reader = reader,
              .axis = recipe->game->axis,
              .layer_id = 1,
              .object_id = 1,
              .colours = g_new0 (char *, plumb_kinds_count (recipe)) };
  TiledNode node = tiled_node_open_map (out, is_xml);

  measure (&map);
  if ((export->parts & PLUMB_EXPORT_ROUTE) && export->solution->run != NULL)
    trace_route (&map, export->solution->run);
  write_head (&map, &node);
  tiled_write_settings (&node, export, map.origin);

  TiledNode tilesets = tiled_node_open_list (&node, "tilesets");

  tiled_node_close (&tilesets);

  TiledNode layers = tiled_node_open_list (&node, "layers");

  write_objects (&map, &layers);
  if (map.route.len > 0)
    write_route (&map, &layers);
  tiled_node_close (&layers);
  tiled_node_close (&node);

  for (size_t i = 0; i < map.route.len; i++)
    free (map.route.data[i].data);
  free (map.route.data);
  for (size_t i = 0; i < plumb_kinds_count (recipe); i++)
    g_free (map.colours[i]);
  g_free (map.colours);
  return TRUE;
}

gboolean
plumb_tiled_write_json (GString *out, const PlumbExport *export, GError **error)
{
  return write_map (out, export, FALSE);
}

gboolean
plumb_tiled_write_xml (GString *out, const PlumbExport *export, GError **error)
{
  return write_map (out, export, TRUE);
}
