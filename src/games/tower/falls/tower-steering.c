#include "tower-steering.h"

#include <stdlib.h>

void
tower_steering_fall (TowerSteering *steering,
                     TowerFall *fall,
                     const TowerLeap *leap,
                     PlumbIndex target,
                     TowerLanding *landing)
{
  steering->count = 0;
  tower_fall_begin (fall, leap, INT64_MAX);
  do
    {
      if (steering->count == steering->stages.len)
        *plumb_push (&steering->stages) = (TowerStage){ 0 };

      TowerStage *stage = &steering->stages.data[steering->count++];
      int64_t before = fall->frame;

      tower_reach_copy (&stage->reach, &fall->reach);
      tower_fall_step (fall, landing);
      stage->frames = fall->frame - before;
    }
  while (fall->next <= target);
}

int64_t
tower_steering_aim (TowerSteering *steering, const TowerGrid *grid, int64_t x)
{
  for (size_t i = steering->count; i-- > 0;)
    {
      TowerStage *stage = &steering->stages.data[i];
      PlumbHold *holds = stage->holds;

      x = tower_reach_trace_back (&stage->reach, grid, x, stage->frames, holds);
      holds[2] = (PlumbHold){ (uint32_t) (stage->frames - holds[0].frames - holds[1].frames), 0 };
    }
  return x;
}

void
tower_steering_clear (TowerSteering *steering)
{
  for (size_t i = 0; i < steering->stages.len; i++)
    tower_reach_clear (&steering->stages.data[i].reach);
  free (steering->stages.data);
}
