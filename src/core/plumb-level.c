#include "plumb-level.h"

#include "plumb-bookmarks.h"
#include "plumb-game.h"

#include <stdlib.h>

typedef struct
{
  PlumbChunk chunk;
  int readers;
  int64_t floor_positions[PLUMB_CHUNK_FLOORS];
  PlumbObject objects[];
} GeneratedChunk;

struct PlumbLevel
{
  atomic_int ref_count;
  PlumbRecipe *recipe;
  void *rules;
  PlumbObjectList *placed;
  PlumbObjectList *markers;
  size_t n_orphans;
  /* Its `whole` is NULL unless this is a stretch, which borrows the five above. */
  PlumbStretch stretch;
  /* The only chunk of a stretch, or of a level without bands. */
  PlumbChunk baked;

  /* Guards what follows. It is never held while generating. */
  atomic_flag lock;
  PlumbBookmarks bookmarks;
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

/* Moves the markers from `placed` to `markers`. Their extras are found through the recipe. */
static void
set_markers_apart (PlumbLevel *level)
{
  const PlumbStudio *studio = level->recipe->studio;
  const PlumbObjectVector *all = &level->placed->objects;
  PlumbAxis axis = level->recipe->game->axis;
  PlumbObjectVector markers = { 0 };
  PlumbObjectVector others = { 0 };

  for (size_t i = 0; studio->kinds.len > 0 && i < all->len; i++)
    if (plumb_studio_is_marker (studio, &all->data[i]))
      *plumb_push (&markers) = all->data[i];
  level->markers = plumb_object_list_new (axis, markers, (PlumbStringVector){ 0 });
  if (markers.len == 0)
    return;

  for (size_t i = 0; i < all->len; i++)
    if (!plumb_studio_is_marker (studio, &all->data[i]))
      *plumb_push (&others) = all->data[i];
  plumb_object_list_unref (level->placed);
  level->placed = plumb_object_list_new (axis, others, (PlumbStringVector){ 0 });
}

PlumbLevel *
plumb_level_new (PlumbRecipe *recipe)
{
  PlumbLevel *level = plumb_alloc (1, sizeof *level);
  const PlumbGame *game = recipe->game;

  atomic_init (&level->ref_count, 1);
  atomic_flag_clear (&level->lock);
  level->recipe = recipe;
  level->placed = recipe->bands.len > 0 ? plumb_walk_resolve_edits (recipe, &level->n_orphans)
                                        : plumb_object_list_ref (recipe->placed);
  set_markers_apart (level);

  const PlumbObjectList *placed = level->placed;
  PlumbRecipe played = *recipe;

  if (level->markers->objects.len > 0)
    played.placed = level->placed;
  level->rules = plumb_alloc (1, game->rules_size);
  game->prepare (&played, level->rules);

  if (recipe->bands.len > 0)
    plumb_bookmarks_init (&level->bookmarks, recipe);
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
plumb_level_new_stretch (const PlumbStretch *stretch, const PlumbChunk *chunk)
{
  PlumbLevel *level = plumb_alloc (1, sizeof *level);
  const PlumbLevel *whole = plumb_level_ref (stretch->whole);

  atomic_init (&level->ref_count, 1);
  atomic_flag_clear (&level->lock);
  level->recipe = whole->recipe;
  level->rules = whole->rules;
  level->placed = whole->placed;
  level->markers = whole->markers;
  level->n_orphans = whole->n_orphans;
  level->stretch = *stretch;
  level->baked = *chunk;
  return level;
}

PlumbLevel *
plumb_level_ref (PlumbLevel *level)
{
  atomic_fetch_add (&level->ref_count, 1);
  return level;
}

static bool
is_last_ref (PlumbLevel *level)
{
  return level != NULL && atomic_fetch_sub (&level->ref_count, 1) == 1;
}

void
plumb_level_unref (PlumbLevel *level)
{
  if (!is_last_ref (level))
    return;

  PlumbLevel *whole = plumb_level_get_whole (level);

  if (whole != level)
    {
      free ((void *) level->baked.objects);
      free ((void *) level->baked.floor_positions);
      free (level);
      if (!is_last_ref (whole))
        return;
    }
  if (whole->recipe->game->clear_rules != NULL)
    whole->recipe->game->clear_rules (whole->rules);
  plumb_object_list_unref (whole->placed);
  plumb_object_list_unref (whole->markers);
  plumb_recipe_free (whole->recipe);
  free (whole->bookmarks.list.data);
  free (whole->rules);
  free (whole);
}

const PlumbStretch *
plumb_level_get_stretch (const PlumbLevel *level)
{
  return level->stretch.whole != NULL ? &level->stretch : NULL;
}

PlumbLevel *
plumb_level_get_whole (PlumbLevel *level)
{
  return level->stretch.whole != NULL ? level->stretch.whole : level;
}

bool
plumb_level_is_endless (const PlumbLevel *level)
{
  return level->stretch.whole == NULL && plumb_recipe_is_endless (level->recipe);
}

size_t
plumb_level_count_bookmarks (PlumbLevel *level)
{
  lock (level);

  size_t count = level->bookmarks.list.len;

  unlock (level);
  return count;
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

const PlumbObjectList *
plumb_level_get_markers (const PlumbLevel *level)
{
  return level->markers;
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

  for (; chunk->n_floors < PLUMB_CHUNK_FLOORS && !walk->finished; chunk->n_floors++)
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
generate_chunk (const PlumbLevel *level, PlumbBookmark *bookmark)
{
  const PlumbRecipe *recipe = level->recipe;
  size_t capacity = PLUMB_CHUNK_FLOORS * recipe->game->n_slots;
  GeneratedChunk *generated
      = plumb_realloc (NULL, 1, sizeof *generated + capacity * sizeof (PlumbObject));
  int64_t first_floor = bookmark->walk.anchor.floor;

  generated->readers = 0;
  generated->chunk = (PlumbChunk){
    .first = bookmark->first,
    .start = first_floor > 0 ? plumb_walk_position (&bookmark->walk) : INT64_MIN,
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

static const PlumbChunk *
acquire_nearest (PlumbLevel *level, PlumbChunkKey by, int64_t key)
{
  GeneratedChunk *fresh = NULL;

  lock (level);

  PlumbBookmark *bookmark = plumb_bookmarks_find (&level->bookmarks, by, key);

  if (bookmark->live == NULL)
    {
      PlumbBookmark own = *bookmark;
      PlumbBookmark next = own;

      unlock (level);
      fresh = generate_chunk (level, &next);
      lock (level);

      if (!fresh->chunk.last)
        plumb_bookmarks_keep (&level->bookmarks, &next);
      /* Another thread may have dropped the bookmark, or got there first. */
      bookmark = plumb_bookmarks_keep (&level->bookmarks, &own);
      if (bookmark->live == NULL)
        {
          bookmark->live = &fresh->chunk;
          fresh = NULL;
        }
    }

  GeneratedChunk *shared = (GeneratedChunk *) bookmark->live;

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
  return (key >= start || chunk->start == INT64_MIN) && (key < end || chunk->last);
}

const PlumbChunk *
plumb_level_acquire_chunk (PlumbLevel *level, PlumbChunkKey by, int64_t key)
{
  if (level->baked.last)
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
    plumb_bookmarks_find (&level->bookmarks, PLUMB_BY_FLOOR, chunk->first_floor)->live = NULL;
  unlock (level);
  if (unused)
    free (generated);
}
