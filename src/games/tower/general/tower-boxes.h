/* A set that holds every x and vx that some runs can have, and a little more: for each narrow row
 * of speeds, one box. */
#pragma once

#include "tower/tower-physics.h"

typedef struct
{
  PlumbRange x;
  PlumbRange vx;
} TowerBox;

/* There are `half` rows to either side of the one about vx = 0. */
typedef struct
{
  int64_t height;
  int half;
} TowerRows;

typedef struct
{
  TowerRows rows;
  /* Only these boxes count, and of them only those whose x is a range. */
  int first;
  int end;
  TowerBox boxes[];
} TowerBoxes;

#define TOWER_EVERYWHERE ((PlumbRange){ INT64_MIN / 2, INT64_MAX / 2 })

/* At most `most_half` rows a side, for speeds up to `top_speed`. */
TowerRows tower_rows_for (const TowerRules *rules, int64_t top_speed, int most_half);

/* free () these. */
TowerBoxes *tower_boxes_new (TowerRows rows);
TowerBoxes *tower_boxes_copy (const TowerBoxes *set);

static inline void
tower_boxes_empty (TowerBoxes *set)
{
  set->first = set->end = 0;
}

static inline bool
tower_boxes_is_empty (const TowerBoxes *set)
{
  return set->first == set->end;
}

void tower_boxes_add (TowerBoxes *set, TowerBox box);

/* Adds what `other` has within some limits, with its x moved by `shift`. */
void tower_boxes_merge (TowerBoxes *set, const TowerBoxes *other, TowerBox within, int64_t shift);

static inline TowerBox
tower_box_over (PlumbRange x)
{
  return (TowerBox){ x, TOWER_EVERYWHERE };
}

bool tower_boxes_contain (const TowerBoxes *set, const TowerBoxes *other);

/* Of a set that is not empty. */
PlumbRange tower_boxes_extent (const TowerBoxes *set);

/* Takes out a range of x, from each box that is not split by it. */
void tower_boxes_trim (TowerBoxes *set, PlumbRange x);

/* Fills `next` with where any keys lead in a frame, after a platform has moved x by `carry`.
 * Where the walls wrap, x is left to run on past them. */
void tower_boxes_steer (const TowerBoxes *set,
                        const TowerRules *rules,
                        const TowerGrip *grip,
                        PlumbRange carry,
                        TowerBoxes *next);
