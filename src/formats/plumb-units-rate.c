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
retime_object (void *data, PlumbObject *object, PlumbStringVector *extras)
{
  Retiming *retiming = data;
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
  plumb_recipe_change_objects (recipe, retime_object, &retiming);
}
