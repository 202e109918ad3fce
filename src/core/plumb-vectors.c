#include "plumb-vectors.h"

#include <stdlib.h>
#include <string.h>

PlumbStringVector
plumb_strings_copy (const PlumbStringVector *strings)
{
  PlumbStringVector copy = { 0 };

  for (size_t i = 0; i < strings->len; i++)
    *plumb_push (&copy) = plumb_strdup (strings->data[i]);
  return copy;
}

void
plumb_strings_clear (PlumbStringVector *strings)
{
  for (size_t i = 0; i < strings->len; i++)
    free (strings->data[i]);
  free (strings->data);
}

uint32_t
plumb_strings_keep (PlumbStringVector *strings, const char *text)
{
  if (text == NULL || *text == '\0')
    return 0;
  if (strings->len == 0 || strcmp (strings->data[strings->len - 1], text) != 0)
    *plumb_push (strings) = plumb_strdup (text);
  return (uint32_t) strings->len;
}

bool
plumb_text_equal (const char *a, const char *b)
{
  return a == b || (a != NULL && b != NULL && strcmp (a, b) == 0);
}

static int
compare_ids (const void *a, const void *b)
{
  return plumb_compare (*(const int64_t *) a, *(const int64_t *) b);
}

void
plumb_ids_sort (PlumbIds *ids)
{
  size_t kept = 0;

  if (ids->len > 1)
    qsort (ids->data, ids->len, sizeof (int64_t), compare_ids);
  for (size_t i = 0; i < ids->len; i++)
    if (kept == 0 || ids->data[i] != ids->data[kept - 1])
      ids->data[kept++] = ids->data[i];
  ids->len = kept;
}

size_t
plumb_ids_find (const PlumbIds *ids, int64_t id)
{
  size_t at = plumb_lower_bound (ids->data, ids->len, id);

  return at < ids->len && ids->data[at] == id ? at : ids->len;
}
