/* Solving a window of floors below a state, at a cost that does not depend on the level's length.
 */
#pragma once

#include "plumb-solve.h"

#define PLUMB_HINT_FLOORS 12

/* How long a pilot plays an endless level unless told: ten minutes. */
#define PLUMB_ENDLESS_FRAMES 36000

/* plumb_solve () for a whole level of a game with a descent. A request that is not bounded ends at
 * the horizon, or PLUMB_HORIZON_FLOORS below its start if that is further. Where the level adapts,
 * no route is optimal, and the verdict is broken only among floors that have their grades. */
PlumbSolution *plumb_solve_window (PlumbLevel *level,
                                   const PlumbModel *model,
                                   const PlumbRequest *request,
                                   const PlumbJob *job);

/* The best route through some floors below a state. Its run begins there, as frame 0.
 * NULL if cancelled. */
PlumbSolution *plumb_solve_ahead (PlumbLevel *level,
                                  const PlumbState *state,
                                  int64_t n_floors,
                                  const PlumbJob *job);

/* What a pilot should play before it looks again: the first part of a window's best route, or in a
 * game without a descent, the whole way. With no way on, it has no frames. NULL if cancelled. */
PlumbRun *plumb_plan_leg (PlumbLevel *level, const PlumbState *state, const PlumbJob *job);
