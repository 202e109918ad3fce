/* The places where a kid can stand on one floor: which he reaches by jumping in place, and
 * which reach each other. */
#pragma once

#include "kid-moves.h"

#define KID_MAX_VALIGNS 250000

typedef struct
{
  double y;
  /* Set by kid_valigns_reach (). The start is the first, and has depth 1. */
  uint32_t depth;
  uint32_t parent;
  /* Set by kid_valigns_classify (). Classes count from 0, in order of their first member. */
  uint32_t class;
} KidValign;

typedef struct
{
  KidFloor floor;
  PLUMB_VECTOR (KidValign) list;
  /* A limit left some out. */
  bool partial;

  /* A hash table of 1 + indices into `list`. */
  uint32_t *slots;
  KidMoves *at_rest;
  /* For a start where he does not rest, or NULL. */
  KidMoves *from_start;
} KidValigns;

/* Both take the floor, and give NULL if cancelled. The first goes breadth first. */
KidValigns *kid_valigns_reach (KidFloor floor, double start, int most_jumps, const PlumbJob *job);

/* Every place where he can rest, in ascending order. They must be countable. */
KidValigns *kid_valigns_list_all (KidFloor floor, const PlumbJob *job);
bool kid_valigns_are_countable (const KidFloor *floor);

void kid_valigns_free (KidValigns *valigns);

/* The `depth` − 1 jumps that lead to one; free () them. */
KidJump *kid_valigns_trace (const KidValigns *valigns, size_t index);

/* Writes the indices of those that one jump leads to, and returns their number. */
size_t kid_valigns_list_next (const KidValigns *valigns,
                              size_t index,
                              double scratch[KID_MAX_ENDS],
                              uint32_t next[KID_MAX_ENDS]);

/* Returns the number of classes, each of which reach each other, or 0 if cancelled. */
uint32_t kid_valigns_classify (KidValigns *valigns, const PlumbJob *job);
