/* The boxes that a level is made of, and immutable lists of them. */
#pragma once

#include "plumb-table.h"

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

/* Compares the id, the kind, the box and the properties. */
bool plumb_object_equal (const PlumbObject *a, const PlumbObject *b);

/* The same, and what their extras stand for. */
bool plumb_object_equal_with_extras (const PlumbObject *a,
                                     const PlumbStringVector *a_extras,
                                     const PlumbObject *b,
                                     const PlumbStringVector *b_extras);

/* Brings a box into the ranges that a file may hold. */
void plumb_object_confine (PlumbObject *object);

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
