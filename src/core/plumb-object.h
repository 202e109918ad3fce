/* The boxes that a level is made of. */
#pragma once

#include "plumb-table.h"
#include "plumb-vectors.h"

#include <stdatomic.h>

#define PLUMB_MAX_PROPS 6

/* A generated object's id is slot × PLUMB_ID_SLOT + floor, where slot 0 is the floor's main
 * object. Ids from PLUMB_ID_PLACED up are never generated. */
#define PLUMB_ID_SLOT INT64_C (100000000)
#define PLUMB_MAX_SLOTS 10
#define PLUMB_ID_PLACED (PLUMB_ID_SLOT * PLUMB_MAX_SLOTS)

/* It belongs to a floor without being its main object. */
static inline bool
plumb_id_is_secondary (int64_t id)
{
  return id >= PLUMB_ID_SLOT && id < PLUMB_ID_PLACED;
}

/* An object's rank in its level: along the game's axis, then by id. */
typedef uint32_t PlumbIndex;
#define PLUMB_NO_INDEX UINT32_MAX

typedef PLUMB_VECTOR (PlumbIndex) PlumbIndexVector;

/* Sorts those from place `first` up to `end`. */
void plumb_indices_sort (PlumbIndexVector *indices, size_t first, size_t end);

typedef enum
{
  PLUMB_AXIS_DOWN,
  PLUMB_AXIS_RIGHT,
} PlumbAxis;

typedef struct
{
  int64_t id;
  /* The top left corner and the size, in hundredths of a pixel. */
  int64_t x;
  int64_t y;
  int64_t width;
  int64_t height;
  /* In the order of its kind's table. */
  int32_t props[PLUMB_MAX_PROPS];
  uint8_t kind;
  /* 1 + an index into the studio's kinds, or 0; see plumb-kinds.h. */
  uint8_t own_kind;
  /* The generator gave it its id, and a hand edit has changed or added it. */
  bool generated;
  bool edited;
  /* 1 + an index into its list's `extras`, or 0. For an object that comes from a level, ask
   * plumb_recipe_get_extra (). */
  uint32_t extra;
} PlumbObject;

typedef struct
{
  const char *name;
  const char *label;
  PlumbTable props;
  /* The size if a file leaves it out; 0 if a file must give it. */
  int64_t width;
  int64_t height;
  /* The point that the game's own tools place and snap, from the top left corner. */
  int64_t origin_x;
  int64_t origin_y;
  /* How far what tells it from other kinds stands above its box. */
  int64_t crest;
} PlumbKind;

/* One of a kind, at the origin, with its usual size and properties. */
PlumbObject plumb_kind_make_object (const PlumbKind *kinds, size_t kind);

/* The members that every object has, in this order. */
enum
{
  PLUMB_BOX_ID,
  PLUMB_BOX_X,
  PLUMB_BOX_Y,
  PLUMB_BOX_WIDTH,
  PLUMB_BOX_HEIGHT,
  PLUMB_N_BOX_PARAMS
};

extern const PlumbTable plumb_box_table;

typedef PLUMB_VECTOR (PlumbObject) PlumbObjectVector;

/* Compares the id, the kind, the box and the properties. */
bool plumb_object_equal (const PlumbObject *a, const PlumbObject *b);

/* The same, and what their extras stand for. */
bool plumb_object_equal_with_extras (const PlumbObject *a,
                                     const PlumbStringVector *a_extras,
                                     const PlumbObject *b,
                                     const PlumbStringVector *b_extras);

/* For qsort () and bsearch (). */
int plumb_object_compare_ids (const void *a, const void *b);

/* Brings a box into the ranges that a file may hold. */
void plumb_object_confine (PlumbObject *object);

static inline int64_t
plumb_object_position (const PlumbObject *object, PlumbAxis axis)
{
  return axis == PLUMB_AXIS_DOWN ? object->y : object->x;
}

static inline void
plumb_object_shift (PlumbObject *object, PlumbAxis axis, int64_t distance)
{
  *(axis == PLUMB_AXIS_DOWN ? &object->y : &object->x) += distance;
}

static inline int64_t
plumb_object_length (const PlumbObject *object, PlumbAxis axis)
{
  return axis == PLUMB_AXIS_DOWN ? object->height : object->width;
}

static inline int
plumb_object_compare (const PlumbObject *a, const PlumbObject *b, PlumbAxis axis)
{
  int order = plumb_compare (plumb_object_position (a, axis), plumb_object_position (b, axis));

  return order != 0 ? order : plumb_compare (a->id, b->id);
}
