#include "plumb-stretch.h"

#include "plumb-game.h"

/* How much lies below a stretch, to catch the falls that pass its last floor. */
#define MIN_MARGIN_FLOORS 16
#define MAX_MARGIN_FLOORS 4096
#define MARGIN PLUMB_PX (2000)
/* The most objects that it takes in above its first floor. */
#define MAX_LEAD_IN 4096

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

/* Floor 0 also has what lies before it. */
static int64_t
start_of_floor (PlumbReader *reader, int64_t floor)
{
  return floor > 0 ? plumb_reader_floor_position (reader, floor) : INT64_MIN;
}

static int64_t
position_of (PlumbReader *reader, PlumbIndex index)
{
  return plumb_object_position (plumb_reader_at (reader, index), reader->game->axis);
}

/* The first floor that play from `floor` on may climb back to. */
static int64_t
find_lead_in (PlumbReader *reader, int64_t floor, bool *is_open_above)
{
  const PlumbDescent *descent = reader->game->descent;
  const PlumbStretch *outer = plumb_level_get_stretch (reader->level);
  PlumbClimb climb = descent != NULL ? descent->climb (reader->rules) : (PlumbClimb){ 0 };
  PlumbIndex first = plumb_reader_seek (reader, start_of_floor (reader, floor));
  PlumbIndex index = first;

  if (climb.leap == 0 || plumb_reader_at (reader, first) == NULL)
    return floor;

  int64_t highest = position_of (reader, first) - climb.total;

  while (index > 0 && first - index < MAX_LEAD_IN
         && position_of (reader, index - 1)
                >= plumb_max (position_of (reader, index) - climb.leap, highest))
    index--;
  *is_open_above = index > 0 ? first - index == MAX_LEAD_IN : outer != NULL && outer->is_open_above;
  return index < first ? plumb_reader_floor_at (reader, position_of (reader, index)) : floor;
}

/* `held` takes in `floors`. */
static PlumbLevel *
cut (PlumbReader *reader, PlumbRange floors, PlumbRange held, bool is_open_above)
{
  const PlumbStretch *outer = plumb_level_get_stretch (reader->level);

  floors.min = clamp_floor (reader, floors.min);
  held.min = clamp_floor (reader, held.min);

  PlumbIndex first = plumb_reader_seek (reader, start_of_floor (reader, held.min));
  PlumbStretch stretch = {
    .whole = plumb_level_get_whole (reader->level),
    .first = plumb_reader_seek (reader, start_of_floor (reader, floors.min)) - first,
    .is_open_above = is_open_above,
  };

  stretch.floors = (PlumbRange){ floors.min, clamp_floor (reader, floors.max) };
  stretch.offset = first + (outer != NULL ? outer->offset : 0);
  stretch.n_objects = end_of_floor (reader, stretch.floors.max) - first;
  stretch.until = plumb_reader_floor_position (reader, floors.max);
  held.max = clamp_floor (reader, held.max);
  stretch.span
      = (PlumbRange){ start_of_floor (reader, held.min), position_after (reader, held.max) };
  stretch.bounded = held.max > stretch.floors.max;

  PlumbChunk chunk = {
    .count = end_of_floor (reader, held.max) - first,
    .start = INT64_MIN,
    .end = INT64_MAX,
    .first_floor = held.min,
    .n_floors = held.max - held.min + 1,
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

  bool is_open_above = false;
  int64_t lead_in = find_lead_in (reader, clamp_floor (reader, floors.min), &is_open_above);

  return cut (reader, floors, (PlumbRange){ lead_in, floors.max + margin }, is_open_above);
}

PlumbLevel *
plumb_stretch_cut_exactly (PlumbReader *reader, PlumbRange floors)
{
  return cut (reader, floors, floors, false);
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
    if (stretch == NULL
        || (problems->data[i].from >= stretch->first && problems->data[i].from < stretch->n_objects)
        || problems->data[i].from == PLUMB_NO_INDEX)
      problems->data[kept++] = problems->data[i];
  problems->len = kept;
}
