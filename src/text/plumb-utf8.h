/* UTF-8 with libc alone, whose own functions depend on the locale. */
#pragma once

#include "plumb-string.h"

#define PLUMB_NO_CHARACTER UINT32_MAX

/* Moves past a character and gives it, or past one byte and gives PLUMB_NO_CHARACTER. */
uint32_t plumb_utf8_take (const char **at);

void plumb_utf8_append (PlumbString *string, uint32_t character);

/* The text ends with a NUL. Gives where it first has a NUL or is not UTF-8. */
const char *plumb_utf8_skip_valid (const char *text);
