/* Immutable lists of objects, which recipes and levels share. */
#pragma once

#include "plumb-object.h"

typedef struct
{
  atomic_int ref_count;
  /* In index order. */
  PlumbObjectVector objects;
  /* Members of a file's objects that Plumbline does not know, as that format's text. */
  PlumbStringVector extras;
  /* The floors of a level without bands: the distinct positions along the axis, leaving out
   * secondary objects so that a baked level keeps its floor numbers. */
  PLUMB_VECTOR (int64_t) rows;
  /* The greatest size along the axis. */
  int64_t longest;
} PlumbObjectList;

/* Takes the contents of both vectors. */
PlumbObjectList *
plumb_object_list_new (PlumbAxis axis, PlumbObjectVector objects, PlumbStringVector extras);

/* Another list: without the objects of the sorted ids, and with the added ones, which it takes. */
PlumbObjectList *plumb_object_list_change (const PlumbObjectList *list,
                                           PlumbAxis axis,
                                           const PlumbIds *removed,
                                           PlumbObjectVector added);

/* Compares their extras too. */
bool plumb_object_list_equal (const PlumbObjectList *a, const PlumbObjectList *b);
PlumbObjectList *plumb_object_list_ref (PlumbObjectList *list);
void plumb_object_list_unref (PlumbObjectList *list);
