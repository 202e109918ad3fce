#include "plumb-reader.h"

#include "plumb-game.h"

#include <stdlib.h>
#include <string.h>

#define NEARBY_STEPS 4

/* For more ids than this, one pass over the level is quicker than a search for each. */
#define FEW_IDS 8

static const PlumbChunk *
acquire (PlumbReader *reader, PlumbChunkKey by, int64_t key)
{
  const PlumbChunk *shared = plumb_level_acquire_chunk (reader->level, by, key);

  if (plumb_grades_are_plain (&reader->grades))
    return shared;

  const PlumbChunk *graded = plumb_adapt_chunk (reader, shared);

  plumb_level_release_chunk (reader->level, shared);
  return graded;
}

static void
release (PlumbReader *reader, const PlumbChunk *chunk)
{
  if (plumb_grades_are_plain (&reader->grades))
    plumb_level_release_chunk (reader->level, chunk);
  else
    free ((void *) chunk);
}

static void
release_all (PlumbReader *reader)
{
  for (size_t i = 0; i < PLUMB_READER_CHUNKS && reader->chunks[i] != NULL; i++)
    {
      release (reader, reader->chunks[i]);
      reader->chunks[i] = NULL;
    }
}

void
plumb_reader_set_grades (PlumbReader *reader, const PlumbGrades *grades)
{
  int64_t floor = reader->chunks[0]->first_floor;

  release_all (reader);
  reader->grades = *grades;
  reader->chunks[0] = acquire (reader, PLUMB_BY_FLOOR, floor);
}

PlumbReader *
plumb_reader_new (PlumbLevel *level)
{
  PlumbReader *reader = plumb_alloc (1, sizeof *reader);

  reader->level = plumb_level_ref (level);
  reader->game = plumb_level_get_game (level);
  reader->rules = plumb_level_get_rules (level);
  reader->adapts
      = plumb_level_is_endless (level) && plumb_recipe_adapts (plumb_level_get_recipe (level));
  reader->chunks[0] = acquire (reader, PLUMB_BY_FLOOR, 0);
  return reader;
}

void
plumb_reader_free (PlumbReader *reader)
{
  if (reader == NULL)
    return;

  release_all (reader);
  plumb_level_unref (reader->level);
  free (reader);
}

static const PlumbChunk *
chunk_for (PlumbReader *reader, PlumbChunkKey by, int64_t key)
{
  const PlumbChunk **chunks = reader->chunks;
  size_t slot = 0;

  while (slot + 1 < PLUMB_READER_CHUNKS && chunks[slot] != NULL
         && !plumb_chunk_answers (chunks[slot], by, key))
    slot++;

  const PlumbChunk *chunk = chunks[slot];

  if (chunk == NULL || !plumb_chunk_answers (chunk, by, key))
    {
      if (chunk != NULL)
        release (reader, chunk);
      chunk = acquire (reader, by, key);
    }
  for (; slot > 0; slot--)
    chunks[slot] = chunks[slot - 1];
  return chunks[0] = chunk;
}

const PlumbObject *
plumb_reader_load (PlumbReader *reader, PlumbIndex index)
{
  const PlumbChunk *chunk = chunk_for (reader, PLUMB_BY_INDEX, index);

  return index - chunk->first < chunk->count ? &chunk->objects[index - chunk->first] : NULL;
}

PlumbIndex
plumb_reader_seek (PlumbReader *reader, int64_t position)
{
  const PlumbChunk *chunk = reader->chunks[0];
  PlumbAxis axis = reader->game->axis;

  if (position < chunk->start || position >= chunk->end)
    chunk = chunk_for (reader, PLUMB_BY_POSITION, position);

  const PlumbObject *objects = chunk->objects;
  PlumbIndex low = 0;
  PlumbIndex high = chunk->count;
  PlumbIndex hint = reader->last_found - chunk->first;

  /* Play asks for nearly the same place on every frame. */
  if (hint <= high && (hint == 0 || plumb_object_position (&objects[hint - 1], axis) < position))
    for (low = hint; low < high && low < hint + NEARBY_STEPS; low++)
      if (plumb_object_position (&objects[low], axis) >= position)
        return reader->last_found = chunk->first + low;

  while (low < high)
    {
      PlumbIndex middle = low + (high - low) / 2;

      if (plumb_object_position (&objects[middle], axis) < position)
        low = middle + 1;
      else
        high = middle;
    }
  return reader->last_found = chunk->first + low;
}

PlumbIndex
plumb_reader_seek_overlapping (PlumbReader *reader, int64_t position)
{
  const PlumbObjectList *placed = plumb_level_get_placed (reader->level);

  return plumb_reader_seek (
      reader, position - plumb_max (placed->longest, reader->game->longest_generated));
}

PlumbIndex
plumb_reader_find_kind (PlumbReader *reader, int kind)
{
  PlumbFirstOfKind *first = plumb_level_get_first (reader->level, kind);

  if (!first->is_known)
    {
      const PlumbObject *object;
      PlumbIndex index = 0;

      while ((object = plumb_reader_at (reader, index)) != NULL && object->kind != kind)
        index++;
      first->index = object != NULL ? index : PLUMB_NO_INDEX;
      first->is_known = true;
    }
  return first->index;
}

PlumbIndex
plumb_reader_find (PlumbReader *reader, int64_t id)
{
  const PlumbObjectVector *placed = &plumb_level_get_placed (reader->level)->objects;
  PlumbChunkKey by = PLUMB_BY_FLOOR;
  int64_t key = id % PLUMB_ID_SLOT;

  for (size_t i = 0; i < placed->len && by == PLUMB_BY_FLOOR; i++)
    if (placed->data[i].id == id)
      {
        by = PLUMB_BY_POSITION;
        key = plumb_object_position (&placed->data[i], reader->game->axis);
      }

  const PlumbChunk *chunk = chunk_for (reader, by, key);

  for (PlumbIndex i = 0; i < chunk->count; i++)
    if (chunk->objects[i].id == id)
      return chunk->first + i;
  return PLUMB_NO_INDEX;
}

PlumbIndex *
plumb_reader_find_all (PlumbReader *reader, const PlumbIds *ids)
{
  PlumbIndex *indices = plumb_alloc (ids->len, sizeof *indices);
  size_t missing = ids->len > FEW_IDS && !plumb_level_is_endless (reader->level) ? ids->len : 0;
  const PlumbObject *object;

  for (size_t i = 0; i < ids->len; i++)
    indices[i] = missing > 0 ? PLUMB_NO_INDEX : plumb_reader_find (reader, ids->data[i]);

  for (PlumbIndex index = 0; missing > 0 && (object = plumb_reader_at (reader, index)) != NULL;
       index++)
    {
      size_t at = plumb_ids_find (ids, object->id);

      if (at < ids->len)
        {
          indices[at] = index;
          missing--;
        }
    }
  return indices;
}

int64_t
plumb_reader_floor_at (PlumbReader *reader, int64_t position)
{
  const PlumbChunk *chunk = chunk_for (reader, PLUMB_BY_POSITION, position);
  size_t begun = plumb_lower_bound (chunk->floor_positions, (size_t) chunk->n_floors, position + 1);

  return chunk->first_floor + plumb_max ((int64_t) begun - 1, 0);
}

int64_t
plumb_reader_floor_position (PlumbReader *reader, int64_t floor)
{
  const PlumbChunk *chunk = chunk_for (reader, PLUMB_BY_FLOOR, floor);

  if (chunk->n_floors == 0)
    return 0;
  return chunk->floor_positions[plumb_clamp (floor - chunk->first_floor, 0, chunk->n_floors - 1)];
}

static void
measure_endless (PlumbReader *reader, int64_t n_floors, PlumbExtent *extent)
{
  extent->n_floors = n_floors;
  extent->length.max = plumb_reader_floor_position (reader, n_floors);
  extent->n_objects = plumb_reader_seek (reader, extent->length.max);
}

bool
plumb_reader_extend (PlumbReader *reader, int64_t position, PlumbExtent *extent)
{
  if (!plumb_level_is_endless (reader->level))
    return false;

  int64_t floor = plumb_reader_floor_at (reader, position);

  if (floor + PLUMB_HORIZON_FLOORS / 4 < extent->n_floors)
    return false;
  measure_endless (reader, floor + PLUMB_HORIZON_FLOORS, extent);
  return true;
}

bool
plumb_reader_measure (PlumbReader *reader, const PlumbJob *job, PlumbExtent *extent)
{
  const PlumbStretch *stretch = plumb_level_get_stretch (reader->level);
  const PlumbChunk *chunk = reader->chunks[0];
  PlumbAxis axis = reader->game->axis;

  if (plumb_level_is_endless (reader->level))
    {
      *extent = (PlumbExtent){ .length.min = plumb_reader_floor_position (reader, 0) };
      measure_endless (reader, plumb_recipe_count (plumb_level_get_recipe (reader->level)), extent);
      return true;
    }
  if (!chunk->last)
    chunk = chunk_for (reader, PLUMB_BY_FLOOR, plumb_level_find_last_bookmark (reader->level));
  while (!chunk->last)
    {
      if (plumb_job_cancelled (job))
        return false;
      chunk = chunk_for (reader, PLUMB_BY_POSITION, chunk->end);
    }

  *extent = (PlumbExtent){
    .n_objects = chunk->first + chunk->count,
    .n_floors = chunk->first_floor + chunk->n_floors,
  };
  if (stretch != NULL)
    *extent
        = (PlumbExtent){ stretch->n_objects, stretch->floors.min, stretch->floors.max + 1, { 0 } };
  if (extent->n_objects > 0)
    {
      const PlumbObject *last = plumb_reader_at (reader, extent->n_objects - 1);

      extent->length.max = plumb_object_position (last, axis) + plumb_object_length (last, axis);
      extent->length.min = plumb_object_position (plumb_reader_at (reader, 0), axis);
    }

  PlumbProblem no_start;
  PlumbState start;

  if (plumb_game_is_room (reader->game))
    extent->length = reader->game->room_length (plumb_level_get_recipe (reader->level));
  else if (plumb_start (reader, PLUMB_NO_INDEX, &start, &no_start))
    extent->length.min
        = plumb_min (extent->length.min, plumb_state_position (reader->game, &start));
  return true;
}
