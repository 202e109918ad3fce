/* Every way to stand on every platform, jumps included.
 *
 * An arrival is a span of points that can all be stood on at one frame with one slack. It stands
 * for the walks from there too, so a few arrivals describe a platform. The sweep takes the highest
 * platform with an arrival that it has not left yet, and leaves it by every walk and jump that no
 * other arrival does as well. A jump that lands higher up sends the sweep back there. */
#pragma once

#include "floors-flight.h"

#define FLOORS_NO_ARRIVAL UINT32_MAX

/* What makes one arrival as good as another. */
typedef enum
{
  /* On its own, it leaves the ceiling out: routes go on with a slack of 0 once caught. */
  FLOORS_BY_TIME = 1 << 0,
  FLOORS_BY_SLACK = 1 << 1,
} FloorsMeasure;

typedef enum
{
  /* The start itself. */
  FLOORS_MOVE_NONE,
  /* One frame of input from the start, and any flight that it leads to. */
  FLOORS_MOVE_OPENING,
  FLOORS_MOVE_TO_WALL,
  FLOORS_MOVE_DROP_LEFT,
  FLOORS_MOVE_DROP_RIGHT,
  /* From anywhere in the parent's span. */
  FLOORS_MOVE_JUMP_AT_ONCE,
  FLOORS_MOVE_JUMP,
} FloorsMove;

typedef struct
{
  PlumbRange span;
  int64_t slack;
  /* Where the walk from the parent ended. */
  int64_t take_off;
  int32_t frames;
  PlumbIndex platform;
  uint32_t parent;
  /* The next on the same platform. */
  uint32_t next;
  uint8_t move;
  uint8_t opening_keys;
  uint8_t lattice;
  bool left;
} FloorsArrival;

/* It starts zeroed but for the first three members, and may be run many times. */
typedef struct
{
  PlumbReader *reader;
  const PlumbRequest *request;
  const PlumbJob *job;

  PlumbState start;
  FloorsMeasure measure;
  TowerGrid grid;
  TowerFall fall;
  TowerSpans caught;
  PLUMB_VECTOR (FloorsArrival) arrivals;
  uint32_t spare;
  /* Each platform's first arrival, from the platform `base` on. */
  PLUMB_VECTOR (uint32_t) heads;
  PlumbIndex base;
  PlumbIndex current;
  /* The work still allowed. Below 0, jumps and long falls are left out. */
  int64_t allowance;

  /* The earliest arrival at the finish or, without one, on the deepest row reached. */
  FloorsArrival best;
  int64_t best_top;
  bool reached;
  bool finished;
  /* Some move was left out. */
  bool truncated;
  bool cancelled;
} FloorsSweep;

void floors_sweep_run (FloorsSweep *sweep, const PlumbState *start, FloorsMeasure measure);
void floors_sweep_clear (FloorsSweep *sweep);

static inline uint32_t
floors_sweep_first_on (const FloorsSweep *sweep, PlumbIndex platform)
{
  return platform - sweep->base < sweep->heads.len ? sweep->heads.data[platform - sweep->base]
                                                   : FLOORS_NO_ARRIVAL;
}

/* Appends the inputs that lead to the best arrival, and the platforms that they land on. */
void floors_sweep_write_route (FloorsSweep *sweep, PlumbInputs *inputs, PlumbIndexVector *route);

/* Why a sweep by slack that reached a platform gets no further down, to `to`. */
PlumbProblem floors_sweep_explain (FloorsSweep *sweep, PlumbIndex to);
