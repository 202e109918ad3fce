/* Flappy's generator: one pipe a floor, its gap a bounded step from the one before. */
#include "flappy.h"

#include "plumb-random.h"

enum
{
  CARRY_CENTRE,
  CARRY_JAVA,
};

void
flappy_begin (const PlumbRecipe *recipe, PlumbCarry *carry)
{
  carry->position = recipe->settings[FLAPPY_FIRST_PIPE];
  carry->values[CARRY_CENTRE] = recipe->settings[FLAPPY_HEIGHT] / 2;
  carry->values[CARRY_JAVA] = (int64_t) plumb_java_random_seed (recipe->seed);
}

static int64_t
draw (const PlumbRecipe *recipe, int64_t floor, PlumbCarry *carry, int64_t bound)
{
  if (recipe->settings[FLAPPY_DRAWS] == FLAPPY_DRAWS_JAVA)
    return plumb_java_random_next_int ((uint64_t *) &carry->values[CARRY_JAVA], (int32_t) bound);
  return plumb_draw_scaled (plumb_splitmix (recipe->seed, (uint64_t) floor), bound);
}

size_t
flappy_generate (const PlumbRecipe *recipe,
                 const PlumbBand *band,
                 int64_t floor,
                 PlumbCarry *carry,
                 PlumbObject *objects)
{
  const int64_t *values = band->values;
  int64_t gap = values[FLAPPY_BAND_GAP];
  int64_t spare = recipe->settings[FLAPPY_HEIGHT] - gap;
  int64_t margin = plumb_min (values[FLAPPY_BAND_EDGE_MARGIN], spare / 2);
  int64_t level = carry->values[CARRY_CENTRE] - gap / 2;
  int64_t highest = plumb_clamp (level - values[FLAPPY_BAND_HEIGHT_CHANGE], margin, spare - margin);
  int64_t lowest = plumb_clamp (level + values[FLAPPY_BAND_HEIGHT_CHANGE], margin, spare - margin);
  int64_t top
      = highest + PLUMB_PX (draw (recipe, floor, carry, (lowest - highest) / PLUMB_PX (1) + 1));

  objects[0] = (PlumbObject){
    .id = floor,
    .x = carry->position,
    .y = top,
    .width = values[FLAPPY_BAND_PIPE_WIDTH],
    .height = gap,
    .props = { [FLAPPY_PROP_SPEED] = (int32_t) values[FLAPPY_BAND_SPEED] },
    .generated = true,
  };
  carry->values[CARRY_CENTRE] = top + gap / 2;
  carry->position += values[FLAPPY_BAND_SPACING];
  return 1;
}
