/* Short ways to read and write maps, in which ' stands for ". */
#pragma once

#include "plumb-tiled.h"
#include "support.h"

#define TMX(attributes, body)                                                                    \
  "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='8' " attributes \
  ">\n" body "</map>"
#define TMJ(members)                                                                                   \
  "{'orientation': 'orthogonal', 'width': 4, 'height': 2, 'tilewidth': 16, 'tileheight': 8,\n" members \
  "}"

#define XML_TILES(data) TMX ("", "<layer name='t' width='4' height='2'>" data "</layer>")
#define JSON_TILES(data) \
  TMJ ("'layers': [{'type': 'tilelayer', 'name': 't', 'width': 4, 'height': 2, " data "}]")
#define XML_OBJECTS(objects) TMX ("", "<objectgroup name='o'>" objects "</objectgroup>")
#define JSON_OBJECTS(objects) \
  TMJ ("'layers': [{'type': 'objectgroup', 'name': 'o', 'objects': [" objects "]}]")

/* `options` may be NULL. The first fails the test on bad input. */
PlumbLoaded *tiled_read (const char *text, const PlumbReadOptions *options);
PlumbLoaded *tiled_try (const char *text, const PlumbReadOptions *options, GError **error);

/* Each object as "id kind x y width height", with its members and "; " after it. */
void tiled_assert_objects (const PlumbLoaded *loaded, const char *expected);

/* Each as "layer reason count; ". */
void tiled_assert_omissions (const PlumbLoaded *loaded, const char *expected);

/* Returns the file's path. */
char *tiled_put_file (const char *folder, const char *name, const char *text);
