/* Pinning and rerolling stretches of floors. */
#include "plumb-edit.h"

#include "plumb-game.h"
#include "plumb-random.h"
#include "plumb-walk.h"

/* Enough floors for a generator to have forgotten where it began. */
#define RUN_UP_FLOORS 64
#define MOST_TRIES 200
#define FLOORS_FOR_ALL_TRIES 100000

/* The recipe's edits, with its pins outside the range. */
static PlumbEditList *
without_pins (const PlumbRecipe *recipe, PlumbRange floors)
{
  const PlumbEditList *old = recipe->edits;
  size_t first = plumb_edit_list_find_pin (old, plumb_recipe_anchor (recipe, floors.min));
  size_t end = plumb_edit_list_find_pin (old, plumb_recipe_anchor (recipe, floors.max + 1));

  return plumb_edit_list_copy (old, first, end);
}

static void
capture (const PlumbRecipe *recipe, int64_t begin_at, PlumbRange floors, PlumbEditList *list)
{
  for (PlumbWalk walk = plumb_walk_begin (recipe, begin_at);
       walk.anchor.floor <= floors.max && !walk.finished;)
    {
      PlumbObject objects[PLUMB_MAX_SLOTS];
      int64_t start = plumb_walk_position (&walk);
      PlumbPin pin = { .anchor = walk.anchor };

      pin.count = plumb_walk_next (&walk, recipe, objects);
      pin.length = plumb_walk_position (&walk) - start;
      if (pin.anchor.floor < floors.min || walk.finished)
        continue;
      for (size_t i = 0; i < pin.count; i++)
        {
          plumb_object_shift (&objects[i], recipe->game->axis, -start);
          objects[i].extra &= ~PLUMB_EXTRA_IN_EDITS;
        }
      plumb_edit_list_add_pin (list, pin, objects);
    }
}

/* Takes the list. */
static PlumbRecipe *
with_edits (const PlumbRecipe *source, PlumbEditList *list)
{
  PlumbRecipe *recipe = plumb_recipe_copy (source);

  plumb_edit_list_sort (list);
  plumb_recipe_set_edits (recipe, list);
  return recipe;
}

PlumbRecipe *
plumb_edit_pin (PlumbReader *reader, PlumbRange floors)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  PlumbEditList *list = without_pins (recipe, floors);

  capture (recipe, 0, floors, list);
  return with_edits (recipe, list);
}

PlumbRecipe *
plumb_edit_unpin (PlumbReader *reader, PlumbRange floors)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);

  return with_edits (recipe, without_pins (recipe, floors));
}

/* Where a floor's main object lies, across the axis. */
static PlumbRange
main_span (const PlumbEditList *list, size_t pin, PlumbAxis axis)
{
  PlumbAxis across = axis == PLUMB_AXIS_DOWN ? PLUMB_AXIS_RIGHT : PLUMB_AXIS_DOWN;
  const PlumbPin *floor = &list->pins.data[pin];

  for (const PlumbObject *object = list->pinned.data + floor->first;
       object < list->pinned.data + floor->first + floor->count; object++)
    if (object->id < PLUMB_ID_SLOT)
      return (PlumbRange){ plumb_object_position (object, across),
                           plumb_object_position (object, across)
                               + plumb_object_length (object, across) };
  return (PlumbRange){ 0, 0 };
}

/* How badly a candidate's first and last floors miss those that it would replace. */
static int64_t
mismatch (const PlumbEditList *candidate, const PlumbEditList *present, PlumbAxis axis)
{
  int64_t total = 0;

  if (candidate->pins.len < present->pins.len)
    return INT64_MAX;
  for (size_t end = 0; end < 2; end++)
    {
      PlumbRange ours = main_span (candidate, end * (present->pins.len - 1), axis);
      PlumbRange theirs = main_span (present, end * (present->pins.len - 1), axis);

      total += plumb_abs (ours.min - theirs.min) + plumb_abs (ours.max - theirs.max);
    }
  return total;
}

PlumbRecipe *
plumb_edit_reroll (PlumbReader *reader, PlumbRange floors, uint64_t seed)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  PlumbRecipe *other = with_edits (recipe, plumb_edit_list_new ());
  PlumbEditList *present = plumb_edit_list_new ();
  int64_t begin_at = recipe->game->is_campaign ? 0 : plumb_max (floors.min - RUN_UP_FLOORS, 0);
  int64_t tries = plumb_clamp (FLOORS_FOR_ALL_TRIES / (plumb_max (floors.max - begin_at, 0) + 1), 1,
                               MOST_TRIES);
  int64_t least = INT64_MAX;
  uint64_t best = seed;

  capture (recipe, 0, floors, present);
  floors.max = floors.min + (int64_t) present->pins.len - 1;

  for (int64_t attempt = 0; attempt < tries && present->pins.len > 0; attempt++)
    {
      PlumbEditList *candidate = plumb_edit_list_new ();

      other->seed = plumb_splitmix (seed, (uint64_t) attempt);
      capture (other, begin_at, floors, candidate);

      int64_t missed = mismatch (candidate, present, recipe->game->axis);

      if (missed < least)
        {
          least = missed;
          best = other->seed;
        }
      plumb_edit_list_unref (candidate);
    }

  PlumbEditList *list = without_pins (recipe, floors);

  other->seed = best;
  capture (other, begin_at, floors, list);
  plumb_edit_list_unref (present);
  plumb_recipe_free (other);
  return with_edits (recipe, list);
}
