#include "plumb-object.h"

#include <stdlib.h>
#include <string.h>

/* Ids survive a JavaScript number; positions in millionths of a pixel fit 64 bits. */
#define MAX_ID ((INT64_C (1) << 53) - 1)
#define MAX_POSITION PLUMB_PX (200000000000)
#define MAX_SIZE PLUMB_PX (10000000)
#define PLAIN_SIZE PLUMB_PX (80)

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

PlumbObject
plumb_kind_make_object (const PlumbKind *kinds, size_t kind)
{
  const PlumbKind *declared = &kinds[kind];
  PlumbObject object = { .kind = (uint8_t) kind,
                         .width = declared->width > 0 ? declared->width : PLAIN_SIZE,
                         .height = declared->height > 0 ? declared->height : PLAIN_SIZE };

  for (size_t i = 0; i < declared->props.count; i++)
    object.props[i] = (int32_t) declared->props.params[i].missing;
  return object;
}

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

bool
plumb_object_equal (const PlumbObject *a, const PlumbObject *b)
{
  return a->id == b->id && a->kind == b->kind && a->own_kind == b->own_kind && a->x == b->x
         && a->y == b->y && a->width == b->width && a->height == b->height
         && memcmp (a->props, b->props, sizeof a->props) == 0;
}

bool
plumb_object_equal_with_extras (const PlumbObject *a,
                                const PlumbStringVector *a_extras,
                                const PlumbObject *b,
                                const PlumbStringVector *b_extras)
{
  return plumb_object_equal (a, b)
         && plumb_text_equal (plumb_strings_get (a_extras, a->extra),
                              plumb_strings_get (b_extras, b->extra));
}

void
plumb_object_confine (PlumbObject *object)
{
  object->x = plumb_clamp (object->x, -MAX_POSITION, MAX_POSITION);
  object->y = plumb_clamp (object->y, -MAX_POSITION, MAX_POSITION);
  object->width = plumb_clamp (object->width, 1, MAX_SIZE);
  object->height = plumb_clamp (object->height, 1, MAX_SIZE);
}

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
