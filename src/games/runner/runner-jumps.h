/* The jumps that get past each obstacle: worked out by the solver, and drawn as overlays. */
#pragma once

#include "runner-rules.h"

/* A state on a surface from which a jump still leads on. */
typedef struct
{
  int64_t x;
  int64_t y;
} RunnerTakeOff;

typedef PLUMB_VECTOR (RunnerTakeOff) RunnerTakeOffs;

/* Consecutive frames on one surface, on each of which a jump gets past or onto the obstacle.
 * One of no frames stands for an obstacle that nothing gets past. */
typedef struct
{
  PlumbIndex obstacle;
  RunnerTakeOff first;
  int64_t frames;
  /* How long the jump from its middle lasts. */
  int64_t flight;
} RunnerWindow;

/* A solution's `detail`. */
typedef struct
{
  /* In order of x, once runner_jumps_finish () has run. */
  PLUMB_VECTOR (RunnerWindow) windows;
  int64_t speed;
  /* No window and its jump are longer than this. */
  int64_t longest;
} RunnerJumps;

/* Sorts the take-offs, in which repeats do no harm. */
void runner_jumps_add (RunnerJumps *jumps, PlumbReader *reader, RunnerTakeOffs *take_offs);
void runner_jumps_add_break (RunnerJumps *jumps, PlumbReader *reader, PlumbIndex obstacle);
void runner_jumps_finish (RunnerJumps *jumps);
void runner_jumps_free (void *jumps);

void runner_draw_windows (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);
void runner_draw_arcs (PlumbReader *reader, const PlumbSolution *solution, PlumbPen *pen);
