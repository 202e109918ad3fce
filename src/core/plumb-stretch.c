#include "plumb-stretch.h"

#include "plumb-game.h"

/* How much lies below a stretch, to catch the falls that pass its last floor. */
#define MIN_MARGIN_FLOORS 16
#define MAX_MARGIN_FLOORS 4096
#define MARGIN PLUMB_PX (2000)

static int64_t
position_after (PlumbReader *reader, int64_t floor)
{
  int64_t next = plumb_reader_floor_position (reader, floor + 1);

  return plumb_reader_floor_at (reader, next) > floor ? next : INT64_MAX - 1;
}

/* The index that follows a floor's objects. */
static PlumbIndex
end_of_floor (PlumbReader *reader, int64_t floor)
{
  return plumb_reader_seek (reader, position_after (reader, floor));
}

static int64_t
clamp_floor (PlumbReader *reader, int64_t floor)
{
  return plumb_reader_floor_at (reader, plumb_reader_floor_position (reader, floor));
}

static PlumbLevel *
cut (PlumbReader *reader, PlumbRange floors, int64_t last_held)
{
  const PlumbStretch *outer = plumb_level_get_stretch (reader->level);
  PlumbStretch stretch = { .whole = plumb_level_get_whole (reader->level) };

  stretch.floors.min = clamp_floor (reader, floors.min);

  PlumbIndex first
      = stretch.floors.min > 0
            ? plumb_reader_seek (reader, plumb_reader_floor_position (reader, floors.min))
            : 0;

  stretch.floors.max = clamp_floor (reader, floors.max);
  stretch.offset = first + (outer != NULL ? outer->offset : 0);
  stretch.n_objects = end_of_floor (reader, stretch.floors.max) - first;
  stretch.until = plumb_reader_floor_position (reader, floors.max);
  last_held = clamp_floor (reader, last_held);
  stretch.span = (PlumbRange){
    stretch.floors.min > 0 ? plumb_reader_floor_position (reader, floors.min) : INT64_MIN,
    position_after (reader, last_held),
  };
  stretch.bounded = last_held > stretch.floors.max;

  PlumbChunk chunk = {
    .count = end_of_floor (reader, last_held) - first,
    .start = INT64_MIN,
    .end = INT64_MAX,
    .first_floor = stretch.floors.min,
    .n_floors = last_held - stretch.floors.min + 1,
    .last = true,
  };
  PlumbObject *objects = plumb_alloc (chunk.count, sizeof *objects);
  int64_t *positions = plumb_alloc ((size_t) chunk.n_floors, sizeof *positions);

  for (PlumbIndex i = 0; i < chunk.count; i++)
    objects[i] = *plumb_reader_at (reader, first + i);
  for (int64_t i = 0; i < chunk.n_floors; i++)
    positions[i] = plumb_reader_floor_position (reader, chunk.first_floor + i);
  chunk.objects = objects;
  chunk.floor_positions = positions;
  return plumb_level_new_stretch (&stretch, &chunk);
}

PlumbLevel *
plumb_stretch_cut (PlumbReader *reader, PlumbRange floors)
{
  int64_t margin = MIN_MARGIN_FLOORS;
  int64_t end = plumb_reader_floor_position (reader, floors.max);

  while (margin < MAX_MARGIN_FLOORS
         && plumb_reader_floor_position (reader, floors.max + margin) < end + MARGIN)
    margin *= 2;
  return cut (reader, floors, floors.max + margin);
}

PlumbLevel *
plumb_stretch_cut_exactly (PlumbReader *reader, PlumbRange floors)
{
  return cut (reader, floors, floors.max);
}

PlumbLevel *
plumb_level_cut_to_horizon (PlumbLevel *level)
{
  if (!plumb_level_is_endless (level))
    return plumb_level_ref (level);

  PlumbReader *reader = plumb_reader_new (level);
  PlumbLevel *stretch = plumb_stretch_cut (
      reader, (PlumbRange){ 0, plumb_recipe_count (plumb_level_get_recipe (level)) - 1 });

  plumb_reader_free (reader);
  return stretch;
}

PlumbLevel *
plumb_level_uncut (PlumbLevel *level)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (level);

  if (plumb_level_get_stretch (level) == NULL || !plumb_recipe_adapts (recipe))
    return plumb_level_ref (plumb_level_get_whole (level));

  PlumbRecipe *steady = plumb_recipe_copy (recipe);

  steady->settings[recipe->game->descent->first_setting + PLUMB_ADAPT_ON] = 0;
  return plumb_level_new (steady);
}

void
plumb_inspect (PlumbReader *reader, const PlumbJob *job, PlumbProblems *problems)
{
  const PlumbStretch *stretch = plumb_level_get_stretch (reader->level);
  size_t kept = problems->len;
  size_t first = kept;

  reader->game->inspect (reader, job, problems);
  for (size_t i = first; i < problems->len; i++)
    if (stretch == NULL || problems->data[i].from < stretch->n_objects
        || problems->data[i].from == PLUMB_NO_INDEX)
      problems->data[kept++] = problems->data[i];
  problems->len = kept;
}
