/* The Pareto front of the ways to be somewhere: no label has both more coins and more slack. */
#pragma once

#include "tower/falls/tower-fall.h"

typedef struct
{
  int64_t coins;
  int64_t slack;
  /* Only breaks ties, so that a route with no ceiling behind it does not dawdle. */
  uint32_t frames;
  /* The last hop of the way here. */
  uint32_t trail;
} TowerLabel;

/* Coins descend and slack ascends. */
typedef PLUMB_VECTOR (TowerLabel) TowerFront;

/* How many of the richest labels cannot pay a toll. */
static inline size_t
tower_front_skip (const TowerFront *front, int64_t need)
{
  size_t count = 0;

  while (count < front->len && front->data[count].slack <= need)
    count++;
  return count;
}

static inline TowerLabel
tower_label_after (TowerLabel label, TowerToll toll, int64_t coins, int64_t frames)
{
  return (TowerLabel){ label.coins + coins, plumb_min (label.slack + toll.gain, toll.cap),
                       label.frames + (uint32_t) frames, label.trail };
}

static inline bool
tower_label_precedes (const TowerLabel *a, const TowerLabel *b)
{
  if (a->coins != b->coins)
    return a->coins > b->coins;
  return a->slack != b->slack ? a->slack > b->slack : a->frames < b->frames;
}

/* Adds what the labels of `from` become by paying a toll, and returns the work done. */
size_t tower_front_merge (TowerFront *front,
                          const TowerFront *from,
                          TowerToll toll,
                          int64_t coins,
                          int64_t frames,
                          TowerFront *scratch);

/* Keeps evenly spaced labels, the richest and the one with most slack among them. */
void tower_front_thin (TowerFront *front, size_t count);
