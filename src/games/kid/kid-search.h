/* A search of the kid's inputs, frame by frame. The room is cut into upright stripes, each with
 * its own states, so that cores share the work and the result does not depend on them. */
#pragma once

#include "kid-seen.h"

typedef struct
{
  KidGrain grain;
  /* If set, by frame: states this far from the goal, or further, are dropped. It ends with a 0. */
  const uint16_t *limits;
  int64_t max_states;
  int64_t max_bytes;
  /* May be NULL. */
  PlumbExplored *explored;
  /* Hears of the states so far, and says whether to go on. */
  bool (*proceed) (void *data, int64_t states);
  void *data;
} KidSearch;

typedef struct
{
  /* Empty if it found none. Free its `data`. */
  KidRoute route;
  int64_t states;
  /* It stopped with states left to try. */
  bool cut_short;
  /* A state stood on a platform, where shooting, which it never tries, can matter. */
  bool met_platform;
} KidSearchResult;

KidSearchResult kid_search (const KidQuest *quest, const KidSearch *search, const PlumbJob *job);
