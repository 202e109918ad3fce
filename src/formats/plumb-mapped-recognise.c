/* Telling a studio's files from those that have readers of their own. */
#include "plumb-mapped-private.h"

#include "plumb-cocos.h"
#include "plumb-file.h"
#include "plumb-json-path.h"
#include "plumb-tiled.h"

#define OWN_FORMATS "plumbline-"

static char
first_character (const char *text)
{
  return *plumb_json_skip_space (plumb_skip_byte_order_mark (text));
}

gboolean
plumb_text_starts_as_json (const char *text)
{
  return first_character (text) == '{' || first_character (text) == '[';
}

PlumbFileType
plumb_text_get_file_type (const char *text)
{
  return plumb_text_starts_as_json (text) ? PLUMB_FILE_JSON : PLUMB_FILE_CSV;
}

char *
plumb_mapped_decode (const char *name, const char *text, gsize length, GError **error)
{
  if (g_utf8_validate_len (text, length, NULL))
    return g_strndup (text, length);

  g_autoptr (GString) decoded = g_string_new_len (text, (gssize) length);
  gboolean has_mark = plumb_skip_byte_order_mark (text) > text || plumb_text_is_wide (text);

  if (!plumb_text_decode (name, decoded, error))
    return NULL;
  g_string_prepend (decoded, has_mark ? PLUMB_BYTE_ORDER_MARK : "");
  return g_string_free (g_steal_pointer (&decoded), FALSE);
}

static char *
dup_own_format (PlumbJson *json)
{
  PlumbJsonValue root = plumb_json_root (json);
  PlumbJsonObject object;
  const char *format;

  if (!plumb_json_get_object (&root, &object, NULL))
    return NULL;

  PlumbJsonValue value = plumb_json_member (&object, "format");

  return plumb_json_get_string (&value, &format, NULL)
                 && g_ascii_strncasecmp (format, OWN_FORMATS, strlen (OWN_FORMATS)) == 0
             ? g_strdup (format)
             : NULL;
}

char *
plumb_find_own_format (const char *text, gsize length)
{
  g_autoptr (PlumbJson) json = plumb_json_new ("", text, length, NULL, NULL);

  return json != NULL ? dup_own_format (json) : NULL;
}

/* A file without the mapping's list is still taken, for its error, unless another reader would
 * know it. */
static gboolean
recognise_json (const char *text, const PlumbMapping *mapping)
{
  g_autoptr (PlumbJson) json = plumb_json_new_any ("", text, strlen (text), NULL, NULL);

  if (json == NULL)
    return TRUE;

  g_autofree char *format = dup_own_format (json);
  PlumbJsonValue root = plumb_json_root (json);
  const char *start = plumb_json_get_source (&root);
  const char *list = format == NULL ? plumb_json_path_find (start, mapping->list) : NULL;

  return format == NULL
         && ((list != NULL && *list == '[') || *start == '['
             || !(plumb_tiled_recognise_json (&root) || plumb_cocos_recognise (&root)));
}

static gboolean
has_columns (const char *text, const char *const *columns)
{
  PlumbCsvReader reader = { .columns = columns, .n_required = g_strv_length ((GStrv) columns) };

  return plumb_csv_parse ("", plumb_skip_byte_order_mark (text), &reader, NULL);
}

static gboolean
is_named_as_table (const char *path)
{
  const char *ending = path != NULL ? strrchr (path, '.') : NULL;

  return ending != NULL && (plumb_name_equal (ending, ".csv") || plumb_name_equal (ending, ".tsv"));
}

gboolean
plumb_mapped_recognise (const char *text, gsize length, const PlumbReadOptions *options)
{
  const PlumbMapping *mapping = options->mapping;

  if (!(options->accept & PLUMB_ACCEPT_LEVEL) || first_character (text) == '<'
      || (plumb_text_starts_as_json (text) && !plumb_mapping_suits (mapping, text)))
    return FALSE;

  g_autofree char *decoded = plumb_mapped_decode ("", text, length, NULL);

  if (decoded == NULL)
    return FALSE;
  if (plumb_text_starts_as_json (decoded))
    return plumb_mapping_suits (mapping, decoded) && recognise_json (decoded, mapping);

  /* Where a replay would do, so would a trace. */
  if ((options->accept & PLUMB_ACCEPT_REPLAY)
      && has_columns (decoded, (const char *const[]){ "frame", NULL }))
    return FALSE;
  return plumb_mapping_suits (mapping, decoded)
         || (options->accept == PLUMB_ACCEPT_LEVEL && is_named_as_table (options->path))
         || has_columns (decoded, (const char *const[]){ "x", "y", "width", NULL });
}
