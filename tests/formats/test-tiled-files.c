/* Maps as people save them, and maps that must be refused. */
#include "tiled-support.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define OWN(properties, objects)                                                                  \
  TMX ("",                                                                                        \
       "<properties><property name='plumbline_game' value='tower'/>" properties "</properties>\n" \
       "<objectgroup>" objects "</objectgroup>")

static const struct
{
  const char *name;
  const char *map;
  const char *message;
} refusals[] = {
  { "number/xml", XML_OBJECTS ("\n  <object x='1,5'/>"),
    "m:3:3: object.x: “1,5” is not a number*" },
  { "number/json", JSON_OBJECTS ("{},\n {'y': true}"),
    "m:3:8: layers[0].objects[1].y: “true” is not a number*" },
  { "layer-type", TMJ ("'layers': [{'type': 'objects'}]"),
    "m:2:21: layers[0].type: “objects” is not known*" },
  { "cut-short", "<map>\n<objectgroup><obj", "m:2:14: the file ends too early*" },
  { "mismatched", "<map>\n<group></map>", "m:2:10: this is not valid XML: mismatched tag" },
  { "other-xml", "<svg/>", "m:1:1: expected Tiled’s “map”, but found “svg”" },
  { "tileset", "{'tiledversion': '1.8', 'type': 'tileset'}",
    "m:1:1: expected Tiled’s “map”, but found “tileset”" },
  { "entities", "<!DOCTYPE map [<!ENTITY a 'b'>]><map>&a;</map>",
    "m:1:*: a map may not declare entities*" },
  { "encoding", "<?xml version='1.0' encoding='runes'?><map/>", "m:1:*runes*" },
  { "few-tiles", XML_TILES ("\n<data encoding='csv'>1,2</data>"),
    "m:3:1: the data does not hold the 8 tiles*" },
  { "many-tiles", JSON_TILES ("'data': [1,1,1,1,1,1,1,1,1]"),
    "m:2:*: layers[0]: the data does not hold the 8 tiles*" },
  { "bad-tile", JSON_TILES ("'data': [1,4294967296]"),
    "*: tile 2 of the data is not a whole number*" },
  { "bad-base64", XML_TILES ("<data encoding='base64'>A?AA</data>"), "*: the data is not base64" },
  { "bad-zlib", XML_TILES ("<data encoding='base64' compression='zlib'>AAAA</data>"),
    "*: the zlib data is damaged*" },
  { "compression", XML_TILES ("<data encoding='base64' compression='lzma'>AAAA</data>"),
    "*“lzma” is not known*" },
  /* These hold a thousand zeros. */
  { "zlib-bomb",
    XML_TILES ("<data encoding='base64' compression='zlib'>eJxjYBgFo2AUDHcAAAPoAAE=</data>"),
    "*holds more than its 8 tiles" },
  { "zstd-bomb",
    XML_TILES (
        "<data encoding='base64' compression='zstd'>KLUv/QRYTQAAEAAAAQDjK4AFWgdEeQ==</data>"),
    "*holds more than its 8 tiles" },
  { "cells", TMX ("", "<layer width='8001' height='8000'><data encoding='csv'>1</data></layer>"),
    "*at most 64000000 cells*" },
  { "setting", OWN ("<property name='gravity' value='-1'/>", ""),
    "m:*: the map’s property “gravity”: -1 is out of range*" },
  { "game", TMX ("", "<properties><property name='plumbline_game' value='chess'/></properties>"),
    "*“plumbline_game”: “chess” is not known*" },
  { "own-property",
    OWN (
        "",
        "\n<object width='1' height='1'><properties><property name='coins' value='x'/></properties></object>"),
    "m:4:1: coins: “x” is not a number*" },
};

static void
assert_refused (const char *map, const PlumbReadOptions *options, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlumbLoaded) loaded = tiled_try (map, options, &error);

  g_assert_null (loaded);
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static void
test_refusal (gconstpointer index)
{
  assert_refused (refusals[GPOINTER_TO_SIZE (index)].map, NULL,
                  refusals[GPOINTER_TO_SIZE (index)].message);
}

static void
assert_too_many (const char *head, const char *repeated, int count, const char *pattern)
{
  g_autoptr (GString) map = g_string_new (head);

  for (int i = 0; i < count; i++)
    g_string_append (map, repeated);
  assert_refused (map->str, NULL, pattern);
}

static void
test_limits (void)
{
  assert_too_many ("<map>", "<group>", PLUMB_TILED_MAX_DEPTH, "*nested more than 100 deep");
  assert_too_many ("<map>", "<tileset/>", PLUMB_TILED_MAX_TILESETS + 1, "*at most 10000 tilesets");
  assert_too_many ("<map><properties><property type='list'>", "<item/>",
                   PLUMB_TILED_MAX_PROPERTIES + 1, "*more than 1000 properties");
}

static void
test_encodings (void)
{
  static const char *const encodings[][3] = {
    { "UTF-8", "UTF-8", "\xEF\xBB\xBF" },
    { "UTF-16LE", "UTF-16", "\xEF\xBB\xBF" },
    { "UTF-16BE", "UTF-16", "\xEF\xBB\xBF" },
    { "UTF-16LE", "UTF-16", "" },
    { "ISO-8859-1", "ISO-8859-1", "" },
    { "WINDOWS-1252", "windows-1252", "" },
    { "GBK", "GBK", "" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "%s<?xml version='1.0' encoding='%s'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n<!-- Hi -->\r\n"
          "<Map><OBJECTGROUP>\r\n<object id='1' Name='é &amp; &#xe8;' WIDTH='2' height='3'/></OBJECTGROUP></Map>\r\n",
          encodings[i][2], encodings[i][1]);
      g_autoptr (GError) error = NULL;
      gsize length;
      g_autofree char *bytes = g_convert (text, -1, encodings[i][0], "UTF-8", NULL, &length, NULL);
      g_autoptr (PlumbLoaded) loaded = plumb_parse ("m", bytes, length, PLUMB_ACCEPT_LEVEL, &error);

      g_assert_no_error (error);
      tiled_assert_objects (loaded, "1 platform 0 0 2 3 'tiled_name': 'é & è'; ");
    }
}

static void
test_referred_files (void)
{
  static const char *const warnings[] = {
    "*/none: cannot read it: *",
    "*/pipe: it is not a regular file",
    "*: it is not a regular file",
    "*/huge: it is larger than the limit of 64 MiB",
    "*/self:1:1: expected Tiled’s “template”, but found “map”",
    "*/empty: it holds no object",
    "*a tileset is not read*/pipe: it is not a regular file",
  };
  g_autofree char *folder = support_make_folder ();
  g_autofree char *pipe = g_build_filename (folder, "pipe", NULL);
  g_autofree char *huge
      = tiled_put_file (folder, "huge", "<template><object width='1' height='1'/></template>");
  g_autofree char *self = tiled_put_file (folder, "self", "<map/>");

  g_free (tiled_put_file (folder, "empty", "<template/>"));
  g_assert_cmpint (mkfifo (pipe, 0600), ==, 0);
  g_assert_cmpint (truncate (huge, ((off_t) PLUMB_TILED_MAX_FILE_MIB << 20) + 1), ==, 0);

  g_autoptr (PlumbLoaded) loaded = tiled_read (
      TMX (
          "",
          "<tileset firstgid='1' source='pipe'/><objectgroup name='o'><object template='none' width='1' height='1'/>"
          "<object template='pipe'/><object template='./pipe'/><object template='.'/><object template='huge'/>"
          "<object template='self'/><object template='empty'/></objectgroup>"
          "<layer width='1' height='1'><data encoding='csv'>1</data></layer>"),
      &(PlumbReadOptions){ .path = self, .tiled = &(PlumbTiledOptions){ .job = NULL } });

  tiled_assert_objects (loaded, "1 platform 0 0 16 8; ");
  tiled_assert_omissions (loaded, "o no_template 7; ");
  g_assert_cmpuint (loaded->warnings->len, ==, G_N_ELEMENTS (warnings));
  for (size_t i = 0; i < G_N_ELEMENTS (warnings); i++)
    if (!g_pattern_match_simple (warnings[i], loaded->warnings->pdata[i]))
      g_assert_cmpstr (loaded->warnings->pdata[i], ==, warnings[i]);
  support_remove_folder (folder);
}

static void
test_slips (void)
{
  PlumbTiledOptions rules = { .rules = { (char *[]){ "grund=spring", NULL } } };
  g_autoptr (PlumbLoaded) own = tiled_read (
      OWN ("<property name='gravty' value='1'/>", "<object type='sprung' width='1' height='1'/>"),
      NULL);
  g_autoptr (PlumbLoaded) ruled = tiled_read (TMX ("", "<objectgroup name='Ground'/>"),
                                              &(PlumbReadOptions){ .tiled = &rules });

  g_assert_cmpstr (own->warnings->pdata[0], ==,
                   "m: the map’s property “gravty” is no setting; did you mean “gravity”?");
  g_assert_cmpstr (own->warnings->pdata[1], ==,
                   "m: the type “sprung” is none of the level’s kinds");
  g_assert_cmpstr (ruled->warnings->pdata[0], ==,
                   "m: the map has no layer “grund”; did you mean “Ground”?");

  rules.rules[0][0] = "Ground=lava";
  assert_refused (TMX ("", ""), &(PlumbReadOptions){ .tiled = &rules },
                  "*the rule “Ground=lava”: “lava” is not known*marker, none");
  assert_refused (
      XML_OBJECTS ("<object/>"),
      &(PlumbReadOptions){ .tiled = &(PlumbTiledOptions){ .job = &support_cancelled_job } },
      "*cancelled");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autofree char *path = g_strconcat ("/tiled/refuses/", refusals[i].name, NULL);

      g_test_add_data_func (path, GSIZE_TO_POINTER (i), test_refusal);
    }
  g_test_add_func ("/tiled/refuses/what-is-past-a-limit", test_limits);
  g_test_add_func ("/tiled/xml-comes-in-any-encoding", test_encodings);
  g_test_add_func ("/tiled/only-regular-files-are-followed", test_referred_files);
  g_test_add_func ("/tiled/slips-are-named", test_slips);
  return g_test_run ();
}
