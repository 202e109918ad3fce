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

typedef struct
{
  KidInputs inputs;
  const uint8_t *directions;
  size_t n_directions;
} List;

static void
add (List *list, int jump_keys)
{
  for (size_t i = 0; i < list->n_directions; i++)
    list->inputs.keys[list->inputs.count++] = (uint8_t) (jump_keys | list->directions[i]);
  list->inputs.first_jump = list->inputs.count;
}

/* A press, alone and with a release. */
static void
add_jumps (List *list, int whole, int cut)
{
  uint8_t first = list->inputs.count;

  add (list, whole);
  add (list, cut);
  list->inputs.first_jump = first;
}

static bool
can_jump (const KidRoom *room, KidBody kid)
{
  return kid_jump (room, &kid);
}

/* A jump off a vine needs the key held, so among vines it stays down: releases are events. */
static void
list_among_vines (List *list, const KidRoom *room, const KidBody *kid)
{
  int held = kid->held & JUMP;
  int press = held ? JUMP | PRESS : JUMP;

  add (list, held);
  if (kid_is_rising (kid))
    add (list, held | RELEASE);
  if (can_jump (room, *kid))
    add_jumps (list, press, press | RELEASE);
  else if (!held)
    add (list, JUMP);
}

/* The key goes down and up as a player's would, with events only where it cannot. */
static void
list_plain (List *list, const KidRoom *room, const KidBody *kid)
{
  bool held = kid->held & JUMP;

  add (list, held && kid_is_rising (kid) ? JUMP : 0);
  if (kid_is_rising (kid))
    add (list, held ? 0 : RELEASE);
  if (can_jump (room, *kid))
    add_jumps (list, held ? JUMP | PRESS : JUMP, held ? PRESS : PRESS | RELEASE);
}

KidInputs
kid_list_inputs (const KidQuest *quest, const KidNode *node, bool exact)
{
  const KidRoom *room = &quest->room;
  const KidBody *kid = &node->body;
  bool has_vines = room->contents & KID_TOUCH_VINE;
  bool on_vine = has_vines && kid_touch (room, kid->x, kid->y, kid->g) & KID_TOUCH_VINE;
  List list = { .directions = directions[kid->held & (LEFT | RIGHT)],
                .n_directions = on_vine || (has_vines && exact) ? 4 : 3 };

  if (node->wait > 0)
    return (KidInputs){ { kid->held }, 1, 1 };

  /* An event lasts one frame, so with a gap between inputs there is only the key. */
  if (quest->input_gap > 1 || on_vine)
    for (int events = 0; events <= (quest->input_gap > 1 ? 0 : PRESS | RELEASE); events += PRESS)
      {
        add (&list, (kid->held & JUMP) | events);
        add (&list, (~kid->held & JUMP) | events);
      }
  else if (has_vines)
    list_among_vines (&list, room, kid);
  else
    list_plain (&list, room, kid);
  return list.inputs;
}
