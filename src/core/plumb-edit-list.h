/* What has been done by hand to a generated level. All of it is anchored to floors: positions
 * along the axis count from the start of the floor, so they travel with it. */
#pragma once

#include "plumb-object.h"

/* `level` is a campaign's level, and otherwise 0. */
typedef struct
{
  int64_t level;
  int64_t floor;
} PlumbAnchor;

enum
{
  /* The kind, position and size. */
  PLUMB_FIXES_BOX = 1 << 0,
  /* Shifted left by a property's index. */
  PLUMB_FIXES_PROP = 1 << 1,
};

static inline uint32_t
plumb_fixes_all (size_t n_props)
{
  return ((uint32_t) PLUMB_FIXES_PROP << n_props) - 1;
}

/* In a level, this marks an `extra` that counts in the edits' list, not in the placed objects'. */
#define PLUMB_EXTRA_IN_EDITS (UINT32_C (1) << 31)

typedef struct
{
  PlumbAnchor anchor;
  /* Whole, so that it stands even where the generator no longer makes its id. */
  PlumbObject object;
  /* What it does not fix goes on following the generator. */
  uint32_t fixes;
  bool deleted;
} PlumbEdit;

/* A floor kept as it was, whatever the generator now makes of it. */
typedef struct
{
  PlumbAnchor anchor;
  /* Up to the next floor. */
  int64_t length;
  /* In the list's `pinned`. */
  size_t first;
  size_t count;
  /* As an object's. */
  uint32_t extra;
} PlumbPin;

/* Immutable once it is in a recipe. */
typedef struct
{
  atomic_int ref_count;
  /* By anchor, then id. */
  PLUMB_VECTOR (PlumbEdit) edits;
  /* By anchor. */
  PLUMB_VECTOR (PlumbPin) pins;
  PlumbObjectVector pinned;
  PlumbStringVector extras;
} PlumbEditList;

PlumbEditList *plumb_edit_list_new (void);

/* One to change, without the pins from index `first_pin` up to `end_pin`. */
PlumbEditList *plumb_edit_list_copy (const PlumbEditList *list, size_t first_pin, size_t end_pin);
PlumbEditList *plumb_edit_list_ref (PlumbEditList *list);
void plumb_edit_list_unref (PlumbEditList *list);

/* Puts a list that has been filled into its order. */
void plumb_edit_list_sort (PlumbEditList *list);

void plumb_edit_list_add_pin (PlumbEditList *list, PlumbPin pin, const PlumbObject *objects);

/* The first at or after an anchor. */
size_t plumb_edit_list_find_edit (const PlumbEditList *list, PlumbAnchor anchor);
size_t plumb_edit_list_find_pin (const PlumbEditList *list, PlumbAnchor anchor);

bool plumb_edit_list_equal (const PlumbEditList *a, const PlumbEditList *b);

static inline int
plumb_anchor_compare (PlumbAnchor a, PlumbAnchor b)
{
  return a.level != b.level ? plumb_compare (a.level, b.level) : plumb_compare (a.floor, b.floor);
}
