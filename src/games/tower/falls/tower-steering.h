/* The keys that steer one fall past the platforms in its way and on to a chosen point. */
#pragma once

#include "tower-fall.h"

#define TOWER_STAGE_HOLDS 3

/* What a fall could reach before it met one platform, and the steering up to that meeting. */
typedef struct
{
  TowerReach reach;
  int64_t frames;
  /* Any may be empty. */
  PlumbHold holds[TOWER_STAGE_HOLDS];
} TowerStage;

/* It starts zeroed, and may be used for many falls. */
typedef struct
{
  /* Those past `count` are kept for the memory that they hold. */
  PLUMB_VECTOR (TowerStage) stages;
  size_t count;
} TowerSteering;

/* Falls as far as the target, which the leap must be able to land on, noting each stage. */
void tower_steering_fall (TowerSteering *steering,
                          TowerFall *fall,
                          const TowerLeap *leap,
                          PlumbIndex target,
                          TowerLanding *landing);

/* Fills in the holds that land on x, and returns the point of the leap that they start from. */
int64_t tower_steering_aim (TowerSteering *steering, const TowerGrid *grid, int64_t x);

void tower_steering_clear (TowerSteering *steering);
