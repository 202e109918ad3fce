/* A search keeps whichever way to a state it meets first, needless wiggles and all. */
#include "kid-quest.h"

#include <stdlib.h>

#define DIRECTION (PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT)
#define EVENTS (PLUMB_KEY_PRESS | PLUMB_KEY_RELEASE)
/* Bounds the time on very long routes. */
#define MAX_STEPS 20000000

typedef struct
{
  const KidQuest *quest;
  KidRoute *route;
  /* The route, but for the change that is being tried. */
  uint8_t *trial;
  int64_t steps;
} Tidier;

static size_t
count_changes (const uint8_t *inputs, size_t count, uint8_t held)
{
  size_t changes = 0;

  for (size_t i = 0; i < count; held = inputs[i++])
    changes += (size_t) (((inputs[i] ^ held) & DIRECTION) != 0)
               + (((inputs[i] ^ held) & PLUMB_KEY_JUMP) != 0)
               + 2
                     * (size_t) (((inputs[i] & PLUMB_KEY_PRESS) != 0)
                                 + ((inputs[i] & PLUMB_KEY_RELEASE) != 0));
  return changes;
}

/* The frame on which the trial finishes, or 0. */
static size_t
play_trial (Tidier *self)
{
  KidNode node = self->quest->start;
  int64_t bullets[KID_MAX_BULLETS];

  memcpy (bullets, &self->quest->request->start.fields[KID_BULLETS], sizeof bullets);
  for (size_t frame = 0; frame < self->route->len; frame++)
    {
      if (node.wait > 0 && self->trial[frame] != node.body.held)
        return 0;

      KidFate fate = kid_quest_step (self->quest, &node, self->trial[frame], bullets);

      if (fate != KID_GOES_ON)
        return fate == KID_FINISHES ? frame + 1 : 0;
      kid_bullets_fly (&self->quest->room, bullets);
    }
  return 0;
}

/* Keeps the trial if it is plainer and still finishes, and otherwise undoes it. */
static bool
judge (Tidier *self)
{
  KidRoute *route = self->route;
  uint8_t held = self->quest->start.body.held;
  size_t frames = count_changes (self->trial, route->len, held)
                          < count_changes (route->data, route->len, held)
                      ? play_trial (self)
                      : 0;

  self->steps += (int64_t) route->len;
  if (frames == 0)
    {
      memcpy (self->trial, route->data, route->len);
      return false;
    }
  memcpy (route->data, self->trial, frames);
  route->len = frames;
  return true;
}

static void
paint (Tidier *self, size_t first, size_t end, int lane, int keys)
{
  for (size_t frame = first; frame < end; frame++)
    self->trial[frame] = (uint8_t) ((self->trial[frame] & ~lane) | (keys & lane));
}

static size_t
end_of_run (const KidRoute *route, size_t first, int lane)
{
  size_t end = first;

  while (end < route->len && !((route->data[end] ^ route->data[first]) & lane))
    end++;
  return end;
}

/* Tries a run of one lane as each of its neighbours, and after the next. */
static bool
tidy_run (Tidier *self, size_t first, int lane)
{
  const KidRoute *route = self->route;
  size_t end = end_of_run (route, first, lane);
  size_t next_end = end_of_run (route, end, lane);
  int next = end < route->len ? route->data[end] : 0;

  paint (self, first, end, lane, first > 0 ? route->data[first - 1] : self->quest->start.body.held);
  if (judge (self))
    return true;
  paint (self, first, end, lane, next);
  if (judge (self))
    return true;
  paint (self, first, next_end, lane, next);
  paint (self, next_end - (end - first), next_end, lane, route->data[first]);
  if (judge (self))
    return true;
  paint (self, first, next_end, lane, 0);
  return judge (self);
}

/* Tries letting go of the key for a release that was an event, until the next press. */
static bool
tidy_release (Tidier *self, size_t first)
{
  const KidRoute *route = self->route;
  size_t end = first + 1;

  while (end < route->len && !(route->data[end] & PLUMB_KEY_PRESS))
    end++;
  paint (self, first, end, PLUMB_KEY_JUMP, 0);
  if (route->data[first] & PLUMB_KEY_RELEASE)
    paint (self, first, first + 1, PLUMB_KEY_RELEASE, 0);
  if (end < route->len)
    paint (self, end, end + 1, PLUMB_KEY_PRESS, 0);
  return judge (self);
}

static bool
tidy_frame (Tidier *self, size_t frame)
{
  static const int lanes[] = { DIRECTION, PLUMB_KEY_JUMP, EVENTS };
  const uint8_t *inputs = self->route->data;
  bool precedes_press = frame + 1 < self->route->len && inputs[frame + 1] & PLUMB_KEY_PRESS;

  for (size_t i = 0; i < PLUMB_N_ELEMENTS (lanes); i++)
    if ((frame == 0 || (inputs[frame] ^ inputs[frame - 1]) & lanes[i])
        && tidy_run (self, frame, lanes[i]))
      return true;
  return inputs[frame] & PLUMB_KEY_JUMP && (inputs[frame] & PLUMB_KEY_RELEASE || precedes_press)
         && tidy_release (self, frame);
}

void
kid_route_tidy (const KidQuest *quest, KidRoute *route)
{
  Tidier self = { quest, route, memcpy (plumb_alloc (route->len, 1), route->data, route->len), 0 };

  for (bool changed = true; changed;)
    {
      changed = false;
      for (size_t frame = 0; frame < route->len && self.steps < MAX_STEPS; frame++)
        changed |= tidy_frame (&self, frame);
    }
  free (self.trial);
}
