#include "plumb-json-write.h"

#include "plumb-values.h"

#define INDENT 2

static void
write_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text != '\0'; text++)
    {
      if (*text == '"' || *text == '\\')
        g_string_append_c (out, '\\');
      if (*text == '\n')
        g_string_append (out, "\\n");
      else if ((guchar) *text < ' ')
        g_string_append_printf (out, "\\u%04x", (guint) *text);
      else
        g_string_append_c (out, *text);
    }
  g_string_append_c (out, '"');
}

void
plumb_json_write_key (GString *out, const char *key)
{
  write_string (out, key);
  g_string_append_len (out, ": ", 2);
}

void
plumb_json_write_scalar (GString *out, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    write_string (out, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    g_string_append (out, plumb_number (json_node_get_int (node), 0).text);
  else if (type == G_TYPE_DOUBLE)
    g_string_append (out, plumb_real_number (json_node_get_double (node)).text);
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (out, json_node_get_boolean (node) ? "true" : "false");
  else
    g_string_append (out, "null");
}

static void
break_line (GString *out, int indent)
{
  g_string_append_c (out, '\n');
  while (indent-- > 0)
    g_string_append_c (out, ' ');
}

PlumbJsonWriter
plumb_json_open (GString *out, char opener, int indent)
{
  g_string_append_c (out, opener);
  return (PlumbJsonWriter){ out, indent, opener == '{' ? '}' : ']', FALSE };
}

void
plumb_json_close (PlumbJsonWriter *writer)
{
  if (writer->indent > 0 && writer->has_items)
    break_line (writer->out, writer->indent - INDENT);
  g_string_append_c (writer->out, writer->closer);
}

PlumbJsonWriter
plumb_json_open_document (GString *out)
{
  return plumb_json_open (out, '{', INDENT);
}

GString *
plumb_json_close_document (PlumbJsonWriter *writer)
{
  plumb_json_close (writer);
  return g_string_append_c (writer->out, '\n');
}

GString *
plumb_json_item (PlumbJsonWriter *writer, const char *key)
{
  if (writer->has_items)
    g_string_append_c (writer->out, ',');
  if (writer->indent > 0)
    break_line (writer->out, writer->indent);
  else if (writer->has_items)
    g_string_append_c (writer->out, ' ');
  if (key != NULL)
    plumb_json_write_key (writer->out, key);
  writer->has_items = TRUE;
  return writer->out;
}

PlumbJsonWriter
plumb_json_open_block (PlumbJsonWriter *writer, const char *key, char opener)
{
  return plumb_json_open (plumb_json_item (writer, key), opener, writer->indent + INDENT);
}

PlumbJsonWriter
plumb_json_open_line (PlumbJsonWriter *writer, const char *key, char opener)
{
  return plumb_json_open (plumb_json_item (writer, key), opener, PLUMB_JSON_ONE_LINE);
}

void
plumb_json_add_string (PlumbJsonWriter *writer, const char *key, const char *value)
{
  write_string (plumb_json_item (writer, key), value);
}

void
plumb_json_add_optional_string (PlumbJsonWriter *writer, const char *key, const char *value)
{
  if (value != NULL)
    plumb_json_add_string (writer, key, value);
}

void
plumb_json_add_int (PlumbJsonWriter *writer, const char *key, int64_t value)
{
  plumb_json_add_int_or_null (writer, key, TRUE, value);
}

void
plumb_json_add_int_or_null (PlumbJsonWriter *writer,
                            const char *key,
                            gboolean present,
                            int64_t value)
{
  PlumbNumber number = plumb_number (value, 0);

  g_string_append (plumb_json_item (writer, key), present ? number.text : "null");
}

void
plumb_json_add_rounded (PlumbJsonWriter *writer, const char *key, double value, int decimals)
{
  g_string_append (plumb_json_item (writer, key), plumb_rounded_number (value, decimals).text);
}

void
plumb_json_add_bool (PlumbJsonWriter *writer, const char *key, gboolean value)
{
  g_string_append (plumb_json_item (writer, key), value ? "true" : "false");
}

void
plumb_json_add_param (PlumbJsonWriter *writer, const PlumbParam *param, int64_t value)
{
  PlumbNumber text = plumb_value_text (param, value);

  if (param->choices != NULL || plumb_value_is_endless (param, value))
    plumb_json_add_string (writer, param->name, text.text);
  else
    g_string_append (plumb_json_item (writer, param->name), text.text);
}

void
plumb_json_add_table (PlumbJsonWriter *writer,
                      const PlumbTable *table,
                      const int64_t *values,
                      uint64_t given)
{
  for (size_t i = 0; i < table->count; i++)
    if (given & (UINT64_C (1) << i))
      plumb_json_add_param (writer, &table->params[i], values[i]);
}

void
plumb_json_add_unknown (PlumbJsonWriter *writer, const char *members)
{
  while (members != NULL && *members != '\0')
    {
      size_t length = strcspn (members, "\n");

      g_string_append_len (plumb_json_item (writer, NULL), members, (gssize) length);
      members += length + (members[length] == '\n');
    }
}
