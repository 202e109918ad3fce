#include "plumb-string.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static PlumbTranslator current_translator;

void
plumb_string_append (void *string, const char *text, size_t length)
{
  PlumbString *self = string;

  if (self->data == NULL || self->len + length >= self->capacity)
    self->data = plumb_grow (self->data, &self->capacity, self->len + length + 1, 1);
  memcpy (self->data + self->len, text, length);
  self->len += length;
  self->data[self->len] = '\0';
}

void
plumb_string_list (PlumbString *list, const char *name)
{
  if (list->len > 0)
    plumb_string_append (list, ", ", 2);
  plumb_string_append (list, name, strlen (name));
}

char *
plumb_replace (char *text, const char *placeholder, const char *value)
{
  PlumbString replaced = { 0 };
  const char *rest = text;

  for (const char *found; (found = strstr (rest, placeholder)) != NULL;
       rest = found + strlen (placeholder))
    {
      plumb_string_append (&replaced, rest, (size_t) (found - rest));
      plumb_string_append (&replaced, value, strlen (value));
    }
  plumb_string_append (&replaced, rest, strlen (rest));
  free (text);
  return replaced.data;
}

/* clang-tidy 14 overlooks va_start () in all but the first file of a run. */
// NOLINTBEGIN(clang-analyzer-valist.Uninitialized)
char *
plumb_vprintf (const char *format, va_list arguments)
{
  va_list again;

  va_copy (again, arguments);

  size_t size = (size_t) plumb_max (vsnprintf (NULL, 0, format, arguments), 0) + 1;
  char *text = plumb_alloc (size, 1);

  (void) vsnprintf (text, size, format, again);
  va_end (again);
  return text;
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

char *
plumb_printf (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  char *text = plumb_vprintf (format, arguments);

  va_end (arguments);
  return text;
}

void
plumb_set_translator (PlumbTranslator translator)
{
  current_translator = translator;
}

const char *
plumb_translate (const char *text)
{
  return current_translator != NULL ? current_translator (text) : text;
}
