/* The little that floors adds to the tower's rules. */
#include "floors.h"

bool
floors_start (PlumbReader *reader, PlumbIndex at, PlumbState *state, PlumbProblem *problem)
{
  if (tower_start (reader, at, state, problem))
    return true;
  if (problem->from == PLUMB_NO_INDEX)
    return false;

  /* A gap beside a wall leaves a stub that the feet cannot get to; the rest of its floor serves. */
  int64_t y = plumb_reader_at (reader, problem->from)->y;
  PlumbIndex end = plumb_reader_seek (reader, y + 1);

  for (PlumbIndex index = plumb_reader_seek (reader, y); index < end; index++)
    if (tower_start (reader, index, state, &(PlumbProblem){ 0 }))
      return true;
  return false;
}

PlumbEvents
floors_step (PlumbReader *reader, PlumbState *state, PlumbInput input)
{
  PlumbEvents events = tower_step (reader, state, input);

  /* No fall is too long, so one that misses the ground would never end. */
  if (state->outcome == PLUMB_PLAYING && state->fields[TOWER_MOVEMENT] == TOWER_FALLING
      && tower_is_bottom (reader, state->fields[TOWER_Y]))
    tower_die (state, TOWER_DIED_FALLING);
  return events;
}
