/* Growable arrays of texts and of ids. */
#pragma once

#include "plumb-base.h"

typedef PLUMB_VECTOR (char *) PlumbStringVector;
typedef PLUMB_VECTOR (int64_t) PlumbIds;

PlumbStringVector plumb_strings_copy (const PlumbStringVector *strings);
void plumb_strings_clear (PlumbStringVector *strings);

/* The text that an `extra` stands for, or NULL. */
static inline const char *
plumb_strings_get (const PlumbStringVector *strings, uint32_t extra)
{
  return extra > 0 ? strings->data[extra - 1] : NULL;
}

/* Stores a copy, and returns an `extra` for it; 0 for NULL or an empty text. */
uint32_t plumb_strings_keep (PlumbStringVector *strings, const char *text);

/* Either may be NULL. */
bool plumb_text_equal (const char *a, const char *b);

/* Also drops repeats. */
void plumb_ids_sort (PlumbIds *ids);

/* In sorted ids; their number if it is not among them. */
size_t plumb_ids_find (const PlumbIds *ids, int64_t id);
