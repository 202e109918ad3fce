/* The flight that gets furthest along a course. */
#pragma once

#include "flappy-course.h"

typedef struct
{
  int64_t frame;
  int64_t height;
} FlappyFlap;

typedef struct
{
  PLUMB_VECTOR (FlappyFlap) flaps;
  /* The last frame that it survives. */
  int64_t frames;
} FlappyRoute;

/* Broken means that no input survives the frame after the route's last. */
PlumbVerdict flappy_route_find (FlappyRoute *route, FlappyCourse *course);

void flappy_route_write (const FlappyRoute *route, PlumbInputs *inputs);
