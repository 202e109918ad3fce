/* The pixels that each kind of object fills. */
#pragma once

#include "kid.h"

#define KID_MASK_SIDE 32

/* Bit c of a row is column c. */
typedef struct
{
  uint32_t rows[KID_MASK_SIDE];
} KidMask;

/* Pixels, both ends included. */
typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} KidBox;

/* False for a kind that fills its whole box, whatever size that has. `frame` is for apples. */
bool kid_mask_make (KidKind kind, int frame, KidMask *mask);

static inline bool
kid_boxes_meet (KidBox a, KidBox b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* The box counts from the mask's top left corner, and meets its square. */
static inline bool
kid_mask_meets (const KidMask *mask, KidBox box)
{
  uint32_t columns = (UINT32_MAX << plumb_max (box.left, 0))
                     & (UINT32_MAX >> plumb_max (KID_MASK_SIDE - 1 - box.right, 0));

  for (int64_t row = plumb_max (box.top, 0); row <= box.bottom && row < KID_MASK_SIDE; row++)
    if (mask->rows[row] & columns)
      return true;
  return false;
}
