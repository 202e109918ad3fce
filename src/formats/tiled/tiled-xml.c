/* TMX, TSX and TX, through expat. It reads no other file, and is given no entities to expand. */
#include "tiled-parser.h"

#include <expat.h>
#include <glib/gi18n.h>

#define PIECE_BYTES ((gsize) 64 << 20)

typedef struct
{
  XML_Size line;
  XML_Size column;
} Place;

typedef struct
{
  TiledAttributes attributes;
  const char **pairs;
  const char *asked;
  TiledParser *parser;
  XML_Parser expat;
  /* Where each open element starts. */
  PLUMB_VECTOR (Place) open;
  char *foreign_encoding;
  Place blamed;
  GError *error;
} Xml;

gboolean
plumb_tiled_recognise_xml (const char *text, gsize length)
{
  /* The bytes of byte order marks, and the zeros of UTF-16. */
  static const char passed[] = "\xEF\xBB\xBF\xFF\xFE \t\r\n";

  for (gsize i = 0; i < length; i++)
    if (memchr (passed, text[i], sizeof passed) == NULL)
      return text[i] == '<';
  return FALSE;
}

static const char *
get_attribute (TiledAttributes *attributes, const char *name)
{
  Xml *xml = (Xml *) attributes;

  for (const char **pair = xml->pairs; *pair != NULL; pair += 2)
    if ((**pair | ' ') == *name && plumb_name_equal (*pair, name))
      {
        xml->asked = name;
        return pair[1];
      }
  return NULL;
}

static Place
find_place (const Xml *xml)
{
  return (Place){ XML_GetCurrentLineNumber (xml->expat),
                  XML_GetCurrentColumnNumber (xml->expat) + 1 };
}

static void
stop (Xml *xml, Place place)
{
  xml->blamed = place;
  XML_StopParser (xml->expat, XML_FALSE);
}

static void
on_start (void *data, const char *element, const char **pairs)
{
  Xml *xml = data;

  xml->pairs = pairs;
  xml->asked = NULL;
  *plumb_push (&xml->open) = find_place (xml);
  if (tiled_parser_open (xml->parser, element, &xml->attributes, &xml->error))
    return;
  if (xml->asked != NULL && xml->error->domain == PLUMB_ERROR
      && xml->error->code == PLUMB_ERROR_INVALID && !g_str_equal (xml->asked, "name"))
    g_prefix_error (&xml->error, "%s.%s: ", element, xml->asked);
  stop (xml, find_place (xml));
}

/* expat still ends an empty element after it has been stopped. */
static void
on_end (void *data, const char *element)
{
  Xml *xml = data;
  Place start = xml->open.data[--xml->open.len];

  if (xml->error == NULL && !tiled_parser_close (xml->parser, &xml->error))
    stop (xml, start);
}

static void
on_text (void *data, const char *text, int length)
{
  tiled_parser_add_text (((Xml *) data)->parser, text, (gsize) length);
}

static void
on_doctype (void *data, const char *name, const char *system, const char *public, int has_subset)
{
  Xml *xml = data;

  if (!has_subset)
    return;
  tiled_refuse (&xml->error, _ ("a map may not declare entities or anything else in its DOCTYPE"));
  stop (xml, find_place (xml));
}

static int
on_foreign_encoding (void *data, const char *name, XML_Encoding *info)
{
  ((Xml *) data)->foreign_encoding = g_strdup (name);
  return XML_STATUS_ERROR;
}

static void
explain (Xml *xml)
{
  enum XML_Error code = XML_GetErrorCode (xml->expat);

  xml->blamed = find_place (xml);
  if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN
      || code == XML_ERROR_PARTIAL_CHAR)
    g_set_error_literal (&xml->error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX,
                         _ ("the file ends too early; it may have been cut short"));
  else
    g_set_error (&xml->error, PLUMB_ERROR, PLUMB_ERROR_SYNTAX, _ ("this is not valid XML: %s"),
                 XML_ErrorString (code));
}

static void
feed (Xml *xml, const char *encoding, const char *text, gsize length)
{
  gboolean going = TRUE;

  xml->expat = XML_ParserCreate (encoding);
  XML_SetUserData (xml->expat, xml);
  XML_SetElementHandler (xml->expat, on_start, on_end);
  XML_SetCharacterDataHandler (xml->expat, on_text);
  XML_SetStartDoctypeDeclHandler (xml->expat, on_doctype);
  XML_SetUnknownEncodingHandler (xml->expat, on_foreign_encoding, xml);

  for (gsize at = 0; going && at <= length; at += PIECE_BYTES)
    going = XML_Parse (xml->expat, text + at, (int) MIN (length - at, PIECE_BYTES),
                       length - at < PIECE_BYTES)
            == XML_STATUS_OK;
  if (!going && xml->error == NULL)
    explain (xml);
  XML_ParserFree (xml->expat);
}

gboolean
tiled_parse_xml (TiledParser *parser,
                 const char *name,
                 const char *text,
                 gsize length,
                 GError **error)
{
  Xml xml = { .attributes.get = get_attribute, .parser = parser };

  feed (&xml, NULL, text, length);

  /* expat stops at a declared encoding that it does not know, before any element. */
  if (xml.foreign_encoding != NULL)
    {
      g_clear_error (&xml.error);

      g_autofree char *converted = g_convert (text, (gssize) length, "UTF-8", xml.foreign_encoding,
                                              NULL, &length, &xml.error);

      if (converted != NULL)
        feed (&xml, "UTF-8", converted, length);
    }

  free (xml.open.data);
  g_free (xml.foreign_encoding);
  if (xml.error == NULL)
    return TRUE;
  g_propagate_prefixed_error (error, xml.error, "%s:%lu:%lu: ", name, xml.blamed.line,
                              xml.blamed.column);
  return FALSE;
}
