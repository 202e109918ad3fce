#include "plumb-json-write.h"

#include "plumb-values.h"

static void
append (void *out, const char *text, size_t length)
{
  GString *string = out;

  /* Most pieces are a few bytes, for which GLib's general insertion is slow. */
  if (string->len + length < string->allocated_len)
    {
      memcpy (string->str + string->len, text, length);
      string->len += length;
      string->str[string->len] = '\0';
    }
  else
    g_string_append_len (string, text, (gssize) length);
}

PlumbJsonWriter
plumb_json_bare (GString *out)
{
  return (PlumbJsonWriter){ .append = append, .out = out };
}

PlumbJsonWriter
plumb_json_open (GString *out, char opener, int indent)
{
  return plumb_json_begin (append, out, opener, indent);
}

PlumbJsonWriter
plumb_json_open_document (GString *out)
{
  return plumb_json_begin_document (append, out);
}

GString *
plumb_json_item (PlumbJsonWriter *writer, const char *key)
{
  plumb_json_begin_item (writer, key);
  return writer->out;
}

void
plumb_json_write_key (GString *out, const char *key)
{
  PlumbJsonWriter writer = plumb_json_bare (out);

  plumb_json_begin_item (&writer, key);
}

void
plumb_json_write_scalar (GString *out, JsonNode *node)
{
  PlumbJsonWriter writer = plumb_json_bare (out);
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    plumb_json_put_string (&writer, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    g_string_append (out, plumb_number (json_node_get_int (node), 0).text);
  else if (type == G_TYPE_DOUBLE)
    g_string_append (out, plumb_real_number (json_node_get_double (node)).text);
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (out, json_node_get_boolean (node) ? "true" : "false");
  else
    g_string_append (out, "null");
}
