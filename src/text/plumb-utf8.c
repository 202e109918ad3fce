#include "plumb-utf8.h"

/* The first character that needs so many continuation bytes. */
static const uint32_t firsts[] = { 0, 0x80, 0x800, 0x10000, 0x110000 };

uint32_t
plumb_utf8_take (const char **at)
{
  const char *start = (*at)++;
  unsigned char lead = (unsigned char) *start;

  if (lead < 0x80)
    return lead;
  if (lead < 0xC0 || lead >= 0xF8)
    return PLUMB_NO_CHARACTER;

  int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
  uint32_t character = lead & (0x3FU >> more);

  for (int i = 1; i <= more; i++)
    {
      if (!plumb_is_continuation (start[i]))
        return PLUMB_NO_CHARACTER;
      character = character << 6 | ((unsigned char) start[i] & 0x3FU);
    }
  if (character < firsts[more] || character >= firsts[more + 1]
      || (character >= 0xD800 && character <= 0xDFFF))
    return PLUMB_NO_CHARACTER;
  *at += more;
  return character;
}

void
plumb_utf8_append (PlumbString *string, uint32_t character)
{
  static const unsigned char leads[] = { 0, 0xC0, 0xE0, 0xF0 };
  size_t more
      = (size_t) (character >= firsts[1]) + (character >= firsts[2]) + (character >= firsts[3]);
  char bytes[4];

  for (size_t i = more; i > 0; i--, character >>= 6)
    bytes[i] = (char) (0x80 | (character & 0x3F));
  bytes[0] = (char) (leads[more] | character);
  plumb_string_append (string, bytes, more + 1);
}

const char *
plumb_utf8_skip_valid (const char *text)
{
  for (const char *next = text; *text != '\0'; text = next)
    if (plumb_utf8_take (&next) == PLUMB_NO_CHARACTER)
      break;
  return text;
}
