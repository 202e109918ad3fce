#include "plumb-walk.h"

#include "plumb-game.h"

PlumbWalk
plumb_walk_begin (const PlumbRecipe *recipe, int64_t floor)
{
  PlumbWalk walk = {
    .anchor = plumb_recipe_anchor (recipe, floor),
    .most_floors = plumb_recipe_most_floors (recipe),
    .band = plumb_recipe_band_of_floor (recipe, floor),
  };

  walk.next_pin = plumb_edit_list_find_pin (recipe->edits, walk.anchor);
  recipe->game->begin (recipe, &walk.carry);
  return walk;
}

static void
sort_floor (PlumbObject *objects, size_t count, PlumbAxis axis)
{
  for (size_t next = 1; next < count; next++)
    for (size_t at = next;
         at > 0 && plumb_object_compare (&objects[at - 1], &objects[at], axis) > 0; at--)
      {
        PlumbObject moved = objects[at];

        objects[at] = objects[at - 1];
        objects[at - 1] = moved;
      }
}

static uint32_t
extra_in_level (const PlumbObject *edited)
{
  return edited->extra > 0 ? edited->extra | PLUMB_EXTRA_IN_EDITS : 0;
}

size_t
plumb_walk_next (PlumbWalk *walk, const PlumbRecipe *recipe, PlumbObject *objects)
{
  const PlumbGame *game = recipe->game;
  const PlumbEditList *list = recipe->edits;
  int64_t start = plumb_walk_position (walk);
  int64_t shift = walk->shift;

  if (!game->is_campaign && walk->band + 1 < recipe->bands.len
      && recipe->bands.data[walk->band + 1].from == walk->anchor.floor)
    walk->band++;

  size_t count = game->generate (recipe, &recipe->bands.data[walk->band], walk->anchor.floor,
                                 &walk->carry, objects);

  walk->finished = walk->carry.finished || walk->anchor.floor + 1 == walk->most_floors;

  /* The last floor holds the finish, so it is always the generator's. */
  if (walk->next_pin < list->pins.len && !walk->finished
      && plumb_anchor_compare (list->pins.data[walk->next_pin].anchor, walk->anchor) == 0)
    {
      const PlumbPin *pin = &list->pins.data[walk->next_pin++];

      for (count = 0; count < pin->count; count++)
        {
          objects[count] = list->pinned.data[pin->first + count];
          objects[count].generated = true;
          objects[count].extra = extra_in_level (&objects[count]);
        }
      shift = start;
      walk->shift = start + pin->length - walk->carry.position;
    }

  for (size_t i = 0; shift != 0 && i < count; i++)
    plumb_object_shift (&objects[i], game->axis, shift);
  sort_floor (objects, count, game->axis);
  walk->anchor.floor++;
  return count;
}

PlumbObject
plumb_walk_resolve_edit (const PlumbEdit *edit,
                         int64_t start,
                         const PlumbObject *generated,
                         size_t count,
                         const PlumbRecipe *recipe)
{
  PlumbObject object = edit->object;
  bool is_marker = plumb_studio_is_marker (recipe->studio, &object);

  plumb_object_shift (&object, recipe->game->axis, start);
  for (const PlumbObject *base = generated; base < generated + count; base++)
    {
      if (base->id != object.id || base->kind != object.kind || is_marker)
        continue;
      if (!(edit->fixes & PLUMB_FIXES_BOX))
        object = *base;
      for (unsigned prop = 0; prop < PLUMB_MAX_PROPS; prop++)
        object.props[prop]
            = (edit->fixes & (PLUMB_FIXES_PROP << prop) ? &edit->object : base)->props[prop];
    }

  plumb_object_confine (&object);
  object.generated = object.id < PLUMB_ID_PLACED;
  object.edited = true;
  object.own_kind = edit->object.own_kind;
  object.extra = extra_in_level (&edit->object);
  return object;
}
