/* The tower's generator: a random walk of main platforms, with side platforms beside it. */
#include "tower.h"

#include "plumb-random.h"

/* Keeps a side platform's underside clear of the next floor. */
#define SIDE_CLEARANCE (TOWER_PLATFORM_HEIGHT + PLUMB_PX (4))

#define MAIN_DRAWS 4
#define SIDE_DRAWS 5

enum
{
  CARRY_CENTRE,
  CARRY_LEFT_STREAM,
  CARRY_RIGHT_STREAM,
};

/* Each floor owns a fixed stretch of each stream, so no floor's draws move another's. */
typedef struct
{
  uint64_t seed;
  uint64_t index;
  bool by_remainder;
} Draws;

/* A whole number of steps above min. */
static inline int64_t
draw (Draws *draws, int64_t min, int64_t max, int64_t step)
{
  uint64_t bits = plumb_splitmix (draws->seed, draws->index++);
  int64_t bound = (max - min) / step + 1;

  return min
         + step
               * (draws->by_remainder ? plumb_draw_remainder (bits, bound)
                                      : plumb_draw_scaled (bits, bound));
}

static inline int64_t
draw_length (Draws *draws, int64_t min, int64_t max)
{
  return draw (draws, min, max, PLUMB_PX (1));
}

/* Written in place: copying a struct that was just built stalls the processor. */
static inline void
make_platform (PlumbObject *platform,
               int64_t id,
               int64_t centre,
               int64_t half_width,
               int64_t y,
               int64_t coins,
               const PlumbBand *band)
{
  *platform = (PlumbObject){ .height = TOWER_PLATFORM_HEIGHT, .generated = true };
  platform->id = id;
  platform->x = centre - half_width;
  platform->y = y;
  platform->width = 2 * half_width;
  platform->props[TOWER_PROP_COINS] = (int32_t) coins;
  platform->props[TOWER_PROP_CEILING_SPEED] = (int32_t) band->values[TOWER_BAND_CEILING_SPEED];
}

static bool
place_side (const PlumbRecipe *recipe,
            const PlumbBand *band,
            Draws draws,
            int slot,
            const PlumbObject *main_platform,
            int64_t gap,
            PlumbObject *side)
{
  const int64_t *values = band->values;

  if (draw (&draws, 0, 99, 1) >= values[TOWER_BAND_SIDE_CHANCE])
    return false;

  int64_t half_width = draw_length (&draws, values[TOWER_BAND_SIDE_HALF_WIDTH_MIN],
                                    values[TOWER_BAND_SIDE_HALF_WIDTH_MAX]);
  int64_t distance = draw_length (&draws, values[TOWER_BAND_SIDE_DISTANCE_MIN],
                                  values[TOWER_BAND_SIDE_DISTANCE_MAX]);
  int64_t drop
      = draw_length (&draws, values[TOWER_BAND_SIDE_DROP_MIN], values[TOWER_BAND_SIDE_DROP_MAX]);
  int64_t coins
      = draw (&draws, values[TOWER_BAND_SIDE_COINS_MIN], values[TOWER_BAND_SIDE_COINS_MAX], 1);
  int64_t centre = slot == TOWER_SLOT_LEFT
                       ? main_platform->x - distance - half_width
                       : main_platform->x + main_platform->width + distance + half_width;

  drop = plumb_min (drop, gap - SIDE_CLEARANCE);
  if (drop <= 0 || centre < half_width || centre + half_width > recipe->settings[TOWER_WIDTH])
    return false;

  make_platform (side, slot * PLUMB_ID_SLOT + main_platform->id, centre, half_width,
                 main_platform->y + drop, coins, band);
  return true;
}

/* A platform that moves is set in from the walls, as far as there is room for its travel. */
static void
give_kind (const PlumbRecipe *recipe, const PlumbBand *band, PlumbObject *platform)
{
  tower_draw_kind (recipe, band, &tower_layout, platform);
  if (platform->kind != TOWER_MOVING)
    return;

  int64_t room = plumb_max (recipe->settings[TOWER_WIDTH] - platform->width, 0);
  int64_t travel = plumb_clamp (platform->props[TOWER_PROP_MOTION], -room / 2, room / 2);

  platform->props[TOWER_PROP_MOTION] = (int32_t) travel;
  platform->x = plumb_clamp (platform->x, plumb_abs (travel), room - plumb_abs (travel));
}

void
tower_begin (const PlumbRecipe *recipe, PlumbCarry *carry)
{
  carry->values[CARRY_CENTRE] = recipe->settings[TOWER_WIDTH] / 2;
  carry->values[CARRY_LEFT_STREAM] = (int64_t) plumb_substream (recipe->seed, TOWER_SLOT_LEFT);
  carry->values[CARRY_RIGHT_STREAM] = (int64_t) plumb_substream (recipe->seed, TOWER_SLOT_RIGHT);
}

size_t
tower_generate (const PlumbRecipe *recipe,
                const PlumbBand *band,
                int64_t floor,
                PlumbCarry *carry,
                PlumbObject *objects)
{
  const int64_t *values = band->values;
  bool by_remainder = recipe->settings[TOWER_DRAWS] == TOWER_DRAWS_REMAINDER;
  Draws draws = { recipe->seed, (uint64_t) floor * MAIN_DRAWS, by_remainder };
  int64_t half_width
      = draw_length (&draws, values[TOWER_BAND_HALF_WIDTH_MIN], values[TOWER_BAND_HALF_WIDTH_MAX]);
  int64_t gap = draw_length (&draws, values[TOWER_BAND_GAP_MIN], values[TOWER_BAND_GAP_MAX]);
  int64_t drift = draw_length (&draws, -values[TOWER_BAND_DRIFT], values[TOWER_BAND_DRIFT]);
  int64_t coins = draw (&draws, values[TOWER_BAND_COINS_MIN], values[TOWER_BAND_COINS_MAX], 1);
  int64_t centre = plumb_clamp (carry->values[CARRY_CENTRE] + drift, half_width,
                                recipe->settings[TOWER_WIDTH] - half_width);
  size_t count = 1;

  make_platform (objects, floor, centre, half_width, carry->position, coins, band);
  carry->values[CARRY_CENTRE] = centre;
  carry->position += gap;

  /* A side platform under the last floor would take over as the finish. */
  if (floor + 1 == recipe->settings[TOWER_COUNT])
    return count;

  for (int slot = TOWER_SLOT_LEFT; values[TOWER_BAND_SIDE_CHANCE] > 0 && slot <= TOWER_SLOT_RIGHT;
       slot++)
    {
      int64_t stream
          = carry->values[slot == TOWER_SLOT_LEFT ? CARRY_LEFT_STREAM : CARRY_RIGHT_STREAM];

      draws = (Draws){ (uint64_t) stream, (uint64_t) floor * SIDE_DRAWS, by_remainder };
      count += place_side (recipe, band, draws, slot, &objects[0], gap, &objects[count]);
    }
  if (!tower_mix_is_plain (values + TOWER_BAND_MIX))
    for (size_t i = floor == 0; i < count; i++)
      give_kind (recipe, band, &objects[i]);
  return count;
}
