#include "plumb-chunks.h"

#include "plumb-game.h"

/* An edited object is left out of its floor, since it is among the placed ones. */
static size_t
remove_object (PlumbObject *objects, size_t count, int64_t id)
{
  size_t kept = 0;

  for (size_t i = 0; i < count; i++)
    if (objects[i].id != id)
      objects[kept++] = objects[i];
  return kept;
}

/* Moves `*next` past the objects that start before a position. */
static void
pass_placed (const PlumbObjectList *placed, PlumbAxis axis, int64_t position, size_t *next)
{
  while (*next < placed->objects.len
         && plumb_object_position (&placed->objects.data[*next], axis) < position)
    ++*next;
}

PlumbObjectList *
plumb_chunks_resolve_edits (const PlumbRecipe *recipe, PlumbBookmarks *bookmarks, size_t *n_orphans)
{
  const PlumbEditList *list = recipe->edits;
  PlumbBookmark place = { .walk = plumb_walk_begin (recipe, 0) };
  PlumbWalk *walk = &place.walk;
  PlumbAnchor beyond = { walk->anchor.level + 1, 0 };
  size_t next = plumb_edit_list_find_edit (list, walk->anchor);
  size_t end = plumb_edit_list_find_edit (list, beyond);
  size_t pins_end = plumb_edit_list_find_pin (list, beyond);
  PlumbObjectVector objects = { 0 };

  while ((next < end || walk->next_pin < pins_end) && !walk->finished)
    {
      PlumbObject generated[PLUMB_MAX_SLOTS];
      int64_t start = plumb_walk_position (walk);
      size_t count = plumb_walk_next (walk, recipe, generated);

      for (; next < end && list->edits.data[next].anchor.floor < walk->anchor.floor; next++)
        {
          const PlumbEdit *edit = &list->edits.data[next];

          if (!edit->deleted)
            *plumb_push (&objects)
                = plumb_walk_resolve_edit (edit, start, generated, count, recipe);
          count = remove_object (generated, count, edit->object.id);
        }
      place.first += (PlumbIndex) count;
      if (walk->anchor.floor % PLUMB_CHUNK_FLOORS == 0 && !walk->finished)
        plumb_bookmarks_keep (bookmarks, &place);
    }

  *n_orphans = end - next + pins_end - walk->next_pin;
  if (objects.len == 0)
    return plumb_object_list_ref (recipe->placed);
  return plumb_object_list_change (recipe->placed, recipe->game->axis, &(PlumbIds){ 0 }, objects);
}

void
plumb_chunks_count_placed (PlumbBookmarks *bookmarks, const PlumbObjectList *placed, PlumbAxis axis)
{
  size_t next = 0;

  /* The first chunk also has what lies before its first floor. */
  for (size_t i = 1; i < bookmarks->list.len; i++)
    {
      PlumbBookmark *bookmark = &bookmarks->list.data[i];

      pass_placed (placed, axis, plumb_walk_position (&bookmark->walk), &next);
      bookmark->first_placed = next;
      bookmark->first += (PlumbIndex) next;
    }
}

static void
generate_floors (const PlumbRecipe *recipe, PlumbGeneratedChunk *generated, PlumbWalk *walk)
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
static PlumbGeneratedChunk *
merge_placed (const PlumbObjectList *list,
              PlumbAxis axis,
              PlumbGeneratedChunk *generated,
              size_t *next)
{
  const PlumbObjectVector *placed = &list->objects;
  size_t first = *next;

  pass_placed (list, axis, generated->chunk.end, next);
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

PlumbGeneratedChunk *
plumb_chunks_generate (const PlumbRecipe *recipe,
                       const PlumbObjectList *placed,
                       PlumbBookmark *bookmark)
{
  size_t capacity = PLUMB_CHUNK_FLOORS * recipe->game->n_slots;
  PlumbGeneratedChunk *generated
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

  generated = merge_placed (placed, recipe->game->axis, generated, &bookmark->first_placed);
  generated->chunk.objects = generated->objects;
  generated->chunk.floor_positions = generated->floor_positions;
  bookmark->first += generated->chunk.count;
  return generated;
}
