#include "plumb-json-text.h"

#include "plumb-numbers.h"
#include "plumb-utf8.h"

#include <stdlib.h>

int
plumb_json_utf16_unit (const char *escape)
{
  int unit = 0;

  if (escape[0] != '\\' || escape[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      char digit = plumb_fold_case (escape[i]);

      if (!plumb_is_digit (digit) && (digit < 'a' || digit > 'f'))
        return -1;
      unit = 16 * unit + (plumb_is_digit (digit) ? digit - '0' : digit - 'a' + 10);
    }
  return unit;
}

int
plumb_json_escape_length (const char *escape)
{
  int unit = plumb_json_utf16_unit (escape);

  if (escape[1] != '\0' && strchr ("\"\\/bfnrt", escape[1]) != NULL)
    return 2;
  if (unit >= 0xD800 && unit < 0xDC00)
    return plumb_json_utf16_unit (escape + 6) >> 10 == 0xDC00 >> 10 ? 12 : 0;
  return unit > 0 && (unit < 0xDC00 || unit > 0xDFFF) ? 6 : 0;
}

/* The next character of a string that has been scanned, or 0 at its end. */
static uint32_t
take_character (const char **at)
{
  static const char escapes[] = "\"\"\\\\//b\bf\fn\nr\rt\t";
  const char *from = *at;

  if (*from != '\\')
    {
      uint32_t character = plumb_utf8_take (at);

      return character == '"' ? 0 : character;
    }

  int length = plumb_json_escape_length (from);

  *at += length;
  if (length == 2)
    return (uint32_t) strchr (escapes, from[1])[1];
  if (length == 6)
    return (uint32_t) plumb_json_utf16_unit (from);
  return (uint32_t) (0x10000 + (plumb_json_utf16_unit (from) - 0xD800) * 0x400
                     + plumb_json_utf16_unit (from + 6) - 0xDC00);
}

int
plumb_json_compare_strings (const char *a, const char *b)
{
  for (a++, b++;;)
    {
      while (*a == *b && *a > '"' && *a < 0x7F && *a != '\\')
        {
          a++;
          b++;
        }

      uint32_t first = take_character (&a);
      uint32_t second = take_character (&b);

      if (first != second || first == 0)
        return plumb_compare (first, second);
    }
}

static const char *
skip_string (const char *at)
{
  for (at++; *at != '"'; at++)
    at += *at == '\\';
  return at + 1;
}

static const char *
skip_container (const char *at)
{
  static const bool matters[256]
      = { ['"'] = true, ['['] = true, [']'] = true, ['{'] = true, ['}'] = true };
  int depth = 0;

  do
    {
      while (!matters[(unsigned char) *at])
        at++;
      if (*at == '"')
        at = skip_string (at);
      else
        {
          depth += *at == '[' || *at == '{' ? 1 : -1;
          at++;
        }
    }
  while (depth > 0);
  return at;
}

static const char *
find_end (const PlumbJsonSpans *spans, const char *start)
{
  size_t low = 0;

  for (size_t high = spans->len; low < high;)
    {
      size_t middle = (low + high) / 2;

      if (spans->data[middle].start < start)
        low = middle + 1;
      else
        high = middle;
    }
  return low < spans->len && spans->data[low].start == start ? spans->data[low].end : NULL;
}

const char *
plumb_json_skip_value (const char *at, const PlumbJsonSpans *ends)
{
  if (*at == '"')
    return skip_string (at);
  if (*at == '[' || *at == '{')
    {
      const char *end = ends != NULL ? find_end (ends, at) : NULL;

      return end != NULL ? end : skip_container (at);
    }
  while (*at > ' ' && *at != ',' && *at != ']' && *at != '}')
    at++;
  return at;
}

const char *
plumb_json_copy_token (PlumbString *token, const char *at)
{
  const char *end = plumb_json_skip_value (at, NULL);
  bool is_string = *at == '"';

  token->len = 0;
  for (at += is_string, end -= is_string;;)
    {
      const char *escape = is_string ? memchr (at, '\\', (size_t) (end - at)) : NULL;

      plumb_string_append (token, at, (size_t) ((escape != NULL ? escape : end) - at));
      if (escape == NULL)
        return token->data;
      at = escape;
      plumb_utf8_append (token, take_character (&at));
    }
}

static void
put_scalar (PlumbJsonWriter *writer, const char *at, PlumbString *token)
{
  const char *text = plumb_json_copy_token (token, at);

  if (*at == '"')
    plumb_json_put_string (writer, text);
  else if (*at != '-' && !plumb_is_digit (*at))
    plumb_json_put (writer, text);
  else if (strpbrk (text, ".eE") == NULL)
    plumb_json_put (writer, plumb_number (strtoll (text, NULL, 10), 0).text);
  else
    plumb_json_put (writer, plumb_real_number (plumb_real_parse (text)).text);
}

void
plumb_json_put_node (PlumbJsonWriter *writer, const PlumbJsonNode *node)
{
  const char *at = (const char *) node;
  PlumbString token = { 0 };
  int depth = 0;

  do
    {
      at = plumb_json_skip_space (at);
      if (strchr ("[]{},:", *at) == NULL)
        {
          put_scalar (writer, at, &token);
          at = plumb_json_skip_value (at, NULL);
          continue;
        }
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
      writer->append (writer->out, at, 1);
      if (*at == ',' || *at == ':')
        plumb_json_put (writer, " ");
      at++;
    }
  while (depth > 0);
  free (token.data);
}
