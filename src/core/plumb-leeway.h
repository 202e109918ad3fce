/* How many frames early or late each input of a route may come. */
#pragma once

#include "plumb-solve.h"

/* No input is tried further off than this. A run that has not finished when its inputs end goes
 * on with its last keys held for as many frames. */
#define PLUMB_MAX_LEEWAY 25

typedef struct
{
  /* The first frame that the input affects, from 1. */
  int64_t frame;
  /* The keys that go down and that come up. A turn from left to right has one of each. */
  PlumbInput down;
  PlumbInput up;
  /* With every other input where it is, the route still finishes if this one comes up to so many
   * frames early or late. It never passes another change of the same keys. */
  int early;
  int late;
} PlumbLeeway;

typedef PLUMB_VECTOR (PlumbLeeway) PlumbLeeways;

/* For a run that meets the request; in order of frame. Free its `data`. */
PlumbLeeways
plumb_leeway_measure (const PlumbRun *run, const PlumbRequest *request, const PlumbJob *job);
