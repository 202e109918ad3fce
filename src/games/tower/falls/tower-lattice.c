#include "tower-lattice.h"

#include <stdlib.h>
#include <string.h>

#define EMPTY ((PlumbRange){ INT64_MAX, INT64_MIN })

int
tower_grid_lattice (const TowerGrid *grid, int64_t x)
{
  int64_t first = grid->walls.min + (x - grid->walls.min) % grid->step;
  int lattice = 0;

  while (lattice < grid->count && grid->ends[lattice].min != first)
    lattice++;
  return lattice;
}

static int
add_lattice (TowerGrid *grid, int64_t x)
{
  int lattice = tower_grid_lattice (grid, x);

  if (lattice == grid->count)
    grid->ends[grid->count++] = (PlumbRange){
      grid->walls.min + (x - grid->walls.min) % grid->step,
      grid->walls.max - (grid->walls.max - x) % grid->step,
    };
  return lattice;
}

TowerGrid
tower_grid (const TowerRules *rules, int64_t start_x)
{
  TowerGrid grid = { .walls = rules->walls, .step = rules->move_speed };

  add_lattice (&grid, grid.walls.min);
  grid.right_wall = add_lattice (&grid, grid.walls.max);
  add_lattice (&grid, start_x);
  return grid;
}

/* The nearest point of `point`'s lattice that is strictly past a bound. */
static int64_t
point_before (const TowerGrid *grid, int64_t point, int64_t bound)
{
  return point + plumb_floor_div (bound - 1 - point, grid->step) * grid->step;
}

static int64_t
point_after (const TowerGrid *grid, int64_t point, int64_t bound)
{
  return point_before (grid, point, bound + 1) + grid->step;
}

int64_t
tower_exit_x (const TowerGrid *grid, const TowerPlatform *platform, int exit)
{
  int64_t point = grid->ends[exit / 2].min;

  if (tower_exit_is_left (exit))
    return plumb_max (point_before (grid, point, platform->left), grid->walls.min);
  return plumb_min (point_after (grid, point, platform->right), grid->walls.max);
}

TowerFoothold
tower_foothold_at (const TowerGrid *grid, int64_t x)
{
  TowerFoothold foothold = { { EMPTY, EMPTY, EMPTY } };

  foothold.on[tower_grid_lattice (grid, x)] = (PlumbRange){ x, x };
  return foothold;
}

bool
tower_walk (const TowerGrid *grid,
            const TowerPlatform *platform,
            const TowerFoothold *foothold,
            int exit,
            TowerWalk *walk)
{
  bool leftwards = tower_exit_is_left (exit);
  bool at_left_wall = platform->left <= grid->walls.min;
  bool at_right_wall = platform->right >= grid->walls.max;
  PlumbRange own = foothold->on[exit / 2];

  if (leftwards ? at_left_wall : at_right_wall)
    return false;

  int64_t start = leftwards ? own.min : own.max;

  *walk = (TowerWalk){ .from = start };
  if (own.min > own.max)
    {
      /* The only way on to another lattice is to be stopped by its wall. */
      if (leftwards ? !at_right_wall || exit / 2 != grid->right_wall
                    : !at_left_wall || exit / 2 != 0)
        return false;

      PlumbRange all
          = plumb_range_hull (plumb_range_hull (foothold->on[0], foothold->on[1]), foothold->on[2]);

      start = leftwards ? grid->walls.max : grid->walls.min;
      walk->from = leftwards ? all.max : all.min;
      walk->frames_to_wall = plumb_ceil_div (plumb_abs (start - walk->from), grid->step);
    }
  walk->frames = walk->frames_to_wall
                 + (leftwards ? start - platform->left : platform->right - start) / grid->step;
  return true;
}

void
tower_reach_reset (TowerReach *reach, const TowerGrid *grid, PlumbRange span)
{
  for (int lattice = 0; lattice < TOWER_MAX_LATTICES; lattice++)
    reach->spans[lattice].len = 0;

  TowerSpans *spans = &reach->spans[tower_grid_lattice (grid, span.min)];

  *plumb_push (spans) = span;
}

void
tower_reach_copy (TowerReach *to, const TowerReach *from)
{
  for (int lattice = 0; lattice < TOWER_MAX_LATTICES; lattice++)
    {
      to->spans[lattice].len = 0;
      for (size_t i = 0; i < from->spans[lattice].len; i++)
        *plumb_push (&to->spans[lattice]) = from->spans[lattice].data[i];
    }
}

void
tower_reach_clear (TowerReach *reach)
{
  for (int lattice = 0; lattice < TOWER_MAX_LATTICES; lattice++)
    free (reach->spans[lattice].data);
}

static PlumbRange
outermost (const TowerReach *reach, const TowerGrid *grid)
{
  PlumbRange all = EMPTY;

  for (int lattice = 0; lattice < grid->count; lattice++)
    {
      const TowerSpans *spans = &reach->spans[lattice];

      if (spans->len > 0)
        all = plumb_range_hull (
            all, (PlumbRange){ spans->data[0].min, spans->data[spans->len - 1].max });
    }
  return all;
}

static void
insert_span (TowerSpans *spans, size_t at, PlumbRange span)
{
  plumb_reserve (spans, spans->len + 1);
  for (size_t i = spans->len++; i > at; i--)
    spans->data[i] = spans->data[i - 1];
  spans->data[at] = span;
}

static void
widen_and_merge (TowerSpans *spans, PlumbRange ends, int64_t distance, int64_t step)
{
  size_t kept = 0;

  for (size_t i = 0; i < spans->len; i++)
    {
      PlumbRange span = { plumb_max (spans->data[i].min - distance, ends.min),
                          plumb_min (spans->data[i].max + distance, ends.max) };

      /* A wall's span may swallow several before it. */
      while (kept > 0 && span.min <= spans->data[kept - 1].max + step)
        span = plumb_range_hull (span, spans->data[--kept]);
      spans->data[kept++] = span;
    }
  spans->len = kept;
}

void
tower_reach_spread (TowerReach *reach, const TowerGrid *grid, int64_t frames)
{
  PlumbRange all = outermost (reach, grid);
  int64_t distance = frames * grid->step;

  if (frames == 0 || all.min > all.max)
    return;

  /* Being stopped by a wall is like having started beyond it, on the wall's lattice. */
  if (grid->count > 1 && all.min - distance <= grid->walls.min)
    {
      int64_t beyond = point_before (grid, grid->walls.min, 2 * grid->walls.min - all.min + 1);

      insert_span (&reach->spans[0], 0, (PlumbRange){ beyond, beyond });
    }
  if (grid->count > 1 && all.max + distance >= grid->walls.max)
    {
      int64_t beyond = point_after (grid, grid->walls.max, 2 * grid->walls.max - all.max - 1);

      *plumb_push (&reach->spans[grid->right_wall]) = (PlumbRange){ beyond, beyond };
    }

  for (int lattice = 0; lattice < grid->count; lattice++)
    widen_and_merge (&reach->spans[lattice], grid->ends[lattice], distance, grid->step);
}

static PlumbRange
catch_spans (TowerSpans *spans,
             const TowerGrid *grid,
             const TowerPlatform *platform,
             TowerSpans *taken)
{
  PlumbRange caught = EMPTY;

  for (size_t i = 0; i < spans->len && spans->data[i].min <= platform->right;)
    {
      PlumbRange span = spans->data[i++];
      PlumbRange over = span;

      if (span.max < platform->left)
        continue;
      if (span.min < platform->left)
        over.min = point_after (grid, span.min, platform->left - 1);
      if (span.max > platform->right)
        over.max = point_before (grid, span.min, platform->right + 1);
      if (over.min > over.max)
        continue;

      caught = plumb_range_hull (caught, over);
      if (taken != NULL)
        *plumb_push (taken) = over;
      if (over.max < span.max)
        insert_span (spans, i, (PlumbRange){ over.max + grid->step, span.max });
      if (over.min > span.min)
        spans->data[i - 1].max = over.min - grid->step;
      else
        {
          i--;
          memmove (&spans->data[i], &spans->data[i + 1], (--spans->len - i) * sizeof span);
        }
    }
  return caught;
}

bool
tower_reach_catch (TowerReach *reach,
                   const TowerGrid *grid,
                   const TowerPlatform *platform,
                   TowerFoothold *caught)
{
  bool any = false;

  for (int lattice = 0; lattice < TOWER_MAX_LATTICES; lattice++)
    {
      caught->on[lattice] = catch_spans (&reach->spans[lattice], grid, platform, reach->taken);
      any |= caught->on[lattice].min <= caught->on[lattice].max;
    }
  return any;
}

static PlumbHold
steer (const TowerGrid *grid, int64_t from, int64_t to)
{
  return (PlumbHold){ (uint32_t) plumb_ceil_div (plumb_abs (to - from), grid->step),
                      to < from ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT };
}

int64_t
tower_reach_trace_back (const TowerReach *reach,
                        const TowerGrid *grid,
                        int64_t x,
                        int64_t frames,
                        PlumbHold holds[2])
{
  int lattice = tower_grid_lattice (grid, x);
  const TowerSpans *spans = &reach->spans[lattice];
  int64_t nearest = x + (frames + 1) * grid->step;

  for (size_t i = 0; i < spans->len; i++)
    {
      int64_t point = plumb_clamp (x, spans->data[i].min, spans->data[i].max);

      if (plumb_abs (point - x) < plumb_abs (nearest - x))
        nearest = point;
    }
  if (plumb_abs (nearest - x) <= frames * grid->step)
    {
      holds[0] = steer (grid, nearest, x);
      holds[1] = (PlumbHold){ 0 };
      return nearest;
    }

  PlumbRange all = outermost (reach, grid);

  holds[0] = steer (grid, all.min, grid->walls.min);
  holds[1] = steer (grid, grid->walls.min, x);
  if (lattice == 0 && (int64_t) holds[0].frames + holds[1].frames <= frames)
    return all.min;

  holds[0] = steer (grid, all.max, grid->walls.max);
  holds[1] = steer (grid, grid->walls.max, x);
  return all.max;
}
