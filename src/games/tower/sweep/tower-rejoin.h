/* Below a change, a sweep soon falls back into step with the earlier one: its labels are the
 * same but for a constant number of coins and frames, and so is all that follows from them. */
#pragma once

#include "tower-memo.h"

/* If the snapshot just taken is in step with the earlier sweep's, copies that sweep's work and
 * moves on to its last snapshot in the stretch. */
void tower_rejoin (TowerSweep *sweep);
