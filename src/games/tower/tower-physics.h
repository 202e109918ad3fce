/* The full rules: the plain ones, with the living kinds and a studio's own physics. */
#pragma once

#include "tower-living.h"

/* `air_control` counts hundredths of a per cent. */
#define TOWER_FULL_CONTROL 10000
#define TOWER_MAX_COYOTE 240

/* Adds the tower's own settings to rules that have the rest. */
void tower_prepare_physics (const int64_t *settings, TowerRules *rules);

static inline int64_t
tower_direction_of (PlumbInput keys)
{
  return ((keys & PLUMB_KEY_RIGHT) != 0) - ((keys & PLUMB_KEY_LEFT) != 0);
}

static inline PlumbInput
tower_key_for (int64_t direction)
{
  return direction < 0 ? PLUMB_KEY_LEFT : direction > 0 ? PLUMB_KEY_RIGHT : 0;
}

/* One frame's change of vx, for the direction −1, 0 or 1. Returns how far that moves x. */
static inline int64_t
tower_steer (const TowerPhysics *physics, const TowerGrip *grip, int64_t direction, int64_t *vx)
{
  int64_t rate = direction != 0 ? grip->acceleration : grip->friction;
  int64_t wanted = direction * grip->speed;
  int64_t before = *vx;

  if (rate == TOWER_AT_ONCE)
    {
      *vx = physics->has_momentum ? wanted : 0;
      return wanted;
    }
  *vx = plumb_clamp (wanted, before - rate, before + rate);
  return physics->position_first ? before : *vx;
}

/* Where the walls wrap, x runs on past them. */
typedef struct
{
  int64_t x;
  int64_t vx;
} TowerBody;

/* tower_steer () over many frames, towards the speed `wanted`, with no walls. */
static inline TowerBody
tower_coast (const TowerPhysics *physics,
             TowerBody body,
             int64_t wanted,
             int64_t rate,
             int64_t frames)
{
  if (rate == TOWER_AT_ONCE)
    return (TowerBody){ body.x + wanted * frames, physics->has_momentum ? wanted : 0 };

  int64_t gap = plumb_abs (wanted - body.vx);
  int64_t change = wanted < body.vx ? -rate : rate;
  int64_t ramp = rate * frames <= gap ? frames : (int64_t) ((uint32_t) gap / (uint32_t) rate);
  int64_t end = ramp < frames ? wanted : body.vx + change * ramp;
  int64_t moved = ramp * body.vx + change * ramp * (ramp + 1) / 2 + (frames - ramp) * wanted;

  return (TowerBody){ body.x + moved + (physics->position_first ? body.vx - end : 0), end };
}

static inline TowerBody
tower_meet_walls (const TowerRules *rules, TowerBody body)
{
  int64_t x = plumb_clamp (body.x, rules->walls.min, rules->walls.max);

  return x == body.x ? body : (TowerBody){ x, 0 };
}

/* One frame's change of vy in the air. Returns how far that moves y. */
static inline int64_t
tower_pull (const TowerRules *rules, int64_t *vy)
{
  int64_t before = *vy;

  *vy = plumb_min (before + rules->gravity, rules->terminal_speed);
  return rules->physics.position_first ? before : *vy;
}

/* Keeps an x between the walls, or brings it round. */
static inline int64_t
tower_confine (const TowerRules *rules, int64_t x)
{
  int64_t wrap = rules->physics.wrap;

  if (x >= rules->walls.min && x <= rules->walls.max)
    return x;
  return wrap > 0 ? x - plumb_floor_div (x, wrap) * wrap
                  : plumb_clamp (x, rules->walls.min, rules->walls.max);
}

/* The x at which the feet meet a platform. If the walls wrap, x counts modulo the width, and
 * min > max for a platform beyond them. */
static inline PlumbRange
tower_foothold (const TowerRules *rules, const TowerPlatform *platform)
{
  const TowerPhysics *physics = &rules->physics;
  PlumbRange span = { platform->left, platform->right };

  if (physics->wrap > 0)
    span = (PlumbRange){ plumb_max (span.min, 0), plumb_min (span.max, physics->wrap) };
  if (span.min > span.max)
    return span;
  return (PlumbRange){ span.min - physics->half_feet, span.max + physics->half_feet };
}

static inline bool
tower_foothold_has (const TowerRules *rules, PlumbRange foothold, int64_t x)
{
  if (x >= foothold.min && x <= foothold.max)
    return true;
  return rules->physics.wrap > 0
         && tower_confine (rules, x - foothold.min) <= foothold.max - foothold.min;
}

/* Whether a platform is under the player's feet, and still there. */
bool tower_holds (const TowerRules *rules, const PlumbObject *object, const int64_t *fields);

/* The highest platform that holds the player and has its top in (above, down_to], or NULL. */
const PlumbObject *
tower_find_landing (PlumbReader *reader, const int64_t *fields, int64_t above, int64_t down_to);

/* What tower_step () does on any level but a plain one. */
PlumbEvents tower_full_step (PlumbReader *reader, PlumbState *state, PlumbInput input);

/* For the tower's table. */
bool tower_wraps (const void *rules);
PlumbInput tower_keys_in_use (const void *rules);
