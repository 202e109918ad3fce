/* A search that the user sets up, for a game whose solver takes a target: its two ends, its
 * options, and what it found. It emits "changed" when any of those is another. */
#pragma once

#include "plumb-leeway.h"
#include "plumb-prover.h"
#include "plumb-threads.h"

#define PLUMB_TYPE_AIM (plumb_aim_get_type ())
G_DECLARE_FINAL_TYPE (PlumbAim, plumb_aim, PLUMB, AIM, GObject)

/* What the lane reports once the whole budget is spent. */
#define PLUMB_AIM_PROGRESS 1000

typedef enum
{
  PLUMB_AIM_START,
  PLUMB_AIM_TARGET,
  PLUMB_N_AIM_ENDS
} PlumbAimEnd;

typedef struct
{
  PlumbSolution *solution;
  /* Empty unless the verdict is complete. */
  PlumbLeeways leeways;
} PlumbAimResult;

/* It borrows the prover. */
PlumbAim *plumb_aim_new (PlumbProver *prover);

/* NULL until the first is ready. */
PlumbLevel *plumb_aim_get_level (PlumbAim *self);

/* NULL stands for the level's own start or finish. */
void plumb_aim_set_end (PlumbAim *self, PlumbAimEnd end, const PlumbPlace *place);
const PlumbPlace *plumb_aim_get_end (PlumbAim *self, PlumbAimEnd end);

void plumb_aim_set_option (PlumbAim *self, size_t index, int64_t value);
int64_t plumb_aim_get_option (PlumbAim *self, size_t index);

/* Sets the start and the target. It fails if play cannot start there. */
gboolean plumb_aim_make_request (PlumbAim *self, PlumbRequest *request, GError **error);

/* A route may come before the search is over. Any change of the level or the aim cancels it. */
gboolean plumb_aim_solve (PlumbAim *self, GError **error);
PlumbLane *plumb_aim_get_lane (PlumbAim *self);

/* Of the last search, and either may be NULL. The area grows while the search runs. */
const PlumbAimResult *plumb_aim_get_result (PlumbAim *self);
const PlumbExplored *plumb_aim_get_explored (PlumbAim *self);

/* The level or the aim has changed since that search began. */
gboolean plumb_aim_is_stale (PlumbAim *self);
