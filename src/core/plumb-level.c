#include "plumb-level.h"

#include "plumb-game.h"
#include "plumb-walk.h"

#include <stdlib.h>

#define CHUNK_FLOORS 128

typedef struct
{
  PlumbChunk chunk;
  size_t number;
  int readers;
  int64_t floor_positions[CHUNK_FLOORS];
  PlumbObject objects[];
} GeneratedChunk;

/* Enough to generate one chunk again. */
typedef struct
{
  PlumbWalk walk;
  PlumbIndex first;
  size_t first_placed;
  GeneratedChunk *live;
} Bookmark;

struct PlumbLevel
{
  atomic_int ref_count;
  PlumbRecipe *recipe;
  void *rules;
  PlumbObjectList *placed;
  size_t n_orphans;
  /* The only chunk of a level without bands. */
  PlumbChunk baked;

  /* Guards what follows. It is never held while generating. */
  atomic_flag lock;
  PLUMB_VECTOR (Bookmark) bookmarks;
};

static void
lock (PlumbLevel *level)
{
  while (atomic_flag_test_and_set_explicit (&level->lock, memory_order_acquire))
    continue;
}

static void
unlock (PlumbLevel *level)
{
  atomic_flag_clear_explicit (&level->lock, memory_order_release);
}

PlumbLevel *
plumb_level_new (PlumbRecipe *recipe)
{
  PlumbLevel *level = plumb_alloc (1, sizeof *level);
  const PlumbGame *game = recipe->game;
  const PlumbObjectList *placed = recipe->placed;

  atomic_init (&level->ref_count, 1);
  atomic_flag_clear (&level->lock);
  level->recipe = recipe;
  level->rules = plumb_alloc (1, game->rules_size);
  game->prepare (recipe, level->rules);
  level->placed = recipe->bands.len > 0 ? plumb_walk_resolve_edits (recipe, &level->n_orphans)
                                        : plumb_object_list_ref (recipe->placed);

  if (recipe->bands.len > 0)
    *plumb_push (&level->bookmarks) = (Bookmark){ .walk = plumb_walk_begin (recipe, 0) };
  else
    level->baked = (PlumbChunk){
      .objects = placed->objects.data,
      .count = (PlumbIndex) placed->objects.len,
      .start = INT64_MIN,
      .end = INT64_MAX,
      .floor_positions = placed->rows.data,
      .n_floors = (int64_t) placed->rows.len,
      .last = true,
    };
  return level;
}

PlumbLevel *
plumb_level_ref (PlumbLevel *level)
{
  atomic_fetch_add (&level->ref_count, 1);
  return level;
}

void
plumb_level_unref (PlumbLevel *level)
{
  if (level == NULL || atomic_fetch_sub (&level->ref_count, 1) > 1)
    return;

  if (level->recipe->game->clear_rules != NULL)
    level->recipe->game->clear_rules (level->rules);
  plumb_object_list_unref (level->placed);
  plumb_recipe_free (level->recipe);
  free (level->bookmarks.data);
  free (level->rules);
  free (level);
}

const PlumbRecipe *
plumb_level_get_recipe (const PlumbLevel *level)
{
  return level->recipe;
}

const PlumbGame *
plumb_level_get_game (const PlumbLevel *level)
{
  return level->recipe->game;
}

const void *
plumb_level_get_rules (const PlumbLevel *level)
{
  return level->rules;
}

const PlumbObjectList *
plumb_level_get_placed (const PlumbLevel *level)
{
  return level->placed;
}

size_t
plumb_level_count_orphans (const PlumbLevel *level)
{
  return level->n_orphans;
}

static size_t
remove_object (PlumbObject *objects, size_t count, int64_t id)
{
  size_t kept = 0;

  for (size_t i = 0; i < count; i++)
    if (objects[i].id != id)
      objects[kept++] = objects[i];
  return kept;
}

/* An edited object is left out here, since it is among the placed ones. */
static void
generate_floors (const PlumbRecipe *recipe, GeneratedChunk *generated, PlumbWalk *walk)
{
  const PlumbEditList *list = recipe->edits;
  PlumbChunk *chunk = &generated->chunk;
  size_t edit = plumb_edit_list_find_edit (list, walk->anchor);

  for (; chunk->n_floors < CHUNK_FLOORS && !walk->finished; chunk->n_floors++)
    {
      PlumbObject *objects = generated->objects + chunk->count;

      generated->floor_positions[chunk->n_floors] = plumb_walk_position (walk);

      size_t count = plumb_walk_next (walk, recipe, objects);

      for (; edit < list->edits.len
             && plumb_anchor_compare (list->edits.data[edit].anchor, walk->anchor) < 0;
           edit++)
        count = remove_object (objects, count, list->edits.data[edit].object.id);
      chunk->count += (PlumbIndex) count;
    }
  chunk->last = walk->finished;
}

/* Merges in the hand-placed objects from `*next` on that start before the chunk's end. */
static GeneratedChunk *
merge_placed (const PlumbLevel *level, GeneratedChunk *generated, size_t *next)
{
  const PlumbObjectVector *placed = &level->placed->objects;
  PlumbAxis axis = level->recipe->game->axis;
  size_t first = *next;

  while (*next < placed->len
         && plumb_object_position (&placed->data[*next], axis) < generated->chunk.end)
    ++*next;
  if (*next == first)
    return generated;

  size_t own = generated->chunk.count;
  size_t total = own + *next - first;

  generated = plumb_realloc (generated, 1, sizeof *generated + total * sizeof (PlumbObject));
  generated->chunk.count = (PlumbIndex) total;
  for (size_t added = *next; added > first;)
    if (own > 0
        && plumb_object_compare (&generated->objects[own - 1], &placed->data[added - 1], axis) > 0)
      generated->objects[--total] = generated->objects[--own];
    else
      generated->objects[--total] = placed->data[--added];
  return generated;
}

/* Turns the chunk's bookmark into the next chunk's. */
static GeneratedChunk *
generate_chunk (const PlumbLevel *level, size_t number, Bookmark *bookmark)
{
  const PlumbRecipe *recipe = level->recipe;
  size_t capacity = CHUNK_FLOORS * recipe->game->n_slots;
  GeneratedChunk *generated
      = plumb_realloc (NULL, 1, sizeof *generated + capacity * sizeof (PlumbObject));
  int64_t first_floor = (int64_t) number * CHUNK_FLOORS;

  generated->number = number;
  generated->readers = 0;
  generated->chunk = (PlumbChunk){
    .first = bookmark->first,
    .start = number > 0 ? plumb_walk_position (&bookmark->walk) : INT64_MIN,
    .first_floor = first_floor,
  };
  generate_floors (recipe, generated, &bookmark->walk);
  generated->chunk.end = generated->chunk.last ? INT64_MAX : plumb_walk_position (&bookmark->walk);

  generated = merge_placed (level, generated, &bookmark->first_placed);
  generated->chunk.objects = generated->objects;
  generated->chunk.floor_positions = generated->floor_positions;
  bookmark->first += generated->chunk.count;
  return generated;
}

/* The last chunk known so far that starts at or before the key. */
static size_t
find_bookmark (const PlumbLevel *level, PlumbChunkKey by, int64_t key)
{
  size_t low = 0;
  size_t high = level->bookmarks.len;

  while (high - low > 1)
    {
      size_t middle = (low + high) / 2;
      const Bookmark *bookmark = &level->bookmarks.data[middle];
      int64_t starts[] = {
        [PLUMB_BY_INDEX] = bookmark->first,
        [PLUMB_BY_POSITION] = plumb_walk_position (&bookmark->walk),
        [PLUMB_BY_FLOOR] = (int64_t) middle * CHUNK_FLOORS,
      };

      if (starts[by] <= key)
        low = middle;
      else
        high = middle;
    }
  return low;
}

static const PlumbChunk *
acquire_nearest (PlumbLevel *level, PlumbChunkKey by, int64_t key)
{
  GeneratedChunk *fresh = NULL;

  lock (level);

  size_t number = find_bookmark (level, by, key);
  Bookmark bookmark = level->bookmarks.data[number];

  if (bookmark.live == NULL)
    {
      unlock (level);
      fresh = generate_chunk (level, number, &bookmark);
      lock (level);

      if (number + 1 == level->bookmarks.len && !fresh->chunk.last)
        *plumb_push (&level->bookmarks) = bookmark;
      /* Another thread may have got there first. */
      if (level->bookmarks.data[number].live == NULL)
        {
          level->bookmarks.data[number].live = fresh;
          fresh = NULL;
        }
    }

  GeneratedChunk *shared = level->bookmarks.data[number].live;

  shared->readers++;
  unlock (level);
  free (fresh);
  return &shared->chunk;
}

bool
plumb_chunk_answers (const PlumbChunk *chunk, PlumbChunkKey by, int64_t key)
{
  int64_t start = chunk->start;
  int64_t end = chunk->end;

  if (by != PLUMB_BY_POSITION)
    {
      start = by == PLUMB_BY_INDEX ? chunk->first : chunk->first_floor;
      end = start + (by == PLUMB_BY_INDEX ? chunk->count : chunk->n_floors);
    }
  return (key >= start || chunk->first_floor == 0) && (key < end || chunk->last);
}

const PlumbChunk *
plumb_level_acquire_chunk (PlumbLevel *level, PlumbChunkKey by, int64_t key)
{
  if (level->recipe->bands.len == 0)
    return &level->baked;

  for (;;)
    {
      const PlumbChunk *chunk = acquire_nearest (level, by, key);

      if (plumb_chunk_answers (chunk, by, key))
        return chunk;
      plumb_level_release_chunk (level, chunk);
    }
}

void
plumb_level_release_chunk (PlumbLevel *level, const PlumbChunk *chunk)
{
  if (chunk == &level->baked)
    return;

  GeneratedChunk *generated = (GeneratedChunk *) chunk;

  lock (level);

  bool unused = --generated->readers == 0;

  if (unused)
    level->bookmarks.data[generated->number].live = NULL;
  unlock (level);
  if (unused)
    free (generated);
}
