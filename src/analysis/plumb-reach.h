/* How far a fall and a jump carry from the end of a platform at full speed, as `step` plays them.
 */
#pragma once

#include "plumb-glib.h"

typedef enum
{
  PLUMB_ARC_FALL,
  PLUMB_ARC_JUMP,
  /* The last jump that is allowed after the end, if that is later. */
  PLUMB_ARC_LATE_JUMP,
  PLUMB_N_ARCS
} PlumbArcType;

/* Lengths are millionths of a pixel from the platform's top right corner. */
typedef struct
{
  /* Where the feet are on each frame, down to the depth. Empty if there is no such move. */
  PLUMB_VECTOR (PlumbPlace) places;
  int64_t rise;
  /* Its x on the frame that takes it below the platform again, and below the depth. */
  int64_t level_reach;
  int64_t deep_reach;
} PlumbArc;

typedef struct
{
  PlumbArc arcs[PLUMB_N_ARCS];
  int64_t depth;
  /* A longer drop kills. Otherwise the depth is only as far as a diagram can show. */
  gboolean depth_kills;
} PlumbReach;

/* The game must have a `motion`. It takes a few thousand steps. */
PlumbReach *plumb_reach_new (const PlumbRecipe *recipe);
void plumb_reach_free (PlumbReach *reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlumbReach, plumb_reach_free)
