/* Turns a sweep's best arrival into keys. Where to land depends on what follows, so the route is
 * written from its end. */
#include "floors-sweep.h"

#include "tower/falls/tower-steering.h"

#include <stdlib.h>

typedef struct
{
  FloorsSweep *sweep;
  TowerSteering steering;
  /* The last comes first. */
  PlumbHolds holds;
} Writer;

static void
prepend (Writer *writer, PlumbInput keys, int64_t frames)
{
  if (frames > 0)
    *plumb_push (&writer->holds) = (PlumbHold){ (uint32_t) frames, keys };
}

/* Returns where the flight that lands on x starts. */
static int64_t
prepend_flight (Writer *writer, const FloorsFlight *flight, PlumbIndex target, int64_t x)
{
  TowerSteering *steering = &writer->steering;
  TowerLanding landing;

  tower_steering_fall (steering, &writer->sweep->fall, &flight->leap, target, &landing);
  x = tower_steering_aim (steering, &writer->sweep->grid, x);
  for (size_t i = steering->count; i-- > 0;)
    for (size_t part = TOWER_STAGE_HOLDS; part-- > 0;)
      prepend (writer, steering->stages.data[i].holds[part].keys,
               steering->stages.data[i].holds[part].frames);
  return x;
}

static void
jump_on_first_frame (Writer *writer)
{
  PlumbHold first = writer->holds.data[--writer->holds.len];

  prepend (writer, first.keys, first.frames - 1);
  prepend (writer, first.keys | PLUMB_KEY_JUMP, 1);
}

/* Writes the move that brings an arrival to x, and returns where it starts on the parent. */
static int64_t
prepend_move (Writer *writer, const FloorsArrival *arrival, int64_t x)
{
  FloorsSweep *sweep = writer->sweep;
  const TowerRules *rules = sweep->reader->rules;
  const FloorsArrival *parent = &sweep->arrivals.data[arrival->parent];
  TowerPlatform platform = tower_platform (plumb_reader_at (sweep->reader, parent->platform));
  int64_t take_off = arrival->take_off;

  if (arrival->move == FLOORS_MOVE_DROP_LEFT || arrival->move == FLOORS_MOVE_DROP_RIGHT)
    {
      bool leftwards = arrival->move == FLOORS_MOVE_DROP_LEFT;
      FloorsFlight flight = floors_drop (rules, &sweep->grid, &platform, take_off, leftwards);

      prepend_flight (writer, &flight, arrival->platform, x);
      prepend (writer, leftwards ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT, 1);
    }
  else if (arrival->move != FLOORS_MOVE_TO_WALL)
    {
      FloorsFlight flight = floors_jump (
          rules, &platform,
          arrival->move == FLOORS_MOVE_JUMP ? (PlumbRange){ take_off, take_off } : parent->span);

      take_off = prepend_flight (writer, &flight, arrival->platform, x);
      jump_on_first_frame (writer);
    }

  int64_t landed = plumb_clamp (take_off, parent->span.min, parent->span.max);

  prepend (writer, take_off < landed ? PLUMB_KEY_LEFT : PLUMB_KEY_RIGHT,
           plumb_ceil_div (plumb_abs (take_off - landed), sweep->grid.step));
  return landed;
}

static void
prepend_opening (Writer *writer, const FloorsArrival *arrival, int64_t x)
{
  PlumbReader *reader = writer->sweep->reader;
  PlumbState state = writer->sweep->start;

  plumb_step (reader, &state, arrival->opening_keys);
  if (tower_footing (reader, &state) == PLUMB_NO_INDEX)
    {
      FloorsFlight flight
          = floors_flight (reader->rules, tower_leap_onward (reader->rules, &state));

      prepend_flight (writer, &flight, arrival->platform, x);
    }
  prepend (writer, arrival->opening_keys, 1);
}

void
floors_sweep_write_route (FloorsSweep *sweep, PlumbInputs *inputs, PlumbIndexVector *route)
{
  Writer writer = { .sweep = sweep };
  PlumbIndexVector visited = { 0 };
  const FloorsArrival *arrival = &sweep->best;
  int64_t steps = (arrival->span.max - arrival->span.min) / sweep->grid.step;
  int64_t x = arrival->span.min + steps / 2 * sweep->grid.step;

  for (; arrival->parent != FLOORS_NO_ARRIVAL; arrival = &sweep->arrivals.data[arrival->parent])
    {
      if (arrival->move != FLOORS_MOVE_TO_WALL)
        *plumb_push (&visited) = arrival->platform;
      x = prepend_move (&writer, arrival, x);
    }
  *plumb_push (&visited) = arrival->platform;
  if (arrival->move == FLOORS_MOVE_OPENING)
    prepend_opening (&writer, arrival, x);

  plumb_inputs_take_reversed (inputs, &writer.holds);
  for (size_t i = visited.len; i-- > 0;)
    *plumb_push (route) = visited.data[i];
  free (visited.data);
  tower_steering_clear (&writer.steering);
}
