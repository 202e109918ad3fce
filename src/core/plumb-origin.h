/* The file of another program that a level came from, kept whole so that an export can give back
 * all that the level does not hold. It is immutable once shared. */
#pragma once

#include "plumb-object.h"

typedef struct
{
  atomic_int ref_count;
  /* How the text was read, as JSON. */
  char *mapping;
  char *text;
  /* The places in the file's list of the records that became no object, in order. */
  PlumbIds skipped;
  /* No record has this id or a greater one, so a new object is never taken for an old one. */
  int64_t next_id;
} PlumbOrigin;

PlumbOrigin *plumb_origin_new (const char *mapping, const char *text);

/* Both take NULL too. */
PlumbOrigin *plumb_origin_ref (PlumbOrigin *origin);
void plumb_origin_unref (PlumbOrigin *origin);
