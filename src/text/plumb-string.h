/* Strings with libc alone. Every one that is returned is the caller's to free (). */
#pragma once

#include "plumb-base.h"

#include <stdarg.h>

/* Once anything is appended, `data` ends with a NUL that `len` does not count. */
typedef PLUMB_VECTOR (char) PlumbString;

/* `string` is a PlumbString; the type suits a PlumbAppendFunc. */
void plumb_string_append (void *string, const char *text, size_t length);

/* ASCII only, whatever the locale. */
static inline bool
plumb_is_digit (char c)
{
  return c >= '0' && c <= '9';
}

static inline bool
plumb_is_alnum (char c)
{
  return plumb_is_digit (c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* A byte that starts no character in UTF-8. */
static inline bool
plumb_is_continuation (char c)
{
  return ((unsigned char) c & 0xC0) == 0x80;
}

/* Builds a list such as "a, b, c". */
void plumb_string_list (PlumbString *list, const char *name);

/* Takes the text, and gives it with every `placeholder` replaced. */
char *plumb_replace (char *text, const char *placeholder, const char *value);

char *plumb_vprintf (const char *format, va_list arguments)
    __attribute__ ((format (printf, 1, 0), nonnull (1)));
char *plumb_printf (const char *format, ...) __attribute__ ((format (printf, 1, 2)));

typedef const char *(*PlumbTranslator) (const char *text);

/* Messages are English until a program sets one, before it starts any thread. */
void plumb_set_translator (PlumbTranslator translator);
const char *plumb_translate (const char *text) __attribute__ ((format_arg (1)));
