#include "plumb-base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *
checked (void *memory)
{
  if (memory == NULL)
    {
      (void) fputs ("plumbline: out of memory\n", stderr);
      abort ();
    }
  return memory;
}

void *
plumb_alloc (size_t count, size_t size)
{
  return checked (calloc (count > 0 ? count : 1, size));
}

void *
plumb_realloc (void *memory, size_t count, size_t size)
{
  if (count > SIZE_MAX / size)
    return checked (NULL);
  return checked (realloc (memory, (count > 0 ? count : 1) * size));
}

char *
plumb_strdup (const char *text)
{
  if (text == NULL)
    return NULL;

  size_t size = strlen (text) + 1;

  return memcpy (plumb_alloc (size, 1), text, size);
}

void *
plumb_grow (void *data, size_t *capacity, size_t needed, size_t size)
{
  size_t doubled = *capacity > 0 ? 2 * *capacity : 8;

  *capacity = needed > doubled ? needed : doubled;
  return plumb_realloc (data, *capacity, size);
}

int64_t
plumb_common_divisor (int64_t a, int64_t b)
{
  return b == 0 ? plumb_abs (a) : plumb_common_divisor (b, a % b);
}

size_t
plumb_lower_bound (const int64_t *values, size_t count, int64_t key)
{
  size_t low = 0;

  while (count > 0)
    {
      size_t half = count / 2;

      low = values[low + half] < key ? low + count - half : low;
      count = half;
    }
  return low;
}
