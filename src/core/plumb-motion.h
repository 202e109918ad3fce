/* What a game adds so that its physics can be drawn as a diagram, and fitted to another engine's
 * traces. Its player stands on the tops of objects, and falls down the axis. */
#pragma once

#include "plumb-game.h"

/* How a setting shows in a trace. */
typedef enum
{
  /* Positions follow it smoothly. */
  PLUMB_SHOWS_IN_PACE,
  /* A width about the player's centre, where it meets walls or the ends of platforms. */
  PLUMB_SHOWS_AT_WALLS,
  PLUMB_SHOWS_AT_ENDS,
  /* A choice, a switch or a small count. */
  PLUMB_SHOWS_IN_EVENTS,
  /* A choice that moves everything by a frame, as keys that are logged early or late do. */
  PLUMB_SHOWS_IN_TIMING,
} PlumbShowing;

typedef struct
{
  size_t setting;
  PlumbShowing shows;
  /* The one that it acts on first: PLUMB_FIELD_X or PLUMB_FIELD_Y. */
  int field;
} PlumbFitted;

#define PLUMB_MAX_FITTED 16

typedef struct PlumbMotion
{
  /* Each comes after those that it depends on. One shows at walls, one at ends and one in timing.
   */
  const PlumbFitted *fitted;
  size_t n_fitted;
  /* The longest drop that is survived. */
  size_t fall_setting;
  /* Stands the player on an object at an x, and leaves its speed along the ground as it is. */
  void (*stand) (PlumbReader *reader, PlumbIndex object, int64_t x, PlumbState *state);
  /* Changes settings so that nothing but objects is met from x = 0 up to a width. */
  void (*open_field) (int64_t *settings, int64_t width);
} PlumbMotion;
