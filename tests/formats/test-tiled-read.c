/* Maps that were drawn elsewhere. */
#include "tiled-support.h"

#include "plumb-values.h"
#include "tower/tower.h"

/* The gids 1, 2 flipped, 0, 1 and then 0, 1, 1, 1. */
#define CELLS "1,2147483650,0,1,\n0,1,1,1"
#define RAW "AQAAAAIAAIAAAAAAAQAAAAAAAAABAAAAAQAAAAEAAAA="
#define ZLIB "eJxjZGBgYGJgaABSDIwMEMCIhAENJACI"
#define GZIP "H4sIAAAAAAACA2NkYGBgYmBoAFIMjAwQwIiEAVyLRcwgAAAA"
#define ZSTD "KLUv/QRYvQAAeAEAAAACAACAAAAAAAEAAQIAOyMMQAkGid+a"
#define RUNS "1 platform 0 0 32 8; 2 platform 48 0 16 8; 3 platform 16 8 48 8; "

#define SHAPES                                                                         \
  XML_OBJECTS ("<object id='1' x='1' y='1' width='9' height='4'><ellipse/></object>"   \
               "<object id='2' x='1' y='2' width='9' height='4'><capsule/></object>"   \
               "<object id='3' x='50' y='9'><point/></object>"                         \
               "<object id='4' x='5' y='6'><polygon points='0,0 -2,8 4,-2'/></object>" \
               "<object id='5' x='5' y='5'><polyline points='0,0 30,0'/></object>"     \
               "<object id='6' y='6' width='9' height='4'><text>Hi</text></object>"    \
               "<object id='7' gid='1' y='11' width='9' height='4'/>"                  \
               "<object id='8' y='8' width='9'/>"                                      \
               "<object id='9' width='9' height='4' rotation='15'/>")

typedef struct
{
  const char *name;
  const char *map;
  const char *objects;
  const char *omissions;
  /* With spaces between them. */
  const char *layer_rules;
  const char *type_rules;
} Case;

static const Case cases[] = {
  { "offsets/xml",
    TMX (
        "",
        "<group offsetx='100' offsety='0.5'><group offsetx='-10'><objectgroup offsety='20' visible='0'>"
        "<object id='3' x='1.005' y='1.23457e+06' width='5' height='6'/></objectgroup></group>"
        "<objectgroup><object id='4' width='1' height='1'/></objectgroup></group>"),
    "4 platform 100 0.5 1 1; 3 platform 91.01 1234590.5 5 6; ", "", NULL, NULL },
  { "offsets/json",
    TMJ (
        "'layers': [{'layers': [{'objects': [{'id': 3, 'x': 1, 'y': 2, 'width': 5, 'height': 6, 'ellipse': false}],"
        "'type': 'objectgroup', 'offsety': 20}], 'offsetx': 100, 'offsety': 0.5, 'type': 'group'}]"),
    "3 platform 101 22.5 5 6; ", "", NULL, NULL },
  { "type-or-class",
    JSON_OBJECTS (
        "{'id': 1, 'type': 'Spring', 'width': 1, 'height': 1}, {'id': 2, 'class': 'spiked', 'width': 1, 'height': 1},"
        "{'id': 3, 'type': '', 'class': 'Foe', 'name': 'Bo', 'width': 1, 'height': 1}"),
    "1 spring 0 0 1 1; 2 spiked 0 0 1 1; 3 platform 0 0 1 1 'tiled_name': 'Bo' 'tiled_type': 'Foe'; ",
    "", NULL, NULL },
  { "right-angles",
    XML_OBJECTS ("<object id='1' x='50' y='0' width='10' height='4' rotation='90'/>"
                 "<object id='2' x='50' y='20' width='10' height='4' rotation='-90'/>"
                 "<object id='3' x='50' y='40' width='10' height='4' rotation='540'/>"),
    "1 platform 46 0 4 10; 2 platform 50 10 4 10; 3 platform 40 36 10 4; ", "", NULL, NULL },
  { "shapes/are-listed", SHAPES, "",
    "o ellipse 1; o capsule 1; o point 1; o polygon 1; o polyline 1; o text 1; o tile_object 1; o no_area 1; o rotated 1; ",
    NULL, NULL },
  { "shapes/take-a-kind", SHAPES,
    "1 spring 1 1 9 4; 2 spring 1 2 9 4; 3 spring 10 3 80 12; 4 spring 3 4 6 10; 5 spring 5 5 30 12; 6 spring 0 6 9 4; "
    "7 spring 0 7 9 4; 8 spring 0 8 9 12; ",
    "o rotated 1; ", "O=Spring", NULL },
  { "shapes/json",
    JSON_OBJECTS (
        "{'id': 1, 'point': true}, {'id': 2, 'text': {'text': 'a'}}, {'id': 3, 'capsule': true},"
        "{'id': 4, 'type': 'spring', 'x': 5, 'polygon': [{'x': 0, 'y': 0}, {'x': -2, 'y': 8}]}"),
    "4 spring 3 0 2 8; ", "o point 1; o text 1; o capsule 1; ", NULL, NULL },
  { "tile-objects",
    TMX (
        "",
        "<tileset firstgid='5' tilewidth='8' tileheight='8' objectalignment='center'><tileoffset x='1' y='2'/>"
        "<tile id='1' class='spring'><properties><property name='hp' type='int' value='3'/></properties></tile></tileset>"
        "<objectgroup><object id='1' gid='3221225478' x='100' y='100' width='16' height='8'/>"
        "<object id='2' gid='6' x='0' y='200'/></objectgroup>"),
    "1 spring 94 98 16 8 'hp': 3; 2 spring -3 198 8 8 'hp': 3; ", "", NULL, NULL },
  { "ids-become-unique",
    XML_OBJECTS ("<object id='7' width='1' height='1'/><object id='7' y='1' width='1' height='1'/>"
                 "<object y='2' width='1' height='1'/><object id='9'/>"),
    "7 platform 0 0 1 1; 11 platform 0 1 1 1; 10 platform 0 2 1 1; ", "o no_area 1; ", NULL, NULL },
  { "too-far-out", XML_OBJECTS ("<object id='1' y='3e11' width='1' height='1'/>"), "",
    "o out_of_range 1; ", NULL, NULL },
  { "properties/xml",
    XML_OBJECTS (
        "<object id='1' width='1' height='1'><properties><property name='x' type='int' value='4'/>"
        "<property name='coins' value='many'/><property name='c' type='color' value='#80ff0000'/>"
        "<property name='b' type='bool' value='true'/><property name='t'>a\nb</property>"
        "<property name='k' type='class'><properties><property name='f' type='float' value='0.50'/></properties></property>"
        "<property name='l' type='list'><item type='int' value='1'/><item value='z'/></property></properties></object>"),
    "1 platform 0 0 1 1 'b': true 'c': '#ff000080' 'k': {'f': 0.5} 'l': [1, 'z'] 't': 'a\\nb' 'tiled_coins': 'many' 'tiled_x': 4; ",
    "", NULL, NULL },
  { "properties/json",
    JSON_OBJECTS (
        "{'id': 1, 'width': 1, 'height': 1, 'properties': [{'name': 'k', 'type': 'class', 'value': {'a':[1]}},"
        "{'name': 'n', 'type': 'string', 'value': '3'}]},"
        "{'id': 2, 'width': 1, 'height': 1, 'properties': {'n': 2, 'c': '#ff102030'}, 'propertytypes': {'n': 'int', 'c': 'color'}}"),
    "1 platform 0 0 1 1 'k': {'a': [1]} 'n': '3'; 2 platform 0 0 1 1 'c': '#102030' 'n': 2; ", "",
    NULL, NULL },
  { "rules/take-turns",
    TMX (
        "",
        "<group name='g'><objectgroup name='a'><object id='1' width='1' height='1' type='clock'/>"
        "<object id='2' width='1' height='1' type='Foe'/></objectgroup>"
        "<objectgroup name='b'><object id='3' width='1' height='1' type='Foe'/></objectgroup></group>"
        "<objectgroup name='Fragile'><object id='4' width='1' height='1'/><object id='5' type='player'/></objectgroup>"),
    "5 player_marker -12 -12 24 24 'tiled_type': 'player'; 1 spring 0 0 1 1 'tiled_type': 'clock'; 2 Foe 0 0 1 1; 4 fragile 0 0 1 1; ",
    "b left_out 1; ", "g=xray g=spring b=none", "Foe=marker player=marker" },

  { "tiles/csv", XML_TILES ("<data encoding='csv'>\r\n" CELLS "\r\n</data>"), RUNS, "", NULL,
    NULL },
  { "tiles/elements",
    XML_TILES (
        "<data><tile gid='1'/><tile gid='2'/><tile/><tile gid='1'/>\n<tile/><tile gid='1'/><tile gid='1'/><tile gid='1'/></data>"),
    RUNS, "", NULL, NULL },
  { "tiles/base64", XML_TILES ("<data encoding='base64'>\n " RAW "\n</data>"), RUNS, "", NULL,
    NULL },
  { "tiles/zlib", XML_TILES ("<data encoding='base64' compression='zlib'>" ZLIB "</data>"), RUNS,
    "", NULL, NULL },
  { "tiles/gzip", XML_TILES ("<data encoding='base64' compression='gzip'>" GZIP "</data>"), RUNS,
    "", NULL, NULL },
  { "tiles/zstd", JSON_TILES ("'data': '" ZSTD "', 'encoding': 'base64', 'compression': 'zstd'"),
    RUNS, "", NULL, NULL },
  { "tiles/list", JSON_TILES ("'data': [" CELLS "]"), RUNS, "", NULL, NULL },
  { "tiles/chunks-join",
    XML_TILES ("<data encoding='csv'><chunk x='0' y='-1' width='2' height='2'>1,0,1,1</chunk>"
               "<chunk x='-2' y='-1' width='2' height='2'>0,1,1,0</chunk></data>"),
    "1 platform -16 -8 32 8; 2 platform -32 0 16 8; 3 platform 0 0 32 8; ", "", NULL, NULL },
  { "tiles/chunks-in-json",
    JSON_TILES (
        "'offsetx': 3, 'encoding': 'base64', 'compression': 'zlib', 'chunks': [{'data': '" ZLIB
        "', 'x': 0, 'y': 0, 'width': 8, 'height': 1},"
        "{'data': '" ZLIB "', 'x': 8, 'y': 0, 'width': 8, 'height': 1}]"),
    "1 platform 3 0 32 8; 2 platform 51 0 16 8; 3 platform 83 0 80 8; 4 platform 179 0 16 8; 5 platform 211 0 48 8; ",
    "", NULL, NULL },
  { "tiles/solid-and-typed",
    TMX (
        "",
        "<tileset firstgid='1'><tile id='0'><objectgroup><object width='9' height='9'/></objectgroup></tile>"
        "<tile id='1'><properties><property name='Solid' type='bool' value='true'/></properties></tile><tile id='3' type='lava'/></tileset>"
        "<layer name='t' width='4' height='2'><data encoding='csv'>1,2,3,1,4,4,1,3</data></layer><imagelayer name='i'/>"),
    "1 platform 0 0 32 8; 2 platform 48 0 16 8; 3 spiked 0 8 32 8; 4 platform 32 8 16 8; ",
    "t tiles_not_solid 2; i image 1; ", NULL, "lava=spiked" },
  { "tiles/old-tileset",
    TMJ (
        "'tilesets': [{'firstgid': 1, 'tiles': {'1': {'type': 'spring'}}, 'tileproperties': {'0': {'collides': false}}}],"
        "'layers': [{'type': 'tilelayer', 'name': 't', 'width': 4, 'height': 2, 'data': [" CELLS
        "]}]"),
    "1 spring 16 0 16 8; ", "t tiles_not_solid 5; ", NULL, NULL },
  { "tiles/left-out", JSON_TILES ("'data': [" CELLS "]"), "", "t tiles_left_out 6; ", "t=none",
    NULL },
  { "isometric",
    "<map orientation='isometric' tilewidth='8' tileheight='8'><properties><property name='a' value='b'/></properties>"
    "<layer name='t' width='1' height='1'><data encoding='csv'>1</data></layer>"
    "<objectgroup name='o'><object width='1' height='1'/></objectgroup></map>",
    "", "t tiles_off_grid 1; o isometric 1; map map_properties 1; ", NULL, NULL },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_auto (GStrv) layers = g_strsplit (row->layer_rules != NULL ? row->layer_rules : "", " ", -1);
  g_auto (GStrv) types = g_strsplit (row->type_rules != NULL ? row->type_rules : "", " ", -1);
  g_autoptr (PlumbLoaded) loaded = tiled_read (
      row->map, &(PlumbReadOptions){ .tiled = &(PlumbTiledOptions){ .rules = { layers, types } } });

  tiled_assert_objects (loaded, row->objects);
  tiled_assert_omissions (loaded, row->omissions);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  g_assert_true (loaded->imported);
}

static void
test_templates (void)
{
  g_autofree char *folder = support_make_folder ();
  g_autofree char *path = g_build_filename (folder, "m.tmj", NULL);

  g_free (tiled_put_file (
      folder, "t/box.tx",
      "<template><object name='Box' type='fragile' width='30' height='5'><properties><property name='a' value='old'/>"
      "<property name='b' value='kept'/><property name='coins' type='int' value='4'/></properties></object></template>"));
  g_free (tiled_put_file (
      folder, "t/oval.tj",
      "{'type': 'template', 'object': {'ellipse': true, 'width': 3, 'height': 3}}"));
  g_free (tiled_put_file (
      folder, "t/tile.tx",
      "<template><tileset firstgid='7' source='../set.tsj'/><object gid='8' width='8' height='8'/></template>"));
  g_free (tiled_put_file (
      folder, "set.tsj",
      "{'type': 'tileset', 'tiles': [{'id': 1, 'type': 'spring'}, {'id': 2, 'type': 'xray'}]}"));

  g_autoptr (PlumbLoaded) loaded = tiled_read (
      TMJ (
          "'tilesets': [{'firstgid': 1, 'source': 'set.tsj'}], 'layers': [{'type': 'objectgroup', 'name': 'o', 'objects': ["
          "{'id': 1, 'template': 't/box.tx', 'x': 2, 'width': 9, 'properties': [{'name': 'a', 'value': 'new'}]},"
          "{'id': 2, 'template': 't/oval.tj'}, {'id': 3, 'template': 't/tile.tx', 'y': 20},"
          "{'id': 4, 'template': 't/tile.tx', 'y': 40, 'gid': 3}]}]"),
      &(PlumbReadOptions){ .path = path });

  tiled_assert_objects (
      loaded,
      "1 fragile 2 0 9 5 'a': 'new' 'b': 'kept' 'tiled_name': 'Box'; 3 spring 0 12 8 8; 4 xray 0 32 8 8; ");
  tiled_assert_omissions (loaded, "o ellipse 1; ");
  g_assert_cmpint (loaded->recipe->placed->objects.data[0].props[TOWER_PROP_COINS], ==, 4);
  g_assert_cmpuint (loaded->imports.data[0].n_imported, ==, 3);
  g_assert_cmpuint (loaded->imports.data[0].n_skipped, ==, 1);
  g_assert_cmpuint (loaded->warnings->len, ==, 1);
  support_remove_folder (folder);
}

static void
test_field_and_game (void)
{
  static const char map[] = XML_OBJECTS ("<object id='1' x='900' width='50.5' height='1'/>");
  g_autoptr (PlumbRecipe) base = support_preset_recipe ("default", "width=700 max_fall=300");
  g_autoptr (PlumbLoaded) plain = tiled_read (map, NULL);
  g_autoptr (PlumbLoaded) based = tiled_read (map, &(PlumbReadOptions){ .base = base });
  g_autoptr (PlumbLoaded) room
      = tiled_read (XML_TILES ("<data encoding='csv'>1,1,0,0,0,0,0,0</data>"),
                    &(PlumbReadOptions){ .game = plumb_game_parse ("kid", NULL) });

  g_assert_cmpint (plain->recipe->settings[TOWER_WIDTH], ==, PLUMB_PX (951));
  g_assert_cmpint (based->recipe->settings[TOWER_WIDTH], ==, PLUMB_PX (700));
  g_assert_cmpint (based->recipe->settings[TOWER_MAX_FALL], ==, PLUMB_PX (300));
  tiled_assert_objects (room, "1 block 0 0 16 8; 2 block 16 0 16 8; ");
}

/* Whatever the chunks, the runs cover each solid cell once, and no two of them touch. */
static void
test_random_tiles (void)
{
  enum
  {
    SIDE = 12,
    CHUNK = 4
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (GString) map
      = g_string_new ("<map tilewidth='1' tileheight='1'><layer><data encoding='csv'>");
  int gids[SIDE][SIDE + 2] = { 0 };

  for (int chunk = 9; chunk-- > 0;)
    {
      int left = chunk % 3 * CHUNK;
      int top = chunk / 3 * CHUNK;

      g_string_append_printf (map, "<chunk x='%d' y='%d' width='4' height='4'>", left + 1, top);
      for (int i = 0; i < CHUNK * CHUNK; i++)
        g_string_append_printf (map, "%d,",
                                gids[top + i / CHUNK][left + 1 + i % CHUNK]
                                = g_rand_int_range (random, 0, 4));
      g_string_append (map, "</chunk>");
    }

  g_autoptr (PlumbLoaded) loaded
      = tiled_read (g_string_append (map, "</data></layer></map>")->str, NULL);
  const PlumbObject *object = loaded->recipe->placed->objects.data;

  for (int row = 0; row < SIDE; row++)
    for (int start = 1, end = 1; start <= SIDE; start = ++end)
      {
        while (gids[row][end] != 0)
          end++;
        if (end == start)
          continue;
        g_assert_cmpint (object->y, ==, PLUMB_PX (row));
        g_assert_cmpint (object->x, ==, PLUMB_PX (start));
        g_assert_cmpint (object++->width, ==, PLUMB_PX (end - start));
      }
  g_assert_cmpint (object - loaded->recipe->placed->objects.data, ==, loaded->tiled->n_runs);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tiled/read/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/tiled/read/templates-resolve-across-folders-and-formats", test_templates);
  g_test_add_func ("/tiled/read/the-field-fits-the-map", test_field_and_game);
  g_test_add_func ("/tiled/read/tiles/runs-match-a-plain-scan", test_random_tiles);
  return g_test_run ();
}
