#include "plumb-checks.h"

#include <stdlib.h>

#define _(text) plumb_translate (text)

typedef struct
{
  int64_t level;
  int64_t key;
  size_t index;
} Entry;

const PlumbParam plumb_pin_length_param = { .name = "length",
                                            .decimals = PLUMB_GEOMETRY_DECIMALS,
                                            .valid = { 1, PLUMB_PX (10000000) } };

const char *
plumb_fix_name (const PlumbKind *kind, size_t bit)
{
  return bit == 0 ? "box" : kind->props.params[bit - 1].name;
}

char *
plumb_check_fix (const PlumbKind *kind, const char *name, PlumbEdit *edit)
{
  PlumbChoice names[PLUMB_MAX_PROPS + 2] = { 0 };
  int64_t bit = 0;

  for (size_t i = 0; i <= kind->props.count; i++)
    names[i].name = plumb_fix_name (kind, i);

  char *cause = plumb_check_value (&(PlumbParam){ .choices = names }, name, &bit);

  if (cause == NULL)
    edit->fixes |= 1U << bit;
  return cause;
}

static char *
check_generated_id (const PlumbGame *game, int64_t id, int64_t floor)
{
  if (id / PLUMB_ID_SLOT < (int64_t) game->n_slots && id % PLUMB_ID_SLOT == floor)
    return NULL;
  return plumb_printf (_ ("the generator gives no object of floor %s the id %s"),
                       plumb_number (floor, 0).text, plumb_number (id, 0).text);
}

static char *
describe_duplicate (int64_t id)
{
  return plumb_printf (_ ("duplicate id %s"), plumb_number (id, 0).text);
}

char *
plumb_check_edit (const PlumbGame *game, const PlumbEdit *edit)
{
  if (edit->object.id >= PLUMB_ID_PLACED && !edit->deleted)
    return NULL;
  return check_generated_id (game, edit->object.id, edit->anchor.floor);
}

char *
plumb_check_pinned (const PlumbGame *game,
                    const PlumbPin *pin,
                    const PlumbObject *earlier,
                    const PlumbObject *object)
{
  char *cause = check_generated_id (game, object->id, pin->anchor.floor);
  int64_t position = plumb_object_position (object, game->axis);

  if (cause != NULL)
    return cause;
  if (object->own_kind > 0)
    return plumb_strdup (_ ("a pinned object must be of one of the game’s own kinds"));
  if (position < 0 || position >= pin->length
      || plumb_object_length (object, game->axis) > game->longest_generated)
    return plumb_strdup (_ (
        "a pinned object must start within its floor’s length, and be no longer than a generated one"));

  /* Distinct ids of one floor are at most as many as there are slots. */
  for (size_t i = 0; i < pin->count; i++)
    if (earlier[i].id == object->id)
      return describe_duplicate (object->id);
  return NULL;
}

static int
compare_entries (const void *a, const void *b)
{
  const Entry *first = a;
  const Entry *second = b;
  int order = plumb_anchor_compare ((PlumbAnchor){ first->level, first->key },
                                    (PlumbAnchor){ second->level, second->key });

  return order != 0 ? order : plumb_compare ((int64_t) first->index, (int64_t) second->index);
}

/* Takes the entries. If two have the same level and key, it gives their indices. */
static bool
find_repeat (Entry *entries, size_t count, size_t *first, size_t *second)
{
  size_t i = 1;

  qsort (entries, count, sizeof *entries, compare_entries);
  while (i < count
         && (entries[i].key != entries[i - 1].key || entries[i].level != entries[i - 1].level))
    i++;
  if (i < count)
    {
      *first = entries[i - 1].index;
      *second = entries[i].index;
    }
  free (entries);
  return i < count;
}

char *
plumb_check_placed (const PlumbRecipe *recipe, const PlumbObjectVector *objects, size_t *index)
{
  for (*index = 0; *index < objects->len; ++*index)
    if (plumb_recipe_reserves_id (recipe, objects->data[*index].id))
      return plumb_fault_describe (
          recipe, (PlumbFault){ .code = PLUMB_FAULT_RESERVED_ID, .id = objects->data[*index].id });

  Entry *entries = plumb_alloc (objects->len, sizeof *entries);
  size_t first;

  for (size_t i = 0; i < objects->len; i++)
    entries[i] = (Entry){ 0, objects->data[i].id, i };
  if (!find_repeat (entries, objects->len, &first, index))
    return NULL;
  return plumb_printf (_ ("duplicate id %s: objects[%u] has it too"),
                       plumb_number (objects->data[first].id, 0).text, (unsigned) first);
}

static char *
describe_no_floors (size_t *index)
{
  *index = 0;
  return plumb_strdup (_ ("a level without bands has no floors for these to belong to"));
}

static bool
find_placed_id (const PlumbRecipe *recipe, const PlumbEditList *list, size_t *index)
{
  PlumbIds placed = { 0 };

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    *plumb_push (&placed) = recipe->placed->objects.data[i].id;
  plumb_ids_sort (&placed);
  for (*index = 0; *index < list->edits.len; ++*index)
    if (plumb_ids_find (&placed, list->edits.data[*index].object.id) < placed.len)
      break;
  free (placed.data);
  return *index < list->edits.len;
}

char *
plumb_check_edits (const PlumbRecipe *recipe, const PlumbEditList *list, size_t *index)
{
  const PlumbEdit *edits = list->edits.data;

  if (list->edits.len == 0)
    return NULL;
  if (recipe->bands.len == 0)
    return describe_no_floors (index);

  Entry *entries = plumb_alloc (list->edits.len, sizeof *entries);
  size_t first;

  for (size_t i = 0; i < list->edits.len; i++)
    entries[i] = (Entry){ edits[i].anchor.level, edits[i].object.id, i };
  if (find_repeat (entries, list->edits.len, &first, index) || find_placed_id (recipe, list, index))
    return describe_duplicate (edits[*index].object.id);
  return NULL;
}

char *
plumb_check_pins (const PlumbRecipe *recipe, const PlumbEditList *list, size_t *index)
{
  const PlumbPin *pins = list->pins.data;

  if (list->pins.len > 0 && recipe->bands.len == 0)
    return describe_no_floors (index);

  Entry *entries = plumb_alloc (list->pins.len, sizeof *entries);
  size_t first;

  for (size_t i = 0; i < list->pins.len; i++)
    entries[i] = (Entry){ pins[i].anchor.level, pins[i].anchor.floor, i };
  if (!find_repeat (entries, list->pins.len, &first, index))
    return NULL;
  return plumb_printf (_ ("floor %s is pinned twice"),
                       plumb_number (pins[first].anchor.floor, 0).text);
}
