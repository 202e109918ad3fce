/* What every jump in place does to every start in a range, tabulated.
 *
 * Moving a start down by an even number of grains moves its whole flight down by as much, until
 * some frame crosses a power of two or a row of the floor. So a jump's effect on a range is a few
 * constant shifts, and each takes one flight to find. */
#pragma once

#include "kid-floor.h"

/* No start has more ends than there are jumps. */
#define KID_MAX_PAUSE 64
#define KID_MAX_ENDS (KID_FULL_HOLD * (KID_MAX_PAUSE + 1) * KID_FULL_SECOND_HOLD)

typedef struct KidMoves KidMoves;

/* Both ends of the range are numbers that the floor's format holds. NULL if cancelled. */
KidMoves *kid_moves_new (const KidFloor *floor, double low, double high, const PlumbJob *job);
void kid_moves_free (KidMoves *moves);

/* Writes the distinct places where a jump from `y` can end, and returns their number. */
size_t kid_moves_list (const KidMoves *moves, double y, double ends[KID_MAX_ENDS]);

/* The quickest jump to one of those. */
KidJump kid_moves_find (const KidMoves *moves, double y, double end);
