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

int
plumb_object_compare_ids (const void *a, const void *b)
{
  return plumb_compare (((const PlumbObject *) a)->id, ((const PlumbObject *) b)->id);
}

static int
compare_indices (const void *a, const void *b)
{
  return plumb_compare (*(const PlumbIndex *) a, *(const PlumbIndex *) b);
}

void
plumb_indices_sort (PlumbIndexVector *indices, size_t first, size_t end)
{
  if (end > first + 1)
    qsort (indices->data + first, end - first, sizeof (PlumbIndex), compare_indices);
}
