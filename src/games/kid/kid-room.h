/* A level as the kid's rules see it: its settings, and what he touches in any place. */
#pragma once

#include "kid-masks.h"

/* A vine counts as touched when it is near. */
enum
{
  KID_TOUCH_SOLID = 1 << 0,
  KID_TOUCH_KILLER = 1 << 1,
  KID_TOUCH_APPLE_0 = 1 << 2,
  KID_TOUCH_APPLE_1 = 1 << 3,
  KID_TOUCH_PLATFORM = 1 << 4,
  KID_TOUCH_WATER1 = 1 << 5,
  KID_TOUCH_WATER2 = 1 << 6,
  KID_TOUCH_WATER3 = 1 << 7,
  KID_TOUCH_VINE_LEFT = 1 << 8,
  KID_TOUCH_VINE_RIGHT = 1 << 9,
  KID_TOUCH_WARP = 1 << 10,
  KID_TOUCH_REFRESHER = 1 << 11,
  KID_TOUCH_GRAVITY_UP = 1 << 12,
  KID_TOUCH_GRAVITY_DOWN = 1 << 13,
  KID_TOUCH_SAVE = 1 << 14,
  KID_TOUCH_BLOCKER = 1 << 15,

  KID_TOUCH_APPLE = KID_TOUCH_APPLE_0 | KID_TOUCH_APPLE_1,
  KID_TOUCH_WATER = KID_TOUCH_WATER1 | KID_TOUCH_WATER2 | KID_TOUCH_WATER3,
  KID_TOUCH_VINE = KID_TOUCH_VINE_LEFT | KID_TOUCH_VINE_RIGHT,
  KID_TOUCH_ARROW = KID_TOUCH_GRAVITY_UP | KID_TOUCH_GRAVITY_DOWN,
};

typedef uint16_t KidTouch;

/* One mask in the room. An apple has two. */
typedef struct
{
  KidBox box;
  /* NULL if it fills its box. */
  const KidMask *mask;
  KidTouch touch;
  uint16_t kind;
  /* Its rank among the room's saves, or among its refreshers. */
  uint32_t number;
} KidItem;

/* Some items, in list order. */
typedef struct
{
  const KidItem *const *first;
  const KidItem *const *end;
} KidItems;

/* What the kid touches on each pixel of a box, worked out ahead: [0] upright, [1] flipped. */
typedef struct
{
  int left;
  int top;
  unsigned width;
  unsigned height;
  KidTouch *pixels[2];
} KidChart;

/* The answers that were last given, each at its place modulo a square. A frame asks about the same
 * few pixels many times, and most of them the frame before asked about too. An entry is one atomic
 * word, with its place above its touch, so threads can share a room. */
#define KID_RECENT_SIDE 64

typedef struct
{
  atomic_uint_least64_t entries[KID_RECENT_SIDE][KID_RECENT_SIDE];
} KidRecent;

typedef struct
{
  int width;
  int height;
  bool narrows;
  bool infinite_jump;
  bool dot_kid;
  bool bullets_save;
  bool bullet_bug;
  bool both_apples;
  /* As the number mode holds it. */
  double gravity;

  /* All that the room has, and how many of those that rest. */
  KidTouch contents;
  uint32_t n_saves;
  uint32_t n_refreshers;
  /* By kind. Only apples have a second mask. */
  bool has_mask[KID_N_KINDS];
  KidMask (*masks)[2];
  PLUMB_VECTOR (KidItem) items;

  /* Square cells, each with the items that the kid or a bullet can touch from it. The outer
   * cells reach on for ever. */
  int cell_shift;
  int columns;
  int rows;
  uint32_t *cell_ends;
  const KidItem **cell_items;

  /* Neither changes any answer. The chart is empty, except in a solver's own copy of the room. */
  KidChart chart;
  KidRecent *recent;
} KidRoom;

void kid_room_prepare (const PlumbRecipe *recipe, void *rules);
void kid_room_clear (void *rules);

/* The pixels of an object's box. */
KidBox kid_object_box (const PlumbObject *object);

KidItems kid_room_items_near (const KidRoom *room, int x, int y);
KidTouch kid_room_find_touch (const KidRoom *room, int x, int y, int g);

/* Charts a box of places. Free `pixels[0]`. */
KidChart kid_room_chart (const KidRoom *room, KidBox box, bool flipped_too);

/* The kid's pixels, where `g` is the sign of gravity. */
static inline KidBox
kid_box (const KidRoom *room, int x, int y, int g)
{
  if (room->dot_kid)
    return (KidBox){ x - 1, y + 7, x, y + 8 };
  return g > 0 ? (KidBox){ x - 5, y - 12, x + 5, y + 8 } : (KidBox){ x - 5, y - 8, x + 5, y + 12 };
}

static inline bool
kid_item_meets (const KidItem *item, KidBox box)
{
  const KidBox *own = &item->box;

  return kid_boxes_meet (*own, box)
         && (item->mask == NULL
             || kid_mask_meets (item->mask,
                                (KidBox){ box.left - own->left, box.top - own->top,
                                          box.right - own->left, box.bottom - own->top }));
}

/* The same, with a box that has grown by a pixel everywhere but at its corners. */
static inline bool
kid_item_is_near (const KidItem *item, KidBox box)
{
  return kid_item_meets (item, (KidBox){ box.left - 1, box.top, box.right + 1, box.bottom })
         || kid_item_meets (item, (KidBox){ box.left, box.top - 1, box.right, box.bottom + 1 });
}

/* To the nearest whole number, ties to even: the sum has no bits left for a fraction. */
static inline int
kid_round (double value)
{
  const double shift = 0x1.8p52;

  return (int) (plumb_double_to_bits (value + shift) - plumb_double_to_bits (shift));
}

/* What storing a number leaves of it. */
static inline double
kid_store (const KidRoom *room, double value)
{
  if (!room->narrows)
    return value;

  /* GCC 12 drops a pair of plain casts when it vectorises x and y together. */
  volatile float narrowed = (float) value;

  return narrowed;
}

static inline KidTouch
kid_room_recall_touch (const KidRoom *room, int x, int y, int g)
{
  const uint64_t coordinate = (1 << 23) - 1;
  uint64_t place
      = ((((uint64_t) x & coordinate) << 23 | ((uint64_t) y & coordinate)) << 2) | (g < 0 ? 3 : 1);
  atomic_uint_least64_t *entry
      = &room->recent->entries[(unsigned) x % KID_RECENT_SIDE][(unsigned) y % KID_RECENT_SIDE];
  uint64_t known = atomic_load_explicit (entry, memory_order_relaxed);

  if (known >> 16 != place)
    {
      known = place << 16 | kid_room_find_touch (room, x, y, g);
      atomic_store_explicit (entry, known, memory_order_relaxed);
    }
  return (KidTouch) known;
}

static inline KidTouch
kid_touch (const KidRoom *room, double x, double y, int g)
{
  const KidChart *chart = &room->chart;
  unsigned column = (unsigned) (kid_round (x) - chart->left);
  unsigned row = (unsigned) (kid_round (y) - chart->top);

  if (column < chart->width && row < chart->height)
    return chart->pixels[g < 0][row * chart->width + column];
  return kid_room_recall_touch (room, kid_round (x), kid_round (y), g);
}
