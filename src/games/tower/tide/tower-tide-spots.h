/* Sets of places where the player's feet may be. Every move is a whole step, so they lie on at
 * most three lattices: each wall's and the start's. A place is a lattice and a number of steps. */
#pragma once

#include "tower/tower-living.h"

#define TIDE_LATTICES 3
#define TIDE_MOST_SPANS 32

typedef struct
{
  int64_t step;
  int count;
  /* Each lattice's first place, and the number of its last. The left wall starts lattice 0. */
  int64_t origins[TIDE_LATTICES];
  int32_t lasts[TIDE_LATTICES];
  /* The one that ends at the right wall. */
  int32_t right;
  /* Its decks leave the ceiling where it is. */
  bool still_ceiling;
} TideGrid;

/* Ends included. */
typedef struct
{
  int32_t lattice;
  int32_t min;
  int32_t max;
} TideSpan;

typedef struct
{
  int count;
  /* Spans were left out for want of room. */
  bool overflowed;
  TideSpan spans[TIDE_MOST_SPANS];
} TideSpots;

/* A platform, with its box as places of each lattice. */
typedef struct
{
  PlumbIndex index;
  int kind;
  int64_t motion;
  int64_t top;
  int64_t coins;
  int64_t ceiling_speed;
  int32_t mins[TIDE_LATTICES];
  int32_t maxes[TIDE_LATTICES];
} TideDeck;

/* False if the walls are too many steps apart. `x` lies between them, and becomes `place`. */
bool tide_grid_init (TideGrid *grid, const TowerRules *rules, int64_t x, TideSpan *place);

TideDeck tide_deck (PlumbReader *reader, const TideGrid *grid, PlumbIndex index);

static inline void
tide_spots_clear (TideSpots *spots)
{
  spots->count = 0;
  spots->overflowed = false;
}

/* It joins the spans that it meets. An empty one is ignored. */
void tide_spots_add (TideSpots *spots, TideSpan span);

static inline void
tide_spots_set (TideSpots *spots, TideSpan span)
{
  tide_spots_clear (spots);
  spots->spans[spots->count++] = span;
}

/* Where some frames of steering may lead. */
void tide_spots_spread (TideSpots *spots, const TideGrid *grid, int64_t frames);

/* Where the frame that leads to a phase may take a player who stands on a deck. */
void
tide_spots_stride (TideSpots *spots, const TideGrid *grid, const TideDeck *deck, int64_t phase);

/* Moves the places that a deck spans in a phase to `on`. */
void tide_spots_split (TideSpots *spots, const TideDeck *deck, int64_t phase, TideSpots *on);

/* One place, after −1, 0 or 1 steps. */
TideSpan tide_place_moved (const TideGrid *grid, TideSpan place, int64_t steps);
