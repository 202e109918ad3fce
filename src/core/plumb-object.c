#include "plumb-object.h"

#include <stdlib.h>

/* Ids survive a JavaScript number; positions in millionths of a pixel fit 64 bits. */
#define MAX_ID ((INT64_C (1) << 53) - 1)
#define MAX_POSITION PLUMB_PX (200000000000)
#define MAX_SIZE PLUMB_PX (10000000)

static const PlumbParam box_params[] = {
  [PLUMB_BOX_ID] = { .name = "id", .label = N_ ("Id"), .valid = { 0, MAX_ID } },
  [PLUMB_BOX_X] = { .name = "x",
                    .label = N_ ("Left"),
                    .unit = N_ ("px"),
                    .decimals = 2,
                    .valid = { -MAX_POSITION, MAX_POSITION } },
  [PLUMB_BOX_Y] = { .name = "y",
                    .label = N_ ("Top"),
                    .unit = N_ ("px"),
                    .decimals = 2,
                    .valid = { -MAX_POSITION, MAX_POSITION } },
  [PLUMB_BOX_WIDTH] = { .name = "width",
                        .label = N_ ("Width"),
                        .unit = N_ ("px"),
                        .decimals = 2,
                        .valid = { 1, MAX_SIZE } },
  [PLUMB_BOX_HEIGHT] = { .name = "height",
                         .label = N_ ("Height"),
                         .unit = N_ ("px"),
                         .decimals = 2,
                         .valid = { 1, MAX_SIZE } },
};

const PlumbTable plumb_box_table = PLUMB_TABLE (box_params);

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

PlumbObjectList *
plumb_object_list_new (PlumbAxis axis, PlumbObjectVector objects, PlumbStringVector extras)
{
  PlumbObjectList *list = plumb_alloc (1, sizeof *list);

  if (!is_sorted (&objects, axis))
    qsort (objects.data, objects.len, sizeof (PlumbObject),
           axis == PLUMB_AXIS_DOWN ? compare_down : compare_right);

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

  for (size_t i = 0; i < list->extras.len; i++)
    free (list->extras.data[i]);
  free (list->extras.data);
  free (list->objects.data);
  free (list->rows.data);
  free (list);
}
