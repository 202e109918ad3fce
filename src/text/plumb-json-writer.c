#include "plumb-json-writer.h"

#include "plumb-numbers.h"

#include <stdio.h>

#define INDENT 2

static size_t
count_plain (const char *text)
{
  size_t count = 0;

  while ((unsigned char) text[count] >= ' ' && text[count] != '"' && text[count] != '\\')
    count++;
  return count;
}

static void
put_escape (PlumbJsonWriter *writer, char character)
{
  char escape[16];

  if (character == '"' || character == '\\' || character == '\n')
    (void) snprintf (escape, sizeof escape, "\\%c", character == '\n' ? 'n' : character);
  else
    (void) snprintf (escape, sizeof escape, "\\u%04x", (unsigned) character);
  plumb_json_put (writer, escape);
}

/* Up to the closing quote. */
static void
put_characters (PlumbJsonWriter *writer, const char *text)
{
  for (;; text++)
    {
      size_t count = count_plain (text);

      writer->append (writer->out, text, count);
      text += count;
      if (*text == '\0')
        return;
      put_escape (writer, *text);
    }
}

void
plumb_json_put_string (PlumbJsonWriter *writer, const char *text)
{
  plumb_json_put (writer, "\"");
  put_characters (writer, text);
  plumb_json_put (writer, "\"");
}

static void
break_line (PlumbJsonWriter *writer, int indent)
{
  plumb_json_put (writer, "\n");
  for (; indent > 0; indent -= INDENT)
    plumb_json_put (writer, "  ");
}

PlumbJsonWriter
plumb_json_begin (PlumbAppendFunc append, void *out, char opener, int indent)
{
  append (out, &opener, 1);
  return (PlumbJsonWriter){ append, out, indent, opener == '{' ? '}' : ']', false, NULL };
}

void
plumb_json_close (PlumbJsonWriter *writer)
{
  if (writer->indent > 0 && writer->has_items)
    break_line (writer, writer->indent - INDENT);
  writer->append (writer->out, &writer->closer, 1);
}

PlumbJsonWriter
plumb_json_begin_document (PlumbAppendFunc append, void *out)
{
  return plumb_json_begin (append, out, '{', INDENT);
}

void *
plumb_json_close_document (PlumbJsonWriter *writer)
{
  plumb_json_close (writer);
  plumb_json_put (writer, "\n");
  return writer->out;
}

void
plumb_json_begin_item (PlumbJsonWriter *writer, const char *key)
{
  if (writer->has_items)
    plumb_json_put (writer, writer->indent > 0 ? "," : ", ");
  if (writer->indent > 0)
    break_line (writer, writer->indent);
  if (key != NULL)
    {
      plumb_json_put (writer, "\"");
      put_characters (writer, key);
      plumb_json_put (writer, "\": ");
    }
  writer->has_items = true;
}

static PlumbJsonWriter
open_item (PlumbJsonWriter *writer, const char *key, char opener, int indent)
{
  plumb_json_begin_item (writer, key);

  PlumbJsonWriter item = plumb_json_begin (writer->append, writer->out, opener, indent);

  item.folder = writer->folder;
  return item;
}

PlumbJsonWriter
plumb_json_open_block (PlumbJsonWriter *writer, const char *key, char opener)
{
  return open_item (writer, key, opener, writer->indent + INDENT);
}

PlumbJsonWriter
plumb_json_open_line (PlumbJsonWriter *writer, const char *key, char opener)
{
  return open_item (writer, key, opener, PLUMB_JSON_ONE_LINE);
}

void
plumb_json_add_text (PlumbJsonWriter *writer, const char *key, const char *json)
{
  plumb_json_begin_item (writer, key);
  plumb_json_put (writer, json);
}

void
plumb_json_add_string (PlumbJsonWriter *writer, const char *key, const char *value)
{
  plumb_json_begin_item (writer, key);
  plumb_json_put_string (writer, value);
}

void
plumb_json_add_optional_string (PlumbJsonWriter *writer, const char *key, const char *value)
{
  if (value != NULL)
    plumb_json_add_string (writer, key, value);
}

void
plumb_json_add_path (PlumbJsonWriter *writer, const char *key, const char *path)
{
  const char *folder = writer->folder != NULL ? writer->folder : "";
  size_t shared = 0;

  for (size_t i = 1;
       *folder != '\0' && *path == *folder && folder[i] != '\0' && folder[i] == path[i]; i++)
    if (folder[i] == '/')
      shared = i + 1;

  plumb_json_begin_item (writer, key);
  plumb_json_put (writer, "\"");
  for (size_t i = shared; shared > 0 && folder[i] != '\0'; i++)
    if (folder[i] == '/')
      plumb_json_put (writer, "../");
  put_characters (writer, path + shared);
  plumb_json_put (writer, "\"");
}

void
plumb_json_add_int (PlumbJsonWriter *writer, const char *key, int64_t value)
{
  plumb_json_add_int_or_null (writer, key, true, value);
}

void
plumb_json_add_int_or_null (PlumbJsonWriter *writer, const char *key, bool present, int64_t value)
{
  PlumbNumber number = plumb_number (value, 0);

  plumb_json_add_text (writer, key, present ? number.text : "null");
}

void
plumb_json_add_rounded (PlumbJsonWriter *writer, const char *key, double value, int decimals)
{
  plumb_json_add_text (writer, key, plumb_rounded_number (value, decimals).text);
}

void
plumb_json_add_bool (PlumbJsonWriter *writer, const char *key, bool value)
{
  plumb_json_add_text (writer, key, value ? "true" : "false");
}

void
plumb_json_add_param (PlumbJsonWriter *writer, const PlumbParam *param, int64_t value)
{
  PlumbNumber text = plumb_value_text (param, value);

  if (param->choices != NULL || plumb_value_is_endless (param, value))
    plumb_json_add_string (writer, param->name, text.text);
  else
    plumb_json_add_text (writer, param->name, text.text);
}

void
plumb_json_add_table (PlumbJsonWriter *writer,
                      const PlumbTable *table,
                      const int64_t *values,
                      uint64_t given)
{
  for (size_t i = 0; i < table->count; i++)
    if ((given & (UINT64_C (1) << i))
        && (table->params[i].role == PLUMB_ROLE_NONE || values[i] != PLUMB_NO_ID))
      plumb_json_add_param (writer, &table->params[i], values[i]);
}

/* A table's names are short, and need no escapes. */
static bool
is_named (const char *member, PlumbTable names)
{
  char name[64] = "";
  size_t length = names.count > 0 ? strcspn (member + 1, "\"") : sizeof name;

  return length < sizeof name && plumb_table_find (&names, memcpy (name, member + 1, length)) >= 0;
}

static const char *
next_member (const char *members)
{
  members += strcspn (members, "\n");
  return members + (*members == '\n');
}

void
plumb_json_add_unknown (PlumbJsonWriter *writer, const char *members)
{
  plumb_json_add_unknown_except (writer, members, (PlumbTable){ 0 });
}

void
plumb_json_add_unknown_except (PlumbJsonWriter *writer, const char *members, PlumbTable names)
{
  for (; members != NULL && *members != '\0'; members = next_member (members))
    if (!is_named (members, names))
      {
        plumb_json_begin_item (writer, NULL);
        writer->append (writer->out, members, strcspn (members, "\n"));
      }
}

bool
plumb_json_unknown_has_any (const char *members, PlumbTable names)
{
  for (; members != NULL && *members != '\0'; members = next_member (members))
    if (is_named (members, names))
      return true;
  return false;
}
