/* An immutable level that threads may share. Its objects come in chunks, each generated on
 * demand from the carry that the chunk before it left, and kept only while a reader holds it. */
#pragma once

#include "plumb-recipe.h"

typedef struct PlumbLevel PlumbLevel;

/* All that a generator remembers from one floor to the next. */
typedef struct
{
  /* Where the next floor starts, along the axis. */
  int64_t position;
  int64_t values[4];
  bool finished;
} PlumbCarry;

typedef struct
{
  const PlumbObject *objects;
  PlumbIndex first;
  PlumbIndex count;
  /* It holds the objects that start in [start, end). */
  int64_t start;
  int64_t end;
  const int64_t *floor_positions;
  int64_t first_floor;
  int64_t n_floors;
  bool last;
} PlumbChunk;

typedef enum
{
  PLUMB_BY_INDEX,
  PLUMB_BY_POSITION,
  PLUMB_BY_FLOOR,
} PlumbChunkKey;

/* Takes the recipe, which must have no fault. It generates as far as the last edit. */
PlumbLevel *plumb_level_new (PlumbRecipe *recipe);

/* Some floors of another level, as a level that ends. It has the whole one's recipe, ids and floor
 * numbers, but counts its indices from 0, and does not adapt. */
typedef struct
{
  PlumbLevel *whole;
  PlumbRange floors;
  /* The index that its first object has in the whole. */
  PlumbIndex offset;
  /* Its floors' objects are those from `first` up to `n_objects`. Any before them are there to be
   * jumped on to, and any after them to catch the falls that pass those floors. */
  PlumbIndex first;
  PlumbIndex n_objects;
  /* Play may climb even higher than it reaches, so nothing can be ruled out in it. */
  bool is_open_above;
  /* If `bounded`, to get to `until` is to finish it. */
  bool bounded;
  int64_t until;
  /* It holds what starts from `min` up to `max`, along the axis. */
  PlumbRange span;
} PlumbStretch;

/* Takes the chunk's objects and floor positions. See plumb_stretch_cut (). */
PlumbLevel *plumb_level_new_stretch (const PlumbStretch *stretch, const PlumbChunk *chunk);

/* NULL for a whole level. */
const PlumbStretch *plumb_level_get_stretch (const PlumbLevel *level);

/* The level that a stretch was cut from, or else the level itself. */
PlumbLevel *plumb_level_get_whole (PlumbLevel *level);

/* A stretch never is. Nothing may read such a level to its end. */
bool plumb_level_is_endless (const PlumbLevel *level);

/* How many places it remembers, from which to generate again, and the floor of the last. */
size_t plumb_level_count_bookmarks (PlumbLevel *level);
int64_t plumb_level_find_last_bookmark (PlumbLevel *level);

/* Where readers note what plumb_reader_find_kind () found. */
typedef struct
{
  _Atomic PlumbIndex index;
  _Atomic bool is_known;
} PlumbFirstOfKind;

PlumbFirstOfKind *plumb_level_get_first (PlumbLevel *level, int kind);

PlumbLevel *plumb_level_ref (PlumbLevel *level);
void plumb_level_unref (PlumbLevel *level);

const PlumbRecipe *plumb_level_get_recipe (const PlumbLevel *level);
const PlumbGame *plumb_level_get_game (const PlumbLevel *level);

/* The recipe's placed objects, and its edited ones where their floors now are. The second gives
 * the markers among them, which the first and readers leave out. */
const PlumbObjectList *plumb_level_get_placed (const PlumbLevel *level);
const PlumbObjectList *plumb_level_get_markers (const PlumbLevel *level);

/* The edits and pins that have no effect, because their floors do not exist. */
size_t plumb_level_count_orphans (const PlumbLevel *level);

/* What the game's `prepare` made of the settings. */
const void *plumb_level_get_rules (const PlumbLevel *level);

/* Past either end of the level, the answer is the chunk at that end. */
bool plumb_chunk_answers (const PlumbChunk *chunk, PlumbChunkKey by, int64_t key);
const PlumbChunk *plumb_level_acquire_chunk (PlumbLevel *level, PlumbChunkKey by, int64_t key);
void plumb_level_release_chunk (PlumbLevel *level, const PlumbChunk *chunk);
