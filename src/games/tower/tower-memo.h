/* What a sweep leaves in its solution, so that a later one can go on from part of the way down.
 * It refers to no level and to no other solution. */
#pragma once

#include "tower-route.h"
#include "tower-sweep.h"

/* Gives a new sweep its memo, and if the request's `earlier` has a snapshot that the change
 * leaves true, puts the sweep where the last such was taken. Returns that platform, or 0. */
PlumbIndex tower_memo_begin (TowerSweep *sweep);

bool tower_memo_is_due (const TowerSweep *sweep);

/* The trail must just have been swept, so that no hop in it will move again. */
void tower_memo_take_snapshot (TowerSweep *sweep);

/* Hands the memo to the solution, taking the route and what else it needs from the sweep. */
void tower_memo_end (TowerSweep *sweep, TowerRoute *route, PlumbSolution *solution);

const TowerRoute *tower_memo_get_route (const TowerMemo *memo);
