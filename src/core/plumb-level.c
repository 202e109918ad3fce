#include "plumb-level.h"

#include "plumb-chunks.h"
#include "plumb-game.h"

#include <stdlib.h>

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

  PlumbFirstOfKind firsts[];
};

static PlumbLevel *
allocate (const PlumbGame *game)
{
  PlumbLevel *level = plumb_alloc (1, sizeof *level + game->n_kinds * sizeof *level->firsts);

  atomic_init (&level->ref_count, 1);
  atomic_flag_clear (&level->lock);
  return level;
}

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
  const PlumbGame *game = recipe->game;
  PlumbLevel *level = allocate (game);

  level->recipe = recipe;
  if (recipe->bands.len > 0)
    {
      plumb_bookmarks_init (&level->bookmarks, recipe);
      level->placed = plumb_chunks_resolve_edits (recipe, &level->bookmarks, &level->n_orphans);
    }
  else
    level->placed = plumb_object_list_ref (recipe->placed);
  set_markers_apart (level);

  const PlumbObjectList *placed = level->placed;
  PlumbRecipe played = *recipe;

  if (level->markers->objects.len > 0)
    played.placed = level->placed;
  level->rules = plumb_alloc (1, game->rules_size);
  game->prepare (&played, level->rules);

  if (recipe->bands.len > 0)
    plumb_chunks_count_placed (&level->bookmarks, placed, game->axis);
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
  const PlumbLevel *whole = plumb_level_ref (stretch->whole);
  PlumbLevel *level = allocate (whole->recipe->game);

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

PlumbFirstOfKind *
plumb_level_get_first (PlumbLevel *level, int kind)
{
  return &level->firsts[kind];
}

size_t
plumb_level_count_bookmarks (PlumbLevel *level)
{
  lock (level);

  size_t count = level->bookmarks.list.len;

  unlock (level);
  return count;
}

int64_t
plumb_level_find_last_bookmark (PlumbLevel *level)
{
  lock (level);

  size_t count = level->bookmarks.list.len;
  int64_t floor = count > 0 ? level->bookmarks.list.data[count - 1].walk.anchor.floor : 0;

  unlock (level);
  return floor;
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

static const PlumbChunk *
acquire_nearest (PlumbLevel *level, PlumbChunkKey by, int64_t key)
{
  PlumbGeneratedChunk *fresh = NULL;

  lock (level);

  PlumbBookmark *bookmark = plumb_bookmarks_find (&level->bookmarks, by, key);

  if (bookmark->live == NULL)
    {
      PlumbBookmark own = *bookmark;
      PlumbBookmark next = own;

      unlock (level);
      fresh = plumb_chunks_generate (level->recipe, level->placed, &next);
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

  PlumbGeneratedChunk *shared = (PlumbGeneratedChunk *) bookmark->live;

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

  PlumbGeneratedChunk *generated = (PlumbGeneratedChunk *) chunk;

  lock (level);

  bool unused = --generated->readers == 0;

  if (unused)
    plumb_bookmarks_find (&level->bookmarks, PLUMB_BY_FLOOR, chunk->first_floor)->live = NULL;
  unlock (level);
  if (unused)
    free (generated);
}
