#include "plumb-level.h"

#include "plumb-game.h"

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
  PlumbCarry carry;
  PlumbIndex first;
  size_t first_placed;
  GeneratedChunk *live;
} Bookmark;

struct PlumbLevel
{
  atomic_int ref_count;
  PlumbRecipe *recipe;
  void *rules;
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

  if (recipe->bands.len > 0)
    {
      Bookmark *first = plumb_push (&level->bookmarks);

      *first = (Bookmark){ 0 };
      game->begin (recipe, &first->carry);
    }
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

static void
generate_floors (const PlumbRecipe *recipe, GeneratedChunk *generated, PlumbCarry *carry)
{
  const PlumbGame *game = recipe->game;
  PlumbChunk *chunk = &generated->chunk;
  int64_t most_floors = plumb_recipe_most_floors (recipe);
  size_t band = plumb_recipe_band_of_floor (recipe, chunk->first_floor);

  for (; chunk->n_floors < CHUNK_FLOORS && !chunk->last; chunk->n_floors++)
    {
      int64_t floor = chunk->first_floor + chunk->n_floors;

      if (!game->is_campaign && band + 1 < recipe->bands.len
          && recipe->bands.data[band + 1].from == floor)
        band++;
      generated->floor_positions[chunk->n_floors] = carry->position;

      PlumbObject *objects = generated->objects + chunk->count;
      size_t count = game->generate (recipe, &recipe->bands.data[band], floor, carry, objects);

      for (size_t next = 1; next < count; next++)
        for (size_t at = next;
             at > 0 && plumb_object_compare (&objects[at - 1], &objects[at], game->axis) > 0; at--)
          {
            PlumbObject moved = objects[at];

            objects[at] = objects[at - 1];
            objects[at - 1] = moved;
          }
      chunk->count += (PlumbIndex) count;
      chunk->last = carry->finished || floor + 1 == most_floors;
    }
}

/* Merges in the hand-placed objects from `*next` on that start before the chunk's end. */
static GeneratedChunk *
merge_placed (const PlumbRecipe *recipe, GeneratedChunk *generated, size_t *next)
{
  const PlumbObjectVector *placed = &recipe->placed->objects;
  PlumbAxis axis = recipe->game->axis;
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
generate_chunk (const PlumbRecipe *recipe, size_t number, Bookmark *bookmark)
{
  size_t capacity = CHUNK_FLOORS * recipe->game->n_slots;
  GeneratedChunk *generated
      = plumb_realloc (NULL, 1, sizeof *generated + capacity * sizeof (PlumbObject));
  int64_t first_floor = (int64_t) number * CHUNK_FLOORS;

  generated->number = number;
  generated->readers = 0;
  generated->chunk = (PlumbChunk){
    .first = bookmark->first,
    .start = number > 0 ? bookmark->carry.position : INT64_MIN,
    .first_floor = first_floor,
  };
  generate_floors (recipe, generated, &bookmark->carry);
  generated->chunk.end = generated->chunk.last ? INT64_MAX : bookmark->carry.position;

  generated = merge_placed (recipe, generated, &bookmark->first_placed);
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
        [PLUMB_BY_POSITION] = bookmark->carry.position,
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
      fresh = generate_chunk (level->recipe, number, &bookmark);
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
