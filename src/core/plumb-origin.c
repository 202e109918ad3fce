#include "plumb-origin.h"

#include <stdlib.h>

PlumbOrigin *
plumb_origin_new (const char *mapping, const char *text)
{
  PlumbOrigin *origin = plumb_alloc (1, sizeof *origin);

  atomic_init (&origin->ref_count, 1);
  origin->mapping = plumb_strdup (mapping);
  origin->text = plumb_strdup (text);
  return origin;
}

PlumbOrigin *
plumb_origin_ref (PlumbOrigin *origin)
{
  if (origin != NULL)
    atomic_fetch_add (&origin->ref_count, 1);
  return origin;
}

void
plumb_origin_unref (PlumbOrigin *origin)
{
  if (origin == NULL || atomic_fetch_sub (&origin->ref_count, 1) > 1)
    return;

  free (origin->mapping);
  free (origin->text);
  free (origin->skipped.data);
  free (origin);
}
