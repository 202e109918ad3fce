#include "floors-arrivals.h"

#include <string.h>

/* Above 0 if walking from `a` gets to all of `b`'s span better than `b` does, 0 if as well, and
 * below 0 otherwise. */
static inline int
compare (const FloorsSweep *sweep,
         const FloorsArrival *a,
         const FloorsArrival *b,
         int64_t ceiling_speed)
{
  int64_t time = sweep->measure & FLOORS_BY_TIME ? b->frames - a->frames : 0;
  int64_t slack = sweep->measure & FLOORS_BY_SLACK ? a->slack - b->slack : 0;

  if (time < 0 || slack < 0 || a->lattice != b->lattice)
    return -1;

  int64_t distance
      = plumb_max (plumb_max (a->span.min - b->span.min, b->span.max - a->span.max), 0);
  int64_t walk = plumb_min (distance / sweep->grid.step, PLUMB_MAX_FRAMES);

  if (sweep->measure & FLOORS_BY_TIME)
    time -= walk;
  if (sweep->measure & FLOORS_BY_SLACK)
    slack -= walk * ceiling_speed;
  return time < 0 || slack < 0 ? -1 : time > 0 || slack > 0;
}

/* Upwards the list at least doubles, so that a long climb takes linear time. */
static uint32_t *
head_of (FloorsSweep *sweep, PlumbIndex platform)
{
  if (platform < sweep->base)
    {
      size_t len = sweep->heads.len;
      PlumbIndex added
          = (PlumbIndex) plumb_clamp ((int64_t) len, sweep->base - platform, sweep->base);

      plumb_reserve (&sweep->heads, len + added);
      memmove (sweep->heads.data + added, sweep->heads.data, len * sizeof (uint32_t));
      for (PlumbIndex i = 0; i < added; i++)
        sweep->heads.data[i] = FLOORS_NO_ARRIVAL;
      sweep->heads.len += added;
      sweep->base -= added;
    }
  while (platform - sweep->base >= sweep->heads.len)
    *plumb_push (&sweep->heads) = FLOORS_NO_ARRIVAL;
  return &sweep->heads.data[platform - sweep->base];
}

bool
floors_arrivals_consider (FloorsSweep *sweep, const FloorsArrival *arrival, int64_t top)
{
  bool finishes = tower_is_finish (sweep->reader, sweep->request, top);
  int order = plumb_compare (finishes, sweep->finished);

  if (order == 0 && !finishes)
    order = plumb_compare (top, sweep->best_top);
  if (order == 0)
    order = plumb_compare (sweep->best.frames, arrival->frames);
  if (order > 0 || !sweep->reached)
    {
      sweep->best = *arrival;
      sweep->best_top = top;
      sweep->finished = finishes;
      sweep->reached = true;
    }
  return finishes;
}

/* An arrival that has been left may be a parent, so its place is not used again. */
static void
drop_needless (FloorsSweep *sweep,
               uint32_t *link,
               const FloorsArrival *better,
               int64_t ceiling_speed)
{
  while (*link != FLOORS_NO_ARRIVAL)
    {
      uint32_t id = *link;
      FloorsArrival *other = &sweep->arrivals.data[id];

      if (other->left || compare (sweep, better, other, ceiling_speed) < 0)
        {
          link = &other->next;
          continue;
        }
      *link = other->next;
      other->next = sweep->spare;
      sweep->spare = id;
    }
}

void
floors_arrivals_add (FloorsSweep *sweep, FloorsArrival arrival, const TowerPlatform *platform)
{
  if (arrival.slack <= 0 && (sweep->measure & FLOORS_BY_SLACK))
    return;
  if (arrival.frames > PLUMB_MAX_FRAMES)
    {
      sweep->truncated = true;
      return;
    }

  uint32_t *head = head_of (sweep, arrival.platform);

  arrival.lattice
      = (uint8_t) (sweep->grid.count > 1 ? tower_grid_lattice (&sweep->grid, arrival.span.min) : 0);
  for (uint32_t *link = head; *link != FLOORS_NO_ARRIVAL; sweep->allowance--)
    {
      uint32_t id = *link;
      FloorsArrival *other = &sweep->arrivals.data[id];

      if (compare (sweep, other, &arrival, platform->ceiling_speed) >= 0)
        {
          /* It is likely to beat the next one as well. */
          *link = other->next;
          other->next = *head;
          *head = id;
          return;
        }
      link = &other->next;
    }

  drop_needless (sweep, head, &arrival, platform->ceiling_speed);
  arrival.left = floors_arrivals_consider (sweep, &arrival, platform->top);
  arrival.next = *head;
  if (sweep->spare == FLOORS_NO_ARRIVAL)
    {
      *head = (uint32_t) sweep->arrivals.len;
      *plumb_push (&sweep->arrivals) = arrival;
    }
  else
    {
      *head = sweep->spare;
      sweep->spare = sweep->arrivals.data[*head].next;
      sweep->arrivals.data[*head] = arrival;
    }
  if (arrival.platform < sweep->current)
    sweep->current = arrival.platform;
}

static bool
is_beaten (const FloorsSweep *sweep,
           const FloorsArrival *arrival,
           const FloorsArrival *other,
           int64_t ceiling_speed,
           bool leftwards,
           int64_t steps)
{
  FloorsArrival walked = floors_arrival_after (*arrival, steps, ceiling_speed);

  walked.span.min = walked.span.max = leftwards ? arrival->span.min - steps * sweep->grid.step
                                                : arrival->span.max + steps * sweep->grid.step;

  int order = compare (sweep, other, &walked, ceiling_speed);

  return order > 0 || (order == 0 && other->left);
}

int64_t
floors_arrivals_reach (FloorsSweep *sweep,
                       uint32_t id,
                       const TowerPlatform *platform,
                       bool leftwards,
                       int64_t most)
{
  const FloorsArrival *arrivals = sweep->arrivals.data;

  for (uint32_t other = floors_sweep_first_on (sweep, arrivals[id].platform);
       other != FLOORS_NO_ARRIVAL && most >= 0; other = arrivals[other].next, sweep->allowance--)
    {
      if (other == id
          || !is_beaten (sweep, &arrivals[id], &arrivals[other], platform->ceiling_speed, leftwards,
                         most))
        continue;

      /* Once overtaken, a walk stays behind. */
      for (int64_t unbeaten = -1; most > unbeaten;)
        {
          int64_t middle = unbeaten + (most - unbeaten + 1) / 2;

          if (is_beaten (sweep, &arrivals[id], &arrivals[other], platform->ceiling_speed, leftwards,
                         middle))
            most = middle - 1;
          else
            unbeaten = middle;
        }
    }
  return most;
}
