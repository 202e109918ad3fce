#include "plumb-edit-list.h"

#include <stdlib.h>

PlumbEditList *
plumb_edit_list_new (void)
{
  PlumbEditList *list = plumb_alloc (1, sizeof *list);

  atomic_init (&list->ref_count, 1);
  return list;
}

PlumbEditList *
plumb_edit_list_copy (const PlumbEditList *list, size_t first_pin, size_t end_pin)
{
  PlumbEditList *copy = plumb_edit_list_new ();

  copy->extras = plumb_strings_copy (&list->extras);
  for (size_t i = 0; i < list->edits.len; i++)
    *plumb_push (&copy->edits) = list->edits.data[i];
  for (size_t i = 0; i < list->pins.len; i++)
    if (i < first_pin || i >= end_pin)
      plumb_edit_list_add_pin (copy, list->pins.data[i],
                               list->pinned.data + list->pins.data[i].first);
  return copy;
}

PlumbEditList *
plumb_edit_list_ref (PlumbEditList *list)
{
  atomic_fetch_add (&list->ref_count, 1);
  return list;
}

void
plumb_edit_list_unref (PlumbEditList *list)
{
  if (atomic_fetch_sub (&list->ref_count, 1) > 1)
    return;

  plumb_strings_clear (&list->extras);
  free (list->edits.data);
  free (list->pins.data);
  free (list->pinned.data);
  free (list);
}

static int
compare_edits (const void *a, const void *b)
{
  const PlumbEdit *first = a;
  const PlumbEdit *second = b;
  int order = plumb_anchor_compare (first->anchor, second->anchor);

  return order != 0 ? order : plumb_compare (first->object.id, second->object.id);
}

static int
compare_pins (const void *a, const void *b)
{
  return plumb_anchor_compare (((const PlumbPin *) a)->anchor, ((const PlumbPin *) b)->anchor);
}

void
plumb_edit_list_sort (PlumbEditList *list)
{
  if (list->edits.len > 1)
    qsort (list->edits.data, list->edits.len, sizeof (PlumbEdit), compare_edits);
  if (list->pins.len > 1)
    qsort (list->pins.data, list->pins.len, sizeof (PlumbPin), compare_pins);
}

void
plumb_edit_list_add_pin (PlumbEditList *list, PlumbPin pin, const PlumbObject *objects)
{
  pin.first = list->pinned.len;
  *plumb_push (&list->pins) = pin;
  for (size_t i = 0; i < pin.count; i++)
    *plumb_push (&list->pinned) = objects[i];
}

/* Edits and pins both start with their anchor. */
static size_t
find_anchor (const void *entries, size_t count, size_t size, PlumbAnchor anchor)
{
  size_t low = 0;

  while (low < count)
    {
      size_t middle = (low + count) / 2;

      if (plumb_anchor_compare (*(const PlumbAnchor *) ((const char *) entries + middle * size),
                                anchor)
          < 0)
        low = middle + 1;
      else
        count = middle;
    }
  return low;
}

size_t
plumb_edit_list_find_edit (const PlumbEditList *list, PlumbAnchor anchor)
{
  return find_anchor (list->edits.data, list->edits.len, sizeof (PlumbEdit), anchor);
}

size_t
plumb_edit_list_find_pin (const PlumbEditList *list, PlumbAnchor anchor)
{
  return find_anchor (list->pins.data, list->pins.len, sizeof (PlumbPin), anchor);
}

static bool
pins_equal (const PlumbEditList *a, const PlumbEditList *b, size_t index)
{
  const PlumbPin *first = &a->pins.data[index];
  const PlumbPin *second = &b->pins.data[index];
  bool equal = compare_pins (first, second) == 0 && first->length == second->length
               && first->count == second->count;

  for (size_t i = 0; equal && i < first->count; i++)
    equal = plumb_object_equal_with_extras (&a->pinned.data[first->first + i], &a->extras,
                                            &b->pinned.data[second->first + i], &b->extras);
  return equal;
}

bool
plumb_edit_list_equal (const PlumbEditList *a, const PlumbEditList *b)
{
  bool equal = a->edits.len == b->edits.len && a->pins.len == b->pins.len;

  for (size_t i = 0; a != b && equal && i < a->edits.len; i++)
    {
      const PlumbEdit *first = &a->edits.data[i];
      const PlumbEdit *second = &b->edits.data[i];

      equal = compare_edits (first, second) == 0 && first->deleted == second->deleted
              && first->fixes == second->fixes
              && plumb_object_equal_with_extras (&first->object, &a->extras, &second->object,
                                                 &b->extras);
    }
  for (size_t i = 0; a != b && equal && i < a->pins.len; i++)
    equal = pins_equal (a, b, i);
  return equal;
}
