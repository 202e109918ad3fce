/* Moving through JSON text that has passed plumb_json_scan (). */
#pragma once

#include "plumb-json-writer.h"
#include "plumb-string.h"

/* A value is the address of its first character. */
typedef struct PlumbJsonNode PlumbJsonNode;

typedef struct
{
  const char *start;
  const char *end;
} PlumbJsonSpan;

/* Long values, by their start. */
typedef PLUMB_VECTOR (PlumbJsonSpan) PlumbJsonSpans;

static inline const char *
plumb_json_skip_space (const char *at)
{
  while ((unsigned char) *at <= ' ' && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
    at++;
  return at;
}

/* `ends` is what the scan filled, or NULL. */
const char *plumb_json_skip_value (const char *at, const PlumbJsonSpans *ends);

/* From an opening bracket or the end of an item, to the next element or key. NULL after the last.
 */
static inline const char *
plumb_json_next_item (const char *at)
{
  at = plumb_json_skip_space (at);
  if (*at == ']' || *at == '}')
    return NULL;
  at = plumb_json_skip_space (at + 1);
  return *at == ']' || *at == '}' ? NULL : at;
}

/* From the end of a key to its value. */
static inline const char *
plumb_json_skip_colon (const char *at)
{
  return plumb_json_skip_space (plumb_json_skip_space (at) + 1);
}

/* These two take unchecked text. They give −1 for no \uXXXX, and 0 for no escape that text may
 * hold.
 */
int plumb_json_utf16_unit (const char *escape);
int plumb_json_escape_length (const char *escape);

/* Both point at an opening quote. */
int plumb_json_compare_strings (const char *a, const char *b);

/* Sets the token to a string's characters, or to the text of any other value. */
const char *plumb_json_copy_token (PlumbString *token, const char *at);

/* Any value of a document, on one line and with the shortest numbers. */
void plumb_json_put_node (PlumbJsonWriter *writer, const PlumbJsonNode *node);
