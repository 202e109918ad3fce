#include "plumb-json-text.h"

int
plumb_json_utf16_unit (const char *escape)
{
  int unit = 0;

  if (escape[0] != '\\' || escape[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (escape[i]))
        return -1;
      unit = 16 * unit + g_ascii_xdigit_value (escape[i]);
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
static gunichar
take_character (const char **at)
{
  static const char escapes[] = "\"\"\\\\//b\bf\fn\nr\rt\t";
  const char *from = *at;

  if (*from != '\\')
    {
      *at = g_utf8_next_char (from);
      return *from == '"' ? 0 : g_utf8_get_char (from);
    }

  int length = plumb_json_escape_length (from);

  *at += length;
  if (length == 2)
    return (gunichar) strchr (escapes, from[1])[1];
  if (length == 6)
    return (gunichar) plumb_json_utf16_unit (from);
  return (gunichar) (0x10000 + (plumb_json_utf16_unit (from) - 0xD800) * 0x400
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

      gunichar first = take_character (&a);
      gunichar second = take_character (&b);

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
      while (!matters[(guchar) *at])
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

const char *
plumb_json_skip_value (const char *at, GHashTable *ends)
{
  if (*at == '"')
    return skip_string (at);
  if (*at == '[' || *at == '{')
    {
      const char *end = ends != NULL ? g_hash_table_lookup (ends, at) : NULL;

      return end != NULL ? end : skip_container (at);
    }
  while (*at > ' ' && *at != ',' && *at != ']' && *at != '}')
    at++;
  return at;
}

const char *
plumb_json_copy_token (GString *token, const char *at)
{
  const char *end = plumb_json_skip_value (at, NULL);

  g_string_truncate (token, 0);
  if (*at != '"')
    return g_string_append_len (token, at, end - at)->str;

  for (at++, end--; at < end;)
    {
      const char *escape = memchr (at, '\\', (gsize) (end - at));
      const char *plain_end = escape != NULL ? escape : end;

      g_string_append_len (token, at, plain_end - at);
      at = plain_end;
      if (escape != NULL)
        g_string_append_unichar (token, take_character (&at));
    }
  return token->str;
}
