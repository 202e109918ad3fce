#include "plumb-object-list.h"

#include <stdlib.h>

static int
compare_down (const void *a, const void *b)
{
  return plumb_object_compare (a, b, PLUMB_AXIS_DOWN);
}

static int
compare_right (const void *a, const void *b)
{
  return plumb_object_compare (a, b, PLUMB_AXIS_RIGHT);
}

static bool
is_sorted (const PlumbObjectVector *objects, PlumbAxis axis)
{
  for (size_t i = 1; i < objects->len; i++)
    if (plumb_object_compare (&objects->data[i - 1], &objects->data[i], axis) > 0)
      return false;
  return true;
}

static void
sort_objects (PlumbObjectVector *objects, PlumbAxis axis)
{
  if (objects->len > 1 && !is_sorted (objects, axis))
    qsort (objects->data, objects->len, sizeof (PlumbObject),
           axis == PLUMB_AXIS_DOWN ? compare_down : compare_right);
}

PlumbObjectList *
plumb_object_list_new (PlumbAxis axis, PlumbObjectVector objects, PlumbStringVector extras)
{
  PlumbObjectList *list = plumb_alloc (1, sizeof *list);

  sort_objects (&objects, axis);

  atomic_init (&list->ref_count, 1);
  list->objects = objects;
  list->extras = extras;

  for (size_t i = 0; i < objects.len; i++)
    {
      int64_t position = plumb_object_position (&objects.data[i], axis);

      if (i == 0
          || (position > list->rows.data[list->rows.len - 1]
              && !plumb_id_is_secondary (objects.data[i].id)))
        *plumb_push (&list->rows) = position;
      list->longest = plumb_max (list->longest, plumb_object_length (&objects.data[i], axis));
    }
  return list;
}

PlumbObjectList *
plumb_object_list_change (const PlumbObjectList *list,
                          PlumbAxis axis,
                          const PlumbIds *removed,
                          PlumbObjectVector added)
{
  PlumbObjectVector merged = { 0 };
  size_t next = 0;

  sort_objects (&added, axis);
  plumb_reserve (&merged, list->objects.len + added.len);
  for (size_t i = 0; i < list->objects.len; i++)
    {
      const PlumbObject *object = &list->objects.data[i];

      while (next < added.len && plumb_object_compare (&added.data[next], object, axis) < 0)
        *plumb_push (&merged) = added.data[next++];
      if (plumb_ids_find (removed, object->id) == removed->len)
        *plumb_push (&merged) = *object;
    }
  while (next < added.len)
    *plumb_push (&merged) = added.data[next++];

  free (added.data);
  return plumb_object_list_new (axis, merged, plumb_strings_copy (&list->extras));
}

bool
plumb_object_list_equal (const PlumbObjectList *a, const PlumbObjectList *b)
{
  bool equal = a->objects.len == b->objects.len;

  for (size_t i = 0; a != b && equal && i < a->objects.len; i++)
    equal = plumb_object_equal_with_extras (&a->objects.data[i], &a->extras, &b->objects.data[i],
                                            &b->extras);
  return equal;
}

PlumbObjectList *
plumb_object_list_ref (PlumbObjectList *list)
{
  atomic_fetch_add (&list->ref_count, 1);
  return list;
}

void
plumb_object_list_unref (PlumbObjectList *list)
{
  if (atomic_fetch_sub (&list->ref_count, 1) > 1)
    return;

  plumb_strings_clear (&list->extras);
  free (list->objects.data);
  free (list->rows.data);
  free (list);
}
