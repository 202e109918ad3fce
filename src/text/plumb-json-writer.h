/* Writing JSON for version control: a fixed layout and the shortest numbers, in any locale.
 * json-glib's generator gives neither, and libplumbline has only libc. */
#pragma once

#include "plumb-table.h"

typedef void (*PlumbAppendFunc) (void *out, const char *text, size_t length);

/* An open object or array. */
typedef struct
{
  PlumbAppendFunc append;
  void *out;
  /* The indent of its items if each has a line, or 0 if all share one. */
  int indent;
  char closer;
  bool has_items;
  /* The absolute folder of the file that it is for, ending with a slash; or NULL. Set it on the
   * document, and its items take it from there. */
  const char *folder;
} PlumbJsonWriter;

#define PLUMB_JSON_ONE_LINE 0

/* `opener` is '{' or '['. */
PlumbJsonWriter plumb_json_begin (PlumbAppendFunc append, void *out, char opener, int indent);
void plumb_json_close (PlumbJsonWriter *writer);

/* The outermost object of a file, which ends with a line break. The second returns `out`. */
PlumbJsonWriter plumb_json_begin_document (PlumbAppendFunc append, void *out);
void *plumb_json_close_document (PlumbJsonWriter *writer);

/* Starts an item, whose value is then appended. An array's has no key. */
void plumb_json_begin_item (PlumbJsonWriter *writer, const char *key);
void plumb_json_put_string (PlumbJsonWriter *writer, const char *text);

static inline void
plumb_json_put (PlumbJsonWriter *writer, const char *json)
{
  writer->append (writer->out, json, strlen (json));
}

/* Opens an item whose own items each get a line. */
PlumbJsonWriter plumb_json_open_block (PlumbJsonWriter *writer, const char *key, char opener);
PlumbJsonWriter plumb_json_open_line (PlumbJsonWriter *writer, const char *key, char opener);

/* A value that is JSON already. */
void plumb_json_add_text (PlumbJsonWriter *writer, const char *key, const char *json);
void plumb_json_add_string (PlumbJsonWriter *writer, const char *key, const char *value);
/* Adds nothing for NULL. */
void plumb_json_add_optional_string (PlumbJsonWriter *writer, const char *key, const char *value);
/* Makes an absolute path relative to the writer's folder, unless they share only the root. */
void plumb_json_add_path (PlumbJsonWriter *writer, const char *key, const char *path);
void plumb_json_add_int (PlumbJsonWriter *writer, const char *key, int64_t value);
void
plumb_json_add_int_or_null (PlumbJsonWriter *writer, const char *key, bool present, int64_t value);
void plumb_json_add_rounded (PlumbJsonWriter *writer, const char *key, double value, int decimals);
void plumb_json_add_bool (PlumbJsonWriter *writer, const char *key, bool value);
void plumb_json_add_param (PlumbJsonWriter *writer, const PlumbParam *param, int64_t value);

/* The table's values whose bits are set in `given`. */
void plumb_json_add_table (PlumbJsonWriter *writer,
                           const PlumbTable *table,
                           const int64_t *values,
                           uint64_t given);

/* What plumb_json_take_unknown () returned. */
void plumb_json_add_unknown (PlumbJsonWriter *writer, const char *members);

/* The same without those that a table names, and whether there are any such. */
void plumb_json_add_unknown_except (PlumbJsonWriter *writer, const char *members, PlumbTable names);
bool plumb_json_unknown_has_any (const char *members, PlumbTable names);
