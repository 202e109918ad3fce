/* Changing a level's tick rate. */
#include "plumb-units.h"

typedef struct
{
  const PlumbGame *game;
  double from;
  double to;
  /* Long lists mostly repeat one value of each property, so the last is remembered. */
  PlumbObject before;
  PlumbObject after;
} Retiming;

static void
retime_table (const Retiming *retiming, const PlumbTable *table, int64_t *values)
{
  for (size_t i = 0; i < table->count; i++)
    values[i] = plumb_units_retime (&table->params[i], values[i], retiming->from, retiming->to);
}

static void
retime_object (Retiming *retiming, PlumbObject *object)
{
  const PlumbTable *props = &retiming->game->kinds[object->kind].props;
  PlumbObject before = *object;

  for (size_t i = 0; i < props->count; i++)
    object->props[i]
        = before.kind == retiming->before.kind && before.props[i] == retiming->before.props[i]
              ? retiming->after.props[i]
              : (int32_t) plumb_units_retime (&props->params[i], before.props[i], retiming->from,
                                              retiming->to);
  retiming->before = before;
  retiming->after = *object;
}

static void
retime_objects (Retiming *retiming, PlumbRecipe *recipe)
{
  PlumbObjectList *placed = plumb_object_list_change (recipe->placed, recipe->game->axis,
                                                      &(PlumbIds){ 0 }, (PlumbObjectVector){ 0 });
  PlumbEditList *edits = plumb_edit_list_copy (recipe->edits, 0, 0);

  for (size_t i = 0; i < placed->objects.len; i++)
    retime_object (retiming, &placed->objects.data[i]);
  for (size_t i = 0; i < edits->edits.len; i++)
    retime_object (retiming, &edits->edits.data[i].object);
  for (size_t i = 0; i < edits->pinned.len; i++)
    retime_object (retiming, &edits->pinned.data[i]);
  plumb_recipe_set_placed (recipe, placed);
  plumb_recipe_set_edits (recipe, edits);
}

void
plumb_units_set_setting (PlumbRecipe *recipe, size_t setting, int64_t value)
{
  const PlumbGame *game = recipe->game;
  Retiming retiming = { .game = game, .from = plumb_units_of (recipe, PLUMB_UNITS_NATIVE).rate };

  plumb_table_set (&game->settings, recipe->settings, setting, value);
  retiming.to = plumb_units_of (recipe, PLUMB_UNITS_NATIVE).rate;
  if (retiming.to == retiming.from)
    return;

  retime_table (&retiming, &game->settings, recipe->settings);
  for (size_t i = 0; i < recipe->bands.len; i++)
    retime_table (&retiming, &game->band_params, recipe->bands.data[i].values);
  retime_objects (&retiming, recipe);
}
