#include "kid-masks.h"

/* Some rows that are filled from one column to another. */
typedef struct
{
  uint8_t row;
  uint8_t n_rows;
  uint8_t first;
  uint8_t last;
} Span;

static const Span apple_0[] = {
  { 0, 1, 16, 18 }, { 1, 2, 15, 18 }, { 3, 1, 6, 16 },  { 4, 1, 5, 15 },  { 5, 1, 4, 17 },
  { 6, 1, 3, 18 },  { 7, 1, 2, 19 },  { 8, 9, 1, 20 },  { 17, 1, 1, 19 }, { 18, 2, 2, 18 },
  { 20, 1, 4, 17 }, { 21, 1, 5, 17 }, { 22, 1, 6, 15 }, { 23, 1, 8, 13 },
};

static const Span apple_1[] = {
  { 1, 1, 17, 20 }, { 2, 1, 7, 13 },  { 2, 1, 16, 20 }, { 3, 1, 5, 19 },  { 4, 1, 4, 16 },
  { 5, 1, 3, 17 },  { 6, 1, 2, 18 },  { 7, 2, 1, 19 },  { 9, 7, 0, 20 },  { 16, 2, 1, 19 },
  { 18, 1, 2, 18 }, { 19, 1, 3, 17 }, { 20, 1, 4, 16 }, { 21, 1, 5, 15 }, { 22, 1, 7, 13 },
};

static const Span warp[] = {
  { 2, 1, 6, 8 },   { 2, 1, 14, 16 }, { 3, 1, 4, 10 },   { 3, 1, 12, 18 }, { 4, 1, 3, 20 },
  { 5, 1, 3, 22 },  { 6, 2, 2, 23 },  { 8, 1, 2, 24 },   { 9, 2, 3, 24 },  { 11, 1, 4, 23 },
  { 12, 1, 6, 25 }, { 13, 2, 6, 26 }, { 15, 1, 6, 27 },  { 16, 2, 7, 27 }, { 18, 1, 8, 26 },
  { 19, 1, 6, 26 }, { 20, 1, 5, 25 }, { 21, 1, 5, 26 },  { 22, 2, 4, 26 }, { 24, 1, 4, 25 },
  { 25, 1, 5, 25 }, { 26, 1, 5, 12 }, { 26, 1, 21, 24 }, { 27, 1, 6, 12 }, { 27, 1, 22, 23 },
  { 28, 1, 8, 8 },
};

static const Span arrow[] = {
  { 0, 1, 15, 16 }, { 1, 1, 14, 17 }, { 2, 1, 13, 18 }, { 3, 1, 12, 19 }, { 4, 1, 11, 20 },
  { 5, 1, 10, 21 }, { 6, 1, 9, 22 },  { 7, 1, 8, 23 },  { 8, 1, 7, 24 },  { 9, 1, 6, 25 },
  { 10, 1, 5, 26 }, { 11, 1, 4, 27 }, { 12, 1, 3, 28 }, { 13, 2, 2, 29 }, { 15, 17, 10, 21 },
};

static const Span refresher[] = {
  { 0, 1, 4, 8 },  { 1, 1, 2, 10 },  { 2, 2, 1, 11 }, { 4, 5, 0, 12 },
  { 9, 2, 1, 11 }, { 11, 1, 2, 10 }, { 12, 1, 4, 8 },
};

static const Span vine_left[] = { { 0, 32, 18, 31 } };
static const Span vine_right[] = { { 0, 32, 0, 13 } };

static void
fill_spans (KidMask *mask, const Span *spans, size_t count, bool upside_down)
{
  for (const Span *span = spans; span < spans + count; span++)
    for (int row = span->row; row < span->row + span->n_rows; row++)
      mask->rows[upside_down ? KID_MASK_SIDE - 1 - row : row]
          |= (UINT32_MAX << span->first) & (UINT32_MAX >> (KID_MASK_SIDE - 1 - span->last));
}

#define FILL(spans, upside_down) fill_spans (mask, spans, PLUMB_N_ELEMENTS (spans), upside_down)

static void
fill_triangle (KidMask *mask, int side, PlumbHeading heading)
{
  bool sideways = heading == PLUMB_HEADING_LEFT || heading == PLUMB_HEADING_RIGHT;
  bool reversed = heading == PLUMB_HEADING_DOWN || heading == PLUMB_HEADING_RIGHT;

  for (int from_tip = 0; from_tip < side; from_tip++)
    for (int across = side / 2 - 1 - from_tip / 2; across <= side / 2 + from_tip / 2; across++)
      {
        int along = reversed ? side - 1 - from_tip : from_tip;

        mask->rows[sideways ? across : along] |= UINT32_C (1) << (sideways ? along : across);
      }
}

bool
kid_mask_make (KidKind kind, int frame, KidMask *mask)
{
  *mask = (KidMask){ 0 };
  if (kind >= KID_SPIKE_UP && kind <= KID_SPIKE_DOWN)
    fill_triangle (mask, KID_MASK_SIDE, (PlumbHeading) (kind - KID_SPIKE_UP));
  else if (kind >= KID_MINI_SPIKE_UP && kind <= KID_MINI_SPIKE_DOWN)
    fill_triangle (mask, KID_MASK_SIDE / 2, (PlumbHeading) (kind - KID_MINI_SPIKE_UP));
  else if (kind == KID_APPLE && frame == 0)
    FILL (apple_0, false);
  else if (kind == KID_APPLE)
    FILL (apple_1, false);
  else if (kind == KID_WARP)
    FILL (warp, false);
  else if (kind == KID_GRAVITY_UP || kind == KID_GRAVITY_DOWN)
    FILL (arrow, kind == KID_GRAVITY_DOWN);
  else if (kind == KID_JUMP_REFRESHER)
    FILL (refresher, false);
  else if (kind == KID_VINE_LEFT)
    FILL (vine_left, false);
  else if (kind == KID_VINE_RIGHT)
    FILL (vine_right, false);
  else
    return false;
  return true;
}
