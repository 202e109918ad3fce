#include "plumb-recipe.h"

#include "plumb-game.h"

#include <stdlib.h>
#include <string.h>

PlumbRecipe *
plumb_recipe_new (const PlumbGame *game)
{
  PlumbRecipe *recipe = plumb_alloc (1, sizeof *recipe);

  recipe->game = game;
  recipe->name = plumb_strdup ("");
  recipe->placed
      = plumb_object_list_new (game->axis, (PlumbObjectVector){ 0 }, (PlumbStringVector){ 0 });
  recipe->edits = plumb_edit_list_new ();
  recipe->studio = plumb_studio_new ();
  plumb_table_fill (&game->settings, recipe->settings);
  return recipe;
}

PlumbRecipe *
plumb_recipe_copy (const PlumbRecipe *recipe)
{
  PlumbRecipe *copy = plumb_alloc (1, sizeof *copy);

  *copy = *recipe;
  copy->name = plumb_strdup (recipe->name);
  copy->profile.path = plumb_strdup (recipe->profile.path);
  copy->extra = plumb_strdup (recipe->extra);
  copy->settings_extra = plumb_strdup (recipe->settings_extra);
  copy->placed = plumb_object_list_ref (recipe->placed);
  copy->edits = plumb_edit_list_ref (recipe->edits);
  copy->origin = plumb_origin_ref (recipe->origin);
  copy->studio = plumb_studio_ref (recipe->studio);
  copy->bands.data = plumb_alloc (recipe->bands.len, sizeof (PlumbBand));
  copy->bands.capacity = recipe->bands.len;
  for (size_t i = 0; i < recipe->bands.len; i++)
    {
      copy->bands.data[i] = recipe->bands.data[i];
      copy->bands.data[i].extra = plumb_strdup (recipe->bands.data[i].extra);
    }
  return copy;
}

void
plumb_recipe_free (PlumbRecipe *recipe)
{
  if (recipe == NULL)
    return;

  for (size_t i = 0; i < recipe->bands.len; i++)
    free (recipe->bands.data[i].extra);
  free (recipe->bands.data);
  plumb_origin_unref (recipe->origin);
  plumb_object_list_unref (recipe->placed);
  plumb_edit_list_unref (recipe->edits);
  plumb_studio_unref (recipe->studio);
  free (recipe->name);
  free (recipe->profile.path);
  free (recipe->extra);
  free (recipe->settings_extra);
  free (recipe);
}

static bool
links_equal (const PlumbProfileLink *a, const PlumbProfileLink *b)
{
  if (a->path == NULL || b->path == NULL)
    return a->path == b->path;
  return strcmp (a->path, b->path) == 0 && a->given == b->given && a->look == b->look
         && memcmp (a->settings, b->settings, sizeof a->settings) == 0;
}

bool
plumb_recipe_equal (const PlumbRecipe *a, const PlumbRecipe *b)
{
  if (a->game != b->game || a->seed != b->seed || a->bands.len != b->bands.len
      || strcmp (a->name, b->name) != 0 || !links_equal (&a->profile, &b->profile)
      || memcmp (a->settings, b->settings, sizeof a->settings) != 0)
    return false;

  for (size_t i = 0; i < a->bands.len; i++)
    {
      const PlumbBand *first = &a->bands.data[i];
      const PlumbBand *second = &b->bands.data[i];

      if (first->from != second->from
          || memcmp (first->values, second->values, sizeof first->values) != 0)
        return false;
    }
  return plumb_studio_equal (a->studio, b->studio) && plumb_edit_list_equal (a->edits, b->edits)
         && plumb_object_list_equal (a->placed, b->placed);
}

static PlumbFault
check_band (const PlumbRecipe *recipe, size_t index)
{
  const PlumbBand *band = &recipe->bands.data[index];
  int param = plumb_table_check (&recipe->game->band_params, band->values);

  if (index == 0 ? band->from != 0 : band->from <= band[-1].from)
    return (PlumbFault){ .code = PLUMB_FAULT_BAND_ORDER, .band = index };
  if (param >= 0)
    return (PlumbFault){ .code = PLUMB_FAULT_BAND_VALUE, .band = index, .param = (size_t) param };
  return (PlumbFault){ .code = PLUMB_FAULT_NONE };
}

PlumbFault
plumb_recipe_check (const PlumbRecipe *recipe)
{
  PlumbFault fault = { .code = PLUMB_FAULT_NONE };
  int setting = plumb_table_check (&recipe->game->settings, recipe->settings);

  if (setting >= 0)
    return (PlumbFault){ .code = PLUMB_FAULT_SETTING, .param = (size_t) setting };
  if (recipe->bands.len > 0 && recipe->game->generate == NULL)
    return (PlumbFault){ .code = PLUMB_FAULT_NO_GENERATOR };

  for (size_t i = 0; i < recipe->bands.len && fault.code == PLUMB_FAULT_NONE; i++)
    fault = check_band (recipe, i);
  if (fault.code != PLUMB_FAULT_NONE)
    return fault;

  const PlumbObjectVector *placed = &recipe->placed->objects;

  for (size_t i = 0; recipe->bands.len > 0 && i < placed->len; i++)
    if (plumb_recipe_reserves_id (recipe, placed->data[i].id))
      return (PlumbFault){ .code = PLUMB_FAULT_RESERVED_ID, .id = placed->data[i].id };
  return fault;
}

bool
plumb_recipe_reserves_id (const PlumbRecipe *recipe, int64_t id)
{
  return id / PLUMB_ID_SLOT < (int64_t) recipe->game->n_slots
         && id % PLUMB_ID_SLOT < plumb_recipe_most_floors (recipe);
}

void
plumb_recipe_set_profile (PlumbRecipe *recipe, const PlumbProfileLink *link)
{
  PlumbProfileLink copy = link != NULL ? *link : (PlumbProfileLink){ 0 };

  copy.path = plumb_strdup (copy.path);
  free (recipe->profile.path);
  recipe->profile = copy;
}

void
plumb_recipe_set_name (PlumbRecipe *recipe, const char *name)
{
  char *copy = plumb_strdup (name);

  free (recipe->name);
  recipe->name = copy;
}

void
plumb_recipe_set_placed (PlumbRecipe *recipe, PlumbObjectList *placed)
{
  plumb_object_list_unref (recipe->placed);
  recipe->placed = placed;
}

void
plumb_recipe_set_edits (PlumbRecipe *recipe, PlumbEditList *edits)
{
  plumb_edit_list_unref (recipe->edits);
  recipe->edits = edits;
}

void
plumb_recipe_change_objects (PlumbRecipe *recipe, PlumbChangeFunc change, void *data)
{
  PlumbEditList *edits = plumb_edit_list_copy (recipe->edits, 0, 0);
  PlumbObjectList *placed = plumb_object_list_change (recipe->placed, recipe->game->axis,
                                                      &(PlumbIds){ 0 }, (PlumbObjectVector){ 0 });

  for (size_t i = 0; i < placed->objects.len; i++)
    change (data, &placed->objects.data[i], &placed->extras);
  for (size_t i = 0; i < edits->edits.len; i++)
    if (!edits->edits.data[i].deleted)
      change (data, &edits->edits.data[i].object, &edits->extras);
  for (size_t i = 0; i < edits->pinned.len; i++)
    change (data, &edits->pinned.data[i], &edits->extras);
  plumb_recipe_set_placed (recipe, placed);
  plumb_recipe_set_edits (recipe, edits);
}

const char *
plumb_recipe_get_extra (const PlumbRecipe *recipe, const PlumbObject *object)
{
  return plumb_strings_get (object->extra & PLUMB_EXTRA_IN_EDITS ? &recipe->edits->extras
                                                                 : &recipe->placed->extras,
                            object->extra & ~PLUMB_EXTRA_IN_EDITS);
}

PlumbAnchor
plumb_recipe_anchor (const PlumbRecipe *recipe, int64_t floor)
{
  return (PlumbAnchor){ recipe->game->is_campaign ? recipe->settings[recipe->game->index_setting]
                                                  : 0,
                        floor };
}

bool
plumb_recipe_is_endless (const PlumbRecipe *recipe)
{
  return recipe->bands.len > 0 && recipe->settings[recipe->game->count_setting] == PLUMB_ENDLESS;
}

int64_t
plumb_recipe_count (const PlumbRecipe *recipe)
{
  if (plumb_recipe_is_endless (recipe))
    return plumb_min (recipe->bands.data[recipe->bands.len - 1].from + PLUMB_HORIZON_FLOORS,
                      PLUMB_MAX_HORIZON);
  return recipe->bands.len > 0 ? recipe->settings[recipe->game->count_setting] : 0;
}

size_t
plumb_recipe_band_at (const PlumbRecipe *recipe, int64_t floor)
{
  size_t low = 0;
  size_t high = recipe->bands.len;

  while (high - low > 1)
    {
      size_t middle = (low + high) / 2;

      if (recipe->bands.data[middle].from <= floor)
        low = middle;
      else
        high = middle;
    }
  return low;
}

size_t
plumb_recipe_band_of_floor (const PlumbRecipe *recipe, int64_t floor)
{
  const PlumbGame *game = recipe->game;

  return plumb_recipe_band_at (recipe,
                               game->is_campaign ? recipe->settings[game->index_setting] : floor);
}

int64_t
plumb_recipe_most_floors (const PlumbRecipe *recipe)
{
  if (plumb_recipe_is_endless (recipe))
    return PLUMB_ENDLESS;
  return recipe->game->is_campaign && recipe->bands.len > 0 ? PLUMB_MAX_FLOORS
                                                            : plumb_recipe_count (recipe);
}

PlumbRange
plumb_recipe_band_floors (const PlumbRecipe *recipe, size_t band)
{
  int64_t next = band + 1 < recipe->bands.len ? recipe->bands.data[band + 1].from : INT64_MAX;

  return (PlumbRange){ recipe->bands.data[band].from,
                       plumb_min (next, plumb_recipe_count (recipe)) - 1 };
}

PlumbBand *
plumb_recipe_append_band (PlumbRecipe *recipe, int64_t from)
{
  PlumbBand *band = plumb_push (&recipe->bands);

  *band = (PlumbBand){ .from = from };
  plumb_table_fill (&recipe->game->band_params, band->values);
  return band;
}

size_t
plumb_recipe_split_band (PlumbRecipe *recipe, int64_t from)
{
  size_t index = plumb_recipe_band_at (recipe, from);

  if (recipe->bands.data[index].from == from)
    return index;

  plumb_reserve (&recipe->bands, recipe->bands.len + 1);

  PlumbBand *band = &recipe->bands.data[index];

  memmove (band + 1, band, (recipe->bands.len++ - index) * sizeof *band);
  band[1].from = from;
  band[1].extra = plumb_strdup (band->extra);
  return index + 1;
}

void
plumb_recipe_remove_band (PlumbRecipe *recipe, size_t band)
{
  PlumbBand *removed = &recipe->bands.data[band];

  free (removed->extra);
  memmove (removed, removed + 1, (--recipe->bands.len - band) * sizeof *removed);
  recipe->bands.data[0].from = 0;
}

void
plumb_recipe_move_band (PlumbRecipe *recipe, size_t band, int64_t from)
{
  PlumbBand *moved = &recipe->bands.data[band];
  int64_t next = band + 1 < recipe->bands.len ? moved[1].from : PLUMB_MAX_FLOORS;

  moved->from = plumb_clamp (from, moved[-1].from + 1, next - 1);
}
