#include "floors-arrivals.h"

#include <stdlib.h>

/* The work allowed is the budget, plus this much for each platform passed. */
#define DEFAULT_BUDGET 100000000
#define WORK_PER_PLATFORM 100000
#define MEETING_WORK 16
/* Once the budget has run out: for one fall, and for one platform. */
#define THRIFTY_MEETINGS 32
#define THRIFTY_ARRIVALS 4

static bool
is_spent (const FloorsSweep *sweep)
{
  return sweep->allowance < 0;
}

static bool
minds_ceiling (const FloorsSweep *sweep)
{
  return (sweep->measure & FLOORS_BY_SLACK) != 0;
}

/* Adds every landing of a flight. `from` has the frames and slack at take-off, and the move. */
static void
fly (FloorsSweep *sweep, const FloorsFlight *flight, FloorsArrival from)
{
  int64_t slack = from.slack - flight->rise_cost;
  TowerLanding landing;

  if (minds_ceiling (sweep) && slack <= 0)
    return;

  tower_fall_begin (&sweep->fall, &flight->leap, minds_ceiling (sweep) ? slack : INT64_MAX);
  for (int64_t meetings = 0; !tower_reach_is_empty (&sweep->fall.reach); meetings++)
    {
      if (is_spent (sweep) && meetings >= THRIFTY_MEETINGS)
        {
          sweep->truncated = true;
          return;
        }
      sweep->allowance -= MEETING_WORK;
      sweep->caught.len = 0;
      if (tower_fall_step (&sweep->fall, &landing) == TOWER_FALL_OVER)
        break;

      for (size_t i = 0; i < sweep->caught.len; i++)
        {
          FloorsArrival arrival
              = floors_arrival_after (from, flight->rise_frames + landing.frames, 0);
          bool survives = slack > 0 && slack > landing.toll.need;

          arrival.span = sweep->caught.data[i];
          arrival.slack = survives ? plumb_min (slack + landing.toll.gain, landing.toll.cap) : 0;
          arrival.platform = landing.index;
          floors_arrivals_add (sweep, arrival, &landing.platform);
        }
    }
  sweep->truncated |= sweep->fall.endless;
}

/* The beginning of a move that walks some frames from an arrival, to x. */
static FloorsArrival
set_out (const FloorsSweep *sweep,
         uint32_t id,
         const TowerPlatform *platform,
         FloorsMove move,
         int64_t frames,
         int64_t x)
{
  FloorsArrival from
      = floors_arrival_after (sweep->arrivals.data[id], frames, platform->ceiling_speed);

  from.parent = id;
  from.move = (uint8_t) move;
  from.take_off = x;
  return from;
}

/* False if no jump from further along can be made either. */
static bool
jump (FloorsSweep *sweep, const TowerPlatform *platform, PlumbRange span, FloorsArrival from)
{
  const TowerRules *rules = sweep->reader->rules;
  FloorsFlight flight = floors_jump (rules, platform, span);

  if (rules->jump_speed == 0 || (minds_ceiling (sweep) && from.slack <= flight.rise_cost))
    return false;
  if (is_spent (sweep) || from.frames > PLUMB_MAX_FRAMES)
    {
      sweep->truncated = true;
      return false;
    }
  fly (sweep, &flight, from);
  return true;
}

static void
leave_sideways (FloorsSweep *sweep, uint32_t id, const TowerPlatform *platform, bool leftwards)
{
  const TowerGrid *grid = &sweep->grid;
  PlumbRange span = sweep->arrivals.data[id].span;
  int64_t end = leftwards ? span.min : span.max;
  int64_t step = leftwards ? -grid->step : grid->step;
  int64_t room = floors_room (grid, platform, end, leftwards);
  int64_t steps = floors_arrivals_reach (sweep, id, platform, leftwards, room / grid->step);
  bool gets_to_edge = steps == room / grid->step;

  if (gets_to_edge && !floors_ends_at_wall (grid, platform, leftwards))
    {
      FloorsFlight flight = floors_drop (sweep->reader->rules, grid, platform, end, leftwards);

      fly (sweep, &flight,
           set_out (sweep, id, platform, leftwards ? FLOORS_MOVE_DROP_LEFT : FLOORS_MOVE_DROP_RIGHT,
                    steps, end + steps * step));
    }
  else if (gets_to_edge && room % grid->step != 0)
    {
      /* The wall cuts a step short, which puts the player on another lattice. */
      int64_t wall = leftwards ? grid->walls.min : grid->walls.max;
      FloorsArrival arrival = set_out (sweep, id, platform, FLOORS_MOVE_TO_WALL, steps + 1, wall);

      arrival.span = (PlumbRange){ wall, wall };
      floors_arrivals_add (sweep, arrival, platform);
    }

  for (int64_t walk = 1; walk <= steps; walk++)
    {
      int64_t x = end + walk * step;

      if (!jump (sweep, platform, (PlumbRange){ x, x },
                 set_out (sweep, id, platform, FLOORS_MOVE_JUMP, walk, x)))
        break;
    }
}

static void
leave (FloorsSweep *sweep, uint32_t id)
{
  FloorsArrival arrival = sweep->arrivals.data[id];
  TowerPlatform platform = tower_platform (plumb_reader_at (sweep->reader, arrival.platform));

  sweep->arrivals.data[id].left = true;
  leave_sideways (sweep, id, &platform, true);
  leave_sideways (sweep, id, &platform, false);
  jump (sweep, &platform, arrival.span,
        set_out (sweep, id, &platform, FLOORS_MOVE_JUMP_AT_ONCE, 0, 0));
}

/* The most promising arrival on the current platform that has not been left. */
static uint32_t
choose (FloorsSweep *sweep)
{
  const FloorsArrival *arrivals = sweep->arrivals.data;
  uint32_t chosen = FLOORS_NO_ARRIVAL;
  int64_t n_left = 0;

  for (uint32_t id = floors_sweep_first_on (sweep, sweep->current); id != FLOORS_NO_ARRIVAL;
       id = arrivals[id].next, sweep->allowance--)
    if (arrivals[id].left)
      n_left++;
    else if (chosen == FLOORS_NO_ARRIVAL
             || (sweep->measure & FLOORS_BY_TIME ? arrivals[id].frames < arrivals[chosen].frames
                                                 : arrivals[id].slack > arrivals[chosen].slack))
      chosen = id;

  if (chosen == FLOORS_NO_ARRIVAL || !is_spent (sweep) || n_left < THRIFTY_ARRIVALS)
    return chosen;
  sweep->truncated = true;
  return FLOORS_NO_ARRIVAL;
}

/* Its platform is PLUMB_NO_INDEX for a state in the air. */
static FloorsArrival
arrival_of (PlumbReader *reader, const PlumbState *state, FloorsMove move, PlumbInput keys)
{
  const TowerRules *rules = reader->rules;
  const int64_t *fields = state->fields;

  return (FloorsArrival){
    .span = { fields[TOWER_X], fields[TOWER_X] },
    .slack = tower_headroom (rules, fields),
    .frames = move == FLOORS_MOVE_OPENING,
    .platform = tower_footing (reader, state),
    .parent = FLOORS_NO_ARRIVAL,
    .move = (uint8_t) move,
    .opening_keys = (uint8_t) keys,
  };
}

static void
seed (FloorsSweep *sweep, const PlumbState *state, FloorsArrival arrival)
{
  const TowerRules *rules = sweep->reader->rules;

  if (arrival.platform == PLUMB_NO_INDEX)
    {
      FloorsFlight flight = floors_flight (rules, tower_leap_onward (rules, state));

      fly (sweep, &flight, arrival);
      return;
    }

  TowerPlatform platform = tower_platform (plumb_reader_at (sweep->reader, arrival.platform));

  floors_arrivals_add (sweep, arrival, &platform);
}

/* Whether play could have led to this state, on a platform. */
static bool
is_plain_stand (PlumbReader *reader, const PlumbState *state)
{
  const TowerRules *rules = reader->rules;
  const int64_t *fields = state->fields;
  PlumbIndex footing = tower_footing (reader, state);

  return footing != PLUMB_NO_INDEX && tower_is_in_bounds (rules, fields)
         && fields[TOWER_CEILING_SPEED]
                == plumb_reader_at (reader, footing)->props[TOWER_PROP_CEILING_SPEED];
}

/* Any other start is taken one frame on by `step`, which brings it within the walls and the lead.
 */
static void
seed_start (FloorsSweep *sweep)
{
  FloorsArrival start = arrival_of (sweep->reader, &sweep->start, FLOORS_MOVE_NONE, 0);

  if (sweep->start.outcome == PLUMB_DEAD
      || (start.platform != PLUMB_NO_INDEX
          && floors_arrivals_consider (sweep, &start, sweep->start.fields[TOWER_Y])))
    return;
  if (is_plain_stand (sweep->reader, &sweep->start))
    {
      seed (sweep, &sweep->start, start);
      return;
    }

  for (PlumbInput keys = 0; keys < 1U << PLUMB_N_KEYS; keys++)
    {
      PlumbState state = sweep->start;

      plumb_step (sweep->reader, &state, keys);
      if (state.outcome == PLUMB_DEAD)
        continue;
      seed (sweep, &state, arrival_of (sweep->reader, &state, FLOORS_MOVE_OPENING, keys));

      /* A ceiling speed that is not the platform's own lasts until a landing. */
      sweep->truncated |= state.fields[TOWER_MOVEMENT] == TOWER_STANDING
                          && !is_plain_stand (sweep->reader, &state);
    }
}

static TowerGrid
grid_from (const TowerRules *rules, int64_t x)
{
  if (x < rules->walls.min)
    x += rules->move_speed;
  else if (x > rules->walls.max)
    x -= rules->move_speed;
  return tower_grid (rules, plumb_clamp (x, rules->walls.min, rules->walls.max));
}

void
floors_sweep_run (FloorsSweep *sweep, const PlumbState *start, FloorsMeasure measure)
{
  sweep->start = *start;
  sweep->measure = measure;
  sweep->grid = grid_from (sweep->reader->rules, start->fields[TOWER_X]);
  sweep->fall.reader = sweep->reader;
  sweep->fall.grid = &sweep->grid;
  sweep->fall.reach.taken = &sweep->caught;
  sweep->arrivals.len = sweep->heads.len = 0;
  sweep->spare = FLOORS_NO_ARRIVAL;
  sweep->base = sweep->current = tower_first_below (sweep->reader, start->fields[TOWER_Y]);
  sweep->allowance = plumb_job_budget (sweep->job, DEFAULT_BUDGET);
  sweep->reached = sweep->finished = sweep->truncated = false;
  seed_start (sweep);

  PlumbIndex furthest = sweep->current;

  for (uint32_t turn = 0; sweep->current - sweep->base < sweep->heads.len && !sweep->cancelled;
       turn++)
    {
      uint32_t id = choose (sweep);

      if (id != FLOORS_NO_ARRIVAL)
        leave (sweep, id);
      else if (++sweep->current > furthest)
        {
          furthest = sweep->current;
          sweep->allowance += is_spent (sweep) ? 0 : WORK_PER_PLATFORM;
        }
      if (turn % 16 == 0)
        sweep->cancelled = !plumb_job_proceed (sweep->job, furthest);
    }
}

void
floors_sweep_clear (FloorsSweep *sweep)
{
  tower_fall_clear (&sweep->fall);
  free (sweep->caught.data);
  free (sweep->arrivals.data);
  free (sweep->heads.data);
}
