#include "tower-kinds.h"

#include "plumb-random.h"

/* Clear of the streams that place platforms. */
#define FIRST_STREAM 64
#define KIND_DRAWS 2

const PlumbChoice tower_belts[] = {
  [TOWER_BELT_RIGHT] = { "right", N_ ("Right") },
  [TOWER_BELT_LEFT] = { "left", N_ ("Left") },
  { NULL, NULL },
};

static unsigned
kinds_among (const PlumbObjectVector *objects)
{
  unsigned kinds = 0;

  for (size_t i = 0; i < objects->len; i++)
    kinds |= 1U << objects->data[i].kind;
  return kinds;
}

static unsigned
find_kinds (const PlumbRecipe *recipe, const TowerLayout *layout)
{
  const PlumbEditList *list = recipe->edits;
  unsigned kinds = recipe->outside_kinds | kinds_among (&recipe->placed->objects)
                   | kinds_among (&list->pinned);

  for (size_t i = 0; i < list->edits.len; i++)
    if (!list->edits.data[i].deleted)
      kinds |= 1U << list->edits.data[i].object.kind;
  for (size_t band = 0; band < recipe->bands.len; band++)
    for (unsigned kind = TOWER_MOVING; kind < TOWER_N_KINDS; kind++)
      if (recipe->bands.data[band].values[layout->first_mix_param + kind - 1] > 0)
        kinds |= 1U << kind;
  return kinds & ~(1U << TOWER_PLAIN);
}

TowerLife
tower_life_of (const PlumbRecipe *recipe, const TowerLayout *layout, int64_t gravity)
{
  const int64_t *values = recipe->settings + layout->first_setting;

  return (TowerLife){
    .kinds = find_kinds (recipe, layout),
    .first_field = layout->first_field,
    .motion_prop = layout->motion_prop,
    .health = values[TOWER_SET_HEALTH],
    .spike_damage = values[TOWER_SET_SPIKE_DAMAGE],
    .fragile_frames = values[TOWER_SET_FRAGILE_FRAMES],
    /* A bounce that never rose would sink through its spring. */
    .spring_speed = plumb_max (values[TOWER_SET_SPRING_SPEED], gravity + 1),
    .clock_frames = values[TOWER_SET_CLOCK_FRAMES],
    .xray_frames = values[TOWER_SET_XRAY_FRAMES],
    .view = values[TOWER_SET_VIEW],
  };
}

void
tower_draw_kind (const PlumbRecipe *recipe,
                 const PlumbBand *band,
                 const TowerLayout *layout,
                 PlumbObject *platform)
{
  const int64_t *mix = band->values + layout->first_mix_param;
  uint64_t stream
      = plumb_substream (recipe->seed, FIRST_STREAM + (uint64_t) (platform->id / PLUMB_ID_SLOT));
  uint64_t first = (uint64_t) (platform->id % PLUMB_ID_SLOT) * KIND_DRAWS;
  bool leftwards = plumb_draw_scaled (plumb_splitmix (stream, first + 1), 2) == 1;
  int64_t total = 0;

  for (int kind = TOWER_MOVING; kind < TOWER_N_KINDS; kind++)
    total += mix[kind - 1];

  int64_t rest = plumb_draw_scaled (plumb_splitmix (stream, first), plumb_max (total, 100));

  for (uint16_t kind = TOWER_MOVING; kind < TOWER_N_KINDS && rest >= 0; kind++)
    {
      rest -= mix[kind - 1];
      platform->kind = rest < 0 ? kind : TOWER_PLAIN;
    }

  if (platform->kind == TOWER_MOVING)
    platform->props[layout->motion_prop]
        = (int32_t) (leftwards ? -mix[TOWER_MIX_TRAVEL] : mix[TOWER_MIX_TRAVEL]);
  else if (platform->kind == TOWER_CONVEYOR)
    platform->props[layout->motion_prop] = leftwards ? TOWER_BELT_LEFT : TOWER_BELT_RIGHT;
}
