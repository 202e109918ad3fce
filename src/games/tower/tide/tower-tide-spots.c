#include "tower-tide-spots.h"

#define MOST_STEPS (INT64_C (1) << 28)

static int32_t
add_lattice (TideGrid *grid, const TowerRules *rules, int64_t x)
{
  int64_t origin = rules->walls.min + (x - rules->walls.min) % grid->step;

  for (int32_t lattice = 0; lattice < grid->count; lattice++)
    if (grid->origins[lattice] == origin)
      return lattice;
  grid->origins[grid->count] = origin;
  grid->lasts[grid->count] = (int32_t) ((rules->walls.max - origin) / grid->step);
  return grid->count++;
}

bool
tide_grid_init (TideGrid *grid, const TowerRules *rules, int64_t x, TideSpan *place)
{
  *grid = (TideGrid){ .step = rules->move_speed, .still_ceiling = grid->still_ceiling };
  if ((rules->walls.max - rules->walls.min) / grid->step > MOST_STEPS)
    return false;

  add_lattice (grid, rules, rules->walls.min);
  grid->right = add_lattice (grid, rules, rules->walls.max);
  place->lattice = add_lattice (grid, rules, x);
  place->min = place->max = (int32_t) ((x - rules->walls.min) / grid->step);
  return true;
}

static int32_t
confine (int64_t steps)
{
  return (int32_t) plumb_clamp (steps, -2 * MOST_STEPS, 2 * MOST_STEPS);
}

TideDeck
tide_deck (PlumbReader *reader, const TideGrid *grid, PlumbIndex index)
{
  const PlumbObject *object = plumb_reader_at (reader, index);
  TowerPlatform platform = tower_platform (object);
  TideDeck deck
      = { .index = index,
          .kind = grid->still_ceiling && object->kind == TOWER_CLOCK ? TOWER_PLAIN : object->kind,
          .motion = tower_motion_of (reader->rules, object),
          .top = platform.top,
          .coins = platform.coins,
          .ceiling_speed = grid->still_ceiling ? 0 : platform.ceiling_speed };

  for (int i = 0; i < grid->count; i++)
    {
      deck.mins[i] = confine (plumb_ceil_div (platform.left - grid->origins[i], grid->step));
      deck.maxes[i] = confine (plumb_floor_div (platform.right - grid->origins[i], grid->step));
    }
  return deck;
}

static inline void
append (TideSpots *spots, int32_t lattice, int64_t min, int64_t max)
{
  if (min > max)
    return;
  if (spots->count < TIDE_MOST_SPANS)
    spots->spans[spots->count++] = (TideSpan){ lattice, (int32_t) min, (int32_t) max };
  else
    spots->overflowed = true;
}

static inline void
join (TideSpots *spots, int32_t lattice, int64_t min, int64_t max)
{
  if (min > max)
    return;

  for (int i = spots->count; i-- > 0;)
    {
      const TideSpan *other = &spots->spans[i];

      if (other->lattice == lattice && other->min <= max + 1 && other->max >= min - 1)
        {
          min = plumb_min (min, other->min);
          max = plumb_max (max, other->max);
          spots->spans[i] = spots->spans[--spots->count];
        }
    }
  append (spots, lattice, min, max);
}

void
tide_spots_add (TideSpots *spots, TideSpan span)
{
  join (spots, span.lattice, span.min, span.max);
}

/* Moves both ends of each span. What a wall stops goes on from there, on the wall's lattice. */
static inline void
stretch (TideSpots *spots, const TideGrid *grid, int64_t left, int64_t right)
{
  TideSpan before[TIDE_MOST_SPANS];
  int count = spots->count;
  int64_t end = grid->lasts[grid->right];
  TideSpan *only = &spots->spans[0];

  if (count == 1 && only->min + left >= 0 && only->max + right <= grid->lasts[only->lattice])
    {
      only->min += (int32_t) left;
      only->max += (int32_t) right;
      return;
    }

  memcpy (before, spots->spans, (size_t) count * sizeof *before);
  spots->count = 0;
  for (int i = 0; i < count; i++)
    {
      int64_t last = grid->lasts[before[i].lattice];
      int64_t min = before[i].min + left;
      int64_t max = before[i].max + right;

      join (spots, before[i].lattice, plumb_max (min, 0), plumb_min (max, last));
      if (min < 0)
        join (spots, 0, 0, plumb_min (-min - 1, grid->lasts[0]));
      if (max > last)
        join (spots, grid->right, plumb_max (end - (max - last - 1), 0), end);
    }
}

void
tide_spots_spread (TideSpots *spots, const TideGrid *grid, int64_t frames)
{
  stretch (spots, grid, -frames, frames);
}

void
tide_spots_stride (TideSpots *spots, const TideGrid *grid, const TideDeck *deck, int64_t phase)
{
  int64_t carry = deck->motion != 0 ? tower_carry (deck->kind, deck->motion, phase) : 0;

  if (carry != 0)
    stretch (spots, grid, carry, carry);
  stretch (spots, grid, -1, 1);
}

void
tide_spots_split (TideSpots *spots, const TideDeck *deck, int64_t phase, TideSpots *on)
{
  int64_t shift = tower_shift (deck->kind, deck->motion, phase);

  tide_spots_clear (on);
  for (int i = spots->count; i-- > 0;)
    {
      TideSpan span = spots->spans[i];
      int64_t min = plumb_max (span.min, deck->mins[span.lattice] + shift);
      int64_t max = plumb_min (span.max, deck->maxes[span.lattice] + shift);

      if (min > max)
        continue;
      spots->spans[i] = spots->spans[--spots->count];
      append (on, span.lattice, min, max);
      append (spots, span.lattice, span.min, min - 1);
      append (spots, span.lattice, max + 1, span.max);
    }
}

TideSpan
tide_place_moved (const TideGrid *grid, TideSpan place, int64_t steps)
{
  int32_t moved = place.min + (int32_t) steps;
  int32_t end = grid->lasts[grid->right];

  if (moved < 0)
    return (TideSpan){ 0, 0, 0 };
  if (moved > grid->lasts[place.lattice])
    return (TideSpan){ grid->right, end, end };
  return (TideSpan){ place.lattice, moved, moved };
}
