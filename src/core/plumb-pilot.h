/* Programs that play a game through `step`, one input at a time. A pilot's parameters are
 * among its game's settings, so a replay carries them. */
#pragma once

#include "plumb-run.h"
#include "plumb-shape.h"

typedef struct
{
  const char *name;
  const char *label;
  /* Returns the pilot's memory, which the job must outlive. */
  void *(*begin) (PlumbReader *reader, const PlumbState *state, uint64_t seed, const PlumbJob *job);
  /* False once it has nothing more to try. */
  bool (*act) (void *memory, PlumbReader *reader, const PlumbState *state, PlumbInput *input);
  void (*end) (void *memory);
  /* If set, draws what the pilot sees and weighs in a state, from that state alone. */
  void (*draw) (PlumbReader *reader, const PlumbState *state, PlumbPen *pen);
  /* The group of the settings that are its parameters, if it has any. */
  const char *group;
  /* For a pilot that makes random choices: a copy of its memory, which goes on with another seed.
   * A memory and its forks stay on one thread. */
  void *(*fork) (const void *memory, uint64_t seed);
} PlumbPilot;

/* Follows the best route of the game's first model; in an endless level, one leg at a time. */
extern const PlumbPilot plumb_best_pilot;

/* NULL if the game has none of that name. */
const PlumbPilot *plumb_pilot_find (const PlumbGame *game, const char *name);

/* Plays until the game ends, the pilot gives up or `max_frames` have passed, and returns the
 * last state. `inputs` may be NULL. */
PlumbState plumb_pilot_play (const PlumbPilot *pilot,
                             PlumbReader *reader,
                             const PlumbState *start,
                             uint64_t seed,
                             int64_t max_frames,
                             const PlumbJob *job,
                             PlumbInputs *inputs);
