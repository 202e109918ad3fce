/* Says why the way down ends where it does. */
#include "floors-sweep.h"

#include "tower/falls/tower-break.h"
#include "tower/tower-problems.h"

static const PlumbProblemKind gap_too_late = {
  "ceiling", N_ ("Gap out of reach in time"),
  N_ ("the ceiling comes first: getting from {from} through a gap and down to the next floor takes more than {0} px of headroom, and the best run has {1}"),
  PLUMB_MOTION_DECIMALS
};

static const PlumbProblemKind jump_too_short
    = { "too_far", N_ ("Out of reach"),
        N_ ("{to} is {0} px to the side of the way off {from}; a jump carries {1}"),
        PLUMB_MOTION_DECIMALS };

/* Of the ways down that only the ceiling stops, the one that it stops most narrowly. */
typedef struct
{
  PlumbIndex from;
  int64_t need;
  int64_t slack;
} Miss;

static void
try_flight (FloorsSweep *sweep,
            const FloorsArrival *arrival,
            const FloorsFlight *flight,
            int64_t walk_cost,
            Miss *miss)
{
  TowerLanding landing;
  TowerFallStep step;

  tower_fall_begin (&sweep->fall, &flight->leap, INT64_MAX);
  do
    step = tower_fall_step (&sweep->fall, &landing);
  while (step == TOWER_FALL_MISSED
             ? !tower_reach_is_empty (&sweep->fall.reach)
             : step == TOWER_FALL_LANDED && landing.platform.top <= sweep->best_top);
  if (step != TOWER_FALL_LANDED)
    return;

  /* A landing that no slack survives would take more than there ever is. */
  int64_t toll
      = landing.toll.need < INT64_MAX ? landing.toll.need : tower_full_slack (sweep->reader->rules);
  int64_t need = walk_cost + flight->rise_cost + toll;

  if (miss->from == PLUMB_NO_INDEX || need - arrival->slack < miss->need - miss->slack)
    *miss = (Miss){ arrival->platform, need, arrival->slack };
}

/* Walks to one end of the platform, and steps or jumps off there. False if a wall is there. */
static bool
try_side (FloorsSweep *sweep, const FloorsArrival *arrival, bool leftwards, Miss *miss)
{
  const TowerRules *rules = sweep->reader->rules;
  const TowerGrid *grid = &sweep->grid;
  TowerPlatform platform = tower_platform (plumb_reader_at (sweep->reader, arrival->platform));
  int64_t x = leftwards ? arrival->span.min : arrival->span.max;
  int64_t steps = floors_room (grid, &platform, x, leftwards) / grid->step;
  int64_t walk_cost = plumb_min (steps, PLUMB_MAX_FRAMES) * platform.ceiling_speed;

  if (floors_ends_at_wall (grid, &platform, leftwards))
    return false;

  FloorsFlight flight = floors_drop (rules, grid, &platform, x, leftwards);

  try_flight (sweep, arrival, &flight, walk_cost, miss);
  x += (leftwards ? -steps : steps) * grid->step;
  flight = floors_jump (rules, &platform, (PlumbRange){ x, x });
  if (rules->jump_speed > 0)
    try_flight (sweep, arrival, &flight, walk_cost, miss);
  return true;
}

/* The tower's reason, with a jump's reach in place of a fall's. */
static PlumbProblem
explain_geometry (FloorsSweep *sweep, unsigned exits, PlumbIndex to)
{
  const TowerRules *rules = sweep->reader->rules;
  PlumbProblem problem = tower_explain_break (&sweep->fall, sweep->best.platform, exits, to);

  if (problem.kind != &tower_break_too_far || rules->jump_speed == 0)
    return problem;

  TowerPlatform upper = tower_platform (plumb_reader_at (sweep->reader, problem.from));
  TowerPlatform lower = tower_platform (plumb_reader_at (sweep->reader, to));
  FloorsFlight flight = floors_jump (rules, &upper, sweep->best.span);
  TowerArc arc = tower_arc (rules, flight.leap.vy);
  int64_t frames = flight.rise_frames + tower_arc_frames (&arc, lower.top - flight.leap.y, 1);
  int64_t carry = (frames - 1) * rules->move_speed;

  if (problem.numbers[0] <= carry)
    return problem;
  return (PlumbProblem){ &jump_too_short, problem.from, to, { problem.numbers[0], carry } };
}

PlumbProblem
floors_sweep_explain (FloorsSweep *sweep, PlumbIndex to)
{
  PlumbIndex end = tower_first_below (sweep->reader, sweep->best_top);
  Miss miss = { .from = PLUMB_NO_INDEX };
  unsigned exits = 0;

  /* The start itself does not survive another frame there. */
  if (floors_sweep_first_on (sweep, sweep->best.platform) == FLOORS_NO_ARRIVAL)
    return (PlumbProblem){
      &tower_break_ceiling, sweep->best.platform, to, { sweep->start.fields[TOWER_CEILING_SPEED] }
    };

  for (PlumbIndex index = tower_first_below (sweep->reader, sweep->best_top - 1); index < end;
       index++)
    for (uint32_t id = floors_sweep_first_on (sweep, index); id != FLOORS_NO_ARRIVAL;
         id = sweep->arrivals.data[id].next)
      for (unsigned side = 0; side < 2; side++)
        if (try_side (sweep, &sweep->arrivals.data[id], side == 0, &miss)
            && index == sweep->best.platform)
          exits |= 1U << (2 * sweep->arrivals.data[id].lattice + side);

  if (miss.from == PLUMB_NO_INDEX)
    return explain_geometry (sweep, exits, to);
  return (PlumbProblem){ &gap_too_late, miss.from, to, { miss.need, miss.slack } };
}
