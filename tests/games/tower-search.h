/* An exhaustive search, frame by frame. It knows the tower only through `step`, and assumes
 * only that more coins and a higher ceiling never hurt. */
#pragma once

#include "support.h"

#define SEARCH_MAX_PLATFORMS 32

typedef struct
{
  /* By index; −1 for a platform that is never stood on. */
  int64_t scores[SEARCH_MAX_PLATFORMS];
  /* Bit n stands for platform n. */
  uint32_t edges[SEARCH_MAX_PLATFORMS];
  uint32_t finishes;
  uint32_t dead_ends;
  /* The first of the deepest platforms reached, or PLUMB_NO_INDEX. */
  PlumbIndex deepest;
} Search;

Search search_tower (PlumbReader *reader, const PlumbRequest *request);
