/* The places from which a level generates its chunks again. A level with an end keeps them all.
 * An endless one keeps a fixed number: some evenly spaced, and those that were used last. */
#pragma once

#include "plumb-walk.h"

#define PLUMB_CHUNK_FLOORS 128
#define PLUMB_ENDLESS_BOOKMARKS 384

typedef struct
{
  PlumbWalk walk;
  PlumbIndex first;
  size_t first_placed;
  /* Its chunk, while a reader holds that. Such a bookmark is never dropped. */
  PlumbChunk *live;
  uint64_t last_used;
} PlumbBookmark;

typedef struct
{
  /* From the top. */
  PLUMB_VECTOR (PlumbBookmark) list;
  /* The floors from one of the evenly spaced to the next, a power of two; 0 to keep all. */
  int64_t spacing;
  uint64_t clock;
} PlumbBookmarks;

void plumb_bookmarks_init (PlumbBookmarks *bookmarks, const PlumbRecipe *recipe);

/* The last that starts at or before the key, or else the first. */
PlumbBookmark *plumb_bookmarks_find (PlumbBookmarks *bookmarks, PlumbChunkKey by, int64_t key);

/* Adds a copy, unless that floor has one. What it returns is valid until the next call. */
PlumbBookmark *plumb_bookmarks_keep (PlumbBookmarks *bookmarks, const PlumbBookmark *bookmark);
