/* The generator of floors: a ledge, floors with staggered gaps, and the ground. */
#include "floors.h"

#include "plumb-random.h"

#include <string.h>

#define PIXEL PLUMB_PX (1)
#define LEDGE_WIDTH PLUMB_PX (80)
/* The least that stays of a floor between two of its gaps. */
#define PILLAR PLUMB_PX (20)
#define DRAWS_PER_GAP 2

/* The carry's values. */
typedef struct
{
  uint64_t java_state;
  /* The gaps of the floor above, in the order drawn. */
  int32_t centres[FLOORS_MAX_GAPS];
  int64_t n_gaps;
} Memory;

_Static_assert(sizeof (Memory) == sizeof ((PlumbCarry){ 0 }.values), "Memory fills the carry");

typedef struct
{
  const PlumbRecipe *recipe;
  const PlumbBand *band;
  int64_t number;
  Memory above;
  PlumbRange gaps[FLOORS_MAX_GAPS];
  int n_gaps;
} Floor;

/* Where a gap may start, in whole pixels, as ascending ranges. Each exclusion adds at most one. */
typedef struct
{
  PlumbRange ranges[2 * FLOORS_MAX_GAPS + 1];
  int count;
} Starts;

static bool
is_java (const Floor *floor)
{
  return floor->recipe->settings[FLOORS_DRAWS] == FLOORS_DRAWS_JAVA;
}

/* Scaled draws have a stream for each gap and a place in it for each floor. */
static int64_t
draw (Floor *floor, int which, int64_t bound)
{
  if (is_java (floor))
    return plumb_java_random_next_int (&floor->above.java_state, (int32_t) bound);

  uint64_t stream = plumb_substream (floor->recipe->seed, (uint64_t) floor->n_gaps);

  return plumb_draw_scaled (
      plumb_splitmix (stream, (uint64_t) (floor->number * DRAWS_PER_GAP + which)), bound);
}

/* Java halves whole pixels. */
static int64_t
half_of (const Floor *floor, int64_t length)
{
  return is_java (floor) ? length / (2 * PIXEL) * PIXEL : length / 2;
}

/* Takes out the starts strictly between two places. */
static void
exclude (Starts *starts, int64_t after, int64_t before)
{
  int64_t last_below = plumb_floor_div (after, PIXEL);
  int64_t first_above = plumb_max (plumb_ceil_div (before, PIXEL), last_below + 1);
  Starts kept = { .count = 0 };

  for (int i = 0; i < starts->count; i++)
    {
      PlumbRange range = starts->ranges[i];

      if (range.min <= last_below)
        kept.ranges[kept.count++] = (PlumbRange){ range.min, plumb_min (range.max, last_below) };
      if (range.max >= first_above)
        kept.ranges[kept.count++] = (PlumbRange){ plumb_max (range.min, first_above), range.max };
    }
  *starts = kept;
}

static Starts
find_starts (const Floor *floor, int64_t width, bool within_drift, bool staggered)
{
  const int64_t *values = floor->band->values;
  int64_t room = floor->recipe->settings[FLOORS_WIDTH] - width;
  int64_t half = half_of (floor, width);
  /* Starts are whole pixels, so centres can be half a pixel apart at best. */
  int64_t drift = plumb_max (values[FLOORS_BAND_DRIFT], PIXEL / 2);
  Starts starts = { { { 0, room / PIXEL - 1 } }, 1 };

  if (within_drift && floor->above.n_gaps > 0)
    {
      exclude (&starts, -PIXEL, floor->above.centres[0] - half - drift);
      exclude (&starts, floor->above.centres[0] - half + drift, room);
    }
  for (int i = 0; staggered && i < floor->above.n_gaps; i++)
    exclude (&starts, floor->above.centres[i] - half - values[FLOORS_BAND_STAGGER],
             floor->above.centres[i] - half + values[FLOORS_BAND_STAGGER]);
  for (int i = 0; i < floor->n_gaps; i++)
    exclude (&starts, floor->gaps[i].min - PILLAR - width, floor->gaps[i].max + PILLAR);
  return starts;
}

/* There must be a start. */
static int64_t
pick_start (Floor *floor, const Starts *starts)
{
  const PlumbRange *range = starts->ranges;
  int64_t total = 0;

  for (int i = 0; i < starts->count; i++)
    total += range[i].max - range[i].min + 1;

  int64_t rank = draw (floor, 1, total);

  for (; rank > range->max - range->min; range++)
    rank -= range->max - range->min + 1;
  return (range->min + rank) * PIXEL;
}

static int64_t
shift_once (const Floor *floor, int64_t start, int64_t width)
{
  int64_t level_width = floor->recipe->settings[FLOORS_WIDTH];

  for (int i = 0; i < floor->above.n_gaps; i++)
    if (plumb_abs (start + half_of (floor, width) - floor->above.centres[i])
        < floor->band->values[FLOORS_BAND_STAGGER])
      return (start / PIXEL + level_width / 2 / PIXEL) % ((level_width - width) / PIXEL) * PIXEL;
  return start;
}

/* Every floor has this gap: where nothing keeps both, the drift gives way, then the stagger. */
static int64_t
place_first_gap (Floor *floor, int64_t width)
{
  bool once = floor->recipe->settings[FLOORS_STAGGERING] == FLOORS_STAGGER_ONCE;
  Starts starts = find_starts (floor, width, true, !once);

  if (starts.count == 0)
    starts = find_starts (floor, width, false, !once);
  if (starts.count == 0)
    starts = find_starts (floor, width, false, false);

  int64_t start = pick_start (floor, &starts);

  return once ? shift_once (floor, start, width) : start;
}

/* False if there is no room. */
static bool
add_gap (Floor *floor)
{
  const int64_t *values = floor->band->values;
  int64_t n_widths = (values[FLOORS_BAND_GAP_MAX] - values[FLOORS_BAND_GAP_MIN]) / PIXEL + 1;
  int64_t width = plumb_min (values[FLOORS_BAND_GAP_MIN] + draw (floor, 0, n_widths) * PIXEL,
                             floor->recipe->settings[FLOORS_WIDTH] - PIXEL);
  int64_t start;

  if (floor->n_gaps == 0)
    start = place_first_gap (floor, width);
  else
    {
      Starts starts = find_starts (floor, width, false, true);

      if (starts.count == 0)
        return false;
      start = pick_start (floor, &starts);
    }
  floor->gaps[floor->n_gaps++] = (PlumbRange){ start, start + width };
  return true;
}

static PlumbObject
make_platform (const Floor *floor, int64_t slot, int64_t left, int64_t right, int64_t y)
{
  const int64_t *values = floor->band->values;
  int64_t band = floor->band - floor->recipe->bands.data;

  return (PlumbObject){
    .id = slot * PLUMB_ID_SLOT + floor->number,
    .x = left,
    .y = y,
    .width = right - left,
    .height = slot == FLOORS_SLOT_GROUND ? FLOORS_GROUND_HEIGHT : FLOORS_PLATFORM_HEIGHT,
    .props = {
      [TOWER_PROP_COINS] = slot < FLOORS_SLOT_LEDGE ? (int32_t) values[FLOORS_BAND_POINTS] : 0,
      [TOWER_PROP_CEILING_SPEED] = (int32_t) values[FLOORS_BAND_CEILING_SPEED],
      [FLOORS_PROP_BAND] = (int32_t) band,
      [FLOORS_PROP_STARS] = (int32_t) (values[FLOORS_BAND_STARS] > 0 ? values[FLOORS_BAND_STARS] : band + 1),
    },
    .generated = true,
  };
}

/* Writes what lies between the gaps, from the left. */
static size_t
lay_platforms (const Floor *floor, int64_t y, PlumbObject *objects)
{
  int64_t width = floor->recipe->settings[FLOORS_WIDTH];
  int64_t count = 0;

  for (int64_t left = 0; left < width;)
    {
      PlumbRange next = { width, width };

      for (int i = 0; i < floor->n_gaps; i++)
        if (floor->gaps[i].min >= left && floor->gaps[i].min < next.min)
          next = floor->gaps[i];
      if (next.min > left)
        {
          objects[count] = make_platform (floor, count, left, next.min, y);
          count++;
        }
      left = next.max;
    }
  return (size_t) count;
}

static void
remember_gaps (const Floor *floor, PlumbCarry *carry)
{
  Memory memory = { .java_state = floor->above.java_state, .n_gaps = floor->n_gaps };

  for (int i = 0; i < floor->n_gaps; i++)
    memory.centres[i]
        = (int32_t) (floor->gaps[i].min + half_of (floor, floor->gaps[i].max - floor->gaps[i].min));
  memcpy (carry->values, &memory, sizeof memory);
}

void
floors_begin (const PlumbRecipe *recipe, PlumbCarry *carry)
{
  Memory memory = { .java_state = plumb_java_random_seed (recipe->seed) };

  memcpy (carry->values, &memory, sizeof memory);
}

size_t
floors_generate (const PlumbRecipe *recipe,
                 const PlumbBand *band,
                 int64_t number,
                 PlumbCarry *carry,
                 PlumbObject *objects)
{
  Floor floor = { .recipe = recipe, .band = band, .number = number };
  int64_t width = recipe->settings[FLOORS_WIDTH];
  int64_t spacing = band->values[FLOORS_BAND_SPACING];
  size_t count = 0;

  if (number == 0)
    {
      int64_t half = plumb_min (LEDGE_WIDTH, width / 3) / 2;

      objects[count++] = make_platform (&floor, FLOORS_SLOT_LEDGE, width / 2 - half,
                                        width / 2 + half, carry->position);
      carry->position += spacing;
    }

  memcpy (&floor.above, carry->values, sizeof floor.above);
  while (floor.n_gaps < band->values[FLOORS_BAND_GAPS] && add_gap (&floor))
    continue;
  remember_gaps (&floor, carry);

  size_t first = count;

  count += lay_platforms (&floor, carry->position, objects + count);
  if (!tower_mix_is_plain (band->values + FLOORS_BAND_MIX))
    for (size_t i = first; i < count; i++)
      tower_draw_kind (recipe, band, &floors_layout, &objects[i]);
  carry->position += spacing;

  if (number + 1 == recipe->settings[FLOORS_COUNT])
    {
      objects[count++] = make_platform (&floor, FLOORS_SLOT_GROUND, 0, width, carry->position);
      carry->position += FLOORS_GROUND_HEIGHT;
    }
  return count;
}
