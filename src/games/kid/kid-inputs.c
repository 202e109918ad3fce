#include "kid-inputs.h"

enum
{
  LEFT = PLUMB_KEY_LEFT,
  RIGHT = PLUMB_KEY_RIGHT,
  JUMP = PLUMB_KEY_JUMP,
  PRESS = PLUMB_KEY_PRESS,
  RELEASE = PLUMB_KEY_RELEASE,
};

/* By the direction that is held. Both keys together only differ from right on a vine. */
static const uint8_t directions[][4] = {
  [0] = { 0, RIGHT, LEFT, LEFT | RIGHT },
  [LEFT] = { LEFT, 0, RIGHT, LEFT | RIGHT },
  [RIGHT] = { RIGHT, 0, LEFT, LEFT | RIGHT },
  [LEFT | RIGHT] = { RIGHT, 0, LEFT, LEFT | RIGHT },
};

static bool
can_jump (const KidRoom *room, KidBody kid)
{
  return kid_jump (room, &kid);
}

/* A jump off a vine needs the key held, so among vines it never comes up: releases are events. */
static size_t
list_jumps_among_vines (const KidRoom *room, const KidBody *kid, uint8_t *jumps)
{
  uint8_t held = kid->held & JUMP;
  size_t count = 0;

  if (kid_touch (room, kid->x, kid->y, kid->g) & KID_TOUCH_VINE)
    {
      for (int events = 0; events <= (PRESS | RELEASE); events += PRESS)
        {
          jumps[count++] = (uint8_t) (held | events);
          jumps[count++] = (uint8_t) ((held ^ JUMP) | events);
        }
      return count;
    }

  jumps[count++] = held;
  if (kid_is_rising (kid))
    jumps[count++] = held | RELEASE;
  if (!held || can_jump (room, *kid))
    {
      jumps[count++] = held ? JUMP | PRESS : JUMP;
      jumps[count++] = held ? JUMP | PRESS | RELEASE : JUMP | RELEASE;
    }
  return count;
}

/* The key goes down and up as a player's would, with events only where it cannot. */
static size_t
list_jumps (const KidRoom *room, const KidBody *kid, uint8_t *jumps)
{
  bool held = kid->held & JUMP;
  size_t count = 0;

  jumps[count++] = held && kid_is_rising (kid) ? JUMP : 0;
  if (kid_is_rising (kid))
    jumps[count++] = held ? 0 : RELEASE;
  if (can_jump (room, *kid))
    {
      jumps[count++] = held ? JUMP | PRESS : JUMP;
      jumps[count++] = held ? PRESS : PRESS | RELEASE;
    }
  return count;
}

size_t
kid_list_inputs (const KidQuest *quest,
                 const KidNode *node,
                 bool exact,
                 uint8_t inputs[KID_MAX_INPUTS])
{
  const KidRoom *room = &quest->room;
  const KidBody *kid = &node->body;
  bool has_vines = room->contents & KID_TOUCH_VINE;
  size_t n_directions
      = has_vines && (exact || kid_touch (room, kid->x, kid->y, kid->g) & KID_TOUCH_VINE) ? 4 : 3;
  /* An event lasts one frame, so with a gap between inputs there is only the key. */
  uint8_t jumps[KID_MAX_INPUTS / 4] = { kid->held & JUMP, ~kid->held & JUMP };
  size_t n_jumps = 2;
  size_t count = 0;

  if (node->wait > 0)
    {
      inputs[0] = kid->held;
      return 1;
    }
  if (quest->input_gap == 1)
    n_jumps = has_vines ? list_jumps_among_vines (room, kid, jumps) : list_jumps (room, kid, jumps);

  for (size_t jump = 0; jump < n_jumps; jump++)
    for (size_t direction = 0; direction < n_directions; direction++)
      inputs[count++] = jumps[jump] | directions[kid->held & (LEFT | RIGHT)][direction];
  return count;
}
