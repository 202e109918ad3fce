/* The states that a search has met, as finely as it tells them apart. */
#pragma once

#include "kid-quest.h"

/* How many bins there are to a pixel of x and of y, and to a pixel a frame of speed. States in
 * one bin merge. With all 0, none do. */
typedef struct
{
  double x;
  double y;
  double v;
} KidGrain;

static inline bool
kid_grain_is_exact (KidGrain grain)
{
  return grain.y == 0;
}

typedef struct
{
  uint64_t key;
  /* Two bits for each of some speeds: without the air jump, and with it. In an exact search,
   * the second half of a 128-bit fingerprint. */
  uint64_t bits;
} KidSeenEntry;

typedef struct
{
  KidSeenEntry *entries;
  size_t capacity;
  size_t count;
} KidSeen;

/* What stands for a state. It also starts fetching the memory that adding it will need. */
KidSeenEntry
kid_seen_sign (const KidSeen *seen, const KidQuest *quest, KidGrain grain, const KidNode *node);

/* For a search that merges: what stands for a jump from a state, whatever its speed. */
KidSeenEntry kid_seen_sign_jump (const KidQuest *quest, KidGrain grain, const KidNode *node);

/* False if it has met that sign before. */
bool kid_seen_add (KidSeen *seen, KidGrain grain, KidSeenEntry sign);
