/* One thread's way into a level: by index, position, floor or id, never assuming an end.
 * An object that a reader returns stays valid until the next call on that reader. */
#pragma once

#include "plumb-grades.h"
#include "plumb-job.h"
#include "plumb-level.h"

#define PLUMB_READER_CHUNKS 4

typedef struct
{
  PlumbLevel *level;
  const PlumbGame *game;
  const void *rules;
  /* The most recently used comes first. */
  const PlumbChunk *chunks[PLUMB_READER_CHUNKS];
  PlumbIndex last_found;
  bool adapts;
  /* Unless they are plain, its chunks are its own copies. */
  PlumbGrades grades;
} PlumbReader;

typedef struct
{
  PlumbIndex n_objects;
  /* Its floors are those from `first_floor`, which is 0 except in a stretch, up to `n_floors`. */
  int64_t first_floor;
  int64_t n_floors;
  /* Along the axis: its objects and its start. */
  PlumbRange length;
} PlumbExtent;

PlumbReader *plumb_reader_new (PlumbLevel *level);
void plumb_reader_free (PlumbReader *reader);

/* See plumb_reader_follow (). */
void plumb_reader_set_grades (PlumbReader *reader, const PlumbGrades *grades);

const PlumbObject *plumb_reader_load (PlumbReader *reader, PlumbIndex index);

/* NULL past the last object. */
static inline const PlumbObject *
plumb_reader_at (PlumbReader *reader, PlumbIndex index)
{
  const PlumbChunk *chunk = reader->chunks[0];

  if (index - chunk->first < chunk->count)
    return &chunk->objects[index - chunk->first];
  return plumb_reader_load (reader, index);
}

/* The index of the first object that starts at or after a position. */
PlumbIndex plumb_reader_seek (PlumbReader *reader, int64_t position);

/* An index before which every object ends short of a position. */
PlumbIndex plumb_reader_seek_overlapping (PlumbReader *reader, int64_t position);

/* PLUMB_NO_INDEX if no object has the id. */
PlumbIndex plumb_reader_find (PlumbReader *reader, int64_t id);

/* The same for each of some sorted ids; free () it. */
PlumbIndex *plumb_reader_find_all (PlumbReader *reader, const PlumbIds *ids);

/* The first object of one of the game's kinds, or PLUMB_NO_INDEX, in a level that ends. */
PlumbIndex plumb_reader_find_kind (PlumbReader *reader, int kind);

/* Both clamp to the floors that exist. */
int64_t plumb_reader_floor_at (PlumbReader *reader, int64_t position);
int64_t plumb_reader_floor_position (PlumbReader *reader, int64_t floor);

/* Generates the level to its end, after which any place in it is reached at once. False if
 * cancelled. An endless level is measured to its horizon. */
bool plumb_reader_measure (PlumbReader *reader, const PlumbJob *job, PlumbExtent *extent);

/* Makes an endless level's extent reach well past a position. False if that changes nothing. */
bool plumb_reader_extend (PlumbReader *reader, int64_t position, PlumbExtent *extent);
