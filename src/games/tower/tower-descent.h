/* What the tower and floors do in endless levels and in adaptive mode. */
#pragma once

#include "plumb-adapt.h"

PlumbClimb tower_descent_climb (const void *rules);
int64_t tower_descent_slack (const PlumbState *state, const void *rules);

/* Both change the ceiling's speed. In the tower a harder platform is narrower, and an easier one
 * wider. Where platforms are floors, an easier one has wider gaps. */
void tower_grade_platform (const void *rules, int64_t grade, PlumbObject *platform);
void tower_grade_floor (const void *rules, int64_t grade, PlumbObject *platform);
