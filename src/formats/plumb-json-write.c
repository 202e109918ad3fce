#include "plumb-json-write.h"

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
plumb_json_write_string (GString *out, const char *text)
{
  PlumbJsonWriter writer = plumb_json_bare (out);

  plumb_json_put_string (&writer, text);
}

void
plumb_json_write_node (GString *out, const PlumbJsonNode *node)
{
  PlumbJsonWriter writer = plumb_json_bare (out);

  plumb_json_put_node (&writer, node);
}
