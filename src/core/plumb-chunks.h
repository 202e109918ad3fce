/* Making the chunks of a generated level, with its edits and its placed objects in them. */
#pragma once

#include "plumb-bookmarks.h"

typedef struct
{
  PlumbChunk chunk;
  int readers;
  int64_t floor_positions[PLUMB_CHUNK_FLOORS];
  PlumbObject objects[];
} PlumbGeneratedChunk;

/* Walks as far as the last edit, and returns the recipe's placed objects with its edits where their
 * floors now are. `n_orphans` counts the edits and pins whose floors the level does not have.
 * The bookmarks that it leaves spare a second walk, once plumb_chunks_count_placed () has run. */
PlumbObjectList *plumb_chunks_resolve_edits (const PlumbRecipe *recipe,
                                             PlumbBookmarks *bookmarks,
                                             size_t *n_orphans);
void plumb_chunks_count_placed (PlumbBookmarks *bookmarks,
                                const PlumbObjectList *placed,
                                PlumbAxis axis);

/* Turns the chunk's bookmark into the next chunk's. free () the chunk. */
PlumbGeneratedChunk *plumb_chunks_generate (const PlumbRecipe *recipe,
                                            const PlumbObjectList *placed,
                                            PlumbBookmark *bookmark);
