#include "plumb-edit.h"

#include "plumb-game.h"

#include <stdlib.h>

/* A change under way: the old lists, less `ids`, and what is added to each. */
typedef struct
{
  PlumbReader *reader;
  const PlumbRecipe *recipe;
  PlumbIds ids;
  PlumbEditList *edits;
  PlumbObjectVector placed;
  /* To follow the placed objects' old extras. */
  PlumbStringVector extras;
  /* For each of `ids`: its edit so far, or NULL, and whether the recipe lists it as placed. */
  const PlumbEdit **earlier;
  bool *is_placed;
  bool changes_placed;
} Change;

/* Takes the ids. */
static Change
begin_change (PlumbReader *reader, PlumbIds ids)
{
  const PlumbRecipe *recipe = plumb_level_get_recipe (reader->level);
  const PlumbEditList *old = recipe->edits;
  int64_t level = plumb_recipe_anchor (recipe, 0).level;

  plumb_ids_sort (&ids);

  Change change = { reader,
                    recipe,
                    ids,
                    plumb_edit_list_copy (old, 0, 0),
                    .earlier = plumb_alloc (ids.len, sizeof (PlumbEdit *)),
                    .is_placed = plumb_alloc (ids.len, sizeof (bool)) };

  change.edits->edits.len = 0;
  for (size_t i = 0; i < old->edits.len; i++)
    {
      const PlumbEdit *edit = &old->edits.data[i];
      size_t at = edit->anchor.level == level ? plumb_ids_find (&ids, edit->object.id) : ids.len;

      if (at < ids.len)
        change.earlier[at] = edit;
      else
        *plumb_push (&change.edits->edits) = *edit;
    }

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    {
      size_t at = plumb_ids_find (&ids, recipe->placed->objects.data[i].id);

      if (at < ids.len)
        change.is_placed[at] = true;
    }
  return change;
}

static PlumbRecipe *
end_change (Change *change)
{
  PlumbRecipe *recipe = plumb_recipe_copy (change->recipe);

  plumb_edit_list_sort (change->edits);
  plumb_recipe_set_edits (recipe, change->edits);
  if (change->changes_placed)
    plumb_recipe_set_placed (recipe, plumb_object_list_change (recipe->placed, recipe->game->axis,
                                                               &change->ids, change->placed));
  for (size_t i = 0; i < change->extras.len; i++)
    *plumb_push (&recipe->placed->extras) = change->extras.data[i];
  free (change->extras.data);
  if (recipe->game->settle != NULL)
    recipe->game->settle (change->recipe, recipe);
  free (change->ids.data);
  free (change->earlier);
  free (change->is_placed);
  return recipe;
}

static PlumbIds
copy_ids (const int64_t *ids, size_t count)
{
  PlumbIds copy = { 0 };

  for (size_t i = 0; i < count; i++)
    *plumb_push (&copy) = ids[i];
  return copy;
}

static uint32_t
differences (const PlumbObject *a, const PlumbObject *b)
{
  bool same_box = a->kind == b->kind && a->x == b->x && a->y == b->y && a->width == b->width
                  && a->height == b->height;
  uint32_t fixes = same_box ? 0 : PLUMB_FIXES_BOX;

  for (unsigned prop = 0; prop < PLUMB_MAX_PROPS; prop++)
    if (a->props[prop] != b->props[prop])
      fixes |= PLUMB_FIXES_PROP << prop;
  return fixes;
}

/* `current` is NULL for a new object. */
static void
put_edit (Change *change,
          const PlumbObject *object,
          const char *extra,
          const PlumbEdit *earlier,
          const PlumbObject *current)
{
  PlumbReader *reader = change->reader;
  const PlumbGame *game = reader->game;
  bool is_added = object->id >= PLUMB_ID_PLACED;
  uint32_t everything = plumb_fixes_all (plumb_kinds_props_of (change->recipe, object).count);
  uint32_t changed = current != NULL ? differences (object, current) : everything;
  bool same_extra = current != NULL
                    && plumb_text_equal (extra, plumb_recipe_get_extra (change->recipe, current));

  if (changed == 0 && same_extra && object->own_kind == current->own_kind)
    {
      if (earlier != NULL)
        *plumb_push (&change->edits->edits) = *earlier;
      return;
    }
  if (is_added || plumb_studio_is_marker (change->recipe->studio, object))
    changed = everything;

  int64_t floor = is_added
                      ? plumb_reader_floor_at (reader, plumb_object_position (object, game->axis))
                      : object->id % PLUMB_ID_SLOT;
  PlumbEdit edit = { plumb_recipe_anchor (change->recipe, floor), *object,
                     (changed | (earlier != NULL ? earlier->fixes : 0)) & everything, false };

  edit.object.extra = same_extra ? current->extra & ~PLUMB_EXTRA_IN_EDITS
                                 : plumb_strings_keep (&change->edits->extras, extra);
  plumb_object_shift (&edit.object, game->axis, -plumb_reader_floor_position (reader, floor));
  *plumb_push (&change->edits->edits) = edit;
}

static void
put_placed (Change *change, PlumbObject object, const char *extra)
{
  const PlumbStringVector *old = &change->recipe->placed->extras;

  if (object.extra > old->len || !plumb_text_equal (extra, plumb_strings_get (old, object.extra)))
    {
      uint32_t added = plumb_strings_keep (&change->extras, extra);

      object.extra = added > 0 ? (uint32_t) old->len + added : 0;
    }
  object.generated = object.edited = false;
  *plumb_push (&change->placed) = object;
  change->changes_placed = true;
}

PlumbObjectVector
plumb_edit_find_objects (PlumbReader *reader, const PlumbIds *ids)
{
  const PlumbObjectVector *markers = &plumb_level_get_markers (reader->level)->objects;
  PlumbIndex *indices = plumb_reader_find_all (reader, ids);
  PlumbObjectVector objects = { 0 };

  for (size_t i = 0; i < ids->len; i++)
    if (indices[i] != PLUMB_NO_INDEX)
      *plumb_push (&objects) = *plumb_reader_at (reader, indices[i]);
  free (indices);

  for (size_t i = 0; i < markers->len; i++)
    if (plumb_ids_find (ids, markers->data[i].id) < ids->len)
      *plumb_push (&objects) = markers->data[i];
  if (markers->len > 0 && objects.len > 1)
    qsort (objects.data, objects.len, sizeof (PlumbObject), plumb_object_compare_ids);
  return objects;
}

PlumbRecipe *
plumb_edit_put (PlumbReader *reader, const PlumbObject *objects, size_t count)
{
  return plumb_edit_put_with_extras (reader, objects, NULL, count);
}

PlumbRecipe *
plumb_edit_put_with_extras (PlumbReader *reader,
                            const PlumbObject *objects,
                            const char *const *extras,
                            size_t count)
{
  PlumbIds ids = { 0 };

  for (size_t i = 0; i < count; i++)
    *plumb_push (&ids) = objects[i].id;

  Change change = begin_change (reader, ids);
  bool generated = change.recipe->bands.len > 0;
  PlumbObjectVector current
      = generated ? plumb_edit_find_objects (reader, &change.ids) : (PlumbObjectVector){ 0 };

  for (size_t i = 0; i < count; i++)
    {
      PlumbObject object = objects[i];
      size_t at = plumb_ids_find (&change.ids, object.id);
      const char *extra
          = extras != NULL ? extras[i] : plumb_recipe_get_extra (change.recipe, &object);

      if (extra != NULL && *extra == '\0')
        extra = NULL;
      if (plumb_studio_get_kind (change.recipe->studio, &object) == NULL)
        object.own_kind = 0;
      plumb_object_confine (&object);
      if (generated && !change.is_placed[at])
        put_edit (&change, &object, extra, change.earlier[at],
                  current.len > 0 ? bsearch (&object, current.data, current.len, sizeof object,
                                             plumb_object_compare_ids)
                                  : NULL);
      else
        put_placed (&change, object, extra);
    }
  free (current.data);
  return end_change (&change);
}

PlumbRecipe *
plumb_edit_delete (PlumbReader *reader, const int64_t *ids, size_t count)
{
  Change change = begin_change (reader, copy_ids (ids, count));

  for (size_t i = 0; i < change.ids.len; i++)
    {
      int64_t id = change.ids.data[i];

      change.changes_placed |= change.is_placed[i];
      if (plumb_recipe_reserves_id (change.recipe, id))
        *plumb_push (&change.edits->edits) = (PlumbEdit){
          plumb_recipe_anchor (change.recipe, id % PLUMB_ID_SLOT), { .id = id }, 0, true
        };
    }
  return end_change (&change);
}

PlumbRecipe *
plumb_edit_revert (PlumbReader *reader, const int64_t *ids, size_t count)
{
  Change change = begin_change (reader, copy_ids (ids, count));

  return end_change (&change);
}

PlumbRecipe *
plumb_edit_bake (PlumbReader *reader)
{
  const PlumbRecipe *source = plumb_level_get_recipe (reader->level);
  PlumbRecipe *recipe = plumb_recipe_copy (source);
  PlumbObjectVector objects = { 0 };
  PlumbStringVector extras = { 0 };
  PlumbExtent extent;

  /* What has no end is baked as far as it is measured. */
  plumb_reader_measure (reader, NULL, &extent);

  PlumbListing listing = plumb_listing_begin (reader);
  int64_t start = extent.first_floor > 0 ? plumb_reader_floor_position (reader, extent.first_floor)
                                         : INT64_MIN;
  int64_t end = plumb_level_is_endless (reader->level) ? extent.length.max : INT64_MAX;

  for (const PlumbObject *listed; (listed = plumb_listing_next (&listing)) != NULL
                                  && listing.next <= extent.n_objects
                                  && plumb_object_position (listed, source->game->axis) < end;)
    {
      if (plumb_object_position (listed, source->game->axis) < start)
        continue;

      PlumbObject *object = plumb_push (&objects);

      *object = *listed;
      object->generated = object->edited = false;
      object->extra = plumb_strings_keep (&extras, plumb_recipe_get_extra (source, listed));
    }

  while (recipe->bands.len > 0)
    free (recipe->bands.data[--recipe->bands.len].extra);
  recipe->seed = 0;
  recipe->seed_negative = false;
  plumb_recipe_set_edits (recipe, plumb_edit_list_new ());
  plumb_recipe_set_placed (recipe, plumb_object_list_new (recipe->game->axis, objects, extras));
  return recipe;
}

int64_t
plumb_edit_free_id (const PlumbRecipe *recipe)
{
  int64_t id = recipe->origin != NULL ? recipe->origin->next_id : 0;

  for (size_t i = 0; i < recipe->placed->objects.len; i++)
    id = plumb_max (id, recipe->placed->objects.data[i].id + 1);
  for (size_t i = 0; i < recipe->edits->edits.len; i++)
    id = plumb_max (id, recipe->edits->edits.data[i].object.id + 1);

  /* A level made wholly by hand keeps its ids short. */
  return recipe->bands.len == 0 && id < PLUMB_ID_SLOT / 2 ? id : plumb_max (id, PLUMB_ID_PLACED);
}
