/* One frame of the kid's motion, in jtool's order. It is inline, so that `step` and the searches
 * share it at no cost. Bullets and saves are in kid-rules.c. */
#pragma once

#include "kid-rests.h"
#include "kid-room.h"

#define KID_RUN_SPEED 3
#define KID_MAX_SPEED 9
#define KID_JUMP_SPEED 8.5
#define KID_AIR_JUMP_SPEED 7
#define KID_RELEASE_FACTOR 0.45
#define KID_SLIDE_SPEED 2
#define KID_VINE_JUMP_SPEED 15
#define KID_PLATFORM_GRIP 4
/* From the kid's y to the first row under his feet. */
#define KID_FOOT 9
#define KID_FLIP_SHIFT 4
#define KID_APPLE_FRAMES 15
#define KID_REFRESHER_REST 100
#define KID_HELD_KEYS (PLUMB_KEY_LEFT | PLUMB_KEY_RIGHT | PLUMB_KEY_JUMP | PLUMB_KEY_SHOOT)

typedef struct
{
  double x;
  double y;
  double v;
  int16_t h;
  /* Both are 1 or −1. */
  int16_t g;
  int16_t facing;
  bool air_jump;
  bool on_platform;
  /* The keys that were held on the frame before. */
  uint8_t held;
  uint8_t apple_clock;
} KidBody;

/* What happened on a frame. */
enum
{
  KID_JUMPED = 1 << 0,
  /* A release slowed a rise. */
  KID_RELEASED = 1 << 1,
  KID_WARPED = 1 << 2,
  KID_KILLED = 1 << 3,
  KID_HIT_APPLE = 1 << 4,
  KID_LEFT_ROOM = 1 << 5,
  KID_DIED = KID_KILLED | KID_HIT_APPLE | KID_LEFT_ROOM,
};

static inline bool
kid_is_blocked (const KidRoom *room, const KidBody *kid, double x, double y)
{
  return kid_touch (room, x, y, kid->g) & KID_TOUCH_SOLID;
}

static inline KidTouch
kid_touch_underfoot (const KidRoom *room, const KidBody *kid)
{
  return kid_touch (room, kid->x, kid->y + kid->g, kid->g);
}

static inline void
kid_run (KidBody *kid, PlumbInput input, KidTouch here)
{
  int direction = input & PLUMB_KEY_RIGHT ? 1 : -(int) (input & PLUMB_KEY_LEFT);

  if (direction == 0 || !(here & (direction < 0 ? KID_TOUCH_VINE_RIGHT : KID_TOUCH_VINE_LEFT)))
    kid->h = (int16_t) (KID_RUN_SPEED * direction);
  if (direction != 0 && !(here & KID_TOUCH_VINE))
    kid->facing = (int16_t) direction;
}

static inline bool
kid_jump (const KidRoom *room, KidBody *kid)
{
  KidTouch under = kid_touch_underfoot (room, kid);

  if (kid->on_platform || under & (KID_TOUCH_SOLID | KID_TOUCH_PLATFORM | KID_TOUCH_WATER1))
    {
      kid->v = -KID_JUMP_SPEED * kid->g;
      kid->air_jump = true;
      return true;
    }
  if (!kid->air_jump && !room->infinite_jump && !(under & KID_TOUCH_WATER2))
    return false;

  kid->v = -KID_AIR_JUMP_SPEED * kid->g;
  kid->air_jump = under & KID_TOUCH_WATER3;
  return true;
}

/* Returns whether he jumped off. */
static inline bool
kid_cling (KidBody *kid, PlumbInput input, KidTouch here)
{
  int away = here & KID_TOUCH_VINE_RIGHT ? -1 : 1;
  bool jumps = input & PLUMB_KEY_JUMP;

  kid->v = KID_SLIDE_SPEED * kid->g;
  kid->facing = (int16_t) away;
  if (!(input & ~(PlumbInput) kid->held & (away > 0 ? PLUMB_KEY_RIGHT : PLUMB_KEY_LEFT)))
    return false;

  kid->h = (int16_t) (away * (jumps ? KID_VINE_JUMP_SPEED : KID_RUN_SPEED));
  if (jumps)
    kid->v = -KID_MAX_SPEED * kid->g;
  return jumps;
}

/* Moves `coordinate`, which is the kid's x or y, by whole pixels up to a solid. */
static inline void
kid_slide (const KidRoom *room, KidBody *kid, double *coordinate, double speed)
{
  if (kid_is_blocked (room, kid, kid->x, kid->y))
    return;

  for (int steps = kid_round (speed < 0 ? -speed : speed); steps > 0; steps--)
    {
      double before = *coordinate;

      *coordinate = kid_store (room, before + (speed < 0 ? -1 : 1));
      if (kid_is_blocked (room, kid, kid->x, kid->y))
        {
          *coordinate = before;
          return;
        }
    }
}

/* Moves the kid by his speeds, and returns what he then touches. */
static inline KidTouch
kid_advance (const KidRoom *room, KidBody *kid)
{
  double x = kid->x;
  double y = kid->y;
  double free_x = kid_store (room, x + kid->h);
  double free_y = kid_store (room, y + kid->v);
  KidTouch touch = kid_touch (room, free_x, free_y, kid->g);

  if (!(touch & KID_TOUCH_SOLID))
    {
      kid->x = free_x;
      kid->y = free_y;
      return touch;
    }

  if (kid_is_blocked (room, kid, kid->x + kid->h, kid->y))
    {
      kid_slide (room, kid, &kid->x, kid->h);
      kid->h = 0;
    }

  /* As stored: where only that rounds into a block, he would otherwise hang in the air. */
  if (kid_is_blocked (room, kid, kid->x, free_y))
    {
      kid_slide (room, kid, &kid->y, kid->v);
      kid->air_jump = kid->air_jump || kid->v * kid->g > 0;
      kid->v = 0;
    }
  if (kid_is_blocked (room, kid, kid->x + kid->h, kid->y + kid->v))
    kid->h = 0;
  kid->x = kid_store (room, kid->x + kid->h);
  kid->y = kid_store (room, kid->y + kid->v);
  if (kid_is_blocked (room, kid, kid->x, kid->y))
    {
      kid->x = x;
      kid->y = y;
    }
  return kid_touch (room, kid->x, kid->y, kid->g);
}

/* Platforms, the warp, refreshers and gravity arrows. Returns whether he warped. */
bool kid_meet_objects (const KidRoom *room, KidBody *kid, KidRests refreshers);

static inline unsigned
kid_meet (const KidRoom *room, KidBody *kid, KidTouch touch, KidRests refreshers)
{
  KidTouch apple = kid->apple_clock < KID_APPLE_FRAMES ? KID_TOUCH_APPLE_0 : KID_TOUCH_APPLE_1;

  if (touch & KID_TOUCH_KILLER)
    return KID_KILLED;
  if (touch & (room->both_apples ? KID_TOUCH_APPLE : apple))
    return KID_HIT_APPLE;
  if (touch & (KID_TOUCH_PLATFORM | KID_TOUCH_WARP | KID_TOUCH_REFRESHER | KID_TOUCH_ARROW)
      && kid_meet_objects (room, kid, refreshers))
    return KID_WARPED;
  return kid->x < 0 || kid->x > room->width || kid->y < 0 || kid->y > room->height ? KID_LEFT_ROOM
                                                                                   : 0;
}

/* `keeps_platform` skips the test that ends his footing on a platform. */
static inline unsigned
kid_move (const KidRoom *room,
          KidBody *kid,
          PlumbInput input,
          KidRests refreshers,
          bool keeps_platform)
{
  KidTouch here = kid_touch (room, kid->x, kid->y, kid->g);
  unsigned happened = 0;

  kid->apple_clock = kid->apple_clock + 1 < 2 * KID_APPLE_FRAMES ? kid->apple_clock + 1 : 0;
  if (refreshers.n_words > 0 && refreshers.words[0] != 0)
    kid_rests_tick (refreshers);

  kid_run (kid, input, here);
  if (kid->on_platform && !keeps_platform)
    kid->on_platform = kid_touch (room, kid->x, kid->y + KID_PLATFORM_GRIP * kid->g, kid->g)
                       & KID_TOUCH_PLATFORM;
  kid->v = kid->v > KID_MAX_SPEED ? KID_MAX_SPEED : kid->v;
  kid->v = kid->v < -KID_MAX_SPEED ? -KID_MAX_SPEED : kid->v;

  if ((input & PLUMB_KEY_PRESS || input & ~(PlumbInput) kid->held & PLUMB_KEY_JUMP)
      && kid_jump (room, kid))
    happened |= KID_JUMPED;
  if ((input & PLUMB_KEY_RELEASE || kid->held & ~input & PLUMB_KEY_JUMP) && kid->v * kid->g < 0)
    {
      kid->v = kid_store (room, kid->v * KID_RELEASE_FACTOR);
      happened |= KID_RELEASED;
    }
  if (here & KID_TOUCH_VINE && !(kid_touch_underfoot (room, kid) & KID_TOUCH_SOLID)
      && kid_cling (kid, input, here))
    happened = KID_JUMPED;
  kid->held = input & KID_HELD_KEYS;

  if (here & KID_TOUCH_WATER && kid->v * kid->g > KID_SLIDE_SPEED)
    kid->v = KID_SLIDE_SPEED * kid->g;
  if (here & (KID_TOUCH_WATER1 | KID_TOUCH_WATER3))
    kid->air_jump = true;

  kid->v = kid_store (room, kid->v + room->gravity * kid->g);
  return happened | kid_meet (room, kid, kid_advance (room, kid), refreshers);
}
