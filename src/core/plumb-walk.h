/* A recipe's floors in turn, as its generator and its pins make them. Pins never disturb the
 * generator: what follows a pinned floor is only shifted along the axis. */
#pragma once

#include "plumb-level.h"

/* Plain bytes: a copy goes on from the same place. */
typedef struct
{
  PlumbCarry carry;
  int64_t shift;
  /* The next one. */
  PlumbAnchor anchor;
  int64_t most_floors;
  size_t band;
  size_t next_pin;
  bool finished;
} PlumbWalk;

/* The recipe must have bands. From a floor other than 0, the floors are not the level's own,
 * but are of the same kind. */
PlumbWalk plumb_walk_begin (const PlumbRecipe *recipe, int64_t floor);

/* Writes the next floor's objects, in index order, and returns their number. */
size_t plumb_walk_next (PlumbWalk *walk, const PlumbRecipe *recipe, PlumbObject *objects);

/* Where the next floor starts. */
static inline int64_t
plumb_walk_position (const PlumbWalk *walk)
{
  return walk->carry.position + walk->shift;
}

/* What an edit makes, on a floor that starts at `start` and has these objects from the generator.
 */
PlumbObject plumb_walk_resolve_edit (const PlumbEdit *edit,
                                     int64_t start,
                                     const PlumbObject *generated,
                                     size_t count,
                                     const PlumbRecipe *recipe);
